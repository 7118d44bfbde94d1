"""Which rolls on the campaign's own tables a warband owes after a battle, for its checklist, a file or the API."""

from collections.abc import Iterator, Sequence

from campaign.aftermath.sequence import Aftermath, get_aftermath
from campaign.aftermath.tables.game_rolls import roll_in_game
from campaign.aftermath.tables.rolling import TableRoll, roll_table
from campaign.battles.models import Battle, GameRoll
from campaign.clubs.models import Club, Member
from campaign.rules.aftermath.club_tables import has_lasting_effects, is_for_list, list_rollers
from campaign.rules.dice import Answer, Dice
from campaign.rules.names import look_up
from campaign.rules.refusals import Refusal
from campaign.rules.tables.table import AFTER_THE_BATTLE, AT_THE_TABLE, DiceTable, Who
from campaign.rules.warband.roster import Roster
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of


def list_owed_rolls(table: DiceTable, roster: Roster, aftermath: Aftermath) -> list[TableRoll]:
    """The rolls on one table that are still to be made after a battle."""
    rollers = list_rollers(table, filter(aftermath.played.fought, roster))
    if not is_for_list(table, roster.list) or (table.who is not Who.WARBAND and not rollers):
        return []
    warriors = [hero.id for hero in rollers] if table.who is Who.EACH_HERO else [None]
    rolls = (TableRoll(table=table.name, warrior=warrior) for warrior in warriors)
    return [roll for roll in rolls if aftermath.done[roll.step] < 1]


def list_unposted_game_rolls(aftermath: Aftermath) -> Iterator[list[GameRoll]]:
    """The rolls of the game that concern the warband and are not in its journal, each as its dice."""
    for dice in aftermath.own.battle.get_game_rolls():
        is_its = dice[0].warband_id in (None, aftermath.own.warband_id)
        if is_its and aftermath.done[TableRoll.of_game_roll(dice).step] < 1:
            yield dice


def list_owed_game_rolls(roster: Roster, aftermath: Aftermath) -> list[TableRoll]:
    """The rolls of the game whose lasting effects the warband has yet to have."""
    rolls = map(TableRoll.of_game_roll, list_unposted_game_rolls(aftermath))
    living = {None, *(fighter.id for fighter in roster)}
    return [roll for roll in rolls if roll.warrior in living and has_lasting_effects(roster, roll.scores)]


def give_roll(
    battle: Battle,
    warband: Warband,
    name: str,
    answers: Sequence[Answer | int | str],
    *,
    by: Member,
    warrior: int | None = None,
) -> None:
    """Makes a roll on any of a battle's tables from a list of answers, as a campaign file or the API has them.

    A roll of the game is noted and, once the warband has reported, carried out. If one is waiting to be carried out,
    the answers are for that.
    """
    with Club.objects.lock(by.club_id):
        warband.must_be_run_by(by)
        table = look_up(name, battle.get_tables(*AT_THE_TABLE, *AFTER_THE_BATTLE), "table of this battle")
        chapter = warband.chapters.filter(side__battle=battle, side__report_data__isnull=False).first()
        aftermath = get_aftermath(chapter.pk) if chapter else None
        roster = (ledger_of(warband).through(chapter.pk) if chapter else ledger_of(warband)).roster
        if warrior and table.who is Who.CHOSEN_WARRIOR and len(_rollers(table, roster, aftermath)) > 1:
            answers = [roster[warrior].label, *answers]
        dice = Dice(answers, assume=True)
        if table.when in AFTER_THE_BATTLE:
            if aftermath is None:
                raise Refusal("File the battle's report first.")
            owed = [each for each in list_owed_rolls(table, roster, aftermath) if each.warrior in (warrior, None)]
            if not owed:
                whom = "Name a Hero who fought and has yet to roll." if table.who is Who.EACH_HERO else ""
                raise Refusal(f"No such roll on {table.name} is owed. {whom}".strip())
        elif not (owed := _owed_on(table, roster, aftermath)):
            roll_in_game(battle, table.name, warband, dice, by=by)
            owed, dice = _owed_on(table, roster, aftermath), Dice(answers[len(dice.asked) :], assume=True)
        if owed and chapter:
            roll_table(chapter, owed[0], dice, by=by)
        dice.finish(table.name)


def _rollers(table: DiceTable, roster: Roster, aftermath: Aftermath | None) -> Sequence[object]:
    if aftermath and table.when in AFTER_THE_BATTLE:
        return list_rollers(table, filter(aftermath.played.fought, roster))
    return list_rollers(table, roster)


def _owed_on(table: DiceTable, roster: Roster, aftermath: Aftermath | None) -> list[TableRoll]:
    return [each for each in list_owed_game_rolls(roster, aftermath) if each.table == table.name] if aftermath else []
