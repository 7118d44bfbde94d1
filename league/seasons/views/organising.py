"""The organiser's pages for a season: its settings, its scoring, points by hand, and its end."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_POST

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.warbands.access import get_warband
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import UseCaseForm, pressed_anyway, render_form
from league.rules.scoring import CAPS, PRESETS, TieBreak
from league.seasons import closing, participation
from league.seasons.access import get_posted_warbands
from league.seasons.carrying_over import get_belongings, get_opening_points, has_battles_to_score
from league.seasons.league import get_league
from league.seasons.models import Bonus
from league.seasons.seasons import get_season, set_scoring, update_season
from league.seasons.views.forms import TIES, BonusForm, NextSeasonForm, ScoringForm, SeasonForm


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    season = get_season(campaign)
    form = bind_form(SeasonForm, request, **{name: getattr(season, name) for name in SeasonForm.base_fields})
    if typed := get_valid_data(form):
        with form.showing_refusals():
            update_season(campaign, **typed, by=member)
            return redirect("seasons:table", campaign_id)
    return render_form(
        request, "seasons/settings.html", campaign_context(campaign, member, tab="League", season=season, form=form)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def scoring(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    season, preset = get_season(campaign), PRESETS.get(request.GET.get("preset", ""))
    shown = (preset.applied_to(season.scoring), preset.tie_breaks) if preset else (season.scoring, season.tie_breaks)
    form = bind_form(ScoringForm, request, **ScoringForm.showing(*shown))
    if form.is_valid():
        with form.showing_refusals():
            set_scoring(campaign, form.scoring, form.tie_breaks, by=member, seen=request.POST.get("seen"))
            messages.success(request, "The scoring is saved, and applies to the whole season.")
            return redirect("seasons:table", campaign_id)
    choices = {"presets": PRESETS, "caps": CAPS, "ties": TIES, "tie_breaks": [(each, each.words) for each in TieBreak]}
    context = campaign_context(campaign, member, tab="League", season=season, form=form, preset=preset, **choices)
    return render_form(request, "seasons/scoring.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def give_points(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form = bind_form(BonusForm, request, date=club_today())
    if typed := get_valid_data(form):
        with form.showing_refusals():
            reason, points = (typed["named"], None) if typed["named"] else (typed["reason"], typed["points"])
            participation.give_points(
                campaign, get_posted_warbands(request, campaign), reason, points, by=member, date=typed["date"]
            )
            messages.success(request, "The points are in the table.")
            return redirect("seasons:table", campaign_id)
    league, ticked = get_league(campaign), (request.POST or request.GET).getlist("warbands")
    warbands = [each for each in league.by_name if not each.is_retired or str(each.id) in ticked]
    context = campaign_context(
        campaign, member, tab="League", season=league.season, form=form, warbands=warbands, ticked=ticked
    )
    return render_form(request, "seasons/give_points.html", context)


@require_POST
@club_transaction(Warband)
def take_back(request: HttpRequest, warband_id: int, bonus_id: int) -> HttpResponse:
    warband, member = get_warband(request, warband_id)
    participation.take_back_points(get_object_or_404(Bonus, warband=warband, pk=bonus_id), by=member)
    return redirect("seasons:points", warband_id)


@require_POST
@club_transaction(Warband)
def withdraw(request: HttpRequest, warband_id: int) -> HttpResponse:
    warband, member = get_warband(request, warband_id)
    participation.withdraw_warband(
        warband, by=member, forfeits="call-off" not in request.POST or not member.is_organiser
    )
    messages.success(request, f"{warband} has withdrawn. Its results stand.")
    return redirect("seasons:table", warband.campaign_id)


@require_POST
@club_transaction(Warband)
def rejoin(request: HttpRequest, warband_id: int) -> HttpResponse:
    warband, member = get_warband(request, warband_id)
    participation.rejoin_season(warband, by=member)
    return redirect("seasons:points", warband_id)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def close(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form = bind_form(UseCaseForm, request)
    if form.is_valid():
        with form.showing_refusals():
            closing.close_season(campaign, by=member, anyway=pressed_anyway(request))
            return redirect("seasons:table", campaign_id)
    league = get_league(campaign)
    preview = None if league.season.closed_on else closing.preview_closing(league)
    context = campaign_context(campaign, member, tab="League", season=league.season, form=form, preview=preview)
    return render_form(request, "seasons/close.html", context)


@require_POST
@club_transaction(Campaign)
def reopen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    closing.reopen_season(campaign, by=member)
    return redirect("seasons:table", campaign_id)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def next_season(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    league = get_league(campaign)
    season, warbands = league.season, league.active
    usual = {
        each.id: closing.Carryover.RETIRES if each.is_withdrawn else closing.Carryover.CARRIES_ON for each in warbands
    }
    posted, for_all = request.POST.dict(), request.GET.get("all")
    futures = {pk: posted.get(f"future-{pk}", for_all or future) for pk, future in usual.items()}
    form = bind_form(NextSeasonForm, request, name=f"Season {season.number + 1}", starts=club_today())
    if typed := get_valid_data(form):
        with form.showing_refusals():
            closing.start_season(campaign, futures=futures, **typed, by=member)
            return redirect("seasons:table", campaign_id)
    context = campaign_context(
        campaign, member, tab="League", season=season, form=form, warbands=warbands, futures=futures
    )
    context |= {"belongings": get_belongings(league), "opening": get_opening_points(league)}
    context["has_battles_to_score"] = has_battles_to_score(league)
    return render_form(request, "seasons/next.html", context)
