"""The endpoints that log, report, correct, dispute and void battles, through the same use cases as the pages."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from django.http import HttpRequest, HttpResponse
from pydantic import Field

from campaign.battles import models
from campaign.battles.access import get_battle, sides_of
from campaign.battles.planning import MOST_SIDES
from campaign.clubs.access import get_campaign
from campaign.clubs.models import Member
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from scenarios.library.lookup import find_scenario
from scenarios.reports import answering, correcting, disputes, filing
from scenarios.reports.correcting import Effect
from scenarios.reports.inputs import BattleInput, build_battle_input
from scenarios.reports.locking import check_battle_stands
from wyrdledger.api import battles
from wyrdledger.api.battles import Battle, battle_to_schema
from wyrdledger.api.idempotency import IdempotencyKey, write_once
from wyrdledger.api.request_schemas import (
    Day,
    Id,
    Name,
    Report,
    RequestSchema,
    Sides,
    Verdict,
    Words,
    build_side_inputs,
    report_from_schema,
    results_by_side,
)
from wyrdledger.api.schemas import Outcome, response_schemas

router = battles.router  # Ninja cannot share one address between two routers


class AnywayRequest(RequestSchema):
    """The base of a request that may break a game rule."""

    anyway: bool = Field(False, description="Go ahead though it breaks a game rule. The journal records that.")


class ScenarioRequest(AnywayRequest):
    """The base of a request that sets a battle's scenario."""

    standard_awards: bool = Field(False, description="Give the usual awards in a scenario that lists none.")


class NewBattle(ScenarioRequest):
    """A battle to log."""

    scenario: Words = Field(description="Its slug or its name.")
    date: Day | None = Field(None, description="Today, if left out.")
    district: Words | None = Field(None, description="Its name on the map. If left out, the one that was arranged.")
    is_friendly: bool = Field(False, description="It changes the warbands, and scores no league points.")
    is_rematch: bool = Field(False, description="Log it though these sides have a battle logged near this date.")
    battle_id: Id | None = Field(None, description="The planned battle that this is, or the void one that it replaces.")
    is_casual: bool = Field(False, description="It is none of their planned battles, however near in date.")
    sides: Sides


class Correction(ScenarioRequest):
    """Changes to a battle. Whatever is left out stays as it is."""

    scenario: Words | None = None
    date: Day | None = None
    district: Words | None = Field(None, description="An empty name takes the battle off the map.")
    is_friendly: bool | None = None
    sides: Sides | None = Field(None, description="All of them: one that is not listed is taken out of the battle.")
    version: int | None = Field(None, ge=0, le=2**53, description="As you read it. A battle changed since is refused.")


class Filing(AnywayRequest):
    """One side's report on a battle that is already logged."""

    warband_id: Id
    report: Report = Report()
    result: Outcome | None = Field(None, description="Another result than the one logged opens a dispute.")
    role: Name = ""


class Confirmation(RequestSchema):
    """The side that agrees with a battle's result."""

    warband_id: Id


class Dispute(Confirmation):
    """One side's objection to a battle's result."""

    result: Outcome = Field(description="What this side says its own result was.")
    objection: Words = Field("", description="What is wrong, for the organiser.")


class Settlement(AnywayRequest):
    """An organiser's ruling on a battle's result."""

    sides: list[Verdict] = Field(max_length=MOST_SIDES, description="The result of every side.")


class ProposalAnswer(RequestSchema):
    """The proposal that is being answered."""

    proposal: Words | None = Field(None, description="Its `key`. If another has taken its place, you are refused.")


class ProposedBattle(Battle):
    """A battle whose result has not changed, because the change waits for agreement. It is in `proposal`."""

    is_proposed: Literal[True] = True


_OR_PROPOSED = response_schemas(Battle) | {202: ProposedBattle}


@router.post("/campaigns/{int:campaign_id}/battles", response=response_schemas(Battle, 201))
def log_battle(request: HttpRequest, campaign_id: int, given: NewBattle, key: IdempotencyKey = None) -> HttpResponse:
    """Logs a battle, for anyone who played or an organiser. It fills these warbands' pairing near that date."""
    campaign, member = get_campaign(request, campaign_id)

    def log() -> Battle:
        scenario = find_scenario(campaign.club_id, given.scenario).as_agreed(standard_awards=given.standard_awards)
        date, sides = given.date or club_today(), build_side_inputs(campaign, given.sides)
        battle_input = BattleInput(scenario, date, sides, given.is_friendly, given.district)
        if given.is_casual and given.battle_id:
            raise Refusal("Send either is_casual or battle_id, not both.", field="battle_id")
        game = filing.identify_game(campaign, battle_input, member, is_rematch=given.is_rematch, named=given.battle_id)
        game = None if given.is_casual else game
        return battle_to_schema(filing.log_battle(campaign, battle_input, by=member, game=game, anyway=given.anyway))

    response = write_once(request, member, key, given, log)
    response.status_code = 201
    return response


@router.post("/battles/{int:battle_id}/reports", response=response_schemas(Battle))
def file_report(request: HttpRequest, battle_id: int, given: Filing, key: IdempotencyKey = None) -> HttpResponse:
    """Files the report that a side owes, for its player or an organiser."""

    def file(battle: models.Battle, by: Member) -> None:
        warband = get_warband_in(battle, given.warband_id)
        report, claim = report_from_schema(given.report, warband), Result(given.result) if given.result else None
        filing.file_report(battle, warband, report, by=by, claim=claim, role=given.role, anyway=given.anyway)

    return _change_battle(request, battle_id, key, given, file)


