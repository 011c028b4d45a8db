"""In the manner of ADEM (Lowe et al. 2017): people's ratings, from cᵀM r̂ + rᵀN r̂ over reduced vectors."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import RidgeCV

from evaluation.metrics.learned.encoded import Encoded, at_most, encoded, why_not
from evaluation.metrics.learned.folds import Learner, learned
from evaluation.metrics.rows import Row, main_rating, rating_names
from evaluation.metrics.run import Model, Run
from evaluation.metrics.shape import Missing, Scores
from evaluation.metrics.words import is_foreign

FEWEST_RATED = 30
MOST_RATED = 4000  # Inside a blend it is fitted 66 times for each rating.
MOST_DIMENSIONS = 24
PENALTIES = np.logspace(-2, 4, 13)
# The plain cosines stand for M and N's start at the identity. Made large, they all but escape the penalty.
COSINE_SCALE = 10
TOO_FEW_RATINGS = Missing(f"learning it takes at least {FEWEST_RATED} rated replies in each fold, which differ")


def adem(rows: Sequence[Row], run: Run) -> Scores:
    if isinstance(run.encoder, Missing):
        return Scores([run.encoder] * len(rows), "model:none")
    saved = run.saved.get("adem")
    rating = str(saved.get("rating")) if saved else run.options.rating or main_rating(rating_names(rows))
    by_reference = bool(saved.get("by_reference")) if saved else takes_references(rows)
    found = learned(adem_learner(rows, run, rating, by_reference=by_reference), rows, run)
    values = [
        found.missing or (float(value) if not np.isnan(value) else why_not(row, by_reference=by_reference))
        for row, value in zip(rows, found.outputs[:, 0], strict=True)
    ]
    signature = f"rating:{rating}|{found.signature}"
    return Scores(values, signature, notes=found.notes, by_reference=by_reference, from_ratings=True)


def takes_references(rows: Sequence[Row]) -> bool:
    return 2 * sum(bool(row.references) for row in rows) > len(rows)


def adem_learner(rows: Sequence[Row], run: Run, rating: str | None, *, by_reference: bool) -> Learner:
    vectors = encoded(rows, run)
    ratings = np.array([row.rating(rating) for row in rows])
    usable = np.array(
        [bool(row.context and (row.references or not by_reference)) and not is_foreign(row.response) for row in rows]
    )
    # From a reference scored as a reply, it would learn only that a copy is good.
    teaches = usable & ~np.isnan(ratings) & ~np.array([by_reference and row.is_reference for row in rows])

    def fit(places: np.ndarray) -> Model | Missing:
        places = at_most(places[teaches[places]], run.options.seed, MOST_RATED)
        if len(places) < FEWEST_RATED or np.ptp(ratings[places]) == 0:
            return TOO_FEW_RATINGS
        size = min(math.isqrt(len(places)), MOST_DIMENSIONS)
        reduced = PCA(size, svd_solver="full").fit(np.vstack([vectors.reply[places], vectors.context[places]]))
        model: Model = {"rating": rating, "by_reference": by_reference}
        model |= {"centre": reduced.mean_.astype(float), "axes": reduced.components_.astype(float)}
        ridge = RidgeCV(alphas=PENALTIES).fit(_terms(model, vectors, places), ratings[places])
        scale = np.array([ratings[places].min(), ratings[places].max()])
        return model | {"weights": ridge.coef_, "intercept": float(ridge.intercept_), "scale": scale}

    def predict(model: Model, places: np.ndarray) -> np.ndarray:
        scores = np.clip(_terms(model, vectors, places) @ model["weights"] + model["intercept"], *model["scale"])
        return np.where(usable[places], scores, np.nan)

    return Learner("adem", f"model:{run.encoder_name}|refs:{'yes' if by_reference else 'no'}", fit, predict)


def _terms(model: Model, vectors: Encoded, places: np.ndarray) -> np.ndarray:
    """A column for each cell of M and N, after the reply's own vector, which lets it be good in any context."""
    reply = vectors.reply[places]
    reduced = (reply - model["centre"]) @ model["axes"].T
    terms = [reduced]
    for other in (vectors.context[places], *[vectors.reference[places]] * bool(model["by_reference"])):
        cells = np.einsum("ni,nj->nij", (other - model["centre"]) @ model["axes"].T, reduced)
        terms += [COSINE_SCALE * (other * reply).sum(axis=1, keepdims=True), cells.reshape(len(places), -1)]
    return np.hstack(terms)
