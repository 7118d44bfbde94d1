"""The editor's form. It holds a scenario as typed, right or wrong, and `Scenario` does all the checking.

A field is named after its place in the scenario, such as `awards-0-xp`, so a fault finds its way back to it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from campaign.rules.documents import Document, DocumentError
from campaign.rules.loader import load_ruleset
from campaign.rules.refusals import Refusal
from scenarios.library.lookup import LinkAndText
from scenarios.rules.example import ExamplePayout, example_payouts
from scenarios.rules.scenario import (
    MOST_AWARDS,
    MOST_REWARDS,
    MOST_ROWS,
    MOST_TABLES,
    STANDARD_AWARDS,
    Scenario,
    standard_awards_missing,
)
from scenarios.rules.scenario_file import with_keys
from scenarios.rules.wording import side_name

if TYPE_CHECKING:
    from scenarios.rules.reader import ScenarioDraft

Row = dict[str, Any]

_FACTS = [
    "name",
    "author",
    "publication",
    "setting",
    "players-min",
    "players-max",
    "sides",
    "assign-side",
    "assign-by",
    "assign-tie-0",
    "assign-tie-1",
    "has_experience_section",
    "notes",
    "link",
    "text",
    "version",
    "result",
]
# Each list's fields, as a new row has them, and how many rows it can have.
_BLANK: dict[str, Row] = {
    "awards": dict.fromkeys(
        ["key", "label", "side", "cap", "instead_of", "if_won", "scope", "unique", "xp_alt", "note", "source", "doubt"],
        "",
    )
    | {"xp": "1", "trigger": "deed", "who": "hero henchmen", "repeat": "once"},
    "rewards": dict.fromkeys(["item", "value", "table", "side", "if", "per", "cap", "note"], "")
    | dict.fromkeys(["at_most", "deducted", "modifier"], "")
    | {"kind": "gold", "amount": "1", "to": "winner"},
    "tables": {"name": "", "dice": "D6", "mode": "one"},
    "rows": {"roll": "", "kind": "gold", "amount": "1", "item": "", "value": ""},
}
_MOST = {"awards": MOST_AWARDS, "rewards": MOST_REWARDS, "tables": MOST_TABLES, "rows": MOST_ROWS}


class ScenarioEditor:
    """A scenario as it is typed into the editor: its facts, and its rows of awards, rewards and tables."""

    def __init__(self, facts: Row, awards: list[Row], rewards: list[Row], tables: list[Row]) -> None:
        self.facts = dict.fromkeys(_FACTS, "") | facts
        self.awards, self.rewards, self.tables = awards, rewards, tables
        self.errors: dict[str, str] = {}

    @classmethod
    def from_scenario(cls, scenario: Scenario, attached: LinkAndText, **facts: str) -> "ScenarioEditor":
        """An editor filled in from a scenario. `facts` replace single fields, such as the name of a copy."""
        data = scenario.model_dump(mode="json", by_alias=True)
        for part in (data["assign"], *data["awards"], *data["rewards"]):
            part["side"] = _side_key(part["side"] or "")
        typed = {name: _typed(data[name]) for name in ("name", "author", "publication", "setting")}
        typed |= {f"{part}-{key}": _typed(value) for part in ("players", "assign") for key, value in data[part].items()}
        typed |= {f"assign-tie-{place}": rule for place, rule in enumerate(data["assign"]["tie"])}
        typed |= {"sides": ", ".join(data["sides"]), "notes": "\n".join(data["notes"])}
        typed |= {"has_experience_section": _typed(data["has_experience_section"])}
        tables = [
            _row("tables", table | {"name": name}) | {"rows": [_row("rows", row) for row in table["rows"]]}
            for name, table in data["tables"].items()
        ]
        awards, rewards = ([_row(kind, each) for each in data[kind]] for kind in ("awards", "rewards"))
        return cls(typed | attached._asdict() | facts, awards, rewards, tables)

    @classmethod
    def blank(cls) -> "ScenarioEditor":
        return cls.from_scenario(Scenario(slug="new", name="New", awards=STANDARD_AWARDS), LinkAndText(), name="")

    @classmethod
    def from_draft(cls, draft: "ScenarioDraft", mission: int, text: str) -> "ScenarioEditor":
        """An editor filled in from one mission of what the reader found in a text."""
        credits, editor = draft.credits, cls.blank()
        awards = draft.missions[mission][:MOST_AWARDS] if draft.missions else []
        sides = list(dict.fromkeys(each.award.side for each in awards if each.award.side))
        if set(sides) & {"attacker", "defender"}:
            sides = list(dict.fromkeys(["attacker", "defender", *sides]))
        editor.awards = [
            _row("awards", each.award.model_dump(mode="json"))
            | {"source": f"Line {each.line}: {each.source}", "doubt": " ".join(each.doubts)}
            for each in awards
        ]
        editor.facts |= {
            "name": draft.title.name,
            "author": credits.author,
            "publication": credits.publication,
            "setting": credits.setting or "Mordheim",
            "sides": ", ".join([*sides, "other"] if len(sides) == 1 else sides),
            "has_experience_section": _typed(draft.has_experience_section),
            "text": text,
            **{f"players-{bound}": _typed(number) for bound, number in credits.players.items()},
        }
        return editor

    @classmethod
    def from_post(cls, post: Mapping[str, Any]) -> "ScenarioEditor":
        """The editor as it was posted, after whichever button was pressed to add, move or remove a row."""
        tables = _posted_rows(post, "tables")
        for place, table in enumerate(tables):
            table["rows"] = _posted_rows(post, "rows", f"tables-{place}-")
        facts = {name: post.get(name, "") for name in _FACTS}
        editor = cls(facts, with_keys(_posted_rows(post, "awards")), _posted_rows(post, "rewards"), tables)
        editor._press(*post.get("change", "").partition(" ")[::2])
        return editor

    def _press(self, button: str, where: str) -> None:
        lists = {"awards": self.awards, "rewards": self.rewards, "tables": self.tables}
        lists |= {f"tables-{place}-rows": table["rows"] for place, table in enumerate(self.tables)}
        places = {f"{name}-{place}": (rows, place) for name, rows in lists.items() for place in range(len(rows))}
        if button == "add" and where in lists and self.has_room(kind := where.rpartition("-")[2]):
            lists[where].append(_BLANK[kind] | ({"rows": [dict(_BLANK["rows"])]} if kind == "tables" else {}))
        elif button == "standard":
            self.awards[:0] = self.missing_standard[: MOST_AWARDS - len(self.awards)]
        elif button in ("raise", "remove") and where in places:
            rows, place = places[where]
            row = rows.pop(place)
            if button == "raise":
                rows.insert(max(place - 1, 0), row)
            for award in self.awards if button == "remove" else ():
                award["instead_of"] = "" if award["instead_of"] == row.get("key") else award["instead_of"]

    def has_room(self, kind: str) -> bool:
        rows = sum(len(table["rows"]) for table in self.tables) if kind == "rows" else len(getattr(self, kind))
        return rows < _MOST[kind]

    @property
    def missing_standard(self) -> list[Row]:
        """Rows for those of the three standard awards that the scenario lacks."""
        missing = standard_awards_missing((award["key"], award["trigger"]) for award in self.awards)
        return [_row("awards", award.model_dump(mode="json")) for award in missing]

    @property
    def doubted(self) -> list[tuple[int, Row]]:
        """The awards that the reader was unsure of, each with its place."""
        return [(place, award) for place, award in enumerate(self.awards) if award["doubt"]]

    @property
    def sides(self) -> list[str]:
        return [_side_key(side) for side in self.facts["sides"].split(",") if side.strip()]

    @property
    def side_options(self) -> dict[str, str]:
        return {"": "Any side"} | {side: side_name(side).capitalize() for side in self.sides}

    @property
    def table_names(self) -> dict[str, str]:
        names = [name for table in self.tables if (name := table["name"].strip())]
        return {"": "Pick one" if names else "Add a table below"} | {name: name for name in names}

    def replaceable_by(self, award: Row) -> dict[str, str]:
        """The choices of another award for this one to be paid instead of."""
        others = (other for other in self.awards if other is not award and other["key"])
        return {"": "Nothing: it adds to the others"} | {other["key"]: other["label"] for other in others}

    def has_fault(self, row: str, names: str) -> bool:
        """Whether any of a row's fields has an error. `names` are separated by spaces."""
        return any(f"{row}-{name}".lstrip("-") in self.errors for name in names.split())

    @property
    def attached(self) -> LinkAndText:
        return LinkAndText(self.facts["link"], self.facts["text"])

    @property
    def version(self) -> int:
        return _count(self.facts["version"])

    def scenario(self) -> Scenario:
        """The scenario that was typed. A fault is refused, naming its field."""
        facts = self.facts
        names = [table["name"].strip() for table in self.tables]
        for place, name in enumerate(names):
            if not name or name in names[:place]:
                raise Refusal("Give each table a name of its own.", field=f"tables-{place}-name")
        assign = _filled({"side": facts["assign-side"], "by": facts["assign-by"]})
        ties = [rule for rule in (facts["assign-tie-0"], facts["assign-tie-1"]) if rule]
        return self._checked(
            name=facts["name"],
            **_filled({name: facts[name] for name in ("author", "publication", "setting")}),
            players={"min": facts["players-min"], "max": facts["players-max"] or None},
            assign=assign | {"tie": ties} if self.sides else {},
            has_experience_section=bool(facts["has_experience_section"]) or len(self.missing_standard) < 3,
            rewards=[_prize(reward) for reward in self.rewards],
            tables={
                name: {"dice": table["dice"], "mode": table["mode"], "rows": [_prize(row) for row in table["rows"]]}
                for name, table in zip(names, self.tables, strict=True)
            },
            notes=[note for note in facts["notes"].splitlines() if note.strip()],
            awards=[_award(award) for award in self.awards],
        )

    def examples(self) -> list[ExamplePayout]:
        """Example payouts of the awards typed so far. A fault in one becomes an error beside it."""
        unnamed = [place for place, award in enumerate(self.awards) if not award["label"].strip()]
        awards = [_award(award) for award in self.awards]
        for place in unnamed:
            awards[place] |= {"label": "Unnamed award", "key": f"unnamed-award-{place}"}
        try:
            # A scenario is the whole club's, so its example is played by the book.
            scenario, by_the_book = self._checked(name="Example", awards=awards), load_ruleset({})
            return example_payouts(scenario, by_the_book, won=self.facts["result"] != "lost")
        except Refusal as refusal:
            self.add_error(refusal)
            return []

    def add_error(self, refusal: Refusal) -> None:
        self.errors.setdefault(refusal.field, refusal.message)

    def _checked(self, **data: Any) -> Scenario:
        try:
            return Document({"slug": "new", "sides": self.sides, **data}).as_a(Scenario)
        except DocumentError as fault:
            raise Refusal(fault.problem, field=self._field_at(fault.place)) from None

    def _field_at(self, place: Sequence[str | int]) -> str:
        steps = list(place)
        if steps[0] == "tables" and len(steps) > 1:
            names = [table["name"].strip() for table in self.tables]
            steps[1:] = [names.index(steps[1]), *("name" if step == "[key]" else step for step in steps[2:])]
        elif steps[0] in ("sides", "notes"):
            del steps[1:]
        return "-".join(map(str, steps))


