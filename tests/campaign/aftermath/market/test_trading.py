from random import Random

import pytest

from campaign.aftermath.market.buying import buy, buy_custom_item, buy_mutation
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.searching import (
    search_for_item,
    search_for_persona,
    use_skill_instead_of_search,
    visit_market,
)
from campaign.aftermath.market.stash import discard_item, move_item, sell_item
from campaign.rules.accounts import FREE_DAGGER, Account
from campaign.rules.dice import RandomDice
from campaign.rules.house_rules import HouseRules
from campaign.rules.loader import load_book
from campaign.rules.refusals import Forbidden, Refusal, RuleBroken
from campaign.rules.trade.wares import catalogue, find_ware, resale_price, upgraded_wares, why_not_sold
from campaign.warbands.founding import hire
from campaign.warbands.rosters import roster_of
from campaign.warbands.undoing import undo
from tests.market import act, battle, give, ids, market, set_gold, set_house
from tests.play import COMPANY, did, fight, fighter, gold, make_warband, side, unfiled
from wyrdledger.audit import audit

SISTERS = [("Hedda", "Sigmarite Matriarch", 1, []), ("Candles", "Novice", 2, [])]


def test_a_hero_searches_once_for_a_rare_item_or_a_character(campaign):
    band = make_warband(campaign, warriors=[each for each in COMPANY if each[0] != "Wendel"], list_slug="marienburgers")
    give(band, Account.SKILL, "Streetwise", to="Odo")
    battle(band, Brida=did(44))
    set_gold(band, 500)
    odo, brida, corvin, pim = ids(band, "Odo", "Brida", "Corvin", "Pim")

    assert act(search_for_item, band, odo, "Gromril Armour", dice=[8]).price == 150
    assert act(buy, band, "Gromril Armour") == 150
    with pytest.raises(RuleBroken, match="Rare 11"):
        act(buy, band, "Gromril Armour")

    assert act(search_for_item, band, corvin, "Handgun", dice=[6]) is None
    with pytest.raises(RuleBroken, match="already searched"):
        act(search_for_item, band, corvin, "Handgun", dice=[12])
    with pytest.raises(RuleBroken, match="out of action"):
        act(search_for_item, band, brida, "Handgun", dice=[12])
    with pytest.raises(RuleBroken, match="out of action"):
        act(search_for_persona, band, "Johann the Knife", [brida], dice=[1])

    assert not act(search_for_persona, band, "Johann the Knife", [pim], dice=[3])
    assert market(band).searchers == []
    assert audit() == []


def test_equipment_sells_for_half_its_base_price(veterans):
    act(search_for_item, veterans, *ids(veterans, "Odo"), "Elven Cloak", dice=[12, 5])
    assert act(buy, veterans, "Elven Cloak") == 150
    act(buy, veterans, "Axe", quantity=2)
    brida = fighter(veterans, "Brida").id
    sold = [act(sell_item, veterans, "Sword", warrior=brida), act(sell_item, veterans, "Axe", quantity=2)]
    assert [*sold, act(sell_item, veterans, "Elven Cloak")] == [5, 4, 50]
    assert gold(veterans) == 500 - 160 + 59

    with pytest.raises(RuleBroken, match="came free"):
        act(sell_item, veterans, FREE_DAGGER, warrior=brida)
    [fighter_id] = act(hire_hireling, veterans, "Pit Fighter")
    with pytest.raises(RuleBroken, match="his own"):
        act(sell_item, veterans, "Helmet", warrior=fighter_id)


def test_a_find_can_be_left_and_lapses_with_the_next_battle(veterans):
    assert act(search_for_item, veterans, *ids(veterans, "Odo"), "Hunting Arrows", dice=[8, 6]).price == 31
    assert gold(veterans) == 500
    battle(veterans)
    assert market(veterans).offers == []
    assert len(market(veterans).searchers) == 5


def test_undoing_a_purchase_puts_the_find_back_on_offer(veterans):
    act(search_for_item, veterans, *ids(veterans, "Odo"), "Lucky Charm", dice=[6])
    act(buy, veterans, "Lucky Charm")
    undo(veterans.entries.latest("pk"), by=veterans.owner)
    assert [offer.ware for offer in market(veterans).offers] == ["Lucky Charm"]


