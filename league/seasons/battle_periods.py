"""Which round or week each of a campaign's battles was fought in, across all its seasons."""

import datetime
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from campaign.battles.map_history import FoughtBattle
from league.rules.points import Period
from league.seasons.calendar import Calendar
from league.seasons.models import Pairing, Round, Season


class BattlePeriods(NamedTuple):
    """The period of each battle, by its id, and the name of each of those periods."""

    by_battle: dict[int, Period]
    names: dict[Period, str]


def find_periods(seasons: Sequence[Season], battles: Iterable[FoughtBattle]) -> BattlePeriods:
    """The periods of those battles. `seasons` are all of their campaign's, oldest first."""
    rounds = list(Round.objects.filter(season__in=[each.pk for each in seasons if each.pk]))
    calendars = {each.pk: Calendar([round for round in rounds if round.season_id == each.pk]) for each in seasons}
    # Several rounds may share a day, and then only its table says which one a battle belongs to.
    paired = dict(Pairing.objects.filter(round__in=[each.pk for each in rounds]).values_list("battle", "round"))
    names: dict[Period, str] = {}

    @cache
    def find_period(date: datetime.date, round_id: int) -> Period:
        season = next((each for each in reversed(seasons) if each.span[0] <= date), seasons[0])
        calendar = calendars[season.pk]
        period = calendar.periods.get(round_id) or calendar.period_of(str(date))
        names.setdefault(period, calendar.name(period) + (f", {season.name}" if seasons[1:] else ""))
        return period

    return BattlePeriods({each.id: find_period(each.date, paired.get(each.id, 0)) for each in battles}, names)
