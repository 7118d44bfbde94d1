"""Checks a backup, and puts it in place of the whole site."""

import gzip
import shutil
import zlib
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.db import IntegrityError, connection
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from campaign.rules.loader import read_lists_from
from campaign.rules.refusals import Refusal
from campaign.warbands.list_names import update_list_names
from campaign.warbands.models import Warband
from wyrdledger.hosting import monitoring, own_lists, schema
from wyrdledger.hosting.backups import create_backup, database_condition
from wyrdledger.hosting.database import lock_site
from wyrdledger.hosting.disk import scratch_folder
from wyrdledger.hosting.queries import open_sqlite_database, replace_rows
from wyrdledger.hosting.sqlite_file import (
    DatabaseCondition,
    check_condition,
    connect_to_file,
    get_sqlite_path,
    hold_open,
    move_damaged_files,
)


def restore_running_site(source: Path | File, *, check: Callable[[], None] = lambda: None) -> None:
    """Restores a backup into the running site, if `check` still passes once no other restore is under way."""
    with lock_site():
        check()
        _restore_and_reload(source)


def recover_running_site(backup: Path) -> None:
    """Restores a backup over a damaged database, unless another restore has mended it by the time its turn comes."""
    with lock_site():
        if monitoring.is_damaged():
            _restore_and_reload(backup)


def _restore_and_reload(source: Path | File) -> None:
    was_damaged = monitoring.is_damaged()
    restore_backup(source)
    if was_damaged:
        hold_open()
        monitoring.record_check(is_damaged=False)
    read_lists_from(settings.LISTS_FOLDER)
    update_list_names(Warband.objects.all())


def restore_backup(source: Path | File, say: Callable[[str], object] = lambda _words: None) -> Path | None:
    """Replaces all of the site's data in one step. Returns where the database that it replaced is kept, if any."""
    with scratch_folder(settings.DATA_FOLDER) as scratch:
        copy = scratch / "copy"
        lists = own_lists.find_changed_lists(_unpack(source, copy))
        with open_sqlite_database(copy) as backup:
            _check(backup, source)
            schema.migrate(backup)
            live = get_sqlite_path()
            kept = _keep_what_is_there(live)
            with own_lists.restore_lists(lists) as replaced_lists:
                if live:
                    _restore_sqlite(backup, live)
                else:
                    _restore_postgresql(backup)
    say(f"Restored {source}")
    if kept:
        say(f"What it replaced is kept in {kept}")
    if lists:
        say(f"It brought back these warband lists: {', '.join(lists)}. If the site is running, start it again.")
    if replaced_lists:
        say(f"The lists that they replaced are kept in {replaced_lists}")
    return kept


def _unpack(source: Path | File, copy: Path) -> own_lists.ListFiles:
    """Writes the backup's database to `copy`, and returns the warband lists that came with it."""
    # Gzip's checksum finds a changed byte inside a value, which SQLite's own check would pass.
    try:
        with gzip.open(source) as packed, copy.open("wb") as target:
            shutil.copyfileobj(packed, target)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _unsound(source) from None
    if check_condition(copy) is not DatabaseCondition.SOUND:
        raise _unsound(source)
    try:
        return own_lists.extract_from_backup(copy)
    except ValueError:
        raise _unsound(source) from None


def _check(backup: Database, source: Path | File) -> None:
    migrations = schema.applied_migrations(backup)
    tables = set(backup.introspection.table_names())
    if "clubs_club" not in tables:
        raise _unsound(source)
    if schema.is_newer(backup):
        raise Refusal(f"{source} is from a newer Wyrdledger than this one. Upgrade first. Nothing was changed.")
    if any(table._meta.db_table not in tables for table in schema.models_at(migrations)):
        raise _unsound(source)
    try:
        backup.check_constraints()
    except IntegrityError:
        raise _unsound(source) from None


def _unsound(source: Path | File) -> Refusal:
    return Refusal(f"{source} is damaged, or is not a Wyrdledger backup. Nothing was changed.")


def _keep_what_is_there(live: Path | None) -> Path | None:
    if not live and schema.is_newer(connection):
        raise Refusal("The database has the tables of a newer Wyrdledger. Restore into a new, empty one.")
    if database_condition() is DatabaseCondition.SOUND:
        return create_backup("restore")
    if not live:
        return None
    connection.close()
    return move_damaged_files(live)


def _restore_sqlite(backup: Database, live: Path) -> None:
    # SQLite's own copy is one transaction, which a running server sees at its next request. A file copy is not.
    with connect_to_file(live) as target:
        backup.connection.backup(target)


def _restore_postgresql(backup: Database) -> None:
    tables = schema.models_at(schema.applied_migrations(backup))
    schema.migrate(connection)
    replace_rows(tables, backup, connection)
