"""pass^k (Yao et al. 2024): the chance that all of k attempts at a task succeed."""

from __future__ import annotations

from math import comb

import pandas as pd

from evaluation.estimates import Estimate, estimate_rate


def pass_k(successes: pd.Series, tasks: pd.Series, k: int) -> Estimate:
    """The two series have a row for each attempt. `n` counts the tasks that were tried at least k times.

    The interval is Wilson's over tasks. It errs wide where a task's own chance lies between 0 and 1.
    """
    counts = successes.astype(int).groupby(tasks).agg(["sum", "size"])
    chances = pd.Series([comb(hits, k) / comb(n, k) for hits, n in counts.to_numpy() if n >= k], dtype=float)
    return estimate_rate(chances, pd.Series(chances.index))
