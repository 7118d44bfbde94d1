"""Warbands that imports left with no roster: named by a file of results, or emptied by an undo.

A later import of that name joins one, so that the campaign never has two.
"""

from django.db.models import F, Q

from campaign.clubs.models import Campaign, Member
from campaign.warbands.handovers import handover_words
from campaign.warbands.journal import journal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.managing import retire
from campaign.warbands.models import Warband
from campaign.warbands.rosters import rosters_of
from wyrdledger.exchange.models import Import


def get_placeholders(campaign: Campaign, by: Member) -> list[Warband]:
    """Those that a member may give a roster: their own, and any that no player with an account was named for."""
    founded = Import.founded.through.objects.filter(**{"import__campaign": campaign})
    if not by.is_organiser:
        for_nobody = Q(warband__owner=F("import__by"), warband__list_slug="", import__warband=None)
        founded = founded.filter(Q(warband__owner=by) | Q(warband__owner__user=None) | for_nobody)
    warbands = list(campaign.warbands.filter(pk__in=founded.values("warband"), is_draft=False).order_by("is_retired"))
    rosters = rosters_of(warbands)
    return [warband for warband in warbands if not rosters[warband.pk].everyone]


def claim_placeholder(warband: Warband, owner: Member, *, by: Member) -> None:
    """Gives a placeholder to its player, and brings it back if an undo had retired it."""
    if warband.owner_id != owner.pk:
        former, warband.owner = warband.owner, owner
        # First, since a player can write only in the journal of his own warband.
        warband.save(update_fields=["owner"])
        with journal(warband, EntryKind.FOUNDING, by=by) as entry:
            entry.giver_id, entry.taker_id = former.pk, owner.pk
            entry.words = handover_words(former.name, owner.name)
    if warband.is_retired:
        retire(warband, by=by, retired=False)
