"""Whether a sign is commoner in low-rated dialogues than in the others."""

from __future__ import annotations

import pandas as pd
from scipy import stats

from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE


def association_p(shown: pd.Series, low: pd.Series, users: pd.Series) -> float | None:
    """Fisher's exact test, two-sided, on counts cut down as far as one person's dialogues are alike.

    Signs and low ratings are both rare, and a t test on a handful of them finds differences that aren't there.
    None where either side has too few people, or the sign is in all the dialogues or none.
    """
    people = users.loc[shown.index]
    if shown.nunique() < 2 or min(people[low].nunique(), people[~low].nunique()) < FEWEST_FOR_AN_ESTIMATE:
        return None
    effect = _design_effect(shown, low, people)
    counts = [[round((side & sign).sum() / effect) for sign in (shown, ~shown)] for side in (low, ~low)]
    return float(stats.fisher_exact(counts)[1])


def _design_effect(shown: pd.Series, low: pd.Series, people: pd.Series) -> float:
    """How many times the covariance's variance grows when each person's dialogues are kept together."""
    products = (shown.astype(float) - shown.mean()) * (low.astype(float) - low.mean())
    deviations = products - products.mean()
    apart = float((deviations**2).sum())
    if apart < 1e-12:
        return len(people) / people.nunique()
    return max(float((deviations.groupby(people).sum() ** 2).sum()) / apart, 1.0)
