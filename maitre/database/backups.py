"""A backup is one SQLite file, with every table, the offsets and the staff token, whichever database it came from."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.terms import DATABASE_FILE
from maitre.database import schema, shared, tables
from maitre.database.connection import Database
from maitre.database.failures import OUT_OF_REACH, cause_of
from maitre.database.offsets import OFFSETS

COPIED = [table for table in schema.TABLES if table is not tables.shared]
ROWS_AT_ONCE = 5000


@dataclass(frozen=True)
class Copy:
    database: str
    rows: dict[str, int]
    has_token: bool


def back_up(source: Database, file: Path) -> Copy:
    """Of one moment, while servers go on. The file appears whole or not at all."""
    if file.exists():
        raise InputError(f"{file}: it exists already. Choose a new name, such as one with today's date.")
    with _scratch(file.parent, f"{file}: the backup was not made") as folder:
        with source.read() as connection:
            revision, is_sqlite = schema.revision_of(connection), connection.dialect.name == "sqlite"
            if revision is None:
                raise InputError(f"{source.name}: Maitre has stored nothing here. Check --home or --database.")
            if is_sqlite:
                connection.exec_driver_sql("VACUUM INTO ?", (str(folder / DATABASE_FILE),))
            elif revision != schema.latest_revision():
                raise InputError(f"{source.name}: another version of Maitre wrote this. Back it up with that one.")
        with closing(Database(folder)) as copy:
            with copy.write() as writing:
                if not is_sqlite:
                    with source.snapshot() as reading:
                        _copy(reading, writing)
                shared.set_value(writing, shared.PROBE, None)
                shared.set_value(writing, shared.STAFF_TOKEN, token := shared.kept_token(source))
                made = Copy(source.name, _counts(writing), bool(token))
            with copy.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")
        _publish(copy.path, file)
    return made


def restore(file: Path, home: Path, url: str | None) -> Copy:
    """Into a database that holds nothing yet, all at once or not at all. The backup is only read."""
    if not file.is_file():
        raise InputError(f"{file}: there is no such file. Give one that `maitre backup` wrote.")
    if (log := Path(f"{file}-wal")).exists() and log.stat().st_size:
        raise InputError(f"{file}: this is a home's own database, with more in {log.name}. Back that home up first.")
    # By the home, since the folder for temporary files may be small, or read by others.
    near = next(folder for folder in (home, *home.resolve().parents) if folder.is_dir())
    with _scratch(near, f"{file}: nothing was restored") as folder:
        shutil.copyfile(file, folder / DATABASE_FILE)
        _check(folder, file)
        with (
            closing(Database(folder)) as backup,
            closing(Database(home, url)) as target,
            backup.snapshot() as reading,
            target.write() as writing,
        ):
            if held := [name for name, count in _counts(writing).items() if count and name != "logins"]:
                raise InputError(f"{target.name}: it has {held[0]} already. Restore into a new --home or --database.")
            writing.execute(tables.logins.delete())
            _copy(reading, writing)
            if token := shared.value_of(reading, shared.STAFF_TOKEN):
                shared.keep_token(target, writing, token)
            return Copy(target.name, _counts(writing), bool(token))


@contextmanager
def _scratch(within: Path, failure: str) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".maitre-", dir=within) as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError(f"{failure} ({error.strerror}). Check the folder, and the room on its disk.") from None
    except OUT_OF_REACH as error:
        raise InputError(f"{failure} ({cause_of(error)}). Check the database, and the room on its disk.") from None


def _check(folder: Path, file: Path) -> None:
    try:
        with closing(Database(folder, as_it_is=True)) as copy, copy.read() as connection:
            is_sound = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
            revision = schema.revision_of(connection)
    except OUT_OF_REACH:
        is_sound, revision = False, None
    if not (is_sound and revision):
        raise InputError(f"{file}: this is damaged, or no backup of Maitre's. Restore another.")
    if revision > schema.latest_revision():
        raise InputError(f"{file}: a newer Maitre wrote this backup. Upgrade Maitre.")


def _copy(reading: Connection, writing: Connection) -> None:
    for table in COPIED:
        rows = reading.execute(sa.select(table).execution_options(stream_results=True)).mappings()
        for some in rows.partitions(ROWS_AT_ONCE):
            writing.execute(table.insert(), [dict(row) for row in some])
        if writing.dialect.name == "postgresql" and "id" in table.c and not isinstance(table.c.id.type, sa.String):
            sequence = sa.func.pg_get_serial_sequence(table.name, "id")
            writing.execute(sa.select(sa.func.setval(sequence, sa.func.max(table.c.id))))
    shared.set_value(writing, OFFSETS, shared.value_of(reading, OFFSETS))
    # Or a booking system could hold a booking that nobody here knows of.
    for row in reading.execute(sa.select(tables.shared).where(tables.shared.c.name.startswith(shared.UNSETTLED))):
        shared.set_value(writing, row.name, row.value)


def _counts(connection: Connection) -> dict[str, int]:
    count = sa.select(sa.func.count())
    return {table.name: connection.execute(count.select_from(table)).scalar_one() for table in COPIED}


def _publish(made: Path, file: Path) -> None:
    made.chmod(0o600)  # It holds guests' names and numbers.
    _sync(made)
    made.replace(file)
    _sync(file.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
