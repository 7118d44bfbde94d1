import datetime
import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.battles.narratives import write_narrative
from campaign.history.stories import save_story
from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.refusals import Forbidden
from campaign.warbands.journal import journal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.managing import rename_warrior
from campaign.warbands.models import Warrior
from campaign.web.clock import club_today
from campaign.web.templating import url
from league.news.chronicle import get_chronicle
from league.news.holdings import add_to_counter, give_holding, stake
from league.news.honours import get_honours
from league.news.models import Post
from league.news.publishing import pin_notice, save_post
from league.seasons.closing import close_season
from league.seasons.rounds import add_round
from league.seasons.seasons import update_season
from scenarios.reports.correcting import correct_battle, void_battle
from tests.league.seasons.league_play import beats, draws, enlist, paired, week
from tests.pages import filled
from tests.play import did, fight, fighter, make_battle_input, side


def test_a_new_campaign_says_what_to_do_first(campaign, desk):
    text = desk.get(url("news:front", campaign.pk)).text
    assert "Create a warband" in text and "Invite players" in text and "Log a battle" not in text


def test_the_front_page_keeps_up_with_the_campaign(campaign, organiser, company, saints, client_of):
    client = client_of(company.owner)

    def front():
        return client.get(url("news:front", campaign.pk)).text

    assert "Needs you" not in front()
    fight(side(company, "won"), side(saints, "lost", Pim=did(11)))
    assert all(words in front() for words in ("The Company beat The Saints", "Pim of The Saints died", "Needs you"))
    round = paired(campaign, [company, saints], club_today())
    pin_notice(campaign, "Doors at **seven**", by=organiser)
    save_post(Post(campaign=campaign), "Into the fog", "", round=round, by=organiser)
    save_post(Post(campaign=campaign, kind="page"), "The story so far", "", by=organiser)
    for words in ("Your next game", "<strong>seven</strong>", "Briefing</span> <a", "The story so far", "The table"):
        assert words in front()
    update_season(campaign, "A story", hides_table=True, by=organiser)
    assert "The table" not in front()


def test_the_chronicle_weaves_everything_together_and_follows_a_void(
    campaign, organiser, company, saints, mint, favour
):
    today = club_today()
    give_holding(mint, saints, by=organiser)
    add_to_counter(favour, saints, -2, by=organiser)
    battle = fight(side(company, "won"), side(saints, "lost", Pim=did(11), Warriors=did(1, 2, out=2)), date=today)
    stake(mint, battle, by=organiser)
    write_narrative(battle.sides.first(), "We came at *dawn*.", by=company.owner)
    group = fighter(company, "Warriors")
    with journal(company, EntryKind.ADVANCE, by=organiser, anyway=True) as entry:
        entry.post(Change(Account.MODELS, -1, Fate.PROMOTED, group.id))
        entry.enlist(group.unit, "Hob", kind=fighter(company, "Odo").kind, promoted_from=group.id)
    save_post(Post(campaign=campaign), "Fog", "word " * 200, by=organiser)
    save_post(Post(campaign=campaign), "Unfinished", "", is_draft=True, by=organiser)
    close_season(campaign, by=organiser)

    champion, post, fought, *earlier = get_chronicle(campaign).events
    assert (champion.kind, champion.title, post.title, post.detail.is_cut) == ("champion", "The Company", "Fog", True)
    assert [each.words for each in fought.consequences] == [
        "The Company gained The Mint",
        "The Saints lost The Mint",
        "Pim of The Saints died",
        "Warriors of The Saints: 2 died",
        "Hob of The Company became a Hero",
    ]
    assert fought.accounts == [("The Company", ("We came at *dawn*.", False))]
    assert [each.title for each in earlier[:2]] == ["The Saints lost 2 Favour", "The Saints gained The Mint"]
    void_battle(battle, by=organiser)
    assert "battle" not in [each.kind for each in get_chronicle(campaign).events]


