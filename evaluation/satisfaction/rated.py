"""Rated dialogues to learn from, and their folds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from evaluation.folds import dealt
from evaluation.paradise.regression import SEED
from evaluation.satisfaction.dialogues import Dialogues

INNER_FOLDS = 3


@dataclass(frozen=True, eq=False)
class Rated:
    """The arrays have an entry for each of some `rows` of `dialogues`. Those that one form covers share its rating."""

    dialogues: Dialogues
    rows: np.ndarray
    ratings: np.ndarray
    users: np.ndarray
    forms: np.ndarray

    @property
    def weights(self) -> np.ndarray:
        """A form counts once, however many dialogues it covers."""
        _, form, sizes = np.unique(self.forms, return_inverse=True, return_counts=True)
        return 1 / sizes[form]

    @property
    def by_form(self) -> sparse.csr_matrix:
        """Multiplies values of the dialogues into each form's mean."""
        form = np.unique(self.forms, return_inverse=True)[1]
        return sparse.csr_matrix((self.weights, (form, np.arange(len(form)))))

    @property
    def mean(self) -> float:
        return float(np.average(self.ratings, weights=self.weights))

    def part(self, chosen: np.ndarray) -> Rated:
        return replace(self, **{name: getattr(self, name)[chosen] for name in ("rows", "ratings", "users", "forms")})

    def inner_folds(self) -> Iterator[tuple[Rated, np.ndarray]]:
        """What is left to learn from, and which entries are held out, for choosing a penalty."""
        folds = deal(self.users, INNER_FOLDS)
        for fold in range(INNER_FOLDS):
            yield self.part(folds != fold), folds == fold


def deal(users: np.ndarray, folds: int, turn: int = 0) -> np.ndarray:
    """Each entry's fold, which is another in each `turn`."""
    return dealt(users, folds, SEED + turn)
