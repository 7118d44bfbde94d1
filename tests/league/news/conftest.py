import pytest

from league.news.holdings import name_prize


@pytest.fixture
def mint(campaign, organiser):
    return name_prize(campaign, "The Mint", is_holding=True, by=organiser)


@pytest.fixture
def favour(campaign, organiser):
    return name_prize(campaign, "Favour", is_holding=False, by=organiser)
