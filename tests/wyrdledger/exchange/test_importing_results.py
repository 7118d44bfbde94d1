"""Results that come with no dates, before their rosters, from our own export, or changed since."""

import csv
import datetime
import io
from itertools import pairwise
from random import Random

import pytest
from django.urls import reverse

from campaign.aftermath.exploring import roll_exploration
from campaign.battles.models import Battle
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from campaign.warbands.models import Warband
from campaign.warbands.rosters import ledger_of, roster_of
from campaign.warbands.steps import unfinished_battles
from campaign.web.clock import club_today
from league.seasons.closing import close_season
from league.seasons.models import Season
from league.seasons.standings import get_current_standings
from scenarios.library.lookup import get_scenarios
from scenarios.reports.correcting import void_battle
from scenarios.reports.filing import log_battle
from scenarios.reports.inputs import BattleInput, SideInput
from tests.factories import CampaignFactory, MemberFactory
from tests.games.phone import Phone
from tests.play import did, fight, fighter, guest, organiser_of, side
from tests.sweeps import thorough
from tests.wyrdledger.exchange.samples import BATTLES, FILES, PANEL, PRINT_PAGE, imported, planned, points
from wyrdledger.exchange.imports.csv_templates import CSV_TEMPLATES
from wyrdledger.exchange.imports.undoing import undo_import

UNDATED = "Winner,Loser\nThe Saints,The Company\nThe Saints,The Company\n"
DATED = "Date,Winner,Loser\n2026-09-01,The Company,The Saints\n"
WHERE = "Where do battles with no date belong?"
DEEP_WOUND = (35, 2)

pytestmark = pytest.mark.usefixtures("journals_stay_whole")


def wound_the_leader(company, saints):
    name = roster_of(company).leader.name
    battle = fight(side(company, "won", **{name: did(*DEEP_WOUND)}), side(saints, "lost"), date=club_today())
    assert roster_of(company).leader.games_to_miss == 2
    return battle


def question(plan, start):
    return next(each for each in plan.questions.asked.values() if each.label.startswith(start))


@pytest.mark.parametrize("starts_that_day", [False, True])
def test_undated_results_go_before_the_logged_battles(campaign, organiser, company, saints, starts_that_day):
    if starts_that_day:
        Season.objects.create(campaign=campaign, starts=club_today())
    battle, owed = wound_the_leader(company, saints), unfinished_battles([company.pk])
    imported(campaign, UNDATED, organiser)
    assert Battle.objects.in_order().last() == battle
    assert (roster_of(company).leader.games_to_miss, unfinished_battles([company.pk])) == (2, owed)
    assert points(campaign) == {"The Company": 3, "The Saints": 6}


def test_undated_results_can_go_after_them_or_on_a_day(campaign, organiser, company, saints):
    wound_the_leader(company, saints)
    record = imported(campaign, UNDATED, organiser, {WHERE: "After"})
    assert roster_of(company).leader.games_to_miss == 0
    undo_import(record, by=organiser)
    imported(campaign, UNDATED, organiser, {WHERE: "On a day", "Their date": "3 March 2026"})
    assert Battle.objects.standing().filter(date="2026-03-03").count() == 2


@pytest.mark.parametrize(
    "sheet", ["Winner,Loser\nOakum Pickers,X\n", "Date,Winner,Loser\n2026-01-05,Oakum Pickers,X\n"]
)
def test_past_results_leave_an_imported_rosters_games_to_miss(campaign, organiser, sheet):
    warband = imported(campaign, (FILES / "cases" / "injury-wordings.yml").read_bytes(), organiser).warband
    record = imported(campaign, sheet, organiser)
    assert fighter(warband, "Odo").games_to_miss == 1
    undo_import(record, by=organiser)
    assert fighter(warband, "Odo").games_to_miss == 1
    imported(campaign, sheet, organiser)
    fight(side(warband, "won"), guest("lost"), date=club_today())
    assert fighter(warband, "Odo").games_to_miss == 0


def test_an_undated_row_like_a_logged_battle_is_asked_about(campaign, organiser, company, saints):
    fight(side(company, "lost"), side(saints, "won"), date=datetime.date(2026, 9, 1))
    plan = planned(campaign, UNDATED, organiser)
    assert len(plan.new) == 1
    assert len(planned(campaign, UNDATED, organiser, {question(plan, "Is row 2").label: "No"}).new) == 2


def test_an_undated_sheet_again_brings_only_what_is_new(campaign, organiser, company, saints):
    sheet = "Round,Winner,Loser\n1,The Saints,The Company\n"
    imported(campaign, sheet, organiser)
    assert "here already" in planned(campaign, sheet, organiser).nothing_new
    assert len(planned(campaign, sheet, organiser, {"Are these the games that were imported before?": "No"}).new) == 1
    assert len(planned(campaign, sheet.replace("1,", "2,"), organiser).new) == 1
    assert len(planned(campaign, sheet + "2,The Saints,The Company\n", organiser).new) == 1


