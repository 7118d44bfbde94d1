"""A rule pack: what a shipped setting or one campaign plays differently from the book."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from campaign.rules.book.units import MOST_GOLD, Gold, Kind, Name
from campaign.rules.documents import InvalidField
from campaign.rules.ids import Thing
from campaign.rules.maps.districts import MOST_DISTRICTS, District, MapSettings
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.references import StoredById
from campaign.rules.refusals import Refusal
from campaign.rules.setting_parts import Condition, Objective, ScenarioTable
from campaign.rules.tables.table import MOST_TABLES, DiceTable
from campaign.rules.values import StoredValue, Value
from campaign.rules.words import reword_wyrdstone

if TYPE_CHECKING:
    from campaign.rules.book.hirelings import Hireling
    from campaign.rules.book.warband_list import WarbandList

GRADES = {
    "core": "Rulebook",
    "1a": "Official (1a)",
    "1b": "Published (1b)",
    "1c": "Experimental (1c)",
    "2a": "Fan-made (2a)",
    "2b": "Fan-made (2b)",
}
ABOUT = ("name", "credit", "description", "missing")  # the keys that describe a pack, and are no rules
BOOKKEEPING = ("renamed", "withdrawn")  # the keys that the site keeps for one campaign's rosters
MOST_BANDS = 8
MOST_ENTRIES = 500  # under one key

AWARDS = {"survives": "Survives", "winning_leader": "Winning leader", "enemy_out_of_action": "Per enemy out of action"}
PRICE_KINDS = {
    "melee": "Close combat weapons",
    "missile": "Missile weapons",
    "blackpowder": "Black powder weapons",
    "ammunition": "Ammunition",
    "upgrade": "Weapon upgrades",
    "armour": "Armour",
    "poison": "Poisons",
    "drug": "Drugs",
    "misc": "Miscellaneous equipment",
    "vehicle": "Vehicles",
    "animal": "Animals",
    "mount": "Mounts",
    "heroes": "Heroes",
    "henchmen": "Henchmen",
    "hired_swords": "Hired Swords",
    "dramatis_personae": "Dramatis Personae",
}
HIRELING_KINDS = {Kind.HIRED_SWORD: "Hired Swords", Kind.PERSONA: "Dramatis Personae"}

Line = Annotated[str, Field(max_length=300, pattern=r"^\P{Cc}*$")]
_AwardXp = Annotated[int, Field(ge=0, le=20)]
PricedName = Annotated[str, StoredById((Thing.ITEM, Thing.HIRELING))]
CappedName = Annotated[str, StoredById((Thing.ITEM, Thing.SKILL))]
BannedName = Annotated[str, StoredById((Thing.ITEM, Thing.SKILL, Thing.HIRELING, Thing.SPELL, Thing.LIST))]
Paragraph = Annotated[str, Field(max_length=2000, pattern=r"^[\P{Cc}\n\r\t]*$")]


@dataclass(frozen=True)
class MergedBy:
    """Marks a key that has its own way of merging a lower pack's value with an upper one's."""

    merge: Callable[[Any, Any], Any]


class Entry(Value):
    """Something that a pack adds to the book, or those fields of a thing of the book that it changes."""

    model_config = ConfigDict(extra="allow")

    name: Name

    @property
    def fields(self) -> dict[str, Any]:
        """All but the name, as the data files write them."""
        return self.model_extra or {}


class ItemEntry(Entry):
    """An item that a pack adds or changes."""

    name: Annotated[Name, StoredById(Thing.ITEM)]


class SkillEntry(Entry):
    """A skill that a pack adds or changes."""

    name: Annotated[Name, StoredById(Thing.SKILL)]


class SpellEntry(Entry):
    """A spell that a pack adds or changes."""

    name: Annotated[Name, StoredById(Thing.SPELL)]


class HirelingEntry(Entry):
    """A Hired Sword or character that a pack adds or changes."""

    name: Annotated[Name, StoredById(Thing.HIRELING)]


class WrittenRule(Value):
    """A rule that is only words."""

    name: Name
    text: Annotated[Paragraph, Field(min_length=1)]


_REPLACED = MergedBy(lambda _, upper: upper)
_BY_FIELD = MergedBy(lambda lower, upper: lower.model_copy(update=upper.as_written()))


class HouseRules(StoredValue):
    """A rule pack: a shipped one, a club's own changes, or several merged. The defaults are the book's.

    Each field's title is shown to players.
    """

    name: Line = Field("", title="Name")
    credit: Line = Field("", title="Credit")
    description: Paragraph = Field("", title="Description")
    missing: tuple[Paragraph, ...] = Field((), max_length=20, title="What is missing")
    packs: tuple[str, ...] = Field((), max_length=20, title="Rule packs")
    # By a pack's slug, the names of those of its rules that are not played.
    switched_off: dict[str, tuple[Line, ...]] = Field({}, max_length=20, title="Switched off")

    wyrdstone_called: str = Field("", max_length=20, pattern=r"^(\p{L}[\p{L} '-]*)?$", title="Wyrdstone")
    starting_gold: int | None = Field(None, ge=1, le=MOST_GOLD, title="Starting gold")
    grades: Annotated[tuple[str, ...], _REPLACED] = Field(tuple(GRADES), title="Allowed grades")
    only_lists: Annotated[tuple[str, ...], _REPLACED] = Field((), max_length=MOST_ENTRIES, title="Only these lists")
    banned: tuple[BannedName, ...] = Field((), max_length=MOST_ENTRIES, title="Banned")
    caps: dict[CappedName, Annotated[int, Field(ge=0, le=99)]] = Field({}, max_length=MOST_ENTRIES, title="Caps")
    max_missile_percent: int | None = Field(None, ge=0, le=100, title="Models with missile weapons")
    max_rating: int | None = Field(None, ge=1, le=10_000, title="Highest rating")

    # It replaces the fixed part of the price wherever the item is sold; dice are still added.
    prices: dict[PricedName, Gold] = Field({}, max_length=2 * MOST_ENTRIES, title="Changed prices")
    # By a list's slug, then by a unit's id.
    warrior_prices: dict[str, dict[str, Gold]] = Field({}, title="Warriors' prices")
    price_percent: dict[str, Annotated[int, Field(ge=0, le=1000)]] = Field({}, title="Prices by kind")

    awards: dict[str, _AwardXp] = Field({}, title="Standard awards")
    # From each gap in rating, the bonus.
    underdog: Annotated[dict[Annotated[int, Field(ge=1, le=10_000)], _AwardXp], _REPLACED] = Field(
        {}, max_length=MOST_BANDS, title="Underdog bands"
    )

    items: tuple[ItemEntry, ...] = Field((), max_length=MOST_ENTRIES, title="Items")
    skills: tuple[SkillEntry, ...] = Field((), max_length=MOST_ENTRIES, title="Skills")
    spells: tuple[SpellEntry, ...] = Field((), max_length=MOST_ENTRIES, title="Spells")
    hirelings: tuple[HirelingEntry, ...] = Field((), max_length=MOST_ENTRIES, title="Hirelings")
    lists: tuple[Entry, ...] = Field((), max_length=20, title="Warband lists")
    tables: tuple[DiceTable, ...] = Field((), max_length=MOST_TABLES, title="Dice tables")
    map: Annotated[MapSettings, _BY_FIELD] = Field(MapSettings.model_construct(), title="Map")
    districts: tuple[District, ...] = Field((), max_length=MOST_DISTRICTS, title="Districts")
    conditions: tuple[Condition, ...] = Field((), max_length=100, title="Boons and curses")
    scenario_tables: tuple[ScenarioTable, ...] = Field((), max_length=4, title="Scenario tables")
    objectives: tuple[Objective, ...] = Field((), max_length=20, title="Objectives")
    notes: tuple[WrittenRule, ...] = Field((), max_length=MOST_ENTRIES, title="Written rules")
    # Under each of those keys: from a former name to today's, and what was added and has been removed again.
    renamed: dict[str, dict[Name, Name]] = Field({}, title="Former names")
    withdrawn: dict[str, tuple[Name, ...]] = Field({}, title="Withdrawn")

    only_organisers_bend_rules: bool = Field(False, title="Only organisers may break a game rule")
    no_underdog: bool = Field(False, title="There is no underdog bonus")
    no_underdog_for_hired_swords: bool = Field(False, title="Hired Swords get no underdog bonus")
    absentees_cannot_search: bool = Field(False, title="A Hero who missed the battle cannot search for goods")
    hired_swords_earn_for_kills: bool = Field(False, title="Hired Swords earn experience for enemies")
    experience_stops_at_track_end: bool = Field(False, title="Experience stops at the end of the track")
    injuries_lower_maximums: bool = Field(False, title="An injury lowers the racial maximum too")
    promoted_cannot_explore: bool = Field(False, title="A Henchman just promoted does not explore or search")
    succession_counts_new_experience: bool = Field(
        False, title="Succession counts the experience of the battle just fought"
    )
    absences_add_up: bool = Field(False, title="Missed games from several injuries add up")
    veteran_roll_per_group: bool = Field(False, title="Each group has the whole veterans roll to itself")
    one_find_arms_a_group: bool = Field(False, title="One rare find can arm a whole group")
    resale_rounds_up: bool = Field(False, title="Resale prices round up")
    leader_cannot_be_dismissed: bool = Field(False, title="The leader cannot be dismissed")
    persona_found_on_equal: bool = Field(False, title="A character is found on a roll equal to Initiative")

    @field_validator("awards", "price_percent", mode="before")
    @classmethod
    def _known_keys(cls, given: Any, info: ValidationInfo) -> Any:
        """Takes "Winning Leader" for `winning_leader`, and "Black powder" for `blackpowder`."""
        if not isinstance(given, dict):
            return given
        titles, what = (AWARDS, "award") if info.field_name == "awards" else (PRICE_KINDS, "kind")
        keys = {normalise_name(name): key for key, title in titles.items() for name in (key, title)}
        for name in given:
            if normalise_name(name) not in keys:
                raise InvalidField(unknown_message(what, name, titles), name)
        return {keys[normalise_name(name)]: value for name, value in given.items()}

    @field_validator("grades")
    @classmethod
    def _in_order(cls, grades: tuple[str, ...]) -> tuple[str, ...]:
        if not grades or not set(grades) <= set(GRADES):
            raise ValueError(f"choose one or more of {', '.join(GRADES)}")
        return tuple(grade for grade in GRADES if grade in grades)

    @property
    def shard(self) -> str:
        """The word for one piece of wyrdstone."""
        return self.wyrdstone_called or "shard"

    def reword(self, text: str) -> str:
        """A sentence of the site's, with this campaign's word for wyrdstone and its shards."""
        return reword_wyrdstone(text, self.wyrdstone_called) if self.wyrdstone_called else text

    def without_rulings(self) -> "HouseRules":
        return self.model_copy(update=dict.fromkeys(RULINGS, False))

    def todays_name(self, key: str, name: str) -> str:
        """What the thing that a pack added under that key and name is called now."""
        return self.renamed.get(key, {}).get(name, name)

    def why_barred(self, key: str, name: str) -> str:
        """Why a warband should not have the item, skill, spell or hireling of that name, or "" if it may."""
        if name in self.banned:
            return f"{name} is banned in this campaign."
        if name in self.withdrawn.get(key, ()):
            return f"{name} is no longer in this campaign's rules."
        return ""

    def why_hireling_is_barred(self, hireling: "Hireling") -> str:
        if HIRELING_KINDS[hireling.kind] in self.banned:
            return f"{HIRELING_KINDS[hireling.kind]} are banned in this campaign, so {hireling.short_name} is."
        return self.why_barred("hirelings", hireling.name)

    def why_list_is_barred(self, warband_list: "WarbandList") -> str:
        """Why this list in particular may not be played, or "" if it may. Its grade is another matter."""
        if warband_list.name in self.banned or (self.only_lists and warband_list.slug not in self.only_lists):
            return f"This campaign does not allow the {warband_list.name} list."
        if warband_list.slug in self.withdrawn.get("lists", ()):
            return f"The {warband_list.name} list is no longer in this campaign's rules."
        return ""

    def why_not_founded(self, warband_list: "WarbandList") -> str:
        """Why no new warband should be of that list, or "". A list that the campaign names or adds needs no grade."""
        is_named = warband_list.slug in self.only_lists or any(each.name == warband_list.name for each in self.lists)
        if not is_named and warband_list.grade not in self.grades:
            return f"This campaign does not allow lists of grade {warband_list.grade}."
        return self.why_list_is_barred(warband_list)

    def differences(self) -> Iterator[str]:
        """A sentence each for the starting gold, the grades and the rulings that are not the book's."""
        if self.starting_gold:
            yield f"Every warband starts with {self.starting_gold:,} gc"
        if len(self.grades) < len(GRADES):
            yield f"Allowed grades: {', '.join(GRADES[grade] for grade in self.grades)}"
        yield from (title for name, title in RULINGS.items() if getattr(self, name))


TITLES = {name: str(field.title) for name, field in HouseRules.model_fields.items()}
# The rules that are simply on or off. Each is off in the book, or in our reading of it.
RULINGS = {name: TITLES[name] for name, field in HouseRules.model_fields.items() if field.annotation is bool}


def check_settings(rules: Mapping[str, Any]) -> None:
    """Refuses a starting gold, grade or price that makes no sense, by the title that its form gives it."""
    try:
        HouseRules.model_validate({key: rules[key] for key in ("starting_gold", "grades", "prices") if key in rules})
    except ValidationError as errors:
        error = errors.errors()[0]
        name = str(error["loc"][0])
        reason = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise Refusal(f"{TITLES.get(name, name)}: {reason}.", field=name) from None
