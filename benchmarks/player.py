"""A player who uses the site's own forms: reads the page, rolls whatever it asks for, and presses a button."""

import re
from collections.abc import Mapping
from random import Random
from urllib.parse import urljoin, urlsplit

from django.urls import resolve

from benchmarks.forms import Button, Form, forms_in
from benchmarks.site import Reply
from benchmarks.stopwatch import Sort, Stopwatch

_MOST_TAPS = 60


class Stuck(Exception):
    pass


def route_of(address: str) -> str:
    return resolve(urlsplit(address).path).view_name


def sort_of(reply: Reply) -> Sort:
    kind = reply.headers.get_content_type()
    return Sort.PAGE if kind == "text/html" else Sort.DOWNLOAD if reply.headers["Content-Disposition"] else Sort.API


class Player:
    def __init__(self, stopwatch: Stopwatch, random: Random) -> None:
        self.stopwatch, self.random = stopwatch, random
        self.qualifier = ""  # tells apart two uses of one route

    def look(self, address: str, name: str = "") -> tuple[str, Reply]:
        """Follows redirects, and returns where they led."""
        reply = self.stopwatch.time(
            lambda headers: self.stopwatch.visitor.get(address, headers),
            lambda reply: (sort_of(reply), name or route_of(address)) if reply.status in (200, 204) else None,
        )
        if reply.status == 302:
            return self.look(urljoin(address, reply.headers["Location"]).partition("#")[0])
        return address, reply

    def save(self, address: str, press: str = "", **typed: object) -> str:
        """Fills in the form with that button, or else the one asking for dice, until it is saved. Returns where it led."""
        address, page = self.look(address)
        for _ in range(_MOST_TAPS):
            form, button = _pick(page, press, address)
            rolled = {name: self.random.choice(values) for name, values in form.unanswered.items()}
            fields: dict[str, object] = {**form.filled, **rolled, **typed}
            if button and button.name:
                fields[button.name] = button.value
            address = urljoin(address, button.action if button else form.action).partition("#")[0]
            page = self.send(address, fields)
            if page.status == 302:
                return urljoin(address, page.headers["Location"]).partition("#")[0]
        raise Stuck(f"{address} was not saved: {re.findall('role=.alert.>(.*?)<', page.text)}")

    def send(self, address: str, fields: Mapping[str, object], headers: Mapping[str, str] | None = None) -> Reply:
        deed = fields.get("do", "")
        name = f"{route_of(address)} {deed[0] if isinstance(deed, list) else deed}".strip() + self.qualifier
        reply = self.stopwatch.time(
            lambda counting: self.stopwatch.visitor.post(address, fields, {**counting, **(headers or {})}),
            lambda reply: (Sort.SAVE, name) if reply.status == 302 else (Sort.PAGE, f"{name}, redrawn"),
        )
        if reply.status not in (200, 302, 422):
            raise Stuck(f"{address} answered {reply.status}.")
        return reply


def _pick(page: Reply, press: str, address: str) -> tuple[Form, Button | None]:
    forms = [form for form in forms_in(page.text) if "once" in form.filled]
    for wanted in filter(None, ("Do it anyway", "This is another game", press)):
        for form in forms:
            if button := next((each for each in form.buttons if re.search(wanted, each.label.strip())), None):
                return form, button
    for form in forms:
        if form.unanswered:
            return form, None
        if button := next((each for each in form.buttons if each.name == "roll"), None):
            return form, button
    raise Stuck(f'{address} has no "{press}" to press: {re.findall("role=.alert.>(.*?)<", page.text)}')
