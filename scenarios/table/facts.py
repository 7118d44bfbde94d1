"""A roll or choice at the table that changes a roster for good, as an act in its journal."""

from campaign.aftermath.rolling import get_living_fighter, post_outcome
from campaign.warbands.kinds import EntryKind
from campaign.warbands.plans import Facts, Plan
from scenarios.rules.table.afflictions import Affliction, resolve_affliction


class BeforeBattle(Facts):
    """An affliction that was settled before a battle began."""

    use_case = "before battle"
    kind = EntryKind.BEFORE_BATTLE

    heading: str  # its cause, and the game
    affliction: Affliction

    def plan(self, plan: Plan) -> None:
        fighter = get_living_fighter(plan.roster, self.affliction.warrior)
        outcome = resolve_affliction(plan.roster, self.affliction, plan.house, plan.dice)
        outcome.words = outcome.words or [f"{fighter.label} is none the worse"]
        plan.words = self.heading
        post_outcome(plan, outcome)
