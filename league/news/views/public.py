"""What the public link shows. Its templates are given no request and no member, so they cannot show an account."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string

from campaign.battles.access import sides_of
from campaign.battles.listing import summarise_battles
from campaign.battles.side_sheets import build_side_sheets
from campaign.battles.views import BATTLES_A_PAGE
from campaign.clubs.addresses import absolute_url
from campaign.clubs.models import Campaign
from campaign.pictures.kinds import BANNER, CLUB_BANNER, PHOTO
from campaign.pictures.previews import drawn_preview
from campaign.pictures.templating import current_album, current_link
from campaign.rules.words import counted, day
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from campaign.warbands.sheets import RosterSheet
from league.news.chronicle import get_chronicle, get_consequences, headline
from league.news.link_pictures import find_campaign_picture
from league.news.public_link import get_public_campaign
from league.news.views.front import get_page_number
from league.news.views.links import choose_preview, found_picture_response, link_view, warband_preview_response
from league.seasons.league import get_league
from league.seasons.map_sheet import MapSheet
from league.seasons.standings import get_standings
from league.seasons.views.standings import page_of_table

PublicContext = dict[str, Any]  # a page's context, with the `title` and `description` that a chat shows for its link


_under_link = link_view("news:public", get_public_campaign)


def _public(view: Callable[..., PublicContext]) -> Callable[..., HttpResponse]:
    """Makes a page of a function that returns its context. The template has the function's name."""

    @_under_link
    @wraps(view)
    def wrapper(request: HttpRequest, campaign: Campaign, **ids: int) -> HttpResponse:
        home = current_link.get()

        def address(kind: str, pk: int) -> str:
            return f"{home}{kind}s/{pk}/" if kind in ("battle", "post", "warband") else ""

        shared = {
            "campaign": campaign,
            "home": home,
            "address": address,
            "here": absolute_url(request.path, request),
            "preview": choose_preview(request, current_album().first_of(CLUB_BANNER), home),
        }
        template, context = f"news/public/{view.__name__}.html", shared | view(request, campaign, **ids)
        return HttpResponse(render_to_string(template, context))

    return wrapper


@_under_link
def picture(request: HttpRequest, campaign: Campaign, key: str, width: int) -> HttpResponse:
    return found_picture_response(request, find_campaign_picture(campaign, key), width)


@_under_link
def preview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return HttpResponse(drawn_preview(campaign.name, "A Mordheim campaign"), content_type="image/jpeg")


@_under_link
def roster_preview(request: HttpRequest, campaign: Campaign, warband: int) -> HttpResponse:
    return warband_preview_response(get_object_or_404(campaign.warbands, pk=warband, is_draft=False))


@_public
def front(request: HttpRequest, campaign: Campaign) -> PublicContext:
    league = get_league(campaign)
    standings = None if league.season.hides_table else get_standings(league)
    battles = campaign.battles.standing().count()
    description = f"A Mordheim campaign of {counted(len(league.active), 'warband')} and {counted(battles, 'battle')}."
    if standings and standings.after and (top := standings.rows[0]):
        description += f" Top of the table: {top.warband}, on {counted(top.points, 'point')}."
    latest = get_chronicle(campaign, size=5, is_public=True)
    shown = {"standings": standings, "table": standings and page_of_table(request, standings), "chronicle": latest}
    return {"title": campaign.name, "description": description, **shown}


@_public
def chronicle(request: HttpRequest, campaign: Campaign) -> PublicContext:
    page = get_chronicle(campaign, get_page_number(request), is_public=True)
    return {"title": "The chronicle", "description": f"The story of {campaign} so far.", "chronicle": page}


@_public
def campaign_map(request: HttpRequest, campaign: Campaign) -> PublicContext:
    sheet = MapSheet(campaign, request.GET.get("after", ""))
    title = f"The map after {sheet.rounds[sheet.after]}" if sheet.after else "The map"
    return {"title": title, "description": f"Who holds the districts of {campaign}.", "sheet": sheet}


@_public
def warbands(request: HttpRequest, campaign: Campaign) -> PublicContext:
    joined = campaign.warbands.filter(is_draft=False).order_by("is_retired", "name")
    return {"title": "Warbands", "description": f"The warbands of {campaign}.", "warbands": joined}


@_public
def roster(request: HttpRequest, campaign: Campaign, warband: int) -> PublicContext:
    return roster_context(request, get_object_or_404(campaign.warbands, pk=warband, is_draft=False))


def roster_context(request: HttpRequest, found: Warband) -> PublicContext:
    """What either kind of link shows of a warband."""
    sheet = RosterSheet(found, roster_of(found))
    description = f"{found.list_name}, rated {found.rating} after {counted(sheet.roster.battles, 'battle')}."
    shown = choose_preview(request, current_album().first_of(BANNER, found.pk), request.path)
    return {"title": found.name, "description": description, "sheet": sheet, "preview": shown}


@_public
def battles(request: HttpRequest, campaign: Campaign) -> PublicContext:
    fought = campaign.battles.standing().newest_first().values_list("pk", flat=True)
    shown = Paginator(fought, BATTLES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "title": "Battles",
        "description": f"The battles of {campaign}.",
        "shown": shown,
        "battles": summarise_battles(shown),
    }


@_public
def battle(request: HttpRequest, campaign: Campaign, battle: int) -> PublicContext:
    found = get_object_or_404(campaign.battles.standing(), pk=battle)
    cover = current_album().first_of(PHOTO, found.pk) or current_album().first_of(CLUB_BANNER)
    return {
        "preview": choose_preview(request, cover, current_link.get()),
        "title": headline(summarise_battles([found.pk])[0]),
        "description": f"{found}, {day(found.date)}.",
        "battle": found,
        "sheets": build_side_sheets(sides_of(found)),
        "consequences": get_consequences([found.pk])[found.pk],
    }


@_public
def post(request: HttpRequest, campaign: Campaign, post: int) -> PublicContext:
    found = get_object_or_404(campaign.posts.public(), pk=post)
    return {"title": found.title, "description": f"News from {campaign}, {day(found.date)}.", "post": found}
