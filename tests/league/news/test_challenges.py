import datetime
import html
import re
from dataclasses import replace
from functools import partial

import pytest

from campaign.battles.models import Battle
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.words import day
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.challenging import (
    accept_challenge,
    call_off_challenge,
    decline_challenge,
    get_challenges,
    issue_challenge,
    withdraw_challenge,
)
from league.news.holdings import add_to_counter, get_balances, give_holding
from league.seasons.rounds import add_round, change_round
from league.seasons.seasons import update_season
from scenarios.reports.correcting import void_battle
from scenarios.reports.filing import log_battle
from tests.league.seasons.league_play import enlist, paired, play, seating
from tests.pages import filled, submit
from tests.play import make_battle_input, unfiled


@pytest.fixture
def soon():
    return club_today() + datetime.timedelta(days=3)


def test_saying_that_you_are_coming_seeds_the_check_in(campaign, organiser, four, soon, client_of, desk):
    round = add_round(campaign, soon, by=organiser)
    for warband, said in zip(four, ("coming", "away", "here"), strict=False):
        client_of(warband.owner).post(url("news:reply", warband.pk), {"date": soon, "answer": said})
    refused = client_of(four[0].owner).post(url("news:reply", four[3].pk), {"date": soon, "answer": "coming"})
    assert refused.status_code == 403
    assert filled(desk.get(url("seasons:check-in", round.pk)))["warbands"] == [str(four[0].pk)]


def test_an_accepted_challenge_becomes_a_pairing_before_or_after_its_round_is_added(campaign, organiser, four, soon):
    company, saints, moths, tanners = four
    accept_challenge(issue_challenge(company, tanners, soon, by=company.owner), by=tanners.owner)
    round = paired(campaign, four, soon)
    assert seating(round) == [["Company", "Tanners"], ["Moths", "Saints"]]
    later = add_round(campaign, soon + datetime.timedelta(days=7), by=organiser)
    made = issue_challenge(saints, company, later.date, scenario="the-bridge", by=saints.owner)
    assert accept_challenge(made, by=company.owner).scenario_name == "The Bridge"
    assert seating(later) == [["Saints", "Company"]]
    with pytest.raises(Refusal, match="has a table"):
        call_off_challenge(made, by=saints.owner)
    with pytest.raises(Forbidden):
        call_off_challenge(made, by=moths.owner)


def test_a_wager_is_paid_by_the_loser(campaign, organiser, four, favour, soon):
    company, saints = four[:2]
    add_to_counter(favour, company, 3, by=organiser)
    with pytest.raises(Refusal, match="Saints has 0 Favour"):
        issue_challenge(company, saints, soon, prize=favour, wager=2, by=company.owner)
    add_to_counter(favour, saints, 2, by=organiser)
    accept_challenge(issue_challenge(company, saints, soon, prize=favour, wager=2, by=company.owner), by=saints.owner)
    log_battle(
        campaign,
        make_battle_input(unfiled(company, "won"), unfiled(saints, "lost"), date=soon),
        is_rematch=False,
        by=saints.owner,
    )
    assert get_balances(campaign.pk) == {"Favour": {company.pk: 5}}
    assert not get_challenges(campaign.pk)


def test_a_holding_is_fought_over_once_at_a_time(campaign, organiser, four, mint, soon):
    company, saints, moths, tanners = four
    give_holding(mint, company, by=organiser)
    with pytest.raises(Refusal, match="Another warband holds"):
        issue_challenge(moths, tanners, soon, prize=mint, by=moths.owner)
    first, second = (issue_challenge(each, company, soon, prize=mint, by=each.owner) for each in (saints, moths))
    accept_challenge(first, by=company.owner)
    with pytest.raises(Refusal, match="at stake in Saints v Company"):
        accept_challenge(second, by=company.owner)
    assert Battle.objects.count() == 1
    call_off_challenge(first, by=saints.owner)
    assert accept_challenge(second, by=company.owner).stakes.get().prize == mint


