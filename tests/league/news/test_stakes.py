import datetime

import pytest

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.warbands.managing import retire
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.announcing import connect_webhook
from league.news.challenging import accept_challenge, issue_challenge
from league.news.chronicle import get_chronicle
from league.news.holdings import add_to_counter, get_balances, get_holder, give_holding, stake, take_back_move
from league.news.models import Challenge, Webhook
from league.news.outbox import fill_outbox
from league.seasons.closing import close_season, start_season
from league.seasons.seasons import set_scoring
from league.seasons.seating import add_table, add_to_table, forfeit, get_table_battle, remove_table, undo_forfeits
from league.seasons.standings import get_current_standings
from league.seasons.table_battles import unseat
from scenarios.reports.correcting import correct_battle, restore_battle, void_battle
from scenarios.reports.filing import log_battle
from tests.league.seasons.league_play import beats, by_hand, play, points, week
from tests.play import FIRST_NIGHT, make_battle_input, unfiled
from wyrdledger.audit import audit


@pytest.fixture
def table(campaign, organiser, four, mint, favour):
    """The Company play the Saints today, for the Saints' Mint and for Favour."""
    [table] = by_hand(campaign, club_today(), four[:2])
    give_holding(mint, four[1], by=organiser)
    stake(mint, table.battle, by=organiser)
    stake(favour, table.battle, 2, 1, by=organiser)
    return table


def won_by(winner, loser, date):
    return make_battle_input(unfiled(winner, "won"), unfiled(loser, "lost"), date=date)


def assert_won_once(company, saints):
    assert get_balances(company.campaign_id) == {"The Mint": {company.pk: 1}, "Favour": {company.pk: 2, saints.pk: -1}}
    assert not audit()


def test_stakes_survive_voids_and_new_results_at_the_table(organiser, four, table):
    for _ in range(2):
        void_battle(play(table), by=organiser)
        assert get_balances(four[0].campaign_id) == {"The Mint": {four[1].pk: 1}}
    play(table)
    assert_won_once(*four[:2])


def test_a_stake_counts_once_if_a_void_battle_and_its_replay_both_stand(organiser, four, table, favour):
    void_battle(first := play(table), by=organiser)
    second = play(table)
    Battle.objects.filter(pk=first.pk).update(state=Battle.State.PLAYED)
    add_to_counter(favour, four[2], 1, by=organiser)
    assert get_balances(first.campaign_id)["Favour"] == {four[0].pk: 2, four[1].pk: -1, four[2].pk: 1}
    take_back_move(second.stakes.get(prize=favour), by=organiser)
    assert get_balances(first.campaign_id)["Favour"] == {four[2].pk: 1}


def test_stakes_come_back_with_a_void_that_is_undone_after_the_table_was_reopened(organiser, four, table):
    void_battle(battle := play(table), by=organiser)
    get_table_battle(table, by=organiser)
    restore_battle(battle, by=organiser)
    assert_won_once(*four[:2])


def test_a_challenge_keeps_its_stake_when_its_void_battle_is_logged_again(campaign, organiser, four, mint, client_of):
    company, saints, today = *four[:2], club_today()
    give_holding(mint, saints, by=organiser)
    accept_challenge(issue_challenge(company, saints, today, prize=mint, by=company.owner), by=saints.owner)
    for _ in range(2):
        page = client_of(company.owner).get(url("reports:log", campaign.pk), {"rival": saints.pk})
        assert "At stake: <b>The Mint" in page.text
        battle = log_battle(campaign, won_by(company, saints, today), by=company.owner, is_rematch=False, anyway=True)
        assert get_holder(mint) == company
        void_battle(battle, by=organiser)
        assert get_holder(mint) == saints


@pytest.mark.parametrize("after_a_void", [False, True])
def test_stakes_survive_a_forfeit_that_is_taken_back(organiser, four, table, after_a_void):
    if after_a_void:
        void_battle(play(table), by=organiser)
    forfeit(table, four[1], by=organiser)
    assert get_balances(four[0].campaign_id) == {"The Mint": {four[1].pk: 1}}
    undo_forfeits(table, by=organiser)
    play(table)
    assert_won_once(*four[:2])


