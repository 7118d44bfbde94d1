"""Makes a ruleset of the book, the chosen packs and a club's own changes, and checks and describes it."""

from functools import reduce

from campaign.rules.book.book import Book
from campaign.rules.documents import Document, InvalidField, at
from campaign.rules.house_rules import BOOKKEEPING, HouseRules
from campaign.rules.names import look_up_name, without_controls
from campaign.rules.packs.lists import Lists
from campaign.rules.packs.maps import Maps
from campaign.rules.packs.merging import merge_rules
from campaign.rules.packs.prices import Prices
from campaign.rules.packs.restrictions import Restrictions
from campaign.rules.packs.rulings import Experience, Notes, Rulings
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.packs.settings import Conditions, Objectives, ScenarioTables, Wyrdstone
from campaign.rules.packs.switching import check_switches, chosen_packs
from campaign.rules.packs.tables import Tables
from campaign.rules.packs.things import Hirelings, Items, Skills, Spells
from campaign.rules.ruleset import Ruleset

SECTIONS: tuple[Section, ...] = (
    Rulings(),
    Wyrdstone(),
    Items(),
    Skills(),
    Spells(),
    Hirelings(),
    Lists(),
    Prices(),
    Restrictions(),
    Experience(),
    Conditions(),
    ScenarioTables(),
    Tables(),
    Maps(),
    Objectives(),
    Notes(),
)
BOOK_KEYS = tuple(dict.fromkeys(key for section in SECTIONS for key in section.book_keys))


def merge_with_packs(book: Book, own: HouseRules) -> HouseRules:
    """The chosen packs and the club's own changes as one value."""
    return reduce(merge_rules, [*chosen_packs(book, own), own])


def apply_pack(book: Book, pack: HouseRules) -> Book:
    """The book with one pack's changes. It shares whatever the pack leaves alone."""
    for section in SECTIONS:
        book = _apply_section(section, book, pack)
    return book


def book_under_packs(plain: Book, rules: HouseRules) -> Book:
    """The book with the packs that the rules choose, and without the rules' own changes."""
    return reduce(apply_pack, chosen_packs(plain, rules), plain)


def finish_ruleset(book: Book, house: HouseRules) -> Ruleset:
    """The ruleset of a book that has every pack applied, and of those packs merged."""
    for section in SECTIONS:
        book = section.finish(book, house)
    return Ruleset(book, house)


def check_rules(document: Document, plain: Book, before: HouseRules) -> HouseRules:
    """The rules in a document, with every name as the book spells it, or a `DocumentError` at the first fault."""
    rules = document.with_texts(lambda _, text: without_controls(text)).as_a(HouseRules)
    try:
        kept = {key: getattr(before, key) for key in BOOKKEEPING}
        rules = rules.model_copy(update={**kept, "packs": _pack_slugs(rules, plain, before)})
        rules = rules.model_copy(update={"switched_off": check_switches(rules, plain, before)})
        book = book_under_packs(plain, rules)
        for section in SECTIONS:
            rules = section.check(rules, book, before)
            book = _apply_section(section, book, rules)
    except InvalidField as fault:
        raise document.refusal(fault.place, str(fault)) from None
    return rules


def list_differences(ruleset: Ruleset) -> list[RuleDifference]:
    """Everything that a ruleset plays differently from the book."""
    return [each for section in SECTIONS for each in section.describe(ruleset, ruleset.book.plain)]


def _apply_section(section: Section, book: Book, pack: HouseRules) -> Book:
    return section.apply(book, pack) if any(getattr(pack, key) for key in section.book_keys) else book


def _pack_slugs(rules: HouseRules, book: Book, before: HouseRules) -> tuple[str, ...]:
    known, slugs = (*before.packs, *book.pack_slugs()), []
    for place, slug in enumerate(rules.packs):
        with at("packs", place):
            slugs.append(look_up_name(slug, known, "pack"))
    return tuple(dict.fromkeys(slugs))
