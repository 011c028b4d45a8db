"""How well one set of turns predicts people's: precision, recall and perplexity.

A person's turn is predicted by a turn drawn from those that followed the same question. Every figure is the exact
expectation over that draw, so only the intervals need a seed.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from evaluation.acts.matching import Matched
from evaluation.acts.terms import Turn
from evaluation.estimates import Estimate

RESAMPLES, THINNINGS = 1000, 100
PREDICTORS = ("simulated", "people", "chance")


@dataclass(frozen=True)
class Scores:
    """Each `n` counts the people's turns that were predicted."""

    precision: Estimate
    recall: Estimate
    perplexity: Estimate


@dataclass(frozen=True)
class Standing:
    """simulated: the simulated guests' turns predict people's. people: other people's turns do.
    chance: other people's turns do, whatever question they followed. gap: `simulated` less `people`.
    """

    simulated: Scores
    people: Scores
    chance: Scores
    gap: Scores


def score(matched: Matched, *, seed: int) -> tuple[Standing, dict[str | None, Standing]]:
    """Over all contexts, weighted as people met them, and for each. Intervals resample both sides' dialogues."""
    human, simulated, holds = _encode(matched)
    unasked = _Coded(human.dialogue, np.zeros_like(human.context), human.answer)
    own, own_anywhere, sizes = _own(human, holds), _own(unasked, holds), holds.sum(axis=1)[human.answer]

    def figures(theirs: np.ndarray, ours: np.ndarray) -> np.ndarray:
        sums = (
            _sums(simulated, ours, human, holds),
            _sums(human, theirs, human, holds) - theirs * own,
            _sums(unasked, theirs, unasked, holds) - theirs * own_anywhere,
        )
        found = [_figures(each, sizes, theirs, human.context, len(holds)) for each in sums]
        return np.array([*found, found[0] - found[1]])

    random = np.random.default_rng(seed)
    values = figures(np.ones(len(matched.human)), np.ones(len(matched.simulated)))
    resampled = np.array([figures(human.resample(random), simulated.resample(random)) for _ in range(RESAMPLES)])
    counts = [len(matched.human), *np.bincount(human.context).tolist()]
    overall, *each = (_standing(n, values[:, i], resampled[:, :, i]) for i, n in enumerate(counts))
    return overall, dict(zip(matched.contexts, each, strict=True))


def handicap(matched: Matched, *, seed: int) -> float:
    """What other people's perplexity would rise by, if they had no more turns than the simulated guests have."""
    human, simulated, holds = _encode(matched)
    own, random = _own(human, holds), np.random.default_rng(seed)
    shares = (np.bincount(simulated.context) / np.bincount(human.context))[human.context]

    def with_only(kept: np.ndarray) -> float:
        return perplexity(_chances(_sums(human, kept, human, holds) - kept * own, len(holds)))

    draws = (random.random(human.dialogue.max() + 1)[human.dialogue] for _ in range(THINNINGS))
    thinned = np.mean([with_only((draw < shares).astype(float)) for draw in draws])
    return max(float(thinned) - with_only(np.ones(len(shares))), 0.0)


def perplexity(chances: np.ndarray, weights: np.ndarray | None = None) -> float:
    return float(np.exp(-np.average(np.log(chances), weights=weights)))


@dataclass(frozen=True, eq=False)
class _Coded:
    """For each turn, the number of its dialogue, its context and its answer, which is its set of acts."""

    dialogue: np.ndarray
    context: np.ndarray
    answer: np.ndarray

    @staticmethod
    def of(turns: Sequence[Turn], contexts: Sequence[str | None], answers: Sequence[frozenset[str]]) -> _Coded:
        numbers = {answer: number for number, answer in enumerate(answers)}
        return _Coded(
            pd.factorize(pd.Series([turn.dialogue for turn in turns]))[0],
            np.array([contexts.index(turn.asked) for turn in turns]),
            np.array([numbers[turn.acts] for turn in turns]),
        )

    def resample(self, random: np.random.Generator) -> np.ndarray:
        """How many times each turn is drawn, when whole dialogues are."""
        size = self.dialogue.max() + 1
        return np.bincount(random.integers(size, size=size), minlength=size)[self.dialogue].astype(float)


