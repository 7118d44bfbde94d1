"""What a pack bans, caps or alone allows."""

from collections.abc import Iterator

from campaign.rules.book.book import Book
from campaign.rules.documents import InvalidField
from campaign.rules.house_rules import HIRELING_KINDS, HouseRules
from campaign.rules.names import normalise_name, unknown_message
from campaign.rules.packs.identities import is_withdrawn
from campaign.rules.packs.section import RuleDifference, Section
from campaign.rules.ruleset import Ruleset
from campaign.rules.words import join_names


class Restrictions(Section):
    """Bans, caps, the only lists allowed, the share of missile weapons, and the ceiling on rating."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        banned, caps, lists = [], {}, []
        for place, name in enumerate(rules.banned):
            found = next(find_bannable(book, rules.todays_name("lists", name)), "")
            if found != name and name in before.banned and is_withdrawn(rules, name):
                continue
            if found:
                banned.append(found)
            elif name not in before.banned:
                what = "item, skill, spell, hireling or list"
                raise InvalidField(unknown_message(what, name, bannable_names(book)), "banned", place)
        for name, most in rules.caps.items():
            capped = find_cappable(book, name)
            if capped != name and name in before.caps and is_withdrawn(rules, name):
                continue
            if capped:
                caps[capped] = most
            elif name not in before.caps:
                raise InvalidField(unknown_message("item or skill", name, cappable_names(book)), "caps", name)
        for place, name in enumerate(rules.only_lists):
            if slug := name if name in book.list_slugs() else _find_list(book, name)[0]:
                lists.append(slug)
            elif name in before.only_lists:
                lists.append(name)  # dropping the last would open the campaign to every list
            else:
                names = (each.name for each in book.lists().values())
                raise InvalidField(unknown_message("warband list", name, names), "only_lists", place)
        unique = {"banned": tuple(dict.fromkeys(banned)), "only_lists": tuple(dict.fromkeys(lists))}
        return rules.model_copy(update={**unique, "caps": caps})

    def finish(self, book: Book, house: HouseRules) -> Book:
        """Marks the banned spells in their lores, so that a roll of one is made again."""
        if not any(name in book.spells_by_name for name in house.banned):
            return book
        lores = {name: lore.model_copy(update={"banned": house.banned}) for name, lore in book.lores().items()}
        return book.having(lores=lambda: lores)

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        house, book = ruleset.house, ruleset.book
        if house.only_lists:
            listed = (book.list_for(slug, slug) for slug in house.only_lists)
            names = sorted(each.name for each in listed if each.units and not house.why_list_is_barred(each))
            yield RuleDifference("Allowed and banned", "Only these lists", f"{join_names(names) or 'None'}.")
        for name in sorted(house.banned):
            yield RuleDifference("Allowed and banned", name, "Banned.")
        for name, most in sorted(house.caps.items()):
            yield RuleDifference("Caps", name, f"At most {most} in a warband.")
        if house.max_missile_percent is not None:
            text = f"On {house.max_missile_percent}% of a warband's own models at most, rounded down."
            yield RuleDifference("Caps", "Missile weapons", text)
        if house.max_rating:
            yield RuleDifference("Caps", "Rating", f"At most {house.max_rating:,}.")


def find_bannable(book: Book, name: str) -> Iterator[str]:
    """What a name could ban, the likeliest first, each as the book spells it."""
    wanted = normalise_name(name)
    yield from (kind for kind in HIRELING_KINDS.values() if normalise_name(kind) == wanted)
    things = (book.find_item(name), book.find_skill(name), book.find_any_hireling(name))
    found = [each.name for each in things if each]
    spelt_alike = (each for each in (*found, *book.spells_by_name) if normalise_name(each) == wanted)
    yield from sorted(spelt_alike, key=lambda each: each != name)
    yield from filter(None, _find_list(book, name)[1:])
    yield from found
    yield from (each.name for each in book.spells_by_name.values() if name in each.aliases)
    if own := book.find_own_item(name):
        yield own.name


def find_cappable(book: Book, name: str) -> str | None:
    """The name of the item or skill that is meant, or None."""
    found = book.find_item(name) or book.find_skill(name) or book.find_own_item(name)
    return found.name if found else None


def cappable_names(book: Book) -> list[str]:
    return sorted({*book.equipment(), *book.skills().by_name})


def bannable_names(book: Book) -> list[str]:
    lists = (each.name for each in book.lists().values())
    return sorted({*HIRELING_KINDS.values(), *cappable_names(book), *book.hirelings(), *book.spells_by_name, *lists})


def _find_list(book: Book, name: str) -> tuple[str, str]:
    """The slug and name of the list that is meant. Both are empty if there is none."""
    wanted = normalise_name(name)
    found = (each for each in book.lists().values() if wanted in (normalise_name(each.name), normalise_name(each.slug)))
    return next(((each.slug, each.name) for each in found), ("", ""))
