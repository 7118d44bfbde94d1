"""Reads CSV or .xlsx as headings and rows."""

import csv
import datetime
import io
import itertools
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.parsed import ParsedSheet
from wyrdledger.exchange.imports.readers.headings import RESULT_COLUMNS, ROSTER_COLUMNS, find_columns

MOST_ROWS = 50_000
MOST_COLUMNS = 60
# The apostrophe by which a CSV, ours included, stops a spreadsheet from taking text for a formula.
# It is still there once that CSV has been saved as a workbook.
_GUARD = re.compile(r"""(^|;)'(?=[\s"]*[-=+@＝＋－＠])""")
_TOP = 30  # rows in which the headings are looked for

Row = tuple[int, tuple[str, ...]]


def read_csv(text: str) -> ParsedSheet | None:
    """Reads CSV text as a sheet, or returns None if it is not a table."""
    tops = {mark: list(itertools.islice(_filled(_csv_rows(text, mark)), _TOP)) for mark in ",;\t|"}
    separator = max(tops, key=lambda mark: (*_heading_row(tops[mark])[:1], _regularity(tops[mark])))
    if not _heading_row(tops[separator])[0] and _regularity(tops[separator]) < max(len(tops[separator]) * 2, 6):
        return None
    return _sheet(_filled(_csv_rows(text, separator, strict=True)))


def read_xlsx(data: bytes) -> ParsedSheet | None:
    """Reads the workbook's sheet that has the most headings that we know."""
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


def _xlsx_rows(page: Any) -> Iterator[Sequence[str]]:
    # Some programs state a sheet's size wrongly, and openpyxl would believe them.
    page.reset_dimensions()
    rows = page.iter_rows(max_col=MOST_COLUMNS, values_only=True)
    for row in itertools.islice(rows, 2 * MOST_ROWS):
        yield [_as_typed(value) for value in row]


def _as_typed(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _filled(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    for number, row in enumerate(rows, start=1):
        unguarded = (_GUARD.sub(r"\1", cell) if "'" in cell else cell for cell in row[:MOST_COLUMNS])
        cells = [cell.strip(" \t\n\xa0\u200b\ufeff") for cell in unguarded]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, tuple(cells)


def _heading_row(top: Sequence[Row]) -> tuple[int, int]:
    """How many headings we know in the likeliest row, and which row that is. One alone proves nothing."""
    known = [max(len(find_columns(row, wanted)) for wanted in (RESULT_COLUMNS, ROSTER_COLUMNS)) for _, row in top]
    if max(known, default=0) > 1:
        return max(known), known.index(max(known))
    widths = [sum(map(bool, row)) for _, row in top]
    return 0, next((place for place, width in enumerate(widths) if width >= min(max(widths), 3)), 0)


def _regularity(top: Sequence[Row]) -> int:
    """The cells in rows of three or more, which prose with the odd comma lacks."""
    return sum(len(row) for _, row in top if len(row) > 2 and not re.search(r"[.!?:]$", row[-1]))


def _sheet(filled: Iterable[Row]) -> ParsedSheet:
    rows = list(itertools.islice(filled, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A spreadsheet can have {MOST_ROWS:,} rows at most.")
    first = _heading_row(rows[:_TOP])[1]
    headings = rows[first][1]
    return ParsedSheet(
        above=tuple(row for _, row in rows[:first]),
        numbers_above=tuple(number for number, _ in rows[:first]),
        headings=headings,
        rows=tuple((number, row) for number, row in rows[first + 1 :] if row != headings),
    )
