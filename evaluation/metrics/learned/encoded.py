"""The vectors of each row's reply, context and references, as the learned metrics take them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run, unit
from evaluation.metrics.shape import FOREIGN, NO_CONTEXT, NO_REFERENCE, Missing
from evaluation.metrics.words import is_foreign

TURN_WEIGHTS = (1.0, 0.5, 0.25)  # of the last turn, and of those before it
MOST_FITTED = 20_000


@dataclass(frozen=True, eq=False)
class Encoded:
    """A line for each row. It is all zeros where the row has no context, or no reference."""

    reply: np.ndarray
    context: np.ndarray
    reference: np.ndarray


def encoded(rows: Sequence[Row], run: Run) -> Encoded:
    return run.once("encoded", lambda: _encoded(rows, run))


def _encoded(rows: Sequence[Row], run: Run) -> Encoded:
    latest = [[turn.text for turn in reversed(row.context[-len(TURN_WEIGHTS) :])] for row in rows]
    known = run.vectors(
        [text for row, turns in zip(rows, latest, strict=True) for text in (*row.texts, *row.references, *turns)]
    )
    nothing = np.zeros_like(known[rows[0].response])
    return Encoded(
        unit(np.array([sum((known[text] for text in row.texts), nothing) for row in rows])),
        unit(
            np.array(
                [
                    sum((w * known[text] for w, text in zip(TURN_WEIGHTS, turns, strict=False)), nothing)
                    for turns in latest
                ]
            )
        ),
        unit(np.array([sum((known[text] for text in row.references), nothing) for row in rows])),
    )


def why_not(row: Row, *, by_reference: bool) -> Missing:
    return FOREIGN if is_foreign(row.response) else NO_REFERENCE if by_reference and not row.references else NO_CONTEXT


def at_most(places: np.ndarray, seed: int, most: int = MOST_FITTED) -> np.ndarray:
    """A sample that a fit can hold in memory."""
    return places if len(places) <= most else np.sort(np.random.default_rng(seed).choice(places, most, False))
