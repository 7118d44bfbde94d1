"""Prepares the data folder and the database before a command, and closes the database after it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import DatabaseError, connection, connections
from filelock import FileLock

from campaign.rules.refusals import Refusal
from wyrdledger.hosting import monitoring
from wyrdledger.hosting.backups import (
    backups_folder,
    create_backup,
    database_condition,
    get_recovery_advice,
    has_recent_backup,
    list_backups,
)
from wyrdledger.hosting.queries import lock_database
from wyrdledger.hosting.schema import applied_migrations, create_tables, is_behind, migrate
from wyrdledger.hosting.sqlite_file import DatabaseCondition, checkpoint, get_sqlite_path, let_go


class DatabaseLost(Refusal):
    """Raised when the site cannot start without a backup being restored."""


def prepare_database() -> None:
    """Sets a new site up, or migrates an old one. A damaged one is left as it is, to serve what it still can."""
    if settings.IS_THROWAWAY:
        create_tables(connection)
        return
    with lock_site():
        condition = database_condition()
        if condition is DatabaseCondition.EMPTY and list_backups():
            afresh = f"To start a new, empty site instead, move {backups_folder()} somewhere else."
            raise DatabaseLost(f"{get_recovery_advice('empty or missing, but this site has backups')}\n{afresh}")
        if condition is DatabaseCondition.DAMAGED:
            _go_on_if_readable()
            return
        if is_behind(connection):
            if condition is DatabaseCondition.SOUND:
                _upgrade()
            else:
                migrate(connection)
        _update_list_names()
        monitoring.record_check(is_damaged=False)


def _update_list_names() -> None:
    # This module is imported before Django is set up.
    from campaign.warbands.list_names import update_list_names
    from campaign.warbands.models import Warband

    update_list_names(Warband.objects.all())


def _upgrade() -> None:
    is_a_retry = has_recent_backup("upgrade")
    before, backup = applied_migrations(connection), create_backup("upgrade")
    try:
        migrate(connection)
    except Exception:
        # Docker restarts a site without end, and copies of it half upgraded would push out the one from before.
        if is_a_retry and applied_migrations(connection) == before:
            backup.unlink()
        raise


def _go_on_if_readable() -> None:
    try:
        is_usable = not is_behind(connection)
    except (DatabaseError, UnicodeDecodeError):
        is_usable = False
    if not is_usable:
        raise DatabaseLost(get_recovery_advice())
    monitoring.record_check(is_damaged=True)


def close_database() -> None:
    """Closes the connections, and moves every save into the SQLite file, even if other threads still have it open."""
    if not (file := get_sqlite_path()):
        return
    let_go()
    connections.close_all()  # a throwaway's too, since Windows cannot delete a file that is open
    if not settings.IS_THROWAWAY and not checkpoint(file):
        logging.getLogger(__name__).warning("Some saves are still in %s-wal. Keep that file with the database.", file)


@contextmanager
def lock_site() -> Iterator[None]:
    """Makes a site's processes take turns to migrate, back up and restore, whether or not they share a data folder."""
    with lock_data_folder(), lock_database():
        yield


def lock_data_folder() -> FileLock:
    """A file lock by which processes that start together take turns to prepare what they share."""
    settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(settings.DATA_FOLDER / "starting.lock")
