"""The map, and the page of one district."""

from itertools import groupby
from operator import attrgetter

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.battles.listing import summarise_battles
from campaign.battles.map_history import trace_district
from campaign.battles.models import Battle
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.models import Member
from campaign.web.forms import parse_digits
from league.rules.points import LeagueWarband
from league.seasons.map_sheet import MapSheet

_BATTLES_A_PAGE = 12


def _whose_reach(request: HttpRequest, sheet: MapSheet, member: Member) -> LeagueWarband | None:
    """The warband in `?warband=`, or with no such parameter the member's own."""
    warbands = sheet.warbands
    if "warband" in request.GET:
        return warbands.get(parse_digits(request.GET["warband"]) or 0)
    return next((each for each in warbands.values() if each.owner_id == member.pk and not each.is_retired), None)


@require_safe
def campaign_map(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    sheet = MapSheet(campaign, request.GET.get("after", ""))
    context = campaign_context(campaign, member, tab="League", sheet=sheet)
    return render(request, "maps/map.html", context | {"warband": _whose_reach(request, sheet, member)})


@require_safe
def district(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The district in `?name=`. One that has left the map still has its history."""
    campaign, member = get_campaign(request, campaign_id)
    sheet, name = MapSheet(campaign), request.GET.get("name", "")
    history, row = trace_district(sheet.battles, name), sheet.rows.get(name)
    if not name or not (row or history):
        context = campaign_context(campaign, member, tab="League", sheet=sheet, name=name)
        return render(request, "maps/no_district.html", context, status=404 if name else 200)
    page = Paginator([each.battle.id for each in reversed(history)], _BATTLES_A_PAGE).get_page(request.GET.get("page"))
    planned = list(campaign.battles.filter(state=Battle.State.PLANNED, district=name).values_list("pk", flat=True))
    battles, warband = summarise_battles([*planned, *page]), _whose_reach(request, sheet, member)
    context = campaign_context(campaign, member, tab="League", sheet=sheet, name=name, row=row, warband=warband)
    tenures = [next(run) for _, run in groupby(history, attrgetter("footholds"))]
    return render(request, "maps/district.html", context | {"tenures": tenures[::-1], "page": page, "battles": battles})
