"""What differs between SQLite and PostgreSQL: how to connect, and how a transaction keeps others out."""

from __future__ import annotations

import select
import sqlite3
import zlib
from pathlib import Path
from typing import Any, Protocol

import sqlalchemy as sa
from sqlalchemy.engine import URL, Connection, Engine

from evaluation.errors import InputError

LOCK_WAIT_SECONDS = 5
CONNECT_SECONDS = 3
SILENT_SECONDS = 10  # After this long, a server that doesn't answer or a client that doesn't go on is given up.
WHOLE_BOOK, ONE_CONVERSATION = 0x4D41, 0x4D42  # the two spaces of advisory locks
EXAMPLE = "Write it as in postgresql://user:password@host/maitre."
OPTIONS: dict[str, Any] = {"hide_parameters": True, "future": True, "max_overflow": 10, "pool_timeout": 5}


class Engines(Protocol):
    name: str  # for messages, so with no password
    reader: Engine  # Each statement stands alone.
    writer: Engine

    def begin(self, connection: Connection, conversation: str | None, *, synced: bool) -> None:
        """Wait until nobody else writes to this conversation, or with None to the book."""

    def begin_snapshot(self, connection: Connection) -> None: ...


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name, self._path = str(path), path
        self.reader = self.writer = sa.create_engine(
            "sqlite://", creator=self._connect, poolclass=sa.pool.QueuePool, **OPTIONS
        )

    def begin(self, connection: Connection, conversation: str | None, *, synced: bool) -> None:
        connection.connection.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
        # A transaction that takes the lock only at its first write fails at once if another wrote meanwhile.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        for pragma in ("journal_mode = WAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection


class Postgres:
    def __init__(self, url: URL) -> None:
        self.name = repr(url.set(query={}))
        url = url.set(drivername="postgresql+psycopg2")
        settings = {
            "connect_timeout": CONNECT_SECONDS,
            "tcp_user_timeout": 1000 * SILENT_SECONDS,
            "keepalives_idle": SILENT_SECONDS // 2,
            "keepalives_interval": 1,
            "client_encoding": "utf8",
        }
        settings = {name: value for name, value in settings.items() if name not in url.query}
        self.reader, self.writer = (
            sa.create_engine(url, connect_args=settings, isolation_level=level, use_native_hstore=False, **OPTIONS)
            for level in ("AUTOCOMMIT", "READ COMMITTED")
        )
        for engine in (self.reader, self.writer):
            sa.event.listen(engine, "checkout", _drop_if_closed)

    def begin(self, connection: Connection, conversation: str | None, *, synced: bool) -> None:
        space, key = (WHOLE_BOOK, 0) if conversation is None else (ONE_CONVERSATION, zlib.crc32(conversation.encode()))
        connection.exec_driver_sql(
            f"SET LOCAL lock_timeout = {int(1000 * LOCK_WAIT_SECONDS)};"
            f"SET LOCAL idle_in_transaction_session_timeout = {1000 * SILENT_SECONDS};"
            f"{'' if synced else 'SET LOCAL synchronous_commit = off;'}"
            f"SELECT pg_advisory_xact_lock({space}, {key >> 1})"
        )

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")


def engines_for(address: str) -> Engines:
    """The address is never quoted in an error, since it may hold a password."""
    try:
        url = sa.engine.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"--database: that is not a URL. {EXAMPLE}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return Postgres(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return Sqlite(Path(url.database).resolve())
    raise InputError(f"--database: only PostgreSQL or a SQLite file will do. {EXAMPLE}")


def _drop_if_closed(connection: Any, *_: object) -> None:
    """A server has nothing to say on an idle connection but goodbye. Unlike a ping, this look costs no round trip."""
    waiting = select.poll()
    if not connection.closed:
        waiting.register(connection, select.POLLIN)
    if connection.closed or waiting.poll(0):
        raise sa.exc.DisconnectionError
