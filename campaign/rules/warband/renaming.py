"""Following a club's renames. A journal line keeps the name that its item, skill or spell had on the day."""

import re
from collections.abc import Mapping

from campaign.rules.accounts import Account
from campaign.rules.book.book import Book
from campaign.rules.book.units import Kind
from campaign.rules.house_rules import HouseRules
from campaign.rules.ids import upgraded_name
from campaign.rules.warband.fighter_builder import WarriorDetails

NewNames = Mapping[str, Mapping[str, str]]  # by a pack's key, from one name to another

_KEYS: dict[str, tuple[str, ...]] = {
    Account.ITEM: ("items",),
    Account.SKILL: ("skills",),
    Account.SPELL: ("spells",),
    Account.STEP: ("items", "hirelings"),
    Account.ACCEPTED: ("items", "skills", "spells", "hirelings"),
}
# What comes before the name in a step or in a flag's key, as in "price 2 Eel Pole".
_PHRASE = re.compile(r"(?:[a-z0-9:]+ )*")


def units_key(slug: str) -> str:
    """The key of `renamed` for the units of one of the club's lists."""
    return f"units of {slug}"


def with_todays_type(warrior: WarriorDetails, slug: str, house: HouseRules) -> WarriorDetails:
    """A warrior of a warband of that list, with the name that his type has now."""
    unit = warrior.unit
    name = house.todays_name(
        "hirelings" if unit.kind in (Kind.HIRED_SWORD, Kind.PERSONA) else units_key(slug), unit.name
    )
    return warrior if name == unit.name else warrior._replace(unit=unit.model_copy(update={"name": name}))


def rename_key(account: str, key: str, names: NewNames, book: Book) -> str:
    """A line's key with its new name in it."""
    for kind in _KEYS.get(account, ()):
        for old, new in names.get(kind, {}).items():
            if key.endswith(old) and _is_prefix(key.removesuffix(old), account, book):
                return key.removesuffix(old) + new
    return key


def _is_prefix(text: str, account: str, book: Book) -> bool:
    if account in (Account.STEP, Account.ACCEPTED):
        text = _PHRASE.sub("", text, count=1)
    return not text or any(upgraded_name(each.name, "") == text for each in book.upgrades)


def names_between(here: HouseRules, there: HouseRules) -> NewNames:
    """From what things are called under one revision of a campaign's rules to what they are called under another."""
    if here.renamed == there.renamed:
        return {}
    names = {kind: dict(renamed) for kind, renamed in there.renamed.items()}
    for kind, renamed in here.renamed.items():
        known = {each.name for each in getattr(there, kind, ())}
        names.setdefault(kind, {}).update({new: old for old, new in renamed.items() if old in known})
    return names
