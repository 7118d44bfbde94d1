"""What becomes of recruits, hirelings, upkeep and dismissals when the past under them changes."""

import pytest

from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import dismiss, reinforce, roll_veterans
from campaign.aftermath.market.searching import search_for_persona
from campaign.aftermath.market.upkeep import settle_upkeep
from campaign.rules.accounts import UPKEEP_DUE, Account
from campaign.rules.warband.effects import FAVOUR
from campaign.warbands.founding import hire
from campaign.warbands.rosters import roster_of
from scenarios.reports.correcting import restore_battle, void_battle
from tests.campaign.aftermath.market.corrections import (
    DIES,
    HERO_DIES,
    RECOVERS,
    change,
    correct,
    fought,
    last_act,
    toggle,
    waits,
)
from tests.market import act, battle, give, ids, set_gold
from tests.play import did, fighter, flagged, gold, make_warband, organiser_of

pytestmark = pytest.mark.usefixtures("audited")


def test_a_recruit_matches_what_the_group_now_carries(veterans):
    [marksmen] = ids(veterans, "Marksmen")
    act(buy, veterans, "Helmet", warrior=marksmen)
    helmets = last_act(veterans)
    act(roll_veterans, veterans, dice=[7])
    assert act(reinforce, veterans, marksmen) == 25 + 25 + 2 + 10
    toggle(helmets)
    assert (fighter(veterans, "Marksmen").models, gold(veterans), flagged(veterans)) == (4, 448, [])
    toggle(helmets)
    assert gold(veterans) == 408


def test_undoing_a_recruit_refunds_what_was_later_bought_for_him(veterans):
    [marksmen] = ids(veterans, "Marksmen")
    act(roll_veterans, veterans, dice=[7])
    act(reinforce, veterans, marksmen)
    recruit = last_act(veterans)
    act(buy, veterans, "Helmet", warrior=marksmen)
    toggle(recruit)
    assert (gold(veterans), flagged(veterans)) == (470, [])


@pytest.mark.parametrize(("item", "models", "purse"), [("Helmet", 4, 438), ("Pistol", 3, 500)])
def test_a_recruit_buys_common_gear_that_has_left_the_stash_and_waits_for_rare(veterans, item, models, purse):
    give(veterans, Account.ITEM, item, to="Marksmen")
    give(veterans, Account.ITEM, item)
    spare = last_act(veterans)
    act(roll_veterans, veterans, dice=[7])
    act(reinforce, veterans, *ids(veterans, "Marksmen"))
    toggle(spare)
    assert (fighter(veterans, "Marksmen").models, gold(veterans), len(waits(veterans))) == (models, purse, 4 - models)


def test_recruits_pay_for_experience_that_their_group_gains_and_do_not_wait(company):
    logged = fought(company)
    act(roll_veterans, company, dice=[2])
    act(reinforce, company, *ids(company, "Marksmen"), models=2)
    correct(logged, company, Marksmen=did(other_award=1, other_reason="Held the door"))
    assert (fighter(company, "Marksmen").models, gold(company), flagged(company)) == (5, 500 - 2 * 54, [])


@pytest.fixture
def veterans_roll(veterans):
    """A roll of 7, on which three Marksmen of 1 XP have been taken on."""
    act(dismiss, veterans, *ids(veterans, "Marksmen"), models=2)
    act(roll_veterans, veterans, dice=[7])
    rolled = last_act(veterans)
    act(reinforce, veterans, *ids(veterans, "Marksmen"), models=3)
    return rolled


def recruited(warband):
    return fighter(warband, "Marksmen").models, gold(warband), len(flagged(warband))


JOINED, WAITING = (4, 344, 0), (1, 500, 1)


def test_recruits_wait_while_the_veterans_roll_is_undone(veterans, veterans_roll):
    toggle(veterans_roll)
    assert recruited(veterans) == WAITING
    toggle(veterans_roll)
    assert recruited(veterans) == JOINED


def test_a_fresh_veterans_roll_does_not_also_keep_the_recruits(veterans, veterans_roll):
    toggle(veterans_roll)
    act(roll_veterans, veterans, dice=[12])
    assert recruited(veterans) == WAITING


@pytest.mark.parametrize(("die", "outcome"), [(2, WAITING), (3, JOINED)])
def test_recruits_are_held_to_a_changed_veterans_roll(veterans, veterans_roll, die, outcome):
    change(veterans_roll, die)
    assert recruited(veterans) == outcome


def test_recruits_let_in_anyway_do_not_wait_again(veterans, veterans_roll):
    recruits = last_act(veterans)
    change(veterans_roll, 2)
    change(recruits, anyway=True)
    toggle(veterans_roll)
    assert recruited(veterans) == JOINED


