"""Passes on the holdings, counters and challenges of a warband that restarts or retires for a new season."""

from collections import defaultdict

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from campaign.battles.models import Battle, PrizeMove, Side
from campaign.clubs.models import Campaign, Member
from campaign.rules.words import day
from campaign.warbands.models import Warband
from league.news.holdings import get_balances, pass_on_prizes
from league.news.models import Challenge, is_awaiting_answer
from league.seasons.carrying_over import belongings_wanted, warband_leaving


@receiver(belongings_wanted)
def list_belongings(campaign: Campaign, **_: object) -> dict[int, list[str]]:
    belongings, balances = defaultdict(list), get_balances(campaign.pk)
    for prize in campaign.prizes.all():
        for pk, amount in balances.get(prize.name, {}).items():
            belongings[pk].append(prize.name if prize.is_holding else f"{amount} {prize}")
    for each in _unplayed_challenges(campaign.pk).select_related("challenger", "challenged"):
        for own, rival in ((each.challenger, each.challenged), (each.challenged, each.challenger)):
            belongings[own.pk].append(f"a challenge with {rival} ({day(each.date)})")
    return belongings


@receiver(warband_leaving)
def pass_on_belongings(warband: Warband, heir: Warband | None, by: Member, **_: object) -> None:
    pass_on_prizes(warband, heir, f"{warband} {'restarted for' if heir else 'retired before'} a new season", by=by)
    own = Q(challenger=warband) | Q(challenged=warband)
    # A void battle cannot be fought again by a warband that has retired.
    Challenge.objects.filter(own, battle__state=Battle.State.VOID).update(battle=None)
    challenges = _unplayed_challenges(warband.campaign_id).filter(own)
    planned = Battle.objects.filter(state=Battle.State.PLANNED, sides__warband=warband)
    battle_ids = set(planned.filter(Q(challenge__isnull=False) | Q(stakes__isnull=False)).values_list("pk", flat=True))
    if heir is None:
        challenges.filter(state=Challenge.State.OPEN).update(state=Challenge.State.WITHDRAWN)
        Battle.objects.filter(pk__in=battle_ids).delete()
        return
    challenges.filter(challenger=warband).update(challenger=heir)
    challenges.filter(challenged=warband).update(challenged=heir)
    Side.objects.filter(battle__in=battle_ids, warband=warband).delete()
    Side.objects.bulk_create(Side(battle_id=pk, warband=heir) for pk in battle_ids)
    PrizeMove.objects.filter(battle__in=battle_ids, defender=warband).update(defender=heir)


def _unplayed_challenges(campaign_id: int) -> QuerySet[Challenge]:
    unplayed = Challenge.objects.filter(is_awaiting_answer() | Q(battle__state=Battle.State.PLANNED))
    return unplayed.filter(challenger__campaign=campaign_id).order_by("date", "pk")
