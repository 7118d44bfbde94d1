"""Club night: the Tonight page, the television and the printed pack."""

from http import HTTPStatus

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.addresses import qr_code
from campaign.clubs.cache import club_version
from campaign.clubs.decorators import club_transaction
from campaign.clubs.links import get_join_url
from campaign.clubs.models import Campaign, Member
from campaign.warbands.access import get_warband
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from league.seasons.access import get_round
from league.seasons.attendance import set_attendance
from league.seasons.duties import get_duties
from league.seasons.league import League, get_league
from league.seasons.map_sheet import MapSheet
from league.seasons.models import Attendance, Round
from league.seasons.night import get_club_night
from league.seasons.pack import build_pack
from league.seasons.pairing_history import faults_in_draft
from league.seasons.standings import get_standings
from league.seasons.table_stakes import get_fixture_stakes

_TABLES_A_PAGE = 32


@require_safe
def tonight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _night(request, *get_campaign(request, campaign_id))


@require_safe
def one_round(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id)
    return _night(request, round.season.campaign, member, round)


def _night(request: HttpRequest, campaign: Campaign, member: Member, round: Round | None = None) -> HttpResponse:
    if (version := club_version(campaign.club_id)) == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    league = League(round.season) if round else get_league(campaign)
    night = get_club_night(league, round, with_drafts=member.is_organiser)
    own = [each for each in night.playing if each.owner_id == member.pk]
    # An organiser chases all who are in the room; a player sees only what their own warbands owe.
    duties = get_duties(league, [*own, *(night.in_the_room if member.is_organiser else ())])
    draft = faults_in_draft(league, night)
    context = campaign_context(
        campaign, member, tab="League", night=night, own=own, duties=duties, draft=draft, version=version
    )
    tables = Paginator(night.published_for(member.pk), _TABLES_A_PAGE).get_page(request.GET.get("page"))
    context["stakes"] = get_fixture_stakes([*tables, *night.other_games])
    return render(request, "seasons/tonight.html", context | {"tables": tables, "today": club_today()})


@require_POST
@club_transaction(Warband)
def here(request: HttpRequest, warband_id: int) -> HttpResponse:
    warband, member = get_warband(request, warband_id)
    set_attendance(warband, club_today(), request.POST.get("answer", Attendance.Answer.HERE), by=member)
    return redirect("seasons:tonight", warband.campaign_id)


@require_safe
def display(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The page for the club's television.

    Whoever is signed in on it, a television shows no draft and no hidden table.
    """
    campaign, member = get_campaign(request, campaign_id)
    if (version := club_version(campaign.club_id)) == request.GET.get("seen"):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    league, address = get_league(campaign), get_join_url(request, member)
    sheet = MapSheet(campaign, league=league)
    context = campaign_context(campaign, member, night=get_club_night(league), version=version, sheet=sheet)
    context["standings"] = None if league.season.hides_table else get_standings(league)
    context["qr"] = address and qr_code(address, "Scan to join the club")
    return render(request, "seasons/display.html", context)


@require_safe
def pack(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id)
    campaign, only_guests = round.season.campaign, "guests" in request.GET
    night = get_club_night(League(round.season), round)
    entries = list(build_pack(campaign, night, only_guests=only_guests))
    context = campaign_context(campaign, member, tab="League", night=night, entries=entries, only_guests=only_guests)
    return render(request, "seasons/pack.html", context)
