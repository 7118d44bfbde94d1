"""Which warband, and which of the campaign's games, each row of a file of results is taken for."""

import datetime
import re

import pytest

from campaign.battles.models import Battle, Side
from campaign.warbands.models import Line, Warband
from campaign.warbands.rosters import roster_after, roster_of
from campaign.web.clock import club_today
from league.news.challenging import accept_challenge, issue_challenge
from tests.factories import MemberFactory
from tests.play import fight, fighter, guest, make_warband, side
from tests.wyrdledger.exchange.samples import BATTLES, PANEL, imported, planned, points
from wyrdledger.exchange.imports.readers.detection import parse_import_text

NIGHT = datetime.date(2026, 9, 1)
SHEET = "Date,Winner,Loser\n"

pytestmark = pytest.mark.usefixtures("journals_stay_whole")


def test_a_new_warband_first_met_as_an_opponent_goes_to_its_player(campaign, organiser):
    sheet = "Date,Warband,Player,Opponent,Result\n2026-09-01,Rats,Kim,Crows,won\n2026-09-08,Crows,Lee,Rats,won\n"
    imported(campaign, sheet, organiser)
    assert {each.name: each.owner.name for each in Warband.objects.all()} == {"Rats": "Kim", "Crows": "Lee"}


def test_warbands_of_one_name_are_told_apart_by_their_players(campaign, organiser, saints):
    kims, lees = (
        make_warband(campaign, "Rats", owner=MemberFactory(club=campaign.club, name=n)) for n in ("Kim", "Lee")
    )
    rows = "2026-09-01,Rats,Kim,The Saints,won\n2026-09-08,Rats,Lee,The Saints,lost\n"
    sheet = "Date,Warband,Player,Opponent,Result\n" + rows
    imported(campaign, sheet, organiser)
    assert [[each.result for each in warband.sides.all()] for warband in (kims, lees)] == [["won"], ["lost"]]
    assert planned(campaign, sheet, organiser).nothing_new


def test_warbands_of_one_name_are_asked_about_if_no_player_is_named(campaign, organiser, saints):
    kims, _ = (make_warband(campaign, "Rats", owner=MemberFactory(club=campaign.club, name=n)) for n in ("Kim", "Lee"))
    sheet = f"{SHEET}2026-09-01,Rats,The Saints\n"
    assert "Rats" in [each.label for each in planned(campaign, sheet, organiser).questions.asked.values()]
    imported(campaign, sheet, organiser, {"Rats": "Rats (Kim)"})
    assert kims.sides.count() == 1
    assert planned(campaign, sheet, organiser).nothing_new


def test_names_matched_by_hand_are_not_swapped_when_their_rows_are(campaign, organiser, company, saints):
    heading, first = "Date,Warband,Opponent,Result\n", "2026-09-01,Reds,Blues,won\n"
    imported(campaign, heading + first, organiser, {"Reds": "The Company", "Blues": "The Saints"})
    imported(campaign, f"{heading}2026-09-01,Blues,Reds,lost\n2026-09-08,Reds,Blues,won\n", organiser)
    assert points(campaign) == {"The Company": 6, "The Saints": 0}


def test_a_game_against_another_guest_that_day_is_another_game(campaign, organiser, company):
    fight(side(company, "won"), guest("lost", name="Crows"), date=NIGHT)
    rats, crows = "2026-09-01,The Company,Rats\n", "2026-09-01,The Company,Crows\n"
    assert len(planned(campaign, SHEET + rats, organiser, {"Rats": "A guest"}).new) == 1
    imported(campaign, SHEET + rats + crows, organiser, {"Rats": "A guest", "Crows": "A guest"})
    assert sorted(Side.objects.exclude(guest="").values_list("guest", flat=True)) == ["Crows", "Rats"]


@pytest.mark.parametrize("was_imported", [False, True])
@pytest.mark.parametrize(("scenario", "is_friendly"), [("Skirmish", True), ("Street Fight", False)])
def test_a_second_game_that_night_with_the_same_winner_keeps_its_own_terms(
    campaign, organiser, company, saints, was_imported, scenario, is_friendly
):
    heading, known = "Date,Winner,Loser,Scenario,Friendly\n", "2026-09-01,The Company,The Saints,Skirmish,no\n"
    if was_imported:
        imported(campaign, heading + known, organiser)
    else:
        fight(side(company, "won"), side(saints, "lost"), date=NIGHT)
    imported(campaign, f"{heading}2026-09-01,The Company,The Saints,{scenario},{is_friendly}\n{known}", organiser)
    games = Battle.objects.order_by("pk").values_list("scenario_name", "is_friendly")
    assert list(games) == [("Skirmish", False), (scenario, is_friendly)]


def test_a_friendly_is_not_taken_for_a_league_game_that_is_arranged(campaign, organiser, company, saints):
    challenge = issue_challenge(company, saints, club_today(), by=organiser)
    accept_challenge(challenge, by=organiser)
    imported(campaign, f"Date,Winner,Loser,Friendly\n{club_today()},The Company,The Saints,yes\n", organiser)
    assert Battle.objects.filter(state=Battle.State.PLANNED).count() == 1


def test_a_file_that_has_changed_itemises_the_experience_that_it_now_gives(campaign, organiser):
    imported(campaign, BATTLES, organiser)
    warband = imported(campaign, PANEL, organiser).warband
    imported(campaign, BATTLES.replace("Snik: 1 (Survived +1)", '"Snik: 2 (Kill +1, Kill +1)"'), organiser)
    chapter = warband.sides.get(battle__date="2026-03-01").chapter
    lines = Line.objects.standing().filter(warrior=fighter(warband, "Ada").id, account="experience", chapter=chapter)
    assert dict(lines.values_list("reason", "amount")) == {"Chest (big)": 2, "Survived": 1, "Won, at last; hooray": 1}


def test_a_find_is_the_item_that_a_roster_would_mean_by_it(campaign, organiser):
    warband = imported(campaign, PANEL, organiser).warband
    answers = {"Does its roster already include these battles?": "No"}
    imported(campaign, BATTLES.replace("Sword; Lucky Charm", "Heavy armor; Brass Key"), organiser, answers)
    assert dict(roster_of(warband).stash) == {"Heavy Armour": 1, "Brass Key": 1}


def test_battles_that_follow_an_updated_roster_leave_its_earlier_history_alone(campaign, organiser):
    warband = imported(campaign, PANEL, organiser).warband
    imported(campaign, "\n".join(BATTLES.splitlines()[:3]), organiser)
    founded = roster_after(warband.chapters.first()).heroes[0].xp
    imported(campaign, re.sub(r"\b27\b", "30", PANEL), organiser)
    imported(campaign, BATTLES, organiser)
    assert (fighter(warband, "Ada").xp, roster_after(warband.chapters.first()).heroes[0].xp) == (30, founded)


def test_two_warriors_of_one_name_each_keep_their_awards():
    text = "match_id,warband_name,won,hero_exp_gained\n7,Few,true,Pim: 2 (Chest +2); Pim: 1 (Survived +1)\n"
    [battle] = parse_import_text(text).battles
    awards = {name: tally.awards for name, tally in battle.sides[0].warriors.items()}
    assert awards == {"Pim": (("Chest", 2),), "Pim (2)": (("Survived", 1),)}
