"""The format of a warband list: who may be hired, at what price, under which limits."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, PlainValidator, PrivateAttr

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.book.equipment import Item
from campaign.rules.book.units import Count, Gold, Name, ReminderStep, Unit
from campaign.rules.names import look_up, normalise_name
from campaign.rules.values import Value

if TYPE_CHECKING:
    from campaign.rules.book.book import Book

_PRICE = re.compile(r"\+?[0-9]{1,4}|x[1-9]|([0-9]{1,4}\+)?[1-9]?D[36](x[0-9]{1,2})?")


def _checked_price(price: Any) -> Any:
    if isinstance(price, int | str) and _PRICE.fullmatch(str(price)):
        return price
    raise ValueError('A price is written like 10 or 15+D6, and an upgrade\'s like x3 or "+15".')


def _list_price(item: Item) -> int | str:
    if item.times:
        return f"x{item.times}"
    return f"{item.cost}+{item.dice}" if item.dice else item.cost or 0


GearKind = Literal["black_powder", "other_missile", "poison"]
Price = Annotated[int | str, PlainValidator(_checked_price)]


class Succession(Value):
    """A list's own rules for who takes over when its leader is lost."""

    successor: tuple[str, ...] = ()
    else_disband: bool = False
    becomes_leader_unit: bool = False
    gains: tuple[str, ...] = ()
    learns_lore: bool = False
    rehire: Literal["allowed", "after_one_game", "required"] | None = None


class CampaignTerms(Value):
    """A list's own rules for exploration, income, trading, captives and succession."""

    extra_exploration_dice: int = 0
    extra_shards: int = 0
    rarity_bonus: int = 0
    rarity_bonus_for: GearKind | None = None
    rarity_bonus_not_for: tuple[str, ...] = ()
    income_band_shift: int = 0
    income_size_factor: float = Field(1, gt=0, le=10)
    rating_factor: float = Field(1, gt=0, le=10)
    gold_per_enemy_out: int = 0
    resale_includes_dice: bool = False
    fixed_prices: dict[str, int] = {}
    list_price_always: tuple[GearKind, ...] = ()
    required_items: tuple[str, ...] = ()
    barred_gear: tuple[GearKind, ...] = ()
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
    """A list's own rules on which Hired Swords it may hire."""

    only: tuple[str, ...] | None = None
    only_kinds: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    plus_named: bool = False
    never: tuple[str, ...] = ()
    never_kinds: tuple[str, ...] = ()


class SkillTerms(Value):
    """A list's restrictions on one of its special skills."""

    only: tuple[str, ...] = ()
    requires: str | None = None
    max: int | None = None


class ItemTerms(Value):
    """A list's restrictions on one item of an equipment list, and its price for a brace."""

    only: tuple[str, ...] = ()
    two_only: tuple[str, ...] = ()
    max: Count | None = None
    brace: Gold | None = None
    called: str | None = None
    first_free: bool | None = None


class StarterRecruit(Value):
    """One warrior or group of a ready warband."""

    type: str
    models: Count = Field(1, ge=1)
    gear: tuple[str, ...] = ()


