"""The pages that list, show, download and remove scenarios, and attach a club's text to one."""

from collections.abc import Iterable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.rules.dice import SITE_RANDOM, parse_roll
from campaign.rules.names import normalise_name
from campaign.web.forms import bind_form
from campaign.web.refusals import render_form
from scenarios.library import lookup, writing
from scenarios.library.forms import AttachmentForm
from scenarios.library.models import OwnScenario
from scenarios.library.roll_tables import list_roll_tables
from scenarios.rules import wording
from scenarios.rules.scenario import MOST_PLAYERS, Scenario
from scenarios.rules.scenario_file import as_yaml
from scenarios.rules.set_ups import read_set_ups
from scenarios.rules.shipped import shipped_scenarios

_PLAYER_COUNTS = {str(count): count for count in range(1, MOST_PLAYERS + 1)}


def get_scenario_or_404(club_id: int, slug: str) -> tuple[Scenario, OwnScenario | None]:
    """The scenario with that slug, and its row if it is one of the club's own."""
    if slug in shipped_scenarios():
        return shipped_scenarios()[slug], None
    own = OwnScenario.objects.filter(club_id=club_id, slug=slug).first() if slug.isprintable() else None
    if own is None:
        raise Http404
    return own.scenario, own


def _matching(scenarios: Iterable[Scenario], search: str, players: str, setting: str) -> list[Scenario]:
    words = [normalise_name(word) for word in search[:200].split()]

    def is_found(scenario: Scenario) -> bool:
        about = (scenario.name, scenario.author, scenario.publication, scenario.setting)
        text = " ".join(normalise_name(each) for each in (*about, *(award.label for award in scenario.awards)) if each)
        return all(word in text for word in words)

    return [
        scenario
        for scenario in scenarios
        if setting in ("", scenario.setting)
        and (players not in _PLAYER_COUNTS or scenario.players.allows(_PLAYER_COUNTS[players]))
        and (not words or is_found(scenario))
    ]


@require_safe
def scenario_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The library, with its search, its filters and the campaign's scenario tables."""
    campaign, member = get_campaign(request, campaign_id)
    scenarios, recent = lookup.get_scenarios(campaign.club_id), lookup.get_recent_slugs(campaign.pk)[:8]
    filters = {name: request.GET.get(name, "") for name in ("search", "players", "setting")}
    groups: dict[str, list[Scenario]] = {"Recently played": [], "The club’s own": [], "Published": []}
    for each in _matching(lookup.sort_recent_first(scenarios, recent), **filters):
        is_own = each.slug.startswith(lookup.CLUB_SLUG_PREFIX)
        groups["Recently played" if each.slug in recent else "The club’s own" if is_own else "Published"].append(each)
    context = {
        "groups": {title: found for title, found in groups.items() if found},
        "removed": lookup.get_removed_scenarios(campaign.club_id),
        "scenarios": scenarios,
        "filters": filters,
        "player_counts": _PLAYER_COUNTS,
        "settings": sorted({scenario.setting for scenario in scenarios.values()}),
        "tables": list_roll_tables(campaign.house, scenarios),
        "rolled": parse_roll("2D6").throw(SITE_RANDOM) if "roll" in request.GET else None,
    }
    return render(request, "library/list.html", campaign_context(campaign, member, wording=wording, **context))


@require_safe
def scenario_page(request: HttpRequest, campaign_id: int, slug: str) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    scenario, own = get_scenario_or_404(campaign.club_id, slug)
    context: dict[str, object] = {"scenario": scenario, "own": own, "attachment": writing.get_attachment(slug, member)}
    context["set_up"] = read_set_ups().get(slug)
    return render(request, "library/scenario.html", campaign_context(campaign, member, wording=wording, **context))


@require_safe
def download(request: HttpRequest, campaign_id: int, slug: str) -> HttpResponse:
    """A scenario as a YAML file, which another club can upload."""
    campaign, _ = get_campaign(request, campaign_id)
    scenario, _own = get_scenario_or_404(campaign.club_id, slug)
    disposition = content_disposition_header(True, f"{slug.removeprefix(lookup.CLUB_SLUG_PREFIX)}.yaml")
    return HttpResponse(
        as_yaml(scenario, *lookup.get_link_and_text(campaign.club_id, slug)),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def attach(request: HttpRequest, campaign_id: int, slug: str) -> HttpResponse:
    """The form for the club's own link and text for a scenario."""
    campaign, member = get_campaign(request, campaign_id)
    scenario, _ = get_scenario_or_404(campaign.club_id, slug)
    now = writing.get_attachment(slug, member)
    now.check_can_be_changed_by(member)
    form = bind_form(AttachmentForm, request, link=now.link, text=now.text, version=now.version)
    if form.is_valid():
        with form.showing_refusals():
            writing.attach(slug, **form.cleaned_data, by=member)
            return redirect("library:scenario", campaign.pk, slug)
    return render_form(request, "library/attach.html", campaign_context(campaign, member, scenario=scenario, form=form))


@require_POST
@club_transaction(Campaign)
def remove(request: HttpRequest, campaign_id: int, slug: str) -> HttpResponse:
    """Takes one of the club's own scenarios off the lists, or puts it back."""
    campaign, member = get_campaign(request, campaign_id)
    writing.remove_scenario(slug, by=member, put_back="put_back" in request.POST)
    return redirect("library:scenario", campaign.pk, slug)