def test_dates_that_are_added_later_double_nothing_and_can_be_taken(campaign, organiser, company, saints):
    imported(campaign, "Winner,Loser\nThe Company,The Saints\n", organiser)
    plan = planned(campaign, DATED, organiser)
    assert not plan.new
    imported(campaign, DATED, organiser, {question(plan, "Is row").label: "Yes: correct"})
    assert str(Battle.objects.get().date) == "2026-09-01"


@pytest.mark.parametrize("spelt", ["Grey Lanterns", "The grey lantern"])
@pytest.mark.parametrize("named", ["Sam", ""])
def test_a_players_roster_joins_the_warband_that_has_its_results(campaign, organiser, player, spelt, named):
    sheet = CSV_TEMPLATES["results"].replace("Sam", named and "Samantha").replace("Grey Lanterns", spelt)
    imported(campaign, sheet, organiser)
    record = imported(campaign, PRINT_PAGE, player)
    undo_import(record, by=player)
    warband = imported(campaign, PRINT_PAGE, player).warband
    assert (Warband.objects.count(), warband.owner, warband.sides.count()) == (2, player, 2)
    assert (fighter(warband, "Ada").xp, points(campaign)[spelt]) == (27, 4)


def test_results_that_name_one_player_are_not_anothers_to_take(campaign, organiser, player):
    imported(campaign, CSV_TEMPLATES["results"].replace("Sam", player.name), organiser)
    assert planned(campaign, PRINT_PAGE, MemberFactory(club=campaign.club)).warband.pk is None


def test_an_import_that_is_undone_and_repeated_leaves_one_warband(campaign, organiser, player, company):
    sheet = "Date,Winner,Loser\n2026-09-01,Grey Lanterns,The Company\n"
    undo_import(imported(campaign, sheet, organiser), by=organiser)
    results = imported(campaign, sheet, organiser)
    assert not Warband.objects.get(name="Grey Lanterns").is_retired
    undo_import(results, by=organiser)
    imported(campaign, PRINT_PAGE, player)
    imported(campaign, sheet, organiser)
    warband = Warband.objects.get(name="Grey Lanterns")
    assert (warband.is_retired, warband.owner, points(campaign)["Grey Lanterns"]) == (False, player, 3)


def test_two_spellings_in_one_sheet_are_one_warband_unless_they_meet(campaign, organiser):
    imported(campaign, "Winner,Loser\nDitch Rats,Wolf\nThe Ditch Rat,Crows\nWolf,Wolves\n", organiser)
    assert points(campaign) == {"Ditch Rats": 6, "Wolf": 3, "Crows": 0, "Wolves": 0}


def test_naming_the_scenario_of_an_imported_battle_pays_nothing_more(campaign, organiser):
    warband = imported(campaign, PANEL, organiser).warband
    imported(campaign, BATTLES, organiser)
    before, phone = [(each.xp, each.advances_owed) for each in roster_of(warband)], Phone(organiser)
    own = warband.sides.get(battle__date="2026-03-01")
    phone.open(reverse("reports:chapter", args=[own.chapter_id]))
    phone.press("Review correction", {"scenario": "defend-the-find"})
    phone.press("Save correction")
    assert Battle.objects.get(pk=own.battle_id).scenario_name == "Defend the Find"
    assert [(each.xp, each.advances_owed) for each in roster_of(warband)] == before


def test_an_imported_battle_has_no_exploration(campaign, organiser, company, saints, client_of):
    imported(campaign, DATED, organiser)
    chapter = company.chapters.get(pk=ledger_of(company).latest_chapter)
    page = client_of(organiser).get(reverse("aftermath:checklist", args=[chapter.pk])).text
    assert "Imported battle" in page
    assert "Explore" not in page
    with pytest.raises(Refusal, match="imported with its exploration"):
        roll_exploration(chapter, Dice([1, 2, 3, 4, 5, 6]), by=organiser)


def test_results_outside_the_season_are_pointed_out(campaign, organiser, company, saints):
    assert planned(campaign, DATED, organiser).remarks == []
    Season.objects.create(campaign=campaign, starts=datetime.date(2026, 9, 2))
    assert "Outside Season 1, before it starts" in planned(campaign, DATED, organiser).remarks[0]
    close_season(campaign, by=organiser, anyway=True)
    assert "Season 1 is closed" in planned(campaign, DATED, organiser).remarks[0]


