"""A scenario as one YAML file, with the club's link and text, for passing to another club."""

from typing import Any

import yaml
from pydantic import model_validator

from campaign.rules.files import MEGABYTE
from campaign.rules.parsing import read_document
from scenarios.rules.field_types import Key, key_for
from scenarios.rules.scenario import MOST_AWARDS, Scenario

LARGEST_SCENARIO = MEGABYTE // 2
_KEYWORDS = ("by", "kind", "mode", "repeat", "scope", "tie", "to", "trigger", "who")


class ScenarioFile(Scenario):
    """A scenario as its YAML file holds it, with the club's link and text."""

    slug: Key = "new"
    link: str = ""
    text: str = ""

    @model_validator(mode="before")
    @classmethod
    def _with_keys(cls, given: Any) -> Any:
        """Somebody who types a file need not make up keys."""
        awards = given.get("awards") if isinstance(given, dict) else None
        if not isinstance(awards, list) or len(awards) > MOST_AWARDS or not all(isinstance(a, dict) for a in awards):
            return given
        return given | {"awards": with_keys(awards)}


def with_keys(awards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The awards, with a key made from the label for each that has none."""
    taken = [str(award.get("key")) for award in awards]
    keyed = []
    for award in awards:
        if not award.get("key") and award.get("label"):
            award = award | {"key": key_for(str(award["label"]), taken)}
            taken.append(award["key"])
        keyed.append(award)
    return keyed


def as_yaml(scenario: Scenario, link: str = "", text: str = "") -> str:
    data = scenario.as_written() | {key: value for key, value in (("link", link), ("text", text)) if value}
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def from_yaml(data: bytes) -> ScenarioFile:
    return read_document(data, largest=LARGEST_SCENARIO).with_keywords(_KEYWORDS).as_a(ScenarioFile)
