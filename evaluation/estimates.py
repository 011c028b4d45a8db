"""A figure with its sample size and 95% interval."""

from __future__ import annotations

import math
from dataclasses import dataclass

import pandas as pd
from scipy import stats

FEWEST_FOR_AN_ESTIMATE = 3


@dataclass(frozen=True)
class Estimate:
    """`value` is None where there are too few cases to estimate anything."""

    n: int
    value: float | None = None
    low: float | None = None
    high: float | None = None


def estimate_mean(values: pd.Series, users: pd.Series | None = None) -> Estimate:
    """The mean with a t interval, clustered where `users` (indexed like `values`) has someone more than once."""
    values = values.dropna().astype(float)
    if len(values) < FEWEST_FOR_AN_ESTIMATE:
        return Estimate(len(values))
    mean = float(values.mean())
    deviations = values - mean
    if users is not None:
        deviations = deviations.groupby(users.loc[values.index]).sum()
    groups = len(deviations)
    if groups < 2:
        return Estimate(len(values))
    error = math.sqrt(groups / (groups - 1) * (deviations**2).sum()) / len(values)
    margin = float(stats.t.ppf(0.975, groups - 1)) * error
    return Estimate(len(values), mean, mean - margin, mean + margin)


def estimate_share(hits: int, n: int) -> Estimate:
    """A proportion with Wilson's interval."""
    if n < FEWEST_FOR_AN_ESTIMATE:
        return Estimate(n)
    interval = stats.binomtest(hits, n).proportion_ci(method="wilson")
    return Estimate(n, hits / n, float(interval.low), float(interval.high))
