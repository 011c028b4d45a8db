"""Set predictors against a guess of the mean, on users that they have not seen."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import stats

from evaluation.paradise.fit import Settings
from evaluation.paradise.regression import ALPHA, r_squared
from evaluation.satisfaction.methods import MEAN, METHODS, Fitted, fit
from evaluation.satisfaction.rated import Rated

FOLDS = 5
FIGURES = ["rmse", "r2", "gain", "low", "high", "p"]


def cross_fit(
    rated: Rated, folds: np.ndarray, settings: Settings, methods: Sequence[str] = METHODS
) -> tuple[pd.DataFrame, dict[str, list[Fitted]]]:
    """Each entry's prediction by the mean and by each method, fitted without its fold; and each fold's models."""
    predicted = {name: np.empty(len(folds)) for name in (MEAN, *methods)}
    models: dict[str, list[Fitted]] = {method: [] for method in methods}
    for fold in range(FOLDS):
        known, out = rated.part(folds != fold), folds == fold
        predicted[MEAN][out] = known.mean
        for method in methods:
            models[method].append(model := fit(method, known, settings))
            predicted[method][out] = model.predict(rated.dialogues)[rated.rows[out]]
    return pd.DataFrame(predicted), models


def compare_forms(rated: Rated, predicted: pd.DataFrame) -> pd.DataFrame:
    """`compare`, of each form's rating with the mean of its dialogues' predictions."""
    first = np.unique(rated.forms, return_index=True)[1]
    by_form = pd.DataFrame(rated.by_form @ predicted.to_numpy(), columns=predicted.columns)
    return compare(rated.ratings[first], by_form, rated.users[first])


def compare(ratings: np.ndarray, predicted: pd.DataFrame, users: np.ndarray) -> pd.DataFrame:
    """A row for each column of held-out predictions, the first being the mean's. See `PredictedSatisfaction`.

    The test is two-sided, though only a gain can win. Folds share their training data, which makes a t test of their
    errors too bold, and this leaves room for that.
    """
    errors = predicted.sub(ratings, axis="index") ** 2
    user, tried, whole = np.unique(users, return_inverse=True)[1], len(errors.columns) - 1, errors[MEAN].mean()
    count, rows = user.max() + 1, []
    for name in errors:
        row = {"predictor": name, "rmse": errors[name].mean() ** 0.5, "r2": r_squared(ratings, predicted[name])}
        if name != MEAN:
            gains = ((errors[MEAN] - errors[name]) / whole).to_numpy()
            gain, pulls = gains.mean(), np.bincount(user, gains - gains.mean()) / len(gains)
            # The floor keeps rounding error from passing for a gain where a predictor is the mean over again.
            error = max(math.sqrt(count / (count - 1) * pulls @ pulls), 1e-9)
            margin = stats.t.isf(ALPHA / 2 / tried, count - 1) * error
            p = min(tried * 2 * stats.t.sf(abs(gain) / error, count - 1), 1)
            row |= {"gain": gain, "low": gain - margin, "high": min(gain + margin, 1), "p": p}
        rows.append(row)
    table = pd.DataFrame(rows, columns=["predictor", *FIGURES]).astype(dict.fromkeys(FIGURES, float))
    return table.assign(wins=table["low"] > 0, n=len(ratings), users=count)


def winner(comparison: pd.DataFrame) -> str | None:
    """Of those that beat the mean, the one with the least error."""
    winners = comparison[comparison["wins"]]
    return str(winners.at[winners["rmse"].idxmin(), "predictor"]) if len(winners) else None
