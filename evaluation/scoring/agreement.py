"""How well one metric agrees with people, by reply and by system, beside length and chance."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.stats import rankdata

from evaluation.estimates import Z_95, Estimate
from evaluation.metrics.rows import Row
from evaluation.metrics.shape import Pooling, Scores
from evaluation.scoring.correlation import pearson, resampled
from evaluation.scoring.resampling import RESAMPLES, Lots, estimate_of, mean_pooling, pooling_of
from evaluation.scoring.systems import Layout

MEAN = "mean"
BY_REPLY, BY_SYSTEM = "turn", "system"
FEWEST_CONTEXTS = 10
FEWEST_SYSTEMS = 4  # Of three, a random order is right one time in six.
BEATS_LENGTH, LIKE_LENGTH, BELOW_LENGTH = "beats length", "like length", "below length"
LIKE_CHANCE, BACKWARDS, AGREES = "like chance", "backwards", "above chance"
TOO_FEW, CONSTANT = "too few", "constant"


@dataclass(frozen=True)
class Agreement:
    """`n` in each estimate counts the rows, or the systems.

    length: Spearman's correlation for the replies' length, on the same rows.
    over_length: the metric's lead over it, each taken in the direction in which it is better.
    chance: the correlation that random scores stay within, either way, 95 times in 100.
    """

    metric: str
    rating: str
    level: str
    contexts: int
    spearman: Estimate
    pearson: Estimate
    length: Estimate
    over_length: Estimate
    chance: float | None
    verdict: str


@dataclass(frozen=True, eq=False)
class Drawn:
    """Correlations in each draw of the bootstrap, and by chance in each shuffle."""

    places: np.ndarray
    n: int
    spearman: np.ndarray
    pearson: np.ndarray
    length: np.ndarray
    chance: np.ndarray


@dataclass(frozen=True, eq=False)
class Yardstick:
    """People's ratings by name, and the length of each reply. NaN marks what is missing."""

    ratings: Mapping[str, np.ndarray]
    lengths: np.ndarray
    layout: Layout
    lots: Lots
    _of_length: dict[tuple[str, bytes], np.ndarray] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Sequence[Row], names: Sequence[str], lengths: np.ndarray, layout: Layout) -> Yardstick:
        ratings = {name: np.array([row.rating(name) for row in rows]) for name in names}
        return cls(ratings, lengths, layout, Lots.of(layout.clusters, layout.seed))

    def agreements(
        self, name: str, better: int, scores: Mapping[str, Scores], counted: np.ndarray
    ) -> Iterator[Agreement]:
        """`scores` are those to set against each rating, on the `counted` rows."""
        fitted = any(own.from_ratings for own in scores.values())
        for level, draw in ((BY_REPLY, self._by_reply), (BY_SYSTEM, self._by_system)):
            if level == BY_SYSTEM and len(self.layout.names) < 2:
                continue
            drawn = {}
            for rating, own in scores.items():
                known = counted & ~np.isnan(own.numbers + self.ratings[rating] + self.lengths)
                drawn[rating] = draw(own, rating, np.flatnonzero(known))
            if len(drawn) > 1:
                drawn[MEAN] = _mean(list(drawn.values()))
            yield from (
                self._agreement(name, rating, level, better, each, fitted=fitted) for rating, each in drawn.items()
            )

    def _by_reply(self, scores: Scores, rating: str, places: np.ndarray) -> Drawn:
        if self.layout.spread(places) < FEWEST_CONTEXTS:
            return _undrawn(places, len(places))
        rated = self.ratings[rating][places]
        if (key := (rating, places.tobytes())) not in self._of_length:
            self._of_length[key] = resampled(self.lengths[places], rated, self.lots, places)[0]
        # Under shuffling, a correlation's variance is exactly this.
        chance = np.full(1, Z_95 / np.sqrt(len(places) - 1))
        both = resampled(scores.numbers[places], rated, self.lots, places)
        return Drawn(places, len(places), *both, self._of_length[key], chance)

    def _by_system(self, scores: Scores, rating: str, places: np.ndarray) -> Drawn:
        """Each system is scored as `maitre score` does it. The contexts are resampled, and the systems are not."""
        each = [places[self.layout.systems[places] == number] for number in range(len(self.layout.names))]
        each = [own for own in each if self.layout.spread(own) >= FEWEST_CONTEXTS]
        if len(each) < FEWEST_SYSTEMS:
            return _undrawn(places, len(each))
        poolings = (pooling_of(scores), mean_pooling(self.ratings[rating]), mean_pooling(self.lengths))
        values, rated, lengths = (np.column_stack([self._pooled(pooling, own) for own in each]) for pooling in poolings)
        ranks, alike = rankdata(rated, axis=1), np.ones_like(rated)
        shuffled = np.random.default_rng(self.layout.seed).permuted(
            np.tile(np.arange(len(each)), (RESAMPLES + 1, 1)), axis=1
        )
        return Drawn(
            np.concatenate(each),
            len(each),
            pearson(rankdata(values, axis=1), ranks, alike),
            pearson(values, rated, alike),
            pearson(rankdata(lengths, axis=1), ranks, alike),
            np.quantile(abs(pearson(shuffled, ranks[0], alike)), [0.95]),
        )

    def _pooled(self, pooling: Pooling, places: np.ndarray) -> np.ndarray:
        sums = self.lots.sums(pooling.counts(places, self.layout.clusters[places]), places)
        return pooling.score(self.lots.draws @ sums).round(12)

    def _agreement(self, name: str, rating: str, level: str, better: int, drawn: Drawn, *, fitted: bool) -> Agreement:
        contexts = self.layout.spread(drawn.places)
        direction = better or (-1 if drawn.spearman[0] < 0 else 1)
        # Where every reply is as long as the next, length says nothing.
        length = np.nan_to_num(drawn.length)
        lead = direction * drawn.spearman - (-1 if length[0] < 0 else 1) * length
        spearman, plain, of_length, over_length = (
            estimate_of(each, drawn.n, contexts) for each in (drawn.spearman, drawn.pearson, drawn.length, lead)
        )
        chance = float(drawn.chance[0]) if np.isfinite(drawn.chance[0]) else None
        verdict = _verdict(spearman, direction, None if name == "length" else over_length, chance, fitted=fitted)
        return Agreement(name, rating, level, contexts, spearman, plain, of_length, over_length, chance, verdict)


