"""What a warband's gear, skills, warriors and boons do between battles.

The data files share one vocabulary of effect keys, listed at the head of `effects.yaml`. Whoever runs a step
asks here for the keys that matter to it, and need not know where they came from.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.dice import Dice, about
from campaign.rules.house_rules import HouseRules
from campaign.rules.reports import Report
from campaign.rules.tables.effects import Terms
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect, held_effects
from campaign.rules.warband.roster import Roster

FAVOUR = "Owed a favour"


def effect_applies(effect: Effect, roster: Roster, report: Report, house: HouseRules) -> bool:
    """Whether the effect's conditions hold, as far as the roster and the report can tell.

    The caller asks about the rest.
    """
    holder = effect.holder
    if holder is None:
        return not effect.terms.get("if")
    tally = report.warriors.get(holder.id)
    return not (
        holder.is_captive
        or (effect.asks("leader") and holder != roster.leader)
        or (effect.asks("not_out_of_action") and not came_through(roster, holder, report, house))
        or (effect.asks("took_enemy_out") and not (tally and tally.enemies))
    )


def came_through(roster: Roster, fighter: Fighter, report: Report, house: HouseRules) -> bool:
    """Whether he fought that battle and was not taken out of action; for a group, whether any of them was not."""
    if tally := report.warriors.get(fighter.id):
        return not tally.absent and tally.out < tally.models
    group = report.warriors.get(fighter.promoted_from or 0)
    # One who was promoted and lost before this battle is missing from its report too.
    if group is None or group.absent or house.promoted_cannot_explore or not fighter.models:
        return False
    # The player picks who is promoted, so it is one who stayed on his feet for as long as there is one.
    promoted = [f.id for f in roster if f.promoted_from == fighter.promoted_from and f.id not in report.warriors]
    return promoted.index(fighter.id) < group.models - group.out


def effects(roster: Roster, *keys: str) -> list[Effect]:
    """Every effect in the warband that has one of these keys; with no keys, all of them."""
    return _with_any(keys, roster.effects)


def effects_of(roster: Roster, holder: Fighter | None, *keys: str) -> list[Effect]:
    """Like `effects`, for one warrior, or with None for the stash and the warband's boons."""
    return _with_any(keys, holder.effects if holder else held_effects(roster.list, roster.balances))


def _with_any(keys: tuple[str, ...], held: Iterable[Effect]) -> list[Effect]:
    return [effect for effect in held if effect.terms and not (keys and effect.terms.keys().isdisjoint(keys))]


def result_on(table: Mapping[Any, Terms], score: int) -> Terms:
    """The row of a table whose keys are scores or ranges such as `2-3`. A missing score means nothing happens."""
    for key, row in table.items():
        low, _, high = str(key).partition("-")
        if int(low) <= score <= int(high or low):
            return row
    return {}


def identify_item(book: Book, item: str, dice: Dice) -> str:
    """The name to put on the roster for a new item. A Mordheim Map is rolled for, to see which kind it is."""
    known = book.find_item(item)
    roll = known.effect.get("roll", {}) if known else {}
    kinds = {key: {"item": f"{item} ({row.get('name')})"} for key, row in roll.get("results", {}).items()}
    if roll.get("when") != "bought" or not all(book.find_item(kind["item"]) for kind in kinds.values()):
        return item
    score = dice.roll(roll["dice"], f"Which kind of {item}", purpose=about("item.kind", item))
    return result_on(kinds, score)["item"]
