"""Posts, challenges, the public link, and the Discord webhook with its outbox."""

from django.db import models
from django.utils import timezone

from campaign.battles.models import Battle, Prize
from campaign.clubs.models import Campaign, ClubModel, Member, new_nonce
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from league.seasons.models import Round

LONGEST_TITLE = 100


class PostQuerySet(models.QuerySet["Post"]):
    """Filters on posts."""

    def public(self) -> "PostQuerySet":
        """The published news that is not for members only, which the public link and Discord may show."""
        return self.filter(kind=Post.Kind.NEWS, is_private=False, published_at__isnull=False)


class Post(ClubModel):
    """A news item, standing page or pinned notice, which an organiser writes in Markdown."""

    class Kind(models.TextChoices):
        """Where a post is shown."""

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
    date = models.DateField(default=club_today)
    published_at = models.DateTimeField(null=True)  # a draft has none
    version = models.PositiveIntegerField(default=0)

    club_lookup = "campaign__club"
    objects = PostQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(kind="notice"), name="one_pinned_notice")
        ]

    def __str__(self) -> str:
        return self.title


class Challenge(ClubModel):
    """One warband's offer of a game to another, perhaps with a stake."""

    class State(models.TextChoices):
        """How a challenge was answered."""

        OPEN = "open"  # until its date has passed
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    challenger = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    challenged = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    date = models.DateField()
    scenario_slug = models.CharField(max_length=80, default="")
    scenario_name = models.CharField(max_length=LONGEST_REASON, default="")
    district = models.CharField(max_length=LONGEST_NAME, default="")
    taunt = models.CharField(max_length=LONGEST_REASON, default="")
    prize = models.ForeignKey(Prize, models.SET_NULL, null=True, related_name="+")
    wager = models.IntegerField(default=1)  # how much of a counter the loser pays the winner
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    is_friendly = models.BooleanField(default=False)  # it was accepted for a day on which a side had a table
    battle = models.OneToOneField(Battle, models.SET_NULL, null=True, related_name="challenge")

    club_lookup = "challenger__campaign__club"

    def __str__(self) -> str:
        return f"{self.challenger} v {self.challenged}"


def is_awaiting_answer() -> models.Q:
    """The condition for a challenge that is open, and whose day has not passed."""
    return models.Q(state=Challenge.State.OPEN, date__gte=club_today())


class PublicLink(models.Model):
    """A campaign's read-only link. Its address is the nonce, signed. Deleting the row revokes it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    nonce = models.CharField(max_length=12, unique=True, default=new_nonce)

    def __str__(self) -> str:
        return f"The public link to {self.campaign}"


class WarbandLink(models.Model):
    """A warband's own read-only link. Its address is the nonce, signed. Deleting the row revokes it."""

    warband = models.OneToOneField(Warband, models.CASCADE, related_name="+")
    owner = models.ForeignKey(Member, models.CASCADE, related_name="+")  # it works while the warband is theirs
    nonce = models.CharField(max_length=12, unique=True, default=new_nonce)

    def __str__(self) -> str:
        return f"The link to {self.warband}"


class Webhook(models.Model):
    """A Discord channel that is told of a campaign."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    secret = models.TextField()  # the end of its address. No host is stored, so no other can be called
    since = models.DateTimeField(default=timezone.now)  # nothing older is announced
    looked_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)  # by the process that is sending its outbox
    not_before = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)  # in a row
    trouble = models.CharField(max_length=LONGEST_REASON, default="")
    is_stopped = models.BooleanField(default=False)  # Discord no longer accepts the address

    def __str__(self) -> str:
        return f"The webhook of {self.campaign}"


class Announcement(models.Model):
    """A message in a webhook's outbox. Once sent it stays, as the record of what the channel was last told."""

    class State(models.TextChoices):
        """Whether Discord has taken the message."""

        WAITING = "waiting"
        SENT = "sent"
        REFUSED = "refused"

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="outbox", db_index=False)
    subject = models.CharField(max_length=40)  # such as "result 12"
    gist = models.TextField(default="")  # a subject is announced again only when this changes
    heading = models.TextField(default="")  # neighbours with the same one share a message
    text = models.TextField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["webhook", "state"]), models.Index(fields=["webhook", "subject"])]

    def __str__(self) -> str:
        return self.subject