@pytest.mark.parametrize("was_imported", [False, True])
@pytest.mark.parametrize(("result", "scores"), [("lost", (0, 3)), ("draw", (1, 1))])
def test_a_changed_result_is_offered_as_a_correction(
    campaign, organiser, company, saints, was_imported, result, scores
):
    if was_imported:
        imported(campaign, DATED, organiser)
    else:
        fight(side(company, "won"), side(saints, "lost"), date=datetime.date(2026, 9, 1))
    xp = roster_of(company).leader.xp
    changed = f"Date,Warband,Opponent,Result\n2026-09-01,The Company,The Saints,{result}\n"
    plan = planned(campaign, changed, organiser)
    assert plan.nothing_new
    record = imported(campaign, changed, organiser, {question(plan, "Is row").label: "Yes: correct"})
    assert (Battle.objects.count(), record.summary) == (1, "Corrected 1 battle.")
    assert points(campaign) == dict(zip(("The Company", "The Saints"), scores, strict=True))
    assert roster_of(company).leader.xp == xp - (not was_imported)
    undo_import(record, by=organiser)
    assert (points(campaign), roster_of(company).leader.xp) == ({"The Company": 3, "The Saints": 0}, xp)


def test_a_changed_row_is_not_taken_for_that_nights_other_game(campaign, organiser, company, saints):
    won, lost = "2026-09-01,The Company,The Saints\n", "2026-09-01,The Saints,The Company\n"
    imported(campaign, "Date,Winner,Loser\n" + won, organiser)
    imported(campaign, "Date,Winner,Loser\n" + lost + won, organiser)
    assert points(campaign) == {"The Company": 3, "The Saints": 3}


def test_a_state_that_is_not_understood_is_refused(campaign, organiser):
    with pytest.raises(Refusal, match='Row 2: Unknown state "maybe"'):
        planned(campaign, "Winner,Loser,Status\nA,B,maybe\n", organiser)


def standing(campaign):
    table = {
        row.warband: (row.played, row.won, row.drawn, row.lost, row.points)
        for row in get_current_standings(campaign).rows
    }
    battles = [
        (
            each.date,
            each.scenario_name,
            each.is_friendly or each.is_play_off,
            [(str(s), s.result, s.guest and s.rating) for s in each.sides.all()],
        )
        for each in campaign.battles.filter(state="played").in_order()
    ]
    return {name: row for name, row in table.items() if row[0]}, battles


@pytest.mark.parametrize("seed", [1, *thorough(*range(2, 12))])
def test_our_table_of_battles_imports_to_the_same_league(seed, campaign, organiser, client_of):
    random = Random(seed)
    names = ("=Lute", "Søren’s Łowcy", 'Rats, "Ditch"', "1066", "Wolf")
    sheet = io.StringIO()
    csv.writer(sheet).writerows([("Winner", "Loser"), *pairwise(names)])
    imported(campaign, sheet.getvalue(), organiser)
    warbands, scenarios = list(campaign.warbands.all()), list(get_scenarios(campaign.club_id).values())
    for fate in [*("void", "disputed", "friendly", "play-off", "guest") * 2, *["played"] * 8]:
        met = random.sample(warbands, random.choice((2, 2, 3)))
        results = random.choice((["won", "lost", "lost"], ["lost", "won", "won"], ["draw"] * 3))
        sides = [SideInput(warband, result) for warband, result in zip(met, results, strict=False)]
        if fate == "guest":
            sides[1] = SideInput(result=results[1], guest="Visitors", rating=random.randint(80, 200))
        date = datetime.date(2026, 9, random.randint(1, 5))
        told = BattleInput(random.choice(scenarios), date, tuple(sides), fate == "friendly")
        battle = log_battle(campaign, told, by=organiser, anyway=True)
        if fate == "void":
            void_battle(battle, by=organiser)
        Battle.objects.filter(pk=battle.pk).update(
            **{"disputed": {"state": "disputed"}, "play-off": {"is_play_off": True, "is_friendly": True}}.get(fate, {})
        )
    for ending in ("csv", "xlsx"):
        address = reverse("exchange:export", args=[campaign.pk])
        file = client_of(organiser).get(address, {"as": ending, "table": "battles"}).getvalue()
        elsewhere = CampaignFactory()
        imported(elsewhere, file, organiser_of(elsewhere))
        assert standing(elsewhere) == standing(campaign), ending
        for either in (campaign, elsewhere):
            plan = planned(either, file, organiser_of(either))
            assert ([each.read for each in plan.new], plan.to_correct) == ([], [])


@pytest.mark.parametrize(("scenario", "is_new"), [("Skirmish", False), ("", False), ("Street Fight", True)])
@pytest.mark.parametrize("was_imported", [False, True])
def test_another_winner_that_day_is_another_game_only_under_another_scenario(
    campaign, organiser, company, saints, scenario, is_new, was_imported
):
    heading = "Date,Scenario,Winner,Loser\n"
    if was_imported:
        imported(campaign, f"{heading}2026-10-01,Skirmish,The Company,The Saints\n", organiser)
    else:
        fight(side(company, "won"), side(saints, "lost"))
    plan = planned(campaign, f"{heading}2026-10-01,{scenario},The Saints,The Company\n", organiser)
    assert bool(plan.new) == is_new
