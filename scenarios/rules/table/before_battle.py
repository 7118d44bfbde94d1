"""What is rolled or settled before any battle: old wounds, Tarot Cards, Nurgle's Rot, and addictions."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from campaign.rules.aftermath.serious_injuries import OLD_BATTLE_WOUND
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import addictions
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from scenarios.rules.table.afflictions import ROT, Affliction, rot_test_question, rot_test_result
from scenarios.rules.table.events import Event, EventKind, TableQuestion, Tap, TapButton
from scenarios.rules.table.forces import Force


def spreads_rot(fighter: Fighter) -> bool:
    """Whether he spreads Nurgle's Rot, by a blessing, a spell or a special rule, instead of suffering from it."""
    if ROT in fighter.spells or ROT in fighter.unit.rules:
        return True
    terms = fighter.unit.mutations
    if not (terms and ROT in fighter.conditions):
        return False
    return any(mutation.name == ROT for mutation in fighter.book.mutation_tables()[terms.table].list)


@dataclass
class PreBattleChecks:
    """The rolls and choices that one warband owes before a battle."""

    force: Force
    roster: Roster
    random: Random

    def owed(self) -> Iterator[TableQuestion]:
        """The questions still to answer. A warrior who misses the battle rolls only for the Rot and addictions."""
        for fighter in self.roster:
            open_questions = [*self._rot(fighter), *self._addictions(fighter)]
            if not self.force.sits_out(fighter):
                open_questions += [
                    *self._old_wound(fighter),
                    *self._supplies(fighter),
                    *self._leadership_tests(fighter),
                ]
            yield from (
                ask for ask in open_questions if not self.force.events.of(EventKind.CHECK, ask.about.who, ask.about.key)
            )

    def rot_buttons(self, fighter: Fighter) -> Iterator[TapButton]:
        """The button by which he catches the Rot. A group has none, since its models share one profile."""
        if fighter.models == 1 and ROT not in fighter.conditions:
            caught = Affliction(event="caught the rot", warrior=fighter.id)
            words = f"{fighter.label} catches {ROT}"
            yield TapButton(f"Caught {ROT}", Tap(words, [self._check(fighter, ROT)], affliction=caught))

    def _check(self, fighter: Fighter, cause: str, answer: int = 1) -> Event:
        return Event(EventKind.CHECK, *self.force.subject_of(fighter), cause, answer)

    def _settled(self, fighter: Fighter, cause: str, words: str, *, misses: bool = False) -> Tap:
        absence = [Event(EventKind.SITS_OUT, *self.force.subject_of(fighter))] if misses else []
        return Tap(f"{cause}: {fighter.label} {words}", [self._check(fighter, cause, int(not misses)), *absence])

    def _old_wound(self, fighter: Fighter) -> Iterator[TableQuestion]:
        def rolled(score: int) -> Tap:
            words = "misses this battle" if score == 1 else "fights"
            return self._settled(fighter, OLD_BATTLE_WOUND, words, misses=score == 1)

        if fighter.conditions.get(OLD_BATTLE_WOUND, 0) > 0:
            why = f"{fighter.label}'s {OLD_BATTLE_WOUND}: he misses the battle on a 1"
            yield TableQuestion(self._check(fighter, OLD_BATTLE_WOUND), why, "D6", rolled)

    def _leadership_tests(self, fighter: Fighter) -> Iterator[TableQuestion]:
        def rolled(effect: Effect, score: int) -> Tap:
            over = score - fighter.stat("Ld")
            if over >= 3 and "failed_by_3" in effect.terms:
                return self._settled(fighter, effect.source, "fails by 3 or more, and misses this battle", misses=True)
            return self._settled(fighter, effect.source, "fails" if over > 0 else "passes")

        for effect in effects_of(self.roster, fighter, "if") if fighter.is_hero else ():
            if effect.asks("ld_test_before_battle"):
                why = f"{effect.label}: test on Ld {fighter.stat('Ld')}"
                yield TableQuestion(self._check(fighter, effect.source), why, "2D6", partial(rolled, effect))

    def _supplies(self, fighter: Fighter) -> Iterator[TableQuestion]:
        if (need := fighter.unit.needs_each_game) and need not in fighter.items:
            stays = TapButton("Sits out", self._settled(fighter, need, "has none, and sits out", misses=True))
            fights = TapButton("Fights anyway", self._settled(fighter, need, "fights"))
            yield TableQuestion(self._check(fighter, need), f"{fighter.label} has no {need}", buttons=(stays, fights))

    def _addictions(self, fighter: Fighter) -> Iterator[TableQuestion]:
        for drug in addictions(fighter):
            if drug not in fighter.items:
                gone = Affliction(event="left for a drug", warrior=fighter.id, drug=drug)
                leaves = self._settled(fighter, drug, "leaves the warband", misses=True)._replace(affliction=gone)
                stays = self._settled(fighter, drug, "stays without his dose")
                where = "from the stash" if self.roster.stash.get(drug, 0) > 0 else "from the Trading Post"
                yield TableQuestion(
                    self._check(fighter, drug),
                    f"{fighter.label} is addicted to {drug}, and has none",
                    buttons=(TapButton("He leaves", leaves), TapButton("Keep him anyway", stays)),
                    note=f"Give him a dose {where}, and this question goes.",
                )

    def _rot(self, fighter: Fighter) -> Iterator[TableQuestion]:
        def rolled(score: int) -> Tap:
            result = rot_test_result(fighter, score)
            words = "dies" if "dies" in result else "loses 1 Toughness for good" if result else "holds out"
            tap, comrade = self._settled(fighter, ROT, words), self._draw_comrade() if score == 6 else None
            tested = Affliction(event="tested for the rot", warrior=fighter.id, infects=comrade.id if comrade else None)
            return (self._infect(tap, comrade) if comrade else tap)._replace(affliction=tested)

        if fighter.conditions.get(ROT, 0) > 0 and not spreads_rot(fighter):
            note = "A 6 also infects a comrade, drawn at random."
            yield TableQuestion(self._check(fighter, ROT), rot_test_question(fighter), "D6", rolled, note=note)

    def _draw_comrade(self) -> Fighter | None:
        healthy = [each for each in self.roster if ROT not in each.conditions for _ in range(each.models)]
        return self.random.choice(healthy) if healthy else None

    def _infect(self, tap: Tap, comrade: Fighter) -> Tap:
        if comrade.models > 1:
            return tap._replace(words=f"{tap.words}, and infects one of {comrade.label}: keep a note of which")
        return Tap(f"{tap.words}, and infects {comrade.label}", [*tap.events, self._check(comrade, ROT)])
