"""A figure with its sample size and 95% interval."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import pandas as pd
from scipy import special  # scipy.stats takes half a second to import

FEWEST_FOR_AN_ESTIMATE = 3
Z_95 = float(special.ndtri(0.975))


@dataclass(frozen=True)
class Estimate:
    """`value` is None where there are too few cases to estimate anything."""

    n: int
    value: float | None = None
    low: float | None = None
    high: float | None = None

    def within(self, lowest: float, highest: float = math.inf) -> Estimate:
        """The interval stopped at the ends of a scale, which the true value can't pass."""
        if self.low is None or self.high is None:
            return self
        return replace(self, low=max(self.low, lowest), high=min(self.high, highest))


def estimate_mean(values: pd.Series, users: pd.Series | None = None) -> Estimate:
    """The mean with a t interval, clustered where `users` (indexed like `values`) has someone more than once.

    A few people's means can agree by luck though their values vary. With two people, or no spread between them, the
    error is no less than that of independent values.
    """
    mean = _clustered(values, users)
    if users is None or mean.value is None or mean.high is None:
        return mean
    values = values.dropna().astype(float)
    people = users.loc[values.index].nunique()
    least = float(special.stdtrit(people - 1, 0.975) * values.sem())
    if mean.high - mean.value < least * (1 if people < FEWEST_FOR_AN_ESTIMATE else 1e-9):
        return replace(mean, low=mean.value - least, high=mean.value + least)
    return mean


def _clustered(values: pd.Series, users: pd.Series | None) -> Estimate:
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
    margin = float(special.stdtrit(groups - 1, 0.975)) * error
    return Estimate(len(values), mean, mean - margin, mean + margin)


def estimate_share(hits: int, n: int) -> Estimate:
    """A proportion with Wilson's interval."""
    if n < FEWEST_FOR_AN_ESTIMATE:
        return Estimate(n)
    return _wilson(n, hits / n, n)


def estimate_rate(hits: pd.Series, users: pd.Series) -> Estimate:
    """`estimate_share` of a column of ones and zeros, widened as far as one person's rows are alike."""
    hits = hits.dropna().astype(float)
    mean, people = _clustered(hits, users), users.loc[hits.index].nunique()
    if mean.value is None or mean.high is None:
        return mean
    worth = float(people)
    if people < len(hits) and mean.high > mean.value:
        worth = mean.value * (1 - mean.value) * (Z_95 / (mean.high - mean.value)) ** 2
    return _wilson(len(hits), mean.value, min(max(worth, people), len(hits)))


def _wilson(n: int, share: float, worth: float) -> Estimate:
    """`worth` is the number of independent cases that would say as much."""
    pull = Z_95**2 / worth
    centre, margin = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return Estimate(n, share, low if share > 0 else 0.0, high if share < 1 else 1.0)
