"""Results as a spreadsheet: a row for each warband in each battle, or a row for each battle."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from campaign.rules.names import look_up, normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from wyrdledger.exchange.imports.parsed import ParsedBattle, ParsedResults, ParsedSheet, ParsedSide, trim_line
from wyrdledger.exchange.imports.readers.cells import in_row, is_nothing, read_whole_number
from wyrdledger.exchange.imports.readers.headings import RESULT_COLUMNS, SPREADSHEET, ColumnsNeeded, cells_by_column

_WORDS = {
    Result.WON: "won win w winner wins victory true yes y",
    Result.LOST: "lost loss l lose loser defeat routed false no n",
    Result.DRAW: "draw drew drawn d tie tied",
    None: "no_report cancelled canceled void bye",
}
_RESULTS = {word: result for result, words in _WORDS.items() for word in words.split()}
_PLAYED, _FRIENDLY, _NOT_SCORED = "played", "friendly", "void, disputed or not yet played"
_STATE_WORDS = {
    _PLAYED: "played completed complete confirmed final finished done reported ok league yes",
    _FRIENDLY: "friendly casual",
    _NOT_SCORED: "void voided cancelled canceled abandoned disputed planned scheduled pending postponed in_progress no",
}
_STATES = {word: state for state, words in _STATE_WORDS.items() for word in words.split()}
_TICKS = dict.fromkeys(["yes", "y", "true", "x", "1", "friendly"], True) | dict.fromkeys(
    ["no", "n", "false", "0", "league"], False
)
# Our own table of battles, in which only a guest has no player.
_OUR_HEADINGS = {"state", "friendly", "player", "rating", "opponents"}
_OCCASION = ("battle", "date", "round", "scenario")
_HIGHEST_RATING = 9999


class ResultRow(NamedTuple):
    """One warband's result, and the row that gave it."""

    row: int
    cells: Mapping[str, str]
    warband: str
    result: Result | None
    is_own: bool = True  # or else it was worked out from its opponent's row


def read_result(text: str) -> Result | None:
    return look_up(text, _RESULTS, "result") if text else None


