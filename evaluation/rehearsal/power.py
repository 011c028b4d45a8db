"""How many participants a study needs, found by running it many times at each size."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from evaluation.estimates import Estimate, estimate_share
from evaluation.rehearsal.raters import Raters
from evaluation.rehearsal.studies import verdicts

POWER = 0.8
PREDICTS = "predicts"
MOST_STUDIES, FEWEST_STUDIES = 1000, 200
ROWS_A_SIZE, ROWS_AT_ONCE = 400_000, 50_000
FEWEST_PARTICIPANTS, MOST_RATINGS = 10, 3000
GROWTH = 1.25


@dataclass(frozen=True)
class Need:
    """The participants that give 80% power, with the simulation's own 95% interval. None is more than were tried.

    power: at the rehearsal's own size. curve: at each size. Their `n` counts simulated studies.
    """

    participants: int | None
    low: int | None
    high: int | None
    power: Estimate
    curve: dict[int, Estimate]


def needs(
    z: np.ndarray, raters: Raters, signs: Mapping[str, tuple[int, float]], random: np.random.Generator
) -> dict[str, Need]:
    """For each factor in `signs`, which gives its column and true sign, and for the model to be shown to predict.

    A study draws its participants from the played guests, with replacement, and rates their dialogues afresh.
    """
    curves: dict[str, dict[int, Estimate]] = {name: {} for name in (*signs, PREDICTS)}
    for size in _sizes(each=z.shape[1], factors=z.shape[2]):
        found = _powers(z, raters, signs, size, random)
        for name, power in found.items():
            curves[name][size] = power
        if all((power.low or 0) >= POWER for power in found.values()):
            break
    here = _powers(z, raters, signs, len(z), random)
    return {
        name: Need(_reached(curve, "value"), _reached(curve, "high"), _reached(curve, "low"), here[name], curve)
        for name, curve in curves.items()
    }


def most_participants(each: int) -> int:
    return MOST_RATINGS // each


def _sizes(*, each: int, factors: int) -> Iterator[int]:
    size = max(FEWEST_PARTICIPANTS, -(-(factors + 3) // each))
    while size < most_participants(each):
        yield size
        size = round(size * GROWTH)
    yield most_participants(each)


def _powers(
    z: np.ndarray, raters: Raters, signs: Mapping[str, tuple[int, float]], size: int, random: np.random.Generator
) -> dict[str, Estimate]:
    rows = size * z.shape[1]
    studies, at_once = int(np.clip(ROWS_A_SIZE // rows, FEWEST_STUDIES, MOST_STUDIES)), max(ROWS_AT_ONCE // rows, 1)
    hits = dict.fromkeys((*signs, PREDICTS), 0)
    for done in range(0, studies, at_once):
        guests = random.integers(len(z), size=(min(at_once, studies - done), size))
        found, predicts = verdicts(z[guests], raters.rate(guests, random))
        hits[PREDICTS] += int(predicts.sum())
        for name, (column, sign) in signs.items():
            hits[name] += int((found[:, column] == sign).sum())
    return {name: estimate_share(count, studies) for name, count in hits.items()}


def _reached(curve: Mapping[int, Estimate], end: str) -> int | None:
    """Where the curve passes 80% for good. With very few guests, a clustered test passes too easily."""
    sizes, powers = list(curve), [getattr(power, end) for power in curve.values()]
    if not (short := [place for place, power in enumerate(powers) if power < POWER]):
        return sizes[0]
    if short[-1] == len(sizes) - 1:
        return None
    around = slice(short[-1], short[-1] + 2)
    return int(np.ceil(np.interp(POWER, powers[around], sizes[around])))
