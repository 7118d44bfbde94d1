"""A warband's roll on one of the campaign's own tables, as an act in its journal."""

from collections import defaultdict
from collections.abc import Sequence

from campaign.aftermath.rolling import get_living_fighter, get_participation, perform_roll, post_outcome
from campaign.battles.facts import BattleStep
from campaign.battles.models import GameRoll
from campaign.clubs.models import Member
from campaign.rules.accounts import Account
from campaign.rules.aftermath.club_tables import list_rollers
from campaign.rules.aftermath.interpreter import pick_fighter
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.aftermath.participation import Participation
from campaign.rules.dice import Dice
from campaign.rules.references import WarriorId
from campaign.rules.refusals import Lacking, Refusal
from campaign.rules.tables.table import Who
from campaign.rules.warband.roster import Roster
from campaign.warbands.kinds import EntryKind
from campaign.warbands.models import Chapter
from campaign.warbands.plans import Plan
from campaign.warbands.steps import step


class TableRoll(BattleStep):
    """A roll on a table after a battle, or the lasting effects of one that was made during the game."""

    use_case = "table roll"
    kind = EntryKind.TABLE

    table: str
    warrior: WarriorId | None = None
    game_roll: str = ""  # the key of the roll made during the game
    scores: tuple[tuple[str, int], ...] = ()  # its dice, each with its table

    @classmethod
    def of_game_roll(cls, dice: Sequence[GameRoll]) -> "TableRoll":
        scores = tuple((die.table, die.score) for die in dice)
        return cls(table=dice[0].table, warrior=dice[0].warrior_id, game_roll=str(dice[0].key), scores=scores)

    @property
    def step(self) -> tuple[str, int | None]:
        """Its key and warrior among the chapter's steps."""
        return (f"game roll {self.game_roll}", None) if self.game_roll else (f"table {self.table}", self.warrior)

    def roll(self, roster: Roster, played: Participation, dice: Dice) -> StepOutcome:
        """Asks for its dice and works out its outcome, which is one line of words."""
        if (table := roster.book.tables().get(self.table)) is None:
            raise Refusal(f"The campaign no longer has a table called {self.table}.")
        outcome = StepOutcome(roster, dice, roster.house, noted=defaultdict(list))
        for name, score in self.scores:
            outcome.noted[name].append(score)
        holder, rollers = roster.get(self.warrior), list_rollers(table, filter(played.fought, roster))
        if table.who in (Who.EACH_HERO, Who.CHOSEN_WARRIOR) and not self.game_roll:
            if holder is None and rollers and table.who is Who.CHOSEN_WARRIOR:
                holder = pick_fighter(f"Who rolls on {table.name}?", rollers, dice, purpose="table.warrior")
            if holder not in rollers:
                raise Lacking(f"{holder.label if holder else 'Nobody'} has no roll on {table.name}.", Account.STEP)
        with outcome.under(f"{table.name} for {holder.label}" if holder else table.name):
            outcome.roll_on(table, holder)
        return outcome

    def plan(self, plan: Plan) -> None:
        played, (key, warrior) = get_participation(plan), self.step
        if plan.is_told and plan.steps_done[key, warrior] > 0:
            raise Refusal(f"{self.table} has been rolled already. Change that step to roll again.")
        if self.warrior:
            get_living_fighter(plan.roster, self.warrior)
        outcome = self.roll(plan.roster, played, plan.dice)
        plan.post(step(key, warrior=warrior))
        post_outcome(plan, outcome)


def roll_table(chapter: Chapter, facts: TableRoll, dice: Dice, *, by: Member) -> None:
    """Makes a roll that a battle's sequence calls for, and posts what it gives."""
    perform_roll(chapter.warband, facts, dice, by=by, chapter_id=chapter.pk)
