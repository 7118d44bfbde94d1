"""Tapping a game's page in a browser."""

from playwright.sync_api import expect


def tap(page, name, within="#game"):
    """Waits until the site has it."""
    page.locator(within).get_by_role("button", name=name, exact=True).click()
    page.evaluate("Outbox.send()")
    expect(page.locator(".sent")).to_have_count(0)


def look_up(page):
    """As a player does on picking the phone up, which polls at once."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
