"""A roster file that updates a warband which has played, or whose warriors share a name."""

import io
import json

import pytest

from campaign.aftermath.advancing import take_advance
from campaign.rules.accounts import Account
from campaign.rules.dice import Dice
from campaign.warbands.adjusting import Adjustment, adjust
from campaign.warbands.founding import hire
from campaign.warbands.rosters import roster_of
from tests.factories import CampaignFactory
from tests.play import did, fight, fighter, guest, make_warband, organiser_of, side
from tests.wyrdledger.exchange.samples import imported, planned
from wyrdledger.exchange.exports.rosters import roster_json, roster_rows, roster_text
from wyrdledger.exchange.exports.spreadsheets import write_csv

HEADING = "Warband,Few\nWarband type,Reiklanders\nName,Type,XP,Equipment\n"
CAPTAIN = "Odo,Mercenary Captain,20,Sword\n"
DEAD = 12

pytestmark = pytest.mark.usefixtures("journals_stay_whole")


def as_json(warband):
    return json.dumps(roster_json(warband, roster_of(warband)))


def living(warband):
    return [(each.name, each.unit.name, each.xp) for each in roster_of(warband)]


@pytest.mark.parametrize("other", ["Youngblood", "Champion"])
def test_warriors_of_one_name_are_told_apart_by_type_and_experience(campaign, player, other):
    warband = imported(campaign, f"{HEADING}{CAPTAIN}Pim,Champion,14,Axe\nPim,{other},8,Club\n", player).warband
    imported(campaign, f"{HEADING}{CAPTAIN}Pim,{other},9,Club\nPim,Champion,16,Axe\n", player)
    assert living(warband)[1:] == [("Pim", "Champion", 16), ("Pim", other, 9)]


@pytest.mark.parametrize("knows_of_the_death", [False, True])
def test_a_recruit_with_a_dead_mans_name_is_another_warrior(organiser, company, knows_of_the_death):
    elsewhere = CampaignFactory()
    fight(side(company, "won", Pim=did(enemies=3)), guest("lost"))
    copy = imported(elsewhere, as_json(company), organiser_of(elsewhere)).warband
    fight(side(company, "won", Pim=did(DEAD)), guest("lost"))
    if knows_of_the_death:
        imported(elsewhere, as_json(company), organiser_of(elsewhere))
    hire(company, "Youngblood", "Pim", by=organiser, anyway=True)
    imported(elsewhere, as_json(company), organiser_of(elsewhere))
    assert living(copy) == living(company)


def test_an_older_export_does_not_take_a_recruit_for_his_dead_namesake(campaign, organiser, company):
    fight(side(company, "won", Pim=did(enemies=3)), guest("lost"))
    fight(side(company, "won", Pim=did(DEAD)), guest("lost"))
    hire(company, "Youngblood", "Pim", by=organiser, anyway=True)
    file = as_json(company)
    for _ in range(4):
        fight(side(company, "won"), guest("lost"))
    assert planned(campaign, file, organiser).sheet.roster.models == roster_of(company).models
    assert all(match.known_as and not match.read.fate for match in planned(campaign, file, organiser).matched.matches)


def test_two_newcomers_of_one_name_are_asked_about_separately(campaign, player):
    imported(campaign, HEADING + CAPTAIN, player)
    plan = planned(campaign, f"{HEADING}{CAPTAIN}Pim,Champion,8,Axe\nPim,Youngblood,0,Club\n", player)
    assert len(plan.questions.by_topic()["Not on the roster"]) == 2


def test_a_type_that_an_update_cannot_change_is_pointed_out(campaign, player):
    imported(campaign, f"{HEADING}{CAPTAIN}Pim,Youngblood,8,Axe\n", player)
    plan = planned(campaign, f"{HEADING}{CAPTAIN}Pim,Champion,8,Axe\n", player)
    assert any("Pim" in remark and "Champion" in remark for remark in plan.remarks)


