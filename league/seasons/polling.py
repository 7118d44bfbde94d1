"""Whether anything on a live page could have changed, in one small query."""

from django.utils import timezone

from campaign.clubs.models import Campaign
from campaign.rules.checksums import checksum
from campaign.web.sql import rows


def edition(campaign: Campaign) -> str:
    """It changes with the league, any battle, any warband's journal, the joining link and the day."""
    found = rows(
        "SELECT COUNT(*), CAST(MAX(changed_at) AS text),"
        " (SELECT SUM(version + 1) FROM seasons_season WHERE campaign_id = %s),"
        # Summed by warband, since two warbands' entries need not be committed in the order of their ids.
        # The time is there because restoring a backup lets ids be used again.
        " (SELECT SUM(e.id) || CAST(MAX(e.at) AS text) FROM warbands_warband w"
        " JOIN warbands_entry e ON e.id = (SELECT MAX(id) FROM warbands_entry WHERE warband_id = w.id)"
        " WHERE campaign_id = %s AND NOT is_draft),"
        " (SELECT MAX(id) FROM clubs_link WHERE club_id = %s AND kind = 'join')"
        " FROM battles_battle WHERE campaign_id = %s",
        [campaign.pk, campaign.pk, campaign.club_id, campaign.pk],
    )
    return checksum((found, campaign.name, timezone.localdate()))
