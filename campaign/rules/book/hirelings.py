"""Hired Swords and Dramatis Personae, and the warriors they become."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from campaign.rules.book.equipment import dies_up_to
from campaign.rules.book.units import InjuryTerms, Kind, ReminderStep, Unit
from campaign.rules.values import Value
from campaign.rules.warband.fighter import Fighter


class Magic(Value):
    """The lores of a hireling who casts spells, and how many spells he starts with."""

    lores: tuple[str, ...]
    spells: int | Literal["all", "D3"]
    own_spell: dict[str, int | str] = {}


class Attendant(Value):
    """A mount, a companion, a second form, or one of a pair who are hired together."""

    id: str = ""
    name: str
    profile: str
    equipment: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    needs_skill: tuple[str, ...] = ()
    optional: bool = False
    start: int = 0
    max: int | None = None
    hire: int = 0
    upkeep: int = 0
    rating: int = 0
    save: int | None = None


class HeroTerms(Value):
    """The terms of a hireling who joins as one of the warband's Heroes."""

    replaces: str
    start_xp: int = 0
    may_use: tuple[str, ...] = ()


class HirelingVariant(Value):
    """What one variant of a hireling adds to his entry. `Hireling` has the same fields of its own."""

    name: str
    only: tuple[str, ...] = ()
    never: tuple[str, ...] = Field((), alias="not")
    equipment: tuple[str, ...] = ()
    own_gear: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    skill_lists: tuple[str, ...] = ()
    magic: Magic | None = None
    effect: dict[str, Any] = {}


class Hireling(HirelingVariant):
    """A Hired Sword or Dramatis Persona as the data lists him: his profile, who may hire him, and his fees."""

    id: str
    kind: Literal[Kind.HIRED_SWORD, Kind.PERSONA]
    grade: str
    aliases: tuple[str, ...] = ()
    note: str = ""
    note_at: ReminderStep | None = None
    summary: str = ""  # of one that is not shipped
    is_added: bool = False  # by a rule pack
    setting: str = ""
    kinds: tuple[str, ...] = ()
    race: str | None = "human"
    profile: str = ""
    save: int | None = None
    rating: int = 0
    no_xp: bool = False
    skills: tuple[str, ...] = ()
    special_skills: tuple[str, ...] = ()
    choice: tuple[tuple[str, ...], ...] = ()
    variants: tuple[HirelingVariant, ...] = ()
    members: tuple[Attendant, ...] = ()
    mount: Attendant | None = None
    companion: Attendant | None = None
    other_form: Attendant | None = None
    hero: HeroTerms | None = None
    leads: bool = False
    # Who may hire him:
    also: tuple[str, ...] = ()
    not_with: tuple[str, ...] = ()
    needs_warrior: tuple[str, ...] = ()
    must_also_hire: dict[str, int | str] = {}
    joins_underdog: dict[str, int] = {}
    # His terms:
    hire: int = 0
    hire_dice: str | None = None
    hire_shards: int = 0
    hire_campaign_points: int = 0
    hire_if: dict[str, int] = {}
    hire_instead: dict[str, str] = {}
    hire_roll: int | None = None
    upkeep: int = 0
    upkeep_shards: int = 0
    upkeep_campaign_points: int = 0
    upkeep_if: dict[str, int] = {}
    one_battle: bool = False
    skip_battles: int = 0
    never_returns: bool = False
    one_off_game: dict[str, int] = {}  # his fee and rating outside a campaign. It is in the format, and never used

    @property
    def is_persona(self) -> bool:
        return self.kind is Kind.PERSONA

    @cached_property
    def short_name(self) -> str:
        return self.name.partition(",")[0]

    def at_fee(self, gold: int) -> "Hireling":
        """This entry with one hire fee in gold for every warband. Any dice are still added."""
        return self.model_copy(update={"hire": gold, "hire_if": {}, "hire_shards": 0})

    def units(self, gear: Iterable[str] = (), variant: HirelingVariant | None = None) -> tuple[Unit, ...]:
        """The warriors who join the roster, with the gear and variant that were picked: one, or each of a pair."""
        chosen = variant or HirelingVariant(name="")
        magic = chosen.magic or self.magic
        attendants = (each for each in (self.mount, self.companion, self.other_form) if each)
        unit = Unit(
            name=self.name,
            kind=self.kind,
            profile=self.profile or self.members[0].profile,
            leader=self.leads,
            cost=self.hire,
            max=1,
            rating=self.rating,
            save=self.save,
            other_profiles={each.name: each.profile for each in attendants},
            race=None if self.is_persona else self.race,
            skill_lists=(*self.skill_lists, *chosen.skill_lists),
            special_skills=self.special_skills,
            rules=(*self.rules, *chosen.rules),
            lore=magic.lores[0] if magic else None,
            starting_spells=magic.spells if magic and isinstance(magic.spells, int) else 1,
            starting_skills=self.skills,
            starting_equipment=(*self.equipment, *gear, *chosen.equipment, *self.own_gear, *chosen.own_gear),
            gains_xp=not (self.no_xp or self.is_persona),
            large="Large Target" in self.rules,
            cannot_lead=True,
            injury=InjuryTerms(dies_on=dies_up_to(self.effect)),
            max_models_bonus=self.effect.get("max_warriors", 0),
            upkeep=self.upkeep,
            effect={key: terms for key, terms in self.effect.items() if key not in ("dies_on", "max_warriors")},
            note=". ".join(filter(None, (chosen.name, self.note))),
            note_at=self.note_at,
        )
        if self.hero:
            return (unit.model_copy(update=_as_hero(self.hero)),)
        shares = (_as_member(member, self.rating // len(self.members)) for member in self.members)
        return tuple(unit.model_copy(update=share) for share in shares) or (unit,)


def _as_hero(terms: HeroTerms) -> dict[str, Any]:
    return {
        "kind": Kind.HERO,
        "rating": None,
        "cannot_lead": False,
        "starting_xp": terms.start_xp,
        "only_items": terms.may_use,
        "note": ""
        if terms.replaces == "any Hero"
        else f"Takes the place of a {terms.replaces}, so one fewer may be hired",
    }


def _as_member(member: Attendant, rating: int) -> dict[str, Any]:
    return {
        "name": member.name,
        "profile": member.profile,
        "rating": rating,
        "starting_equipment": member.equipment,
        "starting_skills": member.skills,
    }


def hireling_of(fighter: Fighter) -> Hireling | None:
    """The entry that he was hired under. A warband's own warriors have none, even where the name is the same."""
    return fighter.book.hirelings_by_any_name.get(fighter.unit.name) if fighter.is_hireling else None
