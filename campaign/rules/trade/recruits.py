"""Adding a warrior to a group: the veterans roll, what he costs, and whether there is room."""

import math
from dataclasses import dataclass, field, replace

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.book.units import Kind, Unit
from campaign.rules.dice import Dice
from campaign.rules.maps.benefits import giver_of, recruit_price
from campaign.rules.trade.market import Market
from campaign.rules.trade.wares import Ware, find_ware
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.kit import extras_for, starting_kit
from campaign.rules.warband.limits import headcount, hiring_restrictions, max_warband_size, warband_size
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

GOLD_PER_XP = 2


def veterans_roll(roster: Roster, dice: Dice) -> tuple[int, int]:
    """The usual roll, and the third die that a benefit gives, or else 0."""
    roll, source = dice.roll("2D6", "Veterans", purpose="veterans"), giver_of(roster, "veterans_die")
    return roll, dice.roll("D6", f"A third die, through {source}", purpose="veterans.third") if source else 0


def veteran_xp(group: Fighter) -> int:
    """What one recruit takes from the veterans roll."""
    return math.ceil(max(group.xp, 0) * group.unit.veteran_xp_factor)


@dataclass
class ReinforcementCost:
    """What it takes to add recruits to a group, armed as the rest are."""

    fee: int  # the hire cost, the group's options and the price of its experience
    from_stash: dict[str, int] = field(default_factory=dict)
    to_buy: list[Ware] = field(default_factory=list)
    not_to_be_had: dict[str, str] = field(default_factory=dict)  # what only the stash could supply, with the rule
    objections: list[str] = field(default_factory=list)  # to the recruits themselves
    too_few_veterans: str = ""
    cheaper_through: str = ""  # the district or relic that lowers the hire cost

    @property
    def rules_broken(self) -> list[str]:
        return [*self.objections, *filter(None, [self.too_few_veterans]), *self.not_to_be_had.values()]

    @property
    def price(self) -> str:
        fixed = self.fee + sum(ware.cost or 0 for ware in self.to_buy)
        return " + ".join([str(fixed), *(ware.dice for ware in self.to_buy if ware.dice)]) + " gc"


def plan_reinforcement(market: Market, group: Fighter, models: int = 1, *, use_stash: bool = True) -> ReinforcementCost:
    """Works out the fee, gear and broken rules of adding that many recruits to a group."""
    roster, unit = market.roster, group.unit
    gear = plan_recruit_gear(roster, group, models, use_stash=use_stash)
    today = next((each for each in roster.list.units if each.name == unit.name), unit)  # its price may have changed
    cost, cheaper_through = recruit_price(roster, unit.name, today.cost or 0)
    fee = cost + sum(_options(group).values()) + GOLD_PER_XP * max(group.xp, 0)
    objections = list(hiring_restrictions(roster, unit))
    if not roster.has_fought:
        objections.append("Until the first battle, a group's size is changed on the roster, at list prices.")
    shortfall = _why_too_few_veterans(market, group, models)
    gear.cheaper_through = cheaper_through
    return replace(gear, fee=models * fee, objections=objections, too_few_veterans=shortfall)


def _why_too_few_veterans(market: Market, group: Fighter, models: int) -> str:
    xp, left = models * veteran_xp(group), max(market.veterans_left(group), 0)
    if xp and not market.veterans:
        return "The veterans roll comes first."
    return f"That takes {xp} XP of veterans, and the roll has {left} left." if xp > left else ""


def _options(group: Fighter) -> dict[str, int]:
    held = {*group.conditions, *group.items}
    return {name: price for name, price in extras_for(group.book, group.unit).items() if name in held}


def plan_recruit_gear(roster: Roster, group: Fighter, models: int = 1, *, use_stash: bool = True) -> ReinforcementCost:
    """Works out the recruits' gear alone, which is all that a freed prisoner costs."""
    needs = ReinforcementCost(fee=0)
    included = [*_options(group), *(change.key for change in starting_kit(roster.list, group.unit, group.id))]
    if FREE_DAGGER not in included:  # it may have come with a set
        included.append(FREE_DAGGER)
    for name, each in group.items.items():
        wanted = models * max(each - included.count(name), 0)
        if spare := min(max(roster.stash.get(name, 0), 0), wanted) * use_stash:
            needs.from_stash[name] = spare
        if wanted == spare:
            continue
        ware = find_ware(name, roster, group) if roster.list.item(name) else None
        if ware is None or ware.cost is None:
            needs.not_to_be_had[name] = f"{name} is not for sale, so a recruit can get one only from the stash."
            continue
        needs.to_buy += [ware] * (wanted - spare)
        if ware.rarity:
            needs.not_to_be_had[name] = f"{name} is rare, so a recruit can get one only from the stash."
    return needs


def why_no_room(roster: Roster, unit: Unit, group: Fighter | None = None) -> str:
    """Why one more model of that type does not fit in the warband or the group, or "" if he does."""
    if unit.max is not None and roster.models_by_unit[unit.name] >= unit.max:
        return f"The warband may have only {counted(unit.max, unit.name)}."
    joins_a_swarm = unit.all_count_as_one and roster.models_by_unit[unit.name]
    if not joins_a_swarm and math.ceil(_places_taken(roster) + unit.size_weight) > max_warband_size(roster):
        return "The warband is full."
    return "The group is full." if group and unit.group_max is not None and group.models >= unit.group_max else ""


def _places_taken(roster: Roster) -> float:
    """Its size before rounding up, since two half-size warriors share a place."""
    warriors = headcount(roster, lambda unit: unit.size_weight)
    return warband_size(roster) - math.ceil(warriors) + warriors


def why_not_hired(roster: Roster, unit: Unit) -> str:
    """Why that type cannot be hired now, as a warning for a page. The journal has the last word on every limit."""
    if unit.kind is Kind.HERO and len(roster.heroes) >= roster.list.max_heroes:
        return f"The warband has its {roster.list.max_heroes} Heroes."
    return why_no_room(roster, unit) or next(hiring_restrictions(roster, unit), "")
