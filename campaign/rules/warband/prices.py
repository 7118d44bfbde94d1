"""What a campaign charges for an item, wherever it is sold."""

from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item
from campaign.rules.house_rules import HouseRules


def house_price(item: Item, usual: int, house: HouseRules) -> int:
    """The fixed part of an item's price, where the book or a list asks `usual`. Its own beats its kind's."""
    if item.name in house.prices:
        return house.prices[item.name]
    cost = item.cost if item.has_house_cost and item.cost is not None else usual
    return cost * house.price_percent.get(item.cat, 100) // 100


def trading_price(item: Item, usual: int, book: Book, house: HouseRules) -> int:
    """Like `house_price`, but an upgraded weapon is priced from its parts, as the Trading Post sells them."""
    if not (item.upgrade and item.plain):
        return house_price(item, usual, house)
    upgrade, weapon = book.equipment()[item.upgrade], book.equipment()[item.plain]
    plain = house_price(weapon, weapon.cost or 0, house)
    return house.prices.get(item.name, upgraded_price(upgrade, plain, upgrade.times or 1, upgrade.cost or 0, house))


def has_own_price(item: Item, house: HouseRules) -> bool:
    """Whether the campaign has set a price for this item in particular."""
    return item.has_house_cost or item.name in house.prices


def upgraded_price(upgrade: Item, weapon_price: int, times: int, added: int, house: HouseRules) -> int:
    """The price of a weapon with an upgrade that usually multiplies its price by `times` and then adds `added`.

    A price that the campaign sets for the upgrade is added to the weapon's, in place of both.
    """
    extra = weapon_price * (times - 1) + added
    return weapon_price + house_price(upgrade, extra, house)
