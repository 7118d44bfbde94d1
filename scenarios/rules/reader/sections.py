"""Which of a text's entries are its live list of awards."""

import re
from dataclasses import dataclass, field

from scenarios.rules.reader.blocks import Block, Topic, bare, topic_of
from scenarios.rules.reader.entries import entries_of
from scenarios.rules.reader.entry import Entry
from scenarios.rules.reader.meaning import terms_of
from scenarios.rules.reader.recipients import is_only_recipients
from scenarios.rules.reader.remarks import OLD, WITHDRAWN
from scenarios.rules.reader.words import ATTACKER, DEFENDER, GAINS, SAYS_XP, XP, either, pattern
from scenarios.rules.scenario import Trigger

MOST_ENTRIES = 400

_NO_SIDE = pattern(
    rf"\b(?:{XP}|{GAINS}|"
    + either(
        """the for to only of in a if you are as and following follows these this below warbands? sides? players? each
        general additional extra bonus(?:es)? special all both either any everyone standard usual normal common
        basic core
        scenario specific other more further plus also addition new revised current updated gained earned rewards?
        deeds? continued cont is may can will instead s list table objectives? feats? extras"""
    )
    + r")\b|[\W0-9]"
)
_OPTIONAL = pattern("varia|option|altern|suggest|notes?|comments|example|house")
_REMINDER = pattern(r"\b(?:above|below|remember|see|already)\b")
_MISSION = pattern(r"\b(?:mission|part|act|scenario|chapter|game|stage) (?:[0-9]|[ivx]+\b|one|two|three|[ab]\b)")


@dataclass
class Found:
    parts: list[list[Entry]] = field(default_factory=list)  # one list for each mission
    passed_over: list[tuple[Entry, str]] = field(default_factory=list)  # and why
    has_section: bool = False
    is_from_elsewhere: bool = False
    is_cut_short: bool = False


def side_in(group: str) -> str:
    """The side that a sub-heading or lead-in names, if it could be naming one."""
    attacks, defends = (re.search(rf"(?i)\b{side}\b", group) for side in (ATTACKER, DEFENDER))
    if attacks or defends:
        return "" if attacks and defends else "attacker" if attacks else "defender"
    words = _NO_SIDE.sub(" ", group).lower().split()
    return "-".join(words) if len(words) <= 3 and not is_only_recipients(bare(group)) else ""


def _stock_trigger(entry: Entry) -> Trigger | None:
    trigger = terms_of(entry, [side_in(entry.group)] if side_in(entry.group) else [])["trigger"] if entry.xp else None
    return None if trigger is Trigger.DEED else trigger


def find_awards(blocks: list[Block]) -> Found:
    found = Found()
    opened_by: Block | None = None
    elsewhere: list[tuple[Block, Entry]] = []
    budget = MOST_ENTRIES
    for block in blocks:
        if opened_by and _closes(block, opened_by, found):
            opened_by = None
        is_candidate = opened_by or block.topic in (Topic.EXPERIENCE, Topic.REWARDS)
        if budget <= 0 or not (is_candidate or any(SAYS_XP.search(line.text) for line in block.lines)):
            continue
        entries = _entries(block, found, budget)
        budget -= len(entries)
        if block.topic is Topic.EXPERIENCE and (not block.is_doubtful or _is_evident(entries)):
            found.has_section = True
            if not found.parts or _is_next_mission(block, entries, found.parts[-1], is_apart=not opened_by):
                found.parts.append([])
            opened_by = opened_by or block
        elif not (opened_by and _continues(block, entries, found.parts[-1])):
            opened_by = None if entries else opened_by
            elsewhere += [(block, entry) for entry in entries]
            continue
        found.parts[-1] += entries
    found.parts = [live for part in found.parts if (live := _without_old(part, found))]
    found.is_cut_short = budget <= 0
    _consider(elsewhere, found)
    return found


def _entries(block: Block, found: Found, most: int) -> list[Entry]:
    heading = block.heading.text
    entries = entries_of(block.lines, most)
    is_label = len(entries) == 1 and block.topic is Topic.UNKNOWN and entries[0].xp and not entries[0].label
    if is_label and side_in(heading) not in ("attacker", "defender", ""):
        entries[0].label, entries[0].line = bare(heading), block.heading.number
        entries[0].source.insert(0, heading)
    elif block.topic is not Topic.OTHER:
        for entry in entries:
            entry.group = entry.group if side_in(entry.group) or is_only_recipients(bare(entry.group)) else heading
    for entry in entries:
        entry.is_old = entry.is_old or bool(OLD.search(heading))
        entry.is_withdrawn = entry.is_withdrawn or bool(WITHDRAWN.search(heading))
        entry.who = entry.who or (bare(entry.group) if is_only_recipients(bare(entry.group)) else "")
        entry.stock = _stock_trigger(entry)
        if entry.is_other_currency and block.topic is Topic.EXPERIENCE:
            found.passed_over.append((entry, "It does not seem to be experience."))
    return [entry for entry in entries if not entry.is_other_currency]


