"""What each tally is worth to each warrior in each scenario, as tables that a phone looks up and adds."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from campaign.rules.battle_facts import BattleFacts
from campaign.rules.dice import Answer, Dice, Question, parse_roll
from campaign.rules.reports import Opponent, Report, Result, Tally
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.fighter import Fighter
from scenarios.reports.lineup import HIGHEST_RATING
from scenarios.rules.awards import AwardContext, build_award_context, experience_earned
from scenarios.rules.claims import MOST_COUNTED
from scenarios.rules.roles import SideStrength, decided_roles
from scenarios.rules.scenario import Award, Scenario, Trigger

ENEMIES = "*"  # stands beside the keys of deeds, none of which it can be
_MOST_CELLS = 200  # in the table of tallies whose worth depends on each other

Worth = Callable[[Mapping[str, int]], int]


class LowestDice(Dice):
    """Dice that always roll their least. An award that is rolled for is shown at that until it has been."""

    def reply(self, question: Question) -> Answer:
        return Answer(parse_roll(question.die).results[0])


class Shelf:
    """A list of JSON values in which equal ones are kept once. Most scenarios pay most warriors alike."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._places: dict[str, int] = {}

    def put(self, value: Any) -> int:
        """Returns the value's place in the list."""
        place = self._places.setdefault(json.dumps(value), len(self.values))
        if place == len(self.values):
            self.values.append(value)
        return place


def get_context(
    scenario: Scenario, ruleset: Ruleset, role: str = "", ratings: tuple[int, int] = (0, 0)
) -> AwardContext:
    """What decides a loser's awards against one rival. `ratings` are his own and the rival's."""
    rival = Opponent("the enemy warband", rating=ratings[1])
    return build_award_context(scenario, BattleFacts({}, ruleset, Result.LOST, role, ratings[0], (rival,), None))


def get_type(fighter: Fighter) -> str:
    """What a warrior shares with those whom every award pays alike."""
    return f"{fighter.unit.name} {fighter.kind} {fighter.gains_xp}"


def list_underdog_steps(scenario: Scenario, ruleset: Ruleset, rating: int) -> list[tuple[int, int]]:
    """Each rival's rating from which the underdog bonus changes, with the bonus from there on."""

    def bonus(rival: int) -> int:
        return get_context(scenario, ruleset, ratings=(rating, rival)).underdog

    def search(low: int, high: int) -> Iterator[tuple[int, int]]:
        if bonus(low) != bonus(high):
            middle = (low + high) // 2
            yield from [(high, bonus(high))] if middle == low else (*search(low, middle), *search(middle, high))

    return [(0, bonus(0)), *search(0, HIGHEST_RATING)]


def list_roles_by_rating(scenario: Scenario) -> list[str]:
    """The role of a side whose rating is lower than its rival's, equal and higher. Empty where that decides nothing."""
    pairs = ((SideStrength(own, None), SideStrength(1, None)) for own in (0, 1, 2))
    return [(decided_roles(scenario, pair) or [""])[0] for pair in pairs]


def describe_awards(context: AwardContext, types: Sequence[Fighter], shelf: Shelf) -> dict[str, Any]:
    """A role's deeds in a scenario, and its pay for each of those warriors as a follower and as the leader."""
    deeds = [award for award in context.awards if award.trigger is Trigger.DEED]
    return {
        "deeds": [{"key": each.key, "label": each.label, "xp": each.xp, "control": _control(each)} for each in deeds],
        "shared": [award.key for award in deeds if award.scope == "warband"],
        "pay": [[shelf.put(_describe_pay(context, each, leader)) for leader in (None, each.id)] for each in types],
    }


def _control(award: Award) -> str:
    return "share" if award.scope == "pool" else "count" if award.repeat == "each" else "tick"


def _describe_pay(context: AwardContext, fighter: Fighter, leader: int | None) -> dict[str, Any]:
    his = [award for award in context.awards if context.is_for(award, fighter, leader)]
    shared = {award.key for award in his if award.scope == "warband"}

    def worth_in(context: AwardContext) -> Worth:
        def worth(counts: Mapping[str, int]) -> int:
            own = {key: times for key, times in counts.items() if key != ENEMIES and key not in shared}
            # Thousands are priced, and these need no checking.
            tally = _UNHURT.model_copy(update={"enemies": counts.get(ENEMIES, 0), "deeds": own})
            report = _NOTHING.model_copy(update={"leader": leader, "deeds": counts})
            return sum(change.amount for change in experience_earned(context, report, fighter, tally, LowestDice()))

        return worth

    lost, linked = worth_in(context), _link_tallies(his)
    as_loser = _tabulate(lost, linked)
    won = worth_in(replace(context, won=True))
    # Unless an award asks for a win, winning changes only what he starts from.
    as_winner = _tabulate(won, linked) if any(award.if_won for award in his) else as_loser | {"base": won({})}
    return {
        "deeds": [award.key for award in context.deeds_for(fighter, leader)],
        "enemies": context.pays_for_enemies(fighter, leader),
        "underdog": worth_in(replace(context, underdog=context.underdog + 1))({}) - lost({}),
        "lost": as_loser,
        "won": as_winner,
    }


_UNHURT, _NOTHING = Tally(models=1), Report()


def _link_tallies(awards: Sequence[Award]) -> list[list[str]]:
    """The tallies that those awards read, in groups. The worth of one group does not depend on any other."""
    reads = {a.key: ENEMIES if a.trigger is Trigger.ENEMY_OUT_OF_ACTION else a.key for a in awards}
    groups = {tally: {tally} for tally in reads.values()}
    for award in (award for award in awards if award.instead_of in reads):
        joined = groups[reads[award.key]] | groups[reads[award.instead_of or ""]]
        groups |= dict.fromkeys(joined, joined)
    counted = {ENEMIES, *(award.key for award in awards if award.trigger is Trigger.DEED)}
    return [list(group) for group in sorted({tuple(sorted(group & counted)) for group in groups.values()}) if group]


def _tabulate(worth: Worth, linked: Sequence[Sequence[str]]) -> dict[str, Any]:
    base = worth({})

    def gain(counts: Mapping[str, int]) -> int:
        return worth(counts) - base

    tables = [[each, _line(gain, each[0]) if len(each) == 1 else _grid(gain, each, {})] for each in linked]
    return {"base": base, "tables": tables}


def _line(gain: Worth, tally: str) -> list[int]:
    """What 0, 1, 2 and so on of a tally add. Past the end of the list, each adds as much as the last did."""
    values, at_most = [0, gain({tally: 1})], gain({tally: MOST_COUNTED})
    while (left := MOST_COUNTED + 1 - len(values)) and values[-1] + left * (values[-1] - values[-2]) != at_most:
        values.append(gain({tally: len(values)}))
    return values


def _grid(gain: Worth, tallies: Sequence[str], so_far: Mapping[str, int]) -> Any:
    """As `_line`, with one level of lists for each tally."""
    if len(so_far) == len(tallies):
        return gain(so_far)
    size = max(int(_MOST_CELLS ** (1 / len(tallies))), 2)
    return [_grid(gain, tallies, {**so_far, tallies[len(so_far)]: times}) for times in range(size)]
