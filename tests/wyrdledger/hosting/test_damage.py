"""A site's SQLite file when it is copied, cut short or scribbled on, and what people are then told."""

import gc
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client

from campaign.rules.refusals import Refusal
from tests.sites import FOUNDING, Visitor, environment, manage, migrated, serving
from wyrdledger.hosting import backups, database, monitoring, sqlite_file, tasks
from wyrdledger.hosting.addresses import refresh_addresses
from wyrdledger.hosting.backups import create_backup, list_backups
from wyrdledger.hosting.restoring import recover_running_site, restore_backup

pytestmark = pytest.mark.django_db(transaction=True)
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL looks after its own files")
with_signals = pytest.mark.skipif(os.name != "posix", reason="Windows has no signals, and moves no open file")

RECOVER = "/host/backups/recover/"


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path


@pytest.fixture
def live(campaign, tmp_path):
    """The database file of a site with a club, which the test may ruin."""
    path, usual = tmp_path / "wyrdledger.sqlite3", connection.settings_dict["NAME"]
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(path)])
    connection.close()
    connection.settings_dict["NAME"] = str(path)
    yield path
    sqlite_file.let_go()
    connection.close()
    connection.settings_dict["NAME"] = usual


def zero_pages_of(table, path):
    connection.close()
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [(page,)] = file.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def clubs_in_a_copy_of(path):
    with closing(sqlite3.connect(shutil.copy(path, path.with_name("copy")))) as copy:
        return [name for (name,) in copy.execute("SELECT name FROM clubs_club")]


def do_the_tasks():
    for task in [each for each in tasks.TASKS if each is not refresh_addresses]:  # which knows no test client
        try:
            task()
        except (Refusal, OSError):
            continue


@on_sqlite
@with_signals
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_after_a_clean_stop_the_file_alone_is_whole(tmp_path, stop):
    with serving(env=environment(migrated(tmp_path))) as site:
        Visitor().found_a_club(site)
        site.process.send_signal(stop)
        site.process.wait()
    assert clubs_in_a_copy_of(tmp_path / "wyrdledger.sqlite3") == [FOUNDING["club"]]


@on_sqlite
def test_after_a_command_the_file_alone_is_whole_though_another_connection_stays_open(live, campaign, tmp_path):
    campaign.club.name = "Renamed"
    campaign.club.save()
    assert manage("invite_organiser", env=environment(tmp_path)).returncode == 0
    assert clubs_in_a_copy_of(live) == ["Renamed"]


@on_sqlite
def test_saves_and_checkpoints_ask_for_a_full_flush():
    with connection.cursor() as cursor:
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert cursor.execute(f"PRAGMA {pragma}").fetchone() == (1,)


def leave_no_tables(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA journal_mode=WAL")


LOSSES = {
    "missing": Path.unlink,
    "truncated": lambda path: os.truncate(path, 0),
    "opened since": leave_no_tables,
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "scribbled on": lambda path: path.write_bytes(b"scribble" * 1000),
}


@on_sqlite
@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_database_starts_no_new_site_and_names_the_backup_that_mends_it(live, campaign, loss):
    good = create_backup("daily")
    connection.close()
    LOSSES[loss](live)
    with pytest.raises(Refusal, match=f"{good.name}.*restore --latest"):
        database.prepare_database()
    restore_backup(good)
    database.prepare_database()
    campaign.refresh_from_db()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="The test above has SQLite's losses")
def test_an_emptied_postgresql_starts_no_new_site_beside_backups():
    good = create_backup("daily")
    with transaction.atomic():
        MigrationRecorder(connection).flush()
        with pytest.raises(Refusal, match=good.name):
            database.prepare_database()
        transaction.set_rollback(True)


@on_sqlite
def test_restore_holds_no_file_open_as_it_moves_a_damaged_database(live, tmp_path, monkeypatch):
    def open_files():
        return [file.path for file in psutil.Process().open_files() if Path(file.path).is_relative_to(tmp_path)]

    def replace(source, target):
        held.extend(path for path in open_files() if Path(path).name == source.name and source.parent == tmp_path)
        return source.rename(target)

    held, good = [], create_backup("manual")
    connection.close()
    live.write_bytes(b"scribble" * 1000)
    monkeypatch.setattr(Path, "replace", replace)
    gc.disable()  # which would close a leaked handle sooner or later
    try:
        kept = restore_backup(good)
        connection.close()
        assert (held, open_files()) == ([], [])
    finally:
        gc.enable()
    assert (kept / live.name).read_bytes() == b"scribble" * 1000