def test_rarity_modifiers_add_up_for_whoever_has_them(veterans):
    give(veterans, Account.ITEM, "Opulent Coach")
    give(veterans, Account.ITEM, "Jewels (20 gc)", to="Odo")
    give(veterans, Account.ITEM, "Jewels (50 gc)")
    give(veterans, Account.SKILL, "Streetwise", to="Brida")
    now = market(veterans)
    cloak = now.roster.list.item("Elven Cloak")
    assert [sum(now.rarity_bonuses(hero, cloak).values()) for hero in now.roster.heroes] == [4, 2, 0, 0, 0]


def test_who_cannot_search(veterans):
    battle(veterans, Brida=did(35, 1), Corvin=did(23, 4))
    battle(veterans)
    assert [hero.label for hero in market(veterans).searchers] == ["Odo", "Corvin", "Pim", "Wendel"]
    set_house(veterans, absentees_cannot_search=True)
    assert [hero.label for hero in market(veterans).searchers] == ["Odo", "Pim", "Wendel"]
    set_house(veterans)
    battle(veterans, Pim=did(11))
    hire(veterans, "Youngblood", "Newt", by=veterans.owner)
    assert [hero.label for hero in market(veterans).searchers] == ["Odo", "Brida", "Corvin", "Wendel"]


def test_searching_waits_for_the_report_but_common_goods_do_not(company, saints):
    fight(side(saints, "won"), unfiled(company, "lost"))
    with pytest.raises(RuleBroken, match="report first"):
        act(search_for_item, company, *ids(company, "Odo"), "Lucky Charm", dice=[9])
    assert act(buy, company, "Helmet") == 10


def test_the_trading_post_opens_after_the_first_battle(company):
    with pytest.raises(RuleBroken, match="after the first battle"):
        act(buy, company, "Lantern")


def test_a_brace_is_one_find_and_an_upgrade_names_its_weapon(veterans):
    odo, brida = ids(veterans, "Odo", "Brida")
    act(search_for_item, veterans, odo, "brace of duelling pistols", dice=[10])
    assert act(buy, veterans, "Brace of Duelling Pistols", warrior=odo) == 60
    assert fighter(veterans, "Odo").items["Duelling Pistol"] == 2
    with pytest.raises(Refusal, match="as in Gromril Axe"):
        act(search_for_item, veterans, brida, "Gromril Weapon", dice=[12])
    act(search_for_item, veterans, brida, "Gromril Sword", dice=[11])
    assert act(buy, veterans, "Gromril Sword", warrior=brida) == 40
    assert act(sell_item, veterans, "Gromril Sword", warrior=brida) == 20


def test_a_group_buys_for_each_model_and_needs_a_find_for_each(veterans):
    odo, warriors = ids(veterans, "Odo", "Warriors")
    assert act(buy, veterans, "Shield", warrior=warriors) == 20
    act(search_for_item, veterans, odo, "Pistol", dice=[8])
    with pytest.raises(RuleBroken, match="Only 1 of the 4"):
        act(buy, veterans, "Pistol", warrior=warriors)
    set_house(veterans, one_find_arms_a_group=True)
    assert act(buy, veterans, "Pistol", warrior=warriors) == 60
    assert fighter(veterans, "Warriors").items["Pistol"] == 1


def test_where_one_find_arms_a_group_two_finds_arm_two_groups(veterans):
    set_house(veterans, one_find_arms_a_group=True)
    for hero in ids(veterans, "Odo", "Brida"):
        act(search_for_item, veterans, hero, "Pistol", dice=[8])
    assert [act(buy, veterans, "Pistol", warrior=group) for group in ids(veterans, "Warriors", "Marksmen")] == [60, 45]
    assert market(veterans).offers == []


def test_where_one_find_arms_a_group_two_finds_give_each_model_two(veterans):
    set_house(veterans, one_find_arms_a_group=True)
    odo, brida, warriors = ids(veterans, "Odo", "Brida", "Warriors")
    act(search_for_item, veterans, odo, "Pistol", dice=[8])
    with pytest.raises(RuleBroken, match="Only 4 of the 8"):
        act(buy, veterans, "Pistol", warrior=warriors, quantity=2)
    act(search_for_item, veterans, brida, "Pistol", dice=[8])
    assert act(buy, veterans, "Pistol", warrior=warriors, quantity=2) == 120


