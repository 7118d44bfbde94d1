"""The host's pages on a new site, for the hosting guide."""

from playwright.sync_api import Browser

from screenshots.camera import LAPTOP, NEW_CLUB, fill, new_site, open_window, photograph, tap


def take_pictures(browser: Browser) -> None:
    with new_site() as site:
        host = open_window(browser, site.link, size={**LAPTOP, "height": 740})
        fill(host, NEW_CLUB)
        tap(host, "Found the club")
        host.get_by_text("More", exact=True).click()
        tap(host, "Host the site")
        photograph(host, "host", height=555)
        tap(host, "Let players in")
        # It is not saved, which would open the site to the network of whoever takes the pictures.
        host.get_by_role("radio", name="This Wi-Fi").check()
        photograph(host, "reach")
        tap(host, "Backups", "Back up now")
        photograph(host, "backups", height=690)
        tap(host, "Clubs")
        photograph(host, "clubs", height=405)
