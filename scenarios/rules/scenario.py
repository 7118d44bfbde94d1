"""A scenario as data: its sides, its experience awards and its other rewards."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from campaign.rules.dice import parse_roll
from campaign.rules.documents import InvalidField
from campaign.rules.names import look_up_name
from campaign.rules.values import StoredValue, Value
from scenarios.rules.field_types import (
    DiceText,
    Experience,
    Key,
    Label,
    Loot,
    NameText,
    Note,
    Phrase,
    Times,
    Worth,
    amount_range,
)
from scenarios.rules.upgrades import reword_former_notes

MOST_PLAYERS = 12
MOST_AWARDS = 24
MOST_REWARDS = 12
MOST_TABLES = 4
MOST_ROWS = 72  # in all of a scenario's tables
MOST_GOES = 20  # on a table, or extra exploration dice


class Trigger(StrEnum):
    """What an award is paid for. Only a deed has to be claimed; the rest follow from the report."""

    SURVIVES = "survives"
    WINNING_LEADER = "winning_leader"
    ENEMY_OUT_OF_ACTION = "enemy_out_of_action"
    WON = "won"
    DEED = "deed"


Recipient = Literal["leader", "hero", "henchmen"]
AssignmentRule = Literal[
    "unstated",
    "lowest_rating",
    "highest_rating",
    "fewest_warriors",
    "most_warriors",
    "lowest_rating_chooses",
    "roll",
    "roll_winner_chooses",
    "warband_type",
]


class ScenarioPart(Value):
    """The base of a scenario and its parts, in which a key that is left blank takes its default."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """A key that is left blank in a file takes its default. `players: {max: null}` alone means something."""
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None or key == "max"}


class Award(ScenarioPart):
    """One line of a scenario's Experience section: how much is paid, for what, to whom and how often."""

    key: Key
    label: Label
    xp: Experience
    trigger: Trigger
    who: tuple[Recipient, ...] = Field(min_length=1, max_length=3)
    repeat: Literal["once", "each"] = "once"
    side: NameText | None = None
    cap: Times | None = None
    instead_of: Key | None = None
    if_won: bool = False
    scope: Literal["warband", "pool"] | None = None
    unique: bool = False
    xp_alt: Times | None = None
    note: Note = ""

    @field_validator("who", mode="before")
    @classmethod
    def _one_or_several(cls, who: Any) -> Any:
        return (who,) if isinstance(who, str) else who

    @field_validator("who")
    @classmethod
    def _in_order(cls, who: tuple[Recipient, ...]) -> tuple[Recipient, ...]:
        # The leader is one of the Heroes.
        return tuple(each for each in ("hero" if "hero" in who else "leader", "henchmen") if each in who)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.scope and self.trigger is not Trigger.DEED:
            raise InvalidField("Only a deed can be claimed by the whole warband.", "scope")
        if self.trigger is Trigger.WINNING_LEADER and self.who == ("henchmen",):
            raise InvalidField("An award for the winning leader has to be open to the leader.", "who")
        return self


class Reward(ScenarioPart):
    """Something that a scenario pays besides experience, and the conditions on it."""

    kind: Literal[
        "gold", "wyrdstone", "item", "table", "exploration_dice", "no_exploration", "campaign_points", "other"
    ]
    amount: Loot | None = None
    item: NameText | None = None
    value: Worth | None = None
    table: NameText | None = None
    to: Literal["winner", "loser", "any"] = "any"
    side: NameText | None = None
    question: Phrase | None = Field(None, alias="if")
    per: Phrase | None = None
    cap: Times | None = None
    at_most: Phrase | None = None
    deducted: bool = False
    modifier: Annotated[int, Field(ge=-MOST_GOES, le=MOST_GOES)] | None = None
    note: Note = ""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        _check_prize(self)
        for term in ("at_most", "deducted"):
            if getattr(self, term) and (
                self.kind not in ("gold", "wyrdstone") or amount_range(self.amount or 0)[0] < 0
            ):
                raise InvalidField("This goes only with an amount of gold or wyrdstone that has no minus.", term)
        if self.modifier and self.kind != "table":
            raise InvalidField("Only a roll on a table can have a modifier.", "modifier")
        if self.kind == "table" and not self.table:
            raise InvalidField("Say which table is rolled on.", "table")
        if self.kind == "other" and not self.note:
            raise InvalidField("Say in the note what the reward is.", "note")
        if self.kind in ("table", "exploration_dice") and max(map(abs, amount_range(self.amount or 0))) > MOST_GOES:
            raise InvalidField(f"There can be {MOST_GOES} rolls at most.", "amount")
        return self