def _closes(block: Block, opened_by: Block, found: Found) -> bool:
    if block.topic is Topic.EXPERIENCE:
        return False
    is_lower = block.heading.level > opened_by.heading.level > 0
    if block.topic is not Topic.UNKNOWN:
        return not (is_lower or _pays_experience(block)) or bool(_OPTIONAL.search(block.heading.text))
    is_side = side_in(block.heading.text) in ("attacker", "defender")
    return 0 < block.heading.level <= opened_by.heading.level and bool(found.parts[-1]) and not is_side


def _pays_experience(block: Block) -> bool:
    """Under "Objectives" there may be more of the list, and "Treasure" may be one award's label."""
    is_label = re.fullmatch(r"(?i)treasure|loot|wyrdstone|victory|winning|plunder|glory", bare(block.heading.text))
    first = entries_of(block.lines, 0)[:1]
    return any(entry.says_xp and (entry.text[0] == "+" or (is_label and len(block.lines) <= 3)) for entry in first)


def _is_evident(entries: list[Entry]) -> bool:
    return any(entry.says_xp or not entry.xp or entry.stock for entry in entries)


def _continues(block: Block, entries: list[Entry], so_far: list[Entry]) -> bool:
    """Whether a block under a heading of its own is still part of the Experience section."""
    side = side_in(block.heading.text)
    if not entries or any(entry.says_xp for entry in entries) or block.topic is not Topic.UNKNOWN:
        return any(entry.says_xp for entry in entries)
    if not so_far or side in ("", "attacker", "defender") or OLD.search(block.heading.text):
        return True
    under_a_side = bool(side_in(so_far[-1].group)) and topic_of(so_far[-1].group) is not Topic.OTHER
    listed = {entry.stock for entry in so_far} - {None}
    triggers = {entry.stock for entry in entries} - {None}
    if under_a_side:
        return bool(triggers) or block.heading.text.endswith(":") == so_far[-1].group.endswith(":")
    is_for_some = re.search(r"(?i)\b(?:only|warbands?|side|players?)\b|^for ", block.heading.text)
    return bool(is_for_some or (triggers and not triggers & listed))


def _is_next_mission(block: Block, entries: list[Entry], so_far: list[Entry], *, is_apart: bool) -> bool:
    heading = block.heading.text
    if OLD.search(heading) or not (is_apart or _MISSION.search(heading) or not _NO_SIDE.sub("", heading)):
        return False
    listed = {entry.stock for entry in so_far if not entry.is_old}
    has_usual = any(not entry.xp for entry in (*so_far, *entries)) and bool(so_far) and is_apart
    return has_usual or any(entry.stock in listed - {None} for entry in entries if not entry.is_old)


def _without_old(entries: list[Entry], found: Found) -> list[Entry]:
    """An old list gives way to any other. Alone, it stands unless the text says that it is out of use."""
    live = [entry for entry in entries if not entry.is_old] or [entry for entry in entries if not entry.is_withdrawn]
    found.passed_over += [(entry, "It seems to have been superseded.") for entry in entries if entry not in live]
    return live


def _consider(elsewhere: list[tuple[Block, Entry]], found: Found) -> None:
    """Experience that is granted outside the Experience section."""
    if not found.parts:
        found.parts = _list_without_heading(elsewhere, found)
        found.is_from_elsewhere = bool(found.parts)
    taken = [entry for part in found.parts for entry in part]
    for block, entry in elsewhere:
        if entry.xp and entry.says_xp and entry not in taken and not any(_same_deed(entry, other) for other in taken):
            is_prize = block.topic is Topic.REWARDS and not (
                entry.is_old or entry.stock or _REMINDER.search(entry.text)
            )
            if is_prize and found.parts:
                entry.is_outside = True
                found.parts[-1] = sorted([*found.parts[-1], entry], key=lambda each: each.line)
            else:
                found.passed_over.append((entry, "It is outside the Experience section."))


def _list_without_heading(elsewhere: list[tuple[Block, Entry]], found: Found) -> list[list[Entry]]:
    def is_list(block: Block) -> bool:
        entries = [entry for of, entry in elsewhere if of is block]
        stock = [entry for entry in entries if entry.xp and entry.stock]
        in_xp = any(entry.says_xp or (not entry.xp and SAYS_XP.search(entry.text)) for entry in entries)
        if block.topic is Topic.REWARDS:
            return in_xp or len(stock) > 1
        return in_xp and not found.has_section and (len(stock) > 1 or any(not entry.xp for entry in entries))

    block = next(filter(is_list, {id(of): of for of, _ in elsewhere}.values()), None)
    entries = [entry for of, entry in elsewhere if of is block]
    if any(entry.says_xp for entry in entries if entry.stock):
        entries = [entry for entry in entries if entry.says_xp or entry.label or not entry.xp]
    return [live] if (live := _without_old(entries, found)) else []


def _same_deed(entry: Entry, other: Entry) -> bool:
    def stems(text: str) -> set[str]:
        plain = re.sub(
            rf"(?i)\b(?:{GAINS}|{XP}|hero\w*|hench\w*|warband|group|leader|that|each|with|their)\b", "", text
        )
        return {word[:4] for word in re.findall("[a-z]{4,}", plain.lower())}

    return entry.xp == other.xp and bool(stems(entry.text) & stems(other.text))
