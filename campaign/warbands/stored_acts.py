"""Acts as they are held in memory while a batch changes them, and their JSON columns."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from campaign.rules.accounts import Account, Change
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.dice import Dice, QuestionId, Record, RecordedAnswer, about
from campaign.rules.ids import ANYTHING, TEXT, Thing, Things
from campaign.rules.references import NewIds, Translator, new_id
from campaign.rules.warband.problems import Cause, Problem
from campaign.warbands.kinds import JOINT_KINDS, EntryKind
from campaign.warbands.models import Act, Entry, Line
from campaign.warbands.plans import USE_CASES, EntryDraft, Facts

# By the first word of a question's purpose, since a skill, a spell and a mutation can have one name.
_LIKELY_SUBJECTS = {"spell": (Thing.LORE, Thing.SPELL), "skill": (Thing.SKILL,), "mutation": (Thing.CONDITION,)}


@dataclass(eq=False)
class ActData:
    """The JSON columns of an act, as values."""

    facts: Facts | None = None  # None for fixed lines
    answers: Record | None = field(default_factory=dict)
    enlisted: list[int] = field(default_factory=list)
    problems: tuple[Problem, ...] = ()
    translator: Translator = field(default_factory=Translator)

    @classmethod
    def read(cls, act: Act) -> "ActData":
        if act.version != 1:
            raise ValueError(f"An act has no version {act.version}.")
        translator = Translator()
        return cls(
            USE_CASES[act.use_case].load(act.facts, translator) if act.use_case else None,
            None if act.answers is None else dict(_read_answer(row, translator) for row in act.answers),
            list(act.enlisted),
            read_problems(act.problems),
            translator,
        )

    def columns(self, new_ids: NewIds | None = None, warband_list: WarbandList | None = None) -> dict[str, Any]:
        """The values to store. `new_ids` replaces the id of every warrior and warband in them."""

        def warrior(pk: int | None) -> int | None:
            return new_id("warrior", pk, new_ids)

        def chosen(value: Any) -> Any:
            return (
                {table: new_id(table, pk, new_ids) for table, pk in value.items()} if isinstance(value, dict) else value
            )

        facts, translator = self.facts, replace(self.translator, warband_list=warband_list)
        if facts and new_ids:
            facts = facts.model_validate(facts.model_dump(), context=new_ids)
        answers = [
            [_store_purpose(key.purpose, translator), warrior(key.warrior), *key[2:], chosen(value), by_site]
            for key, (value, by_site) in (self.answers or {}).items()
        ]
        return {
            "facts": facts.dump(translator) if facts else {},
            "answers": None if self.answers is None else answers,
            "enlisted": [warrior(pk) for pk in self.enlisted],
            "problems": [list(each._replace(warrior=warrior(each.warrior))) for each in self.problems] or None,
        }


def _store_purpose(purpose: str, translator: Translator) -> str | list[str]:
    """A question's purpose. One that is `about` something is a list, with an id for each name of the rules."""
    topic, *subjects = purpose.split(":")
    ids = (translator.write(_subjects_of(topic), subject) for subject in subjects)
    return [topic, *(id.removeprefix(TEXT) for id in ids)] if subjects else topic


def _read_answer(row: list[Any], translator: Translator) -> tuple[QuestionId, RecordedAnswer]:
    topic, *subjects = [row[0]] if isinstance(row[0], str) else row[0]
    purpose = about(topic, *translator.read(_subjects_of(topic), subjects))
    return QuestionId(purpose, *row[1:4]), RecordedAnswer(*row[4:])


def _subjects_of(topic: str) -> Things:
    return (*_LIKELY_SUBJECTS.get(topic.partition(".")[0], ()), *ANYTHING)


def read_questions(column: Iterable[list[Any]] | None) -> list[QuestionId]:
    """The questions that an act's `answers` are to."""
    translator = Translator()
    return [_read_answer(row, translator)[0] for row in column or ()]


