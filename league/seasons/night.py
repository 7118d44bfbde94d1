"""A club night as one value: what needs attention, the tables, and who is waiting."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from campaign.clubs.models import Campaign, Member
from campaign.rules.words import counted
from campaign.warbands.models import Warband
from campaign.warbands.rosters import rosters_of
from campaign.warbands.steps import REPORTED, unfinished
from campaign.web.templating import url
from league.rules.points import Contender
from league.seasons.fixtures import Fixture, Stage, battles_where, games_ahead, tables_where
from league.seasons.models import Attendance, Round, Season
from league.seasons.results import warbands_of
from league.seasons.rounds import answers_for, current_round, rounds_of
from league.seasons.seasons import season_of

_OTHER_GAMES = 40


class Duty(NamedTuple):
    """Something that a warband owes. Its words follow "owes"."""

    warband_id: int
    warband: str
    owner_id: int
    player: str
    words: str
    address: str
    is_report: bool = False


@dataclass(frozen=True)
class Night:
    season: Season
    round: Round | None
    next_round: Round | None
    date: datetime.date
    tables: tuple[Fixture, ...]
    byes: tuple[Fixture, ...]
    other_games: tuple[Fixture, ...]  # the latest that were not paired, from that day until the next round
    disputes: tuple[Fixture, ...]  # from any day
    answers: Mapping[int, str]  # by warband id
    playing: tuple[Contender, ...]  # neither withdrawn nor retired
    warbands: Mapping[int, Contender]

    @property
    def is_drafting(self) -> bool:
        return any(each.stage is Stage.DRAFT for each in (*self.tables, *self.byes))

    @property
    def here(self) -> list[Contender]:
        return [each for each in self.playing if self.answers.get(each.id) == Attendance.Answer.HERE]

    @property
    def games(self) -> list[Fixture]:
        """The tables, and the other games of that very day."""
        return [*self.tables, *(game for game in self.other_games if game.date == self.date)]

    @cached_property
    def seated(self) -> set[int]:
        """Those with a table, a bye or a game still to play."""
        games = (*self.byes, *(game for game in self.games if game.table or game.stage is Stage.OPEN))
        return {place.warband_id for game in games for place in game.places if place.warband_id}

    @property
    def unseated(self) -> list[Contender]:
        return [each for each in self.playing if each.id not in self.seated]

    @property
    def waiting(self) -> list[Contender]:
        return [each for each in self.here if each.id not in self.seated]

    @property
    def in_the_room(self) -> list[Contender]:
        """Those checked in, and those in any of the round's games."""
        played = {place.warband_id for game in self.other_games for place in game.places}
        present = self.seated | played | {each.id for each in self.here}
        return [each for each in self.playing if each.id in present]

    def published_for(self, member_id: int) -> list[Fixture]:
        """The published tables, with that member's own first."""
        published = (table for table in self.tables if table.stage is not Stage.DRAFT)
        return sorted(published, key=lambda table: not table.seats(member_id))

    def disputes_of(self, member_id: int) -> list[Fixture]:
        return [game for game in self.disputes if game.seats(member_id)]


def night_of(season: Season, round: Round | None = None, *, with_drafts: bool = False) -> Night:
    """That round, or else the current one. With no rounds, it is today's games."""
    today = timezone.localdate()
    rounds = rounds_of(season)
    round = round or current_round(rounds, today)
    round_id, date = (round.pk, round.date) if round else (None, today)
    warbands = warbands_of(season)
    until = next((each.date for each in rounds if each.date > date), datetime.date.max)
    battles = battles_where(
        "b.id IN (SELECT battle_id FROM seasons_pairing WHERE round_id = %s"
        " UNION SELECT id FROM battles_battle WHERE campaign_id = %s AND state = 'disputed'"
        " UNION SELECT id FROM (SELECT id FROM battles_battle u WHERE campaign_id = %s AND date >= %s AND date < %s"
        " AND state <> 'void' AND NOT EXISTS (SELECT 1 FROM seasons_pairing WHERE battle_id = u.id)"
        " ORDER BY date DESC, id DESC LIMIT %s) latest)",
        [round_id, season.campaign_id, season.campaign_id, str(date), str(until), _OTHER_GAMES],
        warbands,
    )
    tables = tables_where("r.id = %s" + ("" if with_drafts else " AND p.is_published"), [round_id], warbands, battles)
    return Night(
        season,
        round,
        next((each for each in rounds if round and each.number > round.number), None),
        date,
        tuple(each for each in tables if each.table),
        tuple(each for each in tables if not each.table),
        tuple(each for each in reversed(battles.values()) if not each.pairing_id and date <= each.date < until),
        tuple(each for each in battles.values() if each.stage is Stage.DISPUTED),
        answers_for(season.campaign_id, date),
        tuple(each for each in warbands.values() if each.is_playing),
        warbands,
    )


def duties_of(warbands: Iterable[Contender]) -> list[Duty]:
    """Who owes what: reports not filed, and the latest battle's sequence if it is not finished."""
    by_id = {each.id: each for each in warbands}
    return [
        _duty(by_id[pk], f"a report of {title}", url("reports:chapter", chapter), is_report=True)
        if step == REPORTED
        else _duty(by_id[pk], f"the post-battle sequence of {title}", url("aftermath:checklist", chapter))
        for pk, owed in sorted(unfinished(by_id).items())
        for chapter, title, step in owed
    ]


def _duty(warband: Contender, words: str, address: str, *, is_report: bool = False) -> Duty:
    return Duty(warband.id, warband.name, warband.owner_id, warband.player, words, address, is_report)


class Agenda(NamedTuple):
    games: Sequence[Fixture]  # soonest first
    duties: Sequence[Duty]


def agenda_of(campaign: Campaign, member: Member, season: Season | None = None) -> Agenda:
    """A player's next opponents and what they owe. Pass the current `season` if it is already at hand."""
    season = season or season_of(campaign)
    warbands = warbands_of(season)
    own = [each for each in warbands.values() if each.owner_id == member.pk and not each.is_retired]
    if not own:
        return Agenda((), ())
    today = timezone.localdate()
    games = games_ahead(season.pk, campaign.pk, warbands, [each.id for each in own])
    rosters = rosters_of(Warband.objects.filter(pk__in=[each.id for each in own]))
    advances = [
        _duty(each, counted(owed, "advance"), url("aftermath:advances", each.id))
        for each in own
        if (owed := rosters[each.id].advances_owed)
    ]
    return Agenda([game for game in games if game.stage is Stage.OPEN or game.date >= today], duties_of(own) + advances)
