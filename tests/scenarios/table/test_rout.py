from tests.play import make_warband
from tests.table import Players


def test_a_stunned_leader_does_not_lend_his_leadership(company, saints):
    players = Players("skirmish", company, saints)
    players.turns()
    for model in ("Pim", "Wendel", "Warriors 1"):
        players.press(0, model, "Out")

    def asked():
        game = players.game
        return [ask.why for ask in game.optional_questions(game.forces[0])]

    players.tap("Odo is knocked down", side=0)
    assert asked() == ["Rout test for The Company on Ld 8"]
    players.tap("Odo is stunned", side=0)
    assert asked() == ["Rout test for The Company on Ld 7"]


def test_half_casualties_are_not_rounded_in_a_warband_with_a_swarm(campaign, saints):
    warriors = [("Boss", "Boss", 1, []), ("Gits", "Night Goblin Warrior", 5, [])]
    warriors += [("Squigs", "Cave Squig", 3, []), ("Snots", "Snotling", 4, [])]
    players = Players("skirmish", make_warband(campaign, warriors=warriors, list_slug="night-goblins-web"), saints)
    players.turns()
    for model in ("Gits 1", "Gits 2"):
        players.press(0, model, "Out")
    assert not players.game.forces[0].must_test_rout
    players.press(0, "Squigs 1", "Out")
    assert players.game.forces[0].must_test_rout
