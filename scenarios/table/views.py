"""The pages that start, play and abandon a game at the table."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaign.battles.access import get_battle, must_take_part, sides_of, warbands_in
from campaign.battles.district_choice import DistrictChoice, get_district_choice
from campaign.battles.listing import summarise_battles
from campaign.battles.models import Battle
from campaign.clubs.access import campaign_context, get_campaign, get_signed_in_user
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Forbidden, Refusal, RuleBroken
from campaign.rules.words import day
from campaign.web.clock import club_today
from campaign.web.forms import get_request_data
from campaign.web.refusals import pressed_anyway, render_form
from scenarios.library.lookup import (
    DEFAULT_SLUG,
    ScenarioTitle,
    build_titles,
    find_scenario,
    get_recent_slugs,
    get_scenarios,
    sort_recent_first,
)
from scenarios.reports.choices import filter_run_by, get_picked_warband, get_warband_choices
from scenarios.reports.fields import FormData
from scenarios.reports.forms import NO_OPPONENT, NO_SCENARIO, OpponentsForm
from scenarios.reports.games import GameStatus, KnownGames
from scenarios.reports.inputs import SideInput
from scenarios.rules import wording
from scenarios.rules.scenario import Scenario
from scenarios.rules.table.registry import GUIDED_GAMES
from scenarios.table import controls
from scenarios.table.playing import WhichGame, abandon_game, choose_district, choose_scenario, play, start_game
from scenarios.table.screen import GameScreen
from scenarios.table.state import TableState, build_game, get_game_version, load_table
from scenarios.table.tallies import build_draft_tap, list_drafts

_GAMES_OFFERED = 5


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def new(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The form that starts a game, under a list of those that the member has arranged already."""
    campaign, member = get_campaign(request, campaign_id)
    warbands = get_warband_choices(campaign)
    runs = filter_run_by(member, warbands)
    if not runs:
        return render(request, "reports/no_warband.html", campaign_context(campaign, member, tab="Battles"))
    fields = get_request_data(request)
    own, problem = get_picked_warband(fields, runs) or runs[0], None
    waiting: list[int] = []
    form = OpponentsForm(fields, own, warbands)
    if form.is_valid() and request.method == "POST":
        with form.showing_refusals():
            try:
                return _start(request, form, member)
            except WhichGame as doubt:
                waiting = [game.battle_id for game in doubt.games]
                raise
    if request.method == "POST" and not form.rules_broken:
        problem = next(iter(form.errors.values()))[0]
    arranged = campaign.battles.filter(state=Battle.State.PLANNED, sides__warband__owner=member).distinct()
    games = summarise_battles(
        waiting or list(arranged.order_by("date", "pk").values_list("pk", flat=True)[:_GAMES_OFFERED])
    )
    context = {"fields": fields, "own": own, "runs": runs, "warbands": warbands, "games": games, "problem": problem}
    # A table or challenge whose battle was voided is waiting too, though it has no page to list.
    known = () if games else KnownGames(campaign_id, [club_today()], of=own.pk)
    context["reopened"] = [game for game in known if game.status is GameStatus.REOPENED]
    context["scenarios"] = scenarios = _scenarios(member, campaign_id, fields.get("scenario", ""))
    sides, names = [own, *form.picked_rivals], {each.slug: each.name for each in scenarios}
    context["district"] = DistrictChoice(campaign, sides, club_today(), fields.get("district", ""), None, names)
    context["rules_broken"] = form.rules_broken
    return render_form(request, "table/new.html", campaign_context(campaign, member, tab="Battles", **context))


