"""From a block's sentences to its entries: each an amount, a label and the sentences that explain it."""

import itertools
import re

from scenarios.rules.reader.blocks import is_title_case
from scenarios.rules.reader.entry import SOMETHING_ELSE, Entry, grants
from scenarios.rules.reader.lines import Line
from scenarios.rules.reader.recipients import subject
from scenarios.rules.reader.remarks import ASIDE, CORRECTION, CURRENT, NOT_USUAL, OLD, PAYS_OTHERWISE, USUAL, WITHDRAWN
from scenarios.rules.reader.sentences import Sentence, sentences_of
from scenarios.rules.reader.tables import Columns, Row
from scenarios.rules.reader.words import (
    AMOUNT,
    GAINS,
    PENALTY,
    SAYS_XP,
    UNSEPARATED,
    amount_of,
    dangles,
    pattern,
)

_MOST_SENTENCES = 6

_SEPARATOR = pattern(r": | [-–—=]{1,2} |[—–]|\.{2,60} ?| ?[:=(\[](?=\+| ?[0-9d])|\.$")
_PRONOUN = pattern(r"\W*(?:this|that|these|he|she|they|it|so)\b")
_NEXT_CLAUSE = [pattern(source) for source in (";", ", (?:and|plus|while|but) ", ",", " (?:and|plus|while) (?!hench)")]


def entries_of(lines: list[Line], most: int) -> list[Entry]:
    reading = _Reading()
    for sentence in sentences_of(lines):
        reading.read(sentence)
        if len(reading.entries) > most:
            break
    return reading.entries


