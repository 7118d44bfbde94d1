"""Reading rosters from the journal: in the same few queries however many warbands or battles there are."""

import datetime
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache

from campaign.rules.accounts import Account, Source
from campaign.rules.book.units import Kind, Unit
from campaign.rules.warband.ledger import DATED_ACCOUNTS, Enlisted, Ledger, Total, leavings
from campaign.rules.warband.roster import Roster
from campaign.warbands.memory import Reading, recall, remember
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
    return rosters_after([chapter])[chapter.warband_id]


def rosters_after(chapters: Collection[Chapter]) -> dict[int, Roster]:
    """By warband id, for one chapter of each."""
    until = {chapter.warband_id: (chapter.is_battle, str(chapter.date), chapter.pk) for chapter in chapters}
    ledgers = ledgers_of((chapter.warband for chapter in chapters), lambda pk, place: place <= until[pk])
    return {warband: ledger.roster for warband, ledger in ledgers.items()}


def ledgers_before(date: datetime.date, chapters: Mapping[Warband, int | None]) -> dict[int, Ledger]:
    """As each went into a battle on that date: the one with its chapter here, or else one logged now."""
    if not any(chapters.values()):
        today = ledgers_of(chapters)
        if all(ledger.last_fought <= str(date) for ledger in today.values()):
            return today
    own = {warband.pk: chapter or math.inf for warband, chapter in chapters.items()}
    return ledgers_of(chapters, lambda pk, place: place[2] != own[pk] and place < (True, str(date), own[pk]))


def ledger_of(warband: Warband) -> Ledger:
    return ledgers_of([warband])[warband.pk]


def ledgers_of(warbands: Iterable[Warband], counts: Callable[[int, Place], bool] | None = None) -> dict[int, Ledger]:
    """By warband id. `counts` picks the chapters to sum, given a warband's id and a chapter's place."""
    wanted = {warband.pk: warband for warband in warbands}
    readings = _readings(id_list(wanted), counts)
    ledgers = {}
    for pk, reading in readings.items():
        if (ledger := recall(reading)) and ledger.list.slug == wanted[pk].list_slug:
            ledgers[pk] = ledger
    if unread := [warband for pk, warband in wanted.items() if pk not in ledgers]:
        ledgers |= read_ledgers(unread, {chapter for reading in readings.values() for chapter in reading.left_out})
        for warband in unread:
            if warband.pk in readings:
                remember(readings[warband.pk], ledgers[warband.pk])
    return {pk: ledgers[pk] for pk in wanted}


def _readings(ids: str, counts: Callable[[int, Place], bool] | None) -> dict[int, Reading]:
    if counts is None:
        return {
            pk: Reading(pk, revision)
            for pk, revision in rows(f"SELECT id, revision FROM warbands_warband WHERE id IN ({ids})")
        }
    revisions, left_out = {}, defaultdict(list)
    for pk, revision, is_battle, date, chapter in rows(
        "SELECT w.id, w.revision, c.is_battle, CAST(c.date AS text), c.id"
        f" FROM warbands_warband w JOIN warbands_chapter c ON c.warband_id = w.id WHERE w.id IN ({ids}) ORDER BY c.id"
    ):
        revisions[pk] = revision
        if not counts(pk, (is_battle, date, chapter)):
            left_out[pk].append(chapter)
    return {pk: Reading(pk, revision, tuple(left_out[pk])) for pk, revision in revisions.items()}


