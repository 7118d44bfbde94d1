"""Back after a refusal, and a tap made before the last one has been answered."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.clubs import links
from campaign.clubs.models import Link
from tests.campaign.aftermath.helpers import latest
from tests.campaign.clubs.people import PASSWORD
from tests.journeys.checklist import REFERENCE_TAPS, answer, reference_game

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_back_to_a_form_that_was_refused_opens_a_page_of_the_site(phone_of):
    page = phone_of()
    page.goto(links.get_link_path(links.create_link(Link.Kind.SET_UP)))
    page.get_by_label("Your name").fill("Kim")
    page.get_by_label("Club’s name").fill("The Cellar Club")
    for password, reply in (("password", "too common"), (PASSWORD, "Your club is ready.")):
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Found the club").click()
        expect(page.get_by_text(reply)).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Go to your club")).to_be_visible()


def test_back_after_loading_a_pack_opens_a_page_of_the_site(campaign, organiser, phone_of):
    page = phone_of(organiser)
    page.goto(reverse("clubs:load-pack", args=[campaign.pk]))
    page.get_by_label("Or paste it").fill("starting_gold: 600")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("heading", name="Load this pack?").wait_for()
    page.wait_for_load_state()
    page.get_by_role("button", name="Load the pack").click()
    expect(page.get_by_text("The pack is loaded.")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Load a rule pack")).to_be_visible()


def test_finish_pressed_while_the_sale_is_on_its_way_leads_to_the_receipt(campaign, phone_of):
    band = reference_game(campaign)
    page = phone_of(band.owner)
    page.goto(reverse("aftermath:checklist", args=[latest(band).pk]))
    *steps, sale = REFERENCE_TAPS
    for label in steps:
        answer(page, label)
    held = []
    page.route("**/after/**", lambda route: held.append(route), times=1)
    with page.expect_request(lambda request: request.method == "POST"):
        page.get_by_role("radio", name=sale).click()
    page.get_by_role("button", name="Finish", exact=True).click()
    page.wait_for_timeout(1000)
    held[0].continue_()
    expect(page.get_by_role("heading", name="The Company after The Bridge")).to_be_visible()
    expect(page.get_by_text("Sold 3 shards for 65 gc").first).to_be_visible()
