"""Which game a result belongs to: one that is arranged, in play or logged already, or else a new one.

Every way of telling a result asks `KnownGames.find`. It goes by the sides and the date, and never by the scenario,
which two players often remember differently.
"""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Q

from campaign.battles.models import STANDING, Battle, Side
from campaign.battles.signals import battle_reopened
from campaign.rules.names import normalise_name
from campaign.rules.refusals import Refusal
from campaign.rules.words import day
from campaign.web.clock import club_today
from scenarios.reports.inputs import BattleInput

# In days, between a game's own date and the one told.
NEXT_MORNING = 1
SAME_WEEK = 6  # so that a weekly game is never taken for last week's
DAYS_EARLY = 4
DAYS_LATE = 28


class GameStatus(Enum):
    """How far a game has got."""

    ARRANGED = auto()
    REOPENED = auto()  # a table or a challenge whose battle was voided
    IN_PLAY = auto()
    LOGGED = auto()


class Game(NamedTuple):
    """A game that the site knows of."""

    battle_id: int
    status: GameStatus
    date: datetime.date
    warbands: frozenset[int]
    guests: Mapping[str, int | None]  # their ratings, by name
    owing: frozenset[int]  # the warbands that have filed no report
    winners: frozenset[int]
    drawn: frozenset[int]
    arrangement: str  # the name of its table or challenge, if it has one
    published_at: datetime.datetime | None  # of its round
    scenario_slug: str
    scenario_name: str
    is_friendly: bool
    logged_by: str | None
    logged_at: datetime.datetime | None
    reference: str
    district: str = ""

    def __str__(self) -> str:
        if self.status is GameStatus.LOGGED:
            return f"{self.scenario_name} of {day(self.date)}"
        if self.status is GameStatus.IN_PLAY and not self.arrangement:
            return f"the game begun at the table on {day(self.date)}"
        return f"{self.arrangement or 'the game arranged'} for {day(self.date)}"

    def days_until(self, date: datetime.date) -> int:
        """How long after this game that date is. A game in play is today's, even if it was arranged for later."""
        return (date - (min(self.date, club_today()) if self.status is GameStatus.IN_PLAY else self.date)).days


class GameMatch(NamedTuple):
    """The games that a result may belong to, likeliest first."""

    candidates: Sequence[Game] = ()
    obvious: Game | None = None  # the only candidate, unless there is reason to doubt it
    distant: Sequence[Game] = ()  # arranged too far ahead to be this game, unless the player says so

    @property
    def logged(self) -> list[Game]:
        return [game for game in self.candidates if game.status is GameStatus.LOGGED]

    @property
    def unplayed(self) -> list[Game]:
        return [game for game in self.candidates if game.status is not GameStatus.LOGGED]


