"""A season's schedule of rounds, and who comes to them."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils import timezone

from campaign.battles.planning import MOST_SIDES, check_date
from campaign.clubs.models import Campaign, Member
from campaign.rules.names import LONGEST_NAME, look_up, optional_line
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from campaign.web.sql import instances, rows
from league.rules.formats import Method
from league.seasons.models import Attendance, Pairing, Round, Season
from league.seasons.seasons import changing, must_be_playing, must_have_joined, organising
from league.seasons.tables import clear_table, follow_round, scenario_named

MOST_ROUNDS = 200
MOST_IN_A_KNOCK_OUT = 64


@contextmanager
def running(round: Round, by: Member) -> Iterator[Season]:
    """An organiser's change to a round, which is read again once the league is locked."""
    with organising(round.season.campaign, by) as season:
        if not season.rounds.filter(pk=round.pk).exists():
            raise Refusal(f"{round} is not part of {season}.")
        round.refresh_from_db()
        round.season = season
        yield season


def add_round(
    campaign: Campaign,
    date: datetime.date | None = None,
    *,
    by: Member,
    method: str = "",
    scenario: str = "",
    title: str = "",
    places: int = 4,
) -> Round:
    """Today's, unless dated, and paired like the last, unless told. `places` is how many reach a play-off."""
    with organising(campaign, by) as season:
        if season.rounds.count() >= MOST_ROUNDS:
            raise Refusal(f"A season has {MOST_ROUNDS} rounds at most.")
        round = Round(season=season, number=0)
        _describe(round, date or timezone.localdate(), method or season.method, scenario, title, places)
    return round


def change_round(
    round: Round, date: datetime.date, *, by: Member, method: str, scenario: str = "", title: str = "", places: int = 4
) -> None:
    with running(round, by):
        was_play_off = round.is_play_off
        _describe(round, date, method, scenario, title, places)
        if round.is_play_off != was_play_off and round.pairings.exists():
            raise Refusal("A round with tables cannot change to or from a play-off. Clear them first.", field="method")
        follow_round(round)


def _describe(round: Round, date: datetime.date, method: str, scenario: str, title: str, places: int) -> None:
    season = round.season
    check_date(date)
    round.date, round.title = date, optional_line(title, "A round's name", "title", longest=LONGEST_NAME)
    round.method = look_up(method, {each.value: each.value for each in Method}, "way of pairing")
    if round.is_play_off:
        most = MOST_SIDES if round.method == Method.FINAL else MOST_IN_A_KNOCK_OUT
        if not 2 <= places <= most:
            raise Refusal(f"This play-off takes 2 to {most} warbands, not {places}.", field="places")
        round.places = places
    else:
        season.method = round.method
    round.scenario_slug, round.scenario_name = scenario_named(season.campaign, scenario)
    round.save()
    _renumber(season)
    round.refresh_from_db(fields=["number"])


def remove_round(round: Round, *, by: Member) -> None:
    with running(round, by) as season:
        for pairing in Pairing.objects.filter(round=round):
            pairing.round = round
            clear_table(pairing)
        round.delete()
        _renumber(season)


def _renumber(season: Season) -> None:
    """Rounds are numbered in order of date, so one can be put in, or put off, without touching the rest."""
    moved = []
    for number, round in enumerate(season.rounds.order_by("date", "id"), 1):
        if round.number != number:
            round.number = number
            moved.append(round)
    Round.objects.bulk_update(moved, ["number"])


def rounds_of(season: Season) -> list[Round]:
    return sorted(instances(Round, "season_id", [season.pk or 0]), key=lambda round: round.number)


def progress_of(season: Season) -> dict[int, tuple[int, int]]:
    """By round id, how many of its published tables are decided, and how many there are."""
    found = rows(
        "SELECT r.id, SUM(CASE WHEN b.state <> 'played' THEN 0 ELSE 1 END), COUNT(*) FROM seasons_round r"
        " JOIN seasons_pairing p ON p.round_id = r.id LEFT JOIN battles_battle b ON b.id = p.battle_id"
        ' WHERE r.season_id = %s AND p.is_published AND p."table" IS NOT NULL GROUP BY 1',
        [season.pk],
    )
    return {pk: (done, tables) for pk, done, tables in found}


def current_round(rounds: Sequence[Round], on: datetime.date) -> Round | None:
    """The latest begun by that day, or else the first to come. Of several on one day, the last one published."""
    begun = [each for each in rounds if each.date <= on] or rounds[:1]
    same_day = [each for each in begun if each.date == begun[-1].date]
    return next((each for each in reversed(same_day) if each.published_at), same_day[0] if same_day else None)


def start_round(campaign: Campaign, *, by: Member) -> Round:
    """Today's next round: one that is scheduled and not yet published, or else a new one."""
    with organising(campaign, by) as season:
        today = timezone.localdate()
        scheduled = season.rounds.filter(date=today, published_at=None).first()
        last = season.rounds.filter(date__lte=today).last()
    plays_on = last is not None and last.method == Method.KNOCK_OUT
    return scheduled or add_round(campaign, today, by=by, method=Method.KNOCK_OUT if plays_on else "")


def answer(warband: Warband, date: datetime.date, reply: str, *, by: Member) -> None:
    """Says that a warband is coming on that day, is away, or is here. Only those here are paired."""
    warband.must_be_run_by(by, "speak for")
    with changing(warband.campaign) as season:
        _record(
            season, [warband], date, look_up(reply, {each: each for each in Attendance.Answer.values}, "answer"), by
        )


def check_in(
    campaign: Campaign, date: datetime.date, here: Sequence[Warband], *, by: Member, away: Sequence[Warband] = ()
) -> None:
    """The organiser's register. Anyone not named keeps the answer they gave."""
    with organising(campaign, by) as season:
        _record(season, away, date, Attendance.Answer.AWAY, by)
        _record(season, here, date, Attendance.Answer.HERE, by)


def _record(season: Season, warbands: Sequence[Warband], date: datetime.date, reply: str, by: Member) -> None:
    check_date(date)
    (must_have_joined if reply == Attendance.Answer.AWAY else must_be_playing)(season, warbands)
    Attendance.objects.bulk_create(
        [Attendance(warband=warband, date=date, answer=reply, by=by) for warband in set(warbands)],
        update_conflicts=True,
        unique_fields=["warband", "date"],
        update_fields=["answer", "by"],
    )


def answers_for(campaign_id: int, date: datetime.date) -> dict[int, str]:
    """By warband id."""
    return dict(
        rows(
            "SELECT a.warband_id, a.answer FROM warbands_warband w JOIN seasons_attendance a ON a.warband_id = w.id"
            " WHERE w.campaign_id = %s AND a.date = %s",
            [campaign_id, str(date)],
        )
    )
