import pytest
from django.db import connection
from django.template import engines
from django.test.utils import CaptureQueriesContext

from campaign.battles.models import Battle
from campaign.rules.accounts import Account
from campaign.rules.refusals import Forbidden, Refusal
from campaign.warbands.adjusting import Adjustment, adjust, grant
from campaign.warbands.managing import hand_over, rename_warband, retire
from campaign.warbands.models import Entry
from campaign.warbands.rosters import roster_of
from campaign.web.clock import club_today
from league.seasons.attendance import check_in, set_attendance
from league.seasons.closing import close_season, start_season
from league.seasons.duties import get_agenda
from league.seasons.fixtures import FixtureStage
from league.seasons.league import get_league
from league.seasons.night import get_club_night
from league.seasons.pairing import pair_round, publish_round, swap_seats
from league.seasons.participation import rejoin_season, withdraw_warband
from league.seasons.points_lines import get_points_lines
from league.seasons.rounds import add_round, change_round, remove_round, start_round
from league.seasons.seasons import get_season, set_scoring, update_season
from league.seasons.seating import (
    add_table,
    add_to_table,
    arrange_game,
    forfeit,
    get_table_battle,
    remove_table,
    set_table_scenario,
    undo_forfeits,
)
from scenarios.library.lookup import find_scenario
from scenarios.reports.correcting import void_battle
from scenarios.table.playing import choose_scenario
from tests.factories import CampaignFactory, MemberFactory
from tests.league.seasons.league_play import (
    beats,
    by_hand,
    enlist,
    paired,
    play,
    points,
    row_of,
    seating,
    week,
)
from tests.play import did, fight, fighter, guest, make_warband, rating, side, unfiled


def test_a_void_opens_the_pairing_again(campaign, organiser, company, saints):
    moths, tanners = enlist(campaign, "Moths", "Tanners")
    table, other = by_hand(campaign, week(1), [company, saints], [moths, tanners])
    play(other)
    mistake = play(table, side(company, "won"), side(saints, "lost"))
    void_battle(mistake, by=organiser)

    assert [(row_of(each).played, row_of(each).points, rating(each)) for each in (company, saints)] == [(0, 0, 96)] * 2
    assert [each.stage for each in get_club_night(get_league(campaign)).tables] == [
        FixtureStage.OPEN,
        FixtureStage.PLAYED,
    ]
    assert [game.title for game in get_agenda(get_league(campaign), saints.owner.pk).games] == [
        "The Company v The Saints"
    ]
    fresh = get_table_battle(table, by=saints.owner)
    assert (fresh != mistake, fresh.state, get_table_battle(table, by=company.owner)) == (True, "planned", fresh)
    play(table, side(company, "lost"), side(saints, "won"))
    assert points(campaign) == {"The Saints": 3, "Moths": 3, "The Company": 0, "Tanners": 0}


def test_seven_players_make_one_three_player_table(campaign, seven):
    round = paired(campaign, seven)
    assert sorted(map(len, seating(round))) == [2, 2, 3]
    assert sorted(battle.sides.count() for battle in campaign.battles.all()) == [2, 2, 3]


def test_seven_players_can_be_paired_with_a_bye(campaign, organiser, company):
    others = enlist(campaign, *"ABCDEF")
    brida = fighter(company, "Brida")
    adjust(company, Adjustment(Account.ABSENCE, 1, warrior=brida.id), reason="Hurt", by=organiser)
    update_season(campaign, "Winter", gives_byes=True, by=organiser)
    set_scoring(campaign, {"bye": 1}, by=organiser)
    round = paired(campaign, [company, *others], week(1), method="closest rating", publish=False)
    assert points(campaign)["The Company"] == 0
    publish_round(round, by=organiser)

    assert campaign.battles.count() == 3
    assert [bye.title for bye in get_club_night(get_league(campaign)).byes] == ["The Company"]
    assert (row_of(company).points, row_of(company).played, rating(company)) == (1, 0, 96)
    assert (roster_of(company).battles, fighter(company, "Brida").games_to_miss) == (0, 1)
    byes = [seating(paired(campaign, [company, *others], week(number)))[-1] for number in range(2, 8)]
    assert sorted(byes) == [[name] for name in "ABCDEF"]


@pytest.fixture
def third_round(campaign, four):
    company, saints, moths, tanners = four
    for table in by_hand(campaign, week(1), [company, saints], [moths, tanners]):
        play(table)
    first, second = by_hand(campaign, week(2), [tanners, company], [saints, moths])
    play(first)
    play(second, unfiled(saints, "draw"), unfiled(moths, "draw"))
    round = paired(campaign, four, week(3))
    assert seating(round) == [["Moths", "Company"], ["Tanners", "Saints"]]
    return round


