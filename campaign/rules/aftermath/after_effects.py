"""What a battle costs besides the warriors' own injuries: drugs, mounts, dogs, fine clothes, unsteady daemons."""

from campaign.rules.accounts import Account, Change, Fate
from campaign.rules.aftermath.injuries import is_steadied
from campaign.rules.aftermath.interpreter import passes_test
from campaign.rules.aftermath.outcomes import StepOutcome
from campaign.rules.aftermath.participation import Participation
from campaign.rules.aftermath.serious_injuries import SeriousInjuries
from campaign.rules.book.equipment import ADDICTED, Item, dies_up_to
from campaign.rules.dice import Dice, about
from campaign.rules.reports import Result
from campaign.rules.warband.effects import effects, effects_of, identify_item
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster
from campaign.rules.words import counted

MARKED = "Marked by the Dark Gods"

# Something spent on one of these is used between battles, and never in one.
_FOR_LATER = ("explore_reroll", "chooses_scenario", "learn_spell", "income_size_band", "instead_of")
_SPAWN = "Spawn of Chaos"


def resolve_after_effects(before: Roster, roster: Roster, played: Participation, dice: Dice) -> StepOutcome:
    """Rolls for what the battle cost besides injuries.

    `before` is the warband as it went into the battle: what has been bought since took no part in it.
    """
    outcome = StepOutcome(roster, dice, played.house)
    for fighter in roster:
        # A hireling's equipment is his own affair, and he brings it afresh to every battle.
        if played.fought(fighter) and (was := before.get(fighter.id)) and not fighter.is_hireling:
            _use_up_supplies(outcome, played, was, fighter)
            _roll_for_animals(outcome, played, was, fighter)
            _roll_for_ball_and_chain(outcome, played, was, fighter)
    _test_daemons(outcome, played)
    _roll_eye_of_the_gods(outcome, played)
    _identify_maps(outcome)
    return outcome


def _use_up_supplies(outcome: StepOutcome, played: Participation, was: Fighter, fighter: Fighter) -> None:
    """Spends his one-use items and rolls for their side effects.

    A drug that he took does its harm even if he has been robbed since.
    """
    moments = {"owner_out_of_action", "leader_out_of_action" if fighter.id == played.report.leader else ""}
    for carried in effects_of(outcome.roster, was, "use", "roll"):
        if carried.account is not Account.ITEM or any(key in carried.terms for key in _FOR_LATER):
            continue
        effect, table = carried._replace(holder=fighter), carried.terms.get("roll", {})
        is_held = fighter.items.get(effect.source, 0) > 0
        is_spent = is_held and "use" in effect.terms
        if table.get("when") in moments and is_held and played.went_out(fighter):
            with outcome.under(effect.label, otherwise="kept"):
                outcome.on_roll(table, effect)
        elif (is_spent or table.get("when") == "after_use") and _was_used(outcome, effect, fighter):
            with outcome.under(effect.label, otherwise="no harm done"):
                if is_spent:
                    outcome.changes.append(effect.used_up("Used in battle"))
                    outcome.words.append("used up")
                if table:
                    outcome.on_roll(table, effect)


def _was_used(outcome: StepOutcome, effect: Effect, fighter: Fighter) -> bool:
    is_certain = effect.terms.get("spent_even_if_unused") or ADDICTED + effect.source in fighter.conditions
    why = f"Did {fighter.label} use the {effect.source}?"
    return is_certain or outcome.dice.says_yes(why, purpose=about("item.used", effect.source), warrior=fighter.id)


def _roll_for_animals(outcome: StepOutcome, played: Participation, was: Fighter, owner: Fighter) -> None:
    """Rolls injuries for his mounts and animals.

    A mount rolls when its rider went out of action. A dog goes out by itself, which the report does not hold, so the
    player is asked.
    """
    for item, taken in was.gear:
        if (count := min(taken, owner.items.get(item.name, 0))) < 1:
            continue
        if item.cat == "mount":
            rolls = played.went_out(owner) if not owner.is_group or owner.models == 1 else 0
        elif item.cat == "animal" or "dies_on" in item.effect:
            which = [f" {number}" if count > 1 else "" for number in range(1, count + 1)]
            asked = (f"Did {owner.label}'s {item.name}{n} go out of action?" for n in which)
            purpose = about("animal.out-of-action", item.name)
            rolls = sum(outcome.dice.says_yes(why, purpose=purpose, warrior=owner.id) for why in asked)
        else:
            continue
        why, dies_on = f"Injury for {owner.label}'s {item.name}", _dies_on(outcome.roster, played, owner, item)
        for _ in range(rolls):
            is_dead = (
                outcome.dice.roll("D6", why, purpose=about("animal.injury", item.name), warrior=owner.id) <= dies_on
            )
            outcome.changes.append(Change(Account.ITEM, -is_dead, item.name, owner.id, "Died of wounds"))
            outcome.words.append(f"{owner.label}'s {item.name} {'dies' if is_dead else 'recovers'}")


