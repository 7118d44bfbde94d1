"""Fighting for districts: reach, fees, tolls and control, and how they follow a correction."""

import datetime
from dataclasses import replace

import pytest

from campaign.aftermath.checklist import Checklist
from campaign.aftermath.finishing import finish_sequence
from campaign.aftermath.sequence import get_aftermath
from campaign.battles.access import sides_of
from campaign.battles.district_choice import DistrictChoice
from campaign.battles.states import get_shown_version
from campaign.clubs.house import save_entry, set_house_rules
from campaign.clubs.models import Campaign
from campaign.rules.accounts import Account
from campaign.rules.dice import Dice, Unanswered
from campaign.rules.refusals import Refusal, RuleBroken
from campaign.rules.reports import Result
from campaign.warbands.managing import retire
from campaign.warbands.rosters import ledger_of, roster_of
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.challenging import accept_challenge, issue_challenge
from league.news.holdings import create_prize, give_holding
from league.seasons.fixtures import get_upcoming_games
from league.seasons.league import get_league
from league.seasons.rounds import add_round
from league.seasons.seating import forfeit, undo_forfeits
from scenarios.reports.correcting import correct_battle, restore_battle, void_battle
from scenarios.reports.disputes import confirm
from scenarios.reports.filing import file_report, log_battle
from scenarios.reports.inputs import build_battle_input
from tests.campaign.aftermath.helpers import play, search
from tests.league.maps.playing import beat
from tests.play import FIRST_NIGHT, did, fight, fighter, gold, make_battle_input, make_warband, side, unfiled
from wyrdledger.audit import audit

TOMORROW = datetime.timedelta(1)
FOUR_DICE = {"Pim": did(44), "Wendel": did(44)}


@pytest.fixture
def company(city):
    return make_warband(city)


@pytest.fixture
def saints(city):
    return make_warband(city, "The Saints")


@pytest.fixture
def rats(city):
    return make_warband(city, "The Rats")


def has(warband, account):
    return set(roster_of(warband).holds(account))


def challenge(challenger, challenged, district, **options):
    day = club_today() + TOMORROW
    return issue_challenge(challenger, challenged, day, by=challenger.owner, district=district, **options)


def choice(*warbands, district=""):
    return DistrictChoice(Campaign.objects.get(pk=warbands[0].campaign_id), warbands, club_today(), district)


def test_a_district_that_changed_unseen_is_not_confirmed(company, saints):
    battle = fight(unfiled(company, "won"), unfiled(saints, "lost"), district="West Gate", by=company.owner)
    seen = get_shown_version(battle, sides := sides_of(battle))
    correct_battle(battle, replace(build_battle_input(battle, sides), district="East Gate"), by=company.owner)
    with pytest.raises(Refusal, match="changed after you opened"):
        confirm(battle, saints, by=saints.owner, seen=seen)


def test_a_sole_foothold_is_control_and_a_loser_loses_its_own(company, saints, rats):
    beat(company, saints, "West Gate")
    assert [has(company, each) for each in (Account.EXPLORED, Account.FOOTHOLD, Account.HOLDING)] == [{"West Gate"}] * 3
    assert (has(saints, Account.EXPLORED), has(saints, Account.FOOTHOLD)) == ({"West Gate"}, set())
    beat(rats, saints, "West Gate")
    assert [has(each, Account.HOLDING) for each in (company, rats)] == [set(), set()]
    beat(rats, company, "West Gate")
    assert (has(rats, Account.HOLDING), has(company, Account.FOOTHOLD)) == ({"West Gate"}, set())


def test_a_hard_fought_district_gives_its_benefit_only_to_its_controller(company, saints, rats):
    for district in ("Market Square", "Quayside"):
        beat(company, saints, district)
        beat(rats, saints, district)
    assert has(rats, Account.BENEFIT) == {"Quayside"}


def test_reach_spreads_from_the_gates_through_what_is_explored(company, saints):
    def within_reach():
        return {name for name, _ in choice(company, saints).options["Within reach"]}

    gates = {"West Gate", "River Gate", "East Gate", "South Gate"}
    assert within_reach() == gates
    beat(company, saints, "East Gate")
    assert within_reach() == gates | {"Temple of Sigmar", "City Hall", "Sage's Hall"}


def test_an_unreachable_district_is_a_rule_that_can_be_bent(city, company, saints, organiser):
    told = make_battle_input(unfiled(company, "won"), unfiled(saints, "lost"), district="the pit")
    with pytest.raises(RuleBroken, match="cannot reach The Pit"):
        log_battle(city, told, by=organiser)
    with pytest.raises(RuleBroken, match="cannot reach The Pit"):
        challenge(company, saints, "The Pit")
    assert log_battle(city, told, by=organiser, anyway=True).district == "The Pit"


