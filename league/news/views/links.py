"""What the public link and a warband's link share: no account, no caching past a revocation, and their pictures."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.http import require_safe

from campaign.clubs.addresses import absolute_url
from campaign.clubs.current import activate_club
from campaign.clubs.locks import while_set
from campaign.clubs.models import Campaign
from campaign.pictures.albums import AlbumEntry
from campaign.pictures.models import Picture
from campaign.pictures.previews import drawn_preview
from campaign.pictures.templating import current_link, picture_url
from campaign.pictures.views.serving import picture_response
from campaign.rules.refusals import Forbidden
from campaign.warbands.models import Warband

View = Callable[..., HttpResponse]
Shared = TypeVar("Shared", Campaign, Warband)


class Preview(NamedTuple):
    """The picture that a chat shows for a page."""

    url: str
    width: int
    height: int


def link_view(route: str, find: Callable[[str], Shared | None]) -> Callable[[View], View]:
    """Decorates a view under a link, whose first page is `route`. It is given what `find` makes of the token."""

    def decorate(view: View) -> View:
        @login_not_required
        @require_safe
        @wraps(view)
        def wrapper(request: HttpRequest, token: str, **arguments: object) -> HttpResponse:
            try:
                if (shared := find(token)) is None:
                    raise Http404
                activate_club(shared.club if isinstance(shared, Campaign) else shared.campaign.club)
                with while_set(current_link, reverse(route, args=[token])):
                    response = view(request, shared, **arguments)
            except (Http404, Forbidden):
                response = HttpResponse(render_to_string("news/public/gone.html"), status=404)
            if response.has_header("ETag"):
                patch_cache_control(response, private=True, no_cache=True)  # a browser asks before each use
            else:
                add_never_cache_headers(response)
            response["X-Robots-Tag"], response["Referrer-Policy"] = "noindex, nofollow", "no-referrer"
            return response

        return wrapper

    return decorate


def choose_preview(request: HttpRequest, picture: AlbumEntry | None, drawn_under: str) -> Preview:
    """That picture, or with none, the one that is drawn for the page at `drawn_under`."""
    if picture:
        return Preview(absolute_url(picture_url(picture.key, picture.width), request), picture.width, picture.height)
    return Preview(absolute_url(f"{drawn_under}preview.jpg", request), 1200, 630)


def found_picture_response(request: HttpRequest, picture: Picture | None, width: int) -> HttpResponse:
    if picture is None:
        raise Http404
    return picture_response(request, picture, width)


def warband_preview_response(warband: Warband) -> HttpResponse:
    return HttpResponse(drawn_preview(warband.name, warband.list_name, warband.colour), content_type="image/jpeg")
