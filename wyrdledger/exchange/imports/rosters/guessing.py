"""Which of our warband lists and warrior types a file's own words mean."""

import re
from collections.abc import Iterable, Sequence

from campaign.rules.book.book import Book
from campaign.rules.book.units import Kind, Unit, parse_profile
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.house_rules import GRADES
from campaign.rules.matching import Closeness, Matcher, word_stems
from campaign.rules.names import normalise_name
from campaign.rules.warband import experience
from campaign.rules.words import plural
from wyrdledger.exchange.imports.parsed import ParsedWarrior
from wyrdledger.exchange.imports.rosters.known_names import (
    any_type_matcher,
    hireling_matcher,
    hireling_units,
    list_matcher,
    unit_matcher,
)

HIRED = (Kind.HIRED_SWORD, Kind.PERSONA)

_CONVINCING = 0.6  # the share of a roster's types that a list must have, where its name is no help
_PADDING = re.compile(r"\bwarband\b|\((?:grade )?(?:core|\d\w?|\d-\d+)\)", re.I)


def guess_list(book: Book, typed: str, warriors: Sequence[ParsedWarrior]) -> WarbandList | None:
    """Guesses the warband list by its name where that is clear, and otherwise by who is in the warband."""
    wanted = set(word_stems(_PADDING.sub("", typed).strip()))

    def rank(each: WarbandList) -> tuple[float, int, int]:
        return _evidence(each, warriors), len(wanted & set(word_stems(each.name))), -list(GRADES).index(each.grade)

    return max(possible_lists(book, typed, warriors), key=rank, default=None)


def possible_lists(book: Book, typed: str, warriors: Sequence[ParsedWarrior]) -> list[WarbandList]:
    """The lists that the name could mean or, if it means none, that have most of the warriors' types."""
    if typed in book.list_slugs():
        return [book.find_list(typed)]
    typed, matcher = _PADDING.sub("", typed).strip(), list_matcher(book)
    wanted = set(word_stems(typed))
    if named := matcher.match(typed).values or matcher.containing(typed):
        return list(map(book.find_list, named))
    related = {slug for word in typed.split() for slug in matcher.containing(word)} if wanted else book.list_slugs()
    return [each for each in book.lists().values() if each.slug in related and _evidence(each, warriors) >= _CONVINCING]


def _evidence(warband_list: WarbandList, warriors: Sequence[ParsedWarrior]) -> float:
    """The share of the warriors whose types that list has."""
    types = [warrior.type for warrior in warriors if warrior.kind not in HIRED and warrior.type]
    named = unit_matcher(warband_list.book, warband_list.slug)
    fits = {name: bool(_by_name(name, named, warband_list.units)) for name in set(types)}
    return sum(fits[name] for name in types) / max(len(types), 1)


def units_open_to(warrior: ParsedWarrior, warband_list: WarbandList) -> Sequence[Unit]:
    if warrior.kind in HIRED:
        return tuple(hireling_units(warband_list.book).values())
    # A Hero may be a promoted Henchman, but a group is never of a Hero's type.
    return [unit for unit in warband_list.units if warrior.kind is not Kind.HENCHMAN or unit.kind is Kind.HENCHMAN]


def guess_unit(warrior: ParsedWarrior, warband_list: WarbandList, *, exactly: bool = False) -> Unit | None:
    """The type that the file's word for a warrior means or, if it has none, that his name or profile shows."""
    book, units = warband_list.book, units_open_to(warrior, warband_list)
    typed = _PADDING.sub("", warrior.type or warrior.name).strip()
    matcher = hireling_matcher(book) if warrior.kind in HIRED else unit_matcher(book, warband_list.slug)
    named = [unit for unit in units if unit.name in matcher.match(typed).values]
    hireling = None if warrior.kind is Kind.HENCHMAN else hireling_matcher(book).match(typed)
    if exactly:
        named = [unit for unit in units if is_named(unit, warrior.type)]
    elif not warrior.type:
        return _only(named) or _by_profile(warrior, units) or _by_name(typed, matcher, units, warrior.kind)
    elif not named:
        # "Vampire Hunter" is a type of its own, and no sort of Vampire.
        is_another = any_type_matcher(book).match(typed).closeness <= Closeness.SAME_WORDS
        named = list(filter(None, [_by_name(typed, matcher, units, warrior.kind, may_shorten=not is_another)]))
    if not named and hireling and len(hireling.values) == 1 and hireling.closeness is Closeness.EXACT:
        return hireling_units(book)[hireling.values[0]]
    return _only(named, warrior.kind)


def is_named(unit: Unit, typed: str) -> bool:
    """Whether the words are simply the type's name, or its plural."""
    return normalise_name(typed) in (normalise_name(unit.name), normalise_name(plural(unit.name)))


def _by_name(
    typed: str, matcher: Matcher[str], units: Sequence[Unit], kind: Kind | None = None, *, may_shorten: bool = True
) -> Unit | None:
    """The unit with the same words; or the only one with more, as Mercenary Captain has for Captain; or fewer."""
    for names in (matcher.match(typed).values, matcher.containing(typed)):
        if found := _only((unit for unit in units if unit.name in names), kind):
            return found
    words = set(word_stems(typed))
    shorter = _only((unit for unit in units if unit.name in matcher.within(typed)), kind) if may_shorten else None
    if shorter:
        # Words that are left over must not point at another type, as in "Novice Superior".
        spare = words - set(word_stems(shorter.name))
        others = [unit for unit in units if unit is not shorter and word_stems(unit.name)[-1] in spare]
        return None if others else shorter
    # An "Orc leader" is the Orc Boss, and a "Dwarf leader" is not.
    role = set(word_stems("leader"))
    return _only(unit for unit in units if unit.leader and role <= words <= {*role, *word_stems(unit.name)})


def _by_profile(warrior: ParsedWarrior, units: Iterable[Unit]) -> Unit | None:
    """The type that becomes this group's profile by the fewest advances, of those that its experience allows."""
    given = parse_profile(" ".join(warrior.profile))
    advances: dict[int, list[Unit]] = {}
    for unit in units:
        listed = parse_profile(unit.profile)
        if len(given) != len(listed):
            continue
        pairs = [(now, was) for now, was in zip(given, listed, strict=True) if now != was]
        track = experience.track(hero=False, half_rate=unit.half_xp) if unit.gains_xp else ()
        is_reachable = all(isinstance(was, int) and now == was + 1 for now, was in pairs)
        if is_reachable and len(pairs) <= len(experience.crossed(track, 0, warrior.xp or 0)):
            advances.setdefault(len(pairs), []).append(unit)
    return _only(advances[min(advances)]) if advances else None


def _only(units: Iterable[Unit], kind: Kind | None = None) -> Unit | None:
    found = list(units)
    found = [unit for unit in found if unit.kind is kind] or found
    return found[0] if len(found) == 1 else None
