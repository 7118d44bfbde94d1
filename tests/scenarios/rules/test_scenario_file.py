import pytest

from campaign.rules.refusals import Refusal
from scenarios.rules.scenario_file import as_yaml, from_yaml
from scenarios.rules.shipped import shipped_scenarios

DEED = "label: Bell, xp: 1, trigger: deed, who: [hero]"


def test_every_shipped_scenario_reads_back_the_same():
    for scenario in shipped_scenarios().values():
        assert from_yaml(as_yaml(scenario).encode()).as_written() == scenario.as_written()


def test_a_file_typed_by_hand_needs_no_keys_and_may_leave_blanks():
    scenario = from_yaml(
        b"name: 1812\nauthor: No\nsides:\nawards:\n- {label: The Bell, xp: +1d3, trigger: deed, who: hero}"
    )
    assert (scenario.name, scenario.author) == ("1812", "No")
    assert scenario.awards[0].as_written() == {
        "key": "the-bell",
        "label": "The Bell",
        "xp": "D3",
        "trigger": "deed",
        "who": ["hero"],
    }


def test_the_formats_own_words_may_have_capitals_and_a_label_keeps_its_own():
    [award] = from_yaml(b"name: Cellar\nawards: [{label: The Bell, xp: 1, trigger: Deed, who: [HERO]}]").awards
    assert (award.label, award.trigger, award.who) == ("The Bell", "deed", ("hero",))


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (f"awards: [{{{DEED}, key: a}}, {{{DEED}, key: a}}]", 'Two awards have the key "a"'),
        (f"awards: [{{{DEED}, side: raider}}]", 'Line 2, awards > Bell > side: There is no side called "raider"'),
        (f"awards: [{{{DEED}, instead_of: gong}}]", 'No award has the key "gong"'),
        (f"awards: [{{{DEED}, key: a, instead_of: b}}, {{{DEED}, key: b, instead_of: a}}]", "replacing itself"),
        (f"awards: [{f'{{{DEED}, key: a}}, ' * 25}]", "24 at most"),
        ("awards: [{label: Bell, xp: D7, trigger: deed, who: [hero]}]", "not a dice roll"),
        ("awards: [{label: Bell, xp: 99D6, trigger: deed, who: [hero]}]", "between 1 and 50"),
        ("awards: [{label: Bell, xp: 1, trigger: won, who: [hero], scope: pool}]", "Only a deed"),
        ("awards: [{label: Bell, xp: 1, trigger: deed, who: []}]", "at least 1"),
        ("awards: [{label: [a], key: [b], xp: 1, trigger: deed, who: [hero]}]", "Expected some text"),
        ("assign: {side: defender, by: lowest_rating}", "no sides"),
        ("players: {min: 2, max: 13}", "less than or equal to 12"),
        ("rewards: [{kind: table, table: chest, amount: 1}]", 'no table called "chest"'),
        ("rewards: [{kind: gold}]", "how many"),
        ("tables: {a: {dice: D6, mode: one, rows: [{roll: high, kind: nothing}]}}", "like 3, 3-5 or 4"),
        (f"author: {'x' * 81}", "80 characters"),
    ],
)
def test_a_scenario_that_makes_no_sense_is_refused(rest, message):
    with pytest.raises(Refusal, match=message):
        from_yaml(f"name: Cellar\n{rest}".encode())
