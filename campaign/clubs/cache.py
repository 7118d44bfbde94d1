"""Values that hold until something in the club is saved, such as a league table, kept in Django's cache.

Whoever locks a club gives it a new random revision, and a reader fetches that first. So a value cached under it
cannot go stale, in this process or another, whatever is rolled back.
"""

from collections.abc import Callable
from typing import TypeVar

from django.core.cache import cache

from campaign.clubs.locks import locked_clubs
from campaign.clubs.models import Club
from campaign.web.clock import club_today

T = TypeVar("T")


def club_version(club_id: int) -> str:
    """A text that differs once anything in the club has been saved, and on each new day."""
    revision = Club.objects.filter(pk=club_id).values_list("revision", flat=True).first()
    return f"{club_today()}-{revision or ''}"


def cached_for_club(club_id: int, key: str, compute: Callable[[], T]) -> T:
    """What `compute` returns, which is worked out only once for each version of the club. It must pickle."""
    if club_id in locked_clubs.get():
        return compute()  # this transaction may yet write more under the same revision
    return cached_by_version(f"club:{club_id}:{key}", club_version(club_id), compute)


def cached_by_version(key: str, version: str, compute: Callable[[], T]) -> T:
    """What `compute` returns, which is worked out again only once the version differs. It must pickle."""
    # The version is beside the value and not in the key, so that a new value takes the place of the old.
    cached_version, value = cache.get(key, (None, None))
    if cached_version != version:
        value = compute()
        cache.set(key, (version, value), timeout=None)
    return value
