"""A map and its districts, as a rule pack writes them."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from campaign.rules.book.units import Gold, Name
from campaign.rules.dice import parse_roll, tidy_dice
from campaign.rules.ids import Thing
from campaign.rules.references import StoredById
from campaign.rules.refusals import Refusal
from campaign.rules.tables.table import Rolls, Words, read_rolls
from campaign.rules.values import Value

MOST_DISTRICTS = 150
MOST_LINKS = 20  # that one district names

Percent = Annotated[float, Field(ge=0, le=100)]
Few = Annotated[int, Field(ge=0, le=6)]
Amount = Annotated[str, Field(max_length=12)]  # a number, or dice


def read_amount(text: str) -> int | str:
    """An amount as the dice take it: a number, or dice such as `2D6`."""
    return int(text) if text.isdecimal() else text


def _check_amount(given: Any) -> str:
    text = tidy_dice(str(given))
    if text and not (text.isascii() and text.isdecimal() and len(text) < 5):
        try:
            parse_roll(text)
        except (Refusal, ValueError):
            raise ValueError("write a number up to 9999, or dice like 2D6") from None
    return "" if text == "0" else text


class InjuryChance(Value):
    """Lets a Hero escape those Serious Injuries on a D6 score of `needs`, or with none roll again."""

    rolls: Rolls = ""  # all, if none are given
    needs: int | None = Field(None, ge=1, le=6)

    @field_validator("rolls")
    @classmethod
    def _on_the_chart(cls, rolls: str) -> str:
        if rolls:
            read_rolls(rolls, "D66")
        return rolls


class Benefit(Value):
    """What a district or a relic gives between battles. Each field that is set is a key of its `Effect`."""

    income: Amount = ""
    explore_dice: Few = 0
    explore_reroll: Few = 0
    explore_modify: Few = 0
    finds_the_most: bool = False
    instead_of_location: Annotated[str, Field(max_length=80)] = ""  # a dice table, rolled for one explorer
    wyrdstone_percent: int = Field(0, ge=0, le=200)
    rarity_bonus: Few = 0
    half_price: tuple[Annotated[Name, StoredById((Thing.ITEM, Thing.HIRELING))], ...] = Field((), max_length=40)
    finds: tuple[Annotated[Name, StoredById(Thing.HIRELING)], ...] = Field((), max_length=10)
    recruit_prices: dict[Name, Gold] = Field({}, max_length=20)
    full_resale: bool = False
    veterans_die: Literal["", "human", "non-human", "any"] = ""
    chooses_spells: bool = False
    second_chances: tuple[InjuryChance, ...] = Field((), max_length=5)
    wins_pit_fights: bool = False
    text: Words = ""  # for what happens on the table

    _amounts = field_validator("income", mode="before")(_check_amount)

    @property
    def terms(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value}


class District(Value):
    """A place that battles are fought in. With no `at` it is the benefit of the holding of that name."""

    name: Name
    at: tuple[Percent, Percent] | None = None  # across and down
    links: tuple[Name, ...] = Field((), max_length=MOST_LINKS)  # a link runs both ways, whichever end names it
    gate: bool = False
    fee: Gold = 0  # to pass through a gate with no foothold there
    toll: Amount = ""  # for its controller, when another warband passes through
    shards: Amount = ""  # for each winner of a battle there
    hard_fought: bool = False  # its benefit needs control, and not only a foothold
    benefit: Benefit = Field(default_factory=Benefit)
    removed: bool = False  # takes a lower pack's district off the map

    _amounts = field_validator("toll", "shards", mode="before")(_check_amount)


class MapSettings(Value):
    """What belongs to a map as a whole."""

    drawing: Annotated[str, Field(pattern=r"^[a-z-]{0,40}$")] = ""  # one that is shipped
    picture: Annotated[str, Field(pattern=r"^\w{0,40}$")] = ""  # the key of one of the club's, which comes first
    # Scenarios, by slug: where one side controls the district, and where all have a foothold.
    scenario_if_controlled: Annotated[str, Field(max_length=80)] = ""
    scenario_if_shared: Annotated[str, Field(max_length=80)] = ""
    text_if_controlled: Words = ""
    text_if_defended: Words = ""  # for a warband that has won there while it controlled it
    xp_if_shared: Few = 0  # for one of the winner's warriors
