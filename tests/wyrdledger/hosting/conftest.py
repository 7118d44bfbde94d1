import pytest

from tests.factories import MemberFactory
from wyrdledger.hosting import monitoring, network


@pytest.fixture(autouse=True)
def nothing_found_yet(monkeypatch, settings):
    monkeypatch.setattr(monitoring, "_found", monitoring.HealthState())
    # With one setting overridden, whatever else a test's site changes is put back too.
    settings.ALWAYS_ON_LAN = False


@pytest.fixture
def host(db):
    """The site's host, who organises a club of their own."""
    return MemberFactory(is_organiser=True, user__is_host=True, user__username="hana", club__name="The Attic Club")


@pytest.fixture
def laptop(host, client_of, settings, tmp_path, monkeypatch):
    """The host's browser on the computer itself, whose address on the Wi-Fi is 127.0.0.2."""
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    monkeypatch.setattr(network, "lan_addresses", lambda: ["127.0.0.2"])
    client = client_of(host)
    client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    return client
