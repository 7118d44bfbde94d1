"""Helpers for pages that hold a queue of tasks, and ask the questions of one of them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.aftermath.roll_tasks import RollTask
from campaign.glossary.wordings import load_glossary
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.warbands.models import Warband
from campaign.warbands.site_rolls import SiteRolls
from campaign.web.dice import FormDice
from campaign.web.questions import QuestionProgress, attempt_act, get_first_question
from campaign.web.refusals import pressed_anyway


class OpenTask(NamedTuple):
    """The task that a page is asking about, and how far its questions have got."""

    task: RollTask
    asking: QuestionProgress

    @property
    def foreseen(self) -> list[str]:
        """What the task will do, in words, where it has nothing to ask."""
        return self.asking.result.words if isinstance(self.asking.result, StepOutcome) else []


def begin_task(task: RollTask) -> OpenTask:
    """Opens a task at its first question."""
    return OpenTask(task, get_first_question(task.ask))


def answer_task(request: HttpRequest, warband: Warband, tasks: Iterable[RollTask]) -> OpenTask | None:
    """Does the posted task with the answers so far. None means that it is done, and the view should redirect."""
    task = next((task for task in tasks if task.key == request.POST.get("task")), None)
    if task is None:
        messages.warning(request, "That had already been done, so nothing was changed.")
        return None
    do = task.do_anyway if task.do_anyway and pressed_anyway(request) else task.do
    reply = attempt_act(request, do, SiteRolls(warband))
    return OpenTask(task, reply) if isinstance(reply, QuestionProgress) else None


def render_task_page(
    request: HttpRequest, template: str, context: dict[str, Any], open_task: OpenTask | None
) -> HttpResponse:
    """Renders a page with its open task, if it has one, and with an error status if an answer was refused."""
    if open_task:
        use_club_wording(open_task.asking.dice, context["campaign"].club_id)
    return render(
        request, template, context | {"open_task": open_task}, status=open_task.asking.status if open_task else 200
    )


def use_club_wording(dice: FormDice, club_id: int) -> None:
    """Puts the club's own wording on grouped options, such as skills. Others are skipped, to save a query."""
    get_glossary = cache(load_glossary)
    for place, prompt in enumerate(dice.prompts):
        if any(option.group for option in prompt.question.options):
            options = tuple(get_glossary(club_id).reworded(prompt.question.options))
            dice.prompts[place] = prompt._replace(question=replace(prompt.question, options=options))
