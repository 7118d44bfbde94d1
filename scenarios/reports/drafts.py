"""Keeping each side's one draft of its report, and passing it on when its game gets a record."""

import datetime
from collections.abc import Collection, Sequence
from contextlib import suppress

from django.db.models import Q
from django.utils.dateparse import parse_date, parse_datetime
from django.utils.http import urlencode
from django.utils.timezone import is_aware

from campaign.battles.models import Battle, Side
from campaign.battles.planning import FIRST_DAY, LAST_DAY
from campaign.clubs.locks import queued_transaction
from campaign.clubs.models import Member
from campaign.rules.refusals import Refusal
from campaign.warbands.batches import Batch
from campaign.warbands.models import Warband
from campaign.web.middleware import FOLLOW_FIELD
from scenarios.reports.models import Fields, ReportDraft

LONGEST_DRAFT = 100_000  # characters

# The form's hidden inputs. Only a form that has them keeps a draft.
WARBAND, BATTLE = "draft-warband", "draft-battle"  # what the form was drawn for
PAGE = "draft-page"  # a random name for one opening of the form
OPENED = "draft-opened"  # when that was
STAMP = "draft-stamp"  # drafts.js raises it at each change
TABLE = "draft-table"  # the table's values that it has taken in
TAKEN = "draft-taken"  # the values that it has from its side's own draft
RESTORED = "draft-restored"

_TOKENS = {"csrfmiddlewaretoken", "once", FOLLOW_FIELD}
_NOT_KEPT = _TOKENS | {"redraw", "roll", "anyway", "result-only", "with-report", "meant"}  # buttons are pressed anew
_DAYS_APART = datetime.timedelta(days=3)  # that two players may date one game


def get_value(fields: Fields, name: str) -> str:
    return (fields.get(name) or [""])[-1]


def find_draft(warband: Warband, side: Side | None) -> ReportDraft | None:
    """A side's draft, or else the warband's draft with no record if that is of the same game."""
    drafts = {draft.side_id: draft for draft in warband.report_drafts.filter(Q(side=side) | Q(side=None))}
    if side is None:
        return drafts.get(None)
    if side.pk in drafts:
        return drafts[side.pk]
    loose = drafts.get(None)
    if loose is None or (get_value(loose.fields, "rematch") and side.battle.state != Battle.State.PLANNED):
        return None
    return loose if _is_of(loose.fields, side, list(side.battle.sides.all())) else None


def save_draft(warband: Warband, side: Side | None, fields: Fields, *, by: Member) -> None:
    """Keeps a battle form as it stands. One that arrives after its report was filed is dropped."""
    warband.must_be_run_by(by, "report for")
    query = urlencode({name: values for name, values in fields.items() if name not in _NOT_KEPT}, doseq=True)
    if len(query) > LONGEST_DRAFT:
        raise Refusal(f"A draft holds {LONGEST_DRAFT:,} characters at most.")
    with queued_transaction(("drafts", warband.pk)):
        side = side or _find_logged_since(warband, fields)
        if side and (side.report_data is not None or side.battle.state == Battle.State.VOID):
            return
        from_this_page = [each for each in warband.report_drafts.all() if _is_from_page(each.fields, fields)]
        if any(_is_overtaken(fields, each.fields) for each in from_this_page):
            return
        if draft := find_draft(warband, side):
            draft.side, draft.query = side, query
            draft.save()
        else:
            draft, _ = warband.report_drafts.update_or_create(side=side, defaults={"query": query})
        # A form that turns out to be about another game takes along a draft that was begun in it.
        for left in from_this_page:
            if left != draft and RESTORED not in left.fields:
                left.delete()


def discard_draft(warband: Warband, side: Side | None, *, by: Member) -> None:
    """Deletes the draft that a side's form would open on. What was tapped at the table stays."""
    warband.must_be_run_by(by, "report for")
    with queued_transaction(("drafts", warband.pk)):
        while draft := find_draft(warband, side):
            draft.delete()


def pass_on_drafts(batch: Batch, sides: Sequence[Side], filed: Sequence[Side], *, is_new: bool) -> None:
    """Plans for the drafts of a battle that is being recorded.

    Those of the `filed` sides go. If the battle is newly logged, a draft of it that had no record becomes its side's.
    """
    concerned = [side for side in (sides if is_new else filed) if side.warband]
    if not concerned:
        return
    theirs = Q(side=None) | Q(side__in=[side.pk for side in concerned if side.pk])
    drafts = list(ReportDraft.objects.filter(theirs, warband__in=[side.warband for side in concerned]))
    for side in concerned:
        mine = [draft for draft in drafts if draft.warband_id == side.warband_id]
        own = next((draft for draft in mine if draft.side_id), None)
        loose = next((draft for draft in mine if not draft.side_id and _is_of(draft.fields, side, sides)), None)
        if loose and get_value(loose.fields, "rematch") and not is_new:
            loose = None
        if side in filed:
            for draft in filter(None, (own, loose)):
                batch.on_commit(draft.delete)
        elif loose and not own:
            loose.side = side
            batch.save(loose)


def _is_of(fields: Fields, side: Side, sides: Collection[Side]) -> bool:
    """Whether a form with no record could be about that side's game, by its opponents and its date."""
    named = set(fields.get("rival", ())) - {""}
    rivals = {str(each.warband_id) for each in sides if each.warband_id not in (None, side.warband_id)}
    names_a_guest = bool(get_value(fields, "guest-0").strip())
    if not named <= rivals or (names_a_guest and all(each.warband_id for each in sides)):
        return False
    battle = side.battle
    with suppress(ValueError):
        if date := parse_date(get_value(fields, "date")):
            is_yet_to_come = battle.state == Battle.State.PLANNED and battle.date - date > _DAYS_APART
            return date - battle.date <= _DAYS_APART and not is_yet_to_come
    return True


def _find_logged_since(warband: Warband, fields: Fields) -> Side | None:
    """The warband's side of the game, if that got its record while the form was open."""
    try:
        opened = parse_datetime(get_value(fields, OPENED))
    except ValueError:
        return None
    if opened is None or not is_aware(opened) or not FIRST_DAY <= opened.date() <= LAST_DAY:
        return None
    since = warband.sides.filter(battle__logged_at__gt=opened).select_related("battle")
    return next((side for side in since if _is_of(fields, side, list(side.battle.sides.all()))), None)


def _is_from_page(kept: Fields, fields: Fields) -> bool:
    return PAGE in fields and kept.get(PAGE) == fields[PAGE]


def _is_overtaken(fields: Fields, kept: Fields) -> bool:
    """Whether a later state of the same page has arrived first."""
    stamp, latest = get_value(fields, STAMP), get_value(kept, STAMP)
    return (len(stamp), stamp) < (len(latest), latest)
