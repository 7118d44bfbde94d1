"""Changing a logged battle to agree with a file, and changing it back when the import is undone."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from campaign.battles.access import sides_of
from campaign.battles.models import STANDING, Battle, Side
from campaign.clubs.models import Member
from campaign.rules.names import normalise_name
from campaign.rules.reports import Result
from scenarios.reports.correcting import correct_battle
from scenarios.reports.inputs import build_battle_input
from wyrdledger.exchange.imports.results.battle_matching import ImportedBattle
from wyrdledger.exchange.imports.results.dating import UNDATED
from wyrdledger.exchange.models import CorrectedSide, Import


def correct_from_file(record: Import, game: ImportedBattle, *, by: Member) -> None:
    """Gives a logged battle the file's results, and its date if the battle was imported with none."""
    battle = record.campaign.battles.get(pk=game.corrects or 0)
    sides = sides_of(battle)
    guests = [side for side, warband in zip(game.read.sides, game.warbands, strict=True) if not warband]
    by_name = {normalise_name(guest.warband): guest.result for guest in guests}
    # A guest whom the file spells another way.
    unnamed = guests[0].result if len(guests) == 1 else None
    results = {
        side.pk: game.results.get(side.warband_id) or by_name.get(normalise_name(side.guest), unnamed) or side.result
        for side in sides
    }
    CorrectedSide.objects.bulk_create(
        CorrectedSide(record=record, side=side, old_date=battle.date, old_result=side.result, result=results[side.pk])
        for side in sides
    )
    takes_date = battle.reference.startswith(UNDATED) and game.read.date
    _correct(battle, sides, results, game.date if takes_date and game.date else battle.date, by)


def undo_corrections(record: Import, *, by: Member) -> None:
    """Puts back what an import corrected, except where somebody has changed or voided the result since."""
    corrected = record.corrections.filter(side__battle__state__in=STANDING).select_related("side")
    for battle_id, group in groupby(corrected.order_by("side__battle"), attrgetter("side.battle_id")):
        battle, rows = record.campaign.battles.get(pk=battle_id), list(group)
        sides = sides_of(battle)
        if {side.pk: side.result for side in sides} == {row.side_id: row.result for row in rows}:
            _correct(battle, sides, {row.side_id: row.old_result for row in rows}, rows[0].old_date, by)


def _correct(battle: Battle, sides: list[Side], results: Mapping[int, str], date: datetime.date, by: Member) -> None:
    was = build_battle_input(battle, sides)
    now = (replace(each, result=Result(results[side.pk])) for each, side in zip(was.sides, sides, strict=True))
    correct_battle(battle, replace(was, date=date, sides=tuple(now)), by=by, anyway=True)
