"""Confirming a battle's result, disputing it, and settling the dispute."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils import timezone

from campaign.battles.models import Battle, Side
from campaign.battles.states import Rights, Step, get_shown_version
from campaign.clubs.models import Member
from campaign.rules.names import LONGEST_REASON, clean_line
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.reports import Result
from campaign.warbands.batches import Batch
from campaign.warbands.models import Warband
from scenarios.reports.inputs import build_battle_input
from scenarios.reports.locking import changing_battle, get_side, note_in_journals
from scenarios.reports.proposing import end_proposal
from scenarios.reports.recording import record


def confirm(battle: Battle, warband: Warband, *, by: Member, seen: str | None = None) -> None:
    """Confirms the result or a player's void for a warband, which also withdraws its dispute.

    `seen` is the `get_shown_version` that the player was shown.
    """
    with changing_battle(battle, by) as (batch, sides):
        Rights(battle, sides, by).check(Step.CONFIRM)
        side = _own_side(warband, sides, by)
        if seen not in (None, get_shown_version(battle, sides)):
            raise Refusal("This result changed after you opened the page. Look at it again.")
        if not side.is_confirmed:
            record_agreement(batch, side, sides)


def record_agreement(batch: Batch, side: Side, sides: list[Side]) -> None:
    """Marks a side as agreeing with the result. The battle stays disputed while another side objects."""
    battle = side.battle
    side.is_confirmed, side.owes_confirmation, side.claim, side.objection = True, False, "", ""
    batch.save(side)
    if not (is_void := battle.state == Battle.State.VOID):
        _mark(batch, battle, Battle.State.DISPUTED if any(other.claim for other in sides) else Battle.State.PLAYED)
    note_in_journals(batch, [side], f"Confirmed the {'void' if is_void else 'result'} of {battle}")


def dispute(battle: Battle, warband: Warband, claim: Result, objection: str = "", *, by: Member) -> None:
    """Disputes the result for a warband, which claims another result or says what is wrong."""
    with changing_battle(battle, by) as (batch, sides):
        side = _own_side(warband, sides, by)
        check_may_dispute(Rights(battle, sides, by), side)
        if claim == side.result and not objection.strip():
            raise Refusal("That is the result as logged. Pick another, or say what is wrong.", field="objection")
        record_objection(batch, side, sides, claim, objection)


def check_may_dispute(rights: Rights, side: Side) -> None:
    """Refuses a dispute that the game's stage does not allow, so that a form shows why beside its result."""
    try:
        rights.check(Step.DISPUTE)
    except Refusal as refusal:
        stands = f" It stands as: {side} {side.result}." if side.result else ""
        raise Refusal(refusal.message + stands, field="result") from None


def record_objection(batch: Batch, side: Side, sides: list[Side], claim: Result, objection: str) -> None:
    """Stores a side's claim and marks the battle as disputed."""
    end_proposal(batch, side.battle, sides, "Lapsed")
    if objection.strip():
        side.objection = clean_line(objection, "An objection", longest=LONGEST_REASON, field="objection")
    side.is_confirmed, side.owes_confirmation, side.claim = False, False, claim
    batch.save(side)
    _mark(batch, side.battle, Battle.State.DISPUTED)
    note_in_journals(batch, [side], f"Disputed the result of {side.battle}, claiming: {claim}")


def settle(battle: Battle, results: Mapping[int, Result], *, by: Member, anyway: bool = False) -> None:
    """Gives an organiser's final results, by side id. Every filed report is priced again and otherwise kept."""
    by.must_organise(battle.campaign.club_id)
    with changing_battle(battle, by, anyway=anyway) as (batch, sides):
        Rights(battle, sides, by).check(Step.SETTLE)
        if set(results) != {side.pk for side in sides}:
            raise Refusal("Give a result for every side.")
        battle_input = build_battle_input(battle, sides)
        settled = (replace(each, result=results[side.pk]) for each, side in zip(battle_input.sides, sides, strict=True))
        record(batch, battle, sides, replace(battle_input, sides=tuple(settled)))
        end_proposal(batch, battle, sides, "Lapsed")
        close_dispute(batch, battle, sides)
        note_in_journals(batch, sides, f"Settled {battle}: " + ", ".join(f"{side} {side.result}" for side in sides))


def close_dispute(batch: Batch, battle: Battle, sides: list[Side]) -> None:
    """Marks the result as settled, and clears every side's claim."""
    for side in sides:
        side.is_confirmed, side.owes_confirmation, side.claim, side.objection = True, False, "", ""
        batch.save(side)
    battle.is_settled = True
    _mark(batch, battle, Battle.State.PLAYED)


def _own_side(warband: Warband, sides: list[Side], by: Member) -> Side:
    side = get_side(warband, sides)
    if not (side.warband and side.warband.is_run_by(by)):
        raise Forbidden(f"Only its player or an organiser can speak for {warband}.")
    return side


def _mark(batch: Batch, battle: Battle, state: Battle.State) -> None:
    battle.state, battle.changed_at = state, timezone.now()
    batch.save(battle)
