"""Permanent ids for the things of the rules, which are known by name in memory and by id wherever they are stored.

An id is a kind and what the data files give, as in `item:sword`. What belongs to one warband list has that list's id
too, as in `unit:reiklanders/champion`. Any other name is its own id, as in `text:Granny's ladle`.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from campaign.rules.files import DATA, read_data, shipped_list_files
from campaign.rules.names import normalise_name
from campaign.rules.words import plural

if TYPE_CHECKING:
    from campaign.rules.book.warband_list import WarbandList

TEXT = "text:"
BRACE_OF = "Brace of "

# An item that is made from another has both ids, as in `item:sword+gromril-weapon` and `item:pistol+brace`.
_BRACE = "brace"


class Thing(StrEnum):
    """A kind of thing that has a permanent id."""

    ITEM = "item"
    SKILL = "skill"
    CONDITION = "condition"
    SPELL = "spell"
    LORE = "lore"
    UNIT = "unit"
    HIRELING = "hireling"
    LIST = "list"


# For a name that could be of any kind, such as the source of an effect. The first kind that has it wins.
ANYTHING = tuple(thing for thing in Thing if thing is not Thing.LIST)
WARRIOR_TYPES = (Thing.UNIT, Thing.HIRELING)
GOODS = (Thing.ITEM, Thing.CONDITION)  # what can be bought for a warrior: an item, a mutation or an option

Things = Thing | tuple[Thing, ...]


class Named(NamedTuple):
    """One thing of the shipped rules."""

    id: str
    name: str
    lists: tuple[str, ...] = ()  # those to which the name means this, and not a namesake


def id_of(things: Things, name: str, warband_list: "WarbandList | None" = None) -> str:
    """The id of what that name means, exactly as it is spelt, to a warband of that list."""
    slug = warband_list.slug if warband_list else ""
    for thing in (things,) if isinstance(things, Thing) else things:
        if slug in shipped_list_files() and (own := _ids_in_list(thing, slug).get(name)):
            return own
        if warband_list and name in _names_defined_by(warband_list, thing):
            break  # a host's own, whatever else has that name
        if found := _common_ids(thing).get(name) or (thing is Thing.ITEM and _made_item_id(name, warband_list)):
            return found
    return TEXT + name


def name_of(id: str) -> str:
    """Today's name of the thing with that id. An id that this release does not know is shown as it is."""
    if id.startswith(TEXT):
        return id.removeprefix(TEXT)
    thing, _, rest = id.partition(":")
    if thing not in set(Thing):
        return id
    if thing == Thing.ITEM and "+" in rest:
        plain, _, made = id.rpartition("+")
        return brace_name(name_of(plain)) if made == _BRACE else upgraded_name(name_of(f"item:{made}"), name_of(plain))
    if known := _names(Thing(thing)).get(id):
        return known
    slug = rest.partition("/")[0]
    return next((each.name for each in _read_list(slug) if each.id == id), id) if slug in shipped_list_files() else id


def brace_name(pistol: str) -> str:
    return BRACE_OF + plural(pistol)


def upgraded_name(upgrade: str, weapon: str) -> str:
    """The name of an upgraded weapon: a Gromril Weapon and a Sword make a Gromril Sword."""
    return f"{upgrade.rpartition(' ')[0]} {weapon}"


def follow_rename(name: str) -> str:
    """Today's name of the item, skill or lore that was first released under that one. Any other name is unchanged."""
    return _by_first_name().get(normalise_name(name), name)


@cache
def _by_first_name() -> dict[str, str]:
    """The things that have been renamed. An id spells the name that its thing first had."""
    every = [each for thing in (Thing.ITEM, Thing.SKILL, Thing.LORE) for each in _read(thing)]
    in_use = {normalise_name(each.name) for each in every}
    first = {normalise_name(each.id.partition(":")[2]): each.name for each in every}
    return {name: today for name, today in first.items() if name not in in_use}


def list_shipped(things: Iterable[Thing] = Thing) -> Iterator[Named]:
    """Everything of those kinds that the shipped rules have. It reads every list, so it is slow the first time."""
    for thing in things:
        if thing is not Thing.LIST:
            yield from _read(thing)
        for slug in shipped_list_files():
            yield from (each for each in _read_list(slug) if each.id.startswith(f"{thing}:"))


def list_owners() -> dict[str, tuple[str, ...]]:
    """The ids of the lists or the lore that each skill and spell belongs to, by its own id. Anyone's has none."""
    things = (*_read(Thing.SKILL), *_read(Thing.SPELL))
    by_list = {each.id: tuple(f"{Thing.LIST}:{slug}" for slug in each.lists) for each in things}
    lores = (entry for entry, _ in _read_entries(Thing.LORE))
    return by_list | {f"spell:{spell['id']}": (f"lore:{lore['id']}",) for lore in lores for spell in lore["spells"]}


