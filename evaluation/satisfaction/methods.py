"""The four ways to predict a rating."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from evaluation.paradise.fit import Settings
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.hmm import Hmm, fit_hmm
from evaluation.satisfaction.levels import tempered
from evaluation.satisfaction.linear import Linear, fit_linear
from evaluation.satisfaction.ngrams import Ngrams, fit_ngrams
from evaluation.satisfaction.rated import Rated
from evaluation.satisfaction.text import TextModel, fit_text

MEAN = "mean"
METHODS = ("paradise", "hmm", "ngrams", "text")
OF_ACTS = ("hmm", "ngrams")
Model = Linear | Hmm | Ngrams | TextModel


@dataclass(frozen=True, eq=False)
class Fitted:
    """A model whose predictions stay between the `lowest` and `highest` rating that it saw."""

    model: Model
    lowest: float
    highest: float

    def predict(self, dialogues: Dialogues) -> np.ndarray:
        return self.model.predict(dialogues).clip(self.lowest, self.highest)


def fit(method: str, rated: Rated, settings: Settings) -> Fitted:
    """`settings` are PARADISE's."""
    model: Model
    if method == "paradise":
        model = fit_linear(rated, settings)
    elif method == "hmm":
        model = tempered(fit_hmm, rated)
    elif method == "ngrams":
        model = tempered(fit_ngrams, rated)
    else:
        model = fit_text(rated)
    return Fitted(model, float(rated.ratings.min()), float(rated.ratings.max()))
