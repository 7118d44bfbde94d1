from functools import cached_property

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from campaign.rules.house_rules import HouseRules
from campaign.rules.names import LONGEST_NAME
from campaign.rules.refusals import Forbidden


class User(AbstractBaseUser):
    """A way to sign in. Everything a person does in a club hangs on their Member instead."""

    username = models.CharField("name", max_length=LONGEST_NAME, unique=True)

    USERNAME_FIELD = "username"
    objects = BaseUserManager["User"]()

    def __str__(self) -> str:
        return self.username


class Club(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """A person in one club. One with no account is a guest, or has left; their history stays whole."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    name = models.CharField(max_length=LONGEST_NAME)
    is_organiser = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "club"], name="one_membership_per_club")]

    def __str__(self) -> str:
        return self.name

    def must_organise(self, club_id: int) -> None:
        if not self.is_organiser or self.club_id != club_id:
            raise Forbidden("Only an organiser can do that.")


class Campaign(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="campaigns")
    name = models.CharField(max_length=LONGEST_NAME)
    house_rules = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name

    @cached_property
    def house(self) -> HouseRules:
        return HouseRules(**self.house_rules)


class Submission(models.Model):
    """A form that was accepted, and where it led, so that a repeat can be sent to the same place."""

    fingerprint = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.location
