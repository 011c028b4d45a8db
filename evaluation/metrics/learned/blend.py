"""A rating predicted from several metrics at once, by ridge regression on their ranks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import RidgeCV

from evaluation.errors import InputError
from evaluation.metrics.catalogue import BLEND, Metric, metric_named
from evaluation.metrics.learned.adem import FEWEST_RATED, TOO_FEW_RATINGS, adem_learner, takes_references
from evaluation.metrics.learned.folds import DAMAGED, Learner, clusters_of, held_out, learned
from evaluation.metrics.measuring import measure
from evaluation.metrics.rows import Row, given_names, main_rating
from evaluation.metrics.run import Model, Run
from evaluation.metrics.shape import Missing, Scores, valued

FOLDS = 10
KNOTS = 21
PENALTIES = np.logspace(-1, 4, 16)
ADEM = "adem"
# Of a signature, what makes a metric another one. A library's new version doesn't.
SETTINGS = ("model:", "judge:", "vectors:", "topics:")
NO_INPUT = Missing("none of the blend's metrics could score it")


def blend(rows: Sequence[Row], run: Run, metrics: Sequence[Metric], rating: str, teaches: np.ndarray) -> Scores:
    """`teaches` marks the rows that it may learn from."""
    saved = run.saved.get(f"{BLEND}_{rating}")
    inputs = {metric.name: measure(metric, rows, run) for metric in metrics}
    inputs = {name: scores for name, scores in inputs.items() if saved or not np.isnan(scores.numbers).all()}
    found = learned(_learner(rows, run, inputs, rating, teaches), rows, run)
    values = valued(found.outputs[:, 0], found.missing or NO_INPUT)
    by_reference = any(scores.by_reference for scores in inputs.values())
    return Scores(values, found.signature, notes=found.notes, by_reference=by_reference, from_ratings=not saved)


def saved_blend(rows: Sequence[Row], run: Run, rating: str | None = None) -> Scores:
    ratings = [name.removeprefix(f"{BLEND}_") for name in run.saved if name.startswith(f"{BLEND}_")]
    if not ratings:
        raise InputError("A blend is fitted by maitre validate --blend. Then give its blend.json with --learned.")
    rating = rating or str(main_rating(ratings))
    if rating not in ratings:
        raise InputError(f'No saved blend predicts "{rating}". They predict: {", ".join(ratings)}.')
    names = run.saved[f"{BLEND}_{rating}"].get("metrics")
    if not isinstance(names, list) or not all(isinstance(n, str) and not n.startswith(BLEND) for n in names):
        raise InputError(DAMAGED.format(f"{BLEND}_{rating}"))
    columns = given_names(rows)
    metrics = [metric_named(name, aspects=run.options.aspects, columns=columns) for name in names]
    scores = blend(rows, run, metrics, rating, np.zeros(len(rows), bool))
    return replace(scores, signature=f"rating:{rating}|{scores.signature}")


def _learner(rows: Sequence[Row], run: Run, inputs: Mapping[str, Scores], rating: str, teaches: np.ndarray) -> Learner:
    ratings, clusters = np.array([row.rating(rating) for row in rows]), clusters_of(rows)
    columns = {name: scores.numbers for name, scores in inputs.items() if name != ADEM}
    columns |= {f"judge: {name}": part for scores in inputs.values() for name, part in scores.parts.items()}
    # ADEM learns from ratings too, so it is fitted afresh inside each fold, or the held-out ones would reach the blend.
    adem = adem_learner(rows, run, rating, by_reference=takes_references(rows)) if ADEM in inputs else None

    def fit(places: np.ndarray) -> Model | Missing:
        places = places[teaches[places] & ~np.isnan(ratings[places])]
        if len(places) < FEWEST_RATED or np.ptp(ratings[places]) == 0:
            return TOO_FEW_RATINGS
        model: Model = {"metrics": list(inputs), "scale": np.array([ratings[places].min(), ratings[places].max()])}
        seen = {name: column[places] for name, column in columns.items()}
        if adem and not isinstance(inner := held_out(adem, places, clusters, run.options.seed), Missing):
            seen[ADEM], model[ADEM] = inner[:, 0], adem.fit(places)
        model["knots"] = {name: _knots(column) for name, column in seen.items() if not np.isnan(column).all()}
        terms = _terms(seen, model["knots"])
        spreads = np.where(terms.std(axis=0) > 1e-9, terms.std(axis=0), np.inf)
        ridge = RidgeCV(alphas=PENALTIES).fit(terms / spreads, ratings[places])
        return model | {"weights": ridge.coef_ / spreads, "intercept": float(ridge.intercept_)}

    def predict(model: Model, places: np.ndarray) -> np.ndarray:
        seen = {name: column[places] for name, column in columns.items()}
        if adem and ADEM in model:
            seen[ADEM] = adem.predict(model[ADEM], places)
        return np.clip(_terms(seen, model["knots"]) @ model["weights"] + model["intercept"], *model["scale"])

    settings = (part for scores in inputs.values() for part in scores.signature.split("|") if part.startswith(SETTINGS))
    signature = "|".join([f"of:{'+'.join(inputs)}", *dict.fromkeys(settings)])
    return Learner(f"{BLEND}_{rating}", signature, fit, predict, folds=FOLDS)


def _knots(column: np.ndarray) -> np.ndarray:
    """Some of its values, over the share of all its values that lie below each. So no scale or outlier matters."""
    known = np.sort(column[~np.isnan(column)])
    values = np.unique(np.quantile(known, np.linspace(0, 1, KNOTS)))
    return np.array([values, (known.searchsorted(values) + known.searchsorted(values, "right")) / (2 * len(known))])


def _terms(columns: Mapping[str, np.ndarray], knots: Mapping[str, np.ndarray]) -> np.ndarray:
    """For each column its rank, which is the middle one where it is missing, and whether it is."""
    ranks = np.column_stack([np.interp(columns[name], *points) for name, points in knots.items()])
    absent = np.column_stack([np.isnan(columns[name]) for name in knots])
    return np.hstack([np.where(absent, 0.5, ranks), absent])
