"""Each kind of house rule, from the organiser's form to a player's roster."""

import io
import re
from html import unescape
from random import Random
from textwrap import dedent

import pytest
from django.urls import reverse

from campaign.aftermath.advancing import learn_starting_spells, take_advance
from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import reinforce
from campaign.aftermath.market.stash import sell_item
from campaign.clubs import house
from campaign.clubs.models import Campaign
from campaign.rules import loader
from campaign.rules.accounts import Account
from campaign.rules.book.summaries import find_summaries
from campaign.rules.dice import Dice, RandomDice
from campaign.rules.house_rules import Entry, HouseRules
from campaign.rules.packs.pack_files import copy_shipped_list
from campaign.rules.packs.things import Hirelings, Items, Skills, Spells
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.trade.wares import find_ware
from campaign.warbands import founding
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from campaign.warbands.undoing import undo
from tests.campaign.clubs.people import at
from tests.factories import CampaignFactory, MemberFactory
from tests.market import battle, give, set_gold
from tests.play import fight, fighter, flagged, gold, guest, make_warband, side
from tests.wyrdledger.exchange.club_files import exported
from wyrdledger.exchange.club_file.restoring import restore_club

EEL_POLE = {"name": "Eel Pole", "cat": "melee", "cost": 4, "strength": "User", "summary": "Strikes first when charged."}
TWO_BLADES = {"name": "Two Blades", "list": "combat", "summary": "No penalty for a second weapon."}


def draft(campaign, slug="reiklanders", **options):
    owner = MemberFactory(club=campaign.club)
    return founding.found_warband(campaign, "Draft", campaign.ruleset.book.find_list(slug), by=owner, **options)


def paid_at_founding(warband, warrior, item):
    before = gold(warband)
    founding.equip(warband, warrior, item, by=warband.owner, anyway=True)
    return before - gold(warband)


def after_a_battle(warband):
    battle(warband)
    set_gold(warband, 500)
    return warband


def learn(warband, name, skill, **options):
    take_advance(warband, fighter(warband, name).id, Dice([11, skill]), by=warband.owner, **options)


def test_a_new_item_is_sold_at_the_founding_and_the_market_and_explained(boss, campaign, company, client_of):
    boss.saves("items", **EEL_POLE)
    ours = draft(campaign)
    assert paid_at_founding(ours, founding.hire(ours, "Warrior", by=ours.owner), "eel pole") == 4
    assert flagged(ours) == []
    assert buy(after_a_battle(company), "Eel Pole", warrior=fighter(company, "Pim").id, by=company.owner) == 4
    player = client_of(company.owner)
    assert "Eel Pole" in player.get(reverse("warbands:roster", args=[company.pk])).text
    assert EEL_POLE["summary"] in player.get(reverse("glossary:entry", args=[campaign.pk]), {"name": "Eel Pole"}).text
    assert "Eel Pole: New. Strikes first when charged." in boss.reads()
    assert CampaignFactory().ruleset.book.find_item("Eel Pole") is None


def test_a_new_skill_is_picked_at_an_advance_and_can_be_capped(boss, company):
    boss.saves("skills", **TWO_BLADES)
    boss.saves("caps", name="two blades", most=1)
    for name in ("Pim", "Wendel"):
        give(company, Account.EXPERIENCE, amount=2, to=name)
    learn(company, "Pim", "Two Blades")
    with pytest.raises(RuleBroken, match="2 of Two Blades against a house limit of 1"):
        learn(company, "Wendel", "Two Blades")
    learn(company, "Wendel", "Two Blades", anyway=True)
    assert "Two Blades" in fighter(company, "Wendel").skills
    assert flagged(company) == ["2 of Two Blades against a house limit of 1."]


