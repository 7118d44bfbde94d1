"""What the site makes of the commands that a phone has kept."""

import datetime
import uuid

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

from campaign.battles.models import Battle
from campaign.battles.planning import plan_battle
from campaign.warbands.rosters import roster_of
from campaign.web.clock import club_today
from scenarios.library.writing import attach
from scenarios.offline.manifest import build_manifest
from scenarios.table.playing import abandon_game
from tests.factories import MemberFactory
from tests.play import fight, fighter, make_warband, side, unfiled
from tests.table import Players

DELIVER = "/outbox/commands/"


class Phone:
    """One game on one player's phone."""

    def __init__(self, client, own, rival, scenario="skirmish", **game):
        self.client, self.own = client, own
        self.game = {"id": str(uuid.uuid4()), "warband": own.pk, "rivals": [rival.pk], "scenario": scenario}
        self.game |= {"date": str(club_today()), **game}

    def command(self, kind, **rest):
        return {"key": str(uuid.uuid4()), "kind": kind, "game": self.game, **rest}

    def tap(self, kind, who=None, **event):
        subject = {"warband": self.own.pk, "warrior": fighter(self.own, who).id} if who else {}
        return self.command("tap", event={"kind": kind, **subject, **event}, alone=True)

    def report(self, result, **more):
        fields = {f"row-{each.id}": 1 for each in roster_of(self.own)} | {"result": result, **more}
        fields |= {"rival": self.game["rivals"][0], "scenario": self.game["scenario"], "date": self.game["date"]}
        return self.command("report", fields={name: [str(value)] for name, value in fields.items()})

    def post(self, *commands, account=None):
        account = account or f"{settings.SESSION_COOKIE_NAME}-{self.own.owner.user_id}"
        return self.client.post(DELIVER, {"account": account, "commands": commands}, content_type="application/json")

    def send(self, *commands):
        """Why each command that was answered is held, or ""."""
        self.outcomes = self.post(*commands).json()["outcomes"]
        return [outcome["held"] for outcome in self.outcomes]


@pytest.fixture
def ann(company, saints, client_of):
    return Phone(client_of(company.owner), company, saints)


@pytest.fixture
def bob(company, saints, client_of):
    return Phone(client_of(saints.owner), saints, company)


def test_a_command_counts_once_however_often_it_is_sent_and_an_equal_one_counts_again(ann, company, saints):
    commands = [ann.tap("turn"), ann.tap("enemies", "Odo"), ann.tap("enemies", "Odo")]
    assert ann.send(*commands) == ann.send(*commands) == [""] * 3
    assert Players("skirmish", company, saints).tallies(0)["Odo"].enemies == 2


def test_two_phones_make_one_game_with_each_turn_once(ann, bob, company, saints):
    for phone in (ann, bob):
        assert not any(phone.send(phone.tap("turn"), phone.tap("out", "Pim", model=1), phone.tap("turn", amount=2)))
    players = Players("skirmish", company, saints)
    assert (Battle.objects.count(), players.game.turn) == (1, 2)
    assert [players.tallies(place)["Pim"].out for place in (0, 1)] == [1, 1]


def test_an_undo_names_the_command_that_it_takes_back(ann, company, saints):
    slip = ann.tap("enemies", "Odo")
    ann.send(ann.tap("turn"), slip, ann.tap("enemies", "Pim"), ann.command("undo", of=slip["key"]))
    tallies = Players("skirmish", company, saints).tallies(0)
    assert (tallies["Odo"].enemies, tallies["Pim"].enemies) == (0, 1)


def test_the_bridge_keeps_deeds_that_were_ticked_by_hand_and_asks_for_no_draw(ann, company, campaign, client_of):
    wardens = make_warband(campaign, "The Wardens", [("Odo", "Mercenary Captain", 1, [])])
    ann.game |= {"scenario": "the-bridge", "rivals": [wardens.pk]}
    assert not any(ann.send(ann.tap("turn"), *(ann.tap("deed", "Brida", key="crossed-bridge") for _ in range(2))))
    players = Players("the-bridge", company, wardens)
    assert (players.tallies(0)["Brida"].deeds, players.asks) == ({"crossed-bridge": 1}, [])


