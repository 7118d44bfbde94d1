"""What a command prints of a file that somebody else wrote."""

import json
import re

import pytest
from django.core.management import call_command

from tests.access.world import CONTROLS, HOSTILE, ROSTER_COLUMNS
from wyrdledger import cli

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", [HOSTILE, CONTROLS])
@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("replay", {"campaign": "?", "warbands": [{"name": "?", "type": "reiklanders", "player": "?"}]}),
        ("replay", {"campaign": "A", "warbands": [{"name": "A", "type": "?"}]}),
        ("replay", {"campaign": "A", "?": 1}),
        ("import_roster", f"{','.join(ROSTER_COLUMNS)}\n?,Reiklanders,?,?,?"),
        ("import_roster", f"{','.join(ROSTER_COLUMNS)}\nA,?,A,Champion,Sword"),
        ("read_scenario", "?\nBy ?\n\nExperience\n+1 Survives. If a Hero survives.\n+2 ?. If a Hero does ?."),
    ],
)
def test_a_file_cannot_put_a_control_character_on_the_terminal(tmp_path, capsys, monkeypatch, command, file, name):
    if isinstance(file, dict):
        text = json.dumps(file).replace('"?"', json.dumps(name))
    else:
        text = file.replace("?", '"{}"'.format(name.replace('"', '""')))
    (path := tmp_path / "file").write_text(text, encoding="utf-8")
    options = ["--dry-run"] * (command == "import_roster")
    monkeypatch.setattr(cli, "_run", lambda argv: call_command(command, path, *options))  # on the tests' database
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    try:
        cli.main()
    except SystemExit as refused:
        print(refused.code)
    printed = "".join(capsys.readouterr())
    assert printed and not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]", printed)
