"""The whole sequence, through its use cases and through the checklist's page."""

import re
from html import unescape
from itertools import product
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaign.aftermath.checklist import Checklist
from campaign.aftermath.exploring import sell_wyrdstone
from campaign.aftermath.finishing import finish_sequence
from campaign.aftermath.market.hiring import hire_hireling
from campaign.aftermath.market.recruiting import reinforce, roll_veterans
from campaign.aftermath.receipt import build_receipt
from campaign.aftermath.sequence import get_aftermath
from campaign.glossary.wordings import set_wording
from campaign.rules.accounts import Account
from campaign.rules.aftermath.reminders import reminders
from campaign.rules.book.lores import spells_owed
from campaign.rules.dice import Dice, RandomDice
from campaign.rules.loader import load_book
from campaign.rules.refusals import RuleBroken
from campaign.rules.reports import Result
from campaign.rules.warband.effects import FAVOUR
from campaign.warbands.founding import enrol, found_warband, use_starter
from campaign.warbands.rosters import ledger_of, roster_of
from campaign.warbands.steps import unfinished_battles
from scenarios.rules.rewards import available_rewards
from scenarios.rules.shipped import shipped_scenarios
from tests.campaign.aftermath.helpers import CULT, advance, give, latest, play, search
from tests.pages import field_named, filled
from tests.play import did, fight, fighter, guest, make_warband, rating, side, unfiled
from tests.sweeps import one_in
from wyrdledger.audit import audit


def play_out(warband, random):
    """Answers every step that is owed, at random."""
    chapter = latest(warband)
    for _ in range(200):
        listed = Checklist(chapter, get_aftermath(chapter.pk), ledger_of(warband), warband.owner)
        if not (task := next(listed.tasks, None)):
            return
        task.do(RandomDice(random))
    pytest.fail("The sequence never ends")


def tap(client, address, answer):
    """Gives one more answer to the question that the page is waiting on."""
    page = address if hasattr(address, "text") else client.get(address)
    form = re.search(r'<form method="post" action="([^"]*)" id="[^"]*" class="asking".*?</form>', page.text, re.DOTALL)
    waiting = re.findall(r'class="question" id="([^"]*)"', form[0])[-1]
    posted = filled(type("Form", (), {"text": form[0]}))
    return client.post(unescape(form[1]), posted | {waiting: answer}, follow=True)


def taps(client, address, *answers):
    for answer in answers:
        address = tap(client, address, answer)
    return address


def checklist(warband):
    return reverse("aftermath:checklist", args=[latest(warband).pk])


def test_a_whole_sequence_leads_from_the_battle_to_the_new_rating(company):
    hurt = {"Corvin": did(33), "Wendel": did(12), "Warriors": did(2, 5, out=2)}
    fight(side(company, "won", Odo=did(enemies=1), Brida=did(enemies=1), **hurt), guest("lost", 150))
    roster, chapter, by = roster_of(company), latest(company), company.owner
    assert (roster.models, fighter(company, "Corvin").stat("I"), roster.advances_owed) == (10, 2, 5)
    assert [each.xp for each in roster] == [24, 11, 10, 2, 2, 2]
    for label in ("Odo", "Brida", "Pim"):
        advance(company, label, 7, "WS")
    advance(company, "Warriors", 5), advance(company, "Marksmen", 9)
    with pytest.raises(RuleBroken, match="not explored"):
        finish_sequence(chapter, by=by)
    roster = search(company, 6, 6, 4, 3, 4)
    assert (roster.wyrdstone, roster.gold) == (4, 28)
    sell_wyrdstone(chapter, Dice([4]), by=by)
    assert roster_of(company).gold == 93
    roll_veterans(company, by=by, dice=Dice([3]))
    assert reinforce(company, fighter(company, "Warriors").id, by=by) == 34
    finish_sequence(chapter, by=by)
    assert (roster_of(company).gold, roster_of(company).models, rating(company)) == (59, 11, 116)
    assert (unfinished_battles([company.pk]), audit()) == ({}, [])

    receipt = build_receipt(chapter)
    assert receipt.warband == ["Rating 96 → 116", "Gold 24 → 59"]
    assert {("Wendel", "dead"), ("Corvin", "XP 8 → 10, I 3 → 2"), ("Odo", "XP 20 → 24, WS 4 → 5")} <= {
        *receipt.warriors
    }
    assert "Sold 4 shards for 65 gc" in receipt.events


