"""Which pictures a link gives to a stranger: those that its pages show, and no others."""

from django.db.models import Q

from campaign.battles.models import STANDING, Side
from campaign.clubs.models import Campaign
from campaign.pictures.kinds import CLUB_BANNER, ILLUSTRATION, MAP
from campaign.pictures.models import Picture
from campaign.pictures.texts import keys_in, mention_of
from campaign.warbands.models import Warband


def find_campaign_picture(campaign: Campaign, key: str) -> Picture | None:
    """The picture with that key, if the campaign's public link shows it."""
    may_be_shown = (
        Q(kind__in=[CLUB_BANNER.name, ILLUSTRATION.name])
        | Q(kind=MAP.name, key=campaign.house.map.picture)
        | Q(warband__campaign=campaign, warband__is_draft=False)
        | Q(battle__campaign=campaign, battle__state__in=STANDING)
    )
    picture = Picture.objects.filter(may_be_shown, club=campaign.club_id, key=key).first()
    if picture and picture.kind == ILLUSTRATION.name and not _is_in_public_text(campaign, mention_of(key)):
        return None
    return picture


def _is_in_public_text(campaign: Campaign, mention: str) -> bool:
    sides = Side.objects.filter(battle__campaign=campaign, battle__state__in=STANDING)
    return (
        campaign.posts.public().filter(text__contains=mention).exists()
        or sides.filter(account__contains=mention).exists()
        or campaign.warbands.filter(is_draft=False, story__contains=mention).exists()
    )


def find_warband_picture(warband: Warband, key: str) -> Picture | None:
    """The picture with that key, if the warband's own link shows it."""
    is_shown = Q(warband=warband) | Q(kind=ILLUSTRATION.name, key__in=keys_in(warband.story))
    return Picture.objects.filter(is_shown, club=warband.campaign.club_id, key=key).first()
