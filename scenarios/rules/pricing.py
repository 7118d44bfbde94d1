"""Turns one side's report into journal changes: injuries first, then awards, then succession.

The live preview and the save both call `price_report`. It notes each problem beside its warrior and carries on,
so that a half-filled form still shows its totals.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from campaign.rules.accounts import Account, Change, Source
from campaign.rules.aftermath.injured_hero import Injuries
from campaign.rules.aftermath.injuries import roll_injuries
from campaign.rules.aftermath.reminders import pre_battle_rolls
from campaign.rules.dice import Answer, Dice
from campaign.rules.refusals import Refusal
from campaign.rules.reports import Report, Tally
from campaign.rules.trade.upkeep import hireling_changes
from campaign.rules.warband import experience
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.ledger import Ledger
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import appoint_successor, claimants, next_in_line
from scenarios.rules import claims
from scenarios.rules.awards import AwardContext, experience_earned

DiceFor = Callable[[str, Sequence[Answer]], Dice]


def reported_dice(name: str, answers: Sequence[Answer]) -> Dice:
    """Dice that give the answers stored in the report. It is the default `DiceFor`."""
    return Dice(answers, assume=True)


@dataclass
class PricedWarrior:
    """One warrior's injuries and experience from a battle, and any problem with his tally."""

    fighter: Fighter  # as he went into the battle
    tally: Tally
    injury_dice: Dice
    award_dice: Dice
    injuries: Injuries = field(default_factory=Injuries)
    earned: list[Change] = field(default_factory=list)
    problem: Refusal | None = None

    @property
    def xp(self) -> int:
        return sum(change.amount for change in self.earned)

    @property
    def rolls_first(self) -> list[str]:
        return pre_battle_rolls(self.fighter)

    @property
    def advances(self) -> int:
        return len(experience.crossed(self.fighter.track, self.fighter.xp, self.fighter.xp + self.xp))

    @property
    def changes(self) -> list[Change]:
        return [*(c for c in self.injuries.changes if c.account is not Account.EXPERIENCE), *self.earned]


@dataclass
class PricedReport:
    """A report with everything that it earns and costs, and any problems and broken rules."""

    report: Report  # completed: who fought, who led, who was lost, and every die
    rows: list[PricedWarrior]
    dice: Dice  # for the whole warband's awards
    follow_up: list[Change] = field(default_factory=list)  # succession, and hirelings whose term is up
    rules_broken: list[str] = field(default_factory=list)
    problem: Refusal | None = None

    @property
    def xp(self) -> int:
        return sum(row.xp for row in self.rows)

    @property
    def advances(self) -> int:
        return sum(row.advances for row in self.rows)

    @property
    def changes(self) -> list[Change]:
        return [*(change for row in self.rows for change in row.changes), *self.follow_up]

    @property
    def all_dice(self) -> list[Dice]:
        return [*(dice for row in self.rows for dice in (row.injury_dice, row.award_dice)), self.dice]

    @property
    def problems(self) -> list[Refusal]:
        return [problem for problem in (*(row.problem for row in self.rows), self.problem) if problem]


@contextmanager
def _noting_problem(part: PricedWarrior | PricedReport) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        part.problem = part.problem or refusal


def price_report(
    context: AwardContext, before: Ledger, report: Report, dice_for: DiceFor = reported_dice
) -> PricedReport:
    """Works out a report's injuries, experience and succession, and saves nothing.

    `before` is the warband as it went into the battle.
    """
    roster = before.roster
    participants = list(_participants(roster, report))
    priced = PricedReport(report, [], dice_for("award", report.award_dice))
    with _noting_problem(priced):
        report = report.model_copy(update={"deeds": claims.clean_warband_deeds(context, report)})
    report = report.model_copy(update={"leader": _led_by(roster, [f for f, tally in participants if not tally.absent])})
    rows = priced.rows = [price_warrior(context, roster, report, f, tally, dice_for) for f, tally in participants]
    report = report.model_copy(
        update={"warriors": {row.fighter.id: row.tally.model_copy(update={"xp": row.xp}) for row in rows}}
    )
    with _noting_problem(priced):
        priced.rules_broken += claims.rules_broken(context, roster, report, priced.dice)
    priced.report = report.model_copy(update={"award_dice": priced.dice.answers})
    fought = (row.fighter for row in rows if not row.tally.absent)
    hired = [fighter.id for fighter in fought if fighter.is_hireling or fighter.unit.upkeep]
    if hired or any(row.tally.lost and row.fighter is roster.leader for row in rows):
        after = before.after(priced.changes).roster
        heirs = claimants(after, xp_of=after if after.house.succession_counts_new_experience else roster)
        priced.follow_up = [
            *appoint_successor(roster, after, heirs),
            *hireling_changes(after[each] for each in hired),
        ]
    return priced


