"""Whatever players do, a round stays as its organiser made it, and the pages say what is so."""

import datetime
from dataclasses import replace

import pytest
from django.apps import apps

from campaign.battles.models import Battle
from campaign.rules.refusals import Refusal
from campaign.warbands.managing import retire
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.challenging import accept_challenge, issue_challenge
from league.news.chat_texts import result_texts
from league.seasons.attendance import check_in, get_attendance, set_attendance
from league.seasons.closing import close_season
from league.seasons.league import get_league
from league.seasons.migrations._play_offs import mark_play_offs
from league.seasons.night import get_club_night
from league.seasons.pairing import pair_round, publish_round, swap_seats
from league.seasons.participation import give_points, withdraw_warband
from league.seasons.rounds import add_round
from league.seasons.seasons import get_season, set_scoring, update_season
from league.seasons.seating import add_table, arrange_game, forfeit
from league.seasons.table_battles import seated_at
from scenarios.reports.filing import log_battle
from tests.league.seasons.league_play import beats, by_hand, paired, play, points, row_of, seating, week
from tests.pages import submit
from tests.play import make_battle_input, unfiled

WEEK = datetime.timedelta(weeks=1)


@pytest.fixture
def today():
    return club_today()


@pytest.fixture
def byes(campaign, organiser):
    update_season(campaign, "Winter", gives_byes=True, by=organiser)


def challenge(one, other, date):
    return accept_challenge(issue_challenge(one, other, date, by=one.owner), by=other.owner)


@pytest.mark.parametrize("publish", [True, False])
def test_a_challenge_between_seated_warbands_is_a_friendly_beside_the_round(campaign, seven, byes, today, publish):
    round = paired(campaign, seven[:5], today, publish=publish)
    made, before = seating(round), points(campaign)
    at_a_table, with_the_bye = seated_at(round.pairings.first())[0], seated_at(round.pairings.last())[0]
    battle = challenge(at_a_table, with_the_bye, today)
    assert (seating(round), points(campaign), battle.is_friendly) == (made, before, True)


def test_a_warband_with_two_games_arranged_gets_one_table(campaign, four, today):
    for rival in four[1:3]:
        challenge(four[0], rival, today)
    assert seating(paired(campaign, four, today)) == [["Company", "Saints"], ["Moths", "Tanners"]]


def test_a_player_who_checked_out_of_the_draft_is_not_published(campaign, organiser, four, today, desk):
    round = paired(campaign, four, today, publish=False)
    set_attendance(four[0], today, "away", by=four[0].owner)
    assert "Company has checked out" in desk.get(url("seasons:round", round.pk)).text
    with pytest.raises(Refusal, match="Company has checked out"):
        publish_round(round, by=organiser)
    pair_round(round, by=organiser)
    publish_round(round, by=organiser)
    assert list(map(sorted, seating(round))) == [["Moths", "Saints", "Tanners"]]


@pytest.mark.parametrize("round_comes_first", [True, False])
def test_a_challenge_gets_no_table_once_a_player_has_checked_out(campaign, organiser, four, today, round_comes_first):
    round = round_comes_first and add_round(campaign, today, by=organiser)
    challenge(*four[:2], today)
    round = round or add_round(campaign, today, by=organiser)
    check_in(campaign, today, four[1:], away=four[:1], by=organiser)
    pair_round(round, by=organiser)
    publish_round(round, by=organiser)
    assert list(map(sorted, seating(round))) == [["Moths", "Saints", "Tanners"]]


def test_seating_by_hand_checks_a_player_back_in(campaign, organiser, four, today):
    round = paired(campaign, four[:2], today, publish=False)
    check_in(campaign, today, [], away=four[2:], by=organiser)
    add_table(round, four[2:], by=organiser)
    publish_round(round, by=organiser)
    assert set(get_attendance(campaign.pk, today).values()) == {"here"}


@pytest.mark.parametrize(
    ("late", "has_left", "sizes"),
    [(1, False, [2, 2]), (2, False, [1, 2, 2]), (3, False, [2, 2, 2]), (3, True, [1, 2, 3])],
)
def test_latecomers_never_make_a_second_bye(campaign, organiser, seven, byes, today, late, has_left, sizes):
    round = paired(campaign, seven[:3], today)
    before, holder = points(campaign), seated_at(round.pairings.get(table=None))
    check_in(campaign, today, seven[3 : 3 + late], away=holder * has_left, by=organiser)
    pair_round(round, by=organiser)
    assert points(campaign) == before
    publish_round(round, by=organiser)
    assert sorted(map(len, seating(round))) == sizes


@pytest.mark.parametrize("leave", [retire, withdraw_warband])
def test_a_warband_that_leaves_has_no_game_to_be_played(campaign, four, today, leave):
    company, saints, moths, _ = four
    by_hand(campaign, today, [company, saints])
    arrange_game(campaign, [company, moths], today + WEEK, by=company.owner)
    leave(company, by=company.owner)
    night = get_club_night(get_league(campaign))
    assert [game.status for game in (*night.tables, *night.other_games)] == ["Company forfeited"]
    assert (points(campaign)["Saints"], Battle.objects.count()) == (3, 0)


