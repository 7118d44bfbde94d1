"""The SQL that reads a page of the chronicle.

The front page and the public link draw the chronicle beside the table, and the ORM needs seven queries for what
is here. On the first visit after a save, at 16 warbands and 100 battles on SQLite, this module and the table's
`queries.py` took over a third off the front page's time.
"""

from collections.abc import Sequence

from django.db import connection

from campaign.battles.models import STANDING, battle_order
from campaign.rules.accounts import Account, Fate
from league.seasons.queries import Rows, placeholders

# Each gives a date, what orders it within that day, a kind, an id, a title, a detail, and a warband's arms.
_ARMS, _NO_ARMS = "w.colour, w.shape, w.division, w.charge", "'', '', '', ''"
_SOURCES = (
    f"SELECT CAST(date AS text), CAST(logged_at AS text), 'battle', id, '', '', {_NO_ARMS} FROM battles_battle"
    f" WHERE campaign_id = %(campaign)s AND state IN {tuple(map(str, STANDING))}"
    f" ORDER BY {' DESC, '.join(battle_order())} DESC",
    "SELECT CAST(date AS text), CAST(published_at AS text), CASE WHEN round_id IS NULL THEN 'post' ELSE 'briefing' END,"
    f" id, title, SUBSTR(text, 1, %(longest)s), {_NO_ARMS} FROM news_post WHERE campaign_id = %(campaign)s"
    " AND kind = 'news' AND published_at IS NOT NULL AND NOT (is_private AND %(is_public)s)"
    " ORDER BY date DESC, published_at DESC, id DESC",
    # A warband entered after its first battles is dated by the first of them.
    "SELECT (SELECT CAST(MIN(date) AS text) FROM warbands_chapter WHERE warband_id = w.id), '', 'warband', id, name,"
    f" list_name, {_ARMS} FROM warbands_warband w WHERE campaign_id = %(campaign)s AND NOT is_draft"
    " ORDER BY 1 DESC, id DESC",
    f"SELECT CAST(s.closed_on AS text), 'last', 'champion', w.id, w.name, s.name, {_ARMS} FROM seasons_season s"
    " JOIN seasons_placing p ON p.season_id = s.id JOIN warbands_warband w ON w.id = p.warband_id"
    " WHERE s.campaign_id = %(campaign)s AND p.is_champion AND NOT s.hides_table ORDER BY s.closed_on DESC, w.id DESC",
    "SELECT CAST(m.date AS text), CAST(m.at AS text), 'prize', p.id, CASE WHEN w.id IS NULL"
    " THEN p.name || ' was left to nobody' WHEN p.is_holding THEN w.name || ' gained ' || p.name"
    " ELSE w.name || CASE WHEN m.gain > 0 THEN ' gained ' ELSE ' lost ' END || ABS(m.gain) || ' ' || p.name END,"
    f" CASE WHEN %(is_public)s THEN '' ELSE m.reason END, {_ARMS} FROM battles_prize p"
    " JOIN battles_move m ON m.prize_id = p.id"
    " LEFT JOIN warbands_warband w ON w.id = m.warband_id WHERE p.campaign_id = %(campaign)s AND m.battle_id IS NULL"
    " ORDER BY m.date DESC, m.at DESC",
)
_LATEST = " UNION ALL ".join(f"SELECT * FROM ({source} LIMIT %(most)s) latest" for source in _SOURCES)


def latest_news_rows(campaign_id: int, most: int, longest: int, is_public: bool) -> Rows:
    """The latest `most` items of each kind, as rows that sort by time. A post is cut to `longest` characters."""
    with connection.cursor() as cursor:
        cursor.execute(_LATEST, {"campaign": campaign_id, "most": most, "longest": longest, "is_public": is_public})
        return cursor.fetchall()


def consequence_rows(battle_ids: Sequence[int]) -> Rows:
    """Those battles' deaths and promotions: the battle, warband, key and amount, then the warrior.

    A battle with stakes has one more row, with nothing but its id, so that pages without any need not ask for them.
    """
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT s.battle_id, w.name, l.key, SUM(l.amount), r.id, r.name, r.kind, r.epitaph, w.id"
            " FROM battles_side s JOIN warbands_warband w ON w.id = s.warband_id"
            " JOIN warbands_line l ON l.chapter_id = s.chapter_id LEFT JOIN warbands_warrior r ON r.id = l.warrior_id"
            f" WHERE s.battle_id IN ({placeholders(battle_ids)})"
            " AND l.account = %s AND (l.key = %s OR l.key = %s AND r.promoted_in_id = s.chapter_id)"
            " GROUP BY s.battle_id, w.id, l.key, r.id HAVING SUM(l.amount) <> 0"
            " UNION ALL SELECT battle_id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM battles_move"
            f" WHERE battle_id IN ({placeholders(battle_ids)}) GROUP BY battle_id ORDER BY 3, 9, 5",
            [*battle_ids, *map(str, (Account.MODELS, Fate.DEAD, Fate.HIRED)), *battle_ids],
        )
        return [row[:-1] for row in cursor.fetchall()]


def account_rows(battle_ids: Sequence[int], longest: int) -> Rows:
    """The battle, the warband's name and the first `longest` characters of each player's account of those battles."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT s.battle_id, w.name, SUBSTR(s.account, 1, %s) FROM battles_side s"
            " JOIN warbands_warband w ON w.id = s.warband_id"
            f" WHERE s.battle_id IN ({placeholders(battle_ids)}) AND s.account <> '' ORDER BY s.id",
            [longest, *battle_ids],
        )
        return cursor.fetchall()
