"""A fitted performance function."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from evaluation.errors import InputError

ROWS_A_FACTOR = 10


@dataclass(frozen=True, eq=False, repr=False)
class ParadiseModel:
    """Weights are standardised: SDs of satisfaction for one SD of the factor.

    weights: a row a factor: `factor`, `weight`, its 95% interval `low` to `high`, `p`, `se` (clustered by user
        where users repeat), `classical_se`, `vif`, and the factor's `mean` and `sd`.
    held_out_r2: R² on users that the fit had not seen, with selection inside each fold. It can be negative.
    loo_r2: the same, leaving out one row at a time even where a user has several.
    dropped: why each other candidate is not in the model.
    rows: `actual`, `fitted` and `held_out` satisfaction for each dialogue in the fit.
    """

    satisfaction: str
    origin: str
    n: int
    users: int
    selected: bool
    weights: pd.DataFrame
    r2: float
    r2_interval: tuple[float, float]
    adjusted_r2: float
    held_out_r2: float | None
    held_out_interval: tuple[float, float] | None
    loo_r2: float | None
    dropped: dict[str, str]
    warnings: tuple[str, ...]
    rows: pd.DataFrame

    @property
    def equation(self) -> str:
        terms = " ".join(
            f"{'-' if row.weight < 0 else '+'} {abs(row.weight):.2f} * N({row.factor})"
            for row in self.weights.itertuples()
        )
        return f"Performance = {terms.removeprefix('+ ') or '0'}"

    def performance(self, dialogues: pd.DataFrame) -> pd.Series:
        """Score any dialogues, standardising them by the means and SDs of the fit."""
        total = pd.Series(0.0, dialogues.index, name="performance")
        for row in self.weights.itertuples():
            if row.factor not in dialogues:
                raise InputError(f'The model needs a column "{row.factor}", and the table has none.')
            total += row.weight * (dialogues[row.factor] - row.mean) / row.sd
        return total

    def __repr__(self) -> str:
        held_out = "not available" if self.held_out_r2 is None else f"{self.held_out_r2:.2f}"
        figures = f"n = {self.n} ({self.origin} origin), R² {self.r2:.2f}, held-out R² {held_out}"
        return "\n".join([self.equation, figures, *self.warnings])
