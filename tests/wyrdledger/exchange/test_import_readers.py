"""Each format and its traps, as far as can be seen without a database."""

import datetime
import json
from xml.etree import ElementTree

import pytest

from campaign.rules.loader import load_book
from campaign.rules.refusals import Refusal
from tests.wyrdledger.exchange.samples import BATTLES, PANEL, PRINT_PAGE, ROS, TOOLHEIM, read, workbook, zipped
from wyrdledger.exchange.dates import AmbiguousDate, puts_day_first, read_date
from wyrdledger.exchange.imports.column_matching import read_sheet
from wyrdledger.exchange.imports.csv_templates import CSV_TEMPLATES
from wyrdledger.exchange.imports.parsed import ParsedWarrior
from wyrdledger.exchange.imports.questions import ImportQuestions
from wyrdledger.exchange.imports.rosters.guessing import guess_list


def outline(roster):
    return [tuple(each[key] for key in ("name", "type", "kind", "models", "xp")) for each in roster["warriors"]]


def warrior(roster, name):
    return next(each for each in roster["warriors"] if each["name"] == name)


def results(content):
    battles = read_sheet(read(content), ImportQuestions(), load_book()).battles
    return [(each.date, each.scenario, [(side.warband, side.result) for side in each.sides]) for each in battles]


def test_a_toolheim_roster_is_read_whole(dry_run):
    roster = dry_run(TOOLHEIM)
    assert [roster[key] for key in ("name", "type", "gold", "wyrdstone")] == ["Grey Lanterns", "Witch Hunters", 35, 2]
    assert outline(roster) == [
        ("Ada (the Elder)", "Captain", "hero", 1, 26),
        ("Brother Zoë #2", "Warrior Priest", "hero", 1, 15),
        ("Cull", "Zealot", "hero", 1, 6),
        ("Gorm", "Ogre Bodyguard", "hired", 1, 1),
        ("The Lads", "Zealots", "henchmen", 4, 3),
        ("Old Smoky", "Steam Hound", "henchmen", 1, 0),
    ]
    assert roster["rating"] == 31 + 20 + 11 + 26 + 32 + 20
    assert roster["stash"] == {"Sword": 1, "Helmet": 2, "Brass Key (rusty, bent)": 1}
    assert not any(each["advances_owed"] for each in roster["warriors"])
    assert all(words in roster["said"] for words in ("Dunstan (away)", "kept as typed: Brass Key"))
    ada, priest = roster["warriors"][:2]
    assert (ada["unit"], list(ada["profile"].values())) == ("Witch Hunter Captain", [4, 5, 4, 3, 3, 1, 4, 1, 8])
    assert ada["equipment"] == {"Free dagger": 1, "Sword": 1, "Pistol": 2, "Light Armour": 1, "Rabbit's Foot": 1}
    assert (ada["skills"], ada["conditions"]) == (["Step Aside"], ["Oath: never lie"])
    assert priest["equipment"] == {"Club": 1, "Dagger": 1, "Free dagger": 1}
    assert (priest["spells"], priest["spells_eased"]) == (["Healing Hand", "Soulfire"], {"Healing Hand": 1})
    assert (priest["injuries"], priest["conditions"]) == (["Leg Wound"], ["Old Battle Wound"])
    assert warrior(roster, "Old Smoky")["profile"]["M"] == "2D6"


@pytest.mark.parametrize(
    ("plain", "odd"),
    [
        ("[26XP]", "[26 xp]  # was (Champion)"),
        ("(Witch Hunters)", "(Witch Hunters) # since (about) May"),
        ("4x Zealots", "4xZealots"),
        ("objective:", "motto: one: two\nlore: |\n  warbands: many"),
        ("Sword, 2x Helmet, Brass Key (rusty, bent)", '[Sword, Helmet x2, "Brass Key (rusty, bent)"]'),
    ],
)
def test_toolheim_reads_the_same_however_it_is_spelt(plain, odd):
    odd, plain = read(TOOLHEIM.replace(plain, odd)), read(TOOLHEIM)
    # The last remark names the parts that are not imported.
    assert (odd.model_copy(update={"remarks": plain.remarks}), odd.remarks[:-1]) == (plain, plain.remarks[:-1])


