"""A scenario as data: its sides, its experience awards and its other rewards."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from campaign.rules.values import Value


class Trigger(StrEnum):
    SURVIVES = "survives"
    WINNING_LEADER = "winning_leader"
    ENEMY_OUT_OF_ACTION = "enemy_out_of_action"
    WON = "won"
    DEED = "deed"


Recipient = Literal["leader", "hero", "henchmen"]


class Award(Value):
    key: str
    label: str
    xp: int | str
    trigger: Trigger
    who: tuple[Recipient, ...]
    repeat: Literal["once", "each"] = "once"
    side: str | None = None
    cap: int | None = None
    instead_of: str | None = None
    if_won: bool = False
    scope: Literal["warband", "pool"] | None = None
    unique: bool = False
    xp_alt: int | None = None
    note: str = ""


class Reward(Value):
    kind: Literal["gold", "wyrdstone", "item", "table", "exploration_dice", "no_exploration", "other"]
    amount: int | str | None = None
    item: str | None = None
    value: int | str | None = None
    table: str | None = None
    to: Literal["winner", "loser", "any"] = "any"
    side: str | None = None
    question: str | None = Field(None, alias="if")
    per: str | None = None
    cap: int | None = None
    note: str = ""


class TableRow(Value):
    roll: str
    kind: Literal["gold", "wyrdstone", "item", "nothing"]
    item: str | None = None
    amount: int | str | None = None
    value: int | str | None = None


class Table(Value):
    dice: str
    mode: Literal["one", "each"]
    rows: tuple[TableRow, ...]


class Players(Value):
    min: int = 2
    max: int | None = 2


class Assignment(Value):
    side: str | None = None
    by: str = "unstated"
    tie: tuple[str, ...] = ()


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


class Scenario(Value):
    slug: str
    name: str
    author: str | None = None
    publication: str | None = None
    setting: str = "Mordheim"
    players: Players = Players()
    sides: tuple[str, ...] = ()
    assign: Assignment = Assignment()
    has_experience_section: bool = True
    awards: tuple[Award, ...] = ()
    rewards: tuple[Reward, ...] = ()
    tables: dict[str, Table] = {}
    notes: tuple[str, ...] = ()

    def with_standard_awards(self) -> "Scenario":
        """For a text that has no Experience section."""
        return self if self.awards else self.model_copy(update={"awards": STANDARD_AWARDS})
