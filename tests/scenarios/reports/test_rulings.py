import datetime
from dataclasses import replace

import pytest
from django.apps import apps
from django.urls import reverse

from campaign.battles.access import sides_of
from campaign.battles.migrations._voids import mark_organisers_voids
from campaign.battles.models import Battle
from campaign.battles.states import get_result_version, get_shown_version, get_stage
from campaign.rules.accounts import Account
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.reports import Report, Result
from campaign.warbands.adjusting import Adjustment, adjust
from campaign.warbands.undoing import undo
from league.seasons.duties import get_agenda
from league.seasons.league import get_league
from scenarios.library.lookup import find_scenario
from scenarios.reports.answering import agree_to_proposal, decline_proposal
from scenarios.reports.correcting import Effect, StaleBattle, correct_battle, restore_battle, void_battle
from scenarios.reports.disputes import confirm, dispute, settle
from scenarios.reports.filing import file_report
from tests.pages import submit
from tests.play import did, fight, fighter, gold, guest, make_warband, side, unfiled
from tests.scenarios.reports.test_correcting import as_told, retold, reversed_result


def corrected(battle, by, **changes):
    return correct_battle(battle, replace(as_told(battle), **changes), by=by, anyway=True)


CHANGES = {
    "flip": lambda battle, by: correct_battle(battle, reversed_result(battle), by=by),
    "friendly": lambda battle, by: corrected(battle, by, is_friendly=not battle.is_friendly),
    "date": lambda battle, by: corrected(battle, by, date=battle.date - datetime.timedelta(400)),
    "sides": lambda battle, by: corrected(battle, by, sides=(guest("won"), as_told(battle).sides[1])),
    "scenario": lambda battle, by: corrected(battle, by, scenario=find_scenario(by.club_id, "the-bridge")),
    "void": lambda battle, by: void_battle(battle, by=by),
}
every_change = pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)


@pytest.fixture
def confirmed(company, saints):
    battle = fight(side(company, "won"), unfiled(saints, "lost"), by=company.owner)
    file_report(battle, saints, Report(), by=saints.owner, claim=Result.LOST)
    return battle


def result_of(battle):
    battle.refresh_from_db()
    return get_result_version(battle, sides_of(battle))


def stage_of(battle):
    battle.refresh_from_db()
    return get_stage(battle, sides_of(battle))


def answers_owed(warband):
    warband.campaign.refresh_from_db()
    duties = get_agenda(get_league(warband.campaign), warband.owner_id).duties
    return [duty.words for duty in duties if duty.words.startswith("an answer")]


@every_change
def test_the_losers_change_to_a_confirmed_result_counts_only_once_agreed(confirmed, company, saints, change):
    before = result_of(confirmed)
    assert change(confirmed, saints.owner) is Effect.PROPOSED
    assert (result_of(confirmed), fighter(company, "Odo").xp) == (before, 22)
    assert (answers_owed(company), answers_owed(saints)) == (["an answer to a proposed change to Skirmish"], [])
    with pytest.raises(Forbidden):
        agree_to_proposal(confirmed, by=saints.owner)
    assert agree_to_proposal(confirmed, by=company.owner)
    assert result_of(confirmed) != before
    assert (stage_of(confirmed).endswith("confirmed"), answers_owed(company)) == (True, [])


@every_change
@pytest.mark.parametrize("ruling", ["settlement", "correction", "agreement"])
def test_a_player_cannot_change_a_ruling(confirmed, saints, organiser, ruling, change):
    if ruling == "settlement":
        settle(confirmed, {each.pk: Result(each.result) for each in sides_of(confirmed)}, by=organiser)
    elif ruling == "correction":
        CHANGES["friendly"](confirmed, organiser)
    else:
        CHANGES["friendly"](confirmed, saints.owner)
        agree_to_proposal(confirmed, by=organiser)
    with pytest.raises(Forbidden, match="only an organiser"):
        change(confirmed, saints.owner)
    assert correct_battle(confirmed, retold(confirmed, saints, Pim=did(enemies=1)), by=saints.owner) is Effect.DONE


