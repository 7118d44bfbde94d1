"""Tables and games as frozen values, for pages, print and plain text."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Q

from campaign.battles.models import STANDING, Battle, Side
from campaign.rules.arms import Arms
from league.rules.points import LeagueWarband
from league.seasons.league import League
from league.seasons.models import Pairing, Seat


class FixtureStage(StrEnum):
    """How far a table or a game has got."""

    DRAFT = "draft"
    OPEN = "open"
    DISPUTED = "disputed"
    PLAYED = "played"
    FORFEITED = "forfeited"
    VOID = "void"  # its battle was voided after the season closed
    BYE = "bye"


class Combatant(NamedTuple):
    """One warband at a table. A guest side has only a name."""

    name: str
    warband_id: int | None = None
    owner_id: int | None = None
    player: str = ""
    rating: int = 0
    result: str = ""
    has_forfeited: bool = False
    is_confirmed: bool = False
    claim: str = ""
    arms: Arms | None = None


class Fixture(NamedTuple):
    """A table in a round, a bye, or a battle that was not paired."""

    stage: FixtureStage
    combatants: tuple[Combatant, ...]
    scenario: str
    scenario_slug: str
    date: datetime.date
    battle_id: int | None = None  # none for an open table whose battle was voided
    pairing_id: int | None = None
    round_id: int | None = None
    table: int | None = None
    district: str = ""

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.combatants]

    @property
    def title(self) -> str:
        return " v ".join(self.names)

    @property
    def fighting(self) -> list[Combatant]:
        return [each for each in self.combatants if not each.has_forfeited]

    @property
    def gap(self) -> int:
        """The difference between the highest rating at the table and the lowest."""
        return max(each.rating for each in self.combatants) - min(each.rating for each in self.combatants)

    def seats(self, member_id: int) -> bool:
        """Whether one of that member's warbands is fighting here."""
        return any(each.owner_id == member_id for each in self.fighting)

    @property
    def status(self) -> str:
        match self.stage:
            case FixtureStage.PLAYED:
                winners = " and ".join(each.name for each in self.combatants if each.result == "won")
                drawn = any(each.result == "draw" for each in self.combatants)
                result = f"{winners} won" if winners else "Drawn" if drawn else "Nobody won"
                return result + (", confirmed" if all(each.is_confirmed for each in self.combatants) else "")
            case FixtureStage.DISPUTED:
                claiming = sum((each.claim or each.result) == "won" for each in self.combatants)
                return "Both claim the win" if claiming == len(self.combatants) == 2 else "The result is disputed"
        gone = " and ".join(each.name for each in self.combatants if each.has_forfeited)
        return f"{gone} forfeited" if gone else _STATUS[self.stage]


_STATUS = {
    FixtureStage.DRAFT: "Not published",
    FixtureStage.OPEN: "To be played",
    FixtureStage.FORFEITED: "No opponent",
    FixtureStage.VOID: "Void",
    FixtureStage.BYE: "Bye",
}
_STAGES = {"planned": FixtureStage.OPEN, "played": FixtureStage.PLAYED, "disputed": FixtureStage.DISPUTED}


# Built once, since resolving their joins takes the ORM longer than the database takes to answer.
_BATTLE_COLUMNS = (
    *("battle__state", "battle__scenario_name", "battle__scenario_slug", "battle__date"),
    *("battle", "battle__pairing", "battle__pairing__round", "battle__pairing__table", "battle__district"),
)
_SIDES = (
    Side.objects.exclude(battle__state=Battle.State.VOID)
    .order_by("battle__date", "battle_id", "id")
    .values_list(*_BATTLE_COLUMNS, "warband", "guest", "result", "is_confirmed", "claim")
)
_SEATS = Seat.objects.order_by("pairing__table", "pairing_id", "id").values_list(
    *("pairing", "pairing__round", "pairing__table", "pairing__is_published", "pairing__battle"),
    *("pairing__scenario_name", "pairing__scenario_slug", "warband", "has_forfeited"),
)


