"""Starting a game at the table, tapping its buttons, and abandoning it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import models

from campaign.battles.access import must_take_part, sides_of, warbands_in
from campaign.battles.district_choice import arrange_district
from campaign.battles.models import Battle, Side
from campaign.battles.planning import check_planned_battle_quota, plan_battle
from campaign.clubs.models import Campaign, Club, Member
from campaign.rules.dice import SITE_RANDOM, Answer, Dice, RandomDice
from campaign.rules.documents import number_if_digits
from campaign.rules.refusals import Forbidden, Refusal
from campaign.warbands.journal import acting
from campaign.warbands.models import Act
from campaign.web.clock import club_today
from scenarios.reports.games import Game, GameStatus, find_game, open_game
from scenarios.reports.inputs import BattleInput, SideInput
from scenarios.reports.lineup import build_lineup
from scenarios.reports.models import ReportDraft
from scenarios.rules.scenario import Scenario
from scenarios.rules.table.afflictions import Affliction
from scenarios.rules.table.events import Event, EventKind, TableQuestion, Tap, TapButton
from scenarios.rules.table.game import TableGame
from scenarios.rules.table.tallying import COUNTS, SWITCHES, build_tally_tap
from scenarios.table.facts import BeforeBattle
from scenarios.table.models import EVENT_FIELDS, GameEvent
from scenarios.table.state import TableState, build_game, load_table
from scenarios.table.tallies import build_draft_tap, list_drafts, update_draft

MOST_MOVES = 2000
ROLL_FOR_ME = "roll"


class StaleTap(Refusal):
    """Refuses a tap that was on offer when its page was drawn, and no longer is."""


class WhichGame(Refusal):
    """Refuses to start a game that may be one of these, which the sides have arranged or begun already."""

    def __init__(self, games: Sequence[Game]) -> None:
        super().__init__("These warbands have a game waiting. Open it above, or tick that this is another game.")
        self.games = games


def start_game(
    campaign: Campaign,
    scenario: Scenario,
    sides: Sequence[SideInput],
    *,
    by: Member,
    is_rematch: bool = False,
    district: str = "",
    anyway: bool = False,
) -> Battle:
    """Plans a battle to play now. One that those sides have for about now is joined, and keeps what it has.

    With `is_rematch`, their tables and challenges are left for later.
    """
    battle_input = BattleInput(scenario, club_today(), tuple(sides))
    # The lock means that two players who start it at the same moment get the same game.
    with Club.objects.lock(campaign.club_id):
        battle_input = build_lineup(campaign, battle_input, None, []).input
        must_take_part(by, battle_input.warbands)
        if game := _game_to_join(battle_input, is_rematch):
            battle = open_game(game)
        else:
            battle = plan_game(campaign, battle_input, by=by)
        if not battle.district:
            arrange_district(battle, battle_input.warbands, district, anyway=anyway)
        if not (battle.scenario_slug or battle.game_events.exists()):
            choose_scenario(battle, scenario, by=by)
    return battle


def plan_game(campaign: Campaign, battle_input: BattleInput, *, by: Member) -> Battle:
    """Plans a new battle between sides that have been checked. The caller holds the club's lock."""
    check_planned_battle_quota(campaign, by)
    battle = plan_battle(campaign, battle_input.warbands, battle_input.date)
    guests = (side for side in battle_input.sides if side.warband is None)
    Side.objects.bulk_create(Side(battle=battle, guest=side.guest, rating=side.rating) for side in guests)
    return battle


def _game_to_join(battle_input: BattleInput, is_rematch: bool) -> Game | None:
    """A game that starts now has no result, so those that are logged do not come into it."""
    match = find_game(battle_input, with_results=False)
    begun = (game for game in match.candidates if game.status is GameStatus.IN_PLAY and game.date == battle_input.date)
    joinable = (game for game in begun if not is_rematch or _is_being_set_up(game))
    if game := max(joinable, key=lambda game: game.battle_id, default=None):
        return game
    if is_rematch or not match.candidates:
        return None
    # A void battle has no page at the table, so its game could not be opened from a list.
    if game := match.obvious or next((game for game in match.candidates if game.status is GameStatus.REOPENED), None):
        return game
    raise WhichGame(match.candidates)


def _is_being_set_up(game: Game) -> bool:
    """Whether it may be the very rematch, which the other player has just started."""
    return not (game.arrangement or GameEvent.objects.filter(battle=game.battle_id, kind=EventKind.TURN).exists())


def choose_scenario(battle: Battle, scenario: Scenario, *, by: Member) -> None:
    """Sets a game's scenario, which can change until the first turn."""
    with _playing(battle, by) as table:
        _must_be_open(table)
        _must_have_room(table)
        if (game := build_game(table)) and game.scenario.slug != scenario.slug:
            if game.turn:
                raise Refusal(f"{game.scenario.name} has begun. Take back its first turn to change the scenario.")
            _drop_set_up(table, game)
        battle.scenario_slug, battle.scenario_name = scenario.slug, scenario.name
        battle.save(update_fields=["scenario_slug", "scenario_name"])
        _append(table, Tap("", [Event(EventKind.SCENARIO, key=scenario.slug)]))


def choose_district(battle: Battle, district: str, *, by: Member, anyway: bool = False) -> None:
    """Sets a game's district, or with an empty name takes it off the map."""
    with _playing(battle, by) as table:
        _must_be_open(table)
        arrange_district(battle, table.warbands, district, anyway=anyway)


def play(battle: Battle, name: str, *, by: Member) -> None:
    """Makes one tap. `name` is a button's; or a question's, then `=`, then the die or `roll`."""
    with _playing(battle, by) as table:
        _must_have_room(table)
        _take_in_drafts(table)
        _make(table, *_tap_named(build_game(table), name))


