"""The copies of pages that a phone's service worker keeps."""

from playwright.sync_api import expect


def wait_for_copies(page):
    expect(page.locator("html")).to_have_attribute("data-copies", "current", timeout=90_000)
