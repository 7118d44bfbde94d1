"""A ready warband for any list: legal, equipped and within the budget.

A list may write its own `starter`. The rest is worked out by trying one more warrior or weapon at a time and
keeping whatever breaks no rule, so it holds for a host's list and for any starting gold or house prices.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product

from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.book.units import Kind, Unit, parse_profile
from campaign.rules.book.warband_list import StarterRecruit, WarbandList
from campaign.rules.house_rules import HouseRules
from campaign.rules.warband.fighter_builder import WarriorDetails
from campaign.rules.warband.gear import why_not_usable
from campaign.rules.warband.kit import starting_kit
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.limits import breaches
from campaign.rules.warband.outfitting import FoundingOffer, Outfitter
from campaign.rules.warband.roster import Roster

_HEROES_SHARE = 0.65  # of the gold; the rest buys numbers
_DEAREST_FOLLOWER = 60
_DEAREST_BOW = 25
_USUAL_GROUP = 5
_MOST_GROUPS = 4
_SHOTS = ("marks", "bowm", "archer", "shoot", "jaeger", "thunderer")  # in the name of a unit or of its list


def starter_for(warband_list: WarbandList, house: HouseRules) -> list[StarterRecruit]:
    """Builds a ready warband for that list, within the campaign's starting gold."""
    builder = _StarterBuilder(warband_list, house, house.starting_gold or warband_list.starting_gold)
    if warband_list.starter and builder.adopt(list(warband_list.starter)):
        if builder.gold <= warband_list.starting_gold:
            return builder.recruits
    else:
        builder.take_on_the_essential()
        builder.take_on_heroes()
    builder.take_on_followers()
    builder.make_up_the_numbers()
    builder.spend_the_rest()
    return builder.recruits


def required_recruits(warband_list: WarbandList) -> list[StarterRecruit]:
    """The warriors without whom the list cannot be fielded."""
    needed = [unit for unit in warband_list.units if unit.min]
    heroes = [StarterRecruit(type=unit.name) for unit in needed if unit.kind is Kind.HERO for _ in range(unit.min)]
    return heroes + [StarterRecruit(type=unit.name, models=unit.min) for unit in needed if unit.kind is Kind.HENCHMAN]


def trial_roster(warband_list: WarbandList, house: HouseRules, recruits: list[StarterRecruit], gold: int = 0) -> Roster:
    """The roster that those recruits would make, with what they cost taken from that gold. Nothing is saved."""
    units = {warrior: warband_list.unit(each.type) for warrior, each in enumerate(recruits, start=1)}
    warriors = tuple(WarriorDetails(warrior, unit.name, unit.kind, unit) for warrior, unit in units.items())
    hired = [Change(Account.GOLD, gold)]
    for (warrior, unit), each in zip(units.items(), recruits, strict=True):
        hired += (
            Change(Account.MODELS, each.models, Fate.HIRED, warrior),
            *starting_kit(warband_list, unit, warrior),
        )
    ledger = Ledger(warband_list, warriors, house=house).after(hired, 1)
    bought: list[Change] = []
    for fighter, each in zip(ledger.roster.everyone, recruits, strict=True):
        outfitter, gear = Outfitter(ledger.roster, fighter), Counter(each.gear)
        bought += outfitter.changes({}, gear)
        bought.append(Change(Account.GOLD, -each.models * (_fee(fighter.unit) + outfitter.price(gear))))
    return ledger.after(bought, 1).roster


