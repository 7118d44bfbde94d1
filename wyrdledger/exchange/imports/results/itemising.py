"""Experience from imported battles: priced by the file's own reasons, and never counted twice.

Such a battle is logged like any other, but its terms are the awards that the file lists, so it can be corrected
and voided as usual. Where a roster has those battles in it already, its opening figures go down by as much.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from campaign.battles.models import IMPORTED_AWARD
from campaign.clubs.models import Member
from campaign.rules.accounts import UPKEEP_DUE, Account, Change, Fate, Source
from campaign.rules.book.hirelings import hireling_of
from campaign.rules.matching import Matcher
from campaign.rules.names import normalise_name
from campaign.rules.reports import Report, Tally
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Entry, Warband
from campaign.warbands.rosters import ledger_of
from campaign.warbands.steps import FINISHED, step
from scenarios.rules.field_types import LONGEST_LABEL, MOST_XP
from scenarios.rules.scenario import MOST_AWARDS, Award, Scenario, Trigger
from wyrdledger.exchange.imports.parsed import ParsedBattle, ParsedSide, ParsedTally, trim_line
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.rosters.known_names import belongings_matcher
from wyrdledger.exchange.imports.rosters.warrior_changes import IMPORTED, advances_settled

Awards = dict[tuple[str, int], Award]  # by the reason as typed, and its experience

_NO_REASON = "No reason given"
_LEAVE_OUT = "leave out"


def imported_awards(battle: ParsedBattle) -> Awards:
    """The battle's awards, as many as a scenario can hold. Any others are paid as a warrior's "other award"."""
    usual = [(reason, xp) for (reason, xp), _ in _listed(battle).most_common() if 0 < xp <= MOST_XP][:MOST_AWARDS]
    return {
        (reason, xp): Award(
            key=f"{IMPORTED_AWARD}{number}",
            label=_label(reason),
            xp=xp,
            trigger=Trigger.DEED,
            who=("hero", "henchmen"),
            repeat="each",
        )
        for number, (reason, xp) in enumerate(usual, start=1)
    }


def logged_awards(battle: ParsedBattle, terms: Scenario) -> Awards:
    """Those of the battle's awards that it was logged with. The file may have changed since, and their order too."""
    logged = {(each.label, each.xp): each for each in terms.awards if each.key.startswith(IMPORTED_AWARD)}
    return {(reason, xp): award for reason, xp in _listed(battle) if (award := logged.get((_label(reason), xp)))}


def _listed(battle: ParsedBattle) -> Counter[tuple[str, int]]:
    return Counter(award for side in battle.sides for part in side.warriors.values() for award in part.awards)


def _label(reason: str) -> str:
    return trim_line(reason, LONGEST_LABEL) or _NO_REASON


