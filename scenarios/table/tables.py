"""Reading a battle's game from the database."""

from dataclasses import dataclass, replace
from random import SystemRandom

from django.utils import timezone
from django.utils.http import urlencode

from campaign.battles.access import warbands_in
from campaign.battles.models import Battle, Side
from campaign.clubs.models import Member
from campaign.rules.reports import Result
from campaign.warbands.rosters import ledgers_before
from campaign.web.sql import rows
from scenarios.library.shelf import find_scenario
from scenarios.reports.fields import as_fields, write_facts, write_report
from scenarios.reports.telling import BattleTold, SideTold
from scenarios.rules.table import bridge, floods
from scenarios.rules.table.forces import Entrant, Force
from scenarios.rules.table.game import Game
from scenarios.rules.table.moves import Ask, Did, Move, Moves

GUIDED: dict[str, type[Game]] = {bridge.SLUG: bridge.Bridge, floods.SLUG: floods.Floods}
_COLUMNS = 'kind, side_id, warrior_id, model, "key", amount, tap, "after", words'


@dataclass(frozen=True)
class Table:
    """A game, as one member sees it."""

    battle: Battle
    sides: dict[int, Side]
    member: Member
    made: list[Move]
    game: Game | None  # None until it has a scenario

    @property
    def is_open(self) -> bool:
        return self.battle.state == Battle.State.PLANNED

    def runs(self, side: int | None) -> bool:
        """A guest's side, and with None whatever is shared, is run by anyone who is playing."""
        warband = self.sides[side].warband if side else None
        return any(each.is_run_by(self.member) for each in ([warband] if warband else warbands_in(self.sides.values())))

    def may_tap(self, side: int | None) -> bool:
        """Once the result is logged, a side can still finish its own rolls and tallies until it reports."""
        return (self.is_open or (side is not None and self._owes_report(side))) and self.runs(side)

    def _owes_report(self, side: int) -> bool:
        row = self.sides[side]
        return bool(row.warband) and row.told is None and self.battle.state != Battle.State.VOID

    def owns(self, side: int) -> bool:
        warband = self.sides[side].warband
        return warband is not None and warband.owner_id == self.member.pk

    def shown(self, asked: str) -> Force:
        """The side asked for; or else his own, or the first."""
        assert self.game is not None
        return max(self.game.forces, key=lambda force: (str(force.side) == asked, self.owns(force.side)))

    def answers(self, shown: Force, side: int | None) -> bool:
        """Whether that side's questions are put to him. An organiser answers only for the warband he is looking at."""
        is_his = side is None or side == shown.side or self.owns(side) or not self.sides[side].warband
        return is_his and self.may_tap(side)

    def question(self, shown: Force) -> Ask | None:
        assert self.game is not None
        return next((ask for ask in self.game.asks if self.answers(shown, ask.about.owner)), None)

    def last_tap(self, shown: Force) -> Move | None:
        assert self.game is not None
        return next((move for move in self.game.moves.taps if self.answers(shown, move.owner)), None)

    def can_report(self, force: Force) -> bool:
        """Once the game is over and none of its own tests is left; or once another side has logged the result."""
        assert self.game is not None
        is_over = self.game.verdict and not any(ask.about.owner == force.side for ask in self.game.asks)
        return self._owes_report(force.side) and self.runs(force.side) and bool(is_over or not self.is_open)

    def form_query(self, force: Force) -> str:
        """The battle form, filled in for that side."""
        game, own = self.game, self.sides[force.side].warband
        assert game is not None
        assert own is not None
        sides = (
            SideTold(side.warband, game.result(each) or Result.LOST, None, game.roles[each], side.guest, side.rating)
            for each, side in zip(game.forces, self.sides.values(), strict=True)
        )
        told = BattleTold(game.scenario, self.battle.date, tuple(sides), self.battle.is_friendly)
        facts = write_facts(told, own, with_results=bool(game.verdict))
        # The form knows the date; and once the other side has logged the battle, it knows the scenario too.
        known = ("date",) if self.is_open else ("date", "scenario")
        facts = {name: value for name, value in facts.items() if name not in known}
        return urlencode(as_fields(facts | write_report(game.report(force))), doseq=True)


def table_of(battle: Battle, sides: list[Side], member: Member) -> Table:
    found = rows(f"SELECT {_COLUMNS} FROM table_move WHERE battle_id = %s ORDER BY id", [battle.pk])
    table = Table(battle, {side.pk: side for side in sides}, member, list(map(Move._make, found)), None)
    moves = Moves(table.made)
    # A league that edits a round with no scenario of its own blanks the battle's, so the players' choice is a move too.
    picked = moves.last(Did.SCENARIO)
    slug = battle.scenario_slug or (picked.key if picked else "")
    if not slug:
        return table
    date = timezone.localdate() if table.is_open else battle.date
    ledgers = ledgers_before(date, {side.warband: side.chapter_id for side in sides if side.warband})
    entrants = []
    for side in sides:
        roster = ledgers[side.warband_id].roster if side.warband_id else None
        entrants.append(Entrant(side.pk, str(side), roster.rating if roster else side.rating, roster))
    kind = GUIDED.get(slug, Game) if len(sides) == 2 else Game
    scenario = find_scenario(battle.campaign.club_id, slug)
    house = battle.campaign.house if table.is_open else battle.house
    return replace(table, game=kind(scenario, house, entrants, moves, SystemRandom()))


def version_for(user_id: int | None, battle_id: int) -> str | None:
    """What changes whenever the game does, in one query, for polling. None if that user cannot see the battle."""
    found = rows(
        "SELECT b.state, b.scenario_slug, (SELECT COUNT(*) FROM table_move WHERE battle_id = b.id),"
        " (SELECT MAX(id) FROM table_move WHERE battle_id = b.id),"
        " (SELECT MAX(id) FROM battles_side WHERE battle_id = b.id),"
        " (SELECT COUNT(*) FROM battles_side WHERE battle_id = b.id AND told IS NULL)"
        " FROM battles_battle b JOIN clubs_campaign c ON c.id = b.campaign_id"
        " JOIN clubs_member m ON m.club_id = c.club_id WHERE m.user_id = %s AND b.id = %s",
        [user_id, battle_id],
    )
    return ".".join(map(str, found[0])) if found else None
