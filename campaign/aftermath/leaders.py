"""Choosing a new leader, where the rules leave a roll-off or a choice."""

from campaign.aftermath.rolling import get_living_fighter, perform_roll
from campaign.clubs.models import Member
from campaign.rules.aftermath.earlier_chapters import leader_candidates
from campaign.rules.dice import Dice
from campaign.rules.references import WarriorId
from campaign.rules.refusals import Refusal
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import pick_successor, take_command
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Warband
from campaign.warbands.plans import Facts, Plan
from campaign.warbands.rosters import ledger_of

_NOT_NEEDED = "No new leader had to be chosen"


class Succession(Facts):
    """A roll-off or a choice among Heroes with equal claims. If a correction fills the command, it comes to nothing."""

    use_case = "succession"
    kind = EntryKind.SUCCESSION

    def plan(self, plan: Plan) -> None:
        if heirs := leader_candidates(plan.ledger):
            _put_in_command(plan, pick_successor(plan.roster, heirs, plan.dice))
        elif plan.is_told:
            raise Refusal(f"{plan.warband_name} has a leader." if plan.roster.leader else "No Hero can take command.")
        else:
            plan.words = _NOT_NEEDED


class Appointment(Facts):
    """A Hero who is named leader outright."""

    use_case = "appointment"
    kind = EntryKind.SUCCESSION

    warrior: WarriorId

    def plan(self, plan: Plan) -> None:
        roster, leader = plan.roster, plan.roster.leader
        if plan.is_told and roster[self.warrior] not in roster.heroes:
            raise Refusal("Only a living Hero can lead.")
        if leader and (leader.id == self.warrior or leader.unit.leader):
            if plan.is_told:
                raise Refusal(f"{leader.label} leads the warband.")
            plan.words = _NOT_NEEDED
            return
        hero = get_living_fighter(plan.roster, self.warrior)
        if leader and roster.battles:
            plan.advise(f"{leader.label} leads for as long as he is with the warband.")
        elif not leader and hero not in (heirs := leader_candidates(plan.ledger)):
            rightful = " or ".join(heir.label for heir in heirs)
            plan.advise(f"Command falls to {rightful}." if heirs else f"{hero.label} cannot take command.")
        _put_in_command(plan, hero)


def get_heirs(warband: Warband, roster: Roster) -> list[Fighter]:
    """Lists the Heroes with the best claim to lead. It is empty while the warband has a leader."""
    return [] if roster.leader else leader_candidates(ledger_of(warband))


def choose_leader(warband: Warband, dice: Dice, *, by: Member) -> None:
    """Picks the new leader from among Heroes with equal claims.

    `dice` gives a D6 for each who is tied, or the name of the one chosen where the list lets the player choose.
    """
    perform_roll(warband, Succession(), dice, by=by)


def appoint_leader(warband: Warband, warrior: int, *, by: Member, anyway: bool = False) -> None:
    """Names the leader outright. Passing over a better claim breaks a rule."""
    perform_roll(warband, Appointment(warrior=warrior), Dice(), by=by, anyway=anyway)


def _put_in_command(plan: Plan, heir: Fighter) -> None:
    plan.words = f"{heir.label} takes command"
    plan.post(*take_command(plan.roster, heir, "Took command"))
