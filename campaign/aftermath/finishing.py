"""Closing a battle's sequence."""

from campaign.aftermath.market.steps import close_market
from campaign.aftermath.market.visits import open_chapter
from campaign.aftermath.sequence import EXPLORATION, taking_step
from campaign.clubs.models import Member
from campaign.rules.aftermath.exploration import dice_owed
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter
from campaign.warbands.steps import FINISHED, step


def finish(chapter: Chapter, *, by: Member, anyway: bool = False) -> None:
    """Pays any upkeep still due. Advances, captives and a pit fight may wait: the roster goes on flagging them."""
    with taking_step(chapter, EntryKind.FINISH, Dice(), by=by, anyway=anyway) as (entry, aftermath):
        if aftermath.has_done(FINISHED):
            raise Refusal("This sequence is already finished.")
        if dice_owed(entry.roster, aftermath.played) and not aftermath.has_done(EXPLORATION):
            entry.advise("The warband has not explored.")
        entry.words = f"Finished the sequence after {chapter.title}"
        entry.post(step(FINISHED))
        if open_chapter(entry.act.stored(entry.warband)) == chapter.pk:
            close_market(entry)