def test_haggle_takes_2d6_off_one_item_once_and_never_below_1(veterans):
    give(veterans, Account.SKILL, "Haggle", to="Odo")
    assert act(buy, veterans, "Axe", quantity=2, haggle=True, dice=[9]) == 1 + 5
    with pytest.raises(Refusal, match="still haggle"):
        act(buy, veterans, "Heavy Armour", haggle=True, dice=[9])
    battle(veterans)
    assert act(buy, veterans, "Heavy Armour", haggle=True, dice=[9]) == 41


def test_a_map_is_rolled_for_when_it_is_bought(veterans):
    act(search_for_item, veterans, *ids(veterans, "Odo"), "Mordheim Map", dice=[9, 10])
    assert act(buy, veterans, "Mordheim Map", dice=[5]) == 30
    assert roster_of(veterans).stash == {"Mordheim Map (Accurate)": 1}


def test_a_wolfcloak_is_paid_for_whether_or_not_it_is_won(campaign):
    band = make_warband(campaign, list_slug="middenheimers")
    battle(band)
    odo = fighter(band, "Odo").id
    act(buy, band, "Wolfcloak", warrior=odo, dice=[5])
    assert (gold(band), "Wolfcloak" in fighter(band, "Odo").items) == (14, False)
    act(buy, band, "Wolfcloak", warrior=odo, dice=[4])
    assert (gold(band), "Wolfcloak" in fighter(band, "Odo").items) == (4, True)


def test_a_lost_heirloom_costs_half_as_much_again(campaign):
    warriors = [("Ivan", "Druzhina Captain", 1, ["Sword", "Heavy Armour"]), ("Men", "Warrior", 2, [])]
    band = make_warband(campaign, warriors=warriors, list_slug="kislevites")
    battle(band, Ivan=did(36))
    ivan = fighter(band, "Ivan").id
    assert [act(buy, band, item, warrior=ivan) for item in ("Sword", "Heavy Armour")] == [10, 75]


@pytest.mark.parametrize(
    ("slug", "warriors", "item", "terms"),
    [
        ("reiklanders", COMPANY, "Blessed Water", "10 + 3D6 gc, Rare 6"),
        ("sisters-of-sigmar", SISTERS, "Holy Water", "10 + 3D6 gc, Common"),
        ("skaven", [("Skab", "Assassin Adept", 1, [])], "Black Lotus", "10 + D6 gc, Rare 7"),
        ("orc-mob", [("Grub", "Orc Boss", 1, [])], "Mad Cap Mushrooms", "30 + 3D6 gc, Rare 9"),
        ("orc-mob", [("Runts", "Goblin Warrior", 2, [])], "Mad Cap Mushrooms", "25 gc, Common"),
        ("witch-hunters", [("Priest", "Warrior-Priest", 1, [])], "Holy Relic", "15 + 3D6 gc, Rare 6"),
        ("lizardmen", [("Itzi", "Skink Priest", 1, [])], "Light Armour", "50 gc, Common"),
        ("lizardmen", [("Itzi", "Skink Priest", 1, [])], "Dark Venom", "20 gc, Common"),
    ],
)
def test_some_buyers_get_other_terms(campaign, slug, warriors, item, terms):
    roster = roster_of(make_warband(campaign, warriors=warriors, list_slug=slug))
    ware = find_ware(item, roster, roster.living[0])
    assert f"{ware.price}, {ware.availability}" == terms


def test_house_prices_grades_and_rounding(veterans):
    set_house(veterans, prices={"Axe": 7, "Pistol": 10, "Sling": 0}, grades=["core"], resale_rounds_up=True)
    assert (act(buy, veterans, "Axe"), act(sell_item, veterans, "Axe"), act(buy, veterans, "Sling")) == (7, 4, 0)
    assert act(buy, veterans, "Brace of Pistols", anyway=True) == 20
    assert act(buy, veterans, "Gromril Axe", anyway=True) == 28
    with pytest.raises(RuleBroken, match="grade 1a"):
        act(buy, veterans, "Torch")


