"""Which ratings are low."""

from __future__ import annotations

from dataclasses import dataclass

import pandas as pd

from evaluation.paradise.ratings import far_out
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.rules.applying import RATING as CHAT_RATING
from evaluation.rules.file import Rating

# 2 is a quarter of the way from 1 to 5.
LOW_SHARE = 0.25
USUAL_SCALES = ((0, 1), (1, 5), (0, 5), (1, 7), (1, 10), (0, 10), (0, 100), (-1, 1), (-2, 2), (-3, 3), (-5, 5))
# A mean of answers may pass the cut by the noise of floating point.
SLACK = 1e-9


@dataclass(frozen=True)
class Cut:
    """A rating of `at_most` or less is low. `inferred`: nothing but the ratings themselves says what the scale is."""

    lowest: float
    highest: float
    at_most: float
    inferred: bool

    def lows(self, ratings: pd.Series) -> pd.Series:
        """Whether each rating is low. One off the scale, such as 99 for no answer, is left out."""
        return ratings[ratings.between(self.lowest - SLACK, self.highest + SLACK)] <= self.at_most + SLACK


def cut_of(ratings: pd.Series, instrument: str | None, rule: Rating | None = None) -> Cut | None:
    """`rule` is how the rules read a rating from the chat. None where there are no ratings."""
    ratings = ratings.dropna()
    if ratings.empty or instrument is None:
        return None
    ratings = ratings.drop(far_out(ratings).index)
    seen = (float(ratings.min()), float(ratings.max()))
    stated = _stated(instrument, rule)
    lowest, highest = next((s for s in (*stated, *USUAL_SCALES) if s[0] <= seen[0] and seen[1] <= s[1]), seen)
    return Cut(lowest, highest, lowest + LOW_SHARE * (highest - lowest), (lowest, highest) not in stated)


def _stated(instrument: str, rule: Rating | None) -> list[tuple[float, float]]:
    if instrument == CHAT_RATING and rule:
        numbers = set(rule.numbers.values())
        return [rule.scale] if rule.scale else [(min(numbers), max(numbers))] if len(numbers) > 1 else []
    known = INSTRUMENTS.get(instrument.removeprefix("synthetic_").partition("_")[0])
    return [known.score_range] if known else []
