"""Looking a rule up in mid-game, and printing the quick reference."""

import pytest
from playwright.sync_api import expect

from campaign.web.templating import url
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.printing import print_sheets, words_on
from tests.journeys.table import tap
from tests.table import Players

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_a_rule_is_looked_up_without_leaving_the_game(company, saints, phone_of):
    page, game = phone_of(company.owner), url("table:game", Players("skirmish", company, saints).battle.pk)
    page.goto(game)
    expect(page.get_by_role("img", name="within 8 inches of opposite edges")).to_be_visible()
    tap(page, "Begin")
    page.get_by_role("link", name="Rules", exact=True).click()
    panel = page.get_by_role("dialog", name="Quick reference")
    box, first = panel.get_by_role("searchbox"), panel.locator(".found dl > div, .found > div").first
    expect(panel.get_by_text("Attacker's WS down")).to_be_visible()
    box.press_sequentially("armor saves")
    expect(first).to_contain_text("light armour 6, heavy 5+")
    box.fill("halbard")
    expect(first).to_contain_text("Strength as user +1")
    assert not accessibility_faults(page)
    panel.get_by_role("button", name="Close").click()
    assert page.url.endswith(game)

    # On a laptop it stands beside the game, and a tap there leaves the search as it is.
    page.set_viewport_size({"width": 1440, "height": 900})
    tap(page, "Out: Pim", ".force.shown")
    expect(box).to_have_value("halbard")
    expect(first).to_be_in_viewport()

    page.context.set_offline(True)
    box.fill("stunned")
    expect(first).to_contain_text("Face down, and can do nothing")

    page.context.set_offline(False)
    page.goto(url("glossary:reference", company.campaign_id))
    for paper in ("A4", "Letter"):
        [sheet] = print_sheets(page, paper)
        assert "Spell Damage" in words_on(sheet)
