"""Personal tokens. One is 256 random bits, so a quick hash guards it as well as a slow one would."""

import hashlib
import secrets

from django.utils import timezone

from campaign.clubs.models import Token, User
from campaign.rules.names import clean_line
from campaign.rules.quotas import check_quota

MOST_TOKENS = 20


def make_token(user: User, name: str, *, is_read_only: bool = False) -> str:
    """Creates a token and returns its secret, of which only a hash is stored."""
    name = clean_line(name, "A token's name")
    check_quota(user.tokens.count, MOST_TOKENS, "An account can have {} tokens at most. Revoke one first.")
    secret = f"wyrd_{secrets.token_urlsafe(32)}"
    user.tokens.create(name=name, digest=hash_token(secret), is_read_only=is_read_only)
    return secret


def hash_token(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def use_token(secret: str) -> Token | None:
    """Finds the token with that secret, and notes the day of its use, which costs a write only once a day."""
    token = Token.objects.select_related("user").filter(digest=hash_token(secret)).first()
    if token and token.used_on != (today := timezone.localdate()):  # noqa: TID251 (a token is no club's)
        # Not save(), which would raise if the token were revoked at this moment.
        Token.objects.filter(pk=token.pk).update(used_on=today)
    return token