def _encode(matched: Matched) -> tuple[_Coded, _Coded, np.ndarray]:
    """People's turns, the simulated ones, and for each answer which acts it holds."""
    answers = list(dict.fromkeys(turn.acts for turn in (*matched.human, *matched.simulated)))
    human, simulated = (_Coded.of(turns, matched.contexts, answers) for turns in (matched.human, matched.simulated))
    return human, simulated, np.array([[act in answer for act in matched.acts] for answer in answers], float)


def _chances(sums: np.ndarray, answers: int) -> np.ndarray:
    """One more turn, spread evenly over the answers, keeps an answer that was never given from being impossible."""
    return (sums[1] + 1 / answers) / (sums[0] + 1)


def _sums(known: _Coded, weights: np.ndarray, wanted: _Coded, holds: np.ndarray) -> np.ndarray:
    """Four rows, with a column for each wanted turn. Of the known turns in its context: how many there are, how many
    give its answer, how many of its acts they share, and how many acts they have.
    """
    shape = wanted.context.max() + 1, len(holds)
    counts = np.bincount(known.context * shape[1] + known.answer, weights, shape[0] * shape[1]).reshape(shape)
    acts, cell = counts @ holds, (wanted.context, wanted.answer)
    turns, said = counts.sum(axis=1)[wanted.context], acts.sum(axis=1)[wanted.context]
    return np.array([turns, counts[cell], (acts @ holds.T)[cell], said])


def _own(turns: _Coded, holds: np.ndarray) -> np.ndarray:
    """The part of `_sums` that comes from each turn's own dialogue, which must not predict it."""
    acts, place = pd.DataFrame(holds[turns.answer]), [turns.dialogue, turns.context]
    ones, said = pd.Series(1.0, acts.index), acts.groupby(place).transform("sum")
    counts = [ones.groupby(keys).transform("sum") for keys in (place, [*place, turns.answer])]
    return np.array([*counts, (said * acts).sum(axis="columns"), said.sum(axis="columns")])


def _figures(
    sums: np.ndarray, sizes: np.ndarray, weights: np.ndarray, contexts: np.ndarray, answers: int
) -> np.ndarray:
    """Precision, recall and perplexity: a row for all the turns, and then one for each context."""
    (known, _, shared, said), chances = sums, _chances(sums, answers)
    parts = np.array([shared / known.clip(1), said / known.clip(1), sizes]) * weights
    rows = []
    for within in (slice(None), *(contexts == context for context in range(contexts.max() + 1))):
        right, predicted, actual = parts[:, within].sum(axis=1)
        surprise = perplexity(chances[within], weights[within]) if weights[within].any() else np.nan
        rows.append([right / predicted if predicted else np.nan, right / actual if actual else np.nan, surprise])
    return np.array(rows)


def _standing(n: int, values: np.ndarray, resampled: np.ndarray) -> Standing:
    found = [[_estimate(n, value, resampled[:, i, j]) for j, value in enumerate(row)] for i, row in enumerate(values)]
    bounded = [Scores(p.within(0, 1), r.within(0, 1), x.within(1)) for p, r, x in found[: len(PREDICTORS)]]
    return Standing(bounded[0], bounded[1], bounded[2], gap=Scores(*found[-1]))


def _estimate(n: int, value: float, resampled: np.ndarray) -> Estimate:
    """A resample lacks rare answers, which raises its perplexity, so the interval is moved to centre on the value."""
    if np.isnan(value):
        return Estimate(n)
    low, middle, high = np.nanpercentile(resampled, [2.5, 50, 97.5])
    return Estimate(n, float(value), float(value + (low - middle)), float(value + (high - middle)))
