"""Logging and correcting a battle in a browser."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.clubs import links
from campaign.clubs.models import Link
from campaign.warbands.managing import rename_warrior
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from campaign.web.clock import club_today
from tests.journeys.battle_form import Thumb
from tests.play import did, fight, fighter, guest, rating, side

pytestmark = pytest.mark.django_db(transaction=True)

PASSWORD = "ash and ember"


def sign_up(page, name, button):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def found(page, *buttons):
    for name in buttons:
        page.get_by_role("button", name=name).first.click()
        expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    page.get_by_role("button", name="Join campaign").click()
    expect(page.get_by_role("link", name="Log a battle")).to_be_visible()
    return Warband.objects.latest("pk")


def test_from_an_empty_site_to_the_experience_of_the_bridge(phone_of):
    kim, jo = phone_of(), phone_of()
    kim.goto(links.get_link_path(links.create_link(Link.Kind.SET_UP)))
    kim.get_by_label("Club’s name").fill("The Cellar Club")
    sign_up(kim, "Kim", "Found the club")
    kim.get_by_role("link", name="Create a warband").click()
    heroes = ("+ Champion", "+ Champion", "+ Youngblood", "+ Youngblood")
    groups = ("+ Warrior", "One model more", "One model more", "+ Marksman", "One model more")
    wolves = found(kim, "Reikland Mercenaries", *heroes, *groups)

    roster_page = kim.url
    kim.get_by_text("More", exact=True).first.click()
    kim.get_by_role("link", name="Invite players").click()
    jo.goto(kim.locator("#link").inner_text())
    sign_up(jo, "Jo", "Join")
    sisters = found(jo, "Sisters of Sigmar", "Use a ready warband")

    leader, champion, _, youngblood, _, group, _ = (each.label for each in roster_of(wolves))
    kim.goto(roster_page)
    thumb = Thumb(kim)
    thumb.tap(kim.get_by_role("link", name="Log a battle"))
    thumb.tap(kim.locator("#scenario-picker summary"))
    thumb.tap(kim.get_by_label("The Bridge", exact=True))
    # In a larger club the opponent has to be picked too.
    thumb.tap(kim.locator("#rival-picker summary"))
    thumb.tap(kim.get_by_role("radio", name=sisters.name))
    expect(kim.get_by_text(f"You are the defender: rating 86 against {sisters.rating}")).to_be_visible()
    thumb.tell_the_reference_game(leader, champion, youngblood, group)
    assert thumb.taps <= 18

    kim.get_by_role("link", name="Warband", exact=True).click()
    expect(kim.get_by_role("link", name="140 Rating")).to_be_visible()
    kim.locator(".warrior", has_text=group).get_by_role("link", name=re.compile(r"8\s*XP")).click()
    expect(kim.locator("main")).to_contain_text(re.compile(r"Survives\s*\+5"))
    expect(kim.locator("main")).to_contain_text(re.compile(r"Destroying the Bridge\s*\+2"))

    jo.reload()
    expect(jo.get_by_text(re.compile("report", re.IGNORECASE)).first).to_be_visible()
    jo.get_by_role("link", name="League").last.click()
    expect(jo.get_by_role("row").nth(1)).to_contain_text(wolves.name)


@pytest.mark.slow
def test_from_a_pairing_the_reference_game_takes_14_taps(campaign, company, saints, phone_of):
    battle = plan_battle(campaign, [company, saints], club_today(), scenario_slug="the-bridge")
    thumb = Thumb(page := phone_of(company.owner))
    page.goto(reverse("battles:battle", args=[battle.pk]))
    thumb.tap(page.get_by_role("link", name="Enter result"))
    thumb.tell_the_reference_game("Odo", "Brida", "Pim", "Warriors")
    assert thumb.taps <= 14


@pytest.mark.slow
def test_a_tally_survives_a_lost_signal_and_a_reload(campaign, company, saints, phone_of):
    thumb = Thumb(page := phone_of(company.owner, viewport={"width": 320, "height": 640}))
    page.goto(reverse("reports:log", args=[campaign.pk]))
    page.get_by_label("More: Taken out by Odo").click()
    expect(thumb.row("Odo")).to_contain_text("20 → 22")
    page.context.set_offline(True)
    page.get_by_label("More: Taken out by Odo").click()
    thumb.row("Wendel").get_by_label("Out", exact=True).click()
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()

    page.context.set_offline(False)
    page.reload()
    expect(thumb.row("Odo")).to_contain_text("20 → 23")
    thumb.roll_d66("Wendel", 2, 3)
    expect(thumb.row("Wendel")).to_contain_text("Arm Wound for Wendel")
    thumb.row("Wendel").get_by_role("button", name="Roll for me").click()
    expect(thumb.row("Wendel")).to_contain_text("Rolled by the site")
    page.reload()
    expect(thumb.row("Wendel")).to_contain_text("Rolled by the site")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert (Battle.objects.count(), rating(company)) == (0, 96)

    thumb.roll_d66("Wendel", 4, 4)
    page.get_by_label("Won").click()
    page.get_by_role("button", name="Save battle").click()
    expect(page.get_by_text("Battle saved")).to_be_visible()
    assert (fighter(company, "Odo").xp, rating(company)) == (24, 111)

    page.goto(reverse("reports:log", args=[campaign.pk]))
    expect(page.get_by_label("Taken out by Odo", exact=True)).to_have_value("0")


@pytest.mark.slow
def test_a_late_answer_undoes_no_later_tap(campaign, company, saints, phone_of):
    thumb = Thumb(page := phone_of(company.owner))
    page.goto(reverse("reports:log", args=[campaign.pk]))
    held = []
    page.route("**/battles/new/", lambda route: held.append(route), times=1)
    page.get_by_label("Won").click()
    # Stands for the redraw after which htmx no longer knows of the request in flight.
    page.evaluate("form => { form.dataset.redrawn = ''; htmx.process(form) }", page.locator("#report").element_handle())
    page.get_by_label("More: Taken out by Odo").click()
    expect(thumb.row("Odo")).to_contain_text("20 → 23")
    page.get_by_label("Won").focus()
    with page.expect_response("**/battles/new/"):
        held[0].continue_()
    page.wait_for_timeout(200)
    assert page.get_by_label("Taken out by Odo", exact=True).input_value() == "1"


@pytest.mark.slow
def test_a_tap_is_not_lost_to_a_redraw_that_comes_while_the_finger_is_down(campaign, company, saints, phone_of):
    thumb = Thumb(page := phone_of(company.owner, viewport={"width": 390, "height": 1600}))
    page.goto(reverse("reports:log", args=[campaign.pk]))
    held = []
    page.route("**/battles/new/", lambda route: held.append(route), times=1)
    thumb.row("Odo").get_by_label("Out", exact=True).click()  # its dice will push the rows below it down
    page.get_by_label("More: Taken out by Brida").hover()
    page.mouse.down()
    page.wait_for_timeout(100)
    with page.expect_response("**/battles/new/"):
        held[0].continue_()
    page.wait_for_timeout(200)
    page.mouse.up()
    expect(thumb.row("Brida")).to_contain_text("8 → 10")
    expect(thumb.row("Odo")).to_contain_text("Injury for Odo")


@pytest.mark.slow
def test_a_battle_is_logged_by_keyboard_without_javascript(campaign, company, saints, phone_of):
    thumb = Thumb(page := phone_of(company.owner, java_script_enabled=False))
    page.goto(reverse("reports:log", args=[campaign.pk]))
    page.get_by_label("Won").press("Space")
    thumb.row("Warriors").get_by_role("spinbutton").fill("1")
    page.keyboard.press("Enter")
    thumb.row("Warriors").get_by_role("radio", name="2").press("Space")
    page.get_by_role("button", name="Save battle").press("Enter")
    expect(page.get_by_text("Battle saved: +8 XP")).to_be_visible()
    assert fighter(company, "Warriors").models == 3


@pytest.mark.slow
def test_an_old_battle_is_corrected_in_five_taps_and_the_history_says_by_whom(company, saints, phone_of):
    fight(side(company, "won", Odo=did(enemies=2)), side(saints, "lost"), scenario="the-bridge")
    fight(side(company, "won"), guest("lost"))
    rename_warrior(company, fighter(company, "Odo").id, "Ulric", by=company.owner)
    thumb = Thumb(page := phone_of(company.owner))
    page.goto(reverse("warbands:roster", args=[company.pk]))
    thumb.tap(page.get_by_role("link", name=re.compile(r"34\s*XP")))
    thumb.tap(page.get_by_role("link", name="Correct battle").last)
    thumb.tap(page.get_by_label("Fewer: Taken out by Ulric"))
    thumb.tap(page.get_by_role("button", name="Review correction"))
    for change in ("Ulric: enemies 2 → 1", "Ulric XP 32 → 31", "Ulric XP 34 → 33"):
        expect(page.get_by_role("row", name=change)).to_be_visible()
    thumb.tap(page.get_by_role("button", name="Save correction"))
    expect(page.get_by_text(f"Corrected by {company.owner}")).to_be_visible()
    assert (thumb.taps, fighter(company, "Ulric").xp) == (5, 33)
    page.go_back()
    expect(page.get_by_label("Taken out by Ulric", exact=True)).to_have_value("1")
    page.go_forward()

    page.get_by_role("link", name="Ulric").click()
    expect(page.get_by_text(re.compile(f"Corrected by {company.owner}", re.IGNORECASE))).to_be_visible()


@pytest.mark.slow
def test_a_refused_battle_leads_to_each_row_that_lacks_a_die(campaign, company, saints, phone_of):
    thumb = Thumb(page := phone_of(company.owner))
    page.goto(reverse("reports:log", args=[campaign.pk]))
    page.get_by_label("Won").click()
    for name in ("Odo", "Wendel"):
        thumb.row(name).get_by_label("Out", exact=True).click()
        expect(thumb.row(name)).to_contain_text(f"Injury for {name}")
    page.get_by_role("button", name="Save battle").click()
    expect(rows := page.get_by_role("alert").get_by_role("link")).to_have_count(2)
    rows.last.click()
    expect(thumb.row("Wendel").get_by_role("radiogroup", name="Second die")).to_be_in_viewport()


@pytest.mark.slow
def test_a_draft_from_another_day_says_so_until_it_is_dropped(campaign, company, saints, phone_of):
    page = phone_of(company.owner)
    page.goto(reverse("reports:log", args=[campaign.pk]))
    (day := page.locator("#when summary")).click()
    page.get_by_label("Date of the battle").fill("2020-03-07")
    page.reload()
    expect(day).to_have_text("7 Mar 2020, not today")
    page.get_by_role("button", name="Start again").click()
    expect(day).to_have_text(re.compile(rf"{club_today():%b %Y}$"))


@pytest.mark.slow
def test_a_draft_that_is_still_on_its_way_does_not_outlive_start_again(campaign, company, saints, phone_of):
    page, held = phone_of(company.owner), []
    page.goto(reverse("reports:log", args=[campaign.pk]))
    page.route("**/report-draft/", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/report-draft/"):
        page.get_by_label("Won").click()
    page.get_by_role("button", name="Start again").click()
    page.wait_for_timeout(300)
    held[0].continue_()
    expect(page.get_by_text("Draft cleared")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Won")).not_to_be_checked()


@pytest.mark.slow
def test_saving_a_battle_is_one_round_trip_and_a_reload_saves_nothing_again(company, saints, phone_of):
    page, loaded = phone_of(company.owner), []
    page.goto(f"{reverse('reports:log', args=[company.campaign_id])}?rival={saints.pk}")
    page.on("request", lambda request: request.is_navigation_request() and loaded.append(request.method))
    page.get_by_label("Won").click()
    page.get_by_role("button", name="Save battle").click()
    expect(page.get_by_text("Battle saved")).to_be_visible()
    page.wait_for_url(reverse("aftermath:checklist", args=[company.sides.get().chapter_id]))
    page.reload()
    assert (loaded, Battle.objects.count()) == (["POST", "GET"], 1)
