"""Each district of the city map gives what mordheim-map.com says, and the receipt names it."""

import pytest

from campaign.aftermath.advancing import learn_starting_spells
from campaign.aftermath.exploring import sell_wyrdstone
from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import reinforce, roll_veterans
from campaign.aftermath.market.searching import search_for_item, search_for_persona
from campaign.aftermath.market.stash import sell_item
from campaign.battles.district_choice import DistrictChoice
from campaign.rules.accounts import Account
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.maps.territory import CampaignMap
from campaign.rules.refusals import Refusal
from campaign.rules.trade.hire_terms import hire_fee
from campaign.rules.trade.recruits import plan_reinforcement
from campaign.warbands.founding import hire
from campaign.warbands.rosters import roster_of
from campaign.web.clock import club_today
from tests.campaign.aftermath.helpers import CULT, DWARFS, UNDEAD, latest, play, search
from tests.market import act, give, ids, market, set_gold
from tests.play import did, fight, fighter, gold, guest, make_warband, side

GATES = ("West Gate", "River Gate", "East Gate", "South Gate")
HARD_FOUGHT = {
    *("Executioner's Square", "Rich Quarter", "Statue of Count Gotthard", "The Cemetery", "The Gaol", "City Hall"),
    *("Clock Tower", "Fence Alley", "Market Square", "Poor Quarter", "The Pit", "Middle Bridge"),
}
RICH_IN_WYRDSTONE = {
    *("Count Steinhardt's Palace", "Executioner's Square", "Rich Quarter", "The Cemetery", "The Gaol", "Clock Tower"),
    *("Merchants' Quarter", "Market Square", "The Pit", "Middle Bridge", "The Rock"),
}
# What is paid when each die of a price rolls 1. Halves round down.
HALF_PRICE_GOODS = {
    "Artisan Quarters": {
        **{"Cathayan Silk Clothes": 26, "Hunting Arrows": 13, "Lantern": 5},
        **{"Net": 2, "Rope & Hook": 2, "Superior Blackpowder": 15},
    },
    "Count Steinhardt's Palace": {"Horse": 20, "Warhorse": 40, "Wardog": 13},
    "Dwarven District": {"Bugman's Ale": 26, "Gromril Armour": 75, "Gromril Sword": 20},
    "Amphitheatre": {"Net": 2},
    "Fence Alley": {"Black Lotus": 5, "Crimson Shade": 18},
    "Little Moot": {"Halfling Cookbook": 16},
    "Merchants' Quarter": {"Elf Bow": 19, "Elven Cloak": 55, "Ithilmar Armour": 45, "Ithilmar Sword": 15},
    "Sage's Hall": {"Tome of Magic": 112},
    "The Great Library": {"Halfling Cookbook": 16, "Mordheim Map": 12, "Tome of Magic": 112},
}
HALF_PRICE_HIRES = {
    "Count Steinhardt's Palace": ("Freelancer", 25),
    "Dwarven District": ("Dwarf Troll Slayer", 12),
    "Raven Barracks": ("Ogre Bodyguard", 40),
    "The Gaol": ("Gaoler", 15),
    "Amphitheatre": ("Pit Fighter", 15),
    "Little Moot": ("Halfling Scout", 7),
    "Merchants' Quarter": ("Elf Ranger", 20),
    "Sage's Hall": ("Warlock", 15),
    **dict.fromkeys(GATES, ("Luthor Wolfenbaum", 30)),
}


class Lowest(Dice):
    """Rolls the lowest score of every die that it is not given."""

    def reply(self, question):
        return super().reply(question) or Dice([int(question.die.split("D")[0] or 1)]).reply(question)


def take(warband, district, **tallies):
    """Wins that district from a guest."""
    fight(side(warband, "won", **tallies), guest("lost"), district=district, anyway=True)


def last_words(warband):
    return warband.entries.latest("pk").words


@pytest.fixture
def company(city):
    set_gold(warband := make_warband(city), 2000)
    return warband


def test_the_city_has_the_sources_districts_links_and_marks(city):
    drawn = CampaignMap(city.house)
    assert (len(drawn.districts), sum(map(len, drawn.neighbours.values()))) == (30, 2 * 63)
    assert {(each.name, each.fee) for each in drawn.gates} == {(name, 5) for name in GATES}
    assert {name for name, each in drawn.districts.items() if each.hard_fought} == HARD_FOUGHT
    assert {name: each.shards for name, each in drawn.districts.items() if each.shards} == dict.fromkeys(
        RICH_IN_WYRDSTONE, "D3"
    )


