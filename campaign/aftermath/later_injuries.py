"""Injury rolls that come after the report: a battle's after-effects, and a fight in the Pits."""

from campaign.aftermath.rolling import get_living_fighter, get_participation, perform_roll, post_outcome
from campaign.aftermath.sequence import AFTER_EFFECTS
from campaign.battles.facts import BattleStep
from campaign.clubs.models import Club, Member
from campaign.rules.accounts import OWES_PIT_FIGHT
from campaign.rules.aftermath.after_effects import resolve_after_effects, resolve_pit_fight
from campaign.rules.aftermath.earlier_chapters import chapter_of_condition, roster_before_battle
from campaign.rules.dice import Dice
from campaign.rules.references import WarriorId
from campaign.rules.refusals import Refusal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter, Warband
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.rosters import ledger_of
from campaign.warbands.steps import step


class AfterEffects(BattleStep):
    """What follows from a battle's events: supplies used, drugs taken, animals hurt, daemons banished."""

    use_case = "after-effects"
    kind = EntryKind.INJURY
    is_once_a_chapter = True

    def plan(self, plan: Plan) -> None:
        played = get_participation(plan)
        if plan.is_told and plan.steps_done[AFTER_EFFECTS, None] > 0:
            raise Refusal("This battle's after-effects have already been rolled.")
        plan.post(step(AFTER_EFFECTS))
        before = roster_before_battle(plan.before, plan.chapter_id)
        post_outcome(plan, resolve_after_effects(before, plan.roster, played, plan.dice))
        plan.words = plan.words or "Nothing more was lost"


class PitFight(Facts):
    """A Hero's fight in the Pits. If a correction keeps him out of them, it comes to nothing."""

    use_case = "pit fight"
    kind = EntryKind.INJURY

    warrior: WarriorId

    def plan(self, plan: Plan) -> None:
        if not plan.roster[self.warrior].owes_pit_fight:
            plan.words = f"{plan.roster[self.warrior].label} had no pit fight to settle"
            return
        hero = get_living_fighter(plan.roster, self.warrior)
        plan.post(step(OWES_PIT_FIGHT, warrior=hero.id))
        post_outcome(plan, resolve_pit_fight(plan.roster, hero, plan.dice))


def roll_after_effects(chapter: Chapter, dice: Dice, *, by: Member) -> None:
    """Rolls a battle's after-effects."""
    perform_roll(chapter.warband, AfterEffects(), dice, by=by, chapter_id=chapter.pk)


def fight_in_pit(warband: Warband, warrior: int, dice: Dice, *, by: Member) -> None:
    """Records a Hero's fight in the Pits, in the chapter of the battle after which he was sold.

    The first answer is "won" or "lost".
    """
    with Club.objects.lock(by.club_id):
        warband.must_be_run_by(by)
        ledger = ledger_of(warband)
        if not (hero := ledger.roster[warrior]).owes_pit_fight:
            raise Refusal(f"{hero.label} has no pit fight to settle.")
        chapter = chapter_of_condition(ledger, warrior, OWES_PIT_FIGHT)
        perform_roll(warband, PitFight(warrior=warrior), dice, by=by, chapter_id=chapter)