class KnownGames:
    """A campaign's games that have no result, and those that were logged near some dates."""

    def __init__(self, campaign_id: int, dates: Collection[datetime.date], *, of: int | None = None) -> None:
        """With `of`, only that warband's games are read."""
        self._by_warbands: dict[frozenset[int], list[Game]] = defaultdict(list)
        for game in _read_games(campaign_id, dates, of) if dates else ():
            if of is None or of in game.warbands:
                self._by_warbands[game.warbands].append(game)

    def __iter__(self) -> Iterator[Game]:
        return (game for games in self._by_warbands.values() for game in games)

    def find(
        self,
        date: datetime.date,
        warbands: Iterable[int] | None,
        guests: Iterable[str] | None = (),
        *,
        reporters: Collection[int] = (),
        is_friendly: bool = False,
        with_results: bool = True,
        excluding: Collection[int] = (),
    ) -> GameMatch:
        """Says which game was fought on that date between those sides. None stands for any warbands, or any guests.

        `reporters` are the warbands that the teller speaks for. A report that one of them owes is looked for further.
        Without `with_results`, games that are logged are left out. So are the battles in `excluding`.
        """
        names = None if guests is None else frozenset(map(normalise_name, guests))
        games = self if warbands is None else self._by_warbands.get(frozenset(warbands), [])
        candidates, distant = [], []
        for game in sorted(games, key=lambda game: _likelihood(game, date)):
            days = game.days_until(date)
            if names not in (None, frozenset(map(normalise_name, game.guests))):
                continue
            if game.battle_id in excluding or (is_friendly and not _may_be_friendly(game)):
                continue
            if game.status is GameStatus.LOGGED:
                if with_results and abs(days) <= (NEXT_MORNING if game.owing.isdisjoint(reporters) else SAME_WEEK):
                    candidates.append(game)
            elif days >= -(NEXT_MORNING if game.status is GameStatus.IN_PLAY else DAYS_EARLY):
                candidates.append(game)
            else:
                distant.append(game)
        if any(game.status is not GameStatus.LOGGED and game.days_until(date) == 0 for game in candidates):
            candidates = [game for game in candidates if not _is_over_and_done(game, date, reporters)]
        is_obvious = len(candidates) == 1 and _is_beyond_doubt(candidates[0], date, reporters)
        return GameMatch(candidates, candidates[0] if is_obvious else None, distant)

    def find_told(self, told: BattleInput, reporters: Collection[int] = (), *, with_results: bool = True) -> GameMatch:
        """`find`, for a battle as its players describe it."""
        warbands, guests = [each.pk for each in told.warbands], [each.guest for each in told.sides if not each.warband]
        return self.find(
            told.date, warbands, guests, reporters=reporters, is_friendly=told.is_friendly, with_results=with_results
        )


def find_game(told: BattleInput, reporters: Collection[int] = (), *, with_results: bool = True) -> GameMatch:
    """Says which game a battle is. It must have one of the campaign's warbands in it."""
    first = told.warbands[0]
    return KnownGames(first.campaign_id, [told.date], of=first.pk).find_told(told, reporters, with_results=with_results)


def open_game(game: Game) -> Battle:
    """The battle in which to enter a game's result: a fresh one, if its last was voided. The caller holds the lock."""
    battle = Battle.objects.select_related("campaign").get(pk=game.battle_id)
    if battle.state != Battle.State.VOID:
        return battle
    for _, fresh in battle_reopened.send(Battle, void=battle):
        if isinstance(fresh, Battle):
            return fresh
    raise Refusal("That game has just been called off.")


def _likelihood(game: Game, date: datetime.date) -> tuple[bool, int, int]:
    days = abs(game.days_until(date))
    return not (game.status is GameStatus.IN_PLAY and days <= NEXT_MORNING), days, game.battle_id


def _may_be_friendly(game: Game) -> bool:
    """A friendly is never the game that a pairing or a challenge asked for."""
    return (
        game.is_friendly
        or game.status is GameStatus.LOGGED
        or (game.status is GameStatus.IN_PLAY and not game.arrangement)
    )


def _is_over_and_done(game: Game, date: datetime.date, reporters: Collection[int]) -> bool:
    """Whether it is another day's result, to which the teller has nothing to add."""
    return game.status is GameStatus.LOGGED and game.date != date and game.owing.isdisjoint(reporters)


def _is_beyond_doubt(game: Game, date: datetime.date, reporters: Collection[int]) -> bool:
    if game.status is GameStatus.LOGGED:
        return not game.owing.isdisjoint(reporters)
    is_left_unfinished = game.status is GameStatus.IN_PLAY and not game.arrangement
    return game.days_until(date) <= (NEXT_MORNING if is_left_unfinished else DAYS_LATE)


