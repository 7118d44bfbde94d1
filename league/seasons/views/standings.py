"""The league table, the sum behind each total, and the race."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.clubs.access import campaign_for, page
from campaign.clubs.models import Campaign, Member
from campaign.history.charts import Chart, Series
from campaign.rules.refusals import Forbidden
from campaign.warbands.access import warband_for
from league.seasons.access import season_asked
from league.seasons.seasons import seasons_of
from league.seasons.standings import race_of, scores_of, standings_of

_ROWS_A_PAGE = 50
_IN_THE_RACE = 12


def league_page(request: HttpRequest, campaign: Campaign, member: Member) -> dict[str, Any]:
    """The context of the League tab's pages. `query` keeps their links on an earlier season."""
    seasons = seasons_of(campaign)
    season = season_asked(request, seasons)
    query = "" if season is seasons[-1] else f"season={season.number}"
    return page(campaign, member, tab="League", seasons=seasons, season=season, query=query)


@require_safe
def table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = campaign_for(request, campaign_id)
    context = league_page(request, campaign, member)
    if not (season := context["season"]).shows_table_to(member):
        return render(request, "seasons/hidden.html", context)
    standings = standings_of(season)
    shown = Paginator(standings.rows, _ROWS_A_PAGE).get_page(request.GET.get("page"))
    # A player finds their own warbands on every page.
    on_page = {row.warband_id for row in shown}
    rows = [row for row in standings.rows if row.warband_id in on_page or row.owner_id == member.pk]
    return render(request, "seasons/table.html", context | {"standings": standings, "shown": shown, "rows": rows})


@require_safe
def race(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = campaign_for(request, campaign_id)
    context = league_page(request, campaign, member)
    if not context["season"].shows_table_to(member):
        return render(request, "seasons/hidden.html", context)
    runs = race_of(context["season"], _IN_THE_RACE, member.pk)
    labels = [name for name, _ in runs[0].points] if runs else []
    series = [Series(run.warband, [0, *(points for _, points in run.points)]) for run in runs]
    chart = Chart("Points after each round", ["Start", *labels], series) if labels else None
    return render(request, "seasons/race.html", context | {"chart": chart, "most": _IN_THE_RACE})


@require_safe
def points(request: HttpRequest, warband_id: int) -> HttpResponse:
    warband, member = warband_for(request, warband_id)
    if warband.is_draft:
        raise Http404
    context = league_page(request, warband.campaign, member)
    if not (season := context["season"]).shows_table_to(member):
        raise Forbidden("This campaign does not show league points.")
    is_withdrawn = bool(season.pk) and season.withdrawals.filter(warband=warband).exists()
    scores = scores_of(season, warband.pk)
    context |= {"warband": warband, "scores": scores, "is_withdrawn": is_withdrawn}
    return render(request, "seasons/points.html", context)
