"""Adds a loaded pack to a club's own rules."""

from campaign.rules.book.book import Book
from campaign.rules.house_rules import ABOUT, Entry, HouseRules
from campaign.rules.names import normalise_name
from campaign.rules.packs.identities import ENTRY_KEYS, with_ids, with_lists
from campaign.rules.packs.merging import merge_rules
from campaign.rules.packs.tables import tables_under
from campaign.rules.tables.table import DiceTable


def add_pack(own: HouseRules, pack: HouseRules, plain: Book) -> HouseRules:
    """The club's rules with a checked pack laid over them. The result has yet to be checked."""
    pack = with_lists(pack, _match_entries(pack.lists, own.lists))
    entries = {key: _match_entries(getattr(pack, key), getattr(own, key)) for key in ENTRY_KEYS}
    rules = merge_rules(own, pack.model_copy(update=entries))
    had, below = {each.name: each for each in own.tables}, tables_under(plain, rules)
    changes = {each.name for each in pack.tables if not each.dice and each.name in had}
    tables = (_change_table(had[t.name], t, below[t.name].dice) if t.name in changes else t for t in rules.tables)
    about = {key: getattr(own, key) or getattr(pack, key) for key in ABOUT}
    credits = "; ".join(dict.fromkeys(filter(None, (*own.credit.split("; "), pack.credit))))
    return rules.model_copy(update=about | {"credit": credits, "tables": tuple(tables)})


def _match_entries(entries: tuple[Entry, ...], own: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """The pack's entries, with the id and spelling of the club's thing of the same name.

    A pack's ids were made elsewhere, so one that the club has too does not show that the things are the same.
    """
    ours = {normalise_name(each.name): each for each in own if "id" in each.fields}
    new = [each for each in entries if "id" in each.fields and normalise_name(each.name) not in ours]
    by_name = {normalise_name(each.name): each for each in with_ids([*ours.values(), *new], own)}
    return tuple(
        each.model_copy(update={"name": same.name, "id": same.fields["id"]})
        if (same := by_name.get(normalise_name(each.name)))
        else each
        for each in entries
    )


def _change_table(ours: DiceTable, changes: DiceTable, dice: str) -> DiceTable:
    """The club's table, or its changes to one that is rolled on those dice, with the pack's changes as well."""
    table = ours.replacing(dice=ours.dice or dice).changed_by(changes)
    return table.replacing(dice=ours.dice, second_chances=tuple(dict.fromkeys(table.second_chances)))
