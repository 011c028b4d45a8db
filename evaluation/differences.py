"""Test whether groups differ, where one person may stand behind several values and in several groups."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

import numpy as np
import pandas as pd
from scipy import stats

from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Z_95, Estimate


@dataclass(frozen=True)
class Difference:
    """`first` less `second`. Each person counts once in a group, by their mean, so every n counts people.

    test: "paired t", "order-adjusted paired t", "Welch's t", "Student's t", or "Agresti-Caffo" for shares, where `t`
        is a z and `df` is None.
    p: with Holm's correction over all the pairs tested. The intervals are not corrected.
    effect_name: "d_z" if paired, "Cohen's h" for shares, else "Hedges' g".
    """

    first: str
    second: str
    test: str
    means: tuple[float, float]
    difference: Estimate
    t: float
    df: float | None
    p: float
    p_uncorrected: float
    effect_name: str
    effect: Estimate

    @property
    def paired(self) -> bool:
        return self.test.endswith("paired t")

    def turned(self) -> Difference:
        """`second` less `first`."""
        return replace(
            self,
            first=self.second,
            second=self.first,
            means=self.means[::-1],
            difference=_negated(self.difference),
            t=0 - self.t,
            effect=_negated(self.effect),
        )


def _negated(estimate: Estimate) -> Estimate:
    value, low, high = (0 - x if x is not None else None for x in (estimate.value, estimate.high, estimate.low))
    return Estimate(estimate.n, value, low, high)


def compare(
    values: pd.Series,
    groups: pd.Series,
    people: pd.Series,
    *,
    pooled: bool = False,
    in_turn: bool = False,
    places: pd.Series | None = None,
) -> list[Difference]:
    """Test each pair of groups that is large and varied enough. The three series share an index.

    Groups come in the order of their categories, else of their first rows. A pair is tested on the people who are in
    both, if those are most. Otherwise it takes everyone, with unequal variances unless `pooled`.
    `in_turn` tests each group only against the next. `places` gives each value's place in its person's order, whose
    effect a paired test then takes out.
    """
    place = 0 if places is None else places
    rows = pd.DataFrame({"value": values.astype(float), "group": groups, "person": people, "place": place}).dropna()
    order = groups.cat.categories if isinstance(groups.dtype, pd.CategoricalDtype) else rows["group"].unique()
    means = {str(name): rows[rows["group"] == name].groupby("person")[["value", "place"]].mean() for name in order}
    pairs = pairwise(means) if in_turn else combinations(means, 2)
    found = [test for a, b in pairs if (test := _test(a, b, means[a], means[b], pooled=pooled))]
    return [replace(test, p=p) for test, p in zip(found, holm([test.p for test in found]), strict=True)]


def holm(p_values: list[float]) -> list[float]:
    # statsmodels' version collects garbage on every call, which takes longer than all the tests.
    ranked = pd.Series(p_values, dtype=float).sort_values(kind="stable")
    return list((ranked * np.arange(len(ranked), 0, -1)).cummax().clip(upper=1).sort_index())


def _test(a: str, b: str, of_a: pd.DataFrame, of_b: pd.DataFrame, *, pooled: bool) -> Difference | None:
    first, second = of_a["value"], of_b["value"]
    shared = first.index.intersection(second.index)
    if paired := 2 * len(shared) >= len(first.index.union(second.index)):
        first, second = first[shared], second[shared]
    if min(len(first), len(second)) < FEWEST_FOR_AN_ESTIMATE:
        return None
    both = pd.concat([first, second])
    if shared.empty and not pooled and both.isin([0, 1]).all():
        return _of_shares(a, b, first, second) if both.nunique() > 1 else None
    n, gap = len(both), float(first.mean() - second.mean())
    if paired:
        n, spread = len(first), float((first - second).std())
        test, error, df = "paired t", spread / math.sqrt(n), n - 1.0
        if adjusted := _less_order(first - second, (of_a["place"] - of_b["place"])[shared]):
            test, (gap, error, df) = "order-adjusted paired t", adjusted
    else:
        spread = math.sqrt(sum((len(group) - 1) * group.var() for group in (first, second)) / (n - 2))
    if not spread > 1e-12 * both.abs().max():
        return None
    if paired:
        name, effect, base = "d_z", gap / spread, 1 / n
    else:
        name, effect, base = "Hedges' g", gap / spread * (1 - 3 / (4 * n - 9)), 1 / len(first) + 1 / len(second)
        test, error, df = "Student's t", spread * math.sqrt(base), n - 2.0
        if not pooled or len(shared):
            test, (error, df) = "Welch's t", _welch(first, second)
    p = float(2 * stats.t.sf(abs(gap) / error, df))
    difference = _around(n, gap, float(stats.t.ppf(0.975, df)) * error)
    difference = difference.within(-1, 1) if both.isin([0, 1]).all() else difference
    size = _around(n, effect, Z_95 * math.sqrt(base + effect**2 / (2 * n)))
    return Difference(
        a, b, test, (float(first.mean()), float(second.mean())), difference, gap / error, df, p, p, name, size
    )


def _less_order(gaps: pd.Series, later: pd.Series) -> tuple[float, float, float] | None:
    """The gap where neither came later, its standard error and its degrees of freedom.

    With two orders this is the usual test of a crossover trial (Hills and Armitage 1979). Counterbalancing keeps the
    effect of order out of the mean gap but not out of its spread, so a plain paired test would be too cautious.
    """
    if not (later.min() < 0 < later.max() and len(gaps) > FEWEST_FOR_AN_ESTIMATE and gaps.nunique() > 1):
        return None
    line = stats.linregress(later, gaps)
    is_exact = not line.intercept_stderr > 1e-6 * gaps.std()
    return None if is_exact else (float(line.intercept), float(line.intercept_stderr), len(gaps) - 2.0)


def _welch(first: pd.Series, second: pd.Series) -> tuple[float, float]:
    """The standard error and its degrees of freedom. The few people who are in both groups add their covariance."""
    groups = (first, second)
    pulls = [(group - group.mean()) / math.sqrt(len(group) * (len(group) - 1)) for group in groups]
    variances = [float((pull**2).sum()) for pull in pulls]
    df = sum(variances) ** 2 / sum(v**2 / (len(group) - 1) for v, group in zip(variances, groups, strict=True))
    variance = float((pulls[0].sub(pulls[1], fill_value=0) ** 2).sum())
    return math.sqrt(variance if variance > 1e-9 * sum(variances) else sum(variances)), df


def _of_shares(a: str, b: str, first: pd.Series, second: pd.Series) -> Difference:
    """A t test fails where a group is all hits or all misses. Adding one of each to both groups mends that."""
    n, groups = len(first) + len(second), (first, second)
    shares = [float(group.sum() + 1) / (len(group) + 2) for group in groups]
    error = math.sqrt(sum(s * (1 - s) / (len(group) + 2) for s, group in zip(shares, groups, strict=True)))
    gap = shares[0] - shares[1]
    p = float(2 * stats.norm.sf(abs(gap) / error))
    low, high = max(gap - Z_95 * error, -1), min(gap + Z_95 * error, 1)
    difference = Estimate(n, float(first.mean() - second.mean()), low, high)
    h = 2 * (math.asin(math.sqrt(first.mean())) - math.asin(math.sqrt(second.mean())))
    size = _around(n, h, Z_95 * math.sqrt(1 / len(first) + 1 / len(second)))
    return Difference(
        a,
        b,
        "Agresti-Caffo",
        (float(first.mean()), float(second.mean())),
        difference,
        gap / error,
        None,
        p,
        p,
        "Cohen's h",
        size,
    )


def _around(n: int, value: float, margin: float) -> Estimate:
    return Estimate(n, value, value - margin, value + margin)
