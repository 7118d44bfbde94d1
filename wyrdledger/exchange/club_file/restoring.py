"""Restores a club file as a new club, which is saved only if all of it adds up."""

from typing import IO

from django.db import DataError, transaction

from campaign.clubs.clubs import can_found_club, check_club_quota
from campaign.clubs.links import invite_players
from campaign.clubs.models import Club, Member, User
from campaign.pictures.checks import are_pictures_whole
from campaign.pictures.models import renew_pictures_revision
from campaign.rules.names import clean_line
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.warband.limits import flags
from campaign.warbands.list_names import update_list_names
from campaign.warbands.models import Warband
from campaign.warbands.rosters import read_ledgers
from league.seasons.league import League
from league.seasons.models import Season
from league.seasons.standings import read_table
from wyrdledger.audit import audit
from wyrdledger.exchange.club_file.loading import load_club
from wyrdledger.exchange.club_file.packing import damaged_file_error, read_club_file
from wyrdledger.exchange.club_file.upgrading import upgrade_columns, upgrade_rows
from wyrdledger.exchange.players import find_player
from wyrdledger.progress import Progress, no_progress


def check_can_restore(user: User) -> None:
    if not can_found_club(user):
        raise Forbidden("Only an organiser can restore a club. Whoever runs this site can do it for you.")


def restore_club(file: IO[bytes], name: str, user: User | None = None, progress: Progress = no_progress) -> Member:
    """Makes a new club from the file, and returns its organiser.

    That is the file's member of that name, or else a new one. With no user, the place is vacant.
    """
    if user:
        check_can_restore(user)
        check_club_quota(user)
    name = clean_line(name, "Your name")
    heading, lines = upgrade_columns(*read_club_file(file))
    with transaction.atomic():
        club = load_club(heading, lines, progress)
        upgrade_rows(heading, club)
        update_list_names(Warband.objects.filter(campaign__club=club))
        _verify(club, progress)
        if club.pictures.exists():
            renew_pictures_revision(club.pk)
        organiser = find_player(club.pk, name) or Member(club=club, name=name)
        organiser.user, organiser.is_organiser = user, True
        organiser.save()
        invite_players(by=organiser)
    return organiser


def _verify(club: Club, progress: Progress) -> None:
    """Refuses the club unless its rows, each valid by itself, give rosters and tables and pass the audit."""
    try:
        for warband in Warband.objects.filter(campaign__club=club):
            _rate(warband)
        faults = audit(club, progress)
        for season in Season.objects.filter(campaign__club=club).select_related("campaign"):
            read_table(League(season))
    except (ArithmeticError, AttributeError, DataError, LookupError, TypeError, ValueError, Refusal) as error:
        raise damaged_file_error("its rosters or tables cannot be worked out") from error
    if faults:
        raise damaged_file_error(f"its journals do not add up. {faults[0]}")
    if not are_pictures_whole(club):
        raise damaged_file_error("a picture lacks its file, or what it is a picture of")


def _rate(warband: Warband) -> None:
    """Works the warband's rating out again, since it rests on its list, and this site's copy of that may differ."""
    ledger = read_ledgers([warband])[warband.pk]
    if warband.chapters.filter(is_battle=False).count() != 1:
        raise ValueError("a warband is founded once")
    flags(ledger.roster)
    Warband.objects.filter(pk=warband.pk).update(rating=ledger.roster.rating)
