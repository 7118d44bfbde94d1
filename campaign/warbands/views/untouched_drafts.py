"""Lets a player go back and pick another list, without being left with the first draft as well.

The session remembers the draft that the founding form last made, and how it stood then.
"""

from django.http import HttpRequest

from campaign.clubs.models import Campaign, Member, Submission
from campaign.rules.checksums import checksum
from campaign.warbands.founding import delete_draft
from campaign.warbands.models import Warband
from campaign.warbands.namesakes import is_same_name
from campaign.web.templating import url

_SESSION_KEY = "new_draft"


def remember_new_draft(request: HttpRequest, draft: Warband, *, is_named: bool) -> None:
    """Notes a draft that has just been made. `is_named` says that the player typed its name."""
    request.session[_SESSION_KEY] = {"id": draft.pk, "state": _summarise(draft), "is_named": is_named}


def delete_untouched_draft(request: HttpRequest, campaign: Campaign, owner: Member, name: str, *, by: Member) -> None:
    """Deletes the remembered draft if it is that owner's, and a new one called `name` loses nothing of it."""
    if not (new := request.session.get(_SESSION_KEY)):
        return
    draft = campaign.warbands.filter(pk=new["id"], owner=owner, is_draft=True, pictures=None, objective=None).first()
    if draft and _summarise(draft) == new["state"] and (not new["is_named"] or is_same_name(name, draft.name)):
        # Picking the first list once more would otherwise count as a repeat, and lead to the deleted draft.
        Submission.objects.filter(location=url("warbands:founding", draft.pk)).delete()
        delete_draft(draft, by=by)


def _summarise(draft: Warband) -> str:
    return checksum((draft.revision, draft.name, draft.arms, draft.story))
