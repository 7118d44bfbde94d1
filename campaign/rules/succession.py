"""Who leads when the leader cannot."""

from collections.abc import Iterable

from campaign.rules.accounts import Account, Change
from campaign.rules.house_rules import HouseRules
from campaign.rules.roster import Fighter, Roster


def next_in_line(roster: Roster, among: Iterable[Fighter], *, xp_of: Roster | None = None) -> Fighter | None:
    """The list's own heir if it names one; then the highest Leadership; then the most experience."""
    heirs = roster.list.campaign.succession.successor

    def claim(hero: Fighter) -> tuple[bool, int, int]:
        return hero.unit.name in heirs, hero.stat("Ld"), ((xp_of or roster).get(hero.id) or hero).xp

    return max((each for each in among if each.is_hero and not each.unit.cannot_lead), key=claim, default=None)


def succeed(before: Roster, after: Roster, house: HouseRules) -> list[Change]:
    """The appointment that follows if the leader was lost between the two rosters."""
    if before.leader is None or after.leader is not None:
        return []
    heir = next_in_line(after, after, xp_of=after if house.succession_counts_new_experience else before)
    if heir is None:
        return []
    return [Change(Account.LEADER, 1, "", heir.id, f"Took command after {before.leader.name}")]