def test_a_purchase_obeys_the_purse_and_what_he_may_carry(veterans):
    set_gold(veterans, 9)
    with pytest.raises(RuleBroken, match="1 gc short"):
        act(buy, veterans, "Helmet")
    with pytest.raises(RuleBroken, match="not on the equipment list"):
        act(buy, veterans, "Sling", warrior=fighter(veterans, "Odo").id)
    assert act(buy, veterans, "Sling") == 2


def test_gear_moves_per_model(veterans):
    odo, warriors, marksmen = ids(veterans, "Odo", "Warriors", "Marksmen")
    with pytest.raises(Refusal, match="takes 3 more"):
        act(move_item, veterans, "Helmet", source=odo, target=warriors)
    act(move_item, veterans, "Axe", source=warriors, target=marksmen)
    assert roster_of(veterans).stash == {"Axe": 1}
    act(move_item, veterans, "battle axe", target=odo)
    act(move_item, veterans, "Crossbow", source=marksmen)
    assert roster_of(veterans).stash == {"Crossbow": 3}
    assert (fighter(veterans, "Odo").items["Axe"], fighter(veterans, "Marksmen").items["Axe"]) == (1, 1)
    assert act(sell_item, veterans, "Axe", warrior=marksmen) == 6


def test_what_is_gone_cannot_be_moved_sold_or_lost_again(veterans):
    odo = fighter(veterans, "Odo").id
    act(discard_item, veterans, "Helmet", warrior=odo)
    for use_case, whose in ((discard_item, "warrior"), (sell_item, "warrior"), (move_item, "source")):
        with pytest.raises(Refusal, match="Helmet"):
            act(use_case, veterans, "Helmet", **{whose: odo})
    battle(veterans, Brida=did(11))
    with pytest.raises(Refusal, match="no longer with"):
        act(move_item, veterans, "Sword", source=fighter(veterans, "Brida").id)


def test_an_item_of_the_players_own(veterans):
    assert act(buy_custom_item, veterans, "Grandfather's  Whistle", 7, warrior=fighter(veterans, "Warriors").id) == 28
    act(move_item, veterans, "Grandfather's Whistle", source=fighter(veterans, "Warriors").id)
    with pytest.raises(Refusal, match="say what it sells for"):
        act(sell_item, veterans, "Grandfather's Whistle")
    assert act(sell_item, veterans, "Grandfather's Whistle", price=3, quantity=4) == 12
    with pytest.raises(RuleBroken, match="in the price list"):
        act(buy_custom_item, veterans, "elven cloak", 1)


def test_a_merchant_haggles_sells_dearer_and_visits_one_market(veterans):
    [merchant] = act(hire_hireling, veterans, "Arabian Merchant")
    battle(veterans)
    assert act(buy, veterans, "Heavy Armour", quantity=2, haggle=True, dice=[7]) == 93
    assert act(sell_item, veterans, "Heavy Armour", dice=[7]) == 32
    assert act(sell_item, veterans, "Sword", warrior=fighter(veterans, "Odo").id, dice=[12]) == 10
    act(visit_market, veterans, merchant, dice=["Black Market", 2, "Dark Venom", 3])
    assert (act(buy, veterans, "Dark Venom"), roster_of(veterans).stash["Dark Venom"]) == (30, 3)
    with pytest.raises(RuleBroken, match="one market"):
        act(visit_market, veterans, merchant, dice=["Fencer", 1])
    battle(veterans)
    assert act(visit_market, veterans, merchant, dice=["Fencer", 2, "Ithilmar Sword"]).price == 15
    battle(veterans, **{"Arabian Merchant": did(5)})
    assert (market(veterans).merchants, act(sell_item, veterans, "Heavy Armour")) == ([], 25)


@pytest.mark.parametrize("skill", ["Banditry", "Master of Poisons", "Poisoner", "Fungus Farmer", "Forbidden Rite"])
def test_a_side_line_uses_up_the_search(veterans, skill):
    give(veterans, Account.SKILL, skill, to="Odo")
    use_skill_instead_of_search(
        veterans, *ids(veterans, "Odo"), skill, by=veterans.owner, dice=RandomDice(Random(1), [2])
    )
    assert "Odo" not in [hero.label for hero in market(veterans).searchers]
    assert "nothing came" not in veterans.entries.latest("pk").words


