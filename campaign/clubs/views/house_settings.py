"""The pages on which an organiser sets rulings, prices, bans, caps and experience."""

from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.clubs import house
from campaign.clubs import house_forms as forms
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Campaign
from campaign.rules.house_rules import AWARDS, HIRELING_KINDS, PRICE_KINDS, RULINGS, HouseRules
from campaign.rules.packs.layers import merge_with_packs
from campaign.rules.packs.prices import list_prices, priced_names
from campaign.rules.packs.restrictions import bannable_names, cappable_names
from campaign.rules.warband.experience import UNDERDOG_BANDS
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import UseCaseForm, render_form

F = TypeVar("F", bound=UseCaseForm)

_SAVED = "The house rules are saved. They apply from now on."


def _bind_if_sent(form_class: type[F], request: HttpRequest, field: str, **initial: Any) -> F:
    """One of a page's forms, which is bound only if the POST has that field of it."""
    return form_class(request.POST if field in request.POST else None, initial=initial)


@club_transaction(Campaign)
def change_house_rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    own = campaign.own_rules
    form = bind_form(forms.HouseRulesForm, request, seen=house.house_rules_checksum(own), **dict(own))
    if typed := get_valid_data(form):
        with form.showing_refusals():
            seen = typed.pop("seen")
            house.set_house_rules(campaign, typed, by=member, seen=seen)
            messages.success(request, _SAVED)
            return redirect("clubs:house-rules", campaign_id)
    context = campaign_context(campaign, member, form=form, rulings=RULINGS)
    return render_form(request, "clubs/house/rulings.html", context)


@club_transaction(Campaign)
def change_prices(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form = _bind_if_sent(forms.PriceForm, request, "item")
    kind_form = _bind_if_sent(forms.KindPriceForm, request, "kind")
    if typed := get_valid_data(form):
        with form.showing_refusals():
            house.set_price(campaign, typed["item"], typed["gold"], by=member)
            return redirect("clubs:prices", campaign_id)
    if typed := get_valid_data(kind_form):
        with kind_form.showing_refusals():
            house.save_entry(campaign, "price_percent", typed["kind"], typed["percent"], by=member)
            return redirect("clubs:prices", campaign_id)
    book, own = campaign.ruleset.book, campaign.own_rules
    context = campaign_context(campaign, member, form=form, kind_form=kind_form, names=priced_names(book))
    context |= {"prices": list(list_prices(own, book)), "percents": own.price_percent, "kinds": PRICE_KINDS}
    return render_form(request, "clubs/house/prices.html", context)


@club_transaction(Campaign)
def change_bans(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    book, own = campaign.ruleset.book, campaign.own_rules
    if "allow" in request.POST:
        house.save_entry(campaign, "banned", request.POST["allow"], None, by=member)
        return redirect("clubs:bans", campaign_id)
    form, seen = _bind_if_sent(forms.BanForm, request, "name"), house.keys_checksum(own, ["only_lists"])
    lists_form = _bind_if_sent(forms.OnlyListsForm, request, "seen", only_lists=own.only_lists, seen=seen)
    lists_form.offer((each.slug, each.name) for each in book.lists_by_name())
    if typed := get_valid_data(form):
        with form.showing_refusals(beside="name"):
            house.save_entry(campaign, "banned", typed["name"], typed["name"], by=member)
            return redirect("clubs:bans", campaign_id)
    if typed := get_valid_data(lists_form):
        with lists_form.showing_refusals():
            house.set_keys(campaign, {"only_lists": typed["only_lists"]}, by=member, seen=typed["seen"])
            messages.success(request, _SAVED)
            return redirect("clubs:house-rules", campaign_id)
    context = campaign_context(campaign, member, form=form, lists_form=lists_form, names=bannable_names(book))
    return render_form(request, "clubs/house/bans.html", context | {"kinds": HIRELING_KINDS.values()})


@club_transaction(Campaign)
def change_caps(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    own, form = campaign.own_rules, _bind_if_sent(forms.CapForm, request, "name")
    seen = house.keys_checksum(own, ["max_missile_percent", "max_rating"])
    ceilings = _bind_if_sent(forms.CeilingsForm, request, "seen", **dict(own), seen=seen)
    if typed := get_valid_data(form):
        with form.showing_refusals(beside="name"):
            house.set_cap(campaign, typed["name"], typed["most"], by=member)
            return redirect("clubs:caps", campaign_id)
    if typed := get_valid_data(ceilings):
        with ceilings.showing_refusals():
            seen = typed.pop("seen")
            house.set_keys(campaign, typed, by=member, seen=seen)
            messages.success(request, _SAVED)
            return redirect("clubs:house-rules", campaign_id)
    names = cappable_names(campaign.ruleset.book)
    context = campaign_context(campaign, member, form=form, ceilings=ceilings, names=names)
    return render_form(request, "clubs/house/caps.html", context)


@club_transaction(Campaign)
def change_experience(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    own, merged = campaign.own_rules, campaign.house
    values = forms.ExperienceForm.values_of(merged.awards, merged.underdog)
    form = bind_form(forms.ExperienceForm, request, **values, seen=house.keys_checksum(own, ["awards", "underdog"]))
    if typed := get_valid_data(form):
        with form.showing_refusals():
            # Only what differs from the chosen packs is the club's own.
            packs = merge_with_packs(campaign.ruleset.book, HouseRules(packs=own.packs, switched_off=own.switched_off))
            awards = {key: typed[key] for key in AWARDS if typed[key] != packs.awards.get(key, 1)}
            underdog = {} if typed["underdog"] == (packs.underdog or UNDERDOG_BANDS) else typed["underdog"]
            house.set_keys(campaign, {"awards": awards, "underdog": underdog}, by=member, seen=typed["seen"])
            messages.success(request, _SAVED)
            return redirect("clubs:house-rules", campaign_id)
    return render_form(
        request, "clubs/house/experience.html", campaign_context(campaign, member, form=form, awards=AWARDS)
    )
