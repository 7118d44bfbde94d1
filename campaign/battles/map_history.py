"""Reads a campaign's battles as the map sees them."""

import datetime
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from campaign.battles.models import STANDING, Battle, Side, battle_order
from campaign.clubs.cache import cached_for_club
from campaign.clubs.models import Campaign
from campaign.rules.maps.territory import Territory
from campaign.warbands.kinds import CAME_BACK, RETIRED, EntryKind
from campaign.warbands.models import Entry


class FoughtBattle(NamedTuple):
    """A battle that stands. Its first three fields put it in order."""

    date: datetime.date
    logged_at: datetime.datetime
    id: int
    district: str  # empty if it was fought off the map
    results: dict[int, str]  # by warband id
    chapters: dict[int, int]  # by warband id
    retired: frozenset[int] = frozenset()  # the campaign's warbands that had retired when it was logged

    def move(self, territory: Territory) -> None:
        """Moves the territory on by this battle."""
        if self.district:
            territory.fight(self.district, self.results, self.retired)


class Retirements:
    """When each of a campaign's warbands was retired."""

    def __init__(self, campaign_id: int) -> None:
        entries = Entry.objects.filter(warband__campaign=campaign_id, kind=EntryKind.FOUNDING)
        self._times: list[datetime.datetime] = []
        self._retired = [frozenset[int]()]
        for at, warband, words in (
            entries.filter(words__in=(RETIRED, CAME_BACK)).order_by("pk").values_list("at", "warband", "words")
        ):
            self._times.append(at)
            self._retired.append(self._retired[-1] | {warband} if words == RETIRED else self._retired[-1] - {warband})

    def at(self, time: datetime.datetime) -> frozenset[int]:
        return self._retired[bisect_left(self._times, time)]


def _read_battles(campaign_id: int, retired: Retirements) -> list[FoughtBattle]:
    standing = Battle.objects.filter(campaign=campaign_id, state__in=STANDING)
    rows = standing.order_by(*battle_order()).values_list("date", "logged_at", "pk", "district")
    battles = {
        pk: FoughtBattle(date, at, pk, district, {}, {}, retired.at(at)) for date, at, pk, district in rows if at
    }
    sides = Side.objects.filter(battle__in=standing, chapter__isnull=False).order_by()
    for battle, warband, result, chapter in sides.values_list("battle", "warband", "result", "chapter"):
        if battle in battles:  # a page takes no lock, so one may have been logged between the two queries
            battles[battle].results[warband], battles[battle].chapters[warband] = result, chapter
    return list(battles.values())


class MapHistory:
    """A campaign's battles that stand, and its retirements. They are read when first needed, and then kept."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @property
    def battles(self) -> list[FoughtBattle]:
        """In the order they were fought."""
        return self._stored[0]

    @property
    def retirements(self) -> Retirements:
        return self._stored[1]

    def get_territory(self, until: datetime.date | None = None, *, before: int | None = None) -> Territory:
        """The map as it stands, or stood at the end of a day. With a battle's id, it is as that battle found it."""
        territory = Territory()
        for battle in self.battles:
            if until and (battle.date > until or (battle.id == before and battle.date == until)):
                break
            if battle.id != before:
                battle.move(territory)
        return territory

    @cached_property
    def _stored(self) -> tuple[list[FoughtBattle], Retirements]:
        def read() -> tuple[list[FoughtBattle], Retirements]:
            retirements = Retirements(self.campaign.pk)
            return _read_battles(self.campaign.pk, retirements), retirements

        return cached_for_club(self.campaign.club_id, f"map:{self.campaign.pk}", read)


class DistrictBattle(NamedTuple):
    """A battle in one district, and the ids of the warbands that it left with a foothold there."""

    battle: FoughtBattle
    footholds: frozenset[int]


def trace_district(battles: Iterable[FoughtBattle], district: str) -> list[DistrictBattle]:
    """Those of the battles that were fought in a district, oldest first."""
    territory, history = Territory(), []
    for battle in battles:
        if battle.district == district:
            battle.move(territory)
            history.append(DistrictBattle(battle, frozenset(territory.footholds[district])))
    return history
