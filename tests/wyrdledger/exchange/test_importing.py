"""Saving what was read, saving it again, and undoing it."""

import datetime
import io

import pytest
from django.core.management import call_command

from campaign.battles.models import Battle, Side
from campaign.clubs.models import Campaign
from campaign.rules.refusals import Forbidden, Refusal, RuleBroken
from campaign.rules.warband.limits import flags
from campaign.warbands.founding import hire
from campaign.warbands.models import Entry, Line, Warband
from campaign.warbands.rosters import roster_after, roster_of
from campaign.warbands.steps import unfinished_battles
from campaign.warbands.undoing import undo
from campaign.web.clock import club_today
from league.news.challenging import issue_challenge
from league.seasons.participation import give_points
from scenarios.reports.correcting import void_battle
from tests.factories import MemberFactory
from tests.play import did, fight, fighter, guest, rating, side
from tests.wyrdledger.exchange.samples import (
    BATTLES,
    FILES,
    PANEL,
    PRINT_PAGE,
    ROS,
    TOOLHEIM,
    imported,
    planned,
    points,
)
from wyrdledger.exchange.imports.csv_templates import CSV_TEMPLATES
from wyrdledger.exchange.imports.undoing import undo_import
from wyrdledger.exchange.replay.summary import roster_data

OTTER = {"Who is quiet-otter?": "Stash"}
RESULTS = "Battle,Date,Scenario,Warband,Result\n1,2026-09-01,Skirmish,The Company,won\n1,2026-09-01,,The Saints,lost\n"

pytestmark = pytest.mark.usefixtures("journals_stay_whole")


def state(warband):
    return roster_data(warband, roster_of(warband))


def figures(warband):
    return {each.name: (each.xp, each.models, each.advances_owed) for each in roster_of(warband)}


@pytest.mark.parametrize("content", [TOOLHEIM, PRINT_PAGE, ROS, CSV_TEMPLATES["roster"]], ids=range(4))
def test_the_saved_roster_is_the_one_that_was_previewed(campaign, player, content):
    plan = planned(campaign, content, player)
    warband = imported(campaign, content, player).warband
    assert state(warband) | {"type": ""} == roster_data(plan.warband, plan.sheet.roster)
    assert (warband.owner, warband.is_draft, rating(warband)) == (player, False, plan.sheet.roster.rating)


def test_imported_experience_owes_no_advances_and_the_next_battle_does(campaign, player):
    warband = imported(campaign, TOOLHEIM, player).warband
    assert roster_of(warband).advances_owed == 0
    fight(side(warband, "won", Cull=did(enemies=1)), guest("lost"))
    assert {name: figures(warband)[name] for name in ("Cull", "The Lads")} == {"Cull": (8, 1, 1), "The Lads": (4, 4, 0)}


def test_a_roster_that_breaks_a_rule_needs_anyway(campaign, player):
    with pytest.raises(RuleBroken, match="a group of 7"):
        imported(campaign, TOOLHEIM.replace("4x", "7"), player, anyway=False)
    assert not Warband.objects.exists()


def test_unknown_types_and_items_can_be_matched(campaign, player):
    answers = {"Steam Hound": "Warhound", "Brass Key (rusty, bent)": "lucky charm", "Name": "Lamps"}
    warband = imported(campaign, TOOLHEIM, player, answers).warband
    assert (warband.name, fighter(warband, "Old Smoky").unit.name) == ("Lamps", "Warhound")
    assert "Lucky Charm" in roster_of(warband).stash


def test_an_unknown_list_is_kept_as_typed_and_can_fight(campaign, player):
    warband = imported(campaign, TOOLHEIM.replace("(Witch Hunters)", "(Clockwork Guild)"), player).warband
    fight(side(warband, "won"), guest("lost"))
    assert (warband.list_name, figures(warband)["Ada (the Elder)"]) == ("Clockwork Guild", (28, 1, 1))


def test_the_same_roster_again_changes_nothing_even_after_a_battle(campaign, player):
    warband = imported(campaign, TOOLHEIM, player).warband
    fight(side(warband, "won", Cull=did(22)), guest("lost"))
    entries = Entry.objects.count()
    with pytest.raises(Refusal, match="already been imported"):
        imported(campaign, TOOLHEIM.replace("\n", "\r\n").encode("utf-16"), player)
    assert Entry.objects.count() == entries


def test_a_later_file_updates_by_name_and_takes_nobody_for_dead(campaign, player):
    warband = imported(campaign, PRINT_PAGE, player).warband
    fight(side(warband, "won"), guest("lost"))
    before = state(warband)
    later = (
        PRINT_PAGE.replace("Exp 27", "Exp 36").replace("4 5 4 3", "4 6 4 3").replace("Stash\nZealot", "Moss\nZealot")
    )
    record = imported(campaign, later.replace("3 warriors", "2 warriors"), player)
    assert (record.warband, Warband.objects.count()) == (warband, 1)
    assert figures(warband) == {
        "Ada": (36, 1, 0),
        "Stash": (7, 1, 0),
        "Moss": (6, 1, 0),
        "Group 2 — Zealot": (3, 2, 0),
        "Gorm": (2, 1, 1),
    }
    assert fighter(warband, "Ada").stat("WS") == 6
    assert not flags(roster_of(warband))
    undo_import(record, by=player)
    assert state(warband) == before


