"""One benchmark run: build a season, serve it, and time everything."""

import statistics
from collections.abc import Iterator, Mapping
from random import Random

from django.db import connection

from benchmarks import report
from benchmarks.evening import play_evening
from benchmarks.player import Player
from benchmarks.routes import routes
from benchmarks.season import Size, build, cookies_of, samples_of
from benchmarks.site import Server, Visitor
from benchmarks.stopwatch import Stopwatch
from campaign.web.templating import url
from league.seasons.polling import edition

_RESTARTS = 3


def run(size: Size, *, seed: int, repeats: int) -> Iterator[str]:
    yield f"# {size}, on {connection.display_name}\n"
    campaign = build(size, seed)
    samples = samples_of(campaign)
    cookies = cookies_of(campaign.club.members.filter(is_organiser=True).earliest("pk"))
    with Server() as server:
        stopwatch = Stopwatch(Visitor(server.port, cookies))
        player = Player(stopwatch, Random(seed))
        pages = _pages(samples) | {
            "seasons:tonight, unchanged poll": f"{url('seasons:tonight', campaign.pk)}?seen={edition(campaign)}"
        }
        for repeat in range(1 + 3 * repeats):
            stopwatch.is_counting = repeat == 0
            for name, address in pages.items():
                player.look(address, name)
        for repeat in range(1 + repeats):
            stopwatch.is_counting = repeat == 0
            play_evening(player, campaign, repeat)
        yield from report.tables(stopwatch)
        yield f"\nThe server holds {server.megabytes:.0f} MB."
        restarts = []
        for _ in range(_RESTARTS):
            server.stop()
            restarts.append(server.start())
        yield f"A restart answers in {statistics.median(restarts):.2f} s."


def _pages(samples: Mapping[str, object]) -> dict[str, str]:
    """Every route that the season has arguments for. Those that answer only a POST are simply not timed here."""
    return {
        route.name: route.address(samples) for route in routes() if all(each in samples for each in route.arguments)
    }