@every_change
def test_a_change_to_a_result_that_is_only_told_is_shown_to_the_other_side(company, saints, change):
    battle = fight(unfiled(company, "won"), unfiled(saints, "lost"), by=company.owner)
    effect = change(battle, saints.owner)
    assert (effect is Effect.PROPOSED) == (change is CHANGES["sides"])
    assert (len(answers_owed(company)), answers_owed(saints)) == (1, [])
    if effect is Effect.DONE:
        confirm(battle, company, by=company.owner)
        assert (stage_of(battle).endswith("confirmed"), answers_owed(company)) == (True, [])


def test_a_side_that_was_swapped_unseen_is_not_confirmed(campaign, company, saints):
    rats, cats = make_warband(campaign, "The Rats"), make_warband(campaign, "The Cats")
    sides = unfiled(company, "won"), unfiled(saints, "lost"), unfiled(rats, "lost")
    battle = fight(*sides, by=company.owner, anyway=True)
    seen = get_shown_version(battle, sides_of(battle))
    corrected(battle, company.owner, sides=(*sides[:2], unfiled(cats, "lost")))
    with pytest.raises(Refusal, match="changed after you opened"):
        confirm(battle, saints, by=saints.owner, seen=seen)
    confirm(battle, saints, by=saints.owner, seen=get_shown_version(battle, sides_of(battle)))


def test_a_result_that_changed_unseen_is_not_confirmed(company, saints):
    battle = fight(side(company, "lost"), unfiled(saints, "won"), by=company.owner)
    seen = get_shown_version(battle, sides_of(battle))
    CHANGES["flip"](battle, company.owner)
    with pytest.raises(Refusal, match="changed after"):
        confirm(battle, saints, by=saints.owner, seen=seen)


def test_a_confirmed_result_is_not_disputed_out_of_the_table(confirmed, saints):
    with pytest.raises(Refusal, match="propose a correction"):
        dispute(confirmed, saints, Result.WON, by=saints.owner)


def test_only_an_organiser_undoes_an_organisers_void(company, organiser):
    battle = fight(side(company, "won"), guest("lost"), by=company.owner)
    void_battle(battle, by=organiser)
    with pytest.raises(Forbidden, match="An organiser voided"):
        restore_battle(battle, by=company.owner)
    restore_battle(battle, by=organiser)
    assert stage_of(battle) == "confirmed"


def test_an_agreed_void_is_undone_only_by_agreement(confirmed, company, saints):
    void_battle(confirmed, by=saints.owner)
    agree_to_proposal(confirmed, by=company.owner)
    assert (restore_battle(confirmed, by=company.owner), stage_of(confirmed)) == (Effect.PROPOSED, "void confirmed")
    agree_to_proposal(confirmed, by=saints.owner)
    assert (stage_of(confirmed), fighter(company, "Odo").xp) == ("confirmed", 22)


def test_only_an_organiser_undoes_a_penalty(company, organiser, client_of):
    adjust(company, Adjustment(Account.GOLD, -10), reason="Late", by=organiser)
    penalty = company.entries.latest("pk")
    with pytest.raises(Forbidden, match="only an organiser"):
        undo(penalty, by=company.owner)
    journal, link = reverse("history:journal", args=[company.pk]), reverse("history:undo", args=[penalty.pk])
    assert [link in client_of(each).get(journal).text for each in (company.owner, organiser)] == [False, True]
    undo(penalty, by=organiser)
    assert gold(company) == 24


def test_a_game_with_no_other_player_needs_no_agreement(campaign, company):
    second = make_warband(campaign, "The Reserves", owner=company.owner)
    for opponent in (guest("lost"), side(second, "lost")):
        battle = fight(side(company, "won"), opponent, by=company.owner)
        assert [CHANGES[name](battle, company.owner) for name in ("flip", "void")] == [Effect.DONE] * 2
        assert restore_battle(battle, by=company.owner) is Effect.DONE


def test_every_other_side_has_to_agree(campaign, company, saints):
    third = make_warband(campaign, "The Third")
    battle = fight(side(company, "won"), side(saints, "lost"), side(third, "lost"), anyway=True)
    CHANGES["friendly"](battle, saints.owner)
    assert not agree_to_proposal(battle, by=third.owner)
    assert (battle.is_friendly, answers_owed(third), len(answers_owed(company))) == (False, [], 1)
    assert agree_to_proposal(battle, by=company.owner) and battle.is_friendly


