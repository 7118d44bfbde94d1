"""What changed between two rosters of one warband."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.rules.accounts import Account
from campaign.rules.warband.roster import Fighter, Roster

_HELD = (Account.ITEM, Account.SKILL, Account.SPELL, Account.CONDITION)
_OWNED = (Account.ITEM, Account.CONDITION, Account.HOLDING, Account.COUNTER)


class Difference(NamedTuple):
    who: str  # a warrior's label, or nothing for the warband itself
    what: str
    before: int | str
    after: int | str
    warrior: int | None = None


def differences(before: Roster, after: Roster) -> list[Difference]:
    found = list(_compare("", None, _warband_figures(before), _warband_figures(after)))
    for warrior in dict.fromkeys(fighter.id for fighter in (*after.everyone, *before.everyone)):
        was, now = before.get(warrior), after.get(warrior)
        label = (now or before[warrior]).label
        if was and now:
            if (was.balances, was.xp, was.games_to_miss) != (now.balances, now.xp, now.games_to_miss):
                found += _compare(label, warrior, _figures(was), _figures(now))
        else:
            found.append(Difference(label, "Models", was.models if was else 0, now.models if now else 0, warrior))
    return found


def _warband_figures(roster: Roster) -> dict[str, int | str]:
    owned = {key: count for account in _OWNED for key, count in roster.holds(account).items()}
    return {**owned, "Rating": roster.rating, "Gold": roster.gold, "Wyrdstone": roster.wyrdstone}


def _figures(fighter: Fighter) -> dict[str, int | str]:
    return {
        "Models": fighter.models,
        "Experience": fighter.xp,
        "Advances owed": fighter.advances_owed,
        "Games to miss": fighter.games_to_miss,
        **{stat.name: stat.value for stat in fighter.profile},
        **{key: count for account in _HELD for key, count in fighter.holds(account).items()},
    }


def _compare(
    who: str, warrior: int | None, before: dict[str, int | str], after: dict[str, int | str]
) -> Iterator[Difference]:
    for what in before | after:
        if before.get(what, 0) != after.get(what, 0):
            yield Difference(who, what, before.get(what, 0), after.get(what, 0), warrior)
