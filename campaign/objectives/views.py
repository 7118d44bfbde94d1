"""The page of a warband's objective, and the buttons on it."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaign.clubs.decorators import club_transaction
from campaign.objectives import pursuing
from campaign.objectives.access import get_known_objective, manages_objective, must_manage_objective
from campaign.objectives.progress import get_progress
from campaign.rules.refusals import Refusal
from campaign.warbands.access import get_warband, warband_page
from campaign.warbands.models import Warband
from campaign.web.questions import QuestionProgress, attempt_act, render_questions


class ObjectiveForm(forms.Form):
    """Which of the page's buttons was pressed."""

    choose = forms.CharField(required=False)
    deed = forms.CharField(required=False)
    chapter = forms.IntegerField(required=False)
    take_back = forms.IntegerField(required=False)
    reveal = forms.BooleanField(required=False)


@require_safe
def objective_page(request: HttpRequest, warband_id: int) -> HttpResponse:
    """The objective and its progress. Anyone who may not know it is not even told whether one has been chosen."""
    warband, member = get_warband(request, warband_id)
    chosen = get_known_objective(warband, member)
    context = {
        "chosen": chosen,
        "progress": chosen and get_progress(warband, chosen),
        "is_manager": manages_objective(member, warband),
        "battles": list(warband.chapters.filter(is_battle=True, is_void=False).reverse()),
    }
    return render(request, "objectives/objective.html", warband_page(warband, member, **context))


@require_POST
@club_transaction(Warband)
def change_objective(request: HttpRequest, warband_id: int) -> HttpResponse:
    """Chooses or reveals the objective, or notes a deed or takes one back."""
    warband, member = get_warband(request, warband_id)
    must_manage_objective(member, warband)
    if not (form := ObjectiveForm(request.POST)).is_valid():
        raise Refusal("Part of the form was missing. Open the page again.")
    pressed = form.cleaned_data
    if pressed["choose"]:
        pursuing.choose_objective(warband, pressed["choose"], by=member)
    elif pressed["deed"]:
        note = partial(pursuing.note_deed, warband, pressed["deed"], by=member, chapter_id=pressed["chapter"])
        if isinstance(asking := attempt_act(request, note), QuestionProgress):
            return render_questions(request, "Campaign points", asking, warband_page(warband, member))
    elif pressed["take_back"]:
        pursuing.take_back_deed(warband, pressed["take_back"], by=member)
    elif pressed["reveal"]:
        pursuing.reveal_objective(warband, by=member)
    return redirect("objectives:objective", warband.pk)
