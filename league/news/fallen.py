"""The campaign's dead warriors, and the battles in which they fell."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import Sum

from campaign.clubs.cache import cached_for_club
from campaign.clubs.models import Campaign
from campaign.rules.accounts import Account, Fate
from campaign.rules.arms import Arms
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.warbands.models import Line, Warband
from campaign.warbands.rosters import rosters_of

# Oldest first, so that of a group's deaths the last is the one that a dict keeps.
_DEATHS = (
    Line.objects.filter(account=Account.MODELS, key=Fate.DEAD)
    .values_list("warrior", "chapter__date", "chapter__side__battle", "chapter__title")
    .alias(total=Sum("amount"))
    .filter(total__lt=0)
    .order_by("chapter")
)


class FallenWarrior(NamedTuple):
    """A dead warrior, and the battle in which he fell."""

    date: datetime.date
    warrior_id: int
    name: str
    about: str
    warband_id: int
    xp: int
    battle_id: int | None
    battle: str
    epitaph: str


def describe_warrior(fighter: Fighter, warband: Warband) -> tuple[int, str, str, int]:
    """The id, name, `about` and warband id by which the roll of honour lists a warrior."""
    return fighter.id, fighter.label, f"{fighter.unit.name}, {warband.name}", warband.pk


def get_fallen(campaign: Campaign) -> tuple[list[FallenWarrior], dict[int, Arms]]:
    """The campaign's dead, and its warbands' arms by id. They are read only once between the club's saves."""

    def read() -> tuple[list[FallenWarrior], dict[int, Arms]]:
        warbands = list(campaign.warbands.filter(is_draft=False))
        return list_fallen(warbands, rosters_of(warbands)), {each.pk: each.arms for each in warbands}

    return cached_for_club(campaign.club_id, f"fallen:{campaign.pk}", read)


def list_fallen(warbands: Sequence[Warband], rosters: Mapping[int, Roster]) -> list[FallenWarrior]:
    """Those warbands' dead, latest first. `rosters` are theirs, by id."""
    deaths, fallen = {warrior: death for warrior, *death in _DEATHS.filter(warband__in=rosters)}, []
    for warband in warbands:
        for fighter in rosters[warband.pk].everyone:
            if fighter.id in deaths and fighter.fate == Fate.DEAD:
                date, battle_id, battle = deaths[fighter.id]
                who = describe_warrior(fighter, warband)
                fallen.append(FallenWarrior(date, *who, fighter.xp, battle_id, battle, fighter.epitaph))
    return sorted(fallen, reverse=True)
