"""Taps that are made while an earlier one is still on its way, or twice by accident."""

import re

import pytest
from playwright.sync_api import expect

from campaign.rules.loader import load_book
from campaign.warbands.founding import found_warband, hire
from campaign.warbands.rosters import roster_of
from campaign.web.templating import url
from tests.campaign.aftermath.helpers import play
from tests.play import fighter

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_no_tap_or_name_is_lost_or_doubled_at_the_founding(campaign, player, phone_of):
    warband = found_warband(campaign, "Latecomers", load_book().find_list("reiklanders"), by=player)
    hire(warband, "Mercenary Captain", "Odo", by=player)
    group = hire(warband, "Warrior", "Lads", by=player, models=3)
    page = phone_of(player)
    page.goto(f"{url('warbands:founding', warband.pk)}?open={group}")
    held, sent = [], []
    page.route("**/founding/*", lambda route: route.continue_() if held else held.append(route))
    page.on("request", lambda request: request.resource_type == "xhr" and sent.append(request.method))

    def button(name):
        return page.get_by_role("button", name=name)

    page.get_by_role("textbox", name="Name").fill("The Tanners")
    button("Club 3").dblclick()
    for name in ("Shield 5", "One model more", "One model more", "One model more", "Helmet 10"):
        button(name).click()
    expect(page.locator("#founding [data-pressed]")).to_have_count(4)
    # The first is saved, but its answer is lost, so it is sent again.
    held[0].fetch()
    held[0].abort()

    expect(page.get_by_role("alert")).to_contain_text("a group of 6")
    page.get_by_role("link", name="Go back").click()
    expect(button("Give back Helmet")).to_be_visible()
    expect(page.locator(".warrior.open")).to_contain_text("215 gc in all")
    tanners = fighter(warband, "The Tanners")
    assert (tanners.models, [tanners.items[each] for each in ("Club", "Shield", "Helmet")]) == (5, [1, 1, 1])
    assert sent == ["POST"] * 7

    button("Remove").click()
    page.get_by_role("link", name="Go back").click()
    page.get_by_role("textbox", name="Name").fill("The Dyers")
    button("Done with").click()
    page.get_by_role("link", name="Change Odo").click()
    page.get_by_role("region", name="Equipment for Odo").get_by_role("textbox", name="Name").fill("Ulric")
    page.get_by_role("link", name="All warbands").first.click()
    page.wait_for_url(url("warbands:list", campaign.pk))
    assert [each.name for each in roster_of(warband)] == ["Ulric", "The Dyers"]


def test_founding_taps_outlast_a_closed_tab_and_a_list_or_join_is_one_round_trip(campaign, player, phone_of):
    page, loaded = phone_of(player), []
    page.goto(url("warbands:found", campaign.pk))
    page.context.on("request", lambda request: request.is_navigation_request() and loaded.append(request.method))
    page.get_by_role("button", name="Reikland").click()
    expect(page).to_have_url(re.compile("/founding/$"))
    address, held = page.url, []
    page.route("**/founding/*", lambda route: held.append(route))
    for name in ("Shield 5", "Helmet 10"):
        page.get_by_role("button", name=name).click()
    held[0].fetch()  # the first is saved, and its answer never comes
    page.close()

    page = page.context.new_page()
    page.goto(address)
    expect(page.locator("#gold")).to_have_text("425 gc")
    page.get_by_role("button", name="Join campaign").click()
    page.get_by_role("button", name="Do it anyway").click()
    expect(page).to_have_url(re.compile(r"/warbands/\d+/$"))
    page.reload()
    assert loaded == ["POST", "GET", "POST", "POST", "GET"]


def test_the_second_half_of_a_double_tap_does_not_roll_the_next_die(company, phone_of):
    page = phone_of(company.owner, viewport={"width": 390, "height": 500})
    page.clock.install()
    page.goto(url("aftermath:checklist", play(company).pk) + "?step=exploration")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    die = page.get_by_role("radio", name="4", exact=True)
    die.scroll_into_view_if_needed()
    box = die.bounding_box()
    spot = (box["x"] + 20, box["y"] + 20)
    page.mouse.click(*spot)
    expect(page.locator(".question")).to_have_count(2)
    page.clock.run_for(100)
    page.evaluate("by => scrollBy(0, by)", die.last.bounding_box()["y"] - box["y"])
    assert die.last.bounding_box()["y"] == pytest.approx(box["y"], abs=10), "the next die is under the finger"
    page.mouse.click(*spot)
    expect(die.last).not_to_be_checked()
    page.clock.run_for(400)
    page.mouse.click(*spot)
    expect(page.locator(".question")).to_have_count(3)


def test_a_die_that_is_corrected_on_a_slow_signal_keeps_the_correction(company, phone_of):
    page = phone_of(company.owner)
    page.goto(url("aftermath:checklist", play(company).pk) + "?step=exploration")
    held = []
    page.route("**/after/*", lambda route: route.continue_() if held else held.append(route))
    for face in "45":
        page.get_by_role("radio", name=face, exact=True).click()
    held[0].continue_()
    expect(page.locator(".question")).to_have_count(2)
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    expect(page.locator(".asking :checked")).to_have_value("5")


def test_a_long_job_is_sent_once_for_a_double_tap_and_again_if_no_page_comes(organiser, phone_of):
    page, sent = phone_of(organiser), []
    page.clock.install(time=0)
    page.goto(url("exchange:restore-club"))
    page.clock.pause_at(3600)
    # An answer of 204 leaves the page as it is, like one that has yet to come.
    page.route("**" + url("exchange:restore-club"), lambda route: (sent.append(route), route.fulfill(status=204)))
    page.locator("[type=file]").set_input_files({"name": "club.zip", "mimeType": "application/zip", "buffer": b"PK"})
    restore = page.get_by_role("button", name="Restore the club")

    def send():
        with page.expect_response(lambda response: response.status == 204):
            restore.click()

    send()
    restore.click()
    page.clock.fast_forward(10_000)
    expect(restore).not_to_have_attribute("data-pressed", "")
    assert len(sent) == 1
    send()
    assert len(sent) == 2