@pytest.mark.parametrize("who", [0, 1], ids=["declined", "withdrawn"])
def test_the_proposers_tallies_are_saved_at_once_and_outlive_the_proposal(confirmed, company, saints, who):
    told = reversed_result(confirmed).with_side(saints, report=side(saints, "won", Pim=did(enemies=2)).report)
    correct_battle(confirmed, told, by=saints.owner)
    assert (fighter(saints, "Pim").xp, fighter(saints, "Odo").xp) == (3, 21)
    decline_proposal(confirmed, by=(company, saints)[who].owner)
    assert (fighter(saints, "Pim").xp, stage_of(confirmed), answers_owed(company)) == (3, "confirmed", [])


def test_tallies_corrected_while_a_proposal_waits_survive_its_agreement(confirmed, company, saints):
    correct_battle(confirmed, reversed_result(confirmed).with_side(saints, report=Report()), by=saints.owner)
    for warband in (company, saints):
        correct_battle(confirmed, retold(confirmed, warband, Pim=did(enemies=2)), by=warband.owner)
    agree_to_proposal(confirmed, by=company.owner)
    assert [fighter(each, name).xp for each in (company, saints) for name in ("Pim", "Odo")] == [3, 21, 3, 22]


def test_a_deed_of_the_proposed_scenario_counts_once_that_is_agreed(confirmed, company, saints):
    report = side(saints, "lost", Pim=did(enemies=1, deeds={"crossed-bridge": 1})).report
    corrected(
        confirmed,
        saints.owner,
        scenario=find_scenario(saints.owner.club_id, "the-bridge"),
        sides=as_told(confirmed).with_side(saints, report=report).sides,
    )
    assert fighter(saints, "Pim").xp == 2
    agree_to_proposal(confirmed, by=company.owner)
    assert fighter(saints, "Pim").xp > 2


def test_a_proposal_lapses_when_the_result_changes(confirmed, company, saints, organiser):
    CHANGES["flip"](confirmed, saints.owner)
    CHANGES["date"](confirmed, organiser)
    with pytest.raises(StaleBattle, match="No proposal"):
        agree_to_proposal(confirmed, by=company.owner)
    assert answers_owed(company) == []


def test_one_proposal_waits_at_a_time_and_none_is_agreed_unseen(confirmed, company, saints):
    CHANGES["friendly"](confirmed, saints.owner)
    read = confirmed.proposal["key"]
    with pytest.raises(Refusal, match="answered first"):
        void_battle(confirmed, by=company.owner)
    void_battle(confirmed, by=saints.owner)
    with pytest.raises(StaleBattle, match="something else"):
        agree_to_proposal(confirmed, by=company.owner, key=read)


def test_the_battles_page_offers_each_reader_only_his_own_answers(confirmed, company, saints, client_of):
    CHANGES["flip"](confirmed, saints.owner)
    agree, decline, void = (reverse(f"reports:{name}", args=[confirmed.pk]) for name in ("agree", "decline", "void"))
    asked, proposer = (
        client_of(each.owner).get(reverse("battles:battle", args=[confirmed.pk])).text for each in (company, saints)
    )
    assert [each in asked for each in (agree, decline, void, "League points")] == [True, True, False, True]
    assert [each in proposer for each in (agree, decline, void)] == [False, True, False]
    client_of(company.owner).post(agree, {"proposal": confirmed.proposal["key"]})
    assert [each.result for each in sides_of(confirmed)] == ["lost", "won"]


def test_who_made_a_void_of_the_first_release_is_read_from_the_journal(company, organiser):
    for by in (company.owner, organiser):
        void_battle(fight(side(company, "won"), guest("lost")), by=by)
    Battle.objects.update(is_void_by_ruling=False)
    mark_organisers_voids(apps, Battle.objects.all())
    assert [each.is_void_by_ruling for each in Battle.objects.order_by("pk")] == [False, True]


def test_a_report_of_a_settled_result_offers_no_other(company, saints, organiser, client_of):
    battle = fight(side(company, "won"), unfiled(saints, "lost"), by=company.owner)
    settle(battle, {each.pk: Result(each.result) for each in sides_of(battle)}, by=organiser)
    player, address = client_of(saints.owner), reverse("reports:report", args=[battle.pk])
    assert "An organiser has settled it" in player.get(address).text
    assert submit(player, address).status_code == 302
    assert (sides_of(battle)[1].report is not None, stage_of(battle)) == (True, "ruled")
