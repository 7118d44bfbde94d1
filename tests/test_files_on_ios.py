"""On every page, a download is marked for `downloads.js`, and no file chooser greys out what it should take."""

from collections import defaultdict
from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from django.urls import resolve

from testing.routes import routes
from testing.samples import sample_arguments
from tests.hosted import play_hosted_season

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


class Tags(HTMLParser):
    """The attributes of a page's elements, by the element's name."""

    def __init__(self, text):
        super().__init__()
        self.named = defaultdict(list)
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.named[tag].append(dict(attrs))


def test_exactly_the_downloads_are_marked_and_a_chooser_filters_only_for_pictures(client_of, settings, tmp_path):
    organiser = play_hosted_season(settings, tmp_path, warbands=2, battles=1)
    client, samples = client_of(organiser), defaultdict(int, sample_arguments(organiser.club.campaigns.get()))
    links, accepted = {}, set()
    for address in (route.address(samples) for route in routes()):
        page = client.get(address)
        if page.status_code != 200 or page.streaming or not page.content.startswith(b"<!doctype"):
            continue
        tags = Tags(page.text).named
        accepted |= {kind for each in tags["input"] if "accept" in each for kind in each["accept"].split(",")}
        for link in tags["a"]:
            target = urlsplit(urljoin(address, link.get("href") or ""))
            if not target.scheme and not target.path.startswith("/static/"):
                # One link of each kind is enough.
                kind = (resolve(target.path).view_name, *parse_qs(target.query), "data-download" in link)
                links[kind] = target.geturl()

    marked = {address for kind, address in links.items() if kind[-1]}
    unmarked = {address for kind, address in links.items() if not kind[-1]}
    files = {each for each in marked | unmarked if "attachment" in client.get(each).get("Content-Disposition", "")}
    assert files and files == marked and not files & unmarked
    # iOS greys out a file whose extension or type it does not know.
    assert accepted and all(kind.startswith("image/") for kind in accepted)
