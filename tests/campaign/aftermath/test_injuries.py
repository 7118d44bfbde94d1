"""Serious injuries, after-effects, pit fights and who takes command."""

import pytest

from campaign.aftermath.later_injuries import fight_in_pit, roll_after_effects
from campaign.aftermath.leaders import appoint_leader, choose_leader
from campaign.aftermath.market.base import get_market
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.sequence import get_aftermath
from campaign.rules.accounts import CAPTURED, Account, Change
from campaign.rules.aftermath.exploration import explorers
from campaign.rules.aftermath.income import income_size
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.warband.succession import is_destroyed
from campaign.warbands.founding import hire
from campaign.warbands.journal import acting
from campaign.warbands.kinds import EntryKind
from campaign.warbands.rosters import ledger_of, roster_of
from tests.campaign.aftermath.helpers import CARNIVAL, DWARFS, SISTERS, UNDEAD, give, latest, play, stats
from tests.market import set_gold, set_house
from tests.play import did, fight, fighter, flagged, guest, make_warband, side

KISLEV = [("Ivan", "Druzhina Captain", 1, []), ("Tamer", "Bear Tamer", 1, ["Sword"]), ("Bear", "Trained Bear", 1, [])]


def after(warband, *answers):
    roll_after_effects(latest(warband), Dice(answers), by=warband.owner)


def test_multiple_injuries_re_rolls_death_and_capture(company):
    play(company, Brida=did(21, 3, 14, 22, 61, 16, 45, 26))
    brida = fighter(company, "Brida")
    assert (brida.models, brida.is_captive, stats(brida, "M", "T")) == (1, False, (3, 2))
    for impossible in (17, 20, 37):
        with pytest.raises(Refusal, match="impossible"):
            play(company, Corvin=did(impossible))


def test_missed_games_are_counted_in_his_own_warbands_battles(company, saints):
    play(company, Brida=did(16, 2, 35, 2, 23, 4))
    for _ in range(2):
        play(saints)
        played = get_aftermath(play(company).pk).played
        roster, brida = roster_of(company), fighter(company, "Brida")
        assert (brida.xp, brida.rating, income_size(roster), played.fought(brida)) == (9, 14, 12, False)
        assert brida not in explorers(roster, played)
        assert "Deep Wound" in get_market(company, ledger_of(company)).cannot_search(brida)
    play(company)
    assert fighter(company, "Brida").xp == 10


@pytest.mark.parametrize("later", [False, True])
@pytest.mark.parametrize(
    ("answers", "expected", "kept"),
    [
        (["won"], (60, 11, 1, 4), {"Sword", "Light Armour", "Lucky Charm"}),
        (["lost", 52, 34], (10, 9, 0, 3), {"Lucky Charm"}),
    ],
)
def test_a_hero_sold_to_the_pits_fights_at_once_or_later(company, later, answers, expected, kept):
    give(company, "Brida", Account.ITEM, "Light Armour")
    give(company, "Brida", Account.ITEM, "Lucky Charm")
    set_gold(company, 10)
    play(company, Brida=did(65) if later else did(65, *answers))
    if later:
        fight_in_pit(company, fighter(company, "Brida").id, Dice(answers), by=company.owner)
    brida = fighter(company, "Brida")
    assert (roster_of(company).gold, brida.xp, brida.advances_owed, brida.stat("WS")) == expected
    assert set(brida.items) == kept | {"Free dagger"}
    with pytest.raises(Refusal, match="no pit fight"):
        fight_in_pit(company, brida.id, Dice(["won"]), by=company.owner)


def test_a_leader_who_dies_in_a_later_pit_fight_is_succeeded(campaign):
    band = make_warband(campaign, xp={"Corvin": 10})
    play(band, Odo=did(65))
    fight_in_pit(band, fighter(band, "Odo").id, Dice(["lost", 12]), by=band.owner)
    assert roster_of(band).leader.name == "Corvin"