def test_an_unknown_hireling_is_rated_as_the_file_says(dry_run):
    extra = "  - hero: Zed (Moon Catcher) [2XP]\n    hiredsword: true\n    warbandaddition: 12\n\nhenchmen:"
    assert dry_run(TOOLHEIM.replace("henchmen:", extra))["rating"] == dry_run(TOOLHEIM)["rating"] + 19


@pytest.mark.parametrize("page", [PRINT_PAGE, PANEL, PANEL.replace("\n", " \n\n")], ids=["print", "panel", "spaced"])
def test_a_relic_and_ruin_roster_is_read_from_either_page(dry_run, page):
    roster = dry_run(page)
    assert [roster[key] for key in ("name", "type", "gold", "wyrdstone")] == ["Grey Lanterns", "Witch Hunters", 30, 2]
    assert outline(roster) == [
        ("Ada", "Witch Hunter Captain", "hero", 1, 27),
        ("Stash", "Zealot", "hero", 1, 6),
        ("Group 2 — Zealot", "Zealot", "henchmen", 3, 2),
        ("Gorm", "Ogre Bodyguard", "hired", 1, 1),
    ]
    ada = warrior(roster, "Ada")
    assert ada["equipment"] == {"Free dagger": 1, "Club": 1, "Pistol": 2}
    assert (ada["skills"], ada["injuries"], ada["profile"]["WS"]) == (["Step Aside"], ["Leg Wound"], 5)
    assert roster["stash"] == ({"Sword": 1, "Lucky Charm": 1} if page is PRINT_PAGE else {})


def test_menus_copied_above_the_roster_and_a_hero_called_cost_confuse_nothing():
    assert read("Warbands\nSign out\n" + PANEL) == read(PANEL)
    assert [each.name for each in read(PANEL.replace("Ada", "Cost")).warriors][:2] == ["Cost", "Stash"]


def test_a_renamed_group_in_the_panel_is_known_by_its_profile(dry_run):
    page = PANEL.replace("Group 2 — Zealot", "The Lads").replace("4\t2\t2\t3\t3\t1\t4", "4\t2\t2\t3\t3\t1\t3")
    assert outline(dry_run(page))[2] == ("The Lads", "Zealot", "henchmen", 3, 2)


def as_new_recruit(element):
    node = {key: int(value) if key == "number" else value for key, value in element.attrib.items()}
    node |= {child.tag.partition("}")[2]: [as_new_recruit(item) for item in child] for child in element}
    return node | ({"$text": element.text} if element.text and element.text.strip() else {})


NEW_RECRUIT = json.dumps({"roster": as_new_recruit(ElementTree.fromstring(ROS))})


@pytest.mark.parametrize(
    "content",
    [ROS, zipped(**{"other name.ros": ROS}), NEW_RECRUIT],
    ids=["ros", "rosz", "json"],
)
def test_battlescribe_and_new_recruit_rosters_read_the_same(dry_run, content):
    roster = dry_run(content)
    assert [roster[key] for key in ("name", "type", "gold", "wyrdstone")] == ["Crypt Kin", "Undead", 42, 3]
    assert outline(roster) == [
        ("Comtesse Aurélie", "Vampire", "hero", 1, 29),
        ("Necromancer", "Necromancer", "hero", 1, 8),
        ("Gnaw", "Ghoul", "hero", 1, 5),
        ("Ghouls", "Ghouls", "henchmen", 3, 2),
        ("Dire Wolves", "Dire Wolves", "henchmen", 2, 0),
        ("Zombie", "Zombie", "henchmen", 2, 0),
        ("Spades", "Grave Digger", "henchmen", 3, 1),
        ("Ixa", "Warlock", "hired", 1, 0),
    ]
    vampire, necromancer = roster["warriors"][:2]
    assert (vampire["equipment"], vampire["profile"]["WS"]) == ({"Free dagger": 1, "Sword": 2}, 5)
    assert (vampire["skills"], vampire["conditions"]) == (["Mighty Blow"], ["Horrible Scars"])
    assert [necromancer[key] for key in ("spells", "skills", "equipment")] == [
        ["Lifestealer"],
        ["Dodge"],
        {"Bone Flute": 1},
    ]
    assert (warrior(roster, "Ghouls")["equipment"], warrior(roster, "Spades")["equipment"]) == (
        {"Bone Club": 1},
        {"Axe": 1},
    )
    assert roster["stash"] == {"Shield": 2}
    assert "unproven" in roster["said"]
    assert "rating of 100; by the rules it is 132" in roster["said"]