def test_stakes_follow_the_two_warbands_to_another_table_and_no_other_pair(organiser, four, table):
    company, saints, moths, _ = four
    remove_table(table, by=organiser)
    other = add_table(table.round, [company, moths], by=organiser)
    assert not other.battle.stakes.exists()
    remove_table(other, by=organiser)
    play(add_table(table.round, [company, saints], by=organiser))
    assert_won_once(company, saints)


def test_a_holder_that_is_taken_from_the_table_keeps_its_holding(organiser, four, table, mint):
    add_to_table(table, four[2], by=organiser)
    unseat(table, four[1])
    play(table)
    assert get_holder(mint) == four[1]


@pytest.mark.parametrize("held_when_staked", [True, False])
def test_another_opponent_cannot_lose_the_holding_of_one_that_never_fought(
    campaign, organiser, four, mint, held_when_staked
):
    company, saints, moths, _ = four
    battle = plan_battle(campaign, [company, saints], FIRST_NIGHT)
    steps = [lambda: give_holding(mint, saints, by=organiser), lambda: stake(mint, battle, by=organiser)]
    for step in steps if held_when_staked else reversed(steps):
        step()
    log_battle(campaign, won_by(company, moths, FIRST_NIGHT), planned=battle, by=company.owner, anyway=True)
    assert get_holder(mint) == saints
    for loser, holder in ((saints, company), (moths, saints)):
        correct_battle(battle, won_by(company, loser, FIRST_NIGHT), by=organiser, anyway=True)
        assert get_holder(mint) == holder
    assert not audit()


def test_an_organiser_can_stake_a_free_holding_or_that_of_an_absent_warband(organiser, four, mint):
    company, saints, moths, tanners = four
    stake(mint, battle := beats(company, saints), by=organiser)
    correct_battle(battle, won_by(company, moths, battle.date), by=organiser, anyway=True)
    assert get_holder(mint) == company
    stake(mint, beats(tanners, saints), by=organiser)
    assert get_holder(mint) == tanners


def test_stakes_are_named_wherever_the_game_is(campaign, organiser, table, desk):
    of_table = [url("seasons:tonight", campaign.pk), url("seasons:pairing", table.pk)]
    of_battle = [url(name, table.battle_id) for name in ("reports:report", "table:game", "battles:battle")]
    for address in (*of_table, *of_battle):
        assert "Favour: +2 for a win, −1 for a loss; The Mint" in desk.get(address).text, address
    battle = play(table)
    assert "Company gained The Mint. Saints lost The Mint." in desk.get(of_battle[-1]).text
    void_battle(battle, by=organiser)
    for address in (*of_table, url("reports:report", get_table_battle(table, by=organiser).pk)):
        assert "The Mint" in desk.get(address).text, address


def test_the_chronicle_and_discord_say_who_took_lost_or_kept_a_holding(campaign, organiser, four, mint):
    company, saints, moths, _ = four
    connect_webhook(campaign, "https://discord.com/api/webhooks/123/made-up", by=organiser)

    def told():
        fill_outbox(webhook := Webhook.objects.get())
        events = get_chronicle(campaign).events
        return [each.words for event in events for each in event.consequences], webhook.outbox.last().text

    give_holding(mint, moths, by=organiser)
    battle = beats(company, saints, date=club_today())
    assert "Mint" not in told()[1]
    stake(mint, battle, by=organiser)
    chronicle, discord = told()
    assert chronicle == ["Company gained The Mint", "Moths lost The Mint"]
    assert all(words in discord for words in chronicle)
    drawn = make_battle_input(unfiled(company, "draw"), unfiled(saints, "draw"), date=battle.date)
    correct_battle(battle, drawn, by=organiser, anyway=True)
    chronicle, discord = told()
    assert chronicle == ["Moths kept The Mint"] and "Moths kept The Mint" in discord
    void_battle(battle, by=organiser)
    chronicle, discord = told()
    assert not chronicle and "Moths now holds The Mint" in discord


