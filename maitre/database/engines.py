"""What differs between SQLite and PostgreSQL: how to connect, and how a transaction keeps others out."""

from __future__ import annotations

import contextlib
import os
import select
import socket
import sqlite3
import time
import zlib
from pathlib import Path
from typing import Any, Protocol

import sqlalchemy as sa
from sqlalchemy.engine import URL, Connection, Engine

from evaluation.errors import InputError

LOCK_WAIT_SECONDS = 5
CONNECT_SECONDS = 3
WIPE_WAIT_MS, WIPE_TRIES = 100, 25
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

    def hold(self, connection: Connection, conversation: str) -> None:
        """With the book in hand, wait until nobody else writes to this conversation either."""

    def begin_snapshot(self, connection: Connection) -> None: ...

    def wipe(self, *, thorough: bool) -> bool:
        """Clear deleted rows out of the files, and say whether that was done."""

    def cut_off(self, seconds: float) -> int:
        """Make each connection fail that has been in use for that long, and count them."""


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name, self._path = str(path), path
        self.reader = self.writer = sa.create_engine(
            "sqlite://", creator=self._connect, poolclass=sa.pool.QueuePool, pool_use_lifo=True, **OPTIONS
        )

    def begin(self, connection: Connection, conversation: str | None, *, synced: bool) -> None:
        connection.connection.execute(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
        # A transaction that takes the lock only at its first write fails at once if another wrote meanwhile.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def hold(self, connection: Connection, conversation: str) -> None:
        pass  # It has one lock for everything.

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def wipe(self, *, thorough: bool) -> bool:
        with contextlib.suppress(sqlite3.OperationalError), contextlib.closing(self._connect()) as connection:
            if thorough:  # A row that once moved between pages may have left a copy, which deleting doesn't reach.
                connection.execute("VACUUM")
            # Writers wait for as long as this waits for a reader.
            connection.execute(f"PRAGMA busy_timeout = {WIPE_WAIT_MS}")
            for _ in range(WIPE_TRIES if thorough else 1):
                if not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    return True
                time.sleep(WIPE_WAIT_MS / 1000 if thorough else 0)
        return False

    def cut_off(self, seconds: float) -> int:
        return 0  # Its only wait is for the lock, and that ends.

    def _connect(self) -> sqlite3.Connection:
        if not self._path.exists():
            with contextlib.suppress(OSError):  # SQLite will name the cause.
                self._path.touch(mode=0o600)
        connection = sqlite3.connect(self._path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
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
        self._in_use: dict[Any, float] = {}
        for engine in (self.reader, self.writer):
            sa.event.listen(engine, "connect", _limit_waits)
            sa.event.listen(engine, "checkout", self._lend)
            sa.event.listen(engine, "checkin", lambda _, record: self._in_use.pop(record, None))

    def begin(self, connection: Connection, conversation: str | None, *, synced: bool) -> None:
        connection.exec_driver_sql(
            f"SET LOCAL idle_in_transaction_session_timeout = {1000 * SILENT_SECONDS};"
            f"{'' if synced else 'SET LOCAL synchronous_commit = off;'}"
            f"{_locking(conversation)}"
        )

    def hold(self, connection: Connection, conversation: str) -> None:
        connection.exec_driver_sql(_locking(conversation))

    def wipe(self, *, thorough: bool) -> bool:
        return False  # Its files and its log are its server's.

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def cut_off(self, seconds: float) -> int:
        """A server that is frozen keeps to none of its time limits, and its machine still answers for it."""
        stuck = [record for record, since in list(self._in_use.items()) if time.monotonic() - since >= seconds]
        for record in stuck:
            self._in_use.pop(record, None)
            with contextlib.suppress(Exception), socket.socket(fileno=os.dup(record.dbapi_connection.fileno())) as line:
                line.shutdown(socket.SHUT_RDWR)  # It may have been closed meanwhile.
        return len(stuck)

    def _lend(self, connection: Any, record: Any, _: object) -> None:
        _drop_if_closed(connection)
        self._in_use[record] = time.monotonic()


def engines_for(address: str) -> Engines:
    """The address is never quoted in an error, since it may hold a password."""
    try:
        url = sa.engine.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"--database: that is not a URL. {EXAMPLE}") from None
    if "@" in f"{url.host}{url.database}" and url.password:
        raise InputError('--database: the password has an "@" in it. Write that as %40.')
    if url.get_backend_name() in ("postgres", "postgresql"):
        return Postgres(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return Sqlite(Path(url.database).resolve())
    raise InputError(f"--database: only PostgreSQL or a SQLite file will do. {EXAMPLE}")


def _locking(conversation: str | None) -> str:
    space, key = (WHOLE_BOOK, 0) if conversation is None else (ONE_CONVERSATION, zlib.crc32(conversation.encode()))
    return f"SELECT pg_advisory_xact_lock({space}, {key >> 1})"


def _limit_waits(connection: Any, _: object) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SET lock_timeout = {int(1000 * LOCK_WAIT_SECONDS)}")
    connection.commit()


def _drop_if_closed(connection: Any) -> None:
    """A server has nothing to say on an idle connection but goodbye. Unlike a ping, this look costs no round trip."""
    waiting = select.poll()
    if not connection.closed:
        waiting.register(connection, select.POLLIN)
    if connection.closed or waiting.poll(0):
        raise sa.exc.DisconnectionError
