"""The battle form's pages, which log a battle, file a side's report of it, and correct it.

Each parses with the forms in `forms.py`, prices with a `BattlePreview`, and draws a `BattleFormPage`.
"""

import datetime
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import cache

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.datastructures import MultiValueDict
from django.views.decorators.http import require_http_methods, require_safe

from campaign.aftermath.noted_dice import note_dice
from campaign.battles.access import get_battle, must_take_part, sides_of, warbands_in
from campaign.battles.models import Battle, Side
from campaign.battles.states import OrganisersOnly, Rights
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import PREVIEW_HEADER, club_transaction
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.words import counted
from campaign.warbands.access import get_chapter
from campaign.warbands.consequences import list_consequences
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from campaign.web.dice import ROLL_FOR_ME
from campaign.web.forms import get_request_data
from campaign.web.refusals import REFUSED, pressed_anyway
from scenarios.library.lookup import build_titles
from scenarios.reports.amendments import list_amendments
from scenarios.reports.choices import filter_run_by, get_picked_warband, get_scenario_choices, get_warband_choices
from scenarios.reports.correcting import Effect, correct_battle, get_last_entry_id, plan_correction
from scenarios.reports.drafts import save_draft
from scenarios.reports.fields import FormData
from scenarios.reports.filing import file_report, log_battle
from scenarios.reports.form_page import BattleFormPage, build_page
from scenarios.reports.forms import BattleCorrectionForm, BattleForm, FilingForm
from scenarios.reports.game_choice import read_choice
from scenarios.reports.games import Game, GameMatch, GameStatus, KnownGames
from scenarios.reports.initial import (
    Initial,
    build_form_data,
    get_blank_initial,
    get_game_initial,
    get_logged_initial,
    get_planned_initial,
)
from scenarios.reports.inputs import build_battle_input
from scenarios.reports.locking import check_battle_stands, get_side
from scenarios.reports.merging import has_tallies, open_form, update_form
from scenarios.reports.previewing import BattlePreview
from scenarios.rules import wording

_CORRECTED = {
    Effect.NONE: "Nothing was changed.",
    Effect.DONE: "Correction saved.",
    Effect.PROPOSED: "Proposed. It counts once the other side or an organiser agrees. Your own tallies are saved.",
}


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The form for a new battle. It opens on the warband's likeliest game, unless its link names an opponent."""
    campaign, member = get_campaign(request, campaign_id)
    warbands = get_warband_choices(campaign)
    if not (reporters := filter_run_by(member, warbands)):
        return render(request, "reports/no_warband.html", campaign_context(campaign, member, tab="Battles"))
    own, scenarios = _get_reporter(request, reporters), get_scenario_choices(campaign)

    known, today = _games_of(own), club_today()
    is_guessing = request.method != "POST" and "rival" not in request.GET
    match = known(today).find(today, None, None, reporters=[own.pk]) if is_guessing else GameMatch()
    game = next(
        (each for each in match.candidates if each.status is not GameStatus.LOGGED or own.pk in each.owing), None
    )

    def get_initial() -> Initial:
        blank = get_blank_initial(own, warbands, scenarios)
        return blank | get_game_initial(game, own, scenarios) if game else blank

    # What the form says so far tells which game it is, and so whose draft and tallies it should have.
    is_posted = request.method == "POST"
    data = _get_data(request, dict) if is_posted else _get_drafted_data(request, own, None, get_initial)
    side = _find_side(BattleForm(data, own, warbands, scenarios), known)
    if side or is_posted:
        so_far: Initial = {name: values for name, values in data.lists() if not name.startswith("draft-")}
        data = _get_drafted_data(request, own, side, lambda: so_far)
    return _log(request, member, BattleForm(data, own, warbands, scenarios), [], known)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def report(request: HttpRequest, battle_id: int) -> HttpResponse:
    """The form for an existing battle: it logs a planned one, files a report that is owed, or else corrects it."""
    battle, member = get_battle(request, battle_id)
    sides = sides_of(battle)
    must_take_part(member, warbands_in(sides))
    owed_first = sorted(sides, key=lambda side: side.report_data is not None)
    own = _get_reporter(request, filter_run_by(member, warbands_in(owed_first)))
    side = get_side(own, sides)
    if battle.state == Battle.State.PLANNED:
        return _log_planned(request, member, own, battle, sides)
    check_battle_stands(battle)
    if side.report_data is None and "facts" not in request.GET:
        return _file(request, member, own, side, sides)
    return _correct(request, member, own, side, sides)


@require_safe
def chapter(request: HttpRequest, chapter_id: int) -> HttpResponse:
    """Redirects to a battle's form, for pages that know the battle only as one warband's chapter."""
    found, member = get_chapter(request, chapter_id)
    side = get_object_or_404(Side, chapter=found)
    if found.is_void or not found.warband.is_run_by(member):
        return redirect("battles:battle", side.battle_id)
    return redirect(f"{reverse('reports:report', args=[side.battle_id])}?warband={found.warband_id}")


