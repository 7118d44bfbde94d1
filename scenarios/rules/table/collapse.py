"""The Bridge's two banks, and what happens between them when it falls."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from itertools import zip_longest

from scenarios.rules.table.events import Event, EventKind, EventLog, TableQuestion, Tap, TapButton, build_test_question
from scenarios.rules.table.forces import Figure, Force
from scenarios.rules.table.guided_game import GuidedGame

# Keys of a crossing, and of a casualty.
FLIGHT = "flight"
LEAP = "leap"
FELL = "fell"


class Position(IntEnum):
    """Where a model is: on his own bank, on the bridge or on the far bank."""

    HOME = 0
    BRIDGE = 1
    FAR = 2

    @property
    def label(self) -> str:
        return ("Own bank", "Bridge", "Far bank")[self]


def get_position(figure: Figure, events: EventLog) -> Position:
    last = events.last(EventKind.PLACE, figure.who)
    return Position(last.amount) if last else Position.HOME


def list_crossings(figure: Figure, events: EventLog) -> list[Event]:
    """A model's crossings, less those that were corrected."""
    made = events.of(EventKind.CROSSING, figure.who)
    moves = {move.tap for move in _list_moves(events.of(EventKind.PLACE, figure.who), events)} if made else ()
    return [event for event in made if event.tap in moves]


def _list_moves(places: Sequence[Event], events: EventLog) -> list[Event]:
    """The places that a model really went to. He moves once a turn, so marking him again in it is a correction."""
    turns = [turn.tap for turn in events.all(EventKind.TURN)]
    return [
        place
        for place, then in zip_longest(places, places[1:])
        if then is None or _is_another_move(place, then) or bisect(turns, place.tap) != bisect(turns, then.tap)
    ]


def _is_another_move(place: Event, then: Event) -> bool:
    """A flight or a leap starts from where he was marked, but he leaps only once."""
    return bool(then.key) and not place.key == then.key == LEAP


def build_position_tap(figure: Figure, position: Position, events: EventLog, *, how: str = "", after: int = 0) -> Tap:
    """The tap that moves a model. It is a crossing if he reaches a bank other than the one he was last on."""
    place = Event(EventKind.PLACE, *figure.who, how, position)
    *earlier, _ = _list_moves([*events.of(EventKind.PLACE, figure.who), place._replace(tap=events.next_tap)], events)
    banks = [Position.HOME, *(move.amount for move in earlier if move.amount != Position.BRIDGE)]
    crosses = position not in (Position.BRIDGE, banks[-1])
    verb = {FLIGHT: "flies to", LEAP: "leaps to"}.get(how, "crosses to" if crosses else "is on")
    made = [place, Event(EventKind.CROSSING, *figure.who, how)] if crosses else [place]
    return Tap(
        f"{figure.name} {verb} {'his' if position is Position.HOME else 'the'} {position.label.lower()}", made, after
    )


def build_position_button(figure: Figure, position: Position, events: EventLog) -> TapButton:
    """The button that says where a model is. One who has leapt clear reaches either bank by that leap."""
    leap = position is not Position.BRIDGE and events.switched_on(EventKind.LEAP, figure.who)
    tap = build_position_tap(figure, position, events, how=LEAP if leap else "", after=leap.tap if leap else 0)
    return TapButton(position.label, tap)


@dataclass
class Collapse:
    """The tests that follow the bridge's fall. They all go if its last Wound is taken back."""

    game: GuidedGame
    last_wound: Event

    @property
    def is_this_turn(self) -> bool:
        return self.last_wound.tap > self.game.turn_tap

    def questions(self, force: Force) -> Iterator[TableQuestion]:
        caught = [figure for figure in force.on_table if get_position(figure, self.game.events) is Position.BRIDGE]
        yield from map(self._leap, caught)
        if not caught and self.is_this_turn and not self.game.ending:
            yield from self._split(force)

    def _leap(self, figure: Figure) -> TableQuestion:
        events, about = self.game.events, Event(EventKind.LEAP, *figure.who)
        if events.switched_on(EventKind.LEAP, figure.who):
            buttons = [build_position_button(figure, bank, events) for bank in (Position.HOME, Position.FAR)]
            return TableQuestion(
                about._replace(key="bank"), f"Which bank is nearest to {figure.name}?", buttons=buttons
            )
        initiative = figure.stat("I")
        why = f"{figure.name} is on the bridge: Initiative test" + (f" on I {initiative}" if initiative else "")
        return build_test_question(about, why, "D6", initiative and min(initiative, 5), partial(self._leaping, figure))

    def _leaping(self, figure: Figure, has_passed: bool) -> Tap:
        test = Event(EventKind.LEAP, *figure.who, amount=int(has_passed))
        if has_passed:
            return Tap(f"{figure.name} leaps clear", [test], self.last_wound.tap)
        fall = Event(EventKind.OUT, *figure.who, FELL)
        return Tap(f"{figure.name} falls with the bridge, out of action", [test, fall], self.last_wound.tap)

    def _split(self, force: Force) -> Iterator[TableQuestion]:
        """The Rout test of those cut off from the leader, or from the best Leadership if he is off the table."""
        events, about = self.game.events, Event(EventKind.SPLIT_TEST, *force.who)
        leader = force.commander(force.on_table)
        if leader is None or events.last(EventKind.SPLIT_TEST, force.who):
            return
        cut_off = [
            figure for figure in force.on_table if get_position(figure, events) is not get_position(leader, events)
        ]
        names = ", ".join(figure.name for figure in cut_off)

        def then(has_passed: bool) -> Tap:
            if has_passed:
                return Tap(f"Cut off, but staying to shoot: {names}", [about], self.last_wound.tap)
            left = (Event(EventKind.LEFT, *figure.who) for figure in cut_off)
            return Tap(f"Cut off, and leaving: {names}", [about._replace(amount=0), *left], self.last_wound.tap)

        if cut_off:
            best = force.rout_tester(cut_off)
            leadership = best.stat("Ld") if best else None
            why = f"{force.name} are split: Rout test" + (f" on Ld {leadership}" if leadership else "")
            yield build_test_question(
                about, why, "2D6", leadership, then, f"For those cut off from {leader.name}: {names}."
            )
