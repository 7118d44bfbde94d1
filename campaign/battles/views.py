"""The pages that list battles, show one, and take a player's written account of it."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaign.battles.access import get_battle, sides_of
from campaign.battles.listing import battle_ids, summarise_battles
from campaign.battles.models import Battle
from campaign.battles.narratives import write_narrative
from campaign.battles.proposals import get_proposal, may_answer, proposal_viewed
from campaign.battles.side_sheets import build_side_sheets
from campaign.battles.stakes import describe_stakes
from campaign.battles.states import Rights, get_shown_version
from campaign.clubs.access import campaign_context, get_campaign
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Member
from campaign.web.forms import parse_digits
from campaign.web.help_texts import ON_PUBLIC_LINK
from campaign.web.refusals import UseCaseForm, render_form

BATTLES_A_PAGE = 20


class NarrativeForm(UseCaseForm):
    """A side's written account of a battle, with the text that the form was opened on."""

    account = forms.CharField(
        label="What happened",
        required=False,
        widget=forms.Textarea,
        help_text=f"Markdown works: *italic*, **bold**. {ON_PUBLIC_LINK}",
    )
    seen = forms.CharField(required=False, widget=forms.HiddenInput)


@require_safe
def battle_list(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, member = get_campaign(request, campaign_id)
    warband = None
    if wanted := request.GET.get("warband"):
        warband = get_object_or_404(campaign.warbands, pk=parse_digits(wanted) or 0, is_draft=False)
    ids = battle_ids(campaign.pk, warband_id=warband.pk if warband else None)
    shown = Paginator(ids, BATTLES_A_PAGE).get_page(request.GET.get("page"))
    context = campaign_context(
        campaign, member, tab="Battles", warband=warband, page=shown, battles=summarise_battles(shown)
    )
    return render(request, "battles/list.html", context)


@require_safe
def battle_detail(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    named = (battle.logged_by_id, battle.corrected_by_id, battle.proposed_by_id)
    members = Member.objects.filter(pk__in=[pk for pk in named if pk])
    names = dict(members.values_list("pk", "name"))
    # On a phone one side fills the screen, so the reader's own comes first.
    sides = sorted(sides_of(battle), key=lambda side: not (side.warband and side.warband.owner_id == member.pk))
    context = campaign_context(
        battle.campaign, member, tab="Battles", battle=battle, sheets=build_side_sheets(sides), names=names
    )
    context |= {"rights": Rights(battle, sides, member), "version": get_shown_version(battle, sides)}
    context |= {"proposal": get_proposal(battle), "may_answer": may_answer(battle, sides, member)}
    if context["proposal"]:
        [(_, context["preview"])] = proposal_viewed.send(Battle, battle=battle, sides=sides_of(battle), member=member)
    context["stakes"] = stakes = battle.get_stakes()
    is_decided = stakes and battle.state != Battle.State.PLANNED
    context["stake_outcomes"] = describe_stakes([battle.pk], with_holder_now=True)[battle.pk] if is_decided else []
    return render(request, "battles/battle.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def edit_narrative(request: HttpRequest, battle_id: int, warband_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    side = next((side for side in sides_of(battle) if side.warband_id == warband_id), None)
    if side is None or side.warband is None:
        raise Http404
    side.warband.must_be_run_by(member, "write for")
    form = NarrativeForm(request.POST.copy() or None, initial={"account": side.account, "seen": side.account})
    if form.is_valid():
        with form.showing_refusals():
            write_narrative(side, form.cleaned_data["account"], by=member, seen=form.cleaned_data["seen"])
            messages.success(request, "Account saved.")
            return redirect("battles:battle", battle.pk)
        form.data["seen"] = side.account
    return render_form(
        request, "battles/account.html", campaign_context(battle.campaign, member, tab="Battles", side=side, form=form)
    )
