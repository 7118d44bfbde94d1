"""An organiser writes house rules in a browser, and a player gains from them."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.warbands.rosters import roster_of
from tests.campaign.aftermath.helpers import latest
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.checklist import answer
from tests.play import did, fight, fighter, guest, make_warband, side

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_a_player_gains_a_clubs_own_skill_item_and_table(campaign, organiser, phone_of):
    page, rules = phone_of(organiser), reverse("clubs:house-rules", args=[campaign.pk])

    def open_editor(name):
        page.goto(rules)
        page.get_by_role("main").get_by_role("link", name=name).click()

    open_editor("Skills Add one")
    page.get_by_label("Name", exact=True).fill("Two Blades")
    page.get_by_label("What it does").fill("No penalty for a second weapon.")
    page.get_by_role("button", name="Save the skill").click()
    expect(page.get_by_text("Two Blades is saved")).to_be_visible()

    open_editor("Items Add one")
    page.get_by_label("Name", exact=True).fill("Eel Pole")
    page.get_by_label("Price in gc").fill("4")
    assert not accessibility_faults(page)
    page.get_by_role("button", name="Save the item").click()
    expect(page.get_by_text("Eel Pole is saved")).to_be_visible()

    page.goto(reverse("clubs:table", args=[campaign.pk]))
    page.get_by_label("Name", exact=True).first.fill("Flotsam")
    page.get_by_label("When it is rolled").select_option("after advances")
    page.locator("select[name=dice]").select_option("D6")
    page.get_by_label("For whom").select_option("warband")
    row = page.locator("#r0")
    row.get_by_label("Roll", exact=True).fill("1-6")
    row.get_by_label("Name", exact=True).fill("A wet purse")
    row.locator("summary").click()
    row.get_by_label("Effect 1").select_option("gold")
    row.get_by_role("textbox", name="Amount").first.fill("7")
    page.get_by_role("button", name="Save table").click()
    expect(page.get_by_role("heading", name="Dice tables")).to_be_visible()

    campaign.refresh_from_db()
    band = make_warband(campaign, warriors=[("Odo", "Mercenary Captain", 1, [])])
    fight(side(band, "won", Odo=did(enemies=2)), guest("lost", 20))
    page = phone_of(band.owner)
    page.goto(reverse("aftermath:checklist", args=[latest(band).pk]))
    for label in ("3", "Two Blades", "4"):
        answer(page, label)
    expect(page.get_by_text("A wet purse").first).to_be_visible()
    page.goto(reverse("aftermath:trading", args=[band.pk]) + "?item=Eel+Pole")
    page.get_by_role("button", name="Odo").click()
    expect(page.get_by_role("status").filter(has_text="Eel Pole")).to_be_visible()

    odo = fighter(band, "Odo")
    assert ("Two Blades" in odo.skills, "Eel Pole" in odo.items, roster_of(band).gold) == (True, True, 440 + 7 - 4)
    page.goto(rules)
    for name in ("Two Blades", "Eel Pole", "Flotsam"):
        expect(page.locator(".house-rules").get_by_text(name, exact=True)).to_be_visible()
    assert not accessibility_faults(page)
