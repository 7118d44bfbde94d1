"""Putting a use case's questions on a page, one tap at a time. It is saved as soon as the last is answered."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaign.aftermath.sequence import Aftermath, aftermath_of
from campaign.clubs.models import Member
from campaign.glossary.wordings import glossary_of
from campaign.rules.aftermath.outcomes import Outcome
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.refusals import Refusal
from campaign.warbands.access import chapter_for, warband_page
from campaign.warbands.models import Chapter
from campaign.web.dice import FormDice
from campaign.web.posting import shows_and_saves
from campaign.web.refusals import REFUSED


@dataclass(frozen=True)
class Task:
    """One act that is waiting for its dice."""

    key: str  # it changes once the act is done, so a form from another tab no longer finds it
    ask: Callable[[Dice], object]  # the rule alone, which saves nothing, for drawing the first question
    do: Callable[[Dice], object]
    hint: str = ""
    # What each score would give, and whether it can be had.
    table: Callable[[], Sequence[tuple[str, str, bool]]] = tuple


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


SequenceView = Callable[[HttpRequest, Chapter, Member, Aftermath], HttpResponse]


def sequence_page(view: SequenceView) -> Callable[..., HttpResponse]:
    """A page of a battle's sequence. It opens for whoever runs the warband, once its report is filed."""

    @shows_and_saves
    @wraps(view)
    def opening(request: HttpRequest, chapter_id: int) -> HttpResponse:
        chapter, member = chapter_for(request, chapter_id, to_change=request.method == "POST")
        aftermath = aftermath_of(chapter_id)
        if aftermath is None:
            raise Http404
        if not chapter.warband.is_run_by(member):
            return redirect("aftermath:receipt", chapter_id)
        if aftermath.is_void or aftermath.own.told is None:
            return render(request, "aftermath/not_yet.html", chapter_page(chapter, member, aftermath))
        return view(request, chapter, member, aftermath)

    return opening


def chapter_page(chapter: Chapter, member: Member, aftermath: Aftermath, **context: Any) -> dict[str, Any]:
    return warband_page(chapter.warband, member, chapter=chapter, aftermath=aftermath, **context)
