"""Club night: the Tonight page, the television and the printed pack."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaign.clubs.access import campaign_for, page
from campaign.clubs.addresses import qr_code
from campaign.clubs.links import joining_url
from campaign.clubs.models import Campaign, Member
from campaign.warbands.access import warband_for
from league.seasons.access import round_for
from league.seasons.models import Attendance, Round
from league.seasons.night import duties_of, night_of
from league.seasons.pack import papers_for
from league.seasons.pairing import past_of
from league.seasons.polling import edition
from league.seasons.results import Results
from league.seasons.rounds import answer
from league.seasons.seasons import season_of
from league.seasons.standings import standings_of

_UNCHANGED = 204
# Drawing the code costs more than all the rest of the display, and the link seldom changes.


@require_safe
def tonight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _night(request, *campaign_for(request, campaign_id))


@require_safe
def one_round(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = round_for(request, round_id)
    return _night(request, round.season.campaign, member, round)


def _night(request: HttpRequest, campaign: Campaign, member: Member, round: Round | None = None) -> HttpResponse:
    if (now := edition(campaign)) == request.GET.get("seen"):
        return HttpResponse(status=_UNCHANGED)
    season = round.season if round else season_of(campaign)
    night = night_of(season, round, with_drafts=member.is_organiser)
    own = [each for each in night.playing if each.owner_id == member.pk]
    # An organiser chases all who are in the room; a player sees only what their own warbands owe.
    duties = duties_of([*own, *(night.in_the_room if member.is_organiser else ())])
    past = past_of(Results(season), night.round) if night.round and night.is_drafting else None
    context = page(campaign, member, tab="Tonight", night=night, own=own, duties=duties, past=past, edition=now)
    return render(request, "seasons/tonight.html", context | {"today": timezone.localdate()})


@require_POST
def here(request: HttpRequest, warband_id: int) -> HttpResponse:
    warband, member = warband_for(request, warband_id)
    answer(warband, timezone.localdate(), request.POST.get("answer", Attendance.Answer.HERE), by=member)
    return redirect("seasons:tonight", warband.campaign_id)


@require_safe
def display(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Whoever is signed in on it, a television shows no draft and no hidden table."""
    campaign, member = campaign_for(request, campaign_id)
    if (now := edition(campaign)) == request.GET.get("seen"):
        return HttpResponse(status=_UNCHANGED)
    season, address = season_of(campaign), joining_url(request, member)
    context = page(campaign, member, night=night_of(season), edition=now)
    context["standings"] = None if season.hides_table else standings_of(season)
    context["qr"] = address and qr_code(address, "Scan to join the club")
    return render(request, "seasons/display.html", context)


@require_safe
def pack(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = round_for(request, round_id)
    campaign, night, only_guests = round.season.campaign, night_of(round.season, round), "guests" in request.GET
    leaves = list(papers_for(campaign, night, only_guests=only_guests))
    context = page(campaign, member, tab="Tonight", night=night, leaves=leaves, only_guests=only_guests)
    return render(request, "seasons/pack.html", context)
