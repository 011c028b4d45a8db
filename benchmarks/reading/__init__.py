"""How fast a large Rasa store is read, and in how much memory: python -m benchmarks.reading"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean, median

from benchmarks import ROOT
from benchmarks.figures import Figure, Target, Value
from benchmarks.reading.stores import write_store

MILLION = 1_000_000
ROUNDS = 3
RASA_SENDERS = 1000
WORKERS = 2
MOST_MEGABYTES = 2000
STORE = "a generated Rasa 3 SQLite store of form-filling chats"
MARKERS = (
    f"`read_logs(store).factors()` in one process, against `rasa evaluate markers` with three markers, on {STORE}. "
    f"Rasa is timed on {RASA_SENDERS:,} of its senders and extrapolated to all. Imports and start-up are left out on "
    f"both sides. Medians of {ROUNDS} rounds, taken in turn."
)
GROWTH = (
    f"The same read of ten million events, once, against the mean of {ROUNDS} of one million before it and one after."
)
MEMORY = (
    "Peak resident memory of one process: once it has the costs, and once it has gone on to work out and write the "
    "whole report, as `maitre evaluate` does."
)
SHARED = f"The same read with {WORKERS} workers, their start included. Medians of {ROUNDS} rounds."


def measure(folder: Path, events: int = MILLION) -> list[Figure]:
    folder = folder.resolve()
    small, large = folder / "small.db", folder / "large.db"
    try:
        write_store(small, events)
        rounds = [
            (_run("markers", small, RASA_SENDERS), _run("costs", small), _run("costs", small, "--workers", WORKERS))
            for _ in range(ROUNDS)
        ]
        rasa, alone, shared = (median(run["seconds"] for run in runs) for runs in zip(*rounds, strict=True))
        if len({run["checksum"] for _, *ours in rounds for run in ours}) > 1:
            raise RuntimeError("The workers gave other costs than one process.")
        write_store(large, 10 * events)
        tenfold, afterwards = _run("costs", large, "--report"), _run("costs", small)
        once = mean([afterwards["seconds"], *(run["seconds"] for _, run, _ in rounds)])
    finally:
        small.unlink(missing_ok=True)
        large.unlink(missing_ok=True)
    return [
        Figure(
            what="reading a store into costs",
            first=Value("rasa evaluate markers", rasa),
            second=Value("Maitre", alone),
            unit="s",
            target=Target(at_least=10),
            n=events,
            method=MARKERS,
        ),
        Figure(
            what="reading ten times the events",
            first=Value("ten times", tenfold["seconds"]),
            second=Value("once", once),
            unit="s",
            target=Target(at_most=12),
            n=10 * events,
            method=GROWTH,
        ),
        *(
            Figure(
                what=f"memory for {what} of ten times the events",
                first=Value("peak", tenfold[key]),
                unit="MB",
                target=Target(at_most=MOST_MEGABYTES, absolute=True),
                n=10 * events,
                method=MEMORY,
            )
            for what, key in [("the costs", "megabytes"), ("the whole report", "report_megabytes")]
        ),
        Figure(
            what=f"reading a store on {WORKERS} workers",
            first=Value("one process", alone),
            second=Value(f"{WORKERS} workers", shared),
            unit="s",
            n=events,
            method=SHARED,
        ),
    ]


def _run(program: str, *arguments: object) -> dict[str, float]:
    """Each in a new process, so that none inherits another's memory or caches."""
    ended = subprocess.run(
        [sys.executable, "-m", f"benchmarks.reading.{program}", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | {"RASA_TELEMETRY_ENABLED": "false"},
        capture_output=True,
        text=True,
    )
    if ended.returncode:
        raise RuntimeError(f"{program} failed:\n{ended.stderr[-2000:]}")
    return json.loads(ended.stdout)
