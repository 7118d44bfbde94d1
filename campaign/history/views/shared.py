"""What history's pages have in common."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from campaign.clubs.access import page
from campaign.clubs.models import Member
from campaign.rules.roster import Fighter, Roster
from campaign.warbands.models import Warband


def warband_page(warband: Warband, member: Member, **context: Any) -> dict[str, Any]:
    can_change = warband.is_run_by(member)
    return page(warband.campaign, member, tab="Warband", warband=warband, can_change=can_change, **context)


def newest_first(request: HttpRequest, oldest_first: Sequence[Any], a_page: int) -> Page:
    return Paginator(oldest_first[::-1], a_page).get_page(request.GET.get("page"))


def fighter_picked(request: HttpRequest, roster: Roster) -> Fighter | None:
    return next((fighter for fighter in roster.everyone if str(fighter.id) == request.GET.get("warrior")), None)
