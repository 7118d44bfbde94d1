"""Numbers and lists as people type them into a cell or after a key."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from campaign.rules.book.units import CHARACTERISTICS
from campaign.rules.names import LONGEST_NAME, normalise_name
from campaign.rules.refusals import Refusal
from wyrdledger.exchange.imports.parsed import MOST_LISTED, trim_line

_NOTHING = {"", "-", "--", "–", "—", "/", "0", "n/a", "nil", "no", "empty"}
_NOTHING |= {"none", "none yet", "nothing", "nothing yet"}
_NUMBER = re.compile(r"([+-]?(?:\d{1,3}(?:[,.' ]\d{3})|\d{1,6}))(?:[.,]0{1,2})? ?(?:gcs?|xp|exp|shards?|x)?", re.I)
_TIMES = r"(?P<before>\d{1,3}) ?%s(?P<these>.+)|(?P<this>.+?) \(?[x×] ?(?P<after>\d{1,3})\)?"
_COUNTED = re.compile(_TIMES % "[x×] ", re.I)
# Before an item a bare number is a count too, but for that of a 2 handed weapon.
_HOW_MANY = re.compile(_TIMES % r"(?:[x×] |(?-i:[x×](?=[A-Z]))|(?<= )(?!h(?:and(?:ed|er))?\b))", re.I)
_STAT = re.compile(r"\b(WS|BS|Ld|Sv|M|S|T|W|I|A)[ :=]{0,2}((?:\d|D\d|[-–*])[^,; ]*)", re.I)
_ONE_ITEM = re.compile(r"\b(club|mace|hammer), (?=(?:club|mace|hammer),? or\b)", re.I)
_BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


@contextmanager
def in_row(row: int) -> Iterator[None]:
    """Adds the row's number to any refusal raised inside the block."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"Row {row}: {refusal.message}") from None


def is_nothing(text: str) -> bool:
    return text.strip(" \t\n().").casefold() in _NOTHING


def read_whole_number(text: str, what: str, default: int = 0) -> int:
    """Reads a whole number. It takes 1,250 and 12.0 and "30 gc", and refuses 12.5."""
    if is_nothing(text) and "0" not in text:
        return default
    if number := _NUMBER.fullmatch(trim_line(text).replace("−", "-")):
        return int(re.sub("[,.' ]", "", number[1]))
    raise Refusal(f'{what} should be a whole number, not "{trim_line(text, LONGEST_NAME)}".')


def split_list(text: str, separators: str = ",;\n·") -> list[str]:
    """Splits a typed list, but only outside brackets and “quotes”, and never inside the name "Club, Mace or Hammer"."""
    whole = {match.end(1) for match in _ONE_ITEM.finditer(text)}
    parts, start, depth, is_quoted, last_quote = [], 0, 0, False, text.rfind("”")
    for place, character in enumerate(text):
        is_quoted = place < last_quote if character == "“" else is_quoted and character != "”"
        depth = depth if is_quoted else max(depth + _BRACKETS.get(character, 0), 0)
        if character in separators and not (depth or is_quoted) and place not in whole:
            parts.append(text[start:place])
            start = place + 1
    return [part.strip() for part in (*parts, text[start:]) if not is_nothing(part)]


def expand_counts(items: Iterable[str]) -> tuple[str, ...]:
    """Repeats each item by its count: "2x Dagger" and "Dagger x2" both become two daggers."""
    found: list[str] = []
    for item in filter(None, map(trim_line, items)):
        name, count = _apart(_HOW_MANY, item)
        found += [name] * count
        if len(found) > MOST_LISTED * 5:
            break  # far enough past the limit to be refused
    return tuple(found)


def split_count(text: str) -> tuple[str, int]:
    """A name apart from its count, as in "2 × Leg Wound", and from any quotes that kept it whole."""
    name, count = _apart(_COUNTED, text)
    is_quoted = len(name) > 2 and name.startswith("“") and name.endswith("”")
    return name[1:-1] if is_quoted else name, min(count, MOST_LISTED)


def quoted(name: str) -> str:
    """The name as a list has to give it: in quotes, if it would otherwise be read as several, or as none."""
    is_plain = split_list(f"{name}, a") == [name, "a"] and expand_counts([name]) == (split_count(name)[0],) == (name,)
    return name if is_plain else f"“{name}”"


def _apart(pattern: re.Pattern[str], text: str) -> tuple[str, int]:
    many = pattern.fullmatch(text)
    return (many["these"] or many["this"], int(many["before"] or many["after"])) if many else (text, 1)


def name_and_type(title: str) -> tuple[str, str]:
    """The type is in the last round brackets. The name may have brackets of its own, and so may the type."""
    end, depth = title.rfind(")"), 0
    for place in range(end, -1, -1):
        depth += (title[place] == ")") - (title[place] == "(")
        if not depth:
            return trim_line(title[:place]), trim_line(title[place + 1 : end])
    return title, ""


def read_profile(text: str) -> tuple[str, ...]:
    """The nine characteristics of a line such as "M4 WS3 BS3", or none if it gives none."""
    stats = {label.lower(): value for label, value in _STAT.findall(text)}
    return tuple(stats.get(label.lower(), "") for label in CHARACTERISTICS) if stats else ()


def by_loose_key(data: object) -> dict[str, object]:
    return {normalise_name(key): value for key, value in data.items()} if isinstance(data, dict) else {}
