"""The rolls that a warband is owed, each ready to be put on a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from campaign.aftermath.advancing import learn_starting_spells, study_tome, take_advance
from campaign.aftermath.changing import change_act, plan_change
from campaign.aftermath.later_injuries import fight_in_pit
from campaign.aftermath.leaders import choose_leader, get_heirs
from campaign.clubs.models import Member
from campaign.rules.accounts import OWES_PIT_FIGHT
from campaign.rules.aftermath.advances import AdvanceRoll
from campaign.rules.aftermath.after_effects import resolve_pit_fight
from campaign.rules.aftermath.magic import read_tome, readable_tomes, starting_spells
from campaign.rules.book.lores import spells_owed
from campaign.rules.dice import Dice
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.problems import Cause
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import pick_successor
from campaign.rules.words import counted
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Warband


@dataclass(frozen=True)
class RollTask:
    """A roll that a warband is owed: how to ask for its dice, and the use case that saves it."""

    key: str  # it changes once the act is done, so a form from another tab no longer finds it
    ask: Callable[[Dice], object]  # the rule alone, which saves nothing, for drawing the first question
    do: Callable[[Dice], object]
    hint: str = ""
    has_many_dice: bool = False
    # What each score would give, and whether it can be had.
    table: Callable[[], Sequence[tuple[str, str, bool]]] = tuple
    do_anyway: Callable[[Dice], object] | None = None  # for a roll whose choices can break a game rule


class WaitingStep(NamedTuple):
    """An act that waits after a change to the past. It has a task if an answer of its own would settle it."""

    act: Act
    message: str
    task: RollTask | None


def list_waiting_steps(
    warband: Warband, roster: Roster, by: Member, *kinds: EntryKind, chapter_id: int | None = None
) -> list[WaitingStep]:
    """The acts of those kinds that wait, in one chapter or in all. It takes a query only if some act does."""
    groups = {each.act: group for group in roster.problems for each in group.acts if chapter_id in (None, each.chapter)}
    if not groups:
        return []
    steps = []
    for act in warband.acts.filter(pk__in=groups, kind__in=kinds, state=Act.State.WAITING).order_by("pk"):
        group, task = groups[act.pk], None
        if group.problem.cause == Cause.QUESTION and group.acts[0].act == act.pk:
            # Any rule that the act bends was owned up to when it was first told.
            ask, do = (partial(use_case, act, by=by, anyway=True) for use_case in (plan_change, change_act))
            task = RollTask(f"answer-{act.pk}", ask, do, group.problem.message)
        steps.append(WaitingStep(act, group.message, task))
    return steps


def not_waiting(fighters: Iterable[Fighter], waiting: Iterable[WaitingStep]) -> list[Fighter]:
    """Leaves out those who have a roll to complete, so that the same advance is not also rolled afresh."""
    asked = {each.act.facts.get("warrior") for each in waiting if each.task}
    return [fighter for fighter in fighters if fighter.id not in asked]


def advance_tasks(
    warband: Warband,
    roster: Roster,
    by: Member,
    *,
    among: Iterable[Fighter],
    chapter_id: int | None = None,
    then: Roster | None = None,
) -> Iterator[RollTask]:
    """Yields a task for each warrior who is owed an advance. A caster's starting spells come before his advances.

    `then` is the roster that an act in that chapter finds, if it is not today's.
    """
    for fighter in among:
        if spells_owed(fighter):
            do = partial(learn_starting_spells, warband, fighter.id, by=by)
            ask = partial(starting_spells, roster, fighter)
            yield RollTask(f"spells-{fighter.id}", ask, do, _about(fighter), do_anyway=partial(do, anyway=True))
        elif fighter.advances_owed:
            yield _advance_task(warband, then or roster, fighter, by, chapter_id)


def get_advance_key(warrior: int, taken: int) -> str:
    """The key of the task for a warrior's next advance, when he has taken so many."""
    return f"advance-{warrior}-{taken}"


def _advance_task(warband: Warband, roster: Roster, fighter: Fighter, by: Member, chapter_id: int | None) -> RollTask:
    taken, fighter = fighter.advances_taken, roster[fighter.id]
    do = partial(take_advance, warband, fighter.id, by=by, chapter_id=chapter_id, taken=taken)
    return RollTask(
        get_advance_key(fighter.id, taken),
        lambda dice: AdvanceRoll(roster, fighter, dice).roll(),
        do,
        _about(fighter),
        table=lambda: AdvanceRoll(roster, fighter, Dice()).table(),
        do_anyway=partial(do, anyway=True),
    )


def tome_tasks(warband: Warband, roster: Roster, by: Member) -> Iterator[RollTask]:
    """Yields a task for each Hero who carries a book that he can learn a spell from."""
    for hero in roster.heroes:
        if books := readable_tomes(roster, hero):
            key = f"tome-{hero.id}-{sum(hero.spells.values())}"
            do = partial(study_tome, warband, hero.id, by=by)
            hint = f"{hero.label} may learn from the {books[0].source}"
            yield RollTask(key, partial(read_tome, roster, hero), do, hint, do_anyway=partial(do, anyway=True))


def pit_tasks(warband: Warband, roster: Roster, by: Member) -> Iterator[RollTask]:
    """Yields a task for each Hero who has yet to fight in the Pits."""
    for hero in (fighter for fighter in roster if fighter.owes_pit_fight):
        ask = partial(resolve_pit_fight, roster, hero)
        hint = f"{hero.label} was sold to the Pits. Play the fight at the table."
        key = f"pit-{hero.id}-{hero.conditions[OWES_PIT_FIGHT]}"
        yield RollTask(key, ask, partial(fight_in_pit, warband, hero.id, by=by), hint)


def command_tasks(warband: Warband, roster: Roster, by: Member) -> Iterator[RollTask]:
    """Yields the task of choosing a leader, if the warband has none and a Hero can claim it."""
    if heirs := get_heirs(warband, roster):
        hint = f"{counted(len(heirs), 'Hero')} can claim it: {', '.join(heir.label for heir in heirs)}"
        yield RollTask("command", partial(pick_successor, roster, heirs), partial(choose_leader, warband, by=by), hint)


def _about(fighter: Fighter) -> str:
    return f"{fighter.label}, {fighter.description}, {fighter.xp} XP"
