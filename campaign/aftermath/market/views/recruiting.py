"""Veterans, new warriors and dismissals."""

from contextlib import suppress

from django.http import HttpResponse

from campaign.aftermath.market.recruiting import dismiss, gear_left_by, reinforce, reinforcement, roll_veterans
from campaign.aftermath.market.reminders import as_reminders, market_reminders
from campaign.aftermath.market.views.counter import Counter, counter_page
from campaign.aftermath.market.visits import open_chapter, present
from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.dice import Unanswered
from campaign.rules.kit import extras_for
from campaign.rules.limits import hiring_bars, most_warriors, size
from campaign.rules.market import veteran_xp
from campaign.rules.roster import Roster
from campaign.rules.succession import claimants
from campaign.rules.units import Kind, Unit
from campaign.warbands.founding import hire


def _roll(counter: Counter) -> None:
    roll_veterans(counter.warband, by=counter.member, dice=counter.dice)


def _reinforce(counter: Counter) -> None:
    reinforce(counter.warband, counter.number("group"), dice=counter.dice, **counter.acting)


def _hire(counter: Counter) -> None:
    hire(
        counter.warband,
        counter.text("unit"),
        counter.text("name").strip() or None,
        models=counter.number("models", 1),
        extras=counter.fields.getlist("extra"),
        **counter.acting,
    )


def _dismiss(counter: Counter) -> None:
    warrior, models, keep_gear = counter.number("warrior"), counter.optional("models"), bool(counter.text("keep_gear"))
    dismiss(counter.warband, warrior, models=models, keep_gear=keep_gear, **counter.acting)


@counter_page(
    {
        "veterans": ("Veterans", _roll),
        "reinforce": ("Adding a recruit", _reinforce),
        "hire": ("Hiring", _hire),
        "dismiss": ("Dismissing", _dismiss),
    }
)
def recruiting(counter: Counter) -> HttpResponse:
    market = counter.market
    roster = market.roster
    if name := counter.text("unit"):
        unit = roster.list.unit(name)
        return counter.show(
            "recruit",
            unit=unit,
            extras=extras_for(unit),
            objection=_objection(roster, unit),
            reminders=as_reminders(unit.note),
        )
    if (warrior := counter.optional("dismiss")) is not None:
        fighter = present(roster, warrior)
        gone = Change(Account.MODELS, -fighter.models, Fate.DISMISSED, warrior)
        heirs = claimants(counter.ledger.after([gone], open_chapter(counter.ledger)).roster)
        return counter.show("dismiss", fighter=fighter, gear=gear_left_by(market, fighter), heirs=heirs)
    wants_roll = not market.veterans and any(map(veteran_xp, roster.groups))
    with suppress(Unanswered):
        counter.dice.roll("2D6", "Veterans")
    return counter.show(
        "recruiting",
        market=market,
        room=(size(roster), most_warriors(roster)),
        dice=counter.dice if wants_roll else None,
        groups=[(group, reinforcement(market, group)) for group in roster.groups],
        units=[(unit, _objection(roster, unit)) for unit in roster.list.units],
        reminders=market_reminders(roster),
        lately=counter.lately(),
    )


def _objection(roster: Roster, unit: Unit) -> str:
    """A warning for the page. The journal has the last word on every limit."""
    if unit.max is not None and roster.models_by_unit[unit.name] >= unit.max:
        return f"The warband has its limit of {unit.max}."
    if unit.kind is Kind.HERO and len(roster.heroes) >= roster.list.max_heroes:
        return f"The warband has its {roster.list.max_heroes} Heroes."
    return next(hiring_bars(roster, unit), "")
