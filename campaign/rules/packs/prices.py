"""A pack's prices: of single items, hirelings and warriors, and of whole kinds."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from campaign.rules.book.book import Book
from campaign.rules.book.hirelings import Hireling
from campaign.rules.book.units import Kind, Unit
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.documents import InvalidField
from campaign.rules.house_rules import PRICE_KINDS, HouseRules
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.packs.identities import is_withdrawn
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.refusals import Refusal
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.renaming import units_key

_PRICED = "item, hireling or warrior"
_KINDS = {
    Kind.HERO: "heroes",
    Kind.HENCHMAN: "henchmen",
    Kind.HIRED_SWORD: "hired_swords",
    Kind.PERSONA: "dramatis_personae",
}


class Prices(Section):
    """Prices. A warrior's is written under `prices` too, and kept under `warrior_prices` by his list."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        prices, warriors = {}, dict[str, dict[str, int]]()
        for slug, fees in rules.warrior_prices.items():
            for name, gold in fees.items():
                try:
                    warband_list = book.find_list(slug)
                    unit = warband_list.unit(rules.todays_name(units_key(slug), name))
                    warriors.setdefault(warband_list.slug, {})[unit.id or unit.name] = gold
                except Refusal as unknown:
                    if name not in before.warrior_prices.get(slug, {}):
                        raise InvalidField(unknown.message, "warrior_prices", slug, name) from None
        named = []
        for name, gold in rules.prices.items():
            priced = find_priced(book, name)
            if priced != name and name in before.prices and is_withdrawn(rules, name):
                continue
            if priced:
                prices[priced] = gold
            elif units := find_warriors(book, name):
                named.append((units, gold))
            elif name not in before.prices:
                raise InvalidField(unknown_message(_PRICED, name, priced_names(book)), "prices", name)
        # The price for one list's Champion wins over that for every Champion, whichever is written first.
        for units, gold in sorted(named, key=lambda each: -len(each[0])):
            for warband_list, unit in units:
                warriors.setdefault(warband_list.slug, {})[unit.id or unit.name] = gold
        return rules.model_copy(update={"prices": prices, "warrior_prices": warriors})

    def finish(self, book: Book, house: HouseRules) -> Book:
        return _with_fees(book, house)

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        house = ruleset.house
        for kind, percent in house.price_percent.items():
            if percent != 100:
                yield RuleDifference("Prices", PRICE_KINDS[kind], f"{percent}% of the usual price, rounded down")
        yield from list_prices(house, ruleset.book)


def list_prices(rules: HouseRules, book: Book) -> Iterator[RuleDifference]:
    """Each single price that the rules set, with the book's. `book` is the one that they are played with."""
    plain = book.plain
    for name, gold in sorted(rules.prices.items()):
        if name in book.hirelings() and not book.find_item(name):
            was = plain.hirelings().get(name)
            usual = _gc(was.hire, was.hire_dice) if was and not was.hire_shards else ""
            yield _price(name, f"{_gc(gold, book.hirelings()[name].hire_dice)} to hire", usual)
        elif item := book.find_item(name) or book.find_own_item(name):
            shipped = None if item.is_added else plain.find_item(name) or item
            usual = _gc(shipped.cost, shipped.dice) if shipped else ""
            if shipped and shipped.times and not shipped.plain:
                usual = f"{shipped.times} × the weapon's price"
            added = " on top of the weapon's price" if item.cat == "upgrade" else ""
            yield _price(name, _gc(gold, item.dice) + added, usual)
    for slug, fees in rules.warrior_prices.items():
        listed = book.list_for(slug, slug)
        shipped_fees = {unit.name: unit.cost for unit in plain.list_for(slug, slug).units}
        for unit in (unit for unit in listed.units if (unit.id or unit.name) in fees):
            yield _price(f"{unit.name} ({listed.name})", f"{unit.cost} gc", _gc(shipped_fees.get(unit.name)))