def _start(request: HttpRequest, form: OpponentsForm, member: Member) -> HttpResponse:
    picked, opponents = _picked_scenario(request.POST, member), form.get_opponents()
    if not opponents and picked.players.min > 1:
        raise Refusal(NO_OPPONENT)
    sides, is_rematch = [SideInput(form.own), *opponents], "rematch" in request.POST
    district, anyway = request.POST.get("district", ""), pressed_anyway(request)
    battle = start_game(
        form.own.campaign, picked, sides, by=member, is_rematch=is_rematch, district=district, anyway=anyway
    )
    if battle.scenario_slug != picked.slug or battle.date != club_today():
        messages.info(request, f"These warbands already had a game arranged, for {day(battle.date)}. This is it.")
    return redirect("table:game", battle.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def game(request: HttpRequest, battle_id: int) -> HttpResponse:
    """The game's page. A POST is a tap, and a poll that has seen the current version gets an empty answer."""
    if request.method == "POST":
        return _tap(request, battle_id)
    # Read before the game, so that a move made meanwhile shows up as a change at the next poll.
    version = get_game_version(get_signed_in_user(request).pk, battle_id)
    if version is None:
        raise Http404
    if request.GET.get("seen") == version:
        return HttpResponse(status=204)
    return render_game(request, battle_id, version, request.GET.get("side", ""))


def render_game(request: HttpRequest, battle_id: int, version: str, side: str) -> HttpResponse:
    """The game's page as it stands, with that side on show. `version` was read before it."""
    battle, member = get_battle(request, battle_id)
    table = load_table(battle, sides_of(battle), member)
    if not (table.is_open or table.events):
        return redirect("battles:battle", battle_id)
    for draft in list_drafts(table):
        if tap := build_draft_tap(table, draft):
            table.add(tap)
    if not (played := build_game(table)):
        return _scenario_page(request, table, version)
    context = {"screen": GameScreen(table, played, side), "battle": battle, "version": version}
    context |= {"district": get_district_choice(battle, table.warbands, {}), "wording": wording, "controls": controls}
    return render(request, "table/game.html", campaign_context(battle.campaign, member, tab="Battles", **context))


def _tap(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    try:
        play(battle, request.POST.get("tap", ""), by=member)
    except Forbidden:
        raise
    except Refusal as refusal:
        messages.warning(request, refusal.message)
    return redirect(request.get_full_path())


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def scenario(request: HttpRequest, battle_id: int) -> HttpResponse:
    """The page that picks or changes a game's scenario, and its district."""
    battle, member = get_battle(request, battle_id)
    if request.method != "POST":
        return _scenario_page(request, load_table(battle, sides_of(battle), member))
    try:
        if "district" in request.POST:
            choose_district(battle, request.POST["district"], by=member, anyway=pressed_anyway(request))
    except RuleBroken as broken:
        return _scenario_page(request, load_table(battle, sides_of(battle), member), rules_broken=broken.rules)
    choose_scenario(battle, _picked_scenario(request.POST, member), by=member)
    return redirect("table:game", battle_id)


def _scenario_page(
    request: HttpRequest, table: TableState, version: str = "", rules_broken: Sequence[str] = ()
) -> HttpResponse:
    """The scenario picker. With a version, it stands in for the game's page and polls for another's choice."""
    battle, member, fields = table.battle, table.member, get_request_data(request)
    district = get_district_choice(battle, table.warbands, {})
    district.district = fields.get("district", battle.district)
    picked = fields.get("scenario") or battle.scenario_slug or district.scenario_slug
    scenarios = _scenarios(member, battle.campaign_id, picked)
    district.scenario_names = {each.slug: each.name for each in scenarios}
    context = {"table": table, "battle": battle, "scenarios": scenarios, "picked": picked, "version": version}
    context |= {"district": district, "rules_broken": rules_broken}
    return render_form(
        request, "table/scenario.html", campaign_context(battle.campaign, member, tab="Battles", **context)
    )


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def abandon(request: HttpRequest, battle_id: int) -> HttpResponse:
    """Asks whether to abandon a game, and does so on a POST."""
    battle, member = get_battle(request, battle_id)
    if request.method == "POST":
        is_gone = abandon_game(battle, by=member)
        messages.success(request, "Game deleted." if is_gone else "Game cleared. The pairing is still to be played.")
        return redirect("battles:list", battle.campaign_id)
    must_take_part(member, warbands_in(sides_of(battle)))
    return render(
        request, "table/abandon.html", campaign_context(battle.campaign, member, tab="Battles", battle=battle)
    )


def _scenarios(member: Member, campaign_id: int, picked: str) -> list[ScenarioTitle]:
    """The scenarios on offer. The one picked, those played lately and the guided ones come first."""
    first = [picked, *get_recent_slugs(campaign_id), *GUIDED_GAMES, DEFAULT_SLUG]
    return build_titles(sort_recent_first(get_scenarios(member.club_id), first))


def _picked_scenario(fields: FormData, member: Member) -> Scenario:
    if not (slug := fields.get("scenario")):
        raise Refusal(NO_SCENARIO)
    return find_scenario(member.club_id, slug)