def read_results_sheet(sheet: ParsedSheet, columns: Mapping[str, int]) -> ParsedResults:
    has_pairs = "opponent" in columns
    if not ({"warband", "result"} <= columns.keys() or {"opponent", "winner"} <= columns.keys()):
        raise ColumnsNeeded("Say which columns hold the warband and its result, or the winner and the opponent.")
    met: defaultdict[tuple[object, ...], list[ResultRow]] = defaultdict(list)
    times: Counter[tuple[object, ...]] = Counter()
    left_out = []
    for number, cells in _filled_down(sheet, columns):
        with in_row(number):
            lines = _lines(number, cells)
        if not lines:
            left_out.append(number)
            continue
        occasion: tuple[object, ...] = tuple(normalise_name(cells.get(field, "")) for field in _OCCASION[:3])
        if "battle" not in cells:
            # The two rows of one game mirror each other, or else they follow one another.
            names = [f"{normalise_name(line.warband)} {line.result}" for line in lines] if has_pairs else []
            occasion += (normalise_name(cells.get("scenario", "")), *sorted(names))
            occasion += (times[*occasion, *names] // (1 if has_pairs else 2),)
            times[*occasion[:-1], *names] += 1
        met[occasion] += lines
    marks_guests = "player" in columns and {*map(normalise_name, sheet.headings)} >= _OUR_HEADINGS
    battles = []
    unscored: list[int] = []
    for lines in met.values():
        states = {_state(line) for line in lines}
        if _NOT_SCORED in states:
            unscored += {line.row for line in lines}
        elif battle := _battle(lines, is_friendly=_FRIENDLY in states, marks_guests=marks_guests):
            battles.append(battle)
        else:
            left_out.append(lines[0].row)
    remarks = [rows_left_out(left_out, "no warband or no result")] if left_out else []
    remarks += [rows_left_out(unscored, f"a battle that is {_NOT_SCORED}")] if unscored else []
    if any(_is_ticked(line, "play_off") for lines in met.values() for line in lines):
        remarks.append("A play-off scores nothing, so it comes in as a friendly.")
    if "battle" not in columns and not has_pairs:
        remarks.append("No column says which rows are one battle, so they are taken two by two.")
    if "battle" not in columns and any(len(lines) > 2 for lines in met.values()):
        remarks.append("Two rows that tell the same result from opposite sides are taken as one battle.")
    return ParsedResults(format=SPREADSHEET, battles=tuple(battles), remarks=tuple(remarks))


def rows_left_out(rows: list[int], why: str) -> str:
    some = ", ".join(map(str, sorted(rows)[:10])) + ("…" if len(rows) > 10 else "")
    return f"Left out for having {why}: {'rows' if len(rows) > 1 else 'row'} {some}."


def _filled_down(sheet: ParsedSheet, columns: Mapping[str, int]) -> Iterator[tuple[int, dict[str, str]]]:
    """People write a battle's key, date, round and scenario once, and leave the cells under them blank."""
    above: dict[str, str] = {}
    for number, cells in cells_by_column(sheet, columns):
        if "battle" in columns:
            is_same = cells.get("battle", above.get("battle")) == above.get("battle")
            is_same = is_same and ("battle" in cells or "opponent" not in columns)
        else:
            is_same = "opponent" not in columns
        shared = _OCCASION if is_same else ("date", "round")
        cells = {field: above[field] for field in shared if field in above} | cells
        if cells.keys() & {"warband", "winner"}:
            above = cells
        yield number, cells


def _lines(number: int, cells: Mapping[str, str]) -> list[ResultRow]:
    winner, opponent = cells.get("winner", ""), cells.get("opponent", "")
    warband = cells.get("warband", winner)
    if not warband or "bye" in (normalise_name(opponent), normalise_name(cells.get("result", ""))):
        return []
    result = read_result(cells.get("result", ""))
    if winner and not result:
        outcomes = dict.fromkeys(_WORDS[Result.DRAW].split(), Result.DRAW)
        result = look_up(winner, outcomes | {opponent: Result.LOST, warband: Result.WON}, "winner")
    own = ResultRow(number, cells, warband, result)
    return [own, ResultRow(number, cells, opponent, result and result.opposite, is_own=False)] if opponent else [own]


def _state(line: ResultRow) -> str:
    text = line.cells.get("state", "")
    with in_row(line.row):
        state = look_up(text, _STATES, "state") if any(map(str.isalnum, text)) else _PLAYED
    is_unscored = _is_ticked(line, "friendly") or _is_ticked(line, "play_off")
    return _FRIENDLY if state == _PLAYED and is_unscored else state


def _is_ticked(line: ResultRow, column: str) -> bool:
    text = line.cells.get(column, "")
    with in_row(line.row):
        return not is_nothing(text) and look_up(text, _TICKS, f"answer under {RESULT_COLUMNS[column].label}:")


def _guest_rating(line: ResultRow) -> int | None:
    """The rating in a side's own row. Only a guest's is used, so a cell that holds something else stops nothing."""
    with suppress(Refusal):
        rating = read_whole_number(line.cells.get("rating", ""), "Rating", default=-1)
        if line.is_own and 0 <= rating <= _HIGHEST_RATING:
            return rating
    return None


def _battle(lines: list[ResultRow], *, is_friendly: bool, marks_guests: bool) -> ParsedBattle | None:
    """Nothing, for one that was called off or is still to be played."""
    by_warband: dict[str, ResultRow] = {}
    for line in sorted(lines, key=lambda line: not (line.is_own and line.result)):
        first = by_warband.setdefault(normalise_name(line.warband), line)
        if first is not line and first.is_own and line.is_own and first.result != line.result:
            raise Refusal(
                f"Row {line.row}: {trim_line(line.warband)} has another result for this battle in row {first.row}."
            )
    known = [line.result for line in by_warband.values() if line.result]
    if not known:
        return None
    unreported = known[0].opposite if len(by_warband) == 2 or known[0] is Result.DRAW else Result.LOST
    sides = (
        ParsedSide(
            warband=line.warband,
            result=line.result or unreported,
            player=line.cells.get("player", "") if line.is_own else "",
            is_guest=marks_guests and "player" not in line.cells,
            rating=_guest_rating(line),
            notes=line.cells.get("notes", "") if line.is_own else "",
        )
        for line in by_warband.values()
    )
    cells = {field: value for line in reversed(lines) for field, value in line.cells.items()}
    return ParsedBattle(
        row=lines[0].row,
        date=cells.get("date", ""),
        round=cells.get("round", ""),
        scenario=cells.get("scenario", ""),
        is_friendly=is_friendly,
        sides=tuple(sides),
    )
