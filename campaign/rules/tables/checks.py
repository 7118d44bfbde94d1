"""Checks a pack's tables against the book: gaps, overlaps, unknown names, effects out of place, and loops."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

from campaign.rules.aftermath.advances import ADVANCE_EFFECTS
from campaign.rules.aftermath.serious_injuries import counts_among_several
from campaign.rules.book.book import Book
from campaign.rules.book.skills import SPECIAL
from campaign.rules.documents import InvalidField, at
from campaign.rules.names import look_up, look_up_name, normalise_name
from campaign.rules.tables.effects import Terms, list_effects, map_names, walk
from campaign.rules.tables.table import (
    ADVANCE_TABLES,
    AFTER_THE_BATTLE,
    AT_THE_TABLE,
    BOOK_TABLES,
    DICE,
    HENCHMAN_ADVANCES,
    HERO_ADVANCES,
    HERO_INJURIES,
    HIRED_SWORD_INJURIES,
    INCOME,
    INJURY_TABLES,
    LOCATIONS,
    SHARDS_FOUND,
    DiceTable,
    SecondChance,
    TableResult,
    When,
    Who,
    list_scores,
    read_rolls,
    write_rolls,
)
from campaign.rules.tables.wording import WHEN, WHO

PROCEDURES_OF = {
    HERO_INJURIES: ("multiple injuries", "lose an eye", "robbed", "bitter enmity", "captured", "pit fight"),
    HERO_ADVANCES: ("new skill",),
    HENCHMAN_ADVANCES: ("promotion",),
}
# The effects that only some tables can have, and the one effect that each of two tables must have.
ONLY_ON: dict[str, tuple[str, ...]] = {
    "procedure": tuple(PROCEDURES_OF),
    "serious_injury": (HIRED_SWORD_INJURIES,),
    "prices": (INCOME,),
    **dict.fromkeys(("raise", "raise_by_die"), ADVANCE_TABLES),
    **dict.fromkeys(("artefact", "blessing", "prisoner", "explorer", "jewels", "gold_unless_double"), (LOCATIONS,)),
    **dict.fromkeys(("standing", "witnesses"), (LOCATIONS,)),
}
SOLE_EFFECT = {SHARDS_FOUND: "shards", INCOME: "prices"}
_WHO_CAN_ROLL = {
    When.BEFORE_BATTLE: (Who.GAME, Who.WARBAND, Who.CHOSEN_WARRIOR),
    When.DURING_GAME: (Who.GAME, Who.WARBAND, Who.CHOSEN_WARRIOR),
    **dict.fromkeys(AFTER_THE_BATTLE, (Who.WARBAND, Who.EACH_HERO, Who.CHOSEN_WARRIOR)),
}
_OF_A_WHOLE_TABLE = ("text", "when", "who", "optional", "only", "warbands")


def apply_tables(lower: Mapping[str, DiceTable], tables: Iterable[DiceTable]) -> dict[str, DiceTable]:
    """The tables in force once a pack's are laid over those. Changes to a table that is not there are passed over."""
    merged = dict(lower)
    for table in tables:
        if table.dice:
            merged[table.name] = table
        elif table.name in merged:
            merged[table.name] = merged[table.name].changed_by(table)
    return merged


def check_rolls(rolls: Sequence[str], dice: str, *, is_whole: bool) -> list[str]:
    """The rolls of a table's results, tidily written. Raises `InvalidField` at an overlap or a gap."""
    taken, tidy = set[int](), []
    for place, roll in enumerate(rolls):
        with at("results", place, "roll"):
            scores = read_rolls(roll, dice)
            if twice := taken.intersection(scores):
                raise InvalidField(f"Another result has {write_rolls(twice, dice)} already.")
        taken.update(scores)
        tidy.append(write_rolls(scores, dice))
    if is_whole and (gap := set(list_scores(dice)) - taken):
        raise InvalidField(f"There is no result for {write_rolls(gap, dice)}.", "results")
    return tidy


