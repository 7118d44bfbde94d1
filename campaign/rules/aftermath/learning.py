"""Choosing a new skill: which are open to a warrior, and what taking one sets in motion."""

from collections.abc import Iterable, Iterator

from campaign.rules.accounts import Account, Change
from campaign.rules.aftermath.magic import roll_spell
from campaign.rules.book.lores import find_lore, learn_lore, lore_names
from campaign.rules.book.skills import SPECIAL, Skill, skill_named, skills_on
from campaign.rules.book.summaries import owners_of, summary_text
from campaign.rules.book.warband_list import SkillTerms
from campaign.rules.dice import Dice, Option, about
from campaign.rules.ids import Thing, id_of
from campaign.rules.warband.effects import effects_of
from campaign.rules.warband.fighter import Fighter
from campaign.rules.warband.roster import SKILL_TABLE, Roster
from campaign.rules.warband.succession import COUNTS_AS

_NO_MUTATION = "None for now"


def open_skill_lists(roster: Roster, fighter: Fighter) -> tuple[str, ...]:
    """The skill lists that a warrior may choose from: his type's, and any that a rule or a new form opens."""
    # Where a list's skill table was never published, nothing is ruled out.
    unpublished = (*roster.book.skills().core, SPECIAL) if fighter.unit.skill_lists is None else ()
    opened = (effect.terms["opens_list"] for effect in effects_of(roster, fighter, "opens_list"))
    forms = [effect.terms["becomes"] for effect in effects_of(roster, fighter, "becomes")]
    forms += [name.removeprefix(COUNTS_AS) for name in fighter.conditions if name.startswith(COUNTS_AS)]
    grown_into = (name for unit in roster.list.units if unit.name in forms for name in unit.skill_lists or ())
    return tuple(dict.fromkeys((*roster.skill_lists(fighter), *unpublished, *opened, *grown_into)))


def ask_for_skill_table(roster: Roster, fighter: Fighter, dice: Dice) -> list[Change]:
    """Asks whose skill table to borrow, once, if the warband's list has none of its own."""
    choices = [each.name for each in roster.list.borrowable_skill_tables]
    if not choices or roster.skill_table or not fighter.is_hero:
        return []
    options = [Option(name, name, id=id_of(Thing.LIST, name)) for name in choices]
    chosen = dice.choose("Whose skill table does the warband use?", options, purpose="skill.table")
    return [Change(Account.CONDITION, 1, SKILL_TABLE + chosen, None, "Chosen")]


def skill_options(roster: Roster, fighter: Fighter, lists: Iterable[str] | None = None) -> list[Option]:
    """The skills of those lists, or of all his own, that he does not have. One he cannot take says why."""
    options: dict[str, Option] = {}
    owners = owners_of(roster.list, fighter)
    for name, skill in _skills_he_lacks(roster, fighter, lists):
        barred = next(_unmet_requirements(roster, fighter, skill), "")
        effect = summary_text(roster.book, skill.name, "skill", owners)
        effect = f"{_house_objection(roster, skill)} {effect}".strip()
        id = id_of(Thing.SKILL, skill.name, roster.list)
        options.setdefault(skill.name, Option(skill.name, skill.name, effect, barred, list_title(name), id))
    return list(options.values())


def _house_objection(roster: Roster, skill: Skill) -> str:
    """A ban or a cap is no bar to picking the skill, since it can be bent. The roster's limits then ask."""
    most = roster.house.caps.get(skill.name)
    if most is not None and sum(skill.name in other.skills for other in roster) >= most:
        return f"The warband is at the house limit of {most}."
    return roster.house.why_barred("skills", skill.name)


def can_learn_a_skill(roster: Roster, fighter: Fighter) -> bool:
    """Whether any skill of his own lists is open to him."""
    return any(not any(_unmet_requirements(roster, fighter, skill)) for _, skill in _skills_he_lacks(roster, fighter))


def _skills_he_lacks(
    roster: Roster, fighter: Fighter, lists: Iterable[str] | None = None
) -> Iterator[tuple[str, Skill]]:
    """Each skill that he could take or take again, with the name of its list."""
    offered = {name: skills_on(name, roster.list) for name in lists or open_skill_lists(roster, fighter)}
    if lists is None and fighter.unit.special_skills:
        offered[SPECIAL] = tuple(skill_named(name, roster.list) for name in fighter.unit.special_skills)
    known = {*fighter.skills, *fighter.unit.starting_skills}
    for name, skills in offered.items():
        yield from ((name, skill) for skill in skills if skill.repeatable or skill.name not in known)


