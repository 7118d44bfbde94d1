"""The summary of one rule, and all those that a book has."""

from typing import TYPE_CHECKING, NamedTuple

from campaign.rules.ids import Thing, id_of, name_of
from campaign.rules.words import join_names

if TYPE_CHECKING:
    from campaign.rules.book.book import Book


class Summary(NamedTuple):
    """A short description of a skill, spell, item, mutation, injury or special rule."""

    kind: str
    name: str
    text: str
    of: tuple[str, ...] = ()  # the ids of those to whom the name means this. The usual meaning has none
    id: str = ""

    def whose(self) -> str:
        return join_names([_owner_name(each) for each in self.of])


def _owner_name(id: str) -> str:
    thing, _, rest = id.partition(":")
    return f"{name_of(id)} ({name_of('list:' + rest.partition('/')[0])})" if thing == Thing.UNIT else name_of(id)


def list_summaries(book: "Book") -> list[Summary]:
    """Every summary: those that items, skills and spells carry themselves, as a club's own do, and the shipped ones."""
    carried = [
        *(Summary("item", each.name, each.summary) for each in book.equipment().values()),
        *(Summary("skill", each.name, each.summary) for group in book.skills().groups for each in group),
        *(
            Summary("spell", each.name, each.summary, (id_of(Thing.LORE, lore.name),))
            for lore in book.lores().values()
            for each in lore.spells
            if each.summary
        ),
    ]
    carried += (Summary("rule", each.name, each.summary) for each in book.hirelings().values() if each.summary)
    own = {(each.kind, each.name, each.of): each for each in carried if each.text}
    # A pack changes a skill on every list that has one of that name.
    shipped = (
        each for each in book.summaries() if (each.kind, each.name, () if each.kind == "skill" else each.of) not in own
    )
    return [*own.values(), *shipped]
