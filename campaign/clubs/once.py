"""A double tap, a reload or the Back button sends a form twice. It is carried out once."""

import hashlib
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path

from campaign.clubs.models import Submission

PREVIEW_HEADER = "X-Preview"

View = TypeVar("View", bound=Callable[..., Any])


def checks_password(view: View) -> View:
    """Keeps a view out of the transaction. A wrong password must stay counted, and hashing must hold up no writer."""
    view.checks_password = True  # type: ignore[attr-defined]
    return view


class OnceOnlyMiddleware:
    """Runs a POST that carries a `once` token in one transaction, kept only if the view redirects.

    A live preview saves nothing, so it says so in a header and does not queue behind other writers.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_a_save(request):
            return self.get_response(request)
        with transaction.atomic():
            submission, is_first = Submission.objects.get_or_create(fingerprint=_fingerprint(request))
            if not is_first:
                return HttpResponseRedirect(submission.location)
            response = self.get_response(request)
            if isinstance(response, HttpResponseRedirect):
                submission.location = response.url
                submission.save(update_fields=["location"])
            else:
                transaction.set_rollback(True)
            return response


def _is_a_save(request: HttpRequest) -> bool:
    if request.method != "POST" or PREVIEW_HEADER in request.headers or not request.user.is_authenticated:
        return False
    route = is_valid_path(request.path_info)
    return bool(route and not hasattr(route.func, "checks_password") and "once" in request.POST)


def _fingerprint(request: HttpRequest) -> str:
    # One token serves a whole page, so a different button or a changed field is a new request.
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = sorted((name, upload.name, upload.size) for name, upload in request.FILES.items())  # type: ignore[union-attr]
    return hashlib.sha256(ascii((request.user.pk, request.path, fields, files)).encode()).hexdigest()