def test_an_unknown_district_is_refused_with_the_nearest_name(company, saints):
    with pytest.raises(Refusal, match="West Gate") as refused:
        challenge(company, saints, "West Gait")
    assert refused.value.field == "district"


def test_a_gate_takes_five_crowns_from_whoever_has_no_foothold_there(company, saints):
    beat(company, saints, "West Gate")
    had = gold(company), gold(saints)
    assert "The Saints pays 5 gc to pass West Gate." in choice(company, saints, district="Raven Barracks").notes
    beat(company, saints, "Raven Barracks")
    assert (gold(company), gold(saints)) == (had[0], had[1] - 5)


def test_the_bridge_pays_its_controller_a_toll_at_its_next_exploration(company, saints, rats):
    for district in ("South Gate", "The Rock", "Middle Bridge"):
        beat(saints, rats, district)
    beat(company, saints, "Middle Bridge")
    beat(saints, rats, "Rich Quarter")
    play(company, **FOUR_DICE)
    had = gold(company)
    with pytest.raises(Unanswered, match="Toll at Middle Bridge"):
        search(company, 1, 2, 3, 4)
    assert search(company, 1, 2, 3, 4, 9).gold == had + 9


def test_a_toll_is_on_the_checklist_though_no_hero_is_left_to_explore(company, saints, rats):
    for district in ("South Gate", "The Rock", "Middle Bridge"):
        beat(saints, rats, district)
    beat(company, saints, "Middle Bridge")
    beat(saints, rats, "Rich Quarter")
    chapter = play(company, "lost", **{hero.label: did(44) for hero in roster_of(company).heroes})
    had = gold(company)
    with pytest.raises(RuleBroken, match="not explored"):
        finish_sequence(chapter, by=company.owner)
    for task in list(Checklist(chapter, get_aftermath(chapter.pk), ledger_of(company), company.owner).tasks):
        task.do(Dice([9]))
    assert gold(company) == had + 9


def test_who_holds_a_district_decides_the_scenario(company, saints, rats):
    beat(company, saints, "West Gate")
    assert choice(saints, rats, district="West Gate").scenario_slug == ""
    assert (
        accept_challenge(challenge(saints, company, "West Gate"), by=company.owner).scenario_slug == "surprise-attack"
    )
    beat(rats, saints, "West Gate")
    assert choice(company, rats, district="West Gate").scenario_slug == "defend-the-find"


def test_driving_a_rival_out_gives_one_warrior_a_point(company, saints, rats):
    beat(company, saints, "West Gate")
    beat(rats, saints, "West Gate")
    file_report(beat(company, rats, "West Gate"), company, side(company, "won", **FOUR_DICE).report, by=company.owner)
    xp = fighter(company, "Warriors").xp
    search(company, 1, 2, 3, 4, "Warriors")
    assert fighter(company, "Warriors").xp == xp + 1


def test_the_map_follows_a_correction_a_void_and_its_undoing(company, saints, organiser):
    first = beat(company, saints, "West Gate")
    beat(company, saints, "Raven Barracks")
    had = gold(company), gold(saints)
    told = build_battle_input(first, sides_of(first))
    reversed_ = told.with_side(company, result=Result.LOST).with_side(saints, result=Result.WON)
    correct_battle(first, reversed_, by=organiser)
    assert (has(company, Account.HOLDING), has(saints, Account.HOLDING)) == ({"Raven Barracks"}, {"West Gate"})
    assert (gold(company), gold(saints)) == (had[0] - 5, had[1] + 5)
    void_battle(first, by=organiser)
    assert has(saints, Account.HOLDING) == set()
    restore_battle(first, by=organiser)
    correct_battle(first, replace(reversed_, district="East Gate"), by=organiser, anyway=True)
    assert (has(saints, Account.HOLDING), has(company, Account.EXPLORED)) == (
        {"East Gate"},
        {"East Gate", "Raven Barracks"},
    )
    assert audit() == []


def test_a_battle_logged_next_morning_takes_its_place(company, saints):
    beat(company, saints, "West Gate", FIRST_NIGHT + TOMORROW)
    beat(saints, company, "West Gate", FIRST_NIGHT)
    assert (has(company, Account.HOLDING), has(saints, Account.FOOTHOLD)) == ({"West Gate"}, set())