class TableChecker:
    """Checks one pack's tables, to be laid over a book. `renamed_types` leads from a type's former name to today's."""

    def __init__(self, book: Book, tables: Sequence[DiceTable], renamed_types: Mapping[str, str] | None = None) -> None:
        self.book, self.given, self.lower, self.renamed_types = book, tables, book.tables(), renamed_types or {}
        self.names = {name: name for name in self.lower}
        for table in tables:
            self.names.setdefault(find_name(table.name, self.names), table.name)

    def check(self) -> tuple[DiceTable, ...]:
        """The tables with every name as the book spells it. Raises `InvalidField` at the first fault."""
        checked: dict[str, DiceTable] = {}
        for place, table in enumerate(self.given):
            with at(place):
                if (name := find_name(table.name, self.names)) in checked:
                    raise InvalidField(f"There is a table called {name} already.", "name")
                checked[name] = self._check_table(table.replacing(name=name))
        merged = apply_tables(self.lower, checked.values())
        for place, name in enumerate(checked):
            with at(place):
                _check_in_force(merged[name])
        _check_loops(merged, list(checked))
        return tuple(checked.values())

    def _check_table(self, table: DiceTable) -> DiceTable:
        base = self.lower.get(table.name) if table.name in BOOK_TABLES or not table.dice else None
        if base:
            if table.dice and table.dice.casefold() != base.dice.casefold():
                raise InvalidField(f"{base.name} is a table of the book's, which is rolled on {base.dice}.", "name")
            if spare := next((key for key in _OF_A_WHOLE_TABLE if key in table.as_written()), None):
                raise InvalidField(f"{base.name} exists already, so only its results can be changed.", spare)
            dice, table = base.dice, table.replacing(dice="")
        else:
            table = self._check_use(table)
            dice = table.dice
        if table.sizes and (table.name != INCOME or list(table.sizes) != sorted({1, *table.sizes})):
            raise InvalidField(f"Only {INCOME} has sizes. They start at 1 and rise, as in 1, 4, 7.", "sizes")
        results, chances = [], []
        for place, roll in enumerate(check_rolls([each.roll for each in table.results], dice, is_whole=not base)):
            with at("results", place):
                results.append(self._check_result(table.name, table.results[place]).model_copy(update={"roll": roll}))
        for place, chance in enumerate(table.second_chances):
            with at("second_chances", place):
                chances.append(self._check_chance(table.name, dice, chance))
        return table.replacing(results=tuple(results), second_chances=tuple(chances))

    def _check_use(self, table: DiceTable) -> DiceTable:
        dice = table.dice.upper().removeprefix("1")
        if dice not in DICE:
            raise InvalidField(f"A table is rolled on one of {', '.join(DICE)}.", "dice")
        if table.who not in (allowed := _WHO_CAN_ROLL.get(table.when, tuple(Who))):
            choices = "; ".join(WHO[each].lower() for each in allowed)
            raise InvalidField(f"For “{WHEN[table.when]}”, choose from: {choices}.", "who")
        if table.second_chances and table.when in AT_THE_TABLE:
            raise InvalidField("A roll at the table is simply rolled again there.", "second_chances")
        is_for_warriors = table.who in (Who.EACH_HERO, Who.CHOSEN_WARRIOR) or table.when is When.IN_PLACE_OF_SKILL
        if table.only and not is_for_warriors:
            raise InvalidField("Only a table that is rolled for a warrior can name types of warrior.", "only")
        with at("only"):
            only = tuple(look_up(name, self._unit_names, "type of warrior") for name in table.only)
        with at("warbands"):
            return table.replacing(dice=dice, only=only, warbands=self.check_lists(table.warbands))

    def _check_result(self, table: str, result: TableResult) -> TableResult:
        if result.variants and table in (*ADVANCE_TABLES, *SOLE_EFFECT):
            raise InvalidField(f"{table} is the same for every warband.", "variants")
        variants = []
        for place, variant in enumerate(result.variants):
            with at("variants", place):
                lists, effects = self.check_lists(variant.warbands), self._check_effects(table, variant.effects)
                variants.append(variant.model_copy(update={"warbands": lists, "effects": effects}))
        with at("effects"):
            effects = self._check_effects(table, result.effects)
        return result.model_copy(update={"effects": effects, "variants": tuple(variants)})

    def _check_effects(self, table: str, effects: Terms) -> dict[str, Any]:
        outermost = list_effects(effects)
        if (sole := SOLE_EFFECT.get(table)) and (list(effects) != [sole] or str(effects[sole]).strip("[]")[0] == "-"):
            raise InvalidField(f"Each result of {table} gives its {sole}, and nothing else.")
        if table == SHARDS_FOUND and not isinstance(effects["shards"], int):
            raise InvalidField("Give a number of shards, not dice.")
        if table in ADVANCE_TABLES and sum(not ADVANCE_EFFECTS.isdisjoint(each) for each in outermost) > 1:
            raise InvalidField("A result is one advance: a characteristic, a skill, a promotion or another roll.")
        for terms in walk(effects):
            for key, value in terms.items():
                if table not in ONLY_ON.get(key, (table,)) or (key, table) == ("roll_again", LOCATIONS):
                    raise InvalidField(f'A result of {table} cannot have "{key}".')
                is_advance = key in ("raise", "raise_by_die", "roll_again") and table in ADVANCE_TABLES
                if (key == "procedure" or is_advance) and not any(terms == each for each in outermost):
                    raise InvalidField(f'"{key}" cannot be inside another effect.')
                if key == "procedure" and value not in PROCEDURES_OF[table]:
                    raise InvalidField(f"The procedures of {table} are: {', '.join(PROCEDURES_OF[table])}.")
                if key == "roll_again" and is_advance and len(outermost) > 1:
                    raise InvalidField("An advance that is rolled again cannot give anything else.")
        return map_names(effects, self._spell)

    def _check_chance(self, table: str, dice: str, chance: SecondChance) -> SecondChance:
        if table in (LOCATIONS, *SOLE_EFFECT):
            raise InvalidField(f"{table} has no second chances.")
        if chance.needs and table in ADVANCE_TABLES:
            raise InvalidField("An advance can be rolled again, but not escaped.", "needs")
        if bool(chance.has) == bool(chance.holds):
            raise InvalidField("Name what he has, or else what his warband holds.", "has")
        with at("rolls"):
            rolls = chance.rolls and write_rolls(read_rolls(chance.rolls, dice), dice)
        with at("has"):
            thing = chance.has and (self.book.find_item(chance.has) or self.book.find_skill(chance.has))
            has = (
                thing.name
                if thing
                else chance.has and look_up_name(chance.has, self._belongings, "item, skill or rule")
            )
        return chance.model_copy(update={"has": has, "rolls": rolls})

    def check_lists(self, names: Sequence[str]) -> tuple[str, ...]:
        return tuple(look_up(name, self._list_names, "warband list") for name in names)

    def _spell(self, key: str, name: str) -> str:
        book = self.book
        match key:
            case "item" | "wears":
                return (book.find_item(name) or look_up(name, book.equipment(), "item")).name
            case "skill":
                return (book.find_skill(name) or look_up(name, self._skills, "skill")).name
            case "table":
                if (found := look_up(name, self.names, "table")) in BOOK_TABLES:
                    raise InvalidField(f"{found} has a step of its own, so no result can lead to it.")
                return found
            case "opens_list" | "picks_skill":
                return look_up_name(name, (*book.skills().core, SPECIAL), "skill list")
            case "extra_warrior":
                return look_up(name, self._unit_names, "type of warrior")
        return find_name(name, self._conditions)

    @cached_property
    def _skills(self) -> dict[str, Any]:
        return {skill.name: skill for skill in self.book.skills().known_to("").values()}

    @cached_property
    def _conditions(self) -> dict[str, str]:
        results = (result for table in (*self.lower.values(), *self.given) for result in table.results)
        gained = (terms["gains_rule"] for each in results for terms in walk(each.effects) if "gains_rule" in terms)
        mutations = (each.name for table in self.book.mutation_tables().values() for each in table.list)
        names: dict[str, str] = {}
        for name in (*self.book.effects(), *mutations, *gained):
            names.setdefault(find_name(name, names), name)
        return names

    @cached_property
    def _belongings(self) -> list[str]:
        return [*self._conditions, *self.book.equipment(), *self._skills]

    @cached_property
    def _unit_names(self) -> dict[str, str]:
        units = (unit.name for each in self.book.lists().values() for unit in each.units)
        names = {name: name for name in (*units, *self.book.hirelings())}
        return {old: new for old, new in self.renamed_types.items() if new in names} | names

    @cached_property
    def _list_names(self) -> dict[str, str]:
        lists = self.book.lists().values()
        groups = (group for each in lists for group in (each.family or each.slug, *each.groups))
        slugs = (*self.book.list_groups(), *groups, *self.book.list_slugs())
        return {slug: slug for slug in slugs} | {each.name: each.slug for each in lists}


