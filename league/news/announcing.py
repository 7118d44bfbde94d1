"""Sending a campaign's news to Discord. Saves take no part: a background task finds what is new and sends it."""

import datetime
from http import HTTPStatus

from django.db import transaction
from django.utils import timezone

from campaign.clubs.models import Campaign, Member
from campaign.rules.refusals import Refusal
from league.news.discord import (
    LONGEST_MESSAGE,
    DiscordResponse,
    escape_for_discord,
    parse_webhook_url,
    send,
    utf16_length,
)
from league.news.models import Announcement, Webhook
from league.news.outbox import fill_outbox

_AT_A_TIME = 5  # messages, so that one busy campaign keeps no other waiting
_CLAIM = datetime.timedelta(minutes=5)  # after which a process that died is taken over from
_FIRST_PAUSE, _LONGEST_PAUSE = 10, 15 * 60  # seconds
_WEBHOOK_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


@transaction.atomic
def connect_webhook(campaign: Campaign, address: str, *, by: Member) -> None:
    """Saves the campaign's webhook. A new address takes over whatever was waiting for the old one."""
    by.must_organise(campaign.club_id)
    fresh = {"secret": parse_webhook_url(address), "not_before": timezone.now(), "failures": 0, "trouble": ""}
    webhook, is_new = Webhook.objects.update_or_create(campaign=campaign, defaults=fresh | {"is_stopped": False})
    if is_new:
        fill_outbox(webhook, Announcement.State.SENT)


def disconnect_webhook(campaign: Campaign, *, by: Member) -> None:
    """Deletes the campaign's webhook, and whatever was waiting for it."""
    by.must_organise(campaign.club_id)
    Webhook.objects.filter(campaign=campaign).delete()


def queue_test_message(campaign: Campaign, *, by: Member) -> None:
    """Adds a test message to the outbox, and tries again anything that Discord refused."""
    by.must_organise(campaign.club_id)
    if not (webhook := Webhook.objects.filter(campaign=campaign).first()):
        raise Refusal("Give a webhook's address first.")
    webhook.outbox.filter(state=Announcement.State.REFUSED).update(state=Announcement.State.WAITING)
    if not webhook.outbox.filter(subject="test", state=Announcement.State.WAITING).exists():
        webhook.outbox.create(subject="test", text=escape_for_discord(f"News of {campaign} will be posted here."))


def send_announcements() -> None:
    """Fills and sends each outbox. A process claims a whole outbox, so that its messages go once and in order."""
    ready = Webhook.objects.filter(is_stopped=False)
    due = ready.filter(not_before__lte=timezone.now(), campaign__club__is_suspended=False)
    for webhook in due.select_related("campaign__club"):
        now = timezone.now()
        if ready.filter(pk=webhook.pk, not_before__lte=now, claimed_until__lte=now).update(claimed_until=now + _CLAIM):
            with timezone.override(webhook.campaign.club.zone):
                fill_outbox(webhook)
            for _ in range(_AT_A_TIME):
                if not _send_next(webhook):
                    break
            Webhook.objects.filter(pk=webhook.pk).update(claimed_until=timezone.now())


def _send_next(webhook: Webhook) -> bool:
    """Sends one message, and returns whether another may follow at once."""
    ids, content = _next_message(webhook)
    # Read again, since an organiser may have changed the address meanwhile.
    current = Webhook.objects.filter(pk=webhook.pk, secret=webhook.secret)
    if not ids or (failures := current.values_list("failures", flat=True).first()) is None:
        return False
    reply = send(webhook.secret, content)
    is_answered = reply.status // 100 == 2 or reply.status == HTTPStatus.BAD_REQUEST
    if is_answered:
        state = Announcement.State.SENT if reply.status < 300 else Announcement.State.REFUSED
        webhook.outbox.filter(pk__in=ids).update(state=state)
    pause = reply.pause or (0 if is_answered else min(_FIRST_PAUSE * 2 ** min(failures, 10), _LONGEST_PAUSE))
    until = timezone.now() + datetime.timedelta(seconds=pause)
    current.update(
        not_before=until,
        failures=0 if is_answered else failures + 1,
        trouble="" if is_answered else _describe_trouble(reply),
        is_stopped=reply.status in _WEBHOOK_GONE,
    )
    if reply.is_global:
        Webhook.objects.filter(not_before__lt=until).update(not_before=until)
    return not pause


def _next_message(webhook: Webhook) -> tuple[list[int], str]:
    """The oldest announcement, and those after it that share its heading and still fit."""
    ids, lines, heading = list[int](), list[str](), ""
    for each in webhook.outbox.filter(state=Announcement.State.WAITING)[:100]:
        if not ids:
            heading = each.heading
            lines += filter(None, [heading])
        elif not heading or each.heading != heading or utf16_length("\n".join([*lines, each.text])) > LONGEST_MESSAGE:
            break
        ids.append(each.pk)
        lines.append(each.text)
    return ids, "\n".join(lines)


def _describe_trouble(reply: DiscordResponse) -> str:
    if reply.status in _WEBHOOK_GONE:
        return "Discord no longer accepts this webhook. Give a new address, and what is waiting will be sent."
    if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
        return "Discord asked for a pause. Sending will carry on after it."
    what = f"answered with error {reply.status}" if reply.status else "could not be reached"
    return f"Discord {what}. Nothing is lost: it will be tried again."
