"""A table and its effects in words for players."""

from collections.abc import Iterator
from typing import Any

from campaign.rules.book.book import Book
from campaign.rules.tables.effects import Terms, list_effects, read_effects
from campaign.rules.tables.table import DiceTable, SecondChance, TableResult, When, Who
from campaign.rules.words import capitalised, counted, join_names

WHEN = {
    When.BEFORE_BATTLE: "Before the battle",
    When.DURING_GAME: "During a game, whenever it is called for",
    When.AFTER_INJURIES: "After injuries",
    When.AFTER_ADVANCES: "After advances",
    When.AFTER_EXPLORATION: "After exploring",
    When.AFTER_INCOME: "After selling wyrdstone",
    When.IN_PLACE_OF_SKILL: "In place of a new skill, if the player chooses",
    When.FROM_ANOTHER_TABLE: "Only when another table says so",
}
WHO = {
    Who.GAME: "One roll for the whole game",
    Who.WARBAND: "One roll for the warband",
    Who.EACH_HERO: "One roll for each Hero",
    Who.CHOSEN_WARRIOR: "One roll for a warrior of the player's choice",
}
PROCEDURES = {
    "multiple injuries": "rolls D6 more injuries",
    "lose an eye": "loses an eye and 1 BS, and retires if it is his second",
    "robbed": "loses all his equipment",
    "bitter enmity": "hates his enemy",
    "captured": "is captured",
    "pit fight": "fights in the Pits",
    "new skill": "takes a new skill or spell",
    "promotion": "one of the group becomes a Hero",
}
# Each is filled in with the effect's value.
_PHRASES = {
    "name": "{}",
    "xp": "+{} XP",
    "shared_xp": "{} XP shared among the Heroes",
    "wears": "{} for the warrior",
    "skill": "learns {}",
    "gains_rule": "gains {}",
    "opens_list": "may take {} skills",
    "picks_skill": "learns one of the {} skills",
    "new_spell": "learns a random spell",
    "witnesses": "on a D6 roll of 1–3 word spreads, and the warband is shunned here from then on",
    "table": "roll on {}",
    "jewels": "jewels worth {} gc",
    "dies": "dies",
    "leaves": "leaves the warband",
    "serious_injury": "rolls on Hero injuries",
    "out_of_action": "rolls for injury",
    "mutation": "gains a mutation of the player's choice",
    "lose_stash": "the stash's wyrdstone and valuables are lost",
    "artefact": "a magical artefact",
    "blessing": "a weapon is blessed",
    "prisoner": "a freed prisoner may join",
}
_RECIPIENTS = {
    "leader": "the leader",
    "hero": "a chosen Hero",
    "explorer": "a Hero who explored",
    "each_warrior": "each model",
    "warband": "the warband",
    "spellcaster": "a spellcaster",
    "standing": "for those who did not go out of action",
}


def describe_effects(terms: Terms) -> str:
    """Effects as one phrase, such as "+D6 gc, misses 1 game"."""
    own = {key: value for key, value in terms.items() if key not in ("label", "needs")}
    return ", ".join(map(_describe, list_effects(read_effects(own))))


def describe_result(result: TableResult, book: Book) -> str:
    """A result's words and all that it does, without its roll or name."""
    variants = (
        f"For {_lists(each.warbands, book)}: {describe_effects(each.effects) or 'nothing'}" for each in result.variants
    )
    sentences = (result.text, capitalised(describe_effects(result.effects)), *variants)
    return " ".join(each if each[-1] in ".!?" else f"{each}." for each in sentences if each)


def describe_row(result: TableResult, book: Book) -> str:
    """A whole row, as in "22 Leg Wound. M −1."."""
    return f"{result.roll.replace('-', '–')} {result.name.rstrip('.')}. {describe_result(result, book)}".strip()


def describe_chance(chance: SecondChance) -> str:
    who = f"Whoever has {chance.has}" if chance.has else f"A warband that holds {chance.holds}"
    what = f"a roll of {chance.rolls.replace('-', '–')}" if chance.rolls else "a harmful result"
    if not chance.needs:
        return f"{who} may roll again once after {what}. The second result stands."
    return f"{who} escapes {what}{f' on a D6 roll of {chance.needs}+' if chance.needs > 1 else ''}."


