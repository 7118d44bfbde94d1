"""The flags of acts that wait, the journal after a change to the past, and what a review says beforehand."""

import datetime
import html
import re
from copy import copy
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from campaign.aftermath.changing import change_act
from campaign.aftermath.exploring import roll_exploration
from campaign.aftermath.market.buying import buy
from campaign.battles.access import sides_of
from campaign.history.careers import Career
from campaign.history.flags import accept_flag
from campaign.history.records import build_journal_records, list_acts
from campaign.history.waiting import Resolution, resolve_flag
from campaign.rules.accounts import Account
from campaign.rules.dice import Dice
from campaign.rules.refusals import Refusal
from campaign.rules.warband.limits import flags
from campaign.warbands.consequences import list_consequences
from campaign.warbands.founding import hire
from campaign.warbands.models import Entry
from campaign.warbands.rosters import ledger_of, roster_of
from campaign.warbands.undoing import undo
from campaign.web.dice import ROLL_FOR_ME
from scenarios.reports.correcting import correct_battle, plan_correction, void_battle
from scenarios.reports.inputs import build_battle_input
from scenarios.reports.rewarding import take_rewards
from testing.forms import forms_in
from tests.campaign.aftermath.helpers import advance, give, latest
from tests.pages import filled, submit
from tests.play import did, fight, fighter, flagged, guest, make_battle_input, make_warband, side, unfiled
from wyrdledger.audit import audit


@pytest.fixture(autouse=True)
def every_journal_stays_whole(db):
    yield
    assert audit() == []


@pytest.fixture
def player(company, client_of):
    return client_of(company.owner)


def lose(warband, day, **tallies):
    return fight(side(warband, "lost", **tallies), guest("won"), date=datetime.date(2026, 5, day))


def retold(battle, warband, **tallies):
    return make_battle_input(side(warband, "lost", **tallies), guest("won"), date=battle.date)


def retell(battle, warband, **tallies):
    correct_battle(battle, retold(battle, warband, **tallies), by=warband.owner, anyway=True)


def resolve(warband, resolution, **options):
    flag = flags(roster_of(warband))[0]
    resolve_flag(warband, flag.key, flag.warrior, resolution, by=warband.owner, **options)


def text(response):
    assert response.status_code == 200
    return " ".join(html.unescape(strip_tags(response.text.partition("<main")[2].replace("<", " <"))).split())


def records(warband):
    return build_journal_records(warband, list_acts(warband))


def flags_page(warband):
    return reverse("history:flags", args=[warband.pk])


def open_review(client, warband, resolution):
    """Presses that button of the first flag."""
    page = flags_page(warband)
    return client.get(page, filled(client.get(page)) | {"resolution": resolution, "act": ""})


def open_dropping_everything(client, warband):
    page = flags_page(warband)
    return client.get(page + html.unescape(re.search(r'href="([^"]+)">Drop everything', client.get(page).text)[1]))


@pytest.fixture
def fatal(company):
    """A battle, corrected to kill Corvin. He has since fought another, and bought a Helmet."""
    first = lose(company, 5)
    lose(company, 10, Corvin=did(enemies=2), Odo=did(enemies=1))
    buy(company, "Helmet", warrior=fighter(company, "Corvin").id, by=company.owner)
    retell(first, company, Corvin=did(11))
    return first


def test_acts_that_wait_for_one_cause_share_a_flag_that_lists_them_and_cannot_be_accepted(company, fatal, player):
    (flag,) = flags(roster_of(company))
    shown = text(player.get(flags_page(company)))
    assert re.search("Corvin is gone.* His part in: Lost Skirmish.* Bought Helmet.* come back by themselves", shown)
    assert "Accept it" not in shown
    with pytest.raises(Refusal, match="cannot be accepted"):
        accept_flag(company, flag.key, flag.warrior, by=company.owner)


