"""Converts a battle as a campaign file words it to the use cases' `BattleInput`."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from campaign.battles.models import Battle, Side
from campaign.clubs.models import Campaign
from campaign.rules.dice import Answer
from campaign.rules.documents import KeyPath
from campaign.rules.names import look_up, normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, Tally
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of
from scenarios.library.lookup import find_scenario
from scenarios.reports.inputs import BattleInput, SideInput, build_battle_input
from scenarios.reports.lineup import build_lineup
from scenarios.rules.pricing import price_report
from scenarios.rules.scenario import Scenario
from wyrdledger.exchange.dates import AmbiguousDate, puts_day_first, read_date
from wyrdledger.exchange.replay.format import CampaignFile, FileBattle, FileSide, FileTally
from wyrdledger.exchange.replay.places import LocatedRefusal, at_place


def read_dates(file: CampaignFile, written: dict[KeyPath, str]) -> list[datetime.date | None]:
    """Reads each written date, with day and month in the order that the file states or shows."""
    every_date = (*file.rounds, *(battle.date for battle in file.battles))
    day_first = file.dates == "day first" if file.dates else puts_day_first(every_date)
    dates = []
    for place, text in written.items():
        with at_place(*place):
            try:
                dates.append(read_date(text, day_first) if text else None)
            except AmbiguousDate as doubt:
                raise Refusal(f'{doubt} Add "dates: day first" or "dates: month first" to the file.') from None
    return dates


def fighters_named(roster: Roster, name: str) -> list[Fighter]:
    """The warriors of that name: by exact spelling if there are any, and otherwise however it is spelt."""
    for spelt in (str, str.casefold, normalise_name):
        wanted = spelt(name)
        if found := [each for each in roster.everyone if wanted in (spelt(each.name), spelt(each.label))]:
            return found
    return []


def get_fighter_by_name(roster: Roster, name: str) -> Fighter:
    """The warrior of that name. Of two with one name it means the living one, if only one is."""
    found = fighters_named(roster, name) or [look_up(name, {each.label: each for each in roster.everyone}, "warrior")]
    found = [each for each in found if each.models] or found
    if len(found) > 1:
        labels = " or ".join(f'"{each.label}"' for each in found)
        raise Refusal(f"More than one warrior is called {name}. Write {labels}, in the order they were listed.")
    return found[0]


@dataclass
class BattleBuilder:
    """Builds each battle's input, in the order of the file."""

    campaign: Campaign
    warbands: dict[str, Warband]
    own_scenarios: dict[str, Scenario]  # those that the file brings, by normalised slug and name
    date: datetime.date  # of the battle before, which an undated one shares
    _scenarios: dict[str, Scenario] = field(default_factory=dict)

    @contextmanager
    def building(
        self, given: FileBattle, date: datetime.date | None, place: KeyPath, battle: Battle | None, sides: list[Side]
    ) -> Iterator[BattleInput]:
        """Yields the battle, ready to log or correct. If the block is refused, that is traced to its place."""
        self.date = date or (battle.date if battle else self.date)
        with at_place(*place, "scenario"):
            scenario = (
                build_battle_input(battle, sides).scenario if battle and not given.scenario else self._scenario(given)
            )
        side_inputs = (self._side(side, (*place, "sides", number), sides) for number, side in enumerate(given.sides))
        battle_input = BattleInput(scenario, self.date, tuple(side_inputs), given.friendly, given.district)
        try:
            yield battle_input
        except Refusal as refusal:
            raise self._traced(refusal, given, battle_input, place, battle, sides) from None

    def _scenario(self, given: FileBattle) -> Scenario:
        if not given.scenario:
            raise Refusal('A battle needs a "scenario".')
        if given.scenario not in self._scenarios:
            own = self.own_scenarios.get(normalise_name(given.scenario))
            self._scenarios[given.scenario] = own or find_scenario(self.campaign.club_id, given.scenario)
        return self._scenarios[given.scenario]

    def _side(self, given: FileSide, place: KeyPath, sides: list[Side]) -> SideInput:
        if given.guest:
            return SideInput(result=given.result, role=given.role, guest=given.guest, rating=given.rating)
        with at_place(*place, "warband"):
            warband = look_up(given.warband, self.warbands, "warband")
        stored = next((side for side in sides if side.warband_id == warband.pk), None)
        filed = stored.report.warriors if stored and stored.report else {}
        tallies: dict[int, Tally] = {}
        for name, part in given.warriors.items():
            with at_place(*place, "warriors", name):
                fighter = self._fighter(warband, name, stored)
                if fighter.id in tallies:
                    raise Refusal(f"{fighter.label} is named twice in this side.")
            if part.model_fields_set:
                tallies[fighter.id] = _tally(fighter, part, filed.get(fighter.id))
        report = Report(
            warriors=tallies,
            deeds=given.deeds,
            award_dice=tuple(map(Answer, given.award_dice)),
            took_out_leader=given.took_out_leader,
        )
        return SideInput(warband, given.result, report, given.role)

    def _fighter(self, warband: Warband, name: str, stored: Side | None) -> Fighter:
        ledger = ledger_of(warband)
        if len(fighters_named(ledger.roster, name)) > 1:
            ledger = ledger.before(self.date, stored.chapter_id if stored else None)
        return get_fighter_by_name(ledger.roster, name)

    def _traced(
        self,
        refusal: Refusal,
        given: FileBattle,
        battle_input: BattleInput,
        place: KeyPath,
        battle: Battle | None,
        sides: list[Side],
    ) -> Refusal:
        """Prices each side again, as the form's preview does, to find whose the problem is."""
        if refusal.field == "district":
            return LocatedRefusal((*place, "district"), refusal.message)
        for number, side in enumerate(battle_input.sides):
            with at_place(*place, "sides", number, "role"):
                battle_input.scenario.role_called(side.role)
        lineup = build_lineup(self.campaign, battle_input, battle, sides)
        for number, side in enumerate(battle_input.sides):
            if side.report is None:
                continue
            here = (*place, "sides", number)
            if refusal.field == "role" and not lineup.roles[number]:
                return LocatedRefusal(here, refusal.message)
            roster = lineup.ledger(number).roster
            with at_place(*here, "warriors"):
                priced = price_report(lineup.award_context(number), lineup.ledger(number), side.report)
            for row in priced.rows:
                if row.problem:
                    names = (
                        name for name in given.sides[number].warriors if row.fighter in fighters_named(roster, name)
                    )
                    return LocatedRefusal((*here, "warriors", next(names, "")), row.problem.message)
            if priced.problem:
                return LocatedRefusal((*here, "deeds"), priced.problem.message)
        return refusal


def _tally(fighter: Fighter, part: FileTally, filed: Tally | None) -> Tally:
    return Tally(
        absent=part.absent,
        enemies=part.enemies,
        out=(part.out or len(part.injuries)) if fighter.is_group else int(bool(part.out or part.injuries)),
        deeds=part.deeds,
        injuries=tuple(map(Answer, part.injuries)),
        award_dice=tuple(map(Answer, part.award_dice)),
        other_award=part.other_award,
        other_reason=part.other_reason,
        # He may have fought it and been killed since, by a correction to an earlier battle.
        models=filed.models if filed else 0,
    )
