"""The skills, and the lists they are on."""

from functools import cached_property
from typing import Any

from pydantic import Field

from campaign.rules.book.warband_list import WarbandList
from campaign.rules.names import normalise_name
from campaign.rules.values import Value

SPECIAL = "special"


class SkillRequirements(Value):
    """What a warrior must be or have before he can learn a skill."""

    leader: bool = False
    spellcaster: bool = False
    skill: str | None = None
    rule: str | None = None
    xp: int = 0
    warriors: tuple[str, ...] = ()
    not_warriors: tuple[str, ...] = ()
    never: tuple[str, ...] = Field((), alias="not")
    max_per_warband: int | None = None


class Skill(Value):
    """A skill, with its requirements and any effect that it has between battles."""

    id: str = ""
    name: str
    aliases: tuple[str, ...] = ()
    summary: str = ""  # of one that is not shipped
    note: str = ""
    unchecked: bool = False  # only one source gives it. It is for those who read the data file
    effect: dict[str, Any] = {}
    needs: SkillRequirements = SkillRequirements()
    repeatable: bool = False
    joins_list: str | None = Field(None, alias="list")


class SpecialSkills(Value):
    """A list of special skills, and the warbands that it belongs to."""

    warbands: tuple[str, ...]
    skills: tuple[Skill, ...]
    note: str = ""
    unchecked: bool = False  # only one source gives it. It is for those who read the data file


class SkillBook(Value):
    """The contents of `data/skills.yaml`: every skill list."""

    core: dict[str, tuple[Skill, ...]]
    special: dict[str, SpecialSkills]
    optional: tuple[Skill, ...]
    hired_sword: tuple[Skill, ...]

    @property
    def lists(self) -> dict[str, tuple[Skill, ...]]:
        """The five core lists and the special ones, by id."""
        return self.core | {name: each.skills for name, each in self.special.items()}

    @property
    def groups(self) -> tuple[tuple[Skill, ...], ...]:
        return (*self.lists.values(), self.optional, self.hired_sword)

    @cached_property
    def by_name(self) -> dict[str, Skill]:
        """Every skill. Of namesakes, the first."""
        return {skill.name: skill for skills in reversed(self.groups) for skill in skills}

    def known_to(self, slug: str) -> dict[str, Skill]:
        """Every skill by its normalised names. One name can mean two things, so that list's own reading wins."""
        foreign = [skill for each in self.special.values() if slug not in each.warbands for skill in each.skills]
        own = [skill for each in self.special.values() if slug in each.warbands for skill in each.skills]
        core = [skill for skills in self.core.values() for skill in skills]
        every = (*foreign, *self.hired_sword, *self.optional, *core, *own)
        by_id = {normalise_name(skill.id): skill for skill in every}
        return by_id | {normalise_name(name): skill for skill in every for name in (*skill.aliases, skill.name)}


def find_skill(name: str, warband_list: WarbandList) -> Skill | None:
    return warband_list.book.find_skill(name, warband_list.based_on or warband_list.slug)


def skill_named(name: str, warband_list: WarbandList) -> Skill:
    """The skill of that name, or a bare one: a list may name a skill of which nothing more is known."""
    return find_skill(name, warband_list) or Skill(name=name)


def skills_on(skill_list: str, warband_list: WarbandList) -> tuple[Skill, ...]:
    """The skills on one of the five core lists, on this warband's `special` one, or on another by its id."""
    book = warband_list.book.skills()
    if skill_list == SPECIAL:
        own = (each for each in book.special.values() if (warband_list.based_on or warband_list.slug) in each.warbands)
        added = (skill for each in own for skill in each.skills if skill.joins_list in book.special)
        return (*(skill_named(name, warband_list) for name in warband_list.special_skills), *added)
    if skill_list in book.special:
        return book.special[skill_list].skills
    extra = warband_list.campaign.extra_academic_skills if skill_list == "academic" else ()
    return (*book.core.get(skill_list, ()), *(skill_named(name, warband_list) for name in extra))
