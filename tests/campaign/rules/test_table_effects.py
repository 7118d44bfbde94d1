"""What a club's own table does to a roster when its effects fall on a group, or fall more than once."""

import pytest

from campaign.rules.accounts import Account, Change, Fate, Source
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.loader import load_book
from campaign.rules.tables.table import DiceTable
from campaign.rules.warband.fighter_builder import WarriorDetails
from campaign.rules.warband.ledger import Ledger

CAPTAIN, WARRIORS = 1, 2


def roll(effects, *dice, having=(), **house):
    """The roster of a Captain and four Warriors, after a roll for the Captain on a table with that one result."""
    reiklanders = load_book().find_list("reiklanders")
    units = {CAPTAIN: reiklanders.unit("Mercenary Captain"), WARRIORS: reiklanders.unit("Warrior")}
    warriors = tuple(WarriorDetails(pk, unit.name, unit.kind, unit) for pk, unit in units.items())
    hired = [Change(Account.MODELS, 1, Fate.HIRED, CAPTAIN), Change(Account.MODELS, 4, Fate.HIRED, WARRIORS)]
    ledger = Ledger(reiklanders, warriors, house=HouseRules(**house)).after([*hired, *having], 1)
    table = DiceTable(name="Omens", dice="D6", results=[{"roll": "1-6", "name": "Omen", "effects": effects}])
    outcome = StepOutcome(ledger.roster, Dice([1, *dice]), ledger.house)
    outcome.roll_on(table, ledger.roster[CAPTAIN])
    outcome.dice.finish("Omens")
    return ledger.after(outcome.changes, 1).roster


def test_what_a_group_shares_falls_on_it_once_however_many_models_it_has():
    roster = roll({"each_warrior": {"xp": 1, "stat": {"I": -1}, "wears": "Helmet", "miss_games": 1, "gold": 2}})
    warriors = roster[WARRIORS]
    assert (warriors.xp, warriors.stat("I"), warriors.items, warriors.games_to_miss) == (1, 2, {"Helmet": 1}, 1)
    assert (roster[CAPTAIN].xp, roster.gold) == (1, 10)


def test_each_model_still_rolls_and_dies_by_himself():
    results = {"1": {"dies": True}, "6": {"xp": 1}}
    warriors = roll({"each_warrior": {"roll": {"dice": "D6", "results": results}}}, 3, 1, 6, 1, 6)[WARRIORS]
    assert (warriors.models, warriors.xp) == (2, 1)


@pytest.mark.parametrize(
    ("effects", "stat", "left"),
    [({"stat": {"T": -5}}, "T", 1), ([{"stat": {"T": -2}}] * 2, "T", 1), ({"stat": {"BS": -5}}, "BS", 0)],
)
def test_penalties_stack_and_stop_at_1_or_for_ballistic_skill_at_0(effects, stat, left):
    assert roll(effects)[CAPTAIN].stat(stat) == left


@pytest.mark.parametrize(("add_up", "games"), [(False, 2), (True, 4)])
def test_absences_run_together_unless_the_club_adds_them_up(add_up, games):
    laid_up = [Change(Account.ABSENCE, 1, "Arm Wound", CAPTAIN)]
    roster = roll([{"miss_games": 2}, {"miss_games": 1}], having=laid_up, absences_add_up=add_up)
    assert roster[CAPTAIN].games_to_miss == games


def test_two_awards_together_stop_at_the_end_of_the_track():
    veteran = [Change(Account.EXPERIENCE, 88, Source.START, CAPTAIN)]
    assert roll([{"xp": 2}] * 2, having=veteran, experience_stops_at_track_end=True)[CAPTAIN].xp == 90


def test_a_stash_is_lost_only_once():
    valuable = next(item.name for item in load_book().equipment().values() if item.sells_for)
    assert roll([{"lose_stash": True}] * 2, having=[Change(Account.ITEM, 1, valuable)]).stash == {}


def test_a_second_injury_takes_account_of_the_first():
    twice = [{"out_of_action": True}] * 2
    assert roll(twice, 36, 36, having=[Change(Account.ITEM, 1, "Sword", CAPTAIN)])[CAPTAIN].items == {}
    assert roll(twice, 31, 31)[CAPTAIN].fate == Fate.RETIRED
