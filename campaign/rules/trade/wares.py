"""What the Trading Post sells to a warband, at what price and rarity, and what it pays."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from campaign.rules.book.equipment import Item, SpecialPrice, upgraded
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.dice import Dice, about
from campaign.rules.house_rules import HouseRules
from campaign.rules.ids import brace_name
from campaign.rules.maps.benefits import giver_of, who_halves
from campaign.rules.names import look_up, normalise_name
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import GEAR_KINDS
from campaign.rules.warband.prices import has_own_price, house_price, trading_price
from campaign.rules.warband.roster import Roster


@dataclass(frozen=True)
class Ware:
    """An item as the Trading Post sells it to one warband, with its price and rarity.

    A brace is one ware of two items.
    """

    name: str
    item: Item
    cost: int | None  # None where it has no price of its own
    dice: str | None
    rarity: int | None  # None for common goods
    quantity: int = 1
    # The district or relic that halves its price, or "", or None in a campaign that has neither.
    # A price with no dice has been halved in `cost`. One with dice is halved once they are rolled.
    halved_by: str | None = None

    @property
    def price(self) -> str:
        """The price as a price list prints it."""
        if self.item.times and self.cost is None:
            return f"{self.item.times} × price"
        if self.cost is None:
            return "Not sold"
        if self.halved_by and self.dice:
            return f"half of {self.cost} + {self.dice} gc"
        return f"{'+' if self.needs_weapon else ''}{self.cost}{f' + {self.dice}' if self.dice else ''} gc"

    @property
    def needs_weapon(self) -> bool:
        """True of an upgrade such as Gromril Weapon, unless its own name says what it is made of."""
        return self.item.cat == "upgrade" and self.item.base != (self.name.rpartition(" ")[2],)

    @property
    def availability(self) -> str:
        return f"Rare {self.rarity}" if self.rarity else "Common"


def catalogue(warband_list: WarbandList, house: HouseRules) -> Iterator[Ware]:
    """Everything that has a price, whoever may buy it."""
    for item in (*warband_list.own_items, *warband_list.book.equipment().values()):
        if item.cost is not None or item.times or item.name in house.prices:
            yield (ware := ware_of(item, warband_list, house))
            if item.brace and ware.cost is not None:
                yield _brace(ware, warband_list, house)


def look_up_ware(name: str, warband_list: WarbandList) -> tuple[Item, bool]:
    """Finds a ware's item by any of its names, and says whether the name is that of a brace."""
    if item := warband_list.item(name):
        return item, False
    items = {item.name: item for item in (*warband_list.own_items, *warband_list.book.equipment().values())}
    braces = {normalise_name(brace_name(item.name)): item for item in items.values() if item.brace}
    if braced := braces.get(normalise_name(name)):
        return braced, True
    return look_up(name, items, "item"), False


def find_ware(name: str, roster: Roster, buyer: Fighter | None = None, *, is_brace: bool = False) -> Ware:
    """Finds a ware by any of its names, on the terms that this warband and this buyer get."""
    item, names_a_brace = look_up_ware(name, roster.list)

    def covers(terms: SpecialPrice) -> bool:
        if terms.includes:
            return any(roster.is_one_of(fighter, [terms.includes]) for fighter in roster)
        return buyer is not None and roster.is_one_of(buyer, terms.warriors)

    ware = ware_of(item, roster.list, roster.house, filter(covers, item.exceptions))
    return with_benefits(_brace(ware, roster.list, roster.house) if is_brace or names_a_brace else ware, roster)


