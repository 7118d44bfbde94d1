"""A whole game with no signal, from a closed browser, on two phones."""

from contextlib import contextmanager

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.urls import reverse
from playwright.sync_api import expect

from campaign.battles.models import Battle
from campaign.warbands.rosters import roster_of
from scenarios.offline import views
from tests.conftest import PHONE
from tests.journeys.accessibility import accessibility_faults
from tests.journeys.battle_form import Thumb
from tests.journeys.copies import install_newest_worker, wait_for_copies
from tests.play import COMPANY, fighter, make_warband

pytestmark = pytest.mark.django_db(transaction=True)


def sign_in(context, client, live_server):
    name = settings.SESSION_COOKIE_NAME
    context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url, "expires": 2**31}])


@pytest.fixture
def browser_of(browser_type, browser_type_launch_args, live_server, client_of, tmp_path):
    """Opens a member's own browser, which keeps its cookies and storage when it is closed."""

    @contextmanager
    def open_browser(member, *, has_signal, at="/"):
        folder, errors = tmp_path / str(member.pk), []
        # Playwright's own `offline` does not reach a service worker, so the site's name is made unknown.
        cut_off = [] if has_signal else ["--host-resolver-rules=MAP * ~NOTFOUND"]
        options = {"base_url": live_server.url, "viewport": PHONE, "args": cut_off}
        is_new = not folder.exists()
        with browser_type.launch_persistent_context(folder, **browser_type_launch_args, **options) as context:
            if is_new:
                sign_in(context, client_of(member), live_server)
            page = context.pages[0]
            page.on("pageerror", lambda error: errors.append(error.stack))
            page.goto(at)
            yield page
        assert not errors

    return open_browser


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def start_the_bridge(page, rival):
    page.get_by_role("link", name="Battles", exact=True).click()
    page.get_by_role("link", name="Play at the table").click()
    page.get_by_label(rival.name).check()
    page.get_by_label("The Bridge", exact=True).check()
    tap(page, "Set up the game")
    expect(page.get_by_role("heading", level=1)).to_have_text("The Bridge")


def wait_until_nothing_waits(page):
    """On the outbox's page. A slow site's page may take the place of a copy meanwhile, and a send may be repeated."""
    expect(page.locator("#games")).to_have_attribute("data-waiting", "0", timeout=90_000)
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()


