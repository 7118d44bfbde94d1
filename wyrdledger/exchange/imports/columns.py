"""Matching a spreadsheet's columns to ours, and reading it by them."""

from wyrdledger.exchange.imports.questions import Questions
from wyrdledger.exchange.imports.readers.results_sheet import read_results_sheet
from wyrdledger.exchange.imports.readers.roster_sheet import read_roster_sheet
from wyrdledger.exchange.imports.readers.sheets import RESULT_COLUMNS, ROSTER_COLUMNS, columns_in
from wyrdledger.exchange.imports.values import ResultsRead, RosterRead, Sheet

COLUMNS = "Columns"


def read_sheet(sheet: Sheet, questions: Questions) -> RosterRead | ResultsRead:
    as_results, as_roster = (columns_in(sheet.headings, wanted) for wanted in (RESULT_COLUMNS, ROSTER_COLUMNS))
    guess = "roster" if len(as_roster) > len(as_results) else "results"
    is_roster = questions.pick(COLUMNS, "It holds", {"results": "Results", "roster": "A roster"}, guess) == "roster"
    wanted, guesses = (ROSTER_COLUMNS, as_roster) if is_roster else (RESULT_COLUMNS, as_results)
    # Both kinds have a Warband column, and an answer about it holds for either.
    options = {"": "None"} | {str(place): name or f"Column {place + 1}" for place, name in enumerate(sheet.headings)}
    picked = {
        field: questions.pick(COLUMNS, column.label, options, str(guesses.get(field, "")))
        for field, column in wanted.items()
    }
    columns = {field: int(place) for field, place in picked.items() if place}
    return read_roster_sheet(sheet, columns) if is_roster else read_results_sheet(sheet, columns)
