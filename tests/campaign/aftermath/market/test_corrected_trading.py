"""What becomes of searches, purchases and sales when the past under them changes."""

from dataclasses import replace

import pytest

from campaign.aftermath.market.buying import buy, buy_custom_item, buy_mutation
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.searching import search_for_item, visit_market
from campaign.aftermath.market.stash import discard_item, move_item, sell_item
from campaign.rules.accounts import Account
from campaign.rules.refusals import Refusal
from campaign.rules.trade import wares
from campaign.warbands.rosters import roster_of
from scenarios.reports.correcting import void_battle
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
from tests.market import act, battle, give, ids, market, set_gold, set_house
from tests.play import did, fighter, flagged, gold, make_warband, organiser_of

pytestmark = pytest.mark.usefixtures("audited")


@pytest.mark.parametrize(("purse", "flags"), [(500, []), (45, ["The treasury is 15 gc short."])])
def test_a_henchman_who_recovers_after_all_is_armoured_and_paid_for(company, purse, flags):
    logged = fought(company, purse, Marksmen=DIES)
    assert act(buy, company, "Light Armour", warrior=fighter(company, "Marksmen").id) == 40
    correct(logged, company, Marksmen=RECOVERS)
    group = fighter(company, "Marksmen")
    assert (group.models, group.items["Light Armour"], gold(company), flagged(company)) == (3, 1, purse - 60, flags)
    correct(logged, company, Marksmen=DIES)
    assert (gold(company), flagged(company)) == (purse - 40, [])


def test_the_price_of_one_outlives_a_change_of_house_rules_and_of_the_book(company, monkeypatch):
    logged = fought(company, Marksmen=DIES)
    [marksmen] = ids(company, "Marksmen")
    act(buy, company, "Helmet", warrior=marksmen)
    act(sell_item, company, "Crossbow", warrior=marksmen)
    act(buy_custom_item, company, "Red Sash", 3, warrior=marksmen)
    set_house(company, prices={"Helmet": 25, "Crossbow": 100})
    priced = wares.ware_of
    monkeypatch.setattr(wares, "ware_of", lambda *args: replace(priced(*args), cost=77))
    correct(logged, company, Marksmen=RECOVERS)
    assert (gold(company), flagged(company)) == (500 + 3 * (-10 + 12 - 3), [])


def test_a_price_that_needs_one_more_die_waits_for_it(campaign):
    warriors = [("Hedda", "Sigmarite Matriarch", 1, []), ("Candles", "Sigmarite Sister", 2, [])]
    sisters = make_warband(campaign, warriors=warriors, list_slug="sisters-of-sigmar")
    logged = fought(sisters, Candles=DIES)
    act(buy, sisters, "Holy Water", warrior=fighter(sisters, "Candles").id, dice=[5], anyway=True)
    bought = last_act(sisters)
    correct(logged, sisters, Candles=RECOVERS)
    assert (gold(sisters), "2 of 2" in waits(sisters)[0]) == (500, True)
    change(bought, 5, 7, anyway=True)
    assert (gold(sisters), waits(sisters)) == (500 - 15 - 17, [])


def test_a_haggled_price_stands_when_the_haggler_dies(company):
    give(company, Account.SKILL, "Haggle", to="Brida")
    logged = fought(company)
    act(buy, company, "Heavy Armour", haggle=True, dice=[9])
    correct(logged, company, Brida=HERO_DIES)
    assert (gold(company), flagged(company)) == (459, [])


@pytest.fixture
def search(veterans):
    """Odo's roll for Hunting Arrows, which have been bought for 28 gc and handed to him."""
    [odo] = ids(veterans, "Odo")
    act(search_for_item, veterans, odo, "Hunting Arrows", dice=[8, 3])
    rolled = last_act(veterans)
    act(buy, veterans, "Hunting Arrows")
    act(move_item, veterans, "Hunting Arrows", target=odo)
    return rolled


def has_arrows(warband):
    return bool(fighter(warband, "Odo").items.get("Hunting Arrows"))


def test_a_purchase_waits_while_its_rarity_roll_is_undone(veterans, search):
    toggle(search)
    [flag] = flagged(veterans)
    assert "The roll that found Hunting Arrows no longer stands. 1 later step waits with it." in flag
    assert (has_arrows(veterans), gold(veterans), roster_of(veterans).stash) == (False, 500, {})
    toggle(search)
    assert (has_arrows(veterans), gold(veterans), flagged(veterans), market(veterans).offers) == (True, 472, [], [])