def _log_planned(request: HttpRequest, member: Member, own: Warband, battle: Battle, sides: list[Side]) -> HttpResponse:
    warbands = get_warband_choices(battle.campaign, also=warbands_in(sides))
    scenarios = get_scenario_choices(battle.campaign)
    data = _get_drafted_data(
        request, own, get_side(own, sides), lambda: get_planned_initial(battle, sides, own, scenarios)
    )
    return _log(request, member, BattleForm(data, own, warbands, scenarios, battle), sides, _games_of(own))


def _games_of(own: Warband) -> Callable[[datetime.date], KnownGames]:
    """A warband's games near any date, each date being read once."""
    return cache(lambda date: KnownGames(own.campaign_id, [date], of=own.pk))


def _find_side(form: BattleForm, known: Callable[[datetime.date], KnownGames]) -> Side | None:
    """The reporting side of the game that a form for a new battle is about, if that game has a record."""
    told = form.get_input()
    choice = read_choice(known(told.date).find_told(told, [form.own.pk]), form.data, None)
    game = choice.game or choice.owed
    return form.own.sides.select_related("battle").filter(battle=game.battle_id).first() if game else None


def _log(
    request: HttpRequest,
    member: Member,
    form: BattleForm,
    sides: list[Side],
    known: Callable[[datetime.date], KnownGames],
) -> HttpResponse:
    told = form.get_input()
    match = known(told.date).find_told(told, [form.own.pk])
    planned = next((game for game in known(told.date) if form.battle and game.battle_id == form.battle.pk), None)
    choice = read_choice(match, form.data, planned)
    page = _build_page(request, form, _preview_as(choice.owed, form) if choice.owed else _preview(form, sides))
    page.choice = choice
    # "Save only the result" holds through "Do it anyway" and the like, until the main button is pressed.
    with_report = "result-only" not in request.POST or "with-report" in request.POST
    if _is_save(request) and page.validate(with_report=with_report) and not choice.is_open:
        with form.showing_refusals():
            battle = log_battle(
                form.own.campaign,
                page.input_with_report if with_report else page.preview.input,
                by=member,
                planned=form.battle,
                game=choice.game,
                anyway=pressed_anyway(request),
            )
            if with_report:
                return redirect_to_aftermath(request, page, battle)
            _keep_tallies(request, member, form, battle)
            _tell_of_later_steps(request, form.own, battle)
            return redirect("battles:battle", battle.pk)
    return _render(request, member, page, "reports/log.html", "Log a battle", sides=sides, back_to=None)


def _file(request: HttpRequest, member: Member, own: Warband, side: Side, sides: list[Side]) -> HttpResponse:
    battle = side.battle
    form = FilingForm(_get_drafted_data(request, own, side, lambda: {"result": side.claim or side.result}), side, sides)
    page = _build_page(request, form, BattlePreview(own, form.get_input(), battle, sides))
    assert page.priced is not None
    if _is_save(request) and page.validate():
        claim, role, anyway = form.cleaned_data["result"], page.preview.award_context.role, pressed_anyway(request)
        with form.showing_refusals():
            file_report(battle, own, page.priced.report, by=member, claim=claim, role=role, anyway=anyway)
            if battle.state == Battle.State.DISPUTED:
                messages.warning(request, "The sides disagree on the result, so an organiser will settle it.")
            return redirect_to_aftermath(request, page, battle)
    rights = Rights(battle, sides, member)
    return _render(request, member, page, "reports/file.html", "File your report", back_to=battle, rights=rights)


def _correct(request: HttpRequest, member: Member, own: Warband, side: Side, sides: list[Side]) -> HttpResponse:
    battle, rights = side.battle, Rights(side.battle, sides, member)
    data = _get_data(request, lambda: get_logged_initial(side, sides))
    warbands = get_warband_choices(battle.campaign, also=warbands_in(sides))
    form = BattleCorrectionForm(data, own, warbands, get_scenario_choices(battle.campaign), battle)
    preview = _preview(form, sides)
    page = BattleFormPage(form, preview) if side.report_data is None else _build_page(request, form, preview)
    if _is_save(request) and page.validate():
        corrected, seen = page.input_with_report, form.cleaned_data["seen"]
        anyway = pressed_anyway(request)
        # If this save is refused as stale, the player is told what changed, and may then save over it.
        data["seen"] = str(get_last_entry_id(battle))
        with form.showing_refusals():
            try:
                if "reviewed" in request.POST:
                    effect = correct_battle(battle, corrected, by=member, seen=seen, anyway=anyway)
                    messages.success(request, _CORRECTED[effect])
                    return redirect("battles:battle", battle.pk)
                context = campaign_context(battle.campaign, member, tab="Battles")
                context["amendments"] = list_amendments(side, sides, preview.lineup, page.priced)
                batch, effect = plan_correction(copy(battle), corrected, by=member, seen=seen, anyway=anyway)
            except OrganisersOnly as refusal:  # on the form, so that the player's own corrections are kept
                raise Refusal(f"{refusal.message} Put it back as it was to save your own report.") from None
            context["found"] = list_consequences(batch, [each.chapter_id for each in sides])
            return render(request, "reports/review.html", context | {"is_proposal": effect is Effect.PROPOSED})
    template = "reports/correct.html"
    return _render(request, member, page, template, "Correct a battle", sides=sides, back_to=battle, rights=rights)


