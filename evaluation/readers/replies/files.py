"""A file of replies as records, each with its place in the file."""

from __future__ import annotations

import ast
import json
import math
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from evaluation.errors import InputError
from evaluation.readers.headers import leading_rows
from evaluation.readers.replies.fields import SHAPE
from evaluation.readers.replies.names import FLAT_RATING, FURTHER_REFERENCE, NAMES, fields_of
from evaluation.readers.sheets import read_sheets
from evaluation.readers.table import HEADER_WITHIN_ROWS, Table, column_key, quoted, read_table
from evaluation.readers.text import WORKBOOK_SIGNATURES, as_text, read_bytes

MOST_MEGABYTES = 200
# Commas, comment lines, and the fence around a pasted block.
BETWEEN_RECORDS = re.compile(r"(?:[\s,\ufeff]|(?:#|//|```)[^\n]*(?:\n|$))*")
QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
FENCE = "```"
# In a table, these are text even where they look like numbers.
WORDED = ("response", "references", "context", "fact", "id", "context_id", "dialogue_id", "user_id", "system")

Placed = tuple[Any, str]


def records_in(path: Path) -> Iterator[Placed]:
    data = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    if data.startswith(WORKBOOK_SIGNATURES):
        _require_one_sheet(path, data)
        return _of_table(path)
    text = as_text(path, data)
    return _of_json(path, text) if is_json(text) else _of_table(path)


def _require_one_sheet(path: Path, data: bytes) -> None:
    names = [
        sheet.name
        for sheet in read_sheets(path, data, most_megabytes=MOST_MEGABYTES)
        if not sheet.hidden
        and any(
            column_key(cell) in NAMES["response"]
            for row in islice(sheet.rows.values(), HEADER_WITHIN_ROWS)
            for cell in row
        )
    ]
    if len(names) > 1:
        raise InputError(
            f"{path}: the sheets {quoted(names[0])} and {quoted(names[1])} both hold replies. "
            'Save each as a file, or put them on one sheet with a column "system".'
        )


def is_json(text: str) -> bool:
    start = _next_record(text, 0)
    return text[start : start + 1] in ("[", "{", "")


def _of_json(path: Path, text: str) -> Iterator[Placed]:
    """JSON Lines, records printed over several lines, or one list of them."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    while (start := _next_record(text, at)) < len(text):
        line += text.count("\n", at, start)
        try:
            record, at = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            # A record that is cut short is only found to be so on the next line.
            if text[start] == "[" and isinstance(error, json.JSONDecodeError):
                line = error.lineno
            raise InputError(f"{path}, line {line}: this is not JSON. {SHAPE}") from None
        if isinstance(record, list):
            yield from ((item, f"{path}, line {line}, item {number}") for number, item in enumerate(record, 1))
        else:
            yield record, f"{path}, line {line}"
        line += text.count("\n", start, at)


def _next_record(text: str, at: int) -> int:
    gap = BETWEEN_RECORDS.match(text, at)
    return gap.end() if gap else at


def _of_table(path: Path) -> Iterator[Placed]:
    named = {cell for row in leading_rows(path) for cell in row}
    table = read_table(
        path, [next((name for name in (*NAMES["response"], *NAMES["dialogue"]) if name in named), "response")]
    )
    jobs = {column: job for job, column in fields_of(table.cells).items()}
    columns = {column: _cells(table, column, jobs.get(column)) for column in table.cells}
    for place, (line, *written) in enumerate(table.cells.itertuples()):
        if "".join(written).strip() != FENCE:
            yield {column: cells[place] for column, cells in columns.items()}, f"{path}, line {line}"


def _cells(table: Table, column: str, job: str | None) -> list[Any]:
    cells = list(table.cells[column])
    if job == "response" or (job is None and FURTHER_REFERENCE.fullmatch(column) and column[-1].isdigit()):
        return cells
    if job not in WORDED and table.is_numeric(column):
        try:
            return [None if math.isnan(number) else number for number in table.numbers(column)]
        except InputError:
            if job or FLAT_RATING.fullmatch(column):
                raise
    return list(map(_nested, cells))


def _nested(cell: str) -> Any:
    """A list or an object, as JSON or as pandas writes it. Anything else is text."""
    if cell.strip()[:1] + cell.strip()[-1:] in ("[]", "{}"):
        for read in (json.loads, _printed):
            try:
                return read(cell.strip())
            except (MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
                continue
    return cell


def _printed(cell: str) -> Any:
    """NumPy prints a list with no commas, which Python would read as one long text."""
    is_array = cell.startswith("[") and not QUOTED.sub("", cell).strip("[] \n")
    return list(map(ast.literal_eval, QUOTED.findall(cell))) if is_array else ast.literal_eval(cell)
