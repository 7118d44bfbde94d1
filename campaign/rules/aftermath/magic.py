"""Spells that cost no advance: those a caster starts with, and those read from a book."""

from collections.abc import Sequence
from dataclasses import replace

from campaign.rules.accounts import Account, Change
from campaign.rules.book.hirelings import hireling_of
from campaign.rules.book.lores import Lore, Spell, find_lore, learn_lore, lore_names, spells_owed
from campaign.rules.dice import Dice, Option, about
from campaign.rules.ids import Thing, id_of
from campaign.rules.maps.benefits import giver_of, through
from campaign.rules.refusals import Refusal
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.held_effects import Effect
from campaign.rules.warband.roster import Roster

_STARTING = "Starting spell"
_ROLL = "Roll for a spell"
_READ = "Has read the "


def starting_spells(roster: Roster, caster: Fighter, dice: Dice) -> list[Change]:
    """Rolls or chooses the spells that a new caster starts with."""
    magic = hireling.magic if (hireling := hireling_of(caster)) else None
    names = magic.lores if magic else lore_names(caster) or caster.unit.lore_choice
    if magic and magic.spells == "all":
        known = [spell.name for lore in _lores(roster, names) for spell in lore.open_to(caster)]
        known += [str(magic.own_spell["name"])] if magic.own_spell else []
        return [Change(Account.SPELL, 1, spell, caster.id, _STARTING) for spell in known]
    lore = _choose_lore(roster, caster, names, dice)
    changes = learn_lore(caster, lore.name, _STARTING)
    owed = spells_owed(caster)
    if magic and isinstance(magic.spells, str):
        owed = dice.amount(
            magic.spells, f"How many spells {caster.label} knows", purpose="spell.count", warrior=caster.id
        )
    # A spell with no number in a lore that is otherwise rolled for is always known.
    unrolled = (spell for spell in lore.open_to(caster) if not (spell.roll or spell.is_added))
    given = [spell.name for spell in unrolled if any(other.roll for other in lore.spells)]
    for number in range(owed):
        knowing = _knowing(caster, changes)
        if always := next((name for name in given if name not in knowing.spells), None):
            changes.append(Change(Account.SPELL, 1, always, caster.id, _STARTING))
        else:
            changes.append(
                roll_spell(roster, knowing, lore, dice, _STARTING, which=f"Starting spell {number + 1} of {owed}: ")
            )
    return changes


def readable_tomes(roster: Roster, reader: Fighter) -> list[Effect]:
    """The books that he carries and can learn from. A priest is no wizard, so he too needs a skill that reads them."""
    if not (reader.is_hero and reader.models) or spells_owed(reader):
        return []
    found = effects_of(roster, reader, "learn_spell")
    can_read = _wizardry(roster, reader) or any("needs_item" in effect.terms for effect in found)
    books = (effect for effect in found if effect.account is Account.ITEM and can_read)
    return [book for book in books if _READ + book.source not in reader.conditions]


def read_tome(roster: Roster, reader: Fighter, dice: Dice) -> list[Change]:
    """Learns a spell from the first book that he can read, and marks the book as read."""
    book, own = readable_tomes(roster, reader)[0], _wizardry(roster, reader)
    names = [name for each in book.terms["learn_spell"] for name in (own if each == "own" else [each])]
    lore = _choose_lore(roster, reader, names, dice)
    read = Change(Account.CONDITION, 1, _READ + book.source, reader.id, "Read")
    learnt = [*learn_lore(reader, lore.name, book.source), roll_spell(roster, reader, lore, dice, book.source)]
    return [*learnt, book.used_up("Read") if "use" in book.terms else read]


def _wizardry(roster: Roster, caster: Fighter) -> list[str]:
    return [lore.name for lore in _lores(roster, lore_names(caster)) if lore.kind == "spells"]


def _lores(roster: Roster, names: Sequence[str]) -> list[Lore]:
    return [lore for name in dict.fromkeys(names) if (lore := find_lore(name, roster.list))]


