"""Read a table's column of times, without guessing which of two numbers is the month."""

from __future__ import annotations

import math
import re
from contextlib import suppress

import pandas as pd
from dateutil import parser

from evaluation.errors import InputError
from evaluation.readers.rasa.values import seconds
from evaluation.readers.table import Table, quoted

YEAR_FIRST = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?")
YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b")
MONTH_IN_WORDS = re.compile(r"(?=.*\b\d{4}\b).*[A-Za-z]{3}")
TIME_OF_DAY = re.compile(r"\d:\d\d|T\d{4}")
# 1973 to 2096. Outside these, a number counts something else, such as a spreadsheet's days.
UNIX_SECONDS = (1e8, 4e9)
LONGEST_TIME = 100
MEND = "Write times as 2024-03-01 18:30:00, or in Unix seconds."


def read_times(table: Table, column: str) -> pd.Series:
    """Unix seconds, NaN where a cell is empty. A time with no zone is taken as UTC."""
    cells = table.cells[column].str.strip()
    if table.is_numeric(column):
        times = table.numbers(column).map(seconds).astype(float)
        times = times.where(times.between(*UNIX_SECONDS))
    else:
        day_first = _is_day_first(table, column, cells)
        times = cells.map({cell: _moment(cell, day_first) for cell in set(cells)}).astype(float)
    for line, cell in cells[times.isna() & (cells != "")].items():
        raise InputError(f"{table.place(line, column)}: {quoted(cell)} is not a date with a time. {MEND}")
    return times


def _is_day_first(table: Table, column: str, cells: pd.Series) -> bool:
    dates = {line: date for line, cell in cells.items() if (date := YEAR_LAST.match(cell))}
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates.values())
    month_first = any(int(date[3]) > 12 for date in dates.values())
    for line, date in dates.items():
        if day_first == month_first and int(date[1]) != int(date[3]):
            raise InputError(f"{table.place(line, column)}: {quoted(date[0])} could be day or month first. {MEND}")
    return day_first


def _moment(cell: str, day_first: bool) -> float:
    if len(cell) > LONGEST_TIME or not TIME_OF_DAY.search(cell):
        return math.nan
    if not math.isnan(iso := seconds(cell)):
        return iso
    if YEAR_FIRST.match(cell) or YEAR_LAST.match(cell) or MONTH_IN_WORDS.match(cell):
        with suppress(ValueError, ArithmeticError):
            return seconds(parser.parse(cell, dayfirst=day_first and not YEAR_FIRST.match(cell)))
    return math.nan
