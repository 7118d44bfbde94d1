"""What every request passes before its view."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.core.exceptions import RequestDataTooBig
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

# Above any file that a page accepts. Django bounds a form's text, but would write an upload of any size to disk.
LARGEST_REQUEST = 256 * 1024 * 1024
LARGEST_FROM_A_STRANGER = 4 * 1024 * 1024


def size_of(request: HttpRequest) -> int:
    length = request.META.get("CONTENT_LENGTH") or "0"
    return int(length) if str(length).isdecimal() else 0


def check_ids(arguments: dict[str, Any]) -> None:
    """No row has an id past 64 bits, and SQLite raises when asked for one."""
    if any(isinstance(value, int) and value > BigIntegerField.MAX_BIGINT for value in arguments.values()):
        raise Http404


class GateMiddleware(LoginRequiredMiddleware):
    """Every page needs an account, unless its view says `login_not_required`."""

    def process_request(self, request: HttpRequest) -> None:
        size = size_of(request)
        if size > LARGEST_REQUEST or (size > LARGEST_FROM_A_STRANGER and not request.user.is_authenticated):
            raise RequestDataTooBig

    def process_view(
        self, request: HttpRequest, view_func: Callable[..., Any], view_args: Any, view_kwargs: dict[str, Any]
    ) -> HttpResponseBase | None:
        check_ids(view_kwargs)
        to_sign_in = super().process_view(request, view_func, view_args, view_kwargs)
        if to_sign_in and "HX-Request" in request.headers:
            # htmx would follow the redirect, and put the sign-in page inside a fragment.
            return HttpResponseClientRedirect(reverse("clubs:sign-in"))
        return to_sign_in

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A tunnel's cache would otherwise keep anything that looks like a file, such as an export.
        response.headers.setdefault("Cache-Control", "private")
        return response
