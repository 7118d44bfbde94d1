"""Who leads when the leader cannot."""

from collections.abc import Iterable, Sequence

from campaign.rules.accounts import Account, Change
from campaign.rules.book.lores import learn_lore, lore_names
from campaign.rules.book.units import Unit
from campaign.rules.dice import Dice, Option
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster

MAY_LEARN_LORE = "May take up the old leader's lore"
COUNTS_AS = "Counts as "  # the type that he has become follows

_CASTER_RULES = ("Wizard", "Commands")


def next_in_line(roster: Roster, among: Iterable[Fighter]) -> Fighter | None:
    """Who stands in for one battle. A tie goes to the first on the roster."""
    return next(iter(_best_claims(roster, among, roster)), None)


def claimants(roster: Roster, *, xp_of: Roster | None = None) -> list[Fighter]:
    """Those with the best claim to a vacant command: more than one must roll off, unless the player chooses."""
    terms = roster.list.campaign
    if terms.leader_chosen:
        return [hero for hero in roster.heroes if not hero.unit.cannot_lead]
    heirs = [hero for hero in roster.heroes if hero.unit.name in terms.succession.successor]
    return _best_claims(roster, heirs if terms.succession.else_disband else roster, xp_of or roster)


def is_destroyed(roster: Roster) -> bool:
    """Whether it has lost its leader, and the one type of warrior who could have held it together."""
    if roster.leader or not (roster.battles and roster.list.campaign.succession.else_disband):
        return False
    return any(fighter.unit.leader for fighter in roster.gone) and not claimants(roster)


def appoint_successor(before: Roster, after: Roster, heirs: Sequence[Fighter]) -> list[Change]:
    """The appointment that follows if the command is vacant after a change. A roll-off or a choice is left owed."""
    if after.leader is not None or len(heirs) != 1 or not (before.leader or after.battles):
        return []
    reason = f"Took command after {before.leader.name}" if before.leader else "Took command"
    return take_command(after, heirs[0], reason)


def pick_successor(roster: Roster, heirs: Sequence[Fighter], dice: Dice) -> Fighter:
    """Picks the new leader among equal claimants, by a roll-off or, where the list allows, by choice."""
    if roster.list.campaign.leader_chosen:
        options = [Option(h.label, h.label, f"Ld {h.stat('Ld')}, {h.xp} XP", warrior=h.id) for h in heirs]
        chosen = dice.choose("Who leads the warband?", options, purpose="succession.choice")
        return next(hero for hero in heirs if hero.label == chosen)
    why = "Roll-off for command"
    while len(heirs) > 1:
        rolls = [
            dice.roll("D6", f"{why}: {hero.label}", purpose="succession.roll-off", warrior=hero.id) for hero in heirs
        ]
        heirs = [hero for hero, roll in zip(heirs, rolls, strict=True) if roll == max(rolls)]
        why = "Tied, so roll again"
    return heirs[0]


def take_command(roster: Roster, heir: Fighter, reason: str) -> list[Change]:
    """The changes that appoint him leader, with whatever his list says he inherits."""
    terms, old = roster.list.campaign.succession, leader_unit(roster)
    changes = [Change(Account.LEADER, 1, "", heir.id, reason)]
    gains = [rule for rule in terms.gains if rule not in heir.unit.rules]
    if old and old.lore and any(rule in _CASTER_RULES for rule in gains):
        changes += learn_lore(heir, old.lore, reason)
    if old and terms.becomes_leader_unit:
        gains.append(COUNTS_AS + old.name)
    if terms.learns_lore and not lore_names(heir):
        gains.append(MAY_LEARN_LORE)
    return changes + [
        Change(Account.CONDITION, 1, each, heir.id, reason) for each in gains if each not in heir.conditions
    ]


def leader_unit(roster: Roster) -> Unit | None:
    return next((unit for unit in roster.list.units if unit.leader), None)


def _best_claims(roster: Roster, among: Iterable[Fighter], xp_of: Roster) -> list[Fighter]:
    """The list's own heir if it names one; then the highest Leadership; then the most experience."""
    heirs = roster.list.campaign.succession.successor

    def claim(hero: Fighter) -> tuple[bool, int, int]:
        was = xp_of.get(hero.id) or xp_of.get(hero.promoted_from) or hero
        return hero.unit.name in heirs, hero.stat("Ld"), was.xp

    eligible = [each for each in among if each.is_hero and not each.unit.cannot_lead]
    best = max(map(claim, eligible), default=None)
    return [hero for hero in eligible if claim(hero) == best]
