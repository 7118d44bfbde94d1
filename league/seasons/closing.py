"""Closing a season, which freezes its table, and starting the next."""

import datetime
from collections.abc import Iterator, Mapping
from enum import StrEnum

from django.utils import timezone

from campaign.battles.models import Battle
from campaign.battles.planning import check_date
from campaign.clubs.models import Campaign, Member
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.words import counted
from campaign.warbands.founding import copy_warband, enrol
from campaign.warbands.keeping import hand_over, rename_warband, retire
from campaign.warbands.models import Warband
from league.seasons.models import ClosingScore, Pairing, Placing, Season
from league.seasons.play_offs import champions
from league.seasons.results import DISPUTED, Results
from league.seasons.seasons import describe_season, organising
from league.seasons.standings import race_in, ranked, scores_in
from league.seasons.tables import clear_table


class Future(StrEnum):
    """What becomes of a warband when the next season starts."""

    CARRIES_ON = "carries on"
    RESTARTS = "restarts"
    RETIRES = "retires"


def close_season(campaign: Campaign, *, by: Member, date: datetime.date | None = None, anyway: bool = False) -> Season:
    """Later corrections still change the rosters, but not this table. Tables not yet played are called off."""
    with organising(campaign, by) as season:
        check_date(date)
        results = Results(season)
        pairings = Pairing.objects.filter(round__season=season)
        unplayed = pairings.filter(battle__state__in=(Battle.State.PLANNED, Battle.State.VOID))
        if not anyway and (loose_ends := list(_loose_ends(results, unplayed.count()))):
            raise RuleBroken(loose_ends)
        _freeze(results)
        for pairing in unplayed | pairings.filter(is_published=False):
            clear_table(pairing)
        season.closed_on = date or timezone.localdate()
    return season


def _loose_ends(results: Results, unplayed: int) -> Iterator[str]:
    if disputed := {game.battle for each in results.contenders for game, why in each.unscored if why == DISPUTED}:
        yield f"{counted(len(disputed), 'battle is', 'battles are')} still disputed, and would score nothing."
    if unplayed:
        yield f"{counted(unplayed, 'table has', 'tables have')} no result, and would be called off."


def _freeze(results: Results) -> None:
    table = ranked(results).rows
    winners, races = champions(results.season, table), race_in(results, [row.warband_id for row in table])
    placings = Placing.objects.bulk_create(
        Placing(
            season=results.season,
            is_champion=row.warband_id in winners,
            race=races[row.warband_id],
            **{field: value for field, value in row._asdict().items() if field not in ("warband", "player")},
        )
        for row in table
    )
    ClosingScore.objects.bulk_create(
        ClosingScore(
            placing=placing, **{field: value for field, value in each._asdict().items() if field != "bonus_id"}
        )
        for placing in placings
        for each in scores_in(results, results.warbands[placing.warband_id])
    )


def reopen_season(campaign: Campaign, *, by: Member) -> None:
    """Possible until the next season starts. The table is worked out afresh from the battles as they now stand."""
    with organising(campaign, by, even_if_closed=True) as season:
        season.placings.all().delete()
        season.closed_on = None


def start_season(
    campaign: Campaign,
    name: str,
    futures: Mapping[int, str] | None = None,
    *,
    by: Member,
    starts: datetime.date | None = None,
    ends: datetime.date | None = None,
) -> dict[int, Warband]:
    """The same players and rules, on no points. `futures` is by warband id; one not named carries on.

    Returns the warbands that restarted, by the id of the one that each replaces.
    """
    with organising(campaign, by, even_if_closed=True) as last:
        if not last.closed_on:
            raise Refusal(f"Close {last} before starting the next season.")
        Season.objects.create(
            campaign=campaign,
            number=last.number + 1,
            scoring_settings=last.scoring_settings,
            tie_break_names=last.tie_break_names,
            method=last.method,
        )
        starts = starts or timezone.localdate()
        kept = {"gives_byes": last.gives_byes, "hides_table": last.hides_table}
        describe_season(campaign, name, by=by, starts=starts, ends=ends, **kept)
        return _see_to(campaign, futures or {}, by)


def _see_to(campaign: Campaign, futures: Mapping[int, str], by: Member) -> dict[int, Warband]:
    active = {each.pk: each for each in campaign.warbands.filter(is_draft=False, is_retired=False)}
    if not futures.keys() <= active.keys():
        raise Refusal("That warband is not in this campaign, or has retired already.")
    restarted = {}
    for pk, word in futures.items():
        future = look_up(word, {each.value: each for each in Future}, "future for a warband:")
        if future is Future.RESTARTS:
            restarted[pk] = _restart(active[pk], by)
        if future is not Future.CARRIES_ON:
            retire(active[pk], by=by)
    return restarted


def _restart(warband: Warband, by: Member) -> Warband:
    """Any rule that its founding list bends was allowed the first time, and is noted in the journal again."""
    fresh = copy_warband(warband, warband.campaign, by=by, anyway=True)
    rename_warband(fresh, warband.name, by=by)
    enrol(fresh, by=by, anyway=True)
    if fresh.owner_id != warband.owner_id:
        hand_over(fresh, warband.owner, by=by)
    return fresh
