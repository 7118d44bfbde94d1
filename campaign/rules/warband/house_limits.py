"""The bans and caps that a campaign adds to the game's own limits."""

from collections import Counter
from collections.abc import Iterator

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.book.hirelings import hireling_of
from campaign.rules.warband.gear import has_missile_weapon
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

HouseBreach = tuple[str, str, int]  # its key, what to tell the player, and how far past the limit


def house_breaches(roster: Roster) -> Iterator[HouseBreach]:
    """Each of the campaign's bans and caps that the roster breaks."""
    house = roster.house
    if house.banned or house.caps or house.withdrawn:
        yield from _items(roster)
        yield from _learnt(roster)
        yield from _hirelings(roster)
    if house.max_missile_percent is not None:
        own = [fighter for fighter in roster if not fighter.is_hireling]
        models = sum(fighter.models for fighter in own)
        armed = sum(fighter.models for fighter in own if has_missile_weapon(fighter))
        if armed > (limit := models * house.max_missile_percent // 100):
            rule = f"a house limit of {limit}, which is {house.max_missile_percent}% of {models}"
            yield "missile share", f"{counted(armed, 'model')} with missile weapons against {rule}.", armed - limit
    if house.max_rating and roster.rating > house.max_rating:
        message = f"A rating of {roster.rating} against a house limit of {house.max_rating}."
        yield "rating", message, roster.rating - house.max_rating


def _items(roster: Roster) -> Iterator[HouseBreach]:
    """What a warrior's type comes with, and a hireling's gear, were not the player's choice and do not count."""
    owned = Counter(roster.stash)
    for fighter in (*roster.heroes, *roster.groups):
        for name, count in fighter.items.items():
            owned[name] += max(count - fighter.unit.starting_equipment.count(name), 0) * fighter.models
    counts: Counter[str] = Counter()
    for name, count in (+owned).items():
        item = roster.list.item(name) if name != FREE_DAGGER else None
        for part in {item.name, item.plain, item.upgrade} if item else {name}:
            if part:
                counts[part] += count
    for name, count in sorted(counts.items()):
        yield from _banned_or_capped(roster, "item", name, count)


def _learnt(roster: Roster) -> Iterator[HouseBreach]:
    skills = Counter(name for each in roster for name in each.skills if name not in each.unit.starting_skills)
    for name, count in skills.items():
        yield from _banned_or_capped(roster, "skill", name, count)
    for name, count in Counter(name for fighter in roster for name in fighter.spells).items():
        yield from _banned_or_capped(roster, "spell", name, count)


def _hirelings(roster: Roster) -> Iterator[HouseBreach]:
    """A hireling who joins as a Hero is no type of the list, and is known by his type's name."""
    listed = {unit.name for unit in roster.list.units}
    for fighter in (each for each in roster if each.is_hireling or each.unit.name not in listed):
        name = fighter.unit.name
        entry = hireling_of(fighter) or roster.book.hirelings().get(name)
        reason = roster.house.why_hireling_is_barred(entry) if entry else roster.house.why_barred("hirelings", name)
        if reason:
            yield f"banned hireling {name}", reason, 1


def _banned_or_capped(roster: Roster, kind: str, name: str, count: int) -> Iterator[HouseBreach]:
    if reason := roster.house.why_barred(f"{kind}s", name):
        yield f"banned {kind} {name}", reason, count
    elif kind != "spell" and count > (most := roster.house.caps.get(name, count)):
        yield f"capped {kind} {name}", f"{count} of {name} against a house limit of {most}.", count - most
