"""Read a CSV, TSV or workbook as people save it: any separator, title rows, totals rows and decimal commas."""

from __future__ import annotations

import csv
import io
import json
import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.readers.sheets import read_sheets
from evaluation.readers.text import WORKBOOK_SIGNATURES, as_text, read_bytes

MOST_MEGABYTES = 200
MOST_COLUMNS = 16_384  # as in Excel
MOST_FILLED_OUT, FREE_CELLS = 20, 50_000
LARGEST = 1e50  # Beyond it, the statistics would overflow.
HEADER_WITHIN_ROWS = 50
SEPARATORS = ",;\t|"
WORKBOOK = ""  # in place of a separator
BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "."}
TRUTHS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
SUMMARY_LABEL = re.compile(r"(grand |sub-?)?(totals?|sum|mean|average|median|count|sd|stdev)\s*:?", re.IGNORECASE)
TOTALS_LABEL = re.compile(r"(grand |sub-?)?totals?\s*:?", re.IGNORECASE)
DIGIT_SPACING = re.compile(r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}\b)")
# With three digits after it, a mark could equally part the thousands.
PLAINLY_DECIMAL = r"[-+−]?(0?{0}\d+|[\d., ]+{0}(\d{{1,2}}|\d{{4,}}))\s?%?"
THOUSANDS = r"[-+]?[1-9]\d{{0,2}}({0}\d{{3}})+([.,]\d+)?"
AMBIGUOUS = r"[-+]?[1-9]\d{{0,2}}{0}\d{{3}}"
# The mark that files with each separator use both ways: 1.234 between semicolons, 1,234 between tabs.
DOUBTFUL_MARKS = {";": r"\.", "\t": ",", "|": ",", WORKBOOK: ","}


def column_key(name: str) -> str:
    """The form in which column names are compared: "Dialogue ID " is "dialogue_id"."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, on one line, and with no control character."""
    return json.dumps(cell[:40], ensure_ascii=False)


@dataclass(frozen=True, eq=False)
class Table:
    """Cells as text, indexed by their line in the file, under `column_key` names."""

    path: Path
    cells: pd.DataFrame
    separator: str
    notes: tuple[str, ...]

    def place(self, line: int, column: str) -> str:
        return f'{self.path}, line {line}, column "{column}"'

    def require(self, columns: Sequence[str]) -> None:
        for column in columns:
            if column not in self.cells:
                raise InputError(f'{self.path}: there is no column "{column}". It has: {", ".join(self.cells)}.')

    def labels(self, column: str) -> pd.Series:
        """A column of names or ids, none of them empty."""
        labels = self.cells[column].str.strip()
        if (labels == "").any():
            raise InputError(f"{self.place(labels.index[labels == ''][0], column)}: the cell is empty. Fill it in.")
        return labels

    def ids(self, column: str) -> pd.Series:
        """Labels that join two files. A program that took them for numbers may have written 12 as 12.0."""
        return self.labels(column).str.replace(r"^(\d+)[.,]0$", r"\1", regex=True)

    def numbers(self, column: str) -> pd.Series:
        doubtful = None if self._shown_decimal_mark else DOUBTFUL_MARKS.get(self.separator)
        numbers = []
        for line, cell in self.cells[column].items():
            if (number := self._number(cell)) is None:
                raise InputError(
                    f"{self.place(line, column)}: {quoted(cell)} is not a number. Correct it, or empty the cell."
                )
            if doubtful and re.fullmatch(AMBIGUOUS.format(doubtful), text := cell.strip()):
                raise InputError(
                    f"{self.place(line, column)}: {quoted(text)} could be a decimal or thousands. "
                    f"Write {text}0 for the one, or {re.sub(doubtful, '', text)} for the other."
                )
            numbers.append(number)
        return pd.Series(numbers, self.cells.index, float, column)

    def is_numeric(self, column: str) -> bool:
        """Whether most filled cells are numbers, so that the others are slips rather than labels."""
        numbers = [self._number(cell) for cell in self.cells[column]]
        return sum(number is not None and not math.isnan(number) for number in numbers) > numbers.count(None)

    @cached_property
    def _shown_decimal_mark(self) -> str | None:
        if self.separator == WORKBOOK:  # Its numbers have points, whatever was typed into cells of text.
            return None
        cells = [cell.strip() for cell in set(self.cells.to_numpy().ravel())]
        commas, points = (sum(bool(re.fullmatch(PLAINLY_DECIMAL.format(m), c)) for c in cells) for m in (",", r"\."))
        if commas == points:
            return None
        return "," if commas > points else "."

    def _number(self, cell: str) -> float | None:
        """NaN for a blank, None for anything else that is no number."""
        text = DIGIT_SPACING.sub("", cell.strip().lstrip("'").replace("−", "-").casefold())
        if text in BLANKS:
            return math.nan
        if text in TRUTHS:
            return TRUTHS[text]
        text, scale = (text[:-1].strip(), 100) if text.endswith("%") else (text, 1)
        decimal = self._shown_decimal_mark or ("," if self.separator == ";" else ".")
        thousands = "." if decimal == "," else ","
        if re.fullmatch(THOUSANDS.format(re.escape(thousands)), text):
            text = text.replace(thousands, "")
        try:
            number = float(text.replace(",", ".")) / scale
        except ValueError:
            return None
        return number if abs(number) < LARGEST and "_" not in text else None  # Python reads 1_2 as 12.


