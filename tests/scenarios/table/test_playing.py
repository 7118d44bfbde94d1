import html
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.rules.accounts import Account
from campaign.rules.dice import RandomDice
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.reports import Result
from campaign.warbands.adjusting import Adjustment, adjust
from campaign.warbands.rosters import ledger_of
from campaign.web.clock import club_today
from league.news.models import Challenge
from league.seasons.models import Pairing, Round, Season
from scenarios.reports.filing import log_battle
from scenarios.reports.inputs import SideInput
from scenarios.rules.pricing import price_report
from scenarios.rules.shipped import shipped_scenarios
from scenarios.rules.table.events import EventLog, TapButton
from scenarios.rules.table.forces import Participant
from scenarios.rules.table.game import TableGame
from scenarios.rules.table.registry import GUIDED_GAMES
from scenarios.table.playing import StaleTap, abandon_game, choose_scenario, play
from tests.factories import MemberFactory
from tests.pages import filled
from tests.play import fighter, make_battle_input, side, unfiled
from tests.sweeps import one_in
from tests.table import Players

STRANGERS = SideInput(guest="Strangers", rating=90)


@pytest.fixture
def begun(company, saints):
    players = Players("skirmish", company, saints)
    players.turns()
    return players


def test_three_warbands_play_on_until_one_is_left_and_may_share_the_win(company, saints):
    players = Players("street-brawl", company, saints, STRANGERS)
    players.turns()
    players.tap("Strangers field 1")
    players.press(2, "Their leader", "Out")
    assert players.results == [None] * 3
    players.tap("The Saints won", "The Company shared the win")
    assert players.results == [Result.WON, Result.WON, Result.LOST]


def test_a_player_moves_only_his_own_warriors_and_what_is_shared(begun, campaign, company, saints):
    begun.tap("Pim is out", side=0, by=company.owner)
    for trespass in (
        lambda: begun.tap("Odo is out", side=0, by=saints.owner),
        lambda: begun.take_back("Pim is out", by=saints.owner),
        lambda: begun.tap("Turn 2", by=MemberFactory(club=campaign.club)),
        lambda: abandon_game(begun.battle, by=MemberFactory(club=campaign.club)),
    ):
        with pytest.raises(Forbidden):
            trespass()
    begun.tap("Turn 2", by=saints.owner)
    begun.take_back("Turn 2", by=company.owner)
    assert begun.said == ["Pim is out of action", "Turn 1"]


def test_both_players_pressing_next_turn_is_one_turn(begun, company, saints):
    name = begun.game.next_turn.name
    play(begun.battle, name, by=company.owner)
    with pytest.raises(StaleTap):
        play(begun.battle, name, by=saints.owner)
    assert begun.game.turn == 2


@pytest.mark.django_db(transaction=True)
def test_taps_at_the_same_moment_all_count(begun, company, saints):
    def press(name, by):
        play(Battle.objects.get(pk=begun.battle.pk), name, by=by)
        connection.close()

    names = [begun.name_of("Odo: Taken out +1", side) for side in (0, 1)] * 3
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(press, names, [company.owner, saints.owner] * 3))
    assert [begun.tallies(side)["Odo"].enemies for side in (0, 1)] == [3, 3]
    assert len({event.tap for event in begun.game.events.taps}) == 7


def test_an_impossible_die_is_refused(company, saints):
    players = Players("the-bridge", company, saints)
    for said in ("7", "0", "x", "", "9" * 5000, "\0"):
        with pytest.raises(Refusal, match="impossible on a D6"):
            play(players.battle, f"{players.game.open_questions[0].about.name}={said}", by=company.owner)
    players.answer("roll")
    assert re.search(r"\(the site rolled [1-6]\)", players.said[0])


