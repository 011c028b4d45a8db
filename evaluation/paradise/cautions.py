"""What stands against trusting a model."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.diagnostic import het_breuschpagan

from evaluation.paradise import regression
from evaluation.paradise.factors import HIGHEST_VIF, ROWS_A_FACTOR, ROWS_TO_PREDICT, SUCCESS_NAME

FEWEST_CLUSTERS = 30
FEWEST_FOR_CHECKS = 20
CHECK_LEVEL = 0.01
HIGHEST_INFLUENCE = 1
# Beyond so many rows, intervals no longer lean on the residuals being normal.
NORMALITY_MATTERS_BELOW = 100
NEARLY_ALL = 0.9
FEW_RATED = 0.3


@dataclass(frozen=True)
class Check:
    """One look at the residuals. `p` is None where the `statistic` has a bound instead of a test."""

    name: str
    test: str
    statistic: float
    p: float | None
    passed: bool


FAILURES = {
    "even spread": "The model misses by more for some dialogues than for others, so its intervals may be too narrow.",
    "straight line": "The ratings bend away from a straight line, so the weights give only an average slope.",
    "normal errors": "The misses are far from normal, which with so few ratings makes the intervals rough.",
    "no one dialogue decides": "One dialogue alone moves the weights a long way. Check that it is sound.",
}


def residual_checks(z_x: np.ndarray, y: np.ndarray) -> tuple[Check, ...]:
    """None where there are too few rows to tell, no factor, or no residual."""
    if len(y) < max(FEWEST_FOR_CHECKS, z_x.shape[1] + 4) or not z_x.shape[1]:
        return ()
    design = np.column_stack([np.ones(len(y)), z_x])
    fit = OLS(regression.standardise(y), design).fit()
    if fit.ssr < 1e-12:
        return ()
    spread, spread_p = het_breuschpagan(fit.resid, design)[:2]
    checks = [Check("even spread", "Breusch-Pagan", float(spread), float(spread_p), bool(spread_p > CHECK_LEVEL))]
    bent = np.column_stack([z_x, fit.fittedvalues**2])
    if len(regression.usable_columns(bent)) == bent.shape[1]:
        f, p, _ = OLS(fit.model.endog, np.column_stack([design, bent[:, -1]])).fit().compare_f_test(fit)
        checks.append(Check("straight line", "Ramsey's RESET", float(f), float(p), bool(p > CHECK_LEVEL)))
    if len(y) < NORMALITY_MATTERS_BELOW:
        w, p = stats.shapiro(fit.resid)
        checks.append(Check("normal errors", "Shapiro-Wilk", float(w), float(p), bool(p > CHECK_LEVEL)))
    leverage = np.minimum((np.linalg.qr(design)[0] ** 2).sum(axis=1), 1 - 1e-9)
    # A row that alone sets a weight is fitted exactly, and has no residual to show it.
    pull = np.where(leverage > 1 - 1e-6, 1, fit.resid**2 / fit.mse_resid / (1 - leverage))
    cook = min(float((pull * leverage / (1 - leverage)).max() / design.shape[1]), 999)
    return (*checks, Check("no one dialogue decides", "largest Cook's distance", cook, None, cook < HIGHEST_INFLUENCE))


def inflation(z: np.ndarray) -> np.ndarray:
    """Each standardised column's variance inflation factor. NaN where the columns determine each other."""
    if len(regression.usable_columns(z)) < z.shape[1]:
        return np.full(z.shape[1], np.nan)
    return np.diag(np.linalg.inv(z.T @ z / (len(z) - 1)))


def cautions(
    figures: pd.DataFrame,
    profile: pd.DataFrame,
    users: int,
    gaps: pd.DataFrame,
    checks: tuple[Check, ...],
    kept: Collection[str],
) -> Iterator[str]:
    """`figures` holds the fitted rows of all the factors, `profile` names those that vary, and `gaps` lack one."""
    n, wanted = len(figures), ROWS_A_FACTOR * len(profile)
    if n < wanted:
        yield (
            f"{n} ratings are too few to rely on: {wanted - n} more would give the minimum of {ROWS_A_FACTOR} for each "
            f"factor tried. Most studies need about {max(ROWS_TO_PREDICT, wanted)} in all."
        )
    if users < min(n, FEWEST_CLUSTERS):
        yield f"The ratings come from only {users} people. Below {FEWEST_CLUSTERS}, the intervals may be too narrow."
    for factor in (name for name in figures if SUCCESS_NAME.search(str(name))):
        counts = figures[factor].value_counts()
        if (alike := int(counts.iloc[0])) >= NEARLY_ALL * n:
            yield (
                f"Success barely varies: {factor} is {counts.index[0]:.3g} in {alike} of the {n} rated dialogues. "
                "So the model can say little of what success is worth."
            )
    if rated := list(profile.index[profile["source"] == "rated"]):
        yield (
            f"Rated by people, not logged: {', '.join(map(str, rated))}. Where the same people rated satisfaction, "
            "their overall impression colours both, and the link looks stronger than it is."
        )
    z = regression.standardise(figures[profile.index].to_numpy())
    for factor in figures.columns.difference(profile.index):
        if regression.varies(values := figures[factor].to_numpy()):
            parts = profile.index[np.abs(regression.least_squares(z, regression.standardise(values))) > 1e-6]
            yield (
                f"{factor} is left out, being fixed exactly by {', '.join(map(str, parts))}. Its part is in their "
                "weights, and the data can't say which matters. To try it in place of one of them, use --factors."
            )
    yield from (FAILURES[check.name] for check in checks if not check.passed)
    if len(gaps):
        lacking = ", ".join(gaps.columns[gaps.isna().any()])
        yield f"Left out of the fit: {len(gaps)} of the rated dialogues, with no value for {lacking}."
    if tangled := {f: vif for f, vif in zip(profile.index, inflation(z), strict=True) if vif > HIGHEST_VIF}:
        named = ", ".join(f"{factor} (VIF {vif:.1f})" for factor, vif in tangled.items())
        yield (
            f"Some factors that were tried have a variance inflation factor (VIF) above {HIGHEST_VIF}. They move "
            f"closely with others, so are hard to tell apart: {named}."
            + " None of them is in the model, and this may be why."
            * tangled.keys().isdisjoint(kept)
        )


def response_caution(rated: int, dialogues: int) -> tuple[str, ...]:
    if rated >= FEW_RATED * dialogues:
        return ()
    return (
        f"Few dialogues were rated: {rated} of {dialogues} ({rated / dialogues:.0%}). The model describes those who "
        "answered, who may not be like the rest.",
    )
