import pytest

from campaign.warbands.adjusting import grant
from scenarios.reports.inputs import SideInput
from scenarios.rules.table.bridge import to_wound
from scenarios.rules.table.reinforcements import get_reinforcement_score
from scenarios.table.screen import GameScreen
from tests.play import COMPANY, make_warband
from tests.table import ATTACKER, ATTACKER_WINS, DEFENDER, DEFENDER_WINS, Players


@pytest.fixture
def begun(campaign, company):
    """Against four models, so that any D6+3 leaves one."""
    wardens = make_warband(campaign, "Wardens", [COMPANY[0], COMPANY[1], ("Guards", "Warrior", 2, [])])
    players = Players("the-bridge", company, wardens)
    players.answer(1)
    players.turns()
    return players


def destroy(players, who="Odo", side=DEFENDER):
    players.tap(*[f"{who} wounds"] * (players.game.wounds_left - 1), f"{who} brings", side=side)


def missing(players):
    return [figure.name for figure in players.game.reserves.missing]


def test_the_scores_needed_are_those_printed():
    assert [to_wound(strength) for strength in range(1, 11)] == [None, 6, 6, 5, 4, 3, 2, 2, 2, 2]
    assert [get_reinforcement_score(turn) for turn in range(1, 8)] == [None, 5, 4, 3, 2, 1, 1]


def test_the_lower_rating_defends_and_the_attacker_moves_first(begun):
    assert list(begun.game.roles.values()) == ["attacker", "defender"]
    assert begun.game.turn_name == "Turn 1: The Company"


def test_equal_ratings_roll_off_until_one_wins(company, saints):
    players = Players("the-bridge", company, saints)
    players.answer(3, 3, 2, 6)
    assert players.asks == ["The Saints choose: attack or defend?"]
    players.answer("Attack")
    assert players.game.defender.name == "The Company"


def test_d6_plus_3_models_are_drawn_and_named(campaign, company):
    players = Players("the-bridge", make_warband(campaign, "Veterans", xp={"Odo": 40}), company)
    for die in range(1, 7):
        assert players.game.next_turn is None
        players.answer(die)
        assert len(set(missing(players))) == die + 3
        assert ", ".join(missing(players)) in players.said[0]
        players.take_back(f"{die + 3} defenders missing")


def test_overruled_groups_are_drawn_whole(campaign, company):
    fours = [("Odo", "Mercenary Captain", 1, []), *((name, "Warrior", 4, []) for name in "AB")]
    players = Players("the-bridge", company, make_warband(campaign, "Fours", fours))
    players.overrule("groups")
    players.tap("Odo misses", side=DEFENDER)
    for _ in range(4):
        players.answer(1)
        assert len({name[0] for name in missing(players)}) == 1
        players.take_back("4 defenders missing")


def test_if_nobody_is_left_the_leader_starts_or_else_the_most_experienced_hero(campaign, company):
    heroes = make_warband(campaign, "Heroes", COMPANY[:4], xp={"Pim": 9})
    players = Players("the-bridge", company, heroes)
    players.answer(1)
    assert missing(players) == ["Brida", "Corvin", "Pim"]
    players.take_back("3 defenders missing")
    players.tap("Odo misses", side=DEFENDER)
    players.answer(6)
    assert missing(players) == ["Brida", "Corvin"]


def test_reinforcements_get_easier_and_are_the_defenders_choice(begun):
    begun.turns(2)
    for needed in (5, 4, 3, 2):
        begun.turns()
        assert (begun.asks, begun.game.next_turn) == ([f"Reinforcements come on {needed}+"], None)
        begun.answer(needed - 1)
        begun.turns()
    begun.turns()
    begun.answer(1, "Guards 2", "Brida")
    assert (missing(begun), begun.asks) == (["Guards 1"], [])
    assert "does nothing this turn" in begun.note(DEFENDER, "Brida")
    begun.turns(2)
    assert (begun.note(DEFENDER, "Brida"), begun.asks) == ("", ["Reinforcements come. How many? D3+1"])
    begun.overrule("every-turn")
    assert begun.asks == []


