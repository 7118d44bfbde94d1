"""Checks the `effect` that a pack gives an item, a skill, a warrior or a condition against those of the book."""

from collections.abc import Iterator, Mapping
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.documents import InvalidField
from campaign.rules.names import unknown_message


def check_effect(effect: Mapping[str, Any], book: Book, *place: str | int) -> None:
    """Refuses an effect that the rules would not understand: each has to be used as the book uses it."""
    for key, terms in effect.items():
        uses = [each[key] for each in _shipped_effects(book.plain) if key in each]
        if not uses:
            known = {name for each in _shipped_effects(book.plain) for name in each}
            raise InvalidField(unknown_message("effect", key, known), *place, key)
        is_number = type(terms) is int and -20 <= terms <= 100 and any(type(each) is int for each in uses)
        if not is_number and _as_text(terms) not in map(_as_text, uses):
            raise InvalidField(f"Write this as the book does, such as {uses[0]}.", *place, key)


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _as_text(each) for key, each in value.items()}
    return [_as_text(each) for each in value] if isinstance(value, list | tuple) else str(value)


def _shipped_effects(book: Book) -> Iterator[Mapping[str, Any]]:
    yield from (each.effect for each in book.equipment().values())
    yield from (each.effect for skills in book.skills().groups for each in skills)
    yield from (each.effect for each in book.hirelings().values())
    yield from book.effects().values()
    for listed in book.lists().values():
        yield from (each.effect for each in listed.own_items)
        yield from (each.effect for each in listed.units)
