"""Names as people type them: checked, compared loosely, and guessed at when misspelt."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from pydantic import AfterValidator

from campaign.rules.caching import cached_by_size
from campaign.rules.refusals import Refusal

T = TypeVar("T")

LONGEST_NAME = 60
LONGEST_REASON = 200

_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def clean_text(text: str, what: str, *, longest: int, field: str) -> str:
    """Returns a player's text fit to store and show, or refuses it.

    `what` starts the refusal, as in "A warband's name".
    """
    text = without_direction_marks(text).strip()
    if len(text) > longest:
        raise Refusal(f"{what} can have {longest:,} characters at most; this has {len(text):,}.", field=field)
    if _CONTROLS.search(text):
        raise Refusal(f"{what} cannot contain control characters.", field=field)
    return text


def without_direction_marks(text: str) -> str:
    """Removes the marks that phones paste unseen. One left open turns round the figures that follow it on a page."""
    return _DIRECTION_MARKS.sub("", text)


TypedName = Annotated[str, AfterValidator(without_direction_marks)]  # a warrior's, as an act's facts keep it


def without_controls(text: str) -> str:
    """Removes the characters that `clean_text` would refuse, for text that the user cannot retype."""
    return _CONTROLS.sub("", without_direction_marks(text))


def clean_line(text: str, what: str, *, longest: int = LONGEST_NAME, field: str = "name") -> str:
    """Like `clean_text`, for a single line that must not be empty. Runs of white space become one space."""
    line = clean_text(unicodedata.normalize("NFC", " ".join(text.split())), what, longest=longest, field=field)
    if not line:
        raise Refusal(f"{what} cannot be empty.", field=field)
    return line


def clean_optional_line(text: str, what: str, field: str, *, longest: int = LONGEST_REASON) -> str:
    """Like `clean_line`, for a line that may be left empty."""
    return text.strip() and clean_line(text, what, longest=longest, field=field)


@cached_by_size(kilobytes=2000)  # so that the indexes of every club's book share their keys
def normalise_name(name: str) -> str:
    """The name without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that is most like this one, or None if none is known."""
    from rapidfuzz import fuzz, process

    by_loose_name = {normalise_name(candidate): candidate for candidate in known}
    wanted = normalise_name(name[:LONGEST_REASON])
    # A name is often cut short, and "Captain" is nearer to "Mercenary Captain" than to "Champion".
    longer = [candidate for candidate in by_loose_name if len(wanted) > 3 and wanted in candidate]
    match = process.extractOne(wanted, longer or list(by_loose_name), scorer=fuzz.ratio)
    return by_loose_name[match[0]] if match else None


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The value with that name, however it is spelt, or a refusal naming the nearest match."""
    if name in known:
        return known[name]
    wanted = normalise_name(name)
    for candidate, value in known.items():
        if normalise_name(candidate) == wanted:
            return value
    raise Refusal(unknown_message(what, name, known))


def look_up_name(name: str, known: Iterable[str], what: str) -> str:
    """The known name that this one spells, or a refusal naming the nearest match."""
    return look_up(name, {each: each for each in known}, what)


def unknown_message(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not known, with the nearest one that is."""
    hint = f' The nearest is "{match}".' if (match := nearest_name(name, known)) else ""
    return f'Unknown {what} "{name[:LONGEST_NAME]}".{hint}'