def test_command_falls_to_the_highest_leadership(campaign):
    band = make_warband(campaign, xp={"Brida": 19, "Corvin": 11, "Pim": 14})
    give(band, "Corvin", Account.CHARACTERISTIC, "Ld")
    give(band, "Pim", Account.CHARACTERISTIC, "Ld", 2)
    play(band, Odo=did(11))
    roster = roster_of(band)
    assert (roster.leader.name, roster.leader.unit.name, roster.models_by_unit["Youngblood"]) == (
        "Pim",
        "Youngblood",
        2,
    )
    set_gold(band, 100)
    for _ in range(2):
        with pytest.raises(RuleBroken, match="never hire another"):
            hire(band, "Mercenary Captain", "Usurper", by=band.owner)
        play(band)


def test_a_necromancer_leads_until_a_new_vampire_is_hired(campaign):
    undead = make_warband(campaign, warriors=UNDEAD, list_slug="undead")
    give(undead, "Grub", Account.CHARACTERISTIC, "Ld")
    play(undead, Vlad=did(11))
    assert (roster_of(undead).leader.name, is_destroyed(roster_of(undead))) == ("Nix", False)
    with pytest.raises(RuleBroken, match="after the next battle"):
        hire(undead, "Vampire", "Heir", by=undead.owner)
    play(undead)
    hire(undead, "Vampire", "Heir", by=undead.owner)
    leader = roster_of(undead).leader
    assert (leader.name, leader.xp, leader.advances_owed) == ("Heir", 20, 0)

    lone = make_warband(campaign, "Lone", [UNDEAD[0], *UNDEAD[2:]], list_slug="undead")
    play(lone, Vlad=did(11))
    assert (roster_of(lone).leader, is_destroyed(roster_of(lone))) == (None, True)


def test_tied_claims_roll_off_on_the_experience_they_brought(company):
    play(company, Odo=did(11), Brida=did(enemies=3))
    assert roster_of(company).leader is None
    with pytest.raises(RuleBroken, match="Brida or Corvin"):
        appoint_leader(company, fighter(company, "Pim").id, by=company.owner)
    choose_leader(company, Dice([4, 4, 2, 5]), by=company.owner)
    assert roster_of(company).leader.name == "Corvin"
    with pytest.raises(Refusal, match="has a leader"):
        choose_leader(company, Dice([6, 1]), by=company.owner)


def test_hiring_does_not_settle_a_roll_off_for_command(company):
    play(company, Odo=did(11), Brida=did(enemies=3))
    hire(company, "Warrior", "Latecomer", by=company.owner, anyway=True)
    assert roster_of(company).leader is None


def test_an_augur_keeps_her_sight(campaign):
    sisters = make_warband(campaign, warriors=SISTERS, list_slug="sisters-of-sigmar")
    play(sisters, Seer=did(31), Irma=did(31))
    assert [bool(fighter(sisters, name).conditions) for name in ("Seer", "Irma")] == [False, True]


@pytest.mark.parametrize(
    ("dice", "alive", "misses"),
    [([11], 0, 0), ([11, "keep"], 0, 0), ([11, "re-roll", 44], 1, 0), ([22, "re-roll", 12], 0, 0), ([23, 4], 1, 1)],
)
def test_extra_tough_may_re_roll_once_and_bare_dice_keep_their_meaning(campaign, dice, alive, misses):
    dwarfs = make_warband(campaign, warriors=DWARFS, list_slug="dwarf-treasure-hunters")
    give(dwarfs, "Gim", Account.SKILL, "Extra Tough")
    play(dwarfs, Gim=did(*dice))
    assert (fighter(dwarfs, "Gim").models, fighter(dwarfs, "Gim").games_to_miss) == (alive, misses)


@pytest.mark.parametrize(("bear", "is_captive"), [(did(), False), (did(5), True), (did(absent=True), True)])
def test_a_bear_that_stays_up_guards_its_tamer(campaign, bear, is_captive):
    band = make_warband(campaign, warriors=KISLEV, list_slug="kislevites")
    play(band, Tamer=did(61), Bear=bear)
    assert fighter(band, "Tamer").is_captive == is_captive


