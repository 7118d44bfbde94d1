from collections import Counter
from random import Random

import pytest

from campaign.aftermath import finishing
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import dismiss
from campaign.aftermath.market.searching import search_for_persona
from campaign.aftermath.market.stash import move_item
from campaign.aftermath.market.upkeep import settle_upkeep
from campaign.rules.accounts import EXPLORATION, Account
from campaign.rules.book.lores import find_lore, spells_owed
from campaign.rules.dice import RandomDice
from campaign.rules.loader import load_book
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.trade.hire_terms import hiring_objections
from campaign.rules.trade.market import Market
from campaign.rules.trade.upkeep import owed_upkeep, upkeep_of
from campaign.rules.warband.effects import FAVOUR
from campaign.rules.warband.limits import flags
from campaign.rules.warband.roster import Roster
from campaign.warbands.founding import hire
from campaign.warbands.journal import journal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.rosters import roster_of
from campaign.warbands.steps import step
from scenarios.reports.correcting import void_battle
from tests.market import act, battle, give, ids, set_gold, set_house
from tests.play import COMPANY, did, fight, fighter, gold, guest, make_warband, organiser_of, rating, side
from wyrdledger.audit import audit

ORCS = [("Grub", "Orc Boss", 1, []), ("Runts", "Goblin Warrior", 2, []), ("Teeth", "Cave Squig", 1, [])]


def owed(warband):
    roster = roster_of(warband)
    return {each.label: upkeep_of(roster, each) for each in owed_upkeep(roster)}


def finish(warband):
    """With the exploration passed over, so that it brings in nothing."""
    with journal(warband, EntryKind.EXPLORATION, by=warband.owner) as entry:
        entry.post(step(EXPLORATION))
    finishing.finish_sequence(warband.chapters.last(), by=warband.owner)


def test_the_rating_counts_absentees_and_hirelings_by_their_own_rules(campaign):
    warriors = [*COMPANY[:2], ("Warriors", "Warrior", 3, [])]
    band = make_warband(campaign, warriors=warriors, xp={"Odo": 24, "Brida": 11, "Warriors": 2})
    give(band, Account.ABSENCE, to="Brida")
    act(hire_hireling, band, "Ogre Bodyguard", xp=3)
    act(hire_hireling, band, "Johann the Knife", anyway=True)
    assert rating(band) == 154


def test_surviving_hirelings_are_owed_upkeep_and_leave_if_unpaid(company):
    set_gold(company, 140)
    [pit_fighter], _ = act(hire_hireling, company, "Pit Fighter"), act(hire_hireling, company, "Warlock")
    [ogre] = act(hire_hireling, company, "Ogre Bodyguard", xp=4)
    assert (gold(company), owed(company)) == (0, {})
    battle(company, **{"Pit Fighter": did(3), "Warlock": did(2)})
    set_gold(company, 35)
    assert owed(company) == {"Pit Fighter": (15, 0), "Ogre Bodyguard": (30, 0)}

    act(settle_upkeep, company, pit_fighter, dice=["pay"])
    with pytest.raises(Refusal, match="owed nothing"):
        act(settle_upkeep, company, pit_fighter, dice=["pay"])
    with pytest.raises(Refusal, match="cannot afford"):
        act(settle_upkeep, company, ogre, dice=["pay"])
    act(settle_upkeep, company, ogre, dice=["leave"])
    assert (gold(company), [each.label for each in roster_of(company).hirelings]) == (20, ["Pit Fighter"])

    set_gold(company, 80)
    [later] = act(hire_hireling, company, "Ogre", dice=["Sword and Axe"])
    assert (gold(company), roster_of(company)[later].xp) == (0, 0)
    assert roster_of(company)[later].items == {"Light Armour": 1, "Sword": 1, "Axe": 1}
    assert audit() == []


def test_upkeep_adds_up_and_finishing_pays_it(veterans):
    act(hire_hireling, veterans, "Pit Fighter")
    battle(veterans)
    battle(veterans, **{"Pit Fighter": did(absent=True)})
    battle(veterans)
    set_gold(veterans, 29)
    with pytest.raises(Refusal, match="Settle the upkeep of Pit Fighter"):
        finish(veterans)
    set_gold(veterans, 31)
    finish(veterans)
    assert (gold(veterans), owed(veterans)) == (1, {})


