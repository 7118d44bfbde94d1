"""Reading battles, and logging, reporting, correcting and voiding them through the battle form's use cases."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja import Query, Router
from pydantic import Field

from campaign.battles import models
from campaign.battles.access import battle_for, sides_of
from campaign.battles.sheets import SideSheet, sheets_of
from campaign.battles.summaries import BattleSummary, battle_ids, summaries
from campaign.clubs.access import campaign_for
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from scenarios.library.shelf import find_scenario
from scenarios.reports import correcting, filing
from scenarios.reports.locking import must_stand
from scenarios.reports.telling import BattleTold, told_of
from wyrdledger.api.once import Key, once
from wyrdledger.api.shapes import Earned, Json, Outcome, Page, Paging, Shape, answers, named, paged
from wyrdledger.api.telling import Day, Given, Id, Name, Report, Sides, Words, report_given, report_told, sides_told

router = Router(tags=["Battles"])


class SideInBrief(Shape):
    warband_id: int | None = Field(description="Null for a guest.")
    owner_id: int | None
    name: str
    result: Outcome | Literal[""] = Field(description="Empty until the battle is played.")
    rating: int | None = Field(description="As the battle began.")
    has_filed: bool
    is_confirmed: bool


class Facts(Shape):
    id: int
    date: datetime.date
    scenario_name: str
    state: Literal["planned", "played", "disputed", "void"]
    is_friendly: bool
    is_corrected: bool


class BattleInBrief(Facts):
    sides: list[SideInBrief]


class Earnings(Shape):
    warrior_id: int
    name: str
    xp: int
    awards: list[Earned]
    injuries: list[str]


class Side(SideInBrief):
    chapter_id: int | None
    role: str
    claim: Outcome | Literal[""] = Field(description="The result that it claims instead, in a dispute.")
    objection: str
    account: str = Field(description="The player's own story, in Markdown.")
    report: Report | None
    xp: int
    warriors: list[Earnings]


class Battle(Facts):
    campaign_id: int
    scenario: str = Field(description="Its slug.")
    version: int = Field(description="Rises with each report, correction and verdict.")
    sides: list[Side]


class Bending(Given):
    anyway: bool = Field(False, description="Go ahead though it breaks a game rule. The journal records that.")


class Framing(Bending):
    standard_awards: bool = Field(False, description="Give the usual awards in a scenario that lists none.")


class NewBattle(Framing):
    scenario: Words = Field(description="Its slug or its name.")
    date: Day | None = Field(None, description="Today, if left out.")
    is_friendly: bool = Field(False, description="It changes the warbands, and scores no league points.")
    is_rematch: bool = Field(False, description="Log it though these sides already have this scenario on this day.")
    sides: Sides


class Correction(Framing):
    """Whatever is left out stays as it is."""

    scenario: Words | None = None
    date: Day | None = None
    is_friendly: bool | None = None
    sides: Sides | None = Field(None, description="All of them: one that is not listed is taken out of the battle.")
    version: int | None = Field(None, ge=0, le=2**53, description="As you read it. A battle changed since is refused.")


class Filing(Bending):
    warband_id: Id
    report: Report = Report()
    result: Outcome | None = Field(None, description="Another result than the one logged opens a dispute.")
    role: Name = ""


@router.get("/campaigns/{int:campaign_id}/battles", response=answers(Page[BattleInBrief]))
def list_battles(
    request: HttpRequest,
    campaign_id: int,
    window: Paging,
    warband_id: Annotated[Id | None, Query(description="Only those that this warband is in.")] = None,
) -> Json:
    """Latest first."""
    campaign, _ = campaign_for(request, campaign_id)
    ids = battle_ids(campaign.pk, warband_id=warband_id)
    return paged(request, window, ids, lambda shown: map(_in_brief, summaries(shown)))


@router.get("/battles/{int:battle_id}", response=answers(Battle))
def get_battle(request: HttpRequest, battle_id: int) -> Battle:
    """Each side's report, and what it earned."""
    return _in_full(battle_for(request, battle_id)[0])


@router.post("/campaigns/{int:campaign_id}/battles", response=answers(Battle, 201))
def log_battle(request: HttpRequest, campaign_id: int, given: NewBattle, key: Key = None) -> HttpResponse:
    """For anyone who played, or an organiser. It fills the pairing of these warbands, if they have one."""
    campaign, member = campaign_for(request, campaign_id)

    def log() -> Battle:
        scenario = find_scenario(campaign.club_id, given.scenario).as_agreed(standard_awards=given.standard_awards)
        date, sides = given.date or timezone.localdate(), sides_told(campaign, given.sides)
        told = BattleTold(scenario, date, sides, given.is_friendly)
        return _in_full(filing.log_battle(campaign, told, by=member, is_rematch=given.is_rematch, anyway=given.anyway))

    response = once(request, member, key, given, log)
    response.status_code = 201
    return response


