"""An organiser who fills in the house rules' forms."""

import re
from html import unescape

import pytest

from tests.campaign.clubs.people import at, send


class Organiser:
    """Fills in the house rule forms as a browser would: a field that is not mentioned keeps what the page shows."""

    def __init__(self, client, campaign):
        self.client, self.campaign = client, campaign

    def tries(self, page, opening="", **fields):
        address = at(page, self.campaign.pk) + (f"?name={opening}" if opening else "")
        shown = self.client.get(address).text
        boxes = re.findall(r'<input type="(?:text|number|hidden)" name="(\w+)" value="([^"]*)"', shown)
        boxes += re.findall(r'<select name="(\w+)"(?:(?!</select).)*?value="([^"]*)" selected', shown, re.S)
        kept = {name: unescape(value) for name, value in boxes if name not in ("once", "remove", "name", "how")}
        if page in ("bans", "caps") and "name" in fields:
            kept = {}
        response = send(self.client, address, **({"name": opening} if opening else {}) | kept | fields)
        self.campaign.refresh_from_db()
        return response

    def saves(self, page, opening="", **fields):
        response = self.tries(page, opening, **fields)
        assert response.status_code == 302, re.findall(r'role="alert">(.*?)<', response.text)

    def reads(self):
        return unescape(re.sub(r"<[^>]+>", "", self.client.get(at("house-rules", self.campaign.pk)).text))


@pytest.fixture
def boss(campaign, organiser, client_of):
    return Organiser(client_of(organiser), campaign)
