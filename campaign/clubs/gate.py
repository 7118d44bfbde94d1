"""What every request passes before its view."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect


class GateMiddleware(LoginRequiredMiddleware):
    """Every page needs an account, unless its view says `login_not_required`."""

    def process_view(
        self, request: HttpRequest, view_func: Callable[..., Any], view_args: Any, view_kwargs: dict[str, Any]
    ) -> HttpResponseBase | None:
        # No row has such an id, and SQLite raises when asked for one.
        if any(isinstance(value, int) and value > BigIntegerField.MAX_BIGINT for value in view_kwargs.values()):
            raise Http404
        to_sign_in = super().process_view(request, view_func, view_args, view_kwargs)
        if to_sign_in and "HX-Request" in request.headers:
            # htmx would follow the redirect, and put the sign-in page inside a fragment.
            return HttpResponseClientRedirect(reverse("clubs:sign-in"))
        return to_sign_in

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A tunnel's cache would otherwise keep anything that looks like a file, such as an export.
        response.headers.setdefault("Cache-Control", "private")
        return response