def with_benefits(ware: Ware, roster: Roster) -> Ware:
    """The ware at half price, if one of the warband's districts or relics gives that."""
    if not roster.house.districts or ware.cost is None:
        return ware
    source = who_halves(roster, ware.item)
    return replace(ware, halved_by=source, cost=ware.cost // 2 if source and not ware.dice else ware.cost)


def ware_of(item: Item, warband_list: WarbandList, house: HouseRules, special: Iterable[SpecialPrice] = ()) -> Ware:
    """Prices an item: by the book's terms, then the list's, then any `special` ones, then the club's price."""
    cost, dice, rarity = item.cost, item.dice, item.rarity
    for terms in (*(terms for terms in item.exceptions if warband_list.is_among(terms.warbands)), *special):
        rarity = terms.rarity or rarity
        cost, dice = (cost, dice) if terms.cost is None else (terms.cost, None)
    if (fixed := _fixed_price(item, warband_list)) is not None:
        cost, dice = fixed, None
    if cost is not None or has_own_price(item, house):
        cost = trading_price(item, cost or 0, warband_list.book, house)
    return Ware(item.name, item, cost, dice, rarity if isinstance(rarity, int) else None)


def _fixed_price(item: Item, warband_list: WarbandList) -> int | None:
    terms = warband_list.campaign
    if any(GEAR_KINDS[kind] == item.cat for kind in terms.list_price_always):
        listed = (prices.get(item.name) for prices in warband_list.equipment_lists.values())
        return next((price for price in listed if isinstance(price, int)), None)
    return terms.fixed_prices.get(item.name)


def _brace(single: Ware, warband_list: WarbandList, house: HouseRules) -> Ware:
    """A brace at its printed price, unless a list has its own, or a club has changed that of one pistol."""
    item, brace = single.item, single.item.brace
    assert brace is not None and single.cost is not None
    usual = ware_of(item, warband_list, HouseRules()).cost or 0
    cost = brace.cost if usual == item.cost else 2 * usual
    if _fixed_price(item, warband_list) is not None:
        listed = (terms[item.name].brace for terms in warband_list.item_terms.values() if item.name in terms)
        cost = next(filter(None, listed), 2 * usual)
    cost = 2 * single.cost if has_own_price(item, house) else house_price(item, cost, house)
    return replace(
        single,
        name=brace_name(item.name),
        cost=cost,
        dice=single.dice and brace.dice,
        rarity=brace.rarity if isinstance(brace.rarity, int) else single.rarity,
        quantity=2,
    )


def upgraded_wares(upgrade: Item, warband_list: WarbandList, house: HouseRules) -> list[Ware]:
    """The weapons that this warband can have made with that upgrade, such as a Gromril Sword."""
    equipment = warband_list.book.equipment().values()
    weapons = (item for item in equipment if upgrade.fits(item) and not why_not_sold(item, warband_list, house))
    return [ware_of(upgraded(upgrade, weapon), warband_list, house) for weapon in weapons]


def why_not_sold(item: Item, warband_list: WarbandList, house: HouseRules) -> str:
    """Why the Trading Post does not sell it to this warband, or nothing if it does."""
    if barred := house.why_barred("items", item.name):
        return barred
    listed = any(item.name in prices for prices in warband_list.equipment_lists.values())
    if item.upgrade and item.plain:
        equipment = warband_list.book.equipment()
        parts = (why_not_sold(equipment[part], warband_list, house) for part in (item.upgrade, item.plain))
        return next(filter(None, parts), "")
    if item.grade not in house.grades and not (listed or item.is_added):
        return f"{item.name} is grade {item.grade}, which this campaign does not use."
    if item.creation_only:
        return f"{item.name} is sold only when a warband is founded."
    if listed or warband_list.is_among(item.also):
        return ""
    if warband_list.is_among(item.never) or (item.only and not warband_list.is_among(item.only)):
        return f"{item.name} is not sold to {warband_list.name}."
    if item.off_list and not (item.only or item.needs_skill):
        return f"{item.name} is not on the general price list."
    return ""


def half_price(price: int, house: HouseRules) -> int:
    return (price + house.resale_rounds_up) // 2


def resale_price(name: str, warband_list: WarbandList, house: HouseRules) -> int | None:
    """Half the fixed part of the Trading Post price, whatever was paid. None where there is no such price."""
    item = warband_list.item(name)
    if item is None:
        # A valuable won in a scenario carries its worth in its name.
        worth = re.search(r" \(([0-9]{1,5}) gc\)$", name)
        return int(worth[1]) if worth else None
    if item.sells_for is not None:
        return item.sells_for
    cost = ware_of(item, warband_list, house).cost
    return None if cost is None else half_price(cost, house)


def resale_offer(name: str, roster: Roster) -> tuple[int | None, str]:
    """What this warband is paid for an item, and the district or relic that makes it the full price, if any."""
    item, source = roster.list.item(name), giver_of(roster, "full_resale")
    if source and item and (item.is_weapon or item.cat == "armour") and item.sells_for is None:
        ware = find_ware(name, roster)
        # No more than it would pay today, or buying at half price and selling again would make gold.
        return ware.cost and ware.cost // (2 if ware.halved_by and ware.dice else 1), source
    return resale_price(name, roster.list, roster.house), ""


def roll_price(ware: Ware, buyer: Fighter | None, dice: Dice, which: str = "") -> int:
    """The price of one. Its fixed part is recorded, so that it holds whatever later becomes of the past."""
    subject, warrior = ware.item.id or ware.name, buyer.id if buyer else None
    discount = ware.item.effect.get("discount_per_xp", 0) * (buyer.xp if buyer else 0)
    fixed = dice.fact(about("price.fixed", subject), (ware.cost or 0) - discount, warrior=warrior)
    roll = dice.fact(about("price.dice", subject), ware.dice, warrior=warrior)
    rolled = dice.amount(roll or 0, f"Price of {ware.name}{which}", purpose=about("price", subject), warrior=warrior)
    is_halved = ware.halved_by is not None and dice.fact(about("price.halved", subject), ware.halved_by)
    return max(fixed + rolled, 0) // (2 if is_halved and roll else 1)
