"""Who is asking. A club is private: to anyone outside it, its pages do not exist."""

from typing import Any

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.clubs.models import Campaign, Member
from campaign.web.sql import rows


def member_of(request: HttpRequest, club_id: int) -> Member:
    found = rows(
        "SELECT id, name, is_organiser FROM clubs_member WHERE user_id = %s AND club_id = %s",
        [request.user.pk, club_id],
    )
    if not found:
        raise Http404
    pk, name, is_organiser = found[0]
    values = (pk, club_id, request.user.pk, name, bool(is_organiser))
    return Member.from_db("default", ("id", "club_id", "user_id", "name", "is_organiser"), values)


def campaign_for(request: HttpRequest, campaign_id: int) -> tuple[Campaign, Member]:
    campaign = get_object_or_404(Campaign, pk=campaign_id)
    return campaign, member_of(request, campaign.club_id)


def page(campaign: Campaign, member: Member, **context: Any) -> dict[str, Any]:
    """The context of any page inside a campaign: `base.html` draws its masthead and navigation from these."""
    return {"campaign": campaign, "member": member, **context}
