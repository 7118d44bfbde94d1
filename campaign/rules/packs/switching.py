"""The shipped packs that a campaign plays, less the single rules of them that it has switched off."""

from collections.abc import Collection, Iterator
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.documents import InvalidField, at
from campaign.rules.house_rules import ABOUT, BOOKKEEPING, TITLES, HouseRules
from campaign.rules.names import look_up_name

# A map's districts lean on one another, so its editor removes one and mends the links.
_NOT_SWITCHED = (*ABOUT, *BOOKKEEPING, "packs", "switched_off", "map", "districts")


def chosen_packs(book: Book, rules: HouseRules) -> list[HouseRules]:
    """The shipped packs that the rules choose, in order. One that this release lacks is passed over."""
    slugs = (slug for slug in rules.packs if slug in book.pack_slugs())
    return [_without(book.read_pack(slug), rules.switched_off.get(slug, ())) for slug in slugs]


def list_switches(pack: HouseRules) -> list[str]:
    """The name of each rule of a pack that can be switched off: an entry's own, or else its key's title."""
    names: list[str] = []
    for key, value in _rules_of(pack):
        names += map(_name_of, value) if isinstance(value, tuple | dict) else [TITLES[key]]
    return list(dict.fromkeys(names))


def check_switches(rules: HouseRules, book: Book, before: HouseRules) -> dict[str, tuple[str, ...]]:
    """`switched_off` with each name as its pack spells it. It is forgotten for a pack that is no longer played."""
    checked = {}
    for slug, names in rules.switched_off.items():
        with at("switched_off", slug):
            if slug in rules.packs and slug in book.pack_slugs():
                known = (*list_switches(book.read_pack(slug)), *before.switched_off.get(slug, ()))
                spelt = (look_up_name(name, known, "rule of that pack") for name in names)
                checked[slug] = tuple(dict.fromkeys(spelt))
            elif slug not in before.switched_off:
                raise InvalidField(f"{slug} is not among the packs that are played.")
    return {slug: names for slug, names in checked.items() if names}


def _without(pack: HouseRules, names: Collection[str]) -> HouseRules:
    kept: dict[str, Any] = {}
    for key, value in _rules_of(pack) if names else ():
        if isinstance(value, dict):
            kept[key] = {name: each for name, each in value.items() if _name_of(name) not in names}
        elif isinstance(value, tuple):
            kept[key] = tuple(each for each in value if _name_of(each) not in names) or _default(key)
        elif TITLES[key] in names:
            kept[key] = _default(key)
    return pack.model_copy(update=kept) if kept else pack


def _rules_of(pack: HouseRules) -> Iterator[tuple[str, Any]]:
    return ((key, value) for key, value in pack if key not in _NOT_SWITCHED and value != _default(key))


def _default(key: str) -> Any:
    return HouseRules.model_fields[key].default


def _name_of(entry: object) -> str:
    return str(getattr(entry, "name", entry))
