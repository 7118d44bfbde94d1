"""Reading an open season's results as plain rows, in the same few queries however long it is."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Sum

from campaign.battles.models import Battle
from campaign.rules.accounts import Account
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Line
from league.rules.points import (
    PERIOD,
    ExtraPoints,
    GameOutcome,
    LeagueGame,
    LeagueWarband,
    SeasonRecord,
    Walkovers,
    get_outcomes,
)
from league.rules.scoring import TieBreak
from league.seasons.calendar import Calendar
from league.seasons.models import Season
from league.seasons.queries import BATTLE_COLUMNS, Rows, bonus_rows, prize_rows, side_rows, walkover_rows

DISPUTED = "Disputed: it scores nothing until it is settled"
_FRIENDLY, _PLAY_OFF = "A friendly scores nothing", "A play-off scores nothing"

_FINDS = (EntryKind.REPORT, EntryKind.REWARD, EntryKind.EXPLORATION)  # the entries whose wyrdstone counts as found


class StoredResults:
    """Where a season's battles and prizes are read from. A preview overrides it with rows that are not yet saved."""

    def __init__(self, season: Season) -> None:
        self.season = season

    def sides(self, warband_ids: Collection[int] | None) -> Rows:
        return side_rows(self.season, warband_ids, self.season.span)

    def prizes(self, warband_ids: Collection[int]) -> Rows:
        return prize_rows(warband_ids)


def read_records(
    season: Season,
    calendar: Calendar,
    warbands: Mapping[int, LeagueWarband],
    wanted: Collection[int],
    results: StoredResults | None = None,
) -> dict[int, SeasonRecord]:
    """The season's record of each `wanted` warband, by id."""
    results = results or StoredResults(season)
    reader = _Reader(season, calendar, warbands, wanted)
    reader.read_walkovers()
    reader.read_battles(results)
    reader.read_bonuses()
    if season.scoring.holding or season.scoring.worth:
        reader.read_holdings(results)
    for record in reader.records.values():
        record.games.sort(key=PERIOD)
    return reader.records


def count_walkovers(season: Season, calendar: Calendar, warbands: Mapping[int, LeagueWarband]) -> dict[int, Walkovers]:
    """Each warband's byes and forfeits, by id, without reading any battle."""
    reader = _Reader(season, calendar, warbands, warbands)
    reader.read_walkovers()
    return {pk: record.walkovers for pk, record in reader.records.items()}


class SideRow(NamedTuple):
    """The columns of a side that scoring needs."""

    warband_id: int
    guest: str
    result: str
    chapter_id: int
    rating: int | None
    enemies_out: int
    took_out_leader: bool
    leader_died: bool


