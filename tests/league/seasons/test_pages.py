from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.battles.models import Battle
from campaign.clubs.cache import club_version
from campaign.clubs.links import invite_players
from campaign.rules.reports import Result
from campaign.warbands.managing import rename_warband
from campaign.web.templating import url
from league.seasons.attendance import set_attendance
from league.seasons.closing import close_season, reopen_season, start_season
from league.seasons.models import Attendance
from league.seasons.rounds import add_round
from league.seasons.seasons import get_season, set_scoring, update_season
from league.seasons.urls import urlpatterns
from scenarios.library.lookup import find_scenario
from scenarios.reports.correcting import void_battle
from scenarios.reports.disputes import dispute
from tests.factories import MemberFactory
from tests.league.seasons.league_play import beats, by_hand, enlist, paired, play, points, seating, week
from tests.pages import filled, form_with_button, submit
from tests.play import COMPANY, make_warband
from wyrdledger.audit import audit


def test_every_page_opens_before_there_is_a_season_and_after_it_closes(campaign, organiser, desk):
    names = [each.name for each in urlpatterns if list(each.pattern.converters) == ["campaign_id"]]
    for _ in range(2):
        assert {desk.get(url(f"seasons:{name}", campaign.pk)).status_code for name in names} == {200, 405}
        if not get_season(campaign).closed_on:
            close_season(campaign, by=organiser)


def test_a_preset_fills_the_scoring_form_and_a_bad_setting_keeps_what_was_typed(campaign, desk):
    address = url("seasons:scoring", campaign.pk)
    refused = submit(desk, address + "?preset=brawls", best_results="0", bye="1")
    assert (refused.status_code, filled(refused)["bye"], get_season(campaign).pk) == (422, ["1"], None)
    assert "nothing could score" in refused.text
    assert "on each line" in desk.post(address, filled(refused) | {"bonuses": "Painted"}).text
    desk.post(address, filled(refused) | {"best_results": "5", "tie_0": "wins", "bonuses": "Late: -1\r\nPainted +2"})
    assert get_season(campaign).rules == (
        "Win 2, draw 2, loss 1, multiplayer win 3, bye 1.",
        "Taking out the enemy leader +1.",
        "Late -1.",
        "Painted +2.",
        "Only the best 5 results will count.",
        "Ties: wins, then rating.",
    )


def test_scoring_changed_meanwhile_is_not_overwritten_unseen(campaign, organiser, desk):
    address = url("seasons:scoring", campaign.pk)
    opened = filled(desk.get(address))
    set_scoring(campaign, {"win": 4}, by=organiser)
    refused = desk.post(address, opened | {"win": "5"})
    assert (refused.status_code, get_season(campaign).scoring.win) == (422, 4)
    desk.post(address, filled(refused))
    assert get_season(campaign).scoring.win == 5


def test_a_named_bonus_is_given_to_several_at_once(campaign, organiser, four, desk):
    set_scoring(campaign, {"bonuses": {"Painted": 2}}, by=organiser)
    submit(desk, url("seasons:give-points", campaign.pk), named="Painted", warbands=[four[0].pk, four[2].pk])
    assert points(campaign) == {"Company": 2, "Moths": 2, "Saints": 0, "Tanners": 0}


def test_a_season_of_weekly_rounds_is_added_in_one_go(campaign, desk):
    submit(
        desk, url("seasons:add-rounds", campaign.pk), date=week(1), rounds=3, method="round_robin", scenario="skirmish"
    )
    assert list(get_season(campaign).rounds.values_list("number", "date", "method", "scenario_name")) == [
        (number, week(number), "round_robin", "Skirmish") for number in (1, 2, 3)
    ]


def test_those_coming_are_ticked_in_the_register(campaign, four, desk):
    round = paired(campaign, four[:2], publish=False)
    set_attendance(four[2], round.date, "coming", by=four[2].owner)
    address = url("seasons:check-in", round.pk)
    assert sorted(map(int, filled(desk.get(address))["warbands"])) == [each.pk for each in four[:3]]
    submit(desk, address, warbands=[four[0].pk, four[2].pk], pair="1")
    assert seating(round) == [["Company", "Moths"]]
    assert Attendance.objects.get(warband=four[1]).answer == "away"