@dataclass
class _StarterBuilder:
    """A ready warband being built up. A change is adopted only if it is affordable and breaks no rule."""

    warband_list: WarbandList
    house: HouseRules
    gold: int
    recruits: list[StarterRecruit] = field(default_factory=list)

    def adopt(self, recruits: list[StarterRecruit], *, keeping: float = 0) -> bool:
        roster = self._roster(recruits)
        if roster.gold < keeping or breaches(roster):
            return False
        self.recruits = recruits
        return True

    def take_on_the_essential(self) -> None:
        needed = required_recruits(self.warband_list)
        if not any(self._unit(each).kind is Kind.HERO for each in needed):
            needed[:0] = [StarterRecruit(type=unit.name) for unit in self._for_hire(Kind.HERO)[:1]]
        self.recruits = [each.model_copy(update={"gear": self._compulsory(self._unit(each))}) for each in needed]
        for item in self.warband_list.campaign.required_items:
            for place in range(len(self.recruits)):
                if self._buy(place, item):
                    break
        for place, each in enumerate(self.recruits):
            for item in self._arms(self._unit(each)):
                self._buy(place, item)

    def take_on_heroes(self) -> None:
        """One of each type, then a second of each, and so on: Heroes bring in the wyrdstone."""
        for _ in range(self.warband_list.max_heroes):
            for unit in self._for_hire(Kind.HERO):
                if not unit.leader:  # a leader who is not essential has to be won
                    self._add(unit, keeping=self.gold * (1 - _HEROES_SHARE))

    def take_on_followers(self) -> None:
        units = [unit for unit in self._for_hire(Kind.HENCHMAN) if _fee(unit) <= _DEAREST_FOLLOWER and not unit.upkeep]
        # Those who learn come first, as they are the ones who can become Heroes.
        units.sort(key=lambda unit: not unit.gains_xp)
        for choice in (units[:2], units):
            while sum(self._add(unit) for unit in choice):
                pass
        # The fee of one who does not fit into his type's group is better spent on armour.
        grouped = {each.type for each in self.recruits if each.models > 1}
        self.adopt([each for each in self.recruits if each.models > 1 or each.type not in grouped])

    def make_up_the_numbers(self) -> None:
        """Hires the cheapest warriors until the minimum size is met, for a list whose every warrior is dear."""
        cheapest_first = sorted((*self._for_hire(Kind.HERO), *self._for_hire(Kind.HENCHMAN)), key=_fee)
        for unit in cheapest_first:
            while sum(each.models for each in self.recruits) < self.warband_list.min_models and self._add(unit):
                pass

    def spend_the_rest(self) -> None:
        for kind, item in product((Kind.HERO, Kind.HENCHMAN), ("Helmet", "Light Armour")):
            for place, unit in enumerate(map(self._unit, self.recruits)):
                # Armour stops a wizard casting.
                if unit.kind is kind and not (unit.lore or unit.lore_choice or unit.starting_equipment):
                    self._buy(place, item)

    def _unit(self, recruit: StarterRecruit) -> Unit:
        return self.warband_list.unit(recruit.type)

    def _for_hire(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.warband_list.units if unit.kind is kind and unit.cost is not None]

    def _add(self, unit: Unit, *, keeping: float = 0) -> bool:
        """One more model: in a group of its type that has room, or else on its own."""
        groups = [each for each in self.recruits if self._unit(each).kind is Kind.HENCHMAN]
        for group in groups:
            if group.type == unit.name and group.models < min(unit.group_max or _USUAL_GROUP, _USUAL_GROUP):
                return self._replace(self.recruits.index(group), models=group.models + 1)
        if unit.kind is Kind.HENCHMAN and len(groups) >= _MOST_GROUPS:
            return False
        gear = (*self._compulsory(unit), *self._arms(unit))
        return self.adopt([*self.recruits, StarterRecruit(type=unit.name, gear=gear)], keeping=keeping)

    def _buy(self, place: int, item: str) -> bool:
        recruit = self.recruits[place]
        offered = item in self._offers(self._unit(recruit))
        return offered and item not in recruit.gear and self._replace(place, gear=(*recruit.gear, item))

    def _replace(self, place: int, **changed: object) -> bool:
        recruits = list(self.recruits)
        recruits[place] = recruits[place].model_copy(update=changed)
        return self.adopt(recruits)

    def _offers(self, unit: Unit) -> dict[str, FoundingOffer]:
        roster = self._roster([StarterRecruit(type=unit.name)])
        offers = Outfitter(roster, roster[1]).offers
        new = {name: each for name, each in offers.items() if name not in roster[1].items and not each.dice}
        return {name: each for name, each in new.items() if not why_not_usable(roster, roster[1], name)}

    def _compulsory(self, unit: Unit) -> tuple[str, ...]:
        mutations = _cheapest_first(self._offers(unit).values(), "Mutations")
        return tuple(mutations[: unit.mutations.min if unit.mutations else 0])

    def _arms(self, unit: Unit) -> tuple[str, ...]:
        """A good sword for a dear Hero, the cheapest weapon for anyone else, and a bow for a shot."""
        offers = self._offers(unit)
        if sets := _cheapest_first(offers.values(), "Sets"):
            return (sets[0],)
        if any((item := self.warband_list.item(name)) and item.is_weapon for name in unit.starting_equipment):
            return ()
        melee = [name for name in _cheapest_first(offers.values(), "Close combat") if name != "Dagger"]
        if unit.kind is Kind.HERO and _fee(unit) >= 30 and "Sword" in melee:
            melee = ["Sword"]
        shots = [
            name
            for name in _cheapest_first(offers.values(), "Missiles")
            if offers[name].price <= _DEAREST_BOW and "Pistol" not in name
        ]
        _, fights, shoots, *_ = parse_profile(unit.profile)
        by_trade = any(word in f"{unit.name} {unit.equipment_list}".lower() for word in _SHOTS)
        is_shot = by_trade or (isinstance(fights, int) and isinstance(shoots, int) and shoots > fights)
        return (*melee[:1], *((["Bow"] if "Bow" in shots else shots[:1]) if is_shot else ()))

    def _roster(self, recruits: list[StarterRecruit]) -> Roster:
        return trial_roster(self.warband_list, self.house, recruits, self.gold)


def _fee(unit: Unit) -> int:
    return unit.cost or 0


def _cheapest_first(offers: Iterable[FoundingOffer], category: str) -> list[str]:
    return [offer.name for offer in sorted(offers, key=lambda offer: offer.price) if offer.category == category]
