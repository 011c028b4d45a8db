"""Read a table of events that was saved as CSV or as a workbook."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.headers import leading_rows
from evaluation.readers.rasa.rows import add_row, event_columns
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.table import read_table


def event_header(rows: Sequence[Sequence[str]]) -> list[str | None] | None:
    """`event_columns` of the row that is the header. Events flattened into columns have their type under "event"."""
    for row in rows:
        if found := event_columns(row):
            return found
        if "event" in row and "text" in row and (found := event_columns([*row, "type_name"])):
            return ["event" if column == "type_name" else column for column in found]
    return None


def read_exported_table(path: Path, progress: Progress) -> EventLog:
    columns = event_header(leading_rows(path)) or []
    table = read_table(path, [column for column in columns if column])
    log = EventLog(str(path), "Rasa events table as CSV or a workbook", notes=list(table.notes))
    names = list(table.cells)
    rows = table.cells.itertuples(name=None)
    for line, *cells in progress.over(rows, f"Reading {path.name}", lambda count: count / len(table.cells)):
        record = {name: cell.strip() or None for name, cell in zip(names, cells, strict=True)}
        row = [record.get(column or "") for column in columns]
        if "data" not in record and "text" in record:
            row[-1] = {"event": None, **record}
        add_row(log, row, line)
    if not log.kept:
        raise InputError(f"{path}: the table holds no Rasa events. Export it again, with each event's JSON under data.")
    return log
