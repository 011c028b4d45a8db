"""Plant each fault in a copy of the project, and see which of three checks fails.

Run from the project's root: python -m benchmarks.faults
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import ROOT
from benchmarks.planted import FAULTS
from benchmarks.speed.processes import BIN, environment

CHECKS = {
    "maitre test": ["maitre", "test"],
    "maitre simulate --baseline": ["maitre", "simulate", "--baseline", "baseline"],
    "rasa test": ["rasa", "test", "--nlu", "tests/nlu.yml", "--fail-on-prediction-errors"],
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = _copy(Path(folder))
        if _run(["maitre", "simulate", "--out", "baseline"], project):
            sys.exit("The baseline could not be made.")
        print(f"{'fault':<20}", *(f"{check:<28}" for check in CHECKS))
        for name in ("none", *FAULTS):
            planting = f"from benchmarks.planted import {name}\n\n{name}(setattr)\n" if name in FAULTS else ""
            (project / "actions" / "planted.py").write_text(planting)
            verdicts = [{0: "passed", 1: "FAILED"}.get(_run(line, project), "didn't run") for line in CHECKS.values()]
            print(f"{name:<20}", *(f"{verdict:<28}" for verdict in verdicts), flush=True)


def _copy(project: Path) -> Path:
    for folder in ("actions", "data", "pictures", "tests"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ROOT.glob("*.yml"):
        shutil.copy(file, project)
    return project


def _run(line: list[str], project: Path) -> int:
    """A traceback also ends in 1, and is not the check's verdict."""
    done = subprocess.run(
        [str(BIN / line[0]), *line[1:]],
        cwd=project,
        env=environment({"PYTHONPATH": ROOT}),
        capture_output=True,
        text=True,
    )
    return 2 if done.returncode and "Traceback" in done.stderr and line[0] == "maitre" else done.returncode


if __name__ == "__main__":
    main()
