"""The page that describes or removes one picture, and the organisers' page of all of them."""

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Sum
from django.db.models.functions import Length
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaign.clubs.access import get_club, get_member
from campaign.clubs.decorators import club_transaction
from campaign.pictures.access import can_see_picture, must_be_able_to_change
from campaign.pictures.kinds import CLUB_BANNER, ILLUSTRATION, KINDS
from campaign.pictures.models import Picture
from campaign.pictures.removing import remove_picture
from campaign.pictures.uploading import bytes_used, describe_picture
from campaign.pictures.views.forms import DescriptionForm
from campaign.rules.files import MEGABYTE
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.prose import picture_markdown
from campaign.web.refusals import render_form
from campaign.web.templating import url

_PICTURES_A_PAGE = 36
_SUBJECTS = ("warband__campaign", "warband__owner", "warrior", "battle", "by")


def _came_from(request: HttpRequest, picture: Picture, is_seen: bool) -> str:
    """The page to go back to: the organisers' list, or else the one on which the picture was added."""
    if "list" in request.GET or not is_seen:
        page = request.GET.get("list", "")
        return url("pictures:list", picture.club_id) + (f"?page={page}" if page.isascii() and page.isdecimal() else "")
    if picture.warrior_id:
        return url("pictures:portrait", picture.warrior_id)
    if picture.warband_id:
        return url("pictures:banner", picture.warband_id)
    if picture.battle_id:
        return url("pictures:photos", picture.battle_id)
    return url("pictures:club-banner" if picture.kind == CLUB_BANNER.name else "clubs:club", picture.club_id)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Picture)
def picture_page(request: HttpRequest, picture_id: int) -> HttpResponse:
    """Describes or removes a picture. An organiser can remove one of a draft warband, but is not shown it."""
    picture = get_object_or_404(Picture.objects.select_related(*_SUBJECTS), pk=picture_id)
    member = get_member(request, picture.club_id)
    if not (is_seen := can_see_picture(member, picture)) and not member.is_organiser:
        raise Http404
    must_be_able_to_change(member, picture)
    back = _came_from(request, picture, is_seen)
    if request.POST.get("do") == "remove":
        remove_picture(picture, by=member)
        messages.success(request, "The picture is removed.")
        return redirect(back)
    form = bind_form(DescriptionForm, request, description=picture.description)
    if is_seen and (typed := get_valid_data(form)):
        with form.showing_refusals():
            describe_picture(picture, typed["description"], by=member)
            messages.success(request, "The description is saved.")
            return redirect(back)
    markdown = picture_markdown(picture.key, picture.description) if picture.kind == ILLUSTRATION.name else ""
    context = {"picture": picture, "kinds": KINDS, "is_seen": is_seen, "form": form, "back_to": back}
    return render_form(request, "pictures/picture.html", context | {"markdown": markdown})


@require_safe
def picture_list(request: HttpRequest, club_id: int) -> HttpResponse:
    club, member = get_club(request, club_id, to_organise=True)
    page = Paginator(club.pictures.order_by("-pk"), _PICTURES_A_PAGE).get_page(request.GET.get("page"))
    shown = Picture.objects.filter(pk__in=[picture.pk for picture in page]).order_by("-pk")
    sizes = dict(shown.values_list("pk").annotate(size=Sum(Length("renditions__jpeg"))))
    context = {
        "club": club,
        "page": page,
        "kinds": KINDS,
        "pictures": [
            (each, can_see_picture(member, each), sizes[each.pk]) for each in shown.select_related(*_SUBJECTS)
        ],
        "used": bytes_used(club.pictures.all()) / MEGABYTE,
        "quota": settings.PICTURE_MEGABYTES,
    }
    return render(request, "pictures/list.html", context)
