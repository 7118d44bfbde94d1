"""The Jinja environment. Jinja renders a roster several times quicker than Django's own templates."""

import datetime
import secrets
from collections.abc import Hashable
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.defaultfilters import filesizeformat
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django_htmx.jinja import htmx_script
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from campaign.rules.arms import Arms
from campaign.rules.book.summaries import deciding_owner
from campaign.rules.caching import cached_by_size
from campaign.rules.words import counted, day
from campaign.web.clock import club_today
from campaign.web.help_texts import ON_PUBLIC_LINK, ON_PUBLIC_LINK_AND_DISCORD
from campaign.web.phones import get_account_key, get_messages
from campaign.web.prose import render_prose
from campaign.web.shields import draw_shield, shield_shapes


@cached_by_size(kilobytes=2000)
def url(name: str, *args: Hashable) -> str:
    """Reverses a URL name. Answers are cached, since a roster's dozens of links would cost as much as its queries."""
    return reverse(name, args=args)


def term(campaign_id: int, name: str, owner: str = "") -> Markup:
    """A link from a rule's name to its glossary entry. A roster has scores of them, too many for a macro."""
    query = f"name={quote(name)}&amp;of={quote(owner)}" if owner else f"name={quote(name)}"
    return Markup(f'<a class="term" href="{url("glossary:entry", campaign_id)}?{query}">{escape(name)}</a>')


def form_keys(request: HttpRequest) -> Markup:
    """The hidden inputs of every POST form: the CSRF token, and the token that makes a repeat harmless."""
    if "form_keys" not in request.META:
        request.META["form_keys"] = Markup(
            '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="once" value="{}">'
        ).format(get_token(request), request.POST.get("once") or secrets.token_urlsafe(9))
    return request.META["form_keys"]


def moment(when: datetime.datetime) -> str:
    """Formats a date and time in the current time zone, which on a club's page is the club's."""
    local = timezone.localtime(when)
    return f"{day(local)}, {local:%H:%M}"


def signed(number: int) -> str:
    """Formats a number with a plus sign or a true minus sign."""
    return f"{number:+}".replace("-", "−")


def environment(**options: Any) -> Environment:
    """Builds the Jinja environment, with the globals and filters that every template may use."""
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    env = Environment(**options)
    env.globals.update(
        url=url, static=lru_cache(static), form_keys=form_keys, get_messages=get_messages, counted=counted
    )
    env.globals.update(htmx_script=lru_cache(htmx_script), term=term, deciding_owner=deciding_owner, today=club_today)
    env.globals.update(ON_PUBLIC_LINK=ON_PUBLIC_LINK, ON_PUBLIC_LINK_AND_DISCORD=ON_PUBLIC_LINK_AND_DISCORD)
    env.globals.update(Arms=Arms, draw_shield=draw_shield, SHIELD_SHAPES=shield_shapes())
    env.globals.update(get_account_key=get_account_key, CSRF_COOKIE=settings.CSRF_COOKIE_NAME)
    env.filters.update(day=day, moment=moment, signed=signed, prose=render_prose, file_size=filesizeformat)
    return env
