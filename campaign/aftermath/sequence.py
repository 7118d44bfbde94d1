"""Reading a warband's battle, and how far its sequence has got."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, F

from campaign.aftermath.models import NotedDice
from campaign.battles.facts import build_battle_facts
from campaign.battles.models import Battle, Side
from campaign.rules.accounts import OUTDATED, Change
from campaign.rules.aftermath.participation import Participation
from campaign.rules.battle_facts import BattleFacts
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, rival_sort_key
from campaign.rules.warband.ledger import Ledger, Steps
from campaign.warbands.models import Entry
from campaign.warbands.steps import EXTRA_EXPLORATION_DICE, FINISHED, NO_EXPLORATION, REPORTED, step, steps_done

AFTER_EFFECTS = "after-effects"
SALE = "sale"
JOINED_FREE = "joined free"  # counts the models that a warrior's group gained without being recruited


@dataclass(frozen=True)
class Aftermath:
    """A warband's battle, and how far its post-battle sequence has got."""

    own: Side
    rivals: tuple[Side, ...]  # in the order by which a report names them
    done: Counter[tuple[str, int | None]]  # by step and warrior
    has_noted_dice: bool = False

    @property
    def battle_id(self) -> int:
        return self.own.battle_id

    @property
    def is_void(self) -> bool:
        return self.own.battle.state == Battle.State.VOID

    @property
    def house(self) -> HouseRules:
        """The house rules that the battle was fought under."""
        return self.own.battle.house

    @cached_property
    def report(self) -> Report | None:
        """The warband's own report, once it is filed."""
        return self.own.report

    @property
    def has_rewards(self) -> bool:
        """Whether the scenario has rewards for a warband with this result and role."""
        paid_to, role = ("any", {"won": "winner", "lost": "loser"}.get(self.own.result)), self.own.role
        # The first release stored a scenario without the fields that had their defaults.
        paid = (reward for reward in self.own.battle.terms.get("rewards", ()) if reward.get("to", "any") in paid_to)
        return any(not role or reward.get("side") in (None, role) for reward in paid)

    def has_done(self, key: str) -> bool:
        """Whether the warband has taken that step."""
        return self.done[key, None] > 0

    def outdating(self, spoils: str, by: int) -> Change:
        """Builds the change that marks a step as out of date by that much. Zero marks it as up to date."""
        return step(OUTDATED + spoils, by - self.done[OUTDATED + spoils, None])

    @cached_property
    def played(self) -> Participation:
        """The battle as the post-battle rules need it. Raises `Refusal` if it is void or has no report."""
        battle = build_battle_facts(self.own.battle, self.own, [self.own, *self.rivals])
        done = self.done.copy()
        done[NO_EXPLORATION, None] += self.own.battle.is_history
        return build_participation(battle, self.own.chapter_id, done, is_void=self.is_void)


def build_participation(
    battle: BattleFacts | None, chapter: int | None, done: Steps, *, is_void: bool
) -> Participation:
    """A battle as the post-battle rules need it. Raises `Refusal` if nothing can follow from it."""
    if is_void:
        raise Refusal("This battle is void, so nothing follows from it.")
    if battle is None:
        raise Refusal("That follows only from a battle.")
    if battle.report is None:
        raise Refusal("File the battle's report first.")
    book = battle.ruleset.book
    return Participation(
        battle.report,
        battle.result,
        battle.house,
        tuple(book.list_for(rival.list_slug, rival.name) for rival in battle.rivals if rival.warband),
        done[EXTRA_EXPLORATION_DICE, None],
        done[NO_EXPLORATION, None] > 0,
        chapter,
    )


def get_aftermath(chapter_id: int) -> Aftermath | None:
    """Reads the battle of a chapter. None for a founding, or for a side that has been taken out of its battle."""
    sides = Side.objects.filter(battle__sides__chapter=chapter_id).select_related("battle", "warband")
    sides = sides.annotate(has_noted_dice=Exists(NotedDice.objects.filter(chapter=chapter_id)))
    own = next((side for side in sides if side.chapter_id == chapter_id), None)
    if own is None:
        return None
    rivals = sorted(
        (side for side in sides if side != own), key=lambda side: rival_sort_key(side.warband_id, str(side))
    )
    return Aftermath(own, tuple(rivals), steps_done(chapter_id), own.has_noted_dice)


class EntrySummary(NamedTuple):
    """As much of a journal entry as a list of what has been done shows."""

    id: int
    kind: str
    words: str
    act: int | None
    use_case: str | None  # none for fixed lines, which can be undone but not changed
    dice: list[list[object]]


def get_chapter_entries(chapter_id: int) -> list[EntrySummary]:
    """Lists the entries that are in force in a chapter, in the order in which their acts were first done."""
    entries = Entry.objects.standing().filter(chapter=chapter_id).order_by(F("act").asc(nulls_first=True), "id")
    return [EntrySummary(*row) for row in entries.values_list("id", "kind", "words", "act", "act__use_case", "dice")]


def get_unfinished_chapter(ledger: Ledger) -> int | None:
    """The id of the latest battle's chapter while its checklist is open."""
    done = ledger.steps_done(chapter := ledger.latest_chapter)
    return chapter if done[REPORTED, None] > 0 and done[FINISHED, None] < 1 else None