def test_voiding_a_battle_cancels_its_upkeep_and_brings_back_those_who_left(veterans):
    act(hire_hireling, veterans, "Pit Fighter")
    act(hire_hireling, veterans, "Aenur", anyway=True)
    void_battle(battle(veterans), by=organiser_of(veterans.campaign))
    assert (owed(veterans), len(roster_of(veterans).hirelings)) == ({}, 2)


def test_upkeep_that_finishing_paid_comes_back_when_the_battle_is_voided(veterans):
    act(hire_hireling, veterans, "Pit Fighter")
    voided = battle(veterans)
    finish(veterans)
    void_battle(voided, by=organiser_of(veterans.campaign))
    battle(veterans)
    assert (owed(veterans), gold(veterans), flags(roster_of(veterans))) == ({"Pit Fighter": (15, 0)}, 470, [])


def test_elves_and_dwarfs_charge_more_for_each_others_company(veterans):
    act(hire_hireling, veterans, "Troll Slayer")
    battle(veterans)
    assert owed(veterans) == {"Dwarf Troll Slayer": (10, 0)}
    act(hire_hireling, veterans, "Elf Ranger")
    battle(veterans)
    assert owed(veterans) == {"Dwarf Troll Slayer": (20, 0), "Elf Ranger": (40, 0)}


def test_a_troll_is_paid_or_fed(campaign):
    mob = make_warband(campaign, warriors=[*ORCS, ("Lump", "Troll", 1, [])], list_slug="orc-mob")
    battle(mob)
    with pytest.raises(Refusal, match="the choices are pay, leave"):
        act(settle_upkeep, mob, *ids(mob, "Lump"), dice=["feed"])
    set_gold(mob, 14)
    act(settle_upkeep, mob, *ids(mob, "Lump"), dice=["feed", "Teeth"])
    assert (gold(mob), [(each.label, each.models) for each in roster_of(mob).groups]) == (
        14,
        [("Runts", 1), ("Lump", 1)],
    )


def test_the_beast_hunter_waives_his_fee_against_beastmen(veterans):
    [hunter] = act(hire_hireling, veterans, "Beast Hunter")
    battle(veterans)
    act(settle_upkeep, veterans, hunter, dice=["He fought Beastmen"])
    assert (gold(veterans), owed(veterans)) == (465, {})


@pytest.mark.parametrize(
    ("dice", "stays", "paid"),
    [([3], 0, 0), ([4, "pay"], 1, 75), ([6, "The warband took out one of the minions"], 1, 0), ([6, "leave"], 0, 0)],
)
def test_the_countess_rolls_to_stay(veterans, dice, stays, paid):
    [countess] = act(hire_hireling, veterans, "Countess Marianna Chevaux", anyway=True)
    battle(veterans)
    act(settle_upkeep, veterans, countess, dice=dice)
    assert (roster_of(veterans)[countess].models, 350 - gold(veterans)) == (stays, paid)


def test_a_character_is_found_under_initiative_and_hired_once(veterans):
    odo, brida, pim = ids(veterans, "Odo", "Brida", "Pim")
    with pytest.raises(RuleBroken, match="has to be found"):
        act(hire_hireling, veterans, "Johann the Knife")
    set_house(veterans, persona_found_on_equal=True)
    assert act(search_for_persona, veterans, "Aenur", [pim], dice=[3])
    set_house(veterans)
    assert act(search_for_persona, veterans, "Johann the Knife", [odo, brida], dice=[3, 6])
    give(veterans, Account.ITEM, "Crimson Shade")
    act(hire_hireling, veterans, "Johann the Knife", dice=["item"])
    assert (gold(veterans), roster_of(veterans).stash) == (500, {})
    with pytest.raises(RuleBroken, match="limit of 1"):
        act(hire_hireling, veterans, "Johann the Knife")


def test_a_wanderer_stays_one_battle_and_skips_the_next(veterans):
    assert len(act(hire_hireling, veterans, "Ulli & Marquand", anyway=True)) == 2
    assert (gold(veterans), rating(veterans)) == (470, 108 + 60)
    battle(veterans)
    assert roster_of(veterans).hirelings == ()
    with pytest.raises(RuleBroken, match="a battle without"):
        act(search_for_persona, veterans, "Ulli & Marquand", ids(veterans, "Odo"), dice=[1])
    battle(veterans)
    assert act(search_for_persona, veterans, "Ulli & Marquand", ids(veterans, "Odo"), dice=[1])


