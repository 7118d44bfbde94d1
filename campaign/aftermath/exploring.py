"""Exploring the ruins, and selling the wyrdstone found there."""

from collections import Counter
from typing import Self

from campaign.aftermath.rolling import get_participation, perform_roll, post_outcome
from campaign.aftermath.sequence import JOINED_FREE, SALE
from campaign.battles.facts import BattleStep
from campaign.battles.models import Battle
from campaign.clubs.models import Campaign, Club, Member
from campaign.rules.accounts import EXPLORATION, OUTDATED, Account, Change, Fate
from campaign.rules.aftermath import exploration, income
from campaign.rules.aftermath.earlier_chapters import ready_to_explore
from campaign.rules.dice import Dice, Option, Unanswered
from campaign.rules.references import ItemName, WarriorId
from campaign.rules.refusals import Lacking, Refusal
from campaign.rules.trade.recruits import ReinforcementCost, plan_recruit_gear, why_no_room
from campaign.rules.trade.wares import roll_price
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Chapter, Line
from campaign.warbands.plans import Plan
from campaign.warbands.rosters import ledger_of
from campaign.warbands.steps import FINISHED, step

_NOBODY = "nobody"
_PRISONER = "exploration.prisoner"


class Spoils(BattleStep):
    """The facts of a step that may turn up a magical artefact: an exploration, or a scenario's rewards."""

    is_once_a_chapter = True

    artefacts_found: tuple[ItemName, ...] = ()  # in the whole campaign, when the step was told
    outdated_by: int = 0  # the mark that a correction left on an earlier go, of fixed lines. This one clears it

    @classmethod
    def read(cls, chapter: Chapter, key: str) -> Self:
        """Reads the facts for a new step. `key` is its name among the chapter's steps."""
        outdated_by = ledger_of(chapter.warband).steps_done(chapter.pk)[OUTDATED + key, None]
        found = get_artefacts_found(chapter.warband.campaign)
        return cls(artefacts_found=tuple(sorted(found)), outdated_by=outdated_by)

    def with_later_finds(self, act: Act) -> Self:
        """These facts for telling the act again, so that other dice cannot turn up what someone has found since."""
        found = {*self.artefacts_found, *get_artefacts_found(act.warband.campaign, apart_from=act)}
        return self.model_copy(update={"artefacts_found": tuple(sorted(found))})


class Exploration(Spoils):
    """A warband's exploration after one battle."""

    use_case = "exploration"
    kind = EntryKind.EXPLORATION

    def plan(self, plan: Plan) -> None:
        played = ready_to_explore(get_participation(plan), plan.before, plan.chapter_id)
        if plan.is_told and plan.steps_done[EXPLORATION, None] > 0:
            raise Refusal("The warband has already explored after this battle. Change that step to roll again.")
        finds = exploration.explore(plan.roster, played, plan.dice, lambda: self.artefacts_found)
        plan.post(step(EXPLORATION), step(OUTDATED + EXPLORATION, -self.outdated_by))
        post_outcome(plan, finds)
        if finds.frees_a_prisoner:
            _offer_prisoner(plan)
        plan.words = plan.words or "Found nothing"


class WyrdstoneSale(BattleStep):
    """A sale of wyrdstone after one battle. How many shards are sold is its first question."""

    use_case = "wyrdstone sale"
    kind = EntryKind.SALE

    # Models that fixed lines added in this chapter, other than by recruiting. A planned act marks its own.
    joined_free: tuple[tuple[WarriorId, int], ...] = ()

    @classmethod
    def read(cls, ledger: Ledger, chapter: int) -> Self:
        """Reads the facts for a new sale. It takes a query only if someone has joined since the battle."""
        if chapter not in ledger.chapters or not _count_recruits(ledger.through(chapter), chapter):
            return cls()
        fixed = Line.objects.standing().filter(chapter=chapter, entry__act__use_case="", amount__gt=0)
        joined = fixed.filter(account=Account.MODELS, key=Fate.HIRED).exclude(entry__kind=EntryKind.HIRE)
        return cls(joined_free=tuple(joined.order_by("pk").values_list("warrior", "amount")))

    def seller(self, ledger: Ledger, chapter: int) -> Roster:
        """The roster without that chapter's recruits, since the rulebook has the sale come before them."""
        recruits = _count_recruits(ledger, chapter)
        for warrior, models in self.joined_free:
            recruits -= Counter({warrior: models})
        unhired = [Change(Account.MODELS, -models, Fate.HIRED, warrior) for warrior, models in recruits.items()]
        return ledger.after(unhired, chapter).roster

    def plan(self, plan: Plan) -> None:
        house, roster = get_participation(plan).house, self.seller(plan.before, plan.chapter_id)
        try:
            sale = income.roll_wyrdstone_sale(roster, house, plan.dice)
        except Unanswered:
            if plan.is_told or plan.dice.asked:
                raise
            held = f"only {counted(roster.wyrdstone, 'shard')}" if roster.wyrdstone > 0 else "no shards"
            raise Lacking(house.reword(f"The warband had {held} to sell."), Account.WYRDSTONE) from None
        if plan.steps_done[SALE, None] > 0:
            plan.advise(house.reword("Wyrdstone is sold only once after each battle."))
        plan.post(step(SALE))
        post_outcome(plan, sale)


