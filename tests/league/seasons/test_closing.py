import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.battles.models import Battle
from campaign.clubs.clubs import erase_club
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.reports import Result
from campaign.warbands.rosters import roster_of
from campaign.web.templating import url
from league.seasons.closing import close_season, reopen_season, start_season
from league.seasons.league import League, get_league
from league.seasons.models import Season
from league.seasons.pairing import pair_round, publish_round
from league.seasons.participation import give_points, withdraw_warband
from league.seasons.points_lines import get_points_lines
from league.seasons.rounds import add_round, start_round
from league.seasons.seasons import get_season, set_scoring, update_season
from league.seasons.seating import remove_table
from league.seasons.standings import get_current_standings, get_races, get_standings
from league.seasons.table_battles import seated_at
from scenarios.reports.correcting import correct_battle, restore_battle, void_battle
from scenarios.reports.disputes import dispute
from tests.league.seasons.league_play import beats, by_hand, enlist, paired, play, points, row_of, seating, week
from tests.pages import submit
from tests.play import fight, guest, make_battle_input, make_warband, side, unfiled
from wyrdledger.audit import audit


def ladder(campaign, organiser, names):
    """Warbands that stand in the table in that order."""
    warbands = enlist(campaign, *names)
    for place, warband in enumerate(warbands):
        give_points(campaign, [warband], "Renown", 20 - place, by=organiser)
    return warbands


def champions(season):
    return [row.warband for row in get_standings(League(season)).champions]


def test_the_winner_of_the_final_is_champion_and_the_points_stay(campaign, organiser):
    ladder(campaign, organiser, "BACDE")
    before = points(campaign)
    final = paired(campaign, [], week(10), method="final", places=4).pairings.get()
    assert (seating(final.round), final.battle.is_play_off) == ([list("BACD")], True)
    play(final, *map(unfiled, seated_at(final), ("lost", "lost", "lost", "won")))
    assert champions(close_season(campaign, by=organiser, anyway=True)) == ["D"]
    assert points(campaign) == before


def test_a_knock_out_runs_to_one_winner(campaign, organiser):
    a, b, c, d, e, f, _ = ladder(campaign, organiser, "ABCDEFG")
    before = points(campaign)
    first = paired(campaign, [], week(1), method="knock-out", places=6)
    assert seating(first) == [["A"], ["D", "E"], ["B"], ["C", "F"]]
    with pytest.raises(Refusal, match="Table 1 of Round 1 has no settled result"):
        paired(campaign, [], week(2), method="knock-out")
    get_season(campaign).rounds.last().delete()
    play(first.pairings.get(table=1), unfiled(d, "lost"), unfiled(e, "won"))
    play(first.pairings.get(table=2), unfiled(f, "draw"), unfiled(c, "draw"))
    withdraw_warband(b, by=organiser)
    second = paired(campaign, [], week(2), method="knock-out")
    assert seating(second) == [["A", "E"], ["C"]]
    play(second.pairings.first(), unfiled(a, "lost"), unfiled(e, "won"))
    play(paired(campaign, [], week(3), method="knock-out").pairings.get())
    assert champions(close_season(campaign, by=organiser, anyway=True)) == ["E"]
    assert points(campaign) == before


def test_a_knock_out_carries_on_past_an_ordinary_round_and_stops_at_its_final(campaign, organiser):
    a, b, c, d = ladder(campaign, organiser, "ABCD")
    top, bottom = paired(campaign, [], week(1), method="knock-out").pairings.all()
    play(top, unfiled(a, "lost"), unfiled(d, "won"))
    play(bottom, unfiled(b, "lost"), unfiled(c, "won"))
    add_round(campaign, week(2), method="free play", by=organiser)
    final = start_round(campaign, by=organiser)
    pair_round(final, by=organiser)
    publish_round(final, by=organiser)
    assert seating(final) == [["D", "C"]]
    assert start_round(campaign, by=organiser).method == "free_play"


def test_a_battle_stays_in_the_season_that_scored_it_whatever_is_corrected(campaign, organiser, four):
    company, saints, moths, _ = four
    battle = beats(company, saints, date=week(1))
    first = close_season(campaign, by=organiser, anyway=True)
    start_season(campaign, "Spring", starts=week(2), by=organiser)
    told = make_battle_input(unfiled(company, "lost"), unfiled(moths, "won"), date=week(3))
    correct_battle(battle, told, by=organiser, anyway=True)
    assert set(points(campaign).values()) == {0}
    assert [(row.warband, row.points) for row in get_standings(League(first)).rows if row.played] == [
        ("Company", 3),
        ("Saints", 0),
    ]


def test_a_closed_season_keeps_its_table_ratings_and_sums(campaign, organiser, company, saints):
    battle = fight(side(company, "won"), side(saints, "lost"), date=week(1))
    give_points(campaign, [saints], "Most sporting", 1, by=organiser)

    def everything():
        league = get_league(campaign)
        sums = [score[:-1] for each in (company, saints) for score in get_points_lines(league, each.pk)]
        return get_current_standings(campaign).rows, sums, get_races(league, company.pk, saints.pk)

    was = everything()
    assert champions(close_season(campaign, by=organiser)) == ["The Company"]
    void_battle(battle, by=organiser)
    beats(saints, company)
    assert everything() == was
    assert row_of(company).rating == 109
    with pytest.raises(Refusal, match="Season 1 is closed"):
        set_scoring(campaign, {"win": 1}, by=organiser)
    reopen_season(campaign, by=organiser)
    assert points(campaign) == {"The Saints": 4, "The Company": 0}


