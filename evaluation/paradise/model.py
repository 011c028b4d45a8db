"""A fitted performance function."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from evaluation.corpus import Corpus
from evaluation.errors import InputError
from evaluation.paradise.cautions import Check
from evaluation.paradise.factors import factor_table
from evaluation.paradise.screening import as_figures
from evaluation.study.terms import UNSTATED

FAR_SHIFT = 0.5
MANY_OUTSIDE = 0.1


@dataclass(frozen=True, eq=False, repr=False)
class ParadiseModel:
    """Weights are standardised: SDs of satisfaction for one SD of the factor.

    weights: a row a factor: `factor`, `weight`, its 95% interval `low` to `high`, `p`, `se` (clustered by user
        where users repeat), `classical_se`, `vif`, the factor's `mean` and `sd`, and its `source`: logged or rated.
    held_out_r2: R² on users that the fit had not seen, with selection inside each fold. It can be negative.
    loo_r2: the same, leaving out one row at a time even where a user has several.
    dropped: why each other candidate is not in the model.
    rows: `actual`, `fitted` and `held_out` satisfaction for each dialogue in the fit. A saved model leaves them out.
    ridge_penalty: None for least squares. Ridge has no p-values, adjusted R² or interval of the fitted R².
    ratings, profile: the `mean`, `sd`, `min` and `max` of satisfaction, and of each factor tried.
    baselines: R² of success alone, costs alone and the full model. checks: of the residuals.
    """

    satisfaction: str
    origin: str
    n: int
    users: int
    selected: bool
    weights: pd.DataFrame
    r2: float
    r2_interval: tuple[float, float] | None
    adjusted_r2: float | None
    held_out_r2: float | None
    held_out_interval: tuple[float, float] | None
    loo_r2: float | None
    dropped: dict[str, str]
    warnings: tuple[str, ...]
    rows: pd.DataFrame
    ridge_penalty: float | None
    ratings: dict[str, float]
    profile: pd.DataFrame
    baselines: pd.DataFrame
    checks: tuple[Check, ...]

    @property
    def equation(self) -> str:
        terms = " ".join(
            f"{'-' if row.weight < 0 else '+'} {abs(row.weight):.2f} * N({row.factor})"
            for row in self.weights.itertuples()
        )
        return f"Performance = {terms.removeprefix('+ ') or '0'}"

    @property
    def predicts(self) -> bool:
        """Whether the data show that the model beats guessing the average."""
        return bool(len(self.weights)) and self.held_out_interval is not None and self.held_out_interval[0] > 0

    def contributions(self, dialogues: pd.DataFrame) -> pd.DataFrame:
        """What each factor adds to each dialogue's performance, standardised by the means and SDs of the fit."""
        weights = self.weights.set_index("factor")
        for factor in weights.index.difference(dialogues.columns):
            raise InputError(f'The model needs a column "{factor}", and these dialogues have none.')
        return (as_figures(dialogues[weights.index]) - weights["mean"]) / weights["sd"] * weights["weight"]

    def performance(self, dialogues: pd.DataFrame) -> pd.Series:
        return self.contributions(dialogues).sum(axis="columns", skipna=False).astype(float).rename("performance")

    def score(self, dialogues: Corpus | pd.DataFrame) -> pd.DataFrame:
        """Each dialogue's `performance`, its `predicted` rating, and whether it is `outside` the range of the fit.

        Warns where the dialogues are unlike those that the model was fitted on, or the model predicts nothing.
        """
        table = dialogues
        if isinstance(dialogues, Corpus):
            table = factor_table(dialogues).assign(origin=dialogues.dialogues["origin"].to_numpy())
        scored, doubts = scores_and_doubts(self, table)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        return scored

    def save(self, path: str | os.PathLike[str]) -> None:
        """As JSON, with no dialogue's id or text."""
        from evaluation.paradise.storage import save_model

        save_model(self, Path(path).expanduser())

    @staticmethod
    def load(path: str | os.PathLike[str]) -> ParadiseModel:
        from evaluation.paradise.storage import load_model

        return load_model(Path(path).expanduser())

    def __repr__(self) -> str:
        held_out = "not available" if self.held_out_r2 is None else f"{self.held_out_r2:.2f}"
        figures = f"n = {self.n} ({self.origin} origin), R² {self.r2:.2f}, held-out R² {held_out}"
        halves = self.baselines["held_out_r2"].drop("full model").dropna()
        beside = ["Held out: " + ", ".join(f"{name} {r2:.2f}" for name, r2 in halves.items())] * bool(len(halves))
        method = ["Ridge: the weights are shrunk towards zero."] * (self.ridge_penalty is not None)
        return "\n".join([self.equation, figures, *beside, *method, *self.warnings])


def scores_and_doubts(model: ParadiseModel, table: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    performance = model.performance(table)
    predicted = (model.ratings["mean"] + model.ratings["sd"] * performance).clip(
        model.ratings["min"], model.ratings["max"]
    )
    known = model.profile.loc[model.weights["factor"]]
    figures = as_figures(table[known.index])
    outside = ((figures < known["min"]) | (figures > known["max"])).any(axis="columns")
    scored = pd.DataFrame({"performance": performance, "predicted": predicted, "outside": outside})
    return scored, list(_doubts(model, table, outside))


def _doubts(model: ParadiseModel, table: pd.DataFrame, outside: pd.Series) -> Iterator[str]:
    if not model.predicts:
        yield "The model was not shown to predict ratings, so its scores say no more than the average does."
    origins = set(table["origin"].dropna()) - {model.origin, UNSTATED} if "origin" in table else set()
    if origins and model.origin != UNSTATED:
        yield f"The model is of {model.origin} origin, and the dialogues of {' and '.join(sorted(origins))} origin."
    # Factors that selection dropped still show a different kind of chat.
    profile = model.profile[model.profile.index.isin(table.columns)]
    figures = as_figures(table[profile.index])
    shifts = (figures.mean() - profile["mean"]) / profile["sd"]
    by_chance = 3 * np.sqrt(1 / figures.count().clip(lower=1) + 1 / model.n)
    signs = [
        f"{factor} averages {figures[factor].mean():.3g} against {profile.at[factor, 'mean']:.3g}"
        for factor in shifts.index[shifts.abs() > by_chance.clip(lower=FAR_SHIFT)]
    ]
    # Of dialogues like its own, about 2 in n lie beyond the range of n on each factor.
    if outside.mean() > MANY_OUTSIDE + 2 * len(model.weights) / model.n:
        signs.append(f"{outside.sum()} of {len(outside)} lie outside the range that it saw")
    if signs:
        yield f"These dialogues are unlike the model's own, so its scores may be far off: {'; '.join(signs)}."