@pytest.mark.parametrize(("skills", "owed"), [("", 1), ("Step Aside", 0)])
def test_a_file_with_no_profile_leaves_an_advance_owed_unless_it_shows_it(campaign, player, skills, owed):
    warband = imported(campaign, f"{HEADING}{CAPTAIN}Pim,Youngblood,0,Club\n", player).warband
    fight(side(warband, "won", Pim=did(enemies=1)), guest("lost"))
    assert fighter(warband, "Pim").advances_owed == 1
    imported(
        campaign,
        f"Warband,Few\nWarband type,Reiklanders\nName,Type,Equipment,Skills\nPim,Youngblood,Axe,{skills}\n",
        player,
    )
    assert fighter(warband, "Pim").advances_owed == owed


def test_an_export_read_back_does_not_owe_again_an_advance_that_became_a_skill(campaign, organiser, company):
    fight(side(company, "won", Pim=did(enemies=1)), guest("lost"))
    file = as_json(company)
    take_advance(company, fighter(company, "Pim").id, Dice([11, "Step Aside"]), by=organiser)
    pim = planned(campaign, file, organiser).sheet.roster[fighter(company, "Pim").id]
    assert (list(pim.skills), pim.advances_owed) == (["Step Aside"], 0)


def test_an_exported_sheet_with_an_empty_stash_empties_it(campaign, organiser, company):
    file = io.BytesIO()
    write_csv(roster_rows(company, roster_of(company)), file, "Roster")
    adjust(company, Adjustment(Account.ITEM, 1, "Axe"), reason="Found", by=organiser, anyway=True)
    assert not planned(campaign, file.getvalue(), organiser).sheet.roster.stash


def test_the_files_leader_follows_one_who_is_struck_off(organiser, company):
    elsewhere = CampaignFactory()
    copy = imported(elsewhere, as_json(company), organiser_of(elsewhere)).warband
    fight(side(company, "won", Odo=did(DEAD), Corvin=did(enemies=2)), guest("lost"))
    file = json.loads(as_json(company))
    file["warriors"] = [each | {"is_leader": each["name"] == "Corvin"} for each in file["warriors"] if each["models"]]
    imported(elsewhere, json.dumps(file), organiser_of(elsewhere), {"Odo": "Strike off as dead"})
    assert getattr(roster_of(copy).leader, "name", None) == "Corvin"


def test_of_two_warbands_of_one_name_the_importers_own_is_updated(campaign, organiser, company):
    own = make_warband(campaign, company.name, owner=organiser)
    plan = planned(campaign, roster_text(own, roster_of(own)), organiser)
    options = plan.questions.by_topic()["Warband"][0].options
    assert (plan.warband, len(set(options.values()))) == (own, 3)


@pytest.mark.parametrize("list_slug", ["reiklanders", "middenheimers"])
@pytest.mark.parametrize("typed", ["", "Warband type,Mercenaries\n"])
def test_a_file_that_leaves_its_list_open_updates_the_warband_of_its_name(campaign, player, list_slug, typed):
    warband = make_warband(campaign, "Few", list_slug=list_slug, owner=player)
    assert planned(campaign, f"Warband,Few\n{typed}Name,Type,XP,Equipment\n{CAPTAIN}", player).warband == warband
    assert planned(campaign, "Warband,Few\nName,Type,XP\nIlse,Vampire,20\n", player).warband.pk is None


def test_a_sheet_with_no_sizes_leaves_a_group_its_models(campaign, player):
    sized = f"{HEADING.replace('Equipment', 'Equipment,Size')}{CAPTAIN}Lads,Warrior,0,Axe,4\n"
    warband = imported(campaign, sized, player).warband
    imported(campaign, f"{HEADING}{CAPTAIN}Lads,Warrior,1,Axe\n", player)
    lads = fighter(warband, "Lads")
    assert (lads.models, lads.xp) == (4, 1)