def test_taking_back_a_roll_takes_back_what_followed_from_it(begun):
    begun.turns(3)
    begun.answer(6, 3, "All of them")
    assert (missing(begun), begun.asks) == ([], [])
    begun.take_back("Reinforcements are coming")
    assert (len(missing(begun)), begun.asks) == (3, ["Reinforcements come on 5+"])


def test_the_attacker_loses_if_the_bridge_falls_before_he_has_crossed(begun):
    begun.press(ATTACKER, "Pim", "Bridge")
    destroy(begun)
    assert begun.results == DEFENDER_WINS
    screens = [GameScreen(begun.table, begun.game, str(side)) for side in begun.table.sides]
    assert [bool(screen.report_query) for screen in screens] == [False, True]
    begun.answer(3, "Far bank")
    assert begun.results == DEFENDER_WINS
    assert begun.tallies(DEFENDER)["Odo"].deeds == {"destroyed-bridge": 1}
    begun.overrule("leap")
    assert (begun.results, begun.tallies(ATTACKER)["Pim"].deeds) == (DEFENDER_WINS, {"crossed-bridge": 1})
    begun.press(ATTACKER, "Wendel", "Far bank")
    assert begun.results == [None, None]


def test_a_failed_leap_is_a_casualty_that_pays_nobody(begun):
    for model, place in (("Odo", "Far bank"), ("Pim", "Bridge"), ("Warriors 1", "Bridge")):
        begun.press(ATTACKER, model, place)
    destroy(begun)
    begun.answer(4, 6)
    assert (begun.tallies(ATTACKER)["Pim"].out, begun.tallies(ATTACKER)["Warriors"].out) == (1, 1)
    assert begun.tallies(DEFENDER)["Odo"].enemies == 0
    begun.overrule("no-credit")
    assert begun.tallies(DEFENDER)["Odo"].enemies == 2
    begun.take_back("Odo wounds")
    assert (begun.game.wounds_left, begun.game.forces[ATTACKER].out) == (1, {})


@pytest.mark.parametrize(("score", "left"), [(7, 12), (8, 10)])
def test_the_part_without_the_leader_tests_and_leaves_unhurt_on_a_failure(begun, score, left):
    begun.press(ATTACKER, "Brida", "Far bank")
    begun.press(ATTACKER, "Warriors 1", "Far bank")
    destroy(begun)
    assert begun.asks == ["The Company are split: Rout test on Ld 7"]
    begun.answer(score)
    assert (len(begun.game.forces[ATTACKER].on_table), begun.results, begun.asks) == (left, [None, None], [])
    assert not any(tally.out or tally.absent for tally in begun.tallies(ATTACKER).values())
    begun.overrule("split")
    assert begun.results == (DEFENDER_WINS if score == 8 else [None, None])


def test_once_it_has_fallen_only_flight_crosses(begun):
    begun.press(ATTACKER, "Odo", "Far bank")
    destroy(begun)
    begun.answer("Passed")
    begun.turns()
    with pytest.raises(StopIteration):
        begun.press(ATTACKER, "Pim", "Far bank")
    begun.tap("Pim flies")
    assert begun.tallies(ATTACKER)["Pim"].deeds == {"crossed-bridge": 1}
    begun.overrule("flight")
    assert begun.tallies(ATTACKER)["Pim"].deeds == {}


def test_a_rout_test_is_owed_as_a_shaken_warbands_own_turn_begins(begun):
    for model in ("Odo", "Pim", "Wendel"):
        begun.press(ATTACKER, model, "Out")
    assert begun.asks == []
    begun.turns(2)
    assert begun.asks == ["Rout test for The Company on Ld 7"]
    begun.answer(8)
    assert begun.results == DEFENDER_WINS
    game = begun.game
    assert [game.report(force).took_out_leader for force in game.forces] == [False, True]


def test_the_defender_is_wiped_out_only_once_the_missing_are_too(begun):
    begun.press(DEFENDER, "Odo", "Out")
    begun.turns(3)
    assert begun.results == [None, None]
    begun.answer("Passed", 5, 2, "All of them")
    for model in ("Brida", "Guards 1", "Guards 2"):
        begun.press(DEFENDER, model, "Out")
    assert begun.results == ATTACKER_WINS


