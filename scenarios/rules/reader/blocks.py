"""Finding a text's headings, and cutting it into a block under each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from scenarios.rules.reader.lines import Line
from scenarios.rules.reader.recipients import is_only_recipients
from scenarios.rules.reader.remarks import OLD
from scenarios.rules.reader.words import AMOUNT, FIGURE, GAINS, OPENER, PLUS, XP, dangles, either, is_finished, pattern


class Topic(Enum):
    EXPERIENCE = auto()
    REWARDS = auto()  # other prizes, among which experience is sometimes granted
    OTHER = auto()  # known to be something else
    UNKNOWN = auto()  # a side, a sub-heading, a running header, the title...


@dataclass
class Block:
    heading: Line
    topic: Topic
    lines: list[Line] = field(default_factory=list)
    is_doubtful: bool = False  # the heading may be only a wrapped word or an entry in a list of contents


_EXPERIENCE = rf"{XP}(?: ?{either('points gained gains? awards? awarded earned rewards? bonus(?:es)? table')}){{0,2}}"
_REWARDS = either(
    r"rewards? awards spoils(?:_of_war)? aftermath prizes? after_the_(?:battle|game) post[-_]?(?:battle|game)"
)
_LOOT = either(r"wyrdstone treasures? loot booty plunder gold income victory objectives? winning")
_OTHER = either(
    r"terrain set[-_]?up deployment (?<!\w_)warbands (?:special|scenario|optional|house|extra|new)_rules? rules "
    r"(?:starting|ending|winning)_the_(?:game|battle) (?:game|battle)_(?:end|length) end_of_the_(?:game|battle) ending "
    r"(?:victory|campaign|league|battle)_(?:points?|conditions?) vps? scoring exploration searching contents "
    r"(?:dice_|roll_)?modifiers? variants? variations? suggestions? options alternatives? (?:designer.?s?|author.?s?)_"
    r"notes? new_(?:items?|equipment|skills?) equipment background introduction credits comments epilogue fame renown "
    r"glory reputation (?:serious_)?injur(?:y|ies)"
)
_KNOWN = pattern(
    rf"(?:the )?(?:(?P<rewards>(?:\w+ )?{_REWARDS})|(?:\w+ )?{_OTHER}|{_LOOT})(?: (?:table|chart|rolls?))?"
)
_ALSO_OTHER = pattern(
    r"\b(?:variants?|optional|alternat\w+|modifiers?|victory points?|examples?|underdogs?)\b|\b(?:rolls?|tests?)$"
)
_ABOUT_EXPERIENCE = pattern(rf"\b{XP}|^experience(?:points|gained|awards)$")
_NUMBERING = pattern(r"^\W*(?:(?:section |part |step )?(?:[0-9]{1,2}(?:\.[0-9])?|[ivx]{1,4})[.):]? (?:[-–—] )?)?")
_MINOR = frozenset(
    ["a", "an", "the", "of", "to", "for", "and", "or", "in", "on", "at", "by", "with", "per", "only", "from"]
)
_ENDS_A_SENTENCE = pattern(rf"(?:out\b|of\b|action|ooa|hero|hench|leader|warriors?\b|groups?\b|{XP}\W*$)")

_UNIT = pattern(rf"{XP}\.")
_ENDS_IN_AMOUNT = pattern(rf"(?:^|(?-i:\b[a-z]{{2,15}}) ){PLUS}$|\b{GAINS} {FIGURE}$")

# A heading in the middle of a line, or glued to its text.
_BEGINS = (
    rf"(?: ?[:.]? ?(?={PLUS}|[-–—•] |1[.)] )|(?: ?[:.] ?| ?)(?=(?-i:[A-Z][a-z ]))"
    r"|: ?| ?[-–—] | (?=\(|as usual|as normal))"
)
_AFTER_STOP = r"(?:^|(?<=[.!?] )|(?<=[.!?])(?=(?-i:[A-Za-z]{4}))|(?<=[.!?][\"”)] ))"
_INLINE = pattern(
    rf"{_AFTER_STOP}(?P<a>(?:(?-i:[A-Z])\w{{2,12}} (?=(?-i:E)xperience[: ]))?"
    rf"(?:experience(?: points| gained| awards)?|{_EXPERIENCE})){_BEGINS}"
    rf"|(?<=[.!?] )(?P<g>{_EXPERIENCE}|{_REWARDS}|{_OTHER}|{_LOOT}):?$"
    rf"|(?<= )(?P<b>(?-i:EXPERIENCE)(?: POINTS| GAINED| AWARDS)?(?=:? (?-i:[A-Z]?[a-z]))"
    rf"|(?<=.{{120}}){_EXPERIENCE}(?::|$)"
    rf"|{_EXPERIENCE}(?=:? ?(?:1[.)] |[-–] |{PLUS}|surviv|as usual|(?-i:These|The (?:following|standard|usual)))))"
    r":? ?"
    rf"|{_AFTER_STOP}(?P<c>{_REWARDS}|{_OTHER})(?:: ?| ?(?={PLUS}|{OPENER} ))"
    rf"|(?<=[.!?] )(?=(?-i:[a-z]))(?P<h>\w{{2,12}} experience|{_REWARDS}|{_OTHER}|{_LOOT}) (?=(?-i:[A-Z]))"
    rf"|{_AFTER_STOP}(?P<d>{_LOOT})(?:: (?![^.]{{0,200}}\b{XP}|{PLUS}(?! ?g))| (?={OPENER} (?-i:[a-z])))"
    rf"|(?<=[a-z] )(?=(?-i:[A-Z]{{4}}))(?P<f>{_REWARDS}|{_OTHER}|{_LOOT}):? (?={PLUS}|(?-i:[A-Z][a-z ]))"
    r"|(?<=[.!?] )(?<!\.\. )(?<!\.\w\. )(?<!xp\. )(?P<e>(?-i:(?:[a-z]{2,15} ){1,3}(?=[A-Z][a-z]* [a-z]|\+)"
    r"|(?:[A-Z]{3,15} ){1,3}(?=[A-Z][a-z]* [a-z]|\+)))"
)


def blocks_of(lines: list[Line]) -> list[Block]:
    lines = [part for line in lines for part in _cut_at_headings(line)]
    blocks = [Block(Line(0, ""), Topic.OTHER)]
    for place, line in enumerate(lines):
        before = blocks[-1].lines[-1].text if blocks[-1].lines else ""
        after = lines[place + 1].text if place + 1 < len(lines) else ""
        topic = _heading(line, before, after)
        begins_list = line.text.endswith(":") or ("surviv" in after.lower() and not OLD.search(blocks[-1].heading.text))
        if topic is Topic.UNKNOWN and line.is_by_page_number and before and not begins_list:
            continue  # a running header
        if topic is None and before and _is_running_header(line, before, after):
            continue
        if topic is None:
            blocks[-1].lines.append(line)
            continue
        in_contents = not before and blocks[-1].topic is Topic.OTHER and len(blocks) > 1
        in_prose = len(before) > 40 and not is_finished(before)
        blocks.append(Block(line, topic, is_doubtful=not place or (not line.level and (in_contents or in_prose))))
    return blocks


def _is_running_header(line: Line, before: str, after: str) -> bool:
    """Wrapping leaves no short line in the middle of a sentence."""
    text = line.text
    if not line.is_by_page_number and (
        line.cells or line.bullet or len(before) < 1.5 * len(text) or is_finished(before)
    ):
        return False
    goes_on = after[:1].islower() or (
        dangles(before) and (line.is_by_page_number or re.match(rf"(?i){PLUS} {XP}", after))
    )
    is_short = len(text) < 50 and is_title_case(text) and not (is_finished(text) or AMOUNT.search(text))
    return bool(is_short and goes_on) and not _ENDS_A_SENTENCE.match(text)


def _cut_at_headings(line: Line) -> Iterator[Line]:
    if line.cells or (len(line.text) < 60 and topic_of(line.text) is not Topic.UNKNOWN and _is_short(line.text)):
        yield line
        return
    start, rest = 0, line
    for found in _INLINE.finditer(line.text):
        before = line.text[max(start, found.start() - 30) : found.start()].rstrip()
        if found["b"] and (dangles(before) or re.search(r"(?i)[0-9]$|\b(?:one|two|three|gain)$", before)):
            continue
        if found["a"] and (dangles(found["a"].rsplit(" ", 1)[0]) or (not found.start() and found[0].endswith(". "))):
            # A wrapped line may begin with the last word of an award, so `_heading` decides, knowing the line before.
            if not found.start() and _ABOUT_EXPERIENCE.match(found["a"]):
                yield replace(line, text=found[0].strip())
                start, rest = found.end(), Line(line.number, "")
            continue
        if text := line.text[start : found.start()].strip():
            yield replace(rest, text=text)
        heading = next(filter(None, found.groups())).strip()
        yield Line(line.number, heading, is_bold=bool(found.start()) or not found["a"] or ":" in found[0])
        start, rest = found.end(), Line(line.number, "")
    if text := line.text[start:].strip():
        yield replace(rest, text=text) if start else line


def bare(heading: str) -> str:
    """Without numbering, ornament or closing punctuation."""
    return _NUMBERING.sub("", heading).rstrip(" :.!-–—=~#>]")


def topic_of(heading: str) -> Topic:
    words = bare(heading)
    if _ALSO_OTHER.search(words):
        return Topic.OTHER
    if _ABOUT_EXPERIENCE.search(words) and not re.match("(?i)an? ", words):
        return Topic.EXPERIENCE
    if known := _KNOWN.fullmatch(re.split(r" (?:and|&) | \(", words)[0]):
        return Topic.REWARDS if known["rewards"] else Topic.OTHER
    return Topic.UNKNOWN


def is_title_case(text: str) -> bool:
    return not any(word[0].islower() and word not in _MINOR for word in text.split())


def _is_short(text: str) -> bool:
    words = re.sub(r"\(.*\)", "", text).split()
    is_known = _KNOWN.fullmatch(bare(text)) or re.fullmatch(_EXPERIENCE, bare(text), re.IGNORECASE)
    if is_known:
        return True
    if AMOUNT.search(text) or re.search(r"(?i)[.!?,;]$|[.:] \S|\b(?:usual|normal|none)\b|(?-i:[a-z][A-Z])", text):
        return False
    return len(words) <= 3 or (len(words) <= 7 and (is_title_case(text) or (len(words) <= 5 and text.endswith(":"))))


def _stands_apart(line: Line, before: str) -> bool:
    """The line before is too short to have wrapped, or there is a gap."""
    return line.follows_gap or len(before) < 32


def _heading(line: Line, before: str, after: str) -> Topic | None:
    text = line.text
    if line.cells or len(text) > 80 or AMOUNT.search(text):
        return None
    topic = topic_of(text)
    if line.level or (line.is_bold and not line.bullet and (topic is not Topic.UNKNOWN or not text.endswith("."))):
        return topic
    if not _is_short(text) or (line.bullet == "-" and topic is not Topic.EXPERIENCE and not text.endswith(":")):
        return None
    if before and not is_finished(before):
        ends_in_amount = _ENDS_IN_AMOUNT.search(before[-40:]) or (before[-1].isdigit() and _UNIT.fullmatch(text))
        if dangles(before) and (len(before) > 25 or topic is Topic.UNKNOWN or text.endswith(".")):
            return None
        if ends_in_amount and (topic is Topic.EXPERIENCE or text.endswith(".")):
            return None
        if text.endswith(".") and (text[0].islower() or text == "Experience.") and not _stands_apart(line, before):
            return None
        if is_only_recipients(text) and text[0].isupper() and AMOUNT.match(after) and _stands_apart(line, before):
            return topic
        if topic is Topic.UNKNOWN and not text.endswith(":") and (text[0].islower() or _ENDS_A_SENTENCE.match(text)):
            return None
    if (
        after[:1].islower()
        and not text.endswith(":")
        and not (topic is Topic.EXPERIENCE and is_finished(before or "."))
    ):
        return topic if topic is not Topic.UNKNOWN and _KNOWN.fullmatch(bare(after)) else None
    return None if topic is Topic.UNKNOWN and dangles(text) else topic