def _typed(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(value)
    return "" if value is None or value is False else "1" if value is True else str(value)


def _side_key(name: str) -> str:
    """A side as the editor stores it, however a file or a person spelt it."""
    return "-".join(name.lower().split())


def _row(kind: str, data: Row) -> Row:
    return {name: _typed(data.get(name)) for name in _BLANK[kind]}


def _count(text: str) -> int:
    with suppress(ValueError):
        return int(text)
    return 0


def _posted_rows(post: Mapping[str, Any], kind: str, within: str = "") -> list[Row]:
    """One list's posted rows. A field that was not shown, or a box left unticked, is as in a new row."""
    count = min(_count(post.get(within + kind, "")), _MOST[kind])
    blank = _BLANK[kind].items()
    return [{name: post.get(f"{within}{kind}-{place}-{name}", new) for name, new in blank} for place in range(count)]


def _filled(row: Row) -> Row:
    return {name: value.strip() for name, value in row.items() if value.strip()}


def _award(row: Row) -> Row:
    """An award's data, without the fields that the form hides for its kind of award."""
    unused = ["source", "doubt"]
    if row["trigger"] != "deed":
        unused += ["scope", "unique"]
    if row["trigger"] not in ("deed", "enemy_out_of_action"):
        unused += ["repeat"]
    is_pool = "scope" not in unused and row["scope"] == "pool"
    if "repeat" in unused or not (row["repeat"] == "each" or is_pool):
        unused += ["cap"]
    used = {name: value for name, value in row.items() if name not in unused}
    # A key is missing only for want of a label, and the fault should name the label.
    return {"key": "unnamed", "label": "", "xp": ""} | _filled(used) | {"who": row["who"].split()}


def _prize(row: Row) -> Row:
    unused = [] if row["kind"] == "item" else ["item", "value"]
    unused += [] if row["kind"] == "table" else ["table", "modifier"]
    unused += [] if row["kind"] in ("gold", "wyrdstone") else ["at_most", "deducted"]
    unused += ["amount"] if row["kind"] in ("nothing", "no_exploration", "other") else []
    return _filled({name: value for name, value in row.items() if name not in unused})
