import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import OperationalError, connection

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.rules.dice import Answer
from campaign.rules.loader import load_book
from campaign.rules.reports import Tally
from campaign.warbands.founding import found_warband
from campaign.warbands.models import Entry
from scenarios.library.writing import add_scenario, edit_scenario
from scenarios.rules.scenario import Award, Scenario
from scenarios.rules.shipped import shipped_scenarios
from tests.factories import CampaignFactory, MemberFactory
from tests.play import FIRST_NIGHT, did, fight, fighter, guest, make_warband, rating, side, unfiled
from tests.wyrdledger.api.client import Caller, battle, refusal, side_json
from wyrdledger.audit import audit


@pytest.fixture
def api(company):
    return Caller(company.owner)


@pytest.fixture
def battles(campaign):
    return f"campaigns/{campaign.pk}/battles"


def tally(warband, name, **rest):
    return {"warrior_id": fighter(warband, name).id, **rest}


def test_a_battle_is_priced_as_the_form_prices_it(campaign, api, battles, company, saints):
    twin = make_warband(campaign, "The Twins")
    fight(side(twin, "won", Odo=did(enemies=2), Warriors=did(1, 5, out=2), Pim=did(43)), guest("lost", 96))
    tallies = [
        tally(company, "Odo", enemies=2),
        tally(company, "Warriors", injuries=[1, 5]),
        tally(company, "Pim", injuries=[43]),
    ]
    response = api.send(battles, battle(side_json(company, "won", *tallies), side_json(saints, "lost")))
    assert response.status_code == 201
    assert response.json() == api.read(f"battles/{response.json()['id']}")
    assert [each["has_filed"] for each in response.json()["sides"]] == [True, False]
    assert (rating(company), fighter(company, "Warriors").models) == (rating(twin), 3)
    assert audit() == []


def test_the_other_side_files_its_report_and_may_dispute(api, battles, company, saints):
    logged = api.send(battles, battle(side_json(company, "won"), side_json(saints, "lost"))).json()
    path, body = f"battles/{logged['id']}/reports", {"warband_id": saints.pk, "result": "draw"}
    assert refusal(api.send(path, body)) == (403, "forbidden")
    filed = Caller(saints.owner).send(path, body).json()
    assert (filed["state"], filed["sides"][1]["claim"], fighter(saints, "Odo").xp) == ("disputed", "draw", 21)
    assert "filed already" in Caller(saints.owner).send(path, body).json()["detail"]


def test_a_result_is_disputed_confirmed_and_settled(api, company, saints, organiser):
    fought = fight(side(company, "won"), unfiled(saints, "lost"), guest("lost", name="Rats"), anyway=True)
    path, rival, theirs = f"battles/{fought.pk}", Caller(saints.owner), {"warband_id": saints.pk}
    claim = theirs | {"result": "won", "objection": "They routed first"}
    assert refusal(api.send(f"{path}/dispute", claim)) == (403, "forbidden")
    assert rival.send(f"{path}/dispute", claim).json()["sides"][1]["objection"] == "They routed first"
    assert rival.send(f"{path}/confirm", theirs).json()["state"] == "played"
    assert refusal(rival.send(f"{path}/dispute", claim)) == (422, "refused")
    assert Caller(organiser).send(f"{path}/dispute", claim).json()["state"] == "disputed"
    rival.send(f"{path}/reports", theirs)

    sides = [{"guest": "Rats", "result": "lost"}, side_json(saints, "won"), side_json(company, "lost")]
    assert refusal(rival.send(f"{path}/settle", {"sides": sides})) == (403, "forbidden")
    for unsound in (sides[1:], [*sides, sides[1]], [{"guest": "Mice", "result": "lost"}, *sides[1:]]):
        assert refusal(Caller(organiser).send(f"{path}/settle", {"sides": unsound})) == (422, "refused")
    settled = Caller(organiser).send(f"{path}/settle", {"sides": sides, "anyway": True}).json()
    assert (settled["state"], [each["result"] for each in settled["sides"]]) == ("played", ["lost", "won", "lost"])
    assert (fighter(company, "Odo").xp, fighter(saints, "Odo").xp, audit()) == (21, 22, [])


