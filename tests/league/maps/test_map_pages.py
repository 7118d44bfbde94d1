"""The map as players, the television and the public link show it."""

import datetime
import gzip
import itertools
from pathlib import Path

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.clubs.house import set_house_rules
from campaign.rules.maps.outlines import outline_districts
from league.news.public_link import create_public_link
from league.seasons.attendance import check_in
from league.seasons.closing import close_season, start_season
from league.seasons.map_sheet import MapSheet
from league.seasons.pairing import pair_round, publish_round
from league.seasons.rounds import add_round
from scenarios.reports.correcting import void_battle
from tests.league.maps.playing import beat
from tests.league.seasons.league_play import by_hand
from tests.play import FIRST_NIGHT, make_warband

WEEK = datetime.timedelta(days=7)


def holders(campaign, after=""):
    return {
        name: [each.name for each in row.holders] for name, row in MapSheet(campaign, after).rows.items() if row.holders
    }


def page(client, route, campaign, **query):
    answer = client.get(reverse(route, args=[campaign.pk]), query)
    assert answer.status_code == 200
    return answer.text


def test_a_sole_foothold_counts_as_control_and_two_as_shared(city, company, saints):
    third = make_warband(city, "The Third")
    beat(company, third, "West Gate"), beat(saints, third, "West Gate"), beat(saints, third, "East Gate")
    counts = [(each.warband.name, each.controlled, each.shared) for each in MapSheet(city).holders]
    assert counts == [("The Saints", 1, 1), ("The Company", 0, 1)]


def test_the_map_is_seen_as_each_round_left_it_and_follows_a_void(city, organiser, company, saints):
    for week in range(3):
        add_round(city, FIRST_NIGHT + week * WEEK, by=organiser)
    beat(company, saints, "West Gate", FIRST_NIGHT + WEEK / 2)
    second = beat(saints, company, "West Gate", FIRST_NIGHT + WEEK)
    beat(company, saints, "East Gate", FIRST_NIGHT + 2 * WEEK)
    rounds = {name: key for key, name in MapSheet(city).rounds.items()}
    assert holders(city, rounds["Round 1"]) == {"West Gate": ["The Company"]}
    assert holders(city, rounds["Round 2"]) == {"West Gate": ["The Saints"]}
    assert holders(city, "nonsense") == holders(city) == {"East Gate": ["The Company"], "West Gate": ["The Saints"]}
    void_battle(second, by=organiser)
    assert holders(city)["West Gate"] == ["The Company"]


def test_two_rounds_on_one_day_are_told_apart(city, organiser, company, saints):
    check_in(city, FIRST_NIGHT, [company, saints], by=organiser)
    for winner, loser in ((company, saints), (saints, company)):
        round = add_round(city, FIRST_NIGHT, by=organiser)
        pair_round(round, by=organiser), publish_round(round, by=organiser)
        beat(winner, loser, "West Gate", FIRST_NIGHT, round.pairings.get().battle)
    assert [holders(city, key)["West Gate"] for key in MapSheet(city).rounds] == [["The Company"], ["The Saints"]]


def test_a_campaign_with_no_rounds_is_seen_week_by_week(city, company, saints):
    beat(company, saints, "West Gate", FIRST_NIGHT), beat(saints, company, "West Gate", FIRST_NIGHT + WEEK)
    assert list(MapSheet(city).rounds.values()) == ["Week of 28 Sep 2026", "Week of 5 Oct 2026"]


def test_a_player_is_offered_a_challenge_only_where_their_warband_can_reach(city, company, saints, client_of):
    client = client_of(company.owner)
    assert page(client, "maps:map", city).count("Challenge in") == 4
    beat(saints, company, "West Gate")
    text = page(client, "maps:map", city)
    assert text.count("Challenge in") == 8 and "From West Gate, 5 gc fee" in text
    assert f"district=West+Gate&amp;challenger={company.pk}&amp;challenged={saints.pk}" in text
    assert "Challenge in" not in page(client, "maps:map", city, warband=saints.pk)


def test_a_district_shows_its_benefit_its_holders_and_only_its_own_battles(city, company, saints, client_of):
    here = [beat(company, saints, "The Rock"), beat(company, saints, "The Rock"), beat(saints, company, "The Rock")]
    elsewhere = beat(company, saints, "West Gate")
    text = page(client_of(company.owner), "maps:district", city, name="The Rock")
    assert "Wyrdstone sells for 20% more" in text
    assert text.index("From 3 Oct") < text.index("From 1 Oct") and "From 2 Oct" not in text
    assert [reverse("battles:battle", args=[each.pk]) in text for each in (*here, elsewhere)] == [True] * 3 + [False]


def test_an_unknown_district_is_explained(city, player, client_of):
    answer = client_of(player).get(reverse("maps:district", args=[city.pk]), {"name": "Atlantis"})
    assert answer.status_code == 404 and "no district called Atlantis" in answer.text


