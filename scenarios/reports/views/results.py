"""The views that confirm, dispute, settle and void a logged battle, and answer a proposal."""

from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from campaign.battles.access import get_battle, sides_of, warbands_in
from campaign.battles.models import Battle
from campaign.battles.states import Step
from campaign.clubs.access import campaign_context
from campaign.clubs.decorators import club_transaction
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from campaign.warbands.consequences import list_consequences
from campaign.warbands.models import Warband
from campaign.web.refusals import pressed_anyway
from scenarios.reports import answering, correcting, disputes
from scenarios.reports.choices import get_picked_warband
from scenarios.reports.correcting import Effect
from scenarios.reports.fields import parse_result
from scenarios.reports.restoring import find_logged_again

PROPOSED = "Proposed. It counts once the other side or an organiser agrees."


def _get_posted_warband(request: HttpRequest, battle: Battle) -> Warband:
    if warband := get_picked_warband(request.POST, warbands_in(sides_of(battle))):
        return warband
    raise Refusal("That warband did not fight in this battle.")


def _result(request: HttpRequest, name: str) -> Result:
    if result := parse_result(request.POST.get(name)):
        return result
    raise Refusal("Say how it ended: won, draw or lost.")


@require_POST
@club_transaction(Battle)
def confirm(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    disputes.confirm(battle, _get_posted_warband(request, battle), by=member, seen=request.POST.get("seen"))
    messages.success(request, "Void confirmed." if battle.state == Battle.State.VOID else "Result confirmed.")
    return redirect("battles:battle", battle.pk)


@require_POST
@club_transaction(Battle)
def dispute(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    claim, objection = _result(request, "claim"), request.POST.get("objection", "")
    disputes.dispute(battle, _get_posted_warband(request, battle), claim, objection, by=member)
    messages.success(request, "An organiser will settle it. Until then it gives nobody any points.")
    return redirect("battles:battle", battle.pk)


@require_POST
@club_transaction(Battle)
def settle(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    member.must_organise(battle.campaign.club_id)
    results = {side.pk: _result(request, f"result-{side.pk}") for side in sides_of(battle)}
    disputes.settle(battle, results, by=member, anyway=pressed_anyway(request))
    messages.success(request, "Result settled.")
    return redirect("battles:battle", battle.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@club_transaction(Battle)
def void(request: HttpRequest, battle_id: int, *, undo: bool = False) -> HttpResponse:
    """Shows what voiding a battle would change, and voids it on a POST. With `undo`, the same for restoring it."""
    battle, member = get_battle(request, battle_id)
    if request.method == "POST":
        if undo:
            effect = correcting.restore_battle(battle, by=member, is_rematch="rematch" in request.POST)
        else:
            effect = correcting.void_battle(battle, by=member)
        done = "The battle stands again." if undo else "Battle voided."
        messages.success(request, PROPOSED if effect is Effect.PROPOSED else done)
        return redirect("battles:battle", battle.pk)
    if (battle.state == Battle.State.VOID) != undo:  # as after Back, once it is done
        return redirect("battles:battle", battle.pk)
    batch, effect = correcting.plan_void(copy(battle), Step.RESTORE if undo else Step.VOID, by=member)
    found = list_consequences(batch, list(battle.sides.values_list("chapter", flat=True)))
    context = {"battle": battle, "undo": undo, "found": found, "is_proposal": effect is Effect.PROPOSED}
    context["again"] = find_logged_again(battle) if undo else None
    return render(request, "reports/void.html", campaign_context(battle.campaign, member, tab="Battles", **context))


@require_POST
@club_transaction(Battle)
def agree(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    counts = answering.agree_to_proposal(battle, by=member, key=request.POST.get("proposal"))
    messages.success(request, "Agreed. The change now counts." if counts else "Agreed. Another side has yet to answer.")
    return redirect("battles:battle", battle.pk)


@require_POST
@club_transaction(Battle)
def decline(request: HttpRequest, battle_id: int) -> HttpResponse:
    battle, member = get_battle(request, battle_id)
    answering.decline_proposal(battle, by=member, key=request.POST.get("proposal"))
    messages.success(request, "The proposal is dropped, and the battle stays as it was.")
    return redirect("battles:battle", battle.pk)
