"""Knock-outs and finals: who reaches them, who goes through, and who is champion."""

from collections.abc import Sequence

from django.db.models import Count, QuerySet

from campaign.battles.models import Battle, Side
from campaign.battles.planning import MOST_SIDES
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Result
from campaign.rules.words import counted
from league.rules.formats import PLAY_OFFS, PairingMethod
from league.rules.matching import Lineup, in_twos, seed_bracket
from league.rules.ranking import Standing
from league.seasons.league import League
from league.seasons.models import Pairing, Round


def unfinished_knock_out(rounds: QuerySet[Round]) -> Round | None:
    """The latest play-off drawn among those rounds, if it is a knock-out with more than one winner to come."""
    drawn = rounds.filter(method__in=PLAY_OFFS).annotate(drawn=Count("pairings")).filter(drawn__gt=0)
    last = drawn.order_by("number").last()
    return last if last and last.method == PairingMethod.KNOCK_OUT and last.drawn > 1 else None


def play_off_tables(round: Round, table: Sequence[Standing]) -> list[Lineup]:
    """A play-off round's tables, drawn from an earlier knock-out's winners or else from the top of the table."""
    playing = [row.warband_id for row in table if row.is_playing]
    before = unfinished_knock_out(round.season.rounds.filter(number__lt=round.number))
    field = _through_from(before, table) if before else playing[: round.places]
    left = tuple(each for each in field if each in playing)
    # The last warband left of a knock-out's winners takes the final by a bye.
    if len(left) < (1 if before else 2):
        raise Refusal(f"A play-off needs two warbands, and {counted(len(left), 'is', 'are')} left in it.")
    if round.method == PairingMethod.FINAL:
        if len(left) > MOST_SIDES:
            raise Refusal(f"{len(left)} warbands are left, and a battle has {MOST_SIDES} sides at most.")
        return [left]
    if not before:
        return seed_bracket(left)
    # Whoever was due to meet a warband that has since left gets a bye, and the bracket keeps its shape.
    return [stayed for two in in_twos(field) if (stayed := tuple(each for each in two if each in playing))]


def _through_from(round: Round, table: Sequence[Standing]) -> list[int]:
    """The winner of each table, in the bracket's order; 0 where everybody forfeited."""
    through = []
    for pairing in round.pairings.select_related("battle"):
        winners = _winners(pairing, table)
        if winners is None:
            raise Refusal(f"{pairing} of {round} has no settled result yet.")
        through.append(winners[0] if winners else 0)
    return through


def _winners(pairing: Pairing, table: Sequence[Standing]) -> list[int] | None:
    """A table's winners, best placed first, or None while it is undecided. A draw goes to the higher placed."""
    seated = list(pairing.seats.filter(has_forfeited=False).values_list("warband", flat=True))
    if pairing.is_published and len(seated) < 2:
        return seated
    if pairing.battle is None or pairing.battle.state != Battle.State.PLAYED:
        return None
    results = dict(Side.objects.filter(battle=pairing.battle).values_list("warband", "result"))

    def those_who(result: Result) -> list[int]:
        return [row.warband_id for row in table if results.get(row.warband_id) == result]

    return those_who(Result.WON) or those_who(Result.DRAW)[:1]


def play_off_winners(league: League) -> list[int]:
    """The winners of the final, which is a last play-off round of one table. Nobody, until it is decided."""
    drawn = Pairing.objects.filter(round__in=league.calendar.play_offs, is_published=True)
    pairings = list(drawn.select_related("battle").order_by("-round__number")[:2])
    is_a_final = len(pairings) == 1 or (len(pairings) == 2 and pairings[0].round_id != pairings[1].round_id)
    return (is_a_final and _winners(pairings[0], league.table)) or []


def champions(league: League) -> list[int]:
    """The winners of the final, if one was fought; otherwise whoever tops a table that is shown."""
    finishers = [row for row in league.table if row.played and not row.is_withdrawn]
    top = [] if league.season.hides_table else [row.warband_id for row in finishers if row.rank == finishers[0].rank]
    return play_off_winners(league) or top
