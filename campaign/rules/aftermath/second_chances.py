"""The second chances that a table gives a warrior: to roll again, or to escape its result."""

from collections.abc import Sequence
from functools import lru_cache

from campaign.rules.accounts import Account
from campaign.rules.dice import Dice, Option, about
from campaign.rules.maps.benefits import benefits
from campaign.rules.tables.table import HERO_INJURIES, DiceTable, SecondChance, read_rolls
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster

_REROLL = (Option("keep", "Keep it"), Option("re-roll", "Re-roll", "The second result stands"))


class SecondChances:
    """Those that one warrior, or with None the warband, has on one table. Each re-roll is used once.

    `rerolls` names whatever else lets him roll again, such as a skill.
    """

    def __init__(
        self, table: DiceTable, roster: Roster, holder: Fighter | None, dice: Dice, rerolls: Sequence[str] = ()
    ) -> None:
        self.table, self.dice = table, dice
        self.label = holder.label if holder else "The warband"
        self.warrior = holder.id if holder else None
        self.chances: list[SecondChance] = list(map(_reroll_with, rerolls))
        for chance in table.second_chances:
            if _is_held(chance, roster, holder):
                self.chances.append(chance)
        for effect in benefits(roster, "second_chances") if table.name == HERO_INJURIES else ():
            for given in effect.terms["second_chances"]:
                self.chances.append(SecondChance.model_construct(holds=effect.source, **vars(given)))

    def take_reroll(self, score: int, *, purpose: str) -> str:
        """Offers to roll that score again. Returns the words for it if he does, or else nothing."""
        chance = next((each for each in self._against(score) if not each.needs), None)
        if not chance:
            return ""
        source = chance.has or chance.holds
        why = f"{source}: {self.label} rolled {score}"
        if self.dice.offer(why, _REROLL, purpose=purpose, warrior=self.warrior, default="keep") == "keep":
            return ""
        self.chances.remove(chance)
        return f"Re-rolled {score} with {source}"

    def escape(self, score: int) -> str:
        """Rolls for each way of escaping that score. Returns the words for the first that works, or else nothing."""
        for chance in self._against(score):
            source, name = chance.has or chance.holds, self.table.result_for(score).name
            why, purpose = f"{source}: {self.label} escapes {name} on {chance.needs}+", about("table.escape", source)
            if chance.needs == 1 or (
                chance.needs and self.dice.roll("D6", why, purpose=purpose, warrior=self.warrior) >= chance.needs
            ):
                return f"Escaped {name} through {source}"
        return ""

    def _against(self, score: int) -> list[SecondChance]:
        return [
            chance
            for chance in self.chances
            if (
                score in read_rolls(chance.rolls, self.table.dice)
                if chance.rolls
                else not self.table.result_for(score).harmless
            )
        ]


@lru_cache
def _reroll_with(source: str) -> SecondChance:
    return SecondChance.model_construct(has=source)


def _is_held(chance: SecondChance, roster: Roster, holder: Fighter | None) -> bool:
    if chance.holds:
        is_district = any(each.name == chance.holds and each.at for each in roster.house.districts)
        return roster.holds(Account.BENEFIT if is_district else Account.HOLDING).get(chance.holds, 0) > 0
    name = chance.has or ""
    if roster.holds(Account.CONDITION).get(name, 0) > 0:
        return True
    if holder is None:
        return roster.stash.get(name, 0) > 0 or any(_has(fighter, name) for fighter in roster)
    return _has(holder, name)


def _has(fighter: Fighter, name: str) -> bool:
    """Gromril Armour is Heavy Armour too, and a Gromril Sword a Sword."""
    return (
        any(held.get(name, 0) > 0 for held in (fighter.items, fighter.skills, fighter.conditions))
        or name in (*fighter.unit.starting_skills, *fighter.unit.rules)
        or any(name in (item.worn_as, item.plain, *item.counts_as) for item, _ in fighter.gear)
    )