def test_a_game_sent_next_week_fills_the_table_of_the_night_it_was_played(ann, campaign, company, saints):
    night = club_today() - datetime.timedelta(days=7)
    played, _ = (plan_battle(campaign, [company, saints], date) for date in (night, club_today()))
    ann.game["date"] = str(night)
    assert ann.send(ann.tap("turn"), ann.report("won")) == ["", ""]
    assert list(Battle.objects.standing().values_list("pk", "date")) == [(played.pk, night)]


@pytest.mark.parametrize(("claim", "state"), [("lost", "played"), ("won", "disputed")])
def test_a_report_joins_the_opponents_record_and_a_different_result_disputes_it(ann, bob, saints, claim, state):
    ann.send(ann.report("won"))
    odo = fighter(saints, "Odo").id
    assert not any(bob.send(bob.tap("turn"), bob.tap("enemies", "Odo"), bob.report(claim, **{f"enemies-{odo}": 1})))
    assert (Battle.objects.get().state, fighter(saints, "Odo").xp) == (state, 22)


def test_a_second_game_that_night_is_a_second_battle(ann, company, saints):
    again = Phone(ann.client, company, saints)
    assert not any(ann.send(ann.report("won"), again.tap("turn"), again.report("lost")))
    assert Battle.objects.standing().count() == 2


def test_an_unclear_game_is_held_alone_until_its_player_says_which(ann, campaign, company, saints):
    tables = [plan_battle(campaign, [company, saints], club_today()) for _ in range(2)]
    other = Phone(ann.client, company, make_warband(campaign, "The Third"))
    commands = [ann.tap("turn"), ann.report("won"), other.report("won")]
    assert [bool(held) for held in ann.send(*commands)] == [True, False]
    assert [answer for answer, _ in ann.outcomes[0]["choices"]] == [tables[0].pk, tables[1].pk, "new"]
    ann.game["answer"] = tables[1].pk
    assert not any(ann.send(*commands))
    assert [Battle.objects.get(pk=each.pk).state for each in tables] == ["planned", "played"]


def test_a_tap_does_not_bring_back_a_game_that_was_abandoned(ann, company, saints):
    battle = Players("skirmish", company, saints).battle
    ann.game["battle"] = battle.pk
    abandon_game(battle, by=saints.owner)
    assert "called off" in ann.send(ann.tap("enemies", "Odo"))[0]
    assert not Battle.objects.exists()


def test_a_report_that_no_longer_fits_saves_nothing_and_names_its_form(ann, company, saints):
    battle = fight(side(saints, "won"), unfiled(company, "lost"), date=club_today())
    (held,) = ann.send(ann.report("lost", **{f"out-{fighter(company, 'Pim').id}": 1}))
    assert "Injury for Pim" in held
    assert ann.outcomes[0]["location"].startswith(reverse("reports:report", args=[battle.pk]))
    stale = ann.report("lost")
    del stale["fields"][f"row-{fighter(company, 'Pim').id}"]
    assert "roster has changed" in ann.send(stale)[0]
    assert fighter(company, "Odo").xp == 20


@pytest.mark.parametrize(
    ("noted", "held"),
    [("22 26", ""), ("2226", ""), ("2,2, 2,6", ""), ("22", "still needed"), ("22 26 5", "noted 5"), ("27", "needed")],
)
def test_further_injury_dice_are_read_in_the_order_noted(ann, company, noted, held):
    pim = fighter(company, "Pim")
    warriors = ann.client.get(reverse("offline:kit", args=[company.pk])).json()["warriors"]
    tree = warriors[str(pim.id)]["injuries"]["tree"]
    dice = {tree["ask"]["field"]: 16, tree["answers"]["16"]["ask"]["field"]: 2, f"noted-injury-{pim.id}": noted}
    (why,) = ann.send(ann.report("won", **{f"out-{pim.id}": 1}, **dice))
    assert (held in why, bool(why)) == (True, bool(held))
    lost = [pim.stat(name) - fighter(company, "Pim").stat(name) for name in "MT"]
    assert lost == ([0, 0] if held else [1, 1])


