"""Escape Through The Floods, by Christian Ellegaard, at the table."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from typing import NamedTuple

from campaign.rules.accounts import Account
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from scenarios.rules.table import rulings
from scenarios.rules.table.endings import GameEnding, build_results
from scenarios.rules.table.events import Event, EventKind, Subject, TableQuestion, Tap, TapButton
from scenarios.rules.table.forces import Figure, Force
from scenarios.rules.table.guided_game import GuidedGame

SLUG = "escape-through-the-floods"


class EscapeTargets(NamedTuple):
    """How many of the defenders must get across to win, and how many out of action lose it."""

    defenders: int
    across_to_win: int
    out_to_lose: int


def count_escape_targets(defenders: int, *, rounds_up: bool = True) -> EscapeTargets:
    """The targets: two thirds across, or one third out. The text does not say how to round, so we round up."""
    rounded = math.ceil if rounds_up else math.floor
    return EscapeTargets(defenders, max(rounded(defenders * 2 / 3), 1), max(rounded(defenders / 3), 1))


class Water(NamedTuple):
    """A kind of water in the river, and how it slows a model."""

    name: str
    pace: float
    speed: str
    has_holes: bool = False

    def speed_of(self, figure: Figure) -> str:
        movement = figure.stat("M")
        return f"{movement * self.pace:g}″" if movement else self.speed


_MUD = Water("Swampy and muddy", 0.5, "half speed")
WATERS = {
    1: Water("Very swampy", 0.25, "quarter speed"),
    2: Water("Unpredictable", 0.5, "half speed", has_holes=True),
    **dict.fromkeys((3, 4, 5), _MUD),
    6: Water("A ford", 1, "full speed"),
}


def _weary(fighter: Fighter) -> Fighter:
    bonuses = fighter.holds(Account.BONUS)
    tired = {**bonuses, "I": bonuses.get("I", 0) - (fighter.stat("I") > 0)}
    return replace(fighter, balances={**fighter.balances, Account.BONUS: tired})


class Floods(GuidedGame):
    """A game of Escape Through The Floods, with its river markers and its count of who is across."""

    name = "floods"
    rulings = rulings.FLOODS
    roles_ruling = "roles"
    lower_rating_chooses = True
    routs_by_default = False

    @classmethod
    def describe_ending(cls, count_models: Callable[[str], int | None]) -> str:
        if (defenders := count_models("defender")) is None:
            return ""
        targets = count_escape_targets(defenders)
        return f"Ends at {targets.across_to_win} of {defenders} across, or {targets.out_to_lose} out."

    @property
    def has_rout_tests(self) -> bool:
        return self.is_overruled("no-rout")

    @cached_property
    def first(self) -> Force | None:
        return self.attacker if self.is_overruled("first-turn") else self.roll_off("the first turn").winner

    def roster_in_play(self, force: Force) -> Roster | None:
        if force is self.defender and force.roster:
            return replace(force.roster, everyone=tuple(map(_weary, force.roster.everyone)))
        return force.roster

    @cached_property
    def targets(self) -> EscapeTargets | None:
        defender = self.defender
        if not (defender and defender.figures):
            return None
        models = len(defender.figures)
        if defender.roster and self.is_overruled("took-part"):
            models = sum(fighter.models + fighter.animals for fighter in defender.roster)
        return count_escape_targets(models, rounds_up=not self.is_overruled("round-up"))

    def across(self, force: Force) -> dict[Subject, int]:
        """The models over the river and on their feet, each with the tap that said so."""
        return {who: tap for who, tap in self._reached(force).items() if who not in force.out}

    def _reached(self, force: Force) -> dict[Subject, int]:
        marks = (self.events.switched_on(EventKind.ACROSS, figure.who) for figure in force.figures)
        return {mark.who: mark.tap for mark in marks if mark}

    def endings(self) -> Iterator[GameEnding]:
        yield from super().endings()
        defender, attacker, targets = self.defender, self.attacker, self.targets
        if not (defender and attacker and targets) or self.is_overruled("first-decides"):
            return
        reached, falls = self._reached(defender), sorted(defender.out.values())
        for tap in reached.values():
            over = sum(since <= tap < defender.out.get(who, math.inf) for who, since in reached.items())
            if over >= targets.across_to_win:
                why = f"{targets.across_to_win} of {targets.defenders} defenders got across"
                yield GameEnding(tap, build_results([defender], self.forces), why)
        if len(falls) >= targets.out_to_lose:
            why = f"{targets.out_to_lose} of {targets.defenders} defenders were put out of action"
            yield GameEnding(falls[targets.out_to_lose - 1], build_results([attacker], self.forces), why)

    @property
    def water_chart(self) -> list[tuple[str, Water]]:
        return [(scores, WATERS[int(scores[0])]) for scores in ("1", "2", "3–5", "6")]

    @property
    def markers(self) -> Sequence[tuple[str, Water]]:
        return [(marker.key, WATERS[marker.amount]) for marker in self.events.all(EventKind.MARKER)]

    def marker_of(self, figure: Figure) -> Event | None:
        """The marker at which a model is in the river, if he is."""
        wading = self.events.switched_on(EventKind.WADING, figure.who)
        if not wading or self.events.switched_on(EventKind.ACROSS, figure.who):
            return None
        return next(marker for marker in self.events.all(EventKind.MARKER) if marker.tap == wading.amount)

    def is_in_a_hole(self, figure: Figure) -> bool:
        roll = self.events.last(EventKind.HOLE, figure.who, self.turn)
        return bool(roll and roll.amount == 1)

    def questions(self) -> Iterator[TableQuestion]:
        yield from super().questions()
        if self.defender and not self.first:
            yield from self.roll_off("the first turn").open_questions
        if self.ending or not (moving := self.side_to_move(self.turn)):
            return
        yield from (ask for figure in moving.on_table for ask in self._hole_roll(figure))
        for force in self.forces:
            asked = next(
                (event for event in reversed(self.events.all(EventKind.AT_WATER)) if event.side == force.side), None
            )
            if asked and asked.amount and asked.tap > self.turn_tap and asked.who not in self.across(force):
                yield from (self._at_water(force, figure) for figure in force.on_table if figure.who == asked.who)

    def _hole_roll(self, figure: Figure) -> Iterator[TableQuestion]:
        def rolled(score: int) -> Tap:
            words = "is in a hole, and does nothing this turn" if score == 1 else "keeps his footing"
            return Tap(f"{figure.name} {words}", [about._replace(amount=score)], self.turn_tap)

        about, marker = Event(EventKind.HOLE, *figure.who, str(self.turn)), self.marker_of(figure)
        if marker and WATERS[marker.amount].has_holes and not self.events.last(EventKind.HOLE, figure.who, self.turn):
            went_in = self.events.of(EventKind.WADING, figure.who)[-1]
            if went_in.tap < self.turn_tap:
                yield TableQuestion(about, f"{figure.name} is in unpredictable water: a hole on a 1", "D6", rolled)

    def _at_water(self, force: Force, figure: Figure) -> TableQuestion:
        """The question for a model at the water: he may test a new spot, go in at any marker, or move on."""
        closing, now = Event(EventKind.AT_WATER, *figure.who, amount=0), self.marker_of(figure)
        buttons = []
        for marker in reversed(self.events.all(EventKind.MARKER)):
            water, wading = WATERS[marker.amount], Event(EventKind.WADING, *figure.who, amount=marker.tap)
            tap = Tap(f"{figure.name} goes in at marker {marker.key}", [wading, closing], marker.tap)
            buttons.append(
                TapButton(f"Marker {marker.key}: {water.name}, {water.speed_of(figure)}", tap, marker == now)
            )
        if now:
            back = Event(EventKind.WADING, *figure.who, amount=0)
            buttons.append(TapButton("Back on the bank", Tap(f"{figure.name} is back on the bank", [back, closing])))
        buttons.append(TapButton("Close" if now else "Move on", Tap("", [closing])))
        ask = TableQuestion(
            Event(EventKind.MARKER, *figure.who), f"{figure.name} at the water", buttons=buttons, holds_up=False
        )
        has_tested = any(marker.tap > self.turn_tap for marker in self.events.of(EventKind.MARKER, figure.who))
        if now or has_tested or force is not self.side_to_move(self.turn):
            return ask._replace(note="" if now else "He tests one spot a turn, as his own Movement phase starts.")
        return ask._replace(die="D6", rolled=partial(self._testing, figure), note="Roll to test a new spot.")

    def _testing(self, figure: Figure, score: int) -> Tap:
        laid = {number for number, _ in self.markers}
        number = next(str(number) for number in count(1) if str(number) not in laid)
        words = f"{figure.name} tests the river. Marker {number}: {WATERS[score].name.lower()}"
        return Tap(words, [Event(EventKind.MARKER, *figure.who, number, score)])

    def figure_buttons(self, force: Force, figure: Figure) -> Iterator[TapButton]:
        if self.turn and figure.who not in force.out and not self.is_in_a_hole(figure):
            if not (self.ending or self.events.switched_on(EventKind.ACROSS, figure.who)):
                yield TapButton(
                    "River", Tap("", [Event(EventKind.AT_WATER, *figure.who)]), bool(self.marker_of(figure))
                )
            yield self.toggle_button(
                EventKind.ACROSS, figure.who, "Across", f"{figure.name} is across", f"{figure.name} is not across"
            )
        yield from super().figure_buttons(force, figure)

    def figure_note(self, figure: Figure) -> str:
        if self.is_in_a_hole(figure):
            return "In a hole: does nothing this turn"
        if marker := self.marker_of(figure):
            water = WATERS[marker.amount]
            return f"At marker {marker.key}, {water.name.lower()}: moves {water.speed_of(figure)}"
        return ""
