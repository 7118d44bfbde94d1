"""A warband, its warriors, and its journal of chapters, entries and lines."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import models
from django.utils import timezone

from campaign.clubs.constraints import one_of
from campaign.clubs.locks import new_revision
from campaign.clubs.models import Campaign, ClubModel, Member, RulesRevision, with_new_revision
from campaign.rules.accounts import Account, Change
from campaign.rules.arms import CHOICES, Arms
from campaign.rules.book.units import Kind, Unit
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON
from campaign.rules.refusals import Forbidden
from campaign.rules.warband.fighter_builder import WarriorDetails
from campaign.rules.warband.timeline import ChapterTime
from campaign.warbands.kinds import EntryKind
from campaign.warbands.line_keys import ACCOUNTS_WITH_NAMES, read_key, store_key
from campaign.warbands.stored_units import load_unit


class Warband(ClubModel):
    """One player's warband in a campaign. Its gold, warriors and gear are summed from its journal."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="warbands")
    owner = models.ForeignKey(Member, models.RESTRICT, related_name="warbands")
    name = models.CharField(max_length=LONGEST_NAME)
    list_slug = models.CharField(max_length=LONGEST_NAME)
    list_name = models.CharField(max_length=LONGEST_NAME)
    is_draft = models.BooleanField(default=True)
    is_retired = models.BooleanField(default=False)
    # Stored for tables and pickers. Every act works it out afresh from the whole journal.
    rating = models.IntegerField(default=0)
    revision = models.CharField(max_length=32, default=new_revision)  # see cache.py
    colour = models.CharField(max_length=20, default=Arms().colour)
    shape = models.CharField(max_length=20, default=Arms().shape)
    division = models.CharField(max_length=20, default=Arms().division)
    charge = models.CharField(max_length=20, default=Arms().charge)
    story = models.TextField(default="")

    club_lookup = "campaign__club"

    class Meta:
        constraints = [one_of(part, choices) for part, choices in CHOICES.items()]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        super().save(**with_new_revision(self, options))

    @property
    def arms(self) -> Arms:
        return Arms(self.colour, self.shape, self.division, self.charge)

    @property
    def list(self) -> WarbandList:
        return self.campaign.ruleset.book.list_for(self.list_slug, self.list_name)

    def last_act_entry_id(self) -> int:
        """The id of its latest journal entry, leaving out notes and offers, which an opponent may add at any time."""
        entries = self.entries.filter(act__isnull=False).exclude(kind=EntryKind.OFFER)
        return entries.order_by("-pk").values_list("pk", flat=True).first() or 0

    def is_run_by(self, member: Member) -> bool:
        """Whether the member may act for the warband: its player may, and so may an organiser."""
        return self.owner_id == member.pk or (member.is_organiser and member.club_id == self.campaign.club_id)

    def must_be_run_by(self, member: Member, in_order_to: str = "change") -> None:
        if not self.is_run_by(member):
            raise Forbidden(f"Only its player or an organiser can {in_order_to} {self}.")


class WarbandModel(ClubModel):
    """A row that a warband's ledger is read from. Saving or deleting it gives the warband a new revision."""

    warband_id: int

    club_lookup = "warband__campaign__club"

    class Meta:
        abstract = True

    @contextmanager
    def changing(self) -> Iterator[None]:
        with super().changing():
            yield
            Warband.objects.filter(pk=self.warband_id).update(revision=new_revision())


