"""Reads, checks and plays a campaign file, whole or not at all."""

from collections.abc import Callable
from pathlib import Path

from django.db import transaction

from campaign.clubs.clubs import found_club, start_campaign
from campaign.clubs.models import Campaign, Club, Member
from campaign.rules.documents import Document
from campaign.rules.files import read_file
from campaign.rules.parsing import parse_document, read_document
from campaign.rules.quotas import quotas_lifted
from wyrdledger.exchange.replay.format import LARGEST_CAMPAIGN_FILE, CampaignFile
from wyrdledger.exchange.replay.places import LocatedRefusal, at_place
from wyrdledger.exchange.replay.runner import CampaignRunner
from wyrdledger.progress import Progress, no_progress


def read_campaign_file(path: str | Path) -> Document:
    return read_document(read_file(path, largest=LARGEST_CAMPAIGN_FILE), largest=LARGEST_CAMPAIGN_FILE)


def read_campaign(text: str) -> Document:
    return parse_document(text, largest=LARGEST_CAMPAIGN_FILE)


def found_unclaimed_club(name: str = "Our Club") -> Member:
    """Founds a club that nobody has signed in to yet, and returns its organiser."""
    return found_club(name, "Organiser")


@transaction.atomic
def replay(
    document: Document, *, by: Member, warn: Callable[[str], None], progress: Progress = no_progress
) -> Campaign:
    """Starts the file's campaign in the organiser's club. `warn` is told of each game rule that it breaks."""
    file = document.as_a(CampaignFile)
    try:
        with at_place():
            runner = CampaignRunner(start_campaign(file.campaign, by=by), by)
        with Club.objects.lock(by.club_id), quotas_lifted():
            runner.play(file, progress)
    except LocatedRefusal as refusal:
        raise document.refusal(refusal.place, refusal.message) from None
    for place, rule in runner.warnings:
        warn(f"Warning: {document.where(place)}: {rule}")
    return runner.campaign
