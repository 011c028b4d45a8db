"""95% intervals from seeded resamples of whole people."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from evaluation.estimates import Z_95
from evaluation.paradise.regression import SEED, r_squared, ridge_penalty, varies

RESAMPLES = 1000


def ridge_interval(x: np.ndarray, y: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each ridge weight's 95% bootstrap interval, at the penalty chosen for all the rows."""
    penalty = ridge_penalty(x, y) * np.eye(x.shape[1])

    def weights(counts: np.ndarray) -> np.ndarray:
        centred = x - counts @ x / counts.sum()
        return np.linalg.solve(centred.T * counts @ centred + penalty, centred.T * counts @ y)

    low, high = np.percentile([weights(counts) for counts in _resamples(groups)], [2.5, 97.5], axis=0)
    return low, high


def held_out_interval(actual: np.ndarray, predicted: np.ndarray, groups: np.ndarray, tried: int) -> tuple[float, float]:
    """The 95% interval of R² on new people, for a model of `tried` factors.

    Resampling fixed predictions misses the luck of the weights, and covers only 70% where there is little to find.
    Weights that fit k factors by luck raise the estimate by about χ²(k)/n and lower the truth as much. That gap has a
    variance of 8k/n², which is added. One person's rows count for less in n, as far as their errors are alike.
    """
    unexplained = 1 - r_squared(actual, predicted)
    found = _unexplained(actual, groups, lambda counts: counts @ (actual - predicted) ** 2)
    errors = actual - predicted
    alike = np.sum(np.bincount(np.unique(groups, return_inverse=True)[1], errors) ** 2) / max(errors @ errors, 1e-300)
    luck = Z_95 * unexplained * np.sqrt(8 * tried) * max(alike, 1) / len(actual)
    above, below = np.hypot(np.percentile(found, [2.5, 97.5]) - unexplained, luck)
    return float(1 - unexplained - below), float(min(1 - unexplained + above, 1))


def fitted_interval(x: np.ndarray, y: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    """The 95% bootstrap interval of the population's R², refitting the same columns to each resample."""
    design = np.column_stack([np.ones(len(y)), x])

    def squared_error(counts: np.ndarray) -> float:
        weighted = design.T * counts
        return counts @ (y - design @ np.linalg.lstsq(weighted @ design, weighted @ y, rcond=None)[0]) ** 2

    found = _unexplained(y, groups, squared_error)
    unexplained = squared_error(np.ones(len(y))) / np.sum((y - y.mean()) ** 2)
    # A resample overfits the sample as the sample does the population, so the bias is taken out twice.
    bias = unexplained / found.mean() if found.mean() > 1e-12 else 1
    low, high = np.clip(1 - np.percentile(found, [97.5, 2.5]) * bias**2, 0, 1)
    return float(min(low, 1 - unexplained)), float(max(high, 1 - unexplained))


def _unexplained(y: np.ndarray, groups: np.ndarray, squared_error: Callable[[np.ndarray], float]) -> np.ndarray:
    """1 - R² in each resample."""
    varied = (counts for counts in _resamples(groups) if varies(y[counts > 0]))
    return np.array([squared_error(c) / (c @ (y - c @ y / c.sum()) ** 2) for c in varied])


def _resamples(groups: np.ndarray) -> Iterator[np.ndarray]:
    """How many times each row is drawn, when whole groups are."""
    codes = np.unique(groups, return_inverse=True)[1]
    size = codes.max() + 1
    random = np.random.default_rng(SEED)
    for _ in range(RESAMPLES):
        yield np.bincount(random.integers(size, size=size), minlength=size)[codes].astype(float)
