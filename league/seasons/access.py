"""Finding a season, round, table or some warbands for whoever is asking."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.clubs.access import member_of
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from league.seasons.models import Pairing, Round, Season


def season_asked(request: HttpRequest, seasons: list[Season]) -> Season:
    """The one whose number is in `?season=`, or else the latest."""
    number = request.GET.get("season", str(seasons[-1].number))
    for season in seasons:
        if str(season.number) == number:
            return season
    raise Http404


def round_for(request: HttpRequest, round_id: int, *, to_organise: bool = False) -> tuple[Round, Member]:
    round = get_object_or_404(Round.objects.select_related("season__campaign"), pk=round_id)
    return round, _asker(request, round, to_organise)


def pairing_for(request: HttpRequest, pairing_id: int, *, to_organise: bool = False) -> tuple[Pairing, Member]:
    pairing = get_object_or_404(Pairing.objects.select_related("round__season__campaign"), pk=pairing_id)
    member = _asker(request, pairing.round, to_organise)
    if not (pairing.is_published or member.is_organiser):
        raise Http404
    return pairing, member


def _asker(request: HttpRequest, round: Round, to_organise: bool) -> Member:
    member = member_of(request, round.season.campaign.club_id)
    if to_organise:
        member.must_organise(member.club_id)
    return member


def picked(request: HttpRequest, campaign: Campaign, field: str = "warbands") -> list[Warband]:
    """The warbands whose ids were posted in that field."""
    joined = {str(each.pk): each for each in campaign.warbands.filter(is_draft=False)}
    try:
        return [joined[pk] for pk in dict.fromkeys(request.POST.getlist(field))]
    except KeyError:
        raise Refusal("That warband has not joined this campaign.", field=field) from None
