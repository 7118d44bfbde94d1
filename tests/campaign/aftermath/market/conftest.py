import pytest

from tests.market import battle, set_gold
from wyrdledger.audit import audit


@pytest.fixture
def veterans(company):
    """The Company after one battle, with 500 gc."""
    battle(company)
    set_gold(company, 500)
    return company


@pytest.fixture
def audited(db):
    """Fails a test that leaves any journal unsound."""
    yield
    assert audit() == []