def test_taking_back_names_what_happened_and_not_only_its_place(ann, campaign, company, saints):
    table = plan_battle(campaign, [company, saints], club_today())
    ann.send(ann.tap("turn"), ann.tap("enemies", "Odo"))
    game = Players("skirmish", company, saints).game
    slip = game.take_back_button(next(iter(game.events.taps))).tap.events[0]
    take_back = {"kind": slip.kind, "warband": company.pk, "key": slip.key, "amount": slip.amount}
    # The game is played afresh, and its taps have the same numbers as before.
    table.game_events.exclude(kind="scenario").delete()
    ann.send(ann.tap("turn"), ann.tap("enemies", "Pim"), ann.command("tap", event=take_back))
    assert Players("skirmish", company, saints).tallies(0)["Pim"].enemies == 1


def test_noted_dice_are_offered_by_the_checklist(ann, company):
    brida = fighter(company, "Brida").id
    ann.send(
        ann.report("won", **{f"enemies-{brida}": 2, f"noted-advances-{brida}": "7", "noted-exploration": "6 54, 321"})
    )
    checklist = ann.outcomes[0]["location"]
    assert "Use the noted roll: 7" in ann.client.get(checklist).text
    assert "Use the noted dice: 6, 5, 4, 3, 2, 1" in ann.client.get(checklist, {"step": "exploration"}).text
    ann.client.post(checklist, {"task": "exploration", "noted": "6 5 4 3 2 1"})
    assert roster_of(company).wyrdstone == 4


def test_only_its_own_account_sends_an_outbox_and_only_for_its_own_warband(ann, bob, saints, client_of):
    assert ann.post(ann.tap("turn"), account="somebody-else").status_code == 409
    assert Client().post(DELIVER).status_code == 302
    assert "Only its player" in ann.send(bob.report("lost"))[0]
    stranger = MemberFactory()
    answer = Phone(client_of(stranger), ann.own, saints).post(
        ann.report("won"), account=f"{settings.SESSION_COOKIE_NAME}-{stranger.user_id}"
    )
    assert "no longer in its club" in answer.json()["outcomes"][0]["held"]
    assert not Battle.objects.exists()
    theirs = ann.command("tap", event=bob.tap("enemies", "Odo")["event"], alone=True)
    assert "Only its player" in ann.send(ann.tap("turn"), theirs)[1]


@pytest.mark.parametrize(
    "fault",
    [
        {"kind": "dance"},
        {"event": {"kind": "enemies", "warrior": 2**70}},
        {"event": {"kind": "enemies", "warrior": 999_999}},
        {"event": {"kind": "deed", "key": "\0"}},
        {"game": None},
    ],
)
def test_a_command_that_makes_no_sense_is_held(ann, fault):
    assert ann.send(ann.tap("turn") | fault)[0]
    assert ann.client.post(DELIVER, "[", content_type="application/json").status_code == 400


def test_a_scenarios_text_that_is_cleared_and_written_afresh_is_fetched_again(campaign, organiser):
    def write(text):
        attach("skirmish", "", text, by=organiser)
        return build_manifest(campaign, organiser)["scenarios"]

    first, _, second = map(write, ("Six turns.", "", "Eight turns."))
    assert first != second


def test_the_manifest_gives_a_new_version_only_to_what_has_changed(ann, campaign, saints):
    third, fourth = (make_warband(campaign, name) for name in ("The Third", "The Fourth"))

    def get():
        return ann.client.get(reverse("offline:manifest", args=[campaign.pk])).json()

    before = get()
    fight(side(third, "won"), side(fourth, "lost"))
    after = get()
    changed = {address for address, version in after["rosters"].items() if before["rosters"][address] != version}
    assert changed == {reverse("warbands:roster", args=[each.pk]) for each in (third, fourth)}
    assert (before["scenarios"], before["summaries"]) == (after["scenarios"], after["summaries"])
