"""The rules that the site does not carry out, each shown at the step where it matters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from campaign.rules.accounts import Account
from campaign.rules.book.lores import find_spell
from campaign.rules.files import DATA, read_data
from campaign.rules.values import Value
from campaign.rules.warband.effects import effects
from campaign.rules.warband.roster import Fighter, Roster
from campaign.rules.warband.succession import COUNTS_AS
from campaign.rules.words import capitalised

When = Literal["injuries", "advances", "exploration", "sale", "market"]


class Reminder(NamedTuple):
    text: str
    warrior: int | None = None


class Routes(Value):
    settled: str
    notes: tuple[tuple[When, str], ...]
    effects: dict[str, tuple[When, str]]
    before_battle: dict[str, str]


@cache
def _routes() -> Routes:
    return Routes(**read_data(DATA / "reminders.yaml"))


def reminders(roster: Roster) -> defaultdict[str, list[Reminder]]:
    found: defaultdict[str, list[Reminder]] = defaultdict(list)
    for when, reminder in dict.fromkeys((*_noted(roster), *_effects_left(roster), *_mounted_groups(roster))):
        found[when].append(reminder)
    return found


def before_battle(fighter: Fighter) -> list[str]:
    """The rolls that he makes at the table before each battle."""
    held = {*fighter.conditions, *fighter.items}
    return [f"{name}: {words}" for name, words in _routes().before_battle.items() if name in held]


def _noted(roster: Roster) -> Iterator[tuple[When, Reminder]]:
    for note in roster.list.notes:
        if when := _when(note):
            yield when, Reminder(capitalised(note))
    for fighter in roster:
        if fighter.unit.note and (when := _when(fighter.unit.note)):
            yield when, Reminder(f"{fighter.label}: {fighter.unit.note}", fighter.id)
        if fighter.unit.injury.note:
            yield "injuries", Reminder(f"{fighter.label}, on an injury roll: {fighter.unit.injury.note}", fighter.id)
        for became in (name for name in fighter.conditions if name.startswith(COUNTS_AS)):
            text = f"{fighter.label}: {became.lower()}, with its skill lists; give him any other rule of that type"
            yield "advances", Reminder(text, fighter.id)
        for name in fighter.spells:
            if (spell := find_spell(name, fighter, roster.list)) and spell.after_battle:
                yield "injuries", Reminder(f"{fighter.label}'s {name}: {spell.after_battle}", fighter.id)


@lru_cache(maxsize=512)
def _when(note: str) -> When | None:
    if re.search(_routes().settled, note, re.IGNORECASE):
        return None
    return next((when for when, pattern in _routes().notes if re.search(pattern, note, re.IGNORECASE)), "market")


def _effects_left(roster: Roster) -> Iterator[tuple[When, Reminder]]:
    left = _routes().effects
    for effect in effects(roster, *left):
        for key in filter(left.__contains__, effect.terms):
            # An item's test is made when it is bought, and one against death with the injuries.
            if key != "test" or not (effect.account is Account.ITEM or effect.asks("rolled_dead")):
                when, words = left[key]
                text = f"{effect.label}: {words.format(effect.terms[key])}"
                yield when, Reminder(text, effect.holder.id if effect.holder else None)


def _mounted_groups(roster: Roster) -> Iterator[tuple[When, Reminder]]:
    """A group's gear is the same for every model, so it cannot lose one mount."""
    for group in roster.groups:
        if group.models > 1 and any(item.cat == "mount" for item, _ in group.gear):
            text = f"{group.label}: the mount of a rider who went out of action dies on 1–2, and must be paid for again"
            yield "injuries", Reminder(text, group.id)
