"""The page for veterans, new warriors and dismissals."""

from django.http import HttpResponse

from campaign.aftermath.market.recruiting import dismiss, reinforce, roll_veterans
from campaign.aftermath.market.views.base import MarketPage, market_view
from campaign.aftermath.rolling import get_living_fighter
from campaign.clubs.decorators import club_transaction
from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.earlier_chapters import leader_candidates
from campaign.rules.aftermath.reminders import reminders
from campaign.rules.book.units import Unit
from campaign.rules.dice import Dice
from campaign.rules.trade.item_transfers import gear_left_by
from campaign.rules.trade.market import Market
from campaign.rules.trade.recruits import (
    ReinforcementCost,
    plan_reinforcement,
    veteran_xp,
    veterans_roll,
    why_no_room,
    why_not_hired,
)
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.kit import extras_for
from campaign.rules.warband.limits import max_warband_size, warband_size
from campaign.warbands.founding import hire
from campaign.warbands.hiring import Hire
from campaign.warbands.journal import planning
from campaign.warbands.models import Warband
from campaign.web.questions import get_first_question


def _roll(page: MarketPage, dice: Dice) -> None:
    roll_veterans(page.warband, by=page.member, dice=dice)


def _reinforce(page: MarketPage, dice: Dice) -> None:
    reinforce(page.warband, page.number("group"), dice=dice, **page.acting)


def _hire(page: MarketPage, dice: Dice) -> None:
    hire(
        page.warband,
        page.text("unit"),
        page.text("name").strip() or None,
        models=page.number("models", 1),
        extras=page.fields.getlist("extra"),
        **page.acting,
    )


def _dismiss(page: MarketPage, dice: Dice) -> None:
    warrior, models, keep_gear = page.number("warrior"), page.optional("models"), bool(page.text("keep_gear"))
    dismiss(page.warband, warrior, models=models, keep_gear=keep_gear, **page.acting)


@club_transaction(Warband)
@market_view(
    {
        "veterans": ("Veterans", _roll),
        "reinforce": ("Adding a recruit", _reinforce),
        "hire": ("Hiring", _hire),
        "dismiss": ("Dismissing", _dismiss),
    }
)
def recruiting(page: MarketPage) -> HttpResponse:
    """Lists who can be recruited, or shows the type named by `unit`, or confirms the dismissal named by `dismiss`."""
    market = page.market
    roster = market.roster
    if name := page.text("unit"):
        unit = roster.list.unit(name)
        return page.show(
            "recruit",
            unit=unit,
            extras=extras_for(roster.book, unit),
            objection=why_not_hired(roster, unit),
            quote=_quote(page, unit),
            notes=[unit.note],
        )
    if (warrior := page.optional("dismiss")) is not None:
        fighter = get_living_fighter(roster, warrior)
        gone = Change(Account.MODELS, -fighter.models, Fate.DISMISSED, warrior)
        heirs = leader_candidates(page.ledger.after([gone], page.ledger.latest_chapter))
        return page.show("dismiss", fighter=fighter, gear=gear_left_by(roster, fighter), heirs=heirs)
    wants_roll = not market.veterans and any(map(veteran_xp, roster.groups))
    return page.show_list(
        "recruiting",
        market=market,
        room=(warband_size(roster), max_warband_size(roster)),
        asking=get_first_question(lambda dice: veterans_roll(roster, dice)) if wants_roll else None,
        groups=[_joining(market, group) for group in roster.groups],
        units=[(unit, why_not_hired(roster, unit)) for unit in roster.list.units],
        reminders=reminders(roster, "market"),
    )


def _quote(page: MarketPage, unit: Unit) -> int:
    """What one model costs with the extras that are ticked."""
    if not (extras := tuple(page.fields.getlist("extra"))):
        return unit.cost or 0
    with planning(page.member, page.warband, anyway=True, limits=False) as batch:
        return -batch.perform(page.warband, Hire(unit=unit, extras=extras)).gold_gained


def _joining(market: Market, group: Fighter) -> tuple[Fighter, ReinforcementCost, str]:
    needs = plan_reinforcement(market, group)
    return group, needs, why_no_room(market.roster, group.unit, group) or next(iter(needs.rules_broken), "")
