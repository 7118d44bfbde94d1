"""Finds the known name that some typed words mean, through spelling, plurals, spacing and word order.

A word is never added or dropped on a guess, so a Bow is no Elf Bow. Whoever gets no answer asks the user, and
`Matcher.suggest` ranks what to offer.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable
from enum import IntEnum
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from campaign.rules.caching import cached_by_size
from campaign.rules.names import LONGEST_REASON, normalise_name

T = TypeVar("T", bound=Hashable)

_FILLERS = {"of", "the", "and", "a", "an", "in", "to"}
_ENDINGS = re.compile(r"(?<=\w\w)(ies|ie|ves|fs?|es|e|y[sz]?|z|(?<!s)s)$|(?<=\w{4})ed$")
# Letters that spellings of one word differ in: armour and armor, orc and ork, duelling and dueling.
_SPELLINGS = ((re.compile(r"(?<=\w{3})our"), "or"), (re.compile("k"), "c"), (re.compile(r"([^\Wo\d])\1+"), r"\1"))
_SUGGESTED_FROM = 70  # likeness, out of 100


class Closeness(IntEnum):
    """How near typed words are to a known name, nearest first."""

    EXACT = 0  # but for case, accents, spaces and punctuation
    SAME_WORDS = 1  # in another number, order or usual spelling
    MISSPELT = 2  # or with a word cut short
    NONE = 3


class Matches(NamedTuple, Generic[T]):
    """The things that fit some words best. There are several only if they fit equally well."""

    closeness: Closeness
    values: tuple[T, ...]


class Matcher(Generic[T]):
    """An index of things by their names. One thing may have many names, and one name several things."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self._exact: defaultdict[str, list[T]] = defaultdict(list)
        self._by_key: defaultdict[str, list[T]] = defaultdict(list)
        self._named: list[tuple[tuple[str, ...], T]] = []
        self._spellings: dict[str, str] = {}
        for name, value in dict.fromkeys(named):
            self._spellings[normalise_name(name)] = name
            self._exact[normalise_name(name)].append(value)
            self._named.append((word_stems(name), value))
            for key in _keys(name):
                self._by_key[key].append(value)
        self._phrases = [" ".join(stems) for stems, _ in self._named]
        self._vocabulary = {stem for stems, _ in self._named for stem in stems}
        self.values = _distinct(value for _, value in self._named)

    def spelling(self, text: str) -> str:
        """The known name that differs from these words only in case, spaces and punctuation, if there is one."""
        return self._spellings.get(normalise_name(text), "")

    def find(self, text: str) -> T | None:
        """The one thing that the words mean, or None if there is none or more than one."""
        values = self.match(text).values
        return values[0] if len(values) == 1 else None

    def match(self, text: str) -> Matches[T]:
        text = text[:LONGEST_REASON]
        if exact := self._exact.get(normalise_name(text)):
            return Matches(Closeness.EXACT, _distinct(exact))
        if same := [value for key in _keys(text) for value in self._by_key.get(key, ())]:
            return Matches(Closeness.SAME_WORDS, _distinct(same))
        misspelt = self._misspelt(word_stems(text))
        return Matches(Closeness.MISSPELT if misspelt else Closeness.NONE, misspelt)

    def containing(self, text: str) -> tuple[T, ...]:
        """The things whose names have all of these words, as Mercenary Captain has for "Captain"."""
        typed = word_stems(text[:LONGEST_REASON])
        return _distinct(value for stems, value in self._named if typed and self._covers(stems, typed))

    def within(self, text: str) -> tuple[T, ...]:
        """The things with the longest names that these words include, as "Reikland Champion" does Champion."""
        typed = word_stems(text[:LONGEST_REASON])
        found = [
            (len(stems), value)
            for stems, value in self._named
            if stems and all(any(self._means(word, stem) for word in typed) for stem in stems)
        ]
        longest = max((length for length, _ in found), default=0)
        return _distinct(value for length, value in found if length == longest)

    def suggest(self, text: str, limit: int = 3, only: Callable[[T], bool] = lambda _: True) -> tuple[T, ...]:
        """The things that the words may mean, likeliest first, for a person to choose from."""
        from rapidfuzz import fuzz, process

        phrase = " ".join(word_stems(text[:LONGEST_REASON]))
        alike = process.extract(
            phrase, self._phrases, scorer=fuzz.token_set_ratio, score_cutoff=_SUGGESTED_FROM, limit=None
        )
        alike.sort(key=lambda each: (-each[1], -fuzz.ratio(phrase, each[0])))
        ranked = (*self.match(text).values, *(self._named[place][1] for _, _, place in alike))
        return _distinct(filter(only, ranked))[:limit]

    def _misspelt(self, typed: tuple[str, ...]) -> tuple[T, ...]:
        from rapidfuzz import fuzz, process

        found = []
        near = process.extract(" ".join(typed), self._phrases, scorer=fuzz.ratio, score_cutoff=55, limit=None)
        for _, _, place in near:
            stems, value = self._named[place]
            if len(stems) != len(typed):
                # With the spacing changed too, a different ending is another word: a Warhorse is no War Horn.
                is_odd = not self._vocabulary.issuperset(typed) and typed[-1][-1] == stems[-1][-1]
                fits = is_odd and _is_slip("".join(typed), "".join(stems), most=1)
            else:
                # Beside a word that is spelt out, another may be cut short: "Hvy Armour", "T. Leathers".
                pairs = [pair for pair in zip(typed, stems, strict=True) if not self._means(*pair)]
                is_cut = len(pairs) == 1 < len(typed) and pairs[0][0] not in self._vocabulary
                fits = not pairs or (is_cut and _abbreviates(*pairs[0]))
            if fits:
                found.append(value)
        return _distinct(found)

    def _covers(self, stems: tuple[str, ...], typed: tuple[str, ...]) -> bool:
        is_run_together = len(typed) == 1 and typed[0] in map("".join, pairwise(stems))
        return is_run_together or all(any(self._means(word, stem) for stem in stems) for word in typed)

    def _means(self, typed: str, stem: str) -> bool:
        """Whether it is that word, or a slip for it. A word of some known name is no slip: Light is not Night."""
        return typed == stem or (typed not in self._vocabulary and _is_slip(typed, stem))


