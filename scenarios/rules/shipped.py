"""The published scenarios that come with Wyrdledger."""

from functools import cache
from pathlib import Path

from campaign.rules.files import read_data
from scenarios.rules.scenario import Scenario


@cache
def shipped() -> dict[str, Scenario]:
    entries = read_data(Path(__file__).parent / "data" / "scenarios.yaml")["scenarios"]
    return {entry["slug"]: Scenario(**entry) for entry in entries}
