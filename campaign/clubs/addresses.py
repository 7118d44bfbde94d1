"""The site's addresses as other devices need them: whole, and as QR codes."""

from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from markupsafe import Markup


def absolute_url(path: str, request: HttpRequest | None = None) -> str:
    """The public address if the host set one; else the one the request came to, unless a better is known."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL + path
    if request is None:
        return (settings.LAN_URL or settings.LOCAL_URL) + path
    url = request.build_absolute_uri(path)
    return settings.LAN_URL + path if settings.LAN_URL and is_local(url) else url


def is_local(url: str) -> bool:
    """Whether it works only on the computer that runs the site."""
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


@lru_cache(maxsize=32)
def qr_code(url: str, label: str) -> Markup:
    """An inline SVG of class `qr` that fills its box. Black on white in either theme, as cameras like it."""
    import segno

    picture = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", title=label, svgclass="qr", lineclass=None)
    return Markup(picture.replace("<svg", '<svg role="img"', 1))
