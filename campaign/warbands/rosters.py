"""Reading rosters from the journal: three queries, however many warbands or battles there are."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from campaign.rules.accounts import Account
from campaign.rules.ledger import DATED_ACCOUNTS, Enlisted, Ledger, Total
from campaign.rules.roster import Roster
from campaign.rules.units import Kind, Unit
from campaign.warbands.models import Chapter, Warband
from campaign.web.sql import id_list, rows

_DATED = ",".join(f"'{account}'" for account in DATED_ACCOUNTS)


@lru_cache(maxsize=2048)
def stored_unit(text: str) -> Unit:
    return Unit.model_validate_json(text)


def roster_of(warband: Warband) -> Roster:
    return ledger_of(warband).roster


def rosters_of(warbands: Iterable[Warband]) -> dict[int, Roster]:
    return {warband: ledger.roster for warband, ledger in ledgers_of(warbands).items()}


def roster_after(chapter: Chapter) -> Roster:
    """As it stood once that battle, and everything that followed from it, was done."""
    return ledger_of(chapter.warband, until=(chapter.is_battle, str(chapter.date), chapter.pk)).roster


def ledger_before(warband: Warband, date: object, chapter: Chapter | None = None) -> Ledger:
    """As it went into a battle on that date: the one with this chapter, or else one logged now."""
    until = (True, str(date), chapter.pk if chapter else float("inf"))
    return ledger_of(warband, until=until, without=chapter.pk if chapter else None)


def ledger_of(warband: Warband, *, until: tuple[bool, str, float] | None = None, without: int | None = None) -> Ledger:
    return ledgers_of([warband], until=until, without=without)[warband.pk]


def ledgers_of(
    warbands: Iterable[Warband], *, until: tuple[bool, str, float] | None = None, without: int | None = None
) -> dict[int, Ledger]:
    """`until` is the last place in the chapters' order to count, and `without` a chapter to leave out."""
    lists = {warband.pk: warband.list for warband in warbands}
    ids = id_list(lists)

    chapters: defaultdict[int, dict[int, bool]] = defaultdict(dict)
    left_out = []
    for warband, chapter, is_battle, date, is_void in rows(
        "SELECT warband_id, id, is_battle, CAST(date AS text), is_void FROM warbands_chapter"
        f" WHERE warband_id IN ({ids}) ORDER BY is_battle, date, id"
    ):
        if chapter == without or (until and (is_battle, date, chapter) > until):
            left_out.append(chapter)
        else:
            chapters[warband][chapter] = bool(is_battle and not is_void)

    warriors = defaultdict(list)
    for warband, warrior, name, kind, unit, *rest in rows(
        "SELECT warband_id, id, name, kind, unit, note, promoted_from_id, promoted_in_id"
        f" FROM warbands_warrior WHERE warband_id IN ({ids}) ORDER BY id"
    ):
        warriors[warband].append(Enlisted(warrior, name, Kind(kind), stored_unit(unit), *rest))

    gave_heroes = id_list(w.promoted_from for band in warriors.values() for w in band if w.promoted_from)
    totals = defaultdict(list)
    for row in rows(
        "SELECT warband_id, warrior_id, account, key,"
        f" CASE WHEN account IN ({_DATED}) OR account = '{Account.EXPERIENCE}' AND warrior_id IN ({gave_heroes})"
        " THEN chapter_id END, SUM(amount) FROM warbands_line"
        f" WHERE warband_id IN ({ids}) AND account <> '{Account.STEP}' AND chapter_id NOT IN ({id_list(left_out)})"
        " GROUP BY 1, 3, 2, 4, 5 HAVING SUM(amount) <> 0 ORDER BY MAX(id)"
    ):
        totals[row[0]].append(Total._make(row[1:]))

    return {pk: Ledger(lists[pk], tuple(warriors[pk]), tuple(totals[pk]), chapters[pk]) for pk in lists}
