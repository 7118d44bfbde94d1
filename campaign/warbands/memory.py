"""Ledgers already summed, so that an unchanged journal is not added up again for every page.

A ledger is filed under its warband's revision: a random id that each act replaces, and that every reader
fetches first. So nothing here can go stale or need clearing, in this process or another, whatever is rolled back.
"""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from campaign.rules.warband.ledger import Ledger

_MOST_TOTALS = 20_000  # about 130 seasoned warbands


class Reading(NamedTuple):
    warband: int
    revision: str
    left_out: tuple[int, ...] = ()  # chapters


_ledgers: LRUCache[Reading, Ledger] = LRUCache(
    _MOST_TOTALS, getsizeof=lambda ledger: min(20 + len(ledger.totals) + len(ledger.chapters), _MOST_TOTALS)
)
_turn = Lock()


def recall(reading: Reading) -> Ledger | None:
    with _turn:
        return _ledgers.get(reading)


def remember(reading: Reading, ledger: Ledger) -> None:
    with _turn:
        _ledgers[reading] = ledger


def carry_over(old: str, new: str) -> None:
    """For a new revision in which nothing has changed yet."""
    with _turn:
        for reading, ledger in [(reading, _ledgers[reading]) for reading in list(_ledgers) if reading.revision == old]:
            _ledgers[reading._replace(revision=new)] = ledger