def test_dropping_is_reviewed_leaves_the_rest_of_the_report_and_lasts(company, fatal, player):
    before = roster_of(company).everyone
    review = open_review(player, company, "drop")
    assert "Marked Corvin absent from 1 battle Dropped: Bought Helmet" in text(review)
    assert flagged(company)
    player.post(flags_page(company), filled(review))
    assert (flagged(company), roster_of(company).everyone) == ([], before)
    assert records(company)[0].words[0] == "Marked Corvin absent from 1 battle"
    retell(fatal, company)
    corvin = fighter(company, "Corvin")
    assert (corvin.models, corvin.xp, "Helmet" in corvin.items, flagged(company)) == (1, 9, False, [])


def test_one_act_of_a_flag_is_dropped_alone(company, fatal):
    resolve(company, Resolution.DROP, act=roster_of(company).problems[0].acts[1].act)
    assert flagged(company) == ["Corvin is gone, yet fought in 1 later battle."]
    retell(fatal, company)
    assert (fighter(company, "Corvin").xp, "Helmet" in fighter(company, "Corvin").items) == (12, False)


def test_a_hero_who_is_brought_back_has_all_that_he_did_since(company, fatal, player):
    review = open_review(player, company, "bring-back")
    assert re.search("Corvin on the roster XP 8 → 11.* gains Helmet.* Comes back", text(review))
    player.post(flags_page(company), filled(review))
    assert (fighter(company, "Corvin").xp, flagged(company)) == (11, [])
    retell(fatal, company)
    assert [flag.key for flag in flags(roster_of(company)) if flag.warrior] == ["doubled"]


def test_the_correction_form_names_a_warrior_whose_tally_waits(company, fatal, player):
    later = company.campaign.battles.latest("date")
    assert "Corvin fought in this battle, but is not on that day's roster" in text(
        player.get(reverse("reports:report", args=[later.pk]))
    )


def test_an_undone_hiring_is_named_as_the_cause(company):
    hire(company, "Youngblood", "Late", by=company.owner, anyway=True)
    hiring = Entry.objects.latest("pk")
    lose(company, 5)
    undo(hiring, by=company.owner)
    assert flagged(company) == [
        "The step that brought Late into the warband no longer stands, yet he fought in 1 battle."
    ]


def test_a_tally_that_needs_a_choice_is_answered_on_the_form_or_dropped(campaign, organiser, client_of):
    a, b, c, d = (make_warband(campaign, name) for name in "ABCD")
    rivals = unfiled(b, "lost"), unfiled(c, "lost"), unfiled(d, "won")
    battle = fight(side(a, "lost", Brida=did(61, "C")), *rivals, anyway=True)
    was = build_battle_input(battle, sides_of(battle))
    correct_battle(battle, replace(was, sides=tuple(s for s in was.sides if s.name != "C")), by=organiser, anyway=True)
    answer = re.search(r'href="([^"]+)">Answer<', client_of(a.owner).get(flags_page(a)).text)[1]
    assert "Brida" in text(client_of(a.owner).get(answer, follow=True))
    episode = Career(ledger_of(a), fighter(a, "Brida").id).episodes()[-1]
    assert (episode.waits, episode.missed) == (True, False)
    resolve(a, Resolution.DROP)
    assert (flagged(a), Career(ledger_of(a), fighter(a, "Brida").id).episodes()[-1].missed) == ([], True)


def test_an_advance_that_is_no_longer_earned_is_dropped(company, player):
    first = lose(company, 5, Pim=did(enemies=1))
    advance(company, "Pim", 7, "WS")
    retell(first, company)
    assert "Drop" in text(player.get(flags_page(company)))
    resolve(company, Resolution.DROP)
    assert (flagged(company), fighter(company, "Pim").stat("WS")) == ([], 2)


def test_a_step_that_needs_a_die_is_answered_on_its_own_page(company, player):
    battle = lose(company, 5, Pim=did(41))
    roll_exploration(latest(company), Dice([1, 2, 3, 4]), by=company.owner)
    retell(battle, company)
    answer = re.search(r'href="([^"]+)">Answer<', player.get(flags_page(company)).text)[1]
    (form,) = (each for each in forms_in(player.get(answer).text) if "told" in each.names)
    (die,) = {name for name in form.names if name not in form.filled} - {"save", ROLL_FOR_ME}
    saved = player.post(answer, form.filled | {die: 5, "save": 1})
    assert (saved.url, flagged(company), roster_of(company).wyrdstone) == (flags_page(company), [], 3)


