"""Checking a change to the map against the districts that are held or at stake, and against the holdings."""

from collections.abc import Iterator

from django.dispatch import receiver

from campaign.battles.map_history import MapHistory
from campaign.battles.models import Battle
from campaign.clubs.models import Campaign
from campaign.clubs.signals import pre_house_rules_change
from campaign.rules.house_rules import HouseRules
from campaign.rules.maps.territory import CampaignMap
from campaign.rules.names import normalise_name
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.words import counted, day, join_names
from league.news.models import Challenge, is_awaiting_answer

_MOST_NAMED = 3


@receiver(pre_house_rules_change)
def check_map_change(campaign: Campaign, after: HouseRules, anyway: bool, **_: object) -> None:
    """Refuses to take off a district that is at stake, and asks before taking off one that is held."""
    was, now = CampaignMap(campaign.house).districts, CampaignMap(after).districts
    if added := {normalise_name(name) for name in now.keys() - was.keys()}:
        for prize in campaign.prizes.all():
            if normalise_name(prize.name) in added:
                advice = "Rename or remove it under Holdings first, since a district is won in battle."
                raise Refusal(f"{prize} is a {'holding' if prize.is_holding else 'counter'} in this campaign. {advice}")
    if gone := sorted(was.keys() - now.keys()):
        _check_not_staked(campaign, gone)
        if not anyway and (held := list(_describe_held(campaign, gone))):
            more = [f"{counted(len(held) - _MOST_NAMED, 'more district')} held."] if held[_MOST_NAMED:] else []
            kept = "Off the map, a district gives no benefit. Its battles stay, and count again if it is put back."
            raise RuleBroken([*held[:_MOST_NAMED], *more, kept])


def _check_not_staked(campaign: Campaign, districts: list[str]) -> None:
    if battle := campaign.battles.filter(state=Battle.State.PLANNED, district__in=districts).first():
        sides = " v ".join(map(str, battle.sides.select_related("warband")))
        advice = "Log that game or call it off first."
        raise Refusal(f"{battle.district} is at stake in {sides}, on {day(battle.date)}. {advice}")
    waiting = Challenge.objects.filter(is_awaiting_answer(), challenger__campaign=campaign)
    if challenge := waiting.filter(district__in=districts).first():
        advice = "Decline the challenge first."
        raise Refusal(
            f"{challenge.challenger} has challenged {challenge.challenged} for {challenge.district}. {advice}"
        )


def _describe_held(campaign: Campaign, districts: list[str]) -> Iterator[str]:
    footholds = MapHistory(campaign).get_territory().footholds
    names = dict(campaign.warbands.values_list("pk", "name"))
    for district in districts:
        if holders := sorted(names[pk] for pk in footholds[district]):
            yield f"{district} is held by {join_names(holders)}."