def _get_reporter(request: HttpRequest, choices: list[Warband]) -> Warband:
    data = get_request_data(request)
    if "warband" not in data:
        return choices[0]
    if warband := get_picked_warband(data, choices):
        return warband
    raise Forbidden("Only its player or an organiser can report for that warband, once it has joined the campaign.")


def _get_data(request: HttpRequest, get_initial: Callable[[], Initial]) -> FormData:
    """What was posted, or else what is known already, overlaid with whatever the page's link filled in."""
    if request.method == "POST":
        return MultiValueDict(dict(request.POST.lists()))
    return build_form_data(get_initial() | dict(request.GET.lists()))


def _get_drafted_data(
    request: HttpRequest, own: Warband, side: Side | None, get_initial: Callable[[], Initial]
) -> FormData:
    """As `_get_data`, with the side's draft and its tallies at the table. A game with no record has no `side`."""
    if request.method == "POST":
        return MultiValueDict(update_form(own, side, dict(request.POST.lists())))
    return MultiValueDict(
        open_form(own, side, dict(build_form_data(get_initial()).lists())) | dict(request.GET.lists())
    )


def _keep_tallies(request: HttpRequest, member: Member, form: BattleForm, battle: Battle) -> None:
    """Keeps the form as its side's draft, when only the result was saved."""
    fields = dict(MultiValueDict(form.data).lists())
    save_draft(form.own, battle.sides.get(warband=form.own), fields, by=member)
    kept = " Your tallies are kept as a draft, ready for yours." if has_tallies(fields) else ""
    messages.success(request, f"Result saved. Each side still owes its report.{kept}")


def _is_save(request: HttpRequest) -> bool:
    """Whether the form was sent to be saved, and not only to be drawn again."""
    is_redraw = PREVIEW_HEADER in request.headers or ROLL_FOR_ME in request.POST or "redraw" in request.POST
    return request.method == "POST" and not is_redraw


def _preview(form: BattleForm, sides: list[Side]) -> BattlePreview:
    with form.showing_refusals():
        return BattlePreview(form.own, form.get_input(), form.battle, sides)
    return BattlePreview(form.own, form.get_fallback_input(), form.battle, sides)


def _preview_as(logged: Game, form: BattleForm) -> BattlePreview:
    """Prices the form as the battle that it seems to be, so that the sides are rated as they went into it."""
    battle = form.own.campaign.battles.get(pk=logged.battle_id)
    told, sides = replace(form.get_input(), date=battle.date), sides_of(battle)
    # Until the form says otherwise, the roles and results are those that were logged.
    for side in build_battle_input(battle, sides).sides:
        if side.warband and told.scenario.slug == battle.scenario_slug and not form.data.get("role"):
            told = told.with_side(side.warband, role=side.role)
        if side.warband and not form.data.get("result"):
            told = told.with_side(side.warband, result=side.result)
    with form.showing_refusals():
        return BattlePreview(form.own, told, battle, sides)
    return _preview(form, [])


def _build_page(request: HttpRequest, form: BattleForm | FilingForm, preview: BattlePreview) -> BattleFormPage:
    return build_page(form, preview, is_posted=request.method == "POST")


def redirect_to_aftermath(request: HttpRequest, page: BattleFormPage, battle: Battle) -> HttpResponse:
    """Says what a saved report came to, keeps the dice noted with it, and leads to its checklist."""
    assert page.priced is not None
    messages.success(request, f"Battle saved: {page.priced.xp:+} XP, {counted(page.priced.advances, 'advance')}.")
    _tell_of_later_steps(request, page.preview.own, battle)
    chapter_id = battle.sides.values_list("chapter", flat=True).get(warband=page.preview.own)
    note_dice(chapter_id, page.preview.fighters, page.form.data)
    return redirect("aftermath:checklist", chapter_id)


def _tell_of_later_steps(request: HttpRequest, own: Warband, battle: Battle) -> None:
    """A battle that is logged late changes what came after it, and there was no review to say so."""
    if steps := own.entries.filter(at__gte=battle.changed_at).exclude(replanned="").values("act").distinct().count():
        changed = f"{counted(steps, 'later step')} came out differently"
        messages.warning(request, f"This changed the past, so {changed}. The log lists what changed.")


def _render(
    request: HttpRequest, member: Member, page: BattleFormPage, form_template: str, heading: str, **context: object
) -> HttpResponse:
    """The whole page, or for a live preview the form alone. A save that gets this far was refused."""
    is_refused = _is_save(request)
    context |= {"page": page, "form_template": form_template, "heading": heading, "is_refused": is_refused}
    context |= {"wording": wording, "build_titles": build_titles}
    return render(
        request,
        form_template if PREVIEW_HEADER in request.headers else "reports/report.html",
        campaign_context(page.preview.own.campaign, member, tab="Battles", **context),
        status=REFUSED if is_refused else 200,
    )
