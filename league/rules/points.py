"""From one warband's games and bonuses to its league points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from campaign.rules.words import counted
from league.rules.scoring import Scoring

# A round's date and number. Before a season's first round, a week's Monday and 0. Dates are ISO text.
Period = tuple[str, int]
# A warband's id, or a guest's name.
Rival = int | str


class Outcome(StrEnum):
    """Each is also the name of its setting in `Scoring`."""

    WIN = "win"
    MULTIPLAYER_WIN = "multiplayer_win"
    ALLIED_WIN = "allied_win"
    DRAW = "draw"
    LOSS = "loss"
    BYE = "bye"
    FORFEIT = "forfeit"


WINS = frozenset({Outcome.WIN, Outcome.MULTIPLAYER_WIN, Outcome.ALLIED_WIN})


class Game(NamedTuple):
    """One warband's part in a battle, or its bye or win by forfeit."""

    period: Period
    date: str
    outcome: Outcome
    rivals: Sequence[Rival] = ()  # whom it fought: allies are not among them
    battle: int | None = None
    title: str = ""
    took_leader: bool = False
    enemies: int = 0
    wyrdstone: int = 0
    rating: int | None = None  # as the battle began


class Extra(NamedTuple):
    """Points that no cap touches: given by hand, or for a holding or a counter."""

    period: Period
    date: str
    words: str
    points: int
    bonus: int | None = None


@dataclass
class Contender:
    id: int
    name: str
    player: str
    owner_id: int
    rating: int
    is_retired: bool = False
    is_withdrawn: bool = False
    games: list[Game] = field(default_factory=list)  # in the order played
    extras: list[Extra] = field(default_factory=list)
    unscored: list[tuple[Game, str]] = field(default_factory=list)  # friendlies and the like, with the reason

    @property
    def is_playing(self) -> bool:
        return not (self.is_withdrawn or self.is_retired)


class Scorer:
    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self._worth = {outcome: scoring.for_outcome(outcome) for outcome in Outcome}
        self._is_capped = any(
            (
                scoring.games_per_round,
                scoring.games_per_season,
                scoring.games_per_opponent,
                scoring.games_per_opponent_per_round,
            )
        )

    def points(self, games: Sequence[Game]) -> list[int]:
        """What each game is worth, before any cap."""
        worth, bonus = self._worth, self.scoring.leader_bonus
        return [worth[game.outcome] + bonus * game.took_leader for game in games]

    def within_caps(self, games: list[Game]) -> list[Game]:
        if not self._is_capped:
            return games
        return [game for game, why in zip(games, self._past_caps(games), strict=True) if not why]

    def total(self, games: Sequence[Game], extras: Sequence[Extra]) -> int:
        """`games` are those within the caps."""
        best = sorted(self.points(games), reverse=True)[: self.scoring.best_results]
        return sum(best) + sum(extra.points for extra in extras)

    def explained(self, games: Sequence[Game]) -> list[tuple[int, str]]:
        """For each game, the points that it adds to the total and, if it is left out, why."""
        points, whys = self.points(games), list(self._past_caps(games))
        if best := self.scoring.best_results:
            scoring = sorted((place for place, why in enumerate(whys) if not why), key=lambda place: -points[place])
            for place in scoring[best:]:
                whys[place] = f"Not among the best {counted(best, 'result')}"
        return [(0 if why else each, why) for each, why in zip(points, whys, strict=True)]

    def _past_caps(self, games: Sequence[Game]) -> Iterator[str]:
        """The cap that each game is past, if any. A game that does not score uses up no allowance."""
        scoring, scored = self.scoring, 0
        in_round: Counter[Period] = Counter()
        met: Counter[tuple[Rival, Period | None]] = Counter()

        def is_a_repeat(game: Game, period: Period | None, most: int | None) -> bool:
            # A multiplayer battle scores as long as any one opponent in it still does.
            return bool(most and game.rivals and min(met[rival, period] for rival in game.rivals) >= most)

        for game in games:
            if (most := scoring.games_per_season) and scored >= most:
                yield f"Past the season's cap of {counted(most, 'game')}"
            elif (most := scoring.games_per_round) and in_round[game.period] >= most:
                yield f"Past the round's cap of {counted(most, 'game')}"
            elif is_a_repeat(game, None, scoring.games_per_opponent):
                yield "Past the cap on games against one opponent"
            elif is_a_repeat(game, game.period, scoring.games_per_opponent_per_round):
                yield "Past the round's cap on games against one opponent"
            else:
                scored += 1
                in_round[game.period] += 1
                for rival in game.rivals:
                    met[rival, None] += 1
                    met[rival, game.period] += 1
                yield ""
