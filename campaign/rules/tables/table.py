"""A dice table: its results by roll, who rolls it and when, and the second chances that it gives."""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from campaign.rules.book.units import Name
from campaign.rules.dice import parse_roll
from campaign.rules.documents import InvalidField
from campaign.rules.ids import Thing
from campaign.rules.references import StoredById
from campaign.rules.tables.effects import Effects
from campaign.rules.values import Value

# The book's tables. A pack changes one by giving a table of that name.
HERO_INJURIES = "Hero injuries"
HENCHMAN_INJURIES = "Henchman injuries"
HIRED_SWORD_INJURIES = "Hired Sword injuries"
HERO_ADVANCES = "Hero advances"
HENCHMAN_ADVANCES = "Henchman advances"
LOCATIONS = "Exploration"
SHARDS_FOUND = "Wyrdstone found"
INCOME = "Income"
INJURY_TABLES = (HERO_INJURIES, HENCHMAN_INJURIES, HIRED_SWORD_INJURIES)
ADVANCE_TABLES = (HERO_ADVANCES, HENCHMAN_ADVANCES)
BOOK_TABLES = (*INJURY_TABLES, *ADVANCE_TABLES, LOCATIONS, SHARDS_FOUND, INCOME)

DICE = ("D3", "D6", "2D6", "3D6", "D66")  # those that a club's table may be rolled on
MOST_TABLES = 30
MOST_RESULTS = 36
MOST_CHANCES = 10

# What three of the book's tables are read by, in place of a roll. Three 4s match as 444.
_MATCHING = tuple(int(str(face) * dice) for dice in range(2, 7) for face in range(1, 7))
_COUNTS = {"exploration total": range(1, 41), "shards sold": range(1, 21)}  # a higher count reads as the highest
_RANGE = re.compile(r"([0-9]{1,6})(?:(\+)|(?:-|–|—|to)([0-9]{1,6}))?")

Rolls = Annotated[str, Field(max_length=200), BeforeValidator(lambda r: str(r) if isinstance(r, int) else r)]
Words = Annotated[str, Field(max_length=500, pattern=r"^\P{Cc}*$")]


class When(StrEnum):
    """The point at which a club's table is rolled."""

    BEFORE_BATTLE = "before battle"
    DURING_GAME = "during game"
    AFTER_INJURIES = "after injuries"
    AFTER_ADVANCES = "after advances"
    AFTER_EXPLORATION = "after exploration"
    AFTER_INCOME = "after income"
    IN_PLACE_OF_SKILL = "in place of a skill"
    FROM_ANOTHER_TABLE = "from another table"


class Who(StrEnum):
    """Whom one roll on a club's table is for."""

    GAME = "game"  # every side gets the same result
    WARBAND = "warband"
    EACH_HERO = "each hero"
    CHOSEN_WARRIOR = "chosen warrior"


AT_THE_TABLE = (When.BEFORE_BATTLE, When.DURING_GAME)
AFTER_THE_BATTLE = (When.AFTER_INJURIES, When.AFTER_ADVANCES, When.AFTER_EXPLORATION, When.AFTER_INCOME)


def list_scores(dice: str) -> Sequence[int]:
    """Every score that a table on those dice needs a result for."""
    return _MATCHING if dice == "matching dice" else _COUNTS.get(dice) or parse_roll(dice).results


def read_rolls(rolls: str, dice: str) -> list[int]:
    """The scores that text such as `3`, `2-5`, `10+` or `16, 21` covers. Nonsense is an `InvalidField`."""
    possible, scores = list_scores(dice), list[int]()
    for part in re.sub(r"[\s()]", "", rolls).split(","):
        if not (found := _RANGE.fullmatch(part)):
            raise InvalidField("Write the roll like 3, 2-5 or 10+.")
        low, high = int(found[1]), possible[-1] if found[2] else int(found[3] or found[1])
        if impossible := [score for score in (low, high) if score not in possible]:
            raise InvalidField(f"{impossible[0]} cannot come up on {dice}.")
        if low > high:
            raise InvalidField(f"Write the lower number first: {high}-{low}.")
        scores += (score for score in possible if low <= score <= high)
    return sorted(set(scores))


