"""What the benchmarks share."""

from __future__ import annotations

import sys
from pathlib import Path

from statsmodels.stats.proportion import proportion_confint

from benchmarks import ROOT


def public_data(name: str) -> Path:
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        print(f"Skipped: ../shared/data/{name} is not here.")
        sys.exit(0)
    return path


def share(hits: int, n: int) -> str:
    low, high = proportion_confint(hits, n, method="wilson")
    return f"{hits}/{n} = {hits / n:.1%} ({low:.1%} to {high:.1%})"
