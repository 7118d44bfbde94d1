"""Writing a scenario: from nothing, from a copy, from a text or from a file. Each way ends in the editor."""

from pathlib import PurePath
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import PREVIEW_HEADER, club_transaction, is_read_only, snapshot_exempt
from campaign.clubs.models import Campaign, Member
from campaign.rules.checksums import checksum
from campaign.rules.files import check_size
from campaign.rules.names import without_controls
from campaign.rules.refusals import Forbidden, Refusal
from campaign.web.forms import bind_form
from campaign.web.refusals import REFUSED, render_form
from campaign.web.templating import url
from scenarios.library import lookup, writing
from scenarios.library.editor import ScenarioEditor
from scenarios.library.forms import ScenarioTextForm
from scenarios.library.views.browsing import get_scenario_or_404
from scenarios.rules import wording
from scenarios.rules.scenario_file import from_yaml


def _show(
    request: HttpRequest, campaign: Campaign, member: Member, editor: ScenarioEditor, **context: Any
) -> HttpResponse:
    is_refused = bool(editor.errors)
    context = {"slug": "", "draft": None, "address": url("library:new", campaign.pk)} | context
    context |= {"editor": editor, "is_refused": is_refused, "examples": editor.examples(), "wording": wording}
    template = "library/editor_form.html" if PREVIEW_HEADER in request.headers else "library/editor.html"
    return render(
        request, template, campaign_context(campaign, member, **context), status=REFUSED if is_refused else 200
    )


def _receive(request: HttpRequest, campaign: Campaign, member: Member, slug: str = "") -> HttpResponse:
    editor = ScenarioEditor.from_post(request.POST)
    if "change" not in request.POST and not is_read_only(request):
        try:
            saved = _save(editor, slug, member)
        except Forbidden:
            raise
        except Refusal as refusal:
            editor.add_error(refusal)
        else:
            messages.success(request, "Saved. Battles already logged keep their awards." if slug else "Saved.")
            return redirect("library:scenario", campaign.pk, saved)
    return _show(request, campaign, member, editor, slug=slug, address=request.get_full_path())


@transaction.atomic
def _save(editor: ScenarioEditor, slug: str, by: Member) -> str:
    if slug:
        writing.edit_scenario(slug, editor.scenario(), by=by, version=editor.version)
    else:
        slug = writing.add_scenario(editor.scenario(), by=by).slug
    writing.attach(slug, *editor.attached, by=by)
    return slug


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def new(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The editor for a new scenario, blank or as a copy of another."""
    campaign, member = get_campaign(request, campaign_id)
    if request.method == "POST":
        return _receive(request, campaign, member)
    editor = ScenarioEditor.blank()
    if slug := request.GET.get("copy"):
        original, _ = get_scenario_or_404(campaign.club_id, slug)
        editor = ScenarioEditor.from_scenario(
            original, lookup.get_link_and_text(campaign.club_id, slug), name=f"{original.name[:70]} (copy)"
        )
    return _show(request, campaign, member, editor, address=request.get_full_path())


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def edit(request: HttpRequest, campaign_id: int, slug: str) -> HttpResponse:
    """The editor for one of the club's own scenarios. A shipped one is opened as a copy."""
    campaign, member = get_campaign(request, campaign_id)
    scenario, own = get_scenario_or_404(campaign.club_id, slug)
    if own is None:
        return redirect(f"{url('library:new', campaign.pk)}?copy={slug}")
    own.check_can_be_changed_by(member)
    if request.method == "POST":
        return _receive(request, campaign, member, slug)
    editor = ScenarioEditor.from_scenario(
        scenario, lookup.get_link_and_text(campaign.club_id, slug), version=str(own.version)
    )
    return _show(request, campaign, member, editor, slug=slug, address=request.path)


@snapshot_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def read(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Reads a pasted text or an uploaded file into the editor. It saves nothing."""
    campaign, member = get_campaign(request, campaign_id)
    form = bind_form(ScenarioTextForm, request)
    if form.is_valid():
        with form.showing_refusals():
            reading = _reading(**form.cleaned_data)
            # The address names the draft on the device, so each reading's corrections are kept apart.
            editor = reading["editor"]
            address = f"{url('library:new', campaign.pk)}?read={checksum((editor.facts, editor.awards))}"
            return _show(request, campaign, member, address=address, **reading)
    return render_form(request, "library/read.html", campaign_context(campaign, member, form=form))


def _reading(text: str, file: Any, mission: int | None) -> dict[str, Any]:
    # Compiling its patterns would add a tenth of a second to every start-up.
    from scenarios.rules.reader import LARGEST_PDF, extract_text, read_scenario

    if file:
        check_size(file.size, LARGEST_PDF)
        if PurePath(file.name).suffix.lower() in (".yaml", ".yml", ".json"):
            scenario = from_yaml(file.read())
            return {"editor": ScenarioEditor.from_scenario(scenario, lookup.LinkAndText(scenario.link, scenario.text))}
        text = extract_text(file.read())
    draft = read_scenario(text)
    mission = mission if mission and mission < len(draft.missions) else 0
    # Offered as the club's text for the scenario, unless it is a whole magazine.
    kept = without_controls(text) if len(text) <= writing.LONGEST_TEXT else ""
    return {
        "editor": ScenarioEditor.from_draft(draft, mission, kept.strip()),
        "draft": draft,
        "mission": mission,
        "text": text,
    }