def test_closing_asks_before_calling_off_a_table(campaign, organiser, four):
    by_hand(campaign, week(1), four[:2])
    with pytest.raises(RuleBroken, match="1 table has no result"):
        close_season(campaign, by=organiser)
    assert champions(close_season(campaign, by=organiser, anyway=True)) == []
    assert Battle.objects.count() == 0


def test_closing_names_every_loose_end_before_it_is_pressed(campaign, organiser, four, desk):
    company, saints, moths, tanners = four
    update_season(campaign, "Winter", starts=week(2), by=organiser)
    beats(tanners, moths, date=week(1))  # not of this season
    dispute(fight(side(company, "won"), unfiled(saints, "lost"), date=week(2)), saints, Result.WON, by=saints.owner)
    paired(campaign, [], week(3), method="final", places=2)
    address = url("seasons:close", campaign.pk)
    text = desk.get(address).text
    for words in ("1 battle is still disputed", "1 report is still owed, by Saints.", "1 table has no", "no winner"):
        assert words in text
    assert "Would be champion" not in text
    fight(side(moths, "won"), guest("lost"), date=week(2))
    assert 'Would be champion</span><span class="name">Moths' in desk.get(address).text
    assert desk.post(address).status_code == 422
    assert submit(desk, address).status_code == 302


def test_closing_takes_the_same_queries_however_many_tables_it_calls_off(campaign, organiser, seven):
    def queries(warbands, date):
        paired(campaign, warbands, date)
        with CaptureQueriesContext(connection) as made:
            close_season(campaign, by=organiser, anyway=True)
        reopen_season(campaign, by=organiser)
        return len(made)

    assert queries(seven[:2], week(1)) == queries(seven, week(2))


def test_the_next_season_keeps_the_rules_and_each_warband_has_its_future(campaign, organiser, company, saints):
    moths = make_warband(campaign, "The Moths")
    set_scoring(campaign, {"win": 5}, ["wins"], by=organiser)
    fight(side(company, "won"), side(saints, "lost"), date=week(1))
    withdraw_warband(company, by=organiser)
    with pytest.raises(Refusal, match="Close Season 1 before"):
        start_season(campaign, "Spring", by=organiser)
    first = close_season(campaign, by=organiser)
    # It starts on the very day of the last battle, which still belongs to the first season.
    fresh = start_season(campaign, "Spring", {saints.pk: "restarts", moths.pk: "retires"}, starts=week(1), by=organiser)

    assert [
        (r.warband_id, r.warband, r.owner_id, r.points, r.rating, r.is_withdrawn)
        for r in get_current_standings(campaign).rows
    ] == [
        (company.pk, "The Company", company.owner_id, 0, 109, False),
        (fresh[saints.pk].pk, "The Saints", saints.owner_id, 0, 96, False),
    ]
    assert roster_of(fresh[saints.pk]).gold == 24
    assert get_season(campaign).rules == first.rules
    beats(fresh[saints.pk], company, date=week(1))
    assert points(campaign) == {"The Saints": 5, "The Company": 0}
    assert [(row.warband, row.points) for row in get_standings(League(first)).rows] == [
        ("The Company", 5),
        ("The Moths", 0),
        ("The Saints", 0),
    ]


def test_a_club_with_a_league_passes_the_audit_and_can_be_erased(campaign, organiser, four):
    play(paired(campaign, four).pairings.first())
    give_points(campaign, four[:1], "Painted", 1, by=organiser)
    withdraw_warband(four[3], by=organiser)
    close_season(campaign, by=organiser, anyway=True)
    start_season(campaign, "Spring", {four[0].pk: "restarts"}, by=organiser)
    assert audit() == []
    erase_club(campaign.club, campaign.club.name, by=organiser)
    assert not Season.objects.exists()


def test_the_last_warband_left_in_a_knock_out_is_champion(campaign, organiser):
    a, b, c, d = ladder(campaign, organiser, "ABCD")
    beats(a, b, date=week(1))
    top, bottom = paired(campaign, [], week(2), method="knock-out").pairings.all()
    play(top, unfiled(a, "lost"), unfiled(d, "won"))
    play(bottom, unfiled(b, "lost"), unfiled(c, "won"))
    withdraw_warband(c, by=c.owner)
    assert seating(paired(campaign, [], week(3), method="knock-out")) == [["D"]]
    assert champions(close_season(campaign, by=organiser, anyway=True)) == ["D"]


def test_calling_off_a_leavers_games_keeps_its_opponent_in_the_knock_out(campaign, organiser):
    *_, d = ladder(campaign, organiser, "ABCD")
    semis = paired(campaign, [], week(1), method="knock-out")
    withdraw_warband(d, by=organiser, forfeits=False)
    play(semis.pairings.last())
    assert seating(paired(campaign, [], week(2), method="knock-out")) == [["A", "B"]]


def test_a_knock_out_is_not_published_without_the_opponent_of_one_that_withdrew(campaign, organiser, desk):
    *_, d = ladder(campaign, organiser, "ABCDE")[:4]
    semis = paired(campaign, [], week(1), method="knock-out", publish=False)
    withdraw_warband(d, by=d.owner)
    with pytest.raises(Refusal, match="D has withdrawn"):
        publish_round(semis, by=organiser)
    assert "D has withdrawn" in desk.get(url("seasons:round", semis.pk)).text
    pair_round(semis, by=organiser)
    assert seating(semis) == [["A", "E"], ["B", "C"]]


def test_a_play_off_that_has_lost_its_table_still_scores_nothing(campaign, organiser, four):
    final = paired(campaign, [], week(1), method="final", places=2).pairings.get()
    void_battle(battle := play(final), by=organiser)
    remove_table(final, by=organiser)
    restore_battle(battle, by=organiser)
    assert set(points(campaign).values()) == {0}
