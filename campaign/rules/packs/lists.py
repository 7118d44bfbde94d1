"""The warband lists that a pack adds, each in the format of a list's own file."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.book.list_checks import find_list_problems
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.checksums import checksum
from campaign.rules.documents import Document, InvalidField, at
from campaign.rules.house_rules import TITLES, Entry, HouseRules
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.packs.effect_checks import check_effect
from campaign.rules.packs.entries import with_types
from campaign.rules.packs.identities import (
    added_under,
    check_names_are_free,
    follow_renames,
    note_withdrawn,
    with_ids,
    with_lists,
)
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.renaming import units_key

MOST_UNITS = 40


class Lists(Section):
    """Whole warband lists."""

    book_keys = ("lists",)

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        rules, entries = with_lists(rules, with_ids(rules.lists, before.lists)), list[Entry]()
        for place, given in enumerate(rules.lists):
            with at("lists", place):
                entry = Entry(name=" ".join(given.name.split()), **_with_todays_names(with_types(given.fields), rules))
                _check_list(entry, book, is_new=entry not in before.lists)
                had = next((_units(each) for each in before.lists if each.fields["id"] == entry.fields["id"]), [])
                units, key = with_ids(_units(entry), had), units_key(entry.fields["id"])
                check_names_are_free(dict(enumerate(units)), "units", before.renamed.get(key, {}), had)
            entries.append(entry.model_copy(update={"units": [each.as_written() for each in units]}))
            rules = follow_renames(rules, key, had, units)
        check_names_are_free(dict(enumerate(entries)), "lists", {})
        rules = follow_renames(rules.model_copy(update={"lists": tuple(entries)}), "lists", before.lists, entries)
        slugs = (each.fields["id"] for each in added_under("lists", before, book))
        return note_withdrawn(rules, "lists", slugs, present=(*book.list_slugs(), *(e.fields["id"] for e in entries)))

    def apply(self, book: Book, rules: HouseRules) -> Book:
        added = {str(each.fields["id"]): each for each in rules.lists}
        read_added = cache(lambda slug: _build(added[slug]))
        return book.having(
            list_slugs=cache(lambda: dict.fromkeys((*book.list_slugs(), *added))),
            read_list=lambda slug: read_added(slug) if slug in added else book.read_list(slug),
        )

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for entry in ruleset.house.lists:
            added = ruleset.book.find_list(entry.fields["id"])
            based_on = f", based on {plain.list_for(added.based_on, added.based_on).name}" if added.based_on else ""
            units = ", ".join(unit.name + ("" if unit.cost is None else f" {unit.cost} gc") for unit in added.units)
            yield RuleDifference(TITLES["lists"], entry.name, f"New{based_on}.", (units,), checksum(entry.fields))


def _build(entry: Entry) -> WarbandList:
    # A warrior's copy of his type has no id, and has to equal the list's own.
    units = entry.fields.get("units")
    if isinstance(units, list):
        units = [{k: v for k, v in each.items() if k != "id"} if isinstance(each, dict) else each for each in units]
    return Document({"name": entry.name, **entry.fields, "units": units or []}).as_a(WarbandList)


def _units(entry: Entry) -> list[Entry]:
    return [Entry(**each) for each in entry.fields["units"]]


def _check_list(entry: Entry, book: Book, *, is_new: bool) -> None:
    warband_list = _build(entry).in_book(book)
    if len(warband_list.units) > MOST_UNITS:
        raise InvalidField(f"A list can have {MOST_UNITS} units at most.", "units")
    for place, message in find_list_problems(warband_list):
        raise InvalidField(message, *place)
    if not is_new:
        return
    if any(normalise_name(each.name) == normalise_name(entry.name) for each in book.lists().values()):
        raise InvalidField(f"There is already a list called {entry.name}. Give this one a name of its own.", "name")
    if warband_list.based_on and warband_list.based_on not in book.list_slugs():
        raise InvalidField(unknown_message("list", warband_list.based_on, book.list_slugs()), "based_on")
    for number, item in enumerate(warband_list.own_items):
        check_effect(item.effect, book, "own_items", number, "effect")
    for number, unit in enumerate(warband_list.units):
        check_effect(unit.effect, book, "units", number, "effect")


def _with_todays_names(value: Any, rules: HouseRules) -> Any:
    """A list's data, with today's name for each of the club's items and skills that has been renamed."""
    if isinstance(value, dict):
        return {
            _with_todays_names(key, rules): each if key == "name" else _with_todays_names(each, rules)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [_with_todays_names(each, rules) for each in value]
    return rules.todays_name("skills", rules.todays_name("items", value)) if isinstance(value, str) else value