def test_a_challenge_is_answered_once_and_only_by_those_it_concerns(four, soon):
    company, saints, moths, _ = four
    made = issue_challenge(company, saints, soon, by=company.owner)
    for attempt, by in ((accept_challenge, company), (decline_challenge, moths), (withdraw_challenge, saints)):
        with pytest.raises(Forbidden):
            attempt(made, by=by.owner)
    for words, attempt in {
        "waiting for an answer": partial(issue_challenge, saints, company, soon),
        "has passed": partial(issue_challenge, saints, moths, soon - datetime.timedelta(days=4)),
        "cannot fight itself": partial(issue_challenge, saints, saints, soon),
    }.items():
        with pytest.raises(Refusal, match=words):
            attempt(by=saints.owner)
    withdraw_challenge(made, by=company.owner)
    with pytest.raises(Refusal, match="withdrawn already"):
        accept_challenge(made, by=saints.owner)


def test_the_table_pairings_result_and_debts_copy_as_plain_text(campaign, organiser, four, client_of):
    today = club_today()
    play(paired(campaign, four, today, scenario="skirmish").pairings.first())

    def texts():
        shown = client_of(four[0].owner).get(url("news:chat", campaign.pk)).text
        return [html.unescape(each).splitlines() for each in re.findall("<pre[^>]*>(.*?)</pre>", shown, re.DOTALL)]

    table, pairings, debts, result = texts()
    assert table[:2] == ["Winter League, Season 1, Round 1", "1. Company: 3 pts (1-0-0)"]
    loser = seating(campaign.seasons.get().rounds.get())[0][1]
    assert pairings[:2] == [f"Round 1, {day(today)}", f"Table 1: Company v {loser} (Skirmish). Company won"]
    assert debts[1] == f"{four[0].owner} (Company): a report of Skirmish"
    assert result == [f"Company beat {loser} (Skirmish, {day(today)})"]
    update_season(campaign, "A story", hides_table=True, by=organiser)
    assert texts() == [pairings, debts, result]


def test_an_organiser_with_a_warband_can_challenge_for_a_guest_too(campaign, organiser, four, desk):
    [own] = enlist(campaign, "Own", owner=organiser)
    address = url("news:challenge", campaign.pk)
    assert filled(desk.get(address))["challenger"] == [str(own.pk)]
    assert desk.get(address).text.count(f'<option value="{four[0].pk}">Company') == 2
    submit(desk, address, challenger=four[0].pk, challenged=own.pk)
    assert [(each.challenger, each.challenged) for each in get_challenges(campaign.pk)] == [("Company", "Own")]


@pytest.mark.parametrize(
    ("posted", "error"), [("", "Pick an opponent."), ("9" * 30, "not in this campaign"), ("²", "not in this campaign")]
)
def test_a_challenge_needs_an_opponent_from_the_campaign(campaign, four, desk, posted, error):
    fields = {"challenger": four[0].pk, "challenged": posted, "date": club_today()}
    answer = desk.post(url("news:challenge", campaign.pk), fields)
    assert (answer.status_code, error in answer.text, get_challenges(campaign.pk)) == (422, True, [])


def test_a_challenge_is_listed_on_the_day_to_which_its_round_was_put_off(campaign, organiser, four, soon):
    round, later = add_round(campaign, soon, by=organiser), soon + datetime.timedelta(days=7)
    accept_challenge(issue_challenge(*four[:2], soon, by=organiser), by=organiser)
    issue_challenge(*four[2:], soon, by=organiser)
    change_round(round, later, method="swiss", by=organiser)
    assert [(each.challenger, each.date) for each in get_challenges(campaign.pk)] == [
        ("Moths", soon),
        ("Company", later),
    ]


@pytest.mark.parametrize("said_friendly", [True, False])
def test_a_challenge_beside_a_table_is_still_a_friendly_after_a_void(campaign, organiser, four, said_friendly):
    company, saints, moths, _ = four
    today = club_today()
    add_round(campaign, today, by=organiser)
    accept_challenge(issue_challenge(company, moths, today, by=company.owner), by=moths.owner)
    challenge = issue_challenge(company, saints, today, by=company.owner)
    told = make_battle_input(unfiled(company, "won"), unfiled(saints, "lost"), date=today)
    planned = accept_challenge(challenge, by=saints.owner)
    void_battle(log_battle(campaign, replace(told, is_friendly=True), by=organiser, planned=planned), by=organiser)
    again = log_battle(campaign, replace(told, is_friendly=said_friendly), by=organiser, is_rematch=False)
    assert (again.is_friendly, again.challenge) == (True, challenge)
