"""A warband's campaign points. They are summed when asked for, so they follow every correction."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from campaign.battles.models import Side
from campaign.objectives.models import ChosenObjective, NotedDeed
from campaign.rules.accounts import CAMPAIGN_POINTS, Account
from campaign.rules.names import normalise_name
from campaign.rules.reports import Result
from campaign.rules.setting_parts import Achievement, Objective
from campaign.warbands.models import Chapter, Warband
from campaign.warbands.rosters import ledger_of


class ProgressLine(NamedTuple):
    """Some campaign points, and what they were for."""

    reason: str
    points: int
    deed: NotedDeed | None = None


@dataclass(frozen=True)
class Progress:
    """How far a warband has come towards its objective."""

    objective: Objective
    chapters: dict[Chapter, list[ProgressLine]]  # the earliest first

    @property
    def points(self) -> int:
        return sum(line.points for lines in self.chapters.values() for line in lines)

    @property
    def reached(self) -> list[Achievement]:
        """The achievements that it has earned. Losing points later takes none away."""
        most = max(accumulate((line.points for lines in self.chapters.values() for line in lines), initial=0))
        return [each for each in self.objective.achievements if each.points <= most]

    @property
    def next(self) -> Achievement | None:
        reached = self.reached
        return next((each for each in self.objective.achievements if each not in reached), None)


def get_progress(warband: Warband, chosen: ChosenObjective) -> Progress | None:
    """The warband's progress, or None if its objective is no longer in the campaign's rules."""
    objective = next((each for each in warband.campaign.house.objectives if each.name == chosen.name), None)
    if objective is None:
        return None
    lines, ledger = defaultdict[int, list[ProgressLine]](list), ledger_of(warband)
    for chapter, result in Side.objects.filter(chapter__in=ledger.timeline.battles).values_list("chapter", "result"):
        lines[chapter] += [ProgressLine("Fought", objective.per_battle)] if objective.per_battle else []
        lines[chapter] += [ProgressLine("Won", objective.per_win)] if objective.per_win and result == Result.WON else []
    # A deed has no time of its own. It is taken to come before the first loss that the counter has in its chapter.
    after_deeds = defaultdict[int, list[ProgressLine]](list)
    for chapter, points in _list_counter_changes(warband):
        line = ProgressLine("From scenarios, tables or the organiser", points)
        (after_deeds if points < 0 or chapter in after_deeds else lines)[chapter].append(line)
    for deed in chosen.deeds.filter(chapter__is_void=False):
        lines[deed.chapter_id].append(ProgressLine(deed.name, deed.points, deed))
    for chapter, later in after_deeds.items():
        lines[chapter] += later
    return Progress(objective, {each: lines[each.pk] for each in warband.chapters.all() if lines[each.pk]})


def _list_counter_changes(warband: Warband) -> list[tuple[int, int]]:
    """The chapter and amount of each gain or loss of the "Campaign points" counter that stands, oldest first."""
    changes = warband.lines.standing().filter(account=Account.COUNTER).order_by("pk")
    return [
        (chapter, amount)
        for chapter, name, amount in changes.values_list("chapter", "key", "amount")
        if normalise_name(name) == normalise_name(CAMPAIGN_POINTS)
    ]
