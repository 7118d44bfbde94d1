"""Finding a season, round, table or some warbands for whoever is asking."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.clubs.access import get_member
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from campaign.web.forms import parse_digits
from league.seasons.league import League
from league.seasons.models import Pairing, Round


def get_requested_league(request: HttpRequest, leagues: list[League]) -> League:
    """The league of the season whose number is in `?season=`, or else of the latest."""
    number = request.GET.get("season", str(leagues[-1].season.number))
    for league in leagues:
        if str(league.season.number) == number:
            return league
    raise Http404


def get_round(request: HttpRequest, round_id: int, *, to_organise: bool = False) -> tuple[Round, Member]:
    """A round and the user's membership of its club."""
    round = get_object_or_404(Round.objects.select_related("season__campaign"), pk=round_id)
    return round, _get_round_member(request, round, to_organise)


def get_pairing(request: HttpRequest, pairing_id: int, *, to_organise: bool = False) -> tuple[Pairing, Member]:
    """A table and the user's membership of its club. Only organisers can find one that is unpublished."""
    pairing = get_object_or_404(Pairing.objects.select_related("round__season__campaign"), pk=pairing_id)
    member = _get_round_member(request, pairing.round, to_organise)
    if not (pairing.is_published or member.is_organiser):
        raise Http404
    return pairing, member


def _get_round_member(request: HttpRequest, round: Round, to_organise: bool) -> Member:
    member = get_member(request, round.season.campaign.club_id)
    if to_organise:
        member.must_organise(member.club_id)
    return member


def get_posted_warbands(request: HttpRequest, campaign: Campaign, field: str = "warbands") -> list[Warband]:
    """The warbands whose ids were posted in that field."""
    ids = list(dict.fromkeys(parse_digits(each) or 0 for each in request.POST.getlist(field)))
    found = {each.pk: each for each in campaign.warbands.filter(pk__in=ids, is_draft=False)}
    if len(found) < len(ids):
        raise Refusal("That warband has not joined this campaign.", field=field)
    return [found[pk] for pk in ids]