def test_a_fresh_rarity_roll_does_not_also_keep_the_purchase(veterans, search):
    toggle(search)
    act(search_for_item, veterans, *ids(veterans, "Odo"), "Hunting Arrows", dice=[12, 1])
    assert (has_arrows(veterans), gold(veterans), len(waits(veterans))) == (False, 500, 1)
    assert len(market(veterans).offers) == 1
    with pytest.raises(Refusal, match="done again"):
        toggle(search)


def test_a_purchase_follows_the_changed_dice_of_its_search(veterans, search):
    change(search, 7)
    assert (has_arrows(veterans), gold(veterans), len(waits(veterans))) == (False, 500, 1)
    change(search, 9, 6)
    assert (has_arrows(veterans), gold(veterans), flagged(veterans)) == (True, 469, [])


def test_a_purchase_made_anyway_needs_no_roll(company):
    logged = fought(company)
    act(buy, company, "Lucky Charm", anyway=True)
    correct(logged, company, Brida=HERO_DIES)
    assert (roster_of(company).stash, flagged(company)) == ({"Lucky Charm": 1}, [])


def test_a_dead_heros_search_is_flagged_only_if_his_find_was_bought(company):
    logged = fought(company)
    for hero, item in zip(ids(company, "Brida", "Corvin"), ("Lucky Charm", "Pistol"), strict=True):
        act(search_for_item, company, hero, item, dice=[12])
    act(buy, company, "Pistol")
    correct(logged, company, Brida=HERO_DIES)
    assert (market(company).offers, gold(company), flagged(company)) == ([], 485, [])
    correct(logged, company, Corvin=HERO_DIES)
    assert (len(market(company).offers), gold(company), len(waits(company))) == (1, 500, 1)


def test_purchases_and_their_rolls_outlive_a_void(company):
    battle(company)
    logged = battle(company)
    act(search_for_item, company, *ids(company, "Odo"), "Lucky Charm", dice=[12])
    act(buy, company, "Lucky Charm")
    void_battle(logged, by=organiser_of(company.campaign))
    assert (roster_of(company).stash, gold(company), flagged(company)) == ({"Lucky Charm": 1}, 14, [])


def test_a_merchants_find_and_a_mutation_are_planned_again_unchanged(company):
    set_gold(company, 100)
    [merchant] = act(hire_hireling, company, "Arabian Merchant")
    give(company, Account.SKILL, "Mutant", to="Odo")
    logged = fought(company)
    act(visit_market, company, merchant, dice=["Black Market", 2, "Dark Venom", 3])
    act(buy, company, "Dark Venom")
    act(sell_item, company, "Helmet", warrior=fighter(company, "Odo").id, dice=[3])
    act(buy_mutation, company, *ids(company, "Odo"), dice=["Cloven Hoofs"])
    correct(logged, company, Pim=HERO_DIES)
    assert (gold(company), roster_of(company).stash, flagged(company)) == (438, {"Dark Venom": 3}, [])
    assert not company.entries.filter(is_undo=True).exclude(kind="report").exists()


@pytest.mark.parametrize("use_case", [sell_item, discard_item, move_item])
def test_parting_with_an_item_that_is_no_longer_there_waits(company, use_case):
    logged = fought(company)
    act(use_case, company, "sword", **{"source" if use_case is move_item else "warrior": fighter(company, "Brida").id})
    before = gold(company), roster_of(company).stash
    correct(logged, company, Brida=did(36))  # Robbed
    [flag] = flagged(company)
    assert "There is no Sword with Brida." in flag
    assert (gold(company), roster_of(company).stash, fighter(company, "Brida").items.get("Sword", 0)) == (500, {}, 0)
    correct(logged, company)
    assert ((gold(company), roster_of(company).stash), flagged(company)) == (before, [])


def test_arming_a_group_that_has_grown_waits_for_the_stash(company):
    logged = fought(company, Marksmen=DIES)
    act(buy, company, "Helmet", quantity=2)
    act(move_item, company, "Helmet", target=fighter(company, "Marksmen").id)
    correct(logged, company, Marksmen=RECOVERS)
    assert (roster_of(company).stash, "takes 1 more of Helmet" in waits(company)[0]) == ({"Helmet": 2}, True)


def test_a_correction_that_does_not_touch_a_search_leaves_it_be_though_the_book_has_changed(company, monkeypatch):
    logged = fought(company)
    act(search_for_item, company, *ids(company, "Odo"), "Lucky Charm", dice=[6])
    act(buy, company, "Lucky Charm")
    priced = wares.ware_of
    monkeypatch.setattr(wares, "ware_of", lambda *args: replace(priced(*args), rarity=12))
    correct(logged, company, Pim=HERO_DIES)
    assert (roster_of(company).stash, market(company).offers, flagged(company)) == ({"Lucky Charm": 1}, [], [])
    assert not company.entries.filter(is_undo=True).exclude(kind="report").exists()