def test_a_named_bonus_is_worth_what_the_scoring_now_says(campaign, organiser, four, desk):
    set_scoring(campaign, {"bonuses": {"Painted": 1}}, by=organiser)
    give_points(campaign, four[:1], "Painted", by=organiser)
    give_points(campaign, four[1:2], "Painted", 5, by=organiser)
    give_points(campaign, four[2:3], "Sporting", 1, by=organiser)
    for typed in ("Painted: 3", ""):
        submit(desk, url("seasons:scoring", campaign.pk), bonuses=typed)
        assert points(campaign) == {"Saints": 5, "Company": 3, "Moths": 1, "Tanners": 0}


@pytest.mark.parametrize("preset", ["classic", "brawls"])
def test_a_preset_keeps_the_bonuses_and_what_holdings_are_worth(campaign, organiser, desk, preset):
    own = {"bonuses": {"Painted warband": 2, "Late": -1}, "holding": 1, "worth": {"The Mint": 3}}
    set_scoring(campaign, own | {"win": 9}, by=organiser)
    submit(desk, url("seasons:scoring", campaign.pk) + f"?preset={preset}")
    scoring = get_season(campaign).scoring
    assert ({key: getattr(scoring, key) for key in own}, scoring.win < 9) == (own, True)


def test_the_table_shows_byes_forfeits_and_tie_breaks_open_or_closed(campaign, organiser, four, desk):
    company, saints, moths, tanners = four
    set_scoring(campaign, {"bye": 1}, ["head_to_head", "strength_of_schedule"], by=organiser)
    table, _ = by_hand(campaign, week(1), [saints, moths], [tanners])
    forfeit(table, moths, by=organiser)
    beats(company, saints, date=week(2))
    for is_closed in (False, True):
        if is_closed:
            close_season(campaign, by=organiser, anyway=True)
        assert [(row.byes, row.forfeit_wins, row.forfeits, row.tie_breaks) for row in map(row_of, four)] == [
            (0, 0, 0, {"head_to_head": 3, "strength_of_schedule": 3}),
            (0, 1, 0, {"head_to_head": 0, "strength_of_schedule": 3}),
            (0, 0, 1, {"head_to_head": None, "strength_of_schedule": 0}),
            (1, 0, 0, {"head_to_head": None, "strength_of_schedule": 0}),
        ]
        shown = desk.get(url("seasons:table", campaign.pk)).text
        assert all(words in shown for words in ("1 bye", "1 win by forfeit", "1 game forfeited", "Head to head 3"))


@pytest.mark.parametrize("ticked", [False, True])
def test_a_final_is_a_play_off_and_never_a_friendly(campaign, organiser, four, desk, ticked):
    table = paired(campaign, four, method="final", places=2).pairings.get()
    assert "friendly" not in desk.get(url("reports:report", table.battle_id)).text.lower()
    if ticked:
        winner, loser = seated_at(table)
        told = make_battle_input(unfiled(winner, "won"), unfiled(loser, "lost"), date=table.round.date)
        log_battle(campaign, replace(told, is_friendly=True), planned=table.battle, by=organiser, anyway=True)
    else:
        play(table)
    pages = [
        url("battles:battle", table.battle_id),
        url("battles:list", campaign.pk),
        url("news:chronicle", campaign.pk),
    ]
    for text in (result_texts([table.battle_id])[0][1], *(desk.get(page).text for page in pages)):
        assert ("play-off" in text.lower(), "friendly" in text.lower()) == (True, False)
    assert set(points(campaign).values()) == {0}


@pytest.mark.parametrize("offset", [WEEK, -WEEK], ids=["a round to come", "a missed round"])
def test_tonight_is_today_when_no_round_is_under_way(campaign, organiser, four, today, desk, offset):
    other = add_round(campaign, today + offset, by=organiser)
    beats(*four[:2], date=today)
    night, shown = get_club_night(get_league(campaign)), desk.get(url("seasons:tonight", campaign.pk)).text
    assert (night.date, [game.title for game in night.games]) == (today, ["Company v Saints"])
    assert url("seasons:check-in", other.pk) not in shown
    assert url("seasons:round", other.pk) in shown
    submit(desk, desk.post(url("seasons:start-round", campaign.pk)).url, warbands=[four[2].pk])
    assert (get_attendance(campaign.pk, today), get_attendance(campaign.pk, other.date)) == ({four[2].pk: "here"}, {})


def test_a_final_that_was_stored_as_a_friendly_becomes_a_play_off(campaign, four):
    friendly, final = beats(*four[:2]), play(paired(campaign, four, method="final").pairings.get())
    Battle.objects.update(is_friendly=True, is_play_off=False)
    mark_play_offs(apps)
    stored = Battle.objects.values_list("pk", "is_friendly", "is_play_off")
    assert set(stored) == {(friendly.pk, True, False), (final.pk, False, True)}


def test_a_stale_swap_gives_no_second_table_to_a_warband_that_a_challenge_has_seated(campaign, organiser, four, today):
    round = paired(campaign, four[:2], today, publish=False)
    challenge(*four[2:], today)
    made = seating(round)
    with pytest.raises(Refusal, match="Moths has a published table"):
        swap_seats(round, four[0], four[2], by=organiser)
    assert seating(round) == made
