"""The market's part in the post-battle checklist, and in finishing it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campaign.rules.aftermath.outcomes import ADDICTED
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report
from campaign.rules.trade.market import SEARCHED, Market
from campaign.rules.trade.upkeep import fee_in_words, settle, unpaid, upkeep_of
from campaign.rules.warband.limits import most_warriors, size
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted
from campaign.warbands.journal import Posting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter
from campaign.web.templating import url


class MarketStep(NamedTuple):
    title: str
    note: str
    url: str
    is_done: bool


def market_steps(
    chapter: Chapter, roster: Roster, report: Report, house: HouseRules, done: Counter[tuple[str, int | None]]
) -> list[MarketStep]:
    """Only upkeep is ever owed; the rest is the player's choice. It makes no query."""
    market, warband = Market(roster, house, report, done), chapter.warband_id
    searches = sum(count for (key, _), count in done.items() if key == SEARCHED)
    trade = [f"{roster.gold} gc to spend"]
    trade += [f"{counted(searches, 'search')} made"] if searches else []
    trade += [f"{counted(len(market.offers), 'find')} on offer"] if market.offers else []
    room = f"{size(roster)} of {most_warriors(roster)} warriors"
    veterans = f", veterans roll {market.veterans}" if market.veterans else ""
    steps = [
        MarketStep("Trade", ", ".join(trade), url("aftermath:trading", warband), bool(searches)),
        MarketStep("Recruit", room + veterans, url("aftermath:recruiting", warband), bool(market.veterans)),
    ]
    if owed := unpaid(roster):
        fees = ", ".join(f"{fighter.label} {fee_in_words(*upkeep_of(roster, fighter))}" for fighter in owed)
        steps.insert(0, MarketStep("Upkeep", f"{fees}. Finishing pays it", url("aftermath:hirelings", warband), False))
    return steps


def close_market(finishing: Posting) -> None:
    """Pays whatever is still due, in the same act. Nobody is sent away unless the player has said so."""
    while owed := unpaid(finishing.roster):
        try:
            words, changes = settle(finishing.roster, owed[0], Dice(assume=True), finishing.warband.campaign.house)
        except Unanswered:
            raise Refusal(f"Settle the upkeep of {owed[0].label} first: pay it, or let him go.") from None
        finishing.act.entry(finishing.warband, EntryKind.UPKEEP, words, chapter_id=finishing.chapter_id).post(*changes)
    finishing.advise(*loose_ends(finishing.roster))


def loose_ends(roster: Roster) -> Iterator[str]:
    """What has to be put right by the end of the sequence."""
    if (warriors := size(roster)) > (most := most_warriors(roster)):
        yield f"The warband has {warriors} warriors and must be back within its maximum of {most}."
    doses = Counter(roster.stash)
    for fighter in roster:
        for drug in (key.removeprefix(ADDICTED) for key in fighter.conditions if key.startswith(ADDICTED)):
            doses[drug] -= fighter.models * (drug not in fighter.items)
            if doses[drug] < 0:
                yield f"{fighter.label} is addicted to {drug}: buy a dose before the next battle, or dismiss him."
