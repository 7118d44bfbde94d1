"""A season's schedule of rounds."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Count, Q

from campaign.battles.models import Battle
from campaign.battles.planning import MOST_SIDES, check_date
from campaign.clubs.models import Campaign, Member
from campaign.rules.names import LONGEST_NAME, clean_optional_line, look_up
from campaign.rules.refusals import Refusal
from campaign.web.clock import club_today
from league.rules.formats import PairingMethod
from league.seasons.models import Pairing, Round, Season
from league.seasons.play_offs import unfinished_knock_out
from league.seasons.scenario_picker import resolve_scenario
from league.seasons.seasons import organising_season
from league.seasons.table_battles import clear_tables, sync_round_battles

MOST_ROUNDS = 200
MOST_IN_A_KNOCK_OUT = 64


@contextmanager
def changing_round(round: Round, by: Member) -> Iterator[Season]:
    """Locks the club for an organiser's change to a round, reads the round again, and yields its season."""
    with organising_season(round.season.campaign, by) as season:
        try:
            round.refresh_from_db(from_queryset=season.rounds.all())
        except Round.DoesNotExist:
            raise Refusal(f"{round} is not part of {season}.") from None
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
    """Adds a round to the schedule.

    It is today's and paired like the last, unless told otherwise. `places` is how many reach a play-off.
    """
    with organising_season(campaign, by) as season:
        if season.rounds.count() >= MOST_ROUNDS:
            raise Refusal(f"A season has {MOST_ROUNDS} rounds at most.")
        round = Round(season=season, number=0)
        _save_round(round, date or club_today(), method or season.method, scenario, title, places)
    return round


def change_round(
    round: Round, date: datetime.date, *, by: Member, method: str, scenario: str = "", title: str = "", places: int = 4
) -> None:
    with changing_round(round, by):
        was_play_off, old_scenario = round.is_play_off, round.scenario_slug
        _save_round(round, date, method, scenario, title, places)
        if round.is_play_off != was_play_off and round.pairings.exists():
            raise Refusal("A round with tables cannot change to or from a play-off. Clear them first.", field="method")
        sync_round_battles(round, old_scenario)


def _save_round(round: Round, date: datetime.date, method: str, scenario: str, title: str, places: int) -> None:
    season, old_method = round.season, round.method if round.pk else None
    check_date(date)
    round.date, round.title = date, clean_optional_line(title, "A round's name", "title", longest=LONGEST_NAME)
    round.method = look_up(method, {each.value: each.value for each in PairingMethod}, "way of pairing")
    if round.is_play_off:
        most = MOST_SIDES if round.method == PairingMethod.FINAL else MOST_IN_A_KNOCK_OUT
        if not 2 <= places <= most:
            raise Refusal(f"This play-off takes 2 to {most} warbands, not {places}.", field="places")
        round.places = places
    elif round.method not in (season.method, old_method):
        season.method = round.method
        season.save(update_fields=["method"])
    round.scenario_slug, round.scenario_name = resolve_scenario(season.campaign, scenario)
    round.save()
    _renumber(season)
    round.refresh_from_db(fields=["number"])


def remove_round(round: Round, *, by: Member) -> None:
    with changing_round(round, by) as season:
        clear_tables(round.pairings.all())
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


def get_round_progress(season: Season) -> dict[int, tuple[int, int]]:
    """By round id, how many of its published tables are decided, and how many there are."""
    published = Pairing.objects.filter(round__season=season.pk or 0, is_published=True, table__isnull=False)
    is_decided = Q(battle=None) | Q(battle__state=Battle.State.PLAYED)  # a forfeited table has no battle
    found = published.values_list("round").annotate(done=Count("id", filter=is_decided), tables=Count("id"))
    return {pk: (done, tables) for pk, done, tables in found}


def start_round(campaign: Campaign, *, by: Member) -> Round:
    """Returns today's unpublished round, adding one if there is none. A knock-out under way plays on."""
    with organising_season(campaign, by) as season:
        today = club_today()
        if scheduled := season.rounds.filter(date=today, published_at=None).first():
            return scheduled
        plays_on = unfinished_knock_out(season.rounds.filter(date__lte=today))
        return add_round(campaign, today, by=by, method=PairingMethod.KNOCK_OUT if plays_on else "")
