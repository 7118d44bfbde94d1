"""Every address in the URL map that names a row by its id."""

import re

from django.urls import get_resolver


def _routes(patterns, prefix="/"):
    for each in patterns:
        route = f"{prefix}{each.pattern}"
        yield from _routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def addresses(ids, otherwise=0):
    """`ids` are by the argument's name, such as `warband_id`."""
    for route in _routes(get_resolver().url_patterns):
        if "<int:" in route:
            address = re.sub(r"<int:(\w+)>", lambda found: str(ids.get(found[1], otherwise)), route)
            yield re.sub(r"<.+?>", "skirmish", address)
