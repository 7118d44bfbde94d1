"""A club night as one value: the tables, the disputes, and who is waiting."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.functional import cached_property

from campaign.battles.models import Battle
from campaign.web.clock import club_today
from league.rules.points import LeagueWarband
from league.seasons.attendance import get_attendance
from league.seasons.fixtures import Fixture, FixtureStage, battle_fixtures, table_fixtures
from league.seasons.league import League
from league.seasons.models import Attendance, Round, Season

_OTHER_GAMES = 40
_UNPAIRED = Battle.objects.newest_first().filter(pairing=None).exclude(state=Battle.State.VOID).values("pk")


@dataclass(frozen=True)
class ClubNight:
    """A round's tables, byes, disputes and attendance, as the club-night pages show them."""

    season: Season
    round: Round | None
    next_round: Round | None
    missed_round: Round | None  # the latest, if tonight is shown in its place
    date: datetime.date
    tables: Sequence[Fixture]
    byes: Sequence[Fixture]
    other_games: Sequence[Fixture]  # the latest that were not paired, from that day until the next round
    disputes: Sequence[Fixture]  # from any day
    playing: Sequence[LeagueWarband]

    @cached_property
    def answers(self) -> dict[int, str]:
        """Each warband's answer for the day, by its id."""
        return get_attendance(self.season.campaign_id, self.date)

    @cached_property
    def here(self) -> list[LeagueWarband]:
        return [each for each in self.playing if self.answers.get(each.id) == Attendance.Answer.HERE]

    @property
    def games(self) -> list[Fixture]:
        """The tables, and the other games of that very day."""
        return [*self.tables, *(game for game in self.other_games if game.date == self.date)]

    @cached_property
    def seated(self) -> set[int]:
        """The ids of the warbands with a table, a bye or a game still to play."""
        games = (*self.byes, *(game for game in self.games if game.table or game.stage is FixtureStage.OPEN))
        return {each.warband_id for game in games for each in game.combatants if each.warband_id}

    @property
    def unseated(self) -> list[LeagueWarband]:
        return [each for each in self.playing if each.id not in self.seated]

    @property
    def waiting(self) -> list[LeagueWarband]:
        return [each for each in self.here if each.id not in self.seated]

    @cached_property
    def in_the_room(self) -> list[LeagueWarband]:
        """The warbands that are checked in, or are in any of the round's games."""
        played = {each.warband_id for game in self.other_games for each in game.combatants}
        present = self.seated | played | {each.id for each in self.here}
        return [each for each in self.playing if each.id in present]

    def published_for(self, member_id: int) -> list[Fixture]:
        """The published tables, with that member's own first."""
        published = (table for table in self.tables if table.stage is not FixtureStage.DRAFT)
        return sorted(published, key=lambda table: not table.seats(member_id))

    def disputes_of(self, member_id: int) -> list[Fixture]:
        return [game for game in self.disputes if game.seats(member_id)]


def get_club_night(league: League, round: Round | None = None, *, with_drafts: bool = False) -> ClubNight:
    """The club night of that round, or else of the current one. With none under way, it is today's games."""
    # A closed season's own rounds end with it. The current night goes on showing games until the next season starts.
    closed_on = league.season.closed_on
    end = closed_on + datetime.timedelta(days=1) if round and closed_on else datetime.date.max
    missed = None
    if round is None and (round := league.calendar.round_on(club_today())) and round.was_missed(club_today()):
        round, missed = None, round
    rounds, campaign_id = league.calendar.rounds, league.season.campaign_id
    round_id, date = (round.pk, round.date) if round else (0, club_today())
    until = min([end, *(each.date for each in rounds if each.date > date)])
    latest = _UNPAIRED.filter(campaign=campaign_id, date__gte=date, date__lt=until)[:_OTHER_GAMES]
    battles = battle_fixtures(
        league, Q(battle__pairing__round=round_id) | Q(battle__state=Battle.State.DISPUTED) | Q(battle__in=latest)
    )
    is_shown = Q() if with_drafts else Q(pairing__is_published=True)
    tables = table_fixtures(league, Q(pairing__round=round_id) & is_shown, battles) if round else []
    return ClubNight(
        league.season,
        round,
        next((each for each in rounds if (each.number > round.number if round else each.date > date)), None),
        missed,
        date,
        [each for each in tables if each.table],
        [each for each in tables if not each.table],
        [each for each in reversed(battles.values()) if not each.pairing_id and date <= each.date < until],
        [each for each in battles.values() if each.stage is FixtureStage.DISPUTED],
        league.playing,
    )
