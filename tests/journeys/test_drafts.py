"""A side's draft, in a browser: between the table and the form, and from one device to another."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.web.clock import club_today
from tests.journeys.test_own_scenario import TEXT
from tests.play import fight, fighter, side, unfiled
from tests.table import Players

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def add_an_enemy(page):
    with page.expect_response("**/report-draft/"):
        page.get_by_label("More: Taken out by Odo").click()


def enemies(page):
    return page.get_by_label("Taken out by Odo", exact=True).filter(visible=True)


def test_a_draft_follows_its_game_to_another_device_and_no_further(campaign, company, saints, phone_of):
    phone, laptop = phone_of(company.owner), phone_of(company.owner)
    phone.goto(log := reverse("reports:log", args=[campaign.pk]))
    add_an_enemy(phone)
    battle = fight(side(saints, "won"), unfiled(company, "lost"), date=club_today())
    laptop.goto(reverse("reports:report", args=[battle.pk]))
    expect(laptop.get_by_text("your unsaved draft")).to_be_visible()
    laptop.get_by_role("button", name="Save report").click()
    expect(laptop.get_by_text("Battle saved")).to_be_visible()
    assert fighter(company, "Odo").xp == 22
    phone.goto(log)
    expect(enemies(phone)).to_have_value("0")


def test_the_table_and_the_form_show_each_others_taps(company, saints, phone_of):
    players, page = Players("skirmish", company, saints), phone_of(company.owner)
    players.turns()
    players.tap("Odo: Taken out +1", side=0)
    page.goto(reverse("reports:report", args=[players.battle.pk]))
    add_an_enemy(page)
    page.get_by_role("link", name="Back to the table").click()
    page.wait_for_url("**/play/*")  # until its styles have loaded, both sides show
    expect(enemies(page)).to_contain_text("2")
    page.get_by_label("More: Taken out by Odo").click()
    expect(enemies(page)).to_contain_text("3")
    page.go_back()
    expect(enemies(page)).to_have_value("3")


def test_reloading_a_scenario_that_was_read_keeps_its_corrections(campaign, company, phone_of):
    page = phone_of(company.owner)
    page.goto(reverse("library:read", args=[campaign.pk]))
    page.get_by_label("Paste its text").fill(TEXT)
    page.get_by_role("button", name="Read it").click()
    total = page.locator("#example b[data-glow]")
    page.locator("#awards-2").get_by_label("XP", exact=True).fill("4")
    page.get_by_role("button", name="Add Per Enemy Out of Action").click()
    expect(total).to_have_text("+16")
    page.wait_for_function("document.querySelector('.htmx-settling') === null")
    page.reload()
    expect(total).to_have_text("+16")