def test_any_win_drives_out_a_warband_that_has_retired(company, saints, rats):
    beat(company, saints, "West Gate")
    retire(company, by=company.owner)
    beat(rats, saints, "West Gate")
    assert has(rats, Account.HOLDING) == {"West Gate"}


def test_two_battles_for_one_district_at_once_are_explained(city, company, saints, rats):
    wolves = make_warband(city, "The Wolves")
    first = challenge(company, saints, "West Gate")
    with pytest.raises(RuleBroken, match="West Gate is at stake in The Company v The Saints"):
        challenge(rats, wolves, "West Gate")
    accept_challenge(first, by=saints.owner)
    with pytest.raises(RuleBroken, match="each winner gains a foothold"):
        challenge(rats, wolves, "West Gate")
    assert challenge(rats, wolves, "West Gate", anyway=True).district == "West Gate"


def test_a_challenge_out_of_reach_asks_and_promises_no_entry_in_a_log(city, company, saints, client_of):
    typed = {"challenger": company.pk, "challenged": saints.pk, "date": club_today(), "district": "The Pit"}
    asked = client_of(company.owner).post(url("news:challenge", city.pk), typed).text
    assert ("Do it anyway" in asked, "log shows" in asked) == (True, False)


def test_a_staked_district_stays_on_the_map_and_a_held_one_goes_only_when_confirmed(city, company, saints, organiser):
    beat(company, saints, "West Gate")
    planned = accept_challenge(challenge(saints, company, "East Gate"), by=company.owner)
    with pytest.raises(Refusal, match="East Gate is at stake"):
        save_entry(city, "packs", "city-map", None, by=organiser, anyway=True)
    beat(saints, company, "East Gate", club_today(), planned)
    with pytest.raises(RuleBroken, match="West Gate is held by The Company"):
        save_entry(city, "packs", "city-map", None, by=organiser)
    save_entry(city, "packs", "city-map", None, by=organiser, anyway=True)
    assert roster_of(company).benefits == ()
    save_entry(city, "packs", "city-map", "city-map", by=organiser)
    assert [each.source for each in roster_of(company).benefits] == ["West Gate"]


def test_a_link_to_nowhere_is_refused(campaign, organiser):
    with pytest.raises(Refusal, match="Atlantis"):
        set_house_rules(campaign, {"districts": [{"name": "Ford", "at": [1, 1], "links": ["Atlantis"]}]}, by=organiser)


def test_a_holding_with_no_place_on_a_map_can_have_a_benefit(campaign, organiser):
    set_house_rules(campaign, {"districts": [{"name": "The Mint", "benefit": {"income": "2D6"}}]}, by=organiser)
    warband = make_warband(campaign)
    give_holding(create_prize(campaign, "The Mint", is_holding=True, by=organiser), warband, by=organiser)
    play(warband, **FOUR_DICE)
    had = gold(warband)
    assert search(warband, 1, 2, 3, 4, 7).gold == had + 7


def test_the_league_names_a_games_district_before_and_after_it(city, company, saints, client_of):
    planned = accept_challenge(challenge(company, saints, "East Gate"), by=saints.owner)
    assert [game.district for game in get_upcoming_games(get_league(city), [company.pk])] == ["East Gate"]
    beat(company, saints, "East Gate", club_today(), planned)
    assert "East Gate" in client_of(company.owner).get(url("news:chronicle", city.pk)).text


@pytest.mark.parametrize("has_a_table", [False, True])
def test_a_challenge_is_fought_again_for_its_district_after_a_void(city, company, saints, organiser, has_a_table):
    today = club_today()
    if has_a_table:
        add_round(city, today, by=organiser)
    made = issue_challenge(company, saints, today, district="West Gate", by=company.owner)
    void_battle(beat(company, saints, None, today, planned=accept_challenge(made, by=saints.owner)), by=organiser)
    told = make_battle_input(unfiled(company, "lost"), unfiled(saints, "won"), date=today)
    assert log_battle(city, told, by=organiser, is_rematch=False, anyway=True).district == "West Gate"


def test_a_table_keeps_its_district_through_a_forfeit_that_is_taken_back(city, company, saints, organiser):
    add_round(city, club_today(), by=organiser)
    made = issue_challenge(company, saints, club_today(), district="West Gate", by=company.owner)
    table = accept_challenge(made, by=saints.owner).pairing
    forfeit(table, saints, by=saints.owner)
    undo_forfeits(table, by=organiser)
    assert city.battles.get().district == "West Gate"
