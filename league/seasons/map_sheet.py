"""The campaign's map as its pages, the television and the public link show it, today or after an earlier round."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from campaign.battles.map_history import FoughtBattle, MapHistory
from campaign.clubs.models import Campaign
from campaign.pictures.albums import AlbumEntry
from campaign.pictures.kinds import MAP
from campaign.pictures.templating import current_album
from campaign.rules.maps.districts import District
from campaign.rules.maps.territory import CampaignMap, Route, Territory
from campaign.rules.maps.wording import describe_benefit, describe_district
from campaign.rules.packs.maps import DRAWINGS
from league.rules.points import LeagueWarband
from league.seasons.battle_periods import BattlePeriods, SeasonPeriod, find_periods
from league.seasons.league import League
from league.seasons.map_layout import WIDTH, Pin, lay_out
from league.seasons.models import Season
from league.seasons.seasons import get_seasons


class DistrictRow(NamedTuple):
    """One district, with the warbands that have a foothold there."""

    district: District
    pin: Pin
    holders: list[LeagueWarband]
    neighbours: list[str]

    @property
    def rules(self) -> str:
        """Its benefit and its other rules, in sentences."""
        phrases = [*describe_benefit(self.district.benefit), *describe_district(self.district)]
        return ". ".join(phrases) + "." if phrases else ""


class Holder(NamedTuple):
    """A warband, with the number of districts that it controls and that it shares."""

    warband: LeagueWarband
    controlled: int
    shared: int


class MapSheet:
    """The map, and who holds it. It is false if the campaign has no map. An unknown `after` gives today's.

    A page that has the latest season's `league` passes it, so that its warbands are not read again.
    """

    def __init__(self, campaign: Campaign, after: str = "", league: League | None = None) -> None:
        self.campaign, self.map, self._asked, self._league = campaign, CampaignMap(campaign.house), after, league
        picture = current_album().by_key.get(self.map.settings.picture)
        self.picture: AlbumEntry | None = picture if picture and picture.kind == MAP.name else None
        self.drawing = self.map.settings.drawing if self.map.settings.drawing in DRAWINGS and not self.picture else ""
        self.height = max(WIDTH * self.picture.height // self.picture.width, 1) if self.picture else WIDTH
        places = tuple((name, each.at) for name, each in self.map.districts.items() if each.at)
        self.pins, self.is_crowded = lay_out(places, self.height)

    def __bool__(self) -> bool:
        return bool(self.map)

    @cached_property
    def warbands(self) -> dict[int, LeagueWarband]:
        return (self._league or League(self._seasons[-1])).warbands

    @cached_property
    def rounds(self) -> dict[str, str]:
        """The names of the rounds and weeks in which the map was fought over, by their `?after=`, earliest first."""
        return {_key(period): name for period, name in sorted(self._periods.names.items())}

    @cached_property
    def after(self) -> str:
        """The round after which the map is shown, or "" for today's."""
        return self._asked if self._asked and self._asked in self.rounds else ""

    @cached_property
    def territory(self) -> Territory:
        battles, territory = self.battles, Territory()
        if self.after:
            last = next(period for period in self._periods.names if _key(period) == self.after)
            battles = [each for each in battles if self._periods.by_battle[each.id] <= last]
        for battle in battles:
            battle.move(territory)
        return territory

    @cached_property
    def rows(self) -> dict[str, DistrictRow]:
        """The districts by name, in the order of the alphabet."""
        warbands, footholds, neighbours = self.warbands, self.territory.footholds, self.map.neighbours
        return {
            name: DistrictRow(each, self.pins[name], [warbands[pk] for pk in sorted(footholds[name])], neighbours[name])
            for name, each in sorted(self.map.districts.items(), key=lambda pair: pair[0].casefold())
        }

    @cached_property
    def holders(self) -> list[Holder]:
        """The warbands that have a foothold, from the one that controls most."""
        counts = defaultdict[LeagueWarband, Counter[bool]](Counter)
        for row in self.rows.values():
            for warband in row.holders:
                counts[warband][len(row.holders) == 1] += 1
        found = (Holder(warband, count[True], count[False]) for warband, count in counts.items())
        return sorted(found, key=lambda each: (-each.controlled, -each.shared, each.warband.name.casefold()))

    def routes(self, warband: LeagueWarband | None) -> dict[str, Route]:
        return self.territory.routes(warband.id, self.map) if warband else {}

    def draw_links(self, warband: LeagueWarband | None, routes: Mapping[str, Route]) -> tuple[str, str]:
        """Two SVG paths: the links that the warband can travel, and the others."""
        passable = self.territory.explored[warband.id] & routes.keys() if warband else set()
        paths = defaultdict[bool, list[str]](list)
        for name, others in self.map.neighbours.items():
            for other in others:
                if name < other:
                    start, end = self.pins[name], self.pins[other]
                    paths[name in passable or other in passable].append(f"M{start.x} {start.y} {end.x} {end.y}")
        return "".join(paths[True]), "".join(paths[False])

    @cached_property
    def battles(self) -> list[FoughtBattle]:
        """Those that stand and were fought on the map, in order."""
        return [each for each in MapHistory(self.campaign).battles if each.district]

    @cached_property
    def _seasons(self) -> list[Season]:
        return get_seasons(self.campaign)

    @cached_property
    def _periods(self) -> BattlePeriods:
        return find_periods(self._seasons, self.battles)


def _key(period: SeasonPeriod) -> str:
    season, (date, round) = period
    return f"{season}-{date}-{round}"
