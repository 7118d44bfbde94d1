import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction

from campaign.clubs.models import Club, Member
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.replay.reading import new_club, read_campaign_file, replay
from wyrdledger.exchange.replay.summary import as_lines, campaign_data


class Command(BaseCommand):
    help = "Plays a campaign file, and prints the rosters and the league table."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a campaign as YAML or JSON")
        parser.add_argument("--json", action="store_true", help="print JSON")
        parser.add_argument("--save", metavar="CLUB", help="store the campaign in the club of that name")

    def handle(self, *args: Any, **options: Any) -> None:
        document = read_campaign_file(options["file"])
        with transaction.atomic():
            by = new_club() if options["save"] is None else _organiser_of(options["save"])
            campaign = replay(document, by=by, warn=self._warn, progress=_show_progress)
            data = campaign_data(campaign)
        self.stdout.write(
            json.dumps(data, ensure_ascii=False, indent=2) if options["json"] else "\n".join(as_lines(data))
        )
        if options["save"] is not None:
            self._warn(f"Stored {campaign} in {campaign.club}.")

    def _warn(self, words: str) -> None:
        self.stderr.write(words, style_func=str)


def _organiser_of(name: str) -> Member:
    """A site with no club yet gets one, which its set-up link then claims."""
    clubs = list(Club.objects.order_by("id"))
    if not clubs:
        return new_club(name)
    club = look_up(name, {str(club.pk): club for club in clubs} | {club.name: club for club in clubs}, "club")
    if len(alike := [str(other.pk) for other in clubs if other.name == club.name]) > 1 and name not in alike:
        raise Refusal(f"More than one club is called {club}. Give its number instead: {' or '.join(alike)}.")
    return club.members.filter(is_organiser=True).earliest("id")


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty() and (done % 20 == 0 or done == total > 20):
        # The cursor goes back to the start, so that whatever is printed next covers this.
        words = f"Battle {done:,} of {total:,}"
        sys.stderr.write(f"{words if done < total else ' ' * len(words)}\r")
        sys.stderr.flush()
