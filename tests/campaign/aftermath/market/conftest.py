import pytest

from tests.market import battle, set_gold


@pytest.fixture
def veterans(company):
    """The Company after one battle, with 500 gc."""
    battle(company)
    set_gold(company, 500)
    return company
