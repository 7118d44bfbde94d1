"""The page on which captives, prisoners and pit fights are settled."""

from collections.abc import Iterator
from functools import partial

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from campaign.aftermath import captives
from campaign.aftermath.captives.captivity import Captivity, get_captivity
from campaign.aftermath.captives.taking_back import get_fate, plan_taking_back
from campaign.aftermath.roll_tasks import RollTask, pit_tasks
from campaign.aftermath.sequence import get_unfinished_chapter
from campaign.aftermath.views.open_tasks import answer_task, begin_task, render_task_page
from campaign.clubs.decorators import club_transaction
from campaign.clubs.models import Member
from campaign.rules.aftermath.captives import captive_options, dispose_of_captive
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.aftermath.reminders import reminders
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from campaign.rules.warband.roster import Roster
from campaign.warbands.access import get_warband, get_warrior, warband_page
from campaign.warbands.consequences import list_consequences
from campaign.warbands.models import Warband, Warrior
from campaign.warbands.rosters import ledger_of
from campaign.web.forms import parse_digits
from campaign.web.refusals import pressed_anyway
from campaign.web.templating import url

_PRICED = ("demand", "pay", "decline")


class CaptiveForm(forms.Form):
    """What is to be done with a captive, and the ransom or the other captive that it involves."""

    verb = forms.ChoiceField(choices=[(verb, verb) for verb in (*_PRICED, "release", "lose", "exchange")])
    taken_in = forms.IntegerField(required=False)  # the chapter of the capture that the page showed
    price = forms.IntegerField(required=False)
    other = forms.IntegerField(required=False)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Warband)
def captives_page(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Shows a warband's captives, prisoners and pit fights, and takes the rolls that settle them."""
    warband, member = get_warband(request, warband_id, to_change=True)
    ledger, prisoners = ledger_of(warband), captives.get_prisoners(warband)
    roster = ledger.roster
    fights = list(pit_tasks(warband, roster, member))
    fates = {held.captive.id: list(_fates(held, roster, member)) for held in prisoners}
    every = [*fights, *(task for each in fates.values() for task in each)]
    if request.method == "POST":
        if not (open_task := answer_task(request, warband, every)):
            return redirect(request.path)
    else:
        wanted = next((task for task in every if task.key == request.GET.get("task")), fights[0] if fights else None)
        open_task = begin_task(wanted) if wanted else None
    notes = reminders(roster, "injuries") if prisoners else []
    own = captives.get_captives(warband, ledger)
    context = warband_page(warband, member, own=own, prisoners=prisoners, fates=fates, reminders=notes)
    context["gold"] = roster.gold
    context["settled"] = captives.get_fates([warband])
    context["confirming"] = {verb: request.GET.get(verb) for verb in ("release", "lose")}
    context["unfinished"] = get_unfinished_chapter(ledger)
    return render_task_page(request, "aftermath/captives.html", context, open_task)


@require_POST
@club_transaction(Warrior)
def settle_captive(request: HttpRequest, warband_id: int, warrior_id: int) -> HttpResponse:
    """Ransoms, releases, exchanges or loses a captive, or takes an offer for him.

    `warband_id` is the warband whose page it was: the captive's own, or his captor.
    """
    warrior, member = get_warrior(request, warrior_id)
    form = CaptiveForm(request.POST)
    form.is_valid()
    owner, verb, price = warrior.warband, form.cleaned_data.get("verb"), form.cleaned_data.get("price")
    if verb in _PRICED and price is None:
        raise Refusal("Give the ransom as a whole number of gold crowns.")
    if taken_in := form.cleaned_data.get("taken_in"):
        _must_be_the_same_capture(warrior, taken_in)
    if verb == "demand":
        captives.demand_ransom(owner, warrior_id, price or 0, by=member)
    elif verb == "pay":
        captives.pay_ransom(owner, warrior_id, price or 0, by=member, anyway=pressed_anyway(request))
    elif verb == "decline":
        captives.decline_ransom(owner, warrior_id, price or 0, by=member)
    elif verb == "release":
        captives.release_captive(owner, warrior_id, by=member, anyway=pressed_anyway(request))
    elif verb == "lose":
        captives.keep_captive(owner, warrior_id, "", Dice(), by=member)
    elif verb == "exchange":
        captives.exchange_captives(
            owner, warrior_id, form.cleaned_data.get("other") or 0, by=member, anyway=pressed_anyway(request)
        )
    else:
        raise Refusal("Say what becomes of the captive.")
    return redirect("aftermath:captives", warband_id)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Warband)
def take_back(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Shows what taking a fate back would change, and takes the warband's word for it or against it."""
    warband, member = get_warband(request, warband_id, to_change=True)
    act_id, onward = parse_digits(request.GET.get("fate", "")), url("aftermath:captives", warband.pk)
    if act_id is None:
        return redirect(onward)
    if request.method != "POST":
        fate = get_fate(warband, act_id)
        found = list_consequences(plan_taking_back(fate, by=member), ())
        context = warband_page(warband, member, fate=fate, found=found, onward=onward)
        return render(request, "aftermath/take_back.html", context)
    if "keep" in request.POST:
        captives.keep_fate(warband, act_id, by=member)
    elif captives.take_fate_back(warband, act_id, by=member):
        messages.success(request, "That is taken back.")
    return redirect(onward)


def _must_be_the_same_capture(warrior: Warrior, taken_in: int) -> None:
    if get_captivity(warrior.warband, ledger_of(warrior.warband), warrior.pk).chapter_id != taken_in:
        raise Refusal(f"{warrior} has been captured again since this page was opened. Open Captives afresh.")


def _fates(held: Captivity, captor: Roster, by: Member) -> Iterator[RollTask]:
    def ask(use: str, dice: Dice) -> None:
        dispose_of_captive(held.captive.name, {}, use, StepOutcome(captor, dice, captor.house))

    for use, label in captive_options(captor.list).items():
        do = partial(captives.keep_captive, held.owner, held.captive.id, use, by=by)
        yield RollTask(f"{use}-{held.captive.id}", partial(ask, use), do, label)