def test_the_chronicles_pages_hold_every_event_once(campaign, organiser, four, desk):
    for number in range(7):
        beats(*four[:2], date=week(number // 3))
        save_post(Post(campaign=campaign), f"Post {number}", "", date=week(number // 2), by=organiser)
    pages = [get_chronicle(campaign, page, size=4) for page in range(1, 6)]
    assert [event for page in pages for event in page.events] == get_chronicle(campaign, size=18).events
    assert [page.has_more for page in pages] == [True] * 4 + [False]
    for asked in ("0", "999999", "9" * 30, "²", "-1"):
        assert desk.get(url("news:chronicle", campaign.pk), {"page": asked}).status_code == 200


def test_honours_count_what_stands_and_each_opens_its_battles(campaign, organiser, company, saints, desk):
    first = fight(side(company, "won", Brida=did(enemies=3)), side(saints, "lost"))
    fight(side(company, "lost", Brida=did(enemies=1), Odo=did(absent=True)), side(saints, "won", Pim=did(11)))
    void_battle(fight(side(company, "won", Corvin=did(enemies=9)), side(saints, "lost")), by=organiser)
    close_season(campaign, by=organiser)
    leaderboards, [rivalry], champions = get_honours(campaign)
    assert [(feat.name, feat.figure) for feat in leaderboards.deadliest] == [("Brida", 4)]
    assert leaderboards.experienced[0][:3] == (23, fighter(saints, "Odo").id, "Odo")
    assert {feat.figure for feat in leaderboards.longest_lived} == {2}
    assert fighter(company, "Odo").id not in [feat.id for feat in leaderboards.longest_lived]
    assert [feat.figure for feat in leaderboards.richest] == [24, 24]
    assert (rivalry.met, rivalry.won, rivalry.lost) == (2, 1, 1)
    assert [each.points for each in champions] == [3]

    [grave] = leaderboards.fallen
    save_story(Warrior.objects.get(pk=grave.warrior_id), "", "Too quick", by=organiser)
    text = desk.get(url("news:honours", campaign.pk)).text
    assert "Too quick" in text and "Too quick" in desk.get(url("news:fallen", campaign.pk)).text
    for address in set(re.findall('href="(/[^"]+)"', text.partition("<main")[2])):
        assert desk.get(address).status_code == 200, address
    assert "3 enemies" in desk.get(url("news:deeds", fighter(company, "Brida").id)).text
    assert desk.get(url("news:rivalry", saints.pk, company.pk)).text.count('class="battle"') == 2

    told = make_battle_input(side(company, "won", Brida=did(enemies=1)), side(saints, "lost"))
    correct_battle(first, replace(told, date=first.date), by=organiser)
    rename_warrior(company, fighter(company, "Brida").id, "Bridget", by=organiser)
    assert [(feat.name, feat.figure) for feat in get_honours(campaign).leaderboards.deadliest] == [("Bridget", 2)]


def test_queries_do_not_grow_with_the_campaign(campaign, organiser, four, client_of):
    client = client_of(four[0].owner)
    add_round(campaign, club_today() + datetime.timedelta(days=1), by=organiser)

    def queries(name):
        with CaptureQueriesContext(connection) as made:
            assert client.get(url(f"news:{name}", campaign.pk)).status_code == 200
        return len(made)

    def after_games_of(warbands):
        for warband in warbands[1:]:
            draws(warbands[0], warband, date=club_today())  # so that the latest news has a battle
            save_post(Post(campaign=campaign), "News", "Words", by=organiser)
        return [(queries(name), queries(name)) for name in ("front", "chronicle", "honours")]

    small = after_games_of(four[:2])
    assert after_games_of([*four, *enlist(campaign, *"ABCDEFGH")]) == small
    assert all(again < first and again <= 19 for first, again in small)


def test_markdown_is_cleaned_wherever_it_is_shown(campaign, organiser, desk):
    text = "<script>x()</script> ![a](https://example.org/a.png) [b](javascript:x()) <img src=x> **fine**"
    post = save_post(Post(campaign=campaign), "<i>Title</i>", text, by=organiser)
    pin_notice(campaign, text, by=organiser)
    for address in (
        *(url(f"news:{n}", campaign.pk) for n in ("front", "chronicle", "pinned")),
        url("news:post", post.pk),
    ):
        shown = desk.get(address).text.rpartition("</header>")[2]
        assert "<strong>fine</strong>" in shown
        assert not re.search('<script|<img|<i>Title|href="javascript', shown)


def test_over_long_text_is_refused_and_kept(campaign, desk):
    for name, size in (("new-post", 20_001), ("notice", 401)):
        address = url(f"news:{name}", campaign.pk)
        response = desk.post(address, filled(desk.get(address)) | {"title": "Long", "text": "x" * size})
        assert response.status_code == 422
        assert f"this has {size:,}" in response.text and "x" * size in response.text
    assert not Post.objects.exists()


@pytest.mark.parametrize("is_notice", [True, False])
def test_a_stale_edit_shows_the_other_words_and_can_then_replace_them(campaign, organiser, desk, is_notice):
    post = save_post(Post(campaign=campaign), "Fog", "First", by=organiser)
    address = url("news:notice", campaign.pk) if is_notice else url("news:edit-post", post.pk)
    mine, theirs = (filled(desk.get(address)) | {"text": text} for text in ("Mine", "Theirs"))
    assert desk.post(address, theirs).status_code == 302
    stale = desk.post(address, mine)
    assert "changed after you opened it" in stale.text and "<p>Theirs</p>" in stale.text
    assert desk.post(address, filled(stale)).status_code == 302
    assert Post.objects.get(kind="notice" if is_notice else "news").text == "Mine"


def test_only_organisers_write_and_see_drafts(campaign, organiser, company, client_of):
    draft, player = (
        save_post(Post(campaign=campaign), "Secret", "", is_draft=True, by=organiser),
        client_of(company.owner),
    )
    assert player.get(url("news:post", draft.pk)).status_code == 404
    for name in ("posts", "new-post", "new-page", "notice", "sharing", "new-holding", "new-counter"):
        assert player.get(url(f"news:{name}", campaign.pk)).status_code == 403
    with pytest.raises(Forbidden):
        save_post(draft, "Mine", "", by=company.owner)
    with pytest.raises(Forbidden):
        pin_notice(campaign, "Mine", by=company.owner)
