"""The campaign's front page, and its chronicle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.clubs.access import campaign_for, page
from league.news.chronicle import chronicle
from league.news.posting import board_of
from league.seasons.night import agenda_of
from league.seasons.seasons import season_of
from league.seasons.standings import standings_of


@require_safe
def front(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = campaign_for(request, campaign_id)
    season = season_of(campaign)
    rows = standings_of(season).rows
    context = page(campaign, member, season=season, rows=rows, agenda=agenda_of(campaign, member, season))
    context |= {"board": board_of(campaign.pk), "chronicle": chronicle(campaign.pk, size=5)}
    return render(request, "news/front.html", context)