def _read_games(campaign_id: int, dates: Collection[datetime.date], warband_id: int | None) -> Iterator[Game]:
    """One query, and one more only while a table or a challenge stands open after a void."""
    week = datetime.timedelta(days=SAME_WEEK)
    span = (max(min(dates), datetime.date.min + week) - week, min(max(dates), datetime.date.max - week) + week)
    wanted = Q(battle__state=Battle.State.PLANNED) | Q(battle__state__in=STANDING, battle__date__range=span)
    if warband_id:
        wanted &= Q(battle__in=Side.objects.filter(warband=warband_id).values("battle"))
    is_arranged = Q(battle__pairing__isnull=False) | Q(battle__challenge__isnull=False)
    rows = (
        Side.objects.filter(wanted | (Q(battle__state=Battle.State.VOID) & is_arranged), battle__campaign=campaign_id)
        .annotate(
            owes=ExpressionWrapper(Q(report_data__isnull=True), BooleanField()),
            is_begun=Exists(Battle.objects.filter(pk=OuterRef("battle"), game_events__isnull=False)),
        )
        .order_by("battle_id")
        .values_list(
            *("battle_id", "warband_id", "guest", "rating", "result", "owes", "is_begun"),
            *("battle__state", "battle__date"),
            *("battle__scenario_slug", "battle__scenario_name", "battle__is_friendly", "battle__logged_by__name"),
            *("battle__logged_at", "battle__reference", "battle__pairing__table", "battle__challenge"),
            *("battle__pairing__round__published_at", "battle__district"),
            named=True,
        )
    )
    games = [_build_game(list(sides)) for _, sides in groupby(rows, attrgetter("battle_id"))]
    yield from (game for game in games if game.status is not GameStatus.REOPENED)
    if reopened := {game.battle_id: game for game in games if game.status is GameStatus.REOPENED}:
        yield from _as_arranged(reopened)


def _build_game(sides: Sequence[Any]) -> Game:
    row, ours = sides[0], [side for side in sides if side.warband_id]
    unplayed = GameStatus.IN_PLAY if row.is_begun else GameStatus.ARRANGED
    status = {Battle.State.PLANNED: unplayed, Battle.State.VOID: GameStatus.REOPENED}.get(
        row.battle__state, GameStatus.LOGGED
    )
    table = row.battle__pairing__table
    return Game(
        battle_id=row.battle_id,
        status=status,
        date=row.battle__date,
        warbands=frozenset(side.warband_id for side in ours),
        guests={side.guest: side.rating for side in sides if not side.warband_id},
        owing=frozenset(side.warband_id for side in ours if side.owes),
        winners=frozenset(side.warband_id for side in ours if side.result == "won"),
        drawn=frozenset(side.warband_id for side in ours if side.result == "draw"),
        arrangement=f"the game at table {table}" if table else "the challenge" if row.battle__challenge else "",
        published_at=row.battle__pairing__round__published_at,
        scenario_slug=row.battle__scenario_slug,
        scenario_name=row.battle__scenario_name,
        is_friendly=row.battle__is_friendly,
        logged_by=row.battle__logged_by__name,
        logged_at=row.battle__logged_at,
        reference=row.battle__reference,
        district=row.battle__district,
    )


def _as_arranged(games: dict[int, Game]) -> Iterator[Game]:
    """Those games with the sides and the date of their table or challenge, since a void battle's may be the mistake."""
    rows = (
        Battle.objects.filter(pk__in=games, pairing__round__season__closed_on=None)
        .order_by("pk")
        .values_list(
            *("pk", "pairing__round__date", "pairing__seats__warband", "pairing__seats__has_forfeited"),
            *("challenge__date", "challenge__is_friendly", "challenge__challenger", "challenge__challenged"),
        )
    )
    for pk, found in groupby(rows, lambda row: row[0]):
        seats = list(found)
        _, round_date, _, _, challenge_date, is_friendly, *challengers = seats[0]
        seated = [warband for _, _, warband, has_forfeited, *_ in seats if warband and not has_forfeited]
        warbands = frozenset(seated or challengers)
        date = round_date or challenge_date
        is_friendly = bool(is_friendly) and not round_date
        yield games[pk]._replace(date=date, warbands=warbands, guests={}, is_friendly=is_friendly)
