"""Advances, promotions and spells."""

import pytest
from django.urls import reverse

from campaign.aftermath.advancing import learn_starting_spells, study_tome, take_advance
from campaign.aftermath.later_injuries import fight_in_pit
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.sequence import get_aftermath
from campaign.rules.accounts import Account
from campaign.rules.aftermath.exploration import explorers
from campaign.rules.aftermath.magic import readable_tomes
from campaign.rules.book.lores import spells_owed
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.refusals import Forbidden, Refusal, RuleBroken
from campaign.rules.warband.limits import warband_size
from campaign.warbands.founding import hire
from campaign.warbands.models import Entry
from campaign.warbands.rosters import roster_of
from campaign.warbands.undoing import undo
from tests.campaign.aftermath.helpers import CULT, SISTERS, SKAVEN, advance, give, latest, play, stats
from tests.market import set_gold
from tests.play import COMPANY, did, fighter, make_warband, rating
from wyrdledger.audit import audit

SWORDSMEN = [*COMPANY[:5], ("Blades", "Swordsman", 3, ["Sword"])]


def earn(warband, label, xp):
    give(warband, label, Account.EXPERIENCE, amount=xp)


def offered(warband, label, *answers):
    """The choice that those answers lead to: each option, and why it is barred."""
    with pytest.raises(Unanswered) as stopped:
        advance(warband, label, *answers)
    return {option.value: option.barred for option in stopped.value.question.options}


def open_to(warband, label, *answers):
    return {value for value, barred in offered(warband, label, *answers).items() if not barred}


def test_a_hired_sword_advances_on_the_henchmens_track_and_the_heroes_table(company):
    hire_hireling(company, "Pit Fighter", name="Grim", xp=3, by=company.owner, anyway=True)
    play(company, Grim=did(enemies=2))
    assert (fighter(company, "Grim").xp, fighter(company, "Grim").advances_owed) == (4, 0)
    play(company)
    grim = advance(company, "Grim", 11, "Mighty Blow")
    assert (grim.xp, grim.advances_owed, grim.rating, dict(grim.skills)) == (5, 0, 27, {"Mighty Blow": 1})
    assert len(roster_of(company).heroes) == 5


def test_an_ogre_needs_twice_the_experience(campaign):
    band = make_warband(
        campaign, warriors=[("Pa", "Elder", 1, []), ("Ug", "Ogre", 1, [])], list_slug="ostlanders", xp={"Ug": 1}
    )
    owed = []
    for _ in range(3):
        play(band)
        owed.append(fighter(band, "Ug").advances_owed)
    ogre = fighter(band, "Ug")
    assert (owed, ogre.next_advance, ogre.rating) == ([0, 0, 1], 10, 24)
    advance(band, "Ug", 10, 9, 1, hero_name="Great Ug")
    hero = fighter(band, "Great Ug")
    assert (roster_of(band).skill_lists(hero), hero.next_advance) == (("combat", "strength"), 8)


def test_a_hero_at_his_maximums_picks_another_characteristic(campaign, company):
    earn(company, "Odo", 8)
    give(company, "Odo", Account.CHARACTERISTIC, "S")
    give(company, "Odo", Account.CHARACTERISTIC, "A")
    assert stats(advance(company, "Odo", 6, 2), "S", "A") == (4, 3)
    give(company, "Odo", Account.CHARACTERISTIC, "A")
    assert open_to(company, "Odo", 6, 2) == {"WS", "BS", "T", "W", "I", "Ld"}
    with pytest.raises(Refusal, match="At the maximum"):
        advance(company, "Odo", 6, 2, "M")

    rats = make_warband(campaign, "Rats", SKAVEN, list_slug="skaven")
    earn(rats, "Fang", 3)
    give(rats, "Fang", Account.CHARACTERISTIC, "A", 3)
    give(rats, "Fang", Account.CHARACTERISTIC, "M", -1)
    assert stats(advance(rats, "Fang", 6, 2, "M"), "M", "S", "A") == (6, 4, 4)


@pytest.mark.parametrize(("lowers", "expected"), [(False, (4, 1)), (True, (3, 2))])
def test_an_injury_lowers_the_maximum_only_by_house_rule(company, lowers, expected):
    company.campaign.house_rules = {"injuries_lower_maximums": lowers}
    company.campaign.save()
    earn(company, "Odo", 8)
    advance(company, "Odo", 9, 6)
    play(company, Odo=did(26))
    assert stats(advance(company, "Odo", 9, 6), "T", "W") == expected