def test_a_player_withdraws_and_forfeits(campaign, organiser, four, third_round):
    _, saints, _, tanners = four
    withdraw_warband(tanners, by=organiser)
    assert points(campaign) == {"Moths": 4, "Saints": 4, "Company": 3, "Tanners": 3}
    assert campaign.battles.filter(state="played").count() == 4
    assert (row_of(tanners).is_withdrawn, roster_of(saints).battles) == (True, 2)
    assert get_points_lines(get_league(campaign), saints.pk)[-1][1:4] == ("Round 3", "Tanners forfeited", 3)
    with pytest.raises(Refusal, match="Tanners has withdrawn"):
        check_in(campaign, week(4), four, by=organiser)
    # It had checked in for this day before it withdrew.
    assert "Tanners" not in seating(paired(campaign, [], week(3)))[0]

    rejoin_season(tanners, by=organiser)
    undo_forfeits(third_round.pairings.last(), by=organiser)
    assert points(campaign)["Saints"] == 1
    assert third_round.pairings.last().battle.state == "planned"


def test_a_warband_changes_hands(campaign, organiser, four, third_round):
    tanners, newcomer = four[3], MemberFactory(club=campaign.club)
    former, table = tanners.owner, third_round.pairings.last()
    hand_over(tanners, newcomer, by=organiser)
    assert (row_of(tanners).points, row_of(tanners).player) == (3, newcomer.name)
    assert [game.title for game in get_agenda(get_league(campaign), newcomer.pk).games] == ["Tanners v Saints"]
    for act in (lambda: forfeit(table, tanners, by=former), lambda: get_table_battle(table, by=former)):
        with pytest.raises(Forbidden):
            act()
    play(table)
    assert points(campaign) == {"Tanners": 6, "Moths": 4, "Company": 3, "Saints": 1}


def test_a_warband_that_joins_late_starts_on_no_points_and_can_be_paired(campaign, organiser, four, third_round):
    for table in third_round.pairings.all():
        play(table)
    before, late = points(campaign), make_warband(campaign, "Latecomers")
    grant([late], reason="To catch up", gold=50, hero_xp=1, by=organiser)
    assert (roster_of(late).gold, row_of(late).rating, row_of(late).played) == (74, 101, 0)
    assert points(campaign) == before | {"Latecomers": 0}
    assert any("Latecomers" in table for table in seating(paired(campaign, [*four, late], week(4))))
    fight(side(late, "lost"), guest("won", 177))
    assert (fighter(late, "Odo").xp, row_of(late).rating) == (24, 137)


def test_one_person_does_all_the_typing(campaign, organiser):
    company, saints = (
        make_warband(campaign, name, owner=MemberFactory(club=campaign.club, user=None))
        for name in ("Company", "Saints")
    )
    play(paired(campaign, [company, saints]).pairings.get(), side(company, "won"), side(saints, "lost"))
    assert (rating(company), rating(saints)) == (109, 108)
    assert {entry.by for entry in Entry.objects.filter(kind="report")} == {organiser}

    player = MemberFactory(club=campaign.club)
    hand_over(company, player, by=organiser)
    assert (points(campaign), row_of(company).played) == ({"Company": 3, "Saints": 0}, 1)
    fight(side(company, "draw"), unfiled(saints, "draw"), by=player)
    with pytest.raises(Forbidden):
        rename_warband(saints, "Mine now", by=player)

    hand_over(saints, player, by=organiser)
    assert arrange_game(campaign, [company, saints], by=player).sides.count() == 2
    with pytest.raises(Refusal, match="cannot fight itself"):
        arrange_game(campaign, [company, company], by=player)


def test_a_draft_is_the_organisers_alone_and_is_published_once(campaign, organiser, four):
    round = paired(campaign, four, publish=False, scenario="The Bridge")
    assert (get_club_night(get_league(campaign)).tables, Battle.objects.count()) == ([], 0)
    (a, b), (c, d) = seating(round)
    by_name = {each.name: each for each in four}
    with pytest.raises(Refusal, match="different tables"):
        swap_seats(round, by_name[a], by_name[b], by=organiser)
    swap_seats(round, by_name[b], by_name[c], by=organiser)
    set_table_scenario(round.pairings.last(), "skirmish", by=organiser)
    publish_round(round, by=organiser)
    publish_round(round, by=organiser)
    assert seating(round) == [[a, c], [b, d]]
    assert [battle.scenario_name for battle in Battle.objects.order_by("id")] == ["The Bridge", "Skirmish"]