@pytest.mark.parametrize(("cart", "left"), [([], 0), ([("Cart", "Plague Cart", 1, [])], 1)])
def test_a_plague_cart_steadies_daemons(campaign, cart, left):
    band = make_warband(campaign, warriors=CARNIVAL + cart, list_slug="carnival-of-chaos")
    play(band, Imps=did(2, 3, out=2))
    assert fighter(band, "Imps").models == left


@pytest.mark.parametrize(("cart", "tests"), [([], [10, 11]), ([("Cart", "Plague Cart", 1, [])], [11, 10, 11, 12])])
def test_daemons_that_fail_a_test_after_a_rout_are_lost(campaign, cart, tests):
    band = make_warband(campaign, warriors=CARNIVAL + cart, list_slug="carnival-of-chaos")
    play(band, "lost")
    after(band, "yes", *tests)
    assert fighter(band, "Imps").models == 1


def test_bitter_enmity_asks_who_did_it_only_in_a_multiplayer_battle(company):
    others = guest("won", name="Rats"), guest("lost", name="Ghouls")
    fight(side(company, "lost", Brida=did(56, 5, "Ghouls"), Corvin=did(56, 5)), *others, anyway=True)
    assert [*fighter(company, "Brida").conditions, *fighter(company, "Corvin").conditions] == [
        "Hates Ghouls",
        "Hates the enemy warband",
    ]


@pytest.mark.parametrize(("dice", "movement"), [([22], 2), ([22, 3], 2), ([22, 4], 3)])
def test_a_peg_leg_may_take_a_leg_wound(company, dice, movement):
    give(company, "Brida", Account.ITEM, "Peg Leg")
    play(company, Brida=did(*dice))
    assert fighter(company, "Brida").stat("M") == movement


@pytest.mark.parametrize(
    ("item", "answers", "kept", "toughness", "conditions"),
    [
        ("Mandrake Root", ["no"], True, 3, []),
        ("Mandrake Root", ["yes", 3], False, 2, []),
        ("Crimson Shade", ["yes", 2], False, 3, ["Addicted to Crimson Shade"]),
        ("Mad Cap Mushrooms", ["yes", 1], False, 3, ["Stupidity"]),
        ("Dark Venom", ["yes"], False, 3, []),
        ("Garlic", [], False, 3, []),
        ("Cathayan Silk Clothes", [3], False, 3, []),
        ("Cathayan Silk Clothes", [4], True, 3, []),
        ("Warhorse", [2], False, 3, []),
        ("Warhorse", [3], True, 3, []),
        ("Wardog", ["yes", 2], False, 3, []),
        ("Wardog", ["no"], True, 3, []),
    ],
)
def test_an_item_has_its_after_effects_rolled_once(company, item, answers, kept, toughness, conditions):
    give(company, "Odo", Account.ITEM, item)
    play(company, Odo=did(44))
    after(company, *answers)
    odo = fighter(company, "Odo")
    assert (item in odo.items, odo.stat("T"), list(odo.conditions)) == (kept, toughness, conditions)
    with pytest.raises(Refusal, match="already"):
        after(company, *answers)


def test_a_barded_warhorse_dies_only_on_a_one(company):
    for item in ("Warhorse", "Barding"):
        give(company, "Odo", Account.ITEM, item)
    play(company, Odo=did(44))
    after(company, 2)
    assert "Warhorse" in fighter(company, "Odo").items


@pytest.mark.parametrize(("result", "leads", "spawn"), [("won", True, 0), ("lost", False, 1)])
def test_the_eye_of_the_gods_marks_a_winner_and_unmakes_a_loser(campaign, result, leads, spawn):
    horde = make_warband(campaign, warriors=[("Khan", "Marauder Chieftain", 1, [])], list_slug="marauders-hung")
    play(horde, result, Khan=did(44, enemies=1))
    after(horde, 11)
    roster = roster_of(horde)
    assert (bool(roster.leader and roster.leader.conditions), roster.models_by_unit["Spawn of Chaos"]) == (leads, spawn)


