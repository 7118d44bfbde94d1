"""A site with something on every page, the host's among them."""

from tests.factories import UserFactory
from tests.play import organiser_of
from wyrdledger.exchange.demo.season import play_season
from wyrdledger.hosting.backups import create_backup


def play_hosted_season(settings, data_folder, **size):
    """Makes a backup, plays a demo season of that size, and returns its organiser, who is also the host."""
    settings.DATA_FOLDER = data_folder
    create_backup("daily")
    organiser = organiser_of(play_season(**size))
    organiser.user = UserFactory(is_host=True)
    organiser.save()
    return organiser
