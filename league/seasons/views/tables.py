"""One table of a round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.clubs.access import campaign_context
from campaign.clubs.decorators import club_transaction
from campaign.rules.refusals import Refusal
from league.seasons import seating
from league.seasons.access import get_pairing, get_posted_warbands
from league.seasons.fixtures import get_table_fixture
from league.seasons.league import League
from league.seasons.models import Pairing
from league.seasons.scenario_picker import scenario_choices
from league.seasons.table_stakes import get_fixture_stakes


@require_safe
def table(request: HttpRequest, pairing_id: int) -> HttpResponse:
    pairing, member = get_pairing(request, pairing_id)
    campaign = pairing.round.season.campaign
    fixture = get_table_fixture(League(pairing.round.season), pairing)
    scenarios = scenario_choices(campaign, pairing) if member.is_organiser else []
    context = campaign_context(campaign, member, tab="League", pairing=pairing, fixture=fixture, scenarios=scenarios)
    return render(request, "seasons/pairing.html", context | {"stakes": get_fixture_stakes([fixture])[fixture]})


@require_POST
@club_transaction(Pairing)
def result(request: HttpRequest, pairing_id: int) -> HttpResponse:
    """Opens a table's battle, afresh if the last was voided: its form, or with `play` its game at the table."""
    pairing, member = get_pairing(request, pairing_id)
    page = "table:game" if "play" in request.POST else "reports:report"
    return redirect(page, seating.get_table_battle(pairing, by=member).pk)


@require_POST
@club_transaction(Pairing)
def scenario(request: HttpRequest, pairing_id: int) -> HttpResponse:
    pairing, member = get_pairing(request, pairing_id)
    seating.set_table_scenario(pairing, request.POST.get("scenario", ""), by=member)
    return redirect("seasons:round", pairing.round_id)


@require_POST
@club_transaction(Pairing)
def forfeit(request: HttpRequest, pairing_id: int) -> HttpResponse:
    pairing, member = get_pairing(request, pairing_id)
    warbands = get_posted_warbands(request, pairing.round.season.campaign)
    if len(warbands) != 1:
        raise Refusal("Pick the one warband that forfeits.")
    seating.forfeit(pairing, warbands[0], by=member)
    return redirect("seasons:round", pairing.round_id)


@require_POST
@club_transaction(Pairing)
def undo_forfeits(request: HttpRequest, pairing_id: int) -> HttpResponse:
    pairing, member = get_pairing(request, pairing_id)
    seating.undo_forfeits(pairing, by=member)
    return redirect("seasons:round", pairing.round_id)


@require_POST
@club_transaction(Pairing)
def clear(request: HttpRequest, pairing_id: int) -> HttpResponse:
    pairing, member = get_pairing(request, pairing_id)
    seating.remove_table(pairing, by=member)
    return redirect("seasons:round", pairing.round_id)
