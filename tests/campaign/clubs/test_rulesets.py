"""Each campaign plays by its own ruleset, and each act by the one that it was done under."""

import io
import subprocess
import sys

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from campaign.aftermath.market.buying import buy
from campaign.aftermath.market.recruiting import reinforce
from campaign.aftermath.market.stash import discard_item
from campaign.clubs.house import set_house_rules
from campaign.clubs.models import Campaign
from campaign.rules.accounts import Account
from campaign.rules.loader import load_ruleset
from campaign.rules.warband.effects import effects
from campaign.warbands.models import Act, Warband
from campaign.warbands.rosters import ledger_of, ledgers_of, roster_of
from campaign.warbands.undoing import undo
from tests.factories import CampaignFactory
from tests.market import battle, give, set_gold, set_house
from tests.play import fighter, gold, make_warband
from tests.released.releases import RELEASES
from tests.wyrdledger.exchange.club_files import exported
from wyrdledger.exchange.club_file.restoring import restore_club

OTHER_BOOK = {"items": [{"name": "Axe", "cost": 40}, {"name": "Helmet", "effect": {"shards": 1}, "rating": 7}]}


def revisions(campaign):
    return [each.ruleset.house.as_written() for each in campaign.rules_revisions.order_by("pk")]


def helmet_figures(roster):
    """What Odo's helmet does for the warband."""
    return [effect.label for effect in effects(roster, "shards")], roster.rating


def test_two_campaigns_in_one_process_play_by_different_books(company):
    theirs = make_warband(CampaignFactory(house_rules=OTHER_BOOK))
    ledgers = ledgers_of([company, theirs])
    assert helmet_figures(ledgers[company.pk].roster) == ([], 96)
    assert helmet_figures(ledgers[theirs.pk].roster) == (["Odo's Helmet"], 103)
    for warband in (company, theirs):
        battle(warband)
        set_gold(warband, 200)
    assert [buy(each, "Axe", by=each.owner) for each in (company, theirs, company, theirs)] == [5, 40, 5, 40]
    # An upgraded weapon is worked out from the plain one, and then remembered.
    assert [roster_of(each).list.item("gromril axe").cost for each in (company, theirs, company)] == [20, 160, 20]


def test_a_cached_ledger_does_not_outlive_its_rules(campaign, company):
    cached = ledger_of(company)
    assert ledger_of(company) is cached
    Campaign.objects.update(house_rules=OTHER_BOOK)  # as another process would, unknown to our instances
    assert helmet_figures(roster_of(company)) == (["Odo's Helmet"], 103)
    Campaign.objects.update(house_rules={"no_underdog": True})
    assert helmet_figures(roster_of(company)) == ([], 96)
    assert roster_of(company).ruleset.house.no_underdog


def recruit_without_axes(company):
    """Takes the Warriors' axes away and recruits one more of them. Returns the entry that took the axes."""
    battle(company)
    give(company, Account.EXPERIENCE, amount=-1, to="Warriors")
    set_gold(company, 200)
    warriors = fighter(company, "Warriors").id
    discard_item(company, "Axe", warrior=warriors, by=company.owner)
    discarded = company.entries.latest("pk")
    assert reinforce(company, warriors, by=company.owner) == 25
    return discarded


@pytest.mark.parametrize(
    ("then", "now", "axe"),
    [({"prices": {"Axe": 2}}, {"prices": {"Axe": 9}}, 2), (OTHER_BOOK, {}, 40), ({}, OTHER_BOOK, 5)],
)
def test_an_act_is_planned_again_under_the_rules_that_it_was_done_under(company, then, now, axe):
    set_house(company, **then)
    discarded = recruit_without_axes(company)
    set_house(company, **{"items": []} | now)
    undo(discarded, by=company.owner)
    assert gold(company) == 200 - 25 - axe
    assert ledger_of(company).ruleset == load_ruleset(now)


def test_a_restored_club_keeps_the_rules_of_each_act(campaign, organiser, company):
    set_house(company, prices={"Axe": 2})
    recruit_without_axes(company)
    set_house(company, prices={"Axe": 9})
    restorer = restore_club(io.BytesIO(exported(campaign.club)), "Restorer")
    restored = Warband.objects.get(campaign__club=restorer.club)
    undo(restored.entries.get(act__use_case="discard item"), by=restorer)
    assert gold(restored) == 200 - 25 - 2
    assert revisions(restored.campaign) == revisions(campaign)


def test_each_change_of_the_house_rules_adds_one_revision(campaign, organiser, company):
    stale = Campaign.objects.get()
    for changes in ({}, {"no_underdog": True}, {"no_underdog": True}, {"no_underdog": False}, {"starting_gold": 600}):
        set_house_rules(campaign, changes, by=organiser)
    campaign.save()
    stale.save(update_fields=["name"])
    assert revisions(campaign) == [{}, {"no_underdog": True}, {}, {"starting_gold": 600}]
    discard_item(company, "Helmet", warrior=fighter(company, "Odo").id, by=company.owner)
    assert Act.objects.latest("pk").rules == campaign.rules_revisions.latest("pk")
    assert len(revisions(campaign)) == 4


def test_the_rules_cost_a_save_one_query_and_a_roster_none(company):
    odo, unloaded = fighter(company, "Odo").id, Warband.objects.get()
    with CaptureQueriesContext(connection) as saving:
        discard_item(company, "Helmet", warrior=odo, by=company.owner)
    assert sum("rulesrevision" in query["sql"] for query in saving) == 1
    with CaptureQueriesContext(connection) as reading:
        assert roster_of(unloaded).ruleset == load_ruleset({})
    assert len(reading) == 1  # for its revision, which it needs anyway


def test_a_revision_cannot_be_edited(campaign):
    revision = campaign.rules_revisions.get()
    revision.house_rules = {"no_underdog": True}
    with pytest.raises(IntegrityError), transaction.atomic():
        revision.save()


def test_a_released_club_file_starts_each_campaign_with_one_revision(db):
    with RELEASES[0].club_file.open("rb") as file:
        campaigns = restore_club(file, "Restorer").club.campaigns.all()
    assert any(campaign.house.as_written() for campaign in campaigns)
    assert [revisions(campaign) for campaign in campaigns] == [[campaign.house.as_written()] for campaign in campaigns]


def test_rulesets_are_equal_when_their_book_and_house_rules_are():
    ours = load_ruleset({"prices": {"Axe": 2, "Bow": 3}})
    same = load_ruleset({"no_underdog": False, "prices": {"Bow": 3, "Axe": 2}})
    others = (load_ruleset({"prices": {"Axe": 2}}), load_ruleset({"prices": {"Axe": 2, "Bow": 3}, **OTHER_BOOK}))
    assert len({ours, same}) == 1
    assert len({ours, *others}) == 3


def test_making_and_hashing_a_ruleset_reads_no_data():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".yaml") and print(args[0]))
from campaign.rules.loader import load_ruleset
hash(ruleset := load_ruleset({"starting_gold": 600}))
print("Hashed")
ruleset.book.find_mutation("Tentacle")
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    hashed, opened = printed.splitlines()
    assert hashed == "Hashed"
    assert opened.endswith("mutations.yaml")
