"""Upkeep, Hired Swords and Dramatis Personae."""

from contextlib import suppress

from django.http import HttpResponse

from campaign.aftermath.market.hiring import asking_fee, engage
from campaign.aftermath.market.reminders import as_reminders, market_reminders, terms_by_hand
from campaign.aftermath.market.searching import seek
from campaign.aftermath.market.upkeep import settle_upkeep
from campaign.aftermath.market.views.counter import Counter, counter_page
from campaign.rules.accounts import Account
from campaign.rules.dice import Unanswered
from campaign.rules.effects import FAVOUR
from campaign.rules.hire_terms import objections, upkeep_fee
from campaign.rules.hirelings import UPKEEP_DUE, Hireling, all_hirelings, find_hireling
from campaign.rules.market import FOUND, Market
from campaign.rules.roster import Fighter, Roster
from campaign.rules.upkeep import in_words, settle, unpaid, upkeep_of
from campaign.web.dice import FormDice


def _engage(counter: Counter) -> None:
    engage(counter.warband, counter.text("hireling"), name=counter.text("name"), dice=counter.dice, **counter.acting)


def _seek(counter: Counter) -> str:
    seek(counter.warband, counter.text("hireling"), counter.numbers("hero"), dice=counter.dice, **counter.acting)
    return counter.here(hireling=counter.text("hireling"))


def _settle(counter: Counter) -> None:
    settle_upkeep(counter.warband, counter.number("warrior"), by=counter.member, dice=counter.dice)


@counter_page(
    {"engage": ("Hiring", _engage), "seek": ("Looking for a character", _seek), "upkeep": ("Upkeep", _settle)}
)
def hirelings(counter: Counter) -> HttpResponse:
    market = counter.market
    roster = market.roster
    if name := counter.text("hireling"):
        hired = find_hireling(name)
        return counter.show(
            "hireling",
            market=market,
            hired=hired,
            units=hired.units(),
            terms=_terms(roster, hired),
            objections=list(objections(market, hired)),
            is_found=market.done[FOUND + hired.name, None] > 0,
            reminders=as_reminders(hired.note, *terms_by_hand(hired)),
        )
    serving = {each.name for fighter, each in market.ever_hired if fighter.models}
    others = [each for each in all_hirelings().values() if each.name not in serving]
    willing = {each.name: each for each in others if not next(objections(market, each), None)}
    return counter.show(
        "hirelings",
        owed=[(f, f.conditions[UPKEEP_DUE], _first_question(market, f)) for f in unpaid(roster)],
        serving=[(fighter, in_words(*upkeep_of(roster, fighter))) for fighter in roster.hirelings],
        willing=[(each, _terms(roster, each), market.done[FOUND + each.name, None] > 0) for each in willing.values()],
        unwilling=[each for each in others if each.name not in willing],
        favour=roster.holds(Account.CONDITION).get(FAVOUR, 0) > 0,
        reminders=market_reminders(roster),
        lately=counter.lately(),
    )


def _terms(roster: Roster, hired: Hireling) -> str:
    if hired.hero:
        return f"{asking_fee(roster, hired)}, and joins as a Hero"
    upkeep = in_words(upkeep_fee(roster, hired), hired.upkeep_shards)
    stay = "one battle" if hired.one_battle else f"upkeep {upkeep}"
    return f"{asking_fee(roster, hired)}, {stay}, rating {hired.rating}"


def _first_question(market: Market, fighter: Fighter) -> FormDice:
    dice = FormDice({})
    with suppress(Unanswered):
        settle(market.roster, fighter, dice, market.house)
    return dice
