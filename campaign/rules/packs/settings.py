"""What a setting brings besides goods and dice: a word for wyrdstone, conditions, scenario tables, objectives."""

from collections.abc import Iterator
from functools import cache

from campaign.rules.aftermath.reminders import ReminderTexts
from campaign.rules.book.book import Book
from campaign.rules.book.summary import Summary
from campaign.rules.documents import InvalidField, at
from campaign.rules.house_rules import TITLES, HouseRules
from campaign.rules.packs.effect_checks import check_effect
from campaign.rules.packs.entries import with_types
from campaign.rules.packs.section import RuleDifference, Section, check_names_differ
from campaign.rules.ruleset import Ruleset
from campaign.rules.tables.checks import TableChecker

# The effects that only a pack's conditions have, each with the values that it can take.
_OWN_EFFECTS = {"percent_off": range(1, 101), "rounds_up": (True,), "curse": (True,)}


class Wyrdstone(Section):
    """The `wyrdstone_called` key. It also rewords the book's summaries and reminders."""

    book_keys = ("wyrdstone_called",)

    def apply(self, book: Book, rules: HouseRules) -> Book:
        def summaries() -> list[Summary]:
            reworded = {each.text: rules.reword(each.text) for each in book.plain.summaries()}
            return [each._replace(text=reworded.get(each.text, each.text)) for each in book.summaries()]

        def reminder_texts() -> ReminderTexts:
            usual = book.plain.reminder_texts().effects
            effects = {key: (step, rules.reword(words)) for key, (step, words) in usual.items()}
            return book.reminder_texts().model_copy(update={"effects": effects})

        return book.having(summaries=cache(summaries), reminder_texts=cache(reminder_texts))

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        if word := ruleset.house.wyrdstone_called:
            yield RuleDifference(
                "Rules", TITLES["wyrdstone_called"], f"It is called {word}, and is found and sold as usual."
            )


class Conditions(Section):
    """Boons and curses that a table's `gains_rule` gives, with what each does."""

    book_keys = ("conditions",)

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        check_names_differ(rules, "conditions", "a condition")
        checked = []
        for place, condition in enumerate(rules.conditions):
            with at("conditions", place, "effect"):
                effect = with_types(condition.effect)
                for key, value in effect.items():
                    if key not in _OWN_EFFECTS:
                        check_effect({key: value}, book)
                    elif value not in _OWN_EFFECTS[key]:
                        wanted = "a number from 1 to 100" if key == "percent_off" else "true"
                        raise InvalidField(f"Write {wanted}, or leave it out.", key)
            checked.append(condition.model_copy(update={"effect": effect}))
        return rules.model_copy(update={"conditions": tuple(checked)})

    def apply(self, book: Book, rules: HouseRules) -> Book:
        summaries = [Summary("rule", each.name, each.summary) for each in rules.conditions]
        names = {each.name for each in rules.conditions}
        return book.having(
            effects=cache(lambda: {**book.effects(), **{each.name: each.effect for each in rules.conditions}}),
            summaries=cache(lambda: [*summaries, *(each for each in book.summaries() if each.name not in names)]),
        )

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for each in ruleset.house.conditions:
            yield RuleDifference(
                TITLES["conditions"], each.name, each.summary, version=str(sorted(each.effect.items()))
            )


class ScenarioTables(Section):
    """The 2D6 tables that pick a scenario."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        check_names_differ(rules, "scenario_tables", "a scenario table")
        return rules

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for table in ruleset.house.scenario_tables:
            rows = "; ".join(f"{roll} {name}" for roll, name in sorted(table.results.items()))
            text = "Roll 2D6. On any roll that is not listed, the lowest rating chooses."
            yield RuleDifference(TITLES["scenario_tables"], table.name, text, (f"{rows}.",))


class Objectives(Section):
    """The goals among which each warband picks one in secret."""

    def check(self, rules: HouseRules, book: Book, before: HouseRules) -> HouseRules:
        check_names_differ(rules, "objectives", "an objective")
        checker, checked = TableChecker(book, ()), []
        for place, objective in enumerate(rules.objectives):
            with at("objectives", place):
                check_names_differ(objective, "deeds", "a deed")
            with at("objectives", place, "warbands"):
                checked.append(objective.model_copy(update={"warbands": checker.check_lists(objective.warbands)}))
        return rules.model_copy(update={"objectives": tuple(checked)})

    def describe(self, ruleset: Ruleset, plain: Book) -> Iterator[RuleDifference]:
        for each in ruleset.house.objectives:
            yield RuleDifference(TITLES["objectives"], each.name, each.text, tuple(each.describe()))