def without_price(rules: HouseRules, book: Book, name: str) -> HouseRules:
    """The rules without their price for whatever that name means."""
    priced = find_priced(book, name)
    units = () if priced else [(each.slug, unit.id or unit.name) for each, unit in find_warriors(book, name)]
    if not (priced or units or name in rules.prices):
        raise Refusal(unknown_message(_PRICED, name, priced_names(book)), field="item")
    warriors = {
        slug: kept
        for slug, fees in rules.warrior_prices.items()
        if (kept := {unit: gold for unit, gold in fees.items() if (slug, unit) not in units})
    }
    prices = {each: gold for each, gold in rules.prices.items() if each not in (name, priced)}
    return rules.model_copy(update={"prices": prices, "warrior_prices": warriors})


def _gc(gold: int | None, dice: str | None = None) -> str:
    return "" if gold is None else f"{gold}{f' + {dice}' if dice else ''} gc"


def _price(name: str, price: str, usual: str | None) -> RuleDifference:
    return RuleDifference("Prices", name, price, (f"The book has {usual}",) if usual else ())


def find_priced(book: Book, name: str) -> str | None:
    """The name of the item or hireling that is meant, or None."""
    if item := book.find_item(name):
        return item.name
    found = book.find_any_hireling(name) or book.find_own_item(name)
    return found.name if found else None


def find_warriors(book: Book, name: str) -> list[tuple[WarbandList, Unit]]:
    """The types that a name means: "Champion (Reikland Mercenaries)", or "Champion" in every list that has one."""
    wanted = normalise_name(name)
    listed = ((each, unit) for each in book.lists().values() for unit in each.units)
    return [
        (each, unit)
        for each, unit in listed
        if wanted in (normalise_name(unit.name), *(normalise_name(unit.name + of) for of in (each.name, each.slug)))
    ]


def priced_names(book: Book) -> list[str]:
    """Everything that can be given a price, as the price form suggests it."""
    warriors = (f"{unit.name} ({each.name})" for each in book.lists_by_name() for unit in each.units)
    return [*sorted(book.equipment()), *sorted(book.hirelings()), *warriors]


def _with_fees(book: Book, house: HouseRules) -> Book:
    """The book with the rules' fees for warriors and hirelings. Items are priced as they are sold."""

    def fee(usual: int, kind: Kind) -> int:
        return usual * house.price_percent.get(_KINDS[kind], 100) // 100

    def hired(each: Hireling) -> Hireling:
        if each.name in house.prices and each.name not in book.equipment():
            return each.at_fee(house.prices[each.name])
        if _KINDS[each.kind] not in house.price_percent:
            return each
        others = {warband: fee(gold, each.kind) for warband, gold in each.hire_if.items()}
        return each.model_copy(update={"hire": fee(each.hire, each.kind), "hire_if": others})

    def read_list(slug: str) -> WarbandList:
        percents = (house.price_percent.get("heroes", 100), house.price_percent.get("henchmen", 100))
        return _list_with_fees(book.read_list, slug, *percents, tuple(house.warrior_prices.get(slug, {}).items()))

    by_kind = not house.price_percent.keys().isdisjoint(_KINDS.values())
    if not (by_kind or house.warrior_prices or any(name not in book.equipment() for name in house.prices)):
        return book
    hirelings = cache(lambda: {name: hired(each) for name, each in book.hirelings().items()})
    return book.having(hirelings=hirelings, read_list=read_list)


@lru_cache(maxsize=400)  # a list's units are most of a book's size, and clubs and revisions often price them alike
def _list_with_fees(
    read_list: Callable[[str], WarbandList], slug: str, heroes: int, henchmen: int, own: tuple[tuple[str, int], ...]
) -> WarbandList:
    def priced(unit: Unit) -> Unit:
        by_kind = unit.cost and unit.cost * (heroes if unit.kind is Kind.HERO else henchmen) // 100
        cost = dict(own).get(unit.id or unit.name, by_kind)
        return unit if cost == unit.cost else unit.model_copy(update={"cost": cost})

    listed = read_list(slug)
    units = tuple(map(priced, listed.units))
    return listed if units == listed.units else listed.model_copy(update={"units": units})
