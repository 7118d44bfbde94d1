"""From a block's lines to its sentences, whatever the wrapping."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scenarios.rules.reader.blocks import is_title_case
from scenarios.rules.reader.lines import Line
from scenarios.rules.reader.words import (
    AMOUNT,
    FIGURE,
    GAINS,
    LONGEST_SENTENCE,
    OPENER,
    PENALTY,
    PLUS,
    UNSEPARATED,
    XP,
    dangles,
    is_finished,
    pattern,
)

_STOP = pattern(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bed)(?<!\bmax)(?<!\bSt)(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\.)"
    rf"[.!?][\"'”’)\]]{{0,2}}(?: (?=[^a-z]|(?-i:[A-Z]))|(?=\+))|; ?(?={PLUS})| (?=[-–—] {PLUS} (?!{XP})(?-i:[A-Z]))"
    rf"|(?<=[0-9p])[,;]? (?=(?-i:[A-Z])[a-z' ]{{2,50}}: ?{PLUS})| (?=\[|\((?:editor|ed\.|errat|correct))"
)
_UNSIGNED = pattern(
    rf"\b{GAINS} (?:an? \w+ )?(?=(?:{FIGURE}|one|two|three|four|five)"
    rf"(?:[.,;]| (?:more|extra|for|each|per|if|and)\b(?! {XP}| point)))"
)
_LIST_MARK = pattern(r"(?:[-–—]|\(?[0-9]{1,2}[.)])(?: |$)")
_LABEL_FIRST = pattern(rf"(?-i:[A-Z])[^.:+]{{1,70}}(?::|[-–—=(]|\.{{2,60}}) ?{PLUS}|(?-i:[A-Z])[^.:+]{{1,50}} {PLUS}$")
_SENTENCE_BEGINS = pattern(rf"{OPENER} ")
_LEAD_IN = pattern(rf"\b(?:{XP}|following|follows|these|plus|also|addition|usual|normal|awards|{GAINS}:|\w+ers:)")
_NEW_MATTER = pattern(r"(?!hero|hench|leader|out |action|enem|exp|xp)\W?(?-i:[A-Z][a-z]*,? [a-z])")
_BEFORE_AMOUNT = pattern(r"\b(?:of|to|and|or|an?|the|than|extra|further|another|gains?|earns?)$")
_CLAUSE = re.compile(r"[.:!?]| [-–—] ")
_NEXT_AWARD = pattern(
    rf"(?:[,;/|]| and| plus|, and|, plus)? (?={PLUS}(?: ?{XP})?:? "
    rf"(?:(?!{XP})(?-i:[A-Z])|for |per |to |if |surviv|winning ))"
)


class Sentence(NamedTuple):
    text: str
    line: Line  # the one on which it begins
    begins_line: bool


def sentences_of(lines: list[Line]) -> Iterator[Sentence]:
    """A table's row is one sentence."""
    pending: Sentence | None = None
    for line in lines:
        parts = [line.text] if line.cells else list(_parts(line.text))
        for place, part in enumerate(parts):
            if pending and not place and _goes_on(pending, line, part):
                pending = pending._replace(text=f"{pending.text} {part}")
                continue
            if pending:
                yield from _awards_in(pending)
            pending = Sentence(part, line, not place)
    if pending:
        yield from _awards_in(pending)


def _parts(text: str) -> Iterator[str]:
    start, text = 0, _UNSIGNED.sub(r"\g<0>+", text)
    for end in (*(stop.end() for stop in _STOP.finditer(text)), len(text)):
        part, start = text[start:end].strip(), end
        if listed := _LIST_MARK.match(part):
            part = part[listed.end() :]
        if part:
            yield part


def _goes_on(sentence: Sentence, line: Line, text: str) -> bool:
    """Whether that line continues the sentence."""
    so_far = sentence.text
    if PENALTY.match(text) and not dangles(so_far):
        return False
    if line.bullet or line.cells or sentence.line.cells or len(so_far) > LONGEST_SENTENCE:
        return False
    amount = AMOUNT.match(text)
    if is_finished(so_far):
        return so_far.endswith((":", ";")) and not amount and bool(AMOUNT.match(so_far))
    if AMOUNT.fullmatch(so_far):
        return not amount
    # A wrapped line may begin with the amount that its sentence repeats.
    is_awaited = amount is not None and not AMOUNT.search(UNSEPARATED.split(_CLAUSE.split(so_far)[-1])[-1])
    if dangles(so_far) and (
        is_awaited or not amount or _BEFORE_AMOUNT.search(so_far[-20:]) or not AMOUNT.match(so_far)
    ):
        return True
    if amount:
        rest = text[amount.end() :].strip(" .")
        return is_awaited and (not rest or (bool(amount["unit"]) and not re.match(r"[:–—-]|[A-Z]", rest)))
    if AMOUNT.match(so_far) and not _CLAUSE.search(so_far) and _NEW_MATTER.match(text):
        return False
    if _LABEL_FIRST.match(text) and AMOUNT.search(so_far):
        return False
    return not _SENTENCE_BEGINS.match(text) and not (AMOUNT.search(so_far) and _is_label(text))


def _is_label(text: str) -> bool:
    label, colon, _ = text[:80].partition(":")
    return bool(colon) and is_title_case(label) and not re.match("(?i)out|of|action", label) and " " in text


def _awards_in(sentence: Sentence) -> Iterator[Sentence]:
    """Bare awards may follow one another with no full stop between them."""
    text, start = sentence.text, 0
    if not sentence.line.cells:
        for found in _NEXT_AWARD.finditer(text):
            before = text[max(start, found.start() - LONGEST_SENTENCE) : found.start()]
            if _is_complete(before, text[found.end() : found.end() + 40]):
                yield sentence._replace(text=text[start : found.start()][:LONGEST_SENTENCE])
                sentence, start = sentence._replace(begins_line=False), found.end()
    yield sentence._replace(text=text[start : start + LONGEST_SENTENCE])


def _is_complete(before: str, after: str) -> bool:
    if dangles(before) or AMOUNT.fullmatch(before) or before.count("(") > before.count(")"):
        return False
    amount = AMOUNT.match(after)
    has_label = bool(amount and not amount["unit"] and re.match(r":? [A-Z]", after[amount.end() :]))
    if before.endswith(":"):
        # "Attackers: +1 Survives" and "plus the following: +1 for...", but not "Looting: +1 for each crate".
        return not AMOUNT.search(before) and (has_label or bool(_LEAD_IN.search(before)))
    if AMOUNT.match(before):
        return has_label or bool(AMOUNT.search(_CLAUSE.split(re.sub(r"^(\S+):", r"\1", before))[-1]))
    return has_label and bool(AMOUNT.search(before))
