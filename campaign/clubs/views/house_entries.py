"""The organiser's pages for items, skills, spells, hirelings, lists and written rules."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.clubs import house
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.entry_forms import ENTRY_FORMS, EntryForm
from campaign.clubs.house_forms import ListForm
from campaign.clubs.models import Campaign, Member
from campaign.rules.book.book import Book
from campaign.rules.files import shipped_list_files
from campaign.rules.house_rules import TITLES
from campaign.rules.names import unknown_message
from campaign.rules.packs.layers import book_under_packs
from campaign.rules.packs.pack_files import copy_shipped_list, write_yaml
from campaign.rules.refusals import Refusal
from campaign.web.forms import bind_form, get_valid_data
from campaign.web.refusals import render_form

_UNSET: tuple[object, ...] = (None, "", [])


@club_transaction(Campaign)
def change_entry(request: HttpRequest, campaign_id: int, key: str) -> HttpResponse:
    """Lists the club's entries under one key, beside the form of the one in `?name=`, or of a new one."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    form_class, own, book = ENTRY_FORMS[key], campaign.own_rules, campaign.ruleset.book
    below = book_under_packs(book.plain, own)
    name, unknown = _find_name(form_class, campaign, request.GET.get("name", request.GET.get("find", "")).strip())
    if "remove" in request.POST and request.GET.get("name"):
        return _remove(request, campaign, member, key, name or request.GET["name"])
    entry, usual = house.get_entry(own, key, name), _fields_in(form_class, below, name)
    shown = (_fields_in(form_class, book, name) or {}) | (entry or {})
    form = bind_form(form_class, request, **shown, seen=house.entry_checksum(own, key, name))
    form.offer_choices(book)
    if usual:
        form.fields["name"].disabled = True
    if typed := get_valid_data(form):
        with form.showing_refusals():
            seen = typed.pop("seen")
            if not usual and form_class.section:
                _check_name_is_new(form_class, below, typed["name"])
            house.save_entry(campaign, key, name, _as_entry(typed, entry or {}, usual), by=member, seen=seen)
            messages.success(request, f"{typed['name']} is saved. It applies from now on.")
            return redirect(request.path)
    context = campaign_context(
        campaign,
        member,
        form=form,
        title=TITLES[key],
        name=name,
        unknown=unknown,
        is_saved=entry is not None,
        is_in_book=usual is not None,
        entries=sorted(each.name for each in getattr(own, key)),
        names=sorted(form_class.section.everything(below)) if form_class.section else [],
    )
    return render_form(request, "clubs/house/entry.html", context)


def _find_name(form_class: type[EntryForm], campaign: Campaign, typed: str) -> tuple[str, str]:
    """The name of the entry or thing that is asked for, or else why there is none."""
    section, book = form_class.section, campaign.ruleset.book
    if not typed or house.get_entry(campaign.own_rules, form_class.key, typed):
        return typed, ""
    try:
        found = section and section.find(book, typed)
    except ValueError as fault:
        return "", str(fault)
    known = section.everything(book) if section else ()
    return (found.name, "") if found else ("", unknown_message(form_class.noun, typed, known))


def _fields_in(form_class: type[EntryForm], book: Book, name: str) -> dict[str, Any] | None:
    section = form_class.section
    thing = section.everything(book).get(name) if section and name else None
    return section.fields_of(book, thing) if section and thing else None


def _check_name_is_new(form_class: type[EntryForm], book: Book, name: str) -> None:
    if form_class.section and (known := form_class.section.namesake(book, name)):
        raise Refusal(f"The book already has {known}. Choose another name, or open it to change it.", field="name")


def _as_entry(typed: dict[str, Any], saved: dict[str, Any], usual: dict[str, Any] | None) -> dict[str, Any] | None:
    """What to store of a form: all that is filled in for a new thing, and only what differs for one of the book's.

    A field that the form lacks stays as a loaded pack wrote it.
    """
    kept = {key: value for key, value in saved.items() if key not in typed}
    if usual is None:
        return {key: value for key, value in typed.items() if value not in _UNSET and value is not False} | kept
    # An emptied box means "none", which for some figures is 0.
    given = {key: 0 if value is None and usual[key] == 0 else value for key, value in typed.items()}
    changed = {key: value for key, value in given.items() if _unordered(value) != _unordered(usual[key])} | kept
    return {"name": typed["name"], **changed} if changed else None


def _unordered(value: Any) -> Any:
    return sorted(value) if isinstance(value, list) else value


def _remove(request: HttpRequest, campaign: Campaign, member: Member, key: str, name: str) -> HttpResponse:
    house.save_entry(campaign, key, name, None, by=member, seen=request.POST.get("seen"))
    messages.success(request, f"Your entry for {name} is removed.")
    return redirect(request.path)


@club_transaction(Campaign)
def change_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Lists the club's own warband lists, beside the YAML of the one in `?name=`, or of a copy of that in `?copy=`."""
    campaign, member = get_campaign(request, campaign_id, to_organise=True)
    own, name, copied = campaign.own_rules, request.GET.get("name", ""), request.GET.get("copy")
    if "remove" in request.POST and name:
        return _remove(request, campaign, member, "lists", name)
    entry = house.get_entry(own, "lists", name)
    text = write_yaml(entry) if entry else copy_shipped_list(copied) if copied in shipped_list_files() else ""
    form = bind_form(ListForm, request, text=text, seen=house.entry_checksum(own, "lists", name))
    if typed := get_valid_data(form):
        try:
            house.save_list(campaign, name, form.read_text(), by=member, seen=typed["seen"])
            messages.success(request, "The list is saved. Players can create a warband with it.")
            return redirect(request.path)
        except Refusal as refusal:
            form.add_error("text", refusal.message)
    shipped = [each for each in campaign.ruleset.book.plain.lists_by_name() if each.slug in shipped_list_files()]
    entries = [each.name for each in own.lists]
    context = campaign_context(
        campaign, member, form=form, name=name if entry else "", entries=entries, shipped=shipped, copied=copied
    )
    return render_form(request, "clubs/house/lists.html", context)
