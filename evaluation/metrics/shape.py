"""The one shape of every metric: rows in, and out a value or a reason for each, with counts that add up."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np


@dataclass(frozen=True)
class Missing:
    """`reason` ends the sentence "Not scored, because …"."""

    reason: str


Value = float | Missing

NO_REFERENCE = Missing("the row has no reference")
NO_CONTEXT = Missing("the row has no context")
NO_FACT = Missing("the row has no fact")
FOREIGN = Missing("it is in another script, and the metric reads only English")
NO_WORDS = Missing("the reply has no words")


@dataclass(frozen=True)
class Pooling:
    """How a metric scores many replies at once, where that isn't the mean of their values.

    counts: takes the places of some scored rows and their clusters, and gives a line of counts for each row.
    score: takes lines of counts, each summed over a set of rows, and gives the score of each set.
    """

    counts: Callable[[np.ndarray, np.ndarray], np.ndarray]
    score: Callable[[np.ndarray], np.ndarray]
    signature: str = ""
    highest: float = math.inf


@dataclass(frozen=True, eq=False)
class Scores:
    """`remarks` explain the values at some places, as by naming the slot that was lost. `notes` concern them all.

    by_reference: each reply was compared with its references, so a reference scored as a reply gets full marks.
    from_ratings: they were learned from people's ratings, and so can't mean the opposite of them.
    parts: what the values were made from, a line for each row. A blend weighs them afresh.
    """

    values: Sequence[Value]
    signature: str
    pooling: Pooling | None = None
    remarks: Mapping[int, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    by_reference: bool = False
    from_ratings: bool = False
    parts: Mapping[str, np.ndarray] = field(default_factory=dict)

    @cached_property
    def numbers(self) -> np.ndarray:
        return np.array([np.nan if isinstance(value, Missing) else value for value in self.values], float)


def valued(numbers: np.ndarray, otherwise: Missing) -> list[Value]:
    return [otherwise if np.isnan(number) else float(number) for number in numbers]


def adding(counts: np.ndarray, score: Callable[[np.ndarray], np.ndarray], signature: str = "") -> Pooling:
    """For `counts` that each row has on its own, whatever rows it is pooled with."""
    return Pooling(lambda places, _: counts[places], score, signature)


def ratio(sums: np.ndarray) -> np.ndarray:
    """A `Pooling.score` for counts that are a numerator and a denominator."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return sums[:, 0] / sums[:, 1]