def test_the_reference_game_is_played_and_logged_on_two_phones_with_no_signal(campaign, company, browser_of):
    groups = [("Guards", "Warrior", 3, ["Axe"]), ("Bows", "Marksman", 2, ["Bow"])]
    wolves = make_warband(campaign, "The Wolves", [*COMPANY[:5], *groups])
    for member in (wolves.owner, company.owner):
        with browser_of(member, has_signal=True) as page:
            wait_for_copies(page)

    with browser_of(wolves.owner, has_signal=False) as page:
        expect(page.get_by_text("The site did not answer. This is your phone’s copy")).to_be_visible()
        start_the_bridge(page, company)
        page.get_by_text("The scenario’s steps").click()
        expect(page.get_by_text("Toughness 5 and 5 Wounds")).to_be_visible()
        tap(page, "More: Taken out by Odo", "More: Taken out by Odo", "Next turn", "Out: Pim", "Out: Guards 2")
        tap(page, "Stunned: Wendel", "Out: Wendel", "Undo")
        for who, deed in (("Brida", "Crossing"), ("Guards", "Crossing"), ("Guards", "Destroying")):
            page.get_by_role("group", name=who, exact=True).get_by_role("button", name=f"{deed} the Bridge").click()
        expect(page.locator(".forces")).to_contain_text("2 of 10 out Rout test at 3")
        assert not accessibility_faults(page)
        page.get_by_role("link", name="Quick reference").click()
        page.get_by_role("searchbox").fill("armor saves")
        expect(page.locator(".found > div").first).to_contain_text("light armour 6")
        tap(page, "Close")
        page.get_by_role("link", name="The Company").click()
        page.get_by_role("link", name="Crossbow").click()
        expect(page.get_by_role("dialog")).to_contain_text("Range 30")
        expect(page.locator("#outbox-badge")).to_contain_text("waiting")

    with browser_of(wolves.owner, has_signal=False) as page:
        page.get_by_role("link", name="Warband", exact=True).click()
        page.get_by_role("link", name="Log a battle").click()
        thumb = Thumb(page)
        page.get_by_label("Won").click()
        thumb.roll_d66("Pim", 4, 3)
        thumb.row("Guards").get_by_role("radio", name="1").click()
        expect(page.locator("#foot")).to_contain_text("+46 XP, 14 advances Provisional")
        assert not accessibility_faults(page)
        tap(page, "Save battle")
        expect(page.get_by_text("Saved on this phone:")).to_be_visible()

    with browser_of(company.owner, has_signal=False) as page:
        start_the_bridge(page, wolves)
        tap(page, "More: Taken out by Corvin", "Next turn", "Out: Wendel")
        page.get_by_role("link", name="Report").click()
        page.get_by_label("Lost", exact=True).click()
        Thumb(page).roll_d66("Wendel", 2, 3)
        page.get_by_role("group", name="Arm Wound for Wendel").get_by_role("radio", name="1").click()
        tap(page, "Save battle")
        page.get_by_role("link", name="Change it").click()
        page.get_by_role("group", name="Arm Wound for Wendel").get_by_role("radio", name="4").click()
        tap(page, "Save battle")
        expect(page.get_by_text("provisionally")).to_be_visible()
    assert not Battle.objects.exists()

    for member in (wolves.owner, company.owner):
        with browser_of(member, has_signal=True, at=reverse("offline:outbox")) as page:
            wait_until_nothing_waits(page)
    battle = Battle.objects.get()
    assert (battle.state, battle.scenario_slug) == ("played", "the-bridge")
    earned = {each.label: each.xp - each.unit.starting_xp for each in roster_of(wolves)}
    assert earned == {"Odo": 12, "Brida": 6, "Corvin": 5, "Pim": 5, "Wendel": 5, "Guards": 8, "Bows": 5}
    assert (fighter(wolves, "Guards").models, fighter(company, "Corvin").xp) == (2, 14)
    assert fighter(company, "Wendel").games_to_miss == 1


@pytest.mark.thorough
def test_the_outbox_outlasts_a_new_version_and_another_account_which_sees_none_of_it(
    company, saints, browser_of, client_of, live_server, monkeypatch
):
    def sign_in_afresh(page, member):
        sign_in(page.context, client_of(member), live_server)
        page.goto("/")

    def list_caches(page):
        return sorted(page.evaluate("caches.keys()"))

    with browser_of(company.owner, has_signal=True) as page:
        wait_for_copies(page)
    with browser_of(company.owner, has_signal=False) as page:
        start_the_bridge(page, saints)
        tap(page, "More: Taken out by Odo")
        expect(page.locator("#outbox-badge")).to_have_text("3 waiting")

    Session.objects.all().delete()
    worker = views.build_worker().replace('"version": "', '"version": "next-')
    monkeypatch.setattr(views, "build_worker", lambda: worker)
    with browser_of(company.owner, has_signal=True) as page:
        expect(page.get_by_role("button", name="Sign in")).to_be_visible()
        assert not [name for name in list_caches(page) if name.startswith("pages")]
        install_newest_worker(page)
        sign_in_afresh(page, saints.owner)
        wait_for_copies(page)
        page.goto(reverse("offline:outbox"))
        wait_until_nothing_waits(page)
        assert not Battle.objects.exists()
        sign_in_afresh(page, company.owner)
        wait_for_copies(page)
        _, files, pages = list_caches(page)
        assert (files.startswith("files next-"), pages.endswith(f"-{company.owner.user_id}")) == (True, True)
        page.goto(reverse("offline:outbox"))
        wait_until_nothing_waits(page)
    assert Battle.objects.get().game_events.filter(kind="enemies").count() == 1
