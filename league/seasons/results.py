"""Reading an open season's results as plain rows, in the same few queries however long it is."""

import datetime
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any

from campaign.rules.accounts import Account
from campaign.rules.names import loosely
from campaign.warbands.kinds import EntryKind
from campaign.web.sql import rows
from campaign.web.templating import day
from league.rules.formats import PLAY_OFFS
from league.rules.points import Contender, Extra, Game, Outcome, Period, Scorer
from league.rules.scoring import TieBreak
from league.seasons.models import Season

DISPUTED = "Disputed: it scores nothing until it is settled"

_WYRDSTONE_FOUND = (
    "(SELECT COALESCE(SUM(l.amount), 0) FROM warbands_line l JOIN warbands_entry e ON e.id = l.entry_id"
    f" WHERE l.warband_id = s.warband_id AND l.account = '{Account.WYRDSTONE}' AND l.chapter_id = s.chapter_id"
    f" AND e.kind IN ('{EntryKind.REPORT}', '{EntryKind.REWARD}', '{EntryKind.EXPLORATION}'))"
)
_KILLED_A_LEADER = (
    "s.took_out_leader AND EXISTS (SELECT 1 FROM battles_side o WHERE o.battle_id = b.id AND o.id <> s.id"
    " AND o.leader_died AND NOT (o.result = 'won' AND s.result = 'won'))"
)
_NOT_WON = {"draw": Outcome.DRAW, "lost": Outcome.LOSS}


class Calendar(dict[str, Period]):
    """The period that each date falls in: the latest round begun by then or, before any has, its week."""

    def __init__(self, season: Season) -> None:
        found = rows(
            "SELECT id, CAST(date AS text), number, title, method, published_at IS NOT NULL FROM seasons_round"
            " WHERE season_id = %s ORDER BY date, number",
            [season.pk],
        )
        self.rounds: dict[int, Period] = {pk: (date, number) for pk, date, number, *_ in found}
        self.play_offs = {pk for pk, _, _, _, method, _ in found if method in PLAY_OFFS}
        self._titles = {number: title for _, _, number, title, _, _ in found}
        # Of several rounds in one day, an unpaired game belongs to the last one published.
        self._by_day: dict[str, Period] = {}
        for _, date, number, _, _, is_published in found:
            if is_published or date not in self._by_day:
                self._by_day[date] = (date, number)
        self._days = list(self._by_day)

    def __missing__(self, date: str) -> Period:
        if begun := bisect_right(self._days, date):
            self[date] = self._by_day[self._days[begun - 1]]
        else:
            when = datetime.date.fromisoformat(date)
            self[date] = (str(when - datetime.timedelta(days=when.weekday())), 0)
        return self[date]

    def name(self, period: Period) -> str:
        date, number = period
        if number:
            return self._titles[number] or f"Round {number}"
        return f"Week of {day(datetime.date.fromisoformat(date))}"


def warbands_of(season: Season) -> dict[int, Contender]:
    """Every warband that has joined the campaign, with no games yet."""
    found = rows(
        "SELECT w.id, w.name, m.name, m.id, w.rating, w.is_retired, x.id FROM warbands_warband w"
        " JOIN clubs_member m ON m.id = w.owner_id"
        " LEFT JOIN seasons_withdrawal x ON x.warband_id = w.id AND x.season_id = %s"
        " WHERE w.campaign_id = %s AND NOT w.is_draft ORDER BY w.id",
        [season.pk, season.campaign_id],
    )
    return {
        pk: Contender(pk, name, player, owner, rating, bool(is_retired), bool(withdrawal))
        for pk, name, player, owner, rating, is_retired, withdrawal in found
    }


