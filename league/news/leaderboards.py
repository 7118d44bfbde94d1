"""The campaign's leading warriors and its fallen, from the journals and the reports that stand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nsmallest
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast
from pydantic_core import from_json

from campaign.battles.models import STANDING, Side
from campaign.clubs.models import Campaign
from campaign.rules.accounts import Fate
from campaign.rules.arms import Arms
from campaign.rules.reports import Report
from campaign.warbands.rosters import rosters_of
from league.news.fallen import FallenWarrior, describe_warrior, list_fallen

PLACES = 5

# As text, since pydantic parses JSON in about half the time that the field does.
_REPORTS = Side.objects.filter(report_data__isnull=False, battle__state__in=STANDING).values_list(
    "battle", Cast("report_data", TextField())
)


class LeaderboardRow(NamedTuple):
    """A warrior or a warband, and the figure that it is ranked by."""

    figure: int
    id: int  # of the warrior, or of the warband for its gold
    name: str
    about: str
    warband_id: int
    is_dead: bool = False


class Leaderboards(NamedTuple):
    """The campaign's four leaderboards, and its fallen."""

    experienced: Sequence[LeaderboardRow]
    deadliest: Sequence[LeaderboardRow]
    longest_lived: Sequence[LeaderboardRow]
    richest: Sequence[LeaderboardRow]
    fallen: Sequence[FallenWarrior]  # latest first
    arms: Mapping[int, Arms]  # by warband id


def build_leaderboards(campaign: Campaign) -> Leaderboards:
    """The campaign's leading warriors and richest warbands, and all of its fallen."""
    warbands = list(campaign.warbands.filter(is_draft=False))
    rosters, enemies, survivals = rosters_of(warbands), defaultdict[int, int](int), defaultdict[int, int](int)
    for _, warrior, taken_out, survived in read_appearances(rosters):
        enemies[warrior] += taken_out
        survivals[warrior] += survived
    individuals = [
        (fighter, describe_warrior(fighter, warband), fighter.fate == Fate.DEAD)
        for warband in warbands
        for fighter in rosters[warband.pk].everyone
        if not fighter.is_group
    ]
    treasuries = (
        LeaderboardRow(rosters[each.pk].gold, each.pk, each.name, each.list_name, each.pk)
        for each in warbands
        if not each.is_retired
    )

    def rank_warriors(figures: Mapping[int, int]) -> list[LeaderboardRow]:
        return _best(LeaderboardRow(figures[fighter.id], *who, is_dead) for fighter, who, is_dead in individuals)

    return Leaderboards(
        rank_warriors({fighter.id: fighter.xp for fighter, _, _ in individuals}),
        rank_warriors(enemies),
        rank_warriors(survivals),
        _best(treasuries),
        list_fallen(warbands, rosters),
        {warband.pk: warband.arms for warband in warbands},
    )


def _best(rows: Iterable[LeaderboardRow]) -> list[LeaderboardRow]:
    """Of those who are level, the living come first, and then the longest in the campaign."""
    return nsmallest(PLACES, (row for row in rows if row.figure > 0), lambda row: (-row.figure, row.is_dead, row.id))


def read_appearances(warband_ids: Iterable[int]) -> Iterator[tuple[int, int, int, bool]]:
    """Each warrior's part in those warbands' battles: the battle, his id, the enemies he took out, and if he survived.

    A report is read as plain JSON, since checking hundreds again as `Report`s would be most of the page's time.
    """
    for battle, text in _REPORTS.filter(warband__in=warband_ids).iterator():
        for warrior, tally in Report.upgrade(from_json(text)).get("warriors", {}).items():
            if not tally.get("absent"):
                yield battle, int(warrior), tally.get("enemies", 0), tally.get("lost", 0) < tally.get("models", 0)
