"""A warband's fortunes: its rating, everyone's experience, and its gold, battle by battle."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from campaign.history.chapters import Heading, headings
from campaign.history.charts import Chart, Series
from campaign.history.lines import STANDING_LINES, standing_lines
from campaign.history.records import KINDS
from campaign.rules.accounts import Account, Source
from campaign.rules.ledger import DATED_ACCOUNTS, Total
from campaign.rules.roster import Fighter, Roster
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledgers_of
from campaign.web.sql import id_list, rows

SOURCES: dict[str, str] = {
    Source.START: "Starting experience",
    Source.SURVIVAL: "Surviving",
    Source.VICTORY: "Winning",
    Source.ENEMIES: "Enemies out of action",
    Source.DEEDS: "Scenario deeds",
    Source.UNDERDOG: "Underdog",
    Source.OTHER_AWARD: "Other awards",
    Source.INJURY: "Injuries and the Pits",
    Source.AFTERMATH: "After the battle",
    Source.TRACK_END: "Past the end of the track",
    Source.BY_HAND: "By hand",
}


class Stage(NamedTuple):
    """One chapter, and the roster on either side of it."""

    heading: Heading
    before: Roster
    after: Roster


class Cell(NamedTuple):
    gained: int | None  # None where he was not in the warband
    missed: bool = False
    fell: bool = False


class GridRow(NamedTuple):
    fighter: Fighter
    brought: int  # what he had before the first of these chapters
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Fortunes:
    stages: tuple[Stage, ...]

    @property
    def roster(self) -> Roster:
        return self.stages[-1].after

    @cached_property
    def counted(self) -> list[Stage]:
        """Those in the chart and the grid. A void battle is there only if what followed it changed a figure in them."""
        return [stage for stage in self.stages if not stage.heading.is_void or _has_news(stage)]

    @property
    def chart(self) -> Chart:
        labels = [stage.heading.day if stage.heading.is_battle else "Founded" for stage in self.counted]
        return Chart("Rating after each battle", labels, [Series("Rating", [s.after.rating for s in self.counted])])

    @property
    def grid(self) -> list[GridRow]:
        """The living, then those who fell in these chapters. Each row adds up to his total."""
        opening = self.stages[0].before
        rosters = [
            {fighter.id: fighter for fighter in roster.everyone}
            for roster in (opening, *(stage.after for stage in self.counted))
        ]
        grid = []
        for fighter in (*self.roster.living, *self.roster.gone):
            states = [roster.get(fighter.id) for roster in rosters]
            cells = tuple(map(_cell, (stage.heading for stage in self.counted), states, states[1:]))
            if any(cell.gained is not None for cell in cells):
                grid.append(GridRow(fighter, (was.xp if (was := opening.get(fighter.id)) else 0), cells))
        return grid

    @property
    def sources(self) -> list[tuple[str, int]]:
        """Where everyone's experience had come from by the last of these chapters. A group counts once."""
        sums: Counter[str] = Counter()
        for fighter in self.roster.everyone:
            sums.update(fighter.holds(Account.EXPERIENCE))
        return [(SOURCES.get(source, source), amount) for source, amount in sums.most_common() if amount]


def fortunes_of(warband: Warband, chapters: Iterable[int]) -> Fortunes:
    """Through a run of its chapters, which must follow one another."""
    return Fortunes(tuple(_stages(warband, headings(chapters))))


def gold_in_and_out(warband: Warband) -> list[tuple[str, int]]:
    """By kind of act, from the largest income to the largest expense. It adds up to the treasury."""
    found = rows(
        f"SELECT e.kind, SUM(l.amount) FROM {STANDING_LINES} WHERE l.warband_id = %s AND l.account = %s"
        " GROUP BY e.kind, l.amount > 0 ORDER BY 2 DESC, 1",
        [warband.pk, Account.GOLD.value],
    )
    return [(KINDS.get(kind, kind), amount) for kind, amount in found]


def _stages(warband: Warband, run: list[Heading]) -> Iterator[Stage]:
    opens_at = run[0].place
    ledger = ledgers_of([warband], lambda _, place: place < opens_at)[warband.pk]
    gave_heroes = {warrior.promoted_from for warrior in ledger.warriors}
    posted = defaultdict(list)
    for chapter, warrior, account, key, amount, *_ in standing_lines(f"l.chapter_id IN ({id_list(h.id for h in run)})"):
        is_dated = account in DATED_ACCOUNTS or (account == Account.EXPERIENCE and warrior in gave_heroes)
        posted[chapter].append(Total(warrior, account, key, chapter if is_dated else None, amount))
    for heading in run:
        before = ledger.roster
        chapters = ledger.chapters | {heading.id: heading.stands}
        ledger = replace(ledger, totals=(*ledger.totals, *posted[heading.id]), chapters=chapters)
        yield Stage(heading, before, ledger.roster)


def _has_news(stage: Stage) -> bool:
    before, after = (
        [(f.id, f.xp, f.models, f.rating) for f in roster.everyone] for roster in (stage.before, stage.after)
    )
    return before != after


def _cell(heading: Heading, was: Fighter | None, now: Fighter | None) -> Cell:
    if now is None or (was and not was.models and (now.xp, now.models) == (was.xp, 0)):
        return Cell(None)
    fell = not now.models and (was is None or was.models > 0)
    gained = now.xp - (was.xp if was else 0)
    return Cell(gained, missed=was is not None and not gained and heading.was_missed_by(now.id), fell=fell)
