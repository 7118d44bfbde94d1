"""The pages on which a warband is founded, and its first warriors are hired and equipped."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.members import add_guest
from campaign.clubs.models import Campaign, Member
from campaign.glossary.wordings import Glossary, load_glossary
from campaign.rules.book.summaries import owners_of
from campaign.rules.dice import SITE_RANDOM
from campaign.rules.names import clean_line
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.limits import max_warband_size, unmet_minimums, warband_size
from campaign.rules.warband.outfitting import OFFER_CATEGORIES, FoundingOffer
from campaign.rules.warband.starters import required_recruits
from campaign.rules.warband.suggestions import suggest_warband_name
from campaign.warbands import founding
from campaign.warbands.access import get_warband, warband_page
from campaign.warbands.models import Warband
from campaign.warbands.namesakes import NameInUse, check_for_namesake
from campaign.warbands.notices import flag_notices, roll_notices
from campaign.warbands.outfits import Outfits
from campaign.warbands.rosters import ledger_of, roster_of
from campaign.warbands.sheets import RosterSheet
from campaign.warbands.site_rolls import SiteRolls
from campaign.warbands.views.forms import CustomWarriorForm, FoundingForm
from campaign.warbands.views.founding_taps import founding_address, run_tap
from campaign.warbands.views.lists import allowed_lists
from campaign.warbands.views.namesakes import get_confirmed_name, render_name_in_use
from campaign.warbands.views.untouched_drafts import delete_untouched_draft, remember_new_draft
from campaign.web.forms import bind_form
from campaign.web.questions import QuestionProgress, attempt_act, render_questions
from campaign.web.refusals import pressed_anyway, render_form


class EquipmentPanel(NamedTuple):
    """What the warrior who is being equipped can give back, and what else he can buy."""

    fighter: Fighter
    bought: Counter[str]
    categories: dict[str, list[FoundingOffer]]  # each offer at the price of one more
    summaries: dict[str, str]

    @property
    def off_list(self) -> list[str]:
        """What he can give back that no category lists."""
        shown = {offer.name for offers in self.categories.values() for offer in offers}
        return [name for name in self.bought if name not in shown]


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Campaign)
def new_warband(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Asks for a list and a name, and creates a draft warband."""
    campaign, member = get_campaign(request, campaign_id)
    form = bind_form(FoundingForm, request)
    guests = Member.objects.present().filter(club=campaign.club_id, user=None).order_by("name")
    if form.is_valid():
        with form.showing_refusals():
            return redirect("warbands:founding", _create_draft(request, campaign, form, member).pk)
    grades = allowed_lists(campaign.ruleset)
    context = campaign_context(campaign, member, tab="Warband", form=form, grades=grades, guests=guests)
    return render_form(request, "warbands/found.html", context)


@transaction.atomic  # so that a refused form is drawn without the guest that it would have added
def _create_draft(request: HttpRequest, campaign: Campaign, form: FoundingForm, member: Member) -> Warband:
    data, anyway = form.cleaned_data, pressed_anyway(request)
    warband_list, owner = campaign.ruleset.book.find_list(data["list"]), _get_owner(form, member)
    delete_untouched_draft(request, campaign, owner, data["name"], by=member)
    if name := data["name"]:
        check_for_namesake(name, campaign.warbands.all(), by=member, confirmed=get_confirmed_name(request))
    else:
        name = suggest_warband_name(warband_list, set(campaign.warbands.values_list("name", flat=True)), SITE_RANDOM)
    warband = founding.found_warband(campaign, name, warband_list, by=member, owner=owner, anyway=anyway)
    founding.hire_recruits(warband, required_recruits(warband_list), by=member, anyway=anyway)
    remember_new_draft(request, warband, is_named=bool(data["name"]))
    return warband