def test_a_mutation_does_not_count_against_the_maximum(campaign):
    cult = make_warband(
        campaign, warriors=[*CULT, ("Hoof", "Mutant", 1, ["Cloven Hoofs"])], list_slug="cult-of-the-possessed"
    )
    give(cult, "Hoof", Account.CHARACTERISTIC, "S")
    give(cult, "Hoof", Account.CHARACTERISTIC, "A", 3)
    give(cult, "Hoof", Account.CHARACTERISTIC, "M", -1)
    earn(cult, "Hoof", 2)
    assert advance(cult, "Hoof", 6, 1, "M").stat("M") == 5


def test_henchmen_raise_each_characteristic_once(company):
    earn(company, "Warriors", 14)
    advance(company, "Warriors", 2)
    advance(company, "Warriors", 6, "WS")
    warriors = advance(company, "Warriors", 3, 8)
    assert (stats(warriors, "I", "WS", "A"), warriors.advances_owed) == ((4, 4, 2), 1)
    assert offered(company, "Warriors", 7) == {"WS": "Already raised once", "BS": "", "again": ""}
    with pytest.raises(Refusal, match="Already raised once"):
        advance(company, "Warriors", 7, "WS")
    assert stats(advance(company, "Warriors", 7, "again", 7, "BS"), "WS", "BS") == (4, 4)


def test_a_group_with_nothing_left_to_gain_loses_the_advance(campaign):
    band = make_warband(campaign, warriors=[*COMPANY, ("Sixth", "Champion", 1, [])])
    for stat in ("I", "S", "WS", "BS", "A", "Ld"):
        give(band, "Warriors", Account.CHARACTERISTIC, stat)
    earn(band, "Warriors", 2)
    assert dict(advance(band, "Warriors").holds(Account.ADVANCE)) == {"Lost": 1}


def test_the_lads_got_talent_makes_a_henchman_a_hero(campaign):
    band = make_warband(campaign, warriors=SWORDSMEN)
    earn(band, "Blades", 4)
    advance(band, "Blades", 2)
    chapter = play(band)
    before = rating(band)
    rest = advance(band, "Blades", 11, "combat", "speed", 7, "WS", 10, 9, hero_name="Lad")
    lad, roster = fighter(band, "Lad"), roster_of(band)
    assert len(roster.heroes) == 6
    assert (lad.xp, stats(lad, "I", "WS", "Ld"), lad.items["Sword"]) == (5, (4, 5, 7), 1)
    assert (roster.skill_lists(lad), lad.advances_owed, lad.next_advance) == (("combat", "speed"), 0, 6)
    assert (rest.models, rest.xp, stats(rest, "I", "WS", "Ld"), rest.advances_owed) == (2, 5, (4, 4, 8), 0)
    assert (lad.rating + rest.rating, rating(band)) == (30, before)
    assert lad in explorers(roster, get_aftermath(chapter.pk).played)
    set_gold(band, 500)
    with pytest.raises(RuleBroken, match="limit of 5"):
        hire(band, "Swordsman", "More", models=3, by=band.owner)
    hire(band, "Swordsman", "More", models=2, by=band.owner)
    assert audit() == []


def test_a_promoted_henchman_rolls_the_groups_other_advances_as_a_hero_and_an_undo_unmakes_him(company):
    earn(company, "Warriors", 5)
    advance(company, "Warriors", 12, "combat", "speed", 9, 1, 5, hero_name="Lad")
    assert (fighter(company, "Lad").advances_owed, fighter(company, "Warriors").advances_owed) == (1, 1)
    undo(Entry.objects.last(), by=company.owner)
    roster = roster_of(company)
    assert (len(roster.heroes), fighter(company, "Warriors").models, roster.advances_owed) == (5, 4, 2)


def test_a_promotion_left_half_answered_saves_nothing(company):
    earn(company, "Warriors", 2)
    with pytest.raises(Unanswered):
        advance(company, "Warriors", 12, "combat", "speed")
    assert company.warriors.count() == len(COMPANY)


def test_a_promoted_halfling_cannot_pick_strength(campaign):
    band = make_warband(
        campaign, warriors=[("Cap", "Captain", 1, []), ("Wee", "Halfling Scout", 2, [])], list_slug="averlanders"
    )
    earn(band, "Wee", 2)
    assert open_to(band, "Wee", 10) == {"combat", "shooting", "academic", "speed"}


