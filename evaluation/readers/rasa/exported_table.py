"""Read a table of events or of trackers that was saved as CSV or as a workbook."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.headers import leading_rows
from evaluation.readers.rasa.rows import STORE_COLUMNS, add_row, event_columns
from evaluation.readers.rasa.trackers import UnnamedSenders, read_documents
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import parsed
from evaluation.readers.table import MOST_MEGABYTES, read_table, split_rows
from evaluation.readers.text import as_text, read_bytes

TRACKER_COLUMNS = ("sender_id", "events")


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


def read_headless_table(path: Path) -> EventLog:
    """A store's rows as PostgreSQL's COPY and SQLite's CSV mode save them, with no names above the columns."""
    log = EventLog(str(path), "Rasa events table as CSV or a workbook")
    text = as_text(path, read_bytes(path, most_megabytes=MOST_MEGABYTES))
    for line, row in split_rows(path, text, ",", after=0):
        if len(row) == len(STORE_COLUMNS):
            add_row(log, [None if cell in ("", "NULL") else cell for cell in row], line)
        elif any(row):
            log.damaged.add(f"line {line}")
    return log


def read_tracker_table(path: Path, unnamed: UnnamedSenders) -> EventLog:
    """A row for each tracker, as Mongo's collection is when it is saved as CSV."""
    table = read_table(path, TRACKER_COLUMNS)
    trackers = {}
    for line, sender, cell in table.cells[list(TRACKER_COLUMNS)].itertuples(name=None):
        if not isinstance(events := parsed(cell or "[]"), list):
            raise InputError(f"{table.place(line, 'events')}: this is no whole list of events. Export them as JSON.")
        trackers[line] = {"sender_id": sender, "events": events}
    log = read_documents(path, trackers, unnamed)
    log.kind = "Rasa trackers as CSV or a workbook"
    log.notes += table.notes
    return log
