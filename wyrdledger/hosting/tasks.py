"""The periodic tasks that `serve` runs on one background thread.

Every process of a site runs its own, so a task must be harmless when two run it at once.
"""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from threading import Event

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from campaign.clubs.models import Link, Submission
from campaign.pictures.removing import remove_unused_pictures
from campaign.rules.refusals import Refusal
from league.news.announcing import send_announcements
from scenarios.offline.models import Receipt
from wyrdledger.api.models import Reply
from wyrdledger.exchange.models import Import
from wyrdledger.hosting.addresses import refresh_addresses
from wyrdledger.hosting.backups import clear_unfinished, create_backup, database_condition, has_recent_backup
from wyrdledger.hosting.copies import copy_backups
from wyrdledger.hosting.database import lock_site
from wyrdledger.hosting.monitoring import check_for_damage, record_backup_outcome
from wyrdledger.hosting.reach import keep_funnel_open
from wyrdledger.hosting.setup_links import is_site_new
from wyrdledger.hosting.sqlite_file import DatabaseCondition

# Longer than a form is likely to sit in a phone's open tab.
REPEATS_REMEMBERED = timedelta(days=60)
PREVIEWS_KEPT = timedelta(days=1)


def back_up_daily() -> None:
    """Makes a backup if the last daily one is a day old. It goes by age, as a laptop is seldom on all day."""
    if settings.IS_THROWAWAY:
        return
    with record_backup_outcome():
        if not has_recent_backup("daily"):
            with lock_site():
                # Another process may have just made it. One of an empty site would stand as the latest for a day.
                if not has_recent_backup("daily") and not _is_yet_to_be_set_up():
                    create_backup("daily")


def _is_yet_to_be_set_up() -> bool:
    return database_condition() is DatabaseCondition.SOUND and is_site_new()


def delete_expired_rows() -> None:
    """Deletes expired links and sessions, old import previews, and the records that made repeats harmless."""
    Submission.objects.filter(at__lt=timezone.now() - REPEATS_REMEMBERED).delete()
    Receipt.objects.filter(at__lt=timezone.now() - REPEATS_REMEMBERED).delete()
    Reply.objects.filter(at__lt=timezone.now() - REPEATS_REMEMBERED).delete()
    Link.objects.filter(expires_at__lt=timezone.now()).delete()
    Import.objects.filter(state=Import.State.WAITING, at__lt=timezone.now() - PREVIEWS_KEPT).delete()
    SessionStore.clear_expired()


# Each is done at the start, and again after its interval.
TASKS: dict[Callable[[], None], timedelta] = {
    keep_funnel_open: timedelta(minutes=1),
    check_for_damage: timedelta(minutes=1),
    back_up_daily: timedelta(minutes=10),
    copy_backups: timedelta(minutes=1),
    refresh_addresses: timedelta(seconds=10),
    delete_expired_rows: timedelta(hours=6),
    remove_unused_pictures: timedelta(days=1),
    clear_unfinished: timedelta(days=1),
    send_announcements: timedelta(seconds=10),
}


def run_tasks(until: Event) -> None:
    """Runs each task at its interval until the event is set. A task that fails is logged and tried again."""
    due = dict.fromkeys(TASKS, time.monotonic())
    while True:
        task = min(due, key=due.__getitem__)
        if until.wait(max(0, due[task] - time.monotonic())):
            return
        try:
            task()
        except Refusal as refusal:
            logging.getLogger(__name__).error("%s failed, and will be tried again: %s", task.__name__, refusal)
        except Exception:
            logging.getLogger(__name__).exception("%s failed, and will be tried again", task.__name__)
        finally:
            connection.close()
        due[task] = time.monotonic() + TASKS[task].total_seconds()
