"""What a club keeps of its own rules when a pack is added, put in their place, or dropped."""

import pytest
import yaml

from campaign.clubs import house
from campaign.clubs.models import Campaign
from campaign.rules.packs.pack_files import copy_shipped_list, write_pack
from campaign.warbands import founding
from campaign.warbands.models import Warband
from tests.factories import CampaignFactory
from tests.play import flagged


@pytest.fixture
def add(campaign, organiser):
    return lambda text, replace=False: house.load_pack(campaign, text, replace=replace, by=organiser)


def copy_the_undead(campaign, name, by):
    """Saves a list under its first name, which gives it its id, and then renames it."""
    text = copy_shipped_list("undead")
    house.save_list(campaign, "", text, by=by)
    house.save_list(campaign, "Our Undead", text.replace("Our Undead", name), by=by)


def price_of_a_dreg(campaign, list_name):
    return campaign.ruleset.book.find_list(list_name).unit("Dreg").cost


def test_an_added_pack_replaces_only_the_rolls_that_it_lists(campaign, add):
    add("""tables:
      - {name: Hero injuries, results: [{roll: 64-65, name: Ours}], second_chances: [{has: Helmet}]}""")
    for _ in range(2):
        add("""tables:
          - {name: Hero injuries, results: [{roll: 65-66, name: Theirs}], second_chances: [{has: Shield}]}""")
    table = campaign.ruleset.book.tables()["Hero injuries"]
    assert [table.result_for(score).name for score in (11, 64, 65, 66)] == ["Dead", "Ours", "Theirs", "Theirs"]
    assert [each.has for each in table.second_chances] == ["Helmet", "Shield"]


def test_an_added_pack_switches_no_rule_back_on(campaign, add):
    for name in ("Barding", "Nightmare"):
        add(f"packs: [empire-in-flames]\nswitched_off: {{empire-in-flames: [{name}]}}")
    assert campaign.own_rules.switched_off == {"empire-in-flames": ("Barding", "Nightmare")}


@pytest.mark.parametrize("spelt", ["Eel Pole", "eel-pole"])
def test_an_added_pack_changes_the_clubs_item_of_the_same_name(campaign, add, spelt):
    add("items: [{name: Eel Pole, id: house-pole, cat: melee, cost: 4, strength: 3}]")
    add(f"items: [{{name: {spelt}, cat: melee, cost: 9}}]")
    (entry,) = campaign.own_rules.items
    assert entry.as_written() == {"name": "Eel Pole", "id": "house-pole", "cat": "melee", "cost": 9, "strength": 3}


@pytest.mark.parametrize("replace", [False, True])
def test_warbands_keep_their_list_when_a_pack_has_one_of_its_name(campaign, organiser, add, replace):
    copy_the_undead(campaign, "Marsh Dead", organiser)
    ours = founding.found_warband(campaign, "Ours", campaign.ruleset.book.find_list("Marsh Dead"), by=organiser)
    founding.use_starter(ours, by=organiser)
    theirs = yaml.safe_load(copy_shipped_list("undead")) | {"name": "Marsh Dead", "id": "house-marsh"}
    add(yaml.safe_dump({"lists": [theirs], "warrior_prices": {"house-marsh": {"Dreg": 7}}}), replace)
    assert (flagged(Warband.objects.get(pk=ours.pk)), price_of_a_dreg(campaign, "Marsh Dead")) == ([], 7)


def test_an_added_list_keeps_its_rules_though_one_of_the_clubs_has_its_id(campaign, organiser, add):
    other = CampaignFactory(club=campaign.club)
    copy_the_undead(campaign, "Ours", organiser)
    copy_the_undead(other, "Theirs", organiser)
    house.set_price(other, "Dreg (Theirs)", 7, by=organiser)
    house.set_house_rules(other, {"only_lists": ["Theirs"]}, by=organiser)
    add(write_pack(other.own_rules, "Their rules"))
    assert [price_of_a_dreg(campaign, name) for name in ("Ours", "Theirs")] == [20, 7]
    assert campaign.house.only_lists == (campaign.ruleset.book.find_list("Theirs").slug,)


@pytest.mark.parametrize("order", [1, -1])
def test_one_lists_price_for_a_warrior_wins_over_every_lists(campaign, add, order):
    add("\n  ".join(["prices:", *["Champion (Reikland Mercenaries): 30", "Champion: 40"][::order]]))
    lists = campaign.ruleset.book.lists()
    assert [lists[slug].unit("Champion").cost for slug in ("reiklanders", "middenheimers")] == [30, 40]


def test_the_clubs_own_item_outlasts_a_pack_that_has_one_of_its_name(campaign, organiser, add):
    add("items: [{name: Daemon Weapon, cat: melee, cost: 90}]")
    before, slug = campaign.own_rules.items, "rewards-of-the-shadowlord"
    house.save_entry(campaign, "packs", slug, slug, by=organiser)
    weapon = campaign.ruleset.book.find_item("Daemon Weapon")
    assert (weapon.cost, weapon.strength) == (90, "user+1")
    house.save_entry(campaign, "packs", slug, None, by=organiser)
    assert Campaign.objects.get().own_rules.items == before


def test_a_map_can_be_dropped_after_the_club_has_drawn_on_it(campaign, organiser, add):
    add("""
    packs: [city-map]
    districts:
      - {name: West Gate, at: [5, 50], gate: true, links: [Raven Barracks]}
      - {name: Ford, at: [1, 1], links: [West Gate, Mill]}
      - {name: Mill, at: [9, 9]}
    """)
    house.save_entry(campaign, "packs", "city-map", None, by=organiser)
    assert {each.name: each.links for each in campaign.house.districts} == {"Ford": ("Mill",), "Mill": ()}
