"""Injury rolls for the warriors who were taken out of action."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.injured_hero import InjuredHero, Injuries
from campaign.rules.aftermath.interpreter import holder_of
from campaign.rules.aftermath.participation import tallies_of_unit
from campaign.rules.aftermath.second_chances import SecondChances
from campaign.rules.aftermath.serious_injuries import SeriousInjuries
from campaign.rules.aftermath.table_outcome import TableOutcome
from campaign.rules.book.units import Kind
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.reports import Opponent, Report
from campaign.rules.tables.table import HENCHMAN_INJURIES, HIRED_SWORD_INJURIES, INJURY_TABLES, DiceTable
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster

_USUALLY_DIES_ON = 2


def roll_injuries(
    roster: Roster,
    fighter: Fighter,
    out: int,
    dice: Dice,
    *,
    house: HouseRules,
    into: Injuries,
    report: Report,
    rivals: Sequence[Opponent] = (),
) -> None:
    """Rolls injuries for `out` models and adds the results to `into`.

    `into` keeps what was settled even if the dice run out.
    """
    if fighter.unit.injury.no_roll:
        into.words.append("Recovers without a roll")
    elif fighter.kind in (Kind.HERO, Kind.PERSONA):
        SeriousInjuries(roster, InjuredHero(fighter, house, into), dice, rivals, report).roll(fighter.unit.injury.rolls)
    else:
        _OneDieInjuries(roster, dice, house, group=fighter, report=report, rivals=rivals).roll(out, into)


def is_steadied(roster: Roster, fighter: Fighter, report: Report) -> bool:
    """Whether a daemon had its Plague Cart with it."""
    return any(
        tallies_of_unit(roster, report, e.terms["steadied_by"]) for e in effects_of(roster, fighter, "steadied_by")
    )


@dataclass(kw_only=True)
class _OneDieInjuries(TableOutcome):
    """Rolls for each model of a Henchman group, or for a Hired Sword, and sums up the dead and the unharmed."""

    group: Fighter
    report: Report
    rivals: Sequence[Opponent]

    def roll(self, out: int, into: Injuries) -> None:
        table = self.roster.book.tables()[HIRED_SWORD_INJURIES if self.group.is_hireling else HENCHMAN_INJURIES]
        self._dead = self._unharmed = 0
        # A type that dies on other scores than most reads the table further up or down.
        steadied = is_steadied(self.roster, self.group, self.report)
        self._shift = steadied + _USUALLY_DIES_ON - self.group.unit.injury.dies_on
        for model in range(1, out + 1):
            self._why = f"Injury{f' {model}' if out > 1 else ''} for {self.group.label}"
            self._lost_before = into.lost
            self.roll_on(table, self.group)
            into.lost = self._lost
        if self._dead:
            into.changes.append(Change(Account.MODELS, -self._dead, Fate.DEAD, self.group.id, "Died of wounds"))
            into.words.append(f"{self._dead} dead")
        if self._unharmed:
            into.words.append(f"{self._unharmed} unharmed")
        into.changes += self.changes
        into.words += self.words

    def roll_on(self, table: DiceTable, holder: Fighter | None) -> None:
        if table.name not in INJURY_TABLES:
            return super().roll_on(table, holder)
        if self.reading and self._lost > self._lost_before:
            return None  # a result that killed him also said to roll again
        chances, score = SecondChances(table, self.roster, self.group, self.dice), self._score(self._why)
        if rerolled := chances.take_reroll(score, purpose="injury.reroll"):
            self.words.append(rerolled)
            score = self._score(f"{self._why}, re-rolled")
        result = table.result_for(score)
        if escaped := chances.escape(score):
            self.words.append(escaped)
        elif result.effects == {"dies": True} and not result.text:
            self._dead += 1
        elif result.harmless and not (result.effects or result.text):
            self._unharmed += 1
        else:
            self.read(table, result, self.group)
        return None

    def on_serious_injury(self, _: bool, cause: Effect) -> None:
        wounded = InjuredHero(holder_of(cause), self.house, Injuries(self.changes, self.words))
        SeriousInjuries(self.roster, wounded, self.dice, self.rivals, self.report).roll()

    def on_dies(self, _: bool, cause: Effect) -> None:
        if cause.holder is not self.group or self._lost == self._lost_before:
            super().on_dies(True, cause)

    @property
    def _lost(self) -> int:
        return self._dead - (self.posted(Account.MODELS, self.group) if self.changes else 0)

    def _score(self, why: str) -> int:
        score = self.dice.roll("D6", why, purpose="injury.henchman", warrior=self.group.id)
        return min(max(score + self._shift, 1), 6)
