"""The limits on what one warrior may carry. A warband may own anything."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.rules.book.equipment import ADDICTED, MISSILES, Item
from campaign.rules.book.units import Kind
from campaign.rules.book.warband_list import ItemTerms, Price
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

MOST_MELEE_WEAPONS = 2
MOST_MISSILE_WEAPONS = 2

# A list's words for a kind of item, and the price list's.
GEAR_KINDS = {"black_powder": "blackpowder", "other_missile": "missile", "poison": "poison"}
_WORN = ("armour", "upgrade")

ListedItems = dict[str, tuple[Price, ItemTerms]]


def has_missile_weapon(fighter: Fighter) -> bool:
    return any(item.cat in MISSILES for item, _ in fighter.gear)


def addictions(fighter: Fighter) -> list[str]:
    """The drugs of which he needs a dose before every battle."""
    return [name.removeprefix(ADDICTED) for name in fighter.conditions if name.startswith(ADDICTED)]


def listed_items(roster: Roster, fighter: Fighter) -> ListedItems:
    """What his equipment lists offer him. Whoever takes command may also use the old leader's list."""
    warband_list = roster.list
    units = [fighter.unit]
    if fighter is roster.leader and not fighter.unit.leader:
        units += (unit for unit in warband_list.units if unit.leader)
    listed: ListedItems = {}
    for unit in units:
        for key in warband_list.lists_of(unit):
            for name, price, terms in warband_list.entries[key]:
                if not terms.only or unit.name in terms.only or (fighter.is_hero and "heroes" in terms.only):
                    listed.setdefault(name, (price, terms))
    for item, entry in warband_list.added_items if listed else ():
        if _is_for(roster, fighter, item) and (item.is_weapon or item.cat in _WORN or fighter.is_hero or item.henchmen):
            listed.setdefault(item.name, entry)
    return listed


def _is_for(roster: Roster, fighter: Fighter, item: Item) -> bool:
    is_named = not item.warriors or roster.is_one_of(fighter, item.warriors)
    return is_named and not (item.not_warriors and roster.is_one_of(fighter, item.not_warriors))


def why_not_usable(roster: Roster, fighter: Fighter, name: str, listed: ListedItems | None = None) -> str:
    """Why he may not carry that item, however few he has, or "" if he may.

    An item that a player made up is always allowed.
    """
    item, unit = roster.list.item(name), fighter.unit
    if item is None or fighter.is_hireling or name in (*unit.starting_equipment, *unit.options, unit.needs_each_game):
        return ""
    if barred := _barred(roster, fighter, item):
        return barred
    listed = listed_items(roster, fighter) if listed is None else listed
    if not listed:
        return _without_a_list(roster, fighter, item)
    in_bundles = (part for bundle, parts in roster.list.bundles.items() if bundle in listed for part in parts)
    # A Hero hired from outside the list has no equipment list but the few weapons that he may use.
    if unit.equipment_list is None and item.name in unit.only_items:
        return ""
    if item.name in listed or item.name in in_bundles:
        return ""
    if not _is_for(roster, fighter, item):
        return f"{item.name} is not for a warrior like {fighter.label}."
    if not (item.is_weapon or item.cat == "armour"):
        return "" if fighter.is_hero or item.henchmen else f"Only Heroes carry {item.name}, so {fighter.label} cannot."
    if _open_off_his_list(roster, fighter, item) or any(like in listed for like in _equivalents(roster, item)):
        return ""
    return f"{item.name} is not on the equipment list of {fighter.label}."


def _barred(roster: Roster, fighter: Fighter, item: Item) -> str:
    unit, name = fighter.unit, item.plain or item.name
    terms = roster.list.campaign
    if roster.list.is_among(item.never) or any(GEAR_KINDS[kind] == item.cat for kind in terms.barred_gear):
        return f"{fighter.label} cannot use {item.name}: nobody in this warband does."
    if unit.no_armour and item.cat == "armour":
        return f"{fighter.label} never wears armour."
    if (unit.no_weapons and item.is_weapon) or (unit.no_missiles and item.cat in MISSILES):
        return f"{fighter.label} never uses {'weapons' if unit.no_weapons else 'missile weapons'}."
    is_barred = name in unit.barred_items or item.worn_as in unit.barred_items
    if is_barred or (item.is_weapon and unit.only_items and {name, *item.counts_as}.isdisjoint(unit.only_items)):
        return f"{fighter.label} never uses {item.name}."
    if item.is_weapon and (missing := [skill for skill in item.needs_skill if skill not in fighter.skills]):
        return f"{fighter.label} needs the skill {missing[0]} for {item.name}."
    return ""


