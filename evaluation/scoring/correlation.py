"""Spearman's and Pearson's correlations, for many resamples at once."""

from __future__ import annotations

import numpy as np

from evaluation.scoring.resampling import Lots

CELLS_AT_ONCE = 2_000_000


def resampled(x: np.ndarray, y: np.ndarray, lots: Lots, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Both correlations in each of the lots' draws. `x` and `y` have a value for each of the `rows`."""
    ranked, plain = [], []
    for draws in np.array_split(lots.draws, min(len(lots.draws), 1 + len(lots.draws) * len(x) // CELLS_AT_ONCE)):
        weights = draws[:, lots.number[rows]]
        ranked.append(pearson(_ranks(x, weights), _ranks(y, weights), weights))
        plain.append(pearson(x, y, weights))
    return np.concatenate(ranked), np.concatenate(plain)


def _ranks(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each value's mean rank, were it there as many times as a line of weights says."""
    _, tie, sizes = np.unique(values, return_inverse=True, return_counts=True)
    tied = np.add.reduceat(weights[:, tie.argsort()], sizes.cumsum() - sizes, axis=1)
    return (tied.cumsum(axis=1) - tied / 2)[:, tie]


def pearson(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each line of weights. NaN where either doesn't vary."""
    with np.errstate(divide="ignore", invalid="ignore"):
        (a, a_spread), (b, b_spread) = _centred(x, weights), _centred(y, weights)
        return np.clip((weights * a * b).sum(axis=1) / (a_spread * b_spread), -1, 1)


def _centred(values: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    values = values / np.abs(values).max(axis=-1, keepdims=True)
    centred = values - (weights * values).sum(axis=1, keepdims=True) / weights.sum(axis=1, keepdims=True)
    spread = np.sqrt((weights * centred**2).sum(axis=1))
    return centred, np.where(spread > 1e-12, spread, np.nan)
