import pytest

from campaign.rules.refusals import Forbidden
from campaign.warbands.rosters import roster_of
from scenarios.rules.table.floods import SLUG, count_escape_targets
from tests.play import COMPANY, make_warband
from tests.table import ATTACKER, ATTACKER_WINS, DEFENDER, DEFENDER_WINS, Players


@pytest.fixture
def fugitives(campaign):
    """Four models: three across to win, two out to lose."""
    return make_warband(campaign, "Fugitives", [COMPANY[0], ("Guards", "Warrior", 3, [])])


@pytest.fixture
def begun(company, fugitives):
    players = Players(SLUG, company, fugitives)
    players.answer("Defend", 2, 5)
    players.turns()
    return players


def test_the_thresholds_round_up():
    assert [count_escape_targets(n)[1:] for n in (3, 7, 9, 10, 12, 15)] == [
        (2, 1),
        (5, 3),
        (6, 3),
        (7, 4),
        (8, 4),
        (10, 5),
    ]


def test_the_lower_rating_chooses_and_the_first_turn_is_rolled_off(company, fugitives):
    players = Players(SLUG, company, fugitives)
    assert players.asks == ["Fugitives choose: attack or defend?"]
    players.answer("Attack", 4, 4, 6, 1)
    assert (players.game.defender.name, players.game.first.name) == ("The Company", "The Company")
    players.overrule("first-turn")
    assert players.game.first.name == "Fugitives"


def test_only_the_defenders_are_weary_and_only_here(begun, fugitives):
    game = begun.game
    assert [game.roster_in_play(force).leader.stat("I") for force in game.forces] == [4, 3]
    assert roster_of(fugitives).leader.stat("I") == 4


@pytest.mark.parametrize(("die", "inches"), [(1, 1), (2, 2), (3, 2), (5, 2), (6, 4)])
def test_a_marker_sets_the_pace_for_both_sides(begun, die, inches):
    begun.press(DEFENDER, "Odo", "River")
    begun.answer(die, "Marker 1")
    begun.press(ATTACKER, "Pim", "River")
    begun.answer("Marker 1")
    assert begun.note(DEFENDER, "Odo").endswith(f"moves {inches}″")
    assert begun.note(ATTACKER, "Pim") == begun.note(DEFENDER, "Odo")
    begun.take_back("Odo tests")
    assert (begun.game.markers, begun.note(ATTACKER, "Pim")) == ([], "")


def test_a_warrior_tests_one_spot_in_each_of_his_own_turns(begun):
    def can_test():
        begun.press(DEFENDER, "Odo", "River")
        return bool(begun.game.open_questions[0].die)

    assert can_test()
    begun.answer(1, "Move on")
    assert not can_test()
    begun.turns()
    assert not can_test()
    begun.turns()
    assert can_test()
    begun.answer(6)
    assert [(number, water.name) for number, water in begun.game.markers] == [("1", "Very swampy"), ("2", "A ford")]


def test_unpredictable_water_is_rolled_for_each_turn_until_he_is_across(begun):
    begun.press(DEFENDER, "Odo", "River")
    begun.answer(2, "Marker 1")
    begun.turns(2)
    begun.answer(1)
    assert begun.note(DEFENDER, "Odo") == "In a hole: does nothing this turn"
    with pytest.raises(StopIteration):
        begun.press(DEFENDER, "Odo", "Across")
    begun.turns(2)
    begun.answer(2)
    begun.press(DEFENDER, "Odo", "Across")
    begun.turns(2)
    assert begun.asks == []


def test_whichever_threshold_comes_first_decides(begun):
    for model in ("Odo", "Guards 1"):
        begun.press(DEFENDER, model, "Across")
    begun.press(DEFENDER, "Guards 1", "Out")
    begun.press(DEFENDER, "Guards 2", "Across")
    assert begun.results == [None, None]
    begun.press(DEFENDER, "Guards 3", "Across")
    begun.press(DEFENDER, "Odo", "Out")
    assert begun.results == DEFENDER_WINS
    begun.take_back("Guards 3 is across")
    assert begun.results == ATTACKER_WINS


def test_the_ending_rulings_can_be_overruled(begun):
    begun.tap("Odo misses", side=DEFENDER)
    assert begun.game.targets == (3, 2, 1)
    begun.overrule("took-part")
    assert begun.game.targets == (4, 3, 2)
    begun.press(DEFENDER, "Guards 1", "Out")
    begun.turns(2)
    assert begun.asks == []
    begun.overrule("no-rout")
    assert begun.asks == ["Rout test for Fugitives on Ld 7"]
    begun.overrule("round-up")
    assert begun.results == ATTACKER_WINS
    begun.overrule("first-decides")
    assert begun.results == [None, None]


def test_only_the_player_who_has_the_choice_picks_the_role(company, fugitives, client_of):
    players = Players(SLUG, company, fugitives)
    assert "Waiting for Fugitives" in client_of(company.owner).get(players.address).text
    for words in ("Fugitives: attacker", "Overruled: You agree"):
        with pytest.raises(Forbidden):
            players.tap(words, by=company.owner)
    players.tap("Fugitives: defender", by=fugitives.owner)
    with pytest.raises(Forbidden):
        players.tap("Fugitives: attacker", by=company.owner)
    with pytest.raises(Forbidden):
        players.take_back("Fugitives: defender", by=company.owner)
    players.tap("Overruled: You agree", by=fugitives.owner)
    players.tap("Fugitives: attacker", by=company.owner)
    assert players.game.defender.name == "The Company"


def test_a_model_who_is_across_is_no_longer_asked_about_the_water(begun):
    begun.press(DEFENDER, "Odo", "River")
    begun.answer(6)
    begun.press(DEFENDER, "Odo", "Across")
    assert begun.asks == []