def test_nicodemus_is_paid_in_shards_and_never_returns(veterans):
    act(search_for_persona, veterans, "Nicodemus", ids(veterans, "Odo"), dice=[1])
    give(veterans, Account.WYRDSTONE, amount=2)
    [wizard] = act(hire_hireling, veterans, "Nicodemus")
    assert (len(roster_of(veterans)[wizard].spells), spells_owed(roster_of(veterans)[wizard])) == (6, 0)
    battle(veterans)
    finish(veterans)
    assert (roster_of(veterans).wyrdstone, gold(veterans)) == (0, 500)
    battle(veterans)
    act(settle_upkeep, veterans, wizard, dice=["leave"])
    with pytest.raises(RuleBroken, match="never returns"):
        act(search_for_persona, veterans, "Nicodemus", ids(veterans, "Odo"), dice=[1])


def test_bertha_comes_on_a_roll_and_leads_the_battle(campaign):
    sisters = make_warband(campaign, warriors=[("Hedda", "Sigmarite Matriarch", 1, [])], list_slug="sisters-of-sigmar")
    for die, joins in ((4, 0), (5, 1)):
        battle(sisters)
        act(search_for_persona, sisters, "Bertha Bestraufrung", ids(sisters, "Hedda"), dice=[1])
        assert len(act(hire_hireling, sisters, "Bertha Bestraufrung", dice=["100-149", die])) == joins
    fight(side(sisters, "won"), guest("lost"))
    assert (fighter(sisters, "Hedda").xp, roster_of(sisters).hirelings) == (23, ())


def test_a_favour_pays_one_hire_fee(veterans):
    give(veterans, Account.CONDITION, FAVOUR)
    act(hire_hireling, veterans, "Warlock", dice=["fee"])
    act(hire_hireling, veterans, "Freelancer", dice=["favour"])
    act(hire_hireling, veterans, "Pit Fighter")
    assert gold(veterans) == 440


def test_only_the_assassin_takes_weapons(veterans):
    [assassin], [scout] = (
        act(hire_hireling, veterans, "Imperial Assassin"),
        act(hire_hireling, veterans, "Halfling Scout"),
    )
    odo = fighter(veterans, "Odo").id
    for item, taker in (("Sword", scout), ("Helmet", assassin)):
        with pytest.raises(RuleBroken, match="cannot be added to"):
            act(move_item, veterans, item, source=odo, target=taker)
    act(move_item, veterans, "Sword", source=odo, target=assassin)
    with pytest.raises(RuleBroken, match="his own"):
        act(move_item, veterans, "Sword", source=assassin)


def test_rivals_will_not_serve_together_and_a_guise_adds_to_the_profile(veterans):
    act(hire_hireling, veterans, "Roadwarden")
    with pytest.raises(RuleBroken, match="beside Roadwarden"):
        act(hire_hireling, veterans, "Highwayman")
    [emissary] = act(hire_hireling, veterans, "Emissary of Chaos", dice=["Khorne"], anyway=True)
    assert roster_of(veterans)[emissary].stat("A") == 2


def test_a_wolf_priest_is_a_hero_in_a_champions_place(campaign):
    band = make_warband(campaign, list_slug="middenheimers")
    set_gold(band, 200)
    with pytest.raises(RuleBroken, match="place of a Champion"):
        act(hire_hireling, band, "Wolf Priest of Ulric")
    battle(band, Brida=did(11))
    [priest] = act(hire_hireling, band, "Wolf Priest of Ulric")
    act(move_item, band, "Club", source=fighter(band, "Pim").id, target=priest)
    with pytest.raises(RuleBroken, match="never uses Sword"):
        act(move_item, band, "Sword", source=fighter(band, "Odo").id, target=priest)
    assert (roster_of(band)[priest].is_hero, roster_of(band)[priest].rating, gold(band)) == (True, 5, 140)


def test_a_wolf_priest_keeps_a_second_champion_from_being_hired(campaign):
    band = make_warband(campaign, list_slug="middenheimers")
    battle(band, Brida=did(11))
    set_gold(band, 200)
    [priest] = act(hire_hireling, band, "Wolf Priest of Ulric")
    with pytest.raises(RuleBroken, match="place of a Champion"):
        act(hire, band, "Champion", "Dietrich")
    act(hire, band, "Champion", "Dietrich", anyway=True)
    act(dismiss, band, priest)
    assert flags(roster_of(band)) == []


