"""Correcting a battle however old, voiding it, and undoing the void, each as far as `states.py` allows."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from django.db.models import Max, QuerySet
from django.utils import timezone

from campaign.battles.access import sides_of
from campaign.battles.map_history import MapHistory
from campaign.battles.map_journals import update_map
from campaign.battles.models import Battle, Side
from campaign.battles.prizes import update_staked_prizes
from campaign.battles.states import Rights, Stage, Step
from campaign.clubs.models import Club, Member
from campaign.rules.refusals import Refusal
from campaign.warbands.batches import Batch
from campaign.warbands.committing import commit
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Entry
from scenarios.reports.disputes import close_dispute
from scenarios.reports.inputs import BattleInput
from scenarios.reports.locking import note_in_journals, planning_change
from scenarios.reports.proposing import (
    check_may_propose,
    end_proposal,
    forget_proposed_reports,
    keep_only_reports,
    propose,
)
from scenarios.reports.recording import mark_chapters, record
from scenarios.reports.restoring import check_not_logged_again, reclaim_arrangement
from scenarios.rules.scenario import Scenario


class Effect(IntEnum):
    """What came of a change to a battle. It is false if nothing did."""

    NONE = 0
    DONE = 1
    PROPOSED = 2  # it waits for the other sides


class PlannedChange(NamedTuple):
    """A change to a battle that has yet to be committed, and whether it would count at once."""

    batch: Batch
    effect: Effect


class StaleBattle(Refusal):
    """Refuses a correction because somebody changed the battle after its form was opened."""


def get_last_entry_id(battle: Battle) -> int:
    """The id of the last entry that changed the battle. A form keeps it, as the version that it was opened on."""
    return _changes_to(battle).aggregate(last=Max("id"))["last"] or 0


def correct_battle(
    battle: Battle, battle_input: BattleInput, *, by: Member, seen: int | None = None, anyway: bool = False
) -> Effect:
    """Changes a played battle to match the input, or proposes that. The member's own reports change either way.

    Every later act is planned again. `seen` is the `get_last_entry_id` that the form opened on.
    """
    with Club.objects.lock(battle.campaign.club_id):
        batch, effect = plan_correction(battle, battle_input, by=by, seen=seen, anyway=anyway)
        if effect is Effect.PROPOSED:
            with planning_change(battle, by, anyway=anyway) as (batch, sides):
                record_correction(batch, battle, sides, keep_only_reports(battle, sides, battle_input))
                propose(batch, battle, sides, Step.CORRECT, battle_input)
        commit(batch)
    return effect


def plan_correction(
    battle: Battle, battle_input: BattleInput, *, by: Member, seen: int | None = None, anyway: bool = False
) -> PlannedChange:
    """What `correct_battle` would do, once agreed. It saves nothing, but changes `battle` in memory."""
    with planning_change(battle, by, also=battle_input.warbands, anyway=anyway) as (batch, sides):
        rights = Rights(battle, sides, by)
        rights.check(Step.REPORT)
        if seen is not None:
            _must_be_unchanged(battle, seen)
        with_roles = [side for side in sides if side.role]
        results, shared = _get_results(sides), _get_shared_facts(battle, sides, with_roles)
        if not (rows := record_correction(batch, battle, sides, battle_input)):
            return PlannedChange(batch, Effect.NONE)
        if _get_shared_facts(battle, rows, with_roles) == shared:
            forget_proposed_reports(batch, battle, battle_input)
            return PlannedChange(batch, Effect.DONE)
        effect = _get_effect(battle, rights, Step.CORRECT, leaving=[side for side in sides if side not in rows])
        end_proposal(batch, battle, rows, "Lapsed")
        if not by.is_organiser:
            _ask_to_confirm(batch, rows)
        elif rights.stage is Stage.DISPUTED and _get_results(rows) == results:
            battle.is_settled = True  # the dispute is still to be settled, but a player cannot undo this
        else:
            close_dispute(batch, battle, rows)
    return PlannedChange(batch, effect)


def record_correction(
    batch: Batch, battle: Battle, sides: list[Side], battle_input: BattleInput, agreed: str = ""
) -> list[Side] | None:
    """Plans a correction whose rights the caller checks. Returns the sides, or None if nothing changes."""
    if rows := record(batch, battle, sides, battle_input):
        battle.corrected_by = batch.by
        note_in_journals(batch, rows, f"Corrected {battle}{agreed}")
    return rows


def void_battle(battle: Battle, *, by: Member) -> Effect:
    """Voids a battle, or proposes to. That takes back its reports, rewards, exploration, sale and captives' fates."""
    return _take_step(battle, Step.VOID, by)


