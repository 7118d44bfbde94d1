"""Dice tables as a pack writes them: what is accepted, what is refused and where, and how they are described."""

import json

import pytest

from campaign.rules.documents import DocumentError
from campaign.rules.house_rules import HouseRules
from campaign.rules.loader import load_book, load_ruleset
from campaign.rules.packs.layers import check_rules, list_differences
from campaign.rules.parsing import read_document
from campaign.rules.tables.table import list_scores
from campaign.rules.tables.wording import describe_row


def read(tables):
    return check_rules(read_document(f"tables:\n{tables}"), load_book(), HouseRules())


def own(*results, name="Omens", dice="D6", more=""):
    rows = "".join(f"      - {{{each}}}\n" for each in results)
    return f"  - name: {name}\n{f'    dice: {dice}' if dice else ''}\n    {more}\n    results:\n{rows}"


def change(name, *results, more=""):
    return own(*results, name=name, dice="", more=more)


def doing(effects):
    return own(f"roll: 1-6, name: Omen, effects: {effects}")


def test_a_row_names_a_list_as_its_players_do():
    rows = (describe_row(result, load_book()) for table in load_book().tables().values() for result in table.results)
    assert any("For Cult of the Possessed" in row for row in rows)


def test_each_of_the_books_tables_has_a_result_for_every_score_and_could_be_written_by_a_club():
    tables = load_book().tables().values()
    assert all(list(table.by_score) == list(list_scores(table.dice)) for table in tables)
    assert all(describe_row(result, load_book()) for table in tables for result in table.results)
    rules = read(f"  {json.dumps([table.as_written() for table in tables])}")
    assert list_differences(load_ruleset(rules.dump())) == []


def test_names_are_stored_by_id_and_effects_keep_their_order_in_a_database_that_sorts_keys():
    rules = read(doing("{shards: 1, item: heavy armour, quantity: d3, gold: -2d6 x 5}"))
    stored = json.dumps(rules.dump(), sort_keys=True)
    assert "item:heavy-armour" in stored
    assert HouseRules.load(json.loads(stored)).tables[0].results[0].effects == {
        "all": [{"shards": 1}, {"item": "Heavy Armour", "quantity": "D3"}, {"gold": "-2D6x5"}]
    }


def test_a_change_replaces_only_its_own_rolls_and_the_page_lists_only_those():
    rules = read(change("hero injuries", "roll: 15-16, name: Lost, effects: {miss_games: D3}"))
    ruleset = load_ruleset(rules.dump())
    rows = [(each.roll, each.name) for each in ruleset.book.tables()["Hero injuries"].results[:3]]
    assert rows == [("11-14", "Dead"), ("15-16", "Lost"), ("21", "Multiple Injuries")]
    assert [each.details for each in list_differences(ruleset)] == [("15–16 Lost. Misses D3 games.",)]
    assert load_book().tables()["Hero injuries"].result_for(15).name == "Dead"


@pytest.mark.parametrize(
    ("tables", "line", "message"),
    [
        (own("roll: 1-2, name: A", "roll: 5-6, name: B"), 5, "There is no result for 3-4."),
        (own("roll: 1-4, name: A", "roll: 4-6, name: B"), 7, "Another result has 4 already."),
        (own("roll: 1-7, name: A"), 6, "7 cannot come up on D6."),
        (own("roll: 11-20, name: A", dice="D66"), 6, "20 cannot come up on D66."),
        (own("roll: 1-6, name: A", dice="D20"), 3, "rolled on one of D3, D6"),
        (own(*["roll: 1, name: A"] * 37), 5, "36 at most"),
        (own("roll: 1-6, name: A") * 2, 7, "a table called Omens already"),
        (own("roll: 1-6, name: A", more="only: [Magistr]\n    when: in place of a skill"), 4, '"Magister"'),
        (own("roll: 1-6, name: A", more="who: game\n    when: after injuries"), 4, "one roll for each hero"),
        (doing("{item: Swoord}"), 6, 'The nearest is "Sword"'),
        (doing("{skill: Step Asid}"), 6, 'The nearest is "Step Aside"'),
        (doing("{glod: 5}"), 6, 'The nearest is "gold"'),
        (doing("{gold: lots}"), 6, "whole number"),
        (doing("{gold: 99D6x999}"), 6, "between 0 and 10,000"),
        (doing("{table: Portents}"), 6, 'Unknown table "Portents"'),
        (doing("{procedure: pit fight}"), 6, 'cannot have "procedure"'),
        (doing("{leader: " * 8 + "{xp: 1}" + "}" * 8), 6, "nested 6 deep"),
        (doing("{gold: 5, roll_again: 1}"), 5, "would never end"),
        (doing("{table: Signs}") + own("roll: 1-6, name: B, effects: {table: Omens}", name="Signs"), 10, "a loop"),
        (
            doing("{out_of_action: true}") + change("Hero injuries", "roll: 22, name: B, effects: {table: Omens}"),
            10,
            "a loop",
        ),
        (change("Hero injuries", "roll: 22-66, name: Dead, effects: {dies: true}"), 5, "never end"),
        (change("Hero advances", "roll: 2, name: Both, effects: {raise: S, skill: Dodge}"), 6, "one advance"),
        (change("Income", "roll: 1, name: One, effects: {prices: [50, 40]}"), 5, "Give 6"),
        (change("Wyrdstone found", "roll: 1, name: One, effects: {gold: 5}"), 6, "gives its shards"),
        (change("Hero injuries", "roll: 22, name: A", more="second_chances: [{has: Hevy Armor}]"), 4, '"Heavy Armour"'),
    ],
)
def test_a_table_that_makes_no_sense_is_refused_at_its_line(tables, line, message):
    with pytest.raises(DocumentError) as refused:
        read(tables)
    assert refused.value.message.startswith(f"Line {line},")
    assert message in refused.value.message