def test_an_import_that_waits_is_dropped_when_it_is_undone(campaign, player):
    warband = imported(campaign, PRINT_PAGE, player).warband
    hire(warband, "Witch Hunter", "Moss", by=player, anyway=True)
    hiring = Entry.objects.latest("pk")
    later = PRINT_PAGE.replace("Exp 27", "Exp 36").replace("Stash\nZealot", "Moss\nWitch Hunter")
    record = imported(campaign, later, player)
    undo(hiring, by=player)
    assert roster_of(warband).problems
    undo_import(record, by=player)
    undo(hiring.reversed_by, by=player, anyway=True)
    assert (figures(warband)["Ada"][0], figures(warband)["Moss"][1], roster_of(warband).problems) == (27, 1, ())


def test_another_players_warband_of_that_name_is_left_alone(campaign, player):
    theirs = imported(campaign, PRINT_PAGE, MemberFactory(club=campaign.club)).warband
    assert imported(campaign, PRINT_PAGE.replace("Exp 27", "Exp 90"), player).warband != theirs
    assert figures(theirs)["Ada"] == (27, 1, 0)


def test_undoing_a_roster_erases_it_and_it_can_come_in_again(campaign, player):
    record = imported(campaign, TOOLHEIM, player)
    with pytest.raises(Forbidden):
        undo_import(record, by=MemberFactory(club=campaign.club))
    undo_import(record, by=player)
    assert not Warband.objects.exists()
    with pytest.raises(Refusal, match="already been undone"):
        undo_import(record, by=player)
    assert imported(campaign, TOOLHEIM, player).warband.name == "Grey Lanterns"


def test_a_roster_that_has_fought_stays_until_its_battles_are_void(campaign, organiser, company):
    record = imported(campaign, TOOLHEIM, organiser)
    battle = fight(side(record.warband, "won"), side(company, "lost"))
    with pytest.raises(Refusal, match="rest on this roster"):
        undo_import(record, by=organiser)
    void_battle(battle, by=organiser)
    undo_import(record, by=organiser)
    assert (Warband.objects.get(pk=record.warband_id).is_retired, figures(record.warband)) == (True, {})


@pytest.mark.parametrize("is_challenged", [False, True])
def test_undoing_a_roster_erases_nothing_that_the_league_has_given_it(campaign, organiser, company, is_challenged):
    record = imported(campaign, TOOLHEIM, organiser)
    if is_challenged:
        issue_challenge(company, record.warband, club_today(), by=organiser)
    else:
        give_points(campaign, [record.warband], "Fully painted", 1, by=organiser)
    undo_import(record, by=organiser)
    assert (Warband.objects.get(pk=record.warband_id).is_retired, figures(record.warband)) == (True, {})


def test_battles_explain_an_imported_roster_without_adding_to_it(campaign, organiser):
    warband = imported(campaign, PRINT_PAGE, organiser).warband
    before, rated = figures(warband), rating(warband)
    record = imported(campaign, BATTLES, organiser, OTTER)
    assert (figures(warband), rating(warband), roster_of(warband).gold) == (before, rated, 30)
    ada = fighter(warband, "Ada")
    assert ada.games_to_miss == 2
    lines = Line.objects.filter(warrior=ada.id, account="experience", chapter__date="2026-03-01")
    assert sorted(lines.values_list("reason", "amount")) == [
        ("Chest (big)", 2),
        ("Survived", 1),
        ("Won, at last; hooray", 1),
    ]
    founded = roster_after(warband.chapters.first())
    assert [(each.xp, each.models) for each in founded] == [(20, 1), (3, 1), (0, 4), (1, 1)]
    assert not flags(roster_of(warband))
    assert not unfinished_battles(Warband.objects.values_list("pk", flat=True))
    with pytest.raises(Refusal, match="here already"):
        imported(campaign, BATTLES, organiser)
    undo_import(record, by=organiser)
    assert (figures(warband), fighter(warband, "Ada").games_to_miss, points(campaign)["Grey Lanterns"]) == (
        before,
        0,
        0,
    )


def test_battles_can_be_added_to_a_roster_that_lacks_them(campaign, organiser):
    warband = imported(campaign, PRINT_PAGE, organiser).warband
    imported(campaign, BATTLES, organiser, {"Does its roster already include these battles?": "No"})
    assert figures(warband) == {"Ada": (34, 1, 0), "Stash": (7, 1, 0), "Group 2 — Zealot": (4, 2, 0), "Gorm": (1, 1, 0)}
    assert (roster_of(warband).gold, roster_of(warband).stash["Sword"]) == (70, 2)
    assert "quiet-otter: Survived +1, +1" in warband.sides.first().account


