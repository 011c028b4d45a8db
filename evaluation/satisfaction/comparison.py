"""Set predictors against a guess of the mean, on users that they have not seen."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import stats

from evaluation.paradise.fit import Settings
from evaluation.paradise.regression import ALPHA, ROUNDING
from evaluation.satisfaction.methods import MEAN, METHODS, Fitted, fit
from evaluation.satisfaction.rated import Rated, deal

FOLDS = 5
DEALS = 3
CLEAR = 0.0001
# Fieller's interval has no ends once the mean's own error might be 0. Well short of that, that error is taken as known.
FIELLER_BELOW = 0.5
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


def compare_methods(rated: Rated, predicted: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """`predicted` is from `cross_fit`. A narrow win may be the luck of the folds, so it is tried on further deals."""
    first = np.unique(rated.forms, return_index=True)[1]
    ratings, users = rated.ratings[first], rated.users[first]

    def by_form(table: pd.DataFrame) -> pd.DataFrame:
        return pd.DataFrame(rated.by_form @ table.to_numpy(), columns=table.columns)

    deals = [by_form(predicted)]
    found = compare(ratings, deals, users)
    if narrow := list(found.loc[found["wins"] & (found["p"] > CLEAR), "predictor"]):
        for turn in range(1, DEALS):
            deals.append(by_form(cross_fit(rated, deal(rated.users, FOLDS, turn), settings, narrow)[0]))
        found = compare(ratings, deals, users)
    return found


def compare(ratings: np.ndarray, deals: list[pd.DataFrame], users: np.ndarray, *, fitted: bool = True) -> pd.DataFrame:
    """A row for each column of held-out predictions, the first being the mean's. See `PredictedSatisfaction`.

    A predictor's squared errors are averaged over the deals that have it. `fitted`: to these ratings, in folds.
    """
    user, tried, rows = np.unique(users, return_inverse=True)[1], len(deals[0].columns) - 1, []
    for name in deals[0]:
        own = [predicted for predicted in deals if name in predicted]
        errors, of_mean = (np.mean([(one[of] - ratings) ** 2 for one in own], axis=0) for of in (name, MEAN))
        row = {"predictor": name, "rmse": errors.mean() ** 0.5, "r2": 1 - errors.mean() / ratings.var()}
        if name != MEAN:
            luck = _luck(ratings, user) * errors.mean() / of_mean.mean() if fitted else 0
            row |= _test(errors, of_mean, user, tried, luck)
        rows.append(row)
    table = pd.DataFrame(rows, columns=["predictor", *FIGURES]).astype(dict.fromkeys(FIGURES, float))
    return table.assign(wins=table["low"] > 0, n=len(ratings), users=user.max() + 1)


def _luck(ratings: np.ndarray, user: np.ndarray) -> float:
    """The SD that one fitted weight adds to a gain, as in `bootstrap.held_out_interval`.

    Folds learn from each other's ratings. Without this, a predictor that barely leaves the mean has so small a standard
    error that it can win by a chance lean which they all share.
    """
    deviations = ratings - ratings.mean()
    alike = np.sum(np.bincount(user, deviations) ** 2) / (deviations @ deviations)
    return math.sqrt(8) * max(alike, 1) / len(ratings)


def _test(errors: np.ndarray, of_mean: np.ndarray, user: np.ndarray, tried: int, luck: float) -> dict[str, float]:
    """A paired t test, clustered by user, with Bonferroni's correction of both p and the interval.

    The gain is a ratio, so its interval is Fieller's, which leaves out 0 just when the test passes.
    """
    gains, whole, count = (of_mean - errors) / of_mean.mean(), of_mean / of_mean.mean(), user.max() + 1
    pulls = np.array([np.bincount(user, part - part.mean()) for part in (gains, whole)]) / len(user)
    (own, shared), (_, of_whole) = count / (count - 1) * pulls @ pulls.T
    gain, variance, t = gains.mean(), max(own + luck**2, ROUNDING**2), stats.t.isf(ALPHA / 2 / tried, count - 1)
    if t**2 * of_whole >= FIELLER_BELOW:
        shared = of_whole = 0
    a, b, c = 1 - t**2 * of_whole, gain - t**2 * shared, gain**2 - t**2 * variance
    reach = math.sqrt(max(b**2 - a * c, 0))
    p = min(tried * 2 * stats.t.sf(abs(gain) / math.sqrt(variance), count - 1), 1)
    return {"gain": gain, "low": (b - reach) / a, "high": min((b + reach) / a, 1), "p": p}


def winner(comparison: pd.DataFrame) -> str | None:
    """Of those that beat the mean, the one with the least error."""
    winners = comparison[comparison["wins"]]
    return str(winners.at[winners["rmse"].idxmin(), "predictor"]) if len(winners) else None
