"""What `serve --open` adds for someone who double-clicked a launcher, and will type no command."""

import os
import sys
import time
import webbrowser
from contextlib import ExitStack, suppress
from threading import Thread

from django.conf import settings
from django.db import DatabaseError
from filelock import FileLock, Timeout

from campaign.clubs.links import get_link_path
from campaign.rules.refusals import Refusal
from campaign.web.templating import moment
from wyrdledger.hosting.backups import latest_backup, made_at
from wyrdledger.hosting.computer import read_computer
from wyrdledger.hosting.database import DatabaseLost, lock_data_folder, lock_site, prepare_database
from wyrdledger.hosting.network import LOOPBACK
from wyrdledger.hosting.reach_check import check_address
from wyrdledger.hosting.restoring import restore_backup
from wyrdledger.hosting.setup_links import find_first_link

_LONGEST_START = 600  # seconds, for an upgrade of a large site


def mark_as_serving(stack: ExitStack) -> bool:
    """Marks the data folder as served until the stack closes. Returns False if another process has marked it."""
    settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        stack.enter_context(FileLock(settings.DATA_FOLDER / "serving.lock", blocking=False))
    except Timeout:
        return False
    return True


def open_running_site(stack: ExitStack) -> bool:
    """Opens the browser at the site that another process is serving. Returns False if that process ends instead."""
    give_up = time.monotonic() + _LONGEST_START
    with lock_data_folder():
        str(settings.SECRET_KEY)  # makes it, if the other has yet to
    while not (site := _find_running_site()):
        if mark_as_serving(stack):
            return False
        if time.monotonic() > give_up:
            raise Refusal("Wyrdledger is running in another window, but does not answer. Close that, and try again.")
        time.sleep(0.2)
    url = site + _first_page()
    print(f"Wyrdledger is running already, in another window. It is at:\n\n    {url}\n")
    print("To start a newer version, close that window first.", flush=True)
    webbrowser.open(url)
    return True


def _find_running_site() -> str | None:
    """The address at which this data folder is served. Until that has started, the last port may be another's."""
    url = f"http://{LOOPBACK}:{read_computer(settings.DATA_FOLDER).port}"
    try:
        check_address(url)
    except Refusal:
        return None
    return url


def _first_page() -> str:
    with suppress(DatabaseError):  # the running site may be of an older version
        if link := find_first_link():
            return get_link_path(link)
    return "/"


def prepare_or_offer_backup() -> None:
    """Prepares the database. If it is lost and somebody is at the window, this offers the latest backup."""
    try:
        prepare_database()
    except DatabaseLost:
        if not (sys.stdin.isatty() and (backup := latest_backup())):
            raise
        print(f"The site’s database is damaged or missing. The latest backup is from {moment(made_at(backup))}.")
        if input("Go back to that backup? Type yes, and press Enter: ").strip().lower() not in ("y", "yes"):
            raise
        with lock_site():
            restore_backup(backup, say=print)
        prepare_database()


def open_in_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[url], daemon=True).start()


def has_a_desktop() -> bool:
    """Whether a graphical browser can open. Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