def price_warrior(
    context: AwardContext, roster: Roster, report: Report, fighter: Fighter, tally: Tally, dice_for: DiceFor
) -> PricedWarrior:
    """Works out one warrior's injuries and experience. The report must say who led."""
    tally = tally.model_copy(update={"models": 0 if tally.absent else fighter.models, "lost": 0})
    dice = dice_for(f"injury-{fighter.id}", tally.injuries), dice_for(f"award-{fighter.id}", tally.award_dice)
    row = PricedWarrior(fighter, tally, *dice)
    row.injury_dice.warrior = row.award_dice.warrior = fighter.id
    with _noting_problem(row):
        row.tally = claims.clean_tally(context, fighter, tally)
        with _noting_problem(row):
            _injure(context, roster, report, row)
        _award(context, report, row)
    return row


def _participants(roster: Roster, report: Report) -> Iterator[tuple[Fighter, Tally]]:
    """Everyone who could have fought. A tally that was priced before may name a warrior who is no longer there."""
    for warrior, tally in report.warriors.items():
        fighter = roster.get(warrior)
        if fighter is None and not (tally.models or tally.absent):
            raise Refusal("A warrior in this report was not in the warband when the battle was fought.")
        if fighter and not (fighter.models or tally.models or tally.absent):
            raise Refusal(f"{fighter.label} was already {fighter.fate} when this battle was fought.")
    absentees = report.absentees
    for fighter in roster:
        yield fighter, report.warriors.get(fighter.id) or Tally(absent=bool(roster.why_absent(fighter, absentees)))


def _led_by(roster: Roster, fought: list[Fighter]) -> int | None:
    """The leader if he fought, or else the next in line among those who did."""
    in_command = next((fighter for fighter in fought if fighter.is_hireling and fighter.unit.leader), None)
    leader = in_command or (roster.leader if roster.leader in fought else next_in_line(roster, fought))
    return leader.id if leader else None


def _injure(context: AwardContext, roster: Roster, report: Report, row: PricedWarrior) -> None:
    dice, out = row.injury_dice, row.tally.out
    if out:
        roll_injuries(
            roster, row.fighter, out, dice, report=report, rivals=context.rivals, house=context.house, into=row.injuries
        )
    if not row.fighter.unit.injury.no_roll:
        dice.finish(f"Injuries for {row.fighter.label}")
    if out or row.tally.injuries:
        row.tally = row.tally.model_copy(update={"injuries": dice.answers, "lost": row.injuries.lost})


def _award(context: AwardContext, report: Report, row: PricedWarrior) -> None:
    fighter = row.fighter
    row.earned.extend(experience_earned(context, report, fighter, row.tally, row.award_dice))
    if row.award_dice.asked or row.tally.award_dice:
        row.tally = row.tally.model_copy(update={"award_dice": row.award_dice.answers})
    if row.tally.survived:
        row.earned += [change for change in row.injuries.changes if change.account is Account.EXPERIENCE]
    if context.house.experience_stops_at_track_end and fighter.track:
        past_the_end = min(fighter.xp + row.xp - fighter.track[-1], row.xp)
        if past_the_end > 0:
            reason = "Past the end of the track"
            row.earned.append(Change(Account.EXPERIENCE, -past_the_end, Source.TRACK_END, fighter.id, reason))