def play_event(
    battle: Battle, event: Event, scenario: Scenario | None, *, by: Member, die: str = "", is_alone: bool = False
) -> int | None:
    """Makes the tap that a phone has told, and returns its number. None if the game says as much already.

    `scenario` is the one that the phone was playing, and `is_alone` says that it had no signal.
    """
    with _playing(battle, by) as table:
        _must_have_room(table)
        _take_in_drafts(table)
        game = build_game(table)
        try:
            tap, dice = _tap_named(game, f"{event.name}={die}" if die else event.name)
        except StaleTap:
            if not game or not (event.kind in (*COUNTS, *SWITCHES) or (is_alone and event.kind == EventKind.TURN)):
                raise
            if (tally := build_tally_tap(game, scenario or game.scenario, event)) is None:
                return None
            tap, dice = tally, Dice()
        _make(table, tap, dice)
        return table.events[-1].tap


def _make(table: TableState, tap: Tap, dice: Dice) -> None:
    first = tap.events[0]
    if not table.runs(first.owner):
        raise Forbidden(f"Only its player or an organiser can move {table.sides[first.owner or 0]}.")
    _must_be_open(table, first.owner)
    if first.kind == EventKind.TAKE_BACK:
        _restore_rosters(table, table.battle.game_events.filter(tap=first.amount))
    _append(table, tap, _change_roster(table, first, tap.affliction, dice) if tap.affliction else None)


def abandon_game(battle: Battle, *, by: Member) -> bool:
    """Deletes a game's events, undoes what they did to rosters, and returns whether the battle went too.

    The battle of a league's pairing or of a challenge stays, to be played afresh.
    """
    with _playing(battle, by) as table:
        _must_be_open(table)
        _restore_rosters(table, battle.game_events.all())
        battle.game_events.all().delete()
        battle.rolls.all().delete()
        ReportDraft.objects.filter(side__battle=battle).delete()
        deleted, _ = Battle.objects.filter(pk=battle.pk, pairing=None, challenge=None).delete()
    return deleted > 0


@contextmanager
def _playing(battle: Battle, by: Member) -> Iterator[TableState]:
    """Reads the game under the club's lock, so that taps from two phones are made one after the other.

    It is not an act, which would have both rosters summed afresh after every tap.
    """
    with Club.objects.lock(battle.campaign.club_id):
        now = Battle.objects.select_related("campaign").filter(pk=battle.pk).first()
        if now is None:
            raise StaleTap("That game has just been called off.")
        sides = sides_of(now)
        must_take_part(by, warbands_in(sides))
        yield load_table(now, sides, by)


def _take_in_drafts(table: TableState) -> None:
    """Stores what the member has changed in the battle form, so that this tap counts on from there."""
    for draft in list_drafts(table):
        if tap := build_draft_tap(table, draft):
            _append(table, tap)
            update_draft(table, draft)


def _must_have_room(table: TableState) -> None:
    if len(table.events) >= MOST_MOVES:
        raise Refusal(f"A game holds {MOST_MOVES:,} moves at most. Carry on in the battle form.")


def _must_be_open(table: TableState, side: int | None = None) -> None:
    if not table.can_tap(side):
        raise StaleTap("This battle has its result, so the game is closed. Make any change in your report.")


def _tap_named(game: TableGame | None, name: str) -> tuple[Tap, Dice]:
    question, _, said = name.rpartition("=")
    for offer in game.offers() if game else ():
        if isinstance(offer, TapButton) and offer.name == name:
            return offer.tap, Dice()
        if isinstance(offer, TableQuestion) and offer.rolled and offer.about.name == question:
            dice = RandomDice(SITE_RANDOM, [] if said == ROLL_FOR_ME else [Answer(number_if_digits(said[:20]))])
            score = dice.roll(offer.die, offer.why, purpose="table.question")
            tap, roller = offer.rolled(score), "the site rolled" if said == ROLL_FOR_ME else "rolled"
            return tap._replace(words=f"{tap.words} ({roller} {score})"), dice
    raise StaleTap("That had been done already, or the game had moved on.")


def _drop_set_up(table: TableState, game: TableGame) -> None:
    """Another scenario's roles, rulings and draws mean nothing in this one. The warbands' own rolls stand."""
    for event in game.events.taps:
        if event.kind not in (EventKind.CHECK, EventKind.SITS_OUT, EventKind.MODELS):
            _append(table, game.take_back_button(event).tap)


def _append(table: TableState, tap: Tap, batch: UUID | None = None) -> None:
    GameEvent.objects.bulk_create(
        GameEvent(battle=table.battle, by=table.member, batch=batch, **dict(zip(EVENT_FIELDS, event, strict=True)))
        for event in table.add(tap)
    )


def _change_roster(table: TableState, first: Event, affliction: Affliction, dice: Dice) -> UUID:
    warband = table.sides[first.side or 0].warband
    assert warband is not None
    facts = BeforeBattle(heading=f"{first.key}, at the table for {table.battle}", affliction=affliction)
    with acting(table.member, warband, limits=False) as batch:
        batch.perform(warband, facts, Dice(dice.answers))
    return batch.id


def _restore_rosters(table: TableState, made: models.QuerySet[GameEvent]) -> None:
    warbands = table.warbands
    if acts := Act.objects.filter(batch__in=made.values("batch"), warband__in=warbands).exclude(state=Act.State.UNDONE):
        with acting(table.member, others=warbands, limits=False) as batch:
            batch.undo(acts)
