"""Reading a battle's game from the database, and who may play it."""

from dataclasses import dataclass

from django.db.models import Count, Max, Q

from campaign.battles.access import warbands_in
from campaign.battles.models import Battle, Side
from campaign.clubs.models import Member
from campaign.rules.dice import SITE_RANDOM
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledgers_of
from campaign.web.clock import club_today
from scenarios.library.lookup import find_scenario
from scenarios.rules.table.events import Event, EventKind, EventLog, Tap
from scenarios.rules.table.forces import Participant
from scenarios.rules.table.game import TableGame
from scenarios.rules.table.registry import get_game_class
from scenarios.table.models import EVENT_FIELDS


@dataclass(frozen=True)
class TableState:
    """A battle's sides and stored events, and which of them one member may tap for."""

    battle: Battle
    sides: dict[int, Side]
    member: Member
    events: list[Event]

    @property
    def is_open(self) -> bool:
        return self.battle.state == Battle.State.PLANNED

    @property
    def warbands(self) -> list[Warband]:
        return warbands_in(self.sides.values())

    def runs(self, side: int | None) -> bool:
        """Whether the member runs a side. Any player runs a guest's, and with None whatever is shared."""
        warband = self.sides[side].warband if side else None
        return any(each.is_run_by(self.member) for each in ([warband] if warband else self.warbands))

    def can_tap(self, side: int | None) -> bool:
        """Whether the member may tap for a side now. After the result, a side may finish up until it reports."""
        return (self.is_open or (side is not None and self.owes_report(side))) and self.runs(side)

    def owes_report(self, side: int) -> bool:
        row = self.sides[side]
        return bool(row.warband) and row.report_data is None and self.battle.state != Battle.State.VOID

    def add(self, tap: Tap) -> list[Event]:
        """Adds a tap to the game in memory, and returns its events as they would be stored."""
        number = self.events[-1].tap + 1 if self.events else 1
        events = [event._replace(tap=number, after=tap.after) for event in tap.events]
        events[0] = events[0]._replace(words=tap.words)
        self.events.extend(events)
        return events

    def owns(self, side: int) -> bool:
        warband = self.sides[side].warband
        return warband is not None and warband.owner_id == self.member.pk


def load_table(battle: Battle, sides: list[Side], member: Member) -> TableState:
    rows = battle.game_events.order_by("id").values_list(*EVENT_FIELDS)
    return TableState(battle, {side.pk: side for side in sides}, member, list(map(Event._make, rows)))


def build_game(table: TableState) -> TableGame | None:
    """The game that a table's events add up to. None until it has a scenario."""
    battle, sides, events = table.battle, table.sides.values(), EventLog(table.events)
    # A league that edits a round with no scenario blanks the battle's, so the players' choice is an event too.
    picked = events.last(EventKind.SCENARIO)
    slug = battle.scenario_slug or (picked.key if picked else "")
    if not slug:
        return None
    date = club_today() if table.is_open else battle.date
    ruleset = battle.campaign.ruleset if table.is_open else battle.ruleset
    today = ledgers_of(side.warband for side in sides if side.warband)
    ledgers = {pk: ledger.under(ruleset) for pk, ledger in today.items()}
    participants = []
    for side in sides:
        roster = ledgers[side.warband_id].before(date, side.chapter_id).roster if side.warband_id else None
        participants.append(Participant(side.pk, str(side), roster.rating if roster else side.rating, roster))
    kind = get_game_class(slug) if len(sides) == 2 else TableGame
    scenario = find_scenario(battle.campaign.club_id, slug)
    return kind(scenario, ruleset.house, participants, events, SITE_RANDOM)


def get_game_version(user_id: int, battle_id: int) -> str | None:
    """A text that changes whenever the game does, read in one query for polling. None if the user cannot see it."""
    rows = (
        Battle.objects.filter(pk=battle_id, campaign__club__members__user=user_id, campaign__club__is_suspended=False)
        .values_list("state", "scenario_slug")
        .annotate(
            events=Count("game_events", distinct=True),
            last_event=Max("game_events"),
            rolled=Count("rolls", distinct=True),
            last_roll=Max("rolls"),
            last_side=Max("sides"),
            drafted=Max("sides__draft__saved_at", filter=Q(sides__warband__owner__user=user_id)),
            reports_owed=Count("sides", distinct=True, filter=Q(sides__report_data__isnull=True)),
        )
    )
    return ".".join(map(str, rows[0])) if rows else None