def test_each_award_ruling_can_be_overruled(begun):
    for place in ("Far bank", "Own bank"):
        begun.press(ATTACKER, "Warriors 1", place)
        begun.turns()
    begun.press(DEFENDER, "Odo", "Far bank")
    begun.tap(*["Brida wounds"] * 3, side=ATTACKER)
    destroy(begun)

    def earned():
        ours, theirs = begun.tallies(ATTACKER), begun.tallies(DEFENDER)
        deeds = [list(tally.deeds) for tally in (ours["Warriors"], ours["Brida"], theirs["Odo"])]
        return ours["Warriors"].other_award, *deeds, theirs["Guards"].absent

    assert earned() == (0, ["crossed-bridge"], [], ["crossed-bridge", "destroyed-bridge"], False)
    begun.overrule("once", "last-wound", "either-side", "never-arrived")
    assert earned() == (1, ["crossed-bridge"], ["destroyed-bridge"], [], True)
    begun.overrule("one-model", "five")
    assert earned()[:2] == (-4, [])


def test_a_guest_is_played_by_numbered_models(company):
    players = Players("the-bridge", company, SideInput(guest="Strangers"))
    players.answer("6", "Strangers", 6)
    assert missing(players) == [f"Model {number}" for number in range(2, 7)]
    players.turns()
    players.press(DEFENDER, "Their leader", "Bridge")
    destroy(players, "Odo", ATTACKER)
    players.answer("Failed")
    assert (players.results, len(players.game.forces[DEFENDER].out)) == (DEFENDER_WINS, 1)


def test_swapping_roles_drops_the_first_draw(campaign, company):
    players = Players("the-bridge", make_warband(campaign, "Veterans", xp={"Odo": 40}), company)
    players.answer(1)
    players.tap("The Company: defender")
    assert len(missing(players)) == 4
    players.tap("Veterans: defender")
    assert [len(force.on_table) for force in players.game.forces] == [12, 12]
    players.answer(2)
    assert [len(force.on_table) for force in players.game.forces] == [7, 12]
    players.take_back("Veterans: defender")
    assert [len(force.on_table) for force in players.game.forces] == [12, 12]


@pytest.mark.parametrize("meant", ["Own bank", "Bridge"])
def test_correcting_a_bank_in_the_same_turn_is_no_crossing(begun, meant):
    begun.overrule("once")
    for place in ("Far bank", meant):
        begun.press(ATTACKER, "Pim", place)
    assert (begun.tallies(ATTACKER)["Pim"].deeds, "crosses" in begun.said[0]) == ({}, False)
    begun.turns()
    begun.press(ATTACKER, "Pim", "Far bank")
    tally = begun.tallies(ATTACKER)["Pim"]
    assert (tally.deeds, tally.other_award) == ({"crossed-bridge": 1}, 0)


def test_a_rating_that_changes_after_the_draw_does_not_swap_the_roles(begun):
    grant([begun.table.warbands[DEFENDER]], hero_xp=90, reason="Last week's battle", by=begun.by)
    game = begun.game
    assert game.forces[DEFENDER].rating > game.forces[ATTACKER].rating
    assert (list(game.roles.values()), game.turn_name) == (["attacker", "defender"], "Turn 1: The Company")
    begun.turns(3)
    assert begun.asks == ["Reinforcements come on 5+"]


@pytest.mark.parametrize(
    ("first", "meant"), [("Own bank", "Far bank"), ("Far bank", "Far bank"), ("Far bank", "Own bank")]
)
def test_correcting_the_bank_that_a_model_leapt_to_is_still_one_leap(begun, first, meant):
    begun.press(ATTACKER, "Pim", "Bridge")
    destroy(begun)
    begun.answer("Passed", first)
    begun.press(ATTACKER, "Pim", meant)
    assert (begun.results, begun.tallies(ATTACKER)["Pim"].deeds) == (DEFENDER_WINS, {})
    begun.overrule("leap")
    assert bool(begun.tallies(ATTACKER)["Pim"].deeds) == (meant == "Far bank")