class WarbandList(Value):
    """A type of warband, such as Reiklanders: its units, equipment lists, limits and special rules."""

    slug: str = Field("", alias="id")  # permanent. For a host's own list, it is the name of its file
    name: Name
    source: str = ""
    based_on: str = ""  # the slug of a list that it counts as, wherever an item, skill or hireling names lists
    family: str | None = None
    grade: Literal["core", "1a", "1b", "1c", "2a", "2b"] = "2b"
    groups: tuple[str, ...] = ()  # those of data/groups.yaml that a host's own list joins
    starting_gold: Gold = 500
    min_models: Count = 3
    max_models: Count = 15
    max_heroes: Count = 6
    rules: tuple[str, ...] = ()
    campaign: CampaignTerms = CampaignTerms()
    hired_swords: HiringTerms | None = None
    notes: tuple[str, ...] = ()
    reminders: dict[ReminderStep, tuple[str, ...]] = {}
    open_points: tuple[str, ...] = ()  # what its source leaves unclear, for those who read the file
    special_skills: tuple[str, ...] = ()
    skill_terms: dict[str, SkillTerms] = {}
    equipment_lists: dict[str, dict[str, Price]] = {}
    item_terms: dict[str, dict[str, ItemTerms]] = {}
    bundles: dict[str, tuple[str, ...]] = {}
    own_items: tuple[Item, ...] = ()
    own_lores: dict[Name, dict[Name, int | Literal["auto"]]] = {}
    units: tuple[Unit, ...] = ()
    starter: tuple[StarterRecruit, ...] = ()

    _book: "Book | None" = PrivateAttr(None)

    def in_book(self, book: "Book") -> "WarbandList":
        """This list as a part of that book, in which it then finds the items and skills that it names."""
        if self._book is book:
            return self
        # Not `model_copy`, which would bring along what was cached from another book.
        copy = WarbandList.model_construct(
            self.model_fields_set, **{name: getattr(self, name) for name in WarbandList.model_fields}
        )
        copy._book = book
        return copy

    @cached_property
    def book(self) -> "Book":
        assert self._book is not None, "a list comes from a book"
        return self._book

    def unit(self, name: str) -> Unit:
        # An id spells the first name that its unit had, which a campaign file may still use.
        names = {normalise_name(unit.name) for unit in self.units}
        by_id = {unit.id: unit for unit in self.units if unit.id and normalise_name(unit.id) not in names}
        return look_up(name, by_id | {unit.name: unit for unit in self.units}, f"{self.name} warrior type")

    @property
    def all_notes(self) -> tuple[str, ...]:
        return (*self.notes, *(text for texts in self.reminders.values() for text in texts))

    @property
    def borrowable_skill_tables(self) -> list["WarbandList"]:
        """The lists whose skill table this one may borrow, if it has none of its own."""
        return [self.book.find_list(slug) for slug in self.campaign.skill_table_choice]

    def is_among(self, names: Iterable[str]) -> bool:
        """Whether one of those slugs, families or `any-*` groups means this list."""
        return not self._answers_to.isdisjoint(names)

    @cached_property
    def _answers_to(self) -> frozenset[str]:
        groups = (
            group for group, slugs in self.book.list_groups().items() if self.slug in slugs or self.based_on in slugs
        )
        slugs = (self.slug, self.based_on or self.slug, self.family or self.slug)
        return frozenset({"any", *slugs, *self.groups, *groups})

    def item(self, name: str) -> Item | None:
        return self._own_items.get(name) or self.book.find_item(name)

    @cached_property
    def _own_items(self) -> dict[str, Item]:
        return {item.name: item for item in self.own_items}

    def lists_of(self, unit: Unit) -> tuple[str, ...]:
        """The equipment lists that the unit buys from."""
        return tuple(name for name in (unit.equipment_list, unit.second_list) if name and name in self.equipment_lists)

    @cached_property
    def entries(self) -> dict[str, list[tuple[str, Price, ItemTerms]]]:
        """Each equipment list's items, with their prices and terms."""
        standard = ItemTerms()
        return {
            key: [(name, price, self.item_terms.get(key, {}).get(name, standard)) for name, price in prices.items()]
            for key, prices in self.equipment_lists.items()
        }

    @cached_property
    def added_items(self) -> list[tuple[Item, tuple[Price, ItemTerms]]]:
        """What rule packs add to each of its equipment lists, with the price."""
        items = (each for each in self.book.items_on_every_list if not self.is_among(each.never))
        standard = ItemTerms()
        return [(each, (_list_price(each), standard)) for each in items if not each.only or self.is_among(each.only)]

    @cached_property
    def rations(self) -> dict[str, int]:
        """The items of which a warband may carry only so many."""
        return {name: terms.max for listed in self.item_terms.values() for name, terms in listed.items() if terms.max}

    def free_items(self, unit: Unit) -> tuple[str, ...]:
        """What each model gets one of for nothing: a dagger, where his list offers one."""
        if unit.no_weapons or "Dagger" in unit.starting_equipment:
            return ()
        entries = ((name, terms) for key in self.lists_of(unit) for name, _, terms in self.entries[key])
        free = (name for name, terms in entries if terms.first_free or (name == "Dagger" and terms.first_free is None))
        return tuple(dict.fromkeys(FREE_DAGGER if name == "Dagger" else name for name in free))
