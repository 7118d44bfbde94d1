"""The `serve` command."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from campaign.clubs.accounts import needs_set_up_code
from campaign.clubs.links import get_link_path
from campaign.rules.loader import load_book
from campaign.rules.refusals import Refusal
from scenarios.rules.shipped import shipped_scenarios
from wyrdledger.hosting import environment, network, server, setup_links, tailscale
from wyrdledger.hosting.addresses import refresh_addresses
from wyrdledger.hosting.computer import DEFAULT_PORT
from wyrdledger.hosting.database import lock_data_folder
from wyrdledger.hosting.greeting import build_greeting
from wyrdledger.hosting.launching import has_a_desktop, open_in_browser
from wyrdledger.hosting.statics import use_collected_statics

# A browser keeps drafts by port, so the demo's must not be the real site's.
DEMO_PORT = 8001
_SPARE_PORTS = range(8002, 8020)


class Command(BaseCommand):
    """Serves the site, or a throwaway demo."""

    help = "Serves the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=int, help=f"$PORT or {DEFAULT_PORT}, or {DEMO_PORT} for the demo. 0 takes any that is free."
        )
        parser.add_argument("--open", action="store_true", help="Open the browser, at the site that is running if any.")
        parser.add_argument("--lan", action="store_true", help="Let phones on the same network in.")
        parser.add_argument(
            "--demo", nargs="?", const="", metavar="FILE", help="A throwaway league: the demo, or that campaign file."
        )

    def handle(self, *args: Any, port: int | None, lan: bool, demo: str | None, **options: Any) -> None:
        address = network.EVERYWHERE if lan else network.LOOPBACK
        port = _choose_port(address, port, is_demo=demo is not None, may_move=options["open"])
        settings.ALWAYS_ON_LAN = lan
        refresh_addresses(port)
        book = load_book()
        for load in (book.lists, book.equipment, book.hirelings, book.skills, book.lores, shipped_scenarios):
            load()
        with lock_data_folder():
            use_collected_statics()
            str(settings.SECRET_KEY)  # makes it, if this is the first start
        ways_in = _ways_in(is_local=options["open"]) if demo is None else self._demo(demo)
        greeting = build_greeting(ways_in)

        def greet() -> None:
            self.stdout.write(greeting)
            self.stdout.flush()
            if options["open"] or (sys.stdout.isatty() and has_a_desktop()):
                open_in_browser(next(iter(ways_in.values())))

        try:
            server.run_server(address, port, once_ready=greet)
        finally:
            tailscale.close_funnel()

    def _demo(self, file: str) -> dict[str, str]:
        from wyrdledger.exchange.demo import open_demo

        self.stderr.write("Playing the league’s battles...", str)
        link = setup_links.create_demo_link(open_demo(Path(file) if file else None))
        return {"To look round as its organiser, open": settings.LOCAL_URL + get_link_path(link)}


def _choose_port(address: str, asked: int | None, *, is_demo: bool, may_move: bool) -> int:
    if asked is None:
        usual = DEMO_PORT if is_demo else DEFAULT_PORT
        asked = environment.read_count("PORT", usual)
        if may_move and asked == DEFAULT_PORT:
            # The last port comes first, since players' bookmarks and their phones' copies belong to it.
            return network.first_free_port(address, [settings.PORT, DEFAULT_PORT, *_SPARE_PORTS])
    if not 0 <= asked <= 65535:
        raise Refusal(f"A port is a number from 0 to 65535, not {asked}.")
    return network.free_port(address, asked)


def _ways_in(*, is_local: bool) -> dict[str, str]:
    site = settings.LOCAL_URL if is_local else settings.PUBLIC_URL or settings.LOCAL_URL
    if needs_set_up_code():
        return {"To set up your club, type your set-up code at": f"{site}/"}
    first = {
        f"{what}, open this one-time link": site + get_link_path(link)
        for what, link in setup_links.create_first_links().items()
    }
    return first or {"It is at": f"{site}/"}
