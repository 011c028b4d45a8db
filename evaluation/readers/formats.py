"""Recognise a file's format from its content."""

from __future__ import annotations

import re
from enum import Enum, auto
from pathlib import Path

from evaluation.errors import InputError
from evaluation.readers.headers import leading_rows
from evaluation.readers.rasa.exported_table import TRACKER_COLUMNS, event_header
from evaluation.readers.rasa.rows import STORE_COLUMNS
from evaluation.readers.streams import decoded, head_of
from evaluation.readers.turn_columns import turn_columns

KINDS = (
    "Give a Maitre home, a Rasa tracker store (SQLite file, database URL or SQL dump), trackers or events as JSON, "
    "a table of turns with dialogue_id, speaker and text, or a folder of those."
)
SQLITE_SIGNATURE = b"SQLite format 3\0"
# Files that may well hold a log, in a form that can't be read.
MENDS = {
    rb"PGDMP": "is a pg_dump in custom or directory format. Make it plain with: pg_restore -f dump.sql DUMP",
    rb"toc\.dat\0": "is a tar-format pg_dump. Make it plain with: pg_restore -f dump.sql DUMP",
    rb"version https://git-lfs": "is a Git LFS pointer, not the file itself. Fetch that with: git lfs pull",
    rb"\x37\x7f\x06[\x82\x83]": "is SQLite's write-ahead log. Give the database beside it, without -wal in its name",
    rb"....[\x02\x07]_id\0": "is BSON from mongodump. Make it JSON with: bsondump --outFile trackers.json FILE",
    rb"\x6d\xe2\x99\x81": "is a mongodump archive. Restore it, and save the conversations with mongoexport",
    rb"REDIS\d{4}": "is a Redis snapshot. Load it, and save each tracker's value as a line of a file",
}
ARCHIVE = re.compile(rb"BZh\d|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|Rar!|.{257}ustar", re.DOTALL)
JSON_START = re.compile(r"(\s|\ufeff|/\* \d+ \*/)*(\{|\"\[?\{\\\"|\[\s*([\[\]{\"]|$))")
EVENT_ROW = re.compile(r'"?\d+"?[,;\t|].*\{\\?"+event\\?"+:')
# A store's seven columns, in which the third is the type that the data repeats.
STORE_ROW = re.compile(r'"?\d+"?,[^,\n]*,"?(\w+)"?,([^,\n]*,){3}"\{""event"": ?""\1""')
SQL_START = re.compile(
    r"\s*(--|/\*|\\|# .*(SQL|dump)|(SET|PRAGMA|BEGIN|START|USE|DROP|LOCK)\b.*;|CREATE |INSERT INTO |COPY )",
    re.IGNORECASE,
)
SQL_LINE = re.compile(
    r"^((CREATE TABLE|INSERT INTO) .*(\(|VALUES|\n\()|COPY .*FROM stdin|-- .{0,99}(SQL|MariaDB).{0,99} dump)",
    re.MULTILINE | re.IGNORECASE,
)


class NotALog(InputError):
    """A file that has nothing of a log about it, as against a log that is damaged."""


class Format(Enum):
    SQLITE = auto()
    JSON = auto()
    DUMP = auto()
    EVENT_TABLE = auto()
    HEADLESS_EVENT_TABLE = auto()
    TRACKER_TABLE = auto()
    TURN_TABLE = auto()


def format_of(path: Path) -> Format:
    head = head_of(path)
    if head.startswith(SQLITE_SIGNATURE):
        return Format.SQLITE
    for signature, mend in MENDS.items():
        if re.match(signature, head, re.DOTALL):
            raise InputError(f"{path}: this {mend}")
    if ARCHIVE.match(head):
        raise NotALog(f"{path}: this is an archive. Unpack it, and give what it holds.")
    text = decoded(head)
    if not text.strip():
        raise NotALog(f"{path}: the file is empty. {KINDS}")
    if JSON_START.match(text):
        return Format.JSON
    if SQL_START.match(text) and SQL_LINE.search(text):
        return Format.DUMP
    rows = leading_rows(path)
    if event_header(rows):
        return Format.EVENT_TABLE
    if any(map(turn_columns, rows)):
        return Format.TURN_TABLE
    if STORE_ROW.match(text):
        return Format.HEADLESS_EVENT_TABLE
    if any(set(TRACKER_COLUMNS) <= set(row) for row in rows) and any(cell[:2] == "[{" for row in rows for cell in row):
        return Format.TRACKER_TABLE
    if SQL_LINE.search(text):
        return Format.DUMP
    # One line may be a comment, or the end of a record. More than that, and the file is prose that quotes some JSON.
    if JSON_START.match(text.lstrip().partition("\n")[2]) and '"event' in text:
        return Format.JSON
    if EVENT_ROW.match(text):
        header = ",".join(STORE_COLUMNS)
        raise InputError(f"{path}, line 1: these rows of events have no header. Add one, such as: {header}")
    raise NotALog(f"{path}: this file is not a log{_first_row(rows)}. {KINDS}")


def _first_row(rows: list[list[str]]) -> str:
    """What the file has for column names, if it looks like a table."""
    names = max(rows, key=len, default=[])
    return f" (its columns are {', '.join(names[:12])})" if len(names) > 1 and all(map(str.isidentifier, names)) else ""
