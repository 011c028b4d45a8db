"""How far coders agree with each other, and with the rule."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from statsmodels.stats.inter_rater import cohens_kappa

from evaluation.estimates import Estimate, estimate_share

FEWEST_FOR_A_KAPPA = 10
RESAMPLES = 1000
RULE = "the rule"
# Half a case in each cell keeps an interval from shrinking to a point where two coders never differ.
PRIOR = 0.5


@dataclass(frozen=True)
class Pair:
    """Cohen's kappa is undefined where both always gave one verdict."""

    first: str
    second: str
    agreement: Estimate
    kappa: Estimate


@dataclass(frozen=True)
class Agreement:
    """`alpha` is Krippendorff's, over three or more coders. The ids are those where the coders' majority overrules."""

    coders: list[str]
    dialogues: int
    pairs: list[Pair]
    alpha: Estimate | None
    false_successes: list[str]
    false_failures: list[str]


def agreement(coding: pd.DataFrame) -> Agreement:
    verdicts = coding.pivot(index="dialogue_id", columns="coder", values="success")
    coders = list(verdicts)
    rule = coding.groupby("dialogue_id")["rule"].first()
    shares = verdicts.mean(axis="columns")
    majority = shares.round().mask(shares == 0.5)
    met = {pair for _, its in coding.groupby("dialogue_id")["coder"] for pair in combinations(sorted(its), 2)}
    pairs = [_pair(a, b, verdicts[a], verdicts[b]) for a, b in sorted(met)]
    if rule.notna().any():
        pairs += [_pair(coder, RULE, verdicts[coder], rule) for coder in coders]
        pairs += [_pair("the coders' majority", RULE, majority, rule)] * (len(coders) > 1)
    return Agreement(
        coders,
        len(verdicts),
        [pair for pair in pairs if pair.agreement.n],
        _alpha(verdicts) if len(coders) > 2 else None,
        list(rule.index[(rule == 1) & (majority == 0)]),
        list(rule.index[(rule == 0) & (majority == 1)]),
    )


def _pair(a: str, b: str, first: pd.Series, second: pd.Series) -> Pair:
    cells = np.bincount((2 * first + second).dropna().to_numpy(int), minlength=4)
    n = int(cells.sum())
    kappa = Estimate(n)
    if n >= FEWEST_FOR_A_KAPPA and max(cells[0], cells[3]) < n:
        kappa = _drawn(cells, lambda counts: float(cohens_kappa(counts.reshape(2, 2), return_results=False)))
    return Pair(a, b, estimate_share(int(cells[0] + cells[3]), n), kappa)


def _alpha(verdicts: pd.DataFrame) -> Estimate:
    shared = verdicts[verdicts.count(axis="columns") > 1]
    if len(shared) < FEWEST_FOR_A_KAPPA or shared.stack().nunique() < 2:
        return Estimate(len(shared))
    seen = pd.DataFrame({"coders": shared.count(axis="columns"), "yes": shared.sum(axis="columns")}).value_counts()
    kinds = [(coders, yes) for coders in seen.index.unique(0) for yes in range(coders + 1)]
    coders, yes = np.array(kinds, float).T

    def alpha(counts: np.ndarray) -> float:
        total, hits = counts @ coders, counts @ yes
        return float(1 - (total - 1) * (counts @ (yes * (coders - yes) / (coders - 1))) / (hits * (total - hits)))

    return _drawn(np.array([seen.get(kind, 0) for kind in kinds]), alpha)


def _drawn(counts: np.ndarray, statistic: Callable[[np.ndarray], float]) -> Estimate:
    """The statistic of some counts, with an interval from seeded Dirichlet draws of their shares."""
    n, value = int(counts.sum()), statistic(counts.astype(float))
    draws = np.random.default_rng(0).dirichlet(counts + PRIOR, RESAMPLES) * n
    low, high = np.percentile([statistic(draw) for draw in draws], [2.5, 97.5])
    return Estimate(n, value, min(float(low), value), max(float(high), value))
