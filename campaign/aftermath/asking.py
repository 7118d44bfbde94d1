"""Putting a use case's questions on a page, one tap at a time. It is saved as soon as the last is answered."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.glossary.wordings import glossary_of
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.outcomes import Outcome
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
    foreseen: Sequence[str] = ()  # what it will do, where there is nothing to ask


def begin(task: Task) -> Turn:
    dice = FormDice({})
    try:
        result = task.ask(dice)
    except Unanswered:
        return Turn(task, dice)
    except Refusal as refusal:
        return Turn(task, dice, refusal.message)
    return Turn(task, dice, foreseen=result.words if isinstance(result, Outcome) else ())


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
    if turn:
        _use_club_wording(turn.dice, context["campaign"].club_id)
    is_refused = request.method == "POST" and turn is not None and bool(turn.problem)
    return render(request, template, context | {"turn": turn}, status=REFUSED if is_refused else 200)


def _use_club_wording(dice: FormDice, club_id: int) -> None:
    """It costs a query, so only a list in groups, as the skills are, is reworded."""
    for place, prompt in enumerate(dice.prompts):
        if any(option.group for option in prompt.question.options):
            options = tuple(glossary_of(club_id).reworded(prompt.question.options))
            dice.prompts[place] = prompt._replace(question=replace(prompt.question, options=options))
