"""A warband as the sum of its journal. Pages, print, exports and the API all read these values."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.rules import experience
from campaign.rules.accounts import CAPTURED, Account, Source
from campaign.rules.lists import WarbandList
from campaign.rules.names import counted
from campaign.rules.refusals import Refusal
from campaign.rules.units import CHARACTERISTICS, Kind, Unit, parse_profile

Balances = Mapping[str, Mapping[str, int]]  # account, then key; nothing is listed at zero

_NOTHING: Mapping[str, int] = {}


class Stat(NamedTuple):
    name: str
    value: int | str
    change: int  # since he was hired


@dataclass(frozen=True)
class Fighter:
    """A Hero, a Henchman group or a hireling, living or not."""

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
    fate: str  # how the last model went, once none is left
    promoted_from: int | None

    def holds(self, account: Account) -> Mapping[str, int]:
        return self.balances.get(account, _NOTHING)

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

    @cached_property
    def profile(self) -> tuple[Stat, ...]:
        changes, bonuses = self.holds(Account.CHARACTERISTIC), self.holds(Account.BONUS)
        stats = []
        for name, hired_with in zip(CHARACTERISTICS, parse_profile(self.unit.profile), strict=True):
            change = changes.get(name, 0) + bonuses.get(name, 0)
            if isinstance(hired_with, int):
                stats.append(Stat(name, hired_with + change, change))
            else:
                stats.append(Stat(name, f"{hired_with}{change:+}" if change else hired_with, change))
        return tuple(stats)

    def stat(self, name: str) -> int:
        """A characteristic to test against. One that is rolled or missing counts as 0."""
        value = self.profile[CHARACTERISTICS.index(name)].value
        return value if isinstance(value, int) else 0

    @property
    def track(self) -> tuple[int, ...]:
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
        return CAPTURED in self.conditions

    @property
    def rating(self) -> int:
        base = self.unit.rating if self.unit.rating is not None else 20 if self.unit.large else 5
        return self.models * (base + (0 if self.kind is Kind.PERSONA else self.xp))


@dataclass(frozen=True)
class Roster:
    list: WarbandList
    everyone: tuple[Fighter, ...]  # the fallen too, in the order they were hired
    balances: Balances  # the warband's own: treasury, stash and boons
    appointed: tuple[int, ...]  # those appointed leader, latest first
    battles: int

    def __iter__(self) -> Iterator[Fighter]:
        return iter(self.living)

    def __getitem__(self, warrior: int) -> Fighter:
        if fighter := self.get(warrior):
            return fighter
        raise Refusal("That warrior is not on this roster.")

    def get(self, warrior: int | None) -> Fighter | None:
        return next((fighter for fighter in self.everyone if fighter.id == warrior), None)

    def holds(self, account: Account) -> Mapping[str, int]:
        return self.balances.get(account, _NOTHING)

    @cached_property
    def living(self) -> tuple[Fighter, ...]:
        """The leader's type, the other Heroes, the groups, then the hirelings."""
        order = tuple(Kind)
        alive = (fighter for fighter in self.everyone if fighter.models)
        return tuple(sorted(alive, key=lambda fighter: (order.index(fighter.kind), not fighter.unit.leader)))

    @property
    def heroes(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_hero)

    @property
    def groups(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_group)

    @property
    def hirelings(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_hireling)

    @property
    def gone(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self.everyone if not fighter.models)

    @property
    def gold(self) -> int:
        return sum(self.holds(Account.GOLD).values())

    @property
    def wyrdstone(self) -> int:
        return sum(self.holds(Account.WYRDSTONE).values())

    @property
    def stash(self) -> Mapping[str, int]:
        return self.holds(Account.ITEM)

    @property
    def models(self) -> int:
        return sum(fighter.models for fighter in self)

    @cached_property
    def models_by_unit(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for fighter in self:
            counts[fighter.unit.name] += fighter.models
        return counts

    @property
    def advances_owed(self) -> int:
        return sum(fighter.advances_owed for fighter in self)

    @cached_property
    def rating(self) -> int:
        return math.ceil(sum(fighter.rating for fighter in self) * self.list.campaign.rating_factor)

    @cached_property
    def leader(self) -> Fighter | None:
        """A living warrior of the leader's type; otherwise the living one most recently appointed."""
        by_type = (hero for hero in self.heroes if hero.unit.leader)
        by_appointment = (self[warrior] for warrior in self.appointed if self[warrior].models)
        return next(by_type, None) or next(by_appointment, None)

    def why_absent(self, fighter: Fighter) -> str:
        """Why he cannot fight the next battle, or nothing if he can."""
        if fighter.is_captive:
            return "is held captive"
        if fighter.games_to_miss:
            return f"must miss {counted(fighter.games_to_miss, 'game')}"
        keepers = [other for other in self if other.unit.name in fighter.unit.requires]
        if fighter.unit.requires and all(keeper.is_captive or keeper.games_to_miss for keeper in keepers):
            return f"stays behind without a {fighter.unit.requires[0]}"
        return ""

    @property
    def fit(self) -> tuple[Fighter, ...]:
        """Those who can fight the next battle."""
        return tuple(fighter for fighter in self if not self.why_absent(fighter))
