"""Giving a challenge a new battle, once its first has been voided."""

from django.dispatch import receiver

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.battles.signals import battle_reopened, battle_replaced
from campaign.battles.stakes import carry_stakes
from league.news.models import Challenge


@receiver(battle_reopened)
def reopen_challenge(void: Battle, **_: object) -> Battle | None:
    """Plans a challenge's battle afresh. One that has a table is left to the table."""
    if not (challenge := Challenge.objects.filter(battle=void, battle__pairing=None).first()):
        return None
    scenario = {"scenario_slug": challenge.scenario_slug, "scenario_name": challenge.scenario_name}
    both = [challenge.challenger, challenge.challenged]
    new = plan_battle(void.campaign, both, challenge.date, is_friendly=challenge.is_friendly, **scenario)
    carry_stakes(void, new)
    battle_replaced.send(Battle, old=void, new=new)
    return new


@receiver(battle_replaced)
def move_challenge(old: Battle, new: Battle, **_: object) -> None:
    Challenge.objects.filter(battle=old).update(battle=new)
