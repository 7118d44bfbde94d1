"""The game rules that a roster can break.

Each is written once, as a test of a roster. The journal asks before an act makes any of them worse, and
the roster flags those that stand.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from campaign.rules.accounts import BLIND_EYE, CAPTURED, EXPLORATION, OWES_PIT_FIGHT, UPKEEP_DUE, Account
from campaign.rules.book.units import Unit
from campaign.rules.warband.effects import effects, effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import gear_breaches
from campaign.rules.warband.house_limits import house_breaches
from campaign.rules.warband.kit import mutations_of
from campaign.rules.warband.problems import Cause, Problem
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted, day, plural

_HELD = (Account.ITEM, Account.SKILL, Account.SPELL, Account.CONDITION)
_SETTLED_CONDITIONS = {
    CAPTURED: "captured, but what came of that stands",
    OWES_PIT_FIGHT: "sold to the pits, but what came of that stands",
    UPKEEP_DUE: "owed upkeep, but he was paid",
}


class Breach(NamedTuple):
    """One game rule that a roster breaks, and by how much."""

    key: str  # the same for as long as it is the same breach; with `warrior`, it is unique
    message: str
    size: int = 1  # how far past the limit
    warrior: int | None = None


def breaches(roster: Roster) -> list[Breach]:
    """Every game rule that the roster breaks, including those that the player has let stand."""
    found = [
        *_treasury(roster),
        *_below_zero(roster, None),
        *_numbers(roster),
        *_dependent_types(roster),
        *_rationed(roster),
    ]
    found += (Breach(*each) for each in house_breaches(roster))
    for fighter in roster:
        found += _warrior(roster, fighter)
    return [*found, *_left_by_corrections(roster)]


def flags(roster: Roster) -> list[Breach]:
    """The acts that wait, and the breaches that the player has not let stand or that have grown since."""

    def accepted(breach: Breach) -> int:
        return (roster.get(breach.warrior) or roster).holds(Account.ACCEPTED).get(breach.key, 0)

    found = breaches(roster)
    if roster.has_fought and roster.leader is None and any(not hero.unit.cannot_lead for hero in roster.heroes):
        found.append(Breach("leader", "The warband has no leader."))
    if reason := roster.house.why_list_is_barred(roster.list):
        found.append(Breach("list", reason))
    groups = (group for group in roster.problems if not any(_says_more(each, group.problem) for each in found))
    waiting = [Breach(group.key, group.message, len(group.acts), group.problem.warrior) for group in groups]
    return waiting + [breach for breach in found if breach.size > accepted(breach)]


def _says_more(breach: Breach, problem: Problem) -> bool:
    """Whether a breach names exactly what an overlap only warns of."""
    if problem.cause != Cause.OVERLAP or breach.warrior != problem.warrior:
        return False
    is_short = breach.key.startswith("short ") and breach.key.split(" ", 2)[2] == problem.message
    return is_short or (breach.key, problem.message) == ("blind", BLIND_EYE)


def raised_flags(before: Roster, after: Roster) -> list[Breach]:
    """The flags that are new in `after`, or larger than they were in `before`."""
    known = {(flag.key, flag.warrior): flag.size for flag in flags(before)}
    return [flag for flag in flags(after) if flag.size > known.get((flag.key, flag.warrior), 0)]


def worsened_breaches(before: Roster, after: Roster) -> list[Breach]:
    """The breaches that are new in `after`, or larger than they were in `before`."""
    now = breaches(after)
    known = {(breach.key, breach.warrior): breach.size for breach in breaches(before)} if now else {}
    return [breach for breach in now if breach.size > known.get((breach.key, breach.warrior), 0)]


def unmet_minimums(roster: Roster) -> Iterator[str]:
    """What a new warband still needs. These minimums bind only until it has fought."""
    if roster.leader is None:
        yield "The warband needs a leader."
    if (warriors := warband_size(roster)) < roster.list.min_models:
        yield f"The warband needs at least {roster.list.min_models} warriors, and has {warriors}."
    for unit in roster.list.units:
        if not unit.leader and roster.models_by_unit[unit.name] < unit.min:
            yield f"The warband needs at least {counted(unit.min, unit.name)}."
    for fighter in roster:
        yield from missing_mutations(fighter)
    for item in roster.list.campaign.required_items:
        if item not in roster.stash and not any(item in fighter.items for fighter in roster):
            yield f"The warband must start with a {item}."


def missing_mutations(recruit: Fighter) -> Iterator[str]:
    if (terms := recruit.unit.mutations) and mutations_of(recruit) < terms.min:
        yield f"{recruit.label} must start with at least {counted(terms.min, terms.noun)}."


def hiring_restrictions(roster: Roster, unit: Unit) -> Iterator[str]:
    """Why one of the list's own types cannot be hired now, whatever the room and the gold."""
    terms = roster.list.campaign
    if unit.cost is None:
        yield f"{plural(unit.name)} cannot be hired, only captured."
    if not roster.has_fought:
        return
    if lost := [fighter for fighter in roster.gone if fighter.unit.name == unit.name and fighter.is_hero]:
        is_just_lost = lost[-1].leaving.after_battles == roster.battles
        if unit.leader and terms.succession.rehire is None:
            yield f"A warband that has lost its {unit.name} can never hire another."
        elif terms.heroes_hired_once:
            yield f"A lost {unit.name} cannot be hired again."
        elif unit.leader and terms.succession.rehire == "after_one_game" and is_just_lost:
            yield f"A new {unit.name} can be hired only after the next battle."
    if (first := to_replace_first(roster)) and unit.name not in first:
        yield f"A new {first[0]} must be hired before anyone else."


