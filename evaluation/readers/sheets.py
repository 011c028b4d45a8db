"""Read a workbook (xlsx, xls, ods) as rows of text."""

from __future__ import annotations

import io
import marshal
import re
import subprocess
import sys
import zipfile
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers import workbook

# What all the sheets of a workbook may take grows with the file's size.
FREE_CELLS, CELLS_A_BYTE, MOST_CELLS = 2_000_000, 20, 20_000_000
FREE_MEMORY, MEMORY_A_BYTE, MOST_MEMORY = 500_000_000, 1000, 8_000_000_000
FILLED_CELL = re.compile(rb'<(?:\w+:)?c (?=[^<>]*(?<!/)>)[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"')
UNREADABLE = "this is a damaged or locked workbook, or another kind of archive. Save it again as xlsx or CSV."
MEND = "Delete what lies far below or beside the table, or save it as CSV."


@dataclass(frozen=True)
class Sheet:
    """`rows` holds each row under its number in the spreadsheet. A text file is a sheet with no name."""

    name: str
    rows: dict[int, list[str]]
    hidden: bool = False


def read_sheets(path: Path, data: bytes, *, most_megabytes: int) -> list[Sheet]:
    """Every worksheet of the workbook whose bytes are `data`. Formulas give the values that were last saved."""
    if not (sheets := marshal.loads(_marshalled(path, data, most_megabytes))):
        raise InputError(f"{path}: {UNREADABLE}")
    return [Sheet(*sheet) for sheet in sheets]


@lru_cache(maxsize=1)  # A file's kind, its header and its rows are asked for in turn, and a parse starts a process.
def _marshalled(path: Path, data: bytes, most_megabytes: int) -> bytes:
    cells = min(FREE_CELLS + CELLS_A_BYTE * len(data), MOST_CELLS)
    memory = min(FREE_MEMORY + MEMORY_A_BYTE * len(data), MOST_MEMORY)
    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(path, data, most_megabytes, cells)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError):
        raise InputError(f"{path}: {UNREADABLE}") from None
    ended = subprocess.run(
        [sys.executable, workbook.__file__, str(memory), str(cells)], input=data, capture_output=True
    )
    if ended.returncode not in (0, workbook.DAMAGED):
        raise InputError(
            f"{path}: its sheets are over the limit of {cells:,} cells or {memory // 10**6:,} MB of memory. {MEND}"
        )
    if ended.returncode:
        raise InputError(f"{path}: {UNREADABLE}")
    return ended.stdout


def _check_unpacked_size(path: Path, data: bytes, most_megabytes: int, most_cells: int) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > most_megabytes * 1_000_000:
            raise InputError(f"{path}: unpacked, the file is over the limit of {most_megabytes} MB. Make it smaller.")
        # Calamine holds the whole rectangle around a sheet's cells. One far-off cell is a common slip, so it is named.
        for member in archive.infolist():
            if "worksheets/" in member.filename and (cells := FILLED_CELL.findall(archive.read(member))):
                last_column = max({letters for letters, _ in cells}, key=lambda letters: (len(letters), letters))
                height, width = max(int(row) for _, row in cells), column_number(last_column.decode())
                if height * width > most_cells:
                    raise InputError(
                        f"{path}: a sheet spans {height:,} rows by {width:,} columns, "
                        f"over the limit of {most_cells:,} cells. {MEND}"
                    )


def column_number(letters: str) -> int:
    """A is 1 and AA is 27."""
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""
