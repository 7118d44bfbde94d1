"""Playing a game at the table, on several phones."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.warbands.rosters import roster_of
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.table import look_up, tap
from tests.play import COMPANY, fighter, make_warband
from tests.table import Players

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def wardens(campaign):
    """Four models, so that any D6+3 leaves the leader alone."""
    return make_warband(campaign, "The Wardens", [COMPANY[0], ("Guards", "Warrior", 3, ["Axe"])])


def answer(page, question, *answers):
    look_up(page)
    expect(page.locator("#dock legend")).to_contain_text(question)
    for each in answers:
        tap(page, each, "#dock")


def save(page, button, *injury_dice):
    look_up(page)
    page.get_by_role("link", name="Report").click()
    for place, face in enumerate(injury_dice):
        page.locator(".question .dice").nth(place).get_by_role("radio", name=face).check()
        page.wait_for_load_state("networkidle")
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("After")


@pytest.mark.slow
def test_the_bridge_is_played_from_set_up_to_roster(campaign, company, wardens, phone_of):
    attacker, defender = phone_of(company.owner), phone_of(wardens.owner, color_scheme="dark")
    attacker.goto(reverse("table:new", args=[campaign.pk]) + "?scenario=the-bridge")
    attacker.get_by_label("The Wardens").check()
    attacker.get_by_role("button", name="Set up the game").click()
    expect(attacker.locator("#dock")).to_contain_text("Waiting for The Wardens")
    defender.goto(reverse("table:new", args=[campaign.pk]))
    defender.get_by_role("link", name="The Company v The Wardens").click()
    expect(defender.get_by_role("img", name="one bridge")).to_be_visible()
    answer(defender, "How many of The Wardens are missing?", "2")
    expect(defender.locator("#reserves")).to_contain_text("Guards 1, Guards 2, Guards 3")
    assert not accessibility_faults(defender)

    for name in ("Begin", "Far bank: Brida", "Bridge: Pim", "Far bank: Warriors 2", *["Next turn"] * 3):
        look_up(attacker)
        tap(attacker, name)
    answer(defender, "Reinforcements come on 5+", "5", "1", "Guards 1", "Guards 3")
    for _ in range(5):
        defender.get_by_text("Wound the bridge").click()
        tap(defender, "Guards", "#state")
    answer(attacker, "Pim is on the bridge", "6")
    answer(attacker, "The Company are split: Rout test on Ld 7", "7")
    attacker.reload()
    expect(attacker.get_by_role("button", name="Out: Pim")).to_have_attribute("aria-pressed", "true")
    tap(attacker, "More: Taken out by Brida")
    assert not accessibility_faults(attacker)

    look_up(defender)
    expect(defender.get_by_role("link", name="The Company")).to_contain_text("1 of 12 out")
    tap(defender, "Out: Guards 1")
    tap(defender, "Next turn")
    tap(defender, "Next turn")
    answer(defender, "Rout test for The Wardens on Ld 8", "9")
    expect(defender.locator("#dock")).to_contain_text("The Company won")
    save(attacker, "Save battle", "4", "4")
    expect(defender.get_by_text("The result is logged")).to_be_visible()
    save(defender, "Save report", "5")

    earned = {each.label: each.xp - each.unit.starting_xp for each in roster_of(company)}
    assert earned == {"Odo": 10, "Brida": 7, "Corvin": 5, "Pim": 5, "Wendel": 5, "Warriors": 6, "Marksmen": 5}
    # Surviving 5, the bridge 2, and 1 as the underdog by 56.
    assert fighter(wardens, "Guards").xp == 8
    defender.goto(reverse("warbands:roster", args=[wardens.pk]))
    expect(defender.get_by_role("link", name="26 XP")).to_be_visible()


@pytest.mark.slow
def test_the_floods_is_played_from_set_up_to_roster(campaign, company, wardens, phone_of):
    attacker, defender = phone_of(company.owner), phone_of(wardens.owner)
    defender.goto(reverse("table:new", args=[campaign.pk]))
    defender.get_by_label("Escape Through The Floods").check()
    defender.get_by_label("The Company").check()
    defender.get_by_role("button", name="Set up the game").click()
    attacker.goto(defender.url)
    answer(defender, "The Wardens choose", "Defend", "5")
    answer(attacker, "The Company roll off for the first turn", "2", "Begin")
    look_up(defender)
    expect(defender.locator(".profile .down").first).to_have_text("3")

    tap(defender, "River: Odo")
    answer(defender, "Odo at the water", "2", "Marker 1: Unpredictable, 2″", "Next turn")
    look_up(attacker)
    tap(attacker, "River: Pim")
    answer(attacker, "Pim at the water", "Marker 1: Unpredictable, 2″")
    tap(attacker, "More: Taken out by Odo")
    tap(attacker, "Next turn")
    answer(defender, "Odo is in unpredictable water", "1")
    expect(defender.get_by_text("In a hole: does nothing this turn")).to_be_visible()
    defender.set_viewport_size({"width": 320, "height": 640})
    assert not accessibility_faults(defender)
    tap(defender, "Out: Guards 1")
    tap(defender, "Out: Guards 2")
    expect(defender.locator("#dock")).to_contain_text("The Company won")
    tap(defender, "Undo: Guards 2 is out of action")
    for name in ("Across: Guards 2", "Across: Guards 3"):
        tap(defender, name)
    tap(defender, "Next turn")
    answer(attacker, "Pim is in unpredictable water", "Roll for me", "Next turn")
    answer(defender, "Odo is in unpredictable water", "4")
    tap(defender, "Across: Odo")
    expect(defender.get_by_text("3 of 4 defenders got across")).to_be_visible()
    save(defender, "Save battle", "3")
    save(attacker, "Save report")

    assert (fighter(wardens, "Odo").xp, fighter(wardens, "Odo").stat("I")) == (23, 4)
    assert fighter(company, "Odo").xp == 22
    attacker.goto(reverse("warbands:roster", args=[company.pk]))
    expect(attacker.get_by_role("link", name="22 XP")).to_be_visible()


@pytest.mark.slow
def test_taps_made_without_a_signal_all_count_once_it_is_back(company, saints, phone_of):
    players = Players("skirmish", company, saints)
    players.turns()
    page = phone_of(company.owner)
    page.goto(players.address)
    page.route(
        re.compile("/play/|/outbox/"),
        lambda route: route.continue_() if route.request.is_navigation_request() else route.abort(),
    )
    for _ in range(3):
        page.get_by_role("button", name="More: Taken out by Odo").click()
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    page.reload()
    expect(page.get_by_role("group", name="Taken out by Odo")).to_contain_text("3")
    page.unroute_all()
    expect(page.locator(".log li", has_text="Taken out +1")).to_have_count(3)
    expect(page.get_by_role("group", name="Taken out by Odo")).to_contain_text("3")
    assert players.tallies(0)["Odo"].enemies == 3