def to_replace_first(roster: Roster) -> list[str]:
    """The types whose losses the list makes good before anything else."""
    leader_too = roster.list.campaign.succession.rehire == "required"
    urgent = (unit for unit in roster.list.units if unit.replace_first or (unit.leader and leader_too))
    return [unit.name for unit in urgent if roster.models_by_unit[unit.name] < unit.min]


def warband_size(roster: Roster) -> int:
    """The size that counts against the warband's maximum: without hirelings, with Wardogs, and a swarm as one."""
    animals = 0
    for keeper in (fighter for fighter in roster if fighter.animals and not fighter.is_hireling):
        friends = sum(e.terms["wardogs_outside_max"] for e in effects_of(roster, keeper, "wardogs_outside_max"))
        animals += max(keeper.animals - friends, 0)
    return math.ceil(headcount(roster, lambda unit: unit.size_weight)) + animals


def headcount(roster: Roster, weight: Callable[[Unit], float]) -> float:
    """Counts the warband's own Heroes and Henchmen, each by that weight, and a swarm as one."""
    own = [fighter for fighter in roster if not fighter.is_hireling]
    swarms = {fighter.unit.name for fighter in own if fighter.unit.all_count_as_one}
    return len(swarms) + sum(each.models * weight(each.unit) for each in own if each.unit.name not in swarms)


def max_warband_size(roster: Roster) -> int:
    """The list's maximum with its bonuses. Two of one source, such as Cookbooks, add no more than one."""
    bonuses = {effect.source: effect.terms["max_warriors"] for effect in effects(roster, "max_warriors")}
    barred = {name for name in bonuses if (item := roster.list.item(name)) and roster.list.is_among(item.never)}
    return roster.list.max_models + sum(bonus for name, bonus in bonuses.items() if name not in barred)


def _over(key: str, have: int, noun: str, limit: int | None) -> Iterator[Breach]:
    if limit is not None and have > limit:
        yield Breach(key, f"{counted(have, noun)} against a limit of {limit}.", have - limit)


def _treasury(roster: Roster) -> Iterator[Breach]:
    if roster.gold < 0:
        yield Breach("gold", f"The treasury is {-roster.gold} gc short.", -roster.gold)
    if roster.wyrdstone < 0:
        short = -roster.wyrdstone
        yield Breach("wyrdstone", f"The warband is {counted(short, roster.house.shard)} short.", short)


def _below_zero(roster: Roster, fighter: Fighter | None) -> Iterator[Breach]:
    """Negative balances: something was sold, spent or handed over, and then the finding of it was taken back."""
    for account in _HELD:
        for name, count in (fighter or roster).holds(account).items():
            if count < 0 and name not in _SETTLED_CONDITIONS:
                who = fighter.label if fighter else "The stash" if account is Account.ITEM else "The warband"
                message = f"{who} is short of {name} by {-count}."
                yield Breach(f"short {account} {name}", message, -count, fighter.id if fighter else None)


def _numbers(roster: Roster) -> Iterator[Breach]:
    yield from _over("size", warband_size(roster), "warrior", max_warband_size(roster))
    yield from _over("heroes", len(roster.heroes), "Hero", roster.list.max_heroes)
    for unit in roster.list.units:
        yield from _over(f"unit {unit.name}", roster.models_by_unit[unit.name], unit.name, unit.max)
    for name, hired in Counter(fighter.unit.name for fighter in roster.hirelings).items():
        yield from _over(f"hireling {name}", hired, name, 1)


