"""The house rules that name nothing in the book: settings, experience and free text."""

from collections.abc import Iterator

from campaign.rules.book.book import Book
from campaign.rules.house_rules import AWARDS, TITLES, HouseRules
from campaign.rules.packs.section import RuleDifference, Section, check_names_differ
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.experience import UNDERDOG_BANDS


class Rulings(Section):
    """The chosen packs, the starting gold, the allowed grades, and the rules that are simply on or off."""

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for slug in (slug for slug in ruleset.house.packs if slug in plain.pack_slugs()):
            pack, off = plain.read_pack(slug), ruleset.house.switched_off.get(slug)
            details = (f"Switched off: {', '.join(off)}." if off else "", pack.credit)
            yield RuleDifference(TITLES["packs"], pack.name, pack.description, tuple(filter(None, details)))
        yield from (RuleDifference("Rules", "", f"{sentence}.") for sentence in ruleset.house.differences())


class Experience(Section):
    """The standard awards and the underdog bands."""

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        house = ruleset.house
        for award, xp in house.awards.items():
            if xp != 1:
                aside = "A scenario with a figure of its own keeps it."
                yield RuleDifference("Experience", AWARDS[award], f"+{xp} in place of +1.", (aside,))
        if house.underdog and house.underdog != UNDERDOG_BANDS and not house.no_underdog:
            usual = f"The book has {_bands(UNDERDOG_BANDS)}."
            yield RuleDifference("Experience", "Underdog", f"By the gap in rating: {_bands(house.underdog)}.", (usual,))


def _bands(bands: dict[int, int]) -> str:
    return ", ".join(f"+{xp} from {gap}" for gap, xp in sorted(bands.items()))


class Notes(Section):
    """Rules that are only words, for what happens on the table."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        check_names_differ(rules, "notes", "a rule")
        return rules

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for note in ruleset.house.notes:
            yield RuleDifference(TITLES["notes"], note.name, note.text)
