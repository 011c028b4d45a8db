"""Run a metric over the rows that it can take."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from evaluation.metrics.catalogue import Metric
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing, Scores

LONGEST = 10_000  # characters. METEOR's and BERTScore's work grows with the square.
TOO_LONG = Missing(f"the reply or a reference is over the limit of {LONGEST:,} characters")
ONLY_OF_REPLIES = Missing("it scores single replies, and the row is a whole dialogue")


def measure(metric: Metric, rows: Sequence[Row], run: Run) -> Scores:
    """A run measures one list of rows, and each metric once."""
    return run.once(("metric", metric.name), lambda: _measured(metric, rows, run))


def readable(rows: Sequence[Row], run: Run) -> Sequence[Row]:
    """A row that is too long keeps its place, but is emptied."""
    return run.once("readable", lambda: [_emptied(row) if _is_too_long(row) else row for row in rows])


def _measured(metric: Metric, rows: Sequence[Row], run: Run) -> Scores:
    taken = readable(rows, run)
    if all(row.whole for row in rows) and not metric.of_dialogues:
        return Scores([ONLY_OF_REPLIES] * len(rows), "none")
    scores = metric.work(taken, run)
    values = [
        TOO_LONG if row is not seen else ONLY_OF_REPLIES if row.whole and not metric.of_dialogues else value
        for row, seen, value in zip(rows, taken, scores.values, strict=True)
    ]
    return replace(scores, values=values)


def _is_too_long(row: Row) -> bool:
    return max(map(len, (row.response, *row.references))) > LONGEST


def _emptied(row: Row) -> Row:
    return Row("", system=row.system, pair=row.pair, cluster=row.cluster)
