"""Choosing a battle's district: which ones its warbands can reach, and what fighting there would mean."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Q

from campaign.battles.map_history import MapHistory
from campaign.battles.models import STANDING, Battle
from campaign.clubs.models import Campaign
from campaign.rules.maps.territory import CampaignMap, Route, Territory
from campaign.rules.maps.wording import describe_benefit
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.words import day, join_names
from campaign.warbands.models import Warband

OFF_THE_MAP = "(none)"  # what a form sends to take a battle out of its district


def find_district(campaign: Campaign, name: str) -> str:
    """The name of the district on today's map that is meant. An empty name stays empty."""
    if not name.strip():
        return ""
    if not (campaign_map := CampaignMap(campaign.house)):
        raise Refusal("This campaign has no map, so a battle names no district.", field="district")
    try:
        return look_up(name, campaign_map.districts, "district").name
    except Refusal as unknown:
        raise Refusal(unknown.message, field="district") from None


@dataclass
class DistrictChoice:
    """The map as some warbands find it on the day of a battle, and the district picked for it, if any."""

    campaign: Campaign
    warbands: Sequence[Warband]
    date: datetime.date
    district: str = ""
    battle_id: int | None = None  # if the battle has a record
    scenario_names: Mapping[str, str] = field(default_factory=dict)  # by slug
    history: MapHistory | None = None  # if the caller has one

    def __bool__(self) -> bool:
        return bool(self.district or self.map)

    @cached_property
    def map(self) -> CampaignMap:
        return CampaignMap(self.campaign.house)

    @cached_property
    def territory(self) -> Territory:
        return (self.history or MapHistory(self.campaign)).get_territory(self.date, before=self.battle_id)

    @cached_property
    def names(self) -> dict[int, str]:
        return {each.pk: each.name for each in self.warbands}

    @cached_property
    def routes(self) -> dict[int, dict[str, Route]]:
        return {pk: self.territory.routes(pk, self.map) for pk in self.names}

    @cached_property
    def allowed(self) -> list[str]:
        """The districts in which the rules allow those warbands a battle."""
        names = sorted(self.map.districts)
        return [name for name in names if not self.territory.objections(name, self.routes, self.names, self.map)]

    @property
    def options(self) -> dict[str, list[tuple[str, str]]]:
        """Each district's name and label, under the heading that says whether the rules allow a battle there."""
        near = [(name, self._label(name)) for name in self.allowed]
        far = [(name, self._label(name)) for name in sorted(self.map.districts.keys() - self.allowed)]
        gone = [(self.district, self.district)] if self.district and self.district not in self.map.districts else []
        groups = {"Within reach": near, "Out of reach": far, "Not on the map": gone}
        return {heading: options for heading, options in groups.items() if options}

    def _label(self, district: str) -> str:
        held = self.names.get(self.territory.controller(district) or 0)
        return f"{district}, held by {held}" if held else district

    @property
    def scenario_slug(self) -> str:
        """The scenario that the map calls for, if it calls for one."""
        return self.territory.scenario_for(self.district, self.names, self.map) if self.district else ""

    @property
    def notes(self) -> list[str]:
        """What the players need to know before they fight there."""
        if not (district := self.map.districts.get(self.district)):
            return []
        gains = ". ".join(describe_benefit(district.benefit))
        notes = (
            [f"The benefit of {'control' if district.hard_fought else 'a foothold'} here. {gains}."] if gains else []
        )
        if district.shards:
            notes.append(f"The winner finds {district.shards} more shards.")
        return [*self._describe_holders(), *notes, *self._describe_routes(), *self._describe_advantages()]

    def _describe_holders(self) -> Iterator[str]:
        settings, holders = self.map.settings, self.territory.footholds[self.district]
        holding = join_names([name for pk, name in self.names.items() if pk in holders])
        is_controlled = self.territory.controller(self.district) in self.names
        if holding:
            yield f"Controlled by {holding}." if is_controlled else f"Footholds: {holding}."
        if scenario := self.scenario_names.get(self.scenario_slug):
            yield f"The map calls for {scenario}. {settings.text_if_controlled if is_controlled else ''}".strip()

    def _describe_routes(self) -> Iterator[str]:
        for pk, name in self.names.items():
            if route := self.routes[pk].get(self.district):
                if route.fee:
                    yield f"{name} pays {route.fee} gc to pass {route.gate}."
                yield from (f"{name} passes {toll}, whose controller takes a toll." for toll in route.tolls)

    def _describe_advantages(self) -> Iterator[str]:
        """Those that count during the game, which the players apply themselves."""
        for pk, name in self.names.items():
            for held in sorted(self.territory.benefits(pk, self.map)):
                if text := self.map.districts[held].benefit.text:
                    yield f"{name}, through {held}: {text}"
            if pk in self.territory.defenders[self.district] and self.map.settings.text_if_defended:
                yield f"{name} has defended this district. {self.map.settings.text_if_defended}"

    def list_objections(self, *, is_fought: bool = False) -> list[str]:
        """The game rules against fighting there. A battle that `is_fought` clashes only with others of its day."""
        if self.district not in self.map.districts:
            return []
        rules = self.territory.objections(self.district, self.routes, self.names, self.map)
        there = self.campaign.battles.filter(district=self.district).exclude(pk=self.battle_id or 0)
        waiting = Q(state=Battle.State.PLANNED) & (Q(date=self.date) if is_fought else Q())
        # A warband that fights there twice in a day does so one game after the other.
        that_day = Q(state__in=STANDING, date=self.date) & ~Q(sides__warband__in=self.names)
        if other := there.filter(waiting | that_day).first():
            sides = " v ".join(map(str, other.sides.select_related("warband")))
            rules.append(describe_clash(self.district, sides, other.date))
        return rules

    def check(self, *, anyway: bool) -> None:
        """Refuses to arrange a battle there against a game rule, unless the player said "do it anyway"."""
        if not anyway and (rules := self.list_objections()):
            raise RuleBroken(rules)


def describe_clash(district: str, sides: str, date: datetime.date) -> str:
    """The game rule against a second battle for a district, and what comes of bending it."""
    return f"{district} is at stake in {sides}, on {day(date)}. If both are fought there, each winner gains a foothold."


def get_district_choice(battle: Battle, warbands: Sequence[Warband], names: Mapping[str, str]) -> DistrictChoice:
    """The choice that a battle with a record has made. `names` are the scenarios', by slug."""
    return DistrictChoice(battle.campaign, warbands, battle.date, battle.district, battle.pk, names)


def arrange_district(battle: Battle, warbands: Sequence[Warband], name: str, *, anyway: bool) -> None:
    """Names the district of a planned battle. The caller holds the club's lock, and decides who may."""
    if name != battle.district and (district := find_district(battle.campaign, name)) != battle.district:
        DistrictChoice(battle.campaign, warbands, battle.date, district, battle.pk).check(anyway=anyway)
        battle.district = district
        battle.save(update_fields=["district"])
