"""A league's seasons, rounds and tables, and the frozen table of a closed season."""

import datetime
from functools import cached_property

from django.db import models

from campaign.battles.models import Battle, Prize
from campaign.battles.planning import FIRST_DAY, LAST_DAY
from campaign.clubs.models import Campaign, ClubModel, Member
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON
from campaign.warbands.models import Warband
from campaign.web.clock import club_today
from league.rules.formats import PLAY_OFFS, PairingMethod
from league.rules.scoring import USUAL_TIE_BREAKS, Scoring, TieBreak, describe_rules


class Season(ClubModel):
    """One season of a campaign's league, with its scoring. A league runs one at a time.

    The first has no row until something about it is set.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seasons")
    number = models.PositiveIntegerField(default=1)
    name = models.CharField(max_length=LONGEST_NAME, default="Season 1")
    starts = models.DateField(null=True)
    ends = models.DateField(null=True)
    scoring_settings = models.JSONField(default=dict)
    tie_break_names = models.CharField(max_length=LONGEST_REASON, default=" ".join(USUAL_TIE_BREAKS))
    method = models.CharField(max_length=20, default=PairingMethod.SWISS.value)  # for a new round
    gives_byes = models.BooleanField(default=False)  # to an odd number, in place of a three-player table
    hides_table = models.BooleanField(default=False)
    closed_on = models.DateField(null=True)

    club_lookup = "campaign__club"

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_season_of_a_number")]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring.load(self.scoring_settings)

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return tuple(map(TieBreak, self.tie_break_names.split()))

    @property
    def rules(self) -> tuple[str, ...]:
        return describe_rules(self.scoring, self.tie_breaks)

    @property
    def span(self) -> tuple[datetime.date, datetime.date]:
        """Its first day and its last. One that is left open is as early, or as late, as a date can be."""
        return self.starts or FIRST_DAY, self.ends or LAST_DAY

    def shows_table_to(self, member: Member) -> bool:
        return member.is_organiser or not self.hides_table


class Round(ClubModel):
    """A round of a season, which runs from its date until the next round's."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    date = models.DateField()
    title = models.CharField(max_length=LONGEST_NAME, default="")
    method = models.CharField(max_length=20)
    places = models.PositiveIntegerField(default=4)  # how many reach a play-off
    scenario_slug = models.CharField(max_length=80, default="")
    scenario_name = models.CharField(max_length=LONGEST_REASON, default="")
    published_at = models.DateTimeField(null=True)

    club_lookup = "season__campaign__club"

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.title or f"Round {self.number}"

    @property
    def pairing_method(self) -> PairingMethod:
        return PairingMethod(self.method)

    @property
    def is_play_off(self) -> bool:
        return self.method in PLAY_OFFS

    def was_missed(self, today: datetime.date) -> bool:
        """Whether its day passed before it was published. Free play needs no publishing."""
        return self.date < today and not self.published_at and self.method != PairingMethod.FREE_PLAY


class Pairing(ClubModel):
    """A table in a round, or a bye. Publishing plans its battle; a void leaves it open for another."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="pairings")
    table = models.PositiveIntegerField(null=True)  # a bye has none
    scenario_slug = models.CharField(max_length=80, default="")  # in place of the round's
    scenario_name = models.CharField(max_length=LONGEST_REASON, default="")
    district = models.CharField(max_length=LONGEST_NAME, default="")  # of its last battle, for the next to have
    battle = models.OneToOneField(Battle, models.SET_NULL, null=True, related_name="pairing")
    is_published = models.BooleanField(default=False)  # until then only organisers see it

    club_lookup = "round__season__campaign__club"

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Table {self.table}" if self.table else "A bye"


class Seat(ClubModel):
    """One warband's place at a table."""

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="seats")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="seats")
    has_forfeited = models.BooleanField(default=False)

    club_lookup = "warband__campaign__club"

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.warband.name


class WaitingStake(ClubModel):
    """A stake whose table was forfeited or cleared. It is staked again if its two warbands meet in that round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="waiting_stakes")
    one = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    other = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    # As in the `PrizeMove` that it was.
    prize = models.ForeignKey(Prize, models.CASCADE, related_name="+")
    gain = models.IntegerField()
    loss = models.IntegerField()
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    defender = models.ForeignKey(Warband, models.SET_NULL, null=True, related_name="+")
    arrangement = models.UUIDField(null=True)

    club_lookup = "prize__campaign__club"

    def __str__(self) -> str:
        return f"{self.prize}, between {self.one} and {self.other}"


class Attendance(ClubModel):
    """Whether a warband is coming on a day. It goes by the day, so one check-in serves both rounds of a night."""

    class Answer(models.TextChoices):
        """What a player, or the organiser's register, says."""

        COMING = "coming"
        AWAY = "away"
        HERE = "here"

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="attendances")
    date = models.DateField()
    answer = models.CharField(max_length=10, choices=Answer)
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    club_lookup = "warband__campaign__club"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["warband", "date"], name="one_answer_a_day")]

    def __str__(self) -> str:
        return f"{self.warband}: {self.answer}"


class Withdrawal(ClubModel):
    """The fact that a warband has left a season."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="withdrawals")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="withdrawals")

    club_lookup = "warband__campaign__club"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "warband"], name="one_withdrawal_a_season")]

    def __str__(self) -> str:
        return f"{self.warband} withdrew"


class Bonus(ClubModel):
    """League points given, or taken, by hand."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="bonuses")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="bonuses")
    date = models.DateField(default=club_today)
    points = models.IntegerField()
    reason = models.CharField(max_length=LONGEST_REASON)
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")

    club_lookup = "warband__campaign__club"

    class Meta:
        verbose_name_plural = "bonuses"

    def __str__(self) -> str:
        return f"{self.points:+} {self.reason}"


class Placing(ClubModel):
    """A row of a closed season's table, as it stood at the close."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="placings")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="placings")
    owner = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    rank = models.IntegerField()
    played = models.IntegerField()
    won = models.IntegerField()
    drawn = models.IntegerField()
    lost = models.IntegerField()
    points = models.IntegerField()
    rating = models.IntegerField()
    moved = models.IntegerField()
    is_withdrawn = models.BooleanField()
    is_retired = models.BooleanField()
    is_champion = models.BooleanField()
    race = models.JSONField()  # of [round's name, points by then]
    tie_breaks = models.JSONField(default=dict)  # each one's figure, by name

    club_lookup = "warband__campaign__club"

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.rank}. {self.warband}"


class ClosingScore(ClubModel):
    """A line of a placing's sum. A battle named here is that season's, so no later one scores it again."""

    placing = models.ForeignKey(Placing, models.CASCADE, related_name="scores")
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, related_name="+")
    date = models.DateField()
    round = models.CharField(max_length=LONGEST_NAME)
    words = models.TextField()
    points = models.IntegerField()
    note = models.TextField()

    club_lookup = "placing__warband__campaign__club"

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.words