@pytest.mark.parametrize(("roll", "answers"), [(2, [2]), ("", ["Eel Storm"])])
def test_a_new_spell_is_rolled_or_chosen(boss, campaign, roll, answers):
    boss.saves("spells", name="Eel Storm", lore="Necromancy", roll=roll, difficulty=8)
    undead = make_warband(campaign, warriors=[("Mort", "Necromancer", 1, [])], list_slug="undead")
    learn_starting_spells(undead, fighter(undead, "Mort").id, Dice(answers), by=undead.owner)
    assert list(fighter(undead, "Mort").spells) == ["Eel Storm"]


def test_a_banned_spell_is_rolled_again(boss, campaign):
    first, second = campaign.ruleset.book.lores()["Necromancy"].spells[:2]
    boss.saves("bans", name=first.name)
    undead = make_warband(campaign, warriors=[("Mort", "Necromancer", 1, [])], list_slug="undead")
    learn_starting_spells(undead, fighter(undead, "Mort").id, Dice([1, 2]), by=undead.owner)
    assert list(fighter(undead, "Mort").spells) == [second.name]


def test_a_banned_spell_is_kept_only_by_doing_it_anyway(boss, campaign):
    first = campaign.ruleset.book.lores()["Necromancy"].spells[0]
    boss.saves("bans", name=first.name)
    undead = make_warband(campaign, warriors=[("Mort", "Necromancer", 1, [])], list_slug="undead")
    mort = fighter(undead, "Mort").id
    with pytest.raises(RuleBroken, match="banned"):
        learn_starting_spells(undead, mort, Dice([1, "keep"]), by=undead.owner)
    learn_starting_spells(undead, mort, Dice([1, "keep"]), by=undead.owner, anyway=True)
    assert list(fighter(undead, "Mort").spells) == [first.name]
    assert "banned" in undead.entries.latest("pk").rules_bent[0]


@pytest.mark.parametrize("section", [Items(), Skills(), Spells(), Hirelings()], ids=lambda section: section.key)
def test_changing_one_field_of_anything_in_the_book_leaves_the_rest(section):
    book = loader.load_book()
    for name, thing in section.everything(book).items():
        changed = section.build(Entry(name=name, summary="Ours."), section.find(book, name))
        assert changed.model_dump() == thing.model_dump() | {"summary": "Ours."}


@pytest.mark.parametrize(
    ("skill", "owner"),
    [
        ("Step Aside", "list:reiklanders"),
        ("Extra Tough", "list:dwarf-treasure-hunters"),
        ("Stone Cutter", "list:reiklanders"),
    ],
)
def test_a_clubs_summary_replaces_the_books_for_any_kind_of_skill(boss, campaign, skill, owner):
    boss.saves("skills", skill, summary="Ours.")
    assert [each.text for each in find_summaries(campaign.ruleset.book, skill, [owner], "skill")] == ["Ours."]


def test_an_item_that_lowers_the_maximum_size_is_counted(campaign, organiser, company):
    plague = {"name": "Plague Flag", "cat": "misc", "effect": {"max_warriors": -4}}
    house.set_house_rules(campaign, {"items": [plague]}, by=organiser)
    company.refresh_from_db()
    give(company, Account.ITEM, "Plague Flag", to="Odo")
    assert flagged(company) == ["12 warriors against a limit of 11."]


def test_a_changed_item_keeps_only_what_differs(boss, campaign):
    boss.saves("items", "Sling", cost=5, range=16)
    assert campaign.own_rules.as_written() == {"items": [{"name": "Sling", "cost": 5, "range": 16}]}
    assert "Price: 5 gc (the book has 2 gc); range: 16 (the book has 18)" in boss.reads()
    skaven = draft(campaign, "skaven")
    assert paid_at_founding(skaven, founding.hire(skaven, "Verminkin", by=skaven.owner), "Sling") == 5
    assert roster_of(skaven).list.item("Sling").range == 16
    boss.saves("items", "Sling", cost=2, range=18)
    assert campaign.own_rules == HouseRules()


