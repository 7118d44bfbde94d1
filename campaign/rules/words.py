"""Numbers, dates and lists as the site writes them."""

import datetime
import re
from collections.abc import Sequence
from functools import lru_cache

# What follows the noun that takes the plural: "Warhounds of Chaos", "Men-at-Arms", "Pikes (Tileans)".
_QUALIFIER = re.compile(r"([ -](of the|of|o'|de|at)[ -]\w+( \w+)?| Errant| Superior| Miragliano)?( \([^()]*\))?$")
_UNCHANGED = (
    r"(?:[^siu]s|[^e]ed|\bkin|verminkin|vermin|skaven|wulfen|brethren|children|crew|dice|sheep|\bmen|born|bitten|fallen"
    r"|ashigaru|hatamoto|shinobi|bushi|streltsi|strigany|andanti|samurai|spawn|garlic|jewellery|stuff|gubbinz|icus)"
)
# The first ending that a noun has gives its plural.
_ENDINGS = (
    (f"({_UNCHANGED})", r"\1"),
    (r"(shaman|human|talisman|draich|arch)", r"\1s"),
    (r"(m)an", r"\1en"),
    (r"\b(f)oot", r"\1eet"),
    (r"(mag)us", r"\1i"),
    (r"(l|thie|kni)fe?", r"\1ves"),
    (r"([^aeiou])y", r"\1ies"),
    (r"(s|x|ch|sh|hero)", r"\1es"),
)
# A capital marks a name, such as Wyrdstone Hunt, unless the word starts the text and no other capital follows it.
_WYRDSTONE = re.compile(
    r"(?:^(?=[SW]\w+\b(?! [A-Z]))|\b(?=[sw]))(?:[Ss]hard(s?)(?: of wyrdstone)?|[Ww]yrdstone(?: shard(s?))?)\b"
)


@lru_cache(maxsize=1000)
def plural(name: str) -> str:
    """The plural of a noun, or of a name such as "Warhound of Chaos". One that is already plural stays as it is."""
    name = name.removeprefix("The ")
    noun = _QUALIFIER.sub("", name)
    rest = name.removeprefix(noun)
    for ending, replacement in _ENDINGS:
        changed, fits = re.subn(f"{ending}$", replacement, noun, flags=re.IGNORECASE)
        if fits:
            return changed + rest
    return f"{noun}s{rest}"


def counted(number: int | str, noun: str, many: str = "") -> str:
    """A number or dice with its noun, such as "1 shard" or "D3 shards". `many` is an irregular plural."""
    return f"{number} {noun if number in (1, -1) else many or plural(noun)}"


def day(date: datetime.date) -> str:
    """A date such as "5 Mar 2026"."""
    return f"{date.day} {date:%b %Y}"


def with_quantity(item: str, count: int) -> str:
    """An item's name, with its count if that is not 1, such as "2 × Sword"."""
    return item if count == 1 else f"{count} × {item}"


def join_names(names: Sequence[str]) -> str:
    """Joins names as in "Ash, Birch and Cedar"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def capitalised(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it leaves the capitals of any name inside."""
    return text[:1].upper() + text[1:]


def reword_wyrdstone(text: str, word: str) -> str:
    """The text with that word in place of "wyrdstone" and "shard", and its plural in place of "shards"."""

    def reworded(found: re.Match[str]) -> str:
        new = plural(word) if found[1] or found[2] else word
        return capitalised(new) if found[0][0].isupper() else new

    return _WYRDSTONE.sub(reworded, text)
