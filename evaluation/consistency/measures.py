"""Add up scored replies.

A bot's trials of one scenario are alike, often to the letter. So trials are averaged first, and intervals rest on
how much the scenarios differ. More trials steady a figure, but only more scenarios make it surer.
"""

from __future__ import annotations

from dataclasses import dataclass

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
    lengths = replies.drop_duplicates("id")["reference_characters"].dropna()
    return Measures(
        len(replies),
        rate(replies),
        {name: _spread(replies, name, 100) for name in ORDERS},
        _spread(replies, "characters", float("inf")),
        float(lengths.mean()) if len(lengths) else None,
    )


def rate(rows: pd.DataFrame) -> Rate:
    """Of replies, or of `dialogues`."""
    verdicts = rows["verdict"].dropna()
    means, scenarios = _means(rows, "verdict")
    sure = estimate_rate(means, scenarios) if scenarios.nunique() >= FEWEST_FOR_AN_ESTIMATE else Estimate(0)
    share = float(means.mean()) if len(means) else None
    return Rate(int(verdicts.sum()), len(verdicts), scenarios.nunique(), share, sure.low, sure.high)


def dialogues(replies: pd.DataFrame, turns: dict[str, int]) -> pd.DataFrame:
    """A row for each trial of a scenario, whose `verdict` is NaN unless each of its `turns` has one.

    A part-judged dialogue with a wrong turn has surely failed, but counting only those would drag the rate down.
    """
    trials = replies.groupby(["system", "scenario", "trial"], sort=False)["verdict"].agg(["min", "count"]).reset_index()
    whole = trials["count"] == trials["scenario"].map(turns)
    return trials.assign(id=trials["scenario"], verdict=trials["min"].where(whole)).drop(columns=["min", "count"])


def _spread(replies: pd.DataFrame, column: str, highest: float) -> Spread:
    values = replies[column].dropna()
    if values.empty:
        return Spread(0, 0, None, None, None, None, None)
    means, scenarios = _means(replies, column)
    enough = scenarios.nunique() >= FEWEST_FOR_AN_ESTIMATE
    sure = estimate_mean(means, scenarios).within(0, highest) if enough else Estimate(0)
    least, mean, most = float(values.min()), float(means.mean()), float(values.max())
    return Spread(len(values), scenarios.nunique(), least, min(max(mean, least), most), most, sure.low, sure.high)


def _means(rows: pd.DataFrame, column: str) -> tuple[pd.Series, pd.Series]:
    """Each id's mean over its trials, and its scenario."""
    means = rows[column].groupby(rows["id"], sort=False).mean().dropna()
    scenarios = dict(zip(rows["id"], rows["scenario"], strict=True))
    return means, pd.Series([scenarios[name] for name in means.index], means.index, object)
