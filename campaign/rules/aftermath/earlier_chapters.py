"""What the steps after a battle need to know of a warband's earlier chapters."""

from dataclasses import replace

from campaign.rules.accounts import Account
from campaign.rules.aftermath.participation import Participation
from campaign.rules.maps.benefits import list_dues
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import claimants


def roster_before_battle(ledger: Ledger, chapter: int) -> Roster:
    """The warband as it went into that battle."""
    return ledger.before(ledger.timeline[chapter].date, chapter).roster


def ready_to_explore(played: Participation, ledger: Ledger, chapter: int) -> Participation:
    """The battle with what an exploration reads from the ledger: the roster before it, and the map's dues."""
    dues = tuple(list_dues(ledger.steps_done(chapter), ledger.house))
    return replace(played, before=roster_before_battle(ledger, chapter), dues=dues)


def chapter_of_condition(ledger: Ledger, warrior: int, condition: str) -> int | None:
    """The latest chapter in which the warrior gained that condition and has not lost it again."""
    marks = ledger.subledger(warrior).chapter_totals(Account.CONDITION)
    chapters = (mark.chapter for mark in marks if mark.key == condition and mark.amount > 0)
    return max(chapters, key=ledger.timeline.places.__getitem__, default=None)


def leader_candidates(ledger: Ledger) -> list[Fighter]:
    """The Heroes with the best claim to a vacant command.

    Claims rest on the experience that they took into the last battle.
    """
    roster = ledger.roster
    if roster.leader:
        return []
    if roster.house.succession_counts_new_experience or not roster.battles:
        return claimants(roster)
    return claimants(roster, xp_of=roster_before_battle(ledger, ledger.latest_chapter))
