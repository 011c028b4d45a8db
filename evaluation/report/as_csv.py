"""A table as CSV that a spreadsheet opens without running anything in it."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator

import pandas as pd

FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
ROWS_A_PIECE = 50_000


def as_csv(table: pd.DataFrame) -> str:
    return "".join(csv_pieces(table))


def file_pieces(table: pd.DataFrame) -> Iterator[str]:
    """Excel takes a CSV file for UTF-8 only if it starts with a byte order mark."""
    yield "\ufeff"
    yield from csv_pieces(table)


def csv_pieces(table: pd.DataFrame) -> Iterator[str]:
    """Text is quoted, so that a spreadsheet which splits on semicolons can't cut a formula out of it."""
    for start in range(0, max(len(table), 1), ROWS_A_PIECE):
        rows = table.iloc[start : start + ROWS_A_PIECE].rename(columns=inert)
        rows = rows.apply(lambda column: column if column.dtype.kind in "fiub" else column.map(inert))
        yield rows.to_csv(index=False, header=not start, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")


def inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and FORMULA_START.match(cell) else cell
