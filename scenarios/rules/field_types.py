"""The kinds of text and number that a scenario is made of. Clubs upload scenarios, so each is bounded."""

import re
import unicodedata
from collections.abc import Callable, Container
from functools import partial
from itertools import count
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from campaign.rules.dice import parse_roll, tidy_dice
from campaign.rules.documents import at, number_if_digits
from campaign.rules.names import LONGEST_NAME, LONGEST_REASON, clean_line, clean_optional_line
from campaign.rules.refusals import Refusal

MOST_XP = 50
MOST_LOOT = 10_000
LONGEST_LABEL = 80
LONGEST_NOTE = 500


def _refusing(check: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def validator(value: Any) -> Any:
        with at():
            return check(value)

    return validator


def _line(longest: int) -> AfterValidator:
    return AfterValidator(_refusing(partial(clean_line, what="This", longest=longest)))


def _dice(text: str) -> str:
    """Rewrites dice as the rulebook prints them: `1d6 × 10` is `D6x10`."""
    tidy = re.sub("^1D", "D", tidy_dice(text[:LONGEST_NAME]).removeprefix("+"))
    parse_roll(tidy)
    return tidy


def amount_range(amount: int | str) -> tuple[int, int]:
    """The least and the most that a number or dice can come to."""
    if isinstance(amount, int):
        return amount, amount
    roll = parse_roll(amount)
    return roll.least, roll.most


def _amount(least: int, most: int) -> BeforeValidator:
    def check(value: Any) -> int | str:
        value = number_if_digits(value)
        if isinstance(value, str) and "d" in value.lower():
            value = _dice(value)
        elif type(value) is not int:
            raise Refusal("Give a whole number, or dice such as D6, 2D6 or D3+1.")
        low, high = amount_range(value)
        if low < least or high > most:
            raise Refusal(f"This must come to between {least:,} and {most:,}; {value} does not.")
        return value

    return BeforeValidator(_refusing(check))


def _key(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", text):
        raise ValueError("Use up to 60 small letters, digits and hyphens, such as crossed-bridge.")
    return text


def key_for(text: str, taken: Container[str], *, prefix: str = "") -> str:
    """A key made from those words, numbered if it is taken."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_REASON].replace("'", "")).encode("ascii", "ignore").decode()
    stem = prefix + ("-".join(re.findall("[a-z0-9]+", plain.lower()))[:48].strip("-") or "unnamed")
    numbered = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(key for key in numbered if key not in taken)


Key = Annotated[str, AfterValidator(_key)]
NameText = Annotated[str, _line(LONGEST_NAME)]
Label = Annotated[str, _line(LONGEST_LABEL)]
Phrase = Annotated[str, _line(LONGEST_REASON)]
Note = Annotated[
    str, AfterValidator(_refusing(lambda text: clean_optional_line(text, "A note", "name", longest=LONGEST_NOTE)))
]
Times = Annotated[int, Field(ge=1, le=MOST_XP)]
DiceText = Annotated[str, AfterValidator(_refusing(_dice))]
Experience = Annotated[int | str, _amount(1, MOST_XP)]
Loot = Annotated[int | str, _amount(-MOST_LOOT, MOST_LOOT)]
Worth = Annotated[int | str, _amount(0, MOST_LOOT)]
