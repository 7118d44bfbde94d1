"""The waitress servers: the one that is always there, and one for each of the computer's addresses on the Wi-Fi.

Listening everywhere from the start would be simpler, but a site for one computer should open no port to its network.
"""

import logging
import sys
from collections.abc import Collection
from threading import Event, Thread
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from campaign.clubs.middleware import LARGEST_REQUEST
from campaign.rules.refusals import Refusal
from campaign.web.queues import PASSWORD_QUEUE, PICTURE_QUEUE, SAVE_QUEUE
from wyrdledger.hosting.network import free_port

# However many requests are waiting their turn, some threads are left for pages.
THREADS = SAVE_QUEUE.places + PASSWORD_QUEUE.places + PICTURE_QUEUE.places + 16
# Python on Windows can watch 512 sockets at most.
CONNECTIONS = 500 if sys.platform == "win32" else 1000
_KB = 1024


def listen(
    site: WSGIApplication, address: str, port: int, sockets: dict[int, Any] | None = None
) -> BaseWSGIServer | MultiSocketServer:
    """A server that is listening, but has yet to be run. It reads a whole request before it gives it a thread."""
    return create_server(
        site,
        map=sockets,
        host=address,
        port=port,
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=30,  # seconds of silence from a sender
        cleanup_interval=5,
        max_request_header_size=64 * _KB,
        max_request_body_size=LARGEST_REQUEST,
        inbuf_overflow=64 * _KB,  # the rest of a request waits on disk
        clear_untrusted_proxy_headers=False,  # `with_proxy_headers` weighs them
    )


class Listener(Thread):
    """A server on a thread of its own, which can be stopped while the site goes on."""

    def __init__(self, site: WSGIApplication, address: str, port: int) -> None:
        super().__init__(name=address, daemon=True)
        self.sockets: dict[int, Any] = {}
        self.server = listen(site, address, port, self.sockets)
        self.stopping = Event()

    def run(self) -> None:
        while not self.stopping.is_set():
            wasyncore.loop(timeout=0.5, use_poll=True, map=self.sockets, count=1)

    def stop(self, patience: int) -> None:
        """Takes no more requests, and gives those under way that many seconds to be answered."""
        self.stopping.set()
        self.join()
        self.server.task_dispatcher.shutdown(timeout=patience)
        wasyncore.close_all(self.sockets)


class LanListeners:
    """The listeners on the local network."""

    def __init__(self, site: WSGIApplication, port: int) -> None:
        self.site, self.port = site, port
        self.by_address: dict[str, Listener] = {}

    def listen_on(self, addresses: Collection[str], *, patience: int = 5) -> None:
        """Starts listening on those addresses, and stops on any other, waiting up to `patience` seconds there."""
        for address in self.by_address.keys() - addresses:
            self.by_address.pop(address).stop(patience)
        for address in set(addresses) - self.by_address.keys():
            try:
                free_port(address, self.port)  # waitress would leave its threads behind if it failed
            except Refusal as refusal:
                logging.getLogger(__name__).error("Phones cannot reach the site at %s. %s", address, refusal)
            else:
                self.by_address[address] = Listener(self.site, address, self.port)
                self.by_address[address].start()
