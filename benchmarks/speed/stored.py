"""What a home's SQLite database holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

from evaluation.study.terms import DATABASE_FILE


def count_bookings(home: Path) -> int:
    return _number(home, "SELECT count(*) FROM bookings WHERE status = 'confirmed'")


def count_bytes(home: Path) -> int:
    """With the pages that are still in the write-ahead log, each counted once."""
    return _number(home, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")


def _number(home: Path, query: str) -> int:
    with closing(sqlite3.connect(home / DATABASE_FILE)) as connection:
        return connection.execute(query).fetchone()[0]
