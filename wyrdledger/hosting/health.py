"""The health check, and the middleware that answers it."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.clubs.decorators import snapshot_exempt
from campaign.clubs.models import Club
from wyrdledger.hosting import monitoring
from wyrdledger.hosting.errors import OUTAGES, comes_of_damage, server_error


def health_middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that answers the health check, and answers for a lost SQLite file.

    A platform's check may name a host that the site does not know yet. Connecting to a lost file would make a new one.
    """
    health_path, needing_no_database = reverse("health"), (reverse("host:recover"), reverse("host:answer"))

    def middleware(request: HttpRequest) -> HttpResponse:
        has_vanished = monitoring.has_vanished()
        if request.path == health_path:
            return health(request)
        if has_vanished and request.path not in needing_no_database:
            return server_error(request)
        return get_response(request)

    return middleware


@login_not_required
@snapshot_exempt
@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Answers 200 if the database can be read and is not known to be damaged, and otherwise 503."""
    try:
        is_damaged = monitoring.is_damaged()
        if not is_damaged:
            Club.objects.exists()
    except (*OUTAGES, DatabaseError) as error:
        is_damaged = comes_of_damage(error)
        if not is_damaged:
            return HttpResponse("The database cannot be reached.\n", status=503, content_type="text/plain")
    if is_damaged:
        return HttpResponse("The database is damaged. Restore a backup.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
