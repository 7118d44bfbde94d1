"""The roll of honour: the campaign's best and fallen, its rivalries and its champions."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from campaign.battles.models import Battle, Side
from campaign.clubs.cache import cached_for_club
from campaign.clubs.models import Campaign
from campaign.rules.reports import Result
from league.news.leaderboards import PLACES, Leaderboards, build_leaderboards
from league.seasons.models import Placing

_NOT_WON = [result for result in Result if result != Result.WON]


class Rivalry(NamedTuple):
    """Two warbands that have met more than once, and how it went."""

    one_id: int
    one: str
    other_id: int
    other: str
    met: int
    won: int  # by the one
    lost: int


class Champion(NamedTuple):
    """The winner of a closed season."""

    season_number: int
    season: str
    closed_on: datetime.date
    warband_id: int
    warband: str
    points: int


class Honours(NamedTuple):
    """Everything on the roll of honour."""

    leaderboards: Leaderboards
    rivalries: Sequence[Rivalry]
    champions: Sequence[Champion]


def get_honours(campaign: Campaign) -> Honours:
    """The roll of honour, which is worked out only once between the club's saves."""
    return cached_for_club(campaign.club_id, f"honours:{campaign.pk}", lambda: _honours(campaign))


def _honours(campaign: Campaign) -> Honours:
    champions = list(map(Champion._make, _CHAMPIONS.filter(season__campaign=campaign.pk)))
    return Honours(build_leaderboards(campaign), _rivalries(campaign.pk), champions)


def _opposed(**conditions: object) -> QuerySet[Side]:
    """A row for each two warbands of a played battle, unless they won it together.

    The side is that of the lower warband id, and `battle__sides` is the other.
    """
    return Side.objects.filter(
        Q(result__in=_NOT_WON) | Q(battle__sides__result__in=_NOT_WON),
        battle__sides__warband__gt=F("warband"),
        battle__state=Battle.State.PLAYED,
        **conditions,
    )


_MEETINGS = _opposed().values_list(
    *("warband", "warband__name", "battle__sides__warband", "battle__sides__warband__name"),
    *("result", "battle__sides__result"),
)
_CHAMPIONS = (
    Placing.objects.filter(season__hides_table=False, is_champion=True)
    .order_by("-season__number", "id")
    .values_list("season__number", "season__name", "season__closed_on", "warband", "warband__name", "points")
)


def _rivalries(campaign_id: int) -> list[Rivalry]:
    """Those who have met most often, and at least twice. The closest contests come first."""
    results = defaultdict(list)
    for row in _MEETINGS.filter(battle__campaign=campaign_id):
        results[row[:4]].append(row[4:])
    rivalries = []
    for pair, met in results.items():
        if len(met) > 1:
            won, lost = (side.count(Result.WON) for side in zip(*met, strict=True))
            rivalries.append(Rivalry._make((*pair, len(met), won, lost)))
    return nsmallest(PLACES, rivalries, lambda each: (-each.met, abs(each.won - each.lost), each.one_id, each.other_id))


def get_rivalry_battles(one_id: int, other_id: int) -> list[int]:
    """The ids of the battles behind a rivalry, latest first."""
    sides = _opposed(warband=min(one_id, other_id), battle__sides__warband=max(one_id, other_id))
    return list(sides.order_by("-battle__date", "-battle_id").values_list("battle", flat=True))
