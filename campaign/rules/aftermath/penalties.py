"""How a lowered characteristic or an absence combines with those that a warrior has already.

`earlier` is what the same step has given so far, which is not on the roster yet.
"""

from collections.abc import Sequence

from campaign.rules.accounts import Account, Change
from campaign.rules.house_rules import HouseRules
from campaign.rules.warband.fighter import Fighter


def sum_changes(changes: Sequence[Change], account: Account, fighter: Fighter | None, key: str | None = None) -> int:
    """What those changes add to one account of a warrior's, or with None of the warband's: under one key, or all."""
    whose = (account, fighter.id if fighter else None)
    return sum(each.amount for each in changes if (each.account, each.warrior) == whose and key in (None, each.key))


def limit_penalty(fighter: Fighter, stat: str, points: int, earlier: Sequence[Change]) -> int:
    """How many of those points a characteristic can lose. It stops at 1, and Ballistic Skill at 0."""
    if any(each.name == stat and "D" in str(each.value) for each in fighter.profile):
        return points  # one that is rolled has no fixed value to compare
    # Boots that add to a characteristic can be sold, so the floor holds with them and without.
    value = min(fighter.stat(stat), fighter.natural(stat)) + sum_changes(earlier, Account.CHARACTERISTIC, fighter, stat)
    return max(min(points, value - (0 if stat == "BS" else 1)), 0)


def absence_changes(
    fighter: Fighter, games: int, cause: str, earlier: Sequence[Change], house: HouseRules
) -> list[Change]:
    """The change, if any is needed, that makes him miss those games. The roster takes the longest absence."""
    if house.absences_add_up:
        causes = [change.key for change in earlier if change.account is Account.ABSENCE]
        games += max(
            (fighter.games_to_miss, *(sum_changes(earlier, Account.ABSENCE, fighter, each) for each in causes))
        )
    more = games - sum_changes(earlier, Account.ABSENCE, fighter, cause)
    return [Change(Account.ABSENCE, more, cause, fighter.id, cause)] if more > 0 else []