@pytest.mark.parametrize("slug", one_in(15, load_book().lists()))
def test_every_list_goes_through_a_battle_and_its_sequence(campaign, organiser, client_of, slug):
    random = Random(slug)
    warband = found_warband(campaign, "The Band", load_book().lists()[slug], by=organiser)
    use_starter(warband, by=organiser)
    enrol(warband, by=organiser)
    roster = roster_of(warband)
    deeds = {hero.label: did(enemies=3) for hero in roster.heroes}
    hurt = {roster.heroes[-1].label: did(*[22] * roster.heroes[-1].unit.injury.rolls)}
    fight(side(warband, "won", **deeds | hurt), guest("lost", roster.rating + 200))
    assert roster_of(warband).advances_owed
    play_out(warband, random)
    client = client_of(organiser)
    units = (f"?unit={unit.name}" for unit in roster.list.units if unit.mutations or unit.options)
    for page, query in (("trading", ""), ("hirelings", ""), *(("recruiting", query) for query in ("", *units))):
        assert client.get(reverse(f"aftermath:{page}", args=[warband.pk]) + query).status_code == 200
    finish_sequence(latest(warband), by=organiser, anyway=True)
    roster = roster_of(warband)
    assert not (roster.advances_owed or any(map(spells_owed, roster)) or unfinished_battles([warband.pk]))
    assert (rating(warband), audit()) == (roster.rating, [])
    assert build_receipt(latest(warband)).warriors


@pytest.mark.slow
def test_every_hireling_goes_through_a_sequence(campaign):
    names, random = list(load_book().hirelings()), Random(1)
    for start in range(0, len(names), 30):
        band = make_warband(campaign, f"Band {start}")
        for name in names[start : start + 30]:
            hire_hireling(band, name, by=band.owner, dice=RandomDice(random), anyway=True)
        fight(side(band, "lost"), guest("won", 9000), anyway=True)
        play_out(band, random)
        assert not (roster_of(band).advances_owed or any(map(spells_owed, roster_of(band))))
        assert reminders(roster_of(band), "market")


def test_the_checklist_moves_on_at_each_answer_and_folds_what_is_done(company, client_of):
    client = client_of(company.owner)
    play(company, Pim=did(enemies=1), Wendel=did(22))
    page = client.get(checklist(company))
    assert "Wendel: Leg Wound" in page.text
    assert "Pim reached 2 XP" in page.text
    assert not re.search("After-effects|Captives|Command|>Finish<", page.text)
    page = taps(client, page, 7, "BS")
    assert "Pim: BS +1" in page.text
    assert "5 dice: 4 Heroes, 1 for the win" in page.text
    page = taps(client, page, 6, 6, 4, 3, 1, 2)
    assert "Ruined Hovels: 2 gc" in page.text
    assert "Sell 3: 60 gc" in page.text
    page = tap(client, page, 3)
    change = reverse("aftermath:change", args=[company.acts.latest("pk").pk])
    assert change in page.text
    page = client.get(change)
    client.post(change, filled(page) | {field_named(page, "d-0"): 0, "save": 1})
    page = client.post(reverse("aftermath:finish", args=[latest(company).pk]), follow=True)
    assert "Wyrdstone 0 → 4" in page.text


def test_a_second_tab_changes_nothing_and_a_bad_die_keeps_the_form(company, client_of):
    client = client_of(company.owner)
    play(company, Pim=did(enemies=3))
    first, second = tap(client, checklist(company), 7), tap(client, checklist(company), 7)
    refused = tap(client, second, "Ld")
    assert (refused.status_code, "cannot be picked" in refused.text, "WS 2 → 3" in refused.text) == (422, True, True)
    tap(client, first, "WS")
    assert "already been done" in tap(client, second, "BS").text
    assert fighter(company, "Pim").advances_taken == 1
    for nonsense in ("13", "9" * 190, "\0", "seven"):
        assert tap(client, checklist(company), nonsense).status_code == 422


def test_others_see_only_the_receipt(company, saints, client_of):
    fight(side(company, "won"), unfiled(saints, "lost"))
    rival, chapter = client_of(saints.owner), latest(company).pk
    search(company, 1, 2, 3, 4, 5, 6)
    assert rival.get(checklist(company)).url == reverse("aftermath:receipt", args=[chapter])
    assert "not finished" in rival.get(checklist(company), follow=True).text
    assert "File the report" in rival.get(checklist(saints)).text
    for name, key in (("checklist", chapter), ("finish", chapter), ("change", company.acts.latest("pk").pk)):
        assert rival.post(reverse(f"aftermath:{name}", args=[key])).status_code == 403


def test_an_old_checklist_asks_only_for_its_own_battles_advances(company, client_of):
    client = client_of(company.owner)
    play(company, Pim=did(enemies=1))
    old = checklist(company)
    play(company)
    page = taps(client, old, 7, "WS")
    assert "Die 1 of 6" in page.text
    assert roster_of(company).advances_owed == 4


def test_an_unautomated_rule_is_shown_at_its_step_with_a_hand_adjustment(campaign, client_of):
    warriors = [("Boss", "Bandit Prince", 1, []), ("Huck", "Huckster", 1, [])]
    bandits = make_warband(campaign, warriors=warriors, list_slug="hochland-bandits")
    play(bandits)
    now = client_of(bandits.owner).get(checklist(bandits)).text.partition('id="now"')[2].partition("</li>")[0]
    assert "Explore" in now
    assert "Huck: optional con" in now
    assert reverse("history:adjust", args=[bandits.pk]) in now