def test_a_round_that_cannot_be_paired_says_why(campaign, organiser, four):
    with pytest.raises(Refusal, match="1 warband is checked in"):
        paired(campaign, four[:1], week(1))
    with pytest.raises(Refusal, match="nobody is paired against himself"):
        paired(campaign, enlist(campaign, "Left", "Right", owner=organiser), week(2))
    with pytest.raises(Refusal, match="free play"):
        paired(campaign, four, week(3), method="free_play")
    with pytest.raises(Refusal, match="no tables yet"):
        publish_round(add_round(campaign, week(4), method="swiss", by=organiser), by=organiser)
    round = paired(campaign, four, week(5), publish=False)
    retire(four[0], by=organiser)
    with pytest.raises(Refusal, match="Company has retired"):
        publish_round(round, by=organiser)


def test_pairing_remembers_unpaired_games_and_tables_still_to_be_played(campaign, four):
    company, saints, moths, _ = four
    beats(company, saints, date=week(1))
    by_hand(campaign, week(2), [company, moths])
    assert sorted(map(sorted, seating(paired(campaign, four, week(3))))) == [
        ["Company", "Tanners"],
        ["Moths", "Saints"],
    ]


def test_only_those_here_are_paired_and_latecomers_get_their_own_table(campaign, organiser, seven):
    set_attendance(seven[2], week(1), "coming", by=seven[2].owner)
    round = paired(campaign, seven[:2], week(1))
    assert seating(round) == [["Company", "Saints"]]
    for warband in seven[2:5]:
        set_attendance(warband, week(1), "here", by=warband.owner)
    battle = round.pairings.get().battle
    add_to_table(round.pairings.get(), seven[4], by=organiser)
    pair_round(round, by=organiser)
    publish_round(round, by=organiser)
    assert seating(round) == [["Company", "Saints", "Rats"], ["Moths", "Tanners"]]
    assert battle.sides.count() == 3
    with pytest.raises(Forbidden):
        set_attendance(seven[5], week(1), "here", by=seven[6].owner)


def test_a_warband_given_a_table_gives_up_its_bye(campaign, organiser, four):
    [bye] = by_hand(campaign, week(1), four[:1])
    assert points(campaign)["Company"] == 3
    add_table(bye.round, four[:2], by=organiser)
    assert (points(campaign)["Company"], seating(bye.round)) == (0, [["Company", "Saints"]])
    with pytest.raises(Refusal, match="cannot have a bye as well"):
        add_table(bye.round, four[:1], by=organiser)


def test_a_forfeit_at_a_table_of_three_leaves_the_others_to_fight(campaign, organiser, four):
    [table] = by_hand(campaign, week(1), four[:3])
    forfeit(table, four[0], by=four[0].owner)
    assert ([str(each) for each in Battle.objects.get().sides.all()], set(points(campaign).values())) == (
        ["Saints", "Moths"],
        {0},
    )
    forfeit(table, four[1], by=organiser)
    assert (points(campaign)["Moths"], Battle.objects.count()) == (3, 0)


def test_a_table_with_a_result_cannot_be_changed(campaign, organiser, four):
    [table] = by_hand(campaign, week(1), four[:2])
    play(table)
    for change in (
        lambda: remove_table(table, by=organiser),
        lambda: forfeit(table, four[0], by=organiser),
        lambda: add_to_table(table, four[2], by=organiser),
        lambda: remove_round(table.round, by=organiser),
    ):
        with pytest.raises(Refusal, match="has a result"):
            change()
    assert points(campaign)["Company"] == 3


@pytest.mark.parametrize("round_comes_first", [True, False])
def test_an_accepted_challenge_becomes_a_pairing(campaign, organiser, four, round_comes_first):
    company, _, _, tanners = four
    round = round_comes_first and add_round(campaign, week(1), by=organiser)
    battle = arrange_game(campaign, [company, tanners], week(1), scenario="The Bridge", by=tanners.owner)
    round = round or add_round(campaign, week(1), by=organiser)
    check_in(campaign, week(1), four, by=organiser)
    pair_round(round, by=organiser)
    pair_round(round, by=organiser)
    assert seating(round) == [["Company", "Tanners"], ["Moths", "Saints"]]
    assert (round.pairings.first().battle, Battle.objects.get().scenario_name) == (battle, "The Bridge")
    with pytest.raises(Forbidden):
        arrange_game(campaign, [company, tanners], by=four[1].owner)


def test_rounds_are_numbered_by_date_and_their_battles_follow_them(campaign, organiser, four):
    first = paired(campaign, four, week(1))
    second = add_round(campaign, week(2), by=organiser)
    change_round(first, week(3), method="swiss", scenario="the-bridge", by=organiser)
    assert list(get_season(campaign).rounds.all()) == [second, first]
    assert set(Battle.objects.values_list("date", "scenario_name")) == {(week(3), "The Bridge")}
    remove_round(first, by=organiser)
    assert Battle.objects.count() == 0


