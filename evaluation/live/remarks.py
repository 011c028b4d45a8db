"""What one message says about the bot, whatever came before it."""

from __future__ import annotations

import math
from functools import cache
from typing import Any, NamedTuple

from evaluation.live.words import LONGEST_READ, clauses_of, is_payload


class Remark(NamedTuple):
    complaint: bool = False
    hostile: bool = False
    approval: bool = False
    filler: bool = False
    sentiment: float = math.nan


def remark_in(text: str) -> Remark:
    words = " ".join(clauses_of(text))
    if is_payload(text) or not words:
        return Remark()
    return Remark(
        "not what i" in words,
        "useless" in words,
        words in ("thanks", "thank you"),
        words in ("ok", "yes"),
        _analyser().polarity_scores(text[:LONGEST_READ])["compound"],
    )


@cache
def _analyser() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()