def test_a_character_waits_with_the_search_for_him_and_is_the_same_man_after(veterans):
    act(search_for_persona, veterans, "Johann the Knife", ids(veterans, "Odo"), dice=[1])
    rolled = last_act(veterans)
    hired = act(hire_hireling, veterans, "Johann the Knife")
    change(rolled, 6)
    assert (roster_of(veterans).hirelings, gold(veterans), len(waits(veterans))) == ((), 500, 1)
    change(rolled, 1)
    assert ([each.id for each in roster_of(veterans).hirelings], gold(veterans), flagged(veterans)) == (hired, 430, [])


def test_a_dismissal_follows_the_group_and_is_nothing_to_the_dead(company):
    logged = fought(company, Marksmen=DIES)
    act(dismiss, company, *ids(company, "Marksmen"), keep_gear=True)
    act(dismiss, company, *ids(company, "Warriors"), models=4)
    act(dismiss, company, *ids(company, "Pim"), keep_gear=True)
    correct(logged, company, Marksmen=RECOVERS, Warriors=DIES, Pim=HERO_DIES)
    assert [fighter(company, each).models for each in ("Marksmen", "Warriors", "Pim")] == [0, 0, 0]
    assert (fighter(company, "Pim").fate, roster_of(company).stash, flagged(company)) == ("dead", {"Crossbow": 3}, [])


def test_those_hired_after_a_corrected_battle_are_the_same_warriors(company):
    logged = fought(company, Corvin=HERO_DIES)
    hire(company, "Champion", None, by=company.owner)
    act(hire_hireling, company, "Ogre Bodyguard", name="Grum", dice=["Sword and Axe"])
    hired = [(each.id, each.name, each.items) for each in roster_of(company).everyone]
    correct(logged, company, Corvin=HERO_DIES, Pim=HERO_DIES)
    assert [(each.id, each.name, each.items) for each in roster_of(company).everyone] == hired
    assert (gold(company), flagged(company)) == (385, [])


def test_a_hireling_costs_his_fee_while_the_favour_is_gone(veterans):
    give(veterans, Account.CONDITION, FAVOUR)
    favour = last_act(veterans)
    act(hire_hireling, veterans, "Warlock", dice=["favour"])
    toggle(favour)
    assert (gold(veterans), flagged(veterans)) == (470, [])
    toggle(favour)
    assert gold(veterans) == 500


@pytest.fixture
def paid_for(veterans):
    """A battle for which a Pit Fighter, hired for 30 gc, has been paid his 15."""
    [pit_fighter] = act(hire_hireling, veterans, "Pit Fighter")
    logged = battle(veterans)
    act(settle_upkeep, veterans, pit_fighter, dice=["pay"])
    return logged


def upkeep(warband):
    return 470 - gold(warband), fighter(warband, "Pit Fighter").conditions.get(UPKEEP_DUE, 0), flagged(warband)


def test_upkeep_for_a_void_battle_pays_nothing(veterans, paid_for):
    void_battle(paid_for, by=organiser_of(veterans.campaign))
    assert upkeep(veterans) == (0, 0, [])
    restore_battle(paid_for, by=organiser_of(veterans.campaign))
    assert upkeep(veterans) == (15, 0, [])


@pytest.mark.parametrize("tally", [DIES, did(absent=True)])
def test_upkeep_for_one_who_died_or_stayed_away_pays_nothing(veterans, paid_for, tally):
    correct(paid_for, veterans, **{"Pit Fighter": tally})
    assert upkeep(veterans) == (0, 0, [])
    correct(paid_for, veterans, **{"Pit Fighter": did()})
    assert upkeep(veterans) == (15, 0, [])


def test_reversing_a_result_and_restoring_it_adds_no_upkeep(veterans, paid_for):
    for result in ("won", "lost", "won", "draw"):
        correct(paid_for, veterans, result)
        assert upkeep(veterans) == (15, 0, [])


def test_upkeep_stays_paid_when_the_gold_for_it_has_gone(company):
    set_gold(company, 30)
    [pit_fighter] = act(hire_hireling, company, "Pit Fighter")
    fought(company, 15)
    windfall = last_act(company)
    act(settle_upkeep, company, pit_fighter, dice=["pay"])
    toggle(windfall)
    assert flagged(company) == ["The treasury is 15 gc short."]


def test_a_troll_stays_fed_when_there_was_gold_after_all(campaign):
    warriors = [("Grub", "Orc Boss", 1, []), ("Runts", "Goblin Warrior", 3, []), ("Lump", "Troll", 1, [])]
    mob = make_warband(campaign, warriors=warriors, list_slug="orc-mob")
    fought(mob, 0)
    fine = last_act(mob)
    act(settle_upkeep, mob, *ids(mob, "Lump"), dice=["feed"])
    toggle(fine)
    assert (fighter(mob, "Runts").models, flagged(mob)) == (1, [])
