"""The `restore` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaign.rules.refusals import Refusal
from wyrdledger.hosting.backups import backups_folder, latest_backup
from wyrdledger.hosting.database import lock_site
from wyrdledger.hosting.restoring import restore_backup


class Command(BaseCommand):
    """Replaces the whole site with a backup."""

    help = "Replaces the whole site with a backup, from either database. What it replaces is backed up first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("file", nargs="?", type=Path, help="A file that `backup` or `serve` made.")
        which.add_argument("--latest", action="store_true", help="The last backup made in the data folder.")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        with lock_site():
            file = file or latest_backup()
            if file is None:
                raise Refusal(f"{backups_folder()} holds no backup. If you have one elsewhere, name its file.")
            restore_backup(file, say=self.stdout.write)