def test_a_pairing_is_joined_and_outlives_its_game(campaign, company, saints, client_of):
    today = club_today()
    battle = plan_battle(campaign, [company, saints], today)
    round = Round.objects.create(season=Season.objects.create(campaign=campaign, number=1), number=1, date=today)
    Pairing.objects.create(round=round, table=1, battle=battle)
    assert "Play this scenario" in client_of(company.owner).get(reverse("table:game", args=[battle.pk])).text
    players = Players("occupy", saints, company)
    assert (players.battle, Players("skirmish", company, saints).game.scenario.slug) == (battle, "occupy")
    players.turns()
    with pytest.raises(Refusal, match="has begun"):
        choose_scenario(battle, shipped_scenarios()["skirmish"], by=company.owner)
    Battle.objects.update(scenario_slug="")
    assert Players("skirmish", company, saints).game.scenario.slug == "occupy"
    assert not abandon_game(battle, by=company.owner)
    assert (battle.game_events.count(), Battle.objects.count()) == (0, 1)


def test_a_challenge_outlives_its_game(begun, company, saints):
    Challenge.objects.create(challenger=company, challenged=saints, date=begun.battle.date, battle=begun.battle)
    assert not abandon_game(begun.battle, by=company.owner)
    assert Challenge.objects.get().battle == begun.battle


def test_a_game_of_ones_own_is_deleted_whole(begun, company):
    assert abandon_game(begun.battle, by=company.owner)
    assert not Battle.objects.exists()


def test_another_scenario_starts_its_set_up_afresh(company, saints):
    players = Players("the-bridge", company, saints)
    players.answer(1, 2, "Defend", 1)
    choose_scenario(players.battle, shipped_scenarios()["escape-through-the-floods"], by=company.owner)
    assert (players.said, len(players.game.forces[1].on_table)) == ([], 12)


def test_the_game_fills_in_the_battle_form_and_then_closes(company, client_of):
    players, client = Players("wyrdstone-hunt", company, STRANGERS), client_of(company.owner)
    players.turns()
    players.tap("Brida: Taken out +1", "Brida: Taken out +1", "Pim misses", "The Company won")
    game = players.game
    deed = game.deeds(game.forces[0], fighter(company, "Odo"))[0]
    players.tap(f"Odo: {deed.label}")
    link = html.unescape(re.search('href="([^"]*)">Report<', client.get(players.address).text)[1])
    assert client.post(link, filled(client.get(link))).status_code == 302
    assert [fighter(company, who).xp for who in ("Odo", "Brida", "Pim")] == [22 + deed.xp, 11, 0]
    assert Battle.objects.get().sides.get(warband=None).rating == 90
    for late in (lambda: players.tap("A draw"), lambda: abandon_game(players.battle, by=company.owner)):
        with pytest.raises(Refusal, match="closed"):
            late()


def test_a_side_finishes_its_own_tallies_after_the_other_has_reported(begun, company, saints):
    told = make_battle_input(side(saints, "won"), unfiled(company, "lost"))
    log_battle(company.campaign, told, by=saints.owner, planned=begun.battle)
    begun.tap("Pim is out", side=0, by=company.owner)
    for words, place in (("Pim is out", 1), ("Turn 2", None)):
        with pytest.raises(StaleTap, match="closed"):
            begun.tap(words, side=place)
    assert [begun.tallies(place)["Pim"].out for place in (0, 1)] == [1, 0]


def test_a_new_game_says_what_is_wrong(campaign, company, client_of):
    for posted, problem in (
        ({}, "Pick the scenario"),
        ({"scenario": "skirmish"}, "Pick your opponent"),
        ({"scenario": "skirmish", "rival": "9" * 30}, "Pick your opponent"),
        ({"scenario": "no-such-thing\0", "guest-0": "Al"}, "Unknown scenario"),
        ({"scenario": "skirmish", "guest-0": "Al", "guest-rating-0": "9" * 30}, "A rating runs from"),
    ):
        response = client_of(company.owner).post(reverse("table:new", args=[campaign.pk]), posted)
        assert (response.status_code, problem in response.text, Battle.objects.count()) == (422, True, 0)


