"""One season of a league, with each part read from the database when it is first asked for."""

from collections.abc import Collection

from django.utils.functional import cached_property

from campaign.clubs.models import Campaign
from campaign.rules.arms import Arms
from campaign.web.clock import club_today
from league.rules.points import LeagueWarband, Period, SeasonRecord
from league.rules.ranking import Standing, rank_warbands
from league.seasons.calendar import Calendar
from league.seasons.models import Round, Season
from league.seasons.queries import warband_rows
from league.seasons.results import read_records
from league.seasons.seasons import get_seasons


class League:
    """A season with its rounds, warbands and results, each read at most once.

    It never reads again, so a use case that has changed something makes a new one.
    """

    def __init__(self, season: Season) -> None:
        self.season = season

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(list(self.season.rounds.all()) if self.season.pk else [])

    @cached_property
    def rounds_ahead(self) -> list[Round]:
        """Today's rounds, and then the first on a later day."""
        today, rounds = club_today(), () if self.season.closed_on else self.calendar.rounds
        return [each for each in rounds if each.date == today] + [each for each in rounds if each.date > today][:1]

    @property
    def next_round(self) -> Round | None:
        """The round for which players are asked if they are coming. Today's is past that once it is published."""
        today = club_today()
        return next((each for each in self.rounds_ahead if each.date > today or not each.published_at), None)

    @cached_property
    def warbands(self) -> dict[int, LeagueWarband]:
        """By id, every warband that has joined the campaign."""
        return {
            pk: LeagueWarband(pk, name, player, owner, rating, bool(is_retired), bool(is_withdrawn), Arms(*arms))
            for pk, name, player, owner, rating, is_retired, is_withdrawn, *arms in warband_rows(self.season)
        }

    @cached_property
    def by_name(self) -> list[LeagueWarband]:
        return sorted(self.warbands.values(), key=lambda each: each.name.casefold())

    @cached_property
    def active(self) -> list[LeagueWarband]:
        """The warbands that have not retired, by name."""
        return [each for each in self.by_name if not each.is_retired]

    @cached_property
    def playing(self) -> list[LeagueWarband]:
        """The warbands that have neither retired nor withdrawn, by name."""
        return [each for each in self.active if not each.is_withdrawn]

    @cached_property
    def records(self) -> dict[int, SeasonRecord]:
        """The record of each warband in the table, by id. A closed season's table comes from its placings instead."""
        return {pk: record for pk, record in self.records_of(self.warbands).items() if record.is_listed}

    def records_of(self, warband_ids: Collection[int]) -> dict[int, SeasonRecord]:
        """Only those warbands' records, which in a large league is far less to read than everyone's."""
        return read_records(self.season, self.calendar, self.warbands, warband_ids)

    @cached_property
    def periods(self) -> list[Period]:
        """The rounds and weeks that have a result, in order."""
        return sorted({game.period for record in self.records.values() for game in record.games})

    @cached_property
    def table(self) -> list[Standing]:
        """An open season's table, in rank order."""
        return rank_warbands(list(self.records.values()), self.season.scoring, self.season.tie_breaks, self.periods)


def get_leagues(campaign: Campaign) -> list[League]:
    """A `League` for each of the campaign's seasons, oldest first."""
    return list(map(League, get_seasons(campaign)))


def get_league(campaign: Campaign) -> League:
    """The `League` of the latest season, whether it is open or closed."""
    return get_leagues(campaign)[-1]
