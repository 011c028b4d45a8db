"""Each system's score over its replies, and tests of the differences between systems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import special

from evaluation.estimates import Estimate, estimate_rate
from evaluation.metrics.catalogue import Metric
from evaluation.metrics.learned.folds import clusters_of
from evaluation.metrics.rows import Row
from evaluation.metrics.shape import Pooling, Scores
from evaluation.scoring.resampling import FEWEST_CLUSTERS, RESAMPLES, Lots, estimate_of, mean_pooling, pooling_of

ONLY_SYSTEM = "all"
MOST_COMPARED_IN_PAIRS = 8  # Of more systems, each is compared with the first alone.


@dataclass(frozen=True, eq=False)
class Layout:
    """For each row, the number of its system, its context and its cluster."""

    names: list[str]
    systems: np.ndarray
    pairs: np.ndarray
    clusters: np.ndarray
    seed: int

    @classmethod
    def of(cls, rows: Sequence[Row], seed: int) -> Layout:
        systems, names = pd.factorize(pd.Series([row.system or ONLY_SYSTEM for row in rows]))
        pairs = pd.factorize(pd.Series([row.pair for row in rows]))[0]
        return cls(list(names), systems, pairs, clusters_of(rows), seed)

    def spread(self, places: np.ndarray) -> int:
        return len(np.unique(self.clusters[places]))


@dataclass(frozen=True)
class SystemScore:
    """`score` is over all the system's replies at once. Where that isn't the mean of their scores, `mean` is."""

    metric: str
    system: str
    score: Estimate
    mean: Estimate | None


@dataclass(frozen=True)
class SystemDifference:
    """`first` less `second`. `p` has Holm's correction over the metric's pairs, and the interval has none."""

    metric: str
    first: str
    second: str
    paired: bool
    difference: Estimate
    p: float
    p_uncorrected: float


def system_scores(metric: Metric, scores: Scores, layout: Layout) -> Iterator[SystemScore]:
    values = scores.numbers
    for number, name in enumerate(layout.names):
        places = np.flatnonzero((layout.systems == number) & ~np.isnan(values))
        if metric.is_share and layout.spread(places) >= FEWEST_CLUSTERS:
            # Where all are hits, so is every resample, and only Wilson's interval shows the doubt.
            mean = estimate_rate(pd.Series(values[places]), pd.Series(layout.clusters[places]))
        else:
            mean = _pooled(mean_pooling(values), places, layout)
        if scores.pooling:
            yield SystemScore(metric.name, name, _pooled(scores.pooling, places, layout), mean)
        else:
            yield SystemScore(metric.name, name, mean, None)


def _pooled(pooling: Pooling, places: np.ndarray, layout: Layout) -> Estimate:
    if (spread := layout.spread(places)) < FEWEST_CLUSTERS:
        return Estimate(len(places))
    lots = Lots.of(layout.clusters[places], layout.seed)
    sums = lots.sums(pooling.counts(places, layout.clusters[places]))
    return estimate_of(pooling.score(lots.draws @ sums), len(places), spread).within(-np.inf, pooling.highest)


def system_differences(metric: Metric, scores: Scores, layout: Layout) -> list[SystemDifference]:
    if len(layout.names) < 2:
        return []
    from evaluation.differences import holm

    scored, pooling = ~np.isnan(scores.numbers), pooling_of(scores)
    places = [np.flatnonzero(scored & (layout.systems == number)) for number in range(len(layout.names))]
    found = []
    for a, b in combinations(range(len(places)), 2):
        if a == 0 or len(places) <= MOST_COMPARED_IN_PAIRS:
            first, second, paired = _matched(places[a], places[b], layout)
            if min(layout.spread(first), layout.spread(second)) >= FEWEST_CLUSTERS:
                difference, p = _tested(pooling, first, second, layout)
                difference = replace(difference, n=len(np.unique(layout.pairs[first]))) if paired else difference
                found.append(SystemDifference(metric.name, layout.names[a], layout.names[b], paired, difference, p, p))
    return [replace(test, p=p) for test, p in zip(found, holm([test.p for test in found]), strict=True)]


def _matched(first: np.ndarray, second: np.ndarray, layout: Layout) -> tuple[np.ndarray, np.ndarray, bool]:
    """Where one system answered most of the other's contexts too, only those count."""
    contexts = [np.unique(layout.pairs[places]) for places in (first, second)]
    shared = np.intersect1d(*contexts)
    if 2 * len(shared) <= min(map(len, contexts)):
        return first, second, False
    return first[np.isin(layout.pairs[first], shared)], second[np.isin(layout.pairs[second], shared)], True


def _tested(pooling: Pooling, first: np.ndarray, second: np.ndarray, layout: Layout) -> tuple[Estimate, float]:
    """The bootstrap's interval, and p: by approximate randomisation (Riezler and Maxwell 2005) where that is valid."""
    both = np.concatenate([first, second])
    lots = Lots.of(layout.clusters[both], layout.seed)
    ours = lots.sums(pooling.counts(first, layout.clusters[first]), slice(len(first)))
    theirs = lots.sums(pooling.counts(second, layout.clusters[second]), slice(len(first), None))
    drawn = pooling.score(lots.draws @ ours) - pooling.score(lots.draws @ theirs)
    spread = min(layout.spread(first), layout.spread(second))
    difference = estimate_of(drawn, len(both), spread)
    if spread < layout.spread(both):
        return difference, _unpaired_p(drawn, spread)
    moved = (np.random.default_rng(layout.seed).random((RESAMPLES, lots.count)) < 0.5) @ (theirs - ours)
    swapped = pooling.score(ours.sum(axis=0) + moved) - pooling.score(theirs.sum(axis=0) - moved)
    # A tie counts as no less extreme. Otherwise two identical systems would differ at p = .001, as in sacreBLEU.
    return difference, float(1 + np.sum(~(abs(swapped) < abs(drawn[0]) - 1e-9))) / (1 + RESAMPLES)


def _unpaired_p(drawn: np.ndarray, clusters: int) -> float:
    """A t test on the bootstrap's error. Swaps would be fooled by a small system that varies more than a large one."""
    error = np.std(drawn[1:][np.isfinite(drawn[1:])]) * np.sqrt(clusters / (clusters - 1))
    return float(2 * special.stdtr(clusters - 1, -abs(drawn[0]) / max(error, 1e-12))) if abs(drawn[0]) > 1e-9 else 1.0