def _dependent_types(roster: Roster) -> Iterator[Breach]:
    """The types whose number depends on who else is in the warband."""
    have = roster.models_by_unit
    for unit in roster.list.units:
        if not (models := have[unit.name]):
            continue
        if unit.requires and not any(have[name] for name in unit.requires):
            message = f"{plural(unit.name)} need a {' or '.join(unit.requires)} in the warband."
            yield Breach(f"requires {unit.name}", message, models)
        for rival in unit.excludes:
            if have[rival]:
                pair = " and a ".join(sorted((unit.name, rival)))
                if rival > unit.name or unit.name not in roster.list.unit(rival).excludes:
                    yield Breach(f"excludes {pair}", f"A warband cannot have both a {pair}.", models + have[rival])
        if unit.max_per and models > (limit := unit.max_per.each * sum(have[name] for name in unit.max_per.of)):
            ratio = f"{unit.max_per.each} for each {' or '.join(unit.max_per.of)}"
            message = f"{counted(models, unit.name)} against a limit of {limit}: {ratio}."
            yield Breach(f"ratio {unit.name}", message, models - limit)
        yield from places_lacking(roster, unit.name, models, unit.takes_slot_of)
    for name in sorted(have.keys() - {unit.name for unit in roster.list.units}):
        if (hired := roster.book.hirelings().get(name)) and hired.hero:
            yield from places_lacking(roster, name, have[name], (hired.hero.replaces,))


def places_lacking(roster: Roster, name: str, models: int, in_place_of: tuple[str, ...]) -> Iterator[Breach]:
    """The breach, if there is one, of having that many of a type that takes the places of those others."""
    places = [unit.max for unit in roster.list.units if unit.name in in_place_of]
    if places and None not in places:
        spare = sum(filter(None, places)) - sum(roster.models_by_unit[other] for other in in_place_of)
        if models > spare:
            message = f"A {name} takes the place of a {' or '.join(in_place_of)}, and none is free."
            yield Breach(f"place {name}", message, models - spare)


def _rationed(roster: Roster) -> Iterator[Breach]:
    """The items of which only so many may be carried in the whole warband."""
    carried: Counter[str] = Counter()
    for fighter in (*roster.heroes, *roster.groups):
        for name, count in fighter.items.items():
            carried[name] += count * fighter.models
    for name, count in carried.items():
        if (item := roster.list.item(name)) and (limit := roster.list.rations.get(name, item.max_per_warband)):
            yield from _over(f"item {name}", count, name, limit)


def _warrior(roster: Roster, fighter: Fighter) -> Iterator[Breach]:
    yield from _below_zero(roster, fighter)
    if (early := fighter.advances_taken - len(fighter.thresholds_crossed)) > 0:
        yield Breach("advances", f"{fighter.label} has {counted(early, 'advance')} not yet earned.", early, fighter.id)
    if fighter.is_hireling:
        return
    most = fighter.unit.group_max
    if fighter.is_group and most is not None and fighter.models > most:
        message = f"{fighter.label}: a group of {fighter.models} against a limit of {most}."
        yield Breach("group", message, fighter.models - most, fighter.id)
    if (terms := fighter.unit.mutations) and terms.max is not None and (over := mutations_of(fighter) - terms.max) > 0:
        message = f"{fighter.label} may have {counted(terms.max, terms.noun)} at most."
        yield Breach("mutations", message, over, fighter.id)
    for key, message, over in gear_breaches(roster, fighter):
        yield Breach(key, message, over, fighter.id)


def _left_by_corrections(roster: Roster) -> Iterator[Breach]:
    """What a correction or an undo can leave behind."""
    for fighter in roster.everyone:
        yield from _contradictions(fighter)
    for spoils in roster.outdated:
        change = "has been corrected since its rewards were taken"
        if spoils.step == EXPLORATION:
            dice = counted(abs(spoils.by), "exploration die", "exploration dice")
            than = f"{'more' if spoils.by > 0 else 'fewer'} than {'was' if abs(spoils.by) == 1 else 'were'}"
            change = f"now earns {dice} {than} rolled"
        yield Breach(spoils.key, f"The battle of {day(spoils.date)} {change}.", abs(spoils.by))


def _contradictions(fighter: Fighter) -> Iterator[Breach]:
    who, pk = fighter.label, fighter.id
    if battles := fighter.leaving.fought_on:
        yield Breach("fought on", f"{who} is gone, yet fought in {counted(battles, 'later battle')}.", battles, pk)
    if fighter.models and (battles := fighter.fought_laid_up):
        yield Breach(
            "laid up", f"{who} fought in {counted(battles, 'battle')} that he should have missed.", battles, pk
        )
    if fighter.models and fighter.conditions.get(BLIND_EYE, 0) > 1:
        yield Breach("blind", f"{who} is blind in both eyes, so he should have retired.", 1, pk)
    if fighter.models > 1 and not fighter.is_group:
        message = f"{who} has been brought back once too often, and counts as {fighter.models} models."
        yield Breach("doubled", message, fighter.models - 1, pk)
    for condition, count in fighter.conditions.items():
        if count < 0 and condition in _SETTLED_CONDITIONS:
            yield Breach(
                f"settled {condition}", f"{who} is no longer down as {_SETTLED_CONDITIONS[condition]}.", -count, pk
            )
