"""Putting a new warrior on a roster, whether at the founding or later."""

from collections.abc import Iterable

from campaign.rules.kit import comes_with, extra
from campaign.rules.names import counted
from campaign.rules.units import Unit
from campaign.warbands.journal import Posting


def sign_on(
    entry: Posting,
    unit: Unit,
    name: str,
    *,
    models: int = 1,
    xp: int | None = None,
    extras: Iterable[str] = (),
    free: bool = False,
) -> int:
    """Hires a Hero or a new group with all that comes with him, and returns his id.

    `extras` are mutations and options. `xp` is an opening total, which owes no advances.
    """
    warrior = entry.enlist(unit, name, models=models, xp=xp)
    fighter = entry.roster[warrior]
    words = f"Hired {fighter.name}, {counted(models, unit.name) if fighter.is_group else unit.name}"
    entry.words = entry.words or words
    if not free:
        if unit.cost is None:
            entry.advise(f"A {unit.name} cannot be hired, only captured.")
        entry.pay((unit.cost or 0) * models, words)
    entry.post(*comes_with(entry.warband.list, unit, warrior))
    for name in extras:
        entry.post(*extra(entry.warband.list, entry.roster[warrior], name))
    return warrior
