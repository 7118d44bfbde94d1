"""The host chooses who can reach the site, and is told what is wrong."""

import datetime
import json
import os
import signal
import socket
import sys
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
from django.conf import settings as current
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import timezone

from campaign.rules.refusals import Refusal
from tests.sites import environment, migrated, serving
from tests.wyrdledger.hosting import tailscale_stand_in
from tests.wyrdledger.hosting.tailscale_stand_in import ALLOW_AT, CONNECTED, NAME, get_config, save, sharing
from wyrdledger.hosting import network, reach_check, tailscale
from wyrdledger.hosting.addresses import refresh_addresses
from wyrdledger.hosting.computer import Reach, read_computer, update_computer
from wyrdledger.hosting.reach import current_reach, keep_funnel_open
from wyrdledger.hosting.reach_check import answer_to, check_reach

pytestmark = [pytest.mark.django_db, pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script")]

PAGE, HERE = "/host/reach/", "http://127.0.0.1:8000"


class StandIn:
    def __init__(self, file):
        self.file = file
        file.write_text(json.dumps(CONNECTED))

    def set(self, **state):
        save(self.file, json.loads(self.file.read_text()) | state)

    def set_device(self, state="Running", **device):
        self.set(status={"BackendState": state, "Self": CONNECTED["status"]["Self"] | device})

    @property
    def shared(self):
        return get_config(self.file)

    def wait_until_shared(self, config):
        give_up = time.monotonic() + 30
        while self.shared != config:
            assert time.monotonic() < give_up, self.shared
            time.sleep(0.05)


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    command = tmp_path / "tailscale"
    command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{tailscale_stand_in.__file__}" "$@"\n')
    command.chmod(0o755)
    monkeypatch.setattr(tailscale, "COMMANDS", [str(command)])
    monkeypatch.setenv("TAILSCALE_STAND_IN", str(tmp_path / "tailscale.json"))
    yield StandIn(tmp_path / "tailscale.json")
    tailscale.close_funnel()


@pytest.fixture
def far_end(monkeypatch):
    """What answers at the site's address, on loopback: the site, unless a test gives it a `status`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(server.status or 200)
            self.end_headers()
            [question] = parse_qs(urlsplit(self.path).query)["to"]
            self.wfile.write(b"Moths" if server.status else answer_to(question).encode())

    with HTTPServer((network.LOOPBACK, 0), Handler) as server:
        server.status = None
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(reach_check, "_connect", lambda *_: HTTPConnection(*server.server_address))
        yield server
        server.shutdown()


def in_the_foreground(target):
    return {"Foreground": {"1": sharing(target)}}


def findings():
    return [(each.level, each.words) for each in check_reach()]


def answers_at(host):
    return Client().get("/sign-in/", HTTP_HOST=host, secure=True).status_code == 200


def in_days(days):
    return (timezone.now() + datetime.timedelta(days=days)).isoformat()


def test_the_wifi_is_let_in_and_shut_out_again_and_the_site_follows_the_network(laptop, monkeypatch):
    assert not answers_at("127.0.0.2:8000")
    laptop.post(PAGE, {"way": "wifi"})
    assert answers_at("127.0.0.2:8000") and current.LAN_URL == "http://127.0.0.2:8000"

    monkeypatch.setattr(network, "lan_addresses", lambda: ["127.0.0.3"])
    refresh_addresses()
    assert (answers_at("127.0.0.2:8000"), answers_at("127.0.0.3:8000")) == (False, True)

    laptop.post(PAGE, {"way": "computer"})
    assert not answers_at("127.0.0.3:8000") and not current.LAN_URL


def test_wifi_with_no_network_says_so(laptop, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    laptop.post(PAGE, {"way": "wifi"})
    assert "on no network" in laptop.get("/host/reach/check/").text


@pytest.mark.parametrize(
    "elsewhere",
    [
        {"REMOTE_ADDR": "127.0.0.9"},
        {"HTTP_X_FORWARDED_FOR": "192.0.2.1"},
        {"HTTP_FORWARDED": "for=192.0.2.1"},
        {"HTTP_HOST": "testserver"},
    ],
)
def test_what_acts_on_the_computer_works_only_from_it(laptop, tmp_path, elsewhere):
    assert laptop.post(PAGE, {"way": "wifi"}, **elsewhere).status_code == 403
    assert laptop.post("/host/backups/", {"folder": tmp_path}, **elsewhere).status_code == 403
    assert not list(current.DATA_FOLDER.iterdir())
    assert "only on the computer" in laptop.get(PAGE, **elsewhere).text


def test_funnel_is_turned_on_checked_and_turned_off(laptop, stand_in, far_end):
    for _double_tap in range(2):
        assert laptop.post(PAGE, {"way": "funnel"}).status_code == 302
    assert stand_in.shared == in_the_foreground(HERE)
    assert answers_at(NAME) and current.SESSION_COOKIE_SECURE
    assert findings() == [("good", f"The site answers at https://{NAME}.")]

    laptop.post(PAGE, {"way": "wifi"})
    assert stand_in.shared == {}
    assert not answers_at(NAME) and not current.SESSION_COOKIE_SECURE


@pytest.mark.parametrize("manner", ["ends", "waits"])
def test_funnel_that_has_yet_to_be_allowed_gives_its_link(laptop, stand_in, monkeypatch, manner):
    monkeypatch.setattr(tailscale, "LONGEST_WAIT", 3)
    stand_in.set(funnel=manner)
    assert f'href="{ALLOW_AT}"' in laptop.post(PAGE, {"way": "funnel"}).text
    assert current_reach() is Reach.COMPUTER


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda it: it.set(status=None), "not running"),
        (lambda it: it.set_device("Stopped"), "not running"),
        (lambda it: it.set_device("NeedsLogin"), "signed out"),
        (lambda it: it.set_device("NeedsMachineAuth"), "yet to be approved"),
        (lambda it: it.set_device("NeedsLogin", Expired=True), "key has expired"),
        (lambda it: it.set_device(KeyExpiry=in_days(-1)), "key has expired"),
        (lambda it: it.set_device(Online=False), "cannot reach the internet"),
        (lambda it: it.set(funnel="denied"), "Access denied"),
        (lambda it: it.set(serve=sharing("http://127.0.0.1:3000")), "already shares something else"),
        (lambda it: it.file.with_name("tailscale").unlink(), "not installed"),
    ],
)
def test_what_stops_funnel_is_named_and_nothing_changes(laptop, stand_in, spoil, says):
    spoil(stand_in)
    before, refused = stand_in.shared, laptop.post(PAGE, {"way": "funnel"})
    assert (refused.status_code, says in refused.text) == (422, True)
    assert (current_reach(), stand_in.shared) == (Reach.COMPUTER, before)


@pytest.mark.parametrize(
    ("spoil", "level", "says"),
    [
        (lambda it: it.set_device(KeyExpiry=in_days(170)), "owed", "Disable key expiry"),
        (lambda it: it.set_device(KeyExpiry=in_days(5)), "bad", "key expires on"),
        (lambda it: it.set_device(KeyExpiry=in_days(-5)), "bad", "key has expired"),
        (lambda _: tailscale.close_funnel(), "bad", "Funnel has been turned off"),
        (lambda it: it.set_device(DNSName="den.example.ts.net."), "bad", "now calls this computer den"),
    ],
)
def test_the_check_names_what_has_since_gone_wrong_with_funnel(laptop, stand_in, far_end, spoil, level, says):
    laptop.post(PAGE, {"way": "funnel"})
    spoil(stand_in)
    found, words = findings()[-1]
    assert found == level and says in words


def test_funnel_is_turned_off_while_the_computer_is_offline(laptop, stand_in):
    laptop.post(PAGE, {"way": "funnel"})
    stand_in.set_device(Online=False)
    laptop.post(PAGE, {"way": "computer"})
    assert stand_in.shared == {}


def test_a_lasting_funnel_to_the_site_gives_way_to_one_that_ends_with_it(laptop, stand_in):
    stand_in.set(serve=sharing(HERE))
    laptop.post(PAGE, {"way": "funnel"})
    assert stand_in.shared == in_the_foreground(HERE)


def test_the_site_closes_and_warns_of_a_funnel_that_a_killed_site_left(laptop, stand_in):
    stand_in.set(serve=in_the_foreground(HERE))
    laptop.post(PAGE, {"way": "funnel"})
    assert "Funnel is still on" in laptop.post(PAGE, {"way": "computer"}, follow=True).text
    assert not answers_at(NAME)


def test_funnel_comes_back_with_tailscale_but_only_at_the_address_that_the_host_chose(laptop, stand_in):
    keep_funnel_open()
    assert stand_in.shared == {}
    laptop.post(PAGE, {"way": "funnel"})
    stand_in.set(status=None)
    stand_in.wait_until_shared({})
    stand_in.set_device(DNSName="laptop.work.ts.net.")
    with pytest.raises(Refusal, match="now calls this computer"):
        keep_funnel_open()
    assert stand_in.shared == {}
    stand_in.set_device()
    keep_funnel_open()
    assert stand_in.shared == in_the_foreground(HERE)


@pytest.mark.slow
def test_funnel_leads_to_the_site_only_while_it_runs(stand_in, tmp_path):
    update_computer(migrated(tmp_path / "data"), reach=Reach.ANYWHERE, address=f"https://{NAME}", is_funnel=True)
    env = environment(tmp_path / "data", PATH=str(tmp_path))
    # The second is a window that closes, with no time for the site to do anything.
    for stop, how in ((os.kill, signal.SIGTERM), (os.killpg, signal.SIGKILL)):
        with serving(env=env, start_new_session=True) as site:
            stand_in.wait_until_shared(in_the_foreground(f"http://127.0.0.1:{read_computer(tmp_path / 'data').port}"))
            stop(site.process.pid, how)
            site.process.wait()
        stand_in.wait_until_shared({})


@pytest.mark.parametrize("typed", ["League.Example.org", " https://league.example.org:443/ "])
def test_an_address_is_taken_as_people_type_it_and_kept_through_a_club_night(laptop, typed):
    laptop.post(PAGE, {"way": "address", "address": typed})
    assert current.PUBLIC_URL == "https://league.example.org"
    laptop.post(PAGE, {"way": "wifi"})
    assert not current.PUBLIC_URL and 'value="https://league.example.org"' in laptop.get(PAGE).text


@pytest.mark.parametrize("typed", ["", "http://league.example.org", "example.org/league", "localhost", "a b", "[", "*"])
def test_an_address_that_cannot_work_is_refused_beside_its_field(laptop, typed):
    assert 'id="id_address_error"' in laptop.post(PAGE, {"way": "address", "address": typed}).text
    assert current_reach() is Reach.COMPUTER


@pytest.mark.parametrize(("status", "says"), [(200, "Something else"), (301, "only redirects"), (502, HERE)])
def test_the_check_knows_the_site_from_whatever_else_answers(laptop, far_end, status, says):
    laptop.post(PAGE, {"way": "address", "address": "league.example.org"})
    far_end.status = status
    [(level, words)] = findings()
    assert level == "bad" and says in words


def test_the_check_names_a_closed_port_a_missing_certificate_and_an_unknown_name(settings, monkeypatch):
    def answer_without_tls():
        with listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(b"HTTP/1.0 400 Bad Request\r\n\r\n")

    def find_no_name(*_):
        raise socket.gaierror

    monkeypatch.setattr(reach_check, "current_reach", lambda: Reach.ANYWHERE)
    with socket.create_server((network.LOOPBACK, 0)) as listener:
        settings.PUBLIC_URL = f"https://127.0.0.1:{listener.getsockname()[1]}"
        Thread(target=answer_without_tls, daemon=True).start()
        assert "no valid certificate" in findings()[0][1]
    assert "Nothing answered" in findings()[0][1]
    monkeypatch.setattr(socket, "getaddrinfo", find_no_name)
    assert "was not found" in findings()[0][1]


def test_the_environment_and_the_lan_option_win(laptop, settings, monkeypatch):
    laptop.post(PAGE, {"way": "address", "address": "old.example.org"})
    monkeypatch.setenv("WYRDLEDGER_URL", "https://league.example.org")
    refresh_addresses()
    for way in ("computer", "wifi", "funnel"):
        assert "which wins" in laptop.post(PAGE, {"way": way}).text
    assert (answers_at("league.example.org"), answers_at("old.example.org")) == (True, False)

    monkeypatch.delenv("WYRDLEDGER_URL")
    settings.ALWAYS_ON_LAN = True
    assert laptop.post(PAGE, {"way": "computer"}).status_code == 422


def test_a_spoilt_file_of_choices_is_named(tmp_path):
    (tmp_path / "computer.json").write_text('{"reach": ')
    with pytest.raises(ImproperlyConfigured, match=r"computer\.json is damaged"):
        read_computer(tmp_path)
