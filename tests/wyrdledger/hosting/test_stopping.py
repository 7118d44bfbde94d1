"""Ctrl+C while saves are under way."""

import http.client
import os
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from testing.client import HttpClient
from tests.pages import filled
from tests.sites import SERVE_ON_WIFI, WIFI_ADDRESS, Visitor, environment, migrated, serving
from wyrdledger.hosting.computer import Reach, update_computer
from wyrdledger.hosting.network import LOOPBACK

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="Windows has no signals")]

FORM = "/clubs/1/guests/new/"
NAMES = ["Guest 1", "Guest 2", "Guest 3"]  # one more than there are workers for saves
LONGER_THAN_WAITRESS_WAITS = 6  # seconds

# Each save of that form says that it has begun, and goes on once standard input is closed.
# The one on a thread of waitress's ends last, since Python would not wait for that as it does for a worker.
HOLD_SAVES = f"""
import os, threading, time
from django.core.signals import request_started

def hold(environ, **_):
    if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) == ("POST", "{FORM}"):
        os.write(1, b"Saving\\n")
        os.read(0, 1)
        if threading.current_thread().name.startswith("waitress"):
            time.sleep(1)

request_started.connect(hold)
"""


@pytest.mark.parametrize("address", [LOOPBACK, WIFI_ADDRESS])
def test_ctrl_c_waits_until_saves_are_answered_and_in_the_file(tmp_path, address):
    update_computer(migrated(tmp_path), reach=Reach.WIFI)
    python, option, program, *arguments = SERVE_ON_WIFI
    command = [python, option, HOLD_SAVES + program, *arguments]

    def save(name):
        client = HttpClient(port := urlsplit(site.link).port, organiser.cookies)
        with closing(http.client.HTTPConnection(address, port)) as client.connection:
            return client.post(FORM, fields | {"name": name}).status

    with (
        ThreadPoolExecutor(len(NAMES)) as phones,
        serving(env=environment(tmp_path), command=command, stdin=subprocess.PIPE) as site,
        site.process.stdin,
    ):
        organiser = Visitor().found_a_club(site)
        fields = filled(organiser.open(site.url(FORM)))
        statuses = phones.map(save, NAMES)
        for _ in NAMES:
            assert "Saving\n" in site.process.stdout
        site.process.send_signal(signal.SIGINT)
        with pytest.raises(subprocess.TimeoutExpired):
            site.process.wait(LONGER_THAN_WAITRESS_WAITS)
        site.process.stdin.close()
        assert (list(statuses), site.process.wait()) == ([302] * len(NAMES), 0)
    with closing(sqlite3.connect(shutil.copy(tmp_path / "wyrdledger.sqlite3", tmp_path / "copy"))) as copy:
        assert {name for (name,) in copy.execute("SELECT name FROM clubs_member")} > set(NAMES)
