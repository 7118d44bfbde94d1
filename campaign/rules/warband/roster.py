"""A warband as the sum of its journal. Pages, print, exports and the API all read these values."""

import datetime
import math
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from campaign.rules.accounts import OUTDATED, VETERAN, Account
from campaign.rules.book.book import Book
from campaign.rules.book.units import Kind
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import MissingWarrior
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.fighter import NOTHING, Balances, Fighter
from campaign.rules.warband.held_effects import Effect, held_effects
from campaign.rules.warband.problems import ProblemGroup
from campaign.rules.words import counted

MOST_WARRIORS = 100  # Heroes and groups: far past any list, and short of what would slow a page
SKILL_TABLE = "Skill table: "  # starts the warband's condition that records its choice; a list's name follows


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.casefold()))


class OutdatedStep(NamedTuple):
    """An exploration or rewards, taken before their battle was corrected."""

    step: str
    chapter: int
    date: datetime.date
    by: int

    @property
    def key(self) -> str:
        """Of its flag. An acceptance stores it, so it holds no id: those change when a club is restored."""
        return f"{OUTDATED}{self.step} {self.date}"


@dataclass(frozen=True)
class Roster:
    """A warband's warriors, treasury and stash at one point in its history.

    Iterating over it gives the living warriors.
    """

    list: WarbandList
    everyone: tuple[Fighter, ...]  # the fallen too, in the order they were hired
    balances: Balances  # the warband's own: treasury, stash and boons
    appointed: tuple[int, ...]  # those appointed leader, latest first
    battles: int
    outdated: tuple[OutdatedStep, ...] = ()
    problems: tuple[ProblemGroup, ...] = ()  # the acts that wait after a change to the past
    house: HouseRules = field(default_factory=HouseRules)

    @property
    def book(self) -> Book:
        return self.list.book

    @property
    def ruleset(self) -> Ruleset:
        """The rules that it was summed under, and that bind whatever is done with it."""
        return Ruleset(self.book, self.house)

    def __iter__(self) -> Iterator[Fighter]:
        return iter(self.living)

    def __getitem__(self, warrior: int) -> Fighter:
        if fighter := self.get(warrior):
            return fighter
        raise MissingWarrior("That warrior is not on this roster.", warrior)

    def get(self, warrior: int | None) -> Fighter | None:
        return self._by_id.get(warrior)

    @cached_property
    def _by_id(self) -> dict[int | None, Fighter]:
        return {fighter.id: fighter for fighter in self.everyone}

    def holds(self, account: Account) -> Mapping[str, int]:
        """The warband's own balances in one account, by key."""
        return self.balances.get(account, NOTHING)

    @cached_property
    def living(self) -> tuple[Fighter, ...]:
        """The living warriors in order: the leader's type, the other Heroes, the groups, then the hirelings."""
        order = tuple(Kind)
        alive = (fighter for fighter in self.everyone if fighter.models)
        return tuple(sorted(alive, key=lambda fighter: (order.index(fighter.kind), not fighter.unit.leader)))

    @cached_property
    def heroes(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_hero)

    @cached_property
    def groups(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_group)

    @cached_property
    def hirelings(self) -> tuple[Fighter, ...]:
        return tuple(fighter for fighter in self if fighter.is_hireling)

    @property
    def gone(self) -> tuple[Fighter, ...]:
        """The warriors who have died, retired or left."""
        return tuple(fighter for fighter in self.everyone if not fighter.models)

    @property
    def has_fought(self) -> bool:
        """Whether its founding is over: it has fought here, or had fought elsewhere when it was imported."""
        return bool(self.battles) or self.holds(Account.STEP).get(VETERAN, 0) > 0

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
        """The number of models of each type.

        Hirelings are left out, since some share a name with a warband's own type.
        """
        counts: Counter[str] = Counter()
        for fighter in (*self.heroes, *self.groups):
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

    def is_one_of(self, fighter: Fighter, kinds: Iterable[str]) -> bool:
        """Whether any of the price list's loose words describes him: Goblin, Skink Hero, Spellcaster."""
        unit = fighter.unit
        caster = "spellcaster" if unit.lore or unit.lore_choice or fighter.spells else ""
        his = _words(f"{unit.name} {unit.race or ''} {fighter.kind} {caster}")
        return any(_words(kind) <= his or self.list.is_among([kind]) for kind in kinds)

    @cached_property
    def skill_table(self) -> WarbandList | None:
        """The list whose Heroes' skill lists this warband has chosen to use, where it has that choice."""
        choices = self.list.borrowable_skill_tables
        return next((each for each in choices if SKILL_TABLE + each.name in self.holds(Account.CONDITION)), None)

    def skill_lists(self, fighter: Fighter) -> tuple[str, ...]:
        """The skill lists of a warrior's type, and any opened to him since."""
        borrowed = self.skill_table.units if self.skill_table and fighter.is_hero else ()
        unit = next((unit for unit in borrowed if unit.name == fighter.unit.name), fighter.unit)
        return tuple(dict.fromkeys((*(unit.skill_lists or ()), *fighter.holds(Account.SKILL_LIST))))

    def why_absent(self, fighter: Fighter, left_out: Container[int] = ()) -> str:
        """Why he cannot fight the next battle, or nothing if he can. `left_out` are fit, but will miss it."""
        if fighter.is_captive:
            return "is held captive"
        if fighter.games_to_miss:
            return f"must miss {counted(fighter.games_to_miss, 'game')}"
        keepers = (other for other in self if other.unit.name in fighter.unit.requires)
        if fighter.unit.requires and all(k.is_captive or k.games_to_miss or k.id in left_out for k in keepers):
            return f"stays behind without a {fighter.unit.requires[0]}"
        return ""

    @cached_property
    def fit(self) -> tuple[Fighter, ...]:
        """Those who can fight the next battle."""
        return tuple(fighter for fighter in self if not self.why_absent(fighter))

    @property
    def models_fit(self) -> int:
        return sum(fighter.models for fighter in self.fit)

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """Every effect that the stash, the warband's boons and the living warriors have between battles."""
        own = (effect for effect in held_effects(self.list, self.balances) if effect.terms)
        return (*own, *(effect for fighter in self for effect in fighter.effects), *self.benefits)

    @cached_property
    def benefits(self) -> tuple[Effect, ...]:
        """The effects of the districts that the warband benefits from, and of its holdings with no place on a map."""
        accounts = ((each, Account.BENEFIT if each.at else Account.HOLDING) for each in self.house.districts)
        held = (
            (each, account)
            for each, account in accounts
            if not each.removed and self.holds(account).get(each.name, 0) > 0
        )
        return tuple(Effect(each.name, None, each.benefit.terms, account) for each, account in held)
