"""Which round or week each of a campaign's battles was fought in, across all its seasons."""

import datetime
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from campaign.battles.map_history import FoughtBattle
from league.rules.points import Period
from league.seasons.calendar import Calendar
from league.seasons.models import ClosingScore, Pairing, Round, Season

# A season's number and one of its periods. Two seasons can share a week, or even a day.
SeasonPeriod = tuple[int, Period]


class BattlePeriods(NamedTuple):
    """The period of each battle, by its id, and the name of each of those periods."""

    by_battle: dict[int, SeasonPeriod]
    names: dict[SeasonPeriod, str]


def find_periods(seasons: Sequence[Season], battles: Iterable[FoughtBattle]) -> BattlePeriods:
    """The periods of those battles. `seasons` are all of their campaign's, oldest first."""
    rounds = list(Round.objects.filter(season__in=[each.pk for each in seasons if each.pk]))
    calendars = {each.pk: Calendar([round for round in rounds if round.season_id == each.pk]) for each in seasons}
    # Several rounds may share a day, and then only its table says which one a battle belongs to.
    paired = dict(Pairing.objects.filter(round__in=[each.pk for each in rounds]).values_list("battle", "round"))
    # A closed season keeps the battles that it scored, even if the next one's dates take them in.
    closed = {each.pk: each for each in seasons[:-1]}
    scored = dict(ClosingScore.objects.filter(placing__season__in=closed).values_list("battle", "placing__season"))
    names: dict[SeasonPeriod, str] = {}

    @cache
    def find_period(date: datetime.date, round_id: int, season_id: int) -> SeasonPeriod:
        begun = (each for each in reversed(seasons) if each.span[0] <= date)
        season = closed.get(season_id) or next(begun, seasons[0])
        calendar = calendars[season.pk]
        period = calendar.periods.get(round_id) or calendar.period_of(str(date))
        names.setdefault((season.number, period), calendar.name(period) + (f", {season.name}" if seasons[1:] else ""))
        return season.number, period

    by_battle = {each.id: find_period(each.date, paired.get(each.id, 0), scored.get(each.id, 0)) for each in battles}
    return BattlePeriods(by_battle, names)
