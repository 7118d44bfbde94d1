"""A Hero, a Henchman group or a hireling as the roster shows him."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from campaign.rules.accounts import CAPTURED, LOWERING_INJURIES, OWES_PIT_FIGHT, Account, Source
from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item
from campaign.rules.book.units import CHARACTERISTICS, Kind, Unit, parse_profile
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.warband import experience
from campaign.rules.warband.held_effects import Effect, warrior_effects
from campaign.rules.words import counted

Balances = Mapping[str, Mapping[str, int]]  # account, then key; nothing is listed at zero

NOTHING: Mapping[str, int] = {}


class Stat(NamedTuple):
    """One characteristic of a warrior's profile."""

    name: str
    value: int | str
    change: int  # since he was hired


def _profile(hired_with: str, changes: Mapping[str, int]) -> tuple[Stat, ...]:
    stats = []
    for name, value in zip(CHARACTERISTICS, parse_profile(hired_with), strict=True):
        change = changes.get(name, 0)
        if isinstance(value, int):
            stats.append(Stat(name, value + change, change))
        else:
            stats.append(Stat(name, f"{value}{change:+}" if change else value, change))
    return tuple(stats)


class Departure(NamedTuple):
    """How and when a warrior's last model left the warband."""

    fate: str = ""
    chapter: int | None = None
    after_battles: int = 0  # how many the warband had fought by then
    fought_on: int = 0  # in how many since he took part, which only a correction can bring about


@dataclass(frozen=True)
class Fighter:
    """A Hero, Henchman group or hireling with his current figures, whether he is living or gone."""

    id: int
    name: str
    label: str  # the name, numbered where two warriors share it
    kind: Kind  # a promoted Henchman is a Hero of a Henchman unit
    unit: Unit
    note: str
    balances: Balances
    models: int
    xp: int
    thresholds_crossed: tuple[int, ...]
    games_to_miss: int
    leaving: Departure  # blank while any model is left
    promoted_from: int | None
    list: WarbandList = field(compare=False, repr=False)  # his warband's, whose book says what his gear comes to
    epitaph: str = ""
    henchman_in: tuple[int, ...] = ()  # the chapters of the battles that stand before the one of his promotion
    fought_laid_up: int = 0  # in how many battles that he should have missed

    @property
    def book(self) -> Book:
        return self.list.book

    @property
    def fate(self) -> str:
        return self.leaving.fate

    def holds(self, account: Account) -> Mapping[str, int]:
        """His balances in one account, by key."""
        return self.balances.get(account, NOTHING)

    @property
    def is_hero(self) -> bool:
        return self.kind is Kind.HERO

    @property
    def is_group(self) -> bool:
        return self.kind is Kind.HENCHMAN

    @property
    def is_hireling(self) -> bool:
        return self.kind in (Kind.HIRED_SWORD, Kind.PERSONA)

    @property
    def gains_xp(self) -> bool:
        return self.unit.gains_xp and self.kind is not Kind.PERSONA

    @property
    def description(self) -> str:
        return counted(self.models, self.unit.name) if self.is_group and self.models else self.unit.name

    @property
    def items(self) -> Mapping[str, int]:
        return self.holds(Account.ITEM)

    @property
    def skills(self) -> Mapping[str, int]:
        return self.holds(Account.SKILL)

    @property
    def spells(self) -> Mapping[str, int]:
        return self.holds(Account.SPELL)

    @property
    def conditions(self) -> Mapping[str, int]:
        return self.holds(Account.CONDITION)

    @property
    def injuries(self) -> Mapping[str, int]:
        """The injuries that have lowered a characteristic, by name, even if an advance has won the point back."""
        held = self.holds(Account.INJURY)
        return {name: held[stat] for stat, name in LOWERING_INJURIES.items() if held.get(stat, 0) > 0}

    @cached_property
    def gear(self) -> tuple[tuple[Item, int], ...]:
        """His items that the book or his list knows, and how many of each one model has."""
        held = ((self.list.item(name), count) for name, count in self.items.items() if count > 0)
        return tuple((item, count) for item, count in held if item)

    @cached_property
    def gear_bonuses(self) -> tuple[tuple[str, str, int], ...]:
        """What his gear adds to his profile, as characteristic, item and amount.

        These are not in the journal: they come and go with the item.
        """
        changing = ((item, item.effect["stat"]) for item, _ in self.gear if "stat" in item.effect)
        return tuple((name, item.name, amount) for item, stats in changing for name, amount in stats.items())

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """What his gear, skills, conditions and type do between battles."""
        return tuple(effect for effect in warrior_effects(self) if effect.terms)

    @property
    def animals(self) -> int:
        """The number of his Wardogs and the like, which count as models for the warband's size and Rout tests."""
        return self.models * sum(count for item, count in self.gear if item.cat == "animal")

    @cached_property
    def profile(self) -> tuple[Stat, ...]:
        changes = dict(self.holds(Account.CHARACTERISTIC))
        for name, amount in (*self.holds(Account.BONUS).items(), *((stat, n) for stat, _, n in self.gear_bonuses)):
            changes[name] = changes.get(name, 0) + amount
        return _profile(self.unit.profile, changes)

    def stat(self, name: str) -> int:
        """A characteristic to test against. One that is rolled or missing counts as 0."""
        value = self.profile[CHARACTERISTICS.index(name)].value
        return value if isinstance(value, int) else 0

    def natural(self, name: str) -> int:
        """A characteristic without what mutations and gear add, as racial maximums see it."""
        hired_with = parse_profile(self.unit.profile)[CHARACTERISTICS.index(name)]
        return hired_with + self.holds(Account.CHARACTERISTIC).get(name, 0) if isinstance(hired_with, int) else 0

    @property
    def track(self) -> tuple[int, ...]:
        """The experience totals at which he earns an advance."""
        return experience.track(hero=self.is_hero, half_rate=self.unit.half_xp) if self.gains_xp else ()

    @property
    def next_advance(self) -> int | None:
        passed = max(self.xp, self.holds(Account.EXPERIENCE).get(Source.START, 0))
        return next((threshold for threshold in self.track if threshold > passed), None)

    @property
    def advances_taken(self) -> int:
        return sum(self.holds(Account.ADVANCE).values())

    @property
    def advances_owed(self) -> int:
        return max(len(self.thresholds_crossed) - self.advances_taken, 0) if self.models else 0

    @property
    def is_captive(self) -> bool:
        return self.conditions.get(CAPTURED, 0) > 0

    @property
    def owes_pit_fight(self) -> bool:
        return bool(self.models) and self.conditions.get(OWES_PIT_FIGHT, 0) > 0

    @property
    def rating(self) -> int:
        base = self.unit.rating if self.unit.rating is not None else 20 if self.unit.large else 5
        mounts = 0 if self.is_hireling else sum(item.rating * count for item, count in self.gear)
        return self.models * (base + mounts + (0 if self.kind is Kind.PERSONA else self.xp))
