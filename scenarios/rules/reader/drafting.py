"""From entries to awards, each with the line it came from and any doubts."""

import re
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from campaign.rules.names import loosely
from campaign.rules.words import capitalised
from scenarios.rules.fields import LONGEST_LABEL, MOST_XP, key_for, span
from scenarios.rules.reader.entry import Entry, grants
from scenarios.rules.reader.meaning import asks_for_more, terms_of
from scenarios.rules.reader.recipients import subject
from scenarios.rules.reader.sections import side_in
from scenarios.rules.reader.words import AMOUNT, ATTACKER, DEFENDER, GAINS, amount_of, pattern
from scenarios.rules.scenario import STANDARD_AWARDS, Award, Trigger

_STANDARD = {award.trigger: award for award in STANDARD_AWARDS}
_USUAL = "As usual."
_OTHER_SIDE = {"attacker": "defender", "defender": "attacker"}
_SIDE = rf"(?:{ATTACKER}|{DEFENDER})"
_OUR_SIDE = pattern(
    r"^\W*(?:(?:if|the|an?|any|each|every|all|to|for|surviving|first) ){0,3}(?<!for each )(?<!for every )"
    rf"{_SIDE}\b(?! (?:or|and) {_SIDE})"
    rf"|\({_SIDE}(?: \w+)?(?: only)?\)|\b{_SIDE}(?: \w+)? only\b|^(?:the )?leader of the {_SIDE}"
)


@dataclass
class Drafted:
    """One award as read."""

    terms: dict[str, Any]  # an Award's fields
    line: int
    source: str
    doubts: list[str] = field(default_factory=list)

    @property
    def award(self) -> Award:
        return Award(**self.terms)


def drafted(entries: list[Entry]) -> tuple[list[Drafted], list[tuple[Entry, str]]]:
    """One mission's awards, and the entries that were left out."""
    named = list(dict.fromkeys(filter(None, (side_in(entry.group) for entry in entries))))
    # A lone sub-heading is as likely to be a page's running header as a side.
    sides = named if len(named) > 1 else [side for side in named if side in _OTHER_SIDE]
    awards: list[Drafted] = []
    left_out = []
    repeats = 0
    for entry in entries:
        side = side_in(entry.group) if side_in(entry.group) in sides else ""
        if entry.xp and span(entry.xp)[1] > MOST_XP:
            left_out.append((entry, f"An award can be worth {MOST_XP} at most."))
            continue
        for draft in _drafts(entry, side, sides) if entry.xp else _usual(entry, side):
            twin = next((each for each in awards if _is_same_award(each, draft)), None)
            if entry.is_correction and awards and _is_reworded(awards[-1], draft):
                twin = twin or awards[-1]
            if twin and _is_another_deed(twin, entry):
                draft.terms["trigger"], twin = Trigger.DEED, None
            if twin is None and repeats < 2:
                awards.append(draft)
                repeats = 0
            elif twin and (entry.is_correction or _is_usual(twin)):
                awards[awards.index(twin)] = draft
                draft.doubts += ["This corrects an earlier line, which is left out."] if entry.is_correction else []
            elif entry.xp:
                # Two stock awards over again begin a second scale, and the rest of it is no more use than they are.
                repeats += twin is not None and twin.terms["xp"] != entry.xp
                left_out.append(
                    (entry, "It repeats an award above." if twin else "It seems to be from a second scale.")
                )
    keys: set[str] = set()
    for draft in awards:
        standard = _STANDARD.get(draft.terms["trigger"])
        draft.terms["key"] = key_for(standard.key if standard else draft.terms["label"], keys)
        keys.add(draft.terms["key"])
    return _spelt_out(awards), left_out


def _usual(entry: Entry, side: str) -> list[Drafted]:
    return [
        Drafted(
            award.model_dump(exclude_defaults=True) | {"side": side or None, "note": _USUAL}, entry.line, entry.text
        )
        for award in STANDARD_AWARDS
    ]


def _is_usual(draft: Drafted) -> bool:
    return draft.terms.get("note") == _USUAL


def _spelt_out(awards: list[Drafted]) -> list[Drafted]:
    """Where "the usual awards" only introduces a list of them all, the list's own order stands."""
    return awards if any(map(_is_usual, awards)) else sorted(awards, key=lambda draft: draft.line)


def _is_another_deed(twin: Drafted, entry: Entry) -> bool:
    """After "Survives", a "Survivor" whose sentence says more is something else."""
    is_named_apart = entry.xp and loosely(entry.label) != loosely(twin.terms["label"])
    return bool(is_named_apart) and not (entry.is_correction or _is_usual(twin)) and asks_for_more(entry)


def _is_reworded(first: Drafted, second: Drafted) -> bool:
    labels = (draft.terms["label"].lower() for draft in (first, second))
    return first.terms["trigger"] is second.terms["trigger"] and SequenceMatcher(None, *labels).ratio() > 0.75


