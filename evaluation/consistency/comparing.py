"""Compare systems in pairs, scenario by scenario."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import pandas as pd

from evaluation.differences import compare

LEVEL = 1e-9


@dataclass(frozen=True)
class Comparison:
    """`first` less `second`, as a mean over the scenarios on which both are measured.

    ahead, behind: the scenarios in which `first` did better, and worse.
    low, high, p: of a paired t test, with Holm's correction of p over the pairs. None where the scenarios are too
    few, or the gap is the same in each.
    """

    measure: str
    first: str
    second: str
    scenarios: int
    ahead: int
    behind: int
    difference: float
    low: float | None = None
    high: float | None = None
    p: float | None = None


def compare_systems(measure: str, rows: pd.DataFrame, column: str) -> list[Comparison]:
    rows = rows.dropna(subset=[column])
    by_prompt = rows.groupby(["system", "scenario", "id"], sort=False)[column].mean()
    means = by_prompt.groupby(level=["system", "scenario"], sort=False).mean().reset_index()
    tests = {(t.first, t.second): t for t in compare(means[column], means["system"], means["scenario"]) if t.paired}
    of = {name: own.set_index("scenario")[column] for name, own in means.groupby("system", sort=False)}
    found = []
    for first, second in combinations(of, 2):
        if len(gaps := (of[first] - of[second]).dropna()):
            test = tests.get((first, second))
            counts = len(gaps), int((gaps > LEVEL).sum()), int((gaps < -LEVEL).sum())
            low, high, p = (test.difference.low, test.difference.high, test.p) if test else (None, None, None)
            found.append(Comparison(measure, first, second, *counts, float(gaps.mean()), low, high, p))
    return found