def read_problems(column: Iterable[list[Any]] | None) -> tuple[Problem, ...]:
    return tuple(Problem(*row) for row in column or ())


@dataclass(eq=False)
class OpenAct:
    """An act while a batch works on it: what is stored of it, and what it comes to now."""

    row: Act  # unsaved, for a new act
    chapter_id: int
    data: ActData
    state: str = Act.State.STANDING
    last_entry: Entry | None = None  # the latest that is stored, which may be an undo
    last_posted: EntryDraft | None = None  # what it posted when it last stood
    draft: EntryDraft | None = None  # what it posts now, if it stands
    draft_before: EntryDraft | None = None  # the same, on the past as it was
    dice: Dice | None = None  # while a player is telling it
    is_put_back: bool = False  # a player is redoing it, so it is refused if it would wait
    partner_problem: Problem | None = None
    is_changed: bool = False
    is_asked_for: bool = False  # a player told it again, undid it or put it back in this batch
    saved_id: int | None = None  # of a new act, once it is committed

    @property
    def is_report(self) -> bool:
        return self.row.kind == EntryKind.REPORT

    @property
    def battle_chapter(self) -> int:
        return self.data.facts.battle_chapter(self.chapter_id) if self.data.facts else self.chapter_id

    @property
    def stored_draft(self) -> EntryDraft | None:
        """What it posts in the stored journal."""
        return self.last_posted if self.last_entry and not self.last_entry.is_undo else None

    @property
    def replanned(self) -> Entry.Replanned | None:
        """What the batch has done to this act without being asked, if anything."""
        if self.is_asked_for or not self.row.pk or self.draft is self.stored_draft:
            return None
        if self.draft is None:
            return Entry.Replanned.VOID if self.state == Act.State.VOID else Entry.Replanned.WAITS
        return Entry.Replanned.CHANGED if self.stored_draft else Entry.Replanned.BACK

    @property
    def is_held_up(self) -> bool:
        """Whether it cannot run for a reason of its own, as opposed to its partner's."""
        waits = self.state == Act.State.WAITING and self.data.problems[0].cause != Cause.PARTNER
        return waits or self.state == Act.State.VOID


def open_acts(chapters: Collection[int]) -> list[OpenAct]:
    """Reads every act of those chapters, in four queries."""
    rows = list(Act.objects.filter(chapter__in=chapters).prefetch_related("rules").order_by("pk")) if chapters else []
    if not rows:
        return []
    entries = Entry.objects.filter(chapter__in=chapters, reversed_by=None, act__isnull=False)
    last_entries = {entry.act_id: entry for entry in entries.order_by("pk")}
    lines = Line.objects.filter(chapter__in=chapters, entry__reversed_by=None).order_by("pk")
    changes = defaultdict(list)
    for entry_id, account, *rest in lines.values_named("entry", "account", "amount", "key", "warrior", "reason"):
        changes[entry_id].append(Change._make((Account(account), *rest)))
    return [_open_act(row, last_entries[row.pk], changes[last_entries[row.pk].pk]) for row in rows]


def _open_act(row: Act, entry: Entry, changes: list[Change]) -> OpenAct:
    posted = EntryDraft(
        kind=entry.kind, chapter_id=entry.chapter_id, words=entry.words, changes=changes, rolls=entry.dice
    )
    act = OpenAct(
        row, row.chapter_id, ActData.read(row), row.state, entry, negated(posted) if entry.is_undo else posted
    )
    act.draft = act.draft_before = act.stored_draft
    if row.kind in JOINT_KINDS:  # any other act has such a problem only because it follows from one of these
        act.partner_problem = next((each for each in act.data.problems if each.cause == Cause.PARTNER), None)
    return act


def negated(draft: EntryDraft) -> EntryDraft:
    """The draft of the entry that reverses that one."""
    changes = [change._replace(amount=-change.amount) for change in draft.changes]
    return replace(
        EntryDraft(kind=draft.kind, chapter_id=draft.chapter_id), words=draft.words, changes=changes, rolls=draft.rolls
    )
