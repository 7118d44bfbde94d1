"""What is common to the things that a pack adds to the book or changes in it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from campaign.rules.book.book import Book
from campaign.rules.documents import Document, InvalidField, at, number_if_digits
from campaign.rules.house_rules import HIRELING_KINDS, PRICE_KINDS, TITLES, Entry, HouseRules
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.packs.identities import (
    ADDED,
    added_under,
    check_names_are_free,
    follow_renames,
    note_withdrawn,
    with_ids,
)
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.ruleset import Ruleset
from campaign.rules.values import Value

T = TypeVar("T", bound=Value)

LONGEST_TEXT = 1000

_WORDS = ("name", "id", "summary", "note", "notes", "profile", "source", "grade")  # text, whatever it looks like
_SET_BY_THE_SITE = ("is_added", "has_house_cost", "upgrade", "plain")
# The fields that name other things, which may have been removed or renamed since.
_REFERENCES = ("only", "not", "equipment", "skills", "needs", "needs_item", "needs_skill", "lore", "list")
_LABELS = {
    "cat": "kind",
    "cost": "price",
    "dice": "price dice",
    "hire": "hire fee",
    "save_mod": "save modifier",
    "only": "only for",
    "not": "not for",
    "rules": "special rules",
    "list": "skill list",
    "henchmen": "Henchmen may carry it",
    "no_xp": "gains no experience",
}


class Entries(Section, Generic[T]):
    """A key whose entries each add a thing to the book, or change some fields of one that it has."""

    key: ClassVar[str]
    noun: ClassVar[str]
    needed: ClassVar[str]  # the field without which an entry cannot be a new thing
    model: type[T]

    def __init__(self) -> None:
        self.book_keys = (self.key, "renamed")

    def everything(self, book: Book) -> Mapping[str, T]:
        """The book's things of this kind, by name."""
        raise NotImplementedError

    def find(self, book: Book, name: str) -> Any:
        """The thing of that name or alias, however it is spelt, or None."""
        if name in self.everything(book):
            return self.everything(book)[name]
        wanted = normalise_name(name)
        every: Iterable[Any] = self.everything(book).values()
        return next((each for each in every if normalise_name(each.name) == wanted), None) or next(
            (each for each in every if wanted in map(normalise_name, each.aliases)), None
        )

    def namesake(self, book: Book, name: str) -> str | None:
        """The name of the book's thing that is spelt like this, if there is one."""
        return next((each for each in self.everything(book) if normalise_name(each) == normalise_name(name)), None)

    def fields_of(self, book: Book, thing: T) -> dict[str, Any]:
        """A thing's fields, as an entry writes them."""
        return thing.model_dump(mode="json", by_alias=True)

    def defaults(self, entry: Entry) -> dict[str, Any]:
        """The fields that a new thing has unless its entry gives them."""
        return {}

    def check_thing(self, thing: T, given: Mapping[str, Any], book: Book) -> None:
        """Raises `InvalidField` if one of the `given` fields names something unknown, or makes no sense."""

    def build(self, entry: Entry, known: T | None, former_names: Iterable[str] = ()) -> T:
        """The thing that an entry makes, of the one that it changes if there is one."""
        base = known.model_dump(exclude_defaults=True, by_alias=True) if known else self.defaults(entry)
        fields = {**base, **entry.fields, "name": entry.name}
        if former := list(former_names):
            fields["aliases"] = [*fields.get("aliases", ()), *former]
        return Document(fields).as_a(self.model)

    def built(self, book: Book, rules: HouseRules) -> dict[str, T]:
        """What the entries of one pack make, by name."""
        known, renamed = self.everything(book), rules.renamed.get(self.key, {})
        return {
            entry.name: self.build(entry, known.get(entry.name), (old for old in renamed if renamed[old] == entry.name))
            for entry in getattr(rules, self.key)
        }

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        earlier: tuple[Entry, ...] = getattr(before, self.key)
        if not (getattr(rules, self.key) or earlier or before.packs or rules.withdrawn):
            return rules
        checked: dict[int, Entry] = {}
        for place, entry in enumerate(getattr(rules, self.key)):
            if entry in earlier and not {"id", self.needed} <= entry.fields.keys() and self._is_new(entry, book):
                continue  # it changed something of a pack that is no longer played
            with at(self.key, place):
                stands = entry in earlier and self._stands(entry, book)
                checked[place] = entry if stands else self._checked(entry, book, before)
        added = {place: entry for place, entry in checked.items() if self._is_new(entry, book)}
        checked.update(zip(added, with_ids([*added.values()], earlier), strict=True))
        check_names_are_free(checked, self.key, before.renamed.get(self.key, {}), earlier)
        entries = tuple(checked.values())
        rules = follow_renames(rules.model_copy(update={self.key: entries}), self.key, earlier, entries)
        had = (each.name for each in added_under(self.key, before, book))
        return note_withdrawn(rules, self.key, had, present=(*self.everything(book), *(each.name for each in entries)))

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        if not (entries := getattr(ruleset.house, self.key)):
            return
        today, shipped = self.everything(ruleset.book), self.everything(plain)
        for entry in sorted(entries, key=lambda entry: entry.name):
            if entry.name not in today:
                continue
            now = self.fields_of(ruleset.book, today[entry.name]) | self.overruled(ruleset, today[entry.name])
            was = self.fields_of(plain, shipped[entry.name]) if entry.name in shipped else None
            keys = (key for key in entry.fields if key in now and key not in ("id", "summary", "aliases"))
            facts = [
                f"{_LABELS.get(key, key.replace('_', ' '))}: {_in_words(key, now[key], ruleset.book)}"
                + (f" (the book has {_in_words(key, was[key], plain)})" if was else "")
                for key in keys
                if was is None or was[key] != now[key]
            ]
            summary = entry.fields.get("summary", "")
            if facts or summary:
                text = f"{'Changed' if was else 'New'}. {summary}".strip()
                figures = "; ".join(facts)
                yield RuleDifference(
                    TITLES[self.key], entry.name, text, (figures[0].upper() + figures[1:],) if facts else ()
                )

    def overruled(self, ruleset: Ruleset, thing: T) -> dict[str, Any]:
        """The fields of a thing that another house rule has the last word on."""
        return {}

    def _is_new(self, entry: Entry, book: Book) -> bool:
        return entry.name not in self.everything(book)

    def _stands(self, entry: Entry, book: Book) -> bool:
        """Whether an entry that was checked when it was saved can rely on the same things now."""
        return ("id" in entry.fields) == self._is_new(entry, book) and entry.fields.keys().isdisjoint(_REFERENCES)

    def _checked(self, entry: Entry, book: Book, before: HouseRules) -> Entry:
        name, fields = " ".join(entry.name.split()), with_types(entry.fields)
        for key in _SET_BY_THE_SITE:
            if key in fields:
                raise InvalidField(f'Unknown key "{key}".', key)
        known = self.find(book, name)
        if known and self.needed in fields and normalise_name(known.name) != normalise_name(name):
            known = None  # a new thing may take what was only another's alias
        if known:
            had = {each.fields.get("id"): each.name for each in getattr(before, self.key)}
            was_called = next((name for id, name in had.items() if id and id == fields.get("id")), None)
            if was_called not in (None, known.name):
                raise InvalidField(f"The book already has {known.name}. Choose another name.", "name")
            # The club's own thing keeps its id under a pack's namesake, and so outlasts the pack.
            if not was_called or known.name in self.everything(book.plain):
                fields.pop("id", None)
        elif not name or self.needed not in fields:
            unknown = unknown_message(self.noun, name, self.everything(book))
            raise InvalidField(f'{unknown} To add a new one, give its "{self.needed}".', "name")
        checked = type(entry)(name=known.name if known else name, **fields)
        thing = self.build(checked, known)
        for key in ("summary", "note"):
            if len(getattr(thing, key, "")) > LONGEST_TEXT:
                raise InvalidField(f"This can have {LONGEST_TEXT:,} characters at most.", key)
        self.check_thing(thing, fields, book)
        return checked


def with_types(value: Any, key: object = "") -> Any:
    """A file's data, in which every scalar is text, with its numbers and truth values as such."""
    if isinstance(value, dict):
        return {name: with_types(each, name) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [with_types(each, key) for each in value]
    if not isinstance(value, str):
        return value
    if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]", value):
        raise InvalidField("There is a control character here.", str(key))
    return value if key in _WORDS else {"true": True, "false": False}.get(value.lower(), number_if_digits(value))


def _in_words(key: str, value: Any, book: Book) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value in (None, "", [], {}):
        return "none"
    if isinstance(value, dict):
        return ", ".join(
            f"{name.replace('_', ' ')} {_in_words(name, each, book)}" for name, each in value.items() if each
        )
    if isinstance(value, list):
        return ", ".join(_in_words(key, each, book) for each in value)
    if key == "cat":
        return PRICE_KINDS[value].lower()
    if key == "kind":
        return HIRELING_KINDS[value]
    if key in ("only", "not"):
        return book.list_for(value, value.removeprefix(ADDED).replace("-", " ")).name
    return f"{value}{' gc' if key in ('cost', 'hire', 'upkeep') else '+' if key.endswith('save') else ''}"
