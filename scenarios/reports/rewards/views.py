from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaign.aftermath.asking import Task, asking_page, attempt, begin
from campaign.aftermath.checklist import entries_in
from campaign.aftermath.sequence import EXPLORATION, aftermath_of
from campaign.clubs.access import page
from campaign.warbands.access import chapter_for
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Entry
from campaign.warbands.rosters import roster_of
from campaign.warbands.undoing import undo
from scenarios.reports.rewards.taking import claim_of, take_rewards
from scenarios.rules import wording


@require_http_methods(["GET", "HEAD", "POST"])
def rewards(request: HttpRequest, chapter_id: int) -> HttpResponse:
    chapter, member = chapter_for(request, chapter_id, to_change=request.method == "POST")
    warband, aftermath = chapter.warband, aftermath_of(chapter_id)
    if aftermath is None:
        raise Http404
    if not warband.is_run_by(member):
        return redirect("aftermath:receipt", chapter_id)
    context = page(warband.campaign, member, tab="Warband", chapter=chapter, warband=warband, aftermath=aftermath)
    if aftermath.is_void or aftermath.own.told is None:
        return render(request, "aftermath/not_yet.html", context)
    claim = claim_of(aftermath)
    taken = next((entry for entry in entries_in(chapter_id) if entry.kind == EntryKind.REWARD), None)
    if taken and request.POST.get("give-back") == str(taken.id):
        undo(Entry.objects.get(pk=taken.id), by=member)
        return redirect(request.path)
    owed = []
    if claim.scenario.rewards and not taken:
        owed = [Task(claim.mark, partial(claim.spoils, roster_of(warband)), partial(take_rewards, chapter, by=member))]
    turn = begin(owed[0]) if owed else None
    if request.method == "POST" and not (turn := attempt(request, owed)):
        return redirect(request.path)
    context |= {"claim": claim, "taken": taken, "wording": wording, "has_explored": aftermath.has_done(EXPLORATION)}
    return asking_page(request, "reports/rewards.html", context, turn)
