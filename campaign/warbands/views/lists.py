"""The pages on which warband lists are read before one is chosen."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.clubs.access import campaign_context, get_campaign
from campaign.glossary.wordings import load_glossary
from campaign.rules.aftermath.learning import list_title
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.house_rules import GRADES
from campaign.rules.ruleset import Ruleset
from campaign.rules.warband.overview import ListOverview, describe_number, describe_unit
from campaign.warbands.drafts import starting_gold
from campaign.warbands.explanations import Explainer
from campaign.warbands.sheets import unit_notes


def allowed_lists(ruleset: Ruleset) -> dict[str, list[WarbandList]]:
    """The lists from which a warband may be founded, under the title of each grade that has any."""
    lists = [each for each in ruleset.book.lists_by_name() if not ruleset.house.why_not_founded(each)]
    grades = {title: [each for each in lists if each.grade == grade] for grade, title in GRADES.items()}
    return {title: graded for title, graded in grades.items() if graded}


@require_safe
def list_index(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Names every list, with those that the campaign does not allow last."""
    campaign, member = get_campaign(request, campaign_id)
    ruleset = campaign.ruleset
    grades = allowed_lists(ruleset)
    if barred := [each for each in ruleset.book.lists_by_name() if ruleset.house.why_not_founded(each)]:
        grades["Not allowed in this campaign"] = barred
    return render(request, "warbands/lists/index.html", campaign_context(campaign, member, tab="Rules", grades=grades))


@require_safe
def list_page(request: HttpRequest, campaign_id: int, list_slug: str) -> HttpResponse:
    """Shows one list in full, under the campaign's house rules."""
    campaign, member = get_campaign(request, campaign_id)
    ruleset = campaign.ruleset
    if list_slug not in ruleset.book.list_slugs():
        raise Http404
    warband_list = ruleset.book.find_list(list_slug)
    context = campaign_context(
        campaign,
        member,
        tab="Rules",
        overview=ListOverview(warband_list, ruleset.house),
        explain=Explainer(load_glossary(campaign.club_id), warband_list),
        gold=starting_gold(warband_list, ruleset),
        grade=GRADES[warband_list.grade],
        numbers={unit.name: describe_number(unit) for unit in warband_list.units},
        remarks={unit.name: [*describe_unit(unit), *unit_notes(unit)] for unit in warband_list.units},
        list_title=list_title,
    )
    return render(request, "warbands/lists/list.html", context)