@dataclass
class ImportedHistory:
    """One warband's share of the battles being imported."""

    warband: Warband
    sides: list[ParsedSide] = field(default_factory=list)
    first_day: datetime.date = datetime.date.max
    roster: Roster | None = None  # as it is before the import
    who: dict[str, Fighter] = field(default_factory=dict)  # by the file's name for him
    is_included: bool = True  # whether the roster has these battles in it already
    games_since: int = 0  # of these battles, those that count towards the games that its warriors must miss
    chapters: list[tuple[int, ParsedSide]] = field(default_factory=list)  # once logged

    def match(self, roster: Roster, questions: ImportQuestions, *, is_included: bool) -> None:
        """Matches the file's warriors to the roster's, and asks whether the roster includes these battles already."""
        self.roster = roster
        named = {name: part for side in self.sides for name, part in side.warriors.items()}
        if not (named and roster.living):
            return
        then = ledger_of(self.warband).before(self.first_day, None).roster
        there = [fighter for fighter in roster if (was := then.get(fighter.id)) and was.models]
        options = {"yes": "Yes: only explain its experience", "no": "No: add their experience, losses and finds"}
        label = "Does its roster already include these battles?"
        self.is_included = questions.pick(self.warband.name, label, options, "yes" if is_included else "no") == "yes"
        for name, part in named.items():
            if fighter := self._who_is(name, [each for each in there if each.is_group == part.is_group], questions):
                self.who[name] = fighter

    def _who_is(self, name: str, candidates: Sequence[Fighter], questions: ImportQuestions) -> Fighter | None:
        alike = [each for each in candidates if normalise_name(each.name) == normalise_name(name)]
        if len(alike) == 1:
            return alike[0]
        # A group is only "group 2" in a battle, and "Group 2 — Zombie" on the roster until it is renamed.
        matcher = Matcher((each.name, str(each.id)) for each in candidates)
        fitting = matcher.match(name).values or matcher.containing(name)
        by_id = {str(each.id): each for each in candidates}
        options = {_LEAVE_OUT: "Not on the roster"} | {pk: f"{f.label}, {f.description}" for pk, f in by_id.items()}
        guess = fitting[0] if len(fitting) == 1 else _LEAVE_OUT
        return by_id.get(questions.pick(self.warband.name, f"Who is {name}?", options, guess))

    def parts(self, side: ParsedSide) -> Iterator[tuple[Fighter, ParsedTally]]:
        return ((self.who[name], part) for name, part in side.warriors.items() if name in self.who)

    def earned(self) -> Counter[int]:
        """The experience that each matched warrior earned in these battles, by his id."""
        earned: Counter[int] = Counter()
        for fighter, part in (pair for side in self.sides for pair in self.parts(side) if _earns(pair[0])):
            earned[fighter.id] += sum(xp for _, xp in part.awards)
        return earned

    def remarks(self) -> Iterator[str]:
        if not self.who and any(side.warriors for side in self.sides) and self.roster and self.roster.living:
            yield f"No name in the file matches the roster of {self.warband}. Say below who each warrior is."
        elif not self.who and any(side.warriors for side in self.sides):
            yield f"{self.warband} has no roster to put its experience on. Import the roster, then this file again."
        for warrior, xp in self.earned().items():
            if self.roster and self.is_included and (over := xp - _opening(self.roster[warrior])) > 0:
                who = self.roster[warrior].label
                yield f"{who} earned more in these battles than the roster shows, and gains {over} XP."

    def report(self, side: ParsedSide, awards: Awards) -> Report:
        his: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
        for fighter, part in self.parts(side):
            his[fighter.id] += part.awards if _earns(fighter) else ()
        tallies = {warrior: _tally(listed, awards) for warrior, listed in his.items() if listed}
        # A hireling of today's roster was probably not there, and must not be sent away by an old battle.
        return Report(warriors=tallies).with_absent(each.id for each in (self.roster.hirelings if self.roster else ()))

    def rewind_roster(self, by: Member) -> list[Entry]:
        """Winds the roster back to how it went into the first of these battles, before they are logged."""
        if not (self.roster and self.is_included and self.who):
            return []
        reason = "Earned in the battles that were imported"
        with acting(by, self.warband, limits=False) as batch:
            # Not the founding, if it has fought since: a later roster may have brought this experience.
            eve = self.first_day - datetime.timedelta(days=1)
            chapter = batch.stored_ledger(self.warband).before(eve, None).latest_chapter
            entry = batch.entry(self.warband, EntryKind.IMPORT, "Imported past battles", chapter_id=chapter)
            for warrior, xp in self.earned().items():
                moved = min(xp, _opening(self.roster[warrior]))
                entry.post(Change(Account.EXPERIENCE, -moved, Source.START, warrior, reason))
            for fighter, part in (pair for side in self.sides for pair in self.parts(side)):
                entry.post(Change(Account.MODELS, part.deaths, Fate.HIRED, fighter.id, "Died in a battle since"))
        return batch.entries

    def post_outcomes(self, by: Member) -> list[Entry]:
        """Posts the logged battles' losses and finds, and leaves no advances, upkeep or exploration owing."""
        with acting(by, self.warband, limits=False) as batch:
            order = {chapter: place for place, chapter in enumerate(batch.stored_ledger(self.warband).chapters)}
            models = {fighter.id: fighter.models for fighter in batch.roster(self.warband)}
            chapters = sorted(self.chapters, key=lambda each: order[each[0]])
            for chapter, side in chapters:
                changes = [change for change in self._losses_and_finds(side, models) if change.amount]
                if changes or chapter == chapters[-1][0]:
                    entry = batch.entry(self.warband, EntryKind.IMPORT, "Imported with the battle", chapter_id=chapter)
                    entry.post(*changes)
            entry.post(step(FINISHED))
            now = entry.roster
            for was in self.roster or ():
                balance = len(was.thresholds_crossed) - was.advances_taken
                upkeep = was.conditions.get(UPKEEP_DUE, 0) - now[was.id].conditions.get(UPKEEP_DUE, 0)
                entry.post(advances_settled(now[was.id], still_owed=balance))
                entry.post(Change(Account.CONDITION, upkeep, UPKEEP_DUE, was.id, IMPORTED))
            # They are counted from their chapter, so battles that were put in after it have used some up.
            for was in self.roster or ():
                left = was.games_to_miss - self.games_since
                if batch.roster(self.warband)[was.id].games_to_miss < left:
                    entry = batch.entry(self.warband, EntryKind.IMPORT, f"{was.label} still has games to miss")
                    entry.post(Change(Account.ABSENCE, left, "Still to miss", was.id, IMPORTED))
        return batch.entries

    def _losses_and_finds(self, side: ParsedSide, models: dict[int, int]) -> Iterator[Change]:
        for fighter, part in self.parts(side):
            dead = min(part.deaths, models.get(fighter.id, 0))
            models[fighter.id] = models.get(fighter.id, 0) - dead
            yield Change(Account.MODELS, -dead, Fate.DEAD, fighter.id, "Died of wounds")
            yield Change(Account.ABSENCE, part.games_missed, "Injury", fighter.id, IMPORTED)
        if not self.is_included:
            yield Change(Account.GOLD, side.gold, reason=IMPORTED)
            yield Change(Account.WYRDSTONE, side.wyrdstone, reason=IMPORTED)
            for name, count in Counter(side.items_found).items():
                yield Change(Account.ITEM, count, self._item_called(name), reason=IMPORTED)

    def _item_called(self, typed: str) -> str:
        """Our name for a find, however it is spelt, or else the file's."""
        warband_list = self.warband.list
        if item := warband_list.item(typed):
            return item.name
        known = belongings_matcher(warband_list.book, warband_list.slug).find(typed)
        return known.name if known and known.account is Account.ITEM else typed


def _earns(fighter: Fighter) -> bool:
    return fighter.gains_xp and not ((hireling := hireling_of(fighter)) and hireling.one_battle)


def _opening(fighter: Fighter) -> int:
    return max(fighter.holds(Account.EXPERIENCE).get(Source.START, 0), 0)


def _tally(listed: list[tuple[str, int]], awards: Awards) -> Tally:
    others = [award for award in listed if award not in awards]
    return Tally(
        deeds=Counter(awards[award].key for award in listed if award in awards),
        other_award=sum(xp for _, xp in others),
        other_reason=trim_line(", ".join(reason for reason, _ in others if reason)) or _NO_REASON,
    )