def describe_sizes(sizes: tuple[int, ...]) -> str:
    ends = [f"–{size - 1}" for size in sizes[1:]]
    bands = (f"{size}{end}" for size, end in zip(sizes, [*ends, " or more"], strict=True))
    return f"Prices are for warbands of {join_names(list(bands))} warriors."


def describe_when_rolled(table: DiceTable, book: Book) -> str:
    """When a club's table is rolled, and for whom."""
    return " ".join(_sentences_of_use(table, book))


def _sentences_of_use(table: DiceTable, book: Book) -> Iterator[str]:
    yield f"{table.dice}. {WHEN[table.when]}."
    if table.when not in (When.IN_PLACE_OF_SKILL, When.FROM_ANOTHER_TABLE):
        yield f"{WHO[table.who]}{', if the player chooses' if table.optional else ''}."
    if table.only:
        yield f"Only for: {', '.join(table.only)}."
    if table.warbands:
        yield f"Only in {_lists(table.warbands, book)}."
    if table.text:
        yield table.text


def _lists(slugs: tuple[str, ...], book: Book) -> str:
    """The names of those lists. A slug may also be of a group of lists, which has no other name."""
    return join_names([book.list_for(slug, slug.replace("-", " ")).name for slug in slugs])


def _signed(amount: int | str) -> str:
    return f"−{text[1:]}" if (text := str(amount)).startswith("-") else f"+{text}"


def _describe(effect: dict[str, Any]) -> str:
    key, value = next(iter(effect.items()))
    match key:
        case "gold":
            return f"{_signed(value)} gc"
        case "shards":
            return _signed(counted(value, "shard"))
        case "counter":
            return f"{_signed(effect.get('amount', 1))} {value}"
        case "item" | "extra_warrior":
            goods = value if effect.get("quantity", 1) == 1 else f"{effect['quantity']} × {value}"
            return f"{goods} for the stash" if key == "item" else f"{goods} to join free"
        case "miss_games":
            return f"misses {counted(value, 'game')}"
        case "lose_skills":
            return f"loses {counted(value, 'skill')}"
        case "lifts_curses":
            return "a curse is lifted" if value == 1 else f"up to {value} curses are lifted"
        case "stat" | "bonus":
            changes = ", ".join(f"{stat} {_signed(amount)}" for stat, amount in value.items())
            return changes if key == "stat" else f"{changes}, not counted towards his maximum"
        case "roll_again":
            return "roll again" if value == 1 else f"roll {value} more times"
        case "procedure":
            return PROCEDURES.get(value, value)
        case "raise":
            return f"+1 {' or '.join(value)}"
        case "raise_by_die":
            return f"+1 {value[0]} on a D6 roll of 1–3, or else +1 {value[1]}"
        case "prices":
            return f"{', '.join(map(str, value))} gc"
    return _PHRASES[key].format(value) if key in _PHRASES else _describe_nested(key, value, effect)


def _describe_nested(key: str, value: Any, effect: dict[str, Any]) -> str:
    def inner(terms: Terms) -> str:
        return describe_effects(terms) or "nothing"

    match key:
        case "roll":
            rows = (f"{roll.replace('-', '–')}: {inner(each)}" for roll, each in value["results"].items())
            return f"roll {value['dice']} ({'; '.join(rows)})"
        case "test":
            passed, failed = (inner(effect.get(each, {})) for each in ("passed", "failed"))
            return f"test on {value} (passed: {passed}; failed: {failed})"
        case "either":
            choices = (f"{each['label']}: {inner(each)}" for each in value)
            return f"choose ({'; or '.join(choices)})"
        case "each":
            return ", ".join(inner(each) + (f" on {each['needs']}+" if "needs" in each else "") for each in value)
        case "gold_unless_double":
            return f"+2D6x{value['times']} gc (on a double, instead: {inner(value['double'])})"
    return f"{_RECIPIENTS[key]} ({inner(value)})"