def test_a_draft_rolls_its_starting_spells_on_the_advances_page(campaign, organiser, client_of):
    draft = found_warband(campaign, "Cult", load_book().lists()["cult-of-the-possessed"], by=organiser)
    use_starter(draft, by=organiser)
    page = tap(client_of(organiser), reverse("aftermath:advances", args=[draft.pk]), 3)
    assert ("D3 Strength 5 hits" in page.text, list(roster_of(draft).leader.spells)) == (True, ["Dark Blood"])


def test_both_players_settle_a_captive_from_their_own_pages(campaign, company, client_of):
    cult = make_warband(campaign, "Cult", CULT, list_slug="cult-of-the-possessed")
    fight(side(company, "lost", Brida=did(61), Pim=did(61)), side(cult, "won"))
    owner, captor = client_of(company.owner), client_of(cult.owner)
    brida, pim = fighter(company, "Brida").id, fighter(company, "Pim").id
    assert "Cult holds Brida of The Company prisoner" in captor.get(checklist(cult)).text
    settle = reverse("aftermath:settle-captive", args=[cult.pk, brida])
    for bad in ({"verb": "demand"}, {"verb": "demand", "price": "9" * 30}, {"verb": "exchange", "other": "x"}, {}):
        assert captor.post(settle, bad).status_code == 422
    assert "You have asked 20 gc" in captor.post(settle, {"verb": "demand", "price": 20}, follow=True).text
    asked = owner.get(reverse("aftermath:captives", args=[company.pk])).text
    assert ("They ask 20 gc, and you have 24." in asked, "Pay 20 gc" in asked) == (True, True)
    owner.post(reverse("aftermath:settle-captive", args=[company.pk, brida]), {"verb": "pay", "price": 20})
    tap(captor, reverse("aftermath:captives", args=[cult.pk]) + f"?task=sell-{pim}", 2)
    assert (roster_of(company).gold, fighter(company, "Pim").models, roster_of(cult).stash) == (4, 0, {"Club": 1})


def test_a_tied_command_is_rolled_off_on_the_checklist(company, client_of):
    client = client_of(company.owner)
    play(company, Odo=did(11))
    assert "Appoint" in client.get(reverse("aftermath:leader", args=[company.pk])).text
    assert "Corvin takes command" in taps(client, checklist(company), 2, 5).text


def test_the_checklists_queries_do_not_grow_with_the_campaign(company, client_of):
    client, counts = client_of(company.owner), []
    for battles in (1, 6):
        for _ in range(battles):
            play(company)
            play_out(company, Random(battles))
        give(company, "Odo", Account.EXPERIENCE, amount=8)
        address = checklist(company)
        with CaptureQueriesContext(connection) as queries:
            client.get(address)
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 10


def test_supplies_bought_after_the_battle_are_not_used_up_by_it(company, client_of):
    client = client_of(company.owner)
    play(company)
    give(company, "Odo", Account.ITEM, "Garlic")
    assert "After-effects" not in client.get(checklist(company)).text
    play(company)
    page = client.get(checklist(company))
    assert "Garlic: used up" in page.text
    client.post(checklist(company), {"task": "after-effects"})
    assert "Garlic" not in fighter(company, "Odo").items


def test_the_skill_list_shows_the_clubs_own_wording(company, organiser, client_of):
    set_wording(organiser.club_id, "Dodge", "Ducks on a 4+ here.", by=organiser)
    play(company, Pim=did(enemies=1))
    assert "Ducks on a 4+ here." in tap(client_of(company.owner), checklist(company), 2).text


def test_a_boon_lapses_though_nobody_is_left_standing_to_explore(company):
    give(company, None, Account.CONDITION, FAVOUR)
    play(company, "lost", **{hero.label: did(44) for hero in roster_of(company).heroes})
    play_out(company, Random(1))
    assert not roster_of(company).holds(Account.CONDITION)


@pytest.mark.parametrize(("result", "theirs"), [("won", "lost"), ("lost", "won"), ("draw", "draw")])
def test_rewards_that_any_warband_can_have_are_a_step_of_its_checklist(company, result, theirs):
    fight(side(company, result), guest(theirs), scenario="wyrdstone-hunt")
    chapter = latest(company)
    steps = Checklist(chapter, get_aftermath(chapter.pk), ledger_of(company), company.owner).steps
    assert [step.is_owed for step in steps if step.title == "Scenario rewards"] == [True]


@pytest.mark.parametrize("is_first_release", [False, True])
def test_a_rewards_step_is_shown_exactly_where_the_side_has_rewards(company, is_first_release):
    aftermath = get_aftermath(play(company).pk)
    for scenario in shipped_scenarios().values():
        aftermath.own.battle.terms = scenario.model_dump(exclude_defaults=True) if is_first_release else scenario.dump()
        for result, role in product(Result, ("", *scenario.sides)):
            aftermath.own.result, aftermath.own.role = result, role
            assert aftermath.has_rewards == bool(available_rewards(scenario, result, role)), scenario.name
