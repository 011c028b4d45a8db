import sys
from types import SimpleNamespace

import pytest

from maitre.cli import main


@pytest.fixture
def maitre(monkeypatch, capsys, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    for name in ("MAITRE_NOW", "MAITRE_RESTAURANT", "MAITRE_RASA_TOKEN"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["maitre", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        return SimpleNamespace(code=ended.value.code, out=printed.out, err=printed.err)

    return run


@pytest.fixture
def written(tmp_path):
    def write(text, name="case.yml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write
