"""Makes, lists and prunes backups.

A backup is a gzipped SQLite database, whichever database it came from, so it restores into either.
"""

import gzip
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection

from campaign.clubs.snapshots import snapshot
from campaign.rules.refusals import Refusal
from wyrdledger.hosting import own_lists, schema
from wyrdledger.hosting.disk import UNFINISHED, scratch_folder, write_atomically
from wyrdledger.hosting.queries import open_sqlite_database, replace_rows, vacuum_into
from wyrdledger.hosting.sqlite_file import DatabaseCondition, check_condition, get_sqlite_path

SUFFIX = ".sqlite3.gz"
# How many are kept of each kind. Those that the `backup` command makes are never removed.
KEPT = {"daily": 14, "upgrade": 5, "restore": 5, "host": 10}
# Machines that share a folder never quite agree on the time.
_CLOCKS_DIFFER = timedelta(hours=1)


def backups_folder() -> Path:
    return settings.DATA_FOLDER / "backups"


def list_backups(reason: str = "*", folder: Path | None = None) -> list[Path]:
    """The backups made for that reason, oldest first. They are ordered by number, as the clock may have been wrong."""
    latest_possible = _stamp(datetime.now(UTC) + _CLOCKS_DIFFER)

    def order(path: Path) -> tuple[int, bool, str]:
        # Of those with no number, any dated in the future are the least to be trusted.
        stamp = path.name.partition("-")[2]
        return number_of(path), stamp <= latest_possible, stamp

    return sorted((folder or backups_folder()).glob(f"{reason}-????-??-??-*{SUFFIX}"), key=order)


def latest_backup() -> Path | None:
    """The backup to go back to after a loss. What a restore replaced was not wanted, so that is the last resort."""
    backups = list_backups()
    wanted = [path for path in backups if not path.name.startswith("restore-")]
    return next(reversed(wanted or backups), None)


def made_at(backup: Path) -> datetime:
    """When a backup was made, by its name. Copying a file can change its date."""
    if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{6}", backup.name):
        with suppress(ValueError):
            return datetime.strptime(stamp[0], "%Y-%m-%d-%H%M%S").replace(tzinfo=UTC)
    return datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def has_recent_backup(reason: str) -> bool:
    """Whether the last backup of that kind was made within the past day."""
    backups = list_backups(reason)
    return bool(backups) and -_CLOCKS_DIFFER < _age_of(backups[-1]) < timedelta(days=1)


def create_backup(reason: str, folder: Path | None = None) -> Path:
    """Makes a backup named for its reason and the time, and prunes older automatic ones of that kind.

    It goes in the data folder unless another is given.
    """
    folder = folder or backups_folder()
    number = 1 + max(map(number_of, list_backups(folder=folder)), default=0)
    path = folder / f"{reason}-{_stamp(datetime.now(UTC))}-n{number}{SUFFIX}"
    write_backup(path)
    if reason in KEPT:
        for old in list_backups(reason, folder)[: -KEPT[reason]]:
            old.unlink(missing_ok=True)
    return path


def write_backup(path: Path) -> None:
    """Writes one moment of the database, and the host's own lists, to that file. The site may be in use."""
    if path.exists():
        raise Refusal(f"{path} exists already. Choose another name.")
    # A copy of a damaged or emptied database can look sound, and would push the good backups out.
    condition = database_condition()
    if condition is DatabaseCondition.DAMAGED:
        raise Refusal(f"No backup was made. {get_recovery_advice()}")
    if condition is DatabaseCondition.EMPTY:
        raise Refusal(f"There is nothing to back up: {connection.settings_dict['NAME']} holds no site.")
    with scratch_folder(path.parent) as scratch:
        copy = scratch / "copy"
        if connection.vendor == "sqlite":
            vacuum_into(copy)
        else:
            _copy_out_of_postgresql(copy)
        own_lists.add_to_backup(copy)
        with (
            copy.open("rb") as source,
            write_atomically(path, is_private=True) as file,
            gzip.GzipFile(path.stem, "wb", compresslevel=6, fileobj=file) as target,
        ):
            shutil.copyfileobj(source, target)


def clear_unfinished() -> None:
    """Deletes the working folders that a killed backup or restore left behind."""
    for folder in (settings.DATA_FOLDER, backups_folder(), settings.LISTS_FOLDER):
        for scratch in folder.glob(f"{UNFINISHED}*"):
            if scratch.is_dir() and abs(_age_of(scratch)) > timedelta(days=1):
                shutil.rmtree(scratch, ignore_errors=True)


def database_condition() -> DatabaseCondition:
    """Whether the site's database is sound, empty or damaged. PostgreSQL is never reported as damaged."""
    if file := get_sqlite_path():
        return check_condition(file)
    return DatabaseCondition.SOUND if schema.applied_migrations(connection) else DatabaseCondition.EMPTY


def get_recovery_advice(fault: str = "damaged") -> str:
    """Tells the host, at the command line, how to restore the database. It names paths, so no page shows it."""
    found = f"The database {connection.settings_dict['NAME']} is {fault}."
    if latest := latest_backup():
        return f"{found} The latest backup is {latest}. To go back to it, run: uv run manage.py restore --latest"
    return f"{found} {backups_folder()} holds no backup. If you have one elsewhere, run: uv run manage.py restore FILE"


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d-%H%M%S-%f}"


def number_of(backup: Path) -> int:
    """A backup's place in the order in which they were made. Those of the first release have 0."""
    numbered = re.search(r"-n(\d+)$", backup.name.removesuffix(SUFFIX))
    return int(numbered[1]) if numbered else 0


def _age_of(path: Path) -> timedelta:
    return datetime.now(UTC) - datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _copy_out_of_postgresql(copy: Path) -> None:
    if schema.is_newer(connection):
        raise Refusal("The database is from a newer Wyrdledger than this one. Back it up with that.")
    migrations = schema.applied_migrations(connection)
    tables = schema.models_at(migrations)
    with open_sqlite_database(copy) as backup:
        schema.create_tables(backup, tables)
        schema.record_as_applied(backup, migrations)
        with snapshot():
            replace_rows(tables, connection, backup)