def list_title(skill_list: str) -> str:
    return skill_list.replace("-", " ").capitalize()


def learn_skill(roster: Roster, fighter: Fighter, name: str, dice: Dice, reason: str) -> list[Change]:
    """The changes for learning a skill, with whatever comes with it: a second skill, a spell, a mutation."""
    effect = skill_named(name, roster.list).effect
    changes = [Change(Account.SKILL, 1, name, fighter.id, reason)]
    changes += [Change(Account.BONUS, more, stat, fighter.id, name) for stat, more in effect.get("stat", {}).items()]
    if lists := effect.get("skill_from"):
        options = skill_options(roster, fighter, lists)
        if any(not option.barred for option in options):
            why = f"{name} gives {fighter.label} another skill"
            second = dice.choose(why, options, purpose=about("skill.second", name), warrior=fighter.id)
            changes += learn_skill(roster, fighter, second, dice, name)
    if "needs_item" not in effect:
        for lore in filter(None, (find_lore(each, roster.list) for each in effect.get("learn_spell", ()))):
            changes += [*learn_lore(fighter, lore.name, name), roll_spell(roster, fighter, lore, dice, name)]
    if "buy_mutation" in effect:
        changes += choose_mutation(roster, fighter, dice, half_price=effect.get("half_price", False))
    return changes


def choose_mutation(roster: Roster, fighter: Fighter, dice: Dice, *, half_price: bool) -> list[Change]:
    """Asks which mutation he buys, if any, and returns the changes with its payment."""
    table = roster.book.mutation_tables()["mutations"]
    already = sum(fighter.conditions.get(each.name, 0) for each in table.list)
    prices = {each.name: table.price(each, already=already) // (2 if half_price else 1) for each in table.list}
    too_dear = f"The treasury has {roster.gold} gc"
    options = [
        Option(
            name,
            f"{name}: {price} gc",
            barred=too_dear if price > roster.gold else "",
            id=id_of(Thing.CONDITION, name),
            is_limit=True,
        )
        for name, price in prices.items()
    ]
    options.append(Option(_NO_MUTATION, _NO_MUTATION))
    chosen = dice.choose(f"A mutation for {fighter.label}", options, purpose="mutation", warrior=fighter.id)
    if chosen == _NO_MUTATION:
        return []
    mutation = next(each for each in table.list if each.name == chosen)
    paid = dice.fact(about("mutation.price", chosen), prices[chosen], warrior=fighter.id)
    return [*mutation.given_to(fighter.id), Change(Account.GOLD, -paid, reason=f"{chosen} for {fighter.name}")]


def _unmet_requirements(roster: Roster, fighter: Fighter, skill: Skill) -> Iterator[str]:
    needs, unit = skill.needs, fighter.unit
    terms = roster.list.skill_terms.get(skill.name, SkillTerms())
    leads = fighter == roster.leader
    if skill.name in roster.list.campaign.barred_skills or roster.list.is_among(needs.never):
        yield "Not in this warband"
    # A list's own terms name its types exactly, so they are read in place of the skill's looser words.
    if skill.name in unit.barred_skills or (not terms.only and roster.is_one_of(fighter, needs.not_warriors)):
        yield "Not for his type"
    if (needs.leader or terms.only == ("leader",)) and not leads:
        yield "Leader only"
    if terms.only and not ({unit.name, "leader" if leads else ""} & {*terms.only}):
        yield f"Only for: {', '.join(terms.only)}"
    if needs.warriors and not terms.only and not roster.is_one_of(fighter, needs.warriors):
        yield f"Only for: {', '.join(needs.warriors)}"
    if needs.spellcaster and not (lore_names(fighter) or fighter.spells):
        yield "Spellcasters only"
    for first in filter(None, (needs.skill, terms.requires, needs.rule)):
        if first not in (*fighter.skills, *fighter.conditions, *unit.rules):
            yield f"Needs {first} first"
    if fighter.xp < needs.xp:
        yield f"Needs {needs.xp} XP"
    if (most := terms.max or needs.max_per_warband) and sum(skill.name in other.skills for other in roster) >= most:
        yield f"At most {most} in the warband"
