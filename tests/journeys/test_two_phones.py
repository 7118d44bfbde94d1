"""One game, told from two phones."""

import datetime

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from campaign.battles.models import Battle
from tests.journeys.table import look_up, tap
from tests.league.seasons.league_play import points
from tests.play import fighter

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def phones(company, saints, phone_of):
    return phone_of(company.owner), phone_of(saints.owner)


def open_log(page, warband):
    page.goto(reverse("warbands:roster", args=[warband.pk]))
    page.get_by_role("link", name="Log a battle").click()


def tell(page, scenario, result):
    """Picks the scenario and the result, and gives the leader one enemy."""
    page.locator("#scenario-picker summary").click()
    page.get_by_label(scenario, exact=True).click()
    expect(page.locator("#scenario-picker summary")).to_contain_text(scenario)
    page.get_by_label(result, exact=True).click()
    with page.expect_response("**/report-draft/"):
        page.get_by_label("More: Taken out by Odo").click()


def save(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.get_by_text("Battle saved")).to_be_visible()


def assert_counted_once(company, saints):
    """The Company won, and each leader put one enemy out of action."""
    assert Battle.objects.count() == 1
    assert points(company.campaign)[company.name] == 3
    assert (fighter(company, "Odo").xp, fighter(saints, "Odo").xp) == (23, 22)


def test_the_next_morning_the_other_player_is_offered_last_nights_game(company, saints, phones, monkeypatch):
    ann, bob = phones
    open_log(ann, company)
    tell(ann, "Street Fight", "Won")
    save(ann, "Save battle")

    now = timezone.now
    monkeypatch.setattr(timezone, "now", lambda: now() + datetime.timedelta(days=1))
    open_log(bob, saints)
    expect(bob.locator("#which-game")).to_contain_text("has already logged Street Fight")
    tell(bob, "Skirmish", "Lost")
    bob.get_by_role("button", name="Add my report to it").click()
    expect(bob.get_by_label("Taken out by Odo", exact=True)).to_have_value("1")
    save(bob, "Save report")
    assert_counted_once(company, saints)


def test_the_prompt_after_a_table_game_opens_on_its_tallies(campaign, company, saints, phones):
    ann, bob = phones
    ann.goto(reverse("table:new", args=[campaign.pk]) + "?scenario=skirmish")
    ann.get_by_label("The Saints").check()
    ann.get_by_role("button", name="Set up the game").click()
    tap(ann, "Begin")
    bob.goto(ann.url)
    for page in phones:
        look_up(page)
        tap(page, "More: Taken out by Odo")
    ann.get_by_text("End the game").click()
    tap(ann, "The Company won")
    ann.get_by_role("link", name="Report").click()
    save(ann, "Save battle")

    bob.goto(reverse("news:front", args=[campaign.pk]))
    bob.locator(".notice", has_text="owes a report").get_by_role("link").click()
    expect(bob.get_by_label("Taken out by Odo", exact=True)).to_have_value("1")
    expect(bob.get_by_role("link", name="Back to the table")).to_be_visible()
    save(bob, "Save report")
    assert_counted_once(company, saints)


def test_back_and_save_again_on_either_phone_logs_nothing_more(company, saints, phones):
    ann, bob = phones
    for page, warband, result in ((ann, company, "Won"), (bob, saints, "Lost")):
        open_log(page, warband)
        tell(page, "Street Fight", result)
    save(ann, "Save battle")
    bob.get_by_role("button", name="Save battle").click()
    bob.get_by_role("button", name="Add my report to it").click()
    expect(bob.get_by_text("Battle saved")).to_be_visible()

    for page, pages_back in ((ann, 1), (bob, 2)):
        with page.expect_navigation():
            page.evaluate("pages => history.go(-pages)", pages_back)
        with page.expect_navigation():
            page.get_by_role("button", name="Save battle").click()
        assert_counted_once(company, saints)
    assert Battle.objects.get().scenario_slug == "street-fight"
