"""A type of warrior. Each warrior keeps a copy of the one he was hired as."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from campaign.rules.caching import cached_by_size
from campaign.rules.documents import InvalidField
from campaign.rules.ids import ANYTHING, GOODS, WARRIOR_TYPES, Thing
from campaign.rules.names import LONGEST_NAME
from campaign.rules.references import ConditionName, ItemName, LoreName, SkillName, StoredById, UnitName
from campaign.rules.values import StoredValue, Value

CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
MOST_GOLD = 10_000  # that a file may ask or give for one thing

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME, pattern=r"^\P{Cc}*$")]
Gold = Annotated[int, Field(ge=0, le=MOST_GOLD)]
Count = Annotated[int, Field(ge=0, le=99)]
Weight = Annotated[float, Field(ge=0, le=10)]
# The steps after a battle at which a rule can be left to the player.
ReminderStep = Literal["injuries", "advances", "exploration", "sale", "market"]


class Kind(StrEnum):
    """Whether a warrior is a Hero, a Henchman, a Hired Sword or a Dramatis Persona."""

    HERO = "hero"
    HENCHMAN = "henchman"
    HIRED_SWORD = "hired"
    PERSONA = "persona"


@cached_by_size(kilobytes=500)
def parse_profile(profile: str) -> tuple[int | str, ...]:
    """Splits a profile into its nine characteristics. Dice and dashes stay text."""
    return tuple(int(value) if value.isdecimal() else value for value in profile.split())


def check_profile(profile: str) -> str:
    values = profile.split()
    if len(values) != len(CHARACTERISTICS) or not all(len(value) <= 6 for value in values):
        raise InvalidField(f"A profile is nine values, each short, with spaces between: {' '.join(CHARACTERISTICS)}.")
    return profile


class InjuryTerms(Value):
    """How a unit's injury roll differs from the usual one."""

    dies_on: int = 2
    no_roll: bool = False
    rolls: Count = 1
    note: str = ""


class MutationTerms(Value):
    """Which mutations a unit may buy, and how many."""

    table: str
    min: int = 0
    max: int | None = None
    only: tuple[ConditionName, ...] = ()

    @property
    def noun(self) -> str:
        return self.table.removesuffix("s").replace("_", " ")


class Ratio(Value):
    """A limit of `each` models for every model of the units named in `of`."""

    each: Count
    of: tuple[UnitName, ...]


class Unit(StoredValue):
    """A type of warrior, such as a Youngblood: his profile, cost, limits and special rules."""

    id: str = Field("", exclude=True)  # as its list's file gives it. What is stored has the whole id for its `name`
    name: Annotated[Name, StoredById(WARRIOR_TYPES)]
    kind: Kind
    profile: str
    leader: bool = False
    cost: Gold | None = None
    min: Count = 0
    max: Count | None = None
    starting_xp: int = Field(0, ge=0, le=999)
    save: int | None = Field(None, ge=1, le=6)  # from scales or hide; a hireling's is his whole save
    rating: int | None = None  # a hireling's listed value, in place of the usual 5 or 20
    extra_attacks: Count = 0
    other_profiles: dict[str, str] = {}
    race: str | None = None
    skill_lists: tuple[str, ...] | None = ()
    special_skills: tuple[SkillName, ...] = ()  # a hireling's own
    equipment_list: str | None = None
    second_list: str | None = None
    rules: tuple[ConditionName, ...] = ()
    lore: LoreName | None = None
    lore_choice: tuple[LoreName, ...] = ()
    starting_spells: Count = 1
    starting_skills: tuple[Annotated[Name, StoredById(Thing.SKILL)], ...] = ()
    starting_equipment: tuple[ItemName, ...] = ()
    options: dict[Annotated[Name, StoredById(GOODS)], Gold] = {}
    mutations: MutationTerms | None = None
    half_price_one_of: tuple[ItemName, ...] = ()
    no_armour: bool = False
    no_missiles: bool = False
    no_weapons: bool = False
    barred_items: tuple[ItemName, ...] = ()
    only_items: tuple[ItemName, ...] = ()
    barred_skills: tuple[SkillName, ...] = ()
    gains_xp: bool = True
    half_xp: bool = False
    survival_xp: Count = 1
    large: bool = False
    animal: bool = False
    cannot_promote: Literal["reroll", "removed"] | None = None
    promoted_lists: tuple[str, ...] = ()
    promoted_barred_lists: tuple[str, ...] = ()
    cannot_lead: bool = False
    injury: InjuryTerms = InjuryTerms()
    size_weight: Weight = 1
    rout_weight: Weight = 1
    income_weight: Weight = 1
    all_count_as_one: bool = False
    max_models_bonus: Count = 0
    upkeep: Gold = 0
    needs_each_game: ItemName | None = None
    requires: tuple[UnitName, ...] = ()
    excludes: tuple[UnitName, ...] = ()
    max_per: Ratio | None = None
    takes_slot_of: tuple[UnitName, ...] = ()
    replace_first: bool = False
    group_max: int | None = 5
    mixed_equipment: bool = False
    veteran_xp_factor: Weight = 1
    exploration: (
        Literal[
            "two_dice_keep_one",
            "adjust_one_die",
            "extra_shard",
            "reroll_one_die",
            "not_after_defeat",
            "last_resort",
            "die_per_fallen_hero",
        ]
        | None
    ) = None
    rare_search: Literal["never", "best_two_of_3d6"] | None = None
    warband_rarity_bonus: int = 0
    effect: Annotated[dict[str, Any], StoredById(ANYTHING)] = {}  # what a hireling does between battles
    note: str = ""
    note_at: ReminderStep | None = None

    _has_nine_values = field_validator("profile")(check_profile)
