"""The organiser's pages that draw a map."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.pictures.kinds import MAP
from campaign.pictures.models import Picture
from campaign.pictures.views.adding import UploadPage, upload_page
from campaign.rules.packs.maps import DRAWINGS
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import render_form
from campaign.web.templating import url
from league.maps import editing
from league.maps.forms import DistrictForm
from league.seasons.map_sheet import MapSheet


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def edit(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The map, beside the form of the district or holding in `?name=`, or of a new district."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    name, sheet = request.GET.get("name", ""), MapSheet(campaign)
    saved, seen = editing.get_district(campaign, name), editing.district_checksum(campaign, name)
    holdings = {*campaign.prizes.filter(is_holding=True).values_list("name", flat=True)}
    holdings = (holdings | {each.name for each in campaign.house.districts if not each.removed}) - sheet.pins.keys()
    form = bind_form(DistrictForm, request, **DistrictForm.initial_for(saved or {"name": name}), seen=seen)
    form.offer_tables(sorted(each.name for each in campaign.ruleset.book.tables().values()))
    if name in holdings:
        form.make_placeless()
    if "remove" in request.POST and name:
        editing.remove_district(campaign, name, by=member, seen=request.POST.get("seen"))
        messages.success(request, f"{name} has no benefit now." if name in holdings else f"{name} is off the map.")
        return redirect(request.path)
    if typed := get_valid_data(form):
        with form.showing_refusals():
            editing.save_district(campaign, name, form.as_district(), by=member, seen=typed["seen"])
            messages.success(request, f"{typed['name']} is saved.")
            return redirect(request.path)
    context = campaign_context(campaign, member, tab="League", sheet=sheet, form=form, name=name, is_saved=bool(saved))
    return render_form(request, "maps/edit.html", context | {"holdings": sorted(holdings), "drawings": DRAWINGS})


@require_POST
@club_transaction(Campaign)
def background(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Puts a shipped drawing, or a blank sheet, under the districts."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    editing.set_background(campaign, drawing=request.POST.get("drawing") or editing.BLANK, by=member)
    return redirect("maps:edit", campaign.pk)


@upload_page
def picture(request: HttpRequest, campaign_id: int) -> UploadPage:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    return UploadPage(
        Picture(club=member.club, kind=MAP.name),
        member,
        "A picture for the map",
        (url("maps:edit", campaign.pk), "Edit the map"),
        campaign_context(campaign, member, tab="League"),
        use=lambda stored: editing.set_background(campaign, picture=stored.key, by=member),
    )
