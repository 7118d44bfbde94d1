"""Importing a roster: as a new warband, or to bring one that is here up to date."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from django.db.models import Q

from campaign.clubs.models import Member
from campaign.rules.accounts import Account
from campaign.rules.arms import CHOICES
from campaign.rules.matching import Matcher
from campaign.rules.names import normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.warband.differences import differences
from campaign.rules.warband.limits import unmet_minimums, worsened_breaches
from campaign.rules.words import counted
from campaign.warbands.access import visible_to
from campaign.warbands.founding import enrol, found_warband
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.managing import choose_arms, write_warband_story
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of
from campaign.warbands.sheets import RosterSheet
from wyrdledger.exchange.imports.labels import label_warbands
from wyrdledger.exchange.imports.parsed import ParsedRoster
from wyrdledger.exchange.imports.placeholders import claim_placeholder, get_placeholders
from wyrdledger.exchange.imports.plans import ImportPlan, content_fingerprint
from wyrdledger.exchange.imports.rosters.guessing import possible_lists
from wyrdledger.exchange.imports.rosters.name_questions import NameQuestions
from wyrdledger.exchange.imports.rosters.remembering import get_remembered, remember
from wyrdledger.exchange.imports.rosters.roster_matching import MatchedRoster
from wyrdledger.exchange.imports.rosters.warrior_types import start_ledger
from wyrdledger.exchange.models import Import
from wyrdledger.progress import Progress

_NEW = "new"

_NOT_IN_FINGERPRINT: Any = {"format": True, "remarks": True, "form": True, "warriors": {"__all__": {"lacks_size"}}}


@dataclass
class RosterPlan(ImportPlan):
    """The plan for importing a roster, as a new warband or as an update to one."""

    template = "imports/roster.html"

    read: ParsedRoster
    owner: Member | None = None  # of a new warband; an organiser is asked if it is not given
    strikes_off: bool = False  # whether to guess that whoever is missing from the file has gone

    def __post_init__(self) -> None:
        if not self.record.campaign.lets_bend_rules(self.by):
            raise Refusal("In this campaign only an organiser can import a roster.")
        self.format = self.read.format
        self.fingerprint = content_fingerprint(self.read.model_dump(exclude=_NOT_IN_FINGERPRINT))
        same = self.record.campaign.imports.filter(fingerprint=self.fingerprint, state=Import.State.SAVED)
        imported_to = set(same.values_list("warband", flat=True))
        self.placeholders = {each.pk: each for each in get_placeholders(self.record.campaign, self.by)}
        self.warband = self._target(imported_to)
        self.player = self._player(self.warband.owner) if self.warband.pk in self.placeholders else None
        ledger = ledger_of(self.warband) if self.warband.pk else None
        # A warband that came in with a table of results has no roster yet, and no type.
        self.is_update = ledger is not None and bool(ledger.roster.everyone)
        ruleset = self.record.campaign.ruleset
        self.names = NameQuestions(self.questions, get_remembered(self.by.club_id))
        before = ledger if ledger and self.is_update else start_ledger(ruleset, self.read, self.names)
        self.matched = MatchedRoster(self.read, before, self.names, self.strikes_off)
        self.remarks += dict.fromkeys(self.matched.remarks)
        self.differences = differences(before.roster, self.matched.after) if self.is_update else []
        if self.warband.pk and self.warband.pk in imported_to:
            self.nothing_new = f"This roster has already been imported as {self.warband}."
        elif self.is_update and not self.matched.changes_anything:
            self.nothing_new = f"{self.warband} already matches this roster."

    @property
    def sheet(self) -> RosterSheet:
        return RosterSheet(self.warband, self.matched.after)

    @property
    def rules_broken(self) -> list[str]:
        before, after = self.matched.before.roster, self.matched.after
        broken = [breach.message for breach in worsened_breaches(before, after)]
        return [*broken, *unmet_minimums(after)] if self.warband.is_draft else broken

    def _give_arms_and_story(self, warband: Warband) -> None:
        """Gives a new warband those of the file. It keeps what it was dealt of any part that is not known here."""
        given = zip(CHOICES, map(str.lower, self.read.arms), strict=False)
        parts = {part: value for part, value in given if value in CHOICES[part]}
        if parts:
            choose_arms(warband, warband.arms._replace(**parts), by=self.by)
        if self.read.story:
            write_warband_story(warband, self.read.story, by=self.by)

    def _target(self, imported_to: set[int]) -> Warband:
        """The warband to import into: one that the importer runs, one that awaits a roster, or an unsaved new one."""
        campaign, by = self.record.campaign, self.by
        own = campaign.warbands.filter(visible_to(by) if by.is_organiser else Q(owner=by), is_retired=False)
        listed = list(own.exclude(pk__in=self.placeholders).select_related("owner").order_by("name", "pk"))
        name = self.read.name or PurePath(self.record.name).stem
        wanted = normalise_name(name)
        guesses = [each.pk for each in listed if each.pk in imported_to]
        named = (each for each in listed if normalise_name(each.name) == wanted and self._could_be_of(each.list_slug))
        guesses += [each.pk for each in sorted(named, key=lambda each: each.owner != (self.owner or by))]
        options = {_NEW: "A new warband"} | {str(pk): f"Update {label}" for pk, label in label_warbands(listed).items()}
        guesses += Matcher((each.name, pk) for pk, each in self.placeholders.items()).match(name).values
        waiting = (each for each in self.placeholders.values() if not each.is_retired or each.pk in guesses)
        options |= {str(each.pk): f"The roster of {each}" for each in waiting}
        guess = str(guesses[0]) if guesses else _NEW
        picked = self.questions.pick("Warband", "Import as", options, guess) if len(options) > 1 else _NEW
        if picked != _NEW:
            return self.placeholders.get(int(picked)) or own.get(pk=picked)
        # The key lets the name change with the file's language.
        name = self.questions.write("Warband", "Name", name, key=name)
        return Warband(campaign=campaign, name=name, owner=self._player(self.by))

    def _could_be_of(self, list_slug: str) -> bool:
        possible = possible_lists(self.record.campaign.ruleset.book, self.read.type, self.read.warriors)
        return not possible or list_slug in ("", *(each.slug for each in possible))

    def _player(self, guess: Member) -> Member:
        if self.owner or not self.by.is_organiser:
            return self.owner or self.by
        present = Member.objects.present().filter(club=self.by.club_id).order_by("name")
        options = {str(pk): name for pk, name in present.values_list("pk", "name")}
        key = "" if guess == self.by else str(guess.pk)
        picked = int(
            self.questions.pick("Warband", "Player", options, str(self.by.pk if guess.has_left else guess.pk), key=key)
        )
        return self.by if picked == self.by.pk else Member.objects.get(pk=picked)

    def save(self, *, anyway: bool, progress: Progress) -> str:
        warband, by, warband_list = self.warband, self.by, self.matched.before.list
        if warband.pk is None:
            campaign, owner = warband.campaign, warband.owner
            warband = found_warband(campaign, warband.name, warband_list, by=by, owner=owner, anyway=anyway)
            self.record.founded.add(warband)
            self._give_arms_and_story(warband)
        elif not self.is_update:
            if self.player:
                claim_placeholder(warband, self.player, by=by)
                self._give_arms_and_story(warband)
            warband.list_slug, warband.list_name = warband_list.slug, warband_list.name
            warband.save(update_fields=["list_slug", "list_name"])
        with acting(by, warband, anyway=anyway) as batch:
            # A first roster goes in the founding, so that its warriors were there for any battles already logged.
            founding = None if self.is_update else batch.stored_ledger(warband).founding
            entry = batch.entry(warband, EntryKind.IMPORT, f"Imported {self.record}", chapter_id=founding)
            treasury = self.matched.treasury(entry.roster)
            ids = [
                match.known_as
                or entry.enlist(match.unit, match.read.name, models=match.read.models, xp=match.xp, kind=match.kind)
                for match in self.matched.matches
            ]
            changes = self.matched.changes(ids)
            absences = [change for change in changes if change.account is Account.ABSENCE and entry.roster.battles]
            entry.post(*treasury, *(change for change in changes if self.is_update or change not in absences))
            if absences and not self.is_update:
                # They are counted from their chapter, and the battles already logged must not use them up.
                batch.entry(warband, EntryKind.IMPORT, f"Games to miss, from {self.record}").post(*absences)
        remember(by.club_id, self.names.to_remember, warband_list)
        if warband.is_draft:
            enrol(warband, by=by, anyway=anyway)
        self.record.entries.add(*batch.entries)
        self.record.warband, self.record.fingerprint = warband, self.fingerprint
        verb = "Updated" if self.is_update else "Imported"
        return f"{verb} {warband}: {counted(self.matched.after.models, 'model')}, rating {warband.rating}."