def test_the_mutant_skill_buys_one_mutation_later(veterans):
    give(veterans, Account.SKILL, "Mutant", to="Odo")
    act(buy_mutation, veterans, *ids(veterans, "Odo"), dice=["Cloven Hoofs"])
    assert (gold(veterans), fighter(veterans, "Odo").stat("M")) == (460, 5)
    with pytest.raises(Refusal, match="no skill"):
        act(buy_mutation, veterans, *ids(veterans, "Odo"), dice=["Spines"])


def test_only_its_player_trades_and_only_for_its_own_warriors(veterans, saints):
    with pytest.raises(Forbidden):
        buy(veterans, "Axe", by=saints.owner)
    with pytest.raises(Refusal, match="not on this roster"):
        act(buy, veterans, "Axe", warrior=fighter(saints, "Odo").id)


@pytest.mark.slow
def test_every_ware_can_be_bought_and_sold(veterans):
    warband_list, house, dice = load_book().find_list("reiklanders"), HouseRules(), RandomDice(Random(4))
    odo = fighter(veterans, "Odo").id
    for listed in catalogue(warband_list, house):
        for ware in upgraded_wares(listed.item, warband_list, house)[:1] if listed.needs_weapon else [listed]:
            buyer = odo if "test_to_buy" in ware.item.effect else None
            dice = RandomDice(dice.random, [1] * bool(buyer))
            assert buy(veterans, ware.name, by=veterans.owner, warrior=buyer, dice=dice, anyway=True) >= ware.cost
            *_, (item, count) = veterans.lines.filter(account=Account.ITEM).order_by("pk").values_named("key", "amount")
            fetched = act(sell_item, veterans, item, warrior=buyer, quantity=count, anyway=True)
            assert fetched == resale_price(item, warband_list, house) * ware.quantity <= ware.cost
    assert roster_of(veterans).stash == {}


def test_who_is_sold_what():
    def sold(slug):
        warband_list = load_book().find_list(slug)
        return {
            w.name
            for w in catalogue(warband_list, HouseRules())
            if not why_not_sold(w.item, warband_list, HouseRules())
        }

    assert {"Warplock Pistol", "Black Lotus"} <= sold("skaven") - sold("witch-hunters")
    assert {"Wardog", "Warhorse", "Brazier Iron"} <= sold("witch-hunters") - sold("skaven")


def test_a_list_that_keeps_its_own_prices_keeps_its_price_for_a_brace():
    nuln = load_book().find_list("gunnery-school-of-nuln")
    prices = {ware.name: ware.price for ware in catalogue(nuln, HouseRules())}
    braces = ("Pistols", "Duelling Pistols", "Double-barrelled Pistols")
    assert [prices[f"Brace of {name}"] for name in braces] == ["20 gc", "35 gc", "35 gc"]


def test_a_lists_rarity_penalty_spares_its_own_goods(campaign):
    band = make_warband(campaign, warriors=[("Big", "Captain", 1, [])], list_slug="maneaters")
    battle(band)
    big = fighter(band, "Big")
    assert [
        sum(market(band).rarity_bonuses(big, load_book().find_item(name)).values())
        for name in ("Luck-Gnoblar", "Lucky Charm")
    ] == [0, -1]


def test_one_with_a_deep_wound_does_not_haggle(veterans):
    give(veterans, Account.SKILL, "Haggle", to="Odo")
    battle(veterans, Odo=did(35, 1))
    with pytest.raises(Refusal, match="Nobody in the warband can still haggle"):
        act(buy, veterans, "Sword", haggle=True)


def test_a_tea_ceremony_teaches_another_hero(veterans):
    give(veterans, Account.SKILL, "Tea Ceremony", to="Odo")
    act(use_skill_instead_of_search, veterans, *ids(veterans, "Odo"), "Tea Ceremony", dice=[3, "Pim"])
    assert (fighter(veterans, "Odo").xp, fighter(veterans, "Pim").xp, gold(veterans)) == (21, 2, 490)
