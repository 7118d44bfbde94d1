"""The rules that the site does not carry out, each shown at the step where it matters."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campaign.rules.book.book import Book
from campaign.rules.book.equipment import Item
from campaign.rules.book.hirelings import Hireling, hireling_of
from campaign.rules.book.lores import find_spell
from campaign.rules.book.units import ReminderStep
from campaign.rules.tables.effects import Terms
from campaign.rules.values import Value
from campaign.rules.warband.effects import effects
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.gear import addictions
from campaign.rules.warband.limits import max_warband_size, warband_size
from campaign.rules.warband.roster import Roster
from campaign.rules.warband.succession import COUNTS_AS
from campaign.rules.words import capitalised


class Reminder(NamedTuple):
    """A rule that the player must apply by hand, and the post-battle step at which it is shown."""

    step: ReminderStep
    text: str
    warrior: int | None = None


class ReminderTexts(Value):
    """The contents of `data/reminders.yaml`: the wording for each effect that the site does not carry out."""

    effects: dict[str, tuple[ReminderStep, str]]
    before_battle: dict[str, str]


def reminders(roster: Roster, step: str) -> list[Reminder]:
    """The warband's reminders for one post-battle step."""
    return [reminder for reminder in all_reminders(roster) if reminder.step == step]


def item_reminders(book: Book, item: Item) -> list[Reminder]:
    """The rules of an item that its buyer will have to apply by hand."""
    return [Reminder(step, f"{item.name}: {words}") for step, words in _not_carried_out(book, item.effect)]


def pre_battle_rolls(fighter: Fighter) -> list[str]:
    """The rolls that he makes at the table before each battle."""
    held = {*fighter.conditions, *fighter.items}
    return [f"{name}: {words}" for name, words in fighter.book.reminder_texts().before_battle.items() if name in held]


def manual_hire_terms(hireling: Hireling) -> Iterator[str]:
    """The terms of hiring him that the player must apply by hand."""
    if hireling.hire_campaign_points:
        yield f"Campaign points: {hireling.hire_campaign_points} to hire and {hireling.upkeep_campaign_points} upkeep."
    if also := hireling.must_also_hire:
        yield f"From {also['min']} to {also['max']} of {also['name']} must be hired too."
    if injury := hireling.hire_instead.get("injury"):
        yield f"In place of the fee, a Hero may take a {injury}."
    if (companion := hireling.companion) and companion.hire:
        yield f"A {companion.name} costs {companion.hire} gc more."
    if companion and companion.upkeep:
        each = f"each adds {companion.upkeep} gc to his upkeep and {companion.rating} to the rating"
        yield f"He starts with {companion.start} of {companion.name}, up to {companion.max}; {each}."


def unresolved_problems(roster: Roster) -> Iterator[str]:
    """What the player has to put right by the end of the post-battle sequence."""
    if (warriors := warband_size(roster)) > (most := max_warband_size(roster)):
        yield f"The warband has {warriors} warriors and must be back within its maximum of {most}."
    doses = Counter(roster.stash)
    for fighter in roster:
        for drug in addictions(fighter):
            if drug not in fighter.items:
                doses[drug] -= fighter.models
                remedy = "buy a dose" if doses[drug] < 0 else "give him a dose from the stash"
                yield f"{fighter.label} is addicted to {drug}: {remedy} before the next battle, or dismiss him."


def all_reminders(roster: Roster) -> tuple[Reminder, ...]:
    """The reminders of every step, for a page that shows several steps."""
    found = [Reminder(step, capitalised(text)) for step, texts in roster.list.reminders.items() for text in texts]
    found += (Reminder("market", text) for text in unresolved_problems(roster))
    for fighter in roster:
        found += (Reminder(step, f"{fighter.label}: {text}", fighter.id) for step, text in _own(roster, fighter))
    for effect in effects(roster, *roster.book.reminder_texts().effects):
        holder = effect.holder.id if effect.holder else None
        by_hand = _not_carried_out(roster.book, effect.terms)
        found += (Reminder(step, f"{effect.label}: {words}", holder) for step, words in by_hand)
    held = (roster.list.item(name) for each in (roster.stash, *(f.items for f in roster)) for name in each)
    found += (Reminder(item.note_at, f"{item.name}: {item.note}") for item in held if item and item.note_at)
    for condition in roster.house.conditions:
        if condition.note_at and any(effect.source == condition.name for effect in roster.effects):
            found.append(Reminder(condition.note_at, f"{condition.name}: {condition.summary}"))
    return tuple(dict.fromkeys(found))


def _own(roster: Roster, fighter: Fighter) -> Iterator[tuple[ReminderStep, str]]:
    unit = fighter.unit
    if unit.note_at:
        yield unit.note_at, unit.note
    if unit.injury.note:
        yield "injuries", f"his injury roll differs: {unit.injury.note}"
    # A group's gear is the same for every model, so it cannot lose one mount.
    if fighter.models > 1 and any(item.cat == "mount" for item, _ in fighter.gear):
        yield "injuries", "the mount of a rider who went out of action dies on 1–2, and must be paid for again"
    for name in fighter.spells:
        if (spell := find_spell(name, fighter, roster.list)) and spell.after_battle:
            yield "injuries", f"{name}: {spell.after_battle}"
    for became in (name.removeprefix(COUNTS_AS) for name in fighter.conditions if name.startswith(COUNTS_AS)):
        yield "advances", f"counts as a {became}, with its skill lists; give him any other rule of that type"
    if unit.needs_each_game and unit.needs_each_game not in fighter.items:
        yield "market", f"cannot fight the next battle without {unit.needs_each_game}"
    if hireling := hireling_of(fighter):
        yield from (("market", terms) for terms in manual_hire_terms(hireling))


def _not_carried_out(book: Book, terms: Terms) -> Iterator[tuple[ReminderStep, str]]:
    for key, (step, words) in book.reminder_texts().effects.items():
        if key in terms:
            yield step, words.format(terms[key])
