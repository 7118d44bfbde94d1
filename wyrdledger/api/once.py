"""A script that hears no answer sends its request again. With an Idempotency-Key, it is carried out once."""

import hashlib
import json
from collections.abc import Callable
from typing import Annotated

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from ninja import Header
from pydantic import BaseModel

from campaign.clubs.models import Member
from wyrdledger.api.models import LONGEST_KEY, Reply
from wyrdledger.api.problems import KeyReused

Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=f"^[ -~]{{1,{LONGEST_KEY}}}$",
        description="Any text of your own, such as a UUID. A repeat with it gets the first answer, and saves nothing.",
    ),
]


@transaction.atomic
def once(
    request: HttpRequest, by: Member, key: str | None, given: BaseModel | None, write: Callable[[], BaseModel]
) -> HttpResponse:
    """A refusal rolls the key back with everything else, so a mended request can use it again."""
    response = HttpResponse(content_type="application/json")
    if key is None:
        response.content = write().model_dump_json()
        return response
    # By what it says, so that a client that orders or spaces its JSON afresh is still making the same request.
    said = json.dumps(
        [request.method, request.path, given and given.model_dump(mode="json", exclude_unset=True)], sort_keys=True
    )
    fingerprint = hashlib.sha256(said.encode()).hexdigest()
    # A twin that is being carried out holds this key, and we wait here until it commits or rolls back.
    reply, is_first = Reply.objects.get_or_create(member=by, key=key, defaults={"fingerprint": fingerprint})
    if is_first:
        reply.body = write().model_dump_json()
        reply.save(update_fields=["body"])
    elif reply.fingerprint == fingerprint:
        response["Idempotent-Replayed"] = "true"
    else:
        raise KeyReused("That Idempotency-Key was used for another request. Use a new one.")
    response.content = reply.body
    return response
