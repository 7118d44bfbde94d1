"""Writing rolls to the journal: performing an act of dice, and posting an outcome with all that follows from it."""

from collections import Counter
from random import Random

from campaign.aftermath.sequence import JOINED_FREE, build_participation
from campaign.clubs.models import Member
from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.earlier_chapters import leader_candidates
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.aftermath.participation import Participation
from campaign.rules.book.units import Unit
from campaign.rules.dice import Dice
from campaign.rules.refusals import MissingWarrior
from campaign.rules.trade.recruits import why_no_room
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import appoint_successor
from campaign.rules.warband.suggestions import suggest_name
from campaign.rules.words import counted
from campaign.warbands.hiring import add_warrior
from campaign.warbands.journal import acting
from campaign.warbands.models import Warband
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.steps import step


def perform_roll(
    warband: Warband, facts: Facts, dice: Dice, *, by: Member, chapter_id: int | None = None, anyway: bool = False
) -> None:
    """Plans and commits an act that uses all of `dice`.

    What the dice say is a fact and not a choice, so a roster limit that it passes is only flagged.
    """
    with acting(by, warband, anyway=anyway, limits=False) as batch:
        batch.perform(warband, facts, dice, chapter_id=chapter_id)
        dice.finish(facts.kind.capitalize())


def get_participation(plan: Plan) -> Participation:
    """The battle that a step follows from."""
    is_void = plan.before.timeline[plan.chapter_id].is_void
    return build_participation(plan.battle, plan.chapter_id, plan.steps_done, is_void=is_void)


def get_living_fighter(roster: Roster, warrior: int) -> Fighter:
    """Returns that warrior. Raises `Refusal` if he is dead or gone."""
    fighter = roster[warrior]
    if not fighter.models:
        raise MissingWarrior(f"{fighter.label} is no longer with the warband.", warrior)
    return fighter


def post_outcome(plan: Plan, outcome: StepOutcome) -> None:
    """Posts an outcome's lines, its free recruits, and a new leader if it cost the warband its old one."""
    plan.post(*outcome.changes)
    plan.words = "\n".join(filter(None, [plan.words, *outcome.words]))
    for unit, wanted in Counter(outcome.recruits).items():
        plan.words += "\n" + recruit_free(plan, unit, wanted)
    pass_command(plan, outcome.roster)


def pass_command(plan: Plan, before: Roster) -> None:
    """Appoints the heir if the act has left the warband without a leader, and only one Hero has the best claim."""
    heirs = leader_candidates(plan.ledger)
    if appointment := appoint_successor(before, plan.roster, heirs):
        plan.post(*appointment)
        plan.words += f"\n{heirs[0].label} takes command"


def recruit_free(plan: Plan, unit_name: str, wanted: int) -> str:
    """Adds as many free recruits as fit, to a group just like them if there is one. Returns what happened."""
    unit = next((unit for unit in plan.roster.list.units if unit.name == unit_name), None)
    if unit is None:
        return f"The list has no {unit_name}: add {counted(wanted, 'warrior')} of your own"
    joined = 0
    while joined < wanted and not why_no_room(plan.roster, unit):
        roster, joined = plan.roster, joined + 1
        free = roster.list.free_items(unit)
        alike = (g for g in roster.groups if g.unit.name == unit_name and not g.xp and set(g.items) == set(free))
        if group := next((group for group in alike if not why_no_room(roster, unit, group)), None):
            plan.post(Change(Account.MODELS, 1, Fate.HIRED, group.id, "Joined free"))
        warrior = group.id if group else add_warrior(plan, unit, name_new_warrior(roster, unit), free=True)
        plan.post(step(JOINED_FREE, warrior=warrior))
    gained = [f"Gained {counted(joined, unit_name)}"] if joined else []
    return ". ".join(gained + ([f"No room for {counted(wanted - joined, unit_name)}"] if joined < wanted else []))


def name_new_warrior(roster: Roster, unit: Unit) -> str:
    """Suggests a name for a new warrior, always the same one for the same roster."""
    # A page asks its questions afresh at each tap, and must get the same name each time.
    return suggest_name(roster, unit, Random(len(roster.everyone) + roster.everyone[0].id))
