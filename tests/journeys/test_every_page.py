"""Everyone can use it: each page in the URL map, on the narrowest phone, by day and by night."""

from collections import defaultdict

import pytest
from django.test import Client
from django.urls import reverse

from campaign.battles.models import Battle
from campaign.rules.loader import load_book
from campaign.warbands.founding import found_warband
from scenarios.library.lookup import find_scenario
from scenarios.library.writing import add_scenario
from scenarios.reports.correcting import void_battle
from testing.routes import routes
from testing.samples import sample_arguments
from tests.hosted import play_hosted_season
from tests.journeys.accessibility import NARROW, accessibility_faults

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

# They answer a GET, but with a file, a fragment or a redirect to a page that is visited.
NOT_PAGES = {
    *("health", "clubs:download-pack", "library:download", "exchange:blank", "exchange:progress", "news:pinned"),
    *("offline:worker", "offline:manifest", "offline:kit"),
    *("api:root", "clubs:home", "warbands:mine", "reports:chapter"),
    *("pictures:image", "news:public-picture", "news:public-preview", "news:public-roster-preview"),
    *("news:shared-picture", "news:shared-preview"),
    *("host:answer", "host:download"),
}
# Checked in test_importing.py and test_captives.py, which make an upload and a captive's fate.
CHECKED_ELSEWHERE = {"exchange:preview", "aftermath:take-back"}
NEEDS_DAMAGE = {"host:recover"}


def addresses_for(organiser):
    campaign = organiser.club.campaigns.get()
    void_battle(voided := campaign.battles.earliest("pk"), by=organiser)
    samples = defaultdict(int, sample_arguments(campaign)) | {
        "reports:unvoid battle_id": voided.pk,
        "library:edit slug": add_scenario(find_scenario(campaign.club_id, "skirmish"), by=organiser).slug,
        "table:game battle_id": campaign.battles.filter(state=Battle.State.PLANNED).earliest("pk").pk,
        "warbands:founding warband_id": found_warband(
            campaign, "Latecomers", load_book().find_list("undead"), by=organiser
        ).pk,
    }
    addresses = {route.name: route.address(samples) for route in routes()}
    addresses["glossary:entry"] += "?name=Sword"
    return addresses


def test_no_page_has_an_axe_violation_a_sideways_scroll_or_a_script_error(phone_of, client_of, settings, tmp_path):
    organiser = play_hosted_season(settings, tmp_path, warbands=4, battles=5)
    settings.OPEN_SIGN_UP = True
    visitors = [(client_of(organiser), phone_of(organiser, viewport=NARROW)), (Client(), phone_of(viewport=NARROW))]
    faults, unseen = {}, set()
    for name, address in addresses_for(organiser).items():
        for client, page in visitors:
            answer = client.get(address)
            if answer.status_code == 405:
                break
            if answer.status_code == 200 and not answer.streaming and answer.content.startswith(b"<!doctype"):
                page.goto(address)
                faults |= {name: found} if (found := accessibility_faults(page)) else {}
                break
        else:
            unseen.add(name)
    assert faults == {}
    assert not (strays := unseen ^ (NOT_PAGES | CHECKED_ELSEWHERE | NEEDS_DAMAGE)), (
        f"Give each a sample, or a reason: {strays}"
    )


def test_the_check_finds_faint_words_by_night_and_a_page_too_wide(phone_of):
    page = phone_of()
    page.set_content(
        "<style>@media (prefers-color-scheme: dark) { p { color: #eee } }</style><p style='width: 400px'>Ash</p>"
    )
    kinds = {fault.partition(":")[0] for fault in accessibility_faults(page)}
    assert {"document-title", "color-contrast", "408 px wide"} <= kinds


def test_the_site_can_be_added_to_a_home_screen(browser_type, whole_chromium, live_server, tmp_path):
    # Chromium installs nothing from the private windows that other tests use.
    with browser_type.launch_persistent_context(tmp_path, executable_path=whole_chromium) as profile:
        page = profile.new_page()
        page.goto(live_server.url + reverse("clubs:sign-in"))
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        icon = page.request.get(page.locator("[rel=apple-touch-icon]").evaluate("link => link.href"))
        assert icon.headers["content-type"] == "image/png"
        page.goto(live_server.url + reverse("health"))
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"], "the check can fail"
