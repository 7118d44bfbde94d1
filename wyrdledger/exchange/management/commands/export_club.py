"""The `export_club` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from campaign.clubs.models import Club
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.club_file.exporting import export_club
from wyrdledger.exchange.club_file.packing import EXTENSION
from wyrdledger.exchange.exports.downloads import download_name
from wyrdledger.hosting.disk import write_atomically
from wyrdledger.management.choosing import find_by_name_or_id, get_first_organiser
from wyrdledger.progress import report_to_terminal


class Command(BaseCommand):
    """Saves one club in a club file."""

    help = "Saves one club in a file that restore_club can read on any site. It is safe while the site runs."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("club", metavar="CLUB", help="its name or number")
        parser.add_argument(
            "path", metavar="PATH", nargs="?", type=Path, default=Path(), help="a new file, or a folder"
        )

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        club = find_by_name_or_id(options["club"], list(Club.objects.order_by("id")), "club")
        path = path / download_name(club.name, EXTENSION) if path.is_dir() else path
        if path.exists():
            raise Refusal(f"{path} exists already. Choose another name.")
        with write_atomically(path, is_private=True) as file:
            export_club(club, file, by=get_first_organiser(club), progress=report_to_terminal)
        self.stdout.write(f"Saved {club} in {path}")
