"""Founding a warband: a private draft, bought at list prices, that then joins the campaign.

Until its first battle anything can be given back at a full refund.
"""

import datetime
from collections.abc import Iterable

from django.db import transaction

from campaign.clubs.models import Campaign, Club, Member
from campaign.rules.accounts import Account, Change
from campaign.rules.arms import Arms, pick_unused_arms
from campaign.rules.book.units import Unit
from campaign.rules.book.warband_list import StarterRecruit, WarbandList
from campaign.rules.dice import SITE_RANDOM, Dice, RandomDice
from campaign.rules.names import clean_line
from campaign.rules.quotas import check_quota
from campaign.rules.refusals import Forbidden, Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.house_limits import house_breaches
from campaign.rules.warband.limits import breaches, unmet_minimums
from campaign.rules.warband.problems import Cause
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.starters import starter_for
from campaign.warbands.access import can_see
from campaign.warbands.batches import Batch
from campaign.warbands.drafts import starting_gold
from campaign.warbands.equipping import Equip
from campaign.warbands.hiring import Hire
from campaign.warbands.journal import acting, journal, perform, planning
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Act, Chapter, Entry, Line, Warband
from campaign.warbands.outfits import Outfits
from campaign.warbands.plans import Facts
from campaign.warbands.refunds import RefundItem, ResizeGroup
from campaign.warbands.rosters import ledger_of
from campaign.web.clock import club_today

MOST_DRAFTS = 50  # of one member
MOST_WARBANDS_EACH = 200  # that a player founds in a club
MOST_WARBANDS = 2000  # in a campaign


def found_warband(
    campaign: Campaign,
    name: str,
    warband_list: WarbandList,
    *,
    by: Member,
    owner: Member | None = None,
    date: datetime.date | None = None,
    anyway: bool = False,
) -> Warband:
    """Creates an empty draft warband with its starting gold. An organiser may found one for another `owner`."""
    owner = owner or by
    if owner.club_id != campaign.club_id:
        raise Forbidden(f"{owner} is not in that club.")
    with Club.objects.lock(campaign.club_id):
        _check_quotas(campaign, owner, by)
        taken = [Arms(*row) for row in campaign.warbands.filter(is_retired=False).values_list(*Arms._fields)]
        warband = Warband.objects.create(
            **pick_unused_arms(taken)._asdict(),
            campaign=campaign,
            owner=owner,
            name=clean_line(name, "A warband's name"),
            list_slug=warband_list.slug,
            list_name=warband_list.name,
        )
        Chapter.objects.create(warband=warband, is_battle=False, date=date or club_today(), title="Founding")
        with journal(warband, EntryKind.FOUNDING, by=by, anyway=anyway) as entry:
            entry.words = f"Founded {warband.name}"
            gold = starting_gold(warband_list, campaign.ruleset)
            entry.post(Change(Account.GOLD, gold, reason="Starting gold"))
            entry.advise(*filter(None, [campaign.house.why_not_founded(warband_list)]))
        return warband


def _check_quotas(campaign: Campaign, owner: Member, by: Member) -> None:
    drafts = owner.warbands.filter(is_draft=True)
    check_quota(drafts.count, MOST_DRAFTS, "A player can have {} drafts at most. Delete one, or let one join first.")
    check_quota(campaign.warbands.count, MOST_WARBANDS, "A campaign holds {} warbands at most. Start another campaign.")
    if not by.is_organiser:
        check_quota(
            owner.warbands.count, MOST_WARBANDS_EACH, "A player can found {} warbands at most. Ask an organiser."
        )


def hire(
    warband: Warband,
    unit: str | Unit,
    name: str | None = None,
    *,
    by: Member,
    models: int = 1,
    xp: int | None = None,
    extras: Iterable[str] = (),
    anyway: bool = False,
) -> int:
    """Hires a Hero or a new group, of a type on the list or the player's own, and returns the id.

    With no `name` one is suggested. `xp` is an opening total, which owes no advances. `extras` are a later
    recruit's mutations and options; at the founding they are bought with `equip`, which can refund them.
    """
    unit = warband.list.unit(unit) if isinstance(unit, str) else unit
    facts = Hire(unit=unit, name=name, models=models, xp=xp, extras=tuple(extras))
    return perform(warband, facts, by=by, anyway=anyway).enlisted[0].id