def test_a_game_is_logged_once_unless_it_is_a_rematch(api, battles, company, saints):
    body = battle(side_json(company, "won"), side_json(saints, "lost"))
    first, second = api.send(battles, body), Caller(saints.owner).send(battles, body)
    assert (*refusal(second), second.json()["battle_id"]) == (409, "already_logged", first.json()["id"])
    assert api.send(battles, body | {"is_rematch": True}).status_code == 201


def test_a_pairing_is_filled(campaign, api, battles, company, saints):
    planned = plan_battle(campaign, [company, saints], FIRST_NIGHT)
    assert api.read(f"battles/{planned.pk}")["state"] == "planned"
    assert refusal(api.correct(planned.pk, is_friendly=True)) == (422, "refused")
    assert api.send(battles, battle(side_json(company, "won"), side_json(saints, "lost"))).json()["id"] == planned.pk


def test_only_those_who_played_write_and_only_for_their_own_side(campaign, api, battles, company, saints):
    onlooker = Caller(MemberFactory(club=campaign.club))
    assert refusal(onlooker.send(battles, battle(side_json(company, "won"), side_json(saints, "lost")))) == (
        403,
        "forbidden",
    )
    theirs = side_json(saints, "lost", tally(saints, "Odo", injuries=[11]))
    assert refusal(api.send(battles, battle(side_json(company, "won"), theirs))) == (403, "forbidden")
    fought = fight(side(company, "won"), side(saints, "lost"))
    assert refusal(api.correct(fought.pk, sides=[side_json(company, "won"), theirs])) == (403, "forbidden")
    assert refusal(onlooker.correct(fought.pk, is_friendly=True)) == (403, "forbidden")
    assert refusal(onlooker.send(f"battles/{fought.pk}/void")) == (403, "forbidden")
    assert fighter(saints, "Odo").models == 1


def test_a_change_to_a_confirmed_result_is_answered_as_a_proposal(api, company, saints):
    fought, rival = fight(side(company, "won"), side(saints, "lost")), Caller(saints.owner)
    path = f"battles/{fought.pk}"
    assert [rival.send(f"{path}/void", key="once").status_code for _ in range(2)] == [202, 202]
    assert api.send(f"{path}/decline", {"proposal": None}).json()["proposal"] is None

    answer = rival.correct(fought.pk, is_friendly=True)
    proposal = answer.json()["proposal"]
    assert (answer.status_code, answer.json()["is_friendly"]) == (202, False)
    assert (proposal["waits_for"], proposal["correction"]["is_friendly"]) == ([company.pk], True)
    assert refusal(api.send(f"{path}/agree", {"proposal": "another"})) == (409, "stale")
    assert refusal(rival.send(f"{path}/agree", {"proposal": proposal["key"]})) == (403, "forbidden")
    assert api.send(f"{path}/agree", {"proposal": proposal["key"]}).json()["is_friendly"]


def test_a_draft_a_strangers_warband_and_a_strangers_warrior_are_refused_unnamed(campaign, api, battles, company):
    draft = found_warband(
        campaign, "Secret Plans", load_book().find_list("reiklanders"), by=MemberFactory(club=campaign.club)
    )
    rooks = make_warband(CampaignFactory(), "Secret Rooks")
    for sides in (
        [side_json(company, "won"), side_json(draft, "lost")],
        [side_json(company, "won"), side_json(rooks, "lost")],
        [side_json(company, "won", tally(rooks, "Odo", absent=True)), {"guest": "Rats", "result": "lost"}],
    ):
        response = api.send(battles, battle(*sides))
        assert refusal(response) == (422, "refused") and "Secret" not in response.text
    assert not Battle.objects.exists()


def test_a_broken_rule_is_named_and_can_be_broken_anyway(api, battles, company, saints):
    body = battle(side_json(company, "won"), side_json(saints, "won"))
    response = api.send(battles, body, key="a")
    assert (*refusal(response), response.json()["rules"]) == (422, "rule_broken", ["Every side is down as a winner."])
    assert not Battle.objects.exists()
    assert api.send(battles, body | {"anyway": True}, key="a").status_code == 201


def test_a_missing_die_is_asked_for(api, battles, company, saints):
    response = api.send(
        battles, battle(side_json(company, "won", tally(company, "Pim", out=1)), side_json(saints, "lost"))
    )
    assert (*refusal(response), response.json()["die"]) == (422, "unanswered", "D66")


