"""Pairing a round: a draft that the organiser can change, then publishing it."""

from collections.abc import Mapping, Sequence

from django.db.models import Q
from django.utils import timezone

from campaign.battles.models import Battle
from campaign.clubs.models import Member
from campaign.rules.refusals import Refusal
from campaign.rules.words import counted, join_names
from campaign.warbands.models import Warband
from league.rules.formats import PairingMethod
from league.rules.matching import MOST_PAIRED, Lineup, PairingCandidate, pair_warbands
from league.rules.ranking import rank_warbands
from league.seasons.attendance import check_back_in, get_absent, get_attendance
from league.seasons.fixtures import battle_fixtures
from league.seasons.league import League
from league.seasons.models import Attendance, Round, Seat
from league.seasons.pairing_history import get_pairing_history
from league.seasons.play_offs import play_off_tables
from league.seasons.rounds import changing_round
from league.seasons.seasons import must_be_playing
from league.seasons.table_battles import create_tables, plan_tables, seats_at, sync_battle_scenario


def pair_round(round: Round, *, by: Member) -> None:
    """Drafts tables for all who are checked in and have no published one. It replaces any earlier draft."""
    with changing_round(round, by) as season:
        if round.method == PairingMethod.FREE_PLAY:
            raise Refusal(f"{round} is free play, so players find their own opponents. Edit the round to pair it.")
        league = League(season)
        round.pairings.filter(is_published=False).delete()
        if not round.is_play_off:
            answers = get_attendance(season.campaign_id, round.date)
            _seat_arranged_games(league, round, {pk for pk in answers if answers[pk] == Attendance.Answer.AWAY})
            create_tables(round, _pair_waiting(league, round, answers))
        elif round.pairings.exists():
            raise Refusal(f"{round} has its tables already. Clear them to draw it again.")
        else:
            create_tables(round, play_off_tables(round, league.table))


def _seat_arranged_games(league: League, round: Round, absent: set[int]) -> None:
    """Gives a table to each game arranged for that day, unless one of its warbands is away or has a place already."""
    if absent and not round.published_at:
        # Only an arranged game has a table this early. It gives the table up, and can still be played another day.
        round.pairings.filter(battle__state=Battle.State.PLANNED, seats__warband__in=absent).delete()
    that_day = Q(battle__date=round.date, battle__state=Battle.State.PLANNED)
    arranged = battle_fixtures(league, that_day & Q(battle__is_friendly=False, battle__pairing=None))
    if not arranged:
        return
    seated = set(Seat.objects.filter(pairing__round=round).values_list("warband", flat=True))
    free = {each.id for each in league.playing} - absent - seated
    for battle_id, game in arranged.items():
        warbands = [each.warband_id for each in game.combatants if each.warband_id]
        if len(warbands) > 1 and free.issuperset(warbands):
            free.difference_update(warbands)
            [pairing] = create_tables(round, [warbands])
            pairing.scenario_slug, pairing.scenario_name = game.scenario_slug, game.scenario
            pairing.battle_id, pairing.is_published = battle_id, True
            pairing.save()
            sync_battle_scenario(pairing)


