"""Ranking warbands by points, then by each tie-break in turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from league.rules.points import WINS, Contender, Game, Outcome, Period, Scorer
from league.rules.scoring import TieBreak


class Standing(NamedTuple):
    rank: int
    warband_id: int
    warband: str
    owner_id: int
    player: str
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    rating: int
    moved: int  # places gained since the round before
    is_withdrawn: bool
    is_retired: bool

    @property
    def is_playing(self) -> bool:
        return not (self.is_withdrawn or self.is_retired)


class _Tally(NamedTuple):
    contender: Contender
    games: list[Game]  # those within the caps
    points: int
    rating: int


def _tally(contender: Contender, scorer: Scorer, before: Period | None = None) -> _Tally:
    games, extras, rating = contender.games, contender.extras, contender.rating
    if before:
        # The rating it had then is the one it took into its next battle.
        rating = next((game.rating for game in games if game.period >= before and game.rating is not None), rating)
        games = [game for game in games if game.period < before]
        extras = [extra for extra in extras if extra.period < before]
    games = scorer.within_caps(games)
    return _Tally(contender, games, scorer.total(games, extras), rating)


class _Ranking:
    def __init__(self, contenders: Iterable[Contender], scorer: Scorer, before: Period | None = None) -> None:
        self.scorer = scorer
        self.tallies = [_tally(contender, scorer, before) for contender in contenders]
        self.points: dict[int | str, int] = {tally.contender.id: tally.points for tally in self.tallies}

    def ranked(self, tie_breaks: Sequence[TieBreak]) -> Iterator[tuple[int, _Tally]]:
        rank = 1
        for level in self._split(self.tallies, [tally.points for tally in self.tallies], tie_breaks):
            for tally in sorted(level, key=lambda each: (each.contender.name.casefold(), each.contender.id)):
                yield rank, tally
            rank += len(level)

    def _split(self, tied: list[_Tally], marks: list[int], tie_breaks: Sequence[TieBreak]) -> Iterator[list[_Tally]]:
        by_mark = defaultdict(list)
        for tally, mark in zip(tied, marks, strict=True):
            by_mark[mark].append(tally)
        for _, level in sorted(by_mark.items(), reverse=True):
            if len(level) > 1 and tie_breaks:
                ids = {tally.contender.id for tally in level}
                yield from self._split(level, [self._mark(tie_breaks[0], each, ids) for each in level], tie_breaks[1:])
            else:
                yield level

    def _mark(self, tie_break: TieBreak, tally: _Tally, tied: set[int]) -> int:
        match tie_break:
            case TieBreak.HEAD_TO_HEAD:
                return sum(self.scorer.points([game for game in tally.games if not tied.isdisjoint(game.rivals)]))
            case TieBreak.WINS:
                return sum(game.outcome in WINS for game in tally.games)
            case TieBreak.STRENGTH_OF_SCHEDULE:
                return sum(self.points.get(rival, 0) for game in tally.games for rival in game.rivals)
            case TieBreak.ENEMIES_OUT_OF_ACTION:
                return sum(game.enemies for game in tally.games)
            case TieBreak.WYRDSTONE:
                return sum(game.wyrdstone for game in tally.games)
            case TieBreak.RATING:
                return tally.rating


def periods_played(contenders: Iterable[Contender]) -> list[Period]:
    return sorted({game.period for contender in contenders for game in contender.games})


def rank(contenders: Sequence[Contender], scorer: Scorer, tie_breaks: Sequence[TieBreak]) -> Iterator[Standing]:
    """In rank order. Warbands still level after every tie-break share a rank and are listed by name."""
    periods, was = periods_played(contenders), {}
    if len(periods) > 1:
        earlier = _Ranking(contenders, scorer, before=periods[-1])
        was = {tally.contender.id: place for place, tally in earlier.ranked(tie_breaks)}
    for place, (each, _, points, rating) in _Ranking(contenders, scorer).ranked(tie_breaks):
        outcomes = [game.outcome for game in each.games if game.battle]
        drawn, lost = outcomes.count(Outcome.DRAW), outcomes.count(Outcome.LOSS)
        record = (len(outcomes), len(outcomes) - drawn - lost, drawn, lost)
        who = (each.id, each.name, each.owner_id, each.player)
        moved = was[each.id] - place if was and (each.games or each.extras) else 0
        yield Standing(place, *who, *record, points, rating, moved, each.is_withdrawn, each.is_retired)


def running_points(contender: Contender, scorer: Scorer, periods: Sequence[Period]) -> list[int]:
    """Its total after each period. The last is always today's."""
    return [_tally(contender, scorer, before).points for before in (*periods[1:], None)][: len(periods)]
