import pytest

from league.news.holdings import name_prize
from tests.league.seasons.league_play import enlist


@pytest.fixture
def four(campaign):
    return enlist(campaign, "Company", "Saints", "Moths", "Tanners")


@pytest.fixture
def desk(client_of, organiser):
    return client_of(organiser)


@pytest.fixture
def mint(campaign, organiser):
    return name_prize(campaign, "The Mint", is_holding=True, by=organiser)


@pytest.fixture
def favour(campaign, organiser):
    return name_prize(campaign, "Favour", is_holding=False, by=organiser)
