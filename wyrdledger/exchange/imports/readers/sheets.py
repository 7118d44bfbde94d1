"""From CSV or .xlsx to headings and rows, and from headings to the columns we know."""

import csv
import datetime
import io
import itertools
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from campaign.rules.book.units import CHARACTERISTICS
from campaign.rules.names import loosely
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.values import Sheet

SPREADSHEET = "a spreadsheet"
MOST_ROWS = 50_000
MOST_COLUMNS = 60
_TOP = 30  # rows in which the headings are looked for

Row = tuple[int, tuple[str, ...]]


class ColumnsNeeded(Refusal):
    """The sheet cannot be read until somebody says which column is which."""


class Column(NamedTuple):
    label: str
    also: str = ""  # other headings that people give it, best first, without case, spaces or punctuation


_STAT_NAMES = "movement weaponskill ballisticskill strength toughness wounds initiative attacks leadership"

RESULT_COLUMNS = {
    "battle": Column("Battle", "battlekey battleid matchid gameid match game battleno matchno gameno key id table"),
    "date": Column("Date", "played playedon dateplayed day when matchcreatedat"),
    "round": Column("Round", "night week session"),
    "scenario": Column("Scenario", "mission"),
    "player": Column("Player", "owner playername player1 playera"),
    "warband": Column("Warband", "warbandname warband1 warbanda team band gang side home attacker"),
    "result": Column("Result", "outcome won win wld wdl wl"),
    "opponent": Column("Opponent", "warband2 warbandb versus vs against enemy away defender loser"),
    "winner": Column("Winner", "wonby victor"),
    "notes": Column("Notes", "note comments comment"),
}
ROSTER_COLUMNS = {
    "name": Column("Name", "warrior warriorname hero character"),
    "type": Column("Type", "warriortype unit unittype class"),
    "kind": Column("Kind", "category role"),
    "size": Column("Size", "models number count qty quantity groupsize"),
    "xp": Column("XP", "exp experience"),
    **{stat: Column(stat, name) for stat, name in zip(CHARACTERISTICS, _STAT_NAMES.split(), strict=True)},
    "equipment": Column("Equipment", "gear items weapons"),
    "armour": Column("Armour", "armor"),
    "skills": Column("Skills", "skillsspells skillsandspells"),
    "spells": Column("Spells", "prayers"),
    "injuries": Column("Injuries", "injury"),
    "warband": Column("Warband", "warbandname"),
    "list": Column("Warband type", "warbandlist list faction"),
    "gold": Column("Gold", "gc treasury goldcrowns"),
    "wyrdstone": Column("Wyrdstone", "shards wyrdstones"),
    "stash": Column("Stash"),
}


def columns_in(headings: Sequence[str], wanted: Mapping[str, Column]) -> dict[str, int]:
    """Where each column is, for those that the headings name."""
    places = {loosely(heading): place for place, heading in reversed(list(enumerate(headings)))}
    names = {field: (loosely(column.label), *column.also.split()) for field, column in wanted.items()}
    found = {field: [places[name] for name in names[field] if name in places] for field in wanted}
    return {field: candidates[0] for field, candidates in found.items() if candidates}


def cells_of(sheet: Sheet, columns: Mapping[str, int]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number, and its cells by column. Blank cells are left out."""
    for number, row in sheet.rows:
        if cells := {field: row[place] for field, place in columns.items() if place < len(row) and row[place]}:
            yield number, cells


def read_csv(text: str) -> Sheet | None:
    """Nothing, if the text is not a table."""
    tops = {mark: list(itertools.islice(_filled(_csv_rows(text, mark)), _TOP)) for mark in ",;\t|"}
    separator = max(tops, key=lambda mark: (*_heading_row(tops[mark])[:1], _regularity(tops[mark])))
    if not _heading_row(tops[separator])[0] and _regularity(tops[separator]) < max(len(tops[separator]) * 2, 6):
        return None
    return _sheet(_filled(_csv_rows(text, separator, strict=True)))


def read_xlsx(data: bytes) -> Sheet | None:
    """The worksheet with the most headings that we know."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):
            pages = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets
            tops = [list(itertools.islice(_filled(_xlsx_rows(page)), _TOP)) for page in pages]
            best = max(range(len(pages)), key=lambda page: (_heading_row(tops[page])[0], len(tops[page])))
            return _sheet(_filled(_xlsx_rows(pages[best]))) if tops[best] else None
    except Refusal:
        raise
    except Exception:  # openpyxl has no one exception for a damaged workbook
        raise Refusal("This workbook is damaged, so cannot be read. Save it again, or as CSV.") from None


def _csv_rows(text: str, separator: str, *, strict: bool = False) -> Iterator[Sequence[str]]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            # The reader runs out of lines in the middle of a row only when a quotation mark is left open.
            if ended:
                raise csv.Error
            yield row
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refusal(f"Line {line}: A cell is too long, or opens a quotation mark and never closes it.") from None


def _xlsx_rows(page: object) -> Iterator[Sequence[str]]:
    # Some programs state a sheet's size wrongly, and openpyxl would believe them.
    page.reset_dimensions()  # type: ignore[attr-defined]
    rows = page.iter_rows(max_col=MOST_COLUMNS, values_only=True)  # type: ignore[attr-defined]
    for row in itertools.islice(rows, 2 * MOST_ROWS):
        yield [_as_typed(value) for value in row]


def _as_typed(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, row in enumerate(rows, start=1):
        cells = [cell.strip(" \t\n\xa0\u200b\ufeff") for cell in row[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, tuple(cells)


def _heading_row(top: Sequence[Row]) -> tuple[int, int]:
    """How many headings we know in the likeliest row, and which row that is. One alone proves nothing."""
    known = [max(len(columns_in(row, wanted)) for wanted in (RESULT_COLUMNS, ROSTER_COLUMNS)) for _, row in top]
    if max(known, default=0) > 1:
        return max(known), known.index(max(known))
    widths = [sum(map(bool, row)) for _, row in top]
    return 0, next((place for place, width in enumerate(widths) if width >= min(max(widths), 3)), 0)


def _regularity(top: Sequence[Row]) -> int:
    """The cells in rows of three or more, which prose with the odd comma lacks."""
    return sum(len(row) for _, row in top if len(row) > 2 and not re.search(r"[.!?:]$", row[-1]))


def _sheet(filled: Iterable[Row]) -> Sheet:
    rows = list(itertools.islice(filled, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A spreadsheet can have {MOST_ROWS:,} rows at most.")
    first = _heading_row(rows[:_TOP])[1]
    headings = rows[first][1]
    return Sheet(
        above=tuple(row for _, row in rows[:first]),
        headings=headings,
        rows=tuple((number, row) for number, row in rows[first + 1 :] if row != headings),
    )
