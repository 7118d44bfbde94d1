"""All the rules that one campaign plays by."""

from dataclasses import dataclass

from campaign.rules.book.book import Book
from campaign.rules.house_rules import HouseRules


@dataclass(frozen=True)
class Ruleset:
    """A campaign's rules. A rule reaches them through the ledger, roster or plan that it is given."""

    book: Book  # with the chosen packs and the club's own changes applied
    house: HouseRules  # those packs and changes, merged

    def __hash__(self) -> int:
        # The house rules hold dicts, so a few of their fields stand for them all.
        return hash((self.book, self.house.starting_gold, self.house.grades, len(self.house.prices)))
