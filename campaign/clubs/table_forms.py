"""The form that edits one dice table: a club's own, or its changes to the book's or a pack's."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.clubs import house
from campaign.clubs.models import Campaign, Member
from campaign.clubs.table_rows import ChanceFields, ResultFields, list_effect_choices
from campaign.rules.documents import Document, DocumentError, InvalidField, KeyPath
from campaign.rules.names import LONGEST_NAME
from campaign.rules.packs.tables import tables_under
from campaign.rules.refusals import Refusal
from campaign.rules.tables.checks import SOLE_EFFECT, check_rolls, find_name, tables_led_to
from campaign.rules.tables.table import (
    AT_THE_TABLE,
    DICE,
    INCOME,
    LOCATIONS,
    MOST_CHANCES,
    MOST_RESULTS,
    DiceTable,
    When,
    Who,
    list_scores,
    read_rolls,
)
from campaign.rules.tables.wording import WHEN, WHO
from campaign.web.refusals import UseCaseForm

KEY = "tables"
_OF_AN_OWN_TABLE = ("name", "dice", "text", "when", "who", "optional", "only", "warbands")


class TableForm(UseCaseForm):
    """A whole table as it is typed. Of one that the book or a pack has, only the rolls that differ are saved."""

    seen = forms.CharField(widget=forms.HiddenInput)
    name = forms.CharField(label="Name", max_length=LONGEST_NAME)
    dice = forms.ChoiceField(label="Dice", choices=[(each, each) for each in DICE])
    when = forms.ChoiceField(label="When it is rolled", choices=[(str(key), words) for key, words in WHEN.items()])
    who = forms.ChoiceField(label="For whom", choices=[(str(key), words) for key, words in WHO.items()])
    optional = forms.BooleanField(label="The player may skip it", required=False)
    text = forms.CharField(label="Words above the table (optional)", max_length=500, required=False)
    only = forms.CharField(
        label="Only for these types of warrior (optional)", required=False, help_text="Such as Magister, Mutant."
    )
    warbands = forms.CharField(
        label="Only in these warband lists (optional)", required=False, help_text="With commas between them."
    )
    sizes = forms.CharField(
        label="Warband sizes", help_text="The smallest size that each price is for, such as 1, 4, 7, 10, 13, 16."
    )

    def __init__(self, campaign: Campaign, name: str, posted: QueryDict | None, dice: str = "D6") -> None:
        """`name` is that of a table in force, or empty for a new one on `dice`."""
        own = campaign.own_rules
        self.campaign, self.table_name = campaign, name
        self.table = campaign.ruleset.book.tables().get(name)
        self.entry = next((table for table in own.tables if table.name == name), None)
        # The table that the club's part only changes.
        self.base = None if self.entry and self.entry.dice else tables_under(campaign.ruleset.book.plain, own).get(name)
        initial = {"seen": house.entry_checksum(own, KEY, name), "dice": dice, "when": When.AFTER_EXPLORATION}
        super().__init__(posted, initial=initial | {"who": Who.WARBAND} | _as_typed(self.table))
        for key in (*(_OF_AN_OWN_TABLE if self.base else ()), *(() if name == INCOME else ("sizes",))):
            del self.fields[key]
        self.results, self.chances = self._read_rows(posted) if posted is not None else self._open_rows(dice)
        self.results_error = ""

    @property
    def effect_choices(self) -> list[tuple[str, str]]:
        return list_effect_choices(self.table_name)

    @property
    def sole_effect(self) -> str:
        return SOLE_EFFECT.get(self.table_name, "")

    @property
    def takes_chances(self) -> bool:
        is_at_the_table = self.base is not None and self.base.when in AT_THE_TABLE
        return not (self.sole_effect or self.table_name == LOCATIONS or is_at_the_table)

    @property
    def result_fields(self) -> list[ResultFields]:
        """Its results, and an empty row if there is room."""
        return [*self.results, ResultFields()][:MOST_RESULTS]

    @property
    def chance_fields(self) -> list[ChanceFields]:
        return [*self.chances, ChanceFields()][:MOST_CHANCES]

    @property
    def has_errors(self) -> bool:
        in_rows = any(row.has_errors for row in self.results) or any(chance.error for chance in self.chances)
        return bool(self.errors or self.results_error or in_rows)

    def save(self, by: Member) -> bool:
        """Saves the table and returns True, or else puts each fault beside its field."""
        rows = [row for row in self.results if not row.is_left_out]
        written = [row.as_written(self.table_name) for row in rows]
        for row in rows:
            if not (row.name or self.sole_effect):
                row.errors["name"] = "Give the result a name."
        if self.has_errors:
            return False
        with self.showing_refusals(), self._showing_faults(rows):
            table = self._whole_table(written)
            entry = self._changes_in(table, rows) if self.base else table.as_written()
            house.save_entry(self.campaign, KEY, self.table_name, entry, by=by, seen=self.cleaned_data["seen"])
        return not self.has_errors

    def _whole_table(self, results: list[dict[str, Any]]) -> DiceTable:
        typed = {key: value for key, value in self.cleaned_data.items() if key != "seen"}
        typed |= {key: _split(typed[key], ",") for key in ("only", "warbands") if key in typed}
        typed |= {"sizes": _split(typed["sizes"].replace(",", " "), " ")} if "sizes" in typed else {}
        if self.base:
            typed |= {"name": self.base.name, "dice": self.base.dice}
        elif typed["name"] != self.table_name:
            others = (name for name in self.campaign.ruleset.book.tables() if name != self.table_name)
            if (twin := find_name(typed["name"], taken := list(others))) in taken:
                raise Refusal(f"There is a table called {twin} already.", field="name")
            check_not_led_to(self.campaign, self.table_name)
        check_rolls([result["roll"] for result in results], typed["dice"], is_whole=True)
        chances = [chance.as_written() for chance in self.chances]
        return Document(typed | {"results": results, "second_chances": chances}).as_a(DiceTable)

    def _changes_in(self, table: DiceTable, rows: list[ResultFields]) -> dict[str, Any] | None:
        """The entry for what differs from the base, if anything does. It cuts `rows` down to those in the entry."""
        assert self.base is not None
        changed = table.results_unlike(self.base)
        by_score = {score: row for row in rows for score in read_rolls(row.roll, table.dice)}
        rows[:] = [by_score[read_rolls(result.roll, table.dice)[0]] for result in changed]
        sizes = table.sizes if table.sizes != self.base.sizes else ()
        entry = table.replacing(dice="", results=changed, sizes=sizes).as_written()
        return entry if len(entry) > 1 else None

    @contextmanager
    def _showing_faults(self, rows: list[ResultFields]) -> Iterator[None]:
        try:
            yield
        except InvalidField as fault:
            self._show(fault.place, str(fault), rows)
        except DocumentError as fault:
            self._show(fault.place, fault.problem, rows)

    def _show(self, place: KeyPath, problem: str, rows: list[ResultFields]) -> None:
        match place:
            case ("results", int(row), key, *_):
                rows[row].errors[str(key) if key in ("roll", "name", "text") else "effects"] = problem
            case ("results", *_):
                self.results_error = problem
            case ("second_chances", *within) if self.chances:
                self.chances[int(within[0]) if within else 0].error = problem
            case _:
                self.show_refusal(Refusal(problem, field=str(place[0]) if place else ""))

    def _open_rows(self, dice: str) -> tuple[list[ResultFields], list[ChanceFields]]:
        if self.table is None:
            return [ResultFields(str(score)) for score in list_scores(dice)], []
        results = [ResultFields.of(result, place, self.table_name) for place, result in enumerate(self.table.results)]
        return results, [ChanceFields.of(chance) for chance in (self.entry.second_chances if self.entry else ())]

    def _read_rows(self, posted: QueryDict) -> tuple[list[ResultFields], list[ChanceFields]]:
        typed = {name: str(value) for name, value in posted.items()}
        origins = {str(place): result for place, result in enumerate(self.table.results if self.table else ())}
        rows = (ResultFields.read(typed, f"r{number}", origins) for number in range(MOST_RESULTS))
        chances = (ChanceFields.read(typed, f"c{number}") for number in range(MOST_CHANCES))
        return [row for row in rows if row.roll or not row.is_left_out], [each for each in chances if each.name]


def remove_table(campaign: Campaign, name: str, *, by: Member, seen: str) -> None:
    """Deletes a table of the club's own, or takes back its changes to the book's or a pack's."""
    if name not in tables_under(campaign.ruleset.book.plain, campaign.own_rules):
        check_not_led_to(campaign, name)
    house.save_entry(campaign, KEY, name, None, by=by, seen=seen)


def check_not_led_to(campaign: Campaign, name: str) -> None:
    """Refuses to let a table's name go while a result of another table says to roll on it."""
    for table in campaign.ruleset.book.tables().values():
        if name in tables_led_to(table):
            raise Refusal(f"A result of {table.name} says to roll on {name}. Change that result first.", field="name")


def _as_typed(table: DiceTable | None) -> dict[str, Any]:
    fields = {key: getattr(table, key) for key in (*_OF_AN_OWN_TABLE, "sizes")} if table else {}
    return {key: ", ".join(map(str, value)) if isinstance(value, tuple) else value for key, value in fields.items()}


def _split(text: str, separator: str) -> list[str]:
    return [part.strip() for part in text.split(separator) if part.strip()]