@pytest.mark.parametrize("district", HALF_PRICE_GOODS)
def test_goods_at_half_price(company, district):
    take(company, district)
    (odo,), paid = ids(company, "Odo"), {}
    for item in HALF_PRICE_GOODS[district]:
        if item not in ("Lantern", "Net", "Rope & Hook"):
            search_for_item(company, odo, item, by=company.owner, dice=Lowest([12]), anyway=True)
        paid[item] = buy(company, item, by=company.owner, dice=Lowest(), anyway=True)
        assert district in last_words(company)
    assert paid == HALF_PRICE_GOODS[district]
    assert act(buy, company, "Sword") == 10


def test_a_holy_tome_at_half_price(city):
    sisters = make_warband(city, warriors=[("Hedda", "Sigmarite Matriarch", 1, [])], list_slug="sisters-of-sigmar")
    take(sisters, "The Great Library")
    offer = search_for_item(sisters, *ids(sisters, "Hedda"), "Holy Tome", by=sisters.owner, dice=Lowest([12]))
    assert offer.price == 55


@pytest.mark.parametrize("district", HALF_PRICE_HIRES)
def test_hirelings_at_half_price(company, district):
    name, fee = HALF_PRICE_HIRES[district]
    hireling = company.list.book.find_hireling(name)
    assert hire_fee(roster_of(company), hireling) // 2 == fee
    take(company, district)
    assert hire_fee(roster_of(company), hireling) == fee


def test_a_half_price_hire_is_named_and_his_upkeep_is_whole(company):
    take(company, "Raven Barracks")
    had = gold(company)
    act(hire_hireling, company, "Ogre Bodyguard")
    assert (had - gold(company), roster_of(company).hirelings[0].unit.upkeep) == (40, 30)
    assert "Raven Barracks" in last_words(company)


@pytest.mark.parametrize("gate", GATES)
def test_luthor_is_found_at_a_gate_with_no_roll(company, gate):
    take(company, gate)
    assert act(search_for_persona, company, "Luthor Wolfenbaum", ids(company, "Odo"), dice=[])


def test_the_barracks_buy_weapons_and_armour_back_at_their_price(company):
    take(company, "Raven Barracks")
    act(buy, company, "Lantern")
    sold = [act(sell_item, company, item, warrior=ids(company, "Odo")[0]) for item in ("Sword", "Helmet")]
    assert "Raven Barracks" in last_words(company)
    assert [*sold, act(sell_item, company, "Lantern")] == [10, 10, 5]


@pytest.mark.parametrize(("district", "shards"), [("Executioner's Square", [2]), ("Poor Quarter", [])])
def test_one_more_exploration_die(company, district, shards):
    take(company, district, Pim=did(44))
    assert search(company, 1, 2, 3, 4, 5, 6, *shards).wyrdstone == 4 + sum(shards)
    assert f"{district}: 1 more die" in last_words(company)


def test_city_hall_moves_one_die_by_one(company):
    take(company, "City Hall", Pim=did(44), Wendel=did(44))
    assert search(company, 1, 2, 3, 5, "City Hall: 5 to 6").wyrdstone == 3


@pytest.mark.parametrize("district", ["Rich Quarter", "Clock Tower"])
def test_a_location_gives_its_most(company, district):
    take(company, district, Pim=did(44), Wendel=did(44))
    had = gold(company)
    roster = search(company, 6, 6, 1, 2, 3)  # Ruined Hovels have D6 gc
    assert (roster.gold - had, roster.wyrdstone) == (6, 3 + 3)


@pytest.mark.parametrize(("die", "heroes", "shards"), [(2, 4, 3 + 1), (3, 5, 3 + 5 + 1)])
def test_the_pit_may_take_the_place_of_a_location(company, die, heroes, shards):
    take(company, "The Pit", Pim=did(44), Wendel=did(44))
    roster = search(company, 6, 6, 1, 2, "go", "Brida", die, *[4] * (die > 2), 1)
    assert (len(roster.heroes), roster.wyrdstone) == (heroes, shards)


def test_the_possessed_bring_the_most_from_the_pit(city):
    take(cult := make_warband(city, warriors=CULT, list_slug="cult-of-the-possessed"), "The Pit")
    assert search(cult, 1, 1, 2, "go", "Magus", 3, 1).wyrdstone == 1 + 7 + 1


def test_the_rock_pays_a_fifth_more_rounded_down(company):
    take(company, "The Rock")
    give(company, Account.WYRDSTONE, amount=5)
    had = gold(company)
    sell_wyrdstone(latest(company), Dice([2]), by=company.owner)
    assert gold(company) - had == 45 + 9
    assert "The Rock" in last_words(company)