def test_an_addict_without_a_dose_is_noticed_at_the_finish(veterans):
    give(veterans, Account.CONDITION, "Addicted to Crimson Shade", to="Odo")
    with pytest.raises(RuleBroken, match="buy a dose"):
        finish(veterans)
    # A dose that is left in the stash is never used up, so it would do for every battle.
    give(veterans, Account.ITEM, "Crimson Shade")
    with pytest.raises(RuleBroken, match="give him a dose from the stash"):
        finish(veterans)
    act(move_item, veterans, "Crimson Shade", target=fighter(veterans, "Odo").id)
    finish(veterans)


def test_an_addict_who_has_his_dose_is_not_named_with_one_who_has_none(veterans):
    for addict in ("Odo", "Brida"):
        give(veterans, Account.CONDITION, "Addicted to Crimson Shade", to=addict)
    give(veterans, Account.ITEM, "Crimson Shade", to="Brida")
    with pytest.raises(RuleBroken, match="Odo is addicted") as refused:
        finish(veterans)
    assert "Brida" not in str(refused.value)


CORE = {"Dwarf Troll Slayer", "Elf Ranger", "Freelancer", "Halfling Scout", "Ogre Bodyguard", "Pit Fighter", "Warlock"}


@pytest.mark.parametrize(
    ("slug", "open_to_it"),
    [
        ("reiklanders", CORE),
        ("kislevites", CORE),
        ("witch-hunters", CORE - {"Warlock"}),
        ("sisters-of-sigmar", {"Halfling Scout", "Ogre Bodyguard", "Pit Fighter"}),
        ("undead", {"Ogre Bodyguard", "Warlock"}),
        ("skaven", {"Warlock"}),
        ("orc-mob", {"Ogre Bodyguard", "Pit Fighter", "Warlock"}),
        ("ostlanders", {"Ogre Bodyguard"}),
        ("pit-fighters", CORE - {"Elf Ranger"}),
        ("beastmen-raiders", set()),
        ("carnival-of-chaos", set()),
    ],
)
def test_who_may_hire_whom(slug, open_to_it):
    market = Market(Roster(load_book().find_list(slug), (), {}, (), 0), None, Counter())
    assert {name for name in CORE if not any(hiring_objections(market, load_book().find_hireling(name)))} == open_to_it


def test_every_name_in_the_data_leads_somewhere():
    warbands = {*load_book().list_groups(), *load_book().lists()}
    for each in load_book().hirelings().values():
        for entry in (each, *each.variants):
            assert {*entry.only, *entry.never} <= warbands
            assert all(map(load_book().find_item, entry.equipment))
            assert all(
                find_lore(lore, load_book().find_list("undead")) for lore in (entry.magic.lores if entry.magic else ())
            )
        assert set(each.not_with) <= set(load_book().hirelings())
        assert all(load_book().find_item(item) for gear in each.choice for item in gear)
    for each in load_book().lists().values():
        terms = each.hired_swords
        assert not terms or {*(terms.only or ()), *terms.never} <= set(load_book().hirelings())


@pytest.mark.slow
def test_every_hireling_can_be_hired_and_taken_through_a_battle(campaign):
    everyone = list(load_book().hirelings().values())
    for first in range(0, len(everyone), 12):
        band = make_warband(campaign, f"Band {first}", COMPANY[:1])
        expected = {}
        for each in everyone[first : first + 12]:
            willing = ["200+", 6] if each.joins_underdog else [6] if each.hire_roll else []
            dice = RandomDice(Random(first), [2] if "test_to_buy" in each.effect and has_a_caster(band) else willing)
            hired = hire_hireling(band, each.name, by=band.owner, dice=dice, anyway=True)
            assert sum(roster_of(band)[one].rating for one in hired) == each.rating or each.hero
            expected |= dict.fromkeys(hired, each)
        battle(band)
        roster = roster_of(band)
        for one, each in expected.items():
            assert roster[one].models == (not each.one_battle)
            assert (roster[one] in owed_upkeep(roster)) == bool(each.upkeep or each.upkeep_shards)
            assert roster[one].xp == (each.hero.start_xp if each.hero else 0) + (not (each.no_xp or each.is_persona))
        for one in owed_upkeep(roster):
            settle_upkeep(band, one.id, by=band.owner, dice=RandomDice(Random(one.label)))
        assert owed(band) == {}
    assert audit() == []


def has_a_caster(warband):
    roster = roster_of(warband)
    return any(roster.is_one_of(each, ["Spellcaster"]) for each in roster)
