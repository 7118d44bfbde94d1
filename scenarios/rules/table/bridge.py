"""The Bridge, by Rowan Coupland, at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from campaign.rules.reports import Tally
from campaign.rules.warband.fighter import Fighter
from scenarios.rules.scenario import Award
from scenarios.rules.table import rulings
from scenarios.rules.table.collapse import (
    FELL,
    FLIGHT,
    LEAP,
    Collapse,
    Position,
    build_position_button,
    build_position_tap,
    get_position,
    list_crossings,
)
from scenarios.rules.table.endings import GameEnding, build_results
from scenarios.rules.table.events import Event, EventKind, Subject, TableQuestion, Tap, TapButton
from scenarios.rules.table.forces import Figure, Force
from scenarios.rules.table.guided_game import GuidedGame
from scenarios.rules.table.reinforcements import Reserves

SLUG = "the-bridge"
TOUGHNESS = WOUNDS = 5
_OVER_THE_USUAL = 4  # its award for surviving, less the usual 1


def to_wound(strength: int) -> int | None:
    """The least D6 that wounds the bridge."""
    return min(max(TOUGHNESS + 4 - strength, 2), 6) if strength > 1 else None


class Bridge(GuidedGame):
    """A game of The Bridge, with its missing defenders, its crossings and the bridge's Wounds."""

    name = "bridge"
    rulings = rulings.BRIDGE
    roles_ruling = "tie"

    @cached_property
    def reserves(self) -> Reserves | None:
        return Reserves(self, self.defender) if self.defender else None

    @property
    def wounds(self) -> Sequence[Event]:
        return self.events.all(EventKind.WOUND)

    @property
    def wounds_left(self) -> int:
        return WOUNDS - len(self.wounds)

    @cached_property
    def collapse(self) -> Collapse | None:
        return None if self.wounds_left else Collapse(self, self.wounds[-1])

    @property
    def wound_chart(self) -> list[tuple[str, int | None]]:
        columns = (("1", 1), ("2–3", 3), ("4", 4), ("5", 5), ("6", 6), ("7+", 7))
        return [(label, to_wound(strength)) for label, strength in columns]

    def questions(self) -> Iterator[TableQuestion]:
        if self.collapse:
            yield from (ask for force in self.forces for ask in self.collapse.questions(force))
        yield from super().questions()
        if self.reserves:
            yield from self.reserves.questions()

    def endings(self) -> Iterator[GameEnding]:
        yield from super().endings()
        if self.collapse and self.attacker and self.defender:
            fall = self.collapse.last_wound.tap
            # A crossing on foot can be marked late, but can only have been made while the bridge stood.
            made = (event for figure in self.attacker.figures for event in self.crossings(figure))
            if not any(event.tap < fall or not event.key for event in made):
                yield GameEnding(
                    fall, build_results([self.defender], self.forces), "The bridge fell before any attacker crossed"
                )

    def defeat(self, force: Force) -> tuple[int, str] | None:
        test = self.events.last(EventKind.SPLIT_TEST, force.who)
        if test and not test.amount and self.is_overruled("split"):
            return test.tap, f"{force.name} routed"
        return super().defeat(force)

    def settled_role(self, force: Force) -> str:
        """The side that drew for its missing models defends, even if a late report then changes the ratings."""
        if draws := self.events.all(EventKind.DRAW):
            return "defender" if draws[-1].side == force.side else "attacker"
        return super().settled_role(force)

    def role_tap(self, force: Force, role: str) -> Tap:
        """Swapping the roles takes back the draw, since the attacker has nobody missing."""
        tap, draw = super().role_tap(force, role), self.reserves and self.reserves.draw
        if not draw or role == self.roles[force]:
            return tap
        return tap._replace(events=[*tap.events, Event(EventKind.TAKE_BACK, draw.side, amount=draw.tap)])

    def crossings(self, figure: Figure) -> list[Event]:
        """A model's crossings that count under the rulings in force."""
        made = list_crossings(figure, self.events)
        counts = {FLIGHT: not self.is_overruled("flight"), LEAP: self.is_overruled("leap")} if made else {}
        return [event for event in made if counts.get(event.key, True)]

    def figure_buttons(self, force: Force, figure: Figure) -> Iterator[TapButton]:
        is_here = figure in force.on_table
        if not self.turn:
            # For players who draw lots themselves.
            draw = self.reserves.draw if self.reserves and force is self.defender else None
            if draw and not (is_here and len(force.on_table) == 1):
                words = f"{figure.name} is missing", f"{figure.name} starts on the table"
                yield self.toggle_button(EventKind.MISSING, figure.who, "Missing", *words, after=draw.tap)
            return
        # In the turn of the collapse, the players can still say where everyone stood.
        if is_here and (not self.collapse or self.collapse.is_this_turn):
            now = get_position(figure, self.events)
            yield from (
                build_position_button(figure, position, self.events)._replace(is_on=position is now)
                for position in Position
            )
        if is_here or figure.who in force.out:
            yield from super().figure_buttons(force, figure)

    def figure_note(self, figure: Figure) -> str:
        if self.events.switched_on(EventKind.MISSING, figure.who):
            return "Not on the table yet" if self.turn else ""
        if self.events.switched_on(EventKind.LEFT, figure.who):
            return "Left the table, unhurt"
        notes = (
            self.collapse and not self.collapse.is_this_turn and get_position(figure, self.events).label,
            self.crossings(figure) and "Has crossed",
            self.reserves
            and self.reserves.has_just_arrived(figure)
            and "Just arrived: does nothing this turn, unless placed in combat, which is a charge",
        )
        return ". ".join(note for note in notes if isinstance(note, str))

    def menu_buttons(self, force: Force, fighter: Fighter) -> Iterator[TapButton]:
        yield from super().menu_buttons(force, fighter)
        yield from (button for figure in force.figures_of(fighter) for button in self.flight_buttons(force, figure))

    def flight_buttons(self, force: Force, figure: Figure) -> Iterator[TapButton]:
        now = get_position(figure, self.events)
        if self.turn and now is not Position.BRIDGE and figure in force.on_table:
            other_bank = Position.FAR if now is Position.HOME else Position.HOME
            yield TapButton(
                f"{figure.name} flies over", build_position_tap(figure, other_bank, self.events, how=FLIGHT)
            )

    def wound_buttons(self, force: Force | None) -> Iterator[TapButton]:
        """A button for each of a side's warriors who could wound the bridge, or with None for any other cause."""
        if self.collapse or not self.turn:
            return
        words = "wounds the bridge" if self.wounds_left > 1 else "brings the bridge down"
        # Numbered, so that a double tap, or the same Wound marked on two phones, is not two Wounds.
        wound = Event(EventKind.WOUND, force.side if force else None, key=str(len(self.wounds) + 1))
        if force is None:
            yield TapButton("Something else", Tap(f"Something {words}", [wound]))
        elif force.roster is None:
            yield TapButton(force.name, Tap(f"One of {force.name} {words}", [wound]))
        else:
            for fighter in {each.who[1]: each.warrior for each in force.on_table if each.warrior}.values():
                yield TapButton(fighter.label, Tap(f"{fighter.label} {words}", [wound._replace(warrior=fighter.id)]))

    def table_buttons(self) -> Iterator[TapButton]:
        yield from super().table_buttons()
        yield from (button for force in (*self.forces, None) for button in self.wound_buttons(force))
        for guest in (force for force in self.forces if force.roster is None):
            yield from (button for figure in guest.figures for button in self.flight_buttons(guest, figure))

    def take_back_button(self, event: Event, *with_it: Event) -> TapButton:
        """The button that takes a tap back. Without any one Wound the bridge never fell, so the fall goes too."""
        if event.kind == EventKind.WOUND and self.collapse:
            with_it += tuple(tap for tap in self.events.taps if tap.after == self.collapse.last_wound.tap)
        return super().take_back_button(event, *with_it)

    @cached_property
    def destroyer(self) -> Subject | None:
        """Who earns the award for destroying the bridge, once it has fallen."""
        if self.collapse and self.is_overruled("last-wound"):
            # Of equals, the one who struck last.
            return Counter(event.who for event in reversed(self.wounds)).most_common(1)[0][0]
        return self.collapse.last_wound.who if self.collapse else None

    def deeds(self, force: Force, fighter: Fighter | None) -> list[Award]:
        """Both of this scenario's deeds follow from the events, so only those ticked with no signal have a button."""
        who = force.subject_of(fighter) if fighter else force.who
        return [award for award in super().deeds(force, fighter) if self.events.count(EventKind.DEED, who, award.key)]

    def tally(self, force: Force, fighter: Fighter) -> Tally:
        tally = super().tally(force, fighter)
        figures = [figure for figure in force.figures_of(fighter) if figure.warrior]
        never_came = all(self.events.switched_on(EventKind.MISSING, figure.who) for figure in figures)
        if tally.absent or (never_came and self.is_overruled("never-arrived")):
            return Tally(absent=True)
        if not fighter.gains_xp:
            return tally
        crossed, destroyed = self._times_crossed(force, figures), self.destroyer == force.subject_of(fighter)
        deeds = {"crossed-bridge": min(crossed, 1), "destroyed-bridge": int(destroyed)}
        fallen = (self.events.switched_on(EventKind.OUT, who) for who in self.rivals(force)[0].out)
        is_credited = destroyed and fighter.is_hero and self.is_overruled("no-credit")
        others = {
            "Surviving counted as 1": -_OVER_THE_USUAL * self.is_overruled("five"),
            "Crossed again": max(crossed - 1, 0) * self.is_overruled("once"),
        }
        return Tally(
            enemies=tally.enemies + is_credited * sum(1 for fall in fallen if fall and fall.key == FELL),
            out=tally.out,
            deeds=tally.deeds | {key: times for key, times in deeds.items() if times},
            other_award=sum(others.values()),
            other_reason=". ".join(reason for reason, amount in others.items() if amount),
        )

    def _times_crossed(self, force: Force, figures: list[Figure]) -> int:
        if force is self.defender and self.is_overruled("either-side"):
            return 0
        if self.is_overruled("one-model"):
            standing = [figure for figure in figures if figure.who not in force.out]
            return min(len(self.crossings(figure)) for figure in standing or figures)
        return max(len(self.crossings(figure)) for figure in figures)