def read_ledgers(warbands: Iterable[Warband], left_out: Collection[int] = ()) -> dict[int, Ledger]:
    """Summed afresh from the journal, without those chapters."""
    lists = {warband.pk: warband.list for warband in warbands}
    ids = id_list(lists)

    chapters: defaultdict[int, dict[int, bool]] = defaultdict(dict)
    last_fought: dict[int, str] = {}
    for warband, chapter, is_battle, date, is_void in rows(
        "SELECT warband_id, id, is_battle, CAST(date AS text), is_void FROM warbands_chapter"
        f" WHERE warband_id IN ({ids}) ORDER BY is_battle, date, id"
    ):
        if chapter not in left_out:
            chapters[warband][chapter] = bool(is_battle and not is_void)
            last_fought[warband] = date if is_battle else ""

    warriors = defaultdict(list)
    for warband, warrior, name, kind, unit, *rest in rows(
        "SELECT warband_id, id, name, kind, unit, note, promoted_from_id, promoted_in_id, epitaph"
        f" FROM warbands_warrior WHERE warband_id IN ({ids}) ORDER BY id"
    ):
        warriors[warband].append(Enlisted(warrior, name, Kind(kind), stored_unit(unit), *rest))

    counted = f"warband_id IN ({ids})" + (f" AND chapter_id NOT IN ({id_list(left_out)})" if left_out else "")
    gave_heroes = {w.promoted_from for band in warriors.values() for w in band if w.promoted_from}
    totals, last_survived = _totals(counted, gave_heroes)
    for pk, sums in totals.items():
        sums += _survivals_since_leaving(counted, sums, list(chapters[pk]), last_survived)
    return {
        pk: Ledger(lists[pk], tuple(warriors[pk]), tuple(totals[pk]), chapters[pk], last_fought.get(pk, ""))
        for pk in lists
    }


def _totals(counted: str, gave_heroes: set[int]) -> tuple[defaultdict[int, list[Total]], dict[int | None, int]]:
    """By warband; and by warrior, the highest chapter id in his undated survivals.

    Each part of the union follows the index, so the database sums the lines without sorting them.
    """
    inherited = f"account = '{Account.EXPERIENCE}' AND warrior_id IN ({id_list(gave_heroes)})"
    parts = (
        (f"account NOT IN ({_DATED}, '{Account.STEP}') AND ({inherited}) IS NOT TRUE", ""),
        (f"account IN ({_DATED})", ", chapter_id"),
        (inherited, ", chapter_id"),
    )
    union = " UNION ALL ".join(
        f"SELECT warband_id, warrior_id, account, key, MAX(chapter_id), SUM(amount), {int(bool(dated))}, MAX(id)"
        f" FROM warbands_line WHERE {counted} AND {which}"
        f" GROUP BY warband_id, account, warrior_id, key{dated} HAVING SUM(amount) <> 0"
        for which, dated in parts
    )
    totals, last_survived = defaultdict(list), {}
    for warband, warrior, account, key, chapter, amount, is_dated, _ in rows(f"{union} ORDER BY 8"):
        totals[warband].append(Total(warrior, account, key, chapter if is_dated else None, amount))
        if key == Source.SURVIVAL and not is_dated:
            last_survived[warrior] = chapter
    return totals, last_survived


def _survivals_since_leaving(
    counted: str, totals: list[Total], chapters: list[int], last_survived: Mapping[int | None, int]
) -> list[Total]:
    """Dates the survivals of anyone who may have fought on after his death. Only a changed past leaves such a man."""
    suspects = [
        warrior or 0
        for warrior, leaving in leavings(totals, chapters).items()
        if last_survived.get(warrior, 0) >= min(chapters[chapters.index(leaving.chapter or 0) + 1 :], default=math.inf)
    ]
    if not suspects:
        return []
    found = rows(
        f"SELECT warrior_id, account, key, chapter_id, SUM(amount) FROM warbands_line WHERE {counted}"
        f" AND account = '{Account.EXPERIENCE}' AND warrior_id IN ({id_list(suspects)}) AND key = '{Source.SURVIVAL}'"
        " GROUP BY 1, 2, 3, 4"
    )
    dated = [Total._make(row) for row in found]
    # They are in the undated sum already, so they move from there.
    return [*dated, *(total._replace(chapter=None, amount=-total.amount) for total in dated)]
