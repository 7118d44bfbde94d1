"""The post-battle checklist: every step that this battle calls for, in rulebook order."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from campaign.aftermath import roll_tasks
from campaign.aftermath.captives.matters import list_captive_matters
from campaign.aftermath.exploring import (
    Exploration,
    WyrdstoneSale,
    roll_exploration,
    sell_wyrdstone,
    why_too_late_to_sell,
)
from campaign.aftermath.later_injuries import AfterEffects, roll_after_effects
from campaign.aftermath.market.recruiting import VeteransRoll
from campaign.aftermath.roll_tasks import RollTask, WaitingStep
from campaign.aftermath.sequence import AFTER_EFFECTS, SALE, Aftermath, EntrySummary
from campaign.aftermath.tables.steps import TableStep, list_table_steps
from campaign.clubs.models import Member
from campaign.rules.accounts import EXPLORATION, REWARDS
from campaign.rules.aftermath import exploration, income
from campaign.rules.aftermath.after_effects import resolve_after_effects
from campaign.rules.aftermath.earlier_chapters import ready_to_explore
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.aftermath.participation import Participation
from campaign.rules.aftermath.reminders import Reminder, all_reminders
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.tables.table import AT_THE_TABLE, When
from campaign.rules.trade.market import Market
from campaign.rules.trade.upkeep import fee_in_words, owed_upkeep, upkeep_of
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.limits import max_warband_size, warband_size
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import is_destroyed
from campaign.rules.words import counted, join_names
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter
from campaign.warbands.plans import Facts
from campaign.warbands.steps import FINISHED
from campaign.web.templating import url


@dataclass(frozen=True)
class ChecklistStep:
    """One row of the checklist: what is still to roll, what has been done, and rules to remember."""

    key: str
    title: str
    note: str = ""
    tasks: Sequence[RollTask] = ()
    link: str = ""  # the page on which it is done, if not this one
    done: Sequence[EntrySummary] = ()
    reminders: Sequence[Reminder] = ()
    is_owed: bool = False  # the sequence waits for it
    is_done: bool = False


@dataclass(eq=False)
class Checklist:
    """The steps of one warband's post-battle sequence, as one member sees them."""

    chapter: Chapter
    aftermath: Aftermath
    ledger: Ledger
    by: Member
    entries: Sequence[EntrySummary] = ()
    _parts: dict[object, list[ChecklistStep]] = field(default_factory=dict)

    @property
    def roster(self) -> Roster:
        return self.ledger.roster

    @cached_property
    def is_latest(self) -> bool:
        """Whether this is the warband's latest battle, the only one whose market is open."""
        return self.ledger.latest_chapter == self.chapter.pk

    @cached_property
    def _then(self) -> Ledger:
        """The ledger that a step taken now would find: nothing from a later battle."""
        return self.ledger.through(self.chapter.pk)

    @property
    def roster_then(self) -> Roster:
        """The roster as this battle's steps have left it so far."""
        return self._then.roster

    @cached_property
    def _played(self) -> Participation:
        return ready_to_explore(self.aftermath.played, self.ledger, self.chapter.pk)

    @cached_property
    def _waiting_steps(self) -> list[WaitingStep]:
        warband, chapter = self.chapter.warband, self.chapter.pk
        return roll_tasks.list_waiting_steps(warband, self.roster, self.by, *EntryKind, chapter_id=chapter)

    def _waiting(self, *kinds: EntryKind) -> list[WaitingStep]:
        return [each for each in self._waiting_steps if each.act.kind in kinds]

    @cached_property
    def steps(self) -> list[ChecklistStep]:
        """The steps to show. Those with nothing done, nothing to do and nothing to remember are left out."""
        every = self._every_step()
        return [step for step in every if step.tasks or step.done or step.note or step.link or step.reminders]

    @property
    def tasks(self) -> Iterator[RollTask]:
        return (task for step in self._every_step() for task in step.tasks)

    def _every_step(self) -> Iterator[ChecklistStep]:
        """Yields the steps lazily, working each part out once, because a save stops at its own task."""
        parts = [self._injuries, self._advances, self._spoils, self._last_tables, self._market]
        if self.aftermath.own.battle.is_history and not self.aftermath.has_done(EXPLORATION):
            parts = [self._imported, self._advances, self._market]
        for part in parts:
            if part not in self._parts:
                self._parts[part] = list(part())
            yield from self._parts[part]

    @property
    def is_ready(self) -> bool:
        """Whether it can be finished. Wyrdstone need not be sold, unless a sale was made and now waits."""
        return not any(step.is_owed for step in self.steps if step.key != SALE or self._waiting(EntryKind.SALE))

    def current(self, wanted: str | None, task: RollTask | None) -> ChecklistStep | None:
        """The step to open: the one being answered, else the one asked for, else the first that is owed."""
        answering = (step for step in self.steps if task in step.tasks)
        asked_for = (step for step in self.steps if step.key == wanted and step.tasks)
        return next(answering, None) or next(asked_for, None) or next((s for s in self.steps if s.is_owed), None)

    def done(self, *kinds: EntryKind) -> list[EntrySummary]:
        """The chapter's entries of those kinds."""
        return [entry for entry in self.entries if entry.kind in kinds]

    @cached_property
    def _reminders(self) -> tuple[Reminder, ...]:
        return all_reminders(self.roster)

    def _reminders_for(self, step: str) -> list[Reminder]:
        return [reminder for reminder in self._reminders if reminder.step == step]

    def _rolled(
        self,
        key: str,
        title: str,
        kind: EntryKind,
        owed: Sequence[RollTask],
        note: str = "",
        acts: Container[int | None] | None = None,
    ) -> ChecklistStep:
        """A step of dice. An act of its kind that waits is owed: asked here, or else settled among the flags.

        `acts` are the step's own, where several steps share a kind.
        """
        done = [entry for entry in self.done(kind) if acts is None or entry.act in acts]
        waiting = [each for each in self._waiting(kind) if acts is None or each.act.pk in acts]
        tasks = [*(each.task for each in waiting if each.task), *owed]
        # Finishing without a sale is a way of keeping the shards.
        is_owed = bool(waiting) or (bool(owed) and not (key == SALE and self.aftermath.has_done(FINISHED)))
        flagged = [each.message for each in waiting if not each.task]
        note = "\n".join(filter(None, dict.fromkeys([note, *flagged])))
        link = url("history:flags", self.chapter.warband_id) if flagged else ""
        is_done = bool(done) and not (tasks or waiting)
        return ChecklistStep(key, title, note, tasks, link, done, self._reminders_for(key), is_owed, is_done)

    def _once(
        self, key: str, facts: type[Facts], ask: Callable[[Dice], StepOutcome], do: Callable[..., None]
    ) -> list[RollTask]:
        """The task of a step that is taken once, unless it is done, waits, or would come to nothing."""
        if self.aftermath.has_done(key) or any(each.act.use_case == facts.use_case for each in self._waiting_steps):
            return []
        try:
            matters = bool(ask(Dice()).words)
        except Unanswered:
            matters = True
        return [RollTask(key, ask, partial(do, self.chapter, by=self.by))] if matters else []

    def _imported(self) -> Iterator[ChecklistStep]:
        note = "Its injuries, exploration and income were settled before it came here"
        yield ChecklistStep("imported", "Imported battle", note, is_done=True)
        yield self._captives()
        yield self._command()

    def _injuries(self) -> Iterator[ChecklistStep]:
        told = [line for report in self.done(EntryKind.REPORT) for line in report.words.splitlines()[1:]]
        note, link = "\n".join(told) or "Nobody was taken out of action", url("reports:chapter", self.chapter.pk)
        yield ChecklistStep(
            "injuries", "Injuries", note, link=link, reminders=self._reminders_for("injuries"), is_done=True
        )
        yield self._after_effects()
        if fights := list(roll_tasks.pit_tasks(self.chapter.warband, self.roster, self.by)):
            sold = join_names([fighter.label for fighter in self.roster if fighter.owes_pit_fight])
            yield ChecklistStep("pit", "Pit fight", f"{sold}. It can wait", fights)
        yield self._captives()
        yield self._command()
        yield from self._tables(*AT_THE_TABLE, When.AFTER_INJURIES)

    def _after_effects(self) -> ChecklistStep:
        assert self._played.before is not None
        ask = partial(resolve_after_effects, self._played.before, self._then.roster, self._played)
        owed = self._once(AFTER_EFFECTS, AfterEffects, ask, roll_after_effects)
        return self._rolled(AFTER_EFFECTS, "After-effects", EntryKind.INJURY, owed)

    def _command(self) -> ChecklistStep:
        warband, roster, report = self.chapter.warband, self.roster, self.aftermath.played.report
        link = url("aftermath:leader", warband.pk)
        if is_destroyed(roster):
            return ChecklistStep(
                "command", "Command", "With nobody left to hold it together, the warband is destroyed", link=link
            )
        claims, appointed = list(roll_tasks.command_tasks(warband, roster, self.by)), self.done(EntryKind.SUCCESSION)
        if roster.leader and report.leader_died and not appointed:
            return ChecklistStep(
                "command", "Command", f"{roster.leader.label} now leads the warband", link=link, is_done=True
            )
        return self._rolled(
            "command", "Command", EntryKind.SUCCESSION, [] if self._waiting(EntryKind.SUCCESSION) else claims
        )

    def _captives(self) -> ChecklistStep:
        warband = self.chapter.warband
        held = [f"{fighter.label} is held captive" for fighter in self.roster if fighter.is_captive]
        held += [matter.news.removesuffix(".") for matter in list_captive_matters([warband])]
        done = self.done(EntryKind.CAPTIVE)
        link = url("aftermath:captives", warband.pk) if held or done else ""
        return ChecklistStep("captives", "Captives", "\n".join(held), link=link, done=done, is_done=not held)

    def _advances(self) -> Iterator[ChecklistStep]:
        warband, roster = self.chapter.warband, self.roster
        # Advances earned since belong with the battles that earned them.
        then, waiting = self._then.roster, self._waiting(EntryKind.ADVANCE)
        present = (fighter for fighter in roll_tasks.not_waiting(roster, waiting) if then.get(fighter.id))
        queue = [fighter for fighter in present if self.is_latest or then[fighter.id].advances_owed]
        owed = list(
            roll_tasks.advance_tasks(warband, roster, self.by, among=queue, chapter_id=self.chapter.pk, then=then)
        )
        left = max(sum(min(fighter.advances_owed, then[fighter.id].advances_owed) for fighter in queue), len(owed))
        if owed or waiting or self.done(EntryKind.ADVANCE):
            yield self._rolled("advances", "Advances", EntryKind.ADVANCE, owed, f"{left} to roll" if owed else "")
        yield from self._tables(When.AFTER_ADVANCES)

    def _spoils(self) -> Iterator[ChecklistStep]:
        is_done = self.aftermath.has_done(REWARDS)
        if is_done or self.aftermath.has_rewards or self._waiting(EntryKind.REWARD):
            said = "\n".join(entry.words for entry in self.done(EntryKind.REWARD))
            link = url("reports:rewards", self.chapter.pk)
            yield ChecklistStep(REWARDS, "Scenario rewards", said, link=link, is_owed=not is_done, is_done=is_done)
        yield (search := self._exploration())
        yield from self._tables(When.AFTER_EXPLORATION)
        if search.tasks and not self.done(EntryKind.SALE):
            yield ChecklistStep(SALE, self._sale_title, "After exploring")
        else:
            yield from self._sale()

    def _exploration(self) -> ChecklistStep:
        if self.aftermath.has_done(EXPLORATION):
            return self._rolled(EXPLORATION, "Explore", EntryKind.EXPLORATION, ())
        ask = partial(exploration.explore, self._then.roster, self._played)
        dice = exploration.dice_owed(self._then.roster, self._played)
        reasons = ", ".join(f"{count} {reason}" for reason, count in dice.items())
        note = f"{counted(sum(dice.values()), 'die', 'dice')}: {reasons}" if dice else ""
        search = self._once(EXPLORATION, Exploration, ask, roll_exploration)
        search = [replace(task, has_many_dice=sum(dice.values()) > 1) for task in search]
        return self._rolled(EXPLORATION, "Explore", EntryKind.EXPLORATION, search, note)

    @property
    def _sale_title(self) -> str:
        return self.roster.house.reword("Sell wyrdstone")

    def _sale(self) -> Iterator[ChecklistStep]:
        chapter, shards = self.chapter.pk, min(self._then.roster.wyrdstone, self.roster.wyrdstone)
        if self.done(EntryKind.SALE) or self._waiting(EntryKind.SALE):
            yield self._rolled(SALE, self._sale_title, EntryKind.SALE, ())
        elif shards > 0 and not why_too_late_to_sell(self.ledger, chapter):
            seller = WyrdstoneSale.read(self.ledger, chapter).seller(self._then, chapter)
            ask = partial(income.roll_wyrdstone_sale, seller, self.aftermath.house)
            note = f"Priced for {counted(income.income_size(seller), 'warrior')}"
            sale = self._once(SALE, WyrdstoneSale, ask, sell_wyrdstone)
            yield self._rolled(SALE, self._sale_title, EntryKind.SALE, sale, note)

    @cached_property
    def _table_steps(self) -> list[TableStep]:
        has_acts = bool(self.done(EntryKind.TABLE) or self._waiting(EntryKind.TABLE))
        return list_table_steps(self.chapter, self.aftermath, self._then.roster, self.by, has_acts=has_acts)

    def _tables(self, *moments: When) -> Iterator[ChecklistStep]:
        for each in (each for each in self._table_steps if each.when in moments):
            step = self._rolled(each.key, each.title, EntryKind.TABLE, each.tasks, each.note, each.acts)
            is_owed = step.is_owed and not (each.is_optional and step.tasks == each.tasks)
            is_done = step.is_done or (each.is_done and not is_owed)
            yield replace(step, is_owed=is_owed, is_done=is_done, link=step.link or each.link)

    def _last_tables(self) -> Iterator[ChecklistStep]:
        return self._tables(When.AFTER_INCOME)

    def _market(self) -> Iterator[ChecklistStep]:
        if not self.is_latest:
            return
        warband, roster = self.chapter.warband, self.roster
        market = Market(roster, self.aftermath.played.report, self.aftermath.done)
        if owed := owed_upkeep(roster):
            fees = ", ".join(f"{fighter.label} {fee_in_words(roster, *upkeep_of(roster, fighter))}" for fighter in owed)
            yield ChecklistStep(
                "upkeep", "Upkeep", f"{fees}. Finishing pays it", link=url("aftermath:hirelings", warband.pk)
            )
        veterans = [entry for entry in self.entries if entry.use_case == VeteransRoll.use_case]
        searches = [entry for entry in self.done(EntryKind.SEARCH) if entry not in veterans]
        trade = [f"{roster.gold} gc to spend"]
        trade += [f"{counted(market.searches, 'search')} made"] if market.searches else []
        trade += [f"{counted(len(market.offers), 'find')} on offer"] if market.offers else []
        link = url("aftermath:trading", warband.pk)
        yield ChecklistStep("trade", "Trade", ", ".join(trade), link=link, done=searches, is_done=bool(market.searches))
        room = f"{warband_size(roster)} of {max_warband_size(roster)} warriors"
        room += f", veterans roll {market.veterans}" if market.veterans else ""
        link, notes = url("aftermath:recruiting", warband.pk), self._reminders_for("market")
        yield ChecklistStep(
            "recruit", "Recruit", room, link=link, done=veterans, reminders=notes, is_done=bool(market.veterans)
        )
        if books := list(roll_tasks.tome_tasks(warband, roster, self.by)):
            yield ChecklistStep("study", "Study a book", "It can wait", books)
