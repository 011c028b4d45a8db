"""Read a workbook (xlsx, xls, ods) as rows of text."""

from __future__ import annotations

import datetime as dt
import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from evaluation.errors import InputError

MOST_CELLS = 20_000_000
FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
UNREADABLE = "this is a damaged or locked workbook, or another kind of archive. Save it again as xlsx or CSV."


@dataclass(frozen=True)
class Sheet:
    """`rows` holds each row under its number in the spreadsheet. A text file is a sheet with no name."""

    name: str
    rows: dict[int, list[str]]
    hidden: bool = False


def read_sheets(path: Path, data: bytes, *, most_megabytes: int) -> list[Sheet]:
    """Every worksheet of the workbook whose bytes are `data`. Formulas give the values that were last saved."""
    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(path, data, most_megabytes)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name)
                _check_extent(path, sheet.total_height, sheet.total_width)
                rows = sheet.to_python(skip_empty_area=False)
                texts = {number: list(map(_text, row)) for number, row in enumerate(rows, 1)}
                sheets.append(Sheet(about.name, texts, about.visible != SheetVisibleEnum.Visible))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError(f"{path}: {UNREADABLE}") from None
    if not sheets:
        raise InputError(f"{path}: {UNREADABLE}")
    return sheets


def _check_unpacked_size(path: Path, data: bytes, most_megabytes: int) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > most_megabytes * 1_000_000:
            raise InputError(f"{path}: unpacked, the file is over the limit of {most_megabytes} MB. Make it smaller.")
        # Calamine holds the whole rectangle around a sheet's cells, so one far-off cell could take all memory.
        for name in archive.namelist():
            if "worksheets/" in name and (cells := FILLED_CELL.findall(archive.read(name))):
                last_column = max({letters for letters, _ in cells}, key=lambda letters: (len(letters), letters))
                _check_extent(path, max(int(row) for _, row in cells), column_number(last_column.decode()))


def _check_extent(path: Path, height: int, width: int) -> None:
    if height * width > MOST_CELLS:
        raise InputError(
            f"{path}: a sheet spans {height:,} rows by {width:,} columns, over the limit of {MOST_CELLS:,} cells. "
            "Delete what lies far below or beside the table."
        )


def column_number(letters: str) -> int:
    """A is 1 and AA is 27."""
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Spreadsheets show 15 digits, which hides the noise that formulas leave in the last two.
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return cell.isoformat(sep=" ") if isinstance(cell, dt.datetime) else str(cell)