@on_sqlite
@pytest.mark.parametrize("part", ["warbands_line", "django_session_expire_date_a5c62663"], ids=["table", "index"])
def test_after_damage_no_backup_is_made_and_none_is_pruned(live, monkeypatch, part):
    monkeypatch.setitem(backups.KEPT, "daily", 1)
    good = create_backup("daily")
    os.utime(good, (0, 0))
    zero_pages_of(part, live)
    with pytest.raises(Refusal, match="damaged"):
        tasks.back_up_daily()
    assert list_backups("daily") == [good]


@on_sqlite
@pytest.mark.parametrize("look", [database.prepare_database, do_the_tasks])
def test_organisers_and_healthz_are_told_of_damage_until_a_restore(
    client, client_of, organiser, player, live, tmp_path, look
):
    page = f"/clubs/{organiser.club_id}/"
    hers, his = client_of(organiser), client_of(player)
    good = create_backup("daily")
    do_the_tasks()
    assert client.get("/healthz").status_code == 200
    zero_pages_of("warbands_line", live)
    look()

    health, told = client.get("/healthz"), hers.get(page).text
    assert (health.status_code, "damaged" in health.text) == (503, True)
    assert "database is damaged" in told and RECOVER in told
    assert str(tmp_path) not in told + health.text
    assert "damaged" not in his.get(page).text
    restore_backup(good)
    assert client.get("/healthz").text == "ok\n"
    assert "damaged" not in hers.get(page).text


@on_sqlite
def test_a_page_that_meets_damage_says_so_even_when_nobody_can_be_signed_in(client_of, organiser, live, tmp_path):
    client = client_of(organiser)
    client.raise_request_exception = False
    zero_pages_of("django_session", live)
    page = client.get("/")
    assert (page.status_code, RECOVER in page.text, str(tmp_path) in page.text) == (503, True, False)
    assert "damaged" in client.get("/healthz").text


@on_sqlite
@pytest.mark.parametrize("loss", ["missing", "truncated"])
def test_a_file_lost_under_a_running_site_is_reported_and_not_made_anew(client_of, organiser, live, loss):
    client = client_of(organiser)
    database.prepare_database()
    connection.close()
    LOSSES[loss](live)
    for page in (client.get("/"), client.post("/"), client.get("/healthz")):
        assert (page.status_code, "damaged" in page.text) == (503, True)
    assert not live.exists() or not live.stat().st_size


@on_sqlite
@with_signals
@pytest.mark.slow
def test_a_running_site_saves_into_the_restored_file_and_not_the_damaged_one(tmp_path):
    env, live = environment(migrated(tmp_path)), tmp_path / "wyrdledger.sqlite3"
    with serving(env=env) as site:
        visitor = Visitor()
        form = visitor.open(site.link)
        assert manage("backup", env=env).returncode == 0
        zero_pages_of("warbands_line", live)
        assert "damaged-" in manage("restore", "--latest", env=env).stdout
        visitor.submit(form, **FOUNDING)
        assert visitor.open(site.url("/healthz")).text == "ok\n"
    assert clubs_in_a_copy_of(live) == [FOUNDING["club"]]


@on_sqlite
@pytest.mark.parametrize("loss", [*LOSSES, "no sessions"])
def test_the_computers_own_browser_restores_a_damaged_site_with_no_account(live, campaign, loss):
    laptop, phone = Client(HTTP_HOST="127.0.0.1"), Client()
    create_backup("daily")
    assert laptop.post(RECOVER).status_code == 302 and not list_backups("restore")
    database.prepare_database()
    connection.close()
    LOSSES.get(loss, partial(zero_pages_of, "django_session"))(live)
    monitoring.check_for_damage()

    assert phone.post(RECOVER).status_code == 422 and monitoring.is_damaged()
    assert "Restore it" in laptop.get(RECOVER).text
    assert laptop.post(RECOVER).status_code == 302
    assert laptop.get("/healthz").text == "ok\n"
    campaign.refresh_from_db()

    # A double tap's second request has been waiting for its turn.
    recover_running_site(list_backups()[-1])
    assert not list_backups("restore")


def test_organisers_are_told_of_a_failed_backup_until_one_is_made(client, client_of, organiser, player, tmp_path):
    page = f"/clubs/{organiser.club_id}/"
    (tmp_path / "backups").write_text("in the way")
    do_the_tasks()
    told = client_of(organiser).get(page).text
    assert "backup has failed" in told and str(tmp_path) not in told
    assert "backup has failed" not in client_of(player).get(page).text
    assert client.get("/healthz").status_code == 200

    (tmp_path / "backups").unlink()
    create_backup("manual")
    assert "backup has failed" not in client_of(organiser).get(page).text