def test_a_changed_advance_has_one_undo_and_keeps_its_threshold(company):
    lose(company, 5, Pim=did(enemies=3))
    advance(company, "Pim", 7, "WS")
    first = company.acts.latest("pk")
    advance(company, "Pim", 8, 1)
    change_act(first, Dice([7, "BS"]), by=company.owner)
    change, _, original = records(company)[:3]
    assert re.fullmatch("Changed to: .*BS.* Was: .*WS.*", " ".join(change.words))
    assert (bool(change.reversible), change.is_redo, original.state, original.reversible) == (
        True,
        False,
        "changed",
        None,
    )
    taken = Career(ledger_of(company), fighter(company, "Pim").id).episodes()[-1].advances
    assert [(each.at, each.taken) for each in taken] == [(2, "BS +1"), (4, "I +1")]


@pytest.mark.parametrize(("keeps", "xp"), [(True, 23), (False, 22)])
def test_an_adjustment_that_a_correction_repeats_is_kept_or_undone(company, player, keeps, xp):
    battle = lose(company, 5)
    give(company, "Odo", Account.EXPERIENCE)
    retell(battle, company, Odo=did(enemies=1))
    page = player.get(flags_page(company))
    assert "A correction changed the experience of Odo, and so did 1 later entry." in text(page)
    if keeps:
        review = open_review(player, company, "keep")
        assert ("Keep this?" in text(review), len(flagged(company))) == (True, 1)
        player.post(flags_page(company), filled(review))
    else:
        submit(player, re.search(r'href="([^"]+)">Undo<', page.text)[1])
    assert (flagged(company), fighter(company, "Odo").xp) == ([], xp)


def test_a_record_is_headed_by_what_the_player_did_and_follows_its_act(company, fatal):
    correction, purchase, second, first = records(company)[:4]
    assert correction.words[0] == "Corrected Skirmish"
    assert [step.outcome for step in correction.later_steps] == ["Worked out again", "Waits"]
    assert [(each.state, each.reversible) for each in (purchase, second, first)] == [
        ("waiting", None),
        ("worked out again", None),
        ("changed", None),
    ]
    retell(fatal, company)
    purchase = records(company)[2]
    assert (purchase.state, purchase.is_redo) == ("standing", False)
    undo(Entry.objects.get(pk=purchase.reversible), by=company.owner)
    assert (records(company)[3].state, "Helmet" in fighter(company, "Corvin").items) == ("undone", False)


def test_the_records_of_a_mended_journal_add_up_to_each_warriors_experience(company, fatal):
    void_battle(fatal, by=company.owner)
    for warrior in roster_of(company).everyone:
        effects = (effect.what for record in records(company) for effect in record.effects.get(warrior.id, ()))
        journal = sum(int(what.replace("−", "-").split()[0]) for what in effects if what.endswith(" XP"))
        career = sum(episode.gained for episode in Career(ledger_of(company), warrior.id).episodes())
        assert journal == career == warrior.xp


def test_a_review_names_the_leader_and_each_later_step(company):
    first = lose(company, 5)
    lose(company, 10)
    buy(company, "Axe", warrior=fighter(company, "Odo").id, by=company.owner)
    batch, _ = plan_correction(copy(first), retold(first, company, Odo=did(11)), by=company.owner)
    (found,) = list_consequences(batch, [])
    assert any(each.words.startswith("Leader Odo → ") for each in found.today)
    assert [(step.outcome, step.date.day) for step in found.steps] == [("changed", 10), ("waits", 10)]


def test_logging_a_battle_in_the_past_says_that_later_steps_changed(company, player):
    lose(company, 10)
    address = reverse("reports:log", args=[company.campaign_id])
    pim = fighter(company, "Pim").id
    said = filled(player.get(address)) | {"date": "2026-05-05", "guest-0": "Strangers", "result": "lost"}
    said |= {"scenario": "skirmish", f"out-{pim}": 1}
    (form,) = (each for each in forms_in(player.post(address, said | {"redraw": 1}).text) if f"out-{pim}" in each.names)
    said |= {name: 1 for name in form.names if name.startswith(f"injury-{pim}")}
    assert "so 1 later step came out differently" in text(player.post(address, said, follow=True))


