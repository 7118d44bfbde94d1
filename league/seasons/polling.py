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
        " (SELECT MAX(id) FROM clubs_link WHERE club_id = %s AND kind = 'join')"
        " FROM battles_battle WHERE campaign_id = %s"
        " UNION ALL SELECT id, revision, NULL, NULL FROM warbands_warband WHERE campaign_id = %s AND NOT is_draft"
        " ORDER BY 1, 2",
        [campaign.pk, campaign.club_id, campaign.pk, campaign.pk],
    )
    return checksum((found, campaign.name, timezone.localdate()))
