"""The game rules that a roster can break.

Each is written once, as a test of a roster. The journal asks before an act makes any of them worse, and
the roster flags those that stand.
"""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.rules.names import counted
from campaign.rules.roster import Roster


class Breach(NamedTuple):
    key: str  # the same for as long as it is the same breach; with `warrior`, it is unique
    message: str
    size: int = 1  # how far past the limit
    warrior: int | None = None


def breaches(roster: Roster) -> list[Breach]:
    return [*_treasury(roster), *_numbers(roster)]


def worsened(before: Roster, after: Roster) -> list[Breach]:
    now = breaches(after)
    known = {(breach.key, breach.warrior): breach.size for breach in breaches(before)} if now else {}
    return [breach for breach in now if breach.size > known.get((breach.key, breach.warrior), 0)]


def _treasury(roster: Roster) -> Iterator[Breach]:
    if roster.gold < 0:
        yield Breach("gold", f"The treasury is {-roster.gold} gc short.", -roster.gold)
    if roster.wyrdstone < 0:
        short = -roster.wyrdstone
        yield Breach("wyrdstone", f"The warband is {counted(short, 'shard')} short.", short)


def _numbers(roster: Roster) -> Iterator[Breach]:
    def over(key: str, have: int, noun: str, limit: int | None, warrior: int | None = None) -> Iterator[Breach]:
        if limit is not None and have > limit:
            yield Breach(key, f"{counted(have, noun)} against a limit of {limit}.", have - limit, warrior)

    warriors = sum(fighter.models for fighter in roster if not fighter.is_hireling)
    yield from over("size", warriors, "warrior", roster.list.max_models)
    yield from over("heroes", len(roster.heroes), "Hero", roster.list.max_heroes)
    for unit in roster.list.units:
        yield from over(f"unit {unit.name}", roster.models_by_unit[unit.name], unit.name, unit.max)
    for group in roster.groups:
        yield from over("group", group.models, "model", group.unit.group_max, group.id)
