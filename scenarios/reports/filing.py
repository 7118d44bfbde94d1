"""Logging a battle, and filing a side's report of one that is already logged."""

from dataclasses import replace

from django.db.models import QuerySet

from campaign.battles.access import must_take_part
from campaign.battles.models import Battle
from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, Result
from campaign.warbands.journal import acting
from campaign.warbands.models import Warband
from scenarios.reports.disputes import agree, object_to
from scenarios.reports.locking import acting_on, must_stand, side_of
from scenarios.reports.recording import record
from scenarios.reports.telling import BattleTold, told_of


class AlreadyLogged(Refusal):
    def __init__(self, battle: Battle) -> None:
        super().__init__(f"{battle.logged_by} has already logged {battle} for these warbands on that day.")
        self.battle = battle


def same_game(campaign: Campaign, told: BattleTold) -> Battle | None:
    """The record of this game, if somebody has logged it already."""
    logged = (Battle.State.PLAYED, Battle.State.DISPUTED)
    return _between(campaign.battles.filter(date=told.date, scenario_slug=told.scenario.slug, state__in=logged), told)


def arranged(campaign: Campaign, told: BattleTold) -> Battle | None:
    """The pairing that this game plays out, for players who went straight to the blank form."""
    return None if told.is_friendly else _between(campaign.battles.filter(state=Battle.State.PLANNED), told)


def _between(battles: QuerySet[Battle], told: BattleTold) -> Battle | None:
    """The oldest of them with exactly these sides."""
    wanted = {(side.warband.pk if side.warband else None, side.guest) for side in told.sides}
    met: dict[int, set[tuple[int | None, str]]] = {}
    for battle, warband, guest in battles.values_list("pk", "sides__warband", "sides__guest"):
        met.setdefault(battle, set()).add((warband, guest))
    found = [battle for battle, sides in met.items() if sides == wanted]
    return battles.get(pk=min(found)) if found else None


def log_battle(
    campaign: Campaign,
    told: BattleTold,
    *,
    by: Member,
    planned: Battle | None = None,
    reference: str = "",
    is_rematch: bool = True,
    anyway: bool = False,
) -> Battle:
    """Its result counts at once.

    Unless `is_rematch`, it fills a pairing of these warbands, and a game already logged is not logged again.
    """
    if not (planned or is_rematch) and (planned := arranged(campaign, told)):
        told = replace(told, is_friendly=planned.is_friendly)
    if planned:
        with acting_on(planned, by, also=told.warbands, anyway=anyway) as (act, sides):
            if planned.state != Battle.State.PLANNED:
                raise AlreadyLogged(planned)
            must_take_part(by, told.warbands)
            record(act, planned, sides, told)
        return planned
    battle = Battle(campaign=campaign, reference=reference)
    with acting(by, others=told.warbands, anyway=anyway, limits=False) as act:
        if told.warbands:
            must_take_part(by, act.warbands.values())
        if not is_rematch and (logged := same_game(campaign, told)):
            raise AlreadyLogged(logged)
        record(act, battle, [], told)
    return battle


def file_report(
    battle: Battle,
    warband: Warband,
    report: Report,
    *,
    by: Member,
    claim: Result | None = None,
    role: str = "",
    anyway: bool = False,
) -> None:
    """Files the report that a side owes. A `claim` to another result than the logged one is a dispute."""
    with acting_on(battle, by, anyway=anyway) as (act, sides):
        side = side_of(warband, sides)
        must_stand(battle)
        if side.told is not None:
            raise Refusal(f"The report of {warband} has been filed already. Correct it instead.")
        record(
            act,
            battle,
            sides,
            told_of(battle, sides).with_side(warband, report=report, role=side.role or role),
        )
        if claim and claim != side.result:
            object_to(act, side, claim, "")
        elif claim and side.claim:
            agree(act, side, sides)
