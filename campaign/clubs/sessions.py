"""Django's database sessions and users, read with plain SQL because every page begins with both."""

from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.sessions.backends import db
from django.db import connection
from django.http import HttpResponse
from django.utils import timezone

from campaign.clubs.models import User
from campaign.web.sql import rows


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key, now = self.session_key or "", connection.ops.adapt_datetimefield_value(timezone.now())
        # No key of ours holds anything else, and PostgreSQL would raise at a NUL.
        if key.isalnum():
            sql = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
            for (data,) in rows(sql, [key, now]):
                return self.decode(data)
        self._session_key = None
        return {}


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        for row in rows("SELECT id, password, username FROM clubs_user WHERE id = %s", [user_id]):
            return User.from_db("default", ("id", "password", "username"), row)
        return None


class Messages(CookieStorage):
    cookie_name = settings.MESSAGE_COOKIE_NAME

    def _store(self, messages: list[Message], response: HttpResponse, *args: Any, **options: Any) -> list[Message]:
        # Django would send a header to delete the cookie with every page, even when there is none.
        if not messages and self.cookie_name not in self.request.COOKIES:
            return []
        return super()._store(messages, response, *args, **options)  # type: ignore[misc]
