"""Read a table that already holds satisfaction and its factors, a row a dialogue."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.paradise.factors import SUCCESS_NAME
from evaluation.paradise.sources import looks_rated
from evaluation.readers.plain import read_origins
from evaluation.readers.table import read_table

IDENTIFIER = re.compile(
    r"(.*_)?id|user|participant|subject|respondent|dialogue|dialog|session|chat|"
    r"sender|person|conversation|index|row|no\.?|#|unnamed:_\d+"
)


def read_factor_table(
    path: Path, satisfaction: str, factors: Sequence[str] | None, by: str | None
) -> tuple[pd.DataFrame, list[str], tuple[str, ...]]:
    """Return the table, its factors, and notes. Unless named, factors are the numbers that aren't ids or ratings."""
    table = read_table(path, [satisfaction])
    table.require([*(factors or []), *([by] if by else [])])
    notes = table.notes
    if factors is None:
        others = [column for column in table.cells if column not in (satisfaction, by, "origin")]
        factors = [column for column in others if table.is_numeric(column) and not IDENTIFIER.fullmatch(column)]
        rated = [f for f in factors if not SUCCESS_NAME.search(f) and looks_rated(f, table.numbers(f))]
        others, factors = ([name for name in names if name not in rated] for names in (others, factors))
        if rated:
            notes += (
                f"Not taken as factors, since they look like ratings: {', '.join(rated)}. Name any with --factors.",
            )
        if rated and not factors:
            raise InputError(
                f"{path}: {', '.join(rated)} look like ratings, not costs. To use any, name it with --factors."
            )
        if not factors and len(table.cells):
            raise InputError(f'{path}: no column beside "{satisfaction}" holds numbers. Add success or a cost.')
        if unused := [column for column in others if column not in factors]:
            notes += (f"Not taken as factors, being ids or text: {', '.join(unused)}.",)
    frame = table.cells.apply(lambda column: column.map(lambda cell: cell.strip() or None))
    for column in (satisfaction, *factors):
        frame[column] = table.numbers(column)
    if "origin" in frame:
        frame["origin"] = read_origins(table)
    return frame, list(factors), notes
