"""Awards laid out as a table, with its columns in any order."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scenarios.rules.reader.recipients import is_only_recipients
from scenarios.rules.reader.words import AMOUNT, AMOUNT_CELL, ATTACKER, DEFENDER, OTHER_CURRENCY, XP, amount_of

_KINDS = {
    "not ours": rf"#|no\.?|[0-9]?d[0-9]+(?: roll)?|roll|old.*|original.*|.*\b(?:{OTHER_CURRENCY}|modifier)\b.*",
    "amount": rf".*\b{XP}.*|points?|pts|amount|value|bonus|gain|worth",
    "side": r"sides?|warbands?|role",
    "who": r"who.*|recipients?|(?:earned|gained|claimed) by|(?:awarded|given|goes|applies|open|paid) to|to|eligible",
    "repeat": r"repeat.*|how often|frequency|times|limit|each\??|counted",
    "label": r"awards?|deeds?|labels?|events?|reasons?|actions?|achievements?|names?|feats?|objectives?|what.*",
}
_NOTHING = frozenset(["", "-", "–", "—", "n/a"])


class Row(NamedTuple):
    xp: int | str
    label: str
    said: list[str]
    who: str
    side: str


class Columns:
    """Reads rows in order, by the last row of headers if there was one."""

    def __init__(self) -> None:
        self.headers: tuple[str, ...] = ()

    def read(self, cells: tuple[str, ...]) -> Iterator[Row]:
        amounts = {place: found for place, cell in enumerate(cells) if (found := AMOUNT_CELL.fullmatch(cell[:80]))}
        if not amounts and (leading := AMOUNT.match(cells[0])):
            yield Row(amount_of(leading), cells[0][leading.end() :].strip(" :"), list(cells[1:]), "", "")
        elif not amounts or any(
            _kind(cell) == "not ours" and cell[0] in "Dd" and not self.headers
            for cell in cells
            if cell and "+" not in "".join(cells)
        ):
            self.headers = cells if not self.headers or any(map(_kind, cells)) else self.headers
        else:
            yield from self._rows(cells, amounts)

    def _rows(self, cells: tuple[str, ...], amounts: dict[int, re.Match[str]]) -> Iterator[Row]:
        # A blank corner cell is lost with the table's left edge.
        headers = ("",) * (len(cells) - len(self.headers)) + self.headers if self.headers else ("",) * len(cells)
        kinds = [_kind(header) for header in headers]
        words = {p: cell for p, cell in enumerate(cells) if p not in amounts and cell.lower() not in _NOTHING}
        words = {p: cell for p, cell in words.items() if kinds[p] != "not ours"}
        side = _take(words, [p for p in words if kinds[p] == "side"])
        repeat = _take(words, [p for p in words if kinds[p] == "repeat"])
        named = [p for p in words if kinds[p] == "who"] or [p for p in words if is_only_recipients(words[p])]
        who = _take(words, named) if len(words) > 1 else ""
        label = _take(
            words, [p for p in words if kinds[p] == "label"] or sorted(words, key=lambda p: len(words[p]) > 45)
        )
        said = [*words.values(), *([who] if who else [])]
        if re.match(r"(?i)y|each|per|every|unlimited|repeat", repeat):
            said.append("Each time.")
        ours = [p for p in amounts if kinds[p] != "not ours"]
        split = [p for p in ours if re.search(f"(?i){ATTACKER}|{DEFENDER}|hero|hench", headers[p])]
        ours = split or [p for p in ours if kinds[p] == "amount"] or sorted(ours, key=lambda p: "+" not in cells[p])[:1]
        figures = {p: amount_of(found) for p in ours if (found := AMOUNT.match(f"+{amounts[p][1]}"))}
        if len(split) > 1 and len(set(figures.values())) == 1 and is_only_recipients(headers[split[0]]):
            figures, split, who = {split[0]: figures[split[0]]}, [], " and ".join(headers[p] for p in split)
        for place, xp in figures.items():
            column = headers[place] if place in split else ""
            by_recipient = is_only_recipients(column)
            how_often = re.sub("(?i)^each$", "each time", amounts[place][2] or "").replace("/", "per ")
            counted = [f"+{xp} {how_often}"] if how_often else []
            if xp and label:
                yield Row(
                    xp, label, said + counted, column if by_recipient else who, side if by_recipient else column or side
                )


def _kind(header: str) -> str:
    return next((kind for kind, words in _KINDS.items() if re.fullmatch(words, header[:40], re.IGNORECASE)), "")


def _take(cells: dict[int, str], places: list[int]) -> str:
    return cells.pop(places[0]) if places else ""
