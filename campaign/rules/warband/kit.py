"""What comes with a new warrior, and the extras that can be bought only as he is hired."""

from collections.abc import Mapping

from campaign.rules.accounts import FREE_DAGGER, Account, Change
from campaign.rules.book.book import Book
from campaign.rules.book.mutations import Mutation
from campaign.rules.book.units import Unit
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.names import look_up_name
from campaign.rules.warband.fighter import Fighter

COMES_WITH_HIM = "Comes with him"


def starting_kit(warband_list: WarbandList, unit: Unit, warrior: int) -> list[Change]:
    """The changes that give a new warrior his free dagger, and the equipment and skills that his fee includes."""
    items = [*unit.starting_equipment, *warband_list.free_items(unit)]
    return [
        *(Change(Account.ITEM, 1, item, warrior, COMES_WITH_HIM) for item in items),
        *(Change(Account.SKILL, 1, skill, warrior, COMES_WITH_HIM) for skill in unit.starting_skills),
    ]


def free_item_count(warband_list: WarbandList, fighter: Fighter, item: str) -> int:
    """How many of that item came free, and so can be neither sold nor handed over."""
    return int(item == FREE_DAGGER or item in warband_list.free_items(fighter.unit))


def mutations_open_to(book: Book, unit: Unit) -> dict[str, Mutation]:
    if unit.mutations is None:
        return {}
    table, only = book.mutation_tables()[unit.mutations.table], unit.mutations.only
    return {mutation.name: mutation for mutation in table.list if not only or mutation.name in only}


def mutations_of(fighter: Fighter) -> int:
    return sum(fighter.conditions.get(name, 0) for name in mutations_open_to(fighter.book, fighter.unit))


def extras_for(book: Book, unit: Unit, *, mutations: int = 0) -> Mapping[str, int]:
    """His mutations and options, each with its price for one model who already has that many mutations."""
    if unit.mutations is None:
        return unit.options
    table = book.mutation_tables()[unit.mutations.table]
    open_to_him = mutations_open_to(book, unit)
    return {name: table.price(each, already=mutations) for name, each in open_to_him.items()} | unit.options


def buy_extra(warband_list: WarbandList, fighter: Fighter, name: str) -> list[Change]:
    """The changes that buy one mutation or option for each of his models, payment included."""
    prices = extras_for(fighter.book, fighter.unit, mutations=mutations_of(fighter))
    name = look_up_name(name, prices, f"{fighter.unit.name} option")
    paid = Change(Account.GOLD, -prices[name] * fighter.models, reason=f"{name} for {fighter.name}")
    return [*extra_goods(warband_list, fighter, name), paid]


def extra_goods(warband_list: WarbandList, fighter: Fighter, name: str) -> list[Change]:
    """The changes that give him a mutation or option, without its payment."""
    if mutation := mutations_open_to(fighter.book, fighter.unit).get(name):
        return mutation.given_to(fighter.id)
    item = warband_list.item(name)
    if item is None:
        return [Change(Account.CONDITION, 1, name, fighter.id, "Bought")]
    # A better mount is priced as an exchange for the one that he came with.
    came_with = filter(None, map(warband_list.item, fighter.unit.starting_equipment))
    exchanged = (own.name for own in came_with if own.cat == item.cat == "mount")
    return [
        *(Change(Account.ITEM, -1, own, fighter.id, f"Exchanged for {name}") for own in exchanged),
        Change(Account.ITEM, 1, name, fighter.id, "Bought"),
    ]
