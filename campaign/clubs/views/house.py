"""The pages that show a campaign's house rules, and who changed them."""

from collections.abc import Iterable

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.models import Campaign, RulesRevision
from campaign.rules.packs.layers import list_differences
from campaign.rules.packs.section import RuleDifference

# The organiser's pages, each as its route, its label and what it is for.
EDITORS = (
    ("clubs:packs", "Rule packs", "Play a published setting, or load another club’s rules"),
    ("clubs:change-house-rules", "Change rules", "Starting gold, grades and rulings"),
    ("clubs:prices", "Change prices", "Of items, warriors and hirelings, one by one or by kind"),
    ("clubs:bans", "Allow and ban", "Items, skills, spells, hirelings and lists"),
    ("clubs:caps", "Caps", "On an item, a skill, missile weapons or rating"),
    ("clubs:experience", "Experience", "The standard awards and the underdog bands"),
    ("clubs:tables", "Dice tables", "Injuries, advances, exploration, income, and tables of your own"),
    ("clubs:items", "Items", "Add one, or change one of the book"),
    ("clubs:skills", "Skills", "Add one, or change one of the book"),
    ("clubs:spells", "Spells", "Add one to a lore, or change one"),
    ("clubs:hirelings", "Hirelings", "Add a Hired Sword or character, or change one"),
    ("clubs:lists", "Warband lists", "Write your own, from a copy of any other"),
    ("clubs:notes", "Written rules", "For what happens on the table"),
)
_LATEST_CHANGES = 3
_CHANGES_A_PAGE = 30


@require_safe
def house_rules_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    headings, latest = by_heading(list_differences(campaign.ruleset)), list(_changes(campaign)[:_LATEST_CHANGES])
    context = campaign_context(campaign, member, headings=headings, editors=EDITORS, latest=latest)
    return render(request, "clubs/house/rules.html", context)


@require_safe
def changes_page(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    page = Paginator(_changes(campaign), _CHANGES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/house/changes.html", campaign_context(campaign, member, page=page))


def by_heading(differences: Iterable[RuleDifference]) -> dict[str, list[RuleDifference]]:
    headings: dict[str, list[RuleDifference]] = {}
    for each in differences:
        headings.setdefault(each.heading, []).append(each)
    return headings


def _changes(campaign: Campaign) -> QuerySet[RulesRevision]:
    return campaign.rules_revisions.exclude(by=None).select_related("by").defer("house_rules").order_by("-pk")