@pytest.mark.parametrize(
    ("price", "item", "paid"),
    [
        ({"kind": "blackpowder", "percent": 67}, "Pistol", 10),
        ({"item": "Hammer", "gold": 1}, "Hammer", 1),
        ({"item": "Hammer", "gold": 1}, "Club", 3),
        ({"item": "Mace", "gold": 1}, "Gromril Mace", 4),
        ({"item": "Gromril Weapon", "gold": 7}, "Gromril Sword", 17),
        ({"kind": "melee", "percent": 50}, "Gromril Sword", 20),
    ],
)
def test_a_price_holds_at_the_founding_and_the_market(boss, campaign, price, item, paid):
    boss.saves("prices", **price)
    ours = draft(campaign)
    assert paid_at_founding(ours, founding.hire(ours, "Champion", by=ours.owner), item) == paid
    assert find_ware(item, roster_of(ours)).cost == paid


def test_prices_reach_a_lists_own_upgrades_and_sets(boss, campaign):
    def prices():
        dwarfs, pit = draft(campaign, "dwarf-treasure-hunters"), draft(campaign, "pit-fighters")
        noble, king = (founding.hire(each, each.list.units[0], by=each.owner) for each in (dwarfs, pit))
        return paid_at_founding(dwarfs, noble, "Gromril Axe"), paid_at_founding(pit, king, "Orc Style")

    _, style = prices()
    boss.saves("prices", item="Gromril Weapon", gold=1)
    boss.saves("prices", item="Helmet", gold=4)
    assert prices() == (6, style - 6)


def test_warriors_and_hirelings_have_prices(boss, campaign, company):
    boss.saves("prices", item="Halfling Scout", gold=25)
    boss.saves("prices", item="Warrior (Reikland Mercenaries)", gold=20)
    boss.saves("prices", kind="heroes", percent=50)
    hire_hireling(after_a_battle(company), "Halfling Scout", by=company.owner, dice=Dice())
    assert gold(company) == 475
    give(company, Account.EXPERIENCE, amount=-1, to="Warriors")
    assert reinforce(company, fighter(company, "Warriors").id, by=company.owner) == 20 + 5
    assert [roster_of(company).list.unit(name).cost for name in ("Champion", "Marksman")] == [17, 25]
    assert "Warrior (Reikland Mercenaries): 20 gc" in boss.reads()
    boss.saves("prices", item="Warrior (Reikland Mercenaries)")
    assert not campaign.house.warrior_prices


def test_a_new_hireling_is_hired_renamed_and_removed(boss, company):
    boss.saves(
        "hirelings", name="Eel Man", kind="hired", profile="4 3 3 3 3 1 3 1 7", hire=12, rating=9, equipment="Axe"
    )
    hire_hireling(after_a_battle(company), "Eel Man", by=company.owner, dice=Dice())
    boss.saves("hirelings", "Eel Man", name="Eel Catcher")
    (hired,) = roster_of(company).hirelings
    assert (hired.unit.name, list(hired.items), gold(company), flagged(company)) == ("Eel Catcher", ["Axe"], 488, [])
    boss.saves("hirelings", "Eel Catcher", remove=1)
    assert flagged(company) == ["Eel Catcher is no longer in this campaign's rules."]


def test_caps_on_the_whole_warband_are_flagged_and_can_be_bent(boss, company):
    boss.saves("caps", max_missile_percent=25, max_rating=130)
    assert flagged(after_a_battle(company)) == []
    with pytest.raises(RuleBroken, match="4 models with missile weapons against a house limit of 3"):
        buy(company, "Bow", warrior=fighter(company, "Pim").id, by=company.owner)
    with pytest.raises(RuleBroken, match="against a house limit of 130"):
        hire_hireling(company, "Ogre Bodyguard", by=company.owner, dice=RandomDice(Random(1)))
    hire_hireling(company, "Ogre Bodyguard", by=company.owner, dice=RandomDice(Random(1)), anyway=True)
    assert flagged(company) == [f"A rating of {roster_of(company).rating} against a house limit of 130."]