def _is_same_award(first: Drafted, second: Drafted) -> bool:
    a, b = first.terms, second.terms
    if (a["trigger"], a["side"]) != (b["trigger"], b["side"]):
        return False
    if _is_usual(first):
        return not re.search(r"(?i)\b(?:further|additional|extra|another|on top)\b", second.source)
    if _is_usual(second):
        return True
    asides = [re.findall(r"\(([^()]*)\)", draft.terms["label"].lower()) for draft in (first, second)]
    if a["trigger"] is Trigger.DEED:
        return loosely(a["label"]) == loosely(b["label"]) and a["who"] == b["who"]
    return bool(set(a["who"]) & set(b["who"])) and not (all(asides) and asides[0] != asides[1])


def _drafts(entry: Entry, side: str, sides: list[str]) -> list[Drafted]:
    terms = terms_of(entry, sides)
    terms |= {"xp": entry.xp, "label": _label(entry, terms["trigger"]), "side": side or _side_named(entry, terms)}
    draft = Drafted(terms, entry.line, entry.text, _doubts(entry, terms))
    others = [amount for text in entry.source for amount in grants(text) if amount_of(amount) != entry.xp]
    if not others or span(other := amount_of(others[0]))[1] > MOST_XP:
        return [draft]
    if not side and (favoured := _side_beside(others[0])):
        draft.doubts.append("The amount differs by side, so this is one award for each.")
        return [
            replace(draft, terms=terms | {"side": _OTHER_SIDE[favoured]}),
            replace(draft, terms=terms | {"side": favoured, "xp": other}),
        ]
    in_sentence = [amount_of(amount) for amount in grants(entry.granting)]
    if in_sentence and entry.xp not in in_sentence:
        terms |= {"xp": other, "xp_alt": entry.xp if isinstance(entry.xp, int) else None}
        draft.doubts.append(f"The label says +{entry.xp} but the sentence says +{other}.")
    else:
        draft.doubts.append(f"The text also mentions +{other}, which may need an award of its own.")
    return [draft]


def _side_beside(amount: re.Match[str]) -> str:
    """The side in the same clause as that amount: "(+2 for the defenders)", "defenders gain +2"."""
    before = re.split(r"[,;(.]| but | while | and the ", amount.string[: amount.start()])[-1]
    after = re.split(r"[,;).]", amount.string[amount.end() :])[0]
    found = re.search(rf"(?i)\b{_SIDE}\b", f"{before} {after}")
    return side_in(found[0]) if found else ""


def _side_named(entry: Entry, terms: dict[str, Any]) -> str | None:
    texts = [entry.who, entry.label, entry.granting]
    if terms["trigger"] is Trigger.DEED and entry.label[:1].isupper() and entry.said:
        # "Defending the Gate" and "Defending Leader Slain" are deeds, not sides.
        texts[1] = "".join(re.findall(r"\([^()]*\)", entry.label))
    found = next(filter(None, map(_OUR_SIDE.search, texts)), None)
    return side_in(found[0]) or None if found else None


def _label(entry: Entry, trigger: Trigger) -> str:
    label = entry.label
    if trigger in _STANDARD and (not label or not label[0].isupper()):
        return _STANDARD[trigger].label
    label = label or re.sub(rf"(?i),? ?(?:\b{GAINS} )?\0", "", AMOUNT.sub("\0", entry.granting)).strip(" .,:;")
    label = re.sub(r"(?i)^(?:for(?! each| every)|to|and|plus|in addition,?|also,?) ", "", label) or "Award"
    if len(label) > LONGEST_LABEL:
        label = label[: LONGEST_LABEL - 1].rsplit(" ", 1)[0] + "…"
    return (capitalised(label))[:LONGEST_LABEL]


def _doubts(entry: Entry, terms: dict[str, Any]) -> list[str]:
    is_deed = terms["trigger"] is Trigger.DEED
    names_anyone = entry.who or any(subject(text) for text in (entry.label, *entry.said))
    checks = {
        "It does not say who earns it, so it is open to Heroes and Henchman groups.": is_deed and not names_anyone,
        "The label counts each one but the sentence names only one; read as each.": is_deed
        and entry.label.lower().startswith("per ")
        and grants(entry.granting)
        and not re.search(r"(?i)\b(?:each|every|per)\b", entry.granting),
        "Read as a deed to tick, since it seems to ask for more than the stock award.": is_deed
        and re.search(r"(?i)\b(?:surviv|winning|wins\b)", entry.label or entry.granting),
        "It may replace another award. If so, set “Instead of”.": re.search(r"(?i)\binstead\b", entry.text),
        "It is printed outside the Experience section.": entry.is_outside,
        "It comes from a list that the text calls old or original.": entry.is_old,
    }
    return [doubt for doubt, applies in checks.items() if applies]
