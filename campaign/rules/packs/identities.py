"""Keeps track of what a pack adds as it is renamed, removed and brought back.

Something that is added gets a permanent id. The journal keeps the name that it had on the day, and `renamed` leads from
each former name to today's, so a rename loses nothing.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.documents import InvalidField
from campaign.rules.house_rules import Entry, HouseRules
from campaign.rules.names import normalise_name
from campaign.rules.packs.switching import chosen_packs

ADDED = "house-"  # starts the id of whatever a pack adds, so that no release can ship the same id
ENTRY_KEYS = ("items", "skills", "spells", "hirelings")

_ID = re.compile(rf"{ADDED}[a-z0-9-]{{1,50}}")
# By a pack's key, the fields in which an entry names things of that kind, at any depth.
_NAMED_IN = {
    "items": ("equipment", "choice", "needs_item", "counts_as", "base", "replaces", "worn_as"),
    "skills": ("skills", "special_skills", "needs_skill", "skill"),
    "hirelings": ("not_with",),
}


def with_ids(entries: Sequence[Entry], earlier: Iterable[Entry]) -> list[Entry]:
    """The entries of added things, each with a permanent id of its own.

    One with the id of an earlier entry, or else with its name, is the same thing, and has its id.
    """
    had = {normalise_name(each.name): each.fields["id"] for each in earlier if "id" in each.fields}
    known = set(had.values())
    given = [_given_id(each) for each in entries]
    by_name = [had.get(normalise_name(each.name)) for each in entries]
    unchanged = [id if id == its_names else None for id, its_names in zip(given, by_name, strict=True)]
    renamed = [id if id in known else None for id in given]
    ids: dict[int, str] = {}
    for claims in (unchanged, renamed, by_name, given):
        for place, id in enumerate(claims):
            if id and place not in ids and id not in ids.values():
                ids[place] = id
    for place, entry in enumerate(entries):
        if place not in ids:
            ids[place] = _new_id(entry.name, {*known, *ids.values()})
    return [entry.model_copy(update={"id": ids[place]}) for place, entry in enumerate(entries)]


def _given_id(entry: Entry) -> str | None:
    given = entry.fields.get("id")
    return given if isinstance(given, str) and _ID.fullmatch(given) else None


def _new_id(name: str, taken: set[str]) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = ADDED + ("-".join(re.findall(r"[a-z0-9]+", letters))[:40] or "own")
    return next(id for number in count(1) if (id := f"{stem}-{number}" if number > 1 else stem) not in taken)


def check_names_are_free(
    entries: Mapping[int, Entry], key: str, renamed: Mapping[str, str], earlier: Iterable[Entry] = ()
) -> None:
    """Refuses a name that another entry has or has had, since rosters could not tell the two apart.

    `entries` are by their places under `key`, and `renamed` and `earlier` are from before the change.
    """
    ids = {normalise_name(each.name): each.fields.get("id") for each in earlier}
    holders = {normalise_name(old): new for old, new in renamed.items()}
    seen = set()
    for place, entry in entries.items():
        holder = holders.get(normalise_name(entry.name), entry.name)
        id, name = entry.fields.get("id"), normalise_name(holder)
        if id and ids.get(name, id) != id:
            raise InvalidField(f"{entry.name} is a name that {holder} has had. Choose another.", key, place, "name")
        if name in seen:
            raise InvalidField(f"There is already an entry for {holder}.", key, place, "name")
        seen.add(name)


def follow_renames(rules: HouseRules, key: str, earlier: Iterable[Entry], entries: Iterable[Entry]) -> HouseRules:
    """The rules with every former name of those entries leading to today's.

    Something that was removed comes back if an entry takes any name that it had.
    """
    today = {each.fields["id"]: each.name for each in entries if "id" in each.fields}
    spelt, former = {normalise_name(name): name for name in today.values()}, rules.renamed.get(key, {})
    back = {last: spelt[name] for old, last in former.items() if (name := normalise_name(old)) in spelt}
    changed = back | {each.name: today[each.fields["id"]] for each in earlier if each.fields.get("id") in today}
    led = {old: changed.get(new, new) for old, new in former.items()} | changed
    names = {old: new for old, new in led.items() if old not in today.values()}
    update: dict[str, Any] = {"renamed": {each: its for each, its in (rules.renamed | {key: names}).items() if its}}
    if names and key in _NAMED_IN:
        for each in ENTRY_KEYS:
            update[each] = tuple(
                entry.model_copy(update=_rename_in_fields(entry.fields, _NAMED_IN[key], names))
                for entry in getattr(rules, each)
            )
    return rules.model_copy(update=update)


def _rename_in_fields(value: Any, fields: Sequence[str], names: Mapping[str, str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _rename_in_fields(each, fields, names, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_rename_in_fields(each, fields, names, field) for each in value]
    if field in fields and isinstance(value, str):
        return next((new for old, new in names.items() if normalise_name(old) == normalise_name(value)), value)
    return value


def with_lists(rules: HouseRules, lists: Sequence[Entry]) -> HouseRules:
    """The rules with those lists in place of theirs, one for one. Whatever named a list by its id follows it."""
    pairs = [(_given_id(old), new.fields["id"]) for old, new in zip(rules.lists, lists, strict=True)]
    # Of two lists that were given one id, the one that keeps it is meant.
    ids = {old: new for old, new in pairs if old and (old, old) not in pairs}
    rules = rules.model_copy(update={"lists": tuple(lists)})
    return HouseRules.model_validate(_replace_ids(rules.as_written(), ids)) if ids else rules


def _replace_ids(value: Any, ids: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): each if key == "id" else _replace_ids(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        return [_replace_ids(each, ids) for each in value]
    return ids.get(value, value) if isinstance(value, str) else value


def added_under(key: str, rules: HouseRules, book: Book) -> list[Entry]:
    """The entries that add something under that key: the rules' own, and those of the packs that they choose."""
    packs = chosen_packs(book, rules)
    return [entry for pack in (*packs, rules) for entry in getattr(pack, key) if "id" in entry.fields]


def note_withdrawn(rules: HouseRules, key: str, had: Iterable[str], *, present: Iterable[str]) -> HouseRules:
    """The rules, remembering which of those added things are there no longer, so that rosters can flag them."""
    here = set(present) | rules.renamed.get(key, {}).keys()
    names = tuple(name for name in dict.fromkeys((*rules.withdrawn.get(key, ()), *had)) if name not in here)
    withdrawn = {each: gone for each, gone in (rules.withdrawn | {key: names}).items() if gone}
    return rules.model_copy(update={"withdrawn": withdrawn})


def is_withdrawn(rules: HouseRules, name: str) -> bool:
    """Whether something of that name has been removed. Its price, ban or cap must not pass to a loose match."""
    return any(name in names for names in rules.withdrawn.values())
