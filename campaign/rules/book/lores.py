"""Lores of magic and prayers, and which of them a warrior knows."""

from collections.abc import Iterator
from typing import Literal

from campaign.rules.accounts import Account, Change
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.names import normalise_name
from campaign.rules.values import Value
from campaign.rules.warband.fighter import Fighter

SPELL_ADVANCE = "Spell"
LESSER_MAGIC = "Lesser Magic"

_LORE = "Lore: "


class Spell(Value):
    """A spell, prayer or rune of a lore."""

    roll: int | None
    id: str = ""
    name: str
    difficulty: int | Literal["auto"]
    warriors: tuple[str, ...] = ()
    after_battle: str = ""
    aliases: tuple[str, ...] = ()
    is_added: bool = False  # by a rule pack
    summary: str = ""  # of one that is not shipped

    @property
    def difficulty_text(self) -> str:
        return "Always works" if self.difficulty == "auto" else f"Difficulty {self.difficulty}"


class SpellOfLore(Spell):
    """A spell, with the name of the lore that it is in."""

    lore: str


class Lore(Value):
    """A list of spells, prayers or runes."""

    id: str = ""
    name: str
    spells: tuple[Spell, ...]
    kind: Literal["spells", "prayers", "runes"] = "spells"
    aliases: tuple[str, ...] = ()
    warbands: tuple[str, ...] = ()
    hired: tuple[str, ...] = ()
    note: str = ""
    unchecked: bool = False  # only one source gives it. It is for those who read the data file
    banned: tuple[str, ...] = ()  # by the campaign

    def open_to(self, fighter: Fighter) -> tuple[Spell, ...]:
        """The spells that he can learn. A caster has to have some, even if every one is banned."""
        his = self._spells_of(fighter)
        return tuple(spell for spell in his if spell.name not in self.banned) or his

    def barred_to(self, fighter: Fighter) -> tuple[Spell, ...]:
        """The spells that only a ban keeps from him."""
        allowed = self.open_to(fighter)
        return tuple(spell for spell in self._spells_of(fighter) if spell not in allowed)

    def _spells_of(self, fighter: Fighter) -> tuple[Spell, ...]:
        return tuple(spell for spell in self.spells if not spell.warriors or fighter.unit.name in spell.warriors)

    def listed_spells(self) -> Iterator[SpellOfLore]:
        return (SpellOfLore.model_validate({**dict(spell), "lore": self.name}) for spell in self.spells)


def find_lore(name: str, warband_list: WarbandList) -> Lore | None:
    if own := warband_list.own_lores.get(name):
        listed = enumerate(own.items(), start=1)
        spells = [{"roll": roll, "name": spell, "difficulty": difficulty} for roll, (spell, difficulty) in listed]
        return Lore.model_validate({"name": name, "spells": spells})
    return warband_list.book.lores_by_normal_name.get(normalise_name(name))


def lore_names(fighter: Fighter) -> tuple[str, ...]:
    """The names of a warrior's lores: his type's, and any he has learnt. One who has yet to choose has none."""
    taken_up = [key.removeprefix(_LORE) for key in fighter.conditions if key.startswith(_LORE)]
    # A few types may pay to be a wizard when they are hired.
    bought = LESSER_MAGIC if "Wizard" in fighter.conditions and not taken_up else None
    return tuple(dict.fromkeys(filter(None, (fighter.unit.lore, bought, *taken_up))))


def lores_of(fighter: Fighter, warband_list: WarbandList) -> tuple[Lore, ...]:
    return tuple(lore for name in lore_names(fighter) if (lore := find_lore(name, warband_list)))


def learn_lore(fighter: Fighter, lore: str, reason: str) -> list[Change]:
    """The change that gives him that lore, unless he has it already."""
    return [] if lore in lore_names(fighter) else [Change(Account.CONDITION, 1, _LORE + lore, fighter.id, reason)]


def find_spell(name: str, fighter: Fighter, warband_list: WarbandList) -> Spell | None:
    """Finds a spell by name.

    Two lores can give one name different difficulties, so the warrior's own are searched first.
    """
    lores = (*lores_of(fighter, warband_list), *warband_list.book.lores().values())
    return next((spell for lore in lores for spell in lore.spells if spell.name == name), None)


def spells_owed(fighter: Fighter) -> int:
    """How many starting spells a caster has still to roll."""
    if not (fighter.models and (fighter.unit.lore or fighter.unit.lore_choice or "Wizard" in fighter.conditions)):
        return 0
    from_advances = fighter.holds(Account.ADVANCE).get(SPELL_ADVANCE, 0)
    # They are rolled together, and some hirelings roll for how many, so one starting spell settles them all.
    return 0 if sum(fighter.spells.values()) > from_advances else fighter.unit.starting_spells