class Chapter(WarbandModel):
    """A section of a warband's journal: its founding, or one of its battles and what followed."""

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="chapters")
    is_battle = models.BooleanField()
    date = models.DateField()
    logged_at = models.DateTimeField(default=timezone.now)  # its battle's, even if this side was added later
    title = models.CharField(max_length=LONGEST_REASON)
    is_void = models.BooleanField(default=False)
    # The rating that the warband fought at, by each ISO date on which it was once down for this battle.
    former_ratings = models.JSONField(null=True)

    class Meta:
        # The order in which `ChapterTime` sorts. From another model, `order_by("chapter")` follows it.
        ordering = ["is_battle", "date", "logged_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["warband"], condition=models.Q(is_battle=False), name="one_founding")
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def time(self) -> ChapterTime:
        """The chapter's place in its warband's timeline."""
        return ChapterTime(self.is_battle, self.date, self.logged_at, self.pk, self.is_void)


class Warrior(WarbandModel):
    """The fixed facts of a Hero, Henchman group or hireling. Every figure that changes is in his journal lines."""

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="warriors")
    name = models.CharField(max_length=LONGEST_NAME)
    kind = models.CharField(max_length=10)
    # His type as it was when he was hired, as JSON. It is text so that equal types are parsed once.
    unit = models.TextField()
    note = models.TextField(default="")
    story = models.TextField(default="")
    epitaph = models.CharField(max_length=LONGEST_REASON, default="")
    promoted_from = models.ForeignKey("HenchmanGroup", models.RESTRICT, null=True, related_name="promoted")
    promoted_in = models.ForeignKey(Chapter, models.RESTRICT, null=True, related_name="promotions")

    class Meta:
        constraints = [one_of("kind", Kind)]

    def __str__(self) -> str:
        return self.name

    @property
    def details(self) -> WarriorDetails:
        """This row as the value that the rules use."""
        promotion = (self.promoted_from_id, self.promoted_in_id)
        unit = load_unit(self.unit, self._list_todays_units)
        return WarriorDetails(self.pk, self.name, Kind(self.kind), unit, self.note, *promotion, self.epitaph)

    def _list_todays_units(self) -> list[Unit]:
        hirelings = self.warband.list.book.hirelings().values()
        return [*self.warband.list.units, *(unit for hireling in hirelings for unit in hireling.units())]


class Hero(Warrior):
    """A warrior who is a Hero."""

    class Meta:
        proxy = True


class HenchmanGroup(Warrior):
    """A warrior row that stands for a group of Henchmen."""

    class Meta:
        proxy = True


class Act(WarbandModel):
    """Something that was done to a warband, kept as its facts so that it can be planned again if the past changes.

    Acts run by chapter, the report and rewards first, then by id. What one comes to is its standing entry, if any.
    """

    class State(models.TextChoices):
        STANDING = "standing"
        WAITING = "waiting"  # the past has changed so that it cannot be planned
        VOID = "void"  # it came of a battle that is void
        UNDONE = "undone"

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="acts")
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="acts")
    batch = models.UUIDField(db_index=True)  # of its first entry. Acts that were done together are undone together
    kind = models.CharField(max_length=20)
    state = models.CharField(max_length=10, choices=State, default=State.STANDING)
    use_case = models.CharField(max_length=40, default="")  # none for fixed lines, which are never worked out again
    # What it was done under. Fixed lines need none, and a report is planned under the rules that its battle keeps.
    rules = models.ForeignKey(RulesRevision, models.RESTRICT, null=True, related_name="acts")
    # `stored_acts.py` reads and writes the rest. The facts carry their own version, and this is that of the others.
    version = models.PositiveSmallIntegerField(default=1)
    facts = models.JSONField(default=dict)
    answers = models.JSONField(null=True)  # null in a report of the first release, whose dice have only their order
    enlisted = models.JSONField(default=list)  # the warriors that it has ever added, in order
    problems = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["warband"], condition=models.Q(problems__isnull=False), name="flagged_acts")]
        constraints = [one_of("kind", EntryKind), one_of("state", ["standing", "waiting", "void", "undone"])]

    def __str__(self) -> str:
        return self.use_case or self.kind


def standing_entry(relation: str = "") -> models.Q:
    """The condition that an entry is in force, being neither undone nor an undo, optionally across a relation."""
    prefix = f"{relation}__" if relation else ""
    return models.Q(**{f"{prefix}is_undo": False, f"{prefix}reversed_by": None})


class EntryQuerySet(models.QuerySet["Entry"]):
    """Filters on journal entries."""

    def standing(self) -> "EntryQuerySet":
        """The entries in force: neither undone nor themselves an undo."""
        return self.filter(standing_entry())


