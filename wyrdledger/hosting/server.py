"""Runs the site: its servers, its background tasks, and stopping them."""

import gc
import signal
import sys
from collections.abc import Callable, Iterable
from threading import Event, Thread
from typing import cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, connection
from django.http import HttpResponseBase
from django.template import engines
from django.template.backends.jinja2 import Jinja2

from wyrdledger.hosting.addresses import addresses_changed
from wyrdledger.hosting.listeners import CONNECTIONS, LanListeners, listen
from wyrdledger.hosting.network import EVERYWHERE
from wyrdledger.hosting.proxies import with_proxy_headers
from wyrdledger.hosting.sqlite_file import hold_open
from wyrdledger.hosting.tasks import run_tasks
from wyrdledger.hosting.workers import Workers

_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # Python's 700 would stop every page several times
_LONGEST_STOP = 600  # seconds for the requests that are under way. Waitress gives them 5, and an import takes longer


class Site:
    """The WSGI application. Middleware reads some settings only as it is loaded, so `handler` can be replaced."""

    def __init__(self) -> None:
        self.handler = WSGIHandler()
        # Saves have workers of their own, since one may wait long for its club.
        self._readers, self._writers = Workers(3, patience=0.5), Workers(2, patience=0)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def respond() -> HttpResponseBase:
            try:
                return self.handler(environ, start_response)
            finally:
                close_old_connections()  # Django does so as the response is closed, which is on another thread

        response = (self._readers if environ["REQUEST_METHOD"] in ("GET", "HEAD") else self._writers).run(respond)
        if environ["REQUEST_METHOD"] != "HEAD":
            return response
        # Django and waitress each leave this to the other, and a proxy would take the body for the next answer.
        response.close()
        return []


def run_server(address: str, port: int, once_ready: Callable[[], None]) -> None:
    """Serves until Ctrl+C or a signal to end, and then answers the requests that are under way."""
    site, stopping = Site(), Event()
    application = with_proxy_headers(site)
    _allow_open_files(4 * CONNECTIONS)
    server, lan = listen(application, address, port), LanListeners(application, port)

    def listen_on_lan() -> None:
        lan.listen_on(() if address == EVERYWHERE else settings.LAN_ADDRESSES)

    def follow_addresses(**_: object) -> None:
        site.handler = WSGIHandler()
        listen_on_lan()

    def in_the_background() -> None:
        try:
            _warm_up()
        finally:
            once_ready()
        run_tasks(until=stopping)

    connection.close()
    hold_open()
    _stop_on_signals()
    listen_on_lan()
    addresses_changed.connect(follow_addresses)
    background = Thread(target=in_the_background, name="tasks", daemon=True)
    background.start()
    try:
        server.run()
    finally:
        stopping.set()
        addresses_changed.disconnect(follow_addresses)
        lan.listen_on((), patience=_LONGEST_STOP)
        server.task_dispatcher.shutdown(timeout=_LONGEST_STOP)
        background.join(timeout=5)


def _allow_open_files(wanted: int) -> None:
    """Raises the limit on open files. macOS starts a program with 256, and each connection takes one."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most) if most >= 0 else wanted, most))


def _stop_on_signals() -> None:
    """Closing the terminal stops the site as cleanly as Ctrl+C does, unless it was started under `nohup`."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform == "win32":
        closing = signal.SIGBREAK
    else:
        closing = signal.SIGHUP
    if signal.getsignal(closing) != signal.SIG_IGN:
        signal.signal(closing, signal.default_int_handler)


def _warm_up() -> None:
    """Compiles the templates, so that no page's first visitor waits for that. The site already answers."""
    jinja = cast(Jinja2, engines["jinja2"]).env
    for name in jinja.list_templates(extensions=["html"]):
        jinja.get_template(name)
    # What is loaded by now stays for good, so the collector need never walk it again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