def read_table(path: Path, required: Sequence[str]) -> Table:
    """Read the table whose header row holds the `required` columns. In a workbook, any sheet may have it."""
    data = read_bytes(path, most_megabytes=MOST_MEGABYTES)
    body: Iterable[tuple[int, list[str]]]
    if data.startswith(WORKBOOK_SIGNATURES):
        sheets = sorted(read_sheets(path, data, most_megabytes=MOST_MEGABYTES), key=lambda sheet: sheet.hidden)
        name, header_line, header = _find_header(path, {s.name: s.rows.items() for s in sheets}, required)
        sheet = next(sheet for sheet in sheets if sheet.name == name)
        separator, body = WORKBOOK, [(line, row) for line, row in sheet.rows.items() if line > header_line]
    else:
        text = as_text(path, data)
        readings = {separator: split_rows(path, text[:200_000], separator) for separator in SEPARATORS}
        separator, header_line, header = _find_header(path, readings, required)
        body = split_rows(path, text, separator, after=header_line)
    names = [name for name in header if name]
    if len(names) > MOST_COLUMNS:
        raise InputError(f"{path}: it is over the limit of {MOST_COLUMNS:,} columns. Delete those that aren't needed.")
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(f'{path}, line {header_line}: two columns are named "{name}". Rename one.')
    rows = {line: row for line, row in body if "".join(row).strip()}
    check_raggedness(path, rows.values(), len(header))
    notes = [f"{path.name}, line {line}: left out as {kind}." for line, kind in _drop_trimmings(rows, header)]
    for line, row in rows.items():
        if "".join(row[len(header) :]).strip():
            raise InputError(
                f"{path}, line {line}: {len(row)} cells under {len(header)} column names. "
                f"Put quotes around any text that holds {separator!r}."
            )
    padded = [(row + [""] * len(header))[: len(header)] for row in rows.values()]
    cells = pd.DataFrame(padded, index=list(rows), columns=header, dtype=object)[names]
    return Table(path, cells, separator, tuple(notes))


def check_raggedness(path: Path, rows: Collection[Sequence[str]], width: int) -> None:
    """One very long row among many short ones makes a small file a huge table, once they are filled out."""
    if len(rows) * width > MOST_FILLED_OUT * sum(map(len, rows)) + FREE_CELLS:
        raise InputError(
            f"{path}: one row has {width:,} cells, and most have only a few. Delete what lies far beside the table."
        )


def split_rows(path: Path, text: str, separator: str, *, after: int | None = None) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the line that it starts on. Past a known header, a quote left open is an error."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 2))
    lines = io.StringIO(text + "\n\n", newline=None).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    for row in reader:
        start, line = line, reader.line_num + 1
        if start <= (after or 0):
            continue
        # A stray quote runs on to the next one, or to the blank lines added above, and swallows the rows between.
        if after is not None and line > start + 1 and not _is_well_quoted(lines[start - 1 : line - 1], separator):
            raise InputError(f'{path}, line {start}: a quotation mark is never closed. Close it, or write it as "".')
        yield start, row


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _find_header(
    path: Path, readings: Mapping[str, Iterable[tuple[int, list[str]]]], required: Sequence[str]
) -> tuple[str, int, list[str]]:
    """`readings` are a text's rows by each separator, or a workbook's by each sheet. Return the one with the header."""
    candidates = [
        (reading, line, [column_key(cell) for cell in row])
        for reading, rows in readings.items()
        for line, row in islice(rows, HEADER_WITHIN_ROWS)
    ]
    # Of the rows that name the required columns, the widest: a title may be one of those names too.
    _, _, header = best = max(
        candidates, key=lambda c: (sum(r in c[2] for r in required), sum(map(bool, c[2])), -c[1]), default=("", 1, [])
    )
    if not any(header):
        raise InputError(f"{path}: the file is empty. It needs a header row with {', '.join(required)}.")
    for column in required:
        if column not in header:
            raise InputError(
                f'{path}, line {best[1]}: there is no column "{column}". '
                f"It has: {', '.join(name[:30] for name in header[:20] if name)}."
            )
    return best


def _drop_trimmings(rows: dict[int, list[str]], header: list[str]) -> list[tuple[int, str]]:
    """Remove repeated headers, totals, and the summaries and footnotes below the data. Return what went."""
    names = [name for name in header if name]
    dropped = {}
    below_the_data = True
    for line, row in reversed(rows.items()):
        label, *rest = (cell.strip() for cell in row if cell.strip())
        if column_key(label) == names[0] and list(map(column_key, rest)) == names[1:]:
            dropped[line] = "a repeated header"
        elif (SUMMARY_LABEL if below_the_data else TOTALS_LABEL).fullmatch(label):
            dropped[line] = "a totals row"
        elif below_the_data and not rest and " " in label and len(names) > 1:
            dropped[line] = "a footnote"
        else:
            below_the_data = False
    for line in dropped:
        del rows[line]
    return sorted(dropped.items())
