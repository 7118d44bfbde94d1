"""Reading rosters from the journal: three queries, however many warbands or battles there are."""

import datetime
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from campaign.rules.accounts import Account, Source
from campaign.rules.ledger import DATED_ACCOUNTS, Enlisted, Ledger, Total
from campaign.rules.roster import Roster
from campaign.rules.units import Kind, Unit
from campaign.warbands.memory import remembered
from campaign.warbands.models import Chapter, Warband
from campaign.web.sql import id_list, rows

Place = tuple[bool, str, int]  # what chapters are ordered by: whether it is a battle, its date, its id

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
    until = (chapter.is_battle, str(chapter.date), chapter.pk)
    return _read([chapter.warband], lambda _, place: place <= until)[chapter.warband_id].roster


def ledgers_before(date: datetime.date, chapters: Mapping[Warband, int | None]) -> dict[int, Ledger]:
    """As each went into a battle on that date: the one with its chapter here, or else one logged now."""
    if not any(chapters.values()):
        today = ledgers_of(chapters)
        if all(ledger.last_fought <= str(date) for ledger in today.values()):
            return today
    own = {warband.pk: chapter or math.inf for warband, chapter in chapters.items()}
    return _read(chapters, lambda pk, place: place[2] != own[pk] and place < (True, str(date), own[pk]))


def ledger_of(warband: Warband) -> Ledger:
    return ledgers_of([warband])[warband.pk]


def ledgers_of(warbands: Iterable[Warband], counts: Callable[[int, Place], bool] | None = None) -> dict[int, Ledger]:
    """By warband id. `counts` picks the chapters to sum, given a warband's id and a chapter's place."""
    if counts:
        return _read(warbands, counts)
    wanted, known = list(warbands), remembered()
    if unread := [warband for warband in wanted if warband.pk not in known]:
        known |= _read(unread)
    return {warband.pk: known[warband.pk] for warband in wanted}


def _read(warbands: Iterable[Warband], counts: Callable[[int, Place], bool] | None = None) -> dict[int, Ledger]:
    lists = {warband.pk: warband.list for warband in warbands}
    ids = id_list(lists)

    chapters: defaultdict[int, dict[int, bool]] = defaultdict(dict)
    last_fought: dict[int, str] = {}
    left_out = []
    for warband, chapter, is_battle, date, is_void in rows(
        "SELECT warband_id, id, is_battle, CAST(date AS text), is_void FROM warbands_chapter"
        f" WHERE warband_id IN ({ids}) ORDER BY is_battle, date, id"
    ):
        if counts and not counts(warband, (is_battle, date, chapter)):
            left_out.append(chapter)
        else:
            chapters[warband][chapter] = bool(is_battle and not is_void)
            last_fought[warband] = date if is_battle else ""

    warriors = defaultdict(list)
    for warband, warrior, name, kind, unit, *rest in rows(
        "SELECT warband_id, id, name, kind, unit, note, promoted_from_id, promoted_in_id, epitaph"
        f" FROM warbands_warrior WHERE warband_id IN ({ids}) ORDER BY id"
    ):
        warriors[warband].append(Enlisted(warrior, name, Kind(kind), stored_unit(unit), *rest))

    gave_heroes = id_list(w.promoted_from for band in warriors.values() for w in band if w.promoted_from)
    counted = f"warband_id IN ({ids}) AND chapter_id NOT IN ({id_list(left_out)})"
    gone = f"SELECT warrior_id FROM warbands_line WHERE {counted} AND account = '{Account.MODELS}' GROUP BY 1"
    is_dated = (
        f"account IN ({_DATED}) OR account = '{Account.EXPERIENCE}' AND (warrior_id IN ({gave_heroes})"
        f" OR key = '{Source.SURVIVAL}' AND warrior_id IN ({gone} HAVING SUM(amount) <= 0))"
    )
    totals = defaultdict(list)
    for row in rows(
        f"SELECT warband_id, warrior_id, account, key, CASE WHEN {is_dated} THEN chapter_id END, SUM(amount)"
        f" FROM warbands_line WHERE {counted} AND account <> '{Account.STEP}'"
        " GROUP BY 1, 3, 2, 4, 5 HAVING SUM(amount) <> 0 ORDER BY MAX(id)"
    ):
        totals[row[0]].append(Total._make(row[1:]))

    return {
        pk: Ledger(lists[pk], tuple(warriors[pk]), tuple(totals[pk]), chapters[pk], last_fought.get(pk, ""))
        for pk in lists
    }
