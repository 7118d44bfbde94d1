"""Paying those who fight for a fee. It falls due with each battle's report, and adds up until it is paid."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign.rules.accounts import UPKEEP_DUE, Account, Change, Fate
from campaign.rules.aftermath.interpreter import pick_fighter
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.book.hirelings import hireling_of
from campaign.rules.dice import Dice, Option
from campaign.rules.tables.effects import Terms
from campaign.rules.trade.hire_terms import reduced_upkeep, upkeep_fee
from campaign.rules.warband.effects import result_on
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

PAY, FEED, LEAVE = "pay", "feed", "leave"

_HOW_SETTLED = "upkeep.way"


class UpkeepPayment(NamedTuple):
    """How one battle's upkeep was settled: a description, and the changes to post."""

    words: str
    changes: list[Change]


def owed_upkeep(roster: Roster) -> list[Fighter]:
    return [fighter for fighter in roster if fighter.conditions.get(UPKEEP_DUE, 0) > 0]


def upkeep_of(roster: Roster, fighter: Fighter) -> tuple[int, int]:
    """A warrior's upkeep for one battle, in gold and shards."""
    hireling = hireling_of(fighter)
    if hireling is None:
        return fighter.unit.upkeep * fighter.models, 0
    return upkeep_fee(roster, hireling, fighter.unit.upkeep), hireling.upkeep_shards


def fee_in_words(roster: Roster, gold: int, shards: int) -> str:
    return counted(shards, roster.house.shard) if shards else f"{gold} gc"


def resolve_upkeep(roster: Roster, fighter: Fighter, dice: Dice) -> UpkeepPayment:
    """Settles one battle's upkeep: any roll that he makes first, then the player's choice. Paying is the default."""
    gold, shards = upkeep_of(roster, fighter)
    rolled = _roll_upkeep_table(fighter, dice)
    if rolled.get("leaves"):
        outcome = StepOutcome(roster, dice, roster.house)
        outcome.apply(Effect(fighter.name, fighter, rolled))
        return UpkeepPayment("; ".join(outcome.words), outcome.changes)
    hireling = hireling_of(fighter)
    fees = {PAY: rolled.get("upkeep", gold)} | (reduced_upkeep(hireling) if hireling else {})
    if "stays_free_if" in rolled:
        fees = {rolled["stays_free_if"]: 0}
    options = [_payment(roster, way, fee, shards) for way, fee in fees.items()]
    meal = fighter.unit.effect.get("eats", {}).get("models", 1)
    feeding = Option(FEED, f"Feed it {meal} of the warband")
    was_fed = dice.picked_before([feeding], purpose=_HOW_SETTLED, warrior=fighter.id)
    if (roster.gold < gold or was_fed) and len(_fodder(roster, fighter)) >= meal:
        options.append(feeding)
    default = PAY if PAY in fees and not options[0].barred else None
    options.append(Option(LEAVE, "Let go"))
    way = dice.choose(f"Upkeep for {fighter.label}", options, purpose=_HOW_SETTLED, warrior=fighter.id, default=default)
    if way == LEAVE:
        left = Change(Account.MODELS, -fighter.models, Fate.LEFT, fighter.id, "Was not paid")
        return UpkeepPayment(f"Let {fighter.name} go", [left])
    reason = f"Upkeep for {fighter.name}"
    settled = Change(Account.CONDITION, -1, UPKEEP_DUE, fighter.id, "Paid")
    if way == FEED:
        eaten = _feed(roster, fighter, dice)
        changes = [Change(Account.MODELS, -1, Fate.DEAD, each.id, f"Fed to {fighter.name}") for each in eaten]
        return UpkeepPayment(f"Fed {counted(len(eaten), 'warrior')} to {fighter.name}", [settled, *changes])
    paid = [Change(Account.GOLD, -fees[way], reason=reason), Change(Account.WYRDSTONE, -shards, reason=reason)]
    return UpkeepPayment(f"Paid {fighter.name} {fee_in_words(roster, fees[way], shards)}", [settled, *paid])


def _payment(roster: Roster, way: str, gold: int, shards: int) -> Option:
    short = (gold > 0 and gold > roster.gold) or (shards > 0 and shards > roster.wyrdstone)
    label = f"Pay {fee_in_words(roster, gold, shards)}" if way == PAY else f"{way}: {gold} gc"
    return Option(way, label, barred="the warband cannot afford it" if short else "", is_limit=True)


def _roll_upkeep_table(fighter: Fighter, dice: Dice) -> Terms:
    """Rolls on his own table, if it is one that sets his upkeep, and returns the row."""
    table = fighter.unit.effect.get("roll", {})
    if not any("upkeep" in row for row in table.get("results", {}).values()):
        return {}
    score = dice.roll(table["dice"], f"Whether {fighter.label} stays", purpose="upkeep.stays", warrior=fighter.id)
    return result_on(table["results"], score)


def _fodder(roster: Roster, eater: Fighter) -> list[Fighter]:
    """One entry for each model that it would eat."""
    kinds = eater.unit.effect.get("eats", {}).get("of", ())
    return [group for group in roster.groups if roster.is_one_of(group, kinds) for _ in range(group.models)]


def _feed(roster: Roster, eater: Fighter, dice: Dice) -> list[Fighter]:
    left, eaten = _fodder(roster, eater), []
    for number in range(1, eater.unit.effect["eats"]["models"] + 1):
        groups = list({group.id: group for group in left}.values())
        eaten.append(pick_fighter(f"Meal {number} comes from", groups, dice, purpose="upkeep.meal"))
        left.remove(eaten[-1])
    return eaten


def hireling_changes(fought: Iterable[Fighter]) -> list[Change]:
    """The changes that a battle's end brings to hirelings: they leave, or upkeep falls due.

    `fought` holds them as the battle left them.
    """
    changes = []
    for fighter in fought:
        hireling = hireling_of(fighter)
        if not fighter.models:
            continue
        if hireling and hireling.one_battle and not fighter.is_captive:
            changes.append(Change(Account.MODELS, -1, Fate.LEFT, fighter.id, "Stayed for one battle"))
        elif fighter.unit.upkeep or (hireling and hireling.upkeep_shards):
            changes.append(Change(Account.CONDITION, 1, UPKEEP_DUE, fighter.id, "Fought this battle"))
    return changes
