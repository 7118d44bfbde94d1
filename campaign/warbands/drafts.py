"""A draft follows the house rules until it joins: its starting gold, and the price of all that it has bought."""

import re
from contextlib import suppress

from django.db import transaction

from campaign.clubs.models import Campaign, Member
from campaign.rules.accounts import Account, Change
from campaign.rules.book.warband_list import WarbandList
from campaign.rules.refusals import Refusal
from campaign.rules.ruleset import Ruleset
from campaign.warbands.batches import Batch
from campaign.warbands.committing import commit
from campaign.warbands.hiring import Hire
from campaign.warbands.journal import journal, planning
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Warband, Warrior
from campaign.warbands.stored_units import dump_unit

# The answers of an act that record a price. Dice and suggested names are kept.
_PRICE = re.compile(r".*(\.fee|\.terms|\.extra\.\d+)")
_PRICE_KEYS = ("packs", "prices", "warrior_prices", "price_percent", "items", "hirelings", "lists")


def starting_gold(warband_list: WarbandList, ruleset: Ruleset) -> int:
    return ruleset.house.starting_gold or warband_list.starting_gold


def update_drafts(campaign: Campaign, before: Ruleset, *, by: Member) -> None:
    """Brings the campaign's drafts into line with its rules, which have just been changed from `before`."""
    after = campaign.ruleset
    is_repriced = any(getattr(before.house, key) != getattr(after.house, key) for key in _PRICE_KEYS)
    # An imported roster was paid for elsewhere.
    for draft in campaign.warbands.filter(is_draft=True).exclude(entries__kind=EntryKind.IMPORT):
        was, now = (each.book.list_for(draft.list_slug, draft.list_name) for each in (before, after))
        if not (was.units and now.units):
            continue
        if more := starting_gold(now, after) - starting_gold(was, before):
            with journal(draft, EntryKind.FOUNDING, by=by, limits=False) as entry:
                entry.words = f"The starting gold is now {starting_gold(now, after):,} gc"
                entry.post(Change(Account.GOLD, more, reason="Starting gold"))
        if is_repriced:
            # If it holds something that can no longer be bought, it keeps the prices that it paid.
            with suppress(Refusal), transaction.atomic():
                _reprice(draft, now, by)


def _reprice(draft: Warband, today: WarbandList, by: Member) -> None:
    """Tells each of its acts again, under today's rules and without the prices that they recorded."""
    fees = {unit.name: unit.cost for unit in today.units}
    with planning(by, draft, limits=False, anyway=True) as batch:
        is_changed = _update_fees(batch, draft, today)
        for row in Act.objects.filter(warband=draft, state=Act.State.STANDING).exclude(use_case="").order_by("pk"):
            _, act = batch.open(row)
            facts, answers = act.data.facts, act.data.answers or {}
            if isinstance(facts, Hire) and facts.unit and facts.unit.name in fees:
                facts = facts.model_copy(update={"unit": today.unit(facts.unit.name)})
            act.data.answers = {key: each for key, each in answers.items() if not _PRICE.fullmatch(key.purpose)}
            act.row.rules, bent = None, act.draft.rules_bent if act.draft else []
            plan = batch.retell(row, facts)
            plan.rules_bent = list(bent)
            is_changed |= not act.stored_draft or plan.changes != act.stored_draft.changes
    if is_changed:
        commit(batch)


def _update_fees(batch: Batch, draft: Warband, today: WarbandList) -> bool:
    """Gives each warrior's copy of his type today's fee, by which a group is resized. Returns whether any changed."""
    fees = {unit.name: unit.cost for unit in today.units}
    own = (each for each in Warrior.objects.filter(warband=draft) if each.details.unit.name in fees)
    stale = [each for each in own if each.details.unit.cost != fees[each.details.unit.name]]
    for warrior in stale:
        warrior.unit = dump_unit(today.unit(warrior.details.unit.name), today)
        batch.save(warrior)
    return bool(stale)
