"""Values that every replica must agree on, and the write that shows whether the database takes any."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import choices, conversations, tasks, turns
from maitre.database.connection import Database
from maitre.database.tables import bookings, events, kept_tastes, shared

STAFF_TOKEN, PROBE = "staff-token", "probe"  # The first also names a file in the home.
TURN_BYTES = 128 * 1024  # more than a turn writes
OF_A_TURN = (conversations, turns, choices, tasks, events, bookings, kept_tastes)
NEEDED = sa.select(*(sa.exists().select_from(table) for table in OF_A_TURN))
UNSETTLED = "unsettled "  # and a reference: the one write to it that a booking system has yet to answer


def value_of(connection: Connection, name: str) -> str | None:
    return connection.execute(sa.select(shared.c.value).where(shared.c.name == name)).scalar()


def set_value(connection: Connection, name: str, value: str | None) -> None:
    connection.execute(shared.delete().where(shared.c.name == name))
    if value is not None:
        connection.execute(shared.insert().values(name=name, value=value))


def staff_token(database: Database) -> str:
    """MAITRE_STAFF_TOKEN, or else the one that was made at the first start."""
    if given := os.environ.get("MAITRE_STAFF_TOKEN", "").strip():
        return given
    token = kept_token(database)
    if token is None:
        with database.write() as connection:  # Of two servers that start together, one makes it.
            token = _kept(database, connection) or secrets.token_urlsafe(32)
            keep_token(database, connection, token)
    else:
        _show(database, token)
    return token


def kept_token(database: Database) -> str | None:
    with database.read() as connection:
        return _kept(database, connection)


def keep_token(database: Database, connection: Connection, token: str) -> None:
    set_value(connection, STAFF_TOKEN, token if database.url else None)
    _show(database, token)


def _kept(database: Database, connection: Connection) -> str | None:
    """Replicas have a home each, so a database at a URL keeps it for them."""
    return value_of(connection, STAFF_TOKEN) if database.url else _read(_file(database)) or None


def _file(database: Database) -> Path:
    """A home's own database has its only token in that file."""
    return database.home / (f"shared-{STAFF_TOKEN}" if database.passes_over_the_homes else STAFF_TOKEN)


def _read(file: Path) -> str:
    return file.read_text().strip() if file.exists() else ""


def _show(database: Database, token: str) -> None:
    if _read(file := _file(database)) != token:
        file.touch(mode=0o600)
        file.write_text(token + "\n")


def probe(database: Database) -> None:
    """A full disk still reads, and may have room for one small row. So after a failure, this writes a turn's worth."""
    with database.write(PROBE, synced=False) as connection:
        connection.execute(NEEDED)
        set_value(connection, PROBE, secrets.token_hex(TURN_BYTES // 2 if database.failing else 1))
    database.failing = False
