"""A side as it stands on the table: its Heroes and groups, and each model in them."""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.rules.book.units import CHARACTERISTICS, parse_profile
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.rout import rout_casualties, rout_size
from campaign.rules.warband.succession import next_in_line
from scenarios.rules.roles import SideStrength
from scenarios.rules.table.events import EventKind, EventLog, Posture, Subject


class Participant(NamedTuple):
    """A side as it comes to the table."""

    side: int
    name: str
    rating: int | None
    roster: Roster | None = None  # a guest has none


class Figure(NamedTuple):
    """One miniature on the table: a Hero, one of a Henchman group, or an animal."""

    who: Subject
    name: str
    fighter: Fighter | None = None  # None in a guest's warband
    beast: str = ""  # the profile of a Wardog or the like, which is on the roster as that fighter's equipment

    def stat(self, name: str) -> int | None:
        if self.beast:
            value = parse_profile(self.beast)[CHARACTERISTICS.index(name)]
            return value if isinstance(value, int) else None
        return (self.fighter and self.fighter.stat(name)) or None

    @property
    def warrior(self) -> Fighter | None:
        """The warrior who earns what it does and rolls for its injuries. An animal has none."""
        return None if self.beast else self.fighter


@dataclass(eq=False)
class Force:
    """One side during a game: who is fighting, who is out of action, and how near it is to routing."""

    side: int
    name: str
    rating: int | None
    roster: Roster | None
    events: EventLog

    @property
    def who(self) -> Subject:
        return (self.side, None, 0)

    def subject_of(self, fighter: Fighter) -> Subject:
        return (self.side, fighter.id, 0)

    def sits_out(self, fighter: Fighter) -> bool:
        if said := self.events.last(EventKind.SITS_OUT, self.subject_of(fighter)):
            return bool(said.amount)
        return bool(self.roster and self.roster.why_absent(fighter, self._left_out))

    @cached_property
    def _left_out(self) -> set[int]:
        return {
            each.id for each in self.roster or () if self.events.switched_on(EventKind.SITS_OUT, self.subject_of(each))
        }

    @cached_property
    def fighting(self) -> list[Fighter]:
        return [fighter for fighter in self.roster or () if not self.sits_out(fighter)]

    @cached_property
    def figures(self) -> list[Figure]:
        if self.roster:
            return [figure for fighter in self.fighting for figure in self._figures(fighter)]
        chosen = self.events.last(EventKind.MODELS, self.who)
        numbers = range(1, chosen.amount + 1) if chosen else ()
        return [Figure((self.side, None, n), f"Model {n}" if n > 1 else "Their leader") for n in numbers]

    def _figures(self, fighter: Fighter) -> Iterator[Figure]:
        for model in range(1, fighter.models + 1):
            name = f"{fighter.label} {model}" if fighter.models > 1 else fighter.label
            yield Figure((self.side, fighter.id, model), name, fighter)
        beasts = [item for item, count in fighter.gear if item.cat == "animal" for _ in range(count * fighter.models)]
        for number, beast in enumerate(beasts, 1):
            name = f"{fighter.label}'s {beast.name}" + (f" {number}" if len(beasts) > 1 else "")
            profile = beast.profile or " ".join("-" * len(CHARACTERISTICS))
            yield Figure((self.side, fighter.id, fighter.models + number), name, fighter, profile)

    def figures_of(self, fighter: Fighter) -> list[Figure]:
        return [figure for figure in self.figures if figure.who[1] == fighter.id]

    @property
    def strength(self) -> SideStrength:
        warriors = sum(fighter.models for fighter in self.fighting) if self.roster else len(self.figures)
        return SideStrength(self.rating, warriors or None, self.roster.list.slug if self.roster else "")

    @cached_property
    def leader(self) -> Figure | None:
        """The leader if he fights, or else the next in line."""
        if self.roster is None:
            return next(iter(self.figures), None)
        leader = self.roster.leader
        leader = leader if leader and not self.sits_out(leader) else next_in_line(self.roster, self.fighting)
        return self.figures_of(leader)[0] if leader else None

    def commander(self, among: Iterable[Figure]) -> Figure | None:
        """The model who commands these: the leader, or else the one with the best Leadership, and never a hireling."""
        able = [each for each in among if not (each.beast or (each.fighter and each.fighter.is_hireling))]
        best = max(able, key=lambda figure: figure.stat("Ld") or 0, default=None)
        return self.leader if self.leader in able else best

    def rout_tester(self, among: Iterable[Figure]) -> Figure | None:
        """The model on whose Leadership these take a Rout test: their commander, of those who are not stunned."""
        return self.commander(each for each in among if self.events.posture_of(each.who) is not Posture.STUNNED)

    @cached_property
    def out(self) -> dict[Subject, int]:
        """The models out of action, each with the tap that said so."""
        marks = (self.events.switched_on(EventKind.OUT, figure.who) for figure in self.figures)
        return {mark.who: mark.tap for mark in marks if mark}

    def models_out(self, fighter: Fighter) -> int:
        return self._models_among(fighter, self.out)

    def _models_among(self, fighter: Fighter, among: Collection[Subject]) -> int:
        return sum((self.side, fighter.id, model) in among for model in range(1, fighter.models + 1))

    @cached_property
    def on_table(self) -> list[Figure]:
        away = (EventKind.MISSING, EventKind.LEFT)
        return [
            f
            for f in self.figures
            if f.who not in self.out and not any(self.events.switched_on(k, f.who) for k in away)
        ]

    @cached_property
    def _rout_size(self) -> int:
        return rout_size(self.fighting) if self.roster else len(self.figures)

    @property
    def rout_at(self) -> int:
        """The number of casualties at which Rout tests begin."""
        return math.ceil(self._rout_size / 4)

    @cached_property
    def must_test_rout(self) -> bool:
        """Whether it has to take Rout tests."""
        return self.must_test_rout_with(self.out)

    def must_test_rout_with(self, out: Collection[Subject]) -> bool:
        """Whether these casualties bring on Rout tests. Halves are not rounded: a quarter of 10 models is 2½."""
        if not out:
            return False
        warriors = [(fighter, self._models_among(fighter, out)) for fighter in self.fighting]
        beasts_and_guests = len(out) - sum(models for _, models in warriors)
        return (rout_casualties(warriors) + beasts_and_guests) * 4 >= self._rout_size
