"""The scenarios that a club can play."""

from campaign.rules.names import look_up
from scenarios.rules.scenario import Scenario
from scenarios.rules.shipped import shipped


def shelf(club_id: int) -> dict[str, Scenario]:
    """By slug."""
    return shipped()


def find_scenario(club_id: int, slug_or_name: str) -> Scenario:
    scenarios = shelf(club_id)
    if slug_or_name in scenarios:
        return scenarios[slug_or_name]
    # Titles repeat, and the first to bear one is the best known.
    by_name = {scenario.name: scenario for scenario in reversed(scenarios.values())}
    return look_up(slug_or_name, scenarios | by_name, "scenario")
