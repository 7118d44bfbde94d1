"""Fixtures for every test: a campaign, its people and warbands, signed-in clients and browsers."""

import os
import shutil
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import Client
from playwright.sync_api import expect

from campaign.rules.dice import SITE_RANDOM
from testing.chromium import find_chromium
from tests.factories import CampaignFactory, MemberFactory
from tests.play import make_warband, organiser_of

# Playwright keeps an event loop in the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

_PATIENCE = 30_000  # milliseconds. Only a failing test waits so long, and a busy machine needs it
expect.set_options(timeout=_PATIENCE)

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}


@pytest.fixture(autouse=True)
def _forget_earlier_visits():
    """Every test comes from one address, whose new accounts are counted in the cache."""
    cache.clear()


@pytest.fixture(autouse=True)
def _seed_the_site(request, monkeypatch):
    """A test meets the same fresh dice and suggested names on every run."""
    seeded = Random(request.node.name)
    for method in ("random", "getrandbits"):
        monkeypatch.setattr(SITE_RANDOM, method, getattr(seeded, method))


@pytest.fixture
def campaign(db):
    return CampaignFactory()


@pytest.fixture
def organiser(campaign):
    return organiser_of(campaign)


@pytest.fixture
def player(campaign):
    return MemberFactory(club=campaign.club)


@pytest.fixture
def company(campaign):
    return make_warband(campaign)


@pytest.fixture
def saints(campaign):
    return make_warband(campaign, "The Saints")


@pytest.fixture
def client_of():
    """A test client signed in as that member."""

    def sign_in(member):
        client = Client()
        client.force_login(member.user)
        return client

    return sign_in


@pytest.fixture(scope="session")
def whole_chromium(playwright):
    """The path of a Chromium that has everything, such as installing a site."""
    chromium = find_chromium(playwright)
    if not Path(chromium).exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium. Put one on PATH, or run: uv run playwright install chromium")
    return chromium


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, whole_chromium):
    # The shell is the same engine with no window to draw around each page, which is most of what opening one costs.
    shell = browser_type_launch_args.get("headless", True) and shutil.which("chromium-headless-shell")
    return {**browser_type_launch_args, "executable_path": shell or whole_chromium}


@pytest.fixture
def phone_of(browser, live_server, client_of):
    """A Chromium page at 390 px, signed in as that member if one is given. A script error fails the test."""
    contexts, errors = [], []

    def open_page(member=None, **options):
        context = browser.new_context(
            **{
                "base_url": live_server.url,
                "viewport": PHONE,
                "timezone_id": "UTC",
                "service_workers": "block",
                **options,
            }
        )
        context.set_default_timeout(_PATIENCE)
        contexts.append(context)
        if member:
            name = settings.SESSION_COOKIE_NAME
            session = client_of(member).cookies[name].value
            context.add_cookies([{"name": name, "value": session, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
