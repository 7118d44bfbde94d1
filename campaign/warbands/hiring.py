"""Putting a new warrior on a roster, whether at the founding or later."""

from collections.abc import Iterable
from random import Random

from pydantic import Field

from campaign.rules.accounts import Account, Change
from campaign.rules.aftermath.earlier_chapters import leader_candidates
from campaign.rules.book.units import Unit
from campaign.rules.maps.benefits import recruit_price, through
from campaign.rules.names import TypedName
from campaign.rules.references import GoodsName
from campaign.rules.refusals import Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.kit import buy_extra, extras_for, starting_kit
from campaign.rules.warband.limits import hiring_restrictions, missing_mutations
from campaign.rules.warband.roster import MOST_WARRIORS, Roster
from campaign.rules.warband.succession import appoint_successor
from campaign.rules.warband.suggestions import suggest_name
from campaign.warbands.equipping import advise_on_list, buy
from campaign.warbands.kinds import EntryKind
from campaign.warbands.plans import Facts, Plan


class Hire(Facts):
    """A Hero or a new group, of a type on the list or the player's own."""

    use_case = "hire"
    kind = EntryKind.HIRE

    unit: Unit | None = Field(None, exclude=True)  # from then on it is kept with the warrior
    name: TypedName | None = None
    models: int = 1
    xp: int | None = None
    extras: tuple[GoodsName, ...] = ()
    gear: tuple[GoodsName, ...] = ()  # bought with him, at the founding
    rolled: dict[GoodsName, int] = {}  # the dice parts of its prices, where they are known
    is_copy: bool = False  # of a warrior in another warband, where he was held to the list

    def plan(self, plan: Plan) -> None:
        unit = self.unit or next(each.unit for each in plan.ledger.warriors if each.id in plan.enlisted_before)
        if plan.is_told and len(plan.roster.living) >= MOST_WARRIORS:
            raise Refusal(f"A roster holds {MOST_WARRIORS} Heroes and groups at most.")
        if not self.is_copy and unit not in plan.roster.list.units:
            plan.advise(f"{unit.name} is not a type of the {plan.roster.list.name} list.")
        warrior = add_warrior(plan, unit, self.name, models=self.models, xp=self.xp, extras=self.extras)
        if self.gear:
            if not self.is_copy:
                advise_on_list(plan, plan.roster[warrior], self.gear)
            buy(plan, plan.roster[warrior], self.gear, self.rolled)
        plan.words += f": {-plan.gold_gained} gc"


def add_warrior(
    plan: Plan,
    unit: Unit,
    name: str | None,
    *,
    models: int = 1,
    xp: int | None = None,
    extras: Iterable[str] = (),
    free: bool = False,
) -> int:
    """Hires a Hero or a new group with all that comes with him, and returns his id.

    With no `name` he is given one. `extras` are mutations and options. `xp` is an opening total, which owes
    no advances. The name suggested and the prices paid are recorded, by his place among the act's new warriors.
    """
    before, purpose = plan.roster, f"hire.{len(plan.enlisted) + 1}"
    if name is None:
        suggested = suggest_name(before, unit, Random(f"{plan.warband_name} {len(before.everyone)}"))
        name = plan.dice.fact(f"{purpose}.name", suggested)
    warrior = plan.enlist(unit, name, models=models, xp=xp)
    fighter = plan.roster[warrior]
    words = f"Hired {fighter.name}, {fighter.description}"
    plan.words = plan.words or words
    if not free:
        plan.advise(*hiring_restrictions(before, unit))
        fee, source = recruit_price(before, unit.name, unit.cost or 0)
        plan.words += through(plan.note_benefit(f"{purpose}.benefit", source), "cheaper")
        plan.pay(plan.dice.fact(f"{purpose}.fee", fee) * models, words)
    plan.post(*starting_kit(before.list, unit, warrior))
    # The dearest comes first, since only his first mutation escapes the surcharge.
    for number, extra in enumerate(
        sorted(extras, key=lambda each: -extras_for(before.book, unit).get(each, 0)), start=1
    ):
        *goods, paid = buy_extra(before.list, plan.roster[warrior], extra)
        plan.post(*goods, paid._replace(amount=plan.dice.fact(f"{purpose}.extra.{number}", paid.amount)))
    if before.has_fought:
        plan.advise(*missing_mutations(plan.roster[warrior]))
        plan.post(*appoint_successor(before, plan.roster, leader_candidates(plan.ledger)))
    elif _leads_from_the_start(plan.roster, fighter):
        plan.post(Change(Account.LEADER, 1, "", warrior, "Took command"))
    return warrior


def _leads_from_the_start(roster: Roster, hired: Fighter) -> bool:
    """Where the list demands no leader's type, the first Hero hired leads."""
    awaits_its_own = any(unit.leader and unit.min for unit in roster.list.units)
    return roster.leader is None and hired.is_hero and not (hired.unit.cannot_lead or awaits_its_own)