@pytest.mark.parametrize(
    ("slug", "warriors", "left"),
    [
        ("reiklanders", [*COMPANY[:5], ("Sixth", "Champion", 1, []), ("Mob", "Warrior", 3, [])], 3),
        ("beastmen-raiders", [("Chief", "Beastman Chieftain", 1, []), ("Mob", "Ungor", 3, [])], 3),
        ("orc-mob", [("Boss", "Orc Boss", 1, []), ("Mob", "Goblin Warrior", 3, [])], 2),
    ],
)
def test_a_group_that_cannot_be_promoted_rolls_again(campaign, slug, warriors, left):
    band = make_warband(campaign, warriors=warriors, list_slug=slug)
    earn(band, "Mob", 2)
    mob = advance(band, "Mob", 12, 5)
    assert (mob.models, mob.stat("S"), mob.advances_owed) == (left, 4, 0)
    assert len(roster_of(band).heroes) == len(warriors) - 1


def test_skills_come_from_his_own_lists_and_keep_their_terms(campaign):
    sisters = make_warband(campaign, warriors=SISTERS, list_slug="sisters-of-sigmar")
    earn(sisters, "Irma", 6)
    skills = offered(sisters, "Irma", 3)
    assert "Quick Shot" not in skills
    assert skills["Absolute Faith"] == skills["Step Aside"] == ""
    assert skills["Battle Tongue"] == "Leader only"
    assert skills["Arcane Lore"] == "Not in this warband"
    assert skills["Utter Determination"] == "Only for: Sigmarite Matriarch"
    advance(sisters, "Irma", 3, "Step Aside")
    assert "Step Aside" not in offered(sisters, "Irma", 3)


def test_the_mutant_skill_buys_its_mutation(campaign):
    herd = make_warband(campaign, warriors=[("Chief", "Beastman Chieftain", 1, [])], list_slug="beastmen-raiders")
    earn(herd, "Chief", 4)
    set_gold(herd, 45)
    assert "Great Claw" not in open_to(herd, "Chief", 2, "Mutant")
    assert (advance(herd, "Chief", 2, "Mutant", "Cloven Hoofs").stat("M"), roster_of(herd).gold) == (6, 5)


def test_a_list_with_no_skill_table_borrows_one_at_its_first_skill(campaign):
    band = make_warband(campaign, warriors=COMPANY[:2], list_slug="ostermarkers")
    earn(band, "Brida", 6)
    tables = sorted(open_to(band, "Brida", 2))
    middenheim = next(name for name in tables if "Middenheim" in name)
    advance(band, "Brida", 2, middenheim, "Leap")
    assert len(tables) == 3
    assert "Quick Shot" not in offered(band, "Brida", 2)


def test_a_wizard_rolls_his_first_spell_and_may_take_another_in_place_of_a_skill(campaign):
    cult = make_warband(campaign, warriors=CULT, list_slug="cult-of-the-possessed")
    magus = fighter(cult, "Magus")
    assert spells_owed(magus) == 1
    learn_starting_spells(cult, magus.id, Dice([2]), by=cult.owner)
    with pytest.raises(Refusal, match="no starting spell"):
        learn_starting_spells(cult, magus.id, Dice([3]), by=cult.owner)
    earn(cult, "Magus", 8)
    advance(cult, "Magus", 12, "Chaos Rituals", 2, "easier")
    magus = advance(cult, "Magus", 4, "Chaos Rituals", 2, "again", 3)
    assert (dict(magus.spells), spells_owed(magus)) == ({"Eye of God": 2, "Dark Blood": 1}, 0)


def test_a_tome_teaches_a_hero_with_arcane_lore_once(company):
    odo = fighter(company, "Odo").id
    give(company, "Odo", Account.ITEM, "Tome of Magic")
    with pytest.raises(Refusal, match="no book"):
        study_tome(company, odo, Dice([5]), by=company.owner)
    give(company, "Odo", Account.SKILL, "Arcane Lore")
    study_tome(company, odo, Dice([5]), by=company.owner)
    earn(company, "Odo", 4)
    assert (list(fighter(company, "Odo").spells), "Tome of Magic" in fighter(company, "Odo").items) == (
        ["Luck of Shemtek"],
        False,
    )
    assert {"Lesser Magic", "Sorcery"} <= open_to(company, "Odo", 2)


@pytest.mark.parametrize(("answers", "spells"), [(["lore", "Soulfire"], ["Soulfire"]), (["roll", 7, "WS"], [])])
def test_a_successor_may_take_a_prayer_at_her_first_advance_only(campaign, answers, spells):
    sisters = make_warband(campaign, warriors=SISTERS, list_slug="sisters-of-sigmar")
    play(sisters, Hedda=did(11))
    earn(sisters, "Irma", 5)
    assert list(advance(sisters, "Irma", *answers).spells) == spells
    assert ("Prayers of Sigmar" in offered(sisters, "Irma", 2)) == bool(spells)


