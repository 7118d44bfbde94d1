"""A roster as a spreadsheet: a row for each Hero, group or hireling."""

import re
from collections.abc import Mapping, Sequence

from campaign.rules.book.units import CHARACTERISTICS, Kind
from campaign.rules.names import look_up, normalise_name
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.parsed import ParsedRoster, ParsedSheet, ParsedWarrior, trim_line
from wyrdledger.exchange.imports.readers.cells import expand_counts, in_row, is_nothing, read_whole_number, split_list
from wyrdledger.exchange.imports.readers.headings import (
    ROSTER_COLUMNS,
    SPREADSHEET,
    ColumnsNeeded,
    cells_by_column,
    find_columns,
)

_WORDS = {
    Kind.HERO: ("hero", "heroes", "heros", "leader"),
    Kind.HENCHMAN: ("henchmen", "henchman", "group", "henchman group", "henchmen group"),
    Kind.HIRED_SWORD: ("hired sword", "hired swords", "hired", "hireling"),
    Kind.PERSONA: ("dramatis persona", "dramatis personae", "persona"),
}
KINDS = {word: kind for kind, words in _WORDS.items() for word in words}
_MOST_REMARKS = 20
_SUBHEADINGS = {normalise_name(word): kind for word, kind in KINDS.items()}
_THE_WARBANDS_OWN = {
    field: ROSTER_COLUMNS[field]
    for field in ("warband", "list", "gold", "wyrdstone", "stash", "boons", "fought", "arms", "story")
}
_TOTAL = re.compile(r"(grand|sub|warband)?(totals?|sum|rating)(xp|cost|models|rating)?")


def read_roster_sheet(sheet: ParsedSheet, columns: Mapping[str, int]) -> ParsedRoster:
    if not columns.keys() & {"name", "type"}:
        raise ColumnsNeeded("Say which column holds each warrior's name, or his type.")
    warriors: list[ParsedWarrior] = []
    (own, remarks), section = _above_the_headings(sheet), None
    rows = dict(sheet.rows)
    is_export = columns.keys() >= {"boons", "fought", "owed"}
    for number, cells in cells_by_column(sheet, columns):
        if warriors and _is_headings(cells, rows[number]):
            remarks.append(f"Row {number} starts another table, so it and the rows below it are left out.")
            break
        first = next(filter(None, rows[number]))
        left_out = f'Row {number}, "{trim_line(first, 60)}", is not a warrior, so is left out.'
        if _is_total(cells, first):
            remarks.append(left_out)
            continue
        with in_row(number):
            for field in cells.keys() & _THE_WARBANDS_OWN:
                if normalise_name(own.setdefault(field, cells[field])) != normalise_name(cells[field]):
                    label = ROSTER_COLUMNS[field].label
                    raise Refusal(f"{label} differs from an earlier row's. A sheet holds one warband and one treasury.")
            if len(cells) == 1 and (only := normalise_name(*cells.values())) in _SUBHEADINGS:
                section = _SUBHEADINGS[only]
            elif "type" in cells or ("name" in cells and len(cells) > 1):
                warriors.append(warrior_from_cells(cells, section))
            elif cells.keys() - _THE_WARBANDS_OWN:
                remarks.append(left_out)
    filled = {place for _, row in sheet.rows for place, cell in enumerate(row) if cell}
    if unread := [name for place, name in enumerate(sheet.headings) if name and place in filled - {*columns.values()}]:
        remarks.append(f"Columns that are not read: {', '.join(unread)}.")
    roster = roster_from_cells(own, SPREADSHEET, warriors, remarks[:_MOST_REMARKS] + remarks[_MOST_REMARKS:][-2:])
    return roster.model_copy(update={"is_export": is_export, "names_free_daggers": is_export})


def roster_from_cells(
    own: Mapping[str, str], source: str, warriors: list[ParsedWarrior], remarks: list[str]
) -> ParsedRoster:
    return ParsedRoster(
        format=source,
        name=own.get("warband", ""),
        type=own.get("list", ""),
        gold=read_whole_number(own["gold"], "Gold") if "gold" in own else None,
        wyrdstone=read_whole_number(own["wyrdstone"], "Wyrdstone") if "wyrdstone" in own else None,
        stash=expand_counts(split_list(own["stash"])) if "stash" in own else None,
        warriors=tuple(warriors),
        remarks=tuple(remarks),
        boons=tuple(split_list(own.get("boons", ""))),
        has_fought=normalise_name(own.get("fought", "")) in ("yes", "true"),
        arms=tuple(re.findall(r"\w+", own.get("arms", ""))),
        story=own.get("story", ""),
    )


def warrior_from_cells(cells: Mapping[str, str], kind: Kind | None = None) -> ParsedWarrior:
    def listed(*fields: str) -> tuple[str, ...]:
        return tuple(each for field in fields for each in split_list(cells.get(field, "")))

    name = cells.get("name") or cells["type"]
    profile = tuple(cells.get(stat, "") for stat in CHARACTERISTICS)
    return ParsedWarrior(
        name=name,
        type=cells.get("type", ""),
        kind=kind if is_nothing(cells.get("kind", "")) else look_up(cells["kind"], KINDS, "kind"),
        models=read_whole_number(cells.get("size", ""), f"The size of {trim_line(name)}", 1),
        lacks_size=not cells.get("size"),
        xp=read_whole_number(cells["xp"], f"The experience of {trim_line(name)}") if "xp" in cells else None,
        profile=profile if any(profile) else (),
        items=expand_counts(listed("equipment", "armour")),
        skills=listed("skills"),
        spells=listed("spells"),
        injuries=listed("injuries"),
        unsorted=listed("rules"),
        skill_lists=listed("lists"),
        large="largetarget" in map(normalise_name, listed("rules")),
        games_to_miss=read_whole_number(cells.get("absence", ""), f"The games that {trim_line(name)} must miss"),
        advances_owed=read_whole_number(cells.get("owed", ""), f"The advances owed to {trim_line(name)}"),
    )


def _is_total(cells: Mapping[str, str], first: str) -> bool:
    """Whether the row sums the others. A warrior may be called Total, and then has a type as well."""
    labels = [cells[field] for field in ("name", "type") if field in cells] or [first]
    return all(_TOTAL.fullmatch(normalise_name(each)) for each in labels)


def _is_headings(cells: Mapping[str, str], row: Sequence[str]) -> bool:
    """Whether the row heads another table. A warrior's has figures, and no two of its cells are headings."""
    return len(find_columns(row, ROSTER_COLUMNS).keys() - {"name"}) > 1 and not any(map(str.isdecimal, cells.values()))


def _above_the_headings(sheet: ParsedSheet) -> tuple[dict[str, str], list[str]]:
    """Labels such as Warband or Gold, each with its value after a colon or in the next cell. Then any remarks."""
    own, remarks = dict[str, str](), []
    for cells in sheet.above:
        row = [part for cell in cells for part in _label_apart(cell)]
        places = find_columns(row[:-1], _THE_WARBANDS_OWN)
        own |= (found := {field: row[place + 1] for field, place in places.items() if row[place + 1]})
        if not found and len(filled := list(filter(None, row))) > 1:  # one cell alone is a title
            remarks.append(f'Above the headings, "{trim_line(", ".join(filled), 60)}" is not read.')
    return own, remarks


def _label_apart(cell: str) -> tuple[str, ...]:
    label, _, value = cell.partition(":")
    return (label, value.strip()) if value and find_columns([label], _THE_WARBANDS_OWN) else (cell,)
