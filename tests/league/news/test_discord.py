import datetime
import json
from dataclasses import replace
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from django.utils import timezone

from campaign.battles.access import sides_of
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.words import day
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news import discord
from league.news.announcing import connect_webhook, disconnect_webhook, queue_test_message, send_announcements
from league.news.challenging import accept_challenge, issue_challenge
from league.news.models import Post, Webhook
from league.news.publishing import delete_post, save_post
from league.seasons.pairing import publish_round
from league.seasons.seating import set_table_scenario
from scenarios.reports.correcting import correct_battle, void_battle
from scenarios.reports.disputes import confirm
from scenarios.reports.inputs import build_battle_input
from tests.league.news.together import at_once
from tests.league.seasons.league_play import beats, enlist, paired, seating
from tests.play import make_battle_input, unfiled
from wyrdledger.hosting.tasks import TASKS

SECRET = "made-up_secret"
ADDRESS = f"https://discord.com/api/webhooks/123/{SECRET}"


class Channel(BaseHTTPRequestHandler):
    """Gives the replies that a test has lined up, and after those accepts every message."""

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, headers = self.server.replies.pop(0) if self.server.replies else (200, {})
        self.server.requests.append((self.path, self.headers, message))
        if status == 200:
            self.server.said.append(message["content"])
        if status:
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def mock(monkeypatch):
    """Stands on loopback in Discord's place, for every test here."""
    with HTTPServer(("127.0.0.1", 0), Channel) as server:
        server.replies, server.requests, server.said = [], [], []
        monkeypatch.setattr(discord, "_connect", lambda: HTTPConnection(*server.server_address, timeout=5))
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by that many seconds, and does the chore."""

    def waiting(seconds):
        then = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: then() + datetime.timedelta(seconds=seconds))
        send_announcements()

    return waiting


@pytest.fixture
def post(campaign, organiser):
    connect_webhook(campaign, ADDRESS, by=organiser)
    return lambda title, text="", **how: save_post(Post(campaign=campaign), title, text, by=organiser, **how)


def test_what_is_new_is_announced_once_and_nothing_old_is(campaign, organiser, four, mock):
    today, (company, saints, moths, tanners) = club_today(), four
    old = beats(company, saints, date=today)
    paired(campaign, four, today)
    save_post(Post(campaign=campaign), "Old", "", by=organiser)
    connect_webhook(campaign, ADDRESS, by=organiser)
    confirm(old, saints, by=saints.owner)
    beats(company, saints, date=today - datetime.timedelta(days=90))
    save_post(Post(campaign=campaign), "Draft", "", is_draft=True, by=organiser)
    save_post(Post(campaign=campaign), "Private", "", is_private=True, by=organiser)
    round = paired(campaign, four, today + datetime.timedelta(days=7), publish=False)
    send_announcements()
    assert not mock.requests

    save_post(Post(campaign=campaign), "Fog", "It *thickens*", by=organiser)
    publish_round(round, by=organiser)
    accept_challenge(
        issue_challenge(moths, saints, round.date + datetime.timedelta(days=1), by=moths.owner), by=saints.owner
    )
    battle = beats(moths, tanners, date=today)
    for _ in range(2):
        send_announcements()
        confirm(battle, tanners, by=tanners.owner)
    news, tables, game, result = mock.said
    assert news == "**Fog**\nIt *thickens*"
    assert tables.startswith(f"**Pairings for {day(round.date)}**\nTable 1: ") and "\nTable 2: " in tables
    assert game.endswith("**\nMoths v Saints")
    assert result == f"**Results**\nMoths beat Tanners (Skirmish, {day(today)})"
    path, headers, _ = mock.requests[0]
    assert path == f"/api/v10/webhooks/123/{SECRET}?wait=true" and headers["User-Agent"].startswith("DiscordBot (")

    correct_battle(battle, make_battle_input(unfiled(moths, "lost"), unfiled(tanners, "won"), date=today), by=organiser)
    send_announcements()
    void_battle(battle, by=organiser)
    send_announcements()
    corrected = f"**Corrections**\nTanners beat Moths (Skirmish, {day(today)}"
    assert mock.said[4:] == [f"{corrected})", f"{corrected}, void)"]
    assert send_announcements in TASKS


def test_429_500_and_a_dropped_line_lose_no_announcement(post, mock, wait, caplog):
    mock.replies += [(429, {"Retry-After": "65"}), (500, {}), (0, {}), (307, {"Location": "/elsewhere"})]
    post("One"), post("Two")
    for seconds, asked in ((0, 1), (60, 1), (6, 2), (5, 2), (20, 3), (45, 4)):
        wait(seconds)
        assert (len(mock.requests), mock.said) == (asked, [])
    post("Three")
    wait(3 * 60 * 60)
    assert mock.said == ["**One**\n", "**Two**\n", "**Three**\n"]
    assert {path.partition("?")[0] for path, *_ in mock.requests} == {f"/api/v10/webhooks/123/{SECRET}"}
    assert SECRET not in caplog.text and not Webhook.objects.get().trouble


def test_a_spent_bucket_is_left_alone_until_it_resets(post, mock, wait):
    mock.replies += [(200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "30.5"})]
    post("One"), post("Two")
    for seconds, sent in ((0, 1), (20, 1), (11, 2)):
        wait(seconds)
        assert len(mock.requests) == sent


def test_a_deleted_webhook_is_not_called_again_and_a_new_one_takes_over(campaign, organiser, post, mock, wait, desk):
    mock.replies += [(404, {})]
    post("One")
    regretted = post("Two")
    wait(0), wait(24 * 60 * 60)
    assert len(mock.requests) == 1
    shown = desk.get(url("news:sharing", campaign.pk)).text
    assert "no longer accepts" in shown and "2 announcements waiting" in shown and SECRET not in shown
    delete_post(regretted, by=organiser)
    connect_webhook(campaign, ADDRESS + "2?thread_id=7", by=organiser)
    send_announcements()
    assert mock.said == ["**One**\n"] and mock.requests[1][0].endswith("2?wait=true&thread_id=7")
    post("Three")
    disconnect_webhook(campaign, by=organiser)
    send_announcements()
    assert len(mock.requests) == 2


def test_a_refused_message_holds_up_no_other_and_can_be_tried_again(campaign, organiser, post, mock):
    mock.replies += [(400, {})]
    post("One"), post("Two")
    send_announcements()
    queue_test_message(campaign, by=organiser)
    send_announcements()
    assert mock.said == ["**Two**\n", "**One**\n", "News of Winter League will be posted here."]


def test_no_name_pings_or_formats_and_no_message_is_too_long(campaign, post, mock):
    pair = enlist(campaign, "- @everyone <@&1> **x**", "[a](https://b.example) " + "🗡" * 37)
    for _ in range(15):
        beats(*pair, date=club_today())
    post("Long", "🗡" * 5000)
    send_announcements()
    assert all(message["allowed_mentions"] == {"parse": []} for *_, message in mock.requests)
    assert max(len(content.encode("utf-16-le")) // 2 for content in mock.said) in (1999, 2000)
    told = "\\- @\u200beveryone \\<@\u200b&1\\> \\*\\*x\\*\\* beat \\[a\\](https\\://b.example)"
    assert len(mock.said) > 2 and "".join(mock.said).count(told) == 15


@pytest.mark.django_db(transaction=True)
def test_two_processes_send_each_announcement_once(post, mock):
    post("One"), post("Two")
    at_once(send_announcements, send_announcements, send_announcements)
    assert mock.said == ["**One**\n", "**Two**\n"]


@pytest.mark.parametrize("host", ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"])
def test_discords_own_addresses_are_accepted(host):
    assert discord.parse_webhook_url(f" https://{host}/api/webhooks/1/a-b_C\n") == "1/a-b_C?wait=true"


@pytest.mark.parametrize(
    "address",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.example/api/webhooks/1/a",
        "https://discord.com@club.example/api/webhooks/1/a",
        "https://discord.com:8443/api/webhooks/1/a",
        "https://discord.com/api/webhooks/1/a/../../users",
        "https://discord.com/api/webhooks/1/a\r\nHost: b",
        "https://discord.com/api/webhooks/1/é",
        "https://discord.com/api/webhooks/1",
    ],
)
def test_any_other_address_is_refused(address):
    with pytest.raises(Refusal, match="not a Discord webhook"):
        discord.parse_webhook_url(address)


def test_only_an_organiser_connects_and_a_mistyped_secret_is_not_sent_back(campaign, company, desk):
    with pytest.raises(Forbidden):
        connect_webhook(campaign, ADDRESS, by=company.owner)
    response = desk.post(url("news:sharing", campaign.pk), {"address": ADDRESS + "/github"})
    assert response.status_code == 422 and SECRET not in response.text


def test_a_post_that_is_edited_while_it_waits_goes_with_its_new_words(organiser, post, mock, wait):
    mock.replies += [(500, {})]
    written = post("Venue", "The door code is 1234")
    wait(0)
    save_post(written, "Venue", "Ask for the door code", by=organiser)
    wait(60), wait(60)
    assert mock.said == ["**Venue**\nAsk for the door code"]


def test_a_table_is_announced_again_with_its_new_scenario(campaign, organiser, four, post, mock):
    round = paired(campaign, four, club_today(), scenario="skirmish")
    send_announcements()
    set_table_scenario(round.pairings.last(), "occupy", by=organiser)
    send_announcements()
    assert mock.said[1:] == [f"**Pairings for {day(round.date)}**\nTable 2: {' v '.join(seating(round)[1])} (Occupy)"]


def test_a_result_is_announced_again_when_it_becomes_a_friendly(organiser, four, post, mock):
    battle = beats(*four[:2], date=club_today())
    send_announcements()
    correct_battle(battle, replace(build_battle_input(battle, sides_of(battle)), is_friendly=True), by=organiser)
    send_announcements()
    assert mock.said[1:] == [f"**Corrections**\nCompany beat Saints (Skirmish, {day(battle.date)}, friendly)"]
