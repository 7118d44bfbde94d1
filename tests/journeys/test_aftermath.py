"""The post-battle sequence in a browser."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.aftermath.exploring import sell_wyrdstone
from campaign.rules.dice import Dice
from campaign.warbands.rosters import roster_of
from tests.campaign.aftermath.helpers import latest, play, search, stats
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.checklist import REFERENCE_TAPS, answer, reference_game
from tests.play import did, fighter

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_reference_game_goes_from_injuries_to_receipt_in_35_taps(campaign, phone_of):
    band = reference_game(campaign)
    assert (roster_of(band).advances_owed, roster_of(band).rating) == (14, 140)
    page = phone_of(band.owner)
    page.goto(reverse("aftermath:checklist", args=[latest(band).pk]))
    assert not accessibility_faults(page)
    for label in REFERENCE_TAPS:
        first, foot = page.locator("#now .question").last.locator(".chip").first, page.locator(".foot")
        assert 0 < first.bounding_box()["y"] < foot.bounding_box()["y"] - 44, f"{label} needs scrolling"
        answer(page, label)
    page.get_by_role("button", name="Finish", exact=True).click()

    expect(page.get_by_role("heading", name="The Company after The Bridge")).to_be_visible()
    expect(page.get_by_text("Sold 3 shards for 65 gc").first).to_be_visible()
    assert len(REFERENCE_TAPS) + 1 <= 35
    odo = fighter(band, "Odo")
    assert (roster_of(band).advances_owed, stats(odo, "WS", "I"), list(odo.skills)) == (0, (5, 5), ["Step Aside"])


@pytest.mark.slow
def test_the_site_rolls_on_request_and_the_checklist_works_without_javascript(company, phone_of):
    chapter = play(company, "lost", **{name: did(44) for name in ("Brida", "Corvin", "Pim", "Wendel")})
    page = phone_of(company.owner, java_script_enabled=False)
    page.goto(reverse("aftermath:checklist", args=[chapter.pk]))
    page.get_by_role("button", name="Roll for me").click()
    page.get_by_role("radio", name="Sell 1").check()
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("Sold 1 shard for 30 gc").first).to_be_visible()
    assert company.entries.get(kind="exploration").dice[0][-1] is True


@pytest.mark.slow
def test_arrow_keys_move_between_dice_and_only_space_picks_one(company, phone_of):
    play(company), play(company)
    page = phone_of(company.owner)
    page.goto(reverse("aftermath:advances", args=[company.pk]))
    page.get_by_role("radio").first.focus()
    for key in (*["ArrowRight"] * 5, "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("radio", name="WS 4 → 5")).to_be_focused()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_text("Odo: BS +1").first).to_be_visible()


@pytest.mark.slow
def test_one_tap_rolls_every_exploration_die(company, phone_of):
    chapter = play(company, "lost")
    page = phone_of(company.owner)
    page.goto(reverse("aftermath:checklist", args=[chapter.pk]))
    answer(page, "6")
    page.get_by_role("button", name="Roll them all for me").click()
    # Some locations stop for a choice, and the rest are saved at once.
    expect(page.get_by_text(re.compile(r"Die 5 of 5|Rolled 6(, \d){4}:")).first).to_be_visible()
    expect(page.get_by_role("button", name="Roll them all for me")).to_have_count(0)


@pytest.mark.slow
def test_a_mistyped_die_is_changed_and_the_sale_is_asked_again(company, phone_of):
    chapter = play(company)
    search(company, 1, 2, 3, 4, 5, 6)
    sell_wyrdstone(chapter, Dice([4]), by=company.owner)
    page = phone_of(company.owner)
    page.goto(reverse("aftermath:checklist", args=[chapter.pk]))
    page.get_by_role("link", name=re.compile("Change.*Rolled")).click()
    last_die = page.get_by_role("group", name="Die 6 of 6")
    expect(last_die.get_by_role("radio", name="6")).to_be_checked()
    last_die.get_by_role("radio", name="2").click()
    expect(page.get_by_text("One more answer is needed")).to_be_visible()
    page.locator(".question").last.get_by_role("button", name="Roll for me").click()
    outcome = page.locator("#outcome")
    expect(outcome).to_contain_text("had only 3 shards to sell")
    shown = outcome.inner_text()

    page.reload()
    expect(outcome).to_have_text(shown, use_inner_text=True)
    assert (accessibility_faults(page), roster_of(company).wyrdstone) == ([], 0)
    page.get_by_role("button", name="Save").dblclick()
    expect(page.get_by_role("radio", name="Sell 3: 60 gc")).to_be_visible()
    page.go_back()
    page.reload()
    expect(last_die.get_by_role("radio", name="2")).to_be_checked()
    expect(outcome).to_have_count(0)
    assert (roster_of(company).wyrdstone, company.entries.filter(kind="exploration").count()) == (3, 3)