def _pair_waiting(league: League, round: Round, answers: Mapping[int, str]) -> list[Lineup]:
    """The tables, and any bye, for the warbands that are checked in and have no place in the round."""
    season, circle = league.season, sorted(each.id for each in league.playing)
    seated = dict(Seat.objects.filter(pairing__round=round).values_list("warband", "pairing__table"))
    waiting = [pk for pk in circle if answers.get(pk) == Attendance.Answer.HERE and pk not in seated]
    if not waiting and seated:
        return []
    # A round has one bye. Whoever has it plays the odd latecomer or, having gone home, leaves them a table of three.
    byes = [pk for pk, table in seated.items() if table is None]
    if len(waiting) % 2:
        waiting += [pk for pk in byes if pk in circle and answers.get(pk) != Attendance.Answer.AWAY][:1]
    if not 2 <= len(waiting) <= MOST_PAIRED:
        found = f"{counted(len(waiting), 'warband is', 'warbands are')} checked in and waiting"
        advice = " Add it to a table." if byes else " Add it to a table, or give it a bye."
        advice = advice if len(waiting) == 1 and seated else ""
        raise Refusal(f"Pairing takes 2 to {MOST_PAIRED} warbands, and {found}.{advice}", field="warbands")
    records = list(league.records_of(waiting).values())
    past = get_pairing_history(league, round, records)
    entrants = [
        PairingCandidate(row.warband_id, row.owner_id, row.rating, row.points, past.byes[row.warband_id])
        for row in rank_warbands(records, season.scoring, season.tie_breaks)
    ]
    gives_byes = season.gives_byes and not byes
    seating = pair_warbands(entrants, past.meetings, round.pairing_method, gives_byes=gives_byes, circle=circle)
    if not seating.tables:
        raise Refusal("One player runs every warband that is waiting, and nobody is paired against himself.")
    return [*seating.tables, (seating.bye,)] if seating.bye else seating.tables


def swap_seats(round: Round, one: Warband, other: Warband, *, by: Member) -> None:
    """Exchanges two warbands' places in the draft. One of them may be waiting."""
    with changing_round(round, by) as season:
        must_be_playing(season, [one, other])
        seats = list(Seat.objects.filter(pairing__round=round, pairing__is_published=False, warband__in=[one, other]))
        if not seats:
            raise Refusal("Neither is at an unpublished table. To change a published one, open that table.")
        if one == other or len({seat.pairing_id for seat in seats}) < len(seats):
            raise Refusal("Pick two warbands from different tables.")
        waiting = [each for each in (one, other) if all(each.pk != seat.warband_id for seat in seats)]
        if round.pairings.filter(table__isnull=False, seats__warband__in=waiting).exists():
            raise Refusal(f"{waiting[0]} has a published table in {round}. To change that, open the table.")
        check_back_in(round, waiting, by)
        for seat in seats:
            seat.warband = other if seat.warband_id == one.pk else one
            seat.save()


def publish_round(round: Round, *, by: Member) -> None:
    """Shows the draft to the players, plans its battles and scores its byes. Doing it again changes nothing."""
    with changing_round(round, by) as season:
        pairings = list(round.pairings.all())
        if round.method != PairingMethod.FREE_PLAY and not pairings:
            raise Refusal(f"{round} has no tables yet. Pair the players first.")
        draft = [pairing for pairing in pairings if not pairing.is_published]
        # An arranged game has its table before the round is published, and is announced with the rest.
        unplayed = round.pairings.filter(battle__state=Battle.State.PLANNED)
        early = unplayed if len(draft) < len(pairings) and not round.published_at else ()
        warbands = [seat.warband for seat in seats_at(*draft, *early) if not seat.has_forfeited]
        must_be_playing(season, warbands)
        _must_be_present(round, warbands)
        if any(pairing.is_published and pairing.table is None for pairing in pairings):
            round.pairings.filter(is_published=True, table=None, seats__warband__in=warbands).delete()
        round.pairings.update(is_published=True)
        for pairing in draft:
            pairing.round, pairing.is_published = round, True
        plan_tables(*draft)
        round.published_at = round.published_at or timezone.now()
        round.save(update_fields=["published_at"])


def _must_be_present(round: Round, warbands: Sequence[Warband]) -> None:
    if round.is_play_off:
        return  # a place in it is earned, and is lost only by a forfeit
    absent = get_absent(round)
    if gone := sorted({each.name for each in warbands if each.pk in absent}):
        who = f"{join_names(gone)} {'has' if len(gone) == 1 else 'have'}"
        raise Refusal(f"{who} checked out, so nothing was published. Change the tables, or check them in again.")
