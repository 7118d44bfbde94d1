"""Changes to one warband's part in a league: points by hand, withdrawing and rejoining."""

import datetime
from collections.abc import Sequence

from django.db.models import QuerySet
from django.dispatch import receiver

from campaign.battles.models import STANDING, Battle
from campaign.battles.planning import check_date
from campaign.clubs.models import Campaign, Member
from campaign.rules.names import LONGEST_REASON, clean_line
from campaign.rules.refusals import Refusal
from campaign.rules.words import counted
from campaign.warbands.models import Warband
from campaign.warbands.signals import warband_retired
from campaign.web.clock import club_today
from league.rules.scoring import MOST_POINTS
from league.seasons.models import Bonus, Pairing
from league.seasons.seasons import changing_season, must_have_joined, note_in_journals, organising_season
from league.seasons.seating import record_forfeit
from league.seasons.table_battles import unseat


def give_points(
    campaign: Campaign,
    warbands: Sequence[Warband],
    reason: str,
    points: int | None = None,
    *,
    by: Member,
    date: datetime.date | None = None,
) -> None:
    """Gives each warband a bonus or a penalty. With no `points`, the reason must name one of the scoring's bonuses."""
    with organising_season(campaign, by) as season:
        if not warbands:
            raise Refusal("Pick at least one warband.", field="warbands")
        must_have_joined(season, warbands)
        check_date(date)
        reason = clean_line(reason, "The reason", longest=LONGEST_REASON, field="reason")
        points = season.scoring.bonuses.get(reason) if points is None else points
        if not points or abs(points) > MOST_POINTS:
            raise Refusal(f"Give 1 to {MOST_POINTS} points, with a minus sign for a penalty.", field="points")
        date = date or club_today()
        Bonus.objects.bulk_create(
            Bonus(season=season, warband=warband, date=date, points=points, reason=reason, by=by)
            for warband in dict.fromkeys(warbands)
        )
        note_in_journals(
            warbands, f"{'Gained' if points > 0 else 'Lost'} {counted(abs(points), 'league point')}: {reason}", by=by
        )


def take_back_points(bonus: Bonus, *, by: Member) -> None:
    with organising_season(bonus.warband.campaign, by) as season:
        if not season.bonuses.filter(pk=bonus.pk).delete()[0]:
            raise Refusal(f"Those points are not part of {season}.")
        note_in_journals([bonus.warband], f"Took back league points: {bonus}", by=by)


def withdraw_warband(warband: Warband, *, by: Member, forfeits: bool = True) -> None:
    """Takes a warband out of the season.

    It is never paired again, and its results stand. Its unplayed games are forfeited, or else called off. A play-off is
    never called off, since its opponent would drop out of the bracket too.
    """
    warband.must_be_run_by(by, "speak for")
    with changing_season(warband.campaign) as season:
        must_have_joined(season, [warband])
        if not season.withdrawals.get_or_create(warband=warband)[1]:
            return
        note_in_journals([warband], f"Withdrew from {season}", by=by)
        _leave_tables(Pairing.objects.filter(round__season=season), warband, by, forfeits=forfeits)
        _leave_arranged_games(warband)


@receiver(warband_retired)
def leave_games_on_retiring(warband: Warband, by: Member, **_: object) -> None:
    """Forfeits a retired warband's published tables, and calls off its other games. A draft is the organiser's."""
    tables = Pairing.objects.filter(round__season__closed_on=None, is_published=True)
    _leave_tables(tables, warband, by, forfeits=True)
    _leave_arranged_games(warband)


def _leave_tables(tables: QuerySet[Pairing], warband: Warband, by: Member, *, forfeits: bool) -> None:
    seated = tables.filter(seats__warband=warband, seats__has_forfeited=False)
    for pairing in seated.exclude(battle__state__in=STANDING):
        if pairing.is_published and pairing.seats.filter(has_forfeited=False).count() < 2:
            continue
        is_play_off = pairing.round.is_play_off
        if pairing.is_published and (forfeits or is_play_off):
            record_forfeit(pairing, warband, by)
        elif not is_play_off:  # such a draft cannot be published until it is drawn again
            unseat(pairing, warband)


def _leave_arranged_games(warband: Warband) -> None:
    """Takes a warband out of its planned games that have no table. One that has begun is kept, for its tallies."""
    arranged = Battle.objects.filter(state=Battle.State.PLANNED, pairing=None, game_events=None, sides__warband=warband)
    for battle in arranged.exclude(sides__draft__isnull=False):
        if battle.sides.count() > 2:
            battle.sides.filter(warband=warband).delete()
        else:
            battle.delete()


def rejoin_season(warband: Warband, *, by: Member) -> None:
    with organising_season(warband.campaign, by) as season:
        if season.withdrawals.filter(warband=warband).delete()[0]:
            note_in_journals([warband], f"Rejoined {season}", by=by)
