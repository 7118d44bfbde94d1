"""Answering the post-battle checklist in a browser."""

import re

from playwright.sync_api import expect

from tests.play import COMPANY, did, fight, guest, make_warband, side

# Fourteen advances, five exploration dice and a location's die, a sale, and the end. Each entry is one tap.
REFERENCE_TAPS = [
    *("3", "Step Aside", "7", "WS 4 → 5", "8", "2"),  # Odo
    *("6", "1", "11", "Quick Shot"),  # Brida
    *("9", "5"),  # Corvin
    *("7", "BS 2 → 3", "5", "Dodge"),  # Pim
    *("8", "6", "6", "4"),  # Wendel
    *("5", "3"),  # Warriors
    *("7", "BS 4 → 5", "9"),  # Marksmen
    *("6", "6", "4", "3", "1", "2"),
    "Sell 3: 65 gc",
]


def reference_game(campaign):
    """The Bridge, won by five Heroes and two groups with two casualties."""
    band = make_warband(
        campaign, warriors=[*COMPANY[:5], ("Warriors", "Warrior", 3, ["Club"]), ("Marksmen", "Marksman", 2, [])]
    )
    tallies = {
        "Odo": did(enemies=2),
        "Brida": did(deeds={"crossed-bridge": 1}),
        "Pim": did(43),
        "Warriors": did(1, deeds={"crossed-bridge": 1, "destroyed-bridge": 1}),
    }
    fight(side(band, "won", role="defender", **tallies), guest("lost", 104), scenario="the-bridge")
    return band


def answer(page, label):
    """Taps it in the question that is waiting, and waits for the next to be drawn."""
    waiting = page.locator("#now .question").last
    asked = waiting.get_attribute("id")
    waiting.get_by_role("radio", name=re.compile(rf"^(✓ )?{label}\b")).click()
    expect(page.locator(f"#now .question:last-of-type[id='{asked}']")).to_have_count(0)
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
