"""What each group of keys in a rule pack has to say for itself."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.rules.book.book import Book
from campaign.rules.documents import InvalidField
from campaign.rules.house_rules import HouseRules
from campaign.rules.ruleset import Ruleset
from campaign.rules.values import Value


class RuleDifference(NamedTuple):
    """One thing that a campaign plays differently from the book, in words for players."""

    heading: str
    name: str  # what it is about, such as "Sling". It is empty for a rule that is one sentence
    text: str
    details: tuple[str, ...] = ()  # smaller lines below it, such as the rows of a table
    version: str = ""  # anything that changes with the rule, where the words above may not

    @property
    def subject(self) -> str:
        """Its name, or its one sentence."""
        return self.name or self.text.removesuffix(".")

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else self.text


class Section:
    """A group of keys of `HouseRules`. `SECTIONS` lists them all, and each may rely on those before it."""

    # The keys that `apply` reads. Rules that have none of any section's share the book itself.
    book_keys: tuple[str, ...] = ()

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        """The rules with this section's names spelt as the book spells them. Raises `InvalidField` at a fault.

        The book has the chosen packs and the earlier sections applied. `before` is what the rules replace.
        """
        return rules

    def apply(self, book: Book, rules: HouseRules) -> Book:
        """The book with this section of one pack applied. It is called for each pack in turn, and reads no data yet."""
        return book

    def finish(self, book: Book, house: HouseRules) -> Book:
        """The book with whatever depends on all the packs together. It is called once, with the merged rules."""
        return book

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        """What this section of the merged rules changes. `plain` is the book with no pack applied."""
        return iter(())


def check_names_differ(rules: Value, key: str, what: str) -> None:
    """Raises `InvalidField` at the second of two entries under that key that have one name."""
    names = [each.name for each in getattr(rules, key)]
    for place, name in enumerate(names):
        if name in names[:place]:
            raise InvalidField(f"There is already {what} called {name}.", key, place, "name")
