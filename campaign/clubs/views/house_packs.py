"""Choosing shipped rule packs, and downloading and loading a club's own."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaign.clubs import house
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.house_forms import PackForm
from campaign.clubs.models import Campaign, Member
from campaign.clubs.views.house import by_heading
from campaign.rules.house_rules import TITLES, HouseRules
from campaign.rules.packs.layers import list_differences
from campaign.rules.packs.pack_files import write_pack
from campaign.rules.packs.switching import list_switches
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import pressed_anyway, render_form


@club_transaction(Campaign)
def choose_packs(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    if request.method == "POST":
        return _choose_or_drop(request, campaign, member)
    book = campaign.ruleset.book
    packs = {slug: book.read_pack(slug) for slug in book.pack_slugs()}
    return render(request, "clubs/house/packs.html", campaign_context(campaign, member, packs=packs))


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def pack_page(request: HttpRequest, campaign_id: int, pack: str) -> HttpResponse:
    """Shows a shipped pack's authors and rules. An organiser plays it, and switches its rules off and on."""
    campaign, member = get_campaign(request, campaign_id, to_organise=request.method == "POST")
    book = campaign.ruleset.book
    if pack not in book.pack_slugs():
        raise Http404
    if request.method == "POST":
        if name := request.POST.get("on") or request.POST.get("off"):
            house.switch_pack_rule(campaign, pack, name, is_on="on" in request.POST, by=member)
            return redirect(f"{request.path}#{slugify(name)}")
        return _choose_or_drop(request, campaign, member)
    headings = by_heading(list_differences(Campaign(house_rules=HouseRules(packs=(pack,)).dump()).ruleset))
    del headings[TITLES["packs"]]
    context = {"slug": pack, "pack": book.read_pack(pack), "switches": list_switches(book.read_pack(pack))}
    page = campaign_context(campaign, member, headings=headings, anchor=slugify, **context)
    return render(request, "clubs/house/pack.html", page)


def _choose_or_drop(request: HttpRequest, campaign: Campaign, member: Member) -> HttpResponse:
    slug = request.POST.get("choose") or request.POST.get("drop", "")
    chosen = slug if "choose" in request.POST else None
    book = campaign.ruleset.book
    name = book.read_pack(slug).name if slug in book.pack_slugs() else "That pack"
    try:
        house.save_entry(campaign, "packs", slug, chosen, by=member, anyway=pressed_anyway(request))
    except RuleBroken as broken:
        return _ask_first(request, campaign, member, f"{'Play' if chosen else 'Stop playing'} {name}", broken)
    messages.success(request, f"{name} is {'now' if chosen else 'no longer'} in play.")
    return redirect(request.path)


def _ask_first(request: HttpRequest, campaign: Campaign, member: Member, verb: str, broken: RuleBroken) -> HttpResponse:
    """Shows what warbands would lose by the posted change, above a button that makes it."""
    context = campaign_context(campaign, member, verb=verb, warnings=broken.rules)
    return render_form(request, "clubs/house/confirm.html", context)


@require_safe
def download_pack(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, _ = get_campaign(request, campaign_id)
    disposition = content_disposition_header(True, f"{slugify(campaign.name) or 'campaign'}-rules.yaml")
    text = write_pack(campaign.own_rules, f"House rules of {campaign.name}")
    return HttpResponse(text, "application/yaml; charset=utf-8", headers={"Content-Disposition": disposition})


@club_transaction(Campaign)
def load_pack(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Takes a pack and shows what it would change. Only the preview's own button saves it."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form = bind_form(PackForm, request)
    if typed := get_valid_data(form):
        try:
            text, replace = form.read_text(), typed["how"] == "replace"
            if "load" in request.POST and typed["seen"] == house.all_rules_checksum(campaign.own_rules):
                house.load_pack(campaign, text, replace=replace, by=member, anyway=pressed_anyway(request))
                messages.success(request, "The pack is loaded. It applies from now on.")
                return redirect("clubs:house-rules", campaign_id)
            preview = house.preview_pack(campaign, text, replace=replace)
            context = campaign_context(campaign, member, preview=preview, text=text, how=typed["how"])
            context |= {"gained": by_heading(preview.gained), "lost": by_heading(preview.lost)}
            return render(request, "clubs/house/preview.html", context | {"is_outdated": "load" in request.POST})
        except RuleBroken as broken:
            return _ask_first(request, campaign, member, "Load the pack", broken)
        except Refusal as refusal:
            form.add_error("text" if form.data.get("text") else "file", refusal.message)
    return render_form(request, "clubs/house/load.html", campaign_context(campaign, member, form=form))
