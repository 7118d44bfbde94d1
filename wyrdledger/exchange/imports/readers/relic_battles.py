"""Relic & Ruin's battle CSV: a row for each warband's report, with its experience award by award."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from campaign.rules.names import normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from wyrdledger.exchange.imports.parsed import (
    ParsedBattle,
    ParsedResults,
    ParsedSheet,
    ParsedSide,
    ParsedTally,
    trim_line,
)
from wyrdledger.exchange.imports.readers.cells import expand_counts, in_row, read_whole_number, split_list
from wyrdledger.exchange.imports.readers.headings import KnownColumn, cells_by_column, find_columns
from wyrdledger.exchange.imports.readers.results_sheet import read_result, rows_left_out

_EXPERIENCE = ("hero_exp_gained", "henchmen_exp_gained", "hired_sword_exp_gained")
# Nothing on a roster can be worked out from these, so they are kept in words with the battle.
_IN_WORDS = {
    "hero_injuries": "Injuries",
    "hero_deaths": "Heroes lost",
    "henchmen_deaths": "Henchmen lost",
    "hired_sword_deaths": "Hired Swords lost",
    "gold_gained": "Gold",
    "wyrdstone_gained": "Wyrdstone",
    "veteran_experience_pool": "Veterans roll",
    "treasure_found": "Found",
    "equipment_lost": "Equipment lost",
    "warband_effects": "Effects",
    "hero_effects": "Effects on Heroes",
}
_NEEDED = ("match_id", "warband_name", "won", "hero_exp_gained")
_OTHERS = ("match_created_at", "match_state", "scenario", "warband_id", "notes")
_COLUMNS = {name: KnownColumn(name) for name in (*_NEEDED, *_OTHERS, *_EXPERIENCE, *_IN_WORDS)}

# A reason is typed by a player and may hold any mark, so an entry ends only where the next one starts.
_EARNER = re.compile(r"(?:^|; ?)([^;]{1,200}?): ?([+-]?\d{1,4})(?= ?\(|;|$)")
_AWARD = re.compile(r"(.{0,300}?) ?([+-]\d{1,4})(?:, ?|$)")
_GAMES = re.compile(r"\((\d\d?) (?:battle|game)s?\)", re.I)
_MISSING = re.compile(
    r"(?<![a-z])(miss(es|ed|ing)?|sits? out|skips?)(?![a-z])|(deep.wound|arm.wound|smashed.leg).*\(\d", re.I
)


def is_relic_battles(sheet: ParsedSheet) -> bool:
    return find_columns(sheet.headings, _COLUMNS).keys() >= set(_NEEDED)


def read_relic_battles(sheet: ParsedSheet) -> ParsedResults:
    rows = list(cells_by_column(sheet, find_columns(sheet.headings, _COLUMNS)))
    # A warband keeps its id when it is renamed, and is known here by its latest name.
    names = {cells["warband_id"]: cells.get("warband_name") for _, cells in rows if "warband_id" in cells}
    firsts: dict[str, tuple[int, Mapping[str, str]]] = {}
    sides: defaultdict[str, dict[str, ParsedSide]] = defaultdict(dict)
    left_out = []
    for number, cells in rows:
        name = names.get(cells.get("warband_id", "")) or cells.get("warband_name")
        if not name or "match_id" not in cells or normalise_name(cells.get("match_state", "completed")) != "completed":
            left_out.append(number)
            continue
        firsts.setdefault(match := cells["match_id"].lower(), (number, cells))
        with in_row(number):
            sides[match][name] = _side(name, cells)
    battles = (
        ParsedBattle(
            key=match,
            row=number,
            date=cells.get("match_created_at", ""),
            scenario=cells.get("scenario", ""),
            sides=tuple(sides[match].values()),
        )
        for match, (number, cells) in firsts.items()
    )
    remarks = ["Each date is when the match was set up, which may be before it was played."]
    remarks += [rows_left_out(left_out, "no completed match")] if left_out else []
    return ParsedResults(format="Relic & Ruin", battles=tuple(battles), remarks=tuple(remarks))


def _side(name: str, cells: Mapping[str, str]) -> ParsedSide:
    parts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    named = Counter[str]()
    for column in _EXPERIENCE:
        for warrior, awards in _earners(trim_line(cells.get(column, ""), 20_000)):
            named[warrior] += 1
            label = f"{warrior} ({named[warrior]})" if named[warrior] > 1 else warrior
            parts[label].update(awards=awards, is_group=column == "henchmen_exp_gained")
    for warrior, dead in _by_warrior(cells, "henchmen_deaths"):
        parts[warrior].update(deaths=read_whole_number(dead, f"The deaths in {warrior}"), is_group=True)
    for warrior, effect in _by_warrior(cells, "hero_effects"):
        if _MISSING.search(effect):
            parts[warrior].update(games_missed=int(games[1]) if (games := _GAMES.search(effect)) else 1)
    kept = (f"{label}: {trim_line(cells[key], 1000)}" for key, label in _IN_WORDS.items() if cells.get(key, "0") != "0")
    return ParsedSide(
        warband=name,
        result=read_result(cells.get("won", "")) or Result.LOST,
        notes="\n".join([cells.get("notes", ""), *kept]).strip(),
        gold=read_whole_number(cells.get("gold_gained", ""), "gold_gained"),
        wyrdstone=read_whole_number(cells.get("wyrdstone_gained", ""), "wyrdstone_gained"),
        items_found=expand_counts(split_list(cells.get("treasure_found", ""), ";")),
        warriors={warrior: ParsedTally(**part) for warrior, part in parts.items()},
    )


def _by_warrior(cells: Mapping[str, str], column: str) -> Iterator[tuple[str, str]]:
    for entry in split_list(cells.get(column, ""), ";"):
        warrior, colon, rest = entry.partition(":")
        if colon:
            yield trim_line(warrior), rest


def _earners(cell: str) -> Iterator[tuple[str, tuple[tuple[str, int], ...]]]:
    """From "Ada: 3 (Survived +1, Chest +2); Bo: 1 (Survived +1)". The total stands if the awards fall short."""
    found = list(_EARNER.finditer(cell))
    if cell and not found:
        raise Refusal(f'"{trim_line(cell, 60)}" is not experience as Relic & Ruin writes it: Ada: 1 (Survived +1).')
    for earner, end in zip(found, [*(each.start() for each in found[1:]), len(cell)], strict=False):
        listed = cell[earner.end() : end].strip(" ;").removeprefix("(").removesuffix(")")
        awards = [(reason.strip(), int(xp)) for reason, xp in _AWARD.findall(listed)]
        if rest := int(earner[2]) - sum(xp for _, xp in awards):
            awards.append(("", rest))
        yield trim_line(earner[1]), tuple(awards)
