"""A log's ratings, as the cases that an average is over and the sample that predictors learn from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus
from evaluation.estimates import Estimate
from evaluation.paradise.ratings import independent_users, mean_score, people, raters, scores, within_scale
from evaluation.paradise.regression import SEED
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.powered import estimate_all
from evaluation.satisfaction.rated import Rated

MOST_DIALOGUES = 2000
MOST_A_FORM = 10


@dataclass(frozen=True, eq=False)
class Traffic:
    """`ratings`, `users` and `cases` have an entry for each dialogue, in the corpus's order.

    A case is a dialogue, unless forms cover several. Then it is a form, or all of one user's unrated dialogues, which
    one form would have covered. cases: the row of the dialogue that stands for it.
    clusters: the users again, unless one sender had every dialogue, when intervals take them as independent.
    """

    instrument: str | None
    ratings: np.ndarray
    users: np.ndarray
    clusters: np.ndarray
    cases: np.ndarray

    @property
    def forms(self) -> np.ndarray:
        """The row that stands for each rating."""
        return np.unique(self.cases[~np.isnan(self.ratings)])

    def plain_mean(self) -> Estimate:
        forms = self.forms
        return mean_score(self.instrument or "", pd.Series(self.ratings[forms]), pd.Series(self.clusters[forms]))

    def by_case(self, predicted: np.ndarray) -> tuple[pd.Series, pd.Series, pd.Series]:
        """Each case's rating, its mean prediction, and its cluster."""
        means = pd.Series(predicted).groupby(self.cases).mean()
        return pd.Series(self.ratings)[means.index], means, pd.Series(self.clusters)[means.index]

    def powered_mean(self, predicted: np.ndarray) -> Estimate:
        return within_scale(estimate_all(*self.by_case(predicted)), self.instrument or "", pd.Series(self.ratings))

    def sample(self) -> np.ndarray:
        """The rows to learn from: every rated dialogue, or on a large log those of a seeded sample of the forms."""
        rows = np.flatnonzero(~np.isnan(self.ratings))
        rows = rows[pd.Series(rows).groupby(self.cases[rows]).cumcount(ascending=False) < MOST_A_FORM]
        forms, sizes = np.unique(self.cases[rows], return_counts=True)
        order = np.random.default_rng(SEED).permutation(len(forms))
        return rows[np.isin(self.cases[rows], forms[order][sizes[order].cumsum() <= MOST_DIALOGUES])]

    def rated(self, dialogues: Dialogues, rows: np.ndarray) -> Rated:
        return Rated(dialogues.take(rows), np.arange(len(rows)), self.ratings[rows], self.users[rows], self.cases[rows])


def traffic_of(corpus: Corpus, instrument: str | None) -> Traffic:
    ratings, forms = scores(corpus, instrument), raters(corpus, instrument)
    users, cases = people(corpus.dialogues["user_id"]).to_numpy(), np.arange(len(ratings))
    if not forms.is_unique:
        unrated = ratings.isna().to_numpy()
        cases[unrated] = pd.Series(cases[unrated]).groupby(users[unrated]).transform("last")
        cases[ratings.index.get_indexer(forms.index)] = ratings.index.get_indexer(forms.to_numpy())
    clusters = independent_users(corpus.dialogues["user_id"]).to_numpy()
    # A form is one user's, so that no fold parts its dialogues.
    return Traffic(instrument, ratings.to_numpy(), users[cases], clusters, cases)