def test_what_was_read_can_be_changed_and_sent_back(api, company, saints):
    by_site = Tally(out=1, injuries=(Answer(43, by_site=True),))
    fought = fight(side(company, "won", Pim=by_site), side(saints, "lost", Odo=did(enemies=1)))
    read = api.read(f"battles/{fought.pk}")
    sides = [{key: each[key] for key in ("warband_id", "result", "report")} for each in read["sides"]]
    assert api.correct(fought.pk, sides=sides, scenario="skirmish").json() == read
    sides[0]["report"]["warriors"][0]["enemies"] = 3
    corrected = api.correct(fought.pk, sides=sides, version=read["version"]).json()
    assert (corrected["is_corrected"], fighter(company, "Odo").xp) == (True, 25)
    assert fought.sides.first().report.warriors[fighter(company, "Pim").id].injuries == by_site.injuries
    assert refusal(api.correct(fought.pk, date="2026-11-05", version=read["version"])) == (409, "stale")
    assert audit() == []


def test_a_correction_keeps_whatever_it_leaves_out(api, company):
    fought = fight(side(company, "won", Odo=did(enemies=1)), guest("lost", 300))
    was = fighter(company, "Odo").xp
    found = api.correct(fought.pk, sides=[side_json(company, "lost"), {"guest": "Strangers", "result": "won"}]).json()
    assert (found["date"], found["sides"][1]["rating"], fighter(company, "Odo").xp) == ("2026-10-01", 300, was - 1)


@pytest.mark.parametrize(("standard", "xp"), [(False, 3), (True, 11)])
def test_a_scenario_with_no_experience_section_keeps_its_own_awards(api, battles, company, saints, standard, xp):
    bell = Award(key="bell", label="Rang the bell", xp=3, trigger="deed", who=("hero",))
    own = Scenario(slug="new", name="The Belfry", has_experience_section=False, awards=[bell])
    slug = add_scenario(own, by=company.owner).slug
    sides = side_json(company, "won", tally(company, "Odo", deeds={"bell": 1})), side_json(saints, "lost")
    body = battle(*sides, scenario=slug, standard_awards=standard, anyway=True)
    assert api.send(battles, body).json()["sides"][0]["xp"] == xp


@pytest.mark.parametrize("called", ["The Belfry", "the belfry", "The Steeple"])
def test_a_correction_keeps_the_terms_of_the_day_whatever_it_calls_the_scenario(api, battles, company, called):
    bell = Award(key="bell", label="Rang the bell", xp=3, trigger="deed", who=("hero",))
    own = add_scenario(Scenario(slug="new", name="The Belfry", awards=[bell]), by=company.owner)
    sides = side_json(company, "won", tally(company, "Odo", deeds={"bell": 1})), {"guest": "Orcs", "result": "lost"}
    logged = api.send(battles, battle(*sides, scenario="the belfry")).json()
    edited = {"awards": (bell.model_copy(update={"xp": 1}),), "name": called.title()}
    edit_scenario(own.slug, own.model_copy(update=edited), by=company.owner)
    assert api.correct(logged["id"], scenario=called, is_friendly=True).json()["sides"][0]["xp"] == 3


def test_a_scenario_with_no_awards_gives_the_standard_ones_only_if_asked(api, battles, company, saints):
    slug = next(slug for slug, each in shipped_scenarios().items() if not each.has_experience_section)
    body = battle(
        side_json(company, "won", tally(company, "Odo")), side_json(saints, "lost"), scenario=slug, anyway=True
    )
    logged = api.send(battles, body).json()
    assert logged["sides"][0]["xp"] == 0
    assert api.correct(logged["id"], standard_awards=True, anyway=True).json()["sides"][0]["xp"] == 8
    assert api.correct(logged["id"], is_friendly=True).json()["sides"][0]["xp"] == 8


def test_a_battle_is_voided_and_restored(api, company, saints):
    fought = fight(side(company, "won"), unfiled(saints, "lost"))
    assert (api.send(f"battles/{fought.pk}/void").json()["state"], rating(company)) == ("void", 96)
    assert refusal(api.send(f"battles/{fought.pk}/void")) == (422, "refused")
    assert (api.send(f"battles/{fought.pk}/restore").json()["state"], fighter(company, "Odo").xp) == ("played", 22)


