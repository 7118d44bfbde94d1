"""Ledgers kept for the length of one transaction, so that a run of acts reads each journal once."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction

from campaign.rules.ledger import Ledger

_ledgers: ContextVar[dict[int, Ledger] | None] = ContextVar("ledgers", default=None)


def remembered() -> dict[int, Ledger]:
    """By warband id. Outside `remembering` it is always empty, and what is put in it is dropped."""
    ledgers = _ledgers.get()
    return {} if ledgers is None else ledgers


@contextmanager
def remembering() -> Iterator[None]:
    """A transaction. Use it in place of `atomic` at every level that may be rolled back, so that this forgets too."""
    token = _ledgers.set(remembered())
    try:
        with transaction.atomic():
            yield
    except BaseException:
        remembered().clear()
        raise
    finally:
        _ledgers.reset(token)