@pytest.fixture
def closed(campaign, organiser, four, mint, favour):
    """A closed season, after which the Saints have the Mint, some Favour and two challenges."""
    company, saints, moths, _ = four
    set_scoring(campaign, {"holding": 2}, by=organiser)
    give_holding(mint, saints, by=organiser)
    add_to_counter(favour, saints, 3, by=organiser)
    later = club_today() + datetime.timedelta(days=9)
    accept_challenge(issue_challenge(company, saints, later, prize=mint, by=company.owner), by=saints.owner)
    issue_challenge(saints, moths, later, by=saints.owner)
    close_season(campaign, by=organiser, anyway=True)


def test_a_restart_passes_on_holdings_counters_and_challenges(campaign, organiser, four, closed, mint):
    company, saints, moths, _ = four
    heir = start_season(campaign, "Spring", {saints.pk: "restarts"}, by=organiser)[saints.pk]
    assert get_balances(campaign.pk) == {"The Mint": {heir.pk: 1}, "Favour": {heir.pk: 3}}
    assert get_current_standings(campaign).rows[0].warband_id == heir.pk
    accepted, waiting = Challenge.objects.order_by("pk")
    assert (accepted.challenged, waiting.challenger) == (heir, heir)
    accept_challenge(waiting, by=moths.owner)
    assert {side.warband for side in accepted.battle.sides.all()} == {company, heir}
    log_battle(campaign, won_by(company, heir, club_today()), planned=accepted.battle, by=organiser, anyway=True)
    assert get_holder(mint) == company
    assert not audit()


def test_a_warband_that_retires_gives_them_up(campaign, organiser, four, closed):
    start_season(campaign, "Spring", {four[1].pk: "retires"}, by=organiser)
    assert get_balances(campaign.pk) == {}
    assert not Battle.objects.exists() and not Challenge.objects.filter(state="open").exists()
    assert not audit()


def test_a_retired_warband_scores_nothing_for_last_seasons_holding(campaign, organiser, four, mint):
    company, saints = four[:2]
    set_scoring(campaign, {"holding": 9}, by=organiser)
    stake(mint, beats(saints, company, date=FIRST_NIGHT), by=organiser)
    close_season(campaign, by=organiser, anyway=True)
    start_season(campaign, "Spring", by=organiser)
    beats(company, saints, date=club_today())
    assert points(campaign)["Saints"] == 9
    retire(saints, by=organiser)
    assert points(campaign)["Saints"] == 0


def test_the_organiser_is_told_what_carries_over(campaign, organiser, four, closed, mint, desk):
    address = url("seasons:next", campaign.pk)
    page = desk.get(address).text
    assert "Has 3 Favour, The Mint, a challenge with Company" in page and "2 points to start" in page
    assert "starts on no points" not in page
    give_holding(mint, None, by=organiser)
    assert "Everyone starts on no points" in desk.get(address).text


def test_a_retired_warband_scores_what_it_gained_this_season(campaign, organiser, four, mint, favour):
    company, saints = four[:2]
    set_scoring(campaign, {"win": 0, "holding": 10, "worth": {"Favour": 1}}, by=organiser)
    stake(mint, first := beats(saints, company, date=week(1)), by=organiser)
    stake(favour, first, 3, by=organiser)
    stake(mint, beats(company, saints, date=week(2)), by=organiser)
    close_season(campaign, by=organiser, anyway=True)
    start_season(campaign, "Spring", starts=week(3), by=organiser)
    stake(mint, latest := beats(saints, company, date=week(3)), by=organiser)
    stake(favour, latest, 2, by=organiser)
    retire(saints, by=organiser)
    assert points(campaign)["Saints"] == 10 + 2
    add_to_counter(favour, saints, -4, by=organiser)
    assert points(campaign)["Saints"] == 10
