"""What came of predicting satisfaction."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from evaluation.errors import NotEnoughData
from evaluation.estimates import Estimate
from evaluation.satisfaction.comparison import FIGURES
from evaluation.satisfaction.predictor import Predictor
from evaluation.satisfaction.storage import load_predictor, save_predictor

Basis = Literal["ratings", "prediction-powered", "predictions"]


@dataclass(frozen=True, eq=False, repr=False)
class PredictedSatisfaction:
    """Four predictors of the rating against a guess of the mean, and the satisfaction of all traffic.

    predictions: a row a dialogue, with its `rating` and the `predicted` one, which is NaN where no predictor won.
        None comes from a model that saw its user's ratings, unless a saved predictor did.
    estimate: the mean over all traffic, with its 95% interval. Its `basis` is "prediction-powered"; or "ratings",
        their `plain` mean, where predictions can add nothing; or "predictions", a saved predictor's mean that no
        rating checks. `reason` says why it is not the first. Neither of the first two cures self-selection.
    comparison: a row for each `predictor`: "mean", "paradise", "hmm", "ngrams" and "text". On held-out users, its
        `rmse`, its `r2`, and its `gain`, the share of the mean's squared error that it removes. `low` to `high` and
        `p` are clustered by user and corrected for the number tried, and it `wins` if `low` is above 0. Empty
        with too few ratings. For a `saved` predictor, it has that alone, on this log's ratings.
    best: of those that win, the one with the least error, or the saved one. None where there is none.
    """

    satisfaction: str | None
    origin: str
    predictions: pd.DataFrame
    plain: Estimate
    estimate: Estimate
    basis: Basis = "ratings"
    reason: str | None = None
    comparison: pd.DataFrame = field(
        default_factory=lambda: pd.DataFrame(columns=["predictor", *FIGURES, "wins", "n", "users"])
    )
    saved: bool = False
    notes: tuple[str, ...] = ()
    _predictor: Predictor | None = None

    @property
    def best(self) -> str | None:
        return self._predictor.method if self._predictor else None

    def figures(self) -> dict[str, Any]:
        """What a report's JSON holds."""
        names = ("satisfaction", "origin", "best", "saved", "comparison", "estimate", "basis", "reason", "plain")
        rated = int(self.predictions["rating"].count())
        counts = {"rated": rated, "unrated": len(self.predictions) - rated}
        return {**{name: getattr(self, name) for name in names}, **counts, "notes": self.notes}

    def save(self, path: str | os.PathLike[str]) -> None:
        """The best predictor, fitted to all the ratings compared, as JSON with no dialogue's id or words."""
        save_predictor(self._winner(), Path(path).expanduser())

    @staticmethod
    def load(path: str | os.PathLike[str]) -> PredictedSatisfaction:
        """A saved predictor and the comparison that it won, with no dialogues. Pass it on as `predictor`."""
        found, nothing = load_predictor(Path(path).expanduser()), Estimate(0)
        rows = pd.DataFrame(columns=["rating", "predicted"], dtype=float)
        return PredictedSatisfaction(
            found.satisfaction, found.origin, rows, nothing, nothing, comparison=found.comparison, _predictor=found
        )

    def _winner(self) -> Predictor:
        if self._predictor is None:
            raise NotEnoughData(f"There is no predictor to save or apply. {self.reason}")
        return self._predictor

    def __repr__(self) -> str:
        from evaluation.satisfaction.wording import as_lines

        return "\n".join(as_lines(self))
