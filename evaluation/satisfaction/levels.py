"""Ratings as a few levels, for the predictors that have a state or a model for each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from scipy import stats

from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.rated import Rated

MOST_LEVELS = 5


@dataclass(frozen=True, eq=False)
class OverLevels:
    """`acts` are the dialogue acts that it knows, and `values` the rating that each level stands for."""

    acts: list[str]
    values: np.ndarray

    def chances(self, dialogues: Dialogues) -> np.ndarray:
        """Of each level, with a row a dialogue."""
        raise NotImplementedError

    def predict(self, dialogues: Dialogues) -> np.ndarray:
        """The expected rating. The papers take the likeliest level, which has the larger squared error."""
        return self.chances(dialogues) @ self.values


Model = TypeVar("Model", bound=OverLevels)


def levels_of(rated: Rated) -> tuple[np.ndarray, np.ndarray]:
    """Each dialogue's level, and each level's mean rating. Finer ratings are cut into fifths, with ties together."""
    level = rated.ratings
    if len(np.unique(level)) > MOST_LEVELS:
        level = (stats.rankdata(level) - 0.5) * MOST_LEVELS // len(level)
    level, weights = np.unique(level, return_inverse=True)[1], rated.weights
    return level, np.bincount(level, weights * rated.ratings) / np.bincount(level, weights)


def tempered(fit: Callable[[Rated], Model], rated: Rated) -> Model:
    """Fit, and draw the levels' values towards the mean as far as held-out users bear out.

    These models count every act as fresh evidence, and so are far too sure of themselves in a long dialogue.
    """
    leans = np.empty(len(rated.rows))
    for known, out in rated.inner_folds():
        leans[out] = fit(known).predict(rated.dialogues)[rated.rows[out]] - known.mean
    leans, ratings, mean = rated.by_form @ leans, rated.by_form @ rated.ratings, rated.mean
    spread = leans.var() + 1e-9 * ratings.var()
    trust = np.clip(np.mean((leans - leans.mean()) * (ratings - mean)) / spread, 0, 1) if spread else 0
    model = fit(rated)
    return replace(model, values=mean + trust * (model.values - mean - leans.mean()))
