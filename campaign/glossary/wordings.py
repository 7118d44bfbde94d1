"""Reading and changing the summaries as one club sees them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from campaign.clubs.models import Club, Member
from campaign.glossary.models import LONGEST_SUMMARY, Wording
from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item
from campaign.rules.book.summaries import find_summaries, glossary_name, owners_of_item, summary_text
from campaign.rules.book.summary import Summary
from campaign.rules.dice import Option
from campaign.rules.ids import Thing, id_of, list_shipped, name_of
from campaign.rules.loader import load_book
from campaign.rules.names import LONGEST_REASON, clean_line, normalise_name
from campaign.rules.quick_reference import get_battle_rules
from campaign.rules.quotas import check_quota

OWN = "club"  # the kind of a summary that the club wrote
MOST_WORDINGS = 5000

_WORDED = (Thing.ITEM, Thing.SKILL, Thing.SPELL, Thing.CONDITION)


def clean_rule_name(name: str) -> str:
    return glossary_name(load_book(), clean_line(name, "A rule's name", longest=LONGEST_REASON))


def set_wording(club_id: int, name: str, text: str, *, by: Member) -> None:
    """Saves the club's own summary of a rule. An empty text brings back the shipped one."""
    by.must_organise(club_id)
    name = clean_rule_name(name)
    with Club.objects.lock(club_id):
        _remove_wording(club_id, name)
        if text.strip():
            text = clean_line(text, "A summary", longest=LONGEST_SUMMARY, field="text")
            others = Wording.objects.filter(club_id=club_id)
            check_quota(others.count, MOST_WORDINGS, "A club can word {} rules at most. Clear one first.", field="text")
            Wording.objects.create(club_id=club_id, key="\n".join(_ids_of(name)), name=name, text=text)


def _ids_of(name: str) -> list[str]:
    """The ids of every rule of that name, since several can share one."""
    namesakes = [each.id for each in list_shipped(_WORDED) if each.name == name]
    return namesakes or [id_of(Thing.ITEM, name)]


def _remove_wording(club_id: int, name: str) -> None:
    """Takes that name out of the club's wordings. A former namesake that has been renamed keeps its own."""
    for pk, key in Wording.objects.filter(club_id=club_id).values_list("pk", "key"):
        ids = key.split("\n")
        kept = [each for each in ids if normalise_name(name_of(each)) != normalise_name(name)]
        if not kept:
            Wording.objects.filter(pk=pk).delete()
        elif kept != ids:
            Wording.objects.filter(pk=pk).update(key="\n".join(kept))


@dataclass(frozen=True)
class Explanation:
    """What the glossary shows for one name: its summaries, and the item of that name if there is one."""

    name: str
    meanings: list[Summary]
    item: Item | None
    rules: list[Summary]  # the item's special rules, apart from those that its own summary spells out


@dataclass(frozen=True)
class Glossary:
    """The shipped summaries, with one club's own laid over them."""

    own: dict[str, Summary]

    def meanings(self, book: Book, name: str, owners: Sequence[str] = ()) -> list[Summary]:
        """What that name means to those owners or, with none, every meaning that it has."""
        own = self._wording(name)
        return [own] if own else find_summaries(book, name, owners)

    def summary(self, book: Book, name: str, kind: str, owners: Sequence[str] = ()) -> str:
        """The text that summarises the rule of that name and kind."""
        own = self._wording(name)
        return own.text if own else summary_text(book, name, kind, owners)

    def explain(self, name: str, book: Book, owners: Sequence[str] = ()) -> Explanation:
        """What that name means in `book`, which is a campaign's. An item comes with its figures and special rules."""
        item, meanings = book.find_item(name), self.meanings(book, name, owners)
        if not (meanings or item) and (rule := get_battle_rules().get(normalise_name(name))):
            meanings = [Summary("rule", rule.name, rule.text)]
        if meanings and all(each.kind not in ("item", OWN) for each in meanings):
            item = None  # only its namesake
        said = " ".join(each.text for each in meanings)
        rules = [each for each in self._rules_of(item, book) if each.text not in said] if item else []
        return Explanation(glossary_name(book, name), meanings, item, rules)

    def _rules_of(self, item: Item, book: Book) -> list[Summary]:
        owners = owners_of_item(item)
        return [Summary("rule", rule, self.summary(book, rule, "rule", owners)) for rule in item.rules]

    def _wording(self, name: str) -> Summary | None:
        # By today's book, since the wording is the whole club's.
        return self.own.get(normalise_name(glossary_name(load_book(), name))) if self.own else None

    def reworded(self, options: Iterable[Option]) -> list[Option]:
        """Choices of skill or spell, with the club's own wording wherever it has one."""
        own = ((option, self.own.get(normalise_name(option.value))) for option in options)
        return [option._replace(note=each.text) if each else option for option, each in own]


def load_glossary(club_id: int) -> Glossary:
    found = Wording.objects.filter(club=club_id).values_list("key", "text")
    named = ((name_of(id), text) for key, text in found for id in key.split("\n"))
    return Glossary({normalise_name(name): Summary(OWN, name, text) for name, text in named})
