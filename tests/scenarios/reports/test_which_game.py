"""One game is one record, by whichever way it is told."""

import datetime
import re

import pytest
from django.urls import reverse

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.web.clock import club_today
from league.news.challenging import accept_challenge, issue_challenge
from league.news.holdings import create_prize, get_balances, give_holding
from league.seasons.seating import get_table_battle
from scenarios.reports.correcting import restore_battle, void_battle
from scenarios.reports.filing import AlreadyLogged
from scenarios.reports.inputs import SideInput
from scenarios.rules.shipped import shipped_scenarios
from scenarios.table.playing import WhichGame, start_game
from tests.league.seasons.league_play import by_hand, play, points
from tests.pages import filled
from tests.play import fight, fighter, make_warband, side, unfiled
from tests.scenarios.reports.test_form import Form
from tests.wyrdledger.api.client import Caller, battle, refusal, side_json
from tests.wyrdledger.exchange.samples import imported, planned
from wyrdledger.audit import audit


def days(number):
    return club_today() + datetime.timedelta(days=number)


def standing():
    return Battle.objects.standing().count()


def battle_at(table):
    table.refresh_from_db()
    return table.battle


@pytest.fixture
def form(client_of):
    def open_form(warband, planned=None):
        address = reverse("reports:log", args=[warband.campaign_id])
        return Form(
            client_of(warband.owner), reverse("reports:report", args=[planned.pk]) if planned else address, warband
        )

    return open_form


@pytest.fixture
def last_night(company, saints):
    return fight(side(company, "won"), unfiled(saints, "lost"), scenario="occupy", date=days(-1), by=company.owner)


@pytest.fixture
def table(campaign, company, saints):
    return by_hand(campaign, days(0), [company, saints])[0]


@pytest.fixture
def mint(campaign, organiser, saints):
    mint = create_prize(campaign, "The Mint", is_holding=True, by=organiser)
    give_holding(mint, saints, by=organiser)
    return mint


@pytest.mark.parametrize(("result", "state"), [("lost", "played"), ("won", "disputed")])
def test_next_morning_the_tallies_become_the_report_that_is_owed(
    campaign, form, last_night, company, saints, result, state
):
    make_warband(campaign, "The Others")
    bob = form(saints)
    assert (filled(bob.page)["rival"], filled(bob.page)["scenario"]) == ([str(company.pk)], ["occupy"])
    assert "rating 96 against 96" in bob.page.text
    assert "Add my report to it" in bob.send(result=result, scenario="skirmish", enemies_Pim=2).text
    bob.address = reverse("reports:report", args=[last_night.pk])
    assert "has logged this game as Occupy" in bob.send().text
    bob.send()
    assert (Battle.objects.get().state, fighter(saints, "Pim").xp) == (state, 3)


def test_a_second_game_takes_one_more_tap_and_is_itself_logged_once(form, last_night, company, saints):
    ann, bob = form(company), form(saints)
    ann.tap(rematch=1)
    bob.tap(rematch=1)
    assert ann.send(result="lost").status_code == 302
    assert (bob.send(result="won").text.count("Add my report to it"), standing()) == (2, 2)


def test_last_weeks_game_is_not_asked_about(form, company, saints):
    fight(side(company, "won"), unfiled(saints, "lost"), date=days(-7))
    assert form(saints).send(result="won").status_code == 302


def test_the_api_names_a_likely_repeat_and_a_rematch_fills_the_next_table(campaign, last_night, company, saints):
    bob, address = Caller(saints.owner), f"campaigns/{campaign.pk}/battles"
    body = battle(side_json(company, "won"), side_json(saints, "lost"), date=str(days(0)))
    repeat = bob.send(address, body)
    assert (*refusal(repeat), repeat.json()["battle_id"]) == (409, "already_logged", last_night.pk)
    [table] = by_hand(campaign, days(0), [company, saints])
    assert bob.send(address, body | {"is_rematch": True}).json()["id"] == table.battle_id


def test_a_forgotten_game_leaves_a_later_challenge_and_its_holding(campaign, form, company, saints, mint):
    planned = accept_challenge(issue_challenge(company, saints, days(2), prize=mint, by=company.owner), by=saints.owner)
    ann = form(company)
    assert "This is the challenge for" in ann.page.text
    assert ann.send(result="won", date=days(-29)).status_code == 302
    planned.refresh_from_db()
    assert (planned.state, get_balances(campaign.pk)["The Mint"]) == ("planned", {saints.pk: 1})


@pytest.mark.parametrize(("due", "state"), [(14, "planned"), (7, "planned"), (3, "played"), (-20, "played")])
def test_a_table_is_filled_a_little_early_or_late(campaign, form, company, saints, due, state):
    [table] = by_hand(campaign, days(due), [company, saints])
    assert form(company).send(result="won").status_code == 302
    assert battle_at(table).state == state


def test_the_player_may_say_that_it_is_a_distant_table_or_not_todays(campaign, form, company, saints, table):
    [later] = by_hand(campaign, days(14), [company, saints])
    ann = form(company)
    ann.tap(game=later.battle_id)
    ann.send(result="won")
    assert form(company).send(result="won", rematch=1).status_code == 302
    assert (battle_at(table).state, battle_at(later).state, standing()) == ("planned", "played", 2)


def test_between_two_tables_the_player_chooses(campaign, form, company, saints, table):
    [overdue] = by_hand(campaign, days(-7), [company, saints])
    ann = form(company)
    assert "Which game is this?" in ann.send(result="won", enemies_Pim=2).text
    ann.send(game=overdue.battle_id)
    assert (battle_at(table).state, battle_at(overdue).state, fighter(company, "Pim").xp) == ("planned", "played", 3)


