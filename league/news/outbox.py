"""Looking for the pairings, results and posts that a Discord channel has not been told of."""

import datetime
from collections.abc import Iterator

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from campaign.battles.models import Battle
from campaign.battles.stakes import get_stake_shifts
from campaign.clubs.addresses import absolute_url
from campaign.clubs.snapshots import snapshot
from campaign.rules.words import day
from campaign.web.clock import club_date
from campaign.web.prose import without_pictures
from campaign.web.templating import url
from league.news.chat_texts import game_text, result_texts
from league.news.discord import LONGEST_MESSAGE, escape_for_discord, shorten_message, utf16_length
from league.news.models import Announcement, Challenge, Webhook
from league.seasons.fixtures import FixtureStage, get_upcoming_games
from league.seasons.league import get_league

# A battle is stamped when it is saved, but seen only once its transaction ends.
_OVERLAP = datetime.timedelta(hours=1)
# Anything fought longer ago is history being entered or imported, not news.
_STILL_NEWS = datetime.timedelta(days=30)
_VOID = "void"


def fill_outbox(webhook: Webhook, state: Announcement.State = Announcement.State.WAITING) -> None:
    """Adds what is new to the outbox. With nothing to add it takes no write lock, so it holds up no save."""
    with snapshot():
        now, posts = timezone.now(), list(_posts(webhook))
        found = [*posts, *_games(webhook), *_results(webhook)]
    # A post that is edited or taken down while it waits must not go with its old words.
    unsent = webhook.outbox.filter(subject__startswith="post").exclude(state=Announcement.State.SENT)
    current = {each.subject: each.text for each in posts}
    outdated = [each.pk for each in unsent if each.text != current.get(each.subject)]
    known = webhook.outbox.filter(subject__in=[each.subject for each in found]).exclude(pk__in=outdated)
    told = dict(known.values_list("subject", "gist"))
    fresh = [each for each in found if each.gist != told.get(each.subject, _VOID)]
    for each in fresh:
        each.webhook, each.state = webhook, state
        if each.subject in told and each.subject.startswith("result"):
            each.heading = "**Corrections**"
    if fresh or outdated or now - webhook.looked_at > _OVERLAP:
        with transaction.atomic():
            webhook.outbox.filter(pk__in=outdated).delete()
            Announcement.objects.bulk_create(fresh)
            Webhook.objects.filter(pk=webhook.pk).update(looked_at=now)


def _posts(webhook: Webhook) -> Iterator[Announcement]:
    """The posts not yet sent. An organiser's Markdown goes as it is, since Discord reads Markdown too."""
    posts = webhook.campaign.posts.public().filter(published_at__gte=webhook.since)
    sent = webhook.outbox.filter(subject__startswith="post", state=Announcement.State.SENT)
    sent_ids = [subject.split()[1] for subject in sent.values_list("subject", flat=True)]
    for post in posts.exclude(pk__in=sent_ids).order_by("pk"):
        link = f"\n<{absolute_url(url('news:post', post.pk))}>" if settings.PUBLIC_URL else ""
        whole = f"**{escape_for_discord(post.title)}**\n{without_pictures(post.text)}"
        text = shorten_message(whole, LONGEST_MESSAGE - utf16_length(link)) + link
        yield Announcement(subject=f"post {post.pk}", text=text)


def _games(webhook: Webhook) -> Iterator[Announcement]:
    """Published tables and byes, and accepted challenges."""
    league = get_league(webhook.campaign)
    agreed = Challenge.objects.filter(battle__campaign=webhook.campaign, battle__state=Battle.State.PLANNED)
    challenges = set(agreed.values_list("battle", flat=True))
    games = get_upcoming_games(league, league.warbands)
    for game in sorted(games, key=lambda game: (game.date, game.round_id or 0, game.table is None)):
        if game.stage is FixtureStage.BYE or (game.battle_id and (game.pairing_id or game.battle_id in challenges)):
            seats = ascii((str(game.date), game.table, sorted(each.warband_id or 0 for each in game.combatants)))
            yield Announcement(
                subject=f"game {game.battle_id}" if game.battle_id else f"bye {game.pairing_id}",
                gist=seats + (game.scenario_slug if game.table else ""),  # with no table, its players choose it
                heading=f"**{'Pairings' if game.pairing_id else 'Challenges accepted'} for {day(game.date)}**",
                text=escape_for_discord(game_text(game)),
            )


def _results(webhook: Webhook) -> Iterator[Announcement]:
    battles = webhook.campaign.battles.filter(
        logged_at__gte=webhook.since, changed_at__gte=webhook.looked_at - _OVERLAP
    )
    dated = battles.values_list("pk", "date", "logged_at")
    recent = [pk for pk, date, logged_at in dated if logged_at and club_date(logged_at) - date <= _STILL_NEWS]
    shifts = get_stake_shifts(recent)
    for battle, text in reversed(result_texts(recent)):
        outcome = ascii(sorted((side.warband_id or 0, side.result) for side in battle.sides))
        outcome += ascii(shifts[battle.id]) if battle.id in shifts else ""
        outcome += "friendly" if battle.is_friendly else ""
        gist = _VOID if battle.state == Battle.State.VOID else outcome
        yield Announcement(
            subject=f"result {battle.id}", gist=gist, heading="**Results**", text=escape_for_discord(text)
        )
