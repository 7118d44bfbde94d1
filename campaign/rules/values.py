"""The bases of every value that is read from a file or stored as JSON."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict

from campaign.rules.references import Translator

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class Value(BaseModel):
    """An immutable pydantic model that refuses unknown keys."""

    # Schemas are built on first use, which keeps start-up short.
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def as_written(self) -> dict[str, Any]:
        """The value as JSON data for people to read, without the fields that are at their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)


class StoredValue(Value):
    """A value that the database keeps as JSON, with its version and with its defaults written out.

    To rename, remove or reinterpret a field, add a function to `upgrades` that does the same to stored data.
    Data with no version is of version 1, and leaves out the fields that were at their defaults.
    """

    upgrades: ClassVar[tuple[Upgrade, ...]] = ()  # from version 1 to 2, from 2 to 3, and so on

    def dump(self, translator: Translator | None = None) -> dict[str, Any]:
        """The JSON data to store, with permanent ids for the names of things of the rules."""
        fields = self.model_dump(mode="json", by_alias=True, context=translator or Translator())
        return {"version": len(self.upgrades) + 1, **fields}

    @classmethod
    def load(cls, data: Mapping[str, Any], translator: Translator | None = None) -> Self:
        """The value in stored JSON data of this or any earlier version."""
        return cls.model_validate(cls.upgrade(data), context=translator or Translator())

    @classmethod
    def upgrade(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """Stored JSON data as the fields of today's version."""
        fields = dict(data)
        version = fields.pop("version", 1)
        if version not in range(1, len(cls.upgrades) + 2):
            raise ValueError(f"{cls.__name__} has no version {version}.")
        for upgrade in cls.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return fields
