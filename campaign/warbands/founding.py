"""Founding a warband: a private draft, bought at list prices, that then joins the campaign."""

import datetime

from django.db import transaction
from django.utils import timezone

from campaign.clubs.models import Campaign, Member
from campaign.rules.accounts import Account, Change
from campaign.rules.lists import WarbandList
from campaign.rules.names import clean_line, look_up
from campaign.warbands.hiring import sign_on
from campaign.warbands.journal import journal
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter, Warband


@transaction.atomic
def found_warband(
    campaign: Campaign,
    name: str,
    warband_list: WarbandList,
    *,
    by: Member,
    owner: Member | None = None,
    date: datetime.date | None = None,
) -> Warband:
    warband = Warband.objects.create(
        campaign=campaign,
        owner=owner or by,
        name=clean_line(name, "A warband's name"),
        list_slug=warband_list.slug,
        list_name=warband_list.name,
    )
    Chapter.objects.create(warband=warband, is_battle=False, date=date or timezone.localdate(), title="Founding")
    with journal(warband, EntryKind.FOUNDING, by=by) as entry:
        entry.words = f"Founded {warband.name}"
        gold = campaign.house.starting_gold or warband_list.starting_gold
        entry.post(Change(Account.GOLD, gold, reason="Starting gold"))
    return warband


def hire(
    warband: Warband,
    unit_name: str,
    name: str,
    *,
    by: Member,
    models: int = 1,
    xp: int | None = None,
    anyway: bool = False,
) -> int:
    """Hires a Hero or a new group and returns the id. `xp` is an opening total, which owes no advances."""
    unit = warband.list.unit(unit_name)
    with journal(warband, EntryKind.HIRE, by=by, anyway=anyway) as entry:
        return sign_on(entry, unit, name, models=models, xp=xp)


def equip(warband: Warband, warrior: int, item: str, *, by: Member, anyway: bool = False) -> None:
    """Buys one for each of his models, at the price on his own list."""
    with journal(warband, EntryKind.PURCHASE, by=by, anyway=anyway) as entry:
        fighter = entry.roster[warrior]
        prices = warband.list.equipment_lists.get(fighter.unit.equipment_list or "", {})
        item = look_up(item, {name: name for name in prices}, "item")
        entry.words = f"Bought {item} for {fighter.name}"
        entry.post(Change(Account.ITEM, 1, item, warrior, "Bought"))
        entry.pay(int(prices[item]) * fighter.models, entry.words)


def enrol(warband: Warband, *, by: Member, anyway: bool = False) -> None:
    """Shows the draft to the club and lets it fight."""
    with journal(warband, EntryKind.FOUNDING, by=by, anyway=anyway) as entry:
        entry.words = f"Joined {warband.campaign}"
        warband.is_draft = False
        warband.save(update_fields=["is_draft"])
