"""What `serve` prints once the site answers: its links, where its data is, and a QR code for phones."""

import io

import segno
from django.conf import settings
from django.db import connection

from campaign.clubs.addresses import absolute_url
from wyrdledger.hosting.addresses import lan_urls


def build_greeting(ways_in: dict[str, str]) -> str:
    """The greeting, given each link to open by the words that introduce it."""
    lines = ["Wyrdledger is running. Press Ctrl+C to stop it."]
    lines += [f"{words}:\n\n    {url}\n" for words, url in ways_in.items()]
    if settings.IS_THROWAWAY:
        lines.append("This league is a throwaway. Nothing is kept, and your own data is not touched.")
    elif connection.vendor == "sqlite":
        lines.append(f"Your data is in {connection.settings_dict['NAME']}")
    else:
        database = connection.settings_dict["NAME"]
        lines.append(f"Your data is in the PostgreSQL database {database}, and other files in {settings.DATA_FOLDER}")
    if (settings.ALWAYS_ON_LAN or settings.LAN_ADDRESSES) and not settings.IS_ON_RENDER:
        lines += _for_phones(next(iter(ways_in.values())))
    return "\n".join(lines)


def _for_phones(way_in: str) -> list[str]:
    if not settings.LAN_URL and not settings.PUBLIC_URL:
        return ["This computer is on no network, so phones cannot reach it until it joins one."]
    # The demo has no passwords, so a phone needs its link too.
    url = absolute_url(way_in.removeprefix(settings.LOCAL_URL) if settings.IS_THROWAWAY else "/")
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    lines = [f"\nPhones can scan this, or open {url}", picture.getvalue()]
    if (others := lan_urls()[1:]) and not settings.PUBLIC_URL:
        lines.append(f"If they cannot reach it, try {' or '.join(others)}")
    return lines
