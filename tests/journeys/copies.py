"""The copies of pages that a phone's service worker keeps."""

from playwright.sync_api import expect


def wait_for_copies(page):
    expect(page.locator("html")).to_have_attribute("data-copies", "current", timeout=90_000)


def install_newest_worker(page):
    """Waits until the site's newest worker has taken over. Until then the old one calls its own copies current."""
    state = page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const newest = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(newest.state)) {
            await new Promise((resolve) => (newest.onstatechange = resolve));
        }
        return newest.state;
    }""")
    assert state == "activated"
