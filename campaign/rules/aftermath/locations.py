"""The places that matching exploration dice find, and the effects that only they have."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from campaign.rules.accounts import Account
from campaign.rules.aftermath.interpreter import holder_of, pick_fighter
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.book.book import Book
from campaign.rules.book.equipment import WEAPONS
from campaign.rules.dice import Option, about, parse_roll
from campaign.rules.ids import Thing, id_of
from campaign.rules.maps.benefits import benefits, giver_of
from campaign.rules.tables.effects import Terms
from campaign.rules.tables.table import LOCATIONS, TableResult
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect

_FINDS = ("effect.gold", "effect.items", "location.jewels")  # the purposes of the dice for gold and goods


def location_for(book: Book, kept: Sequence[int]) -> TableResult | None:
    """The location that those dice find, if any.

    The largest set of matching dice decides, and of equal sets the higher.
    """
    count, face = max(((count, face) for face, count in Counter(kept).items()), default=(1, 0))
    return book.tables()[LOCATIONS].by_score.get(int(str(face) * count))


SHUNNED = "Shunned: "  # starts a warband's condition. A location's name follows


@dataclass
class ExplorationOutcome(StepOutcome):
    """The outcome of an exploration, with handlers for the results that only locations have."""

    explorers: Sequence[Fighter] = ()
    standing: Mapping[int, int] = field(default_factory=dict)  # by warrior, his models that fought and did not go out
    _is_for_the_standing: bool = field(default=False, init=False)
    # It is asked only when one turns up, since it means reading the whole campaign.
    artefacts_found: Callable[[], Collection[str]] = tuple
    frees_a_prisoner: bool = False
    finds_the_most: str = ""  # while a location is read: the district or relic through which its finds need no dice

    def visit(self, location: TableResult) -> None:
        if self._goes_elsewhere(location):
            return
        self.finds_the_most = giver_of(self.roster, "finds_the_most")
        self.read(self.roster.book.tables()[LOCATIONS], location, None, otherwise="nothing")
        self.finds_the_most = ""

    def _goes_elsewhere(self, location: TableResult) -> bool:
        """Offers each table that a benefit allows in place of the location, and returns whether one was rolled on."""
        heroes = [hero for hero in self.explorers if hero.models]
        for effect in benefits(self.roster, "instead_of_location") if heroes else ():
            if table := self.roster.book.tables().get(effect.terms["instead_of_location"]):
                options = (Option("stay", f"Search the {location.name}"), Option("go", f"Try {table.name}", table.text))
                purpose = about("exploration.elsewhere", effect.source)
                if self.dice.choose(effect.source, options, purpose=purpose, default="stay") == "go":
                    why, purpose = f"{table.name}: which Hero?", about("location.hero", table.name)
                    with self.under(f"{effect.source}, in place of the {location.name}"):
                        self.roll_on(table, pick_fighter(why, heroes, self.dice, purpose=purpose))
                    return True
        return False

    def amount(self, amount: int | str, why: str, cause: Effect, purpose: str) -> int:
        is_a_find = purpose.startswith(_FINDS) and isinstance(amount, str) and not amount.startswith("-")
        if not (self.finds_the_most and is_a_find):
            return super().amount(amount, why, cause, purpose)
        self.words.append(f"the most of {amount} through {self.finds_the_most}")
        return parse_roll(str(amount)).most

    def on_explorer(self, terms: Terms, cause: Effect) -> None:
        self._falls_on([hero for hero in self.explorers if hero.models], terms, cause)

    def on_standing(self, terms: Terms, cause: Effect) -> None:
        outer, self._is_for_the_standing = self._is_for_the_standing, True
        self.follow(terms, cause)
        self._is_for_the_standing = outer

    def models_of(self, fighter: Fighter) -> int:
        return self.standing.get(fighter.id, 0) if self._is_for_the_standing else fighter.models

    @property
    def heroes(self) -> list[Fighter]:
        return [hero for hero in super().heroes if self.models_of(hero)]

    @property
    def present(self) -> list[Fighter]:
        return [each for each in super().present if not self._is_for_the_standing or self.models_of(each)]

    def on_witnesses(self, _: bool, cause: Effect) -> None:
        if self.amount("D6", f"{cause.source}: witnesses on 1–3", cause, "location.witnesses") <= 3:
            self.on_gains_rule(SHUNNED + cause.source, cause._replace(holder=None))

    def unless_shunned(self, location: TableResult) -> TableResult:
        """That location or, if the warband once left witnesses there, the first of the chart."""
        if self.roster.holds(Account.CONDITION).get(SHUNNED + location.name, 0) < 1:
            return location
        self.words.append(SHUNNED + location.name)
        return self.roster.book.tables()[LOCATIONS].results[0]

    def on_jewels(self, amount: int | str, cause: Effect) -> None:
        worth = self.amount(amount, f"{cause.source}: worth {amount} gc", cause, "location.jewels")
        kept = {"label": "A Hero keeps it: +1 on rarity rolls", "hero": {"keeps": f"Jewels ({worth} gc)"}}
        self.on_either([{"label": f"Sell for {worth} gc", "gold": worth}, *([kept] if self.heroes else [])], cause)

    def on_keeps(self, jewels: str, cause: Effect) -> None:
        self.post(Account.ITEM, 1, jewels, cause.holder, cause)
        self.words.append(f"kept by {holder_of(cause).label}")

    def on_gold_unless_double(self, terms: Terms, cause: Effect) -> None:
        asked = (f"{cause.source}: {which} die" for which in ("first", "second"))
        first, second = (self.amount("D6", why, cause, "location.gold-unless-double") for why in asked)
        self.follow(terms["double"] if first == second else {"gold": (first + second) * terms["times"]}, cause)

    def on_artefact(self, _: bool, cause: Effect) -> None:
        artefacts, found = self.roster.book.artefacts(), self.artefacts_found()
        why = "Which magical artefact"
        while not set(artefacts) <= set(found):
            artefact = artefacts[self.dice.roll("D6", why, purpose="artefact") - 1]
            if artefact not in found:
                return self.follow({"item": artefact}, cause)
            why = f"{artefact} has been found before: roll again"
        self.words.append("every artefact has been found before")
        return None

    def on_blessing(self, _: bool, cause: Effect) -> None:
        weapons = {
            f"{hero.label}'s {item.name}": (hero, item.name)
            for hero in self.heroes
            for item, _ in hero.gear
            if item.cat in WEAPONS
        }
        if weapons:
            options = (
                Option(label, label, id=id_of(Thing.ITEM, item, self.roster.list), warrior=hero.id)
                for label, (hero, item) in weapons.items()
            )
            hero, weapon = weapons[self.dice.choose("Which weapon is blessed?", options, purpose="location.blessing")]
            self.on_gains_rule(f"Blessed {weapon} wounds Undead and Possessed on 2+", cause._replace(holder=hero))

    def on_prisoner(self, _: bool, cause: Effect) -> None:
        self.frees_a_prisoner = True
