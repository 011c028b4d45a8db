"""Rates and spreads as the report words them."""

from __future__ import annotations

from evaluation.consistency.bleu import ORDERS
from evaluation.consistency.measures import Rate, Spread
from evaluation.report.wording import number

BLEU_TITLES = {name: f"BLEU-{order}" for name, order in ORDERS.items()}


def rate_cell(rate: Rate) -> str:
    if not rate.n:
        return "–"
    return f"{rate.right} of {rate.n}" + (
        f": {rate.rate:.0%} [{rate.low:.0%}, {rate.high:.0%}]" if rate.low is not None else ""
    )


def rate_in_words(rate: Rate, things: str) -> str:
    counts = f"{rate.right} of {rate.n} {things}"
    if rate.low is None:
        return counts
    return f"{counts} ({rate.rate:.0%}, 95% interval {rate.low:.0%} to {rate.high:.0%})"


def mean_cell(spread: Spread, form: str = ".1f") -> str:
    interval = f" [{spread.low:{form}}, {spread.high:{form}}]" if spread.low is not None else ""
    return number(spread.mean, form) + interval


def range_cell(spread: Spread, form: str = ".1f") -> str:
    shown = (spread.mean,) if spread.min == spread.max else (spread.min, spread.mean, spread.max)
    return " / ".join(number(x, form) for x in shown)
