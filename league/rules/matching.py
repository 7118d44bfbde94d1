"""Seating warbands at tables, by maximum-weight matching.

Faults are weighed so that any number of lesser ones is better than one of the next: a player facing himself,
then a second bye, then a rematch, then a pair that has met more often, then the format's own aim, then the
rating gap. The first two are never dealt: those who could only be seated that way are left waiting.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from league.rules.formats import Method

# Python's integers are exact at any size, and so is a matching over them.
_STEP = 1 << 64
_AIM, _MEETING, _REMATCH, _SECOND_BYE, _OWN_PLAYER = (_STEP**power for power in range(1, 6))
# How many pairs may be weighed while looking for a better three-player table. Small fields never reach it.
_EFFORT = 60_000
_ALONE = -1

Table = tuple[int, ...]


class Entrant(NamedTuple):
    id: int
    player: int
    rating: int
    points: int = 0
    byes: int = 0


class Draw(NamedTuple):
    tables: list[Table]
    bye: int | None
    waiting: list[int]


def pair(
    entrants: Sequence[Entrant],
    meetings: Mapping[frozenset[int], int],
    method: Method,
    *,
    gives_byes: bool,
    league: Sequence[int] = (),
) -> Draw:
    """`league` is everyone in a round robin, present or not, in an order that stays the same all season."""
    field = _Field(entrants, meetings, method, league or [each.id for each in entrants])
    ids, bye = list(field.entrants), None
    # One player with most of the warbands needs every other as an opponent, and none can be spared for a three.
    is_lopsided = any(2 * run > len(ids) for run in Counter(each.player for each in entrants).values())
    if len(ids) % 2 and gives_byes:
        tables, odd = _all_but_one(ids, field.cost, field.bye_cost)
        bye = odd if field.bye_cost(odd) < _SECOND_BYE else None
    elif len(ids) % 2 and not is_lopsided:
        tables = _with_a_three(ids, field)
    else:
        tables = _match(ids, field.cost)
    tables = [table for table in tables if _total([table], field.cost) < _OWN_PLAYER]
    placed = {bye, *(each for table in tables for each in table)}
    # The leaders take the first table.
    order = {each.id: place for place, each in enumerate(entrants)}.__getitem__
    tables = sorted((tuple(sorted(table, key=order)) for table in tables), key=lambda table: order(table[0]))
    return Draw(tables, bye, [each for each in ids if each not in placed])


class _Field:
    def __init__(
        self, entrants: Sequence[Entrant], meetings: Mapping[frozenset[int], int], method: Method, league: Sequence[int]
    ) -> None:
        self.entrants = {each.id: each for each in entrants}
        self.method = method
        self._circle = {each: place for place, each in enumerate(league)}
        self._fewest_byes = min((each.byes for each in entrants), default=0)
        self._fewest_points = min((each.points for each in entrants), default=0)
        self._costs: dict[Table, int] = {}
        for one, other in combinations(entrants, 2):
            met = meetings.get(frozenset((one.id, other.id)), 0)
            cost = bool(met) * _REMATCH + met * _MEETING + self._aim(one, other) * _AIM
            cost = _OWN_PLAYER if one.player == other.player else cost + (one.rating - other.rating) ** 2
            self._costs[one.id, other.id] = self._costs[other.id, one.id] = cost

    def cost(self, one: int, other: int) -> int:
        return self._costs[one, other]

    def faults(self, one: int, other: int) -> int:
        """The cost without its matters of taste."""
        return self._costs[one, other] // _REMATCH

    def bye_cost(self, warband: int) -> int:
        entrant = self.entrants[warband]
        if entrant.byes > self._fewest_byes:
            return _SECOND_BYE
        if self.method is Method.SWISS:
            # The bye falls as low in the table as it can, whatever that does to the gaps in points.
            return (entrant.points - self._fewest_points) * (_AIM << 32)
        return self._aim(entrant, entrant) * _AIM

    def _aim(self, one: Entrant, other: Entrant) -> int:
        if self.method is Method.SWISS:
            return (one.points - other.points) ** 2
        if self.method is Method.ROUND_ROBIN:
            return self._turn(self._circle[one.id], self._circle[other.id])
        return 0

    def _turn(self, one: int, other: int) -> int:
        """The round in which the circle method seats these two; for one with itself, the round of its bye.

        Taking any fresh pairs would do for one round, but can force a rematch before the cycle is over.
        """
        turns = len(self._circle) - 1 | 1
        return (2 * min(one, other) if turns in (one, other) else one + other) % turns


def _match(ids: Iterable[int], cost: Callable[[int, int], int]) -> list[Table]:
    # Imported here because only pairing needs it, and it takes longer to load than the rest of the site.
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from((one, other, -cost(one, other)) for one, other in combinations(ids, 2))
    return sorted(tuple(sorted(edge)) for edge in networkx.max_weight_matching(graph, maxcardinality=True))


def _total(tables: Iterable[Table], cost: Callable[[int, int], int]) -> int:
    return sum(cost(*two) for table in tables for two in combinations(table, 2))


def _all_but_one(
    ids: list[int], cost: Callable[[int, int], int], cost_alone: Callable[[int], int]
) -> tuple[list[Table], int]:
    alone, *tables = _match([*ids, _ALONE], lambda one, other: cost_alone(one) if other == _ALONE else cost(one, other))
    return tables, alone[1]


def _with_a_three(ids: list[int], field: _Field) -> list[Table]:
    """The odd one out joins the table that suits it best, unless another three would have fewer faults."""

    def cheapest_company(warband: int) -> int:
        return sum(sorted(field.cost(warband, other) % _REMATCH for other in ids if other != warband)[:2])

    pairs, odd = _all_but_one(ids, field.cost, cheapest_company)
    host = min(pairs, key=lambda table: field.cost(odd, table[0]) + field.cost(odd, table[1]))
    tables = [(*table, odd) if table == host else table for table in pairs]
    three = _better_three(ids, field, _total(tables, field.faults), _total(pairs, field.faults))
    return [three, *_match([each for each in ids if each not in three], field.cost)] if three else tables


def _better_three(ids: list[int], field: _Field, to_beat: int, fewest_possible: int) -> Table | None:
    """A matching cannot weigh a table of three, so each that could still win is tried with one of its own."""
    if to_beat == fewest_possible:
        return None

    @cache
    def faults_without(*left_out: int) -> int:
        return _total(_match([each for each in ids if each not in left_out], field.faults), field.faults)

    best = None
    for cost, three in sorted((_total([three], field.cost), three) for three in combinations(ids, 3)):
        faults = cost // _REMATCH
        if faults >= to_beat or to_beat == fewest_possible:
            break
        if faults_without.cache_info().currsize * len(ids) * (len(ids) - 1) // 2 > _EFFORT:
            break
        # Take one away from a three, and what is left is a pairing of everyone else: no better than the best such.
        least = (faults_without(one) + sum(field.faults(one, two) for two in three if two != one) for one in three)
        if all(bound < to_beat for bound in least) and faults + faults_without(*three) < to_beat:
            best, to_beat = three, faults + faults_without(*three)
    return best


def bracket(seeds: Sequence[int]) -> list[Table]:
    """A knock-out's first round, best seed first. Winners of neighbouring tables meet; top seeds take any byes."""
    places = [0]
    while len(places) < len(seeds):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    return [tuple(seeds[place] for place in two if place < len(seeds)) for two in in_twos(places)]


def in_twos(ids: Sequence[int]) -> list[Table]:
    return [tuple(ids[start : start + 2]) for start in range(0, len(ids), 2)]
