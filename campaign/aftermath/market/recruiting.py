"""Rolling for veterans, adding to groups and dismissing. New Heroes and groups are hired as at the founding."""

from campaign.aftermath.market.base import MarketAct, check_count, get_name, is_gone
from campaign.aftermath.rolling import get_living_fighter, pass_command
from campaign.clubs.models import Member
from campaign.rules.accounts import EXPLORATION, Account, Change, Fate
from campaign.rules.dice import Dice, about
from campaign.rules.maps.benefits import giver_of, through
from campaign.rules.references import WarriorId
from campaign.rules.refusals import Refusal
from campaign.rules.trade.item_transfers import gear_left_by
from campaign.rules.trade.market import THIRD_VETERANS_DIE, VETERANS, VETERANS_TAKEN, Market
from campaign.rules.trade.recruits import ReinforcementCost, plan_reinforcement, veteran_xp, veterans_roll
from campaign.rules.trade.wares import roll_price
from campaign.rules.warband.fighter import Fighter
from campaign.rules.words import counted
from campaign.warbands.journal import perform
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.steps import FINISHED, step


class VeteransRoll(Facts):
    """The roll for veterans. Made afresh after an undo it is a new act, so recruits who used the old one still wait."""

    use_case = "veterans"
    kind = EntryKind.SEARCH

    def plan(self, plan: Plan) -> None:
        if made := plan.steps_done[VETERANS, None]:
            raise Refusal(f"The veterans roll has been made: it was {made}.")
        roll, third = veterans_roll(plan.roster, plan.dice)
        plan.words = f"Rolled {roll} for veterans"
        if third:
            plan.words += f", and {third} more through {giver_of(plan.roster, 'veterans_die')}"
        plan.post(step(VETERANS, roll), step(THIRD_VETERANS_DIE, third))


def roll_veterans(warband: Warband, *, by: Member, dice: Dice) -> int:
    """Rolls the experience that recruits to seasoned groups may bring between them, until the next battle."""
    plan = perform(warband, VeteransRoll(), dice, by=by)
    return plan.ledger.steps_done(plan.chapter_id)[VETERANS, None]


class Reinforcement(MarketAct):
    """Recruits to a group. They match, and pay for, whatever experience and gear it has at that point."""

    use_case = "reinforcement"
    kind = EntryKind.HIRE

    group: WarriorId
    models: int
    use_stash: bool

    def trade(self, plan: Plan, market: Market) -> None:
        group = get_living_fighter(market.roster, self.group)
        if not group.is_group:
            raise Refusal(f"{group.label} is not a Henchman group.")
        check_count(group.models + self.models, "models")
        needs = plan_reinforcement(market, group, self.models, use_stash=self.use_stash)
        plan.advise(*needs.objections)
        _rely_on_veterans(plan, market, needs)
        _rely_on_stash(plan, needs)
        prices = (roll_price(ware, group, plan.dice, f" ({n})") for n, ware in enumerate(needs.to_buy, start=1))
        paid = needs.fee + sum(prices)
        recruits = f"{counted(self.models, 'recruit')} to {group.name}"
        plan.words = f"Added {recruits}: {paid} gc{through(needs.cheaper_through, 'cheaper')}"
        plan.post(Change(Account.MODELS, self.models, Fate.HIRED, group.id, "Recruited"))
        plan.post(*(Change(Account.ITEM, -count, name, None, recruits) for name, count in needs.from_stash.items()))
        plan.post(step(VETERANS_TAKEN, self.models * veteran_xp(group), warrior=group.id))
        plan.pay(paid, f"Added {recruits}")


def _rely_on_veterans(plan: Plan, market: Market, needs: ReinforcementCost) -> None:
    """The recruits wait if the roll has gone or has fallen too low, but not if only the group's experience rose."""
    rolled = plan.dice.fact("recruits.veterans-roll", market.veterans, afresh=plan.is_told)
    is_covered = not needs.too_few_veterans or (not plan.is_told and market.veterans >= rolled)
    plan.rely_on("recruits.veterans", is_covered, needs.too_few_veterans, key=VETERANS)


def _rely_on_stash(plan: Plan, needs: ReinforcementCost) -> None:
    """The recruits wait if gear that they took from the stash has gone, and cannot simply be bought."""
    for name in needs.from_stash | needs.not_to_be_had:
        item, rule = plan.roster.list.item(name), needs.not_to_be_had.get(name, "")
        plan.rely_on(about("recruits.gear", (item and item.id) or name), not rule, rule, account=Account.ITEM, key=name)


def reinforce(
    warband: Warband,
    group: int,
    *,
    by: Member,
    models: int = 1,
    use_stash: bool = True,
    dice: Dice | None = None,
    anyway: bool = False,
) -> int:
    """Adds recruits with the group's experience, profile and gear. Returns what was paid."""
    check_count(models, "models")
    facts = Reinforcement(group=group, models=models, use_stash=use_stash)
    return -perform(warband, facts, dice, by=by, anyway=anyway).gold_gained


class Dismissal(Facts):
    """A warrior, or some of a group, sent away. It comes to nothing if they turn out to have gone already."""

    use_case = "dismissal"
    kind = EntryKind.DISMISSAL

    warrior: WarriorId
    models: int | None  # None for all of them
    keep_gear: bool

    def plan(self, plan: Plan) -> None:
        if is_gone(plan, self.warrior):
            plan.words = f"{get_name(plan, self.warrior)} was not there to be dismissed"
            return
        roster = plan.roster
        fighter = roster[self.warrior]
        models = fighter.models if self.models is None else self.models
        if plan.is_told and not 1 <= models <= fighter.models:
            raise Refusal(f"{fighter.label} has {counted(fighter.models, 'model')}, so {models} cannot go.")
        models = min(models, fighter.models)
        if fighter == roster.leader and plan.house.leader_cannot_be_dismissed:
            plan.advise("In this campaign the leader cannot be dismissed.")
        plan.words = f"Dismissed {fighter.name if models == fighter.models else f'{models} of {fighter.name}'}"
        if self.keep_gear:
            _leave_gear(plan, fighter, models)
        plan.post(Change(Account.MODELS, -models, Fate.DISMISSED, fighter.id, "Dismissed"))
        pass_command(plan, roster)


def _leave_gear(plan: Plan, fighter: Fighter, models: int) -> None:
    if plan.roster.advances_owed and not (plan.steps_done[EXPLORATION, None] or plan.steps_done[FINISHED, None]):
        plan.advise("A warrior dismissed while advances are being rolled takes his equipment with him.")
    for name, count in gear_left_by(plan.roster, fighter).items():
        plan.post(Change(Account.ITEM, count * models, name, None, f"Left by {fighter.name}"))
        plan.post(Change(Account.ITEM, -count * (models == fighter.models), name, fighter.id, "Left behind"))


def dismiss(
    warband: Warband,
    warrior: int,
    *,
    by: Member,
    models: int | None = None,
    keep_gear: bool = False,
    anyway: bool = False,
) -> None:
    """Sends a warrior, or some of a group, away with no refund. A limit that this breaks is only flagged."""
    facts = Dismissal(warrior=warrior, models=models, keep_gear=keep_gear)
    perform(warband, facts, by=by, anyway=anyway, limits=False)
