"""Open a home's database, or the one at a URL, bringing it up to date."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.terms import DATABASE_FILE
from maitre.database import schema
from maitre.database.engines import Sqlite, engines_for
from maitre.database.failures import OUTAGES, cause_of

STUCK_SECONDS = 15
FULL_BYTES = 2**20


class Database:
    """One that isn't `durable` doesn't wait for the disk. It is for trials, which a power cut may lose.

    One that is opened `as_it_is` is neither made nor migrated.
    """

    def __init__(self, home: Path, url: str | None = None, *, durable: bool = True, as_it_is: bool = False) -> None:
        self.home, self.url, self._durable = home.resolve(), url, durable
        self.path = self.home / DATABASE_FILE
        self.failing = False  # whether the latest write failed
        self._engines = engines_for(url) if url else Sqlite(self.path)
        self.name, self.is_sqlite = self._engines.name, isinstance(self._engines, Sqlite)
        if as_it_is:
            if self.is_sqlite and not Path(self.name).is_file():
                raise InputError(f"{self.name}: there is no such database. Check --home or --database.")
            return
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold guests' names and numbers.
        except OSError as error:
            raise InputError(f"{self.home}: the home can't be made ({error.strerror}). Choose another.") from None
        try:
            self._migrate()
        except sa.exc.DBAPIError as error:
            raise InputError(f"{self.name}: the database can't be opened ({cause_of(error)}). {self._mend()}") from None

    @property
    def passes_over_the_homes(self) -> bool:
        """Whether the home has a database of its own, which this is not."""
        return self.name != str(self.path) and self.path.exists()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._engines.reader.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every read sees the database as it stood at the first."""
        with self._engines.writer.begin() as connection:
            self._engines.begin_snapshot(connection)
            yield connection

    @contextmanager
    def write(self, conversation: str | None = None, *, synced: bool = True) -> Iterator[Connection]:
        """A transaction that has the book to itself, or only the rows of one `conversation`.

        It is on disk when the block ends. If it isn't `synced`, it outlasts a crash of this process at once, and a
        power cut once a later one is synced.
        """
        try:
            with self._engines.writer.begin() as connection:
                self._engines.begin(connection, conversation, synced=synced and self._durable)
                yield connection
        except OUTAGES:
            self.failing = True
            raise

    def hold(self, connection: Connection, conversations: Iterable[str]) -> None:
        """Within a `write` that has the book, have these conversations too."""
        for conversation in sorted(conversations):
            self._engines.hold(connection, conversation)

    def wipe(self, *, thorough: bool = False) -> bool:
        """Whether deleted rows are now gone from the files. To be `thorough` is to rewrite them, while writers wait."""
        return self._engines.wipe(thorough=thorough)

    def cut_off_the_stuck(self) -> int:
        return self._engines.cut_off(STUCK_SECONDS)

    def close(self) -> None:
        self._engines.cut_off(0)
        self._engines.reader.dispose()
        self._engines.writer.dispose()

    def _mend(self) -> str:
        if self.url:
            return "Check --database, and that its server is running."
        if shutil.disk_usage(self.home).free < FULL_BYTES:
            return "The disk is full. Free some room on it."
        return "Check that it is Maitre's and may be written, or restore a backup into a new home."

    def _migrate(self) -> None:
        with self.read() as connection:
            if schema.revision_of(connection) == schema.latest_revision():
                return
        with self.write() as connection:
            schema.bring_up_to_date(connection, self.name)
