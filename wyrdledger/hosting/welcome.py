"""The links that a host is given at the command line."""

from django.db import transaction

from campaign.clubs import links
from campaign.clubs.models import Campaign, Club, Link, Member, User, folded


def first_links() -> dict[str, Link]:
    """For a site with no account yet, by what each does. A club may have been put there by a command."""
    if User.objects.exists():
        return {}
    waiting = {f"To run {club}": organiser_link(club) for club in Club.objects.order_by("pk")}
    return waiting or {"To set up your club": links.issue(Link.Kind.SET_UP)}


@transaction.atomic
def organiser_link(club: Club) -> Link:
    vacant = club.members.filter(is_organiser=True, user=None).order_by("pk").first()
    return links.issue(Link.Kind.CLAIM, member=vacant or club.members.create(name="Organiser", is_organiser=True))


def demo_link(campaign: Campaign) -> Link:
    organiser = Member.objects.filter(club=campaign.club_id, is_organiser=True).earliest("pk")
    if organiser.user is None:
        organiser.user = User(username=folded(organiser.name))
        organiser.user.set_unusable_password()
        organiser.user.save()
        organiser.save()
    return links.issue(Link.Kind.DEMO, member=organiser)
