"""Finishing a battle's post-battle sequence."""

from campaign.aftermath.sequence import get_aftermath
from campaign.clubs.models import Member
from campaign.rules.accounts import EXPLORATION
from campaign.rules.aftermath.exploration import dice_owed
from campaign.rules.aftermath.reminders import unresolved_problems
from campaign.rules.dice import Unanswered
from campaign.rules.maps.benefits import list_dues
from campaign.rules.refusals import Refusal
from campaign.rules.trade.upkeep import owed_upkeep, resolve_upkeep
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Chapter
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.steps import FINISHED, step


class Finish(Facts):
    """The end of a battle's sequence. Each line of its words after the first is a payment of upkeep."""

    use_case = "finish"
    kind = EntryKind.FINISH

    pays_upkeep: bool  # not if the warband had fought again, since its later sequences see to that

    def plan(self, plan: Plan) -> None:
        plan.words = "Finished the post-battle sequence"
        plan.post(step(FINISHED))
        # To finish is to say "pay" to whatever is due. That assumes no die, since none has a default.
        plan.dice.assume = True
        while self.pays_upkeep and (owed := owed_upkeep(plan.roster)):
            try:
                words, changes = resolve_upkeep(plan.roster, owed[0], plan.dice)
            except Unanswered:
                if plan.dice.reuse:
                    raise
                raise Refusal(f"Settle the upkeep of {owed[0].label} first: pay it, or let him go.") from None
            plan.words += f"\n{words}"
            plan.post(*changes)


def finish_sequence(chapter: Chapter, *, by: Member, anyway: bool = False) -> None:
    """Closes a battle's checklist, and pays any upkeep still due. Nobody is sent away unless the player has said so.

    Advances, captives and a pit fight may wait: the roster goes on flagging them.
    """
    warband = chapter.warband
    with acting(by, warband, anyway=anyway, limits=False) as batch:
        ledger, aftermath = batch.ledger(warband), get_aftermath(chapter.pk)
        if aftermath is None:
            raise Refusal("That follows only from a battle.")
        if aftermath.has_done(FINISHED):
            raise Refusal("This sequence is already finished.")
        played, facts = aftermath.played, Finish(pays_upkeep=ledger.latest_chapter == chapter.pk)
        if waiting := chapter.acts.filter(use_case=facts.use_case, state=Act.State.WAITING):
            batch.undo(waiting)
        plan = batch.perform(warband, facts, chapter_id=chapter.pk)
        has_spoils = dice_owed(plan.before.roster, played) or any(list_dues(aftermath.done, plan.house))
        if has_spoils and not aftermath.has_done(EXPLORATION):
            plan.advise("The warband has not explored.")
        problems = batch.roster(warband).problems
        plan.advise(*(group.message for group in problems if any(act.chapter == chapter.pk for act in group.acts)))
        if facts.pays_upkeep:
            plan.advise(*unresolved_problems(plan.roster))
