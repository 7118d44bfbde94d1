"""A backup is a gzipped SQLite database, whichever database it came from, so it restores into either."""

import gzip
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management.color import no_style
from django.db import DatabaseError, IntegrityError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.models import Model

from campaign.clubs.locks import snapshot
from campaign.rules.refusals import Refusal
from wyrdledger.hosting import schema
from wyrdledger.hosting.environment import sqlite

SUFFIX = ".sqlite3.gz"
# How many are kept of each kind that the site makes by itself. Those made by hand are never removed.
KEPT = {"daily": 14, "upgrade": 5, "restore": 5}
_UNFINISHED = "unfinished-"
_BATCH = 2000


def backups_for(reason: str) -> list[Path]:
    """Oldest first."""
    return sorted((settings.DATA_FOLDER / "backups").glob(f"{reason}-????-??-??-*{SUFFIX}"))


def back_up_for(reason: str, folder: Path | None = None) -> Path:
    """A backup named for its reason and the time, in the data folder unless another is given."""
    path = (folder or settings.DATA_FOLDER / "backups") / f"{reason}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}{SUFFIX}"
    back_up(path)
    if reason in KEPT:
        for old in backups_for(reason)[: -KEPT[reason]]:
            old.unlink(missing_ok=True)
    return path


def back_up(path: Path) -> None:
    """The database as it was at one moment, even while the site is in use."""
    if path.exists():
        raise Refusal(f"{path} exists already. Choose another name.")
    if not _has_data():
        raise Refusal(f"There is nothing to back up: {connection.settings_dict['NAME']} holds no site.")
    with _scratch(path.parent) as scratch:
        copy, packed = scratch / "copy", scratch / "packed"
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(copy)])
        else:
            _copy_out_of_postgresql(copy)
        packed.touch(mode=0o600)
        with copy.open("rb") as source, packed.open("wb") as file:
            with gzip.GzipFile(path.stem, "wb", compresslevel=6, fileobj=file) as target:
                shutil.copyfileobj(source, target)
            file.flush()
            os.fsync(file.fileno())
        packed.replace(path)


def restore(path: Path) -> Path | None:
    """Replaces all of the site's data in one step. Returns where what it replaced is kept, if there was any."""
    with _scratch(settings.DATA_FOLDER) as scratch:
        copy = scratch / "copy"
        _unpack(path, copy)
        with _opened(copy) as backup:
            _check(backup, path)
            schema.migrate(backup)
            return _restore_sqlite(backup) if connection.vendor == "sqlite" else _restore_postgresql(backup)


def clear_unfinished() -> None:
    """A backup or restore that was killed leaves its working copy behind."""
    for folder in (settings.DATA_FOLDER, settings.DATA_FOLDER / "backups"):
        for scratch in folder.glob(f"{_UNFINISHED}*"):
            if age_of(scratch) > timedelta(days=1):
                shutil.rmtree(scratch, ignore_errors=True)


def age_of(path: Path) -> timedelta:
    """Never negative, so that a clock once set wrong holds nothing up for years."""
    return abs(datetime.now(UTC) - datetime.fromtimestamp(path.stat().st_mtime, UTC))


def _has_data() -> bool:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return bool(schema.applied_migrations(connection))


def _unpack(path: Path, copy: Path) -> None:
    # Gzip's checksum finds a changed byte inside a value, which SQLite's own check would pass.
    try:
        with gzip.open(path) as source, copy.open("wb") as target:
            shutil.copyfileobj(source, target)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise _unsound(path) from None


def _check(backup: Database, path: Path) -> None:
    if not _is_whole(backup) or not (migrations := schema.applied_migrations(backup)):
        raise _unsound(path)
    tables = set(backup.introspection.table_names())
    if "clubs_club" not in tables:
        raise _unsound(path)
    if schema.is_newer(backup):
        raise Refusal(f"{path} is from a newer Wyrdledger than this one. Upgrade first. Nothing was changed.")
    if any(table._meta.db_table not in tables for table in schema.tables_at(migrations)):
        raise _unsound(path)
    try:
        backup.check_constraints()
    except IntegrityError:
        raise _unsound(path) from None


def _unsound(path: Path) -> Refusal:
    return Refusal(f"{path} is damaged, or is not a Wyrdledger backup. Nothing was changed.")


def _is_whole(database: Database) -> bool:
    try:
        with database.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            return cursor.fetchall() == [("ok",)]
    except DatabaseError as error:
        # A locked database or a full disk is no sign of damage.
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return False
        raise


def _restore_sqlite(backup: Database) -> Path | None:
    live = Path(connection.settings_dict["NAME"])
    kept = (back_up_for("restore") if _has_data() else None) if _is_whole(connection) else _set_aside(live)
    # SQLite's own copy is one transaction, which a running server sees at its next request. A file copy is not.
    with closing(sqlite3.connect(live, timeout=20)) as target:
        backup.connection.backup(target)
    return kept


def _set_aside(damaged: Path) -> Path:
    connection.close()
    folder = Path(tempfile.mkdtemp(prefix="damaged-", dir=damaged.parent))
    for ending in ("", "-wal", "-shm"):
        if (file := damaged.with_name(damaged.name + ending)).exists():
            file.replace(folder / file.name)
    return folder


def _restore_postgresql(backup: Database) -> Path | None:
    if schema.is_newer(connection):
        raise Refusal("The database has the tables of a newer Wyrdledger. Restore into a new, empty one.")
    kept = back_up_for("restore") if _has_data() else None
    tables = schema.tables_at(schema.applied_migrations(backup))
    schema.migrate(connection)
    with transaction.atomic():
        names = [table._meta.db_table for table in tables]
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), names))
        _copy_rows(tables, backup, connection)
        connection.ops.execute_sql_flush(connection.ops.sequence_reset_sql(no_style(), tables))
    return kept


def _copy_out_of_postgresql(copy: Path) -> None:
    if schema.is_newer(connection):
        raise Refusal("The database is from a newer Wyrdledger than this one. Back it up with that.")
    migrations = schema.applied_migrations(connection)
    with _opened(copy) as backup:
        schema.migrate(backup, migrations)
        with snapshot(), transaction.atomic(using=backup.alias):
            _copy_rows(schema.tables_at(migrations), connection, backup)


def _copy_rows(tables: list[type[Model]], source: Database, target: Database) -> None:
    """Plain inserts, since saving a model would stamp it with today's time. Keys are checked at the commit."""
    quoted = target.ops.quote_name
    for table in tables:
        fields = table._meta.local_concrete_fields
        columns, values = ", ".join(quoted(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
        insert = f"INSERT INTO {quoted(table._meta.db_table)} ({columns}) VALUES ({values})"
        rows = table._base_manager.using(source.alias).order_by("pk").values_list(*(each.attname for each in fields))
        prepared = (
            [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
            for row in rows.iterator(_BATCH)
        )
        with target.cursor() as cursor:
            while batch := list(islice(prepared, _BATCH)):
                cursor.executemany(insert, batch)


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    """That file as a second Django database, for this thread."""
    configured = connections.configure_settings({"default": sqlite(path, is_durable=False)})["default"]
    connections[str(path)] = database = SQLite(configured, alias=str(path))
    try:
        yield database
    finally:
        database.close()
        del connections[str(path)]


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """On the same disk as the result, so that moving that into place is one step."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as scratch:
        yield Path(scratch)
