"""What a warrior can buy at his warband's founding, and what all that he has bought comes to.

A price can depend on his other purchases (a brace, a second mutation, a knight's one half-price item), so his
outfit is always priced as a whole. It is summed from the prices paid, so a refund is exact in any order.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from campaign.rules.accounts import FREE_DAGGER, Account, Change
from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item, upgraded
from campaign.rules.book.warband_list import ItemTerms, Price
from campaign.rules.dice import parse_roll
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import ListedItems, listed_items, why_not_usable
from campaign.rules.warband.kit import extra_goods, mutations_open_to
from campaign.rules.warband.prices import has_own_price, house_price, trading_price, upgraded_price
from campaign.rules.warband.roster import Roster

_CATEGORY_OF = {"melee": "Close combat", "missile": "Missiles", "blackpowder": "Missiles", "armour": "Armour"}
_LIKE_A_CLUB = ("Mace", "Hammer", "Staff")
OFFER_CATEGORIES = ("Mutations", "Sets", "Close combat", "Missiles", "Armour", "Finer weapons", "Other")


class FoundingOffer(NamedTuple):
    """An item, set, mutation or option that a warrior can buy at the founding, with its price."""

    name: str
    category: str
    price: int
    dice: str | None = None  # rolled and added to the price
    brace: int | None = None
    called: str | None = None


@dataclass(frozen=True)
class Outfitter:
    """Lists and prices what one warrior can buy at his warband's founding."""

    roster: Roster
    fighter: Fighter
    rolled: Mapping[str, int] = field(default_factory=dict)  # the dice parts of prices, once thrown

    @cached_property
    def listed(self) -> ListedItems:
        return listed_items(self.roster, self.fighter)

    @cached_property
    def _priced(self) -> ListedItems:
        """His list, and beside its Club each weapon that this stands for and that the campaign treats differently."""
        if "Club" not in self.listed:
            return self.listed
        house, items = self.roster.house, self.roster.book.equipment()
        is_apart = "Club" in house.banned
        apart = (name for name in _LIKE_A_CLUB if is_apart or name in house.banned or has_own_price(items[name], house))
        return dict.fromkeys(apart, (self.listed["Club"][0], ItemTerms())) | self.listed

    @cached_property
    def offers(self) -> dict[str, FoundingOffer]:
        """What he is offered: all that his list has, but for what the campaign bans."""
        if not self.roster.house.banned:
            return self._all_offers
        return {name: offer for name, offer in self._all_offers.items() if not self._is_banned(name)}

    @property
    def usable_offers(self) -> tuple[FoundingOffer, ...]:
        """Those of his offers that no rule keeps him from using."""
        offers = () if self.fighter.is_hireling else self.offers.values()
        return tuple(each for each in offers if not why_not_usable(self.roster, self.fighter, each.name, self.listed))

    @cached_property
    def _all_offers(self) -> dict[str, FoundingOffer]:
        unit = self.fighter.unit
        mutations = mutations_open_to(self.roster.book, unit)
        offers = [FoundingOffer(name, "Mutations", each.cost) for name, each in mutations.items()]
        offers += (FoundingOffer(name, "Other", self._price(name, price)) for name, price in unit.options.items())
        for name, (price, terms) in self._priced.items():
            offers += self._list_offers(name, price, terms)
        if self.fighter.is_hero:
            gifts = (item for item in self.roster.book.equipment().values() if item.free_at_creation)
            offers += (self._trading_offer(item) for item in gifts if self.roster.list.is_among(item.only))
        # An option's price stands ahead of the list's for the same item.
        return {offer.name: offer for offer in offers} | {
            each.name: each for each in offers if each.name in unit.options
        }

    def offer(self, name: str) -> FoundingOffer:
        """Finds an offer by any of its names. What is not on his list is offered at the Trading Post's price."""
        offers = self._all_offers
        if name in offers:
            return offers[name]
        item = self.roster.list.item(name)
        if item is None:
            called = {offer.called: offer for offer in offers.values() if offer.called}
            return look_up(name, called | offers, "item")
        listed = offers.get(item.name) or offers.get(_as_listed(self.roster.book, item.name))
        if listed is None:
            return self._trading_offer(item)
        return listed._replace(name=item.name, price=self.roster.house.prices.get(item.name, listed.price))

    def is_open_to_him(self, name: str) -> bool:
        return name in self._all_offers or _as_listed(self.roster.book, name) in self._all_offers

    def is_one_item(self, name: str) -> bool:
        """Whether buying that gives him just the item of that name, as a set, a mutation or an exchange does not."""
        return self._goods({name: 1}) == {(Account.ITEM, name, ""): 1}

    def may_be_discounted(self, name: str) -> bool:
        """Whether what he pays for that depends on his other purchases."""
        is_paired = name in self._all_offers and self._all_offers[name].brace is not None
        return is_paired or self._may_be_halved(name) or self._may_be_free(name)

    def next_price(self, offer: FoundingOffer, paid: Sequence[int]) -> int:
        """The list price of one more, after those that he has. The second of a brace makes up the brace's price."""
        each = offer.price + self.rolled.get(offer.name, 0)
        return offer.brace - each if offer.brace and len(paid) % 2 and paid[-1] == each else each

    def list_prices(self, offer: FoundingOffer, count: int) -> list[int]:
        """The list price of each of that many."""
        prices: list[int] = []
        for _ in range(count):
            prices.append(self.next_price(offer, prices))
        return prices

    def total(self, prices: Mapping[str, Sequence[int]]) -> int:
        """What purchases at those list prices come to for one model, with his surcharges and discounts."""
        unit, mutations = self.fighter.unit, mutations_open_to(self.roster.book, self.fighter.unit)
        each = [(name, price) for name, paid in prices.items() for price in paid]
        total = sum(price for _, price in each)
        if unit.mutations:
            # He buys the dearest first, since only the first escapes the surcharge.
            later = sorted(price for name, price in each if name in mutations)[:-1]
            total += sum(later) * (self.roster.book.mutation_tables()[unit.mutations.table].later_cost_times - 1)
        halved = (price for name, price in each if self._may_be_halved(name))
        free = (price for name, price in each if self._may_be_free(name))
        return total - max(halved, default=0) // 2 - max(free, default=0)

    def price(self, bought: Mapping[str, int]) -> int:
        """Today's price of all those purchases, for one model."""
        return self.total({name: self.list_prices(self.offer(name), n) for name, n in bought.items() if n > 0})

    def price_of_another(self, prices: Mapping[str, Sequence[int]], name: str) -> int:
        paid = prices.get(name, ())
        return self.total({**prices, name: (*paid, self.next_price(self.offer(name), paid))}) - self.total(prices)

    def changes(self, before: Mapping[str, int], after: Mapping[str, int]) -> list[Change]:
        """What he gains and gives back between two outfits."""
        had, has = self._goods(before), self._goods(after)
        moved = {what: has.get(what, 0) - had.get(what, 0) for what in (*had, *has)}
        return [
            Change(account, amount, key, self.fighter.id, reason or ("Bought" if amount > 0 else "Given back"))
            for (account, key, reason), amount in moved.items()
            if amount
        ]

    def _may_be_halved(self, name: str) -> bool:
        return not {name, "any"}.isdisjoint(self.fighter.unit.half_price_one_of)

    def _may_be_free(self, name: str) -> bool:
        return bool((item := self.roster.list.item(name)) and item.free_at_creation)

    def _goods(self, bought: Mapping[str, int]) -> dict[tuple[Account, str, str], int]:
        warband_list, unit = self.roster.list, self.fighter.unit
        goods: dict[tuple[Account, str, str], int] = {}
        for name, count in bought.items():
            if name in unit.options or name in mutations_open_to(self.roster.book, unit):
                changes = extra_goods(warband_list, self.fighter, name)
            else:
                parts = warband_list.bundles.get(name)
                items = [FREE_DAGGER if part == "Dagger" else part for part in parts] if parts else [name]
                changes = [Change(Account.ITEM, 1, item) for item in items]
            for change in changes:
                what = (change.account, change.key, change.reason if change.account is Account.BONUS else "")
                goods[what] = goods.get(what, 0) + change.amount * count
        return goods

    def _list_offers(self, name: str, price: Price, terms: ItemTerms) -> Iterator[FoundingOffer]:
        item, house = self.roster.list.item(name), self.roster.house
        if item is None:
            yield FoundingOffer(name, "Sets", self._set_price(name, _gold(price)[0]))
        elif item.cat == "upgrade":
            yield from self._upgrades(item, price)
        else:
            listed_at, dice = _gold(price)
            brace = None if has_own_price(item, house) else terms.brace and house_price(item, terms.brace, house)
            category = _CATEGORY_OF.get(item.cat, "Other")
            yield FoundingOffer(name, category, house_price(item, listed_at, house), dice, brace, terms.called)

    def _set_price(self, name: str, usual: int) -> int:
        """A set costs as much more or less as the campaign has made its parts. Its dagger is the free one."""
        items = (self.roster.list.item(part) for part in self.roster.list.bundles.get(name, ()) if part != "Dagger")
        shipped = self.roster.book.plain.equipment()
        costs = ((item, shipped.get(item.name, item).cost or 0) for item in items if item)
        return max(usual + sum(house_price(item, cost, self.roster.house) - cost for item, cost in costs), 0)

    def _upgrades(self, upgrade: Item, price: Price) -> Iterator[FoundingOffer]:
        times, added = (int(price[1:]), 0) if isinstance(price, str) and price[0] == "x" else (1, _gold(price)[0])
        house = self.roster.house
        for name, (listed_at, _) in self._priced.items():
            if (weapon := self.roster.list.item(name)) and upgrade.fits(weapon):
                finer = upgraded(upgrade, weapon).name
                cost = upgraded_price(upgrade, house_price(weapon, _gold(listed_at)[0], house), times, added, house)
                yield FoundingOffer(finer, "Finer weapons", house.prices.get(finer, cost))

    def _trading_offer(self, item: Item) -> FoundingOffer:
        cost = trading_price(item, item.cost or 0, self.roster.book, self.roster.house)
        return FoundingOffer(item.name, "Other", cost, item.dice)

    def _price(self, name: str, usual: int) -> int:
        item = self.roster.list.item(name)
        return house_price(item, usual, self.roster.house) if item else usual

    def _is_banned(self, name: str) -> bool:
        items = (self.roster.list.item(part) for part in self.roster.list.bundles.get(name, (name,)))
        names = (each for item in items if item for each in (item.name, item.plain, item.upgrade))
        return any(each in self.roster.house.banned for each in names)


