"""Battles, their sides and rolls, and the prizes that are staked on them."""

from itertools import groupby

from django.db import models
from django.utils import timezone

from campaign.clubs.constraints import one_of
from campaign.clubs.models import Campaign, ClubModel, Member
from campaign.rules.accounts import Account
from campaign.rules.house_rules import AWARDS, HouseRules
from campaign.rules.loader import load_ruleset
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON
from campaign.rules.reports import Report, Result
from campaign.rules.ruleset import Ruleset
from campaign.rules.tables.table import DiceTable
from campaign.warbands.models import Chapter, Warband, Warrior
from campaign.web.clock import club_today

IMPORTED_BATTLE = "import "  # starts the reference of a battle that came from a file of results
IMPORTED_AWARD = "award-"  # starts the key of an award that such a file itemises
# The file's awards are all that a battle of history pays, so no underdog bonus or house award comes on top.
AS_FOUGHT = HouseRules(no_underdog=True, awards=dict.fromkeys(AWARDS, 1))


def battle_order(relation: str = "") -> list[str]:
    """The `order_by` fields that put battles in the order they were fought, optionally across a relation."""
    return [f"{relation}__{field}" if relation else field for field in ("date", "logged_at", "id")]


class BattleQuerySet(models.QuerySet["Battle"]):
    """The filters and the order that every list of battles shares."""

    def standing(self) -> "BattleQuerySet":
        """The battles that count on the rosters: played or disputed, and neither planned nor void."""
        return self.filter(state__in=STANDING)

    def in_order(self) -> "BattleQuerySet":
        """Earliest first: by date, then in the order they were logged."""
        return self.order_by(*battle_order())

    def newest_first(self) -> "BattleQuerySet":
        """The order of lists that include planned battles, which have not been logged: by date, then by id."""
        return self.order_by("-date", "-id")


class Battle(ClubModel):
    """One battle of a campaign, planned or played. All its sides share this row."""

    class State(models.TextChoices):
        """Whether a battle has been played, and whether it counts."""

        PLANNED = "planned"  # paired or being played, with no result yet
        PLAYED = "played"
        DISPUTED = "disputed"  # it stands on the rosters, but gives no league points until settled
        VOID = "void"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="battles")
    state = models.CharField(max_length=10, choices=State, default=State.PLANNED)
    date = models.DateField()
    scenario_slug = models.CharField(max_length=80, default="")
    scenario_name = models.CharField(max_length=LONGEST_REASON, default="")
    district = models.CharField(max_length=LONGEST_NAME, default="")  # its name on the map
    is_friendly = models.BooleanField(default=False)  # it changes the warbands and scores nothing
    is_play_off = models.BooleanField(default=False)  # it scores nothing either, but is never a friendly
    # What it was fought under, so that editing a scenario or a house rule changes no history.
    terms = models.JSONField(default=dict)
    house_rules = models.JSONField(default=dict)
    # The key that a campaign file or an import gave it, by which a second reading finds it again.
    reference = models.CharField(max_length=LONGEST_REASON, default="")
    logged_by = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    logged_at = models.DateTimeField(null=True)
    corrected_by = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    changed_at = models.DateTimeField(default=timezone.now)
    is_settled = models.BooleanField(default=False)  # an organiser has had the last word on the result
    is_void_by_ruling = models.BooleanField(default=False)  # an organiser voided it
    proposal = models.JSONField(null=True)  # a `Proposal` that waits for the other sides
    proposed_by = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")

    club_lookup = "campaign__club"
    objects = BattleQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["campaign", "date"])]
        constraints = [
            one_of("state", ["planned", "played", "disputed", "void"]),
            models.CheckConstraint(
                condition=models.Q(proposal__isnull=True) | models.Q(proposed_by__isnull=False),
                name="a_proposal_has_a_proposer",
            ),
        ]

    def __str__(self) -> str:
        return self.scenario_name or "Battle"

    @property
    def ruleset(self) -> Ruleset:
        """The rules that the battle was fought under. For imported history, they were never the campaign's."""
        return load_ruleset(self.house_rules)

    @property
    def house(self) -> HouseRules:
        return self.ruleset.house

    @property
    def is_history(self) -> bool:
        """Whether it was imported with its sequence over. It pays what its file listed, whatever its scenario."""
        return (
            self.reference.startswith(IMPORTED_BATTLE)
            and (self.house.no_underdog, self.house.awards) == (AS_FOUGHT.no_underdog, AS_FOUGHT.awards)
            and all(award["key"].startswith(IMPORTED_AWARD) for award in self.terms.get("awards", ()))
        )

    def get_stakes(self) -> list["PrizeMove"]:
        """What is staked on it, by name."""
        return PrizeMove.objects.staked_on(self.pk)

    def get_tables(self, *moments: str) -> dict[str, DiceTable]:
        """The campaign's own tables for those points, by name, less any that were added after it was logged."""
        ruleset = self.campaign.ruleset
        if not ruleset.house.tables:
            return {}
        then = ruleset if self.state == self.State.PLANNED else self.ruleset
        return {n: t for n, t in ruleset.book.tables().items() if t.when in moments and n in then.book.tables()}

    def get_game_rolls(self) -> list[list["GameRoll"]]:
        """The rolls made before and during the game, each as its dice. With no tables, it takes no query."""
        rolls = self.rolls.all() if self.campaign.house.tables or self.house.tables else ()
        return [list(dice) for _, dice in groupby(rolls, key=lambda roll: roll.key)]


