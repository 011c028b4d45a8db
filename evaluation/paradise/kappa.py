"""Task success as PARADISE's kappa."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from evaluation.errors import InputError, NotEnoughData


@dataclass(frozen=True)
class Kappa:
    n: int
    agreement: float
    chance: float

    @property
    def value(self) -> float:
        return self.for_dialogue(self.agreement)

    def for_dialogue(self, share_correct: float) -> float:
        """One dialogue's kappa: its own share of correct attributes, against the corpus's chance agreement."""
        return (share_correct - self.chance) / (1 - self.chance)


def kappa(confusion: pd.DataFrame | Sequence[Sequence[float]]) -> Kappa:
    """Kappa of a confusion matrix whose columns are the keys and whose rows are the observed values.

    Rows and columns are matched by label, or else by place. A row with no column, such as "unfilled", counts as wrong.
    Pass only one attribute's columns for that attribute's kappa.
    """
    confusion = pd.DataFrame(confusion)
    if not (confusion.index.is_unique and confusion.columns.is_unique):
        raise InputError("The confusion matrix repeats a label. Label values by attribute, as in party_size=4.")
    counts = confusion.apply(pd.to_numeric, errors="coerce")
    if not (counts >= 0).to_numpy().all():
        raise InputError("The confusion matrix holds something other than counts. Put the row labels in its index.")
    totals = counts.sum(axis="index")
    if (totals > 0).sum() < 2:
        raise NotEnoughData("Kappa is undefined unless the keys hold at least two different values.")
    shared = counts.columns.intersection(counts.index)
    if shared.empty:
        raise InputError("No row of the confusion matrix has a column's label. Label both alike.")
    n = totals.sum()
    # Chance agreement comes from the key's totals alone (Walker et al. 1997), so this is not Cohen's kappa.
    chance = ((totals / n) ** 2).sum()
    return Kappa(int(n), float(sum(counts.at[label, label] for label in shared) / n), float(chance))
