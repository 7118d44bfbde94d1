"""Who is coming to a day's games, and who is here."""

import datetime
from collections.abc import Sequence

from campaign.battles.planning import check_date
from campaign.clubs.models import Campaign, Member
from campaign.rules.names import look_up
from campaign.warbands.models import Warband
from league.seasons.models import Attendance, Round, Season
from league.seasons.seasons import changing_season, must_be_playing, must_have_joined, organising_season


def set_attendance(warband: Warband, date: datetime.date, answer: str, *, by: Member) -> None:
    """Says that a warband is coming on that day, is away, or is here. Only those here are paired."""
    warband.must_be_run_by(by, "speak for")
    with changing_season(warband.campaign) as season:
        answer = look_up(answer, {each: each for each in Attendance.Answer.values}, "answer")
        _record(season, [warband], date, answer, by)


def check_in(
    campaign: Campaign, date: datetime.date, here: Sequence[Warband], *, by: Member, away: Sequence[Warband] = ()
) -> None:
    """Records the organiser's register for a day. Anyone not named keeps the answer they gave."""
    with organising_season(campaign, by) as season:
        _record(season, away, date, Attendance.Answer.AWAY, by)
        _record(season, here, date, Attendance.Answer.HERE, by)


def _record(season: Season, warbands: Sequence[Warband], date: datetime.date, answer: str, by: Member) -> None:
    check_date(date)
    (must_have_joined if answer == Attendance.Answer.AWAY else must_be_playing)(season, warbands)
    Attendance.objects.bulk_create(
        [Attendance(warband=warband, date=date, answer=answer, by=by) for warband in set(warbands)],
        update_conflicts=True,
        unique_fields=["warband", "date"],
        update_fields=["answer", "by"],
    )


def get_attendance(campaign_id: int, date: datetime.date) -> dict[int, str]:
    """Each warband's answer for that day, by warband id."""
    return dict(Attendance.objects.filter(warband__campaign=campaign_id, date=date).values_list("warband", "answer"))


def get_absent(round: Round) -> set[int]:
    """The ids of the warbands that have checked out of that round's day, or said that they are not coming."""
    answers = get_attendance(round.season.campaign_id, round.date)
    return {pk for pk, answer in answers.items() if answer == Attendance.Answer.AWAY}


def check_back_in(round: Round, warbands: Sequence[Warband], by: Member) -> None:
    """Overrules "away" for warbands that the organiser seats by hand."""
    away = Attendance.objects.filter(warband__in=warbands, date=round.date, answer=Attendance.Answer.AWAY)
    away.update(answer=Attendance.Answer.HERE, by=by)
