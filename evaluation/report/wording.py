"""Figures as a report words them."""

from __future__ import annotations

import pandas as pd

from evaluation.estimates import Estimate

NOT_OF_PEOPLE = "These figures say nothing about real users."
ORIGIN_SENTENCES = {
    "human": "Origin: human.",
    "simulated": f"Origin: simulated. {NOT_OF_PEOPLE}",
    "scripted": f"Origin: scripted. {NOT_OF_PEOPLE}",
    "unstated": "Origin: the data doesn't say whether these are real people's ratings.",
}
PAPER_LABELS = {
    "success": "task success",
    "kappa": "task success (kappa)",
    "mean_user_words": "words per user message",
    "mean_system_words": "words per system message",
    "mean_delay": "reply delay",
    "helps": "requests for help",
}


def in_a_paper(factor: str) -> str:
    return PAPER_LABELS.get(factor) or factor.replace("_", " ")


def with_interval(estimate: Estimate, form: str = ".2f") -> str:
    """For a sentence."""
    if estimate.value is None:
        return f"too few to estimate (n = {estimate.n})"
    value, low, high = (number(x, form) for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} (95% interval {low} to {high}, n = {estimate.n})"


def digits_for(mean: Estimate) -> str:
    """The form for an average rating: a second decimal only where the interval is narrow."""
    return ".2f" if 0 < (mean.high or 0) - (mean.low or 0) < 0.5 else ".1f"


def in_brackets(estimate: Estimate, form: str = ".2f") -> str:
    """For a table whose caption says that brackets hold 95% intervals, and which gives n elsewhere."""
    if estimate.value is None:
        return "too few" if estimate.n else "–"
    value, low, high = (number(x, form) for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} [{low}, {high}]"


def with_n(estimate: Estimate, form: str) -> str:
    """`in_brackets`, for a table whose cells differ in their n."""
    return in_brackets(estimate, form) + f", n = {estimate.n}" * bool(estimate.n)


def signed(difference: Estimate, form: str) -> str:
    """`in_brackets`, with a difference of shares in points."""
    return in_brackets(difference, f"+{form}").replace("%", "") + " points" * form.endswith("%")


def number(value: float | None, form: str = ".2f") -> str:
    if value is None or pd.isna(value):
        return "–"
    text = format(value, form)
    return text.removeprefix("-") if not text.strip("-0.%") else text


def p_value(p: float, *, bare: bool = False) -> str:
    """As in "p = .065" and "p < .001", or for a table ".065" and "< .001"."""
    digits = f"{p:.3f}".removeprefix("0")
    if bare:
        return "< .001" if p < 0.001 else digits
    return "p < .001" if p < 0.001 else f"p = {digits}"


def listed(names: list[str], most: int = 5) -> str:
    """The first few, and how many more there are."""
    return ", ".join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
