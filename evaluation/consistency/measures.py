"""Add up scored replies.

A bot's trials of one scenario are alike, often to the letter. So trials are averaged first, and intervals rest on
how much the scenarios differ. More trials steady a figure, but only more scenarios make it surer.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import fmean

import pandas as pd

from evaluation.consistency.bleu import ORDERS
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE, Estimate, estimate_mean, estimate_rate


@dataclass(frozen=True)
class Rate:
    """`right` of `n` dialogues or replies. `rate` weighs scenarios, or prompts, equally, and is None if n is 0.

    The 95% interval is None where the scenarios are too few.
    """

    right: int
    n: int
    scenarios: int
    rate: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Spread:
    """`min` and `max` are of the `n` single replies. `mean` weighs prompts equally, and has the 95% interval."""

    n: int
    scenarios: int
    min: float | None
    mean: float | None
    max: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Measures:
    """Of any group of one system's replies."""

    replies: int
    reply_success: Rate
    bleu: dict[str, Spread]
    characters: Spread
    reference_characters: float | None


def measure(replies: pd.DataFrame) -> Measures:
    lengths, _ = _by_id(replies, "reference_characters")
    return Measures(
        len(replies),
        rate(replies),
        {name: _spread(replies, name, 100) for name in ORDERS},
        _spread(replies, "characters", math.inf),
        fmean(values[0] for values in lengths) if lengths else None,
    )


def rate(rows: pd.DataFrame) -> Rate:
    """Of replies, or of `dialogues`."""
    verdicts, scenarios = _by_id(rows, "verdict")
    means, count = list(map(fmean, verdicts)), len(set(scenarios))
    sure = estimate_rate(pd.Series(means), pd.Series(scenarios)) if count >= FEWEST_FOR_AN_ESTIMATE else Estimate(0)
    right, n = int(sum(map(sum, verdicts))), sum(map(len, verdicts))
    return Rate(right, n, count, fmean(means) if means else None, sure.low, sure.high)


def dialogues(replies: pd.DataFrame, turns: dict[str, int]) -> pd.DataFrame:
    """A row for each trial of a scenario, whose `verdict` is NaN unless each of its `turns` has one.

    A part-judged dialogue with a wrong turn has surely failed, but counting only those would drag the rate down.
    """
    trials = replies.groupby(["system", "scenario", "trial"], sort=False)["verdict"].agg(["min", "count"]).reset_index()
    whole = trials["count"] == trials["scenario"].map(turns)
    return trials.assign(id=trials["scenario"], verdict=trials["min"].where(whole)).drop(columns=["min", "count"])


def _spread(replies: pd.DataFrame, column: str, highest: float) -> Spread:
    values, scenarios = _by_id(replies, column)
    if not values:
        return Spread(0, 0, None, None, None, None, None)
    means, count = list(map(fmean, values)), len(set(scenarios))
    sure = estimate_mean(pd.Series(means), pd.Series(scenarios)) if count >= FEWEST_FOR_AN_ESTIMATE else Estimate(0)
    sure, least, most = sure.within(0, highest), min(map(min, values)), max(map(max, values))
    mean = min(max(fmean(means), least), most)  # Rounding can put the mean of equal values beside them.
    return Spread(sum(map(len, values)), count, least, mean, most, sure.low, sure.high)


def _by_id(rows: pd.DataFrame, column: str) -> tuple[list[list[float]], list[str]]:
    """Each id's values, and its scenario. This runs for every prompt, where `groupby` would cost many times more."""
    values: dict[tuple[str, str], list[float]] = {}
    for name, scenario, value in zip(*(rows[key].tolist() for key in ("id", "scenario", column)), strict=True):
        if not math.isnan(value):
            values.setdefault((name, scenario), []).append(value)
    return list(values.values()), [scenario for _, scenario in values]