class RewardRow(ScenarioPart):
    """One row of a reward table: the roll that it needs, and its prize."""

    roll: str
    kind: Literal["gold", "wyrdstone", "item", "nothing"]
    item: NameText | None = None
    amount: Loot | None = None
    value: Worth | None = None

    @field_validator("roll")
    @classmethod
    def _is_a_result(cls, roll: str) -> str:
        roll = re.sub("[–—]", "-", "".join(roll.lower().split()))
        if not re.fullmatch(r"auto|[0-9]{1,3}(\+|-[0-9]{1,3})?", roll):
            raise ValueError("Write the result like 3, 3-5 or 4+, or auto for a row that needs no roll.")
        return roll

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        _check_prize(self)
        return self

    def matches(self, total: int) -> bool:
        if self.roll == "auto":
            return True
        low, _, high = self.roll.rstrip("+").partition("-")
        return int(low) <= total and (self.roll.endswith("+") or total <= int(high or low))


def _check_prize(prize: Reward | RewardRow) -> None:
    if prize.kind == "item" and not prize.item:
        raise InvalidField("Name the item.", "item")
    if prize.kind in ("nothing", "no_exploration", "other"):
        return
    if prize.amount is None:
        raise InvalidField("Say how many.", "amount")
    if prize.kind in ("item", "table") and amount_range(prize.amount)[0] < 0:
        raise InvalidField("This cannot be less than 0.", "amount")


class RewardTable(ScenarioPart):
    """A table of prizes.

    By its `mode`, one roll picks a row, each row is rolled for, or the player is asked about each.
    """

    dice: DiceText
    mode: Literal["one", "each", "ask"]
    rows: tuple[RewardRow, ...] = Field(min_length=1, max_length=MOST_ROWS)

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        roll = parse_roll(self.dice)
        for place, row in enumerate(self.rows):
            if not any(row.matches(roll.total(result)) for result in roll.results):
                raise InvalidField(f"{self.dice} cannot give {row.roll}.", "rows", place, "roll")
        return self


class Players(ScenarioPart):
    """The fewest and the most warbands that can play a scenario."""

    min: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] = 2
    max: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] | None = 2

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.max is not None and self.max < self.min:
            raise InvalidField("The most warbands cannot be fewer than the fewest.", "max")
        return self

    def allows(self, warbands: int) -> bool:
        return self.min <= warbands <= (self.max or MOST_PLAYERS)


class Assignment(ScenarioPart):
    """The rule that decides which warband takes `side`, and the rules that break a tie."""

    side: NameText | None = None
    by: AssignmentRule = "unstated"
    tie: tuple[AssignmentRule, ...] = Field((), max_length=2)


STANDARD_AWARDS = (
    Award(key="survives", label="Survives", xp=1, trigger=Trigger.SURVIVES, who=("hero", "henchmen")),
    Award(key="winning-leader", label="Winning Leader", xp=1, trigger=Trigger.WINNING_LEADER, who=("leader",)),
    Award(
        key="enemy-out-of-action",
        label="Per Enemy Out of Action",
        xp=1,
        trigger=Trigger.ENEMY_OUT_OF_ACTION,
        who=("hero",),
        repeat="each",
    ),
)


def standard_awards_missing(keys_and_triggers: Iterable[tuple[str, str]]) -> list[Award]:
    present = {value for pair in keys_and_triggers for value in pair}
    return [award for award in STANDARD_AWARDS if not {award.key, award.trigger} & present]


