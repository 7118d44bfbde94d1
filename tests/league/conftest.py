import pytest

from tests.league.seasons.league_play import enlist


@pytest.fixture
def four(campaign):
    return enlist(campaign, "Company", "Saints", "Moths", "Tanners")


@pytest.fixture
def desk(client_of, organiser):
    return client_of(organiser)


@pytest.fixture
def seven(campaign):
    return enlist(campaign, "Company", "Saints", "Moths", "Tanners", "Rats", "Wolves", "Eels")