def test_the_league_tab_and_the_television_have_a_map_only_if_the_campaign_has(campaign, organiser, client_of):
    client, address = client_of(organiser), f'href="{reverse("maps:map", args=[campaign.pk])}"'
    assert address not in page(client, "warbands:list", campaign)
    assert "draw your own" in page(client, "maps:map", campaign)
    assert "Quayside" not in page(client, "seasons:display", campaign)
    set_house_rules(campaign, {"packs": ["city-map"]}, by=organiser)
    assert address in page(client, "warbands:list", campaign)
    assert "Quayside" in page(client, "seasons:display", campaign)


def test_the_public_link_shows_the_map_and_leads_nowhere_private(city, organiser, company, saints):
    beat(company, saints, "West Gate")
    text = Client().get(reverse("news:public-map", args=[create_public_link(city, by=organiser)])).text
    assert "West Gate, gate, The Company" in text
    assert "/campaigns/" not in text and 'href="/warbands/' not in text and company.owner.name not in text


@pytest.mark.parametrize("route", ["maps:map", "maps:district", "maps:edit", "seasons:display"])
def test_the_queries_do_not_grow_with_districts_or_battles(route, campaign, organiser, company, saints, client_of):
    client, counts = client_of(organiser), []
    for size, battles in ((2, 1), (100, 8)):
        districts = [{"name": f"D{n}", "at": [5 + n % 10 * 10, 5 + n // 10 * 10], "gate": not n} for n in range(size)]
        set_house_rules(campaign, {"districts": districts}, by=organiser)
        for number in range(battles):
            beat(company, saints, f"D{number // 2}")
        for _ in ("after a save", "again"):
            with CaptureQueriesContext(connection) as queries:
                page(client, route, campaign, name="D0", warband=company.pk)
            counts.append(len(queries))
    assert counts[:2] == counts[2:]


def test_the_queries_do_not_grow_with_the_seasons(city, organiser, company, saints, client_of):
    client, counts = client_of(organiser), []
    for number in range(1, 4):
        day = FIRST_NIGHT + number * WEEK
        add_round(city, day, by=organiser)
        beat(company, saints, "West Gate", day)
        close_season(city, by=organiser, date=day, anyway=True)
        start_season(city, f"Season {number + 1}", by=organiser, starts=day + WEEK)
        with CaptureQueriesContext(connection) as queries:
            page(client, "maps:map", city)
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert list(MapSheet(city).rounds.values()) == [f"Round 1, Season {number}" for number in range(1, 4)]


def test_a_district_colours_only_ground_that_is_nearest_to_it():
    places = [0j, 10 + 0j, 4 + 9j, 100 + 100j, 100 + 100j]
    for place, outline in zip(places, outline_districts(places, 20), strict=True):
        assert len(outline) > 2
        assert all(
            abs(corner - place) <= min(20, *(abs(corner - each) for each in places)) + 1e-9 for corner in outline
        )


def test_no_link_of_the_city_crosses_another_or_runs_through_a_district(city):
    sheet = MapSheet(city)
    at = {name: complex(pin.x, pin.y) for name, pin in sheet.pins.items()}
    links = [(at[name], at[other]) for name, others in sheet.map.neighbours.items() for other in others if name < other]

    def parts(line, one, other):
        start, end = line
        return ((one - start) / (end - start)).imag * ((other - start) / (end - start)).imag < -1e-9

    assert len(links) == 63 and not sheet.is_crowded
    assert not [(a, b) for a, b in itertools.combinations(links, 2) if parts(a, *b) and parts(b, *a)]
    for (start, end), place in itertools.product(links, at.values()):
        along = (place - start) / (end - start)
        assert place in (start, end) or not 0 < along.real < 1 or abs(along.imag * (end - start)) > 30


def test_the_citys_drawing_leaves_most_of_a_cold_page_for_the_rest(settings):
    assert len(gzip.compress(Path(settings.ASSETS, "static/img/maps/city.svg").read_bytes())) < 25_000


def test_a_seasons_last_night_stays_its_own_when_the_next_starts_that_day(city, organiser, company, saints):
    [table] = by_hand(city, FIRST_NIGHT, [company, saints])
    beat(company, saints, "West Gate", FIRST_NIGHT, planned=table.battle)
    beat(company, make_warband(city, "The Third"), "East Gate", FIRST_NIGHT)
    close_season(city, by=organiser, anyway=True)
    start_season(city, "Spring", starts=FIRST_NIGHT, by=organiser)
    beat(saints, company, "West Gate", FIRST_NIGHT + datetime.timedelta(days=2))
    rounds = MapSheet(city).rounds
    assert list(rounds.values()) == ["Round 1, Season 1", "Week of 28 Sep 2026, Spring"]
    assert [holders(city, key)["West Gate"] for key in rounds] == [["The Company"], ["The Saints"]]
