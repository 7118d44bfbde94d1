"""The SQL that reads what a league table is ranked from.

The first visit after any save ranks the table again, and building these joins in the ORM takes longer than running
them. At 16 warbands and 100 battles on SQLite, the table's page took 8.0 ms with the ORM and takes 5.0 ms, against a
floor of 1.9 ms.
"""

import datetime
from collections.abc import Collection, Sequence
from typing import Any

from django.db import connection

from campaign.battles.models import STANDING, Battle, battle_order
from campaign.rules.accounts import Account
from league.seasons.models import Season

Rows = list[tuple[Any, ...]]

BATTLE_COLUMNS = 7  # with which each of `side_rows` begins

# Whether the battle `b`, with its pairing `p` if it has one, is a season's. A paired battle is its round's, whenever
# it was fought. Any other counts if it falls between the season's dates and no closed season has scored it.
# It takes the season's id, then `date`'s own parameter if it has one, then the first day and the last.
_IN_SEASON = (
    "(p.round_id IN (SELECT id FROM seasons_round WHERE season_id = %s) OR p.id IS NULL AND {date} BETWEEN %s AND %s"
    # As NOT EXISTS beside an OR, PostgreSQL would read every club's scores.
    " AND (SELECT COUNT(*) FROM seasons_closingscore WHERE battle_id = b.id) = 0)"
)


def warband_rows(season: Season) -> Rows:
    """The fields of a `LeagueWarband`, for each warband that has joined the campaign."""
    return _fetch(
        "SELECT w.id, w.name, m.name, m.id, w.rating, w.is_retired, x.id IS NOT NULL,"
        " w.colour, w.shape, w.division, w.charge FROM warbands_warband w"
        " JOIN clubs_member m ON m.id = w.owner_id"
        " LEFT JOIN seasons_withdrawal x ON x.warband_id = w.id AND x.season_id = %s"
        " WHERE w.campaign_id = %s AND NOT w.is_draft ORDER BY w.id",
        [season.pk, season.campaign_id],
    )


def side_rows(season: Season, warband_ids: Collection[int] | None, span: Sequence[datetime.date]) -> Rows:
    """Every side of the season's battles, or of those warbands' only, in the order fought.

    `span` stands for the season's dates. A row has `BATTLE_COLUMNS` of the battle, and then eight of the side.
    """
    theirs = (
        f" AND b.id IN (SELECT battle_id FROM battles_side WHERE warband_id IN ({placeholders(warband_ids or ())}))"
    )
    return _fetch(
        "SELECT b.id, CAST(b.date AS text), b.scenario_name, p.round_id, b.is_friendly, b.is_play_off, b.state,"
        " s.warband_id, s.guest, s.result, s.chapter_id, s.rating, s.enemies_out, s.took_out_leader, s.leader_died"
        " FROM battles_battle b JOIN battles_side s ON s.battle_id = b.id"
        " LEFT JOIN seasons_pairing p ON p.battle_id = b.id"
        f" WHERE b.campaign_id = %s AND b.state IN ({placeholders(STANDING)})"
        f" AND {_IN_SEASON.format(date='b.date')}"
        f"{'' if warband_ids is None else theirs} ORDER BY b.{', b.'.join(battle_order())}, s.id",
        [season.campaign_id, *map(str, STANDING), season.pk, *map(str, span), *(warband_ids or ())],
    )


def unsaved_battle_rows(season: Season, battle: Battle) -> Rows:
    """One row with its round's id, or None, if the battle would be the season's once saved. Otherwise no rows."""
    return _fetch(
        "SELECT p.round_id FROM (SELECT %s AS id) b LEFT JOIN seasons_pairing p ON p.battle_id = b.id"
        f" WHERE {_IN_SEASON.format(date='%s')}",
        [battle.pk or 0, season.pk, str(battle.date), *map(str, season.span)],
    )


def walkover_rows(season: Season) -> Rows:
    """The pairing, round, warband and `has_forfeited` of each forfeit, and each published seat with no battle."""
    return _fetch(
        "SELECT p.id, p.round_id, s.warband_id, s.has_forfeited FROM seasons_round r"
        " JOIN seasons_pairing p ON p.round_id = r.id JOIN seasons_seat s ON s.pairing_id = p.id"
        " WHERE r.season_id = %s AND p.is_published AND (p.battle_id IS NULL OR s.has_forfeited) ORDER BY p.id, s.id",
        [season.pk],
    )


def bonus_rows(season: Season) -> Rows:
    """The id, warband, date, reason and points of each bonus given by hand."""
    return _fetch(
        "SELECT id, warband_id, CAST(date AS text), reason, points FROM seasons_bonus WHERE season_id = %s ORDER BY id",
        [season.pk],
    )


def prize_rows(warband_ids: Collection[int]) -> Rows:
    """The warband, date, account, name and amount of each day's change in a holding or a counter."""
    return _fetch(
        "SELECT l.warband_id, CAST(c.date AS text), l.account, l.key, SUM(l.amount)"
        " FROM warbands_line l JOIN warbands_chapter c ON c.id = l.chapter_id"
        f" WHERE l.warband_id IN ({placeholders(warband_ids)}) AND l.account IN (%s, %s)"
        " GROUP BY 1, 2, 3, 4 HAVING SUM(l.amount) <> 0 ORDER BY 2, 4",
        [*warband_ids, Account.HOLDING.value, Account.COUNTER.value],
    )


def placeholders(values: Collection[object]) -> str:
    """What goes in the brackets of an `IN` that is given those values."""
    return ", ".join(["%s"] * len(values)) or "NULL"


def _fetch(sql: str, params: Sequence[Any]) -> Rows:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return cursor.fetchall()
