"""A program that takes a workbook on standard input, and gives its sheets as text within so many bytes of memory.

A few bytes of a workbook can ask for gigabytes. Calamine then aborts its process, so it gets one of its own.
This imports nothing of the package, and so starts at once.
"""

import datetime
import io
import marshal
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

DAMAGED, TOO_LARGE = 1, 3


def main(most_bytes: int, most_cells: int) -> int:
    with suppress(ImportError, ValueError, OSError):  # Not every system has such limits.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            if (most_cells := most_cells - (sheet.total_height + 1) * (sheet.total_width + 1)) < 0:
                return TOO_LARGE
            rows = {number: list(map(_text, row)) for number, row in enumerate(sheet.to_python(False), 1)}
            sheets.append((about.name, rows, about.visible != SheetVisibleEnum.Visible))
    sys.stdout.buffer.write(marshal.dumps(sheets))
    return 0


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Spreadsheets show 15 digits, which hides the noise that formulas leave in the last two.
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return cell.isoformat(sep=" ") if isinstance(cell, datetime.datetime) else str(cell)


if __name__ == "__main__":
    try:
        sys.exit(main(*map(int, sys.argv[1:])))
    except MemoryError:
        sys.exit(TOO_LARGE)
