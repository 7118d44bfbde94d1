"""Pairing a club night, and showing it on a television."""

import pytest
from playwright.sync_api import expect

from campaign.clubs.links import invite_players
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.publishing import pin_notice
from league.seasons.standings import get_current_standings
from tests.conftest import DESKTOP
from tests.league.seasons.league_play import by_hand, enlist, paired, play

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_night_for_seven_from_check_in_to_the_display(campaign, organiser, phone_of):
    names = ["Company", "Saints", "Moths", "Tanners", "Rats", "Wolves", "Eels"]
    *_, eels, _ = enlist(campaign, *names, "Absentees")
    invite_players(by=organiser)
    television, phone, player = phone_of(organiser, viewport=DESKTOP), phone_of(organiser), phone_of(eels.owner)
    television.clock.install()
    television.goto(url("seasons:display", campaign.pk))
    expect(television.get_by_role("img", name="Scan to join the club")).to_be_visible()

    def on_the_television(selector):
        with television.expect_response(lambda response: "seen=" in response.url):
            television.clock.run_for(5000)
        return television.locator(selector)

    phone.goto(url("seasons:tonight", campaign.pk))
    phone.get_by_role("button", name="Start a round tonight").click()
    for name in names[:6]:
        phone.get_by_label(name).check()
    # The seventh checks in on his own phone while the organiser's register is open.
    player.goto(url("seasons:tonight", campaign.pk))
    player.get_by_role("button", name="I am here").click()
    expect(player.get_by_text("Eels is checked in.")).to_be_visible()
    phone.get_by_role("button", name="Save and pair").click()

    drafted = phone.locator(".draft-tables li")
    expect(drafted).to_have_count(3)
    moved = drafted.nth(0).locator(".chip").first.inner_text().splitlines()[0]
    drafted.nth(0).get_by_role("checkbox").first.check()
    drafted.nth(1).get_by_role("checkbox").first.check()
    phone.get_by_role("button", name="Swap the two ticked").click()
    expect(drafted.nth(1)).to_contain_text(moved)
    expect(on_the_television(".empty")).to_contain_text("7 warbands checked in")
    phone.get_by_role("button", name="Publish").click()
    expect(phone.get_by_text("Round 1 is published.")).to_be_visible()
    expect(on_the_television(".games li")).to_have_count(3)

    for page in (player, phone, phone):
        page.goto(url("seasons:tonight", campaign.pk))
        page.get_by_role("link", name="Enter result").first.click()
        page.get_by_role("radiogroup", name="Your result").get_by_label("Won").check()
        page.get_by_role("button", name="Save battle").click()
        page.get_by_text("Battle saved").or_(anyway := page.get_by_role("button", name="Do it anyway")).wait_for()
        if anyway.is_visible():
            anyway.click()
            page.get_by_text("Battle saved").wait_for()

    expect(on_the_television(".games .played")).to_have_count(3)
    expect(television.locator(".games")).to_contain_text("Eels won")
    expect(television.locator(".ranks b")).to_have_text(["3"] * 3 + ["0"] * 5)
    assert sorted(row.played for row in get_current_standings(campaign).rows) == [0] + [1] * 7
    with television.expect_response(lambda response: "seen=" in response.url) as unchanged:
        television.clock.run_for(5000)
    assert unchanged.value.status == 204


@pytest.mark.slow
def test_tonight_refreshes_itself_and_the_table_beside_it(campaign, organiser, phone_of):
    [table] = by_hand(campaign, club_today(), enlist(campaign, "Company", "Saints"))
    desktop = phone_of(organiser, viewport=DESKTOP)
    desktop.clock.install()
    desktop.goto(url("seasons:tonight", campaign.pk))
    expect(desktop.locator(".league tbody tr").first).to_contain_text("0-0-0")
    expect(desktop).to_have_title("Tonight · Wyrdledger")
    desktop.get_by_text("Organise").click()
    play(table)
    desktop.clock.run_for(10_000)
    expect(desktop.locator(".games")).to_contain_text("Company won")
    expect(desktop.locator(".league tbody tr").first).to_contain_text("1-0-0")
    expect(desktop.get_by_role("link", name="Print the pack")).to_be_visible()


# The words on the screen, and whether any of them lies outside it or outside a box that hides what overflows.
ON_THE_SCREEN = """() => {
    const words = [], cut = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const range = new Range(), text = texts.currentNode, parent = text.parentElement;
        range.selectNode(text);
        const box = parent.closest("[data-paged]")?.getBoundingClientRect() ?? {bottom: innerHeight, right: innerWidth};
        const lines = parent.closest(".unseen") ? [] : [...range.getClientRects()];
        const spills = (line) =>
            line.bottom > Math.min(box.bottom, innerHeight) + 1 || line.right > Math.min(box.right, innerWidth) + 1;
        const list = parent.closest(".games, .ranks")?.className;
        if (lines.length) (lines.some(spills) ? cut : words).push([list, text.data]);
    }
    return {words, cut};
}"""


@pytest.mark.slow
def test_the_television_pages_through_32_long_names_under_a_long_notice(phone_of, campaign, organiser):
    names = [f"The Most Worshipful Company of Lamplighters and Chandlers {number}" for number in range(32)]
    play(paired(campaign, enlist(campaign, *names)).pairings.first())
    pin_notice(campaign, "Doors at seven.\n\n" * 22 + "Bring ruins.", by=organiser)
    invite_players(by=organiser)
    television = phone_of(organiser, viewport=DESKTOP)
    television.clock.install()
    television.goto(url("seasons:display", campaign.pk))
    expect(television.get_by_label("Pinned notice")).to_be_visible()
    for width, height in ((1280, 720), (1920, 1080)):
        television.set_viewport_size({"width": width, "height": height})
        shown = set()
        for _ in range(6):
            television.clock.fast_forward(10_000)
            screen = television.evaluate(ON_THE_SCREEN)
            assert screen["cut"] == []
            shown |= set(map(tuple, screen["words"]))
        assert shown >= {(part, name) for part in ("rows games", "ranks") for name in names} | {(None, "Bring ruins.")}
        assert any(" won" in words for _, words in shown)