def _dies_on(roster: Roster, played: Participation, owner: Fighter, animal: Item) -> int:
    if animal.cat != "mount":
        return dies_up_to(animal.effect)
    # Barding shields only its own horse; a farrier looks after them all.
    farriers = (effect for effect in played.in_force(roster, "mount_dies_on") if effect.account is not Account.ITEM)
    helps = (*farriers, *effects_of(roster, owner, "mount_dies_on"))
    return min((effect.terms["mount_dies_on"] for effect in helps), default=2)


def _roll_for_ball_and_chain(outcome: StepOutcome, played: Participation, was: Fighter, fighter: Fighter) -> None:
    """Whoever swung a Ball and Chain rolls for injury, unless he has already done so for going out of action."""
    tally = played.report.warriors[fighter.id]
    standing = min(tally.models - tally.out, fighter.models)
    for effect in effects_of(outcome.roster, was, "injury_roll_after_use")[:1]:
        if standing > 0 and _was_used(outcome, effect, fighter):
            outcome.take_out_of_action(fighter, standing, effect.label, played.report)


def _test_daemons(outcome: StepOutcome, played: Participation) -> None:
    roster, dice = outcome.roster, outcome.dice
    unsteady = [e for e in effects(roster, "tests_after_rout") if e.holder and played.fought(e.holder)]
    if not (
        unsteady and played.result is Result.LOST and dice.says_yes("Did the warband rout?", purpose="daemons.routed")
    ):
        return
    for effect in unsteady:
        group, stat = effect.holder, effect.terms["tests_after_rout"]
        assert group is not None
        tries = ("", ", second try") if is_steadied(roster, group, played.report) else ("",)
        tally = played.report.warriors[group.id]
        models = min(group.models, tally.models - tally.lost)
        lost = sum(
            not any(
                passes_test(
                    group, stat, dice, f"Model {model} of {models}{again}", purpose=about("daemons.test", model)
                )
                for again in tries
            )
            for model in range(1, models + 1)
        )
        outcome.changes.append(Change(Account.MODELS, -lost, Fate.DEAD, group.id, effect.source))
        outcome.words.append(f"{group.label}: {counted(lost, 'model')} lost to {effect.source}")


def _roll_eye_of_the_gods(outcome: StepOutcome, played: Participation) -> None:
    """The Eye of the Gods: a high roll marks a winning leader, and makes a Spawn of a beaten one."""
    roster, report = outcome.roster, played.report
    target, leader = roster.list.campaign.eye_of_the_gods, roster.leader
    if not (target and leader and played.fought(leader)) or MARKED in leader.conditions or played.result is Result.DRAW:
        return
    target -= 2 * len(effects_of(roster, leader, "eye_of_the_gods_needs"))
    heroes_out = sum(tally.out for id_, tally in report.warriors.items() if (f := roster.get(id_)) and f.is_hero)
    has_won = played.result is Result.WON
    target -= report.warriors[leader.id].enemies if has_won else heroes_out
    cause = Effect("Eye of the Gods", leader, {})
    with outcome.under(cause.source):
        why = f"{cause.source} falls on {leader.label} on {target}+"
        if target > 12 or outcome.dice.roll("2D6", why, purpose="eye-of-the-gods", warrior=leader.id) < target:
            return
        if has_won:
            outcome.on_gains_rule(MARKED, cause)
        else:
            outcome.post(Account.MODELS, -1, Fate.LOST, leader, cause)
            outcome.words.append(f"{leader.label} becomes a {_SPAWN}")
            outcome.recruits.append(_SPAWN)


def _identify_maps(outcome: StepOutcome) -> None:
    """Rolls for the kind of any map that came without its roll, as by import or by hand."""
    for effect in effects(outcome.roster, "roll"):
        for _ in range(effect.copies if effect.account is Account.ITEM else 0):
            if (kind := identify_item(outcome.roster.book, effect.source, outcome.dice)) != effect.source:
                outcome.changes.append(effect.used_up("Read"))
                outcome.post(Account.ITEM, 1, kind, effect.holder, effect)
                outcome.words.append(kind)


def resolve_pit_fight(roster: Roster, hero: Fighter, dice: Dice) -> StepOutcome:
    """Settles a pit fight that the battle's report left for later."""
    outcome = StepOutcome(roster, dice, roster.house)
    outcome.injure(hero, SeriousInjuries.settle_pit_fight)
    return outcome
