"""A warband's journal as an immutable value, and the roster that it sums to."""

import datetime
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import dropwhile

from campaign.rules.accounts import OUTDATED, SPOILS, STEPS_ON_THE_ROSTER, Account, Change
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.house_rules import HouseRules
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.fighter_builder import FighterBuilder, WarriorDetails, absences, inherits
from campaign.rules.warband.problems import ActProblem, ProblemGroup, group_problems
from campaign.rules.warband.renaming import names_between, rename_key, with_todays_type
from campaign.rules.warband.roster import OutdatedStep, Roster
from campaign.rules.warband.subledger import EMPTY_SUBLEDGER, ChapterTotal, LineValues, Subledger, intern_line
from campaign.rules.warband.timeline import JUST_FOUNDED, NOT_YET, ChapterTime, Timeline

Steps = Counter[tuple[str, int | None]]  # by key and warrior, who is None for a step of the whole warband
LedgerRow = tuple[int | None, int, str, str, int]  # warrior, chapter, account, key, amount

_NEXT_BATTLE = ChapterTime(True, datetime.date.max, NOT_YET, 0)


@dataclass(frozen=True, eq=False)
class Ledger:
    """A warband's warriors, chapters and journal lines, held in memory.

    It never changes: each method that adds or leaves out something returns another ledger, with no query.
    """

    list: WarbandList
    warriors: tuple[WarriorDetails, ...] = ()
    timeline: Timeline = JUST_FOUNDED
    subledgers: Mapping[int | None, Subledger] = field(default_factory=dict)  # None's is the warband's own
    appointments: tuple[LedgerRow, ...] = ()  # as posted, since the last in a chapter is the one who leads
    steps: Mapping[int, Steps] = field(default_factory=dict)  # by chapter
    problems: tuple[ActProblem, ...] = ()
    house: HouseRules = field(default_factory=HouseRules)
    builder: FighterBuilder = field(default_factory=FighterBuilder, repr=False)  # shared with ledgers made from it

    @property
    def ruleset(self) -> Ruleset:
        """The rules that its roster is summed under."""
        return Ruleset(self.list.book, self.house)

    def under(self, ruleset: Ruleset) -> "Ledger":
        """The same journal under other rules."""
        if ruleset == self.ruleset:
            return self
        ledger = replace(self, list=ruleset.book.list_for(self.list.slug, self.list.name), house=ruleset.house)
        names = names_between(self.house, ruleset.house)
        return ledger._renamed(partial(rename_key, names=names, book=self.list.book)) if names else ledger

    def _renamed(self, rename: Callable[[str, str], str]) -> "Ledger":
        steps = {chapter: Steps() for chapter in self.steps}
        for chapter, done in self.steps.items():
            for (key, warrior), amount in done.items():
                steps[chapter][rename(Account.STEP, key), warrior] += amount
        return replace(self, subledgers={pk: each.renamed(rename) for pk, each in self.subledgers.items()}, steps=steps)

    @property
    def chapters(self) -> dict[int, bool]:
        """The chapters' ids in order, each with whether it is a battle that stands."""
        return self.timeline.stands

    @property
    def founding(self) -> int:
        """The id of the founding chapter."""
        return self.timeline.times[0].chapter

    @property
    def latest_chapter(self) -> int:
        """The chapter of the latest battle that stands, or else the founding."""
        return self.timeline.battles[-1] if self.timeline.battles else self.founding

    def subledger(self, warrior: int | None) -> Subledger:
        return self.subledgers.get(warrior, EMPTY_SUBLEDGER)

    def steps_done(self, chapter: int) -> Steps:
        """The steps taken in a chapter."""
        return Counter({step: amount for step, amount in self.steps.get(chapter, {}).items() if amount})

    def plus(self, posted: Iterable[LedgerRow]) -> "Ledger":
        """The ledger with those journal lines added."""
        lines: defaultdict[int | None, list[tuple[int, LineValues]]] = defaultdict(list)
        steps: dict[int, Steps] = {}
        appointments = self.appointments
        if names := self.house.renamed:
            rename = cache(partial(rename_key, names=names, book=self.list.book))
            posted = ((who, when, of, rename(of, key), amount) for who, when, of, key, amount in posted)
        for warrior, chapter, account, key, amount in posted:
            if account == Account.STEP:
                if chapter not in steps:
                    steps[chapter] = Counter(self.steps.get(chapter))
                steps[chapter][sys.intern(str(key)), warrior] += amount
                if key not in STEPS_ON_THE_ROSTER:
                    continue
            elif account == Account.LEADER:
                appointments += ((warrior, chapter, account, key, amount),)
            lines[warrior].append((chapter, intern_line(account, key, amount)))
        if not (lines or steps):
            return self
        subledgers = {**self.subledgers, **{each: self.subledger(each).plus(his) for each, his in lines.items()}}
        return replace(self, subledgers=subledgers, appointments=appointments, steps={**self.steps, **steps})

    def after(self, changes: Iterable[Change], chapter: int | None = None) -> "Ledger":
        """The ledger with those changes posted: in that chapter, or else in that of a battle yet to be fought."""
        ledger = self if chapter in self.chapters else self.with_chapter(_NEXT_BATTLE._replace(chapter=chapter or 0))
        return ledger.plus((c.warrior, chapter or 0, c.account, c.key, c.amount) for c in changes)

    def with_chapter(self, time: ChapterTime) -> "Ledger":
        """The ledger with that chapter added, moved or voided."""
        timeline = self.timeline.having(time)
        return self if timeline is self.timeline else replace(self, timeline=timeline)

    def with_warriors(self, *details: WarriorDetails) -> "Ledger":
        """The ledger with those warriors added, or with their details replaced."""
        return replace(self, warriors=tuple({each.id: each for each in (*self.warriors, *details)}.values()))

    def until(self, chapter: int) -> "Ledger":
        """The ledger as it stood once that chapter was done."""
        return self.without(self.timeline.since(self.timeline[chapter]))

    def through(self, chapter: int) -> "Ledger":
        """The ledger as a new act in that chapter finds it, which includes the void battles that directly follow."""
        later = self.timeline.since(self.timeline[chapter])
        return self.without(dropwhile(lambda time: time.is_void, later))

    def before(self, date: datetime.date, chapter: int | None, logged_at: datetime.datetime | None = None) -> "Ledger":
        """The ledger as the warband went into a battle on that date.

        The battle is the one in `chapter`, or else one logged at `logged_at`, or else one logged now.
        """
        if chapter is not None and chapter in self.chapters:
            own = self.timeline[chapter]
            return self.without([own, *self.timeline.since(own._replace(date=date))])
        return self.without(self.timeline.since(ChapterTime(True, date, logged_at or NOT_YET, sys.maxsize)))

    def without(self, times: Iterable[ChapterTime]) -> "Ledger":
        """The ledger with those chapters, and all that is in them, left out."""
        chapters = frozenset([time.chapter for time in times])
        if not chapters:
            return self
        return replace(
            self,
            timeline=self.timeline.without(chapters),
            subledgers={warrior: subledger.without(chapters) for warrior, subledger in self.subledgers.items()},
            appointments=tuple(row for row in self.appointments if row[1] not in chapters),
            steps={chapter: steps for chapter, steps in self.steps.items() if chapter not in chapters},
            problems=tuple(each for each in self.problems if each.chapter not in chapters),
        )

    @cached_property
    def roster(self) -> Roster:
        """The sum of all the lines."""
        present = [warrior for warrior in self.warriors if Account.MODELS in self.subledger(warrior.id).balances]
        if self.house.renamed:
            present = [with_todays_type(warrior, self.list.slug, self.house) for warrior in present]
        fighters = tuple(
            self.builder.build(warrior, label, self.subledgers, self.timeline, self.list)
            for warrior, label in zip(present, _labels([warrior.name for warrior in present]), strict=True)
        )
        appointed, battles = self._appointed(fighters), len(self.timeline.battles)
        balances, problems = self.subledger(None).balances, self._problem_groups(fighters)
        return Roster(self.list, fighters, balances, appointed, battles, self._outdated(), problems, self.house)

    def absences(self, warrior: int) -> dict[ChapterTotal, int]:
        """Each of a warrior's absences, with the games left of it."""
        return absences(self.subledger(warrior), self.timeline)

    def inherits(self, hero: WarriorDetails, chapter: int, source: str) -> bool:
        """Whether experience that his old group earned in that chapter is his too."""
        return inherits(hero, self.subledger(hero.id), chapter, source, self.timeline)

    def lines_of(self, fighter: Fighter, chapter: int) -> tuple[LineValues, ...]:
        """A warrior's own lines in that chapter, and any experience that he inherits from his old group's."""
        own = self.subledger(fighter.id).pages.get(chapter, ())
        if not fighter.promoted_from:
            return own
        hero = next(warrior for warrior in self.warriors if warrior.id == fighter.id)
        awards = (
            each for each in self.subledger(hero.promoted_from).pages.get(chapter, ()) if each[0] == Account.EXPERIENCE
        )
        return (*own, *(award for award in awards if self.inherits(hero, chapter, award[1])))

    def promotion_chapter(self, group: int, rolled_in: int) -> int:
        """The chapter in which a Henchman's promotion takes effect.

        An advance can be rolled late, and until it was he went on fighting as one of the group.
        """
        earned_in = (award.chapter for award in self.subledger(group).experience_totals)
        return max([rolled_in, *earned_in], key=self.timeline.places.__getitem__)

    def _problem_groups(self, fighters: tuple[Fighter, ...]) -> tuple[ProblemGroup, ...]:
        if not self.problems:
            return ()
        names = {each.id: each.name for each in self.warriors} | {each.id: each.label for each in fighters}
        return group_problems(self.problems, self.timeline, names, fighters)

    def _outdated(self) -> tuple[OutdatedStep, ...]:
        subledger = self.subledger(None)
        if not any((Account.STEP, OUTDATED + step) in subledger.sums for step in SPOILS):
            return ()
        done = {(chapter, key): amount for chapter, key, amount in subledger.chapter_totals(Account.STEP)}
        return tuple(
            OutdatedStep(step, chapter, self.timeline[chapter].date, done[chapter, OUTDATED + step])
            for chapter, step in done
            if (chapter, OUTDATED + step) in done
        )

    def _appointed(self, fighters: tuple[Fighter, ...]) -> tuple[int, ...]:
        """The warriors appointed leader, the latest first: by chapter, and within one by order of posting.

        Claims are weighed afresh whenever a warrior of the leader's type is lost, so any from before then lapse.
        """
        places, present = self.timeline.places, {fighter.id for fighter in fighters}
        losses = (each.leaving.chapter for each in fighters if each.unit.leader and each.is_hero)
        since = max((places[chapter] for chapter in losses if chapter is not None), default=0)
        standing: dict[tuple[int, int, str], int] = {}
        for warrior, chapter, _, key, amount in self.appointments:
            if warrior in present and places.get(chapter, -1) >= since:
                standing[warrior, chapter, key] = standing.pop((warrior, chapter, key), 0) + amount
        in_turn = sorted(standing, key=lambda appointment: places[appointment[1]])
        return tuple(appointment[0] for appointment in reversed(in_turn) if standing[appointment] > 0)


def _labels(names: list[str]) -> list[str]:
    """The names, numbered where two warriors share one."""
    if len(set(names)) == len(names):
        return names
    shared, seen = Counter(names), Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(f"{name} ({seen[name]})" if shared[name] > 1 else name)
    return labels
