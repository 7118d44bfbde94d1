"""The closed set of effects that a table's result can have, and the one form in which they are kept.

A pack writes effects as a mapping or a list. They are kept as a mapping with one effect in it, and several go under
`all`, because a database need not keep a mapping's order. `aftermath/interpreter.py` carries them out.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, SerializationInfo, ValidationInfo

from campaign.rules.book.units import CHARACTERISTICS
from campaign.rules.dice import parse_roll, tidy_dice
from campaign.rules.documents import InvalidField, at, number_if_digits
from campaign.rules.ids import Thing
from campaign.rules.names import LONGEST_NAME, clean_line, look_up_name, unknown_message
from campaign.rules.references import Translator

Terms = Mapping[str, Any]  # effects by their keys, as a table's result, an item or a skill has them

AS_WRITTEN = "as written"  # the validation context of the shipped tables, whose files do keep their order
MOST_EFFECTS = 40  # in one result, counting those inside others
DEEPEST = 6
# The effects that name something of the rules.
NAMED = {"item": Thing.ITEM, "wears": Thing.ITEM, "skill": Thing.SKILL, "gains_rule": Thing.CONDITION}
# The effects that say whom the effects inside them fall on.
RECIPIENTS = ("leader", "hero", "explorer", "each_warrior", "warband", "spellcaster", "standing")
# Where no warrior has been named, the player is asked whom these fall on.
FOR_A_WARRIOR = frozenset(
    {"xp", "miss_games", "stat", "bonus", "wears", "skill", "opens_list", "lose_skills", "mutation", "dies", "leaves"}
    | {"serious_injury", "out_of_action", "picks_skill", "new_spell"}
)
_ID = re.compile("(text|item|skill|condition):")
# The keys that go with another, and the effects that each can go with.
_COMPANIONS = {
    "quantity": ("item", "extra_warrior"),
    "amount": ("counter",),
    "passed": ("test",),
    "failed": ("test",),
}


def read_effects(given: Any, depth: int = 0) -> dict[str, Any]:
    """Effects as they are kept. Raises `InvalidField`, with its place inside them, at the first fault."""
    if depth > DEEPEST:
        raise InvalidField(f"Effects can be nested {DEEPEST} deep at most.")
    if not isinstance(given, list | tuple):
        return _joined(list(_split(_pairs(given or {}), depth)))
    read = []
    for place, each in enumerate(_several(given, MOST_EFFECTS, fewest=0)):
        with at(place):
            read += list_effects(read_effects(_pairs(each), depth))
    return _joined(read)


def list_effects(terms: Terms) -> list[dict[str, Any]]:
    """The single effects among some that are in the form in which they are kept."""
    return list(terms["all"]) if "all" in terms else [dict(terms)] if terms else []


def walk(terms: Terms) -> Iterator[Terms]:
    """Those effects, and every mapping of effects inside them."""
    yield terms
    for key, value in terms.items():
        for inner in _inside(key, value):
            yield from walk(inner)


def map_names(terms: Terms, change: Callable[[str, str], str]) -> dict[str, Any]:
    """Those effects, with each name of a thing or of a table replaced by `change(key, name)`."""

    def mapped(key: str, value: Any) -> Any:
        if key in (*NAMED, "table", "opens_list", "picks_skill", "extra_warrior"):
            return change(key, value)
        if key == "roll":
            return {**value, "results": {roll: map_names(each, change) for roll, each in value["results"].items()}}
        if key == "gold_unless_double":
            return {**value, "double": map_names(value["double"], change)}
        inner = [map_names(each, change) for each in _inside(key, value)]
        return value if not inner else inner if isinstance(value, list) else inner[0]

    return {key: mapped(key, value) for key, value in terms.items()}


def _inside(key: str, value: Any) -> list[Terms]:
    match key:
        case "all" | "either" | "each":
            return value
        case "roll":
            return list(value["results"].values())
        case "gold_unless_double":
            return [value["double"]]
    return [value] if key in (*RECIPIENTS, "passed", "failed") else []


def _joined(effects: list[dict[str, Any]]) -> dict[str, Any]:
    return {"all": effects} if len(effects) > 1 else effects[0] if effects else {}


def _split(given: Terms, depth: int) -> Iterator[dict[str, Any]]:
    for key, value in given.items():
        with at(key):
            if key in _COMPANIONS and given.keys().isdisjoint(_COMPANIONS[key]):
                raise InvalidField(f'"{key}" goes with "{_COMPANIONS[key][0]}".')
            if key not in _READERS and key != "purpose":
                raise InvalidField(unknown_message("effect", str(key), _READERS))
            if key == "all":
                yield from list_effects(read_effects(value, depth))
        if key in _READERS and key not in ("all", *_COMPANIONS):
            effect = {}
            for each in (key, *(other for other, keys in _COMPANIONS.items() if key in keys and other in given)):
                with at(each):
                    effect[each] = _READERS[each](given[each], depth + 1)
            yield effect


def _pairs(value: Any) -> Terms:
    if not isinstance(value, Mapping):
        raise InvalidField('Expected "key: value" pairs.')
    return value


def _several(value: Any, most: int, *, fewest: int = 1) -> list[Any]:
    listed = list(value) if isinstance(value, list | tuple) else [value]
    if not fewest <= len(listed) <= most:
        raise InvalidField(f"Give {fewest} to {most} of these." if fewest < most else f"Give {most} of these.")
    return listed


def _number(value: Any, lowest: int, highest: int) -> int:
    number = number_if_digits(value.replace("−", "-") if isinstance(value, str) else value)
    if type(number) is not int or not lowest <= number <= highest:
        raise InvalidField(f"Give a whole number from {lowest:,} to {highest:,}.")
    return number


def _amount(highest: int, *, is_signed: bool = False) -> Callable[[Any, int], int | str]:
    """A reader of a number, or of dice that cannot come to more than it may."""

    def read(value: Any, _: int) -> int | str:
        text = tidy_dice(str(value))
        if "D" not in text:
            return _number(text, -highest if is_signed else 0, highest)
        roll = parse_roll(text.removeprefix("-") if is_signed else text)
        if roll.least < 0 or roll.most > highest:
            raise InvalidField(f"The dice must come to between 0 and {highest:,}.")
        return text

    return read


def read_signed_amount(value: Any) -> int | str:
    """A number or dice, such as `2` or `-D3`, of 100 at most."""
    with at():
        return _amount(100, is_signed=True)(value, 0)


def _name(value: Any, _: int = 0) -> str:
    # A stored name is an id, which is a little longer.
    longest = 2 * LONGEST_NAME if isinstance(value, str) and _ID.match(value) else LONGEST_NAME
    return clean_line(value if isinstance(value, str) else "", "The name", longest=longest)


def _words(value: Any, _: int = 0) -> str:
    return clean_line(str(value) if isinstance(value, str | int) else "", "The words", longest=200)


def _yes(value: Any, _: int) -> bool:
    if str(value).lower() not in ("true", "yes"):
        raise InvalidField("Write true, or leave it out.")
    return True


def _characteristic(value: Any, _: int = 0) -> str:
    return look_up_name(_name(value), CHARACTERISTICS, "characteristic")


def _changes(value: Any, _: int) -> dict[str, int]:
    changes = {_characteristic(stat): _number(amount, -9, 9) for stat, amount in _pairs(value).items()}
    if not changes or 0 in changes.values():
        raise InvalidField("Say by how much the characteristic changes, such as 1 or -1.")
    return {stat: changes[stat] for stat in CHARACTERISTICS if stat in changes}


def _roll(value: Any, depth: int) -> dict[str, Any]:
    """A further roll inside a result. A score that it leaves out does nothing."""
    dice, results, seen = str(_pairs(value).get("dice", "")).upper(), {}, set[int]()
    if dice not in ("D3", "D6", "2D6"):
        raise InvalidField('A further roll has "dice", which are D3, D6 or 2D6, and "results".')
    possible = parse_roll(dice).results
    for roll, effects in _pairs(value.get("results")).items():
        with at("results", roll):
            low, _, high = str(roll).replace("–", "-").partition("-")
            first = _number(low, possible[0], possible[-1])
            scores = range(first, _number(high or low, first, possible[-1]) + 1)
            if twice := seen.intersection(scores):
                raise InvalidField(f"{min(twice)} has two results.")
            seen.update(scores)
            results[first, scores[-1]] = read_effects(effects, depth)
    keyed = {f"{low}-{high}" if high > low else str(low): results[low, high] for low, high in sorted(results)}
    return {"dice": dice, "results": keyed}


def _choices(value: Any, depth: int) -> list[dict[str, Any]]:
    """The parts of `either` or `each`: effects, with a `label` and the D6 score that they `needs`."""
    choices: list[dict[str, Any]] = []
    for place, given in enumerate(_several(value, 12)):
        with at(place):
            choice = read_effects({k: v for k, v in _pairs(given).items() if k not in ("label", "needs")}, depth)
            choice |= {"label": _words(given["label"])} if "label" in given else {}
            choice |= {"needs": _number(given["needs"], 1, 6)} if "needs" in given else {}
            if "label" in choice and any(choice["label"] == each.get("label") for each in choices):
                raise InvalidField("Two of these have the same label.")
            choices.append(choice)
    return choices


def _labelled_choices(value: Any, depth: int) -> list[dict[str, Any]]:
    choices = _choices(value, depth)
    if not all("label" in choice for choice in choices):
        raise InvalidField('Give each choice a "label".')
    return choices


def _gamble(value: Any, depth: int) -> dict[str, Any]:
    return {"times": _number(_pairs(value).get("times"), 1, 100), "double": read_effects(value.get("double"), depth)}


_READERS: dict[str, Callable[[Any, int], Any]] = {
    "gold": _amount(10_000, is_signed=True),
    "shards": _amount(100, is_signed=True),
    "amount": _amount(1000, is_signed=True),
    **dict.fromkeys(("xp", "shared_xp", "quantity", "miss_games", "lose_skills"), _amount(20)),
    "lifts_curses": lambda value, _: _number(value, 1, 20),
    "jewels": _amount(1000),
    **dict.fromkeys((*NAMED, "counter", "table", "procedure", "extra_warrior", "opens_list", "picks_skill"), _name),
    "name": _words,
    **dict.fromkeys(("stat", "bonus"), _changes),
    **dict.fromkeys(("dies", "leaves", "serious_injury", "out_of_action", "mutation", "lose_stash"), _yes),
    **dict.fromkeys(("artefact", "blessing", "prisoner", "witnesses", "new_spell"), _yes),
    "roll_again": lambda value, _: _number(1 if str(value).lower() == "true" else value, 1, 3),
    "raise": lambda value, _: list(dict.fromkeys(map(_characteristic, _several(value, 9)))),
    "raise_by_die": lambda value, _: [_characteristic(each) for each in _several(value, 2, fewest=2)],
    "prices": lambda value, _: [_number(each, 0, 10_000) for each in _several(value, 12)],
    "roll": _roll,
    "test": _characteristic,
    "either": _labelled_choices,
    "each": _choices,
    **dict.fromkeys((*RECIPIENTS, "all", "passed", "failed"), read_effects),
    "gold_unless_double": _gamble,
}


def _load(value: Any, info: ValidationInfo) -> Any:
    if info.context == AS_WRITTEN:
        return value
    terms = read_effects(value)
    if sum(1 for _ in walk(terms)) > MOST_EFFECTS:
        raise InvalidField(f"A result can have {MOST_EFFECTS} effects at most.")
    if isinstance(translator := info.context, Translator):
        return map_names(terms, lambda key, id: translator.read(NAMED[key], id) if key in NAMED else id)
    return terms


def _dump(terms: Terms, info: SerializationInfo) -> dict[str, Any]:
    if isinstance(translator := info.context, Translator):
        return map_names(terms, lambda key, name: translator.write(NAMED[key], name) if key in NAMED else name)
    return dict(terms)


Effects = Annotated[dict[str, Any], BeforeValidator(_load), PlainSerializer(_dump)]
