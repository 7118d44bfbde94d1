"""Warband lists: who may be hired, at what price, under which limits."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Literal

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.equipment import Item, find_item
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


_STANDARD_TERMS = ItemTerms()


class WarbandList(Value):
    slug: str
    name: str
    source: str = ""
    family: str | None = None
    grade: str = "2b"
    groups: tuple[str, ...] = ()  # those of data/groups.yaml that a host's own list joins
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
    own_items: tuple[Item, ...] = ()
    own_lores: dict[str, dict[str, int | str]] = {}
    units: tuple[Unit, ...] = ()

    def unit(self, name: str) -> Unit:
        return look_up(name, {unit.name: unit for unit in self.units}, f"{self.name} warrior type")

    def is_among(self, names: Iterable[str]) -> bool:
        """Whether one of those slugs, families or `any-*` groups means this list."""
        return not self._answers_to.isdisjoint(names)

    @cached_property
    def _answers_to(self) -> frozenset[str]:
        groups = (group for group, slugs in all_groups().items() if self.slug in slugs)
        return frozenset({"any", self.slug, self.family or self.slug, *self.groups, *groups})

    def item(self, name: str) -> Item | None:
        return next((item for item in self.own_items if item.name == name), None) or find_item(name)

    def lists_of(self, unit: Unit) -> tuple[str, ...]:
        """The equipment lists that the unit buys from."""
        return tuple(name for name in (unit.equipment_list, unit.second_list) if name and name in self.equipment_lists)

    def terms(self, equipment_list: str, item: str) -> ItemTerms:
        return self.item_terms.get(equipment_list, {}).get(item) or _STANDARD_TERMS

    def free_items(self, unit: Unit) -> tuple[str, ...]:
        """What each model gets one of for nothing: a dagger, where his list offers one."""
        if unit.no_weapons or "Dagger" in unit.starting_equipment:
            return ()
        entries = ((name, self.terms(key, name)) for key in self.lists_of(unit) for name in self.equipment_lists[key])
        free = (name for name, terms in entries if terms.first_free or (name == "Dagger" and terms.first_free is None))
        return tuple(dict.fromkeys(FREE_DAGGER if name == "Dagger" else name for name in free))


@cache
def all_groups() -> dict[str, list[str]]:
    return dict(read_data(DATA / "groups.yaml"))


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
