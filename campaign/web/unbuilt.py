"""Holds the place of a page that others already link to by name. It goes with the last of them."""

from django.http import Http404, HttpRequest, HttpResponse


def unbuilt(request: HttpRequest, **address: object) -> HttpResponse:
    raise Http404
