"""Speaking to a Discord webhook, as its developer pages on webhooks and rate limits describe."""

import json
import logging
import re
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPMessage, HTTPSConnection
from importlib.metadata import version
from typing import NamedTuple

from campaign.clubs.addresses import absolute_url
from campaign.rules.refusals import Refusal
from campaign.web.tls import create_tls_context

LONGEST_MESSAGE = 2000
_HOST = "discord.com"
_TIMEOUT = 10  # seconds
_LONGEST_PAUSE = 24 * 60 * 60
_SUPPRESS_EMBEDS = 1 << 2
_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/"
    r"(?P<hook>\d{1,20}/[\w-]{1,200})/?(?:\?(?P<thread>thread_id=\d{1,20}))?",
    re.ASCII,
)
_MARKS = re.compile(r"[\\*_~`|<>\[\]#]|:(?=\S)|^[-+]|(?<=\d)\.(?= )", re.MULTILINE)


class DiscordResponse(NamedTuple):
    """How Discord answered a message."""

    status: int  # 0 if Discord could not be reached
    pause: float = 0  # the seconds that Discord asks us to wait
    is_global: bool = False  # whether that goes for every webhook


def parse_webhook_url(address: str) -> str:
    """The part of a webhook's address that follows `/webhooks/`. A refusal never repeats the address."""
    if not (found := _ADDRESS.fullmatch(address.strip())):
        raise Refusal("That is not a Discord webhook. One starts https://discord.com/api/webhooks/", field="address")
    # Without `wait`, Discord reports no error for a message that it fails to save.
    return f"{found['hook']}?wait=true" + (f"&{found['thread']}" if found["thread"] else "")


def escape_for_discord(text: str) -> str:
    """Plain text that Discord will show as it is, with no formatting, link, emoji or mention."""
    return _MARKS.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def utf16_length(text: str) -> int:
    """A text's length in UTF-16 units, which is never less than a count of characters."""
    return len(text.encode("utf-16-le")) // 2


def shorten_message(text: str, longest: int = LONGEST_MESSAGE) -> str:
    if utf16_length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def _connect() -> HTTPConnection:
    return HTTPSConnection(_HOST, timeout=_TIMEOUT, context=create_tls_context())


def send(secret: str, content: str) -> DiscordResponse:
    """Posts one message. It follows no redirect, and raises nothing that could put the secret in a log."""
    message = {"content": shorten_message(content), "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    agent = f"DiscordBot ({absolute_url('/')}, {version('wyrdledger')})".encode("ascii", "ignore")
    try:
        with closing(_connect()) as connection:
            headers: dict[str, str | bytes] = {"Content-Type": "application/json", "User-Agent": agent}
            connection.request("POST", f"/api/v10/webhooks/{secret}", json.dumps(message).encode(), headers)
            response = connection.getresponse()
            return DiscordResponse(response.status, _pause(response.headers), "X-RateLimit-Global" in response.headers)
    except (OSError, HTTPException) as error:
        # An HTTPException may quote the request or the answer, and so the secret.
        cause = error if isinstance(error, OSError) else type(error).__name__
        logging.getLogger(__name__).warning("Discord could not be reached: %s", cause)
        return DiscordResponse(0)


def _pause(headers: HTTPMessage) -> float:
    is_spent = headers["X-RateLimit-Remaining"] == "0"
    asked = (headers["Retry-After"], headers["X-RateLimit-Reset-After"] if is_spent else None)
    seconds = (float(each) for each in asked if each and re.fullmatch(r"[0-9]+(\.[0-9]+)?", each))
    return min(max(seconds, default=0), _LONGEST_PAUSE)
