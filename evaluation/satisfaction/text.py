"""Ridge regression on the TF-IDF of a dialogue's hashed words."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from evaluation.satisfaction.acts import FEWEST_USERS
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.rated import Rated

MOST_TERMS = 20_000
PENALTIES = (0.3, 1.0, 3.0, 10.0, 100.0)


@dataclass(frozen=True, eq=False)
class TextModel:
    """`rarity` and `weights` have an entry for each of the hashed `terms`, which are in order."""

    terms: np.ndarray
    rarity: np.ndarray
    weights: np.ndarray
    intercept: float

    def predict(self, dialogues: Dialogues) -> np.ndarray:
        return _tf_idf(dialogues.words[:, self.terms], self.rarity) @ self.weights + self.intercept


def fit_text(rated: Rated) -> TextModel:
    """The penalty is chosen on held-out users, since with single rows held out it pays to learn who wrote them."""
    counts = rated.dialogues.words[rated.rows]
    terms = _shared_terms(counts, rated.users)
    if not len(terms):
        return TextModel(terms, np.zeros(0), np.zeros(0), rated.mean)
    counts = counts[:, terms]
    rarity = 1 + np.log((1 + len(rated.rows)) / (1 + counts.getnnz(axis=0)))
    x = _tf_idf(counts, rarity)
    predicted = np.empty((len(rated.rows), len(PENALTIES)))
    for known, out in rated.inner_folds():
        fits = _ridges(x[~out], known, PENALTIES)
        predicted[out] = np.column_stack([x[out] @ weights + intercept for weights, intercept in fits])
    errors = rated.by_form @ (predicted - rated.ratings[:, None])
    return TextModel(terms, rarity, *_ridges(x, rated, (PENALTIES[(errors**2).sum(axis=0).argmin()],))[0])


def _shared_terms(counts: sparse.csr_matrix, users: np.ndarray) -> np.ndarray:
    """Those in the dialogues of several users. The others, such as most names, leave no trace in the model."""
    user = np.unique(users, return_inverse=True)[1]
    by_user = sparse.csr_matrix((np.ones(len(user)), (user, np.arange(len(user))))) @ counts
    terms, met = np.unique(by_user.indices, return_counts=True)
    commonest = np.argsort(-met, kind="stable")[:MOST_TERMS]
    return np.sort(terms[commonest[met[commonest] >= FEWEST_USERS]])


def _tf_idf(counts: sparse.csr_matrix, rarity: np.ndarray) -> sparse.csr_matrix:
    """As scikit-learn's with `sublinear_tf`, whose fitted state can't be restored alike in every version."""
    x = counts.copy()
    x.data = (1 + np.log(x.data)) * rarity[x.indices]
    row = np.repeat(np.arange(x.shape[0]), np.diff(x.indptr))
    x.data /= np.sqrt(np.bincount(row, x.data**2))[row]
    return x


def _ridges(x: sparse.csr_matrix, rated: Rated, penalties: tuple[float, ...]) -> list[tuple[np.ndarray, float]]:
    """The weights and the intercept at each penalty."""
    from sklearn.linear_model import Ridge

    by_form = rated.by_form
    targets = np.tile((by_form @ rated.ratings)[:, None], len(penalties))
    if not np.ptp(targets):
        return [(np.zeros(x.shape[1]), rated.mean)] * len(penalties)
    fit = Ridge(np.array(penalties), solver="sparse_cg", tol=1e-4).fit(by_form @ x, targets)
    return list(zip(fit.coef_.reshape(len(penalties), -1), np.ravel(fit.intercept_).tolist(), strict=True))
