"""Accounts, clubs, members and campaigns, and the base class of every row that belongs to a club."""

import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from operator import attrgetter
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from campaign.clubs.locks import locked_clubs, new_revision, queued_transaction, while_set
from campaign.rules.house_rules import HouseRules
from campaign.rules.loader import load_own_rules, load_ruleset
from campaign.rules.names import LONGEST_NAME
from campaign.rules.refusals import Forbidden
from campaign.rules.ruleset import Ruleset


def fold_name(name: str) -> str:
    """Normalises a name for comparing, because phones add capitals and spaces that nobody meant."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


class User(AbstractBaseUser):
    """An account that can sign in. Everything that a person does in a club belongs to their `Member` instead."""

    username = models.CharField("name", max_length=LONGEST_NAME, unique=True)  # folded
    is_host = models.BooleanField(default=False)  # runs the site, which gives no place in any club

    USERNAME_FIELD = "username"
    objects = BaseUserManager["User"]()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["is_host"], condition=models.Q(is_host=True), name="one_host")]

    def __str__(self) -> str:
        return self.username

    def must_host(self) -> None:
        """Raises `Forbidden` unless this account is the site's host."""
        if not self.is_host:
            raise Forbidden("Only the site’s host can do that.")


class ClubManager(models.Manager["Club"]):
    """The manager of clubs, which also locks one for writing."""

    @contextmanager
    def lock(self, club_id: int, *, is_use: bool = True) -> Iterator[None]:
        """A transaction in which nobody else writes to the club. It gives the club a new revision, and may nest.

        The site's own upkeep passes `is_use=False`, so that the host can still see when the club was last used.
        """
        with queued_transaction(club_id):
            if club_id not in locked_clubs.get():
                saved_at = timezone.now() if is_use else models.F("saved_at")
                # PostgreSQL locks the row that this writes. SQLite locked the whole site as the transaction began.
                self.filter(pk=club_id).update(revision=new_revision(), saved_at=saved_at)
            with while_set(locked_clubs, locked_clubs.get() | {club_id}):
                yield


class Club(models.Model):
    """A group of players and their campaigns. Nothing in it is shown to anyone outside."""

    name = models.CharField(max_length=LONGEST_NAME)
    time_zone = models.CharField(max_length=64, default="")  # such as "Europe/London". With none, the site's is used
    revision = models.CharField(max_length=32, default=new_revision)  # see cache.py
    pictures_revision = models.CharField(max_length=32, default="")  # none until it has had one. See pictures/albums.py
    allows_warband_links = models.BooleanField(default=False)  # by which a player shows a warband to anybody
    is_suspended = models.BooleanField(default=False)  # by the host. Nothing of it is shown, and nothing deleted
    saved_at = models.DateTimeField(null=True)  # when anything in it last was

    club_lookup: ClassVar[str] = "pk"
    objects = ClubManager()

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        super().save(**with_new_revision(self, options))

    @property
    def zone(self) -> ZoneInfo:
        """The time zone that the club keeps: its own, or else the site's."""
        return ZoneInfo(self.time_zone) if self.time_zone else timezone.get_default_timezone()

    def must_be_open(self) -> None:
        """Raises `Forbidden` while the club is suspended."""
        if self.is_suspended:
            raise Forbidden("The site’s host has suspended this club. Nothing in it has been deleted.")


def with_new_revision(row: Any, options: dict[str, Any]) -> dict[str, Any]:
    """Gives a row a new revision, and returns the options for a `save()` that writes it."""
    row.revision = new_revision()
    if fields := options.get("update_fields"):
        return options | {"update_fields": [*fields, "revision"]}
    return options


class ClubModel(models.Model):
    """A row that belongs to one club. Saving or deleting it locks the club, so that nothing cached outlives it."""

    club_lookup: ClassVar[str]  # from this model to its club, as in "campaign__club"

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        with self.changing():
            super().save(**options)

    def delete(self, *args: Any, **options: Any) -> tuple[int, dict[str, int]]:
        with self.changing():
            return super().delete(*args, **options)

    def changing(self) -> AbstractContextManager[None]:
        """The block in which this row is written. Most writers hold the lock already."""
        if locked_clubs.get():
            return nullcontext()
        return Club.objects.lock(attrgetter(f"{self.club_lookup.replace('__', '.')}_id")(self))


class MemberQuerySet(models.QuerySet["Member"]):
    """Filters on members' roles and accounts."""

    def present(self) -> "MemberQuerySet":
        """The members who have not left."""
        return self.filter(has_left=False)

    def current_or_former(self, user: "User") -> "MemberQuerySet":
        """That account's memberships, of the clubs that it is in and of those that it has left."""
        return self.filter(models.Q(user=user) | models.Q(former_user=user))

    def organising(self) -> "MemberQuerySet":
        """The organisers who can sign in."""
        return self.filter(is_organiser=True, user__isnull=False)


