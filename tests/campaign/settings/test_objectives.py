"""Border Town Burning: campaign points, and objectives that stay secret until they are revealed."""

from dataclasses import replace

import pytest
from django.test import Client

from campaign.battles.access import sides_of
from campaign.clubs.house import set_house_rules
from campaign.objectives.models import ChosenObjective, NotedDeed
from campaign.objectives.progress import get_progress
from campaign.objectives.pursuing import choose_objective, note_deed, reveal_objective, take_back_deed
from campaign.rules.dice import Dice
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.reports import Result
from campaign.web.templating import url
from league.news.holdings import add_to_counter, create_prize, get_balances, take_back_move, update_prize
from league.news.public_link import create_public_link
from scenarios.reports.correcting import correct_battle, void_battle
from scenarios.reports.inputs import build_battle_input
from scenarios.reports.rewarding import take_rewards
from tests.campaign.aftermath.helpers import latest, play
from tests.play import fight, guest, side
from tests.wyrdledger.api.client import Caller

SECRET = "The Silent Threat"


@pytest.fixture(autouse=True)
def _on_the_border(campaign, organiser):
    set_house_rules(campaign, {"packs": ["border-town-burning"]}, by=organiser)


@pytest.fixture
def plotters(company):
    choose_objective(company, SECRET.lower(), by=company.owner)
    return company


def progress(warband):
    return get_progress(warband, ChosenObjective.objects.get(warband=warband))


def test_six_objectives_each_have_seven_achievements(campaign):
    steps = [[each.points for each in objective.achievements] for objective in campaign.house.objectives]
    assert steps == [[5, 10, 15, 20, 25, 35, 40]] * 6


def test_points_come_from_battles_deeds_and_scenarios_and_follow_a_correction(plotters, organiser):
    first = play(plotters).side.battle
    note_deed(plotters, "Target Eliminated", Dice([2]), by=plotters.owner)
    fight(side(plotters, "lost", role="defender"), guest("won"), scenario="blockade")
    take_rewards(latest(plotters), Dice(["yes"]), by=plotters.owner)
    assert (progress(plotters).points, progress(plotters).next.name) == ((2 + 2) + (1 + 1), "Poisoners")
    told = build_battle_input(first, sides_of(first))
    drawn = tuple(replace(each, result=Result.DRAW) for each in told.sides)
    correct_battle(first, replace(told, sides=drawn), by=organiser)
    assert progress(plotters).points == 5
    void_battle(first, by=organiser)
    assert (progress(plotters).points, progress(plotters).reached) == (2, [])


def test_losing_points_takes_no_achievement_away_and_a_mistaken_deed_is_taken_back(plotters):
    play(plotters)
    note_deed(plotters, "Death by Poison", Dice([3]), by=plotters.owner)
    note_deed(plotters, "Intrigue", Dice([2]), by=plotters.owner)
    assert (progress(plotters).points, [each.name for each in progress(plotters).reached]) == (3, ["Saboteurs"])
    with pytest.raises(Refusal, match="Take them back first"):
        choose_objective(plotters, "The Lure of Fortune", by=plotters.owner)
    take_back_deed(plotters, NotedDeed.objects.first().pk, by=plotters.owner)
    assert (progress(plotters).points, progress(plotters).reached) == (0, [])


def test_not_even_an_organiser_sees_to_another_players_objective(plotters, organiser):
    with pytest.raises(Forbidden):
        reveal_objective(plotters, by=organiser)


def test_no_page_export_link_or_call_names_an_objective_until_it_is_revealed(
    campaign, plotters, organiser, player, client_of
):
    play(plotters)
    note_deed(plotters, "Target Eliminated", Dice([2]), by=plotters.owner)
    link = create_public_link(campaign, by=organiser)
    own = ("objectives:objective", "warbands:roster", "warbands:print", "history:journal", "history:warband")
    addresses = [url(name, plotters.pk) for name in own]
    addresses += [url("exchange:export-roster", plotters.pk) + f"?as={kind}" for kind in ("json", "txt", "csv")]
    addresses += [url("exchange:export", campaign.pk) + "?as=json"]
    addresses += [url(name, campaign.pk) for name in ("news:front", "news:chronicle", "news:holdings")]

    def naming():
        answers = [client_of(each).get(address) for each in (player, organiser) for address in addresses]
        answers += [Caller(organiser).get(f"warbands/{plotters.pk}{part}") for part in ("/journal", "/history", "")]
        answers.append(Client().get(url("news:public-roster", link, plotters.pk)))
        assert {answer.status_code for answer in answers} == {200}
        return [
            SECRET in text or "Target Eliminated" in text for text in (each.getvalue().decode() for each in answers)
        ]

    assert not any(naming())
    assert SECRET in client_of(plotters.owner).get(addresses[0]).text
    reveal_objective(plotters, by=plotters.owner)
    assert [naming()[place] for place in (0, -2, -1)] == [True] * 3


def test_a_deed_is_noted_through_its_page_and_asks_for_its_die(plotters, client_of):
    play(plotters)
    client, change = client_of(plotters.owner), url("objectives:change", plotters.pk)
    assert "D3" in client.post(change, {"deed": "Target Eliminated"}).text
    assert client.post(change, {"deed": "Poisoned Out of Action"}).status_code == 302
    assert progress(plotters).points == 3


@pytest.fixture
def counter(campaign, organiser):
    return create_prize(campaign, "Campaign points", is_holding=False, by=organiser)


def test_the_counter_counts_however_it_is_capitalised(campaign, plotters, organiser):
    add_to_counter(create_prize(campaign, "Campaign Points", is_holding=False, by=organiser), plotters, 3, by=organiser)
    assert progress(plotters).points == 3


@pytest.mark.parametrize("is_a_deed", [False, True])
def test_points_lost_before_the_next_battle_take_no_achievement_away(plotters, organiser, counter, is_a_deed):
    play(plotters)
    if is_a_deed:
        note_deed(plotters, "Death by Poison", Dice([3]), by=plotters.owner)
    else:
        add_to_counter(counter, plotters, 3, by=organiser)
    add_to_counter(counter, plotters, -3, by=organiser)
    assert (progress(plotters).points, [each.name for each in progress(plotters).reached]) == (2, ["Saboteurs"])


def test_points_that_are_taken_back_earn_no_achievement(plotters, organiser, counter):
    add_to_counter(counter, plotters, 50, by=organiser)
    take_back_move(counter.moves.get(), by=organiser)
    assert (progress(plotters).chapters, progress(plotters).reached) == ({}, [])


def test_a_counter_that_a_scenario_has_paid_keeps_its_name(campaign, plotters, organiser, counter):
    fight(side(plotters, "lost", role="defender"), guest("won"), scenario="blockade")
    take_rewards(latest(plotters), Dice(["yes"]), by=plotters.owner)
    with pytest.raises(Refusal, match="keeps the name"):
        update_prize(counter, "Glory", "", by=organiser)
    update_prize(counter, "Campaign points", "Towards an objective", by=organiser)
    assert get_balances(campaign.pk) == {"Campaign points": {plotters.pk: 1}}


def test_an_objective_that_has_left_the_rules_can_be_changed_despite_its_deeds(campaign, plotters, organiser):
    play(plotters)
    note_deed(plotters, "Target Eliminated", Dice([2]), by=plotters.owner)
    set_house_rules(campaign, {"packs": [], "objectives": [{"name": "Loot"}]}, by=organiser)
    choose_objective(plotters, "Loot", by=plotters.owner)
    assert (progress(plotters).objective.name, progress(plotters).points) == ("Loot", 2)
