"""An effect that works between battles, and the items, skills, conditions and unit rules that give one."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from campaign.rules.accounts import Account, Change
from campaign.rules.book.skills import find_skill
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.tables.effects import Terms

if TYPE_CHECKING:
    from campaign.rules.warband.fighter import Balances, Fighter


_STANDING = ["not_out_of_action"]
_EXPLORERS: dict[str | None, Terms] = {
    "two_dice_keep_one": {"explore_two_dice": 1, "if": _STANDING},
    "adjust_one_die": {"explore_modify": 1, "if": _STANDING},
    "extra_shard": {"shards": 1, "if": _STANDING},
    "reroll_one_die": {"explore_reroll": 1},
}


class Effect(NamedTuple):
    """What one item, skill, condition or rule does between battles, and who has it."""

    source: str  # the item, skill, boon or type of warrior that gives it
    holder: "Fighter | None"  # None for the stash and the warband's boons
    terms: Terms
    account: Account | None = None  # where the source is held, if it can be lost
    copies: int = 1  # of the item; for a group's own effect, its models

    @property
    def label(self) -> str:
        if self.holder is None or self.holder.label == self.source:
            return self.source
        return f"{self.holder.label}'s {self.source}" if self.account else f"{self.holder.label} ({self.source})"

    def asks(self, condition: str) -> bool:
        """Whether the effect works only under that condition."""
        return condition in self.terms.get("if", ())

    def used_up(self, reason: str) -> Change:
        """The change that removes one of the effect's source."""
        assert self.account is not None
        return Change(self.account, -1, self.source, self.holder.id if self.holder else None, reason)


def held_effects(warband_list: WarbandList, balances: "Balances", holder: "Fighter | None" = None) -> Iterator[Effect]:
    """The effects of the items and conditions in `balances`. With no `holder`, they are the stash and the boons."""
    for name, count in balances.get(Account.ITEM, {}).items():
        if count > 0 and (item := warband_list.item(name)):
            yield Effect(name, holder, item.effect, Account.ITEM, count)
    for name, count in balances.get(Account.CONDITION, {}).items():
        if count > 0:
            yield Effect(name, holder, warband_list.book.effects().get(name, {}), Account.CONDITION, count)


def warrior_effects(holder: "Fighter") -> Iterator[Effect]:
    """The effects of what a warrior holds, of his skills, and of his type."""
    unit, held = holder.unit, list(held_effects(holder.list, holder.balances, holder))
    yield from held
    granted = (effect.terms.get("gains_skill") for effect in held if effect.account is Account.ITEM)
    for name in dict.fromkeys((*unit.starting_skills, *holder.skills, *filter(None, granted))):
        if skill := find_skill(name, holder.list):
            yield Effect(name, holder, skill.effect, Account.SKILL)
    for rule in unit.rules:
        yield Effect(rule, holder, holder.book.effects().get(rule, {}))
    flags = {"max_warriors": unit.max_models_bonus, "warband_rarity_bonus": unit.warband_rarity_bonus}
    for terms in (unit.effect | {key: n for key, n in flags.items() if n}, _EXPLORERS.get(unit.exploration, {})):
        yield Effect(unit.name, holder, terms, copies=holder.models)