def write_rolls(scores: Collection[int], dice: str) -> str:
    """The text that `read_rolls` reads as those scores."""
    possible, parts = list_scores(dice), []
    for is_covered, run in groupby(possible, scores.__contains__):
        low, *more = run
        if is_covered and dice in _COUNTS and (low, *more)[-1] == possible[-1]:
            parts.append(f"{low}+")
        elif is_covered:
            parts.append(f"{low}-{more[-1]}" if more else str(low))
    return ", ".join(parts)


class Variant(Value):
    """What some warbands get in place of a result's usual effects."""

    warbands: tuple[Name, ...] = Field(min_length=1, max_length=100)
    effects: Effects = {}
    needs_unit: Name | None = None


class TableResult(Value):
    """One row of a table."""

    roll: Rolls
    name: Name
    text: Words = ""
    effects: Effects = {}
    harmless: bool = False  # no second chance is offered on it
    variants: tuple[Variant, ...] = Field((), max_length=10)  # the first that names the warband is used


class SecondChance(Value):
    """Lets whoever has something roll again, or with `needs` escape the result on that D6 score or more."""

    has: Annotated[Name, StoredById((Thing.ITEM, Thing.SKILL, Thing.CONDITION))] | None = None
    holds: Name | None = None  # in place of `has`: a holding of his warband's
    rolls: Rolls = ""  # those that it applies to, if not all
    needs: int | None = Field(None, ge=1, le=6)


class DiceTable(Value):
    """A whole table or, with no `dice`, changes to the table of that name."""

    name: Name
    dice: str = Field("", max_length=20)
    text: Words = ""
    when: When = When.FROM_ANOTHER_TABLE
    who: Who = Who.WARBAND
    optional: bool = False
    only: tuple[Name, ...] = Field((), max_length=30)  # types of warrior
    warbands: tuple[Name, ...] = Field((), max_length=100)  # lists, families or groups
    results: tuple[TableResult, ...] = Field((), max_length=MOST_RESULTS)
    second_chances: tuple[SecondChance, ...] = Field((), max_length=MOST_CHANCES)
    sizes: tuple[Annotated[int, Field(ge=1, le=99)], ...] = Field((), max_length=12)  # where each income column starts

    @cached_property
    def by_score(self) -> dict[int, TableResult]:
        return self._scored(self.results)

    def result_for(self, score: int) -> TableResult:
        """The result of that score. One that a modifier has pushed off the table reads as its nearest end."""
        if result := self.by_score.get(score):
            return result
        return self.by_score[min(self.by_score) if score < min(self.by_score) else max(self.by_score)]

    def changed_by(self, changes: "DiceTable") -> "DiceTable":
        """This table with those results in place of its own for the same rolls, and those second chances added."""
        results = self._in_rows(self.by_score | self._scored(changes.results))
        chances = (*self.second_chances, *changes.second_chances)
        return self.replacing(results=results, second_chances=chances, sizes=changes.sizes or self.sizes)

    def results_unlike(self, other: "DiceTable") -> tuple[TableResult, ...]:
        """This table's results, cut down to the rolls for which the other table has something else."""
        return self._in_rows({s: each for s, each in self.by_score.items() if not _alike(each, other.by_score.get(s))})

    def _scored(self, results: Iterable[TableResult]) -> dict[int, TableResult]:
        return {score: result for result in results for score in read_rolls(result.roll, self.dice)}

    def _in_rows(self, by_score: dict[int, TableResult]) -> tuple[TableResult, ...]:
        rows: dict[int, list[int]] = {}
        for score in sorted(by_score):
            rows.setdefault(id(by_score[score]), []).append(score)
        return tuple(
            by_score[scores[0]].model_copy(update={"roll": write_rolls(scores, self.dice)}) for scores in rows.values()
        )

    def replacing(self, **fields: Any) -> "DiceTable":
        """A copy with those fields. `model_copy` would bring the cached `by_score` along."""
        return DiceTable.model_construct(**{name: getattr(self, name) for name in DiceTable.model_fields} | fields)


def _alike(one: TableResult, other: TableResult | None) -> bool:
    if other is None or (one.name, one.text) != (other.name, other.text):
        return False
    return one.as_written() | {"roll": ""} == other.as_written() | {"roll": ""} or _comparable(one) == _comparable(
        other
    )


def _comparable(result: TableResult) -> TableResult:
    """A result without its roll, and with its effects as a pack would have them."""
    return TableResult.model_validate(result.as_written() | {"roll": ""})
