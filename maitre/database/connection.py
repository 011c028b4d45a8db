"""Open a home's database, bringing it up to date."""

from __future__ import annotations

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.terms import DATABASE_FILE

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT_SECONDS = 5


class Database:
    """One that isn't `durable` doesn't wait for the disk. It is for trials, which a power cut may lose."""

    def __init__(self, home: Path, *, durable: bool = True) -> None:
        self._synchronous = "FULL" if durable else "OFF"
        self.path = home.resolve() / DATABASE_FILE
        self._engine = sa.create_engine(
            "sqlite://", creator=self._connect, poolclass=sa.pool.QueuePool, hide_parameters=True, future=True
        )
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold guests' names and numbers.
            self._migrate()
        except (OSError, sa.exc.DBAPIError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.orig
            raise InputError(f"{self.path}: the database can't be opened ({cause}). Choose another home.") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        with self._engine.begin() as connection:
            # A transaction that takes the lock only at its first write fails at once if another wrote meanwhile.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        for pragma in ("journal_mode = WAL", f"synchronous = {self._synchronous}", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _migrate(self) -> None:
        logging.getLogger("alembic").setLevel(logging.WARNING)  # It chatters even on import.
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.write() as connection:
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError:
                raise InputError(f"{self.path}: a newer Maitre wrote this database. Upgrade Maitre.") from None
