"""A pack's dice tables: its own, and its changes to the book's."""

from collections.abc import Iterator, Mapping
from functools import cache

from campaign.rules.book.book import Book
from campaign.rules.documents import at
from campaign.rules.house_rules import HouseRules
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.packs.switching import chosen_packs
from campaign.rules.ruleset import Ruleset
from campaign.rules.tables.checks import TableChecker, apply_tables
from campaign.rules.tables.table import DiceTable
from campaign.rules.tables.wording import describe_chance, describe_row, describe_sizes, describe_when_rolled
from campaign.rules.warband.renaming import units_key

HEADING = "Dice tables"
_IN_PART, _IN_WHOLE = "As in the book, except for these.", "These replace all the book's results."


class Tables(Section):
    """The `tables` key. A table with the name of one that exists, and no dice, changes that one."""

    book_keys = ("tables",)

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        # Changes to a pack's table go when the pack does.
        tables = [t for t in rules.tables if t.dice or t not in before.tables or t.name in book.tables()]
        keys = ("hirelings", *(units_key(each.fields["id"]) for each in rules.lists))
        renamed = {old: new for key in keys for old, new in rules.renamed.get(key, {}).items()}
        with at("tables"):
            return rules.model_copy(update={"tables": TableChecker(book, tables, renamed).check() if tables else ()})

    def apply(self, book: Book, rules: HouseRules) -> Book:
        return book.having(tables=cache(lambda: apply_tables(book.tables(), rules.tables)))

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        reword, book = ruleset.house.reword, ruleset.book
        for table in book.tables().values() if ruleset.house.tables else ():
            if (usual := plain.tables().get(table.name)) is None:
                rows = [describe_row(result, book) for result in table.results]
                rows += map(describe_chance, table.second_chances)
                when = reword(describe_when_rolled(table, book))
                yield RuleDifference(HEADING, table.name, when, tuple(map(reword, rows)))
            elif table is not usual and (changes := tuple(map(reword, _describe_changes(table, usual, book)))):
                kept = table.results_unlike(usual) != table.results
                yield RuleDifference(HEADING, table.name, _IN_PART if kept else _IN_WHOLE, changes)


def tables_under(plain: Book, own: HouseRules) -> Mapping[str, DiceTable]:
    """The tables of the book and of the chosen packs, without the club's own part."""
    return apply_tables(plain.tables(), (table for pack in chosen_packs(plain, own) for table in pack.tables))


def _describe_changes(table: DiceTable, usual: DiceTable, book: Book) -> Iterator[str]:
    if table.sizes != usual.sizes:
        yield describe_sizes(table.sizes)
    yield from (describe_row(result, book) for result in table.results_unlike(usual))
    yield from map(describe_chance, table.second_chances)
