from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from campaign.clubs.addresses import absolute_url
from campaign.clubs.links import issue, path_of
from campaign.clubs.models import Club, Link
from campaign.rules.refusals import Refusal
from wyrdledger.hosting.welcome import organiser_link


class Command(BaseCommand):
    help = "Prints a one-time link that makes someone the organiser of a new club, or of one that has lost its own."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("club", nargs="?", type=int, help="The number in the address of the club's page.")

    def handle(self, *args: Any, club: int | None, **options: Any) -> None:
        if club is None:
            link = issue(Link.Kind.SET_UP)
        elif found := Club.objects.filter(pk=club).first():
            link = organiser_link(found)
        else:
            known = "".join(f"\n{each.pk}: {each}" for each in Club.objects.order_by("pk"))
            raise Refusal(f"There is no club number {club}.{known}")
        self.stdout.write(absolute_url(path_of(link)))
