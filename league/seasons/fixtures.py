"""Tables and games as frozen values, for pages, print and plain text."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from campaign.web.sql import id_list, rows
from league.rules.points import Contender


class Stage(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    DISPUTED = "disputed"
    PLAYED = "played"
    FORFEITED = "forfeited"
    BYE = "bye"


class Place(NamedTuple):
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


class Fixture(NamedTuple):
    """A table in a round, a bye, or a battle that was not paired."""

    stage: Stage
    places: tuple[Place, ...]
    scenario: str
    scenario_slug: str
    date: datetime.date
    battle_id: int | None = None  # none for an open table whose battle was voided
    pairing_id: int | None = None
    round_id: int | None = None
    table: int | None = None

    @property
    def title(self) -> str:
        return " v ".join(place.name for place in self.places)

    @property
    def fighting(self) -> list[Place]:
        return [place for place in self.places if not place.has_forfeited]

    @property
    def gap(self) -> int:
        """Between the highest rating and the lowest."""
        return max(place.rating for place in self.places) - min(place.rating for place in self.places)

    def seats(self, member_id: int) -> bool:
        return any(place.owner_id == member_id for place in self.fighting)

    @property
    def status(self) -> str:
        match self.stage:
            case Stage.PLAYED:
                winners = " and ".join(place.name for place in self.places if place.result == "won")
                drawn = any(place.result == "draw" for place in self.places)
                result = f"{winners} won" if winners else "Drawn" if drawn else "Nobody won"
                return result + (", confirmed" if all(place.is_confirmed for place in self.places) else "")
            case Stage.DISPUTED:
                claiming = sum((place.claim or place.result) == "won" for place in self.places)
                return "Both claim the win" if claiming == len(self.places) == 2 else "The result is disputed"
        gone = " and ".join(place.name for place in self.places if place.has_forfeited)
        return f"{gone} forfeited" if gone else _STATUS[self.stage]


_STATUS = {Stage.DRAFT: "Not published", Stage.OPEN: "To be played", Stage.BYE: "Bye"}
_STAGES = {"planned": Stage.OPEN, "played": Stage.PLAYED, "disputed": Stage.DISPUTED}


def _place(warband: Contender, *rest: Any) -> Place:
    return Place(warband.name, warband.id, warband.owner_id, warband.player, warband.rating, *rest)


def battles_where(condition: str, params: Sequence[Any], warbands: Mapping[int, Contender]) -> dict[int, Fixture]:
    """By id, leaving out the void. `condition` is SQL on `b`, the battle, and `p`, its pairing."""
    found = rows(
        'SELECT b.id, b.state, b.scenario_name, b.scenario_slug, CAST(b.date AS text), p.id, p.round_id, p."table",'
        " s.warband_id, s.guest, s.result, s.is_confirmed, s.claim FROM battles_battle b"
        " JOIN battles_side s ON s.battle_id = b.id LEFT JOIN seasons_pairing p ON p.battle_id = b.id"
        f" WHERE b.state <> 'void' AND ({condition}) ORDER BY b.date, b.id, s.id",
        params,
    )
    battles = {}
    for (pk, state, name, slug, date, *paired), sides in groupby(found, itemgetter(slice(8))):
        places = tuple(
            _place(warbands[warband], result, False, bool(is_confirmed), claim)
            if warband
            else Place(guest, result=result, is_confirmed=True)
            for warband, guest, result, is_confirmed, claim in map(itemgetter(slice(8, None)), sides)
        )
        battles[pk] = Fixture(_STAGES[state], places, name, slug, datetime.date.fromisoformat(date), pk, *paired)
    return battles


def tables_where(
    condition: str, params: Sequence[Any], warbands: Mapping[int, Contender], battles: Mapping[int, Fixture]
) -> list[Fixture]:
    """`condition` is SQL on `p`, the pairing, and `r`, its round. `battles` holds those that are not void."""
    seats = defaultdict(list)
    for *pairing, warband, has_forfeited in rows(
        'SELECT p.id, r.id, p."table", p.is_published, p.battle_id, CAST(r.date AS text),'
        " COALESCE(NULLIF(p.scenario_name, ''), r.scenario_name),"
        " COALESCE(NULLIF(p.scenario_slug, ''), r.scenario_slug),"
        " s.warband_id, s.has_forfeited FROM seasons_round r JOIN seasons_pairing p ON p.round_id = r.id"
        f' JOIN seasons_seat s ON s.pairing_id = p.id WHERE {condition} ORDER BY r.number, p."table", p.id, s.id',
        params,
    ):
        seats[tuple(pairing)].append(_place(warbands[warband], "", bool(has_forfeited)))
    tables = []
    for (pk, round_id, table, is_published, battle_id, date, name, slug), places in seats.items():
        battle = battles.get(battle_id)
        if battle and battle.stage is not Stage.OPEN:
            tables.append(battle)
            continue
        stage = Stage.OPEN if sum(not place.has_forfeited for place in places) > 1 else Stage.FORFEITED
        stage = Stage.DRAFT if not is_published else stage if table else Stage.BYE
        when = datetime.date.fromisoformat(date)
        tables.append(Fixture(stage, tuple(places), name, slug, when, battle and battle_id, pk, round_id, table))
    return tables


def games_ahead(
    season_id: int | None, campaign_id: int, warbands: Mapping[int, Contender], of: list[int]
) -> list[Fixture]:
    """Those warbands' published tables and arranged games that have no result yet, soonest first."""
    own = id_list(of)
    planned = battles_where(
        f"b.campaign_id = %s AND b.state = 'planned' AND b.id IN"
        f" (SELECT battle_id FROM battles_side WHERE warband_id IN ({own}))",
        [campaign_id],
        warbands,
    )
    tables = tables_where(
        "r.season_id = %s AND p.is_published"
        f" AND p.id IN (SELECT pairing_id FROM seasons_seat WHERE warband_id IN ({own}) AND NOT has_forfeited)"
        " AND NOT EXISTS (SELECT 1 FROM battles_battle WHERE id = p.battle_id AND state IN ('played', 'disputed'))",
        [season_id],
        warbands,
        planned,
    )
    unpaired = [game for game in planned.values() if not game.pairing_id]
    return sorted(
        [*(table for table in tables if table.stage is not Stage.FORFEITED), *unpaired], key=lambda game: game.date
    )
