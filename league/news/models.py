from django.db import models
from django.utils import timezone

from campaign.clubs.models import Campaign, Member
from league.seasons.models import Round

LONGEST_TITLE = 100


class Post(models.Model):
    """What an organiser writes, in Markdown."""

    class Kind(models.TextChoices):
        NEWS = "news"  # it goes in the chronicle; with a round, it is that round's briefing
        PAGE = "page"  # it stands on the front page, whatever its age
        NOTICE = "notice"  # the one that is pinned

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="posts")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.NEWS)
    title = models.CharField(max_length=LONGEST_TITLE, default="")
    text = models.TextField(default="")
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="briefings")
    is_private = models.BooleanField(default=False)  # kept off the public link and Discord
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    date = models.DateField(default=timezone.localdate)
    published_at = models.DateTimeField(null=True)  # a draft has none
    version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(kind="notice"), name="one_pinned_notice")
        ]

    def __str__(self) -> str:
        return self.title
