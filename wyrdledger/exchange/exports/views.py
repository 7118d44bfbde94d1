"""Downloads of a campaign's tables and of one roster."""

import json
from collections.abc import Iterable

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.warbands.access import get_warband, visible_to, warband_page
from campaign.warbands.rosters import roster_of
from league.seasons.access import get_requested_league
from league.seasons.league import get_leagues
from league.seasons.seasons import get_seasons
from wyrdledger.exchange.exports.downloads import download_response
from wyrdledger.exchange.exports.rosters import roster_json, roster_rows, roster_text
from wyrdledger.exchange.exports.spreadsheets import SPREADSHEETS
from wyrdledger.exchange.exports.tables import (
    SpreadsheetRow,
    battle_rows,
    experience_rows,
    standing_rows,
    visible_standings,
)


@require_safe
def export_campaign(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    """Shows the campaign's export page, or sends the table that the query names."""
    campaign, member = get_campaign(request, campaign_id)
    match request.GET.get("table"):
        case None:
            warbands = campaign.warbands.filter(visible_to(member)).values_list("pk", "name", "owner_id")
            own_first = sorted(warbands, key=lambda each: (each[2] != member.pk, each[1].casefold()))
            seasons = [season for season in get_seasons(campaign) if season.shows_table_to(member)]
            return render(
                request, "exports/export.html", campaign_context(campaign, member, warbands=own_first, seasons=seasons)
            )
        case "experience":
            joined = campaign.warbands.filter(is_draft=False)
            return _spreadsheet(request, campaign.name, "Experience", experience_rows(joined))
        case "battles":
            return _spreadsheet(request, campaign.name, "Battles", battle_rows(campaign))
        case "standings":
            league = get_requested_league(request, get_leagues(campaign))
            table = standing_rows(visible_standings(league, member))
            return _spreadsheet(request, f"{campaign} {league.season}", "Standings", table)
    raise Http404


@require_safe
def export_roster(request: HttpRequest, warband_id: int) -> HttpResponseBase:
    """Shows a roster as text to copy, or sends it in the format that the query names."""
    warband, member = get_warband(request, warband_id)
    match request.GET.get("as"):
        case None:
            text = roster_text(warband, roster_of(warband))
            context = warband_page(warband, member, text=text)
            return render(request, "exports/roster.html", context)
        case "txt":
            text = roster_text(warband, roster_of(warband))
            return download_response(
                warband.name, "txt", "text/plain; charset=utf-8", lambda file: file.write(text.encode())
            )
        case "json":
            text = json.dumps(roster_json(warband, roster_of(warband)), ensure_ascii=False, indent=2)
            return download_response(warband.name, "json", "application/json", lambda file: file.write(text.encode()))
    if request.GET.get("table") == "roster":
        return _spreadsheet(request, warband.name, "Roster", roster_rows(warband, roster_of(warband)))
    return _spreadsheet(request, warband.name, "Experience", experience_rows([warband]))


def _spreadsheet(request: HttpRequest, about: str, title: str, rows: Iterable[SpreadsheetRow]) -> HttpResponseBase:
    ending = request.GET.get("as", "csv")
    if ending not in SPREADSHEETS:
        raise Http404
    content_type, write = SPREADSHEETS[ending]
    return download_response(f"{about} {title}", ending, content_type, lambda file: write(rows, file, title))
