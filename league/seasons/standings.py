"""A season's table, the sum behind each total, and the race, as frozen values."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from campaign.clubs.models import Campaign
from league.rules.points import Contender, Game, Outcome
from league.rules.table import Standing, periods_played, rank, running_points
from league.seasons.models import ClosingScore, Season
from league.seasons.results import Results
from league.seasons.seasons import season_of

_JOINED = {"warband": "warband__name", "player": "owner__name"}
_VERBS = {
    Outcome.WIN: "Beat",
    Outcome.MULTIPLAYER_WIN: "Beat",
    Outcome.ALLIED_WIN: "With allies, beat",
    Outcome.DRAW: "Drew with",
    Outcome.LOSS: "Lost against",
}


@dataclass(frozen=True)
class Standings:
    season: Season
    rows: tuple[Standing, ...]  # in rank order
    after: str = ""  # the latest round or week with a result, in an open season
    champions: tuple[Standing, ...] = ()  # of a closed one


class Score(NamedTuple):
    """One line of a total. The lines' points add up to it."""

    date: datetime.date
    round: str
    words: str
    points: int
    note: str = ""
    battle_id: int | None = None
    bonus_id: int | None = None


class Run(NamedTuple):
    warband: str
    points: list[tuple[str, int]]  # each round's name, and the total by the end of it


def standings(campaign: Campaign) -> Standings:
    """The current season's table."""
    return standings_of(season_of(campaign))


def standings_of(season: Season) -> Standings:
    if season.closed_on:
        frozen = season.placings.values_list("is_champion", *(_JOINED.get(name, name) for name in Standing._fields))
        placings = [(is_champion, Standing(*row)) for is_champion, *row in frozen]
        champions = tuple(row for is_champion, row in placings if is_champion)
        return Standings(season, tuple(row for _, row in placings), champions=champions)
    return ranked(Results(season))


def ranked(results: Results) -> Standings:
    periods = periods_played(results.contenders)
    table = tuple(rank(results.contenders, results.scorer, results.season.tie_breaks))
    return Standings(results.season, table, results.calendar.name(periods[-1]) if periods else "")


def scores_of(season: Season, warband_id: int) -> list[Score]:
    """Oldest first."""
    if season.closed_on:
        frozen = ClosingScore.objects.filter(placing__season=season, placing__warband=warband_id)
        return [Score(*line) for line in frozen.values_list(*Score._fields[:-1])]
    results = Results(season)
    return scores_in(results, results.warbands[warband_id]) if warband_id in results.warbands else []


def scores_in(results: Results, contender: Contender) -> list[Score]:
    return sorted(_scores(results, contender), key=lambda score: score.date)


def _scores(results: Results, contender: Contender) -> Iterator[Score]:
    name, on, bonus = results.calendar.name, datetime.date.fromisoformat, results.season.scoring.leader_bonus
    for game, (points, why) in zip(contender.games, results.scorer.explained(contender.games), strict=True):
        note = why or (f"Includes {bonus:+} for the enemy leader" if bonus and game.took_leader else "")
        yield Score(on(game.date), name(game.period), _words(results, game), points, note, game.battle)
    for game, why in contender.unscored:
        yield Score(on(game.date), name(game.period), _words(results, game), 0, why, game.battle)
    for extra in contender.extras:
        note = "Given by hand" if extra.bonus else ""
        yield Score(on(extra.date), name(extra.period), extra.words, extra.points, note, None, extra.bonus)


def _words(results: Results, game: Game) -> str:
    if game.battle is None:
        return f"{game.title} forfeited" if game.outcome is Outcome.FORFEIT else "Bye"
    rivals = ", ".join(results.warbands[rival].name if isinstance(rival, int) else rival for rival in game.rivals)
    return f"{_VERBS[game.outcome]} {rivals or 'the scenario'}: {game.title}"


def race_of(season: Season, most: int, member_id: int | None = None) -> list[Run]:
    """That member's warbands, then the leaders, up to `most` in all."""
    results = None if season.closed_on else Results(season)
    table = (ranked(results) if results else standings_of(season)).rows
    runners = sorted(table, key=lambda row: row.owner_id != member_id)[:most]
    ids = [row.warband_id for row in runners]
    if results:
        points = race_in(results, ids)
    else:
        frozen = season.placings.filter(warband__in=ids).values_list("warband", "race")
        points = {warband: [(name, total) for name, total in race] for warband, race in frozen}
    return [Run(row.warband, points[row.warband_id]) for row in runners]


def race_in(results: Results, warband_ids: Iterable[int]) -> dict[int, list[tuple[str, int]]]:
    periods = periods_played(results.contenders)
    names = [results.calendar.name(period) for period in periods]
    return {
        pk: list(zip(names, running_points(results.warbands[pk], results.scorer, periods), strict=True))
        for pk in warband_ids
    }
