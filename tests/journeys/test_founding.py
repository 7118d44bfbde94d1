"""Founding a warband."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from tests.factories import MemberFactory
from tests.journeys.accessibility import accessibility_faults

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_reference_warband_is_founded_in_22_taps_with_no_typing(campaign, phone_of):
    page = phone_of(MemberFactory(club=campaign.club))
    page.goto(reverse("warbands:list", args=[campaign.pk]))
    taps = []

    def tap(name, role="button"):
        taps.append(name)
        page.get_by_role(role, name=name).first.click()

    def spend(name, left):
        tap(name)
        expect(page.locator("#gold")).to_have_text(f"{left} gc")
        expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)

    tap("Create a warband", "link")
    spend("Reikland Mercenaries", 440)
    for name, left in [
        *[("Sword 10", 430), ("Light Armour", 410)],
        *[("+ Champion", 375), ("Sword 10", 365), ("+ Champion", 330), ("Sword 10", 320)],
        *[("+ Youngblood", 305), ("Club", 302), ("+ Youngblood", 287), ("Axe", 282)],
        *[("+ Warrior", 257), ("Club", 254), ("One model more", 226), ("One model more", 198)],
        *[("+ Marksman", 173), ("Crossbow", 148), ("One model more", 98)],
    ]:
        spend(name, left)
    assert not accessibility_faults(page)
    tap("Join campaign")

    expect(page.get_by_role("link", name="86 Rating")).to_be_visible()
    roster = roster_of(Warband.objects.get(is_draft=False))
    assert (len(roster.heroes), len(roster.groups), roster.gold) == (5, 2, 98)
    assert all(len(each.items) > 1 for each in roster)
    assert len(taps) <= 22
    page.set_viewport_size({"width": 390, "height": 844})
    second, foot = page.locator(".warrior").nth(1).bounding_box(), page.locator(".foot").bounding_box()
    assert second["y"] + second["height"] <= foot["y"]


def test_going_back_to_pick_another_list_leaves_one_draft_unless_the_first_was_worked_on(campaign, player, phone_of):
    page = phone_of(player)
    page.goto(reverse("warbands:mine", args=[campaign.pk]))

    def pick(name):
        page.get_by_role("button", name=name).first.click()
        expect(page.locator("#gold")).to_be_visible()
        return sorted(Warband.objects.values_list("list_slug", flat=True))

    for name, slug in (("Reikland", "reiklanders"), ("Undead", "undead"), ("Reikland", "reiklanders")):
        assert pick(name) == [slug]
        page.go_back()
    page.get_by_role("link", name="Warband", exact=True).click()
    page.get_by_role("button", name="Sword 10").click()
    expect(page.locator("#gold")).to_have_text("430 gc")
    page.goto(reverse("warbands:found", args=[campaign.pk]))
    assert pick("Undead") == ["reiklanders", "undead"]


@pytest.mark.slow
def test_a_ready_warband_is_changed_without_javascript(campaign, phone_of):
    page = phone_of(MemberFactory(club=campaign.club), java_script_enabled=False)
    page.goto(reverse("warbands:mine", args=[campaign.pk]))
    for name in ("Undead", "Use a ready warband"):
        page.get_by_role("button", name=name).first.click()
    page.get_by_role("link", name="Change").first.click()
    page.get_by_role("button", name="Give back Helmet").click()
    page.get_by_role("textbox", name="Name").fill("Count Orlo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Count Orlo")).to_be_visible()
    page.get_by_role("button", name="Join campaign").click()
    expect(page.get_by_role("link", name="11 Gold")).to_be_visible()