def test_market_square_adds_two_to_a_rarity_roll(company):
    take(company, "Market Square")
    odo, brida = ids(company, "Odo", "Brida")
    assert not act(search_for_item, company, odo, "Gromril Armour", dice=[8])
    assert act(search_for_item, company, brida, "Gromril Armour", dice=[9])
    assert "Market Square +2" in last_words(company)


@pytest.mark.parametrize(
    ("district", "is_human", "veterans"),
    [("Quayside", True, 11), ("Quayside", False, 7), ("Memorial Gardens", True, 7), ("Memorial Gardens", False, 11)],
)
def test_a_third_die_for_veterans(city, company, district, is_human, veterans):
    warband = company if is_human else make_warband(city, "Hold", DWARFS, list_slug="dwarf-treasure-hunters")
    take(warband, district)
    act(roll_veterans, warband, dice=[7, 4])
    assert market(warband).veterans_left(fighter(warband, "Warriors" if is_human else "Kin")) == veterans


def test_veterans_taken_on_the_third_die_leave_the_usual_roll_to_other_groups(city):
    warriors = [("Magus", "Magister", 1, []), ("Flock", "Brethren", 2, []), ("Horns", "Beastman", 1, [])]
    cult = make_warband(city, warriors=warriors, list_slug="cult-of-the-possessed", xp={"Flock": 2, "Horns": 2})
    take(cult, "Quayside")
    act(roll_veterans, cult, dice=[4, 3])
    flock, horns = ids(cult, "Flock", "Horns")
    act(reinforce, cult, flock)
    assert market(cult).veterans_left(fighter(cult, "Horns")) == 4
    act(reinforce, cult, horns)
    assert [market(cult).veterans_left(fighter(cult, group)) for group in ("Flock", "Horns")] == [1, 1]


def test_the_cemetery_sells_the_dead_cheaply(city):
    undead = make_warband(city, warriors=UNDEAD, list_slug="undead")
    take(undead, "The Cemetery")
    had = gold(undead)
    act(hire, undead, "Ghoul", "Diggers")
    assert had - gold(undead) == 30
    assert plan_reinforcement(market(undead), fighter(undead, "Dead"), 1).fee == 10


def test_a_spell_is_chosen_through_sages_hall(city):
    undead = make_warband(city, warriors=UNDEAD, list_slug="undead")
    take(undead, "Sage's Hall")
    act(learn_starting_spells, undead, *ids(undead, "Nix"), dice=["Spell of Doom"])
    assert list(fighter(undead, "Nix").spells) == ["Spell of Doom"]


@pytest.mark.parametrize(
    ("district", "dice", "is_whole"),
    [
        *(("Temple of Morr", (injury, die), die > 4) for injury in (11, 15) for die in (4, 5)),
        *(("Temple of Sigmar", (injury, die), die > 4) for injury in (22, 34) for die in (4, 5)),
        ("Temple of Sigmar", (35, 5), True),
        ("Temple of Morr", (22,), False),
        ("The Gaol", (61,), True),
    ],
)
def test_second_chances_on_the_injury_chart(company, district, dice, is_whole):
    take(company, district)
    was = fighter(company, "Pim")
    play(company, Pim=did(*dice))
    now = fighter(company, "Pim")
    assert (now.models == 1 and now.profile == was.profile and not (now.games_to_miss or now.is_captive)) == is_whole


def test_the_amphitheatre_wins_a_pit_fight(company):
    take(company, "Amphitheatre")
    had, xp = gold(company), fighter(company, "Pim").xp
    play(company, "lost", Pim=did(65))
    assert (gold(company) - had, fighter(company, "Pim").xp - xp) == (50, 1 + 2)


@pytest.mark.parametrize(
    ("district", "words"), [("Statue of Count Gotthard", "+1 Leadership"), ("The Cemetery", "Fear")]
)
def test_what_counts_at_the_table_is_shown_before_the_next_battle(city, company, district, words):
    take(company, district)
    city.refresh_from_db()
    notes = DistrictChoice(city, [company], club_today(), "West Gate").notes
    assert any(district in note and words in note for note in notes)


def test_a_win_that_finds_wyrdstone_is_asked_for_its_die(company):
    take(company, "Count Steinhardt's Palace", Pim=did(44), Wendel=did(44))
    with pytest.raises(Unanswered, match="Won in Count Steinhardt"):
        search(company, 1, 2, 3, 4)
    with pytest.raises(Refusal, match="impossible on a D3"):
        search(company, 1, 2, 3, 4, 4)