class Results:
    def __init__(self, season: Season) -> None:
        self.season = season
        self.scorer = Scorer(season.scoring)
        self.calendar = Calendar(season)
        self.warbands = warbands_of(season)
        self._read_unplayed()
        self._read_battles()
        self._read_bonuses()
        if season.scoring.holding or season.scoring.worth:
            self._read_holdings()
        for contender in self.warbands.values():
            contender.games.sort(key=itemgetter(0))

    @cached_property
    def contenders(self) -> list[Contender]:
        """A retired warband stays in the table of a season that it took part in."""
        return [
            each
            for each in self.warbands.values()
            if not each.is_retired or each.games or each.unscored or any(extra.bonus for extra in each.extras)
        ]

    def _sides(self) -> list[tuple[Any, ...]]:
        season = self.season
        wyrdstone = _WYRDSTONE_FOUND if TieBreak.WYRDSTONE in season.tie_breaks else "0"
        leader = _KILLED_A_LEADER if season.scoring.leader_must_die else "s.took_out_leader"
        unclaimed = " AND NOT EXISTS (SELECT 1 FROM seasons_closingscore c WHERE c.battle_id = b.id)"
        return rows(
            "SELECT b.id, CAST(b.date AS text), b.scenario_name, b.state = 'disputed', b.is_friendly, p.round_id,"
            f" s.warband_id, s.guest, s.result, {leader}, s.enemies_out, {wyrdstone}, s.rating"
            " FROM battles_battle b JOIN battles_side s ON s.battle_id = b.id"
            " LEFT JOIN seasons_pairing p ON p.battle_id = b.id"
            " WHERE b.campaign_id = %s AND b.state IN ('played', 'disputed')"
            # A paired battle is its round's, whenever it was fought.
            " AND (p.id IS NULL AND b.date BETWEEN %s AND %s"
            " OR p.round_id IN (SELECT id FROM seasons_round WHERE season_id = %s))"
            f"{unclaimed if season.number > 1 else ''} ORDER BY b.date, b.logged_at, b.id",
            [
                season.campaign_id,
                str(season.starts or datetime.date.min),
                str(season.ends or datetime.date.max),
                season.pk,
            ],
        )

    def _read_battles(self) -> None:
        calendar, warbands = self.calendar, self.warbands
        for (battle, date, title, is_disputed, is_friendly, round_id), found in groupby(
            self._sides(), itemgetter(0, 1, 2, 3, 4, 5)
        ):
            period = calendar.rounds.get(round_id) or calendar[date]
            why = ""
            if round_id in calendar.play_offs:
                why = "A play-off scores nothing"
            elif is_friendly:
                why = "A friendly scores nothing"
            elif is_disputed:
                why = DISPUTED
            for warband, outcome, rivals, figures in _outcomes([side[6:] for side in found]):
                game = Game(period, date, outcome, rivals, battle, title, *figures)
                if why:
                    warbands[warband].unscored.append((game, why))
                else:
                    warbands[warband].games.append(game)

    def _read_unplayed(self) -> None:
        """Byes, and tables at which all but one forfeited."""
        found = rows(
            "SELECT p.id, p.round_id, s.warband_id, s.has_forfeited FROM seasons_round r"
            " JOIN seasons_pairing p ON p.round_id = r.id JOIN seasons_seat s ON s.pairing_id = p.id"
            " WHERE r.season_id = %s AND p.is_published AND p.battle_id IS NULL ORDER BY p.id, s.id",
            [self.season.pk],
        )
        for (_, round_id), group in groupby(found, itemgetter(0, 1)):
            seats = [(self.warbands[warband], has_forfeited) for _, _, warband, has_forfeited in group]
            left = [each for each, has_forfeited in seats if not has_forfeited]
            if len(left) == 1 and round_id in self.calendar.rounds and round_id not in self.calendar.play_offs:
                period = self.calendar.rounds[round_id]
                gone = ", ".join(each.name for each, has_forfeited in seats if has_forfeited)
                left[0].games.append(Game(period, period[0], Outcome.FORFEIT if gone else Outcome.BYE, title=gone))

    def _read_bonuses(self) -> None:
        for pk, warband, date, reason, points in rows(
            "SELECT id, warband_id, CAST(date AS text), reason, points FROM seasons_bonus WHERE season_id = %s"
            " ORDER BY id",
            [self.season.pk],
        ):
            self.warbands[warband].extras.append(Extra(self.calendar[date], date, reason, points, pk))

    def _read_holdings(self) -> None:
        scoring = self.season.scoring
        worth = {loosely(name): points for name, points in scoring.worth.items()}
        for warband, date, account, key, amount in rows(
            "SELECT w.id, CAST(c.date AS text), l.account, l.key, SUM(l.amount) FROM warbands_warband w"
            " JOIN warbands_line l ON l.warband_id = w.id JOIN warbands_chapter c ON c.id = l.chapter_id"
            " WHERE w.campaign_id = %s AND NOT w.is_draft AND l.account IN (%s, %s)"
            " GROUP BY 1, 2, 3, 4 HAVING SUM(l.amount) <> 0 ORDER BY 2, 4",
            [self.season.campaign_id, Account.HOLDING.value, Account.COUNTER.value],
        ):
            is_holding = account == Account.HOLDING
            if each := worth.get(loosely(key), scoring.holding if is_holding else 0):
                words = f"{'Gained' if amount > 0 else 'Lost'} {key}" if is_holding else f"{key} {amount:+}"
                self.warbands[warband].extras.append(Extra(self.calendar[date], date, words, each * amount))


def _outcomes(sides: list[tuple[Any, ...]]) -> Iterator[tuple[int, Outcome, list[int | str], tuple[Any, ...]]]:
    """For each warband in a battle: how it came out, whom it fought, and the rest of its row."""
    losers = [side[0] or side[1] for side in sides if side[2] != "won"]
    for side in sides:
        if not (warband := side[0]):
            continue
        if side[2] != "won":
            yield warband, _NOT_WON[side[2]], [each[0] or each[1] for each in sides if each is not side], side[3:]
        elif len(sides) - len(losers) > 1:
            yield warband, Outcome.ALLIED_WIN, losers, side[3:]
        else:
            yield warband, Outcome.MULTIPLAYER_WIN if len(losers) > 1 else Outcome.WIN, losers, side[3:]
