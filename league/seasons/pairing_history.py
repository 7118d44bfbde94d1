"""Who has met whom and who has had a bye, by which a round is paired and its draft is judged."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Q

from league.rules.points import SeasonRecord
from league.seasons.fixtures import Fixture, FixtureStage, is_unplayed_seat
from league.seasons.league import League
from league.seasons.models import Attendance, Round, Seat
from league.seasons.night import ClubNight
from league.seasons.results import DISPUTED


class PairingHistory(NamedTuple):
    """How often each two warbands have met, and how many byes each has had."""

    meetings: Counter[frozenset[int]]
    byes: Counter[int]

    def faults_of(self, table: Fixture) -> Iterator[str]:
        """What an organiser should know about a table in the draft."""
        for one, other in combinations(table.combatants, 2):
            which = f"{one.name} and {other.name}: " if len(table.combatants) > 2 else ""
            if one.owner_id == other.owner_id:
                yield f"{which}{one.player} runs both"
            elif self.meetings[frozenset((one.warband_id or 0, other.warband_id or 0))]:
                yield f"{which}Rematch"
        if not table.table and self.byes[table.combatants[0].warband_id or 0]:
            yield "Has had a bye"


def get_pairing_history(league: League, round: Round, records: Iterable[SeasonRecord]) -> PairingHistory:
    """The meetings and byes of those warbands before that round.

    A table still to be played is a meeting too, unless it is in that round's own draft.
    """
    past = PairingHistory(Counter(), Counter())
    if round.is_play_off:
        return past  # a rematch, or a second bye, is no fault there
    past.meetings.update(
        frozenset((record.warband.id, rival))
        for record in records
        for game in (*record.games, *(game for game, why in record.unscored if why == DISPUTED))
        for rival in game.rivals
        if isinstance(rival, int) and rival > record.warband.id
    )
    unplayed = (
        Seat.objects.filter(is_unplayed_seat(league))
        .filter(Q(pairing__is_published=True) | ~Q(pairing__round=round), has_forfeited=False)
        .exclude(pairing__round__in=league.calendar.play_offs)
        .order_by("pairing_id")
        .values_list("pairing", "pairing__table", "warband")
    )
    for (_, table), seats in groupby(unplayed, itemgetter(0, 1)):
        warbands = [warband for _, _, warband in seats]
        past.meetings.update(map(frozenset, combinations(warbands, 2)))
        past.byes.update(() if table else warbands)
    return past


def faults_in_draft(league: League, night: ClubNight) -> dict[Fixture, list[str]]:
    """Each table and bye that is not yet published, with what is wrong with it."""
    draft = [game for game in (*night.tables, *night.byes) if game.stage is FixtureStage.DRAFT]
    if not (night.round and draft):
        return {}
    drafted = {each.warband_id for game in draft for each in game.combatants if each.warband_id}
    past = get_pairing_history(league, night.round, league.records_of(drafted).values())
    return {game: [*_absences(league, night, game), *past.faults_of(game)] for game in draft}


def _absences(league: League, night: ClubNight, table: Fixture) -> Iterator[str]:
    for warband in (league.warbands[each.warband_id] for each in table.combatants if each.warband_id):
        if not warband.is_playing:
            yield f"{warband.name} has {'retired' if warband.is_retired else 'withdrawn'}"
        elif night.answers.get(warband.id) == Attendance.Answer.AWAY:
            yield f"{warband.name} has checked out"
