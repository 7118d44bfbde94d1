"""Who is in a club, and in what role."""

from django.db import transaction
from django.db.models import Q

from campaign.clubs.links import spend, stop_inviting
from campaign.clubs.locks import lock_club
from campaign.clubs.models import Club, Link, Member, User, folded
from campaign.rules.names import clean_line
from campaign.rules.refusals import Refusal


@transaction.atomic
def join(club_id: int, user: User, name: str) -> Member:
    """Joining twice is harmless."""
    _locked_club(club_id)
    member = Member.objects.filter(club_id=club_id, user=user).first()
    return member or Member.objects.create(club_id=club_id, user=user, name=_free_name(name, club_id))


@transaction.atomic
def add_guest(name: str, *, by: Member) -> Member:
    """A player with no account, whose warbands the organisers run."""
    by.must_organise(by.club_id)
    _locked_club(by.club_id)
    return Member.objects.create(club_id=by.club_id, name=_free_name(name, by.club_id))


@transaction.atomic
def claim(link: Link, guest: Member, user: User, name: str) -> Member:
    """Gives the guest's place, with its warbands and history, to that account."""
    _locked_club(guest.club_id)
    if user.memberships.filter(club_id=guest.club_id).exists():
        raise Refusal(f"You are in this club already. An organiser can hand you the warbands of {guest} instead.")
    spend(link)
    guest.user, guest.name, guest.has_left = user, _free_name(name, guest.club_id, guest), False
    guest.save(update_fields=["user", "name", "has_left"])
    return guest


@transaction.atomic
def rename_member(member: Member, name: str, *, by: Member) -> None:
    if member.pk != by.pk:
        by.must_organise(member.club_id)
    _locked_club(member.club_id)
    member.name = _free_name(name, member.club_id, member)
    member.save(update_fields=["name"])


@transaction.atomic
def promote(member: Member, *, by: Member) -> None:
    by.must_organise(member.club_id)
    if not Member.objects.filter(pk=member.pk, user__isnull=False).update(is_organiser=True):
        raise Refusal(f"{member} needs an account to be an organiser.")
    member.is_organiser = True


@transaction.atomic
def demote(member: Member, *, by: Member) -> None:
    by.must_organise(member.club_id)
    _step_down(member)


@transaction.atomic
def remove(member: Member, *, by: Member) -> None:
    """A player may leave. Removing someone else also ends the joining link, which would let them straight back."""
    if member.pk != by.pk:
        by.must_organise(member.club_id)
        if member.user_id:
            stop_inviting(by=by)
    leave(member)


def leave(member: Member) -> None:
    _step_down(member)
    member.user, member.has_left = None, True
    member.save(update_fields=["user", "has_left"])


def _step_down(member: Member) -> None:
    club = _locked_club(member.club_id)
    if list(Member.objects.organising().filter(club=club)) == [member]:
        raise Refusal(f"{club} needs an organiser. Make someone else one first, or erase the club.")
    member.is_organiser = False
    member.save(update_fields=["is_organiser"])
    Link.objects.filter(Q(member=member) | Q(by=member)).delete()


def _locked_club(club_id: int) -> Club:
    """Two organisers who step down at once must not each count on the other."""
    lock_club(club_id)
    club = Club.objects.filter(pk=club_id).first()
    if club is None:
        raise Refusal("That club no longer exists.")
    return club


def _free_name(name: str, club_id: int, holder: Member | None = None) -> str:
    name = clean_line(name, "A name")
    present = Member.objects.present().filter(club_id=club_id)
    if any(folded(each.name) == folded(name) for each in present if each != holder):
        advice = "Add an initial, or if that is the same person, use a link from their page in the club."
        raise Refusal(f"The club has a {name} already. {advice}", field="name")
    return name
