"""Checks that players can reach the site in the way that the host chose, and says what is wrong."""

import secrets
import socket
import ssl
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.rules.refusals import Refusal
from campaign.rules.words import day
from campaign.web.tls import create_tls_context
from wyrdledger.hosting import tailscale
from wyrdledger.hosting.computer import Reach
from wyrdledger.hosting.reach import current_reach, get_chosen_device, is_using_funnel

_TIMEOUT = 15  # seconds. Funnel fetches its certificate at the first visit
_SOON = timedelta(days=30)


@dataclass(frozen=True)
class Finding:
    """One result of the check."""

    level: str  # the class of its notice: good, owed or bad
    words: str


def answer_to(question: str) -> str:
    """What only this site can answer to the check's question, so that no other server passes for it."""
    return salted_hmac("hosting.reach_check", question, algorithm="sha256").hexdigest()


def check_reach() -> list[Finding]:
    try:
        return _check_wifi() if current_reach() is not Reach.ANYWHERE else _check_anywhere()
    except Refusal as refusal:
        return [Finding("bad", refusal.message)]


def _check_wifi() -> list[Finding]:
    if current_reach() is Reach.COMPUTER:
        return [Finding("good", "No other computer or phone can reach the site.")]
    if not settings.LAN_URL:
        raise Refusal("This computer is on no network. Join the Wi-Fi that the phones use.")
    check_address(settings.LAN_URL)
    return [Finding("good", f"The site answers at {settings.LAN_URL}. Now try it from a phone.")]


def _check_anywhere() -> list[Finding]:
    warnings = _check_funnel() if is_using_funnel() else []
    check_address(settings.PUBLIC_URL)
    return [Finding("good", f"The site answers at {settings.PUBLIC_URL}."), *warnings]


def _check_funnel() -> list[Finding]:
    device = get_chosen_device()
    if not tailscale.is_funnel_open(device, settings.PORT):
        raise Refusal("Funnel has been turned off, or leads somewhere else. Save again to turn it on.")
    if device.key_expiry is None:
        return []
    words = (
        f"This computer’s Tailscale key expires on {day(device.key_expiry)}, and players are then shut out."
        " To prevent that, open Machines on Tailscale’s website, and choose Disable key expiry for this computer."
    )
    return [Finding("bad" if device.key_expiry - timezone.now() < _SOON else "owed", words)]


def check_address(url: str) -> None:
    """Refuses, with the reason, unless this very site answers at that address."""
    question, parts = secrets.token_hex(8), urlsplit(url)
    try:
        with closing(_connect(parts.scheme, parts.netloc)) as connection:
            connection.request("GET", reverse("host:answer", query={"to": question}))
            response = connection.getresponse()
            status, answer = response.status, response.read(100)
    except socket.gaierror:
        wait = "A new address can take ten minutes to work."
        raise Refusal(f"The name {parts.hostname} was not found. {wait} Is this computer on the internet?") from None
    except ssl.SSLError:
        raise Refusal(f"{url} has no valid certificate, so browsers will warn players away.") from None
    except (OSError, HTTPException):
        raise Refusal(f"Nothing answered at {url}. A firewall may be in the way, or a tunnel may be off.") from None
    if answer != answer_to(question).encode():
        raise Refusal(_explain(url, status))


def _connect(scheme: str, host: str) -> HTTPConnection:
    if scheme == "https":
        return HTTPSConnection(host, timeout=_TIMEOUT, context=create_tls_context())
    return HTTPConnection(host, timeout=_TIMEOUT)


def _explain(url: str, status: int) -> str:
    if status == HTTPStatus.MOVED_PERMANENTLY:
        return f"{url} only redirects. Its proxy must be on this computer, and send X-Forwarded-For and -Proto."
    if status >= HTTPStatus.BAD_GATEWAY:
        return f"{url} answers, but cannot reach the site. Point its tunnel or proxy at {settings.LOCAL_URL}."
    return f"Something else answers at {url}, and not this site. Check the address."
