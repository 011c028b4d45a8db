"""A metric of the user's own: a column of the rows, or a function."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Sequence

from evaluation.errors import InputError
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Missing, Scores, Value

# Takes the reply, its references, the texts of its context, and its fact.
Function = Callable[[str, list[str], list[str], str | None], float | None]


def column(rows: Sequence[Row], run: Run, name: str) -> Scores:
    absent = Missing(f'the row has no number under "{name}"')
    return Scores([row.given.get(name, absent) for row in rows], f"column:{name}")


def by_function(rows: Sequence[Row], run: Run, *, function: Function, name: str) -> Scores:
    values: list[Value] = []
    for number, row in enumerate(run.over(rows, name), 1):
        value = function(row.response, list(row.references), [turn.text for turn in row.context], row.fact)
        if value is not None and not isinstance(value, numbers.Real):
            raise InputError(f"{name} gave a {type(value).__name__} for row {number}. Return a number, or None.")
        values.append(float(value) if value is not None and math.isfinite(value) else Missing("the function gave none"))
    return Scores(values, f"function:{name}")
