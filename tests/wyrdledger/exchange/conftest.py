import io
import json

import pytest
from django.core.management import call_command

from wyrdledger.audit import audit


@pytest.fixture
def dry_run(tmp_path):
    def run(content, *options):
        path, out, err = tmp_path / "roster", io.StringIO(), io.StringIO()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("import_roster", str(path), "--dry-run", "--json", *options, stdout=out, stderr=err)
        return json.loads(out.getvalue()) | {"said": err.getvalue()}

    return run


@pytest.fixture
def journals_stay_whole(db):
    yield
    assert audit() == []