def find_name(name: str, known: Iterable[str]) -> str:
    """The known name that is spelt like this one, or else this one."""
    wanted = normalise_name(name)
    return next((each for each in known if normalise_name(each) == wanted), name)


def _check_in_force(table: DiceTable) -> None:
    """Checks what only the whole table can show, with its changes applied."""
    rolls_again = (any("roll_again" in terms for terms in _every_effect(result)) for result in table.results)
    if all(rolls_again):
        raise InvalidField("Every result says to roll again, so the rolling would never end.", "results")
    has_several = any(terms.get("procedure") == "multiple injuries" for r in table.results for terms in walk(r.effects))
    if has_several and not any(map(counts_among_several, table.results)):
        raise InvalidField("Multiple Injuries would roll every result again, and never end.", "results")
    for result in table.results if table.name == INCOME else ():
        if (given := len(result.effects["prices"])) != len(table.sizes):
            problem = f"{result.name} has {given} prices. Give {len(table.sizes)}, one for each size of warband."
            raise InvalidField(problem, "results")


def _check_loops(tables: Mapping[str, DiceTable], checked: list[str]) -> None:
    graph = {name: set(tables_led_to(table)) for name, table in tables.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        place = max((checked.index(name) for name in loop if name in checked), default=0)
        raise InvalidField(f"These tables lead round in a loop: {' → '.join(loop)}.", place, "results") from None


def tables_led_to(table: DiceTable) -> Iterator[str]:
    """The names of the other tables that its results can call for a roll on."""
    for terms in (terms for result in table.results for terms in _every_effect(result)):
        yield from [terms["table"]] if "table" in terms else ()
        yield from [HERO_INJURIES] if "serious_injury" in terms else ()
        yield from INJURY_TABLES if "out_of_action" in terms else ()


def _every_effect(result: TableResult) -> Iterator[Terms]:
    for effects in (result.effects, *(variant.effects for variant in result.variants)):
        yield from walk(effects)