def equip(
    warband: Warband, warrior: int, *items: str, by: Member, dice: Dice | None = None, anyway: bool = False
) -> None:
    """Buys each item, set, mutation or option for each of his models, at the price on his own list."""
    _perform_at_founding(warband, Equip(warrior=warrior, items=items), dice, by=by, anyway=anyway)


def refund_item(warband: Warband, warrior: int | None, item: str, *, by: Member, anyway: bool = False) -> None:
    """Returns an item bought at the founding, for what it cost. `warrior` has it now, or with None the stash does."""
    _perform_at_founding(warband, RefundItem(warrior=warrior, item=item), by=by, anyway=anyway)


def quote_refund(warband: Warband, warrior: int | None, item: str, *, by: Member) -> int | None:
    """The gold that `refund_item` would return, or None if that item cannot be given back."""
    try:
        with planning(by, warband, limits=False) as batch:
            _open_roster(batch, warband)
            return batch.perform(warband, RefundItem(warrior=warrior, item=item)).gold_gained
    except Refusal:
        return None


def resize_group(warband: Warband, warrior: int, models: int, *, by: Member, anyway: bool = False) -> None:
    """Changes a group's size. Each model that joins or leaves costs or refunds its fee and its equipment."""
    _perform_at_founding(warband, ResizeGroup(warrior=warrior, models=models), by=by, anyway=anyway)


def refund_warrior(warband: Warband, warrior: int, *, by: Member, anyway: bool = False) -> None:
    """Takes back a warrior's hiring and all that was bought for him, as if he had never been on the roster."""
    with acting(by, warband, anyway=anyway) as batch:
        _refund_warriors(batch, warband, [_open_roster(batch, warband)[warrior]])


def use_starter(warband: Warband, *, by: Member, anyway: bool = False) -> None:
    """Replaces a draft's warriors with the list's ready warband."""
    with acting(by, warband, anyway=anyway) as batch:
        if not batch.warbands[warband.pk].is_draft:
            raise Refusal("Only a draft can start again from the ready warband.")
        if not warband.list.units:
            raise Refusal(f"This site does not have the {warband.list.name} list.")
        _refund_warriors(batch, warband, batch.roster(warband))
        _hire_recruits(batch, warband, starter_for(warband.list, warband.campaign.house))


def hire_recruits(warband: Warband, recruits: Iterable[StarterRecruit], *, by: Member, anyway: bool = False) -> None:
    """Hires and equips several warriors at once, under suggested names."""
    with acting(by, warband, anyway=anyway) as batch:
        _open_roster(batch, warband)
        _hire_recruits(batch, warband, recruits)


@transaction.atomic
def copy_warband(
    original: Warband, campaign: Campaign, *, by: Member, owner: Member | None = None, anyway: bool = False
) -> Warband:
    """Creates a draft with the Heroes and groups that the original was founded with, at today's prices."""
    if original.campaign.club_id != by.club_id or not can_see(by, original):
        raise Forbidden("That warband is not yours to copy.")
    ledger = ledger_of(original)
    outfits = Outfits(ledger.until(ledger.founding)).follow()
    owner = owner or (original.owner if original.owner.is_guest and by.is_organiser else by)
    copy = found_warband(campaign, name_for_copy(original, campaign), original.list, by=by, owner=owner, anyway=anyway)
    with acting(by, copy, anyway=anyway) as batch:
        roster = outfits.roster
        for fighter in sorted((*roster.heroes, *roster.groups), key=lambda each: each is not roster.leader):
            batch.perform(copy, _copy_warrior(fighter, outfits), RandomDice(SITE_RANDOM))
    return copy


