"""Whatever some visitors do or wait for, the site answers the others."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from threading import Event, Semaphore, current_thread
from urllib.parse import urlsplit

import pytest
from django.test import Client

from campaign.clubs import hashers
from campaign.web.queues import PASSWORD_QUEUE, QueueFull, RequestQueue
from tests.campaign.clubs.people import at, send
from tests.sites import Visitor, environment, migrated, serving
from wyrdledger.hosting.proxies import with_proxy_headers
from wyrdledger.hosting.workers import Workers

HALF_A_FORM = b"POST /sign-in/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: wyrdledger_csrf=%s\r\n" % (b"a" * 32) + (
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 100\r\n\r\nusername=Jo"
)


def connect(site):
    return socket.create_connection(("127.0.0.1", urlsplit(site.link).port), timeout=30)


@pytest.mark.slow
def test_stalled_senders_hold_up_neither_a_page_nor_a_stop(tmp_path):
    with serving(env=environment(migrated(tmp_path))) as site, ExitStack() as senders:
        for _ in range(200):
            senders.enter_context(connect(site)).sendall(HALF_A_FORM)
        assert Visitor().open(site.url("/sign-in/")).status == 200
        site.process.terminate()
        site.process.wait(timeout=30)


@pytest.mark.slow
def test_saves_wait_for_a_long_writer_while_pages_answer(tmp_path):
    with serving(env=environment(migrated(tmp_path))) as site, ThreadPoolExecutor(14) as phones:
        organiser = Visitor().found_a_club(site)
        form = organiser.open(site.url("/clubs/1/guests/new/"))
        with closing(sqlite3.connect(tmp_path / "wyrdledger.sqlite3")) as long_import:
            long_import.execute("BEGIN IMMEDIATE")
            saves = [phones.submit(organiser.submit, form, name=f"Caller {number}") for number in range(14)]
            assert not wait(saves, timeout=1).done
            assert "Caller" not in organiser.open(site.url("/clubs/1/")).text
            assert not wait(saves, timeout=0).done
        assert [save.result().status for save in saves] == [200] * 14
        page = organiser.open(site.url("/clubs/1/")).text
        assert all(f"Caller {number}<" in page for number in range(14))


@pytest.mark.slow
def test_an_answer_to_head_has_no_body(tmp_path):
    with serving(env=environment(migrated(tmp_path))) as site, connect(site) as proxy:
        proxy.sendall(b"HEAD /sign-in/ HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n")
        headers, _, body = proxy.makefile("rb").read().partition(b"\r\n\r\n")
    assert (headers.split()[1], body) == (b"200", b"")


def test_a_request_waits_for_its_turn_unless_the_queue_is_full():
    room, slots, served = RequestQueue(places=1), Semaphore(), []

    def ask(name):
        with room.take_slot(slots):
            served.append(name)

    with ThreadPoolExecutor(2) as threads:
        with room.take_slot(slots):
            asking = [threads.submit(ask, name) for name in "AB"]
            [turned_away] = wait(asking, timeout=30, return_when="FIRST_COMPLETED").done
            assert isinstance(turned_away.exception(), QueueFull) and not served
        wait(asking)
    assert len(served) == 1


def test_work_goes_to_a_worker_unless_all_stay_busy():
    workers, has_begun, may_end = Workers(1, patience=0.01), Event(), Event()
    with ThreadPoolExecutor(1) as visitor:
        slow = visitor.submit(workers.run, lambda: (has_begun.set(), may_end.wait(30), current_thread())[-1])
        has_begun.wait(30)
        assert workers.run(current_thread) is current_thread()
        may_end.set()
    assert workers.run(current_thread) is slow.result() is not current_thread()


def test_a_worker_is_free_again_after_its_work_fails():
    workers = Workers(1, patience=0)
    with pytest.raises(ZeroDivisionError):
        workers.run(lambda: 1 / 0)
    assert workers.run(current_thread) is not current_thread()


def test_a_password_is_hashed_only_when_a_processor_is_free_for_it(db, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["campaign.clubs.hashers.QueuedPBKDF2PasswordHasher"]
    monkeypatch.setattr(hashers, "_processors", Semaphore(0))
    monkeypatch.setattr(PASSWORD_QUEUE, "_free", Semaphore(0))
    response = send(Client(raise_request_exception=False), at("sign-in"), username="Jo", password="anything")
    assert response.status_code == 503 and "busy" in response.text


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "seen"),
    [
        ("172.16.0.1", "192.0.2.7", ("192.0.2.7", "https")),
        ("172.16.0.1", "198.51.100.1, 192.0.2.7, 172.17.0.2", ("192.0.2.7", "https")),
        ("172.16.0.1", "nonsense", ("nonsense", "https")),
        ("172.16.0.1", "", ("172.16.0.1", "http")),
        ("192.0.2.7", "198.51.100.1", ("192.0.2.7", "http")),
    ],
)
def test_only_a_listed_proxy_is_believed_about_the_visitor(settings, peer, forwarded_for, seen):
    settings.TRUSTED_PROXIES = ["172.16.0.0/12"]
    site = with_proxy_headers(lambda environ, _: (environ["REMOTE_ADDR"], environ["wsgi.url_scheme"]))
    headers = {"HTTP_X_FORWARDED_FOR": forwarded_for, "HTTP_X_FORWARDED_PROTO": "https"}
    assert site({"REMOTE_ADDR": peer, "wsgi.url_scheme": "http", **headers}, None) == seen
