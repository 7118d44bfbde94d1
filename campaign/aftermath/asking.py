"""Putting a use case's questions on a page, one tap at a time. It is saved as soon as the last is answered."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.rules.dice import Dice, Unanswered
from campaign.rules.refusals import Refusal
from campaign.web.dice import FormDice
from campaign.web.refusals import REFUSED


@dataclass(frozen=True)
class Task:
    """One act that is waiting for its dice."""

    key: str  # it changes once the act is done, so a form from another tab no longer finds it
    ask: Callable[[Dice], object]  # the rule alone, which saves nothing, for drawing the first question
    do: Callable[[Dice], object]
    hint: str = ""
    table: Callable[[], Sequence[tuple[str, str, bool]]] = (
        tuple  # what each score would give, and whether it can be had
    )


@dataclass(frozen=True)
class Turn:
    """A task, and how far its questions have got."""

    task: Task
    dice: FormDice
    problem: str = ""


def begin(task: Task) -> Turn:
    dice = FormDice({})
    try:
        with suppress(Unanswered):
            task.ask(dice)
    except Refusal as refusal:
        return Turn(task, dice, refusal.message)
    return Turn(task, dice)


def attempt(request: HttpRequest, tasks: Iterable[Task]) -> Turn | None:
    """Does the posted task with the answers so far. None means that it is done, and the view should redirect."""
    task = next((task for task in tasks if task.key == request.POST.get("task")), None)
    if task is None:
        messages.warning(request, "That had already been done, so nothing was changed.")
        return None
    dice = FormDice(request.POST)
    try:
        task.do(dice)
    except Unanswered:
        return Turn(task, dice)
    except Refusal as refusal:
        if dice.waiting is None:
            raise
        return Turn(task, dice, refusal.message)
    return None


def asking_page(request: HttpRequest, template: str, context: dict[str, Any], turn: Turn | None) -> HttpResponse:
    is_refused = request.method == "POST" and turn is not None and bool(turn.problem)
    response = render(request, template, context | {"turn": turn}, status=REFUSED if is_refused else 200)
    if request.method == "GET":
        # Arriving after a save, from the foot of a long list of skills: bring the next question into view.
        response.headers["HX-Reswap"] = "morph show:#now:top"
    return response