def restore_battle(battle: Battle, *, by: Member, is_rematch: bool = False) -> Effect:
    """Undoes a void, or proposes to. Unless `is_rematch`, a game that has been logged again is refused."""
    with Club.objects.lock(battle.campaign.club_id):
        battle.refresh_from_db()
        rights = Rights(battle, sides_of(battle), by)
        rights.check(Step.RESTORE)
        if not is_rematch:
            check_not_logged_again(battle)
        if not rights.needs_agreement(Step.RESTORE):
            reclaim_arrangement(battle)
        return _take_step(battle, Step.RESTORE, by, is_rematch=is_rematch)


def plan_void(battle: Battle, step: Step, *, by: Member) -> PlannedChange:
    """As `plan_correction`, for a void or its undoing."""
    with planning_change(battle, by) as (batch, sides):
        effect = _get_effect(battle, Rights(battle, sides, by), step)
        overrules_players = step is Step.RESTORE and not battle.is_void_by_ruling
        record_void(batch, battle, sides, step)
        end_proposal(batch, battle, sides, "Lapsed")
        if not by.is_organiser:
            _ask_to_confirm(batch, sides)
        elif step is Step.VOID:
            battle.is_void_by_ruling = True
        elif overrules_players:
            close_dispute(batch, battle, sides)
    return PlannedChange(batch, effect)


def record_void(batch: Batch, battle: Battle, sides: list[Side], step: Step, agreed: str = "") -> None:
    """Plans a void or its undoing, whose rights the caller checks."""
    if step is Step.VOID:
        state, words = Battle.State.VOID, f"Voided {battle}"
    else:
        state = Battle.State.DISPUTED if any(side.claim for side in sides) else Battle.State.PLAYED
        words = f"Undid the void of {battle}"
    battle.state, battle.changed_at, battle.is_void_by_ruling = state, timezone.now(), False
    batch.save(battle)
    mark_chapters(batch, sides, is_void=step is Step.VOID)
    note_in_journals(batch, sides, words + agreed)
    update_map(batch, battle, sides, battle.date, MapHistory(battle.campaign))
    update_staked_prizes(batch, battle, sides)


def _take_step(battle: Battle, step: Step, by: Member, *, is_rematch: bool = False) -> Effect:
    with Club.objects.lock(battle.campaign.club_id):
        batch, effect = plan_void(battle, step, by=by)
        if effect is Effect.PROPOSED:
            with planning_change(battle, by) as (batch, sides):
                propose(batch, battle, sides, step, is_rematch=is_rematch)
        commit(batch)
    return effect


def _get_effect(battle: Battle, rights: Rights, step: Step, leaving: Sequence[Side] = ()) -> Effect:
    rights.check(step)
    if not rights.needs_agreement(step, leaving):
        return Effect.DONE
    check_may_propose(battle, rights)
    return Effect.PROPOSED


def _ask_to_confirm(batch: Batch, sides: list[Side]) -> None:
    """A player agrees with his own change, and every other player is asked to."""
    for side in sides:
        if side.warband:
            is_own = side.warband.owner_id == batch.by.pk
            side.is_confirmed, side.owes_confirmation = is_own and not side.claim, not is_own
            batch.save(side)


def _get_results(sides: list[Side]) -> dict[tuple[int | None, str], str]:
    return {(side.warband_id, side.guest): side.result for side in sides}


def _get_shared_facts(battle: Battle, sides: list[Side], with_roles: list[Side]) -> tuple[object, ...]:
    """All that is more than one side's own report. Naming a role that was left open is part of reporting."""
    roles = {side.pk: side.role for side in sides if side in with_roles}
    guests = {side.guest: side.rating for side in sides if side.guest}
    terms = Scenario.load(battle.terms)
    return battle.date, battle.district, battle.is_friendly, terms, _get_results(sides), roles, guests


def _changes_to(battle: Battle) -> QuerySet[Entry]:
    """The journal entries that reported the battle or changed it."""
    return Entry.objects.filter(
        chapter__side__battle=battle, kind__in=[EntryKind.REPORT, EntryKind.BATTLE], is_undo=False
    )


def _must_be_unchanged(battle: Battle, seen: int) -> None:
    later = _changes_to(battle).filter(id__gt=seen).order_by("id").values_list("by__name", "words")
    if since := dict.fromkeys(f"{who}: {words.splitlines()[0]}." for who, words in later):
        raise StaleBattle(" ".join(["This battle changed after you opened it.", *since]))
