"""What Nurgle's Rot and addictions do to a roster for good, before a battle."""

from typing import Literal

from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.book.equipment import ADDICTED
from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.references import ItemName, WarriorId
from campaign.rules.tables.effects import Terms
from campaign.rules.values import Value
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster

ROT = "Nurgle's Rot"


class Affliction(Value):
    """What befell one warrior at the table."""

    event: Literal["caught the rot", "tested for the rot", "left for a drug"]
    warrior: WarriorId
    drug: ItemName | None = None
    infects: WarriorId | None = None  # the comrade who was drawn, on a 6


def rot_test_question(fighter: Fighter) -> str:
    return f"{fighter.label} has {ROT}: test on T {fighter.stat('T')}"


def rot_test_result(fighter: Fighter, score: int) -> Terms:
    """What that score does to him. It is empty if he holds out."""
    if score <= min(fighter.stat("T"), 5):
        return {}
    return {"dies": True} if fighter.natural("T") <= 1 else {"stat": {"T": -1}}


def resolve_affliction(roster: Roster, affliction: Affliction, house: HouseRules, dice: Dice) -> StepOutcome:
    """Works out an affliction. It comes to nothing for one who turns out not to have the Rot, or the addiction."""
    outcome, fighter = StepOutcome(roster, dice, house), roster[affliction.warrior]
    if affliction.event == "caught the rot":
        outcome.apply(Effect(ROT, fighter, {"gains_rule": ROT}))
    elif affliction.event == "left for a drug":
        if fighter.conditions.get(addiction := f"{ADDICTED}{affliction.drug}", 0) > 0:
            outcome.apply(Effect(addiction, fighter, {"leaves": True}))
    elif fighter.conditions.get(ROT, 0) > 0:
        score = dice.roll("D6", rot_test_question(fighter), purpose="rot.test", warrior=fighter.id)
        outcome.apply(Effect(ROT, fighter, rot_test_result(fighter, score)))
        comrade = roster.get(affliction.infects) if score == 6 else None
        if comrade and comrade.models > 1:
            outcome.words.append(f"one of {comrade.label} is infected")
        elif comrade and comrade.models:
            outcome.on_gains_rule(ROT, Effect(ROT, comrade, {}))
    return outcome