def _names_defined_by(warband_list: "WarbandList", thing: Thing) -> Iterable[str]:
    match thing:
        case Thing.ITEM:
            return (item.name for item in warband_list.own_items)
        case Thing.UNIT:
            return (unit.name for unit in warband_list.units)
        case Thing.LORE:
            return warband_list.own_lores
        case Thing.SPELL:
            return (spell for lore in warband_list.own_lores.values() for spell in lore)
    return ()


def _made_item_id(name: str, warband_list: "WarbandList | None") -> str | None:
    """The id of a brace or of an upgraded weapon."""
    items = _common_ids(Thing.ITEM)
    if name.startswith(BRACE_OF):
        names = (*_names_defined_by(warband_list, Thing.ITEM), *items) if warband_list else items
        singles = (id_of(Thing.ITEM, each, warband_list) for each in names if brace_name(each) == name)
        return next((f"{single}+{_BRACE}" for single in singles if not single.startswith(TEXT)), None)
    for upgrade in _read_upgrades():
        weapon = name.removeprefix(upgraded_name(upgrade["name"], ""))
        if weapon != name and weapon in items:
            return f"{items[weapon]}+{upgrade['id']}"
    return None


@cache
def _names(thing: Thing) -> dict[str, str]:
    return {each.id: each.name for each in _read(thing)} if thing is not Thing.LIST else {}


@cache
def _common_ids(thing: Thing) -> dict[str, str]:
    """By name. Of namesakes, the first in the data is the one that other lists mean."""
    found = list_shipped([thing]) if thing is Thing.LIST else _read(thing)
    return {each.name: each.id for each in reversed(list(found)) if "/" not in each.id}


@cache
def _ids_in_list(thing: Thing, slug: str) -> dict[str, str]:
    found = (*_read(thing), *_read_list(slug)) if thing is not Thing.LIST else ()
    return {each.name: each.id for each in found if slug in each.lists and each.id.startswith(f"{thing}:")}


@cache
def _read(thing: Thing) -> tuple[Named, ...]:
    """The things of one kind, apart from those that have an entry in a list's own file."""
    entries = (Named(f"{thing}:{entry['id']}", entry["name"], tuple(lists)) for entry, lists in _read_entries(thing))
    without_entries = (
        Named(f"{thing}:{id}", name, tuple(id.split("/")[:-1]))
        for id, name in _read_other_names().get(thing, {}).items()
    )
    return (*entries, *without_entries)


def _read_entries(thing: Thing) -> Iterator[tuple[dict[str, Any], Iterable[str]]]:
    """Each entry of that kind in the data files, with the lists whose own it is."""
    entries: list[dict[str, Any]] = []
    groups: Iterable[tuple[list[dict[str, Any]], Iterable[str]]] = ()
    match thing:
        case Thing.ITEM:
            entries = [*read_data(DATA / "equipment.yaml")["items"], *read_data(DATA / "finds.yaml")["items"]]
        case Thing.SKILL:
            book = read_data(DATA / "skills.yaml")
            entries = [*(skill for each in book["core"].values() for skill in each), *book["optional"]]
            special = ((each["skills"], each["warbands"]) for each in book["special"].values())
            groups = ((book["hired_sword"], ()), *special)
        case Thing.CONDITION:
            entries = [each for table in read_data(DATA / "mutations.yaml").values() for each in table["list"]]
        case Thing.SPELL:
            groups = ((lore["spells"], lore.get("warbands", ())) for lore in read_data(DATA / "lores.yaml")["lores"])
        case Thing.LORE:
            entries = read_data(DATA / "lores.yaml")["lores"]
        case Thing.HIRELING:
            swords = read_data(DATA / "hired-swords.yaml")["hired_swords"]
            hired = [*swords, *read_data(DATA / "dramatis-personae.yaml")["dramatis_personae"]]
            entries = [*hired, *(member for each in hired for member in each.get("members", ()))]
    for listed, lists in ((entries, ()), *groups):
        yield from ((entry, lists) for entry in listed)


@cache
def _read_upgrades() -> list[dict[str, Any]]:
    return [entry for entry, _ in _read_entries(Thing.ITEM) if entry.get("cat") == "upgrade"]


@cache
def _read_other_names() -> dict[str, dict[str, str]]:
    return read_data(DATA / "ids.yaml")


@cache
def _read_list(slug: str) -> tuple[Named, ...]:
    """A shipped list, its units and its own items."""
    data = read_data(shipped_list_files()[slug])
    own = (
        Named(f"{thing}:{slug}/{entry['id']}", entry["name"], (slug,))
        for thing, key in ((Thing.UNIT, "units"), (Thing.ITEM, "own_items"))
        for entry in data.get(key, ())
    )
    return (Named(f"{Thing.LIST}:{slug}", data["name"]), *own)
