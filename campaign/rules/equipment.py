"""The price list: weapons, armour and other goods."""

from functools import cache
from typing import Any, Literal

from pydantic import ConfigDict, Field

from campaign.rules.accounts import FREE_DAGGER
from campaign.rules.files import DATA, read_data
from campaign.rules.names import loosely
from campaign.rules.values import Value

WEAPONS = ("melee", "missile", "blackpowder")


class Item(Value):
    model_config = ConfigDict(extra="ignore")

    name: str
    cat: str = "misc"
    grade: str = "core"
    aliases: tuple[str, ...] = ()
    cost: int | None = None
    dice: str | None = None
    rarity: int | Literal["common"] | None = None
    only: tuple[str, ...] = ()
    never: tuple[str, ...] = Field((), alias="not")
    rules: tuple[str, ...] = ()
    effect: dict[str, Any] = {}


@cache
def all_items() -> dict[str, Item]:
    return {item["name"]: Item(**item) for item in read_data(DATA / "equipment.yaml")["items"]}


@cache
def _by_any_name() -> dict[str, Item]:
    items = all_items().values()
    aliases = {loosely(alias): item for item in items for alias in item.aliases}
    names = {loosely(item.name): item for item in items}
    return aliases | names | {loosely(FREE_DAGGER): all_items()["Dagger"]}


def find_item(name: str) -> Item | None:
    return all_items().get(name) or _by_any_name().get(loosely(name))


def is_weapon_or_armour(name: str) -> bool:
    item = find_item(name)
    return item is not None and item.cat in (*WEAPONS, "armour", "upgrade")
