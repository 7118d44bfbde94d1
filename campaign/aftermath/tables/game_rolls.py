"""Rolls made before or during a game. Every side sees them at once, and has their effects in its checklist."""

from collections.abc import Iterator
from uuid import UUID, uuid4

from campaign.aftermath.tables.rolling import TableRoll
from campaign.battles.access import must_take_part, sides_of, warbands_in
from campaign.battles.models import Battle, GameRoll
from campaign.clubs.models import Club, Member
from campaign.rules.aftermath.club_tables import is_for_list, list_rollers
from campaign.rules.aftermath.interpreter import pick_fighter
from campaign.rules.dice import Dice, about
from campaign.rules.names import look_up
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.tables.effects import list_effects
from campaign.rules.tables.table import AT_THE_TABLE, DiceTable, When, Who
from campaign.rules.tables.wording import describe_result
from campaign.rules.warband.fighter import Fighter
from campaign.warbands.journal import acting
from campaign.warbands.models import Act, Warband
from campaign.warbands.oversight import must_be_allowed_to
from campaign.warbands.rosters import roster_of

MOST_GAME_DICE = 200  # in one battle


def roll_in_game(battle: Battle, name: str, warband: Warband | None, dice: Dice, *, by: Member) -> list[GameRoll]:
    """Notes a roll on that table, and on any that its result leads straight to. `warband` is the one that rolls."""
    with Club.objects.lock(by.club_id):
        rolls = plan_game_roll(battle, name, warband, dice, by=by)
        return GameRoll.objects.bulk_create(rolls)


def plan_game_roll(battle: Battle, name: str, warband: Warband | None, dice: Dice, *, by: Member) -> list[GameRoll]:
    """What `roll_in_game` would save."""
    warbands = warbands_in(sides_of(battle))
    must_take_part(by, warbands)
    if battle.state == Battle.State.VOID:
        raise Refusal("This battle is void, so nothing is rolled for it.")
    table = look_up(name, battle.get_tables(*AT_THE_TABLE), "table of this battle")
    if table.who is Who.GAME:
        warband = None
    elif warband is None or warband not in warbands or not is_for_list(table, warband.list):
        raise Refusal(f"Say which of this battle's warbands rolls on {table.name}.")
    else:
        warband.must_be_run_by(by)
    if table.when is When.BEFORE_BATTLE and (made := battle.rolls.filter(table=table.name, warband=warband).first()):
        raise Refusal(f"That has been rolled already. {made}")
    check_quota(battle.rolls.count, MOST_GAME_DICE, "A battle can have {} rolls on tables.")
    roller = _pick_roller(table, warband, dice) if warband and table.who is Who.CHOSEN_WARRIOR else None
    whose = f" for {roller.label if roller else warband}" if warband else ""
    key, rolls = uuid4(), list[GameRoll]()
    for each, score in _roll_chain(battle, table, dice):
        result, by_site = each.result_for(score), dice.asked[-1][1].by_site
        words = f"{each.name}{whose}, {'the site rolled' if by_site else 'rolled'} {score}: {result.name}."
        effects = battle.campaign.house.reword(describe_result(result, battle.campaign.ruleset.book))
        rolls.append(
            GameRoll(
                battle=battle,
                warband=warband,
                warrior_id=roller.id if roller else None,
                key=key,
                table=each.name,
                score=score,
                by_site=by_site,
                words=f"{words} {effects}".strip(),
                by=by,
            )
        )
    return rolls


def take_back_game_roll(battle: Battle, key: UUID, *, by: Member) -> None:
    """Deletes a roll, and undoes its effects in every warband that has had them."""
    with Club.objects.lock(by.club_id):
        warbands = warbands_in(sides_of(battle))
        must_take_part(by, warbands)
        if (first := battle.rolls.filter(key=key).first()) is None:
            raise Refusal("That roll has been taken back already.")
        own = Act.objects.filter(chapter__side__battle=battle, use_case=TableRoll.use_case, facts__game_roll=str(key))
        acts = list(own.exclude(state=Act.State.UNDONE))
        touched = [each for each in warbands if each.pk in (first.warband_id, *(act.warband_id for act in acts))]
        if others := [each for each in touched if not each.is_run_by(by)]:
            raise Forbidden(f"That roll counts for {others[0]}, so only an organiser can take it back for them.")
        if battle.rolls.filter(key=key, by_site=True).exists():
            must_be_allowed_to("take back a die that the site rolled", warbands[0], by)
        if acts:
            with acting(by, *touched, limits=False) as batch:
                batch.undo(acts)
        battle.rolls.filter(key=key).delete()


def _pick_roller(table: DiceTable, warband: Warband, dice: Dice) -> Fighter:
    if not (rollers := list_rollers(table, roster_of(warband))):
        raise Refusal(f"Nobody in {warband} rolls on {table.name}.")
    return pick_fighter(f"Who rolls on {table.name}?", rollers, dice, purpose="table.warrior")


def _roll_chain(battle: Battle, table: DiceTable, dice: Dice) -> Iterator[tuple[DiceTable, int]]:
    """The dice whose words the players need now: the table's own, and those of the rolls that its result calls for."""
    tables, waiting = battle.campaign.ruleset.book.tables(), [table]
    while waiting:
        if len(dice.asked) >= MOST_GAME_DICE:
            raise Refusal(f"One roll on {table.name} has led to {MOST_GAME_DICE} more. Roll it afresh.")
        each = waiting.pop(0)
        yield each, (score := dice.roll(each.dice, each.name, purpose=about("table.roll", each.name)))
        effects = list_effects(each.result_for(score).effects)
        led_to = ([each.name] * effect.get("roll_again", 0) or [effect.get("table", "")] for effect in effects)
        waiting[:0] = (tables[name] for names in led_to for name in names if name in tables)
