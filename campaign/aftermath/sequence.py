"""What the steps after a battle share: finding the battle, taking the lock, and posting an outcome."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from django.db.models import Sum

from campaign.clubs.models import Member
from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.outcomes import Outcome
from campaign.rules.aftermath.played import Played
from campaign.rules.book.lists import list_for
from campaign.rules.book.units import Unit
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, Result
from campaign.rules.warband.limits import most_warriors, size
from campaign.rules.warband.roster import Fighter, Roster
from campaign.rules.warband.succession import succeed
from campaign.rules.warband.suggestions import suggest_name
from campaign.rules.words import counted
from campaign.warbands.hiring import sign_on
from campaign.warbands.journal import Posting, acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import STANDS, Chapter, Line, Warband
from campaign.warbands.rosters import ledgers_before
from campaign.warbands.steps import EXTRA_EXPLORATION_DICE, NO_EXPLORATION, steps_done
from campaign.web.sql import rows

AFTER_EFFECTS = "after-effects"
EXPLORATION = "exploration"
SALE = "sale"


class Party(NamedTuple):
    """One side of a battle, as stored."""

    chapter: int | None
    warband: int | None
    name: str
    list_slug: str | None
    result: str
    rating: int | None
    told: str | None


@dataclass(frozen=True)
class Aftermath:
    """A warband's battle, and how far its sequence has got."""

    battle_id: int
    is_void: bool
    has_rewards: bool  # for a warband with its result
    house: HouseRules
    own: Party
    rivals: tuple[Party, ...]
    done: Counter[tuple[str, int | None]]

    def has_done(self, step: str) -> bool:
        return self.done[step, None] > 0

    @cached_property
    def played(self) -> Played:
        if self.is_void:
            raise Refusal("This battle is void, so nothing follows from it.")
        if self.own.told is None:
            raise Refusal("File the battle's report first.")
        return Played(
            Report.model_validate_json(self.own.told),
            Result(self.own.result),
            self.house,
            tuple(list_for(rival.list_slug, rival.name) for rival in self.rivals if rival.list_slug),
            self.done[EXTRA_EXPLORATION_DICE, None],
            self.has_done(NO_EXPLORATION),
            self.own.chapter,
        )


def aftermath_of(chapter_id: int) -> Aftermath | None:
    """None for a founding, or for a side that has been taken out of its battle."""
    found = rows(
        "SELECT s.chapter_id, s.warband_id, COALESCE(w.name, s.guest), w.list_slug, s.result, s.rating,"
        " CAST(s.told AS text), b.id, b.state, CAST(b.terms AS text), CAST(b.house_rules AS text)"
        " FROM battles_side own JOIN battles_battle b ON b.id = own.battle_id"
        " JOIN battles_side s ON s.battle_id = b.id LEFT JOIN warbands_warband w ON w.id = s.warband_id"
        " WHERE own.chapter_id = %s ORDER BY s.id",
        [chapter_id],
    )
    if not found:
        return None
    battle_id, state, terms, house = found[0][len(Party._fields) :]
    parties = [Party._make(row[: len(Party._fields)]) for row in found]
    own = next(party for party in parties if party.chapter == chapter_id)
    paid_to = (None, {"won": "winner", "lost": "loser"}.get(own.result))
    return Aftermath(
        battle_id,
        state == "void",
        any(reward.get("to") in paid_to for reward in json.loads(terms).get("rewards", ())),
        HouseRules.model_validate_json(house),
        own,
        tuple(party for party in parties if party.chapter != chapter_id),
        steps_done(chapter_id),
    )


@contextmanager
def rolling(
    warband: Warband, kind: EntryKind, dice: Dice, *, by: Member, chapter_id: int | None = None, anyway: bool = False
) -> Iterator[Posting]:
    """An entry for what the dice say. That is a fact and not a choice, so a limit that it passes is only flagged."""
    with acting(by, warband, anyway=anyway, limits=False) as act:
        if chapter_id and chapter_id not in act.stored(warband).chapters:
            raise Refusal(f"That battle is not one of {warband}'s.")
        entry = act.entry(warband, kind, chapter_id=chapter_id)
        yield entry
        dice.finish(kind.capitalize())
        entry.note_dice(dice)


