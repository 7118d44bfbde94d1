import gzip
import os
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from campaign.rules.refusals import Refusal
from tests.play import fight, rating, side
from tests.released.databases import SQLite
from tests.sites import environment, manage, migrated
from wyrdledger.hosting import backups, database, restoring, tasks
from wyrdledger.hosting.backups import list_backups, write_backup
from wyrdledger.hosting.restoring import restore_backup

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path / "data"
    settings.LISTS_FOLDER = tmp_path / "data" / "lists"


@pytest.fixture
def lists(settings):
    settings.LISTS_FOLDER.mkdir(parents=True)
    return settings.LISTS_FOLDER


@pytest.fixture
def daily_on(campaign, monkeypatch):
    """Does the daily task with the clock so many days from now. Returns the backup that it made, if any."""
    monkeypatch.setitem(backups.KEPT, "daily", 3)

    def back_up_on(day):
        class Clock(datetime):
            @classmethod
            def now(cls, tz):
                return datetime.now(tz) + timedelta(days=day, minutes=day)

        monkeypatch.setattr(backups, "datetime", Clock)
        before = set(list_backups("daily"))
        tasks.back_up_daily()
        made = next(iter(set(list_backups("daily")) - before), None)
        if made:
            os.utime(made, (0, Clock.now(None).timestamp()))
        return made

    return back_up_on


@pytest.fixture
def file(tmp_path):
    return tmp_path / "it's a backup"


def every_row():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def altered(packed, sql, scratch):
    scratch.write_bytes(gzip.decompress(packed))
    with closing(sqlite3.connect(scratch)) as copy:
        copy.executescript(sql)
    return gzip.compress(scratch.read_bytes())


def test_a_restore_brings_back_every_row_and_can_itself_be_undone(company, saints, file):
    fight(side(company, "won"), side(saints, "lost"))
    then = every_row()
    write_backup(file)
    fight(side(company, "won"), side(saints, "lost"))
    later = every_row()

    replaced = restore_backup(file)
    assert every_row() == then
    fight(side(company, "lost"), side(saints, "won"))
    assert rating(company) == 121
    restore_backup(replaced)
    assert every_row() == later


def test_a_backup_has_the_tables_that_migrating_makes(file, tmp_path):
    """PostgreSQL's are made from the models, and later migrations must find in them whatever earlier ones made."""
    write_backup(file)
    backup, site = SQLite(tmp_path / "backup"), SQLite(migrated(tmp_path / "site"))
    backup.path.write_bytes(gzip.decompress(file.read_bytes()))
    backup.run("DROP TABLE own_lists")
    for query in (
        SQLite.SCHEMA,
        "SELECT type, name FROM sqlite_master",
        "SELECT app, name FROM django_migrations",
    ):
        assert backup.rows(query) == site.rows(query) != set()


def test_a_damaged_foreign_or_newer_file_is_refused_and_changes_nothing(company, file, tmp_path):
    write_backup(file)
    good, before, scratch = file.read_bytes(), every_row(), tmp_path / "scratch"
    middle = len(good) // 2
    newer = "INSERT INTO django_migrations (app, name, applied) VALUES ('clubs', '9999_later', '2030-01-01')"
    for content, says in (
        (b"", "damaged"),
        (b"name,rating\n", "damaged"),
        (good[:middle], "damaged"),
        (good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :], "damaged"),
        (gzip.compress(b"Not a database. " * 100), "damaged"),
        (altered(good, "DELETE FROM django_migrations", scratch), "damaged"),
        (altered(good, "DELETE FROM clubs_club", scratch), "damaged"),
        (altered(good, "DROP TABLE warbands_line", scratch), "damaged"),
        (altered(good, newer, scratch), "newer Wyrdledger"),
    ):
        file.write_bytes(content)
        with pytest.raises(Refusal, match=says):
            restore_backup(file)
    assert every_row() == before


def test_the_working_copy_of_a_killed_backup_is_cleared_but_not_one_in_use(settings):
    killed, in_use = (settings.DATA_FOLDER / "backups" / name for name in ("unfinished-a", "unfinished-b"))
    for folder in (killed, in_use):
        folder.mkdir(parents=True)
    os.utime(killed, (0, 0))
    backups.clear_unfinished()
    assert (killed.exists(), in_use.exists()) == (False, True)


def test_a_backup_overwrites_nothing(file):
    file.write_text("mine")
    with pytest.raises(Refusal, match="exists already"):
        write_backup(file)
    assert file.read_text() == "mine"


def test_a_damaged_database_is_set_aside_by_a_restore(campaign, file, tmp_path):
    write_backup(file)
    (tmp_path / "wyrdledger.sqlite3").write_bytes(b"scribble" * 1000)
    assert "damaged-" in manage("restore", file, env=environment(tmp_path)).stdout
    assert next(tmp_path.glob("damaged-*/wyrdledger.sqlite3")).read_bytes() == b"scribble" * 1000
    with closing(sqlite3.connect(tmp_path / "wyrdledger.sqlite3")) as restored:
        assert restored.execute("SELECT name FROM clubs_club").fetchall() == [(campaign.club.name,)]


def test_one_backup_is_made_a_day_and_only_so_many_kept(campaign, monkeypatch):
    monkeypatch.setitem(backups.KEPT, "daily", 2)
    by_hand, made = backups.create_backup("manual"), []
    for _ in range(3):
        tasks.back_up_daily()
        tasks.back_up_daily()
        made.append(list_backups("daily")[-1])
        os.utime(made[-1], (0, made[-1].stat().st_mtime - 25 * 60 * 60))
    assert list_backups("daily") == made[1:] and by_hand.exists()


