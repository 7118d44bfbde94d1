"""Who may know a warband's objective."""

from campaign.clubs.models import Member
from campaign.objectives.models import ChosenObjective
from campaign.rules.refusals import Forbidden
from campaign.warbands.models import Warband


def manages_objective(member: Member, warband: Warband) -> bool:
    """Whether the member may see and change it. Organisers play too, so they manage only a guest's objective."""
    return warband.owner_id == member.pk or (warband.is_run_by(member) and warband.owner.is_guest)


def must_manage_objective(member: Member, warband: Warband) -> None:
    if not manages_objective(member, warband):
        raise Forbidden(f"Only its player can see to the objective of {warband}.")


def get_known_objective(warband: Warband, member: Member) -> ChosenObjective | None:
    """The warband's objective, if it has one and the member may know it."""
    chosen = ChosenObjective.objects.filter(warband=warband).first()
    return chosen if chosen and (chosen.is_revealed or manages_objective(member, warband)) else None
