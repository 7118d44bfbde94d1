"""The rows of the form that edits a dice table: its results with their effects, and its second chances.

They are plain values and not formsets, because a table has hundreds of inputs and Django's widgets are slow to draw.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from campaign.rules.documents import InvalidField
from campaign.rules.tables.checks import ONLY_ON, PROCEDURES_OF, SOLE_EFFECT
from campaign.rules.tables.effects import list_effects, read_effects
from campaign.rules.tables.table import INJURY_TABLES, LOCATIONS, SecondChance, TableResult
from campaign.rules.tables.wording import PROCEDURES, describe_effects
from campaign.rules.words import capitalised

MOST_EFFECT_FIELDS = 6  # in one result, which keeps a whole form under Django's limit on fields

_KEEP, _PROCEDURE = "keep ", "procedure "

Posted = Mapping[str, str]


class EffectKind(NamedTuple):
    """An effect that the form can write: its label, whether it takes a name, and the key of its amount."""

    label: str
    has_name: bool = False
    amount: str = ""


EFFECT_KINDS = {
    "raise": EffectKind("Raise a characteristic, or choose among several (name them)", True),
    "raise_by_die": EffectKind("Raise one of two characteristics, by a D6 (name them)", True),
    "gold": EffectKind("Gold (amount)", amount="gold"),
    "shards": EffectKind("Shards (amount)", amount="shards"),
    "xp": EffectKind("Experience (amount)", amount="xp"),
    "shared_xp": EffectKind("Experience shared among Heroes (amount)", amount="shared_xp"),
    "item": EffectKind("Item for the stash (name, amount)", True, "quantity"),
    "wears": EffectKind("Item for the warrior (name)", True),
    "skill": EffectKind("Skill (name)", True),
    "gains_rule": EffectKind("Condition (name)", True),
    "stat": EffectKind("Characteristic (name, amount)", True, "stat"),
    "miss_games": EffectKind("Missed games (amount)", amount="miss_games"),
    "counter": EffectKind("Counter (name, amount)", True, "amount"),
    "extra_warrior": EffectKind("Free warrior (name, amount)", True, "quantity"),
    "mutation": EffectKind("A mutation"),
    "out_of_action": EffectKind("Rolls for injury"),
    "serious_injury": EffectKind("Rolls on Hero injuries"),
    "dies": EffectKind("Dies"),
    "leaves": EffectKind("Leaves the warband"),
    "table": EffectKind("Roll on another table (name)", True),
    "roll_again": EffectKind("Roll again on this table"),
}


def list_effect_choices(table: str) -> list[tuple[str, str]]:
    """The effects that the form offers for the table of that name, each as its value and label."""
    never = {"out_of_action"} if table in INJURY_TABLES else {"roll_again"} if table == LOCATIONS else set()
    kinds = ((key, kind.label) for key, kind in EFFECT_KINDS.items() if table in ONLY_ON.get(key, (table,)))
    procedures = [(_PROCEDURE + name, capitalised(PROCEDURES[name])) for name in PROCEDURES_OF.get(table, ())]
    return [(key, label) for key, label in kinds if key not in never] + procedures


@dataclass
class EffectFields:
    """One effect as it is typed. One that the form cannot write is only kept or dropped."""

    kind: str = ""
    name: str = ""
    amount: str = ""
    error: str = ""

    @classmethod
    def of(cls, effect: Mapping[str, Any], place: int) -> Self:
        key, value = next(iter(effect.items()))
        kind = EFFECT_KINDS.get(key)
        if key == "procedure":
            return cls(_PROCEDURE + value)
        if kind is None or (key == "stat" and len(value) > 1) or (key == "roll_again" and value > 1):
            return cls(f"{_KEEP}{place}")
        if key == "stat":
            return cls(key, *map(str, *value.items()))
        name = ", ".join(value) if isinstance(value, list) else value if kind.has_name else ""
        return cls(key, name, str(effect.get(kind.amount, "")))

    def as_written(self, kept: Mapping[str, Any]) -> dict[str, Any]:
        """The effect as a pack would write it. `kept` has those that the form cannot write, by their choice's value."""
        if self.kind in kept:
            return kept[self.kind]
        if self.kind.startswith(_PROCEDURE):
            return {"procedure": self.kind.removeprefix(_PROCEDURE)}
        if (kind := EFFECT_KINDS.get(self.kind)) is None:
            raise InvalidField("Choose what kind of effect this is, or clear its boxes.")
        if kind.has_name and not self.name:
            raise InvalidField("This effect needs a name.")
        if self.kind == "stat":
            return {"stat": {self.name: self.amount}}
        if self.kind in ("raise", "raise_by_die"):
            return {self.kind: [stat for stat in re.findall(r"\w+", self.name) if stat.lower() != "or"]}
        if not kind.has_name:
            return {self.kind: self.amount if kind.amount else True}
        return {self.kind: self.name} | ({kind.amount: self.amount} if kind.amount and self.amount else {})


