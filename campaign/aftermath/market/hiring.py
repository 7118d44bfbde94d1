"""Taking on a Hired Sword or a Dramatis Persona."""

from campaign.aftermath.market.base import MarketAct, get_replacement_rule
from campaign.clubs.models import Member
from campaign.rules.accounts import Account, Change
from campaign.rules.aftermath.magic import starting_spells
from campaign.rules.book.hirelings import Hireling, HirelingVariant
from campaign.rules.dice import Dice, Option
from campaign.rules.maps.benefits import through
from campaign.rules.names import TypedName
from campaign.rules.references import HirelingName
from campaign.rules.trade.hire_terms import (
    agrees_to_join,
    asking_fee,
    hire_fee,
    hiring_objections,
    who_halves_fee,
    will_serve,
)
from campaign.rules.trade.market import FOUND, REFUSED, Market
from campaign.rules.trade.upkeep import fee_in_words
from campaign.rules.warband.effects import FAVOUR
from campaign.rules.words import capitalised
from campaign.warbands.hiring import add_warrior
from campaign.warbands.journal import perform
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.plans import Plan
from campaign.warbands.steps import step

_USUAL_FEE = "fee"


class Engagement(MarketAct):
    """A hireling asked to join. A Dramatis Persona rests on the search that found him."""

    use_case = "hire hireling"
    kind = EntryKind.HIRE

    hireling: HirelingName
    name: TypedName
    xp: int | None

    def trade(self, plan: Plan, market: Market) -> None:
        hired = market.roster.book.find_hireling(self.hireling)
        plan.advise(*hiring_objections(market, hired), *get_replacement_rule(market.roster))
        if hired.is_persona:
            found = FOUND + hired.name
            is_found = market.done[found, None] > 0
            rule = f"{hired.short_name} has to be found by a Hero after a battle."
            plan.rely_on("hireling.found", is_found, rule, key=found)
            plan.post(step(found, -is_found))
        if agrees_to_join(market.roster, hired, plan.dice):
            plan.words = f"Hired {hired.short_name}: {_pay(plan, hired)}"
            _enlist(plan, hired, self.name, self.xp)
            return
        plan.words = f"{hired.short_name} would not join"
        plan.post(step(REFUSED + hired.name))
        if hired.effect.get("pay_even_if_not_found"):
            plan.words += f": {_pay(plan, hired)}"


def hire_hireling(
    warband: Warband,
    hireling: str,
    *,
    by: Member,
    name: str = "",
    xp: int | None = None,
    dice: Dice | None = None,
    anyway: bool = False,
) -> list[int]:
    """Hires a Hired Sword or Dramatis Persona. Returns the new ids: one, two for a pair, or none if he refuses.

    `xp` is an opening total. `dice` answers, where he has them: his roll to join, how he is paid, his guise and his
    choice of gear.
    """
    hired = warband.campaign.ruleset.book.find_hireling(hireling)
    facts = Engagement(hireling=hired.name, name=name.strip(), xp=xp)
    plan = perform(warband, facts, dice or Dice(assume=True), by=by, anyway=anyway)
    return [warrior.id for warrior in plan.enlisted]


def _pay(plan: Plan, hired: Hireling) -> str:
    """Posts the fee, and says what it was. If what paid for him in its place has since gone, the usual fee is due."""
    roster, dice, reason = plan.roster, plan.dice, f"Hired {hired.short_name}"
    instead = {}
    if roster.holds(Account.CONDITION).get(FAVOUR, 0) > 0 and not (hired.is_persona or hired.hero):
        instead["favour"] = Change(Account.CONDITION, -1, FAVOUR, None, reason), "free, as a favour"
    if roster.stash.get(item := hired.hire_instead.get("item", ""), 0) > 0:
        instead["item"] = Change(Account.ITEM, -1, item, None, reason), f"one {item}"
    ways = [Option(way, capitalised(words)) for way, (_, words) in instead.items()]
    ways.append(Option(_USUAL_FEE, asking_fee(roster, hired)))
    implied = None if instead else _USUAL_FEE
    way = dice.choose("His fee", ways, purpose="hireling.payment", default=ways[0].value, implied=implied)
    if way in instead:
        plan.post(instead[way][0])
        return instead[way][1]
    gold = dice.fact("hireling.fee", hire_fee(roster, hired))
    gold += dice.amount(hired.hire_dice or 0, "His fee", purpose="hireling.fee")
    shards = dice.fact("hireling.shards", hired.hire_shards)
    plan.pay(gold, reason)
    plan.post(Change(Account.WYRDSTONE, -shards, reason=reason))
    return fee_in_words(roster, gold, shards) + through(
        plan.note_benefit("hireling.benefit", who_halves_fee(roster, hired))
    )


def _enlist(plan: Plan, hired: Hireling, name: str, xp: int | None) -> None:
    guise = _guise(plan, hired)
    for unit in hired.units(_gear(plan, hired), guise):
        warrior = add_warrior(plan, unit, unit.name if hired.members else name or hired.short_name, xp=xp, free=True)
        if guise:
            for stat, amount in guise.effect.get("stat", {}).items():
                plan.post(Change(Account.BONUS, amount, stat, warrior, guise.name))
        if hired.magic and hired.magic.spells == "all":
            plan.post(*starting_spells(plan.roster, plan.roster[warrior], plan.dice))


def _guise(plan: Plan, hired: Hireling) -> HirelingVariant | None:
    if not hired.variants:
        return None
    fitting = [variant for variant in hired.variants if will_serve(variant, plan.roster.list)] or hired.variants
    options = (Option(each.name, each.name) for each in fitting)
    picked = plan.dice.choose("His guise", options, purpose="hireling.guise", default=fitting[0].name)
    return next(variant for variant in fitting if variant.name == picked)


def _gear(plan: Plan, hired: Hireling) -> tuple[str, ...]:
    if not hired.choice:
        return ()
    sets = {" and ".join(gear): gear for gear in hired.choice}
    options = (Option(words, words, id=f"set {number}") for number, words in enumerate(sets, start=1))
    return sets[plan.dice.choose("His weapons", options, purpose="hireling.weapons", default=next(iter(sets)))]