def test_going_back_to_the_review_of_a_settled_flag_leads_to_the_flags(company, fatal, player):
    review = open_review(player, company, "drop")
    player.post(flags_page(company), filled(review))
    shown = text(player.get(review.wsgi_request.get_full_path(), follow=True))
    assert re.search("That is no longer flagged.* Nothing is flagged", shown)


def test_a_warrior_who_joined_after_a_misdated_battle_leads_to_its_correction(company, player):
    lose(company, 5)
    hire(company, "Swordsman", "Blades", by=company.owner, anyway=True)
    second = lose(company, 10, Blades=did(5))
    form = reverse("reports:chapter", args=[latest(company).pk])
    misdated = replace(retold(second, company, Blades=did(5)), date=datetime.date(2025, 5, 10))
    correct_battle(second, misdated, by=company.owner, anyway=True)
    assert f'href="{form}">Correct the battle' in player.get(flags_page(company)).text


def test_the_review_of_a_battle_that_changes_places_shows_no_figure_that_stays(company):
    lose(company, 5, Odo=did(enemies=2))
    second = lose(company, 10)
    misdated = replace(retold(second, company), date=datetime.date(2025, 5, 10))
    (found,) = list_consequences(plan_correction(second, misdated, by=company.owner).batch, [latest(company).pk])
    assert (found.then, found.today) == ([], [])


def test_all_that_waits_after_a_void_is_dropped_at_once(company, player):
    battle = lose(company, 5, Pim=did(enemies=1), Wendel=did(enemies=1))
    advance(company, "Pim", 7, "WS"), advance(company, "Wendel", 7, "BS")
    void_battle(battle, by=company.owner)
    review = open_dropping_everything(player, company)
    assert (text(review).count("Dropped:"), len(flagged(company))) == (2, 2)
    player.post(flags_page(company), filled(review))
    assert flagged(company) == []
    assert records(company)[0].words == ("Dropped: Pim: WS +1", "Dropped: Wendel: BS +1")


def test_dropping_everything_is_refused_if_more_waits_than_was_reviewed(company, fatal, player):
    retell(fatal, company, Corvin=did(11), Pim=did(11))
    review = open_dropping_everything(player, company)
    retell(fatal, company, Corvin=did(11), Pim=did(11), Wendel=did(11))
    assert player.post(flags_page(company), filled(review)).status_code >= 400
    assert len(flagged(company)) == 3
    player.post(flags_page(company), filled(open_dropping_everything(player, company)))
    assert flagged(company) == []


def test_the_journal_tells_a_warrior_who_was_never_fielded_from_his_namesake(company, player):
    hire(company, "Swordsman", "Blades", by=company.owner, anyway=True)
    undo(company.entries.latest("pk"), by=company.owner)
    hire(company, "Swordsman", "Blades", by=company.owner, anyway=True)
    assert "Blades (taken back) Blades Kind" in text(player.get(reverse("history:journal", args=[company.pk])))


def test_a_void_battle_does_not_say_that_the_dead_recovered(company, player):
    battle = lose(company, 5, Corvin=did(11))
    void_battle(battle, by=company.owner)
    shown = text(player.get(reverse("battles:battle", args=[battle.pk])))
    assert ("Out of action (rolled 11)" in shown, "recovered" in shown) == (True, False)


def test_a_reversed_result_pays_its_reward_with_the_die_that_was_rolled(company):
    battle = fight(side(company, "won"), guest("lost"), scenario="stake-out")
    take_rewards(latest(company), Dice([4]), by=company.owner)
    assert roster_of(company).wyrdstone == 5
    lost = make_battle_input(side(company, "lost"), guest("won"), scenario="stake-out", date=battle.date)
    correct_battle(battle, lost, by=company.owner)
    assert (flagged(company), roster_of(company).wyrdstone) == ([], 4)