class _Reading:
    """Takes a block's sentences in order, remembering what those before have announced."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.open: Entry | None = None  # the one that further sentences may explain
        self.columns = Columns()
        self.label = ""  # a label that stood alone, its amount still to come
        self.group = ""
        self.last_named = ""  # "A Hero gains +1 for this, and +2 for that. He also gains..."
        self.is_old = self.is_withdrawn = self.is_correction = False

    def read(self, sentence: Sentence) -> None:
        text = sentence.text
        label, self.label = self.label, ""
        if sentence.line.cells:
            for row in self.columns.read(sentence.line.cells):
                self.add_row(sentence, row)
        elif PENALTY.match(text):
            self.open = None
        elif amount := _leading_amount(text):
            self.read_amount_first(sentence, amount, label)
        elif self.is_first_explanation(sentence):
            self.explain(text)
        elif OLD.search(text) or (self.is_old and CURRENT.search(text)):
            self.read_remark_on_age(sentence)
        elif CORRECTION.search(text):
            self.read_correction(sentence)
        elif (usual := USUAL.search(text)) and self.means_standard_awards(sentence):
            self.read_usual(sentence, usual)
        elif grants(text) and sentence.begins_line and self.is_afterword(text, label):
            self.open = None
        elif grants(text) and not ASIDE.search(text):
            self.read_prose(sentence, label)
        else:
            self.read_remark(sentence)

    def add(self, sentence: Sentence, xp: int | str, label: str = "", said: str = "") -> Entry:
        entry = Entry(
            sentence.line.number, [sentence.text], xp, label.strip(" .:,;-–—").rstrip(" ("), [said] if said else []
        )
        entry.group, entry.is_correction = self.group, self.is_correction
        entry.is_withdrawn = self.is_withdrawn or bool(WITHDRAWN.search(sentence.text))
        entry.heads_list = not self.entries or self.entries[-1].group != self.group
        entry.is_under_other_currency = bool(PAYS_OTHERWISE.match(self.group))
        entry.is_old = self.is_old or entry.is_withdrawn
        self.entries.append(entry)
        self.open, self.is_correction = entry, False
        return entry

    def add_row(self, sentence: Sentence, row: Row) -> None:
        label, said = _label_and_sentence(row.label)
        entry = self.add(sentence, row.xp, label, said)
        entry.said += row.said
        entry.who, entry.group = row.who, row.side or self.group

    def explain(self, text: str) -> None:
        if self.open and len(self.open.source) < _MOST_SENTENCES:
            self.open.source.append(text)
            self.open.said.append(text)

    def is_explained(self, entry: Entry) -> bool:
        """Its amount has been given in a sentence, rather than only beside its label."""
        return any(grants(said) for said in entry.said)

    def is_first_explanation(self, sentence: Sentence) -> bool:
        entry = self.open
        if entry is None or not entry.xp or not entry.label or self.is_explained(entry):
            return False
        amounts = [amount_of(amount) for amount in grants(sentence.text)]
        label = _label_before_amount(sentence.text)[0]
        # After a bare label on the same line, a colon is more likely the sentence's own.
        is_mere_colon = not (sentence.begins_line or entry.said or _is_label(label)) and entry.xp in amounts
        if (label and not is_mere_colon) or sentence.text.endswith(":"):
            return False
        if OLD.search(sentence.text) and entry.xp not in amounts:
            return False
        if not sentence.begins_line:
            return bool(amounts) or not entry.said
        # In a list of bare labels, a new line is a new matter.
        if (len(self.entries) > 1 and self.entries[-2].xp and not self.entries[-2].said) or entry.label[0].islower():
            return False
        return entry.xp in amounts or not (sentence.line.bullet or entry.said or USUAL.search(sentence.text))

    def is_afterword(self, text: str, label: str) -> bool:
        """Prose after a labelled list is about something else, unless it names experience or a warrior's gain."""
        follows_list = self.entries and self.entries[-1].label
        if not follows_list or not text.endswith(".") or label or _label_before_amount(text)[0]:
            return False
        return not SAYS_XP.search(text) and not (subject(text) and re.search(rf"(?i)\b{GAINS}\b", text))

    def read_amount_first(self, sentence: Sentence, amount: re.Match[str], label: str) -> None:
        xp, rest = amount_of(amount), sentence.text[amount.end() :].lstrip(" :.)]-–—=")
        if (again := AMOUNT.match(rest)) and amount_of(again) == xp:
            rest = rest[again.end() :].lstrip(" :.-–—")
        entry = self.open
        is_sentence = not rest or rest[0].islower()
        if label and is_sentence:
            self.add(sentence, xp, label, sentence.text).source.insert(0, label)
        elif entry and entry.xp == xp and is_sentence and not sentence.begins_line and _awaits_amount(entry, amount):
            self.explain(sentence.text)
        elif not SOMETHING_ELSE.match(sentence.text, amount.end()) or amount["unit"] or not is_sentence:
            self.add(sentence, xp, *_label_and_sentence(rest))

    def means_standard_awards(self, sentence: Sentence) -> bool:
        if NOT_USUAL.search(sentence.text):
            return False
        if self.open and self.open.xp and self.open.label and not sentence.begins_line:
            return bool(re.search(r"(?i)\b(?:otherwise|other|else|also|appl(?:y|ies))\b", sentence.text))
        return True

    def read_usual(self, sentence: Sentence, usual: re.Match[str]) -> None:
        """It may go on, as in "As usual, plus +1 for..."."""
        amounts = grants(sentence.text)
        if amounts and amounts[0].start() < usual.start():
            self.read_prose(
                sentence._replace(text=re.split(r"(?i),? (?:in addition|on top|as well)", sentence.text)[0])
            )
            amounts = []
        self.add(sentence, 0)
        if amounts:
            rest = re.sub(
                r"(?i)^[^,:;]{0,60}?(?:[,:;]|\b(?=plus|but|except|and|with))", "", sentence.text[usual.end() - 1 :]
            )
            self.read_prose(sentence._replace(text=rest.strip()))

    def read_remark_on_age(self, sentence: Sentence) -> None:
        text = sentence.text
        introduces_new = CURRENT.search(text) and not re.search(r"(?i)\babove\b|\breplaced\b", text)
        if re.search(r"(?i)\b(?:this|that) (?:award|one|line)\b", text) and self.open:
            self.open.is_old = self.open.is_withdrawn = bool(WITHDRAWN.search(text))
            return
        self.is_old, self.open = not introduces_new, None
        self.is_withdrawn = self.is_old and (self.is_withdrawn or bool(WITHDRAWN.search(text)))

    def read_correction(self, sentence: Sentence) -> None:
        self.is_correction, self.open = True, None
        if (amount := AMOUNT.search(sentence.text, 1)) and re.match(r":? [A-Z]", sentence.text[amount.end() :]):
            self.read(sentence._replace(text=sentence.text[amount.start() :]))

    def read_prose(self, sentence: Sentence, label: str = "") -> None:
        own_label, said = _label_before_amount(sentence.text)
        if self.open and self.open.xp and not (own_label or label) and _adds_to(self.open, sentence):
            self.explain(sentence.text)
            return
        amount = AMOUNT.match(said)
        if amount and own_label and not (rest := said[amount.end() :].lstrip(" )]:.-–—"))[:1].islower():
            self.add(sentence, amount_of(amount), own_label, rest)  # "Survives (+1): Heroes..."
            return
        for place, clause in enumerate(_clauses(said)):
            if amounts := grants(clause):
                entry = self.add(sentence, amount_of(amounts[0]), own_label or label, clause)
                entry.source[:0] = [label] if label else []
                if named := subject(clause):
                    self.last_named = "" if AMOUNT.match(clause) else named["roles"]
                elif _PRONOUN.match(clause) or (place and AMOUNT.match(clause)):
                    entry.who = self.last_named
            own_label = label = ""

    def read_remark(self, sentence: Sentence) -> None:
        text = sentence.text
        if bare_figure := re.fullmatch(r"([A-Z][^.:]{2,60}): ?([1-9])\.?", text):
            self.add(sentence, int(bare_figure[2]), bare_figure[1])
        elif text.endswith(":"):
            self.group, self.open = text, None
            self.label = text if _is_label(text) and sentence.line.bullet else ""
        elif _is_label(text) and not (self.open and re.match(r"(?i)hero|hench|leader|once|only", text)):
            self.label = text
        elif sentence.begins_line and (sentence.line.bullet or sentence.line.follows_gap):
            self.open = None
        else:
            self.explain(text)


