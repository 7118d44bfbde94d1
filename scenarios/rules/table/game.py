"""Any scenario at the table: what the events so far add up to, and which taps they leave on offer.

The page draws these buttons and questions, and a tap is accepted only if it is among them.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from random import Random

from campaign.rules.house_rules import HouseRules
from campaign.rules.reports import Report, Result, Tally
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from scenarios.rules.awards import AwardContext
from scenarios.rules.claims import MOST_COUNTED
from scenarios.rules.roles import fill_roles, other_role
from scenarios.rules.scenario import Award, Scenario
from scenarios.rules.table.before_battle import PreBattleChecks, spreads_rot
from scenarios.rules.table.conditions import build_conditions
from scenarios.rules.table.endings import (
    GameEnding,
    build_declaration_buttons,
    find_defeat,
    find_survivor_ending,
    get_declared_ending,
)
from scenarios.rules.table.events import (
    Event,
    EventKind,
    EventLog,
    Stepper,
    Subject,
    TableQuestion,
    Tap,
    TapButton,
    build_test_question,
)
from scenarios.rules.table.forces import Figure, Force, Participant
from scenarios.rules.table.rulings import Ruling
from scenarios.rules.wording import side_name

MOST_GUEST_MODELS = 30


class TableGame:
    """A game of any scenario, worked out from its events. A guided scenario subclasses it."""

    name = "plain"  # of its part of the page
    rulings: Mapping[str, Ruling] = {}
    routs_by_default = True
    turns_a_round = 1  # of those that `turn` counts

    def __init__(
        self,
        scenario: Scenario,
        house: HouseRules,
        participants: Sequence[Participant],
        events: EventLog,
        random: Random,
    ) -> None:
        self.scenario, self.house, self.events, self.random = scenario, house, events, random
        self.forces = [Force(*participant, events) for participant in participants]
        began = events.last(EventKind.TURN)
        self.turn, self.turn_tap = (began.amount, began.tap) if began else (0, 0)

    # What a scenario with rules of its own builds on.

    @classmethod
    def describe_ending(cls, count_models: Callable[[str], int | None]) -> str:
        """A sentence for the battle form on when the battle ends, if that depends on the size of a warband.

        `count_models` gives the models of the side with a role, or None if they are not known.
        """
        return ""

    @property
    def has_rout_tests(self) -> bool:
        return self.routs_by_default

    @property
    def turn_name(self) -> str:
        return self.name_of_turn(self.turn) if self.turn else "Set-up"

    def name_of_turn(self, turn: int) -> str:
        return f"Turn {turn}"

    def questions(self) -> Iterator[TableQuestion]:
        """The questions to be answered now, in order."""
        if not self.turn:
            for force in self.forces:
                yield from (ask._replace(holds_up=False) for ask in self.checks(force))

    def endings(self) -> Iterator[GameEnding]:
        """Each ending that the events have brought about."""
        yield from find_survivor_ending(self.forces, {force: self.defeat(force) for force in self.forces})

    def defeat(self, force: Force) -> tuple[int, str] | None:
        """The tap at which a side was beaten, with words for how. None while it fights on."""
        return find_defeat(force, has_rout_tests=self.has_rout_tests)

    def settled_role(self, force: Force) -> str:
        """The role that the events have given a side. If none, the scenario's own rule decides."""
        said = self.events.last(EventKind.ROLE, force.who)
        return said.key if said and said.key in self.scenario.sides else ""

    def figure_buttons(self, force: Force, figure: Figure) -> Iterator[TapButton]:
        if self.turn:
            words = f"{figure.name} is out of action", f"{figure.name} is back"
            yield self.toggle_button(EventKind.OUT, figure.who, "Out", *words)._replace(on_at=1)

    def figure_note(self, figure: Figure) -> str:
        return ""

    def menu_buttons(self, force: Force, fighter: Fighter) -> Iterator[TapButton]:
        """The seldom needed buttons in a warrior's menu."""
        is_away = force.sits_out(fighter)
        words = f"{fighter.label} {'fights' if is_away else 'misses this battle'}"
        event = Event(EventKind.SITS_OUT, *force.subject_of(fighter), amount=int(not is_away))
        yield TapButton("Fights after all" if is_away else "Misses this battle", Tap(words, [event]), on_at=1)
        if self.turn and force.roster and not is_away and force in self._near_the_rot:
            yield from PreBattleChecks(force, force.roster, self.random).rot_buttons(fighter)

    def table_buttons(self) -> Iterator[TapButton]:
        """The buttons that belong to no one warrior."""
        yield from (button for force in self.forces for button in self.role_buttons(force))
        yield from (self.overrule_button(key) for key in self.rulings)
        yield from (
            *self.declaration_buttons,
            *map(self.take_back_button, self.events.taps),
            *filter(None, [self.next_turn]),
        )

    def take_back_button(self, event: Event, *with_it: Event) -> TapButton:
        return TapButton(event.words, Tap("", [each.undoing for each in (event, *with_it)]))

    def deeds(self, force: Force, fighter: Fighter | None) -> list[Award]:
        """The deeds that are ticked by hand for a warrior, or with None for the whole warband."""
        context = self.award_context(force)
        if fighter is None:
            return [award for award in context.awards if award.scope == "warband"]
        return context.deeds_for(fighter, force.leader.who[1] if force.leader else None)

    def roster_in_play(self, force: Force) -> Roster | None:
        """The roster with whatever holds for this battle only."""
        return force.roster

    def tally(self, force: Force, fighter: Fighter) -> Tally:
        """A warrior's row of the battle report, as the events have it."""
        if force.sits_out(fighter):
            return Tally(absent=True)
        enemies = self.events.count(EventKind.ENEMIES, force.subject_of(fighter))
        return Tally(enemies=enemies, out=force.models_out(fighter), deeds=self._done(force, fighter))

    # The same in every scenario.

    @cached_property
    def open_questions(self) -> list[TableQuestion]:
        return list(self.questions())

    def optional_questions(self, force: Force) -> list[TableQuestion]:
        """The questions that a side may answer, but that hold up nobody."""
        open_questions = [*(self.checks(force) if self.turn else ()), *self.guest_models(force), *self.rout_test(force)]
        pressing = {ask.about for ask in self.open_questions}
        return [ask for ask in open_questions if ask.about not in pressing]

    @cached_property
    def ending(self) -> GameEnding | None:
        """How the game ended: as the players have declared, or else by the ending that came first."""
        if not self.turn:
            return None
        return get_declared_ending(self.forces, self.events) or min(
            self.endings(), key=lambda each: each.tap, default=None
        )

    @property
    def declaration_buttons(self) -> list[TapButton]:
        return list(build_declaration_buttons(self.forces, self.ending)) if self.turn else []

    @cached_property
    def next_turn(self) -> TapButton | None:
        if self.ending or any(ask.holds_up for ask in self.open_questions):
            return None
        tap = Tap(self.name_of_turn(self.turn + 1), [Event(EventKind.TURN, amount=self.turn + 1)], self.turn_tap)
        return TapButton("Next turn" if self.turn else "Begin", tap)

    @cached_property
    def roles(self) -> dict[Force, str]:
        chosen = [self.settled_role(force) for force in self.forces]
        return dict(zip(self.forces, fill_roles(self.scenario, chosen, [f.strength for f in self.forces]), strict=True))

    def role_buttons(self, force: Force) -> list[TapButton]:
        return [
            TapButton(side_name(role).capitalize(), self.role_tap(force, role), role == self.roles[force])
            for role in self.scenario.sides
        ]

    def role_tap(self, force: Force, role: str) -> Tap:
        events = [Event(EventKind.ROLE, *force.who, role)]
        if len(self.forces) == len(self.scenario.sides) == 2:
            events.append(Event(EventKind.ROLE, *self.rivals(force)[0].who, other_role(self.scenario, role)))
        return Tap(f"{force.name}: {side_name(role)}", events)

    def rivals(self, force: Force) -> list[Force]:
        return [other for other in self.forces if other is not force]

    def award_context(self, force: Force) -> AwardContext:
        return AwardContext(self.scenario, self.house, role=self.roles[force])

    @cached_property
    def overruled(self) -> frozenset[str]:
        """The keys of the rulings that the players have overruled."""
        return frozenset(
            event.key
            for event in self.events.all(EventKind.RULING)
            if self.events.switched_on(EventKind.RULING, key=event.key)
        )

    def is_overruled(self, key: str) -> bool:
        return key in self.overruled

    def overrule_button(self, key: str) -> TapButton:
        ruling, is_overruled = self.rulings[key], self.is_overruled(key)
        words = f"Ruling restored: {ruling.ours}" if is_overruled else f"Overruled: {ruling.other}"
        event = Event(EventKind.RULING, key=key, amount=int(not is_overruled))
        return TapButton("Restore" if is_overruled else "Overrule", Tap(words, [event]))

    def toggle_button(
        self, kind: EventKind, who: Subject, label: str, on: str, off: str, *, after: int = 0
    ) -> TapButton:
        """A button that switches something on or off. `on` and `off` are the words that the log gets."""
        is_on = bool(self.events.switched_on(kind, who))
        return TapButton(label, Tap(off if is_on else on, [Event(kind, *who, amount=int(not is_on))], after), is_on)

    def counts(self, force: Force, fighter: Fighter | None) -> Iterator[Stepper | TapButton]:
        """The controls for a warrior's enemies and deeds, or with None for the whole warband's deeds."""
        who, name = (force.subject_of(fighter), fighter.label) if fighter else (force.who, force.name)
        if not self.turn or force.roster is None or (fighter and force.sits_out(fighter)):
            return
        if fighter and (fighter.is_hero or self.award_context(force).pays_for_enemies(fighter, None)):
            yield self._count(Event(EventKind.ENEMIES, *who), "Taken out", name)
        for award in self.deeds(force, fighter):
            event = Event(EventKind.DEED, *who, award.key)
            if award.repeat == "each" or award.scope == "pool":
                yield self._count(event, award.label, name)
            elif done := self.events.count(EventKind.DEED, who, award.key):
                yield TapButton(award.label, Tap(f"{name}: not {award.label}", [event._replace(amount=-done)]), True, 1)
            else:
                yield TapButton(award.label, Tap(f"{name}: {award.label}", [event]), False, 1)

    def _count(self, event: Event, label: str, name: str) -> Stepper:
        value = self.events.count(EventKind(event.kind), event.who, event.key)
        fewer = TapButton("−", Tap(f"{name}: {label} −1", [event._replace(amount=-1)])) if value else None
        more = TapButton("+", Tap(f"{name}: {label} +1", [event])) if value < MOST_COUNTED else None
        about = f"{label} {'by' if event.kind == EventKind.ENEMIES else 'for'} {name}"
        return Stepper(label, about, value, fewer, more, event, MOST_COUNTED)

    def conditions(self, figure: Figure) -> list[Stepper | TapButton]:
        return list(build_conditions(figure, self.events)) if self.turn else []

    def checks(self, force: Force) -> Iterator[TableQuestion]:
        """The rolls and choices that a side still owes from before the battle."""
        if force.roster:
            yield from PreBattleChecks(force, force.roster, self.random).owed()

    def guest_models(self, force: Force) -> Iterator[TableQuestion]:
        """The question of how many models a guest fields, until it is answered."""
        if force.roster is None and not force.figures:
            about = Event(EventKind.MODELS, *force.who)
            taps = (
                TapButton(str(models), Tap(f"{force.name} field {models}", [about._replace(amount=models)]))
                for models in range(1, MOST_GUEST_MODELS + 1)
            )
            yield TableQuestion(about, f"How many models do {force.name} field?", buttons=list(taps))

    def rout_test(self, force: Force) -> Iterator[TableQuestion]:
        if not (self.has_rout_tests and force.must_test_rout) or self.ending or self.defeat(force):
            return
        # Numbered, so that a double tap is not two tests.
        about = Event(EventKind.ROUT_TEST, *force.who, str(len(self.events.of(EventKind.ROUT_TEST, force.who))))

        def then(has_passed: bool) -> Tap:
            words = f"{force.name}: Rout test {'passed' if has_passed else 'failed'}"
            return Tap(words, [about._replace(amount=int(has_passed))])

        commander = force.rout_tester(force.on_table)
        leadership = commander.stat("Ld") if commander else None
        why = f"Rout test for {force.name}" + (f" on Ld {leadership}" if leadership else "")
        note = f"That is {commander.name}'s. If he is stunned, use the next best." if commander and leadership else ""
        ask = build_test_question(about, why, "2D6", leadership, then, note)
        retreat = TapButton(
            "Rout by choice", Tap(f"{force.name} rout by choice", [about._replace(key="choice", amount=0)])
        )
        yield ask._replace(buttons=(*ask.buttons, retreat), holds_up=False)

    def offers(self) -> Iterator[TapButton | TableQuestion]:
        """Everything that anyone could tap now."""
        for ask in (*self.open_questions, *(ask for force in self.forces for ask in self.optional_questions(force))):
            yield ask
            yield from ask.buttons
        yield from self.table_buttons()
        for force in self.forces:
            yield from (button for figure in force.figures for button in self.figure_buttons(force, figure))
            yield from (button for fighter in force.roster or () for button in self.menu_buttons(force, fighter))
            counts = (count for fighter in (None, *force.fighting) for count in self.counts(force, fighter))
            for count in chain(counts, *map(self.conditions, force.figures)):
                yield from filter(None, (count.fewer, count.more)) if isinstance(count, Stepper) else (count,)

    def report(self, force: Force) -> Report:
        """A side's battle report, complete but for the injury dice."""
        warriors = {fighter.id: self.tally(force, fighter) for fighter in force.roster or ()}
        rivals = self.rivals(force)
        leader = rivals[0].leader if len(rivals) == 1 else None
        fell = self.events.switched_on(EventKind.OUT, leader.who) if leader else None
        # A fall that the scenario caused has its cause for a key.
        return Report(warriors=warriors, deeds=self._done(force, None), took_out_leader=bool(fell and not fell.key))

    def result(self, force: Force) -> Result | None:
        return self.ending.results[force] if self.ending else None

    def _done(self, force: Force, fighter: Fighter | None) -> dict[str, int]:
        who = force.subject_of(fighter) if fighter else force.who
        times = {award.key: self.events.count(EventKind.DEED, who, award.key) for award in self.deeds(force, fighter)}
        return {key: count for key, count in times.items() if count}

    @cached_property
    def _near_the_rot(self) -> list[Force]:
        spreading = [force for force in self.forces if not force.roster or any(map(spreads_rot, force.fighting))]
        return [force for force in self.forces if any(other is not force for other in spreading)]