def _combatant(warband: LeagueWarband) -> Combatant:
    return Combatant(warband.name, warband.id, warband.owner_id, warband.player, warband.rating, arms=warband.arms)


def battle_fixtures(league: League, condition: Q) -> dict[int, Fixture]:
    """The campaign's battles whose sides meet a condition, by id and in order of date. Void ones are left out."""
    sides, battles = _SIDES.filter(condition, battle__campaign=league.season.campaign_id), {}
    for (state, name, slug, date, pk, *place), rows in groupby(sides, itemgetter(slice(len(_BATTLE_COLUMNS)))):
        combatants = tuple(
            _combatant(league.warbands[warband])._replace(result=result, is_confirmed=is_confirmed, claim=claim)
            if warband
            else Combatant(guest, result=result, is_confirmed=True)
            for *_, warband, guest, result, is_confirmed, claim in rows
        )
        battles[pk] = Fixture(_STAGES[state], combatants, name, slug, date, pk, *place)
    return battles


def table_fixtures(league: League, condition: Q, battles: Mapping[int, Fixture]) -> list[Fixture]:
    """The season's tables and byes whose seats meet a condition. `battles` must hold their battles, unless void."""
    seated = defaultdict(list)
    for *pairing, warband, has_forfeited in _SEATS.filter(condition):
        seated[tuple(pairing)].append(_combatant(league.warbands[warband])._replace(has_forfeited=has_forfeited))
    tables, rounds = [], league.calendar.by_id
    for (pk, round_id, table, is_published, battle_id, name, slug), combatants in seated.items():
        battle, round = battles.get(battle_id), rounds[round_id]
        if battle and battle.stage is not FixtureStage.OPEN:
            tables.append(battle)
            continue
        stage = FixtureStage.OPEN if sum(not each.has_forfeited for each in combatants) > 1 else FixtureStage.FORFEITED
        stage = FixtureStage.DRAFT if not is_published else stage if table else FixtureStage.BYE
        if stage is FixtureStage.OPEN and league.season.closed_on and not battle:
            stage = FixtureStage.VOID
        scenario = (name or round.scenario_name, slug or round.scenario_slug)
        ids, district = (battle and battle_id, pk, round_id), battle.district if battle else ""
        tables.append(Fixture(stage, tuple(combatants), *scenario, round.date, *ids, table, district))
    return sorted(tables, key=lambda table: rounds[table.round_id or 0].number)


def get_table_fixture(league: League, pairing: Pairing) -> Fixture:
    battles = battle_fixtures(league, Q(battle=pairing.battle_id)) if pairing.battle_id else {}
    [fixture] = table_fixtures(league, Q(pairing=pairing), battles)
    return fixture


def get_unsettled_battles(league: League) -> dict[int, Fixture]:
    """The campaign's battles that are planned or disputed, by id and in order of date."""
    return battle_fixtures(league, Q(battle__state__in=(Battle.State.PLANNED, Battle.State.DISPUTED)))


def get_upcoming_games(
    league: League, warband_ids: Iterable[int], unsettled: Mapping[int, Fixture] | None = None
) -> list[Fixture]:
    """Those warbands' published tables and arranged games that have no result yet, soonest first.

    A caller that has called `get_unsettled_battles` passes them on.
    """
    own, battles = set(warband_ids), get_unsettled_battles(league) if unsettled is None else unsettled
    tables = table_fixtures(league, is_unplayed_seat(league) & Q(pairing__is_published=True), battles)
    games = [*tables, *(game for game in battles.values() if game.stage is FixtureStage.OPEN and not game.pairing_id)]
    theirs = (game for game in games if any(each.warband_id in own for each in game.fighting))
    over = (FixtureStage.FORFEITED, FixtureStage.VOID)
    return sorted((game for game in theirs if game.stage not in over), key=lambda game: game.date)


def is_unplayed_seat(league: League) -> Q:
    """The condition for a seat at one of the season's byes, or at one of its tables that has no result."""
    return Q(pairing__round__season=league.season.pk or 0) & ~Q(pairing__battle__state__in=STANDING)
