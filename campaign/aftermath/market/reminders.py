"""Rules that the site does not apply, for showing beside a hand adjustment on the page where each one matters."""

import re
from collections.abc import Iterator

from campaign.rules.equipment import Item
from campaign.rules.hirelings import Hireling, hireling_of
from campaign.rules.roster import Roster

TRADING = re.compile(r"rar(e|ity)|bought|buy|price|sell|sold|spending|poison|powder|carries|never use")
RECRUITING = re.compile(r"replace|Prospect|may be hired on|hire an|hired when")
HIRELINGS = re.compile(r"hired (sword|wizard)|may also hire|may be hired only|upkeep|no Witch")

_BY_HAND = {
    "steal_item": "may try to steal one item after each battle",
    "rarity_becomes": "makes some goods easier to find, at a higher price",
    "keep_dead_hero_gear_needs": "may save the gear of a dead Hero",
    "captive_price": "sells captives at his own price",
}
_ITEM_KEYS_BY_HAND = ("wishes", "water", "failed", "holds_stash", "max_captives")


def list_notes(roster: Roster, topic: re.Pattern[str]) -> list[str]:
    return [note[0].upper() + note[1:] + "." for note in roster.list.notes if topic.search(note)]


def supplies(roster: Roster) -> Iterator[str]:
    for fighter in roster:
        if (needed := fighter.unit.needs_each_game) and needed not in fighter.items:
            yield f"Without {needed}, {fighter.label} cannot fight the next battle."


def hirelings_terms(roster: Roster) -> Iterator[str]:
    for fighter in roster.hirelings:
        if hireling := hireling_of(fighter):
            yield from (f"{fighter.label}: {terms}" for terms in terms_by_hand(hireling))


def terms_by_hand(hireling: Hireling) -> Iterator[str]:
    if hireling.note:
        yield f"{hireling.note}."
    yield from (f"He {what}." for key, what in _BY_HAND.items() if key in hireling.effect)
    if hireling.hire_campaign_points:
        yield f"Campaign points: {hireling.hire_campaign_points} to hire and {hireling.upkeep_campaign_points} upkeep."
    if also := hireling.must_also_hire:
        yield f"From {also['min']} to {also['max']} of {also['name']} must be hired too."
    if injury := hireling.hire_instead.get("injury"):
        yield f"In place of the fee, a Hero may take a {injury}."
    if (companion := hireling.companion) and companion.hire:
        yield f"A {companion.name} costs {companion.hire} gc more."
    if companion and companion.upkeep:
        each = f"each adds {companion.upkeep} gc to his upkeep and {companion.rating} to the rating"
        yield f"He starts with {companion.start} of {companion.name}, up to {companion.max}; {each}."


def needs_adjusting(item: Item) -> bool:
    rolled_when_bought = item.effect.get("roll", {}).get("when") == "bought" and item.grade != "core"
    return rolled_when_bought or any(key in item.effect for key in _ITEM_KEYS_BY_HAND)
