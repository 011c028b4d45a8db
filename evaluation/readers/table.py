"""Read a CSV or TSV table as people save it: any separator, title rows, totals rows and decimal commas."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import pandas as pd

from evaluation.errors import InputError
from evaluation.readers.text import read_text

MOST_MEGABYTES = 200
HEADER_WITHIN_ROWS = 50
SEPARATORS = ",;\t|"
BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "."}
TRUTHS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
SUMMARY_LABEL = re.compile(r"(grand |sub)?(totals?|sum|mean|average|median|count|sd|stdev)\s*:?", re.IGNORECASE)
DIGIT_SPACING = re.compile(r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}\b)")
# With three digits after it, a mark could equally part the thousands.
PLAINLY_DECIMAL = r"[-+−]?(0?{0}\d+|[\d., ]+{0}(\d{{1,2}}|\d{{4,}}))\s?%?"
THOUSANDS = r"[-+]?[1-9]\d{{0,2}}({0}\d{{3}})+([.,]\d+)?"


def column_key(name: str) -> str:
    """The form in which column names are compared: "Dialogue ID " is "dialogue_id"."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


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

    def numbers(self, column: str) -> pd.Series:
        numbers = self.cells[column].map(self._number)
        for line, number in zip(self.cells.index, map(self._number, self.cells[column]), strict=True):
            if number is None:
                cell = self.cells.at[line, column][:40]
                raise InputError(
                    f'{self.place(line, column)}: "{cell}" is not a number. Correct it, or empty the cell.'
                )
        return numbers.astype(float)

    def is_numeric(self, column: str) -> bool:
        """Whether most filled cells are numbers, so that the others are slips rather than labels."""
        numbers = [self._number(cell) for cell in self.cells[column]]
        return sum(number is not None and not math.isnan(number) for number in numbers) > numbers.count(None)

    @cached_property
    def _decimal_mark(self) -> str:
        cells = [cell.strip() for cell in self.cells.head(2000).to_numpy().ravel()]
        commas, points = (sum(bool(re.fullmatch(PLAINLY_DECIMAL.format(m), c)) for c in cells) for m in (",", r"\."))
        if commas == points:
            return "," if self.separator == ";" and any(re.fullmatch(r"-?\d+,\d+", c) for c in cells) else "."
        return "," if commas > points else "."

    def _number(self, cell: str) -> float | None:
        """NaN for a blank, None for anything else that is no number."""
        text = DIGIT_SPACING.sub("", cell.strip().lstrip("'").replace("−", "-").casefold())
        if text in BLANKS:
            return math.nan
        if text in TRUTHS:
            return TRUTHS[text]
        text, scale = (text[:-1].strip(), 100) if text.endswith("%") else (text, 1)
        thousands = "." if self._decimal_mark == "," else ","
        if re.fullmatch(THOUSANDS.format(re.escape(thousands)), text):
            text = text.replace(thousands, "")
        try:
            number = float(text.replace(",", ".")) / scale
        except ValueError:
            return None
        return number if math.isfinite(number) else None


def read_table(path: Path, required: Sequence[str]) -> Table:
    """Read the table whose header row holds the `required` columns."""
    text = read_text(path, most_megabytes=MOST_MEGABYTES)
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    separator, header_line, header = _find_header(path, text, required)
    names = [name for name in header if name]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f'{path}, line {header_line}: two columns are named "{name}". Rename one.')
    rows = {line: row for line, row in _rows(path, text, separator, after=header_line) if "".join(row).strip()}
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


def _rows(path: Path, text: str, separator: str, *, after: int | None = None) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the line that it starts on. Past a known header, a quote left open is an error."""
    lines = io.StringIO(text + "\n\n", newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    row: list[str] = []
    for row in reader:
        start, line = line, reader.line_num + 1
        if start > (after or 0):
            yield start, row
    if row and after is not None:  # The two line ends added above yield an empty row, unless a quote swallowed them.
        raise InputError(f'{path}, line {start}: a quotation mark is never closed. Close it, or write it as "".')


def _find_header(path: Path, text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    candidates = [
        (separator, line, [column_key(cell) for cell in row])
        for separator in SEPARATORS
        for line, row in islice(_rows(path, text[:200_000], separator), HEADER_WITHIN_ROWS)
    ]
    # Of the rows that name the required columns, the widest: a title may be one of those names too.
    _, _, header = best = max(candidates, key=lambda c: (sum(r in c[2] for r in required), sum(map(bool, c[2])), -c[1]))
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
    """Remove repeated headers, and the totals and footnotes below the data. Return what went."""
    dropped = [(line, "a repeated header") for line, row in rows.items() if list(map(column_key, row)) == header]
    for line, row in reversed(rows.items()):
        filled = [cell.strip() for cell in row if cell.strip()]
        if SUMMARY_LABEL.fullmatch(filled[0]):
            dropped.append((line, "a totals row"))
        elif len(filled) == 1 and " " in filled[0] and sum(map(bool, header)) > 1:
            dropped.append((line, "a footnote"))
        else:
            break
    for line, _ in dropped:
        del rows[line]
    return sorted(dropped)
