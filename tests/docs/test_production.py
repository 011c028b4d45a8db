"""The commands in docs/production.md. `tests/journeys/test_nginx.py` runs its service and its nginx examples."""

import json
import shlex
from contextlib import closing

import pytest

from maitre.database.connection import Database
from maitre.database.shared import staff_token
from tests import surface
from tests.docs.pages import blocks
from tests.journeys.processes import run

LINES = [
    shlex.split(line, comments=True)
    for block in blocks("docs/production.md", "sh")
    for line in block.text.splitlines()
    if line.startswith("maitre ")
]


@pytest.mark.parametrize("line", LINES, ids=lambda line: line[1])
def test_each_command_takes_the_options_shown(line):
    assert surface.commands()[" ".join(line[:2])].make_context(line[1], line[2:]).args == []


def test_a_backup_restores_into_a_new_home(tmp_path):
    with closing(Database(tmp_path / ".maitre")) as database:
        staff_token(database)
    copied = []
    for line in (line for line in LINES if line[1] in ("backup", "restore")):
        done = run(*line, "--json", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        copied.append(json.loads(done.stdout))
    backup, restored = copied
    assert (restored["rows"], restored["has_token"]) == (backup["rows"], True)
    assert (tmp_path / "new-home/maitre.db").is_file()