def _get_owner(form: FoundingForm, member: Member) -> Member:
    """The guest that the form names, who is added if he is new, or else the member."""
    data = form.cleaned_data
    if data["guest"]:
        return add_guest(data["guest"], by=member)
    if not data["owner"]:
        return member
    if guest := Member.objects.present().filter(pk=data["owner"], club=member.club_id, user=None).first():
        return guest
    raise Refusal("That guest is no longer in the club.")


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Warband)
def founding_page(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Shows the roster with buttons to hire and equip. Each tap is saved at once."""
    warband, member = get_warband(request, warband_id, to_change=True)
    if request.method != "POST":
        return _render_founding(request, warband, member, request.GET.get("open"))
    try:
        reply = attempt_act(request, transaction.atomic(partial(run_tap, request, warband, member)), SiteRolls(warband))
    except NameInUse as in_use:
        return render_name_in_use(request, in_use, warband, member)
    except Refusal as refusal:
        if isinstance(refusal, Forbidden) or roster_of(warband).has_fought:
            raise
        return _render_founding(request, warband, member, request.POST.get("warrior", "0"), refusal)
    if isinstance(reply, QuestionProgress):
        return render_questions(request, "Roll for the price", reply, warband_page(warband, member))
    return redirect(reply)


def _render_founding(
    request: HttpRequest, warband: Warband, member: Member, asked: str | None, refusal: Refusal | None = None
) -> HttpResponse:
    """Draws the page with the warrior of that id open, or with None the first."""
    ledger = ledger_of(warband)
    roster = ledger.roster
    if roster.has_fought:
        return redirect("warbands:roster", warband.pk)
    opened = next((each for each in roster if asked in (str(each.id), None)), None)
    as_bought, outfits = Outfits(ledger), Outfits(ledger).follow()
    context = campaign_context(
        warband.campaign,
        member,
        tab="Warband",
        sheet=RosterSheet(warband, roster, linked=True),
        panel=opened and _build_panel(as_bought, opened, outfits.refundable(opened.id), load_glossary(member.club_id)),
        costs={each.id: outfits.cost(each.id) for each in roster},
        stash_refunds=outfits.refundable(None),
        lacks=list(unmet_minimums(roster)),
        notices=[*roll_notices(warband, roster), *flag_notices(warband, roster)],
        size=warband_size(roster),
        most=max_warband_size(roster),
        is_bare=len(roster.living) <= len(required_recruits(roster.list)),
        tables=roster.list.borrowable_skill_tables,
        refusal=refusal,
    )
    return render_form(request, "warbands/founding.html", context)


def _build_panel(outfits: Outfits, fighter: Fighter, refundable: Counter[str], glossary: Glossary) -> EquipmentPanel:
    roster, outfit, outfitter = outfits.roster, outfits[fighter.id], outfits.outfitter(fighter.id)
    categories: dict[str, list[FoundingOffer]] = {category: [] for category in OFFER_CATEGORIES}
    summaries, owners = {}, owners_of(roster.list, fighter)
    for offer in outfitter.usable_offers:
        name = offer.name
        price = outfitter.price_of_another(outfit.prices, name)
        dice = None if name in outfit.rolled else offer.dice
        categories[offer.category].append(offer._replace(price=price, dice=dice))
        kind = "mutation" if offer.category == "Mutations" else "item"
        summaries[name] = glossary.summary(roster.book, name, kind, owners)
    stocked = {name: offers for name, offers in categories.items() if offers}
    return EquipmentPanel(fighter, refundable, stocked, summaries)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Warband)
def custom_warrior(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Hires a warrior of the player's own devising."""
    warband, member = get_warband(request, warband_id, to_change=True)
    form = CustomWarriorForm(request.POST or None, warband.list.units)
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            unit = form.unit(clean_line(data["type"], "A warrior's type", field="type"))
            warrior = founding.hire(
                warband, unit, data["name"] or None, by=member, models=data["models"], anyway=pressed_anyway(request)
            )
            if roster_of(warband).has_fought:
                return redirect("warbands:roster", warband.pk)
            return redirect(founding_address(warband, warrior))
    return render_form(request, "warbands/custom.html", warband_page(warband, member, form=form))