@pytest.mark.parametrize(
    ("dice", "stash"),
    [
        ((31,), {"Sword": 1, "Lantern": 1}),
        ((16, 2, 31, 36), {}),
        ((16, 2, 36, 31), {}),
        ((65, "lost", 31), {"Lantern": 1}),
    ],
)
def test_one_who_retires_leaves_only_what_his_other_injuries_spared(company, dice, stash):
    give(company, "Brida", Account.ITEM, "Lantern")
    play(company, Brida=did(31))
    play(company, Brida=did(*dice))
    assert (fighter(company, "Brida").fate, roster_of(company).stash) == ("retired", stash)


def test_a_character_who_retires_takes_his_gear_and_learns_nothing_from_injuries(company):
    hire_hireling(company, "Johann the Knife", by=company.owner, anyway=True)
    play(company, **{"Johann the Knife": did(16, 2, 66, 31)})
    assert "XP" not in company.entries.filter(kind="report").last().words.splitlines()[1]
    play(company, **{"Johann the Knife": did(31)})
    assert (fighter(company, "Johann the Knife").fate, roster_of(company).stash) == ("retired", {})


def test_two_pit_fights_left_for_later_are_both_fought(company):
    play(company, Brida=did(21, 2, 65, "later", 65, "later"))
    for _ in range(2):
        fight_in_pit(company, fighter(company, "Brida").id, Dice(["won"]), by=company.owner)
    brida = fighter(company, "Brida")
    assert (brida.xp, roster_of(company).gold, brida.owes_pit_fight) == (13, 124, False)


@pytest.mark.parametrize(("add_up", "games"), [(False, 3), (True, 5)])
def test_a_wound_from_a_later_pit_fight_runs_with_those_of_the_battle(company, add_up, games):
    set_house(company, absences_add_up=add_up)
    play(company, Brida=did(21, 2, 35, 2, 65, "later"))
    fight_in_pit(company, fighter(company, "Brida").id, Dice(["lost", 35, 3]), by=company.owner)
    assert fighter(company, "Brida").games_to_miss == games


def test_a_pit_fight_passes_command_on_the_experience_taken_into_the_battle(campaign):
    band = make_warband(campaign, xp={"Corvin": 9})
    play(band, Odo=did(65), Brida=did(enemies=4))
    fight_in_pit(band, fighter(band, "Odo").id, Dice(["lost", 11]), by=band.owner)
    assert roster_of(band).leader.name == "Corvin"


def test_a_capture_counts_though_a_correction_left_an_earlier_one_below_zero(company):
    with acting(company.owner, company, limits=False) as batch:
        below = Change(Account.CONDITION, -1, CAPTURED, fighter(company, "Brida").id)
        batch.entry(company, EntryKind.ADJUSTMENT).post(below)
    play(company, Brida=did(61))
    assert fighter(company, "Brida").is_captive


def test_boots_do_not_let_a_characteristic_fall_through_its_floor(company):
    give(company, "Brida", Account.ITEM, "Elven Boots")
    play(company, Brida=did(16, 5, 22, 22, 22, 22, 22))
    assert fighter(company, "Brida").natural("M") == 1


def test_a_drug_does_its_harm_though_he_was_robbed(company):
    give(company, "Brida", Account.ITEM, "Mandrake Root")
    play(company, Brida=did(36))
    after(company, "yes", 3)
    assert (stats(fighter(company, "Brida"), "T"), flagged(company)) == ((2,), [])


def test_a_hirelings_supplies_are_never_used_up(company):
    hire_hireling(company, "Witch Hunter", by=company.owner, anyway=True)
    play(company)
    after(company)
    assert {"Garlic", "Blessed Water"} <= set(fighter(company, "Witch Hunter").items)


def test_goblins_who_swung_a_ball_and_chain_roll_for_injury_once(campaign):
    mob = make_warband(
        campaign,
        warriors=[("Boss", "Orc Boss", 1, []), ("Loons", "Goblin Warrior", 3, ["Ball and Chain"])],
        list_slug="orc-mob",
    )
    play(mob, Loons=did(6))
    after(mob, "yes", 2, 3)
    assert fighter(mob, "Loons").models == 2