def test_a_draft_warns_of_a_rematch_and_is_kept_from_players(campaign, four, desk, client_of):
    beats(*four[:2], date=week(1))
    round, player = paired(campaign, four[:2], publish=False), client_of(four[0].owner)
    assert "Rematch" in desk.get(url("seasons:tonight", campaign.pk)).text
    assert player.get(url("seasons:pairing", round.pairings.get().pk)).status_code == 404
    assert "Company v Saints" not in player.get(url("seasons:round", round.pk)).text
    for _ in range(2):
        assert desk.post(url("seasons:publish", round.pk)).status_code == 302
    assert Battle.objects.filter(state="planned").count() == 1
    assert "Company v Saints" in player.get(url("seasons:round", round.pk)).text


def test_a_bye_can_be_added_to_a_table(campaign, four, desk):
    table, _ = by_hand(campaign, week(1), four[:2], four[2:3])
    submit(desk, url("seasons:seat", table.round_id) + f"?warbands={four[2].pk}", where=table.pk)
    assert seating(table.round) == [["Company", "Saints", "Moths"]]


def test_a_table_of_one_from_an_edited_club_file_is_shown_and_one_of_none_fails_the_audit(campaign, four, desk):
    table = paired(campaign, four).pairings.first()
    table.seats.first().delete()
    table.scenario_name = "The Belfry"
    table.save()
    assert "No opponent" in desk.get(url("seasons:pairing", table.pk)).text
    assert audit() == []
    table.seats.all().delete()
    assert audit() == [f"{campaign}, Round 1: one of its tables seats nobody."]


def test_enter_result_opens_a_fresh_battle_after_a_void(campaign, organiser, four, desk):
    [table] = by_hand(campaign, week(1), four[:2])
    void_battle(play(table), by=organiser)
    assert f'action="{url("seasons:result", table.pk)}"' in desk.get(url("seasons:tonight", campaign.pk)).text
    form = desk.post(url("seasons:result", table.pk), follow=True)
    assert form.redirect_chain == [(url("reports:report", Battle.objects.get(state="planned").pk), 302)]
    assert filled(form)["rival"] == [str(four[1].pk)]


def test_a_voided_table_can_be_played_again_at_the_table(campaign, organiser, four, client_of):
    [table] = by_hand(campaign, None, four[:2])
    void_battle(play(table), by=organiser)
    player = client_of(four[0].owner)
    pages = [url("news:front", campaign.pk), url("seasons:tonight", campaign.pk), url("seasons:pairing", table.pk)]
    for form in [form_with_button(player.get(page), "Play at the table") for page in pages]:
        assert player.post(form.action, form.filled).url == url("table:game", Battle.objects.get(state="planned").pk)


def test_a_table_voided_after_the_season_closed_is_not_offered_to_be_played(campaign, organiser, four, client_of):
    [table] = by_hand(campaign, None, four[:2])
    battle = play(table)
    close_season(campaign, by=organiser, anyway=True)
    void_battle(battle, by=organiser)
    player = client_of(four[0].owner)
    pages = [url("news:front", campaign.pk), url("seasons:round", table.round_id), url("seasons:pairing", table.pk)]
    for words in ("Enter result", "Company forfeits", "Your next game"):
        assert [words in player.get(page).text for page in pages] == [False] * 3
    reopen_season(campaign, by=organiser)
    assert ["Enter result" in player.get(page).text for page in pages] == [True] * 3


def test_naming_an_old_round_does_not_change_how_the_next_is_paired(campaign, organiser, desk):
    first = add_round(campaign, week(1), method="closest_rating", by=organiser)
    add_round(campaign, week(2), method="round_robin", by=organiser)
    assert submit(desk, url("seasons:edit-round", first.pk), title="The opening").status_code == 302
    assert add_round(campaign, week(3), by=organiser).method == "round_robin"


def test_the_organiser_and_both_players_see_a_dispute(campaign, organiser, four, client_of):
    dispute(play(*by_hand(campaign, week(1), four[:2])), four[1], Result.WON, by=organiser)
    members = [organiser, *(each.owner for each in four[:3])]
    pages = [client_of(member).get(url("seasons:tonight", campaign.pk)).text for member in members]
    assert ["Table 1: both claim the win" in text for text in pages] == [True, True, True, False]


