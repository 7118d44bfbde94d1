"""The schedule, and the organiser's steps through a round: check in, pair, swap, publish."""

import datetime

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.battles.planning import check_date
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import UseCaseForm, render_form
from league.rules.formats import PairingMethod
from league.seasons import attendance, pairing, rounds, seating
from league.seasons.access import get_posted_warbands, get_round
from league.seasons.league import League, get_league
from league.seasons.models import Round
from league.seasons.night import get_club_night
from league.seasons.scenario_picker import scenario_choices
from league.seasons.views.forms import NewRoundsForm, RoundForm
from league.seasons.views.standings import league_page


@require_safe
def schedule(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    league, context = league_page(request, campaign, member)
    context |= {"rounds": league.calendar.rounds, "progress": rounds.get_round_progress(league.season)}
    return render(request, "seasons/schedule.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def add(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    league = get_league(campaign)
    today, planned = club_today(), league.calendar.rounds
    date = max(today, planned[-1].date + datetime.timedelta(weeks=1)) if planned else today
    form = bind_form(NewRoundsForm, request, date=date, method=league.season.method, places=4, rounds=1, days_apart=7)
    if typed := get_valid_data(form):
        with form.showing_refusals(), transaction.atomic():
            first, apart = typed.pop("date"), datetime.timedelta(days=typed.pop("days_apart"))
            check_date(first)
            for later in range(typed.pop("rounds")):
                rounds.add_round(campaign, first + later * apart, **typed, by=member)
            return redirect("seasons:schedule", campaign_id)
    context = campaign_context(
        campaign, member, tab="League", form=form, round=None, scenarios=scenario_choices(campaign)
    )
    return render_form(request, "seasons/round_form.html", context | {"methods": PairingMethod})


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Round)
def edit(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id, to_organise=True)
    campaign = round.season.campaign
    now = {name: getattr(round, name) for name in ("date", "method", "places", "title")}
    form = bind_form(RoundForm, request, scenario=round.scenario_slug, **now)
    if typed := get_valid_data(form):
        with form.showing_refusals():
            rounds.change_round(round, **typed, by=member)
            return redirect("seasons:round", round_id)
    context = campaign_context(
        campaign, member, tab="League", form=form, round=round, scenarios=scenario_choices(campaign, round)
    )
    return render_form(request, "seasons/round_form.html", context | {"methods": PairingMethod})


@require_POST
@club_transaction(Round)
def remove(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id)
    rounds.remove_round(round, by=member)
    return redirect("seasons:schedule", round.season.campaign_id)


@require_POST
@club_transaction(Campaign)
def start(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    round = rounds.start_round(campaign, by=member)
    return redirect("seasons:round" if round.is_play_off else "seasons:check-in", round.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Round)
def check_in(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id, to_organise=True)
    campaign, form = round.season.campaign, bind_form(UseCaseForm, request)
    if form.is_valid():
        with form.showing_refusals(), transaction.atomic():
            here = get_posted_warbands(request, campaign)
            # Only those unticked here have left: anyone who checked in meanwhile, on their own phone, stays.
            away = [each for each in get_posted_warbands(request, campaign, "ticked") if each not in here]
            attendance.check_in(campaign, round.date, here, away=away, by=member)
            if "pair" in request.POST:
                pairing.pair_round(round, by=member)
            return redirect("seasons:round", round_id)
    night = get_club_night(League(round.season), round)
    expected = [each.id for each in night.playing if night.answers.get(each.id) in ("here", "coming")]
    ticked = [each.id for each in night.playing] if "everyone" in request.GET else expected
    context = campaign_context(campaign, member, tab="League", night=night, form=form, expected=expected)
    context["ticked"] = request.POST.getlist("warbands") if form.is_bound else list(map(str, ticked))
    return render_form(request, "seasons/check_in.html", context)


@require_POST
@club_transaction(Round)
def pair(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id)
    pairing.pair_round(round, by=member)
    return redirect("seasons:round", round_id)


@require_POST
@club_transaction(Round)
def swap(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id, to_organise=True)
    two = get_posted_warbands(request, round.season.campaign)
    if len(two) != 2:
        raise Refusal(f"Tick two warbands to swap, not {len(two)}.")
    pairing.swap_seats(round, two[0], two[1], by=member)
    return redirect("seasons:round", round_id)


@require_POST
@club_transaction(Round)
def publish(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id)
    pairing.publish_round(round, by=member)
    messages.success(request, f"{round} is published.")
    return redirect("seasons:round", round_id)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Round)
def seat(request: HttpRequest, round_id: int) -> HttpResponse:
    round, member = get_round(request, round_id, to_organise=True)
    campaign, form = round.season.campaign, bind_form(UseCaseForm, request)
    if form.is_valid():
        with form.showing_refusals(), transaction.atomic():
            _seat(round, get_posted_warbands(request, campaign), request.POST.get("where", ""), member)
            return redirect("seasons:round", round_id)
    night = get_club_night(League(round.season), round, with_drafts=True)
    context = campaign_context(campaign, member, tab="League", night=night, form=form)
    return render_form(
        request, "seasons/seat.html", context | {"ticked": (request.POST or request.GET).getlist("warbands")}
    )


def _seat(round: Round, warbands: list[Warband], where: str, by: Member) -> None:
    if len(warbands) < (2 if where == "new" else 1):
        raise Refusal("Tick the warbands to seat. A new table needs two.")
    if where == "new":
        seating.add_table(round, warbands, by=by)
    elif where == "bye":
        for warband in warbands:
            seating.add_table(round, [warband], by=by)
    elif table := next((each for each in round.pairings.all() if str(each.pk) == where), None):
        for warband in warbands:
            seating.add_to_table(table, warband, by=by)
    else:
        raise Refusal("That table is no longer there. Pick another.")