class Member(ClubModel):
    """A person in one club. One with no `user` is a guest, or has left; their history stays whole."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME)
    is_organiser = models.BooleanField(default=False)
    has_left = models.BooleanField(default=False)
    # The account of one who has left. It gives no access, but lets them come back, and lets erasing find their name.
    former_user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="former_memberships")
    can_rejoin = models.BooleanField(default=False)  # by the joining link, having left of their own accord

    club_lookup = "club"
    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "club"], name="one_membership_per_club")]

    def __str__(self) -> str:
        return self.name

    @property
    def account(self) -> User | None:
        """The member's account, or the one that they had when they left."""
        return self.user or self.former_user

    @property
    def is_guest(self) -> bool:
        return self.user_id is None and not self.has_left

    @property
    def role(self) -> str:
        if self.user_id is None:
            return "Left" if self.has_left else "Guest"
        return "Organiser" if self.is_organiser else "Player"

    def must_organise(self, club_id: int) -> None:
        """Raises `Forbidden` unless this member is an organiser of that club."""
        if not self.is_organiser or self.club_id != club_id:
            raise Forbidden("Only an organiser can do that.")


class Campaign(ClubModel):
    """A club's series of battles between the same warbands, under one set of house rules."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="campaigns")
    name = models.CharField(max_length=LONGEST_NAME)
    house_rules = models.JSONField(default=dict)

    club_lookup = "club"

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        with self.changing():
            super().save(**options)
            if options.get("update_fields") is None or "house_rules" in options["update_fields"]:
                self.record_rules()

    @property
    def ruleset(self) -> Ruleset:
        """The rules that the campaign plays by today."""
        return load_ruleset(self.house_rules)

    @property
    def house(self) -> HouseRules:
        """The chosen packs and the club's own changes, merged."""
        return self.ruleset.house

    @property
    def own_rules(self) -> HouseRules:
        """The club's own changes, which are what an organiser edits."""
        return load_own_rules(self.house_rules)

    @property
    def has_map(self) -> bool:
        return any(each.at and not each.removed for each in self.house.districts)

    def lets_bend_rules(self, member: "Member") -> bool:
        """Whether the member may break a game rule, give figures by hand, and change dice that the site rolled."""
        return member.is_organiser or not self.house.only_organisers_bend_rules

    def record_rules(self) -> "RulesRevision":
        """The revision of today's house rules. It is added if they differ from the latest."""
        latest = self.rules_revisions.order_by("pk").last()
        if latest and load_own_rules(latest.house_rules) == self.own_rules:
            return latest
        return self.rules_revisions.create(house_rules=self.house_rules)


class RulesRevision(ClubModel):
    """The club's own part of a campaign's rules, as it stood from one change to the next. It is never edited."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rules_revisions")
    house_rules = models.JSONField(default=dict)
    # A campaign's first revision has none of these.
    by = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    at = models.DateTimeField(null=True)
    changes = models.TextField(default="")  # a line for each, in words

    club_lookup = "campaign__club"

    def __str__(self) -> str:
        return f"Rules revision {self.pk}"

    def save(self, **options: Any) -> None:
        super().save(**options | {"force_insert": True})

    @property
    def ruleset(self) -> Ruleset:
        """Today's book with these house rules."""
        return load_ruleset(self.house_rules)


def new_nonce() -> str:
    """A random text that identifies a link."""
    return secrets.token_urlsafe(9)


class Link(models.Model):
    """An address that lets its holder in. Deleting the row revokes it.

    The address is the nonce signed with the site's secret key, so a copy of the database reveals no working link.
    """

    class Kind(models.TextChoices):
        """What opening the link does."""

        SET_UP = "set-up"  # found a club, once
        JOIN = "join"  # join `club` as a player, as many as come
        CLAIM = "claim"  # become the guest `member`, once
        RESET = "reset"  # choose the password of `member`, once
        DEMO = "demo"  # be signed in as `member`, on a throwaway site

    kind = models.CharField(max_length=10, choices=Kind)
    nonce = models.CharField(max_length=12, unique=True, default=new_nonce)
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="links")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="links")
    by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")  # none: the host
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.kind


class Token(models.Model):
    """An API token, which lets a script act as its owner. Only a hash is kept, and deleting the row revokes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_NAME)
    digest = models.CharField(max_length=64, unique=True)
    is_read_only = models.BooleanField(default=False)
    made_on = models.DateField(default=timezone.localdate)  # noqa: TID251 (a token is no club's)
    used_on = models.DateField(null=True)

    def __str__(self) -> str:
        return self.name


class Submission(models.Model):
    """A form that was accepted, and where it led, so that a repeat can be sent to the same place."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.location