def test_the_roster_template_reads_as_a_roster(dry_run):
    roster = dry_run(CSV_TEMPLATES["roster"])
    assert [roster[key] for key in ("name", "list", "gold", "wyrdstone")] == ["Grey Lanterns", "witch-hunters", 35, 2]
    assert [each[2:] for each in outline(roster)] == [
        ("hero", 1, 26),
        ("hero", 1, 12),
        ("henchmen", 4, 3),
        ("hired", 1, 1),
    ]
    assert "Warning" not in roster["said"]


def test_a_players_own_sheet_needs_no_type_of_warband_or_kind_of_warrior(dry_run):
    rows = [
        ["My warband"],
        [],
        ["Exp", "Unit", "Warrior", "Qty"],
        [21.0, "Vampire", "Ilse"],
        [None, "Zombies", "Feet", 4],
    ]
    roster = dry_run(workbook([["Shopping"], ["Paint", 3]], [*rows, [21, None, "Total", 5]]))
    assert (roster["list"], roster["gold"]) == ("undead", 0)
    assert outline(roster) == [("Ilse", "Vampire", "hero", 1, 21), ("Feet", "Zombies", "henchmen", 4, 0)]


@pytest.mark.parametrize("text", [TOOLHEIM, PRINT_PAGE, PANEL, ROS, CSV_TEMPLATES["roster"]], ids=range(5))
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(text, encoding):
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(text)


def test_a_roster_pasted_from_a_chat_reads_the_same():
    assert read("```yaml\n" + TOOLHEIM.replace(" ", "\xa0") + "```") == read(TOOLHEIM)


@pytest.mark.parametrize(
    ("typed", "types", "slug"),
    [
        ("Mercenaries of Marienburg", [], "marienburgers"),
        ("SKAVEN", [], "skaven"),
        ("Dwarves", ["Noble", "Engineer", "Beardlings"], "dwarf-treasure-hunters"),
        ("Orcs and Gobbos", ["Boss", "Boyz", "Cave Squigs"], "orc-mob"),
        ("Possessed", [], "cult-of-the-possessed"),
        ("Clockwork Guild", ["Champion", "Warrior"], None),
        ("Goblin Pirates of the Sump", ["Skipper"], None),
    ],
)
def test_a_list_is_guessed_from_its_name_and_its_warriors(typed, types, slug):
    guess = guess_list(load_book(), typed, [ParsedWarrior(name="A", type=each) for each in types])
    assert (guess and guess.slug) == slug


def test_relic_and_ruin_reports_are_joined_into_battles():
    reading = read(BATTLES)
    first, second = reading.battles
    lanterns = first.sides[0]
    assert (lanterns.warband, lanterns.result, lanterns.items_found) == (
        "Grey Lanterns",
        "won",
        ("Sword", "Lucky Charm"),
    )
    assert lanterns.warriors["Ada"].awards == (("Survived", 1), ("Won, at last; hooray", 1), ("Chest (big)", 2))
    assert lanterns.warriors["quiet-otter"].awards == (("Survived", 1), ("", 1))
    assert lanterns.warriors["group 2"].deaths == 1
    assert "Snik: Sword, Helmet" in first.sides[1].notes
    ada = second.sides[0].warriors["Ada"]
    assert (ada.awards, ada.games_missed) == ((("Survived", 1), ("", 2)), 2)
    assert reading.remarks[-1] == "Left out for having no completed match: row 6."


def test_an_effect_on_missiles_is_no_missed_game():
    battle = read(BATTLES.replace("miss_next_game", "missile_bonus")).battles[1]
    assert battle.sides[0].warriors["Ada"].games_missed == 0


