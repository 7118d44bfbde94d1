"""A site that answers, but only after the phone has shown its own copy."""

from contextlib import contextmanager
from threading import Event

import pytest
from django.core.signals import request_started
from django.urls import reverse
from playwright.sync_api import expect

from campaign.warbands.managing import rename_warband
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.copies import wait_for_copies

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


@contextmanager
def holding_answers():
    """Keeps every request waiting until the block ends."""
    released = Event()

    def wait(**_):
        released.wait()

    request_started.connect(wait)
    try:
        yield
    finally:
        request_started.disconnect(wait)
        released.set()


def test_a_copy_says_that_the_site_is_slow_and_gives_way_to_its_answer(campaign, company, saints, phone_of):
    page = phone_of(company.owner, service_workers="allow")
    page.goto(warbands := reverse("warbands:list", args=[campaign.pk]))
    wait_for_copies(page)
    note, main = page.locator("#kept-copy"), page.get_by_role("main")

    rename_warband(saints, "The Sinners", by=saints.owner)
    with holding_answers():
        page.goto(warbands)
        expect(note).to_contain_text("The site is slow to answer. This is your phone’s copy")
        expect(main).to_contain_text("The Saints")
    expect(main).to_contain_text("The Sinners")
    expect(note).to_be_hidden()

    # One that is in use stays. The answer that it offers is already here, so a site that is still slow is no bar.
    wait_for_copies(page)
    rename_warband(saints, "The Penitents", by=saints.owner)
    with holding_answers():
        page.goto(warbands)
        expect(note).to_contain_text("slow")
        page.get_by_role("heading", level=1).click()
    expect(note).to_contain_text("The site has now answered.")
    expect(main).to_contain_text("The Sinners")
    assert not accessibility_faults(page)
    with holding_answers():
        page.get_by_role("button", name="Show the latest").click()
        expect(main).to_contain_text("The Penitents")

    # The blank form gives way to the form that it stood in for.
    with holding_answers():
        page.goto(log := reverse("reports:log", args=[campaign.pk]))
        expect(note).to_contain_text("slow")
        expect(page.locator("#report[data-blank]")).to_be_visible()
    expect(page.locator("#report:not([data-blank])")).to_be_visible()
    expect(page).to_have_url(log)
