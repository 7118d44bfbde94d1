"""The sum behind a warband's league points."""

import datetime
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from campaign.battles.planning import FIRST_DAY, LAST_DAY
from league.rules.points import GameOutcome, LeagueGame, SeasonRecord, explain_unscored_games
from league.seasons.league import League
from league.seasons.models import ClosingScore, Season
from league.seasons.queries import side_rows

_DATE = attrgetter("date")
_VERBS = {
    GameOutcome.WIN: "Beat",
    GameOutcome.MULTIPLAYER_WIN: "Beat",
    GameOutcome.ALLIED_WIN: "With allies, beat",
    GameOutcome.DRAW: "Drew with",
    GameOutcome.LOSS: "Lost against",
}


class PointsLine(NamedTuple):
    """One line of a total. The lines' points add up to it."""

    date: datetime.date
    round: str
    words: str
    points: int
    note: str = ""
    battle_id: int | None = None
    bonus_id: int | None = None  # while it can still be taken back


FROZEN = PointsLine._fields[:-1]  # what a closed season keeps of one


def get_points_lines(league: League, warband_id: int) -> list[PointsLine]:
    """The lines that add up to a warband's league points, oldest first."""
    if league.season.closed_on:
        frozen = ClosingScore.objects.filter(placing__season=league.season, placing__warband=warband_id)
        return [PointsLine(*line) for line in frozen.values_list(*FROZEN)]
    record = league.records_of([warband_id])[warband_id]
    lines = build_points_lines(league, record) if record.is_listed else []
    return sorted([*lines, *_out_of_season(league.season, warband_id)], key=_DATE)


def _out_of_season(season: Season, warband_id: int) -> list[PointsLine]:
    """Battles that no season lines, which would otherwise be missing with no reason given."""
    if not (season.starts or season.ends):
        return []
    first, last = map(str, season.span)
    rows = side_rows(season, [warband_id], (FIRST_DAY, LAST_DAY))
    return [
        PointsLine(datetime.date.fromisoformat(date), "Outside the season's dates", title, 0, "It scores nothing", pk)
        for pk, date, title, round_id, _, _, _, warband, *_ in rows
        if warband == warband_id and not round_id and not first <= date <= last
    ]


def build_points_lines(league: League, record: SeasonRecord) -> list[PointsLine]:
    """The lines of an open season's record, oldest first."""
    return sorted(_list_lines(league, record), key=_DATE)


def _list_lines(league: League, record: SeasonRecord) -> Iterator[PointsLine]:
    name, on, scoring = league.calendar.name, datetime.date.fromisoformat, league.season.scoring
    for_the_leader = f"Includes {scoring.leader_bonus:+} for the enemy leader" if scoring.leader_bonus else ""
    for game, why in (*zip(record.games, explain_unscored_games(record.games, scoring), strict=True), *record.unscored):
        points, note = (0, why) if why else (game.points, for_the_leader if game.took_leader else "")
        yield PointsLine(on(game.date), name(game.period), _describe_game(league, game), points, note, game.battle)
    for extra in record.extras:
        note = "Given by hand" if extra.bonus else ""
        yield PointsLine(on(extra.date), name(extra.period), extra.words, extra.points, note, None, extra.bonus)


def _describe_game(league: League, game: LeagueGame) -> str:
    if game.battle is None:
        return f"{game.title} forfeited" if game.outcome is GameOutcome.FORFEIT else "Bye"
    rivals = ", ".join([league.warbands[rival].name if isinstance(rival, int) else rival for rival in game.rivals])
    return f"{_VERBS[game.outcome]} {rivals or 'the scenario'}: {game.title}"
