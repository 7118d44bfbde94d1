"""A review's league points are those that the table then shows."""

import datetime
from copy import copy
from dataclasses import replace

import pytest

from campaign.battles.states import Step
from campaign.warbands.committing import commit
from campaign.warbands.consequences import list_consequences
from league.news.holdings import create_prize, stake
from league.seasons.league import get_league
from league.seasons.seasons import set_scoring, update_season
from scenarios.reports.correcting import plan_correction, plan_void
from tests.play import did, fight, make_battle_input, make_warband, side, unfiled

pytestmark = pytest.mark.django_db


def points(campaign):
    return {row.warband: row.points for row in get_league(campaign).table}


def previewed(batch, campaign):
    """The review's changes of points, once saving is seen to make just those."""
    found = list_consequences(batch, [])
    shown = {each.warband.name: (d.before, d.after) for each in found for d in each.elsewhere}
    before = points(campaign)
    commit(batch)
    assert shown == {name: (before[name], now) for name, now in points(campaign).items() if now != before[name]}
    return shown


def test_a_void_and_its_undoing(campaign, company, saints, organiser):
    battle = fight(side(company, "won"), side(saints, "lost"))
    assert previewed(plan_void(copy(battle), Step.VOID, by=organiser).batch, campaign) == {company.name: (3, 0)}
    assert previewed(plan_void(copy(battle), Step.RESTORE, by=organiser).batch, campaign) == {company.name: (0, 3)}


@pytest.mark.parametrize("slip", ["result", "friendly", "date", "opponent"])
def test_each_kind_of_correction(campaign, company, saints, organiser, slip):
    update_season(campaign, "Spring", by=organiser, starts=datetime.date(2026, 9, 1))
    other = make_warband(campaign, "Others")
    battle = fight(side(company, "lost"), unfiled(saints, "won"))
    told = make_battle_input(side(company, "lost"), unfiled(saints, "won"), date=battle.date)
    changes = {
        "result": {"sides": (side(company, "won"), unfiled(saints, "lost"))},
        "friendly": {"is_friendly": True},
        "date": {"date": datetime.date(2026, 8, 1)},
        "opponent": {"sides": (side(company, "lost"), unfiled(other, "won"))},
    }
    batch, _ = plan_correction(copy(battle), replace(told, **changes[slip]), by=organiser)
    assert previewed(batch, campaign)[saints.name] == (3, 0)


def test_a_holding_that_scores(campaign, company, saints, organiser):
    set_scoring(campaign, {"holding": 2}, by=organiser)
    battle = fight(side(company, "won"), side(saints, "lost"))
    stake(create_prize(campaign, "The Mint", is_holding=True, by=organiser), battle, by=organiser)
    assert previewed(plan_void(copy(battle), Step.VOID, by=organiser).batch, campaign) == {company.name: (5, 0)}


def test_the_opponent_in_a_later_battle_whose_kill_no_longer_counts(campaign, company, saints, organiser):
    set_scoring(campaign, {"leader_bonus": 1, "leader_must_die": True}, by=organiser)
    other = make_warband(campaign, "Others")
    first = fight(side(company, "lost"), unfiled(saints, "won"))
    victor = side(other, "won")
    victor = replace(victor, report=victor.report.model_copy(update={"took_out_leader": True}))
    fight(side(company, "lost", Odo=did(11)), victor)
    told = make_battle_input(side(company, "lost", Odo=did(11)), unfiled(saints, "won"), date=first.date)
    assert previewed(plan_correction(copy(first), told, by=organiser).batch, campaign) == {"Others": (4, 3)}


def test_a_hidden_table_stays_hidden(campaign, company, saints, organiser):
    update_season(campaign, "Spring", by=organiser, hides_table=True)
    battle = fight(side(company, "won"), unfiled(saints, "lost"))
    assert not any(
        each.elsewhere for each in list_consequences(plan_void(battle, Step.VOID, by=company.owner).batch, [])
    )
