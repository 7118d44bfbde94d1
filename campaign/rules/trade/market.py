"""A warband's turn at the market after a battle: who can still search, what has been found, what is left to use.

All of it is read from the steps in the battle's chapter, so it lapses with the next battle and an undo reopens it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.rules.accounts import Account, Change
from campaign.rules.aftermath.serious_injuries import DEEP_WOUND
from campaign.rules.book.equipment import Item
from campaign.rules.book.hirelings import Hireling, hireling_of
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.maps.benefits import benefits, is_benefit
from campaign.rules.reports import Report
from campaign.rules.warband.effects import came_through, effect_applies, effects
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import GEAR_KINDS
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster

VETERANS = "veterans"  # amount: the roll
THIRD_VETERANS_DIE = "third veterans die"  # amount: the roll, which only some groups may have
VETERANS_TAKEN = "veterans taken"  # by group; amount: experience
SEARCHED = "searched"  # by Hero
MORE_SEARCHES = "more searches"
HAGGLED = "haggled: "  # the skill or hireling follows
VISITED = "visited a market"  # by merchant
FOUND = "found: "  # the character follows
REFUSED = "refused: "  # the hireling follows

_OFFER = "offer: "


class MarketOffer(NamedTuple):
    """Goods that were found, at the price that was rolled. The player may take them or leave them."""

    price: int
    quantity: int
    ware: str
    finder: int | None

    def step(self, amount: int) -> Change:
        """The journal change that records this offer, or with a negative amount removes it."""
        return Change(Account.STEP, amount, f"{_OFFER}{self.price} {self.quantity} {self.ware}", self.finder)


def read_offers(steps: Iterable[tuple[tuple[str, int | None], int]]) -> list[MarketOffer]:
    """The offers among those steps, each of which is a key and a warrior, with a count. The cheapest comes first."""
    offers = []
    for (key, finder), count in steps:
        if key.startswith(_OFFER):
            price, quantity, ware = key.removeprefix(_OFFER).split(" ", 2)
            offers += [MarketOffer(int(price), int(quantity), ware, finder)] * count
    return sorted(offers, key=lambda lot: (*lot[:3], lot.finder or 0))


@dataclass(frozen=True)
class Market:
    """The state of one warband's trading since its latest battle. `done` counts that chapter's steps."""

    roster: Roster
    report: Report | None  # of the latest battle, once there is one and it is filed
    done: Counter[tuple[str, int | None]]
    laid_up: frozenset[int] = frozenset()
    freed_since: frozenset[int] = frozenset()  # the captives of the latest battle who have come back

    @property
    def house(self) -> HouseRules:
        return self.roster.house

    def effects(self, key: str) -> list[Effect]:
        return effects(self.roster, key)

    @cached_property
    def ever_hired(self) -> list[tuple[Fighter, Hireling]]:
        return [(fighter, entry) for fighter in self.roster.everyone if (entry := hireling_of(fighter))]

    @property
    def offers(self) -> list[MarketOffer]:
        """The goods that were found and not yet bought, the cheapest first."""
        return read_offers(self.done.items())

    @property
    def searches(self) -> int:
        return sum(count for (key, _), count in self.done.items() if key == SEARCHED)

    @property
    def searchers(self) -> list[Fighter]:
        return [hero for hero in self.roster.heroes if not self.cannot_search(hero)]

    def cannot_search(self, hero: Fighter) -> str:
        """Why he can look for neither rare goods nor a character, or nothing if he can."""
        if not hero.is_hero or not hero.models or hero.unit.rare_search == "never":
            return f"{hero.label} is not one who can search."
        if self.report is None:
            return (
                "File the battle's report first." if self.roster.battles else "Searches begin after the first battle."
            )
        if self.done[SEARCHED, hero.id] > self.done[MORE_SEARCHES, hero.id]:
            return f"{hero.label} has already searched after this battle."
        if hero.is_captive:
            return f"{hero.label} is held captive."
        tally = self.report.warriors.get(hero.id)
        if tally and tally.absent:
            if hero.id in self.laid_up:
                return f"{hero.label} is laid up with a Deep Wound."
            if hero.id in self.freed_since:
                return f"{hero.label} missed the battle as a captive."
            return f"{hero.label} missed the battle." if self.house.absentees_cannot_search else ""
        if came_through(self.roster, hero, self.report, self.house):
            return ""
        if tally:
            return f"{hero.label} was taken out of action."
        return f"{hero.label} was {'promoted' if hero.promoted_from else 'hired'} after the battle."

    def in_force(self, key: str, item: Item | None = None) -> list[Effect]:
        """The warband's effects with that key whose conditions hold, and which cover that item."""
        found = (e for e in self.effects(key) if e.holder and e.holder.id not in self.laid_up and _covers(e, item))
        return [effect for effect in found if effect_applies(effect, self.roster, self.report or Report(), self.house)]

    def hagglers(self, item: Item) -> list[Effect]:
        """The discounts on that item that are still unused. One that covers fewer goods comes first."""
        unused = (
            e
            for e in self.in_force("buy_discount", item)
            if e.holder and not self.done[HAGGLED + e.source, e.holder.id]
        )
        return sorted(unused, key=lambda effect: "items" not in effect.terms)

    @property
    def merchants(self) -> list[Effect]:
        """The hired merchants who can still visit a market of their own."""
        return [e for e in self.in_force("markets") if e.holder and not self.done[VISITED, e.holder.id]]

    def search_alternatives(self, hero: Fighter) -> list[Effect]:
        """The skills that a Hero may use in place of a search for rare goods."""
        found = (effect for effect in self.effects("instead_of") if effect.holder is hero)
        return [e for e in found if e.terms["instead_of"] == "rare_search" and "may_search_for" not in e.terms]

    def rarity_bonuses(self, hero: Fighter, item: Item) -> dict[str, int]:
        return {source: bonus for source, bonus in self._rarity_bonuses(hero, item) if bonus}

    def _rarity_bonuses(self, hero: Fighter, item: Item) -> Iterator[tuple[str, int]]:
        roster, terms = self.roster, self.roster.list.campaign
        is_covered = not terms.rarity_bonus_for or GEAR_KINDS[terms.rarity_bonus_for] == item.cat
        if is_covered and item.name not in terms.rarity_bonus_not_for:
            yield roster.list.name, terms.rarity_bonus
        for effect in self.effects("rarity_bonus"):
            # The leader rides in the Opulent Coach whoever is written down as its owner.
            if effect.asks("leader"):
                yield effect.source, effect.terms["rarity_bonus"] * (hero is roster.leader)
            elif (effect.holder is hero or is_benefit(effect) or _is_boon(effect)) and _covers(effect, item):
                yield effect.source, effect.terms["rarity_bonus"] * effect.copies
        for effect in self.in_force("warband_rarity_bonus")[:1]:
            yield effect.source, effect.terms["warband_rarity_bonus"]
        for effect in self.in_force("rarity_bonus_per_2_xp", item):
            yield effect.source, effect.holder.xp // 2 if effect.holder else 0
        tally = self.report.warriors.get(hero.id) if self.report else None
        yield "enemies taken out", item.effect.get("find_bonus_per_enemy_out", 0) * (tally.enemies if tally else 0)
        yield "Strength", item.effect.get("find_bonus_per_strength", 0) * hero.stat("S")

    @property
    def veterans(self) -> int:
        """The veterans roll, or 0 until it is made."""
        return self.done[VETERANS, None]

    def veterans_left(self, group: Fighter) -> int:
        """The experience that recruits to that group can still bring. A group that has the third die uses it first."""
        taken = {warrior: xp for (key, warrior), xp in self.done.items() if key == VETERANS_TAKEN}
        if self.house.veteran_roll_per_group:
            taken = {group.id: taken.get(group.id, 0)}
        third = self.done[THIRD_VETERANS_DIE, None]
        if not self._has_third_die(group):
            takers = ((self.roster.get(warrior), xp) for warrior, xp in taken.items())
            third = min(third, sum(xp for taker, xp in takers if taker and self._has_third_die(taker)))
        return self.veterans + third - sum(taken.values())

    def _has_third_die(self, group: Fighter) -> bool:
        kind = "human" if group.unit.race == "human" else "non-human"
        return any(each.terms["veterans_die"] in (kind, "any") for each in benefits(self.roster, "veterans_die"))


def _is_boon(effect: Effect) -> bool:
    return effect.holder is None and effect.account is Account.CONDITION


def _covers(effect: Effect, item: Item | None) -> bool:
    names = effect.terms.get("items")
    return not names or (item is not None and (item.name in names or item.upgrade in names))


def rarity_roll(hero: Fighter, why: str, dice: Dice) -> int:
    if hero.unit.rare_search == "best_two_of_3d6":
        rolls = [dice.roll("D6", f"{why}, die {n} of 3", purpose="search.rarity", warrior=hero.id) for n in (1, 2, 3)]
        return sum(sorted(rolls)[1:])
    return dice.roll("2D6", why, purpose="search.rarity", warrior=hero.id)


def deeply_wounded(ledger: Ledger) -> frozenset[int]:
    """The ids of the Heroes whose Deep Wound had not healed by the latest battle."""
    return frozenset(
        fighter.id
        for fighter in ledger.roster.heroes
        if any(wound.key.startswith(DEEP_WOUND) and left >= 0 for wound, left in ledger.absences(fighter.id).items())
    )