def _leading_amount(text: str) -> re.Match[str] | None:
    amount = AMOUNT.match(text, 1 if text.startswith(("(", "[", '"', "“")) else 0)
    return amount if amount and amount_of(amount) and (amount["plus"] or not amount["figure"].isalpha()) else None


def _awaits_amount(entry: Entry, amount: re.Match[str]) -> bool:
    """As "+1 Survives." does before "+1 Experience to every Hero"."""
    has_label = entry.label[:1].isupper() and not grants(entry.granting)
    return has_label and (bool(amount["unit"]) or len(amount.string) < 8) and not entry.says_xp


def _adds_to(entry: Entry, sentence: Sentence) -> bool:
    """Whether a further sentence with an amount belongs to the entry before it."""
    if _PRONOUN.match(sentence.text):
        return bool(entry.label) or not re.match(r"(?i)(?:s?he|they) also", sentence.text)
    if re.match(r"(?i)in addition|additionally|also|finally|lastly|furthermore|on top|plus", sentence.text):
        return False
    return bool(entry.label[:1].isupper() and entry.said and not sentence.begins_line)


def _is_label(text: str) -> bool:
    words = len(text.split())
    is_phrase = words <= 5 and not re.search(rf"(?i)\b(?:{GAINS}|counts?|is|are|not)\b", text)
    return words <= 7 and text[:1].isupper() and (is_title_case(text) or is_phrase)


def _without_asides(text: str) -> str:
    """With brackets blanked out, other than those around an amount, so that positions stay the same."""
    return re.sub(r"\((?![+0-9]|[dD][36])[^()]*\)", lambda aside: "x" * len(aside[0]), text)


def _label_and_sentence(text: str) -> tuple[str, str]:
    separator = _SEPARATOR.search(_without_asides(text))
    label = text[: separator.start()] if separator else text
    opener = UNSEPARATED.search(label)
    if opener and grants(text) and _is_label(label[: opener.start()]) and not dangles(label[: opener.start()]):
        return label[: opener.start()], text[opener.end() :]
    return label, text[separator.end() :].strip() if separator else ""


def _label_before_amount(text: str) -> tuple[str, str]:
    """The label of "Survives: +1", "Survives +1" or "Survives: a Hero gains +1", and the rest."""
    amounts = grants(text) or list(AMOUNT.finditer(text))[:1]
    if not amounts:
        return "", text
    before = text[: amounts[0].start()]
    if separator := _SEPARATOR.search(_without_asides(text), 1):
        label = text[: separator.start()]
        is_beside_amount = len(before) - separator.end() < 2
        if separator.start() < len(before) and (is_beside_amount or len(label.split()) <= 7):
            return label, text[separator.end() :].strip()
    is_sentence = re.search(rf"(?i)\b(?:{GAINS}|plus|is|are|has|have|an?|extra)\s*$", before) or len(before) > 60
    is_title = is_title_case(before) and not (text.isupper() and text.endswith("."))
    if before and not is_sentence and (is_title or (amounts[0].end() >= len(text) - 1 and text[-1] != ".")):
        return before.strip(), text[len(before) :]
    return "", text


def _clauses(text: str) -> list[str]:
    """A sentence that grants several awards, cut between them."""
    amounts = [
        amount for amount in grants(text) if text.count("(", 0, amount.start()) <= text.count(")", 0, amount.start())
    ]
    cuts = [0]
    if len(amounts) > 1 and re.match(r"\)|[:.]", text[amounts[0].end() :]):
        del amounts[0]  # "Survives (+1): every Hero gains +1"
    for first, second in itertools.pairwise(amounts):
        joins = (join.search(text, first.end(), second.start()) for join in _NEXT_CLAUSE)
        if (join := next(filter(None, joins), None)) and not re.match(r",? or\b", text[join.start() :]):
            cuts.append(join.end())
    return [text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]