def test_a_scenario_chosen_at_one_table_outlasts_changes_to_the_rest_of_the_round(campaign, organiser, seven):
    round = paired(campaign, seven[:4], week(1))
    chosen, other = round.pairings.all()
    choose_scenario(chosen.battle, find_scenario(campaign.club_id, "the-bridge"), by=organiser)
    set_table_scenario(other, "occupy", by=organiser)
    check_in(campaign, week(1), seven[4:6], by=organiser)
    pair_round(round, by=organiser)
    publish_round(round, by=organiser)
    change_round(round, week(1), method="swiss", scenario="skirmish", by=organiser)
    assert [each.battle.scenario_slug for each in round.pairings.all()] == ["the-bridge", "occupy", "skirmish"]


def test_publishing_and_editing_a_round_take_the_same_queries_for_any_number_of_tables(campaign, organiser, seven):
    def queries(warbands, date):
        round = paired(campaign, warbands, date, publish=False)
        with CaptureQueriesContext(connection) as made:
            publish_round(round, by=organiser)
            change_round(round, date, method="swiss", title="Fog", by=organiser)
        return len(made)

    assert queries(seven[:2], week(1)) == queries(seven, week(2))


def test_two_rounds_in_a_night_share_one_check_in(campaign, organiser, four):
    first = paired(campaign, four)
    second = start_round(campaign, by=organiser)
    assert (second.date, start_round(campaign, by=organiser)) == (club_today(), second)
    pair_round(second, by=organiser)
    assert get_club_night(get_league(campaign)).round == first
    publish_round(second, by=organiser)
    assert get_club_night(get_league(campaign)).round == second
    assert not any(table in seating(first) for table in seating(second))


def test_a_warband_of_another_campaign_cannot_be_seated(campaign, organiser, four):
    [stranger] = enlist(CampaignFactory(club=campaign.club), "Strangers")
    round = paired(campaign, four, publish=False)
    for act in (
        lambda: check_in(campaign, round.date, [stranger], by=organiser),
        lambda: swap_seats(round, four[0], stranger, by=organiser),
        lambda: add_table(round, [four[0], stranger], by=organiser),
        lambda: add_to_table(round.pairings.first(), stranger, by=organiser),
    ):
        with pytest.raises(Refusal, match="this campaign"):
            act()


def test_a_players_agenda_says_what_they_owe(campaign, company, saints):
    fight(side(company, "won", Pim=did(enemies=1)), unfiled(saints, "lost"))
    assert [duty.words for duty in get_agenda(get_league(campaign), saints.owner.pk).duties] == ["a report of Skirmish"]
    assert [duty.words for duty in get_agenda(get_league(campaign), company.owner.pk).duties] == [
        "the post-battle sequence of Skirmish",
        "1 advance",
    ]


def test_the_agenda_shows_the_next_opponent_first(campaign, organiser, four, rf):
    company, saints, moths, _ = four
    beats(company, moths, date=week(1))
    arrange_game(campaign, [company, moths], week(3), by=company.owner)
    [table] = by_hand(campaign, week(2), [company, saints])
    template = engines.all()[0].from_string(
        '{% from "seasons/parts.html" import agenda_rows %}{{ agenda_rows(request, member, found, none) }}'
    )
    text = template.render(
        {"member": company.owner, "found": get_agenda(get_league(campaign), company.owner.pk)}, rf.get("/")
    )
    shown = [
        ">Saints<",
        f"/battles/{table.battle_id}/report/",
        ">Moths<",
        "owes a report of Skirmish",
    ]
    assert sorted(shown, key=text.index) == shown


def test_a_round_of_free_play_shows_its_games_until_the_next(campaign, organiser, four):
    first, second = (add_round(campaign, week(number), method="free play", by=organiser) for number in (1, 3))
    for number in (0, 1, 2, 3):
        beats(*four[:2], date=week(number))
    league = get_league(campaign)
    assert [game.date for game in get_club_night(league, first).other_games] == [week(2), week(1)]
    assert (get_club_night(league).round, len(get_club_night(league).other_games)) == (second, 1)


def test_a_closed_seasons_last_round_shows_no_game_of_the_next_season(campaign, organiser, four):
    last, _ = (add_round(campaign, week(number), method="free play", by=organiser) for number in (1, 99))
    beats(*four[:2], date=week(2))
    close_season(campaign, by=organiser, date=week(2), anyway=True)
    beats(*four[:2], date=week(3))
    closed = get_league(campaign)
    assert [game.date for game in get_club_night(closed).other_games] == [week(3), week(2)]
    start_season(campaign, "Spring", by=organiser, starts=week(3))
    assert [game.date for game in get_club_night(closed, last).other_games] == [week(2)]


def test_a_round_seated_by_hand_is_followed_by_a_new_one(campaign, organiser, four):
    [table] = by_hand(campaign, club_today(), four[:2])
    assert start_round(campaign, by=organiser).number == table.round.number + 1
