"""The error pages."""

import sqlite3
import sys
from contextlib import suppress

from django.contrib.messages import get_messages
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import DatabaseError, InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from wyrdledger.api.problems import too_large_response
from wyrdledger.hosting import monitoring
from wyrdledger.hosting.sqlite_file import shows_damage

# The database is away or the disk is full. Either may pass, with no fault of ours to mend.
# PostgreSQL calls some failed writes internal errors, such as one past a limit on a file's size.
OUTAGES = (OperationalError, InterfaceError, InternalError, OSError)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _page("wrong_address", 400)
    is_too_big = isinstance(exception, RequestDataTooBig | TooManyFieldsSent)
    if is_too_big and request.path.startswith(reverse("api:root")):
        return too_large_response()
    return _page("bad_request", 400, is_too_big=is_too_big)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page("forbidden", 403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _page("stale_form", 403)


def page_not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return render(request, "errors/not_found.html", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    """The page for an exception: 503 for an outage and otherwise 500. It offers to send a form again."""
    # The view may have said "Saved" before its commit failed. Reading a message discards it.
    list(get_messages(request))
    is_damaged = comes_of_damage(sys.exception())
    is_outage = is_damaged or isinstance(sys.exception(), OUTAGES)
    can_resend = request.POST and not request.FILES and "password" not in request.POST
    context = {"is_outage": is_outage, "is_damaged": is_damaged, "posted": request.POST if can_resend else None}
    return _page("server_error", 503 if is_outage else 500, address=request.get_full_path(), **context)


def comes_of_damage(error: BaseException | None) -> bool:
    """Whether the database is damaged, which that error may be the first sign of."""
    if shows_damage(error):
        monitoring.record_check(is_damaged=True)
    elif isinstance(error, DatabaseError):
        # A database that was emptied says only "no such table".
        with suppress(sqlite3.Error, OSError):
            monitoring.check_for_damage()
    return monitoring.is_damaged()


def _page(name: str, status: int, **context: object) -> HttpResponse:
    # Drawn without the request, since finding out who is asking needs the database.
    return HttpResponse(render_to_string(f"errors/{name}.html", context), status=status)
