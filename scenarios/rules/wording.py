"""A scenario's data in words, for its page, the editor and the battle form."""

from campaign.rules.house_rules import HouseRules
from campaign.rules.words import counted, join_names
from scenarios.rules.scenario import Award, Players, Reward, RewardRow, Scenario, Trigger

RECIPIENTS = {
    ("hero", "henchmen"): "Heroes and Henchman groups",
    ("hero",): "Heroes",
    ("leader",): "The leader",
    ("henchmen",): "Henchman groups",
    ("leader", "henchmen"): "The leader and Henchman groups",
}
MEASURES = {
    "lowest_rating": "the lowest rating",
    "highest_rating": "the highest rating",
    "fewest_warriors": "the fewest warriors",
    "most_warriors": "the most warriors",
    "roll": "a roll-off",
    "warband_type": "the type of warband",
}
_CHOOSERS = {
    "unstated": "The scenario does not say who is which, so the lowest rating chooses.",
    "lowest_rating_chooses": "The lowest rating chooses.",
    "roll_winner_chooses": "The winner of a roll-off chooses.",
}


def side_name(side: str) -> str:
    return side.replace("-", " ")


def players(allowed: Players) -> str:
    if allowed.max == allowed.min:
        return counted(allowed.min, "warband")
    return f"{allowed.min} or more warbands" if allowed.max is None else f"{allowed.min} to {allowed.max} warbands"


def summary(scenario: Scenario) -> str:
    """The facts that tell a scenario apart in a list. The usual setting and two players go without saying."""
    allowed = scenario.players
    facts = (
        scenario.author,
        scenario.publication,
        scenario.setting != "Mordheim" and scenario.setting,
        (allowed.min, allowed.max) != (2, 2) and players(allowed),
    )
    return " · ".join(fact for fact in facts if fact)


def sides(scenario: Scenario) -> str:
    """Says what the sides are and how they are assigned."""
    names = [side_name(side) for side in scenario.sides]
    assign = scenario.assign
    if assign.by in _CHOOSERS:
        how = _CHOOSERS[assign.by]
    else:
        ties = "".join(f", then {MEASURES.get(rule, 'choice')}" for rule in assign.tie)
        role = f"The {side_name(assign.side)} side goes" if assign.side else "They go"
        how = f"{role} by {MEASURES[assign.by]}{ties}."
    return f"The sides are {join_names(names)}. {how}"


def terms(award: Award, others: tuple[Award, ...] = ()) -> str:
    """Says who earns an award and how often."""
    who = RECIPIENTS[award.who]
    if award.scope == "pool":
        who = f"Shared out among {who.replace('The', 'the')}"
    elif award.scope == "warband":
        who = f"Claimed by the warband, paid to {who.replace('The', 'the')}"
    replaced = next((other for other in others if other.key == award.instead_of), None)
    clauses = (
        who,
        award.side and f"{side_name(award.side)} side only",
        (award.if_won or award.trigger is Trigger.WON) and "for a win only",
        award.repeat == "each" and (f"up to {counted(award.cap, 'time')}" if award.cap else "each time"),
        award.unique and "one claim in the battle",
        replaced and f"instead of {replaced.label}",
    )
    return ", ".join(clause for clause in clauses if isinstance(clause, str)) + "."


def prize(won: Reward | RewardRow, house: HouseRules | None = None) -> str:
    """Says what a reward or a table's row gives, in the words of a campaign with those rules."""
    less = "Less " if isinstance(won, Reward) and won.deducted else ""
    amount = won.amount or 0
    match won.kind:
        case "gold":
            return f"{less}{won.amount} gc"
        case "wyrdstone":
            shards = f"{less}{counted(amount, 'shard')} of wyrdstone"
            return house.reword(shards) if house else shards
        case "item":
            worth = f", worth {won.value} gc" if won.value else ""
            return ("" if won.amount == 1 else f"{won.amount} × ") + f"{won.item}{worth}"
        case "table" if isinstance(won, Reward):
            modifier = f", at {won.modifier:+}" if won.modifier else ""
            return f"{counted(amount, 'go', 'goes')} on the {side_name(won.table or '')} table{modifier}"
        case "exploration_dice":
            return counted(amount, "extra exploration die", "extra exploration dice")
        case "campaign_points":
            return counted(amount, "campaign point")
        case "no_exploration":
            return "No exploration"
        case "other" if isinstance(won, Reward):
            return won.note
    return "Nothing"


def conditions(reward: Reward) -> str:
    """Says who gets a reward and on what conditions."""
    clauses = (
        {"winner": "The winner", "loser": "The loser", "any": "Any warband"}[reward.to],
        reward.side and f"{side_name(reward.side)} side only",
        reward.per and f"per {reward.per}",
        reward.cap and f"counting up to {reward.cap}",
        reward.at_most and f"no more than the number of {reward.at_most}",
        reward.deducted and "only out of the rewards above",
    )
    question = f" Only if: {reward.question}" if reward.question else ""
    return ", ".join(clause for clause in clauses if clause) + "." + question