class _Reader:
    """Fills in the records of some warbands, with one query for each source of points."""

    def __init__(
        self, season: Season, calendar: Calendar, warbands: Mapping[int, LeagueWarband], wanted: Collection[int]
    ) -> None:
        self.season, self.calendar, self.warbands = season, calendar, warbands
        self.worth = {outcome: season.scoring.for_outcome(outcome) for outcome in GameOutcome}
        self.records = {pk: SeasonRecord(warbands[pk], [], [], [], []) for pk in wanted}

    def read_battles(self, results: StoredResults) -> None:
        calendar, wyrdstone = self.calendar, self._wyrdstone_found()
        wanted = self.records if len(self.records) < len(self.warbands) else None
        found = groupby(results.sides(wanted), itemgetter(slice(BATTLE_COLUMNS)))
        for (battle, date, title, round_id, is_friendly, is_play_off, state), rows in found:
            sides = [SideRow._make(row[BATTLE_COLUMNS:]) for row in rows]
            period = calendar.periods.get(round_id) or calendar.period_of(date)
            why = _FRIENDLY if is_friendly else DISPUTED if state == Battle.State.DISPUTED else ""
            why = _PLAY_OFF if is_play_off or round_id in calendar.play_offs else why
            for side, (outcome, opposed) in zip(
                sides, get_outcomes(tuple([each.result for each in sides])), strict=True
            ):
                if (record := self.records.get(side.warband_id)) is None:
                    continue
                rivals = [sides[each].warband_id or sides[each].guest for each in opposed]
                took_leader = side.took_out_leader and (
                    not self.season.scoring.leader_must_die or any(sides[each].leader_died for each in opposed)
                )
                points = self.worth[outcome] + self.season.scoring.leader_bonus * took_leader
                figures = (took_leader, side.enemies_out, wyrdstone.get(side.chapter_id, 0), side.rating)
                game = LeagueGame(period, date, outcome, points, rivals, battle, title, *figures)
                if why:
                    record.unscored.append((game, why))
                else:
                    record.games.append(game)

    def _wyrdstone_found(self) -> dict[int, int]:
        """By chapter id. It is read only for the tie-break that needs it."""
        if TieBreak.WYRDSTONE not in self.season.tie_breaks:
            return {}
        finds = Line.objects.filter(warband__in=list(self.records), account=Account.WYRDSTONE, entry__kind__in=_FINDS)
        return dict(finds.values_list("chapter").annotate(Sum("amount")))

    def read_walkovers(self) -> None:
        """Byes and forfeits, outside the play-offs. A warband scores if all the others at its table forfeited."""
        for (_, round_id), group in groupby(walkover_rows(self.season), itemgetter(0, 1)):
            if round_id in self.calendar.play_offs:
                continue
            period = self.calendar.periods[round_id]
            seats = [(warband, has_forfeited) for _, _, warband, has_forfeited in group]
            left = [each for each, has_forfeited in seats if not has_forfeited]
            for each, has_forfeited in seats:
                if has_forfeited and each in self.records:
                    self.records[each].forfeited.append(period)
            if len(left) == 1 and left[0] in self.records:
                gone = ", ".join(self.warbands[each].name for each, has_forfeited in seats if has_forfeited)
                outcome = GameOutcome.FORFEIT if gone else GameOutcome.BYE
                self.records[left[0]].games.append(
                    LeagueGame(period, period[0], outcome, self.worth[outcome], title=gone)
                )

    def read_bonuses(self) -> None:
        for pk, warband, date, reason, points in bonus_rows(self.season):
            if record := self.records.get(warband):
                record.extras.append(ExtraPoints(self.calendar.period_of(date), date, reason, points, pk))

    def read_holdings(self, results: StoredResults) -> None:
        rows = results.prizes(self.records)
        for warband, date, account, key, amount in rows:
            words = f"{key} {amount:+}"
            words = f"{'Gained' if amount > 0 else 'Lost'} {key}" if account == Account.HOLDING else words
            self._score_prize(warband, date, account, key, amount, words)
        for warband, account, key, amount in self._retired_with(rows):
            words = f"Retired with {key} from an earlier season"
            self._score_prize(warband, str(self.season.starts), account, key, -amount, words)

    def _score_prize(self, warband: int, date: str, account: str, key: str, amount: int, words: str) -> None:
        if each := self.season.scoring.worth_of(key, is_holding=account == Account.HOLDING):
            self.records[warband].extras.append(ExtraPoints(self.calendar.period_of(date), date, words, each * amount))

    def _retired_with(self, prizes: Rows) -> Iterator[tuple[int, str, str, int]]:
        """What each retired warband brought into the season and still has, for which it scores nothing."""
        starts = str(self.season.starts) if self.season.starts and self.season.number > 1 else ""
        brought, held = Counter[tuple[int, str, str]](), Counter[tuple[int, str, str]]()
        for warband, date, account, key, amount in prizes:
            if self.warbands[warband].is_retired:
                held[warband, account, key] += amount
                brought[warband, account, key] += amount if date < starts else 0
        for prize, amount in held.items():
            if amount * brought[prize] > 0:
                yield *prize, min(amount, brought[prize], key=abs)
