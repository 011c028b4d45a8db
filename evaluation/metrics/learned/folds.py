"""Score each row with a model that never saw its context."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from evaluation.errors import InputError
from evaluation.folds import dealt
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Model, Run
from evaluation.metrics.shape import Missing

FOLDS = 5
FEWEST_CLUSTERS = 10
TOO_FEW_CONTEXTS = Missing(f"learning it takes at least {FEWEST_CLUSTERS} different contexts")
SAVED = "A saved model gave these scores. If it was fitted to these same rows, they flatter it."
DAMAGED = "The saved model of {} is damaged, with a field missing or changed. Fit it again."


@dataclass(frozen=True)
class Learner:
    """`fit` and `predict` take the places of rows. `predict` gives `width` numbers a row, and NaN where it has none.

    signature: all that the model's inputs depend on, which a saved model must share.
    """

    name: str
    signature: str
    fit: Callable[[np.ndarray], Model | Missing]
    predict: Callable[[Model, np.ndarray], np.ndarray]
    width: int = 1
    folds: int = FOLDS


@dataclass(frozen=True, eq=False)
class Learned:
    """`missing` says why there is no model, and then every output is NaN."""

    outputs: np.ndarray
    signature: str
    missing: Missing | None = None
    notes: tuple[str, ...] = ()


def learned(learner: Learner, rows: Sequence[Row], run: Run) -> Learned:
    """By the saved model if there is one. Otherwise out of fold, and a model of all the rows is kept for saving."""
    if saved := run.saved.get(learner.name):
        return _by_saved(learner, saved, len(rows))
    everything = np.arange(len(rows))
    signature = f"{learner.signature}|fit:{learner.folds}-fold|seed:{run.options.seed}"
    outputs = held_out(learner, everything, clusters_of(rows), run.options.seed)
    model = outputs if isinstance(outputs, Missing) else learner.fit(everything)
    if isinstance(model, Missing):
        return Learned(np.full((len(rows), learner.width), np.nan), signature, model)
    run.fitted[learner.name] = {"signature": learner.signature, **model}
    return Learned(np.asarray(outputs), signature)


def _by_saved(learner: Learner, model: Model, rows: int) -> Learned:
    if model.get("signature") != learner.signature:
        raise InputError(
            f"The saved model of {learner.name} was fitted with {str(model.get('signature'))[:200]}, and this run has "
            f"{learner.signature}. Use the same settings, or fit it again."
        )
    try:
        with np.errstate(all="raise", under="ignore"):
            outputs = learner.predict(model, np.arange(rows)).reshape(rows, learner.width)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise InputError(DAMAGED.format(learner.name)) from None
    return Learned(outputs, f"{learner.signature}|fit:saved", notes=(SAVED,))


def held_out(learner: Learner, places: np.ndarray, clusters: np.ndarray, seed: int) -> np.ndarray | Missing:
    """The outputs for `places`, each by a model fitted to other clusters among them."""
    if len(np.unique(clusters[places])) < FEWEST_CLUSTERS:
        return TOO_FEW_CONTEXTS
    outputs = np.empty((len(places), learner.width))
    folds = dealt(clusters[places], learner.folds, seed)
    for test in (folds == fold for fold in range(learner.folds)):
        if isinstance(model := learner.fit(places[~test]), Missing):
            return model
        outputs[test] = learner.predict(model, places[test]).reshape(-1, learner.width)
    return outputs


def clusters_of(rows: Sequence[Row]) -> np.ndarray:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(row.cluster, len(numbers)) for row in rows], int)