@router.patch("/battles/{int:battle_id}", response=_OR_PROPOSED)
def correct_battle(request: HttpRequest, battle_id: int, given: Correction, key: IdempotencyKey = None) -> HttpResponse:
    """Corrects a battle, however old it is. A report that you send takes the place of the one filed."""

    def correct(battle: models.Battle, by: Member) -> Effect:
        check_battle_stands(battle)
        return correcting.correct_battle(
            battle, _corrected(battle, given), by=by, seen=given.version, anyway=given.anyway
        )

    return _change_battle(request, battle_id, key, given, correct)


@router.post("/battles/{int:battle_id}/confirm", response=response_schemas(Battle))
def confirm_result(
    request: HttpRequest, battle_id: int, given: Confirmation, key: IdempotencyKey = None
) -> HttpResponse:
    """Records that a side agrees with the result, and withdraws its dispute if it has one."""

    def confirm(battle: models.Battle, by: Member) -> None:
        disputes.confirm(battle, get_warband_in(battle, given.warband_id), by=by)

    return _change_battle(request, battle_id, key, given, confirm)


@router.post("/battles/{int:battle_id}/dispute", response=response_schemas(Battle))
def dispute_result(request: HttpRequest, battle_id: int, given: Dispute, key: IdempotencyKey = None) -> HttpResponse:
    """Disputes the result, which takes the battle out of the league table until it is settled."""

    def dispute(battle: models.Battle, by: Member) -> None:
        disputes.dispute(battle, get_warband_in(battle, given.warband_id), Result(given.result), given.objection, by=by)

    return _change_battle(request, battle_id, key, given, dispute)


@router.post("/battles/{int:battle_id}/settle", response=response_schemas(Battle))
def settle_result(request: HttpRequest, battle_id: int, given: Settlement, key: IdempotencyKey = None) -> HttpResponse:
    """Sets the final result, for an organiser. Every report that was filed is priced again."""

    def settle(battle: models.Battle, by: Member) -> None:
        disputes.settle(battle, results_by_side(given.sides, sides_of(battle)), by=by, anyway=given.anyway)

    return _change_battle(request, battle_id, key, given, settle)


@router.post("/battles/{int:battle_id}/void", response=_OR_PROPOSED)
def void_battle(request: HttpRequest, battle_id: int, key: IdempotencyKey = None) -> HttpResponse:
    """Voids a battle, taking back its reports, rewards, exploration, wyrdstone sale and captives' fates."""
    return _change_battle(request, battle_id, key, None, correcting.void_battle)


@router.post("/battles/{int:battle_id}/restore", response=_OR_PROPOSED)
def restore_battle(
    request: HttpRequest, battle_id: int, is_rematch: bool = False, key: IdempotencyKey = None
) -> HttpResponse:
    """Undoes a void. If the game seems to have been logged again since, it needs `is_rematch`."""
    return _change_battle(request, battle_id, key, None, partial(correcting.restore_battle, is_rematch=is_rematch))


@router.post("/battles/{int:battle_id}/agree", response=response_schemas(Battle))
def agree_to_proposal(
    request: HttpRequest, battle_id: int, given: ProposalAnswer, key: IdempotencyKey = None
) -> HttpResponse:
    """Agrees to the battle's proposal, for a side that was asked or an organiser."""
    return _change_battle(request, battle_id, key, given, partial(answering.agree_to_proposal, key=given.proposal))


@router.post("/battles/{int:battle_id}/decline", response=response_schemas(Battle))
def decline_proposal(
    request: HttpRequest, battle_id: int, given: ProposalAnswer, key: IdempotencyKey = None
) -> HttpResponse:
    """Declines the battle's proposal, or withdraws your own."""
    return _change_battle(request, battle_id, key, given, partial(answering.decline_proposal, key=given.proposal))


def _change_battle(
    request: HttpRequest, battle_id: int, key: str | None, given: RequestSchema | None, change: Callable[..., object]
) -> HttpResponse:
    """Makes the change once, and answers with the battle as it then stands: with 202 if it is only proposed."""
    battle, member = get_battle(request, battle_id)

    def write() -> Battle:
        effect = change(battle, by=member)
        answer = battle_to_schema(battle)
        return ProposedBattle(**dict(answer)) if effect is Effect.PROPOSED else answer

    response = write_once(request, member, key, given, write)
    # Read from the body, so that a repeat gets the same status.
    response.status_code = 202 if "is_proposed" in json.loads(response.content) else 200
    return response


def get_warband_in(battle: models.Battle, warband_id: int) -> Warband:
    for side in sides_of(battle):
        if side.warband and side.warband_id == warband_id:
            return side.warband
    raise Refusal(f"Warband {warband_id} did not fight in this battle.", field="warband_id")


def _corrected(battle: models.Battle, given: Correction) -> BattleInput:
    sides = sides_of(battle)
    battle_input = replace(
        build_battle_input(battle, sides),
        **given.model_dump(include={"date", "district", "is_friendly"}, exclude_none=True),
    )
    if given.sides:
        battle_input = replace(battle_input, sides=build_side_inputs(battle.campaign, given.sides, sides))
    is_named_anew = given.scenario not in (None, battle.scenario_slug, battle.scenario_name)
    scenario = find_scenario(battle.campaign.club_id, given.scenario or "") if is_named_anew else None
    # Under its own scenario a battle keeps the terms that it was fought on, whatever has been edited since.
    if scenario and scenario.slug != battle.scenario_slug:
        battle_input = replace(battle_input, scenario=scenario)
    elif "standard_awards" not in given.model_fields_set:
        return battle_input
    return replace(battle_input, scenario=battle_input.scenario.as_agreed(standard_awards=given.standard_awards))
