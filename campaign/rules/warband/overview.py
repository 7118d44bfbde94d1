"""What a warband list offers under a campaign's rules, for reading before any warband is founded from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.rules.book.hirelings import Hireling
from campaign.rules.book.lores import Lore, find_lore
from campaign.rules.book.skills import Skill, skills_on
from campaign.rules.book.units import Kind, Unit
from campaign.rules.book.warband_list import StarterRecruit, WarbandList
from campaign.rules.house_rules import HouseRules
from campaign.rules.trade.hire_terms import asking_fee, is_for_hire_to
from campaign.rules.warband.outfitting import OFFER_CATEGORIES, FoundingOffer, Outfitter
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.starters import trial_roster
from campaign.rules.words import counted, join_names, plural


class ListedWare(NamedTuple):
    """Something on a list's equipment lists, with each of its prices and the types of warrior who pay that."""

    name: str
    buyers: dict[FoundingOffer, list[str]]


@dataclass(frozen=True)
class ListOverview:
    """A list's warriors, equipment, skills, lores and Hired Swords, as the founding would offer them."""

    list: WarbandList
    house: HouseRules

    @cached_property
    def _roster(self) -> Roster:
        """One of every type, so that nobody is offered the leader's equipment for want of a leader."""
        return trial_roster(self.list, self.house, [StarterRecruit(type=unit.name) for unit in self.list.units])

    @cached_property
    def offers(self) -> dict[str, tuple[FoundingOffer, ...]]:
        """What each type of warrior can buy, by its name."""
        return {each.unit.name: Outfitter(self._roster, each).usable_offers for each in self._roster}

    @cached_property
    def wares(self) -> dict[str, tuple[ListedWare, ...]]:
        """Everything that some type can buy, by category."""
        categories: dict[str, dict[str, ListedWare]] = {name: {} for name in OFFER_CATEGORIES}
        for unit, offers in self.offers.items():
            for offer in offers:
                ware = categories[offer.category].setdefault(offer.name, ListedWare(offer.name, {}))
                ware.buyers.setdefault(offer, []).append(unit)
        return {name: tuple(wares.values()) for name, wares in categories.items() if wares}

    def name_buyers(self, buyers: Sequence[str]) -> str:
        """Who those types are in the fewest words, which is none if they are all who can buy anything."""
        others = [name for name, offers in self.offers.items() if offers and name not in buyers]
        if len(others) < len(buyers):
            return f"Not for {join_names(others)}" if others else ""
        return f"For {join_names(buyers)}"

    @cached_property
    def banned(self) -> tuple[str, ...]:
        """What the list would offer but for the campaign's bans."""
        if not self.house.banned:
            return ()
        unbanned = ListOverview(self.list, self.house.model_copy(update={"banned": ()}))
        offered = {ware.name for wares in self.wares.values() for ware in wares}
        return tuple(ware.name for wares in unbanned.wares.values() for ware in wares if ware.name not in offered)

    @cached_property
    def skill_lists(self) -> dict[str, tuple[Skill, ...]]:
        """The skills on each list from which one of its Heroes learns."""
        heroes = (unit for unit in self.list.units if unit.kind is Kind.HERO)
        used = {name: None for unit in heroes for name in unit.skill_lists or ()}
        names = dict.fromkeys((*(name for name in self.list.book.skills().core if name in used), *used))
        barred = self.list.campaign.barred_skills
        return {name: tuple(each for each in skills_on(name, self.list) if each.name not in barred) for name in names}

    @cached_property
    def lores(self) -> tuple[tuple[Lore, Unit], ...]:
        """Each lore of magic or prayers, with a type of warrior who knows it."""
        casters = {name: unit for unit in self.list.units for name in (unit.lore, *unit.lore_choice) if name}
        return tuple((lore, unit) for name, unit in casters.items() if (lore := find_lore(name, self.list)))

    @cached_property
    def hired_swords(self) -> tuple[tuple[Hireling, str], ...]:
        """The Hired Swords who will join such a warband, each with his fee."""
        swords = (each for each in self.list.book.hirelings().values() if not each.is_persona)
        willing = sorted((each for each in swords if is_for_hire_to(self._roster, each)), key=lambda each: each.name)
        return tuple((each, asking_fee(self._roster, each)) for each in willing)


def describe_number(unit: Unit) -> str:
    """How many of a type a warband may have, such as "up to 2"."""
    if unit.max is None:
        return f"at least {unit.min}" if unit.min else "any number"
    if unit.min == unit.max:
        return f"exactly {unit.max}"
    return f"{unit.min} to {unit.max}" if unit.min else f"up to {unit.max}"


def describe_unit(unit: Unit) -> Iterator[str]:
    """A phrase for each thing that sets a type apart when it is hired or gains experience."""
    if unit.starting_xp:
        yield f"starts with {unit.starting_xp} XP"
    if not unit.gains_xp:
        yield "gains no experience"
    elif unit.half_xp:
        yield "advances at half the usual rate"
    if unit.save:
        yield f"has a {unit.save}+ save of its own"
    if unit.max_per:
        yield f"at most {unit.max_per.each} for each {' or '.join(unit.max_per.of)}"
    if unit.requires:
        yield f"needs {join_names(unit.requires)} in the warband"
    if unit.excludes:
        yield f"never with {join_names([plural(name) for name in unit.excludes])}"
    if unit.takes_slot_of:
        yield f"takes the place of one {' or '.join(unit.takes_slot_of)}"
    if unit.mutations and unit.mutations.min:
        yield f"must buy at least {counted(unit.mutations.min, unit.mutations.noun)}"
