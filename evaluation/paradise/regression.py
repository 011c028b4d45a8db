"""Selection and cross-validation, on plain arrays: these run once for every fold."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from scipy import special

from evaluation.folds import dealt

ALPHA = 0.05
MOST_FOLDS = 500
FOLDS_BEYOND_THAT = 20
SEED = 1997
ROUNDING = 1e-12
PENALTIES = np.logspace(-2, 2, 25)  # for each row

Method = Callable[[np.ndarray, np.ndarray], np.ndarray]


def standardise(values: np.ndarray) -> np.ndarray:
    return (values - values.mean(axis=0)) / values.std(axis=0, ddof=1)


def varies(values: np.ndarray) -> bool:
    return len(values) > 1 and bool(np.ptp(values) > ROUNDING * np.abs(values).max())


def _varying(x: np.ndarray) -> list[int]:
    return np.flatnonzero(np.ptp(x, axis=0) > ROUNDING * np.abs(x).max(axis=0)).tolist() if len(x) > 1 else []


def usable_columns(x: np.ndarray) -> list[int]:
    """The columns that vary, less each one that the columns before it determine."""
    varying = _varying(x)
    if not varying or np.linalg.matrix_rank(standardise(x[:, varying]), tol=1e-7) == len(varying):
        return varying
    kept: list[int] = []
    for column in varying:
        if np.linalg.matrix_rank(standardise(x[:, [*kept, column]]), tol=1e-7) > len(kept):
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


def least_squares(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Like the next two, this takes standardised columns and gives a weight for each."""
    weights, _, _, singular = np.linalg.lstsq(x, y, rcond=None)
    return weights if (singular > 1e-7).all() else _weights_of(x, y, usable_columns(x))


def selected(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    columns = usable_columns(x)
    return _weights_of(x, y, [columns[i] for i in eliminate(x[:, columns], y)])


def ridge(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.solve(x.T @ x + ridge_penalty(x, y) * np.eye(x.shape[1]), x.T @ y)


def _weights_of(x: np.ndarray, y: np.ndarray, columns: list[int]) -> np.ndarray:
    weights = np.zeros(x.shape[1])
    if columns:
        weights[columns] = np.linalg.lstsq(x[:, columns], y, rcond=None)[0]
    return weights


def ridge_penalty(x: np.ndarray, y: np.ndarray) -> float:
    """The penalty with the least leave-one-out error."""
    u, singular, _ = np.linalg.svd(x, full_matrices=False)
    shrinkage = singular**2 / (singular**2 + PENALTIES[:, None] * len(y))
    errors = (y - (shrinkage * (u.T @ y)) @ u.T) / (1 - 1 / len(y) - shrinkage @ (u**2).T)
    return float(PENALTIES[(errors**2).sum(axis=1).argmin()] * len(y))


def held_out_predictions(x: np.ndarray, y: np.ndarray, groups: np.ndarray, method: Method) -> np.ndarray | None:
    """Predict each group from a model scaled, selected and fitted without it. None if a fold has too few rows."""
    folds = np.unique(groups, return_inverse=True)[1]
    if folds.max() >= MOST_FOLDS:
        folds = dealt(folds, FOLDS_BEYOND_THAT, SEED)
    predictions = np.empty(len(y))
    for fold in range(folds.max() + 1):
        out = folds == fold
        if (~out).sum() <= (2 if method is ridge else x.shape[1] + 1):
            return None
        known_x, known_y = x[~out], y[~out]
        columns = _varying(known_x)
        predictions[out] = known_y.mean()
        if columns and varies(known_y):
            both = np.column_stack([x[:, columns], y])
            sd = both[~out].std(axis=0, ddof=1)
            z = (both - both[~out].mean(axis=0)) / sd
            predictions[out] += z[out, :-1] @ method(z[~out, :-1], z[~out, -1]) * sd[-1]
    return predictions


def r_squared(actual: np.ndarray, predicted: np.ndarray) -> float:
    return float(1 - np.sum((actual - predicted) ** 2) / np.sum((actual - actual.mean()) ** 2))