@router.post("/battles/{int:battle_id}/reports", response=answers(Battle))
def file_report(request: HttpRequest, battle_id: int, given: Filing, key: Key = None) -> HttpResponse:
    """The report that a side owes, from its player or an organiser."""
    battle, member = battle_for(request, battle_id)

    def file() -> Battle:
        warband = next((side.warband for side in sides_of(battle) if side.warband_id == given.warband_id), None)
        if warband is None:
            raise Refusal(f"Warband {given.warband_id} did not fight in this battle.", field="warband_id")
        report, claim = report_told(given.report, warband), Result(given.result) if given.result else None
        filing.file_report(battle, warband, report, by=member, claim=claim, role=given.role, anyway=given.anyway)
        return _in_full(battle)

    return once(request, member, key, given, file)


@router.patch("/battles/{int:battle_id}", response=answers(Battle))
def correct_battle(request: HttpRequest, battle_id: int, given: Correction, key: Key = None) -> HttpResponse:
    """However old it is. A report that you send takes the place of the one filed."""
    battle, member = battle_for(request, battle_id)

    def correct() -> Battle:
        must_stand(battle)
        told = _corrected(battle, given)
        correcting.correct_battle(battle, told, by=member, seen=given.version, anyway=given.anyway)
        return _in_full(battle)

    return once(request, member, key, given, correct)


@router.post("/battles/{int:battle_id}/void", response=answers(Battle))
def void_battle(request: HttpRequest, battle_id: int, key: Key = None) -> HttpResponse:
    """Takes back its reports, rewards, exploration, wyrdstone sale and captives' fates."""
    return _verdict(request, battle_id, key, correcting.void_battle)


@router.post("/battles/{int:battle_id}/restore", response=answers(Battle))
def restore_battle(request: HttpRequest, battle_id: int, key: Key = None) -> HttpResponse:
    """Undoes a void."""
    return _verdict(request, battle_id, key, correcting.restore_battle)


def _verdict(request: HttpRequest, battle_id: int, key: str | None, use_case: Callable[..., None]) -> HttpResponse:
    battle, member = battle_for(request, battle_id)

    def give() -> Battle:
        use_case(battle, by=member)
        return _in_full(battle)

    return once(request, member, key, None, give)


def _corrected(battle: models.Battle, given: Correction) -> BattleTold:
    sides = sides_of(battle)
    told = replace(told_of(battle, sides), **given.model_dump(include={"date", "is_friendly"}, exclude_none=True))
    if given.sides:
        told = replace(told, sides=sides_told(battle.campaign, given.sides, sides))
    # Under its own scenario a battle keeps the terms that it was fought on, whatever has been edited since.
    if given.scenario is not None and given.scenario not in (battle.scenario_slug, battle.scenario_name):
        told = replace(told, scenario=find_scenario(battle.campaign.club_id, given.scenario))
    elif "standard_awards" not in given.model_fields_set:
        return told
    return replace(told, scenario=told.scenario.as_agreed(standard_awards=given.standard_awards))


def _in_brief(battle: BattleSummary) -> Json:
    return battle._asdict() | {"sides": [side._asdict() for side in battle.sides]}


def _in_full(battle: models.Battle) -> Battle:
    return Battle.model_validate(
        {name: getattr(battle, name) for name in ("id", "campaign_id", "date", "scenario_name", "is_friendly")}
        | {"state": str(battle.state), "scenario": battle.scenario_slug, "is_corrected": bool(battle.corrected_by_id)}
        | {"version": correcting.last_entry(battle), "sides": list(map(_side, sheets_of(sides_of(battle))))}
    )


def _side(sheet: SideSheet) -> Json:
    side, report = sheet.side, sheet.side.report
    same = ("warband_id", "chapter_id", "result", "rating", "role", "is_confirmed", "claim", "objection", "account")
    earnings = (
        (part.warrior, part.name, part.xp, named("reason amount", part.awards), part.injuries) for part in sheet.parts
    )
    return {name: getattr(side, name) for name in same} | {
        "name": str(side),
        "owner_id": side.warband.owner_id if side.warband else None,
        "has_filed": report is not None,
        "report": report_given(report) if report else None,
        "xp": sheet.xp,
        "warriors": named("warrior_id name xp awards injuries", earnings),
    }
