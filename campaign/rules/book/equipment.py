"""The price list: weapons, armour and other goods. The head of `data/equipment.yaml` explains each field."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.book.units import Gold, Name, ReminderStep
from campaign.rules.ids import upgraded_name
from campaign.rules.names import normalise_name
from campaign.rules.values import Value

ADDICTED = "Addicted to "  # starts a condition; the drug follows
MISSILES = ("missile", "blackpowder")
WEAPONS = ("melee", *MISSILES)

PriceDice = Annotated[str, Field(pattern=r"^([1-9][0-9]?)?D[36](x[0-9]{1,3})?$")]
Strength = Annotated[str, Field(pattern=r"^(user([+-][0-9])?|special)$")]
Rarity = int | Literal["common"]
Category = Literal[
    "melee",
    "missile",
    "blackpowder",
    "ammunition",
    "upgrade",
    "armour",
    "poison",
    "drug",
    "misc",
    "vehicle",
    "animal",
    "mount",
]


class Brace(Value):
    """The price and rarity of a pair of pistols bought together."""

    cost: Gold
    dice: PriceDice | None = None
    rarity: Rarity | None = None


class SpecialPrice(Value):
    """Another rarity or price for some buyers."""

    warbands: tuple[str, ...] = Field((), alias="for")
    warriors: tuple[str, ...] = ()
    includes: str | None = None
    rarity: Rarity | None = None
    cost: int | None = None


class Item(Value):
    """A weapon, piece of armour, animal or other item of the price list."""

    id: str = ""
    name: Name
    cat: Category = "misc"
    grade: str = "core"
    aliases: tuple[str, ...] = ()
    summary: str = ""  # of one that is not shipped
    note: str = ""
    note_at: ReminderStep | None = None

    cost: Gold | None = None
    dice: PriceDice | None = None
    rarity: Rarity | None = None
    sells_for: int | None = None
    times: int | None = None
    base: tuple[str, ...] | Literal["melee", "weapon"] = ()
    brace: Brace | None = None
    exceptions: tuple[SpecialPrice, ...] = ()
    first_free: bool = False
    creation_only: bool = False
    free_at_creation: bool = False
    off_list: bool = False
    replaces: str | None = None

    only: tuple[str, ...] = ()
    never: tuple[str, ...] = Field((), alias="not")
    also: tuple[str, ...] = ()
    warriors: tuple[str, ...] = ()
    not_warriors: tuple[str, ...] = ()
    henchmen: bool = False
    any_hero: bool = False
    needs_item: tuple[str, ...] = ()
    needs_skill: tuple[str, ...] = ()
    max_per_warband: int | None = None
    max_per_warrior: int | None = None
    counts_as: tuple[str, ...] = ()
    worn_as: str | None = None

    range: int | Literal["unlimited"] | None = None
    strength: int | Strength | None = None
    save_mod: int = 0
    save: int | None = None
    save_bonus: int = 0
    missile_save: int | None = None
    missile_save_bonus: int = 0
    special_save: int | None = None
    stun_save: int | None = None
    move_with_shield: int = 0
    rules: tuple[str, ...] = ()
    profile: str | None = None
    parts: dict[str, str] = {}
    rating: int = 0
    effect: dict[str, Any] = {}

    is_added: bool = False  # by a rule pack
    has_house_cost: bool = False  # a pack has changed `cost`, which then holds on equipment lists too

    # Set on an upgraded weapon, such as a Gromril Sword: the Gromril Weapon and the Sword.
    upgrade: str | None = None
    plain: str | None = None

    @property
    def is_weapon(self) -> bool:
        return self.cat in WEAPONS

    @property
    def is_on_every_list(self) -> bool:
        """Whether it joins the equipment lists of all who may have it, as what a pack adds does."""
        return self.is_added and not self.off_list and (self.cost is not None or self.times is not None)

    @property
    def is_pistol(self) -> bool:
        return self.brace is not None or "Pistol" in self.name

    def fits(self, weapon: "Item") -> bool:
        """Whether this upgrade can be made of that weapon."""
        if isinstance(self.base, str):
            return weapon.cost is not None and (weapon.is_weapon if self.base == "weapon" else weapon.cat == "melee")
        return weapon.name in self.base


def upgraded(upgrade: Item, weapon: Item) -> Item:
    """The item that an upgrade makes of a weapon, at its Trading Post price.

    A Gromril Weapon and a Sword make a Gromril Sword.
    """
    return weapon.model_copy(
        update={
            "id": f"{weapon.id}+{upgrade.id}",
            "name": upgraded_name(upgrade.name, weapon.name),
            "aliases": (),
            "cost": (weapon.cost or 0) * (upgrade.times or 1) + (upgrade.cost or 0),
            "rarity": max(upgrade.rarity, weapon.rarity, key=lambda rarity: rarity if isinstance(rarity, int) else 0),
            "only": upgrade.only or weapon.only,
            "warriors": upgrade.warriors or weapon.warriors,
            "first_free": False,
            "has_house_cost": False,
            "brace": None,
            "strength": _stronger(weapon.strength, upgrade.strength),
            "save_mod": weapon.save_mod + upgrade.save_mod,
            "rules": (*weapon.rules, *upgrade.rules),
            "effect": weapon.effect | upgrade.effect,
            "upgrade": upgrade.name,
            "plain": weapon.name,
        }
    )


def strength_bonus(strength: int | str | None) -> int | None:
    """The 2 of `user+2`, or nothing for a Strength that does not depend on the user's."""
    return int(strength[4:] or 0) if isinstance(strength, str) and strength.startswith("user") else None


def _stronger(strength: int | str | None, by: int | str | None) -> int | str | None:
    own, extra = strength_bonus(strength), strength_bonus(by)
    return f"user{own + extra:+}" if own is not None and extra else strength


def index_items(items: Mapping[str, Item]) -> dict[str, Item]:
    """The items by every name and alias, normalised. An id spells the first name that its item had."""
    aliases = {normalise_name(item.id): item for item in items.values()}
    aliases |= {normalise_name(alias): item for item in items.values() for alias in item.aliases}
    names = {normalise_name(item.name): item for item in items.values()}
    return aliases | names | {normalise_name(FREE_DAGGER): items["Dagger"]}


def read_item_name(items: Mapping[str, Item], index: Mapping[str, Item], name: str) -> Item | None:
    """The item that a name means, however it is spelt: one in the index, or an upgrade of a weapon that is."""
    if (name := normalise_name(name)) in index:
        return index[name]
    for upgrade in items.values():
        if upgrade.cat == "upgrade" and name.startswith(adjective := normalise_name(upgraded_name(upgrade.name, ""))):
            weapon = index.get(name.removeprefix(adjective))
            if weapon and upgrade.fits(weapon):
                return upgraded(upgrade, weapon)
    return None


def dies_up_to(effect: Mapping[str, Any]) -> int:
    """The highest injury roll that kills. The data writes it as 1 or as 1-3, and leaves out the usual 2."""
    return int(str(effect.get("dies_on", 2)).rpartition("-")[2])
