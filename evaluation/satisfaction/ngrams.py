"""An n-gram model of dialogue acts for each level of rating (Hara, Kitaoka and Takeda 2010)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import special

from evaluation.satisfaction.acts import Acts
from evaluation.satisfaction.dialogues import Dialogues
from evaluation.satisfaction.levels import OverLevels, levels_of
from evaluation.satisfaction.rated import Rated

ORDER = 3
# Each level's counts are drawn towards those of all levels by so many observations, or a rare level would always lose.
PRIOR = 20


@dataclass(frozen=True, eq=False)
class Ngrams(OverLevels):
    """shares: of the dialogues at each level. counts: a row for each of the `grams`, and a column a level.

    A gram is one number, whose digits are its acts' places in `acts`. After those come any other act, and the start.
    """

    shares: np.ndarray
    grams: np.ndarray
    counts: np.ndarray

    def chances(self, dialogues: Dialogues) -> np.ndarray:
        grams, gram = np.unique(_grams(dialogues.acts, self.acts), return_inverse=True)
        logs = _sums(dialogues.acts.row, np.log(self.next_act(grams))[gram], len(dialogues))
        return special.softmax(logs + np.log(self.shares), axis=1)

    def next_act(self, grams: np.ndarray) -> np.ndarray:
        """At each level, the chance of each gram's last act after those before it: the mean over the orders."""
        base, pooled, by_order = len(self.acts) + 2, np.array(1 / (len(self.acts) + 1)), []
        for order in range(1, ORDER + 1):
            known, asked = self.grams % base**order, grams % base**order
            hits, tries = self._counted(known, asked), self._counted(known // base, asked // base)
            pooled = (hits.sum(axis=1, keepdims=True) + pooled) / (tries.sum(axis=1, keepdims=True) + 1)
            by_order.append((hits + PRIOR * pooled) / (tries + PRIOR))
        return np.mean(by_order, axis=0)

    def _counted(self, known: np.ndarray, asked: np.ndarray) -> np.ndarray:
        keys, key = np.unique(np.append(known, asked), return_inverse=True)
        return _sums(key[: len(known)], self.counts, len(keys))[key[len(known) :]]


def fit_ngrams(rated: Rated) -> Ngrams:
    acts, (level, values) = rated.dialogues.acts, levels_of(rated)
    inventory = acts.inventory(rated.rows, rated.users)
    votes = np.zeros((len(rated.dialogues), len(values)))
    votes[rated.rows, level] = rated.weights
    kept = np.isin(acts.row, rated.rows)
    grams, gram = np.unique(_grams(acts, inventory)[kept], return_inverse=True)
    counts = _sums(gram, votes[acts.row[kept]], len(grams))
    return Ngrams(inventory, values, votes.sum(axis=0) / votes.sum(), grams, counts)


def _grams(acts: Acts, inventory: list[str]) -> np.ndarray:
    coded, base = acts.coded(inventory), len(inventory) + 2
    place = np.arange(len(coded)) - np.searchsorted(acts.row, acts.row)
    digits = [np.where(place >= back, np.roll(coded, back), base - 1) * base**back for back in range(ORDER)]
    return np.sum(digits, axis=0)


def _sums(groups: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    return np.column_stack([np.bincount(groups, column, size) for column in values.T])
