"""A table as CSV that a spreadsheet opens without running anything in it."""

from __future__ import annotations

import csv
import re

import pandas as pd

FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def as_csv(table: pd.DataFrame) -> str:
    """Text is quoted, so that a spreadsheet which splits on semicolons can't cut a formula out of it."""
    table = table.rename(columns=inert).apply(
        lambda column: column if column.dtype.kind in "fiub" else column.map(inert)
    )
    return table.to_csv(index=False, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")


def inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and FORMULA_START.match(cell) else cell
