"""Searching names and texts by their words, through plurals, other spellings, typos and a word half typed.

`Matcher` finds the one thing that a name means. This ranks everything that some words may be about.
"""

import re
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, takewhile
from typing import Generic, TypeVar

from campaign.rules.matching import split_words, word_stems
from campaign.rules.names import LONGEST_REASON

T = TypeVar("T")

_MOST_WORDS = 8
_FILLERS = frozenset(
    ("a", "an", "and", "the", "of", "to", "in", "on", "with", "for", "is", "are", "i", "my", "do", "does", "can",
     "how", "what", "when", "happens", "rule", "rules")
)  # fmt: skip
# How well a typed word fits a known one.
_SAME, _BEGUN, _MISTYPED = 1.0, 0.7, 0.6
# What a word is worth in a name, beside 1 in a text; and the bonus for a name that is typed whole.
_IN_NAME, _WHOLE_NAME = 4, 4
_OTHER_NAME = 0.9  # of what its own name would score

Fits = dict[str, float]  # for one typed word: each stem that it may mean, and how well


class WordIndex(Generic[T]):
    """Things by the words of their names and texts. Each comes as its value, its names (its own first) and its text."""

    def __init__(self, things: Iterable[tuple[T, Sequence[str], str]]) -> None:
        self.values: list[T] = []
        self._names: list[tuple[tuple[str, ...], ...]] = []
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        self._stems: dict[str, str] = {}
        for place, (value, names, text) in enumerate(things):
            spelt = [split_words(name, _FILLERS) for name in names]
            # A name is also found with its spaces left out, as in "warhammer".
            spelt += [["".join(pair)] for words in spelt if len(words) == 2 for pair in pairwise(words)]
            self.values.append(value)
            self._names.append(tuple(tuple(map(self._learn, words)) for words in spelt))
            for stem in {
                *map(self._learn, split_words(text, _FILLERS)),
                *(stem for name in self._names[-1] for stem in name),
            }:
                self._places[stem].append(place)
        self._words = sorted(self._stems)

    def _learn(self, word: str) -> str:
        if word not in self._stems:
            self._stems[word] = sys.intern(_stem(word))
        return self._stems[word]

    def knows(self, stem: str) -> bool:
        return stem in self._places

    def find_begun(self, typed: str) -> Iterator[str]:
        """The stems of the words that start so."""
        later = islice(self._words, bisect_left(self._words, typed), None)
        return (self._stems[word] for word in takewhile(lambda word: word.startswith(typed), later))

    def find_mistyped(self, typed: str) -> Iterator[tuple[str, int]]:
        """The stems of the words that a slip turns into this, or two slips in a long word, with how many."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(typed) >= 3 and typed.isalpha():
            most = 1 if len(typed) < 7 else 2
            near = process.extract(typed, self._words, scorer=OSA.distance, score_cutoff=most, limit=None)
            yield from ((self._stems[word], slips) for word, slips, _ in near)

    def score(self, typed: Sequence[Fits]) -> Iterator[tuple[int, float, T]]:
        """Each thing that has any of the typed words: how many of them, its score, and its value."""
        found: defaultdict[int, dict[int, float]] = defaultdict(dict)
        for number, fits in enumerate(typed):
            for stem in sorted(fits, key=fits.__getitem__):
                for place in self._places.get(stem, ()):
                    found[place][number] = fits[stem]
        stems = {stem for fits in typed for stem in fits}
        for place, fitting in sorted(found.items()):
            by_name = (
                _score_name(name, typed) * (_OTHER_NAME if number else 1)
                for number, name in enumerate(self._names[place])
                if not stems.isdisjoint(name)
            )
            yield len(fitting), sum(fitting.values()) + max(by_name, default=0), self.values[place]


def search(text: str, indexes: Sequence[WordIndex[T]]) -> list[tuple[float, T]]:
    """The things that have the most of these words, which is all of them if any has, each with its score."""
    words = split_words(text[:LONGEST_REASON], _FILLERS)[:_MOST_WORDS]
    readings = [words]
    if len(words) == 2 and any(index.knows(_stem("".join(words))) for index in indexes):
        readings.append(["".join(words)])  # "cross bow"
    scored = [
        (count / len(reading), score * len(words) / len(reading), value)
        for reading in readings
        for typed in [[_fit(word, indexes, is_last=word is reading[-1]) for word in reading]]
        for index in indexes
        for count, score, value in index.score(typed)
    ]
    most = max((share for share, _, _ in scored), default=0)
    return [(score, value) for share, score, value in scored if share == most]


def _fit(word: str, indexes: Sequence[WordIndex[T]], *, is_last: bool) -> Fits:
    """A word that some text has is no typo, so Fear does not find Gear. Only the last word can be half typed."""
    stem = _stem(word)
    is_known = any(index.knows(stem) for index in indexes)
    fits: Fits = {}
    if is_last or not is_known:
        fits = {begun: _BEGUN for index in indexes for begun in index.find_begun(word)}
    if not (is_known or (fits and len(word) < 5)):
        for near, slips in (each for index in indexes for each in index.find_mistyped(word)):
            fits[near] = max(fits.get(near, 0), _MISTYPED / slips)
    return fits | {stem: _SAME}


def _score_name(name: Sequence[str], typed: Sequence[Fits]) -> float:
    best = [max(fits.get(stem, 0) for stem in name) for fits in typed]
    covered = sum(any(stem in fits for fits in typed) for stem in name) / len(name)
    return _IN_NAME * sum(best) + _WHOLE_NAME * covered * min(best)


def _stem(word: str) -> str:
    """What `word_stems` gives, which "charging" and "parried" share here too."""
    return "".join(word_stems(re.sub(r"((?<=\w\w)ying|(?<=\w{3})(ing|ied))$", "e", word)))
