"""The campaign's front page, its chronicle and its honours."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaign.battles.listing import summarise_battles
from campaign.clubs.access import campaign_context, get_campaign
from campaign.warbands.access import get_warband, get_warrior
from campaign.web.clock import club_today
from campaign.web.forms import parse_digits
from campaign.web.templating import url
from league.news.challenging import get_challenges_to_answer
from league.news.chronicle import get_chronicle
from league.news.fallen import get_fallen
from league.news.honours import get_honours, get_rivalry_battles
from league.news.leaderboards import PLACES, read_appearances
from league.news.noticeboard import get_noticeboard
from league.seasons.attendance import get_attendance
from league.seasons.duties import get_agenda
from league.seasons.league import get_league
from league.seasons.standings import get_standings

_LATELY = _LEADERS = 5
_A_PAGE = 30
_PAGES = {
    "battle": "battles:battle",
    "post": "news:post",
    "prize": "news:prize",
    "warband": "warbands:roster",
    "warrior": "history:warrior",
}


def _address(kind: str, pk: int) -> str:
    return url(_PAGES[kind], pk)


def get_page_number(request: HttpRequest) -> int:
    """The page of the chronicle that is asked for. It has no `Paginator`, since nothing counts all of it."""
    return parse_digits(request.GET.get("page", ""), digits=6) or 1


@require_safe
def front(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    league = get_league(campaign)
    standings, round = get_standings(league), league.next_round
    agenda = get_agenda(league, member.pk, with_disputes=member.is_organiser)
    own = [each.id for each in league.warbands.values() if each.owner_id == member.pk]
    context = campaign_context(
        campaign,
        member,
        standings=standings,
        leaders=[row for place, row in enumerate(standings.rows) if place < _LEADERS or row.owner_id == member.pk],
        agenda=agenda,
        round=round,
        tonight=next((each for each in reversed(league.rounds_ahead) if each.date == club_today()), None),
        answers=get_attendance(campaign.pk, round.date) if round else {},
        board=get_noticeboard(campaign.pk, (each.pk for each in league.rounds_ahead)),
        challenges=get_challenges_to_answer(own) if agenda.warbands else [],
        has_draft=not agenda.warbands and campaign.warbands.filter(owner=member, is_draft=True).exists(),
        chronicle=get_chronicle(campaign, size=_LATELY),
        address=_address,
        today=club_today(),
    )
    return render(request, "news/front.html", context)


@require_safe
def chronicle(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    page = get_chronicle(campaign, get_page_number(request))
    return render(request, "news/chronicle.html", campaign_context(campaign, member, chronicle=page, address=_address))


@require_safe
def honours(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    found = get_honours(campaign)
    graves = found.leaderboards.fallen[:PLACES]
    context = campaign_context(campaign, member, tab="League", honours=found, graves=graves)
    return render(request, "news/honours.html", context)


@require_safe
def fallen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    everyone, arms = get_fallen(campaign)
    graves = Paginator(everyone, _A_PAGE).get_page(request.GET.get("page"))
    context = campaign_context(campaign, member, tab="League", graves=graves, arms=arms)
    return render(request, "news/fallen.html", context)


@require_safe
def rivalry(request: HttpRequest, warband_id: int, rival_id: int) -> HttpResponse:
    warband, member = get_warband(request, warband_id)
    rival = get_object_or_404(warband.campaign.warbands, pk=rival_id, is_draft=False)
    shown = Paginator(get_rivalry_battles(warband.pk, rival.pk), _A_PAGE).get_page(request.GET.get("page"))
    context = campaign_context(
        warband.campaign, member, heading=f"{warband} v {rival}", shown=shown, battles=summarise_battles(shown)
    )
    return render(request, "news/honour_battles.html", context | {"parts": {}})


@require_safe
def warrior_battles(request: HttpRequest, warrior_id: int) -> HttpResponse:
    """The battles that a warrior fought in, with the enemies he put out of action in each."""
    warrior, member = get_warrior(request, warrior_id)
    if warrior.warband.is_draft:
        raise Http404
    parts = {
        battle: {"enemies": enemies, "survived": survived}
        for battle, pk, enemies, survived in read_appearances([warrior.warband_id])
        if pk == warrior.pk
    }
    shown = Paginator(summarise_battles(parts), _A_PAGE).get_page(request.GET.get("page"))
    context = campaign_context(
        warrior.warband.campaign, member, heading=warrior.name, shown=shown, battles=shown, parts=parts
    )
    return render(request, "news/honour_battles.html", context | {"warrior": warrior})
