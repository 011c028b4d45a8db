"""The rows of a file that could be its header, for tables whose columns go by several names."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from evaluation.readers.sheets import read_sheets
from evaluation.readers.streams import decoded, head_of
from evaluation.readers.table import HEADER_WITHIN_ROWS, MOST_MEGABYTES, SEPARATORS, column_key, split_rows
from evaluation.readers.text import WORKBOOK_SIGNATURES, read_bytes


def leading_rows(path: Path) -> list[list[str]]:
    """The first rows by each separator, or of each sheet, with their cells as `column_key` names."""
    head = head_of(path)
    readings: list[Iterable[tuple[int, list[str]]]]
    if head.startswith(WORKBOOK_SIGNATURES):
        sheets = read_sheets(path, read_bytes(path, most_megabytes=MOST_MEGABYTES), most_megabytes=MOST_MEGABYTES)
        readings = [sheet.rows.items() for sheet in sheets]
    else:
        readings = [split_rows(path, decoded(head).lstrip("\ufeff"), separator) for separator in SEPARATORS]
    rows: list[list[str]] = []
    for reading in readings:
        with suppress(csv.Error):  # The file is not text.
            rows += [[column_key(cell) for cell in row] for _, row in islice(reading, HEADER_WITHIN_ROWS)]
    return rows