@contextmanager
def taking_step(
    chapter: Chapter, kind: EntryKind, dice: Dice, *, by: Member, anyway: bool = False
) -> Iterator[tuple[Posting, Aftermath]]:
    """The same in a battle's chapter. Its progress is read under the lock, so two tabs cannot both take a step."""
    with rolling(chapter.warband, kind, dice, by=by, chapter_id=chapter.pk, anyway=anyway) as entry:
        aftermath = aftermath_of(chapter.pk)
        if aftermath is None:
            raise Refusal("That follows only from a battle.")
        yield entry, aftermath


def post_outcome(entry: Posting, outcome: Outcome) -> None:
    """Its lines, its free recruits, and a new leader if it cost the warband its old one."""
    entry.post(*outcome.changes)
    entry.words = "\n".join(filter(None, [entry.words, *outcome.words]))
    for unit, wanted in Counter(outcome.recruits).items():
        entry.words += "\n" + recruit_free(entry, unit, wanted)
    pass_command(entry, outcome.roster)


def pass_command(entry: Posting, before: Roster) -> None:
    if appointment := succeed(before, entry.roster, entry.warband.campaign.house):
        entry.post(*appointment)
        entry.words += f"\n{entry.roster[appointment[0].warrior or 0].label} takes command"


def recruit_free(entry: Posting, unit_name: str, wanted: int) -> str:
    """Adds as many as there is room for, to a group just like them if there is one. Returns what happened."""
    unit = next((unit for unit in entry.roster.list.units if unit.name == unit_name), None)
    joined = 0
    while unit and joined < wanted and not why_no_room(entry.roster, unit):
        roster, joined = entry.roster, joined + 1
        free = roster.list.free_items(unit)
        alike = (g for g in roster.groups if g.unit.name == unit_name and not g.xp and set(g.items) == set(free))
        if group := next((group for group in alike if not why_no_room(roster, unit, group)), None):
            entry.post(Change(Account.MODELS, 1, Fate.HIRED, group.id, "Joined free"))
        else:
            sign_on(entry, unit, new_name(roster, unit), free=True)
    gained = [f"Gained {counted(joined, unit_name)}"] if joined else []
    return ". ".join(gained + ([f"No room for {counted(wanted - joined, unit_name)}"] if joined < wanted else []))


def why_no_room(roster: Roster, unit: Unit, group: Fighter | None = None) -> str:
    if size(roster) + unit.size_weight > most_warriors(roster):
        return "The warband is full"
    if unit.max is not None and roster.models_by_unit[unit.name] >= unit.max:
        return f"The warband may have only {counted(unit.max, unit.name)}"
    return "The group is full" if group and unit.group_max is not None and group.models >= unit.group_max else ""


def new_name(roster: Roster, unit: Unit) -> str:
    # A page asks its questions afresh at each tap, and must get the same name each time.
    return suggest_name(roster, unit, Random(len(roster.everyone) + roster.everyone[0].id))


def marked_in(warband: Warband, warrior: int, condition: str) -> int | None:
    """The latest chapter in which he gained that condition and has not lost it again."""
    lines = Line.objects.filter(warband=warband, warrior=warrior, account=Account.CONDITION, key=condition)
    standing = lines.values("chapter").annotate(held=Sum("amount")).filter(held__gt=0)
    return standing.order_by("chapter").values_list("chapter", flat=True).last()


def roster_before(chapter: Chapter) -> Roster:
    """The warband as it went into that battle."""
    return ledgers_before(chapter.date, {chapter.warband: chapter.pk})[chapter.warband_id].roster


class Done(NamedTuple):
    """An entry that stands in the battle's chapter."""

    id: int
    kind: str
    words: str


def entries_in(chapter_id: int) -> list[Done]:
    found = rows(
        f"SELECT e.id, e.kind, e.words FROM warbands_entry e WHERE e.chapter_id = %s AND {STANDS} ORDER BY e.id",
        [chapter_id],
    )
    return [Done._make(row) for row in found]
