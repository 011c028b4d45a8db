"""The bootstrap over clusters of rows, on counts that add up."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import special

from evaluation.estimates import Estimate
from evaluation.folds import dealt
from evaluation.metrics.shape import Pooling, Scores, adding, ratio

RESAMPLES = 1000
FEWEST_CLUSTERS = 5
# More clusters than this are dealt into so many lots, which vary as much and are quicker to draw.
MOST_LOTS = 2000


@dataclass(frozen=True, eq=False)
class Lots:
    """The `number` of the lot that each row is in. Lots are drawn whole."""

    number: np.ndarray
    count: int
    seed: int

    @classmethod
    def of(cls, clusters: np.ndarray, seed: int) -> Lots:
        names, codes = np.unique(clusters, return_inverse=True)
        if len(names) > MOST_LOTS:
            codes = dealt(clusters, MOST_LOTS, seed)
        return cls(codes, min(len(names), MOST_LOTS), seed)

    @property
    def draws(self) -> np.ndarray:
        """How often each lot is drawn: once in the first line, and in each other line by the luck of a resample."""
        return _draws(self.count, self.seed)

    def sums(self, counts: np.ndarray, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """`counts` has a line for each of the `rows`. The result has one for each lot."""
        return np.column_stack([np.bincount(self.number[rows], column, self.count) for column in counts.T])


@lru_cache(maxsize=4)
def _draws(lots: int, seed: int) -> np.ndarray:
    drawn = np.random.default_rng(seed).integers(lots, size=(RESAMPLES, lots))
    return np.array([np.ones(lots), *(np.bincount(line, minlength=lots) for line in drawn)])


def pooling_of(scores: Scores) -> Pooling:
    return scores.pooling or mean_pooling(scores.numbers)


def mean_pooling(values: np.ndarray) -> Pooling:
    return adding(np.column_stack([values, np.ones(len(values))]), ratio)


def estimate_of(drawn: np.ndarray, n: int, clusters: int) -> Estimate:
    """The first of `drawn` is the figure, and the rest are its resamples.

    Plain percentiles are too narrow with few clusters, so they are moved out as a t interval is (Hesterberg 2015).
    """
    resampled = drawn[1:][np.isfinite(drawn[1:])]
    if clusters < FEWEST_CLUSTERS or not np.isfinite(drawn[0]) or 2 * len(resampled) < len(drawn):
        return Estimate(n)
    tail = special.ndtr(math.sqrt(clusters / (clusters - 1)) * special.stdtrit(clusters - 1, 0.025))
    low, high = np.quantile(resampled, [tail, 1 - tail])
    return Estimate(n, float(drawn[0]), float(min(low, drawn[0])), float(max(high, drawn[0])))