def test_a_key_replays_its_first_answer_and_serves_no_other_request(api, battles, company, saints):
    body = battle(side_json(company, "won"), side_json(saints, "lost"), is_rematch=True)
    first = api.send(battles, body, key="night 1")
    api.send(f"battles/{first.json()['id']}/void")
    entries = Entry.objects.count()
    again = api.send(battles, json.dumps(dict(reversed(body.items())), indent=2), key="night 1")
    assert (again.status_code, again.content, again["Idempotent-Replayed"]) == (201, first.content, "true")
    assert refusal(api.send(battles, body | {"date": "2026-10-02"}, key="night 1")) == (422, "key_reused")
    assert refusal(api.send(f"battles/{first.json()['id']}/restore", key="night 1")) == (422, "key_reused")
    assert (Battle.objects.count(), Entry.objects.count()) == (1, entries)
    assert Caller(saints.owner).send(battles, body, key="night 1").json()["id"] != first.json()["id"]
    for key in ("", "k" * 201, "\0", "ké"):
        assert refusal(api.send(battles, body, key=key)) == (422, "invalid")


@pytest.mark.django_db(transaction=True)
def test_the_same_key_sent_at_once_logs_one_battle(battles, company, saints):
    body = battle(side_json(company, "won", tally(company, "Odo")), side_json(saints, "lost"), is_rematch=True)
    callers, together = [Caller(company.owner) for _ in range(4)], Barrier(4)

    def send(api):
        together.wait()
        try:
            response = api.send(battles, body, key="once")
        finally:
            connection.close()
        return response.status_code, response.text

    with ThreadPoolExecutor(4) as threads:
        ((status, _),) = set(threads.map(send, callers))
    assert (status, Battle.objects.count(), fighter(company, "Odo").xp) == (201, 1, 22)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("", 422, "body: Field required"),
        ("{", 400, "line 1"),
        ("[]", 422, "body"),
        ("[" * 100_000, 400, "recursion limit"),
        ('{"scenario": "\\ud800"}', 400, "Cannot parse"),
        (b'{"scenario": "\xff"}', 400, "Cannot parse"),
        (" " * 256_001, 413, "256,000 bytes"),
        (" " * 5_000_000, 413, "256,000 bytes"),
        ({"scenario": "skirmsh"}, 422, 'nearest is \\"skirmish'),
        ({"scenario": "\0"}, 422, "Unknown scenario"),
        ({"date": "0001-01-01"}, 422, "between 1999 and 2099"),
        ({"date": 20261001}, 422, "date"),
        ({"friendly": True}, 422, "friendly: Extra inputs"),
        ({"anyway": "no"}, 422, "anyway"),
        ({"sides": [{"warband_id": 2**70, "result": "won"}]}, 422, "sides.0.warband_id"),
        ({"sides": [{"result": "won"}]}, 422, "either warband_id or guest"),
        ({"sides": [{"guest": "Rats", "result": "won"}]}, 422, "at least one of the campaign's"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_refused_in_json_with_its_cause(api, battles, company, saints, body, status, words):
    sent = battle(side_json(company, "won"), side_json(saints, "lost")) | body if isinstance(body, dict) else body
    response = api.send(battles, sent)
    assert (response.status_code, response["Content-Type"]) == (status, "application/json")
    assert words in response.text
    assert not Battle.objects.exists()


def test_a_wrong_address_method_or_type_is_refused_in_json(api, battles):
    assert refusal(api.get("nowhere")) == (404, "not_found")
    wrong = api.client.delete(f"/api/v1/{battles}")
    assert (*refusal(wrong), wrong["Allow"]) == (405, "bad_request", "GET, POST")
    assert refusal(api.client.post(f"/api/v1/{battles}", {"scenario": "skirmish"})) == (415, "bad_request")
    assert refusal(api.client.get("/api/v1/clubs?" + "a=1&" * 2000)) == (413, "too_large")


def test_an_outage_is_told_in_json(api, monkeypatch):
    def away(*args):
        raise OperationalError("database is locked")

    monkeypatch.setattr("wyrdledger.api.tokens.hash_token", away)
    assert refusal(api.get("clubs")) == (503, "unavailable")
