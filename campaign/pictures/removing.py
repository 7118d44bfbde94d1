"""Removing pictures: one that is chosen, and those that no text shows any more."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaign.clubs.models import Club, Member
from campaign.pictures.access import must_be_able_to_change
from campaign.pictures.kinds import ILLUSTRATION
from campaign.pictures.models import Picture, renew_pictures_revision
from campaign.pictures.texts import keys_in, keys_in_use

# Long enough to finish a text that is kept only on a phone, or to put back a picture that was cut by mistake.
UNUSED_KEPT = timedelta(days=30)


def remove_picture(picture: Picture, *, by: Member) -> None:
    must_be_able_to_change(by, picture)
    picture.delete()


def remove_pictures_of_text(club_id: int, deleted_text: str) -> None:
    """Removes the pictures of a text that has just been deleted, unless another text shows them."""
    if keys := keys_in(deleted_text):
        _remove_if_unused(club_id, keys)


def remove_unused_pictures_by(member: Member, **_: object) -> None:
    """Receives `member_erased`, and removes what the member added for texts that were never saved, or have gone."""
    _remove_if_unused(member.club_id, member.pictures.values_list("key", flat=True))


def remove_unused_pictures() -> None:
    """Notes which pictures no text shows, and removes those that have been so for `UNUSED_KEPT`."""
    now = timezone.now()
    for club_id in list(Picture.objects.filter(kind=ILLUSTRATION.name).values_list("club", flat=True).distinct()):
        with Club.objects.lock(club_id, is_use=False):
            pictures, used = _illustrations(club_id), keys_in_use(club_id)
            pictures.filter(key__in=used).exclude(unused_since=None).update(unused_since=None)
            pictures.filter(unused_since=None).exclude(key__in=used).update(unused_since=now)
            _remove(club_id, pictures.filter(unused_since__lt=now - UNUSED_KEPT))


def _illustrations(club_id: int) -> QuerySet[Picture]:
    return Picture.objects.filter(club=club_id, kind=ILLUSTRATION.name)


def _remove_if_unused(club_id: int, keys: Iterable[str]) -> None:
    with Club.objects.lock(club_id):
        _remove(club_id, _illustrations(club_id).filter(key__in=set(keys) - keys_in_use(club_id)))


def _remove(club_id: int, pictures: QuerySet[Picture]) -> None:
    if pictures.delete()[0]:
        renew_pictures_revision(club_id)
