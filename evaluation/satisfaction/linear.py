"""PARADISE as a predictor, on the factors that the log gives."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

from evaluation.errors import InputError
from evaluation.paradise import regression
from evaluation.paradise.factors import usual_factors
from evaluation.paradise.fit import Settings, method_for
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.rated import Rated


@dataclass(frozen=True, eq=False)
class Linear:
    """`slopes` are points of rating for one unit of each of the `factors`, counted from their `means`."""

    factors: list[str]
    means: np.ndarray
    slopes: np.ndarray
    intercept: float

    def predict(self, dialogues: Dialogues) -> np.ndarray:
        """A factor that a dialogue lacks, as success where there was no task, counts as its mean."""
        for factor in self.factors:
            if factor not in dialogues.factors:
                raise InputError(
                    f'The predictor needs the factor "{factor}", which this log doesn\'t give. Pass the --rules that '
                    "it was fitted with, or leave out --predictor."
                )
        return (
            np.nan_to_num(dialogues.factors[self.factors].to_numpy(float) - self.means) @ self.slopes + self.intercept
        )


def fit_linear(rated: Rated, settings: Settings) -> Linear:
    table = rated.dialogues.factors.iloc[rated.rows].groupby(rated.forms).mean().dropna(axis="columns", how="all")
    tried = usual_factors(rated.dialogues.corpus, table) if settings.factors is None else settings.factors
    table = table[[factor for factor in dict.fromkeys(tried) if factor in table]]
    table, y = table.fillna(table.mean()), rated.by_form @ rated.ratings
    table = table[[factor for factor in table if regression.varies(table[factor].to_numpy(float))]]
    slopes = pd.Series(0.0, table.columns)
    if len(slopes) and regression.varies(y):
        x = table.to_numpy(float)
        method = method_for(settings, *x.shape) if len(y) > x.shape[1] + 1 else regression.ridge
        slopes[:] = method(regression.standardise(x), regression.standardise(y)) * y.std() / x.std(axis=0)
    slopes = slopes[slopes != 0]
    return Linear(list(slopes.index), table[slopes.index].mean().to_numpy(float), slopes.to_numpy(), rated.mean)