def test_what_is_banned_stays_flagged_and_is_not_offered(boss, campaign, company):
    for name in ("crossbow", "Ogre Bodyguard", "Dramatis Personae", "Reikland Mercenaries"):
        boss.saves("bans", name=name)
    assert fighter(company, "Marksmen").items["Crossbow"] == 1
    assert set(flagged(company)) == {
        "Crossbow is banned in this campaign.",
        "This campaign does not allow the Reikland Mercenaries list.",
    }
    with pytest.raises(RuleBroken, match="Ogre Bodyguard is banned"):
        hire_hireling(after_a_battle(company), "Ogre Bodyguard", by=company.owner, dice=RandomDice(Random(1)))
    with pytest.raises(RuleBroken, match="does not allow"):
        draft(campaign)
    ready = draft(campaign, anyway=True)
    founding.use_starter(ready, by=ready.owner)
    assert roster_of(ready).models > 8
    assert not any("Crossbow" in each.items for each in roster_of(ready))


def test_only_the_named_lists_are_offered(boss, campaign):
    boss.saves("bans", only_lists=["undead", "skaven"])
    offered = boss.client.get(reverse("warbands:found", args=[campaign.pk])).text
    assert set(re.findall(r'name="list" value="([\w-]+)"', offered)) == {"undead", "skaven"}


def test_awards_and_underdog_bands_apply_from_now_on(boss, company):
    fight(side(company, "lost"), guest("won", 96))
    boss.saves("experience", survives=2, gap0=10, bonus0=3)
    assert fighter(company, "Pim").xp == 1
    fight(side(company, "lost"), guest("won", roster_of(company).rating + 10))
    assert fighter(company, "Pim").xp == 1 + 2 + 3


def test_words_are_shown_as_text_with_who_wrote_them(boss, campaign, organiser):
    boss.saves("notes", name="Two weapons", text="<b>−1</b> to hit.")
    assert "Two weapons: <b>−1</b> to hit." in boss.reads()
    changes = unescape(boss.client.get(at("rule-changes", campaign.pk)).text)
    assert organiser.name in changes
    assert "Added under Written rules: Two weapons" in changes


def test_a_rename_loses_nothing_and_travels_in_a_club_file(boss, campaign, company):
    boss.saves("items", **EEL_POLE)
    boss.saves("prices", item="Eel Pole", gold=6)
    pim = fighter(after_a_battle(company), "Pim").id
    buy(company, "Axe", by=company.owner)
    earlier = company.entries.latest("pk")
    buy(company, "Eel Pole", warrior=pim, by=company.owner)
    boss.saves("items", "Eel Pole", name="Eel Spear")
    buy(company, "Eel Spear", by=company.owner)
    sell_item(company, "Eel Spear", warrior=pim, by=company.owner)
    boss.saves("items", "Eel Spear", name="Eel Lance")
    undo(earlier, by=company.owner)
    restored = Warband.objects.get(campaign__club=restore_club(io.BytesIO(exported(campaign.club)), "Restorer").club)
    for warband in (company, restored):
        assert (dict(roster_of(warband).stash), gold(warband), flagged(warband)) == ({"Eel Lance": 1}, 491, [])
    assert "is a name that Eel Lance has had" in boss.tries("items", **EEL_POLE).text
    boss.saves("items", "Eel Lance", remove=1)
    assert (flagged(company), campaign.house.prices) == (["Eel Lance is no longer in this campaign's rules."], {})


def test_unseen_characters_are_left_out_of_the_house_rules(boss, campaign):
    boss.saves("items", name="Eel\u202e Pole", cat="melee", cost=4, summary="Long.\x9b")
    campaign.refresh_from_db()
    [item] = campaign.own_rules.items
    assert (item.name, item.fields["summary"]) == ("Eel Pole", "Long.")


