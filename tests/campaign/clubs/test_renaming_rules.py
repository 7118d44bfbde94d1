"""What follows when something of the club's own is renamed, moved or removed."""

import pytest

from campaign.clubs import house
from campaign.rules.accounts import Account
from campaign.rules.packs.pack_files import copy_shipped_list, write_pack, write_yaml
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from campaign.warbands.rosters import roster_of
from tests.factories import CampaignFactory
from tests.market import give
from tests.play import flagged

EEL_POLE = {"name": "Eel Pole", "cat": "melee", "cost": 4}


def test_other_entries_follow_a_rename_so_the_download_still_loads(boss, campaign, organiser):
    text = """
    items: [{name: Eel Pole, cat: melee, cost: 4, needs_skill: [Poling]}]
    skills: [{name: Poling, list: combat}, {name: Vaulting, list: speed, needs: {skill: Poling}}]
    hirelings: [{name: Eel Man, profile: 4 3 3 3 3 1 3 1 7, equipment: [eel pole, Axe], skills: [Poling]}]
    """
    house.load_pack(campaign, text, replace=True, by=organiser)
    boss.saves("items", "Eel Pole", name="Eel Spear")
    boss.saves("skills", "Poling", name="Punting")
    other = CampaignFactory(club=campaign.club)
    house.load_pack(other, write_pack(campaign.own_rules, "Ours"), replace=False, by=organiser)
    for book in (campaign.ruleset.book, other.ruleset.book):
        hireling = book.find_hireling("Eel Man")
        assert (hireling.equipment, hireling.skills) == (("Eel Spear", "Axe"), ("Punting",))
        assert book.find_item("Eel Spear").needs_skill == ("Punting",)
        assert book.find_skill("Vaulting").needs.skill == "Punting"


def test_a_table_follows_a_renamed_hireling(boss, campaign, organiser):
    text = """
    hirelings: [{name: Eel Man, profile: 4 3 3 3 3 1 3 1 7}]
    tables:
      - name: Tides
        dice: D6
        when: after exploration
        who: chosen warrior
        only: [Eel Man]
        results: [{roll: 1-6, name: Company, effects: {extra_warrior: Eel Man}}]
    """
    house.load_pack(campaign, text, replace=True, by=organiser)
    boss.saves("hirelings", "Eel Man", name="Eel Catcher")
    campaign.refresh_from_db()
    table = campaign.ruleset.book.tables()["Tides"]
    assert (table.only, table.results[0].effects) == (("Eel Catcher",), {"extra_warrior": "Eel Catcher"})


def test_a_removed_item_comes_back_under_a_former_name(boss, company):
    boss.saves("items", **EEL_POLE)
    give(Warband.objects.get(), Account.ITEM, "Eel Pole", amount=3)
    boss.saves("items", "Eel Pole", name="Eel Spear")
    give(Warband.objects.get(), Account.ITEM, "Eel Spear", amount=-1)
    boss.saves("items", "Eel Spear", remove=1)
    boss.saves("items", **EEL_POLE)
    company = Warband.objects.get()
    assert (dict(roster_of(company).stash), flagged(company)) == ({"Eel Pole": 2}, [])


def test_a_former_name_is_taken_however_it_is_spelt(boss):
    boss.saves("items", **EEL_POLE)
    boss.saves("items", "Eel Pole", name="Eel Spear")
    assert "is a name that Eel Spear has had" in boss.tries("items", **EEL_POLE | {"name": "eel pole"}).text


def test_a_units_former_name_cannot_be_given_to_another(campaign, organiser):
    house.save_list(campaign, "", copy_shipped_list("undead"), by=organiser)
    text = write_yaml(house.get_entry(campaign.own_rules, "lists", "Our Undead"))
    house.save_list(campaign, "Our Undead", text.replace("Dreg", "Thrall"), by=organiser)
    saved = house.get_entry(campaign.own_rules, "lists", "Our Undead")
    saved["units"].append({"name": "Dreg", "kind": "hero", "cost": 5, "profile": "4 2 2 3 3 1 3 1 5"})
    with pytest.raises(Refusal, match=r"Line \d+, .* Dreg is a name that Thrall has had"):
        house.save_list(campaign, "Our Undead", write_yaml(saved), by=organiser)


def test_a_removed_items_price_ban_and_cap_do_not_pass_to_the_books_item_with_that_alias(boss, campaign):
    assert campaign.ruleset.book.find_item("Cutlass").name == "Sword"
    boss.saves("items", **EEL_POLE | {"name": "Cutlass"})
    boss.saves("prices", item="Cutlass", gold=77)
    boss.saves("bans", name="Cutlass")
    boss.saves("caps", name="Cutlass", most=1)
    boss.saves("items", "Cutlass", remove=1)
    assert (campaign.house.prices, campaign.house.banned, campaign.house.caps) == ({}, (), {})


def test_each_of_two_spells_that_are_spelt_alike_can_be_banned(boss, campaign):
    for name in ("Re-Animation", "Reanimation"):
        boss.saves("bans", name=name)
    assert campaign.house.banned == ("Re-Animation", "Reanimation")


def test_a_spell_that_is_given_another_lore_leaves_its_own(boss, campaign):
    spell = campaign.ruleset.book.lores()["Lesser Magic"].spells[0].name
    boss.saves("spells", spell, lore="Necromancy")
    lores = campaign.ruleset.book.lores().values()
    assert [lore.name for lore in lores if spell in (each.name for each in lore.spells)] == ["Necromancy"]
    assert "Lore: Necromancy (the book has Lesser Magic)" in boss.reads()


def test_players_read_the_name_of_the_clubs_list_that_an_item_is_for(boss, campaign, organiser):
    text = copy_shipped_list("undead")
    house.save_list(campaign, "", text, by=organiser)
    boss.saves("items", **EEL_POLE, only=["house-our-undead"])
    house.save_list(campaign, "Our Undead", text.replace("Our Undead", "Marsh Dead"), by=organiser)
    assert "only for: Marsh Dead" in boss.reads()