def test_a_hidden_table_is_for_organisers_and_never_on_the_television(campaign, organiser, four, desk, client_of):
    beats(*four[:2], date=week(1))
    update_season(campaign, "The story", hides_table=True, by=organiser)
    player = client_of(four[0].owner)
    for client, name, is_shown in ((desk, "table", 1), (desk, "display", 0), (player, "table", 0), (player, "race", 0)):
        assert ("Saints" in client.get(url(f"seasons:{name}", campaign.pk)).text) == is_shown, name
    assert player.get(url("seasons:points", four[0].pk)).status_code == 403


def test_the_next_season_starts_from_its_page_and_the_last_stays_readable(campaign, four, desk):
    beats(*four[:2], date=week(1))
    submit(desk, url("seasons:close", campaign.pk))
    submit(desk, url("seasons:next", campaign.pk), name="Spring", **{f"future-{four[1].pk}": "retires"})
    assert points(campaign) == {"Company": 0, "Moths": 0, "Tanners": 0}
    assert "Champion" in desk.get(url("seasons:table", campaign.pk), {"season": 1}).text
    assert "Beat Saints: Skirmish" in desk.get(url("seasons:points", four[0].pk), {"season": 1}).text
    assert desk.get(url("seasons:table", campaign.pk), {"season": 3}).status_code == 404


def test_the_pack_has_a_roster_and_a_sheet_for_each_warband_or_only_for_guests(campaign, company, desk):
    guests = make_warband(campaign, "Guests", owner=MemberFactory(club=campaign.club, user=None))
    address = url("seasons:pack", paired(campaign, [company, guests], scenario="The Bridge").pk)
    everyone, only_guests = desk.get(address).text, desk.get(address + "?guests").text
    assert (everyone.count("Battle sheet:"), everyone.count('<div class="leaf">')) == (2, 2)
    assert (only_guests.count("Battle sheet:"), "Battle sheet: Guests" in only_guests) == (1, True)
    assert only_guests.count(find_scenario(campaign.club_id, "the-bridge").awards[3].label) == len(COMPANY)


def test_a_poll_notices_whatever_the_display_shows(campaign, organiser, four):
    changes = [
        lambda: paired(campaign, four),
        lambda: play(get_season(campaign).rounds.get().pairings.first()),
        lambda: void_battle(Battle.objects.get(state="played"), by=organiser),
        lambda: rename_warband(four[0], "Lanterns", by=organiser),
        lambda: enlist(campaign, "Latecomers"),
        lambda: set_scoring(campaign, {"win": 2}, by=organiser),
        lambda: invite_players(by=organiser),
        lambda: close_season(campaign, by=organiser, anyway=True),
        lambda: start_season(campaign, "Spring", by=organiser),
    ]
    for number, change in enumerate(changes):
        before = club_version(campaign.club_id)
        change()
        assert club_version(campaign.club_id) != before, number


def test_no_page_is_stale_after_a_player_is_renamed(campaign, four, desk):
    paired(campaign, four, publish=False)
    beats(*four[:2])
    addresses = [url(name, campaign.pk) for name in ("seasons:table", "seasons:tonight", "news:arrange", "news:chat")]
    for name in ("Ada the First", "Ada the Second"):
        assert desk.post(url("clubs:member", four[0].owner_id), {"name": name}).status_code == 302
        assert [name in desk.get(address).text for address in addresses] == [True] * 4


def test_queries_do_not_grow_with_the_league(campaign, organiser, four, desk):
    def queries(name, **query):
        with CaptureQueriesContext(connection) as made:
            assert desk.get(url(f"seasons:{name}", campaign.pk), query).status_code == (204 if query else 200)
        return len(made)

    def after_a_change_and_again(name):
        set_scoring(campaign, {"holding": 1, "leader_must_die": True}, ["wyrdstone"], by=organiser)
        return queries(name), queries(name)

    def after_a_round_of(warbands, date):
        for table in paired(campaign, warbands, date).pairings.all()[1:]:
            play(table)
        return {name: after_a_change_and_again(name) for name in ("table", "race", "schedule", "tonight", "display")}

    small = after_a_round_of(four, week(1))
    assert after_a_round_of([*four, *enlist(campaign, *"ABCDEFG")], week(2)) == small
    assert max(small["table"] + small["tonight"]) <= 13
    assert small["table"][1] <= 6  # a repeat visit ranks nothing
    assert max(queries(name, seen=club_version(campaign.club_id)) for name in ("tonight", "display")) <= 4
