"""The prediction-powered mean (Angelopoulos et al. 2023): predictions, corrected by their errors where rated."""

from __future__ import annotations

import math

import numpy as np
import pandas as pd
from scipy import stats

from evaluation.estimates import Estimate


def powered_mean(ratings: pd.Series, predicted: pd.Series, users: pd.Series, *, weight: float) -> tuple[float, float]:
    """The estimate and its standard error, clustered by user. The series share an index, and unrated rows are NaN.

    `weight` is the λ that the predictions are multiplied by. No rated row's prediction may have seen its rating.
    """
    rated = ratings.notna()
    parts = [(ratings - weight * predicted)[rated], weight * predicted[~rated]]
    # Someone with dialogues in both parts moves both, so their two pulls are added before squaring.
    pulls = pd.concat([_pulls(part, users) for part in parts]).groupby(level=0).sum()
    return float(sum(part.mean() for part in parts)), math.sqrt((pulls**2).sum())


def estimate_all(ratings: pd.Series, predicted: pd.Series, users: pd.Series) -> Estimate:
    """The mean over rated and unrated rows together.

    With λ the unrated share, that is the mean of the ratings where there are any and of the corrected predictions
    elsewhere. With λ = 1, a few unrated rows would outweigh any number of ratings.
    """
    value, error = powered_mean(ratings, predicted, users, weight=float(ratings.isna().mean()))
    margin = float(stats.t.ppf(0.975, users[ratings.notna()].nunique() - 1)) * error
    return Estimate(len(ratings), value, value - margin, value + margin)


def _pulls(values: pd.Series, users: pd.Series) -> pd.Series:
    pulls = (values - values.mean()).groupby(users[values.index]).sum() / len(values)
    return pulls * np.sqrt(len(pulls) / max(len(pulls) - 1, 1))
