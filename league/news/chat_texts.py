"""The campaign as plain text, for a group chat. Chats use proportional type, so nothing is set in columns."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from campaign.battles.listing import BattleSummary, summarise_battles
from campaign.rules.words import counted, day, join_names
from league.news.chronicle import Consequence, get_consequences, headline
from league.seasons.duties import Duty, get_duties
from league.seasons.fixtures import Fixture, FixtureStage
from league.seasons.league import League
from league.seasons.night import ClubNight, get_club_night
from league.seasons.standings import Standings, get_standings

_RESULTS = 6


def build_chat_texts(league: League, with_table: bool) -> list[tuple[str, str]]:
    """The table, pairings, duties and latest results, each with its heading. Empty ones are left out."""
    campaign = league.season.campaign
    published = next((each for each in reversed(league.rounds_ahead) if each.published_at), None)
    latest = campaign.battles.standing().newest_first().values_list("pk", flat=True)
    found = [
        ("The table", table_text(campaign.name, get_standings(league)) if with_table else ""),
        ("The pairings", pairings_text(get_club_night(league, published))),
        ("Who owes what", duties_text(get_duties(league, league.playing))),
        *((battle.scenario_name, text) for battle, text in result_texts(list(latest[:_RESULTS]))),
    ]
    return [(heading, text) for heading, text in found if text]


def table_text(campaign: str, standings: Standings) -> str:
    when = "final table" if standings.season.closed_on else standings.after
    lines = (
        f"{row.rank}. {row.warband}: {counted(row.points, 'pt')} ({row.won}-{row.drawn}-{row.lost})"
        + (", withdrawn" if row.is_withdrawn else "")
        for row in standings.rows
    )
    return _under(", ".join(filter(None, (campaign, standings.season.name, when))), lines)


def pairings_text(night: ClubNight) -> str:
    games = (*night.tables, *night.other_games, *night.byes)
    return _under(f"{night.round or 'Games'}, {day(night.date)}", map(game_text, games))


def game_text(game: Fixture) -> str:
    if game.stage is FixtureStage.BYE:
        return f"Bye: {game.title}"
    where = ", ".join(filter(None, (game.scenario, game.district)))
    table, scenario = f"Table {game.table}: " if game.table else "", f" ({where})" if where else ""
    return f"{table}{game.title}{scenario}" + ("" if game.stage is FixtureStage.OPEN else f". {game.status}")


def result_texts(battle_ids: Sequence[int]) -> list[tuple[BattleSummary, str]]:
    """Each of those battles with its result as text, latest first."""
    consequences = get_consequences(battle_ids, with_holder_now=True)
    return [(battle, _result_text(battle, consequences[battle.id])) for battle in summarise_battles(battle_ids)]


def _result_text(battle: BattleSummary, consequences: Iterable[Consequence]) -> str:
    notes = [battle.scenario_name, *filter(None, [battle.district]), day(battle.date)]
    notes += ["friendly"] * battle.is_friendly + ["play-off"] * battle.is_play_off
    notes += [] if battle.state == "played" else [battle.state]
    return "\n".join([f"{headline(battle)} ({', '.join(notes)})", *(f"• {each.words}" for each in consequences)])


def duties_text(duties: Iterable[Duty]) -> str:
    by_warband = groupby(sorted(duties, key=lambda duty: duty.warband.name), lambda duty: duty.warband)
    lines = (f"{who.player} ({who.name}): {join_names([duty.words for duty in owed])}" for who, owed in by_warband)
    return _under("Who owes what", lines)


def _under(heading: str, lines: Iterable[str]) -> str:
    """The lines under their heading, or a blank if there are none."""
    body = "\n".join(lines)
    return body and f"{heading}\n{body}"