TWO_GAMES = [
    ("2027-01-09", "Skirmish", [("Grey Lanterns", "won"), ("Ditch Rats", "lost")]),
    ("2027-01-16", "The Bridge", [("Grey Lanterns", "draw"), ("Ditch Rats", "draw")]),
]
LAYOUTS = {
    "template": CSV_TEMPLATES["results"],
    "semicolons": "sep=;\nOur league, winter;;\n\n"
    + CSV_TEMPLATES["results"].replace(",", " ; ").replace("\n", "\n;;;\n"),
    "tabs": CSV_TEMPLATES["results"].replace(",", "\t").replace("Warband", "WARBAND").replace("won", "Win"),
    "merged": "Game,Date,Scenario,Warband,Result\n1,2027-01-09,Skirmish,Grey Lanterns,W\n,,,Ditch Rats,L\n"
    "2,2027-01-16,The Bridge,Grey Lanterns,D\n,,,Ditch Rats,D\n",
    "no key": "Date,Scenario,Warband,Result\n"
    "2027-01-09,Skirmish,Grey Lanterns,won\n2027-01-09,Skirmish,Ditch Rats,lost\n"
    "2027-01-16,The Bridge,Grey Lanterns,tie\n2027-01-16,The Bridge,Ditch Rats,tie\n",
    "a row a battle": "Date,Mission,Warband 1,Warband 2,Winner\n"
    "2027-01-09,Skirmish,Grey Lanterns,Ditch Rats,grey lanterns\n"
    "2027-01-16,The Bridge,Grey Lanterns,Ditch Rats,Draw\n2027-01-23,Occupy,Grey Lanterns,Ditch Rats,\n",
    "mirrored": "Date,Scenario,Warband,Opponent,Result\n2027-01-09,Skirmish,Grey Lanterns,Ditch Rats,won\n"
    "2027-01-16,The Bridge,Grey Lanterns,Ditch Rats,draw\n2027-01-09,Skirmish,Ditch Rats,Grey Lanterns,lost\n",
    "stirheim": "match_id,date,scenario,warband,player,result,routed\na,2027-01-09,Skirmish,Grey Lanterns,Sam,won,no\n"
    "a,2027-01-09,Skirmish,Ditch Rats,Kim,no_report,\nb,2027-01-16,The Bridge,Grey Lanterns,Sam,draw,no\n"
    "b,2027-01-16,The Bridge,Ditch Rats,Kim,draw,no\nc,2027-01-23,Occupy,Ditch Rats,Kim,cancelled,\n",
    "xlsx": workbook(
        [
            ["Battle", "Date", "Scenario", "Warband", "Result"],
            *(
                [n, datetime.date.fromisoformat(d), s, *side]
                for n, (d, s, sides) in enumerate(TWO_GAMES)
                for side in sides
            ),
        ]
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_results_in_any_layout_read_the_same(layout):
    assert results(LAYOUTS[layout]) == TWO_GAMES


def test_a_rematch_on_the_same_day_is_a_second_battle():
    assert len(results("Winner,Loser,Date\nA,B,2027-01-09\nA,B,2027-01-09\nB,A,2027-01-09\n")) == 3


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-09",
        "2027/1/9",
        "9 Jan 2027",
        "January 9th, 2027",
        "9-Jan-27",
        "9.1.2027",
        "46396",
        "2027-01-09T23:30:00Z",
    ],
)
def test_dates_are_read_in_the_usual_spellings(text):
    assert read_date(text, None) == datetime.date(2027, 1, 9)


def test_day_and_month_are_never_guessed():
    with pytest.raises(AmbiguousDate):
        read_date("09/01/2027", None)
    assert [puts_day_first(["09/01/2027", other]) for other in ("23/01/2027", "1/23/27", "2027-01-23")] == [
        True,
        False,
        None,
    ]
    assert read_date("09/01/2027", False) == datetime.date(2027, 9, 1)
    with pytest.raises(Refusal, match="not a date"):
        read_date("January 2027", None)