STANDING = (Battle.State.PLAYED, Battle.State.DISPUTED)  # those that count on the rosters


class Side(ClubModel):
    """One warband's part in a battle, or a guest's: a name and, if known, a rating."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="sides")
    warband = models.ForeignKey(Warband, models.CASCADE, null=True, related_name="sides")
    guest = models.CharField(max_length=LONGEST_NAME, default="")
    chapter = models.OneToOneField(Chapter, models.CASCADE, null=True, related_name="side")
    result = models.CharField(max_length=4, default="")  # a Result, once played
    role = models.CharField(max_length=LONGEST_NAME, default="")
    rating = models.IntegerField(null=True)  # as the battle began
    report_data = models.JSONField(null=True, db_column="told")  # its Report, once filed
    # Copied whole from the report, so that a league table need not read every one.
    enemies_out = models.IntegerField(default=0)
    took_out_leader = models.BooleanField(default=False)
    leader_died = models.BooleanField(default=False)  # its own
    is_confirmed = models.BooleanField(default=False)
    owes_confirmation = models.BooleanField(default=False)  # of a change that another player has made
    owes_agreement = models.BooleanField(default=False)  # to the battle's proposal
    claim = models.CharField(max_length=4, default="")  # the result it claims instead, in a dispute
    objection = models.CharField(max_length=LONGEST_REASON, default="")
    account = models.TextField(default="")  # the player's own story of the battle, in Markdown

    club_lookup = "battle__campaign__club"

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["battle", "warband"], name="no_warband_fights_itself"),
            one_of("result", ["", *Result]),
            one_of("claim", ["", *Result]),
            models.CheckConstraint(condition=models.Q(enemies_out__gte=0), name="enemies_out_is_a_count"),
        ]

    def __str__(self) -> str:
        return self.warband.name if self.warband else self.guest

    @property
    def report(self) -> Report | None:
        """The side's parsed report, or None if it has not filed one."""
        return None if self.report_data is None else Report.load(self.report_data)


class GameRoll(ClubModel):
    """One die rolled on a campaign's own table before or during a game, such as the weather's."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="rolls")
    warband = models.ForeignKey(Warband, models.CASCADE, null=True, related_name="+")  # none: for the whole game
    warrior = models.ForeignKey(Warrior, models.CASCADE, null=True, related_name="+")
    key = models.UUIDField()  # shared with the dice that its result called for
    table = models.CharField(max_length=LONGEST_NAME)
    score = models.PositiveIntegerField()
    by_site = models.BooleanField(default=False)
    words = models.TextField()  # its result, as the table then read
    by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")

    club_lookup = "battle__campaign__club"

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.words


class Prize(ClubModel):
    """A story campaign's holding, which one warband has at a time, or a counter, of which each has a number."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prizes")
    name = models.CharField(max_length=LONGEST_NAME)  # the key of its journal lines
    is_holding = models.BooleanField()
    note = models.CharField(max_length=LONGEST_REASON, default="")

    club_lookup = "campaign__club"

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def account(self) -> Account:
        return Account.HOLDING if self.is_holding else Account.COUNTER


class PrizeMoveQuerySet(models.QuerySet["PrizeMove"]):
    """Moves as pages list them."""

    def staked_on(self, battle_id: int) -> list["PrizeMove"]:
        return list(self.filter(battle=battle_id).select_related("prize").order_by("prize__name"))


class PrizeMove(ClubModel):
    """A prize staked on a battle, or else handed out by an organiser. The journals are made to agree with these."""

    prize = models.ForeignKey(Prize, models.CASCADE, related_name="moves")
    battle = models.ForeignKey(Battle, models.CASCADE, null=True, related_name="stakes")
    warband = models.ForeignKey(Warband, models.CASCADE, null=True, related_name="+")  # none frees a holding
    gain = models.IntegerField(default=1)  # of a counter, for that warband or for each winner
    loss = models.IntegerField(default=0)  # for each loser
    reason = models.CharField(max_length=LONGEST_REASON, default="")
    by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    date = models.DateField(default=club_today)
    at = models.DateTimeField(default=timezone.now)
    # The holder that was to fight for a staked holding. While it is out of the battle, only those in it can lose.
    defender = models.ForeignKey(Warband, models.SET_NULL, null=True, related_name="+")
    # Shared by the copies of a stake on a void battle and on those fought in its place. Only one of them counts.
    arrangement = models.UUIDField(null=True)

    club_lookup = "prize__campaign__club"
    objects = PrizeMoveQuerySet.as_manager()

    class Meta:
        db_table = "battles_move"
        constraints = [models.UniqueConstraint(fields=["battle", "prize"], name="staked_once_on_a_battle")]

    def __str__(self) -> str:
        if self.prize.is_holding:
            return self.prize.name
        return f"{self.prize}: +{self.gain} for a win" + (f", −{self.loss} for a loss" if self.loss else "")
