"""The API's description as a page. Swagger UI is 1.7 MB, and needs a looser content policy than ours."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from markupsafe import Markup

from campaign.clubs.addresses import absolute_url
from campaign.web.templating import url


def manual_page(request: HttpRequest, describe: Callable[[], dict[str, Any]]) -> HttpResponse:
    context = {"reference": _reference(describe), "root": absolute_url(url("api:root"), request)}
    return render(request, "api/manual.html", context)


@cache
def _reference(describe: Callable[[], dict[str, Any]]) -> Markup:
    """Every operation and shape. It is the same for everyone, so it is drawn once."""
    description, topics = describe(), defaultdict(list)
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            topics[operation["tags"][0]].append((method.upper(), path.removeprefix(url("api:root")), operation))
    context = {"topics": topics, "shapes": description["components"]["schemas"]}
    return Markup(render_to_string("api/reference.html", context))
