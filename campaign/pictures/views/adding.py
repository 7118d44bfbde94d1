"""The pages that add a picture. Each says what the picture is of, and `upload_page` does the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.battles.access import get_battle
from campaign.clubs.access import campaign_context, get_club
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Club, Member
from campaign.pictures.access import can_change_picture, must_be_able_to_add
from campaign.pictures.kinds import BANNER, CLUB_BANNER, ILLUSTRATION, KINDS, PHOTO, PORTRAIT, EncodedPicture
from campaign.pictures.models import Picture
from campaign.pictures.uploading import LARGEST_UPLOAD, add_picture, encode_upload, pictures_like, why_no_room
from campaign.pictures.views.forms import PictureForm
from campaign.warbands.access import get_warband, get_warrior, warband_page
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import render_form
from campaign.web.templating import url


@dataclass
class UploadPage:
    """What one page that adds a picture is about."""

    picture: Picture  # unsaved, with its club, kind and subject
    member: Member
    title: str
    back: tuple[str, str]  # the address and the name of the page that shows the picture
    context: dict[str, Any]
    use: Callable[[Picture], None] | None = None  # puts the stored picture in its place, in the same transaction


def upload_page(find: Callable[..., UploadPage]) -> Callable[..., HttpResponse]:
    """Makes a view of a function that looks up a picture's subject. The club is locked only to store the result."""

    @require_http_methods(["GET", "HEAD", "POST"])
    def view(request: HttpRequest, **ids: int) -> HttpResponse:
        page = find(request, **ids)
        must_be_able_to_add(page.member, page.picture)
        kind = KINDS[page.picture.kind]

        @club_transaction(Club)
        def store(request: HttpRequest, club_id: int, encoded: EncodedPicture, description: str) -> HttpResponse:
            now = find(request, **ids)  # its subject, or the member's rights, may have gone meanwhile
            picture = add_picture(now.picture, encoded, description, by=now.member)
            if kind is ILLUSTRATION:
                return redirect("pictures:picture", picture.pk)
            if now.use:
                now.use(picture)
            return redirect(now.back[0] if kind.is_single or now.use else request.path)

        form = bind_form(PictureForm, request)
        if typed := get_valid_data(form):
            with form.showing_refusals():
                encoded = encode_upload(typed["file"], kind)
                return store(request, club_id=page.member.club_id, encoded=encoded, description=typed["description"])
        is_listed = kind is not ILLUSTRATION and not page.use
        stored = pictures_like(page.picture).select_related("warband__campaign") if is_listed else ()
        context = {
            "page": page,
            "kind": kind,
            "form": form,
            "largest": LARGEST_UPLOAD,
            "no_room": why_no_room(page.picture),
            "stored": [(picture, can_change_picture(page.member, picture)) for picture in stored],
        }
        return render_form(request, "pictures/add.html", page.context | context)

    return view


@upload_page
def portrait(request: HttpRequest, warrior_id: int) -> UploadPage:
    warrior, member = get_warrior(request, warrior_id)
    warband = warrior.warband
    picture = Picture(club=member.club, kind=PORTRAIT.name, warband=warband, warrior=warrior)
    back = f"{url('warbands:roster', warband.pk)}#warrior-{warrior.pk}", warband.name
    return UploadPage(picture, member, f"Portrait of {warrior}", back, warband_page(warband, member))


@upload_page
def banner(request: HttpRequest, warband_id: int) -> UploadPage:
    warband, member = get_warband(request, warband_id)
    picture = Picture(club=member.club, kind=BANNER.name, warband=warband)
    back = url("warbands:roster", warband.pk), warband.name
    return UploadPage(picture, member, f"Banner of {warband}", back, warband_page(warband, member))


@upload_page
def photos(request: HttpRequest, battle_id: int) -> UploadPage:
    battle, member = get_battle(request, battle_id)
    picture = Picture(club=member.club, kind=PHOTO.name, battle=battle)
    back = url("battles:battle", battle.pk), str(battle)
    context = campaign_context(battle.campaign, member, tab="Battles")
    return UploadPage(picture, member, f"Photos of {battle}", back, context)


@upload_page
def club_banner(request: HttpRequest, club_id: int) -> UploadPage:
    club, member = get_club(request, club_id)
    back = url("clubs:club", club.pk), club.name
    return UploadPage(Picture(club=club, kind=CLUB_BANNER.name), member, f"Banner of {club}", back, {})


@upload_page
def illustration(request: HttpRequest, club_id: int) -> UploadPage:
    club, member = get_club(request, club_id)
    back = url("clubs:club", club.pk), club.name
    return UploadPage(Picture(club=club, kind=ILLUSTRATION.name), member, "A picture for your text", back, {})