def test_a_voided_table_is_filled_from_the_roster_even_if_its_sides_were_wrong(
    campaign, organiser, form, company, saints, table
):
    void_battle(play(table, unfiled(saints, "won"), unfiled(make_warband(campaign, "Others"), "lost")), by=organiser)
    form(company).send(result="won")
    assert (battle_at(table).state, points(campaign)["The Company"]) == ("played", 3)


def test_a_voided_challenge_is_logged_again_with_its_stake(campaign, organiser, form, company, saints, mint):
    made = issue_challenge(company, saints, days(0), prize=mint, by=company.owner)
    accept_challenge(made, by=saints.owner)
    form(company).send(result="lost")
    void_battle(Battle.objects.get(), by=organiser)
    form(company).send(result="won")
    assert (battle_at(made).state, get_balances(campaign.pk)["The Mint"], audit()) == ("played", {company.pk: 1}, [])


def test_enter_result_offers_a_game_logged_apart_from_its_table(form, company, saints, table):
    fight(side(company, "won"), unfiled(saints, "lost"), date=days(0))
    bob = form(saints, table.battle)
    assert "Add my report to it" in bob.send(result="lost").text
    bob.send(rematch=1)
    assert battle_at(table).state == "played"


def test_undoing_a_void_asks_if_the_game_was_logged_again(organiser, client_of, last_night, company, saints):
    void_battle(last_night, by=organiser)
    again = fight(side(company, "won"), unfiled(saints, "lost"), date=days(0))
    with pytest.raises(AlreadyLogged) as refused:
        restore_battle(last_night, by=organiser)
    assert refused.value.battle == again
    assert refusal(Caller(organiser).send(f"battles/{last_night.pk}/restore", {})) == (409, "already_logged")
    desk, address = client_of(organiser), reverse("reports:unvoid", args=[last_night.pk])
    assert ("count it twice" in desk.get(address).text, desk.post(address).status_code, standing()) == (True, 422, 1)
    desk.post(address, {"rematch": 1})
    assert standing() == 2


def test_going_back_to_a_void_or_its_undoing_leads_to_the_battle(organiser, client_of, last_night):
    desk = client_of(organiser)
    for route in ("reports:void", "reports:unvoid"):
        desk.post(address := reverse(route, args=[last_night.pk]))
        assert desk.get(address).url == reverse("battles:battle", args=[last_night.pk])


@pytest.mark.parametrize("is_logged_again", [False, True])
def test_a_battle_whose_void_is_undone_gets_its_table_back(organiser, table, is_logged_again):
    void_battle(first := play(table), by=organiser)
    get_table_battle(table, by=organiser)
    if is_logged_again:
        void_battle(play(table), by=organiser)
    restore_battle(first, by=organiser)
    assert (battle_at(table), Battle.objects.exclude(state="void").count()) == (first, 1)


def results(date):
    return f"Battle,Date,Scenario,Warband,Result\n1,{date},Skirmish,The Saints,won\n1,{date},,The Company,lost\n"


def test_an_imported_result_fills_its_table_once(campaign, organiser, table):
    imported(campaign, results(days(0)), organiser)
    assert planned(campaign, results(days(0)), organiser).new == []
    assert (Battle.objects.get(), points(campaign)) == (battle_at(table), {"The Saints": 3, "The Company": 0})
    assert battle_at(table).reference.startswith("import ") and battle_at(table).house.no_underdog


def test_an_import_leaves_out_a_result_logged_the_next_morning(campaign, organiser, company, saints):
    fight(unfiled(saints, "won"), unfiled(company, "lost"), date=days(0))
    assert planned(campaign, results(days(-1)), organiser).new == []


def test_a_game_begun_at_the_table_joins_only_what_is_due(campaign, company, saints):
    def start(**options):
        sides = [SideInput(company), SideInput(saints)]
        return start_game(campaign, shipped_scenarios()["skirmish"], sides, by=company.owner, **options)

    ahead = plan_battle(campaign, [company, saints], days(14))
    casual = start()
    assert (casual != ahead, start()) == (True, casual)
    casual.delete()
    due = [plan_battle(campaign, [company, saints], days(number)) for number in (0, -7)]
    with pytest.raises(WhichGame):
        start()
    assert start(is_rematch=True) not in due


def test_a_game_in_play_is_named_on_either_form_and_can_be_left(campaign, form, company, saints):
    sides = [SideInput(company), SideInput(saints)]
    begun = start_game(campaign, shipped_scenarios()["skirmish"], sides, by=company.owner)
    log = reverse("reports:log", args=[campaign.pk])
    assert "This is the game begun at the table" in form(company).page.text
    ann = form(company, begun)
    assert "This is the game begun at the table" in ann.page.text
    ann.address = log
    ann.send(redraw=f"leave={begun.pk}", enemies_Pim=2)
    ann.send(result="won")
    assert (standing(), Battle.objects.get(pk=begun.pk).state, fighter(company, "Pim").xp) == (1, "planned", 3)


@pytest.mark.parametrize("slip", ["in the future", "having lost"])
def test_a_likely_slip_is_asked_about_before_it_is_saved(form, company, saints, slip):
    ann = form(company)
    told = {"date": days(30)} if slip == "in the future" else {"many": 1, f"result-{saints.pk}": "lost"}
    asked = ann.send(result="lost", **told)
    assert (slip in asked.text, standing()) == (True, 0)
    ann.send(meant=re.search(r'<button name="meant" value="(.+?)"', asked.text)[1])
    assert standing() == 1
