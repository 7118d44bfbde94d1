"""Personal tokens. One is 256 random bits, so a quick hash guards it as well as a slow one would."""

import hashlib
import secrets
from typing import NamedTuple

from django.utils import timezone

from campaign.clubs.models import Token, User
from campaign.rules.names import clean_line
from campaign.rules.refusals import Refusal
from campaign.web.sql import rows

MOST_TOKENS = 20


class Bearer(NamedTuple):
    user: User
    is_read_only: bool


def make_token(user: User, name: str, *, is_read_only: bool = False) -> str:
    """Returns the token itself, which is kept nowhere."""
    name = clean_line(name, "A token's name")
    if user.tokens.count() >= MOST_TOKENS:
        raise Refusal(f"An account can have {MOST_TOKENS} tokens at most. Revoke one first.")
    secret = f"wyrd_{secrets.token_urlsafe(32)}"
    user.tokens.create(name=name, digest=digest_of(secret), is_read_only=is_read_only)
    return secret


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def bearer_of(secret: str) -> Bearer | None:
    """Whose it is. The day of its use is noted, which costs a write only once a day."""
    sql = "SELECT id, user_id, is_read_only, used_on FROM clubs_token WHERE digest = %s"
    for pk, user_id, is_read_only, used_on in rows(sql, [digest_of(secret)]):
        if used_on != (today := timezone.localdate()):
            Token.objects.filter(pk=pk).update(used_on=today)
        return Bearer(User.from_db("default", ("id",), (user_id,)), bool(is_read_only))
    return None
