"""Finds the club member that an imported file names."""

from campaign.clubs.members import add_guest
from campaign.clubs.models import Member, fold_name
from campaign.rules.names import clean_line


def find_player(club_id: int, name: str) -> Member | None:
    """The club's present member of that name, however it is capitalised."""
    members = Member.objects.present().filter(club=club_id)
    return next((member for member in members if fold_name(member.name) == fold_name(name)), None)


def get_or_add_player(name: str, *, by: Member) -> Member:
    """The club's member of that name, or else a new guest. With no name it is whoever brought the file."""
    if not name:
        return by
    return find_player(by.club_id, clean_line(name, "A player's name", field="player")) or add_guest(name, by=by)
