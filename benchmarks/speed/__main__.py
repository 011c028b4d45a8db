"""Measure Maitre's speed and endurance. Run it on a quiet machine.

It exits with 1 if a part can't be measured or a check of correctness fails. A missed target is only marked.
"""

import argparse
import importlib
import json
import os
import platform
import signal
import sys
import tempfile
import time
import traceback
from dataclasses import asdict, dataclass, field
from pathlib import Path

from benchmarks.figures import Figure, print_figures
from benchmarks.speed.arms import Bench
from benchmarks.speed.processes import BenchError

AGAINST_STOCK = ("training", "start", "turns", "long_chat")
SERVING = (*AGAINST_STOCK, "memory", "growth", "kills", "replicas")
READING = ("reading", "hostile_files", "hostile_text")
PARTS = (*SERVING, *READING)
SMOKE = "SMOKE RUN, whose figures mean nothing"


@dataclass
class Outcome:
    part: str
    seconds: float = 0
    figures: list[Figure] = field(default_factory=list)
    error: str | None = None

    @property
    def failed(self) -> bool:
        return bool(self.error) or any(figure.check and figure.met is False for figure in self.figures)


def main() -> int:
    options = _options()
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}"
    print(f"{SMOKE}. {machine}" if options.quick else machine, end="\n\n")
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.keep.resolve() if options.keep else Path(folder, "projects"), options.quick)
        try:
            for part in options.parts or (SERVING if options.quick else PARTS):
                outcomes.append(_run(part, bench))
                if options.json:
                    _save(options.json, outcomes, machine=machine, smoke_run=options.quick)
        finally:
            bench.stop_stock()
    _sum_up(outcomes, options.quick)
    return int(any(outcome.failed for outcome in outcomes))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"all unless given: {', '.join(PARTS)}")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the figures here too, after each part")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep and reuse trained models here; empty it if a component changes"
    )
    parser.add_argument(
        "--quick", action="store_true", help=f"a smoke run at tiny sizes; it skips {', '.join(READING)} unless named"
    )
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}. Choose from {', '.join(PARTS)}.")
    if options.json and not options.json.parent.is_dir():
        parser.error(f"{options.json.parent} is not a folder. Make it, or give --json another place.")
    return options


def _run(part: str, bench: Bench) -> Outcome:
    print(f"Measuring {part} ...", flush=True)
    outcome, began = Outcome(part), time.monotonic()
    if part not in AGAINST_STOCK:
        bench.stop_stock()
    try:
        outcome.figures = _measure(part, bench)
    except BenchError as error:
        outcome.error = str(error)
    except Exception:  # The parts that follow may still be had, and the stock model took long to train.
        outcome.error = traceback.format_exc()
    outcome.seconds = time.monotonic() - began
    if outcome.error:
        print(f"{part} FAILED. {outcome.error}\n")
    elif outcome.figures:
        print_figures(outcome.figures, title=f"{part} ({outcome.seconds:.0f} s){f': {SMOKE}' if bench.quick else ''}")
    sys.stdout.flush()
    return outcome


def _measure(part: str, bench: Bench) -> list[Figure]:
    if part in SERVING:
        return importlib.import_module(f"benchmarks.speed.{part}").measure(bench)
    with tempfile.TemporaryDirectory(dir=bench.folder) as folder:
        return importlib.import_module(f"benchmarks.{part}").measure(Path(folder))


def _save(file: Path, outcomes: list[Outcome], **about: object) -> None:
    parts = [
        asdict(outcome) | {"figures": [asdict(f) | {"ratio": f.ratio, "met": f.met} for f in outcome.figures]}
        for outcome in outcomes
    ]
    file.write_text(json.dumps(about | {"parts": parts}, indent=2, default=lambda number: number.item()))


def _sum_up(outcomes: list[Outcome], quick: bool) -> None:
    judged = [(outcome.part, figure) for outcome in outcomes for figure in outcome.figures if figure.target]
    print(f"{sum(bool(figure.met) for _, figure in judged)} of {len(judged)} targets and checks are met.")
    for part, figure in judged:
        if not figure.met:
            print(f"{'FAILED' if figure.check else 'MISSED'} in {part}: {figure.what} ({figure.first.label})")
    for outcome in outcomes:
        if outcome.error:
            print(f"FAILED: {outcome.part} could not be measured")
    if quick:
        print(f"This was a {SMOKE}.")


if __name__ == "__main__":
    sys.exit(main())