@pytest.mark.parametrize("days", [(365, 366, 367, 0, 1), (0, 1, 2, -3650, 3), (0, 365, 1, -365, 2)])
def test_the_last_backups_made_are_kept_whatever_the_clock_said(daily_on, days):
    made = []
    for day in days:
        made.append(daily_on(day))
        assert daily_on(day) is None
        assert list_backups("daily") == made[-3:]
        assert backups.latest_backup() == made[-1]


def test_of_backups_with_no_number_those_from_the_future_go_first(daily_on, settings):
    folder = settings.DATA_FOLDER / "backups"
    folder.mkdir(parents=True)
    past, *future = (folder / f"daily-{year}-01-01-120000-000000.sqlite3.gz" for year in (2020, 2997, 2998, 2999))
    for path in future:
        path.touch()
        os.utime(path, (0, time.time() + 12 * 60 * 60))
    past.touch()
    os.utime(past, (0, 0))
    made = [daily_on(0), daily_on(1)]
    assert set(folder.iterdir()) == {past, *made}


def test_processes_that_start_together_make_one_daily_backup(campaign):
    def task(_):
        try:
            tasks.back_up_daily()
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(task, range(3)))
    assert len(list_backups("daily")) == 1


def test_on_macos_a_backup_is_flushed_past_the_drives_cache(file, monkeypatch):
    flushed = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda descriptor, how: flushed.append((os.fstat(descriptor), how)))
    with monkeypatch.context() as macos:
        macos.setitem(sys.modules, "fcntl", fcntl)
        macos.setattr(sys, "platform", "darwin")
        write_backup(file)
    assert (file.stat().st_ino, file.stat().st_size, 51) in [(each.st_ino, each.st_size, how) for each, how in flushed]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_restore_brings_back_the_hosts_lists_and_keeps_those_it_replaces(lists, file, settings):
    then = {"rats.yaml": "name: Rätz\r\n".encode(), "lost.yaml": b"lost", "same.yml": b"same", "moles.yaml": b"old"}
    for name, content in then.items():
        (lists / name).write_bytes(content)
    write_backup(file)
    (lists / "lost.yaml").unlink()
    (lists / "moles.yaml").unlink()
    edited = {"rats.yaml": b"edited", "moles.yml": b"renamed"}
    for name, content in {**edited, "later.yaml": b"later"}.items():
        (lists / name).write_bytes(content)

    replaced = restore_backup(file)
    assert contents(lists) == {**then, "later.yaml": b"later"}
    assert [contents(folder) for folder in settings.DATA_FOLDER.glob("replaced-lists-*")] == [edited]
    assert "own_lists" not in connection.introspection.table_names()
    restore_backup(replaced)
    assert contents(lists).items() >= edited.items()


def test_a_restore_that_fails_leaves_the_lists_as_they_were(lists, file, monkeypatch):
    for name in ("rats.yaml", "lost.yaml"):
        (lists / name).write_text("old")
    write_backup(file)
    (lists / "lost.yaml").unlink()
    (lists / "rats.yaml").write_text("new")

    def fail(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(restoring, f"_restore_{connection.vendor}", fail)
    with pytest.raises(OSError, match="No space"):
        restore_backup(file)
    assert contents(lists) == {"rats.yaml": b"new"}


def test_a_backup_with_no_lists_restores_and_leaves_the_hosts_alone(campaign, lists, file, tmp_path):
    write_backup(file)
    file.write_bytes(altered(file.read_bytes(), "DROP TABLE IF EXISTS own_lists", tmp_path / "scratch"))
    (lists / "rats.yaml").write_text("mine")
    before = every_row()
    restore_backup(file)
    assert (every_row(), contents(lists)) == (before, {"rats.yaml": b"mine"})


def test_a_backup_whose_lists_are_named_as_paths_is_refused(lists, file, tmp_path):
    write_backup(file)
    good = file.read_bytes()
    for name in ("../out.yaml", f"{tmp_path}/out.yaml", "..\\out.yaml", "C:out.yaml", "out.py", "out.yaml\n", ""):
        file.write_bytes(altered(good, f"INSERT INTO own_lists VALUES ('{name}', x'00')", tmp_path / "scratch"))
        with pytest.raises(Refusal, match="damaged"):
            restore_backup(file)
    assert not list(tmp_path.rglob("*out.*"))


def fall_a_migration_behind():
    call_command("migrate", "axes", "0009", verbosity=0)


def test_a_backup_is_made_before_migrating():
    database.prepare_database()
    assert not list_backups("upgrade")
    fall_a_migration_behind()
    database.prepare_database()
    [older] = list_backups("upgrade")
    assert b"axes_accessattemptexpiration" not in gzip.decompress(older.read_bytes())


def test_an_upgrade_that_fails_at_every_restart_keeps_the_backup_from_before_it(monkeypatch):
    def fail(_):
        raise OSError("No space left on device")

    monkeypatch.setitem(backups.KEPT, "upgrade", 2)
    fall_a_migration_behind()
    firsts = set()
    with monkeypatch.context() as failing:
        failing.setattr(database, "migrate", fail)
        for _ in range(3):
            with pytest.raises(OSError, match="No space"):
                database.prepare_database()
            firsts.add(list_backups("upgrade")[0])
    database.prepare_database()
    assert firsts == {list_backups("upgrade")[0]}


def test_an_older_database_backs_up_and_is_migrated_as_it_is_restored(campaign, file):
    before = every_row()
    fall_a_migration_behind()
    write_backup(file)
    restore_backup(file)
    assert every_row() == before


def test_a_database_from_a_newer_version_is_not_served():
    recorder = MigrationRecorder(connection)
    recorder.record_applied("clubs", "9999_later")
    try:
        with pytest.raises(Refusal, match="newer Wyrdledger"):
            database.prepare_database()
    finally:
        recorder.record_unapplied("clubs", "9999_later")
