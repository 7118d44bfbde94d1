"""The Rules tab's search, the quick reference, and the page of one rule."""

from typing import NamedTuple

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.glossary.entries import LABELS, Entry
from campaign.glossary.models import LONGEST_SUMMARY
from campaign.glossary.search import list_kind, search_rules
from campaign.glossary.wordings import OWN, clean_rule_name, load_glossary, set_wording
from campaign.rules.book.equipment import Item
from campaign.rules.book.summaries import KINDS
from campaign.rules.matching import word_stems
from campaign.rules.names import LONGEST_REASON, normalise_name
from campaign.rules.quick_reference import BattleRule, get_battle_rules, read_quick_reference
from campaign.rules.ruleset import Ruleset
from campaign.web.forms import bind_form
from campaign.web.refusals import UseCaseForm, render_form
from campaign.web.templating import url

_SUMMARIES_A_PAGE = 200
_RESULTS_A_PAGE = 20


class WordingForm(UseCaseForm):
    """A club's own summary of one rule."""

    text = forms.CharField(
        label="Your club's summary",
        help_text="The whole club sees it for every rule of this name. Leave it empty to use the shipped one.",
        required=False,
        widget=forms.Textarea({"rows": 3, "maxlength": LONGEST_SUMMARY}),
    )


class SearchResult(NamedTuple):
    """An entry as the page shows it, with what the campaign's rules add to it."""

    entry: Entry
    rule: BattleRule | None
    item: Item | None
    is_banned: bool


@require_safe
@vary_on_headers("HX-Request")
def glossary_index(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Lists what a search finds, as a page or a fragment, or else the summaries of one kind."""
    campaign, member = get_campaign(request, campaign_id)
    glossary = load_glossary(campaign.club_id)
    kinds = KINDS | ({OWN: "The club's own"} if glossary.own else {})
    sought, kind = request.GET.get("q", "").strip()[:LONGEST_REASON], request.GET.get("kind", "")
    kind = "" if sought else kind if kind in kinds else "skill"
    found = search_rules(sought, campaign, glossary) if sought else list_kind(kind, campaign, glossary)
    shown = Paginator(found, _RESULTS_A_PAGE if sought else _SUMMARIES_A_PAGE).get_page(request.GET.get("page"))
    context = campaign_context(campaign, member, kinds=kinds, kind=kind, sought=sought, shown=shown, labels=LABELS)
    context["results"] = [_build_result(each, campaign.ruleset) for each in shown]
    return render(request, f"glossary/{'results' if 'HX-Request' in request.headers else 'index'}.html", context)


def _build_result(entry: Entry, ruleset: Ruleset) -> SearchResult:
    rule = get_battle_rules().get(normalise_name(entry.name)) if entry.kind in ("battle", OWN) else None
    item = ruleset.book.equipment().get(entry.name) if entry.kind in ("item", OWN) else None
    is_banned = entry.kind not in ("house", "battle", "warrior", "scenario") and entry.name in ruleset.house.banned
    return SearchResult(entry, rule, item, is_banned)


@require_safe
def quick_reference(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The rules of a battle, as a page or, with `panel`, as the fragment that the game's page holds.

    A rule is shown in the club's wording if it has one, and says so if a written house rule has its name.
    """
    campaign, member = get_campaign(request, campaign_id)
    own, changed = load_glossary(campaign.club_id).own, {word_stems(note.name) for note in campaign.house.notes}
    sections = {
        title: [(rule, own.get(normalise_name(rule.name)), word_stems(rule.name) in changed) for rule in rules]
        for title, rules in read_quick_reference().items()
    }
    template = "glossary/quick_reference.html" if "panel" in request.GET else "glossary/reference.html"
    return render(request, template, campaign_context(campaign, member, sections=sections))


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@club_transaction(Campaign)
def glossary_entry(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Shows one rule's summary, as a page or an htmx fragment, and lets an organiser reword it."""
    campaign, member = get_campaign(request, campaign_id)
    name = clean_rule_name(request.GET.get("name", ""))
    owners = request.GET.getlist("of")[:1]
    address = f"{url('glossary:entry', campaign_id)}?{urlencode({'name': name, 'of': owners}, doseq=True)}"
    explained = load_glossary(campaign.club_id).explain(name, campaign.ruleset.book, owners)
    context = campaign_context(campaign, member, explained=explained, address=address)
    if request.method != "POST" and "HX-Request" in request.headers:
        return render(request, "glossary/sheet.html", context)
    current = " ".join(each.text for each in explained.meanings if not (each.of and explained.meanings[1:]))
    form = bind_form(WordingForm, request, text=current)
    if form.is_valid():
        with form.showing_refusals():
            set_wording(campaign.club_id, name, form.cleaned_data["text"], by=member)
            return redirect(address)
    return render_form(request, "glossary/entry.html", context | {"form": form})