BOMB = "warband: A (B)\na: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
REFUSED = {
    "another game than Mordheim": ROS.replace('"Mordheim"', '"Frost Gangs"'),
    "Frost Gangs": json.dumps({"roster": {"gameSystemName": "Frost Gangs"}}),
    "data file": '<catalogue name="Undead"/>',
    "entities": '<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>',
    "XML is broken": ROS[:900],
    "nested": "<roster>" + "<a>" * 5000 + "</a>" * 5000 + "</roster>",
    "too large once unpacked": zipped(big=b" " * 41_000_000),
    "damaged": zipped(a=ROS)[:300],
    "holds 2 files": zipped(a=ROS, b=ROS),
    "workbook is damaged": zipped(**{"xl/workbook.xml": "<"}),
    "Word document": zipped(**{"word/document.xml": ""}),
    "PDF": b"%PDF-1.7 ...",
    "picture": b"\x89PNG\r\n",
    "web page": "<!DOCTYPE html><html>",
    "Roster Builder": 'My list\nMORDHEIM-DATA:{"wb": "x"}',
    "Mordheim Roster Builder": '{"wb": "undead", "models": []}',
    "Musterheim": '{"nom_bande": "Les Rats", "membres": []}',
    "Campaign Manager": '{"exportedAt": "2026", "warbands": []}',
    "Configurator": '{"faction": "UND", "units": []}',
    "a scenario": "The Mill\nTerrain\nPlace a mill.\nStarting the game\nRoll off.",
    "not a format": "Dear Sam, thanks for the game.\nSee you next week.",
    "empty": " \n",
    "counting its aliases": BOMB + "heros: *i",
    "no warriors": "warband: A (Undead)\nheros:\n",
    "Line 3": "warband: A (Undead)\nheros:\n  - stats: M4\n",
    "no rows": "Battle,Warband,Result\n",
    "never closes": 'Battle,Warband,Result,Notes\n1,A,won,"good game\n1,B,lost,\n',
    'Row 2: The experience of Ada should be a whole number, not "1.5"': "Name,Type,XP\nAda,Vampire,1.5\n",
    "experience runs from 0 to 999": "Name,Type,XP\nAda,Vampire,5000\n",
    '"Dagger, Club" is not a value for Ld': 'Name,Type,Ld\nAda,Vampire,"Dagger, Club"\n',
    "cannot be 3 models": "Name,Type,Size\nAda,Dreg,3\n",
    "a group has 1 to 99 models": "Name,Type,Size\nFeet,Zombie,0\n",
    'Row 2: Unknown result "wom". The nearest is "won"': "Battle,Warband,Result\n1,A,wom\n",
    "table of results, not a roster": BATTLES,
    "campaign file, not a roster": "campaign: A\nwarbands: []",
    "no line for experience": PANEL.replace("EXP\n6\n", ""),
}


@pytest.mark.parametrize("words", REFUSED)
def test_what_cannot_be_read_is_named(dry_run, words):
    with pytest.raises(Refusal) as refusal:
        dry_run(REFUSED[words])
    assert words in refusal.value.message


def test_a_label_above_a_rosters_headings_may_share_a_cell_with_its_value():
    sheet = read("Warband: Act 2: The Return,Gold:,35\nShards: 2\n\nName,Type,XP\nAda,Captain,20\n")
    roster = read_sheet(sheet, ImportQuestions(), load_book())
    assert (roster.name, roster.gold, roster.wyrdstone) == ("Act 2: The Return", 35, 2)


def test_a_toolheim_roster_needs_no_name():
    roster = read("gc: 7\nheros:\n  - hero: Ada (Captain) [22XP]\n")
    assert (roster.name, roster.gold, roster.warriors[0].xp) == ("", 7, 22)


def results_in(content):
    return read_sheet(read(content), ImportQuestions(), load_book())


@pytest.mark.parametrize(
    ("typed", "rating"), [("120", 120), ("120.0", 120), ("1,050", 1050), ("", None), ("high", None), ("-5", None)]
)
def test_a_rating_among_results_is_read_as_a_spreadsheet_writes_it(typed, rating):
    [battle] = results_in(f'Warband,Opponent,Result,Rating\nRooks,Moths,won,"{typed}"\n').battles
    assert [side.rating for side in battle.sides] == [rating, None]


def test_the_apostrophe_that_guards_a_formula_is_dropped_from_a_csv_saved_as_a_workbook():
    [battle] = results_in(workbook([("Winner", "Loser", "Date"), ("'=Rooks=", "'Ard Boyz", "2026-01-05")])).battles
    assert [side.warband for side in battle.sides] == ["=Rooks=", "'Ard Boyz"]