class Entry(WarbandModel):
    """A journal entry: what one act did to one warband. It is never edited, and an undo is a new entry."""

    class Replanned(models.TextChoices):
        """What became of an act that was planned again, because of something else that a player did."""

        CHANGED = "changed", "Worked out again"
        WAITS = "waits", "Waits"
        BACK = "back", "Comes back"
        VOID = "void", "Goes with the void battle"

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="entries")
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="entries")
    act = models.ForeignKey(Act, models.CASCADE, null=True, related_name="entries")  # none for a note with no lines
    batch = models.UUIDField(db_index=True)  # shared by the entries that were saved together
    parts = models.PositiveSmallIntegerField()  # how many entries the batch has in all
    kind = models.CharField(max_length=20)
    by = models.ForeignKey(Member, models.RESTRICT, related_name="entries")
    at = models.DateTimeField(default=timezone.now)
    words = models.TextField()
    # Of a handover. Its words are written again from these when either is renamed.
    giver = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    taker = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    dice = models.JSONField(default=list)  # of [why, die, result, whether the site rolled it]
    rules_bent = models.JSONField(default=list)
    rerolls = models.JSONField(null=True)  # of `Reroll`s, if it changed any die
    # An undo has the kind of the entry it reverses. Reversing an undo puts that entry in force again.
    reverses = models.OneToOneField("self", models.CASCADE, null=True, related_name="reversed_by")
    is_undo = models.BooleanField(default=False)
    replanned = models.CharField(max_length=10, choices=Replanned, blank=True, default="")  # none if a player asked
    seal = models.CharField(max_length=8)  # a checksum of its lines, by which the audit finds a changed one

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["warband", "kind"], name="entries_by_kind")]
        constraints = [
            one_of("kind", EntryKind),
            models.CheckConstraint(condition=models.Q(parts__gte=1), name="a_batch_has_an_entry"),
        ]

    def __str__(self) -> str:
        return self.words


class LineQuerySet(models.QuerySet["Line"]):
    """Filters on journal lines."""

    def standing(self) -> "LineQuerySet":
        """The lines of the entries that are in force."""
        return self.filter(standing_entry("entry"))

    def named(self, account: Account, *names: str, warband_list: WarbandList | None = None) -> "LineQuerySet":
        """The lines of that account that count any of those names. Give the list if they could be its own."""
        wanted = models.Q(pk__in=[])
        for name in names:
            key, detail = store_key(Change(account, 0, name), warband_list)
            wanted |= models.Q(key=key, detail=detail) if account in ACCOUNTS_WITH_NAMES else models.Q(key=key)
        return self.filter(wanted, account=account)

    def values_named(self, *fields: str, streamed: bool = False) -> Iterator[tuple[Any, ...]]:
        """Like `values_list`, with today's name or phrase in place of the stored "key".

        `streamed` spares the memory of a long result, but costs PostgreSQL three more round trips.
        """
        at, rows = fields.index("key"), self.values_list(*fields, "detail", "account")
        for row in rows.iterator() if streamed else rows:
            if row[-1] in ACCOUNTS_WITH_NAMES:
                yield (*row[:at], read_key(row[-1], row[at], row[-2]), *row[at + 1 : -2])
            else:
                yield row[:-2]


class Line(WarbandModel):
    """One signed change in an entry, to one account of the warband or of one of its warriors."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="lines")
    # The entry's own, repeated so that a roster is summed from this table alone.
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="lines", db_index=False)
    chapter = models.ForeignKey(Chapter, models.CASCADE, related_name="lines")
    warrior = models.ForeignKey(Warrior, models.CASCADE, null=True, related_name="lines")
    account = models.CharField(max_length=20)
    # Permanent ids, which `line_keys.py` writes. Filter with `named` and read with `values_named`.
    key = models.CharField(max_length=250)
    detail = models.TextField(default="")  # a JSON object or nothing. It is text so that equal ones are parsed once
    amount = models.IntegerField()
    reason = models.TextField()

    objects = LineQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["warband", "account", "warrior", "key", "chapter", "amount"], name="roster_sums")
        ]
        constraints = [
            one_of("account", Account),
            models.CheckConstraint(condition=~models.Q(amount=0), name="a_line_changes_something"),
        ]

    def __str__(self) -> str:
        return f"{self.amount:+} {self.account} {read_key(self.account, self.key, self.detail)}"