def split_total(outfitter: Outfitter, bought: Mapping[str, int], total: int) -> dict[str, list[int]]:
    """The likeliest list prices of purchases of which only the total is known. They may miss it by a little.

    If neither today's prices nor the list's own explain it, it is put down to the items that have a house price.
    """
    today = _find_prices(outfitter, bought)
    house = outfitter.roster.house
    at_list_prices = replace(outfitter.roster, house=house.model_copy(update={"prices": {}}))
    listed = _find_prices(replace(outfitter, roster=at_list_prices), bought)
    for prices in (today, listed):
        if outfitter.total(prices) == total:
            return prices
    sure = {name: prices for name, prices in listed.items() if name not in house.prices}
    if sure == listed or outfitter.total(sure) > total:
        sure = {}
    to_share, worth = total - outfitter.total(sure), outfitter.total(listed) - outfitter.total(sure)
    return {name: [price * to_share // (worth or 1) for price in prices] for name, prices in listed.items()} | sure


def _find_prices(outfitter: Outfitter, bought: Mapping[str, int]) -> dict[str, list[int]]:
    prices = {}
    for name, count in bought.items():
        try:
            prices[name] = outfitter.list_prices(outfitter.offer(name), count)
        except Refusal:  # a host has taken it off the list
            prices[name] = [0] * count
    return prices


def _as_listed(book: Book, name: str) -> str:
    """A list's Club stands for the mace, the hammer and the staff too, and so for their upgrades."""
    item = book.find_item(name)
    plain = item and (item.plain or item.name)
    return name.replace(plain, "Club") if plain in _LIKE_A_CLUB else name


def _gold(price: Price) -> tuple[int, str | None]:
    """The fixed part of `10`, `+15` or `15+D6`, and its dice."""
    if isinstance(price, int) or "D" not in price:
        return int(price), None
    roll = parse_roll(price)
    return roll.plus, roll.die + (f"x{roll.times}" if roll.times > 1 else "")