def test_battles_first_and_the_roster_afterwards_count_nothing_twice(campaign, organiser):
    imported(campaign, BATTLES, organiser)
    warband = imported(campaign, PANEL, organiser).warband
    before = figures(warband)
    assert (Warband.objects.count(), warband.list_slug, before["Ada"]) == (2, "witch-hunters", (27, 1, 0))
    record = imported(campaign, BATTLES, organiser, OTTER)
    assert (Battle.objects.count(), figures(warband)) == (2, before)
    assert roster_after(warband.chapters.first()).heroes[0].xp == 20
    undo_import(record, by=organiser)
    assert (figures(warband), roster_after(warband.chapters.first()).heroes[0].xp) == (before, 27)


def test_a_later_export_brings_only_its_new_battles_and_remembers_the_matches(campaign, organiser, company):
    header, first, second, *_ = BATTLES.splitlines()
    imported(campaign, "\n".join([header, first, second]), organiser, {"Ditch Rats": "The Company"})
    imported(campaign, BATTLES, organiser, {"Row 4: The Drowned Mill": "Ditch Rats won"})
    assert points(campaign) == {"Grey Lanterns": 3, "The Company": 3}
    assert [str(each) for each in Battle.objects.order_by("date")] == ["Skirmish", "The Drowned Mill"]


def test_results_count_for_the_league_and_leave_rosters_alone(campaign, organiser, company, saints):
    before = state(company)
    record = imported(campaign, RESULTS, organiser)
    assert (points(campaign), state(company)) == ({"The Company": 3, "The Saints": 0}, before)
    assert not unfinished_battles([company.pk])
    with pytest.raises(Refusal, match="here already"):
        imported(campaign, RESULTS.replace(",", ";").replace("2026-09-01", "1 Sep 2026"), organiser)
    undo_import(record, by=organiser)
    assert points(campaign)["The Company"] == 0
    imported(campaign, RESULTS, organiser)
    assert points(campaign)["The Company"] == 3


def test_results_can_leave_the_reports_to_the_players(campaign, organiser, company, saints):
    imported(campaign, RESULTS, organiser, {"What do these battles add?": "Players"})
    assert [owed for _, _, owed in unfinished_battles([company.pk])[company.pk]] == ["report"]


def test_a_battle_that_a_player_has_logged_is_not_imported_too(campaign, organiser, company, saints):
    fight(side(company, "won"), side(saints, "lost"), date=datetime.date(2026, 9, 1))
    assert "here already" in planned(campaign, RESULTS, organiser).nothing_new


def test_results_found_the_warbands_they_name_and_undo_erases_them(campaign, organiser):
    record = imported(campaign, CSV_TEMPLATES["results"], organiser)
    assert points(campaign) == {"Grey Lanterns": 4, "Ditch Rats": 1}
    assert Warband.objects.get(name="Ditch Rats").owner.name == "Kim"
    assert Side.objects.first().account == "Routed them in the fourth turn"
    undo_import(record, by=organiser)
    assert not (Warband.objects.exists() or Battle.objects.exists())


def test_ambiguous_dates_are_asked_about_and_strange_columns_matched(campaign, organiser):
    sheet = "Tag;Bande;Gegner;Ausgang\n03/04/2026;Wölfe;Ratten;won\n10/04/2026;Ratten;Wölfe;draw\n".encode("cp1252")
    answers = {"Date": "Tag", "Warband": "Bande", "Opponent": "Gegner", "Result": "Ausgang"}
    with pytest.raises(Refusal, match="day or the month"):
        imported(campaign, sheet, organiser, answers)
    imported(campaign, sheet, organiser, answers | {"Which comes first?": "The day", "Ratten": "A guest"})
    assert [str(each.date) for each in Battle.objects.order_by("date")] == ["2026-04-03", "2026-04-10"]
    assert points(campaign) == {"Wölfe": 4}


def test_one_bad_row_saves_nothing(campaign, organiser):
    with pytest.raises(Refusal, match=r"Row 4: The date must be between"):
        imported(campaign, CSV_TEMPLATES["results"].replace("2027-01-16", "2127-01-16"), organiser)
    assert not (Warband.objects.exists() or Battle.objects.exists())


def test_only_an_organiser_imports_battles(campaign, player):
    with pytest.raises(Refusal, match="only an organiser"):
        imported(campaign, RESULTS, player)


def test_a_campaign_file_starts_a_campaign_once_and_can_be_undone(campaign, organiser):
    file = "campaign: Spring\nwarbands:\n  - {name: Few, type: undead, warriors: [{name: Ilse, type: Vampire}]}\n"
    record = imported(campaign, file, organiser)
    assert (record.campaign.name, record.campaign.warbands.get().name) == ("Spring", "Few")
    assert "needs at least 3 warriors" in record.remarks
    assert "already been imported as Spring" in planned(campaign, file, organiser).nothing_new
    undo_import(record, by=organiser)
    assert list(Campaign.objects.all()) == [campaign]


def test_the_command_imports_once(campaign, organiser):
    for _ in range(2):
        path, said = str(FILES / "lanterns.mordheim.yml"), io.StringIO()
        call_command("import_roster", path, "--player", "Kim", stdout=io.StringIO(), stderr=said)
    assert "Nothing was changed" in said.getvalue()
    assert [(each.name, each.owner.name) for each in Warband.objects.all()] == [("Grey Lanterns", "Kim")]
