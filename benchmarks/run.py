"""One benchmark run: build a season, serve it, and time everything."""

import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random

from django.db import connection

from benchmarks import api, hosting, network, outbox, pages, report, workflows
from benchmarks.battle_workflow import play_a_battle
from benchmarks.commands import time_commands
from benchmarks.datasets import Size, build
from benchmarks.other_player import OtherPlayer
from benchmarks.player import Player, WorkflowError
from benchmarks.stopwatch import Stopwatch
from campaign.clubs.models import Campaign
from campaign.warbands.models import Warband
from campaign.web.templating import url
from testing.client import HttpClient
from testing.routes import routes
from testing.samples import sample_arguments
from testing.server import Server
from testing.sessions import sign_in_cookies
from wyrdledger.management.choosing import get_first_organiser

_RESTARTS = 3
_WORKFLOWS = (
    play_a_battle,
    api.log_and_correct,
    workflows.play_at_the_table,
    outbox.play_from_the_outbox,
    workflows.found_a_warband,
    workflows.edit_scenarios,
    workflows.import_a_roster,
    workflows.publish_news,
    workflows.arrange_a_game,
    workflows.run_a_round,
    workflows.run_the_league,
    workflows.run_the_club,
    workflows.play_in_a_setting,
    hosting.run_the_site,
    workflows.start_the_next_season,
)
# These are timed once.
_SLOW_WORKFLOWS = (
    workflows.manage_an_account,
    workflows.add_pictures,
    workflows.transfer_files,
    hosting.back_up_and_restore,
)


def run(size: Size, *, seed: int, repeats: int, only: str, saves: bool, commands: bool) -> Iterator[str]:
    """Yields the report, piece by piece. With a pattern in `only`, it holds just the matching routes' tables."""
    yield f"# {size}, on {connection.display_name}\n"
    if sys.dont_write_bytecode:
        yield "Python is keeping no bytecode here, which may slow every start and add to the memory held.\n"
    campaign = build(size, seed)
    hosting.make_organiser_the_host(campaign)
    samples = sample_arguments(campaign)
    warband = campaign.warbands.get(pk=str(samples["warband_id"]))
    with Server() as server:
        client, other = (HttpClient(server.port, sign_in_cookies(get_first_organiser(campaign.club))) for _ in range(2))
        stopwatch = Stopwatch(client, OtherPlayer(other, warband).save_before, only)
        player = Player(stopwatch, Random(seed))
        client.get(url("history:adjust", warband.pk))  # for the CSRF cookie
        time_reading(player, warband, samples, 3 * repeats)
        figures = [] if only else list(_roster_over_the_network(client, url("warbands:roster", warband.pk)))
        cut_short = list(time_saving(player, campaign, _WORKFLOWS if saves else (), repeats))
        _visit_other_clubs(server, campaign)
        in_ordinary_use = server.megabytes
        cut_short += time_saving(player, campaign, _SLOW_WORKFLOWS if saves else (), 1)
        if not stopwatch.floor.seconds:
            sys.exit(f'No route that was visited matches "{only}".')
        yield from report.tables(stopwatch, partial(network.weight_of, client))
        yield from cut_short
        if only:
            return
        yield from report.gaps(stopwatch, [*(route.name for route in routes()), *api.operations()])
        yield "\n## The server\n"
        yield from figures
        yield f"- It holds {in_ordinary_use:.0f} MB in ordinary use, and {server.megabytes:.0f} MB after whole files."
        yield f"- A restart answers in {statistics.median(_time_restart(server) for _ in range(_RESTARTS)):.2f} s."
    if commands:
        connection.close()
        yield from time_commands(campaign.club_id, size.battles)


def time_reading(player: Player, warband: Warband, samples: Mapping[str, object], repeats: int) -> None:
    """Times the pages and API reads that the season can show as it stands."""
    for _ in player.stopwatch.passes(repeats):
        pages.visit_every_page(player, warband.campaign, samples)
        api.read_everything(player, warband.campaign, samples)
    for _ in player.stopwatch.passes(repeats):
        pages.visit_unread_roster(player, warband)


def time_saving(
    player: Player, campaign: Campaign, to_run: Iterable[Callable[..., None]], repeats: int
) -> Iterator[str]:
    """Times those workflows, and yields a note for any that the dice left with nothing to press."""
    for workflow in to_run:
        for number in player.stopwatch.passes(repeats):
            try:
                workflow(player, campaign, number)
            except WorkflowError as error:
                yield f"\nCut short: {workflow.__name__}. {error}"


def _visit_other_clubs(server: Server, timed: Campaign) -> None:
    """Opens a few pages of each copy of the club, so that the server's memory counts their rules and ledgers."""
    for campaign in Campaign.objects.exclude(club=timed.club_id):
        if warband := campaign.warbands.filter(is_draft=False).select_related("owner").order_by("pk").first():
            client = HttpClient(server.port, sign_in_cookies(warband.owner))
            for address in (url("news:front", campaign.pk), url("warbands:roster", warband.pk)):
                if (status := client.get(address).status) != 200:
                    raise RuntimeError(f"{address} answered {status}.")
            client.connection.close()


def _time_restart(server: Server) -> float:
    server.stop()
    began = time.perf_counter()
    server.start()
    HttpClient(server.port).get("/healthz")
    return time.perf_counter() - began


def _roster_over_the_network(client: HttpClient, roster: str) -> Iterator[str]:
    rate, floor = network.requests_a_second(client, roster, "/floor/")
    yield (
        f"- At {network.CONNECTIONS} connections the roster serves {rate:.0f} requests a second"
        f" and the floor {floor:.0f}: {rate / floor:.0%}."
    )
    for profile in network.NETWORKS:
        yield f"- On {profile}, the roster is usable in {network.seconds_to_usable(client, roster, profile):.2f} s."
