import json

import pytest

from campaign.rules.book.units import Unit
from campaign.rules.decoding import decode_text
from campaign.rules.documents import Document, NumberOrText
from campaign.rules.files import read_file
from campaign.rules.parsing import read_document
from campaign.rules.refusals import Refusal
from campaign.rules.values import Value


class Warrior(Value):
    name: str
    models: int = 1
    absent: bool = False
    dice: tuple[NumberOrText, ...] = ()


class Company(Value):
    warriors: list[Warrior]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["name: Jürgen", "name: Señor Niño", "name: Hélène", "Hob’s Well – “the quarrel”", "name: Søren Åberg", "Cl×ub"],
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode_text(f"{text}\r\nxp: 1\r\n".encode(encoding)) == f"{text}\nxp: 1\n"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Охотники на ведьм", "Пётр Волков", "Ольга"]),
        ("cp1250", ["Łowcy Czarownic", "Michał", "Wiesław", "Żaneta", "Błażej Dąb"]),
        ("cp1250", ["Jiří Dvořák", "Věra"]),
        ("cp1252", ["Les Sœurs", "Thérèse", "Bjørn", "Iñigo", "Jörg Weiß", "£5 entry"]),
    ],
)
def test_a_roster_in_the_hosts_windows_code_page_is_decoded(encoding, names, monkeypatch):
    monkeypatch.setenv("WYRDLEDGER_CODE_PAGE", encoding.removeprefix("cp"))
    text = "Name;Type;XP\n" + "".join(f"{name};Champion;8\n" for name in names)
    assert decode_text(text.encode(encoding)) == decode_text(text.encode()) == text


def test_scalars_stay_as_typed():
    data = read_document(b"a: [no, 011, Null, 1:30, 2027-01-09, 'null', null, ~, '']\nb:\n1: !!python/name:id x").data
    assert data == {"a": ["no", "011", "Null", "1:30", "2027-01-09", "null", None, None, ""], "b": None, "1": "x"}


def test_the_model_gives_scalars_their_types():
    document = read_document(b"warriors: [{name: no, models: 011, absent: yes, dice: [43, sword, 35.0, 1.5]}]")
    assert document.as_a(Company).warriors == [
        Warrior(name="no", models=11, absent=True, dice=(43, "sword", 35, "1.5"))
    ]


@pytest.mark.parametrize("style", [{}, {"indent": "\t"}, {"separators": (",", ":")}])
def test_json_is_read(style):
    data = {"name": "Rats 🐀 \\ud83d\\udc00 a/b", "gone": None, "list": [{"a": "b"}]}
    assert read_document(json.dumps(data, **style).encode()).data == data


@pytest.mark.parametrize(
    "pasted",
    [
        "```yaml\na:\n  b: c\n```",
        "```\r\na:\r\n  b: c\r\n```\r\n",
        "a:\n\xa0\xa0b:\xa0c",
        '```json\n{"a": {"b": "c"}}\n```',
    ],
)
def test_a_document_copied_from_a_chat_is_read(pasted):
    assert read_document(pasted).data == read_document(pasted.encode()).data == {"a": {"b": "c"}}


def test_a_control_character_in_a_name_is_called_that():
    with pytest.raises(Refusal, match="name: There is a line break or a control character here"):
        read_document(r'{name: "Rat\x07", kind: hero}').as_a(Unit)


def test_yaml_aliases_and_merges_are_resolved():
    assert read_document("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\n---\n").data["b"] == {"x": "1", "y": "3"}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "not a text file"),
        (b"a: 1\nb: 2\na: 3", 'Line 3: "a" is given twice. It is also on line 1'),
        (b"a:\n\tb: 1", "Line 2: Indent with spaces"),
        (b"a: 1\nb: c: d", "Line 2: This is not valid YAML"),
        (b"a: 1\nb: \x07", "Line 2: There is a control character"),
        (b"a: 1\n---\nb: 2", "Line 3: A second document"),
        (b"a: &a [*a]", "stands for nothing"),
        (b"[a]: 1", "plain text"),
        (b"<<: 1", "takes"),
        pytest.param(b"[" * 1_000_000, "30 levels|nesting depth", id="brackets"),
        pytest.param(TOWER, "30 levels", id="tower"),
        pytest.param(LAUGHS, "625,000 values", id="laughs"),
        pytest.param(b"a" * 5_000_001, "limit is 5 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with pytest.raises(Refusal, match=message):
        read_document(data)


@pytest.mark.parametrize(
    ("warrior", "message"),
    [
        ("{nmae: Odo}", 'Line 3, warriors > item 2 > nmae: Unknown key "nmae". The nearest is "name".'),
        ("{name: Odo, models: few}", 'Line 3, warriors > Odo > models: Expected a whole number, not "few".'),
        ("{models: 2}", 'Line 3, warriors > item 2: "name" is missing.'),
        ("Odo", 'Line 3, warriors > item 2: Expected "key: value" pairs, not "Odo".'),
    ],
)
def test_a_fault_is_named_with_its_place(warrior, message):
    with pytest.raises(Refusal) as refused:
        read_document(f"warriors:\n- name: Pim\n- {warrior}").as_a(Company)
    assert refused.value.message == message


def test_data_from_elsewhere_is_checked_the_same_way():
    with pytest.raises(Refusal, match=r"^warriors: Expected a list"):
        Document({"warriors": 3}).as_a(Company)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Refusal, match="Cannot read"):
        read_file(tmp_path / "gone.yaml")


def test_a_place_is_found_however_its_keys_are_spelt():
    document = read_document("a: 1\nTie Breaks:\n- Name: Odo\n")
    assert document.where(("tie_breaks", 0)) == "Line 3, Tie Breaks > Odo"