def test_a_club_member_watches_and_has_nothing_to_press(begun, campaign, client_of):
    begun.tap("Pim is out", side=0)
    page = client_of(MemberFactory(club=campaign.club)).get(begun.address).text
    assert "Pim is out of action" in page
    game = page.partition('<form id="game"')[2].partition("</form>")[0]
    assert game and all("disabled" in button for button in re.findall("<button[^>]*>", game))
    assert client_of(MemberFactory()).get(begun.address).status_code == 404


def test_queries_stay_flat_and_an_unchanged_poll_is_nearly_free(begun, company, client_of):
    client = client_of(company.owner)

    def get(**query):
        with CaptureQueriesContext(connection) as queries:
            response = client.get(begun.address, query)
        return response, len(queries)

    get()  # the first reading of the rosters is remembered
    page, at_first = get()
    seen = re.search('data-version="([^"]*)"', page.text)[1]
    poll, for_a_poll = get(seen=seen)
    assert (poll.status_code, for_a_poll <= 3, at_first <= 10) == (204, True, True)
    begun.tap(*["Odo: Taken out +1"] * 10)
    page, later = get(seen=seen)
    assert (page.status_code, later) == (200, at_first)


@pytest.mark.slow
def test_any_run_of_taps_in_any_scenario_gives_a_report_that_prices(company, saints):
    random, ledgers = Random(8), [ledger_of(company), ledger_of(saints)]
    participants = [Participant(side, f"Side {side}", 90 + side, each.roster) for side, each in enumerate(ledgers, 1)]
    for slug in [*shipped_scenarios(), *list(GUIDED_GAMES) * 4]:
        made = []
        for number in range(1, 90 if slug in GUIDED_GAMES else 6):
            game = GUIDED_GAMES.get(slug, TableGame)(
                shipped_scenarios()[slug], company.campaign.house, participants, EventLog(made), random
            )
            buttons = [each for each in game.offers() if isinstance(each, TapButton)]
            named = {each.name: each.tap.events for each in buttons}
            assert all(named[each.name] == each.tap.events for each in buttons), "two buttons share a name"
            pressing = [each for ask in game.open_questions[:1] for each in ([ask] if ask.die else ask.buttons)]
            urged = pressing or ([game.next_turn] if game.next_turn and (not game.turn or number % 5 == 0) else [])
            offer = random.choice(urged or [each for each in buttons if not each.name.startswith("result")])
            tap = offer.tap if isinstance(offer, TapButton) else offer.rolled(random.choice(offer.faces))
            made += [event._replace(tap=number, after=tap.after, words=tap.words) for event in tap.events]
        for force, ledger in zip(game.forces, ledgers, strict=True):
            priced = price_report(game.award_context(force), ledger, game.report(force), lambda *_: RandomDice(random))
            assert not priced.problems, slug


@pytest.mark.parametrize("slug", one_in(3, [*GUIDED_GAMES, "the-caravan"]))
def test_every_button_on_the_page_is_accepted_against_a_guest(company, client_of, slug):
    players, client, random = Players(slug, company, STRANGERS), client_of(company.owner), Random(5)
    sides = list(players.table.sides)
    for _ in range(30):
        address = f"{players.address}?side={random.choice(sides)}"
        page = client.get(address).text
        body, _, dock = (
            re.findall('name="tap" value="((?!take_back|result)[^"]*)"', part) for part in page.partition('id="dock"')
        )
        pressed = html.unescape(random.choice(dock if dock and random.random() < 0.6 else body or dock))
        made = len(players.table.events)
        assert client.post(address, {"tap": pressed}).url == address
        assert len(players.table.events) > made, pressed
    assert players.game.turn > 0


def test_a_warriors_card_follows_both_the_game_and_the_roster(begun, company, client_of):
    client = client_of(company.owner)
    assert 'aria-label="Out: Pim" aria-pressed="false"' in client.get(begun.address).text
    begun.tap("Pim is out", side=0)
    adjust(company, Adjustment(Account.EXPERIENCE, 57, "", fighter(company, "Odo").id), reason="Test", by=begun.by)
    page = client.get(begun.address).text
    assert ('aria-label="Out: Pim" aria-pressed="true"' in page, "<b>77</b> XP" in page) == (True, True)
