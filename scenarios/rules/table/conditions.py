"""What a model carries from turn to turn and forgets after the battle: lost Wounds, his posture and spent items."""

from collections.abc import Iterator

from scenarios.rules.table.events import Event, EventKind, EventLog, Posture, Stepper, Tap, TapButton
from scenarios.rules.table.forces import Figure

# The ids of the items that work once in a game.
ONCE_A_GAME = frozenset(
    {
        *("lucky-charm", "rabbits-foot", "net", "war-horn", "war-horn-of-nagarythe", "blunderbuss"),
        *("blessed-water", "caltrops", "fire-bomb", "flash-powder", "smoke-bomb"),
    }
)


_POSTURES = {Posture.DOWN: ("Down", "is knocked down"), Posture.STUNNED: ("Stunned", "is stunned")}


def build_conditions(figure: Figure, events: EventLog) -> Iterator[Stepper | TapButton]:
    """A model's controls for these. One with a single Wound has none to count."""
    if (wounds := figure.stat("W") or 0) > 1:
        yield _count_wounds(figure, wounds, events)
    for posture, (label, words) in _POSTURES.items():
        is_on = events.posture_of(figure.who) is posture
        event = Event(EventKind.POSTURE, *figure.who, amount=0 if is_on else posture.value)
        yield TapButton(label, Tap(f"{figure.name} {'stands up' if is_on else words}", [event]), is_on, posture.value)
    for item, _ in figure.warrior.gear if figure.warrior else ():
        if item.id in ONCE_A_GAME:
            is_used = bool(events.switched_on(EventKind.USED, figure.who, item.id))
            event = Event(EventKind.USED, *figure.who, item.id, int(not is_used))
            words = f"{figure.name} has {'not ' * is_used}used his {item.name}"
            yield TapButton(f"{item.name} used", Tap(words, [event]), is_used, 1)


def _count_wounds(figure: Figure, wounds: int, events: EventLog) -> Stepper:
    event, lost = Event(EventKind.WOUND_LOST, *figure.who), events.count(EventKind.WOUND_LOST, figure.who)
    loses = TapButton("−", Tap(f"{figure.name} loses a Wound", [event])) if lost < wounds else None
    regains = TapButton("+", Tap(f"{figure.name} regains a Wound", [event._replace(amount=-1)])) if lost else None
    return Stepper("Wounds", f"Wounds of {figure.name}", wounds - lost, loses, regains, event, wounds, counts_down=True)