def likeness(one: str, other: str) -> float:
    """How alike two phrases are, out of 100, whatever their case."""
    from rapidfuzz import fuzz

    return fuzz.ratio(one.lower(), other.lower())


@cached_by_size(kilobytes=1500)
def word_stems(name: str) -> tuple[str, ...]:
    """A name's words, in a form that singular and plural and the usual spellings share."""
    return tuple(map(_stem, split_words(name, _FILLERS)))


def split_words(text: str, fillers: Container[str]) -> list[str]:
    """A text's words without case, accents or apostrophes. The fillers are left out, unless there is nothing else."""
    plain = re.sub("['’`´\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    words = re.findall(r"[^\W_]+", plain)
    return [word for word in words if word not in fillers] or words


@cached_by_size(kilobytes=1000)
def _stem(word: str) -> str:
    word = _ENDINGS.sub("", re.sub("m[ae]ns?$", "man", word))
    for letters, plain in _SPELLINGS:
        word = letters.sub(plain, word)
    return word


def _keys(name: str) -> tuple[str, ...]:
    """What two names share if they have the same words: in any order, or with any spacing."""
    stems = word_stems(name)
    return (" ".join(sorted(set(stems))), "".join(stems), _stem(normalise_name(name))) if stems else ()


def _is_slip(typed: str, known: str, most: int = 2) -> bool:
    """Whether a slip of the finger turns one into the other. Short words, and figures, differ on purpose."""
    if typed[:1] != known[:1] or not typed.isalpha() or abs(len(typed) - len(known)) > most:
        return False
    from rapidfuzz.distance import OSA

    length = max(len(typed), len(known))
    if length < 5:
        return length == 4 and sorted(typed) == sorted(known) and OSA.distance(typed, known) == 1
    return OSA.distance(typed, known) <= (1 if length < 9 else most)


def _abbreviates(typed: str, known: str) -> bool:
    if not (typed.isalpha() and known.startswith(typed[0])):
        return False
    letters = iter(known)
    return known.startswith(typed) or (not re.search("[aeiou]", typed) and all(each in letters for each in typed))


def _distinct(values: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))