def _undrawn(places: np.ndarray, n: int) -> Drawn:
    nothing = np.full(RESAMPLES + 1, np.nan)
    return Drawn(places, n, nothing, nothing, nothing, nothing[:1])


def _mean(drawn: Sequence[Drawn]) -> Drawn:
    """Chance is given for one rating, which is at least as wide as for their mean."""
    names = ("spearman", "pearson", "length", "chance")
    means = [np.mean([getattr(each, name) for each in drawn], axis=0) for name in names]
    return Drawn(np.unique(np.concatenate([each.places for each in drawn])), max(each.n for each in drawn), *means)


def _verdict(spearman: Estimate, direction: int, lead: Estimate | None, chance: float | None, *, fitted: bool) -> str:
    if spearman.value is None or spearman.low is None or spearman.high is None or chance is None:
        return TOO_FEW if chance is None else CONSTANT
    if chance > 1 - 1e-9:  # Even a perfect order of four systems, or its reverse, comes by luck one time in twelve.
        return TOO_FEW
    if spearman.low <= 0 <= spearman.high or abs(spearman.value) <= chance + 1e-9:
        return LIKE_CHANCE
    if direction * spearman.value < 0:
        # A fit that learned nothing predicts the other folds' mean, which runs against the held-out ratings.
        return LIKE_CHANCE if fitted else BACKWARDS
    if lead is None or lead.low is None or lead.high is None:
        return AGREES
    return BEATS_LENGTH if lead.low > 0 else BELOW_LENGTH if lead.high < 0 else LIKE_LENGTH
