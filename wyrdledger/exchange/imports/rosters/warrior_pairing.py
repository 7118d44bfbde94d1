"""Which warrior on a roster each one in a file is, by name. Those who share a name are paired by likeness."""

from collections.abc import Sequence

from campaign.rules.book.units import Kind
from campaign.rules.names import normalise_name
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from wyrdledger.exchange.imports.parsed import ParsedWarrior
from wyrdledger.exchange.imports.rosters.guessing import is_named


def could_be(fighter: Fighter, warrior: ParsedWarrior) -> bool:
    return warrior.kind is None or fighter.is_group == (warrior.kind is Kind.HENCHMAN)


def pair_by_name(roster: Roster, warriors: Sequence[ParsedWarrior]) -> dict[int, Fighter]:
    """The roster's warrior for each place in the file that has one.

    The file's dead are first paired with the roster's, so that neither is taken for a recruit who has the name.
    """
    pairs = sorted(
        (_unlikeness(fighter, warrior), place, number)
        for place, warrior in enumerate(warriors)
        for number, fighter in enumerate(roster.everyone)
        if normalise_name(fighter.name) == normalise_name(warrior.name)
        and could_be(fighter, warrior)
        and (fighter.models or warrior.fate)
    )
    paired: dict[int, Fighter] = {}
    taken = set()
    for _, place, number in pairs:
        if place not in paired and number not in taken:
            paired[place] = roster.everyone[number]
            taken.add(number)
    return paired


def _unlikeness(fighter: Fighter, warrior: ParsedWarrior) -> tuple[int, ...]:
    """Orders namesakes by type, and then by the experience between them, where a gain is likelier than a loss."""
    gained = 0 if warrior.xp is None else warrior.xp - fighter.xp
    return bool(fighter.models), not is_named(fighter.unit, warrior.type), gained < 0, abs(gained), bool(warrior.fate)
