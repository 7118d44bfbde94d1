"""The events of a game at the table, and the taps, buttons and questions that make them.

A game is a list of events that only grows. Its state is whatever they add up to.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from campaign.rules.checksums import checksum
from campaign.rules.dice import parse_roll
from scenarios.rules.table.afflictions import Affliction

Subject = tuple[int | None, int | None, int]  # side, warrior, model; model 0 is the Hero or group as a whole

NOBODY: Subject = (None, None, 0)
WITH_NO_SIGNAL = "no signal"


class EventKind(StrEnum):
    """What an event records. The values are stored."""

    TAKE_BACK = auto()  # amount: the tap; key: a checksum of what it said
    SCENARIO = auto()  # key: its slug
    RULING = auto()  # amount: 1 once overruled
    ROLE = auto()
    CHOICE = auto()  # leads a tap about the roles that only one side may make
    ROLL_OFF = auto()
    TURN = auto()  # key: `WITH_NO_SIGNAL`, if it began on a phone that had none
    RESULT = auto()
    MODELS = auto()  # how many a guest fields
    CHECK = auto()  # a roll before the battle; key: its cause
    SITS_OUT = auto()
    OUT = auto()
    ENEMIES = auto()
    DEED = auto()
    ROUT_TEST = auto()  # amount: 0 for a failure
    WOUND_LOST = auto()
    POSTURE = auto()  # amount: a `Posture`
    USED = auto()  # key: the item's id
    # The Bridge
    DRAW = auto()
    MISSING = auto()
    REINFORCEMENTS = auto()
    ARRIVALS = auto()
    PLACE = auto()
    CROSSING = auto()
    WOUND = auto()  # key: which of the bridge's Wounds it is
    LEAP = auto()
    SPLIT_TEST = auto()
    LEFT = auto()
    # Escape Through The Floods
    AT_WATER = auto()
    MARKER = auto()  # key: its number; amount: the die
    WADING = auto()  # amount: the tap that laid his marker
    HOLE = auto()
    ACROSS = auto()


# These may name a side, but are for the whole table to settle.
_SHARED = {EventKind.ROLE, EventKind.RESULT}


class Posture(IntEnum):
    """Whether a model is on his feet. The values are stored."""

    STANDING = 0
    DOWN = 1
    STUNNED = 2


class Event(NamedTuple):
    """One thing that happened at the table. Its kind says what `key` and `amount` mean."""

    kind: str
    side: int | None = None
    warrior: int | None = None
    model: int = 0
    key: str = ""
    amount: int = 1
    # Filled in when it is made:
    tap: int = 0  # the events of one tap share its number, and are taken back together
    after: int = 0  # the tap that it follows from, and goes with
    words: str = ""  # on a tap's first event

    @property
    def who(self) -> Subject:
        """The side, warrior and model that it is about."""
        return self[1:4]

    @property
    def owner(self) -> int | None:
        """The side whose player may make it or take it back; None for any player."""
        return None if self.kind in _SHARED else self.side

    @property
    def name(self) -> str:
        """The text by which a button or a question posts it."""
        return f"{self.kind}.{self.side or ''}.{self.warrior or ''}.{self.model}.{self.key}.{self.amount}"

    @property
    def undoing(self) -> "Event":
        """The event that takes its tap back. It also says what that was, since a game begun afresh reuses numbers."""
        return Event(EventKind.TAKE_BACK, self.owner, key=checksum((str(self.kind), self.words)), amount=self.tap)


class Tap(NamedTuple):
    """What pressing a button does. One with no words only opens or closes a question, and is not listed."""

    words: str
    events: Sequence[Event]
    after: int = 0
    affliction: Affliction | None = None  # what it may do to the roster for good


class TapButton(NamedTuple):
    """A button on the game's page.

    It is named after its first event, so two phones that press the same one make that event once.
    """

    label: str
    tap: Tap
    is_on: bool | None = None  # None unless it shows a state
    on_at: int = 0  # for a tally's button, the value at which it is on

    @property
    def name(self) -> str:
        return self.tap.events[0].name

    @property
    def owner(self) -> int | None:
        """The side whose player may press it; None for any player."""
        return self.tap.events[0].owner


class Stepper(NamedTuple):
    """A count with its minus and plus buttons, such as the enemies that a Hero has taken out."""

    label: str
    about: str
    value: int
    fewer: TapButton | None
    more: TapButton | None
    event: Event  # what is counted
    most: int
    counts_down: bool = False  # it shows what is left of `most`


class TableQuestion(NamedTuple):
    """A question that one tap answers: a die, a choice, or either."""

    about: Event  # which names it, and says whose it is
    why: str
    die: str = ""
    rolled: Callable[[int], Tap] | None = None
    buttons: Sequence[TapButton] = ()
    note: str = ""
    holds_up: bool = True  # the next turn waits for it

    @property
    def faces(self) -> Sequence[int]:
        return parse_roll(self.die).results if self.die else ()


def build_test_question(
    about: Event, why: str, die: str, most: int | None, then: Callable[[bool], Tap], note: str = ""
) -> TableQuestion:
    """A test that passes on `most` or less. Its buttons serve for re-rolls, modifiers and a guest's profile."""
    buttons = (TapButton("Passed", then(True)), TapButton("Failed", then(False)))
    if most is None:
        return TableQuestion(about, why, buttons=buttons, note=note)
    return TableQuestion(about, why, die, lambda score: then(score <= most), buttons, note)


class EventLog:
    """The events that stand: those not taken back, nor following from one that was."""

    def __init__(self, made: Sequence[Event]) -> None:
        dropped = {event.amount for event in made if event.kind == EventKind.TAKE_BACK}
        self.next_tap = made[-1].tap + 1 if made else 1
        self.standing: list[Event] = []
        self._by_kind: defaultdict[str, list[Event]] = defaultdict(list)
        self._by_who: defaultdict[tuple[str, Subject], list[Event]] = defaultdict(list)
        for event in made:
            if event.tap in dropped or event.after in dropped:
                dropped.add(event.tap)
            elif event.kind != EventKind.TAKE_BACK:
                self.standing.append(event)
                self._by_kind[event.kind].append(event)
                self._by_who[event.kind, event.who].append(event)

    def all(self, kind: EventKind) -> Sequence[Event]:
        return self._by_kind.get(kind, ())

    def of(self, kind: EventKind, who: Subject = NOBODY, key: object = None) -> Sequence[Event]:
        """The events of a kind about one subject, and with that key if one is given."""
        found = self._by_who.get((kind, who), ())
        return found if key is None else [event for event in found if event.key == str(key)]

    def last(self, kind: EventKind, who: Subject = NOBODY, key: object = None) -> Event | None:
        found = self.of(kind, who, key)
        return found[-1] if found else None

    def switched_on(self, kind: EventKind, who: Subject = NOBODY, key: object = None) -> Event | None:
        """For something that is switched on and off: the event that switched it on, if it is on."""
        found = self.of(kind, who, key)
        return found[-1] if found and found[-1].amount else None

    def count(self, kind: EventKind, who: Subject, key: object = None) -> int:
        """The sum of the amounts, which never drops below zero on the way."""
        total = 0
        for event in self.of(kind, who, key):
            total = max(total + event.amount, 0)
        return total

    def posture_of(self, who: Subject) -> Posture:
        said = self.last(EventKind.POSTURE, who)
        return next((each for each in Posture if said and said.amount == each), Posture.STANDING)

    @property
    def taps(self) -> Iterable[Event]:
        """The taps that the page lists, latest first, each as its first event."""
        return (event for event in reversed(self.standing) if event.words)