def test_a_draft_follows_the_rules_until_it_joins(boss, campaign, organiser, company):
    ours = draft(campaign)
    group = founding.hire(ours, "Warrior", "Lads", models=2, by=ours.owner)
    founding.equip(ours, group, "Sword", by=ours.owner)
    founding.resize_group(ours, group, 3, by=ours.owner)
    house.set_house_rules(campaign, {"starting_gold": 300, "prices": {"Sword": 4, "Warrior": 20}}, by=organiser)
    assert (gold(ours), flagged(ours), gold(company)) == (300 - 3 * 24, [], 24)
    founding.resize_group(ours, group, 1, by=ours.owner)
    assert gold(ours) == 300 - 24
    founding.use_starter(ours, by=ours.owner)
    assert 0 <= gold(ours) < 30


def test_a_draft_follows_new_prices_that_cancel_out(campaign, organiser):
    ours = draft(campaign)
    captain = founding.hire(ours, "Mercenary Captain", by=ours.owner)
    founding.equip(ours, captain, "Sword", "Axe", by=ours.owner)
    house.set_house_rules(campaign, {"prices": {"Sword": 5, "Axe": 10}}, by=organiser)
    assert founding.quote_refund(Warband.objects.get(pk=ours.pk), captain, "Sword", by=ours.owner) == 5
    entries = ours.entries.count()
    house.set_house_rules(campaign, {"prices": {"Sword": 5, "Axe": 10, "Bow": 1}}, by=organiser)
    assert ours.entries.count() == entries


def test_a_copied_list_is_founded_and_renamed(boss, campaign):
    text = copy_shipped_list("dwarf-treasure-hunters")
    line = next(number for number, each in enumerate(text.splitlines(), 1) if "race: dwarf" in each)
    refused = boss.tries("lists", text=text.replace("race: dwarf", "race: dwraf", 1))
    assert f"Line {line}, " in refused.text
    boss.saves("lists", text=text)
    ours = draft(campaign, "Our Dwarf Treasure Hunters")
    founding.use_starter(ours, by=ours.owner)
    assert flagged(ours) == []
    saved = unescape(boss.client.get(at("lists", campaign.pk), {"name": ours.list_name}).text)
    text = re.search(r"<textarea[^>]*>(.*)</textarea>", saved, re.S)[1]
    boss.saves("lists", ours.list_name, text=text.replace(ours.list_name, "Miners").replace("Dwarf Noble", "Foreman"))
    ours = Warband.objects.get(pk=ours.pk)
    assert (ours.list_name, roster_of(ours).leader.unit.name, flagged(ours)) == ("Miners", "Foreman", [])


def test_two_organisers_editing_at_once_lose_nothing(campaign, organiser):
    stale, nothing = Campaign.objects.get(), house.entry_checksum(HouseRules(), "items", "Sling")
    house.save_entry(campaign, "items", "Sling", {"name": "Sling", "cost": 5}, by=organiser, seen=nothing)
    house.save_entry(stale, "items", "", EEL_POLE | {"strength": 3}, by=organiser, seen=nothing)
    with pytest.raises(Refusal, match="Someone changed"):
        house.save_entry(stale, "items", "Sling", {"name": "Sling", "cost": 9}, by=organiser, seen=nothing)
    assert [each.fields["cost"] for each in Campaign.objects.get().house.items] == [5, 4]


def test_an_item_of_a_lists_own_counts_like_one_of_the_book(boss, campaign):
    text = """
        name: Rat Catchers
        own_items:
          - {name: Terrier, cat: animal, cost: 10, rarity: common}
          - {name: Stilts, cat: misc, cost: 5, rarity: common, effect: {stat: {M: 1}}}
        units: [{name: Catcher, kind: hero, leader: true, cost: 55, profile: 4 4 4 3 3 1 4 1 8}]
    """
    boss.saves("lists", text=dedent(text))
    ours = draft(campaign, "Rat Catchers")
    founding.hire(ours, "Catcher", "Odo", by=ours.owner)
    for item in ("Terrier", "Stilts"):
        give(ours, Account.ITEM, item, to="Odo")
    assert (fighter(ours, "Odo").animals, fighter(ours, "Odo").stat("M")) == (1, 5)
