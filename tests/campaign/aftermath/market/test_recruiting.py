import pytest

from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.recruiting import dismiss, reinforce, roll_veterans
from campaign.rules.accounts import Account
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.warbands.founding import hire
from campaign.warbands.rosters import roster_of
from tests.market import act, battle, give, ids, market, set_gold, set_house
from tests.play import COMPANY, did, fighter, gold, make_warband, rating
from wyrdledger.audit import audit


def test_recruits_to_a_seasoned_group_draw_on_the_veterans_roll(campaign):
    band = make_warband(
        campaign, warriors=[COMPANY[0], ("Warriors", "Warrior", 2, ["Sword", "Shield"])], xp={"Warriors": 2}
    )
    battle(band)
    give(band, Account.CHARACTERISTIC, "S", to="Warriors")
    give(band, Account.ITEM, "Sword")
    before, [warriors] = rating(band), ids(band, "Warriors")
    act(roll_veterans, band, dice=[8])

    assert [act(reinforce, band, warriors), act(reinforce, band, warriors)] == [36, 46]
    with pytest.raises(RuleBroken, match="3 XP of veterans, and the roll has 2 left"):
        act(reinforce, band, warriors)
    group = fighter(band, "Warriors")
    assert (group.models, group.xp, group.stat("S"), group.advances_owed) == (4, 3, 4, 0)
    assert (rating(band) - before, roster_of(band).stash) == (16, {})
    hire(band, "Warrior", "Greenhorns", by=band.owner)
    assert act(reinforce, band, *ids(band, "Greenhorns")) == 25
    assert audit() == []


def test_a_new_hero_uses_none_of_the_veterans_roll(veterans):
    battle(veterans, Corvin=did(11))
    act(roll_veterans, veterans, dice=[2])
    before = rating(veterans)
    hire(veterans, "Champion", "Dietrich", by=veterans.owner)
    assert (gold(veterans), rating(veterans) - before, fighter(veterans, "Dietrich").advances_owed) == (465, 13, 0)
    assert market(veterans).veterans_left(fighter(veterans, "Warriors")) == 2


def test_a_groups_rating_follows_its_losses_and_recruits(company):
    set_gold(company, 100)
    first = battle(company)
    assert fighter(company, "Warriors").rating == 24
    second = battle(company, Warriors=did(1))
    assert fighter(company, "Warriors").rating == 21
    act(roll_veterans, company, dice=[4])
    group = fighter(company, "Warriors").id
    assert act(reinforce, company, group, models=2) == 68
    assert (fighter(company, "Warriors").rating, fighter(company, "Warriors").xp) == (35, 2)
    assert [each.sides.get(warband=company).report.warriors[group].models for each in (first, second)] == [4, 4]


def test_the_veterans_roll_is_made_once_and_comes_first(veterans):
    with pytest.raises(RuleBroken, match="roll comes first"):
        act(reinforce, veterans, *ids(veterans, "Marksmen"))
    act(roll_veterans, veterans, dice=[2])
    with pytest.raises(Refusal, match="it was 2"):
        act(roll_veterans, veterans, dice=[12])


def test_the_pool_is_shared_unless_the_club_says_otherwise(veterans):
    act(roll_veterans, veterans, dice=[2])
    act(reinforce, veterans, *ids(veterans, "Marksmen"), models=2)
    with pytest.raises(RuleBroken, match="has 0 left"):
        act(reinforce, veterans, *ids(veterans, "Warriors"))
    set_house(veterans, veteran_roll_per_group=True)
    assert act(reinforce, veterans, *ids(veterans, "Warriors")) == 32
    with pytest.raises(RuleBroken, match="limit of 5"):
        act(reinforce, veterans, *ids(veterans, "Warriors"))


def test_a_recruit_gets_rare_gear_only_from_the_stash(veterans):
    [marksmen] = ids(veterans, "Marksmen")
    act(buy, veterans, "Pistol", warrior=marksmen, anyway=True)
    act(roll_veterans, veterans, dice=[7])
    with pytest.raises(RuleBroken, match="Pistol is rare"):
        act(reinforce, veterans, marksmen)
    give(veterans, Account.ITEM, "Pistol")
    assert act(reinforce, veterans, marksmen) == 25 + 25 + 2


def test_a_group_with_nobody_left_cannot_be_refilled(veterans):
    battle(veterans, Marksmen=did(1, 1, 2, out=3))
    with pytest.raises(Refusal, match="no longer with"):
        act(reinforce, veterans, *ids(veterans, "Marksmen"), anyway=True)


def test_a_mutant_is_hired_with_his_mutations(campaign):
    band = make_warband(campaign, warriors=[("Mal", "Magister", 1, [])], list_slug="cult-of-the-possessed")
    battle(band)
    with pytest.raises(RuleBroken, match="mutation"):
        hire(band, "Mutant", by=band.owner)
    hire(band, "Mutant", "Lumpy", extras=["Daemon Soul", "Cloven Hoofs"], by=band.owner)
    assert (gold(band), fighter(band, "Lumpy").stat("M")) == (430 - 25 - 40 - 40, 5)


def test_dismissing_some_of_a_group_stashes_only_their_gear(veterans):
    act(dismiss, veterans, *ids(veterans, "Warriors"), models=3, keep_gear=True)
    group = fighter(veterans, "Warriors")
    assert (group.models, group.items["Axe"], roster_of(veterans).stash, gold(veterans)) == (1, 1, {"Axe": 3}, 500)
    with pytest.raises(Refusal, match="2 cannot go"):
        act(dismiss, veterans, group.id, models=2)


def test_a_hero_dismissed_during_advances_takes_his_gear(veterans):
    battle(veterans)
    with pytest.raises(RuleBroken, match="takes his equipment"):
        act(dismiss, veterans, *ids(veterans, "Brida"), keep_gear=True)
    act(dismiss, veterans, *ids(veterans, "Brida"))
    assert (fighter(veterans, "Brida").fate, roster_of(veterans).stash) == ("dismissed", {})


def test_dismissing_the_leader_passes_command(veterans):
    give(veterans, Account.EXPERIENCE, to="Corvin")
    battle(veterans, Brida=did(enemies=5))  # claims rest on the experience taken into it
    set_house(veterans, leader_cannot_be_dismissed=True)
    with pytest.raises(RuleBroken, match="leader cannot be dismissed"):
        act(dismiss, veterans, *ids(veterans, "Odo"))
    set_house(veterans)
    act(dismiss, veterans, *ids(veterans, "Odo"), keep_gear=True, anyway=True)
    assert (roster_of(veterans).leader.name, roster_of(veterans).stash) == ("Corvin", {"Sword": 1, "Helmet": 1})
    with pytest.raises(RuleBroken, match="never hire another"):
        hire(veterans, "Mercenary Captain", by=veterans.owner)


def test_a_recruit_does_not_pay_for_the_free_dagger_of_his_groups_fighting_style(campaign):
    warriors = [("Rex", "Pit King", 1, ["Orc Style"]), ("Sluggers", "Pit Fighter", 2, ["Orc Style"])]
    band = make_warband(campaign, warriors=warriors, list_slug="pit-fighters")
    battle(band)
    act(roll_veterans, band, dice=[7])
    assert act(reinforce, band, *ids(band, "Sluggers")) == 35 + 20 + 2 * 1
