"""What a phone's kit says of the games that it may take up with no signal."""

from scenarios.offline.kit.building import build_kit
from scenarios.reports.inputs import SideInput
from tests.table import Players


def test_a_game_begun_on_another_phone_has_its_guest_as_he_was_named_and_rated(company):
    Players("skirmish", company, SideInput(guest="Big Al’s Boys", rating=240))
    [game] = build_kit(company, company.owner)["games"]
    assert game["guests"] == [{"name": "Big Al’s Boys", "rating": 240}]
