"""Who owes what, and what lies ahead of one player."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from campaign.aftermath.captives.matters import list_captive_matters
from campaign.rules.words import counted
from campaign.warbands.models import Chapter, Warband
from campaign.warbands.rosters import rosters_of
from campaign.warbands.steps import REPORTED, find_unfinished
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.rules.points import LeagueWarband
from league.seasons.fixtures import Fixture, FixtureStage, get_unsettled_battles, get_upcoming_games
from league.seasons.league import League

_BATTLE_CHAPTERS = (
    Chapter.objects.filter(is_battle=True)
    .reverse()
    .values_list(
        *("warband", "pk", "title", "is_void"),
        *("side__battle", "side__battle__is_void_by_ruling", "side__owes_agreement", "side__owes_confirmation"),
    )
)


class Duty(NamedTuple):
    """Something that a warband owes. Its words follow "owes"."""

    warband: LeagueWarband
    words: str
    address: str
    is_report: bool = False  # or anything else about a result, which an organiser chases first


class Agenda(NamedTuple):
    """What lies ahead of one player: their games, and what their warbands owe."""

    warbands: Sequence[LeagueWarband]  # the player's own, unless retired
    games: Sequence[Fixture] = ()  # soonest first
    duties: Sequence[Duty] = ()
    disputes: Sequence[Fixture] = ()  # all of the campaign's, oldest first, if the player is to settle them


def get_duties(league: League, warbands: Iterable[LeagueWarband]) -> list[Duty]:
    """What those warbands owe: answers to a changed result, reports, and the latest battle's unfinished sequence."""
    ids = {each.id for each in warbands}
    rows = list(_BATTLE_CHAPTERS.filter(warband__in=ids))
    answers = [
        Duty(
            league.warbands[pk],
            f"an answer to a {'proposed change' if owes_agreement else 'change'} to {title}",
            url("battles:battle", battle),
            is_report=True,
        )
        for pk, _, title, _, battle, is_ruled_void, owes_agreement, owes_confirmation in rows
        if owes_agreement or (owes_confirmation and not is_ruled_void)
    ]
    unfinished = find_unfinished(ids, (row[:3] for row in rows if not row[3]))
    return answers + [
        Duty(league.warbands[pk], f"a report of {title}", url("reports:chapter", chapter), is_report=True)
        if step == REPORTED
        else Duty(league.warbands[pk], f"the post-battle sequence of {title}", url("aftermath:checklist", chapter))
        for pk, owed in sorted(unfinished.items())
        for chapter, title, step in owed
    ]


def get_agenda(league: League, member_id: int, *, with_disputes: bool = False) -> Agenda:
    """A player's next opponents and what they owe."""
    own = [each for each in league.active if each.owner_id == member_id]
    unsettled = get_unsettled_battles(league) if own or with_disputes else {}
    disputes = [each for each in unsettled.values() if with_disputes and each.stage is FixtureStage.DISPUTED]
    if not own:
        return Agenda(own, disputes=disputes)
    ids, today = [each.id for each in own], club_today()
    upcoming = get_upcoming_games(league, ids, unsettled)
    games = [game for game in upcoming if game.stage is FixtureStage.OPEN or game.date >= today]
    warbands = list(Warband.objects.filter(pk__in=ids))
    captives = [
        Duty(league.warbands[matter.warband_id], matter.owes, matter.address)
        for matter in list_captive_matters(warbands)
        if matter.owes
    ]
    advances = [
        Duty(league.warbands[pk], counted(roster.advances_owed, "advance"), url("aftermath:advances", pk))
        for pk, roster in rosters_of(warbands).items()
        if roster.advances_owed
    ]
    return Agenda(own, games, get_duties(league, own) + captives + advances, disputes)