def _without_a_list(roster: Roster, fighter: Fighter, item: Item) -> str:
    """Why a warrior with no equipment list, such as a beast, cannot use it.

    Neither a skill nor promotion changes that.
    """
    if all(unit.name != fighter.unit.name for unit in roster.list.units):
        return ""  # an imported or custom type, of which nothing is known
    if item.is_weapon or item.cat == "armour" or fighter.unit.kind is Kind.HENCHMAN:
        return f"{fighter.label} has no equipment list, so cannot use {item.name}."
    return ""


def _equivalents(roster: Roster, item: Item) -> Iterator[str]:
    yield from filter(None, (item.plain, item.worn_as))
    yield from (name for name in item.counts_as if (like := roster.list.item(name)) and like.cat == item.cat)


def _open_off_his_list(roster: Roster, fighter: Fighter, item: Item) -> bool:
    if fighter.is_hero and (item.any_hero or (roster.list.is_among(item.only) and _on_no_list(roster, item))):
        return True
    kind = "missile" if item.cat in MISSILES else item.cat
    return any(effect.terms["may_use_any"] == kind for effect in effects_of(roster, fighter, "may_use_any"))


def _on_no_list(roster: Roster, item: Item) -> bool:
    """True of a warband's special equipment, which only the Trading Post sells."""
    return all((item.plain or item.name) not in prices for prices in roster.list.equipment_lists.values())


def gear_breaches(roster: Roster, fighter: Fighter) -> Iterator[tuple[str, str, int]]:
    """Each limit on his gear that he is past: its key, what to tell the player, and how far past."""
    listed = listed_items(roster, fighter)
    carried = fighter.gear
    for name, count in fighter.items.items():
        if count > 0 and (reason := why_not_usable(roster, fighter, name, listed)):
            yield f"use {name}", reason, count
    for item, count in carried:
        two_only = listed[item.name][1].two_only if item.name in listed else ()
        most = 1 if two_only and fighter.unit.name not in two_only else item.max_per_warrior
        if most and count > most:
            message = f"{fighter.label} has {count} of {item.name} against a limit of {most}."
            yield f"carry {item.name}", message, count - most

    def past(noun: str, have: int, limit: int, aside: str) -> Iterator[tuple[str, str, int]]:
        if have > limit:
            yield (
                f"{noun}s",
                f"{fighter.label} has {counted(have, noun)} against a limit of {limit}{aside}.",
                have - limit,
            )

    came_with = [(each, 1) for each in map(roster.list.item, fighter.unit.starting_equipment) if each]
    limit = max(MOST_MELEE_WEAPONS, _melee_weapons(came_with))
    yield from past("close combat weapon", _melee_weapons(carried), limit, ", besides a dagger")
    worn, worn_at_first = _worn(carried), _worn(came_with)
    for (one, many), have in worn.items():
        if have > (limit := max(worn_at_first[one, many], 1)):
            yield (
                f"wear {one}",
                f"{fighter.label} has {counted(have, one, many)}, and can use only {limit}.",
                have - limit,
            )
    missiles = _missile_weapons(carried)
    yield from past("missile weapon", missiles.total(), MOST_MISSILE_WEAPONS, "; a brace counts as one")
    for name, count in missiles.items():
        if count > 1:
            yield (
                f"carry {name}",
                f"The missile weapons of {fighter.label} must differ: one {name} too many.",
                count - 1,
            )


def _worn(carried: Sequence[tuple[Item, int]]) -> Counter[tuple[str, str]]:
    """Counts the things of which a warrior uses one at a time, by the words for one and for several."""
    has_vehicle = any(item.cat == "vehicle" for item, _ in carried)
    worn: Counter[tuple[str, str]] = Counter()
    for item, count in carried:
        if item.cat == "armour":
            worn[_armour_kind(item)] += count
        elif item.cat == "mount" and not has_vehicle:  # the others may be its draught animals
            worn["mount", "mounts"] += count
    return worn


def _armour_kind(item: Item) -> tuple[str, str]:
    """What a piece of armour is, judged by what it does. A buckler, a pavise or a cloak is a kind of its own."""
    if item.stun_save:
        return "helmet", "helmets"
    if item.save_bonus and item.needs_item:
        return "set of barding", "sets of barding"
    if item.save and not item.save_bonus:
        return "suit of armour", "suits of armour"
    if item.save and "Cover" not in item.rules:
        return "shield", "shields"
    return item.name, f"of {item.name}"


def _melee_weapons(carried: Sequence[tuple[Item, int]]) -> int:
    melee = [(item, count) for item, count in carried if item.cat == "melee"]
    return sum(count for _, count in melee) - any(item.name == "Dagger" for item, _ in melee)


def _missile_weapons(carried: Sequence[tuple[Item, int]]) -> Counter[str]:
    missiles = ((item, count) for item, count in carried if item.cat in MISSILES and "No Limit" not in item.rules)
    return Counter({item.name: math.ceil(count / 2) if item.is_pistol else count for item, count in missiles})
