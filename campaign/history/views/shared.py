"""What history's pages have in common."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.views.decorators.http import require_http_methods

from campaign.clubs.access import page
from campaign.clubs.models import Member
from campaign.warbands.models import Warband

form_methods = require_http_methods(["GET", "HEAD", "POST"])


def warband_page(warband: Warband, member: Member, **context: Any) -> dict[str, Any]:
    can_change = warband.is_run_by(member)
    return page(warband.campaign, member, tab="Warband", warband=warband, can_change=can_change, **context)


def newest_first(request: HttpRequest, oldest_first: Sequence[Any], a_page: int) -> Page:
    return Paginator(oldest_first[::-1], a_page).get_page(request.GET.get("page"))
