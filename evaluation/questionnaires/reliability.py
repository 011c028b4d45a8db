"""Cronbach's alpha: how consistently a scale's items rank the forms."""

from __future__ import annotations

import pandas as pd
from scipy import stats

from evaluation.estimates import Estimate

FEWEST_PEOPLE = 5


def cronbach_alpha(items: pd.DataFrame, people: pd.Series) -> Estimate:
    """Alpha over the complete forms, whose items all point one way, with Feldt's (1965) interval.

    The interval's degrees of freedom count people, since one person's forms are not independent.
    """
    complete = items.dropna()
    (n, k), persons = complete.shape, people[complete.index].nunique()
    if k < 2 or persons < FEWEST_PEOPLE or not (variance := complete.sum(axis=1).var()) > 1e-12:
        return Estimate(n)
    alpha = float(k / (k - 1) * (1 - complete.var().sum() / variance))
    low, high = 1 - (1 - alpha) * stats.f.ppf([0.975, 0.025], persons - 1, (persons - 1) * (k - 1))
    return Estimate(n, alpha, float(low), float(high))
