"""One warband's part in a battle, as the steps that follow it need it."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.rules.book.lists import WarbandList
from campaign.rules.house_rules import HouseRules
from campaign.rules.reports import Report, Result
from campaign.rules.warband.effects import Effect, came_through, effects
from campaign.rules.warband.roster import Fighter, Roster


@dataclass(frozen=True)
class Played:
    report: Report
    result: Result
    house: HouseRules
    rival_lists: tuple[WarbandList, ...] = ()  # a guest's is not known
    # What the scenario's rewards did to the exploration:
    extra_dice: int = 0
    no_exploration: bool = False
    chapter: int | None = None

    def fought(self, fighter: Fighter) -> bool:
        tally = self.report.warriors.get(fighter.id)
        return tally is not None and not tally.absent

    def went_out(self, fighter: Fighter) -> int:
        """How many of his models were taken out of action and lived."""
        tally = self.report.warriors.get(fighter.id)
        return tally.out - tally.lost if tally else 0

    def came_through(self, roster: Roster, fighter: Fighter) -> bool:
        return self.chapter not in fighter.henchman_in and came_through(roster, fighter, self.report, self.house)

    def met(self, lists: Iterable[str]) -> bool:
        return any(rival.is_among(lists) for rival in self.rival_lists)

    def in_force(self, roster: Roster, *keys: str) -> list[Effect]:
        """The warband's effects with one of those keys, less any whose conditions this battle rules out."""
        there = (e for e in effects(roster, *keys) if not (e.holder and e.holder.is_hireling) or self.fought(e.holder))
        return [effect for effect in there if effect.applies(roster, self.report, self.house)]