class Scenario(ScenarioPart, StoredValue):
    """A scenario's credits, sides, experience awards and other rewards."""

    upgrades = (reword_former_notes,)

    slug: Key
    name: Label
    author: Label | None = None
    publication: Label | None = None
    setting: NameText = "Mordheim"
    players: Players = Players()
    sides: tuple[NameText, ...] = Field((), max_length=MOST_PLAYERS)
    assign: Assignment = Assignment()
    has_experience_section: bool = True
    awards: tuple[Award, ...] = Field((), max_length=MOST_AWARDS)
    rewards: tuple[Reward, ...] = Field((), max_length=MOST_REWARDS)
    tables: dict[NameText, RewardTable] = Field({}, max_length=MOST_TABLES)
    notes: tuple[Note, ...] = Field((), max_length=20)

    @model_validator(mode="after")
    def _sides_exist(self) -> Self:
        if len(self.sides) == 1 or len(set(self.sides)) < len(self.sides):
            raise InvalidField("Name two or more different sides, or none.", "sides")
        named = [
            (self.assign.side, ("assign",)),
            *((award.side, ("awards", place)) for place, award in enumerate(self.awards)),
            *((reward.side, ("rewards", place)) for place, reward in enumerate(self.rewards)),
        ]
        for side, place in named:
            if side and side not in self.sides:
                known = f"The sides are {', '.join(self.sides)}." if self.sides else "The scenario has no sides."
                raise InvalidField(f'There is no side called "{side}". {known}', *place, "side")
        return self

    @model_validator(mode="after")
    def _awards_agree(self) -> Self:
        replaces = {award.key: award.instead_of for award in self.awards}
        keys = [award.key for award in self.awards]
        for place, award in enumerate(self.awards):
            if award.key in keys[:place]:
                raise InvalidField(f'Two awards have the key "{award.key}".', "awards", place, "key")
            if award.instead_of and award.instead_of not in keys:
                raise InvalidField(f'No award has the key "{award.instead_of}".', "awards", place, "instead_of")
            replaced = award.instead_of
            for _ in keys:
                if replaced == award.key:
                    raise InvalidField("An award cannot end up replacing itself.", "awards", place, "instead_of")
                replaced = replaces.get(replaced or "")
        return self

    @model_validator(mode="after")
    def _tables_exist(self) -> Self:
        for place, reward in enumerate(self.rewards):
            if reward.table and reward.table not in self.tables:
                raise InvalidField(f'There is no table called "{reward.table}".', "rewards", place, "table")
        if sum(len(table.rows) for table in self.tables.values()) > MOST_ROWS:
            raise InvalidField(f"The tables can have {MOST_ROWS} rows in all.", "tables")
        return self

    def role_called(self, name: str) -> str:
        """Finds a role however it is spelt. A scenario with no sides has no roles, whatever is said."""
        return look_up_name(name, self.sides, f"role in {self.name}:") if name and self.sides else ""

    def as_agreed(self, *, standard_awards: bool) -> "Scenario":
        """The scenario with or without the standard awards, as the players agree.

        Only one with no Experience section changes, and its own awards always stand.
        """
        if self.has_experience_section:
            return self
        own = tuple(award for award in self.awards if award not in STANDARD_AWARDS)
        as_published = self.model_copy(update={"awards": own})
        return as_published.with_standard_awards() if standard_awards else as_published

    def awards_under(self, standard: Mapping[str, int]) -> tuple[Award, ...]:
        """Its awards, with a campaign's own figures, by trigger, in place of the usual +1. Any other figure stays."""
        if not standard:
            return self.awards
        usual = {award.trigger: award for award in reversed(self.awards) if not (award.side or award.instead_of)}
        return tuple(
            award.model_copy(update={"xp": standard[award.trigger]})
            if award.trigger in standard and award.xp == 1 and award is usual.get(award.trigger)
            else award
            for award in self.awards
        )

    def with_standard_awards(self) -> "Scenario":
        """The scenario with the standard awards added, if its text has no Experience section or no awards."""
        if self.has_experience_section and self.awards:
            return self
        missing = standard_awards_missing((award.key, award.trigger) for award in self.awards)
        return self.model_copy(update={"awards": (*missing[: MOST_AWARDS - len(self.awards)], *self.awards)})
