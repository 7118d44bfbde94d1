"""Taps on a signal that is slow or gone, with no service worker, as on a club's own network."""

import datetime

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.battles.models import Battle
from campaign.web.clock import club_today
from tests.journeys.battle_form import Thumb
from tests.journeys.table import look_up, tap
from tests.play import COMPANY, fight, fighter, make_warband, side, unfiled
from tests.table import Players

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

DELIVER = "**/outbox/commands/"


def test_taps_show_before_the_site_answers_and_each_counts_once(campaign, phone_of):
    own = make_warband(campaign, warriors=[("Odo", "Mercenary Captain", 1, ["Lucky Charm"]), *COMPANY[1:]])
    players = Players("the-bridge", own, make_warband(campaign, "The Wardens", [("Kurt", "Mercenary Captain", 1, [])]))
    players.answer(1)
    players.turns()
    page = phone_of(own.owner)
    page.goto(players.address)
    page.get_by_text("Wound the bridge").click()
    page.locator("#state").get_by_role("button", name="Brida").dblclick()
    tap(page, "Lucky Charm used: Odo")
    assert players.game.wounds_left == 4
    page.get_by_text("End the game").click()
    tap(page, "The Company won")

    # The first is carried out but its answer is lost, and the rest are held up.
    held = []
    page.route(DELIVER, lambda route: held.append(route))
    with page.expect_request(DELIVER):
        for name in ("More: Taken out by Odo", "More: Taken out by Odo", "Down: Pim", "Stunned: Pim"):
            page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("group", name="Taken out by Odo")).to_contain_text("2")
    expect(page.get_by_role("button", pressed=True, name="Stunned: Pim")).to_be_visible()
    expect(page.get_by_role("button", pressed=False, name="Down: Pim")).to_be_visible()
    held[0].fetch()
    page.reload()
    expect(page.get_by_role("group", name="Taken out by Odo")).to_contain_text("2")
    page.get_by_role("link", name="Report").click()
    page.unroute(DELIVER)
    expect(page.get_by_role("spinbutton", name="Taken out by Odo")).to_have_value("2")


def test_an_idle_table_asks_under_200_times_an_hour_and_never_while_hidden(company, saints, phone_of):
    players, page = Players("skirmish", company, saints), phone_of(company.owner)
    page.clock.install()
    page.goto(players.address)
    page.evaluate("() => { polls = 0; fetch = async () => (polls += 1, new Response(null, { status: 204 })); }")
    page.clock.run_for(3_600_000)
    assert 120 < page.evaluate("polls") < 200
    page.evaluate("polls = 0; Object.defineProperty(document, 'hidden', { value: true })")
    look_up(page)
    page.clock.run_for(3_600_000)
    assert page.evaluate("polls") == 0


def test_a_report_that_needs_more_dice_is_held_then_mended_and_signing_out_warns_of_it(company, saints, phone_of):
    page = phone_of(company.owner)
    with page.expect_response("**/kit/"):
        page.goto(reverse("reports:log", args=[company.campaign_id]))
    page.context.set_offline(True)
    thumb = Thumb(page)
    page.get_by_label("Won").click()
    thumb.row("Pim").get_by_label("Out", exact=True).click()
    thumb.roll_d66("Pim", 1, 6)
    page.get_by_role("group", name="Multiple Injuries").get_by_role("radio", name="2").click()
    page.get_by_label("Further dice for Pim").fill("43")
    page.get_by_role("button", name="Save battle").click()
    expect(page.get_by_text("Saved on this phone:")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("could not be saved")).to_be_visible()

    page.goto(reverse("clubs:account"))
    page.get_by_role("button", name="Sign out", exact=True).click()
    page.get_by_role("link", name="1 waiting").click()
    page.get_by_role("button", name="Open it in the battle form").click()
    expect(page.get_by_role("radiogroup", name="First die")).to_have_count(3)
    for die, face in (("First die", "4"), ("Second die", "3")):
        page.get_by_role("radiogroup", name=die).last.get_by_label(face).click()
    page.get_by_role("button", name="Save battle").click()
    expect(page.get_by_text("Battle saved")).to_be_visible()
    assert (Battle.objects.count(), fighter(company, "Odo").xp) == (1, 22)

    page.goto(reverse("clubs:account"))
    page.get_by_role("button", name="Sign out", exact=True).click()
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    assert page.evaluate("indexedDB.databases()") == []


@pytest.mark.parametrize("days_ago", [1, 15])
def test_an_owed_report_whose_save_is_lost_is_saved_again_for_the_same_battle(company, saints, phone_of, days_ago):
    make_warband(company.campaign, "The Eels")
    battle = fight(side(saints, "lost"), unfiled(company, "won"), date=club_today() - datetime.timedelta(days_ago))
    page = phone_of(company.owner)
    page.goto(reverse("reports:report", args=[battle.pk]))
    # The address that the service worker gives for a save that the site does not answer.
    posted = page.locator("#report").evaluate("(form) => String(new URLSearchParams(new FormData(form)))")
    page.goto(f"{reverse('offline:report', args=[company.pk])}?battle={battle.pk}&{posted}&with-report=1")
    expect(page.get_by_text("Save again")).to_be_visible()
    if days_ago > 7:  # the phone does not know who fought it
        page.locator("#rival-picker summary").click()
        page.get_by_role("radio", name=saints.name).click()
    expect(page.locator("#rival-picker summary")).to_contain_text(saints.name)
    page.get_by_role("button", name="Save battle").click()
    expect(page.get_by_role("heading", name=f"After {battle}")).to_be_visible()
    assert (Battle.objects.count(), fighter(company, "Odo").xp) == (1, 22)