@dataclass
class ResultFields:
    """One result as it is typed. `origin` is the result that the row was opened on, and `place` is where that was."""

    roll: str = ""
    name: str = ""
    text: str = ""
    figures: str = ""  # in a table whose results are only shards, or only prices
    harmless: bool = False
    keeps_variants: bool = True
    is_removed: bool = False
    effects: list[EffectFields] = field(default_factory=list)
    place: str = ""
    origin: TableResult | None = None
    errors: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, result: TableResult, place: int, table: str) -> Self:
        row = cls(result.roll, result.name, result.text, harmless=result.harmless, place=str(place), origin=result)
        if sole := SOLE_EFFECT.get(table):
            row.figures = str(result.effects[sole]).strip("[]")
        elif len(effects := row._origin_effects) > MOST_EFFECT_FIELDS:
            row.effects = [EffectFields(f"{_KEEP}all")]
        else:
            row.effects = [EffectFields.of(effect, number) for number, effect in enumerate(effects)]
        return row

    @classmethod
    def read(cls, posted: Posted, prefix: str, origins: Mapping[str, TableResult]) -> Self:
        def typed(name: str) -> str:
            return " ".join(posted.get(f"{prefix}-{name}", "").split())

        slots = (
            EffectFields(*(typed(f"e{number}-{part}") for part in ("kind", "name", "amount")))
            for number in range(MOST_EFFECT_FIELDS)
        )
        ticks = (bool(typed(name)) for name in ("harmless", "variants", "remove"))
        row = cls(typed("roll"), typed("name"), typed("text"), typed("figures"))
        row.harmless, row.keeps_variants, row.is_removed = ticks
        row.place, row.origin = typed("place"), origins.get(typed("place"))
        # An effect that was set to "None" is gone, whatever its boxes still hold.
        had = len(cls.of(row.origin, 0, "").effects) if row.origin else 0
        row.effects = [e for n, e in enumerate(slots) if e.kind or (n >= had and (e.name or e.amount))]
        return row

    @property
    def is_left_out(self) -> bool:
        return self.is_removed or not (self.name or self.text or self.figures or self.effects)

    @property
    def effect_fields(self) -> list[EffectFields]:
        """Its effects, and an empty one if there is room."""
        return [*self.effects, EffectFields()][:MOST_EFFECT_FIELDS]

    @property
    def kept_choices(self) -> list[tuple[str, str]]:
        return [(value, capitalised(describe_effects(effect))) for value, effect in self._kept.items()]

    @property
    def summary(self) -> str:
        """What it does, in words, or nothing while that makes no sense."""
        try:
            return capitalised(describe_effects(read_effects([each.as_written(self._kept) for each in self.effects])))
        except InvalidField:
            return ""

    @property
    def has_errors(self) -> bool:
        return bool(self.errors) or any(effect.error for effect in self.effects)

    def as_written(self, table: str) -> dict[str, Any]:
        """The result as a pack would write it. An effect that cannot be written is given its error."""
        if sole := SOLE_EFFECT.get(table):
            figures = self.figures.replace(",", " ").split() if sole == "prices" else self.figures
            return {"roll": self.roll, "name": self._lot_name(sole), "effects": {sole: figures}}
        variants = self.origin.as_written().get("variants", []) if self.origin and self.keeps_variants else []
        written = {"roll": self.roll, "name": self.name, "text": self.text, "harmless": self.harmless}
        return written | {"effects": list(self._written_effects()), "variants": variants}

    def _written_effects(self) -> Iterator[dict[str, Any]]:
        for effect in self.effects:
            try:
                yield read_effects(effect.as_written(self._kept))
            except InvalidField as fault:
                effect.error = str(fault)

    def _lot_name(self, sole: str) -> str:
        count = self.roll if sole == "prices" else self.figures
        return f"{count[:-1]} or more"[:60] if count.endswith("+") else f"{count[:50]} shard{'s' * (count != '1')}"

    @property
    def _origin_effects(self) -> list[dict[str, Any]]:
        return list_effects(read_effects(self.origin.effects)) if self.origin else []

    @property
    def _kept(self) -> dict[str, dict[str, Any]]:
        if len(effects := self._origin_effects) > MOST_EFFECT_FIELDS:
            return {f"{_KEEP}all": {"all": effects}}
        choices = {EffectFields.of(effect, number).kind: effect for number, effect in enumerate(effects)}
        return {value: effect for value, effect in choices.items() if value.startswith(_KEEP)}


@dataclass
class ChanceFields:
    """One second chance as it is typed."""

    kind: str = "has"
    name: str = ""
    rolls: str = ""
    needs: str = ""
    error: str = ""

    @classmethod
    def of(cls, chance: SecondChance) -> Self:
        return cls(
            "has" if chance.has else "holds", chance.has or chance.holds or "", chance.rolls, str(chance.needs or "")
        )

    @classmethod
    def read(cls, posted: Posted, prefix: str) -> Self:
        return cls(*(posted.get(f"{prefix}-{part}", "").strip() for part in ("kind", "name", "rolls", "needs")))

    def as_written(self) -> dict[str, Any]:
        key = "holds" if self.kind == "holds" else "has"
        return {key: self.name, "rolls": self.rolls, "needs": self.needs or None}
