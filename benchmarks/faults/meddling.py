"""What a trial does to a server from inside it: kill it at a chosen write, or take a safeguard out."""

import itertools
import os
import re
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse

# Both are names in the server's environment.
FATAL_WRITE = "FAULTS_FATAL_WRITE"
SABOTAGE = "FAULTS_SABOTAGE"

SABOTAGES: dict[str, dict[str, Callable[..., object]]] = {
    "repeats": {"campaign.clubs.once._fingerprint": lambda request: uuid.uuid4().hex},
    "locks": {"campaign.clubs.locks._lock": lambda *_: None},
    "transactions": {
        f"django.db.transaction.{name}": lambda *_: None
        for name in ("Atomic.__enter__", "Atomic.__exit__", "set_rollback")
    },
}

_WRITE = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM) "?(\w+)')


def last_words() -> Path:
    """Where a server notes what it had just written when it was killed."""
    return settings.DATA_FOLDER / "last-words"


def meddling(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    for target, stand_in in SABOTAGES.get(os.environ.get(SABOTAGE, ""), {}).items():
        patch(target, stand_in).start()
    writes, fatal = itertools.count(1), int(os.environ.get(FATAL_WRITE, 0))

    def wrote(what: str) -> None:
        if next(writes) == fatal:
            last_words().write_text(what, encoding="ascii")
            psutil.Process().kill()

    def counting(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        result = execute(sql, *rest)
        if write := _WRITE.match(sql):
            wrote(write[1])
        return result

    def respond(request: HttpRequest) -> HttpResponse:
        with connection.execute_wrapper(counting):
            response = get_response(request)
        if request.method == "POST" and response.status_code == 302:
            wrote("the commit")
        return response

    return respond if fatal else get_response
