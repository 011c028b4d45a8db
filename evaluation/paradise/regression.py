"""Selection and cross-validation, on plain arrays: these run once for every fold."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy import special

ALPHA = 0.05
MOST_FOLDS = 500
FOLDS_BEYOND_THAT = 20
RESAMPLES = 1000
SEED = 1997


def standardise(values: np.ndarray) -> np.ndarray:
    return (values - values.mean(axis=0)) / values.std(axis=0, ddof=1)


def varies(values: np.ndarray) -> bool:
    return len(values) > 1 and bool(np.ptp(values) > 1e-12 * np.abs(values).max())


def usable_columns(x: np.ndarray) -> list[int]:
    """The columns that vary, less each one that the columns before it determine."""
    kept: list[int] = []
    for column in range(x.shape[1]):
        if varies(x[:, column]) and np.linalg.matrix_rank(standardise(x[:, [*kept, column]]), tol=1e-7) > len(kept):
            kept.append(column)
    return kept


def _p_values(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Classical two-sided p-values for standardised columns."""
    inverse = np.linalg.inv(x.T @ x)
    weights = inverse @ x.T @ y
    freedom = len(y) - x.shape[1] - 1
    # The floor keeps rounding error from passing for an effect when the fit is exact.
    variance = max(np.sum((y - x @ weights) ** 2) / freedom, 1e-16)
    return 2 * special.stdtr(freedom, -np.abs(weights) / np.sqrt(variance * np.diag(inverse)))


def eliminate(x: np.ndarray, y: np.ndarray) -> list[int]:
    """Drop the standardised column with the largest p, one at a time, until all are significant."""
    kept = list(range(x.shape[1]))
    while kept:
        p = _p_values(x[:, kept], y)
        if p.max() <= ALPHA:
            break
        del kept[int(p.argmax())]
    return kept


def held_out_predictions(x: np.ndarray, y: np.ndarray, groups: np.ndarray, *, select: bool) -> np.ndarray | None:
    """Predict each group from a model scaled, selected and fitted without it. None if a fold has too few rows."""
    folds = np.unique(groups, return_inverse=True)[1]
    if folds.max() >= MOST_FOLDS:
        folds = np.random.default_rng(SEED).permutation(folds.max() + 1)[folds] % FOLDS_BEYOND_THAT
    predictions = np.empty(len(y))
    for fold in range(folds.max() + 1):
        out = folds == fold
        if (~out).sum() <= x.shape[1] + 1:
            return None
        known_x, known_y = x[~out], y[~out]
        columns = usable_columns(known_x) if varies(known_y) else []
        if select and columns:
            columns = [columns[i] for i in eliminate(standardise(known_x[:, columns]), standardise(known_y))]
        predictions[out] = known_y.mean()
        if columns:
            mean, sd = known_x[:, columns].mean(axis=0), known_x[:, columns].std(axis=0, ddof=1)
            weights = np.linalg.lstsq((known_x[:, columns] - mean) / sd, known_y - known_y.mean(), rcond=None)[0]
            predictions[out] += (x[out][:, columns] - mean) / sd @ weights
    return predictions


def r_squared(actual: np.ndarray, predicted: np.ndarray) -> float:
    return float(1 - np.sum((actual - predicted) ** 2) / np.sum((actual - actual.mean()) ** 2))


def held_out_interval(actual: np.ndarray, predicted: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    """The 95% bootstrap interval of R², with the predictions held fixed."""
    return _bootstrap(actual, groups, lambda counts: counts @ (actual - predicted) ** 2)


def fitted_interval(x: np.ndarray, y: np.ndarray, groups: np.ndarray) -> tuple[float, float]:
    """The 95% bootstrap interval of R², refitting the same columns to each resample."""
    design = np.column_stack([np.ones(len(y)), x])

    def squared_error(counts: np.ndarray) -> float:
        weighted = design.T * counts
        return counts @ (y - design @ np.linalg.lstsq(weighted @ design, weighted @ y, rcond=None)[0]) ** 2

    return _bootstrap(y, groups, squared_error)


def _bootstrap(y: np.ndarray, groups: np.ndarray, squared_error: Callable[[np.ndarray], float]) -> tuple[float, float]:
    """Resample whole groups. `squared_error` is given how many times each row was drawn."""
    codes = np.unique(groups, return_inverse=True)[1]
    size = codes.max() + 1
    random = np.random.default_rng(SEED)
    found = []
    for _ in range(RESAMPLES):
        counts = np.bincount(random.integers(size, size=size), minlength=size)[codes].astype(float)
        if varies(y[counts > 0]):
            found.append(1 - squared_error(counts) / (counts @ (y - counts @ y / counts.sum()) ** 2))
    low, high = np.percentile(found, [2.5, 97.5])
    return float(low), float(high)
