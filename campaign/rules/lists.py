"""Warband lists: who may be hired, at what price, under which limits."""

from functools import cache
from typing import Any, Literal

from campaign.rules.files import DATA, read_data
from campaign.rules.names import look_up
from campaign.rules.units import Unit
from campaign.rules.values import Value


class Succession(Value):
    successor: tuple[str, ...] = ()
    else_disband: bool = False
    becomes_leader_unit: bool = False
    gains: tuple[str, ...] = ()
    learns_lore: bool = False
    rehire: Literal["allowed", "after_one_game", "required"] | None = None


class CampaignTerms(Value):
    extra_exploration_dice: int = 0
    extra_shards: int = 0
    rarity_bonus: int = 0
    rarity_bonus_for: str | None = None
    income_band_shift: int = 0
    income_size_factor: float = 1
    rating_factor: float = 1
    gold_per_enemy_out: int = 0
    resale_includes_dice: bool = False
    fixed_prices: dict[str, int] = {}
    list_price_always: tuple[str, ...] = ()
    required_items: tuple[str, ...] = ()
    barred_gear: tuple[str, ...] = ()
    barred_skills: tuple[str, ...] = ()
    extra_academic_skills: tuple[str, ...] = ()
    skill_table_choice: tuple[str, ...] = ()
    counts_as: str | None = None
    captives: tuple[str, ...] = ()
    captives_never: tuple[str, ...] = ()
    leader_chosen: bool = False
    heroes_hired_once: bool = False
    eye_of_the_gods: int | None = None
    succession: Succession = Succession()


class HiringTerms(Value):
    only: tuple[str, ...] | None = None
    only_kinds: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    plus_named: bool = False
    never: tuple[str, ...] = ()
    never_kinds: tuple[str, ...] = ()


class SkillTerms(Value):
    only: tuple[str, ...] = ()
    requires: str | None = None
    max: int | None = None


class ItemTerms(Value):
    only: tuple[str, ...] = ()
    max: int | None = None
    brace: int | None = None
    called: str | None = None
    first_free: bool | None = None


class OwnItem(Value):
    cost: int | None = None
    dice: str | None = None
    times: int | None = None
    rarity: int | Literal["common"] | None = None


class WarbandList(Value):
    slug: str
    name: str
    source: str = ""
    family: str | None = None
    grade: str = "2b"
    checked: dict[str, Any] = {}
    starting_gold: int = 500
    min_models: int = 3
    max_models: int = 15
    max_heroes: int = 6
    rules: tuple[str, ...] = ()
    campaign: CampaignTerms = CampaignTerms()
    hired_swords: HiringTerms | None = None
    notes: tuple[str, ...] = ()
    open_points: tuple[str, ...] = ()
    special_skills: tuple[str, ...] = ()
    skill_terms: dict[str, SkillTerms] = {}
    equipment_lists: dict[str, dict[str, int | str]] = {}
    item_terms: dict[str, dict[str, ItemTerms]] = {}
    bundles: dict[str, tuple[str, ...]] = {}
    own_items: dict[str, OwnItem] = {}
    own_lores: dict[str, dict[str, int | str]] = {}
    units: tuple[Unit, ...] = ()

    def unit(self, name: str) -> Unit:
        return look_up(name, {unit.name: unit for unit in self.units}, f"{self.name} warrior type")


@cache
def all_lists() -> dict[str, WarbandList]:
    files = sorted((DATA / "warbands").glob("*.yaml"))
    return {path.stem: WarbandList(slug=path.stem, **read_data(path)) for path in files}


def find_list(slug_or_name: str) -> WarbandList:
    lists = all_lists()
    return look_up(slug_or_name, lists | {each.name: each for each in lists.values()}, "warband list")


def list_for(slug: str, name: str) -> WarbandList:
    """A stored warband's list. One that this site lacks has the standard limits and nobody to hire."""
    return all_lists().get(slug) or WarbandList(slug=slug, name=name)