def _choose_lore(roster: Roster, caster: Fighter, names: Sequence[str], dice: Dice) -> Lore:
    lores = {lore.name: lore for lore in _lores(roster, names)}
    if not lores:
        raise Refusal(f"This site does not know {caster.label}'s lore. Add his spells by hand.")
    options = [Option(name, name, id=id_of(Thing.LORE, name, roster.list)) for name in lores]
    why = f"Which lore for {caster.label}?"
    return lores[dice.choose_unless_only(why, options, purpose="spell.lore", warrior=caster.id)]


def _knowing(caster: Fighter, learnt: Sequence[Change]) -> Fighter:
    spells = {**caster.spells, **{change.key: 1 for change in learnt if change.account is Account.SPELL}}
    return replace(caster, balances={**caster.balances, Account.SPELL: spells})


def roll_spell(roster: Roster, fighter: Fighter, lore: Lore, dice: Dice, reason: str, *, which: str = "") -> Change:
    """Rolls a random spell from a lore. One that he knows is rolled again or made easier, as he likes."""
    if source := giver_of(roster, "chooses_spells"):
        return choose_spell(fighter, lore, dice, reason + through(source, "chosen"))
    spells = lore.open_to(fighter)
    by_roll = {spell.roll: spell for spell in spells if spell.roll}
    if not by_roll:
        return choose_spell(fighter, lore, dice, reason)
    can_find_new = any(spell.name not in fighter.spells for spell in by_roll.values())
    why = f"{which}{lore.name} for {fighter.label}"
    if own := [spell for spell in spells if spell.is_added and not spell.roll and spell.name not in fighter.spells]:
        options = [Option(_ROLL, _ROLL), *(Option(each.name, each.name, each.summary, id=each.id) for each in own)]
        if (chosen := dice.choose(why, options, purpose="spell.house", warrior=fighter.id)) != _ROLL:
            return Change(Account.SPELL, 1, chosen, fighter.id, reason)
    banned = {spell.roll: spell for spell in lore.barred_to(fighter)}
    while True:
        # A lore of three spells is rolled on a D3.
        die = "D3" if max(spell.roll or 0 for spell in lore.spells) == 3 else "D6"
        score = dice.roll(die, why, purpose=about("spell.roll", lore.name), warrior=fighter.id)
        if score in banned and _keeps(fighter, banned[score], dice):
            return Change(Account.SPELL, 1, banned[score].name, fighter.id, reason)
        spell = by_roll.get(score)
        if spell and (spell.name not in fighter.spells or not can_find_new or _eases(fighter, spell, dice)):
            return Change(Account.SPELL, 1, spell.name, fighter.id, reason)
        why = f"Roll again: {lore.name} for {fighter.label}"


def choose_spell(fighter: Fighter, lore: Lore, dice: Dice, reason: str) -> Change:
    notes = dict.fromkeys(fighter.spells, "Known: difficulty −1")
    notes |= {spell.name: "Banned in this campaign" for spell in lore.barred_to(fighter)}
    options = [
        Option(
            spell.name,
            spell.name,
            notes.get(spell.name, spell.difficulty_text),
            id=f"{Thing.SPELL}:{spell.id}" if spell.id else str(spell.roll),  # a list's own has only its number
        )
        for spell in (*lore.open_to(fighter), *lore.barred_to(fighter))
    ]
    chosen = dice.choose(f"{lore.name} for {fighter.label}", options, purpose="spell.choice", warrior=fighter.id)
    return Change(Account.SPELL, 1, chosen, fighter.id, reason)


def _keeps(fighter: Fighter, banned: Spell, dice: Dice) -> bool:
    options = (Option("again", "Roll again"), Option("keep", "Keep it", "This breaks a house rule"))
    why, purpose = f"{banned.name} is banned in this campaign", about("spell.banned", banned.name)
    return dice.offer(why, options, purpose=purpose, warrior=fighter.id, default="again") == "keep"


def _eases(fighter: Fighter, spell: Spell, dice: Dice) -> bool:
    if spell.difficulty == "auto":
        return False
    options = (Option("easier", "Lower its difficulty by 1"), Option("again", "Roll again"))
    why = f"{fighter.label} already knows {spell.name}"
    return dice.choose(why, options, purpose=about("spell.known", spell.name), warrior=fighter.id) == "easier"
