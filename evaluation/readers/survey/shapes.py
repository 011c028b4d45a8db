"""Read a file as sheets, and turn those of other shapes into a row for each form."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice, zip_longest
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.questionnaires.agreement import fold
from evaluation.readers.sheets import Sheet, read_sheets
from evaluation.readers.survey.grids import Grid
from evaluation.readers.survey.packed import unpack
from evaluation.readers.table import MOST_COLUMNS, SEPARATORS, check_raggedness, quoted, split_rows
from evaluation.readers.text import WORKBOOK_SIGNATURES, as_text, read_bytes

MOST_MEGABYTES = 50
MOST_ITEM_ROWS = 200
DELIMITED = re.compile(r"[,;\t]\S")
ITEM_HEADER = re.compile(
    r"(sus |ueq |cuq )?(item|question|statement|frage|pregunta|variable|q)( ?(id|no|nr|num\w*|text))?"
)
ANSWER_HEADER = re.compile(
    r"(raw |item )?(answer|response|value|rating|score|antwort|wert|respuesta|resposta)( value)?"
)


def open_sheets(path: Path, wanted: str | None) -> list[Sheet]:
    data = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    if data.startswith(WORKBOOK_SIGNATURES):
        sheets = read_sheets(path, data, most_megabytes=4 * MOST_MEGABYTES)
    else:
        # A spreadsheet shows a comment with line breaks as one row, so rows are counted and not lines.
        sheets = [Sheet("", dict(enumerate(_rows_by_line(path, as_text(path, data)).values(), 1)))]
    chosen = [sheet for sheet in sheets if (not sheet.hidden if wanted is None else fold(sheet.name) == fold(wanted))]
    chosen = [_split_lone_column(path, sheet) for sheet in chosen]
    if wanted is not None and not chosen:
        names = ", ".join(quoted(sheet.name) for sheet in sheets if sheet.name) or "none, as it is no workbook"
        raise InputError(f"{path}: there is no sheet {quoted(wanted)}. It has: {names}.")
    if any(len(row) > MOST_COLUMNS and any(row[MOST_COLUMNS:]) for sheet in chosen for row in sheet.rows.values()):
        raise InputError(f"{path}: it is over the limit of {MOST_COLUMNS:,} columns. Delete those that aren't needed.")
    for sheet in chosen:
        for row in sheet.rows.values():
            del row[MOST_COLUMNS if any(row) else 0 :]
        rows = [row for row in sheet.rows.values() if any(row)]
        check_raggedness(path, rows, max(map(len, rows), default=0))
    return list(map(unpack, chosen))


def _rows_by_line(path: Path, text: str) -> dict[int, list[str]]:
    def regularity(separator: str) -> int:
        widths = Counter(len(row) for _, row in islice(split_rows(path, text[:500_000], separator), 200))
        return max((rows * rows * (width - 1) for width, rows in widths.items() if width), default=0)

    if text.lstrip().startswith(("{", "[{", "[\n", "<")):
        raise InputError(f"{path}: this is JSON, XML or HTML, not a table. Export the answers as CSV or xlsx.")
    separator = max(SEPARATORS, key=regularity)
    if not regularity(separator) and re.search(r"^[^\S\n]*(\d+ +){5}", text[:10_000], re.MULTILINE):
        separator = " "
    return dict(split_rows(path, text, separator, after=0))


def _split_lone_column(path: Path, sheet: Sheet) -> Sheet:
    """A spreadsheet that expects another separator puts each line of a CSV file in one cell, and saves it so."""
    lines = [row[0] if row else "" for row in sheet.rows.values()]
    if any(any(row[1:]) for row in sheet.rows.values()) or len(DELIMITED.findall("".join(lines[:2]))) < 10:
        return sheet
    parts = [(row, part) for row, cell in zip(sheet.rows, lines, strict=True) for part in re.split(r"\r\n?|\n", cell)]
    split = _rows_by_line(path, "\n".join(part for _, part in parts))
    rows: dict[int, list[str]] = {}
    for line, cells in split.items():
        if line <= len(parts):
            # Should one cell hold several forms, each still needs a number of its own.
            rows[max(parts[line - 1][0], next(reversed(rows), 0) + 1)] = cells
    return Sheet(sheet.name, rows)


def transpose(sheet: Sheet) -> Sheet:
    """For a sheet with a row for each item and a column for each person."""
    filled = [line for line, row in sheet.rows.items() if any(row)]
    could_be = 0 < len(filled) <= MOST_ITEM_ROWS and filled[-1] <= 3 * MOST_ITEM_ROWS
    rows = [sheet.rows.get(line, []) for line in range(1, filled[-1] + 1)] if could_be else []
    return Sheet(sheet.name, {number: list(row) for number, row in enumerate(zip_longest(*rows, fillvalue=""), 1)})


def widen(grid: Grid) -> Sheet | None:
    """For a table with a row for each answer. Each form takes the number of its first row."""
    items = [column for column in grid.columns if ITEM_HEADER.fullmatch(fold(column.header))]
    values = [column for column in grid.columns if column.is_answers and ANSWER_HEADER.fullmatch(fold(column.header))]
    counts = items[0].cells[items[0].cells != ""].value_counts() if items else pd.Series(dtype=int)
    if not values or not 6 <= len(counts) <= MOST_COLUMNS or counts.median() < 2:
        return None
    item, value = items[0].cells, values[0].cells
    # A column that tells the forms apart varies within an item, and holds over several rows.
    keys = [
        column
        for column in grid.columns
        if column not in items + values
        and column.cells.groupby(item).nunique().max() > 1
        and column.cells.groupby(column.cells).transform("size").median() >= item.nunique() / 2
    ]
    form = pd.Series(list(zip(*(column.cells for column in keys), strict=True)) or None, item.index, object)
    if not keys or pd.Series(list(zip(form, item, strict=True))).duplicated().any():
        raise InputError(
            f"{grid.place}: there is a row for each answer, and no columns tell which answers make one form. "
            "Add a column for the person and one for any condition, or choose another --sheet."
        )
    forms: dict[tuple[str, ...], tuple[int, dict[str, str]]] = {}
    for line, key, name, answer in zip(item.index, form, item, value, strict=True):
        forms.setdefault(key, (line, {}))[1][name] = answer
    names = list(item.unique())
    check_raggedness(grid.path, [list(answers) for _, answers in forms.values()], len(names))
    header = [column.header for column in keys] + [f"Item {name}" if name.isdecimal() else name for name in names]
    rows = {line: [*key, *(answers.get(name, "") for name in names)] for key, (line, answers) in forms.items()}
    return Sheet(grid.sheet, {0: header, **rows})
