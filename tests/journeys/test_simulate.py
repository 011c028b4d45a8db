import json
import shutil

import pytest

from tests import bistro
from tests.journeys.processes import run
from tests.shared import ROOT

SAVED = ROOT / "tests/trials/simulation/run_format_1.json"


@pytest.mark.slow
def test_a_seed_repeats_on_any_number_of_workers_and_a_fault_fails_the_gate(model, encoder, project, tmp_path):
    (project / "models").mkdir()
    shutil.copy(model, project / "models")
    people = tmp_path / "people.jsonl"
    people.write_text('{"requested": ["date"], "acts": ["inform:date"]}\n' * 3)
    options = ["--guests", 14, "--seed", 3, "--human", people, "--json"]
    one, two = (run("maitre", "simulate", *options, "--workers", n, cwd=project) for n in (1, 2))
    assert (one.returncode, two.returncode) == (0, 0), one.stderr + two.stderr
    assert one.stdout == two.stdout
    figures = json.loads(one.stdout)
    assert [figures[key] for key in ("dialogues", "success_rate", "wrong_writes")] == [14, 1, 0]
    assert (figures["pass_k"]["4"], figures["overall"]["pass_k"]["4"]["n"]) == (1, 3)

    fault = "from benchmarks.planted import wrong_day\nwrong_day(setattr)\nprint('an action may print')\n"
    (project / "actions/planted.py").write_text(fault)
    worse = run("maitre", "simulate", "--baseline", "maitre-simulation", "--json", cwd=project, PYTHONPATH=ROOT)
    assert worse.returncode == 1, worse.stderr
    assert "New wrong writes" in json.loads(worse.stdout)["baseline"]["regressions"][0]
    assert (project / "maitre-simulation/report.json").read_text() == one.stdout
    assert "wrote the wrong day" in (project / "maitre-simulation/compared/report.html").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--baseline", SAVED, "--restaurant", bistro.FILE, "--seed", 99], "Leave out --seed"),
        (["--baseline", SAVED, "--restaurant", ROOT / "restaurant.yml"], "other hours or tables"),
    ],
)
def test_a_baseline_on_other_goals_is_refused(maitre, options, message):
    assert message in maitre("simulate", *options).refusal
