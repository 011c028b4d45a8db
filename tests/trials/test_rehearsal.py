import json

import pytest
from typer.testing import CliRunner

from evaluation.rehearsal import power
from maitre.cli import app
from tests import bistro


@pytest.mark.usefixtures("model")
def test_a_rehearsal_with_the_real_bot_prints_one_marked_object_and_leaves_the_home_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("MAITRE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(power, "MOST_RATINGS", 60)
    flags = ["--guests", "5", "--dialogues", "3", "--mishear", "0.4", "--restaurant", str(bistro.FILE)]
    run = CliRunner().invoke(
        app, ["rehearse", *flags, "--out", str(tmp_path / "out"), "--json"], catch_exceptions=False
    )

    figures = json.loads(run.stdout)
    assert (figures["synthetic"], figures["origin"]) == (True, "simulated")
    assert (figures["paradise"]["n"], figures["paradise"]["users"]) == (15, 5)
    kappas = [dialogue["kappa"] for dialogue in figures["dialogues"]]
    assert min(kappas) < max(kappas) == 1
    assert figures["rehearsal"]["weights"]["kappa"]["planted"] > 0
    assert [file.name for file in tmp_path.iterdir()] == ["out"]