def roll_exploration(chapter: Chapter, dice: Dice, *, by: Member) -> None:
    """Rolls a warband's exploration after a battle, and posts what it finds.

    `dice` gives each exploration die in turn, then any discards and aids, then what the location asks.
    """
    with Club.objects.lock(by.club_id):
        if (battle := Battle.objects.filter(sides__chapter=chapter).first()) and battle.is_history:
            raise Refusal("This battle was imported with its exploration done. Add any finds by hand.")
        perform_roll(chapter.warband, Exploration.read(chapter, EXPLORATION), dice, by=by, chapter_id=chapter.pk)


def sell_wyrdstone(chapter: Chapter, dice: Dice, *, by: Member, anyway: bool = False) -> None:
    """Sells shards at the price for the warband's size. The first answer is how many, as in `Dice([4])`.

    A sale of that battle that is waiting is told afresh, in its own place.
    """
    warband = chapter.warband
    with acting(by, warband, anyway=anyway, limits=False) as batch:
        ledger = batch.ledger(warband)
        facts = WyrdstoneSale.read(ledger, chapter.pk)
        if waiting := chapter.acts.filter(use_case=facts.use_case, state=Act.State.WAITING).first():
            batch.retell(waiting, facts, dice, afresh=True)
        else:
            batch.perform(warband, facts, dice, chapter_id=chapter.pk).advise(*why_too_late_to_sell(ledger, chapter.pk))
        dice.finish("Wyrdstone sale")


def why_too_late_to_sell(ledger: Ledger, chapter: int) -> list[str]:
    """The rule, if any, against a sale after a battle that is no longer the latest."""
    later = [time.chapter for time in ledger.timeline.since(ledger.timeline[chapter]) if not time.is_void]
    if any(ledger.steps_done(each)[SALE, None] > 0 for each in later):
        return [ledger.ruleset.house.reword("The warband has sold its wyrdstone after a later battle.")]
    if later and ledger.steps_done(chapter)[FINISHED, None] > 0:
        return ["That battle's sequence is finished, and the warband has fought again."]
    return []


def get_artefacts_found(campaign: Campaign, *, apart_from: Act | None = None) -> set[str]:
    """Names the artefacts that any warband in the campaign has found, whatever has become of them."""
    artefacts = Line.objects.standing().named(Account.ITEM, *campaign.ruleset.book.artefacts())
    gains = artefacts.filter(warband__campaign=campaign, amount__gt=0)
    if apart_from:
        gains = gains.exclude(key__in=gains.filter(entry__act=apart_from).values("key"))
    return {name for (name,) in gains.values_named("key")}


def _count_recruits(ledger: Ledger, chapter: int) -> Counter[int]:
    """The models that each warrior has gained by hiring, from that chapter to the end of the ledger."""
    since = {time.chapter for time in ledger.timeline.times[ledger.timeline.places[chapter] :]}
    recruits = Counter[int]()
    for warrior in ledger.warriors:
        hired = (each for each in ledger.subledger(warrior.id).model_totals if each.key == Fate.HIRED)
        recruits[warrior.id] = sum(each.amount for each in hired if each.chapter in since and not warrior.promoted_from)
        recruits[warrior.id] -= ledger.steps.get(chapter, Counter())[JOINED_FREE, warrior.id]
    return +recruits


def _offer_prisoner(plan: Plan) -> None:
    """Offers a freed prisoner to a human group. He is free whatever its experience, but must be armed as they are."""
    roster, dice = plan.roster, plan.dice
    humans = {group.label: group for group in roster.groups if group.unit.race == "human"}
    needs = {label: plan_recruit_gear(roster, group) for label, group in humans.items()}
    options = [_prisoner_option(roster, group, needs[label]) for label, group in humans.items()]
    if all(option.barred for option in options) and not dice.picked_before(options, purpose=_PRISONER):
        return
    options.append(Option(_NOBODY, "Let him go"))
    chosen = dice.choose("A freed prisoner may join a group", options, purpose=_PRISONER, default=_NOBODY)
    if group := humans.get(chosen):
        reason = f"A freed prisoner joined {group.name}"
        plan.post(
            Change(Account.MODELS, 1, Fate.HIRED, group.id, "A freed prisoner"), step(JOINED_FREE, warrior=group.id)
        )
        plan.post(*(Change(Account.ITEM, -n, name, None, reason) for name, n in needs[chosen].from_stash.items()))
        plan.pay(sum(roll_price(ware, group, dice) for ware in needs[chosen].to_buy), reason)
        plan.words += f"\n{reason}"


def _prisoner_option(roster: Roster, group: Fighter, needs: ReinforcementCost) -> Option:
    gold = sum(ware.cost or 0 for ware in needs.to_buy)
    short = f"His gear costs {gold} gc" if gold > roster.gold else ""
    barred = why_no_room(roster, group.unit, group) or " ".join(needs.rules_broken) or short
    note = f"His gear costs {gold} gc" if gold else "Nothing to buy"
    return Option(group.label, group.label, note, barred, warrior=group.id, is_limit=True)