def name_for_copy(original: Warband, campaign: Campaign) -> str:
    return f"{original.name[:50]} (copy)" if campaign.pk == original.campaign_id else original.name


def enrol(warband: Warband, *, by: Member, anyway: bool = False) -> None:
    """Enters a draft warband in the campaign, which shows it to the club and lets it fight."""
    with journal(warband, EntryKind.FOUNDING, by=by, anyway=anyway) as entry:
        if not entry.warband.is_draft:
            raise Refusal(f"{warband} has already joined the campaign.")
        entry.words = f"Joined {warband.campaign}"
        entry.advise(*unmet_minimums(entry.roster), *_broken_by_a_draft(entry.roster))
        Warband.objects.filter(pk=warband.pk).update(is_draft=False)
    warband.is_draft = False


def _broken_by_a_draft(roster: Roster) -> list[str]:
    """The rules that a draft may have come to break by a change of the house rules, through no act of its player's."""
    broken = (message for _, message, _ in house_breaches(roster))
    short = (breach.message for breach in breaches(roster) if breach.key == "gold")
    return list(filter(None, (roster.house.why_list_is_barred(roster.list), *broken, *short)))


def delete_draft(warband: Warband, *, by: Member) -> None:
    with acting(by, warband) as batch:
        if not batch.warbands[warband.pk].is_draft:
            raise Refusal(f"{warband} has joined the campaign, so it can be retired but not deleted.")
        Warband.objects.filter(pk=warband.pk).delete()


def _open_roster(batch: Batch, warband: Warband) -> Roster:
    roster = batch.roster(warband)
    if roster.has_fought:
        raise Refusal(f"The founding of {warband} closed with its first battle. Trade and recruit instead.")
    return roster


def _perform_at_founding(warband: Warband, facts: Facts, dice: Dice | None = None, *, by: Member, anyway: bool) -> None:
    with acting(by, warband, anyway=anyway) as batch:
        _open_roster(batch, warband)
        batch.perform(warband, facts, dice)


def _hire_recruits(batch: Batch, warband: Warband, recruits: Iterable[StarterRecruit]) -> None:
    for recruit in recruits:
        facts = Hire(unit=warband.list.unit(recruit.type), models=recruit.models, gear=recruit.gear)
        batch.perform(warband, facts, RandomDice(SITE_RANDOM))


def _copy_warrior(fighter: Fighter, outfits: Outfits) -> Hire:
    gear, rolled = tuple(outfits.refundable(fighter.id).elements()), outfits[fighter.id].rolled
    return Hire(unit=fighter.unit, name=fighter.name, models=fighter.models, gear=gear, rolled=rolled, is_copy=True)


def _refund_warriors(batch: Batch, warband: Warband, fighters: Iterable[Fighter]) -> None:
    acts: set[Act] = set()
    for fighter in fighters:
        lines = Line.objects.filter(warband=warband, warrior__isnull=False).exclude(account=Account.STEP)
        his = Entry.objects.standing().filter(pk__in=lines.filter(warrior=fighter.id).values("entry"))
        standing = his.exclude(act__use_case=RefundItem.use_case)  # it may be of a set that is another's
        # A pair of hirelings is hired, and so withdrawn, together, and gear that changed hands goes back.
        shared = lines.filter(entry__in=standing.exclude(kind__in=(EntryKind.HIRE, EntryKind.TRANSFER)))
        if shared.exclude(warrior=fighter.id).exists() or standing.filter(kind=EntryKind.IMPORT).exists():
            raise Refusal(f"{fighter.label} was imported, or shares a journal entry with others. Dismiss him instead.")
        acts.update(Act.objects.filter(entries__in=standing))
    batch.undo(acts)
    # What was then done with his gear, such as giving it back, has nothing left to wait for.
    problems = set(batch.ledger(warband).problems) - set(batch.stored_ledger(warband).problems)
    batch.undo(Act.objects.filter(pk__in=[each.act for each in problems if each.problem.cause != Cause.OVERLAP]))
