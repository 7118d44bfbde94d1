"""Holdings and counters: who has what, how it came about, and what is at stake."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.battles.access import get_battle
from campaign.battles.listing import summarise_battles
from campaign.battles.models import Battle, Prize, PrizeMove
from campaign.battles.prizes import prize_history
from campaign.clubs.access import campaign_context, get_campaign, get_member
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.redirects import get_next_url
from campaign.web.refusals import render_form
from campaign.web.templating import url
from league.news import holdings
from league.news.chronicle import headline
from league.news.views.forms import GivePrizeForm, PrizeForm, StakeForm, offer, prize_choices
from league.seasons.league import get_league

_A_PAGE = 30
_BATTLES_OFFERED = 12


def _get_prize(request: HttpRequest, prize_id: int) -> tuple[Prize, Member]:
    prize = get_object_or_404(Prize.objects.select_related("campaign"), pk=prize_id)
    return prize, get_member(request, prize.campaign.club_id)


@require_safe
def prize_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    staked = PrizeMove.objects.filter(prize__campaign=campaign, battle__state=Battle.State.PLANNED)
    context = campaign_context(
        campaign, member, prizes=list(campaign.prizes.all()), warbands=get_league(campaign).warbands
    )
    context |= {"balances": holdings.get_balances(campaign.pk), "staked": set(staked.values_list("prize", flat=True))}
    return render(request, "news/holdings.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def new(request: HttpRequest, campaign_id: int, is_holding: bool) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form = bind_form(PrizeForm, request)
    if form.is_valid():
        with form.showing_refusals():
            holdings.create_prize(campaign, **form.cleaned_data, is_holding=is_holding, by=member)
            return redirect("news:holdings", campaign.pk)
    return render_form(
        request, "news/name_prize.html", campaign_context(campaign, member, form=form, is_holding=is_holding)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Prize)
def edit(request: HttpRequest, prize_id: int) -> HttpResponse:
    prize, member = _get_prize(request, prize_id)
    member.must_organise(prize.campaign.club_id)
    form = bind_form(PrizeForm, request, name=prize.name, note=prize.note)
    if "remove" in request.POST:
        holdings.remove_prize(prize, by=member)
        messages.success(request, f"Removed {prize}.")
        return redirect("news:holdings", prize.campaign_id)
    if form.is_valid():
        with form.showing_refusals():
            holdings.update_prize(prize, **form.cleaned_data, by=member)
            return redirect("news:prize", prize.pk)
    context = campaign_context(prize.campaign, member, form=form, is_holding=prize.is_holding, prize=prize)
    return render_form(request, "news/name_prize.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Prize)
def prize_detail(request: HttpRequest, prize_id: int) -> HttpResponse:
    prize, member = _get_prize(request, prize_id)
    campaign, form = prize.campaign, bind_form(GivePrizeForm, request)
    offer(form, warband=campaign.warbands.filter(is_draft=False))
    if form.is_valid():
        with form.showing_refusals():
            _hand_out(prize, form.cleaned_data, member)
            return redirect("news:prize", prize.pk)
    outcomes = Paginator(prize_history(prize)[::-1], _A_PAGE).get_page(request.GET.get("page"))
    offered = _open_to(prize) if member.is_organiser else []
    battles = {
        each.id: each
        for each in summarise_battles([*offered, *(outcome.battle_id for outcome in outcomes if outcome.battle_id)])
    }
    context = campaign_context(
        campaign, member, prize=prize, form=form, outcomes=outcomes, battles=battles, headline=headline
    )
    league, held = get_league(campaign), holdings.get_balances(campaign.pk).get(prize.name, {})
    choices = [(each.id, each.name) for each in league.by_name if not each.is_retired or each.id in held]
    context |= {
        "held": held,
        "warbands": league.warbands,
        "choices": choices,
        "offered": [battles[pk] for pk in offered],
    }
    return render_form(request, "news/prize.html", context)


def _open_to(prize: Prize) -> list[int]:
    """The latest battles on which it is not staked yet."""
    battles = prize.campaign.battles.exclude(state=Battle.State.VOID).exclude(stakes__prize=prize)
    return list(battles.newest_first().values_list("pk", flat=True)[:_BATTLES_OFFERED])


def _hand_out(prize: Prize, typed: dict[str, Any], member: Member) -> None:
    warband = typed["warband"]
    if prize.is_holding:
        holdings.give_holding(prize, warband, typed["reason"], seen=typed["seen"], by=member)
    elif warband is None:
        raise Refusal("Pick a warband.", field="warband")
    else:
        holdings.add_to_counter(prize, warband, typed["amount"] or 0, typed["reason"], by=member)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def stakes(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    campaign, form = battle.campaign, bind_form(StakeForm, request, gain=1, loss=0, prize=request.GET.get("prize", ""))
    offer(form, prize=campaign.prizes.all())
    if typed := get_valid_data(form):
        with form.showing_refusals():
            holdings.stake(typed["prize"], battle, typed["gain"] or 0, typed["loss"] or 0, by=member)
            return redirect("news:stakes", battle.pk)
    context = campaign_context(campaign, member, tab="Battles", battle=summarise_battles([battle.pk])[0], form=form)
    context |= {"stakes": battle.get_stakes()} | prize_choices(campaign)
    return render_form(request, "news/stakes.html", context)


@require_POST
@club_transaction(PrizeMove)
def take_back(request: HttpRequest, prizemove_id: int) -> HttpResponse:
    move = get_object_or_404(PrizeMove.objects.select_related("prize__campaign"), pk=prizemove_id)
    holdings.take_back_move(move, by=get_member(request, move.prize.campaign.club_id))
    messages.success(request, "Taken back.")
    return redirect(get_next_url(request, url("news:prize", move.prize_id)))