def test_two_tabs_cannot_roll_the_same_advance(company):
    earn(company, "Pim", 4)
    advance(company, "Pim", 7, "WS", taken=0)
    with pytest.raises(Refusal, match="already been rolled"):
        advance(company, "Pim", 7, "BS", taken=0)
    advance(company, "Pim", 7, "BS", taken=1)
    with pytest.raises(Refusal, match="owed no advance"):
        advance(company, "Pim", 7, "BS")


def test_nonsense_and_strangers_are_refused(company, saints):
    earn(company, "Pim", 2)
    pim = fighter(company, "Pim").id
    for answers, message in (([13], "impossible"), ([7, "Ld"], "cannot be picked"), ([6, 1, 4], "nothing calls for 4")):
        with pytest.raises(Refusal, match=message):
            advance(company, "Pim", *answers)
    with pytest.raises(Forbidden):
        take_advance(company, pim, Dice([6, 1]), by=saints.owner)
    with pytest.raises(Refusal, match="not one that"):
        advance(company, "Pim", 6, 1, chapter_id=latest(saints).pk)
    assert fighter(company, "Pim").advances_owed == 1


def test_animal_friendship_keeps_two_wardogs_outside_the_maximum(campaign):
    band = make_warband(campaign, warriors=[("Pa", "Elder", 1, [])], list_slug="ostlanders")
    give(band, "Pa", Account.ITEM, "Wardog", 3)
    earn(band, "Pa", 4)
    assert warband_size(roster_of(band)) == 4
    advance(band, "Pa", 2, "Animal Friendship")
    assert warband_size(roster_of(band)) == 2


def test_a_priest_reads_no_more_prayers_from_a_tome_and_a_wizard_rolls_his_first_spell_first(campaign):
    for slug, unit, reads in (("ostlanders", "Priest of Taal", False), ("undead", "Necromancer", True)):
        band = make_warband(campaign, slug, [("Reader", unit, 1, [])], list_slug=slug)
        give(band, "Reader", Account.ITEM, "Tome of Magic")
        assert not readable_tomes(roster_of(band), fighter(band, "Reader"))
        learn_starting_spells(band, fighter(band, "Reader").id, Dice([1]), by=band.owner)
        assert bool(readable_tomes(roster_of(band), fighter(band, "Reader"))) is reads


def test_a_djinn_rolls_once_for_how_many_spells_she_knows(company):
    [djinn] = hire_hireling(company, "Khar-mel the Djinn", by=company.owner, dice=Dice(), anyway=True)
    learn_starting_spells(company, djinn, Dice([2, 1, 2]), by=company.owner)
    assert len(roster_of(company)[djinn].spells) == 2


def test_an_advance_granted_by_hand_is_rolled_by_one_who_has_earned_none(company, client_of):
    give(company, "Pim", Account.ADVANCE)
    assert "granted an advance" in client_of(company.owner).get(reverse("aftermath:advances", args=[company.pk])).text
    pim = advance(company, "Pim", 7, "WS")
    assert (pim.stat("WS"), pim.advances_owed) == (3, 0)


def test_a_henchman_promoted_from_a_group_that_must_miss_games_misses_them_too(company):
    play(company)
    give(company, "Warriors", Account.ABSENCE, "Plague", 2)
    play(company)
    earn(company, "Warriors", 1)
    rest = advance(company, "Warriors", 12, "combat", "speed", 9, 1, 5, hero_name="Lad")
    assert (rest.games_to_miss, fighter(company, "Lad").games_to_miss) == (1, 1)
    play(company)
    assert (fighter(company, "Lad").games_to_miss, audit()) == (0, [])


def test_a_promoted_henchman_claims_command_on_the_experience_that_he_took_into_the_battle(campaign):
    band = make_warband(campaign, warriors=[*COMPANY[:2], COMPANY[5]], xp={"Brida": 9, "Warriors": 8})
    play(band, Odo=did(65, "later"))
    earn(band, "Warriors", 1)
    advance(band, "Warriors", 12, "combat", "speed", 9, 1, 5, hero_name="Lad")
    fight_in_pit(band, fighter(band, "Odo").id, Dice(["lost", 11]), by=band.owner)
    assert roster_of(band).leader.name == "Brida"
