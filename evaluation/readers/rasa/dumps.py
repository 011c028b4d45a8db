"""Read the tables of events in an SQL dump. The dump is parsed as text, and none of it is run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers.rasa.rows import STORE_COLUMNS, add_row, event_columns
from evaluation.readers.rasa.sql_text import column_names, copied_row, inserted_rows, split_statements, unquoted
from evaluation.readers.rasa.store import table_kind, tables_with_events
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import name_of
from evaluation.readers.streams import MOST_DOCUMENT_CHARACTERS, too_long

TABLE = r"""(?P<table>(?:"[^"]+"|`[^`]+`|[^\s("`])+)\s*"""
COLUMNS = r"(?:\((?P<columns>[^)]*)\)\s*)?"
CREATE = re.compile(rf"\s*CREATE\s+(?:UNLOGGED\s+)?TABLE\s+(?:IF\s+NOT\s+EXISTS\s+)?{TABLE}", re.IGNORECASE)
COPY = re.compile(rf"COPY\s+{TABLE}{COLUMNS}FROM\s+stdin", re.IGNORECASE)
INSERT = re.compile(rf"(?:INSERT|REPLACE)\s+(?:OR\s+\w+\s+|IGNORE\s+)?INTO\s+{TABLE}{COLUMNS}", re.IGNORECASE)
VALUES = re.compile(r"\bVALUES\b", re.IGNORECASE)
BACKSLASH_DIALECT = re.compile(r"^/\*!\d|^(--|#).*(MySQL|MariaDB|phpMyAdmin)|^\) ENGINE ?=|conforming_strings = off")
ESCAPED = re.compile(r"\\.", re.DOTALL)
ESCAPED_JSON = r"""'{\"event\":"""
MOST_COLUMNS = 100  # Each statement has them searched, and no table of events has more than a dozen.

Lines = Iterator[tuple[int, str]]


def read_dump(path: Path, lines: Iterable[str]) -> list[EventLog]:
    dump = _Dump(path)
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if copy := COPY.match(line):
            dump.copy(copy, numbered)
        elif INSERT.match(line.lstrip()):
            for statement in split_statements(dump.passage(number, line, numbered), backslashes=dump.backslashes):
                dump.insert(number, statement)
        elif create := CREATE.match(line):
            dump.create(create, numbered)
        elif line.startswith("\\connect"):
            dump.database = name_of(unquoted(line.split()[-1])) + "."
        elif BACKSLASH_DIALECT.search(line):
            dump.backslashes = True
    if dump.logs and not any(log.kept for log in dump.logs.values()):
        raise InputError(f"{path}: the dump has a table of events, but no events. Dump it again with its data.")
    return tables_with_events(str(path), list(dump.logs.values()), list(dump.columns))


class _Dump:
    def __init__(self, path: Path) -> None:
        self.path, self.database, self.backslashes = path, "", False
        self.columns: dict[str, list[str]] = {}
        self.logs: dict[str, EventLog] = {}

    def create(self, start: re.Match[str], lines: Lines) -> None:
        parts = [start.string[start.end() :]]
        while ";" not in parts[-1] and (line := next(lines, None)):
            parts.append(line[1].partition("--")[0])
        text = "".join(parts)
        self.backslashes |= bool(re.search(r"\bENGINE ?=", text))
        self._log(self._name(start), column_names(text.partition("(")[2]))

    def copy(self, start: re.Match[str], lines: Lines) -> None:
        table, columns = self._table(start)
        log, picks = self._log(table, columns)
        for number, line in lines:
            if line.rstrip() == "\\.":
                return
            if log and line.strip():
                _add(log, copied_row(line), len(columns), picks, number)
        if log:
            log.notes.append(f"{log.name}: the dump breaks off inside this table, so later events are missing.")

    def insert(self, line: int, statement: str) -> None:
        start, values = INSERT.search(statement), VALUES.search(statement)
        if not start or not values:
            return
        table, columns = self._table(start)
        log, picks = self._log(table, columns)
        if log:
            for row in inserted_rows(statement[values.end() :], backslashes=self.backslashes):
                _add(log, row, len(columns), picks, line)

    def passage(self, number: int, line: str, lines: Lines) -> str:
        """The text from this line up to a semicolon that ends a line outside quotes."""
        parts, size, quotes = [], 0, 0
        while True:
            parts.append(line)
            self.backslashes |= ESCAPED_JSON in line
            quotes += (ESCAPED.sub("", line) if self.backslashes else line).count("'")
            if (size := size + len(line)) > MOST_DOCUMENT_CHARACTERS:
                raise too_long(self.path)
            if (quotes % 2 == 0 and line.rstrip().endswith(";")) or not (following := next(lines, None)):
                break
            line = following[1]
        if quotes % 2 and any(INSERT.match(part.lstrip()) for part in parts[1:]):
            raise InputError(f"{self.path}, line {number}: a quotation mark is never closed. Close it, or dump again.")
        return "".join(parts)

    def _name(self, start: re.Match[str]) -> str:
        return self.database + unquoted(start["table"]).removeprefix("public.")

    def _table(self, start: re.Match[str]) -> tuple[str, list[str]]:
        table = self._name(start)
        if start["columns"]:
            return table, [unquoted(column.strip()) for column in start["columns"].split(",")]
        # A dump of the data alone doesn't say what its columns are.
        return table, self.columns.get(table) or (STORE_COLUMNS if table.rpartition(".")[2] == "events" else [])

    def _log(self, table: str, columns: list[str]) -> tuple[EventLog | None, list[int | None]]:
        """The table's log, if it is a table of events, and where in a row each field is."""
        self.columns.setdefault(table, columns)
        if len(columns) > MOST_COLUMNS or not (found := event_columns(columns)):
            return None, []
        if table not in self.logs:
            self.logs[table] = EventLog(f"{self.path}, table {table}", f"SQL dump of a {table_kind(found)}")
        return self.logs[table], [columns.index(column) if column else None for column in found]


def _add(log: EventLog, row: Sequence[str | None], width: int, picks: Sequence[int | None], line: int) -> None:
    if len(row) == width:
        add_row(log, [None if pick is None else row[pick] for pick in picks], line)
    else:
        log.damaged.add(f"line {line}")
