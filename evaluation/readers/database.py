"""Open a database, by file or URL, so that nothing in it or beside it changes."""

from __future__ import annotations

import re
import shutil
import sqlite3
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import URL, Connection, Engine

from evaluation.errors import InputError
from evaluation.readers.streams import STRAY_BYTES, head_of, is_packed, unpack

CONNECT_SECONDS = 10
URL_SCHEME = re.compile(r"[A-Za-z][\w+]+://")
LOGIN = re.compile(r":[^:@\\]*@|password=", re.IGNORECASE)
DRIVER_PACKAGES = {"MySQLdb": "mysqlclient", "psycopg2": "psycopg2-binary", "mysql": "mysql-connector-python"}
URL_FORM = "Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with %40 for an @ in the password."


@dataclass(frozen=True)
class Database:
    """`name` is what messages call it, and holds no password."""

    name: str
    connection: Connection

    @property
    def is_sqlite(self) -> bool:
        return self.connection.dialect.name == "sqlite"

    @property
    def driver(self) -> Any:
        return self.connection.connection.dbapi_connection

    def fetch(self, query: Any) -> list[Any]:
        """The rows as the driver's plain tuples, which take half the time of SQLAlchemy's."""
        if self.is_sqlite:
            sqlite = self.driver
            lenient, sqlite.text_factory = sqlite.text_factory, str
            try:
                return self._fetch(query)
            except (sqlite3.OperationalError, sa.exc.OperationalError) as error:
                if "decode" not in str(error):
                    raise
            finally:
                sqlite.text_factory = lenient
        return self._fetch(query)

    def _fetch(self, query: Any) -> list[Any]:
        with closing(self.connection.execute(query)) as result:
            return list(result.cursor.fetchall())

    def tables(self) -> dict[tuple[str | None, str], list[str]]:
        """The columns of each table, by schema and name."""
        inspector = sa.inspect(self.connection)
        schemas: list[str | None] = [None]
        if self.connection.dialect.name == "postgresql":
            schemas = [schema for schema in inspector.get_schema_names() if schema != "information_schema"]
        return {
            (schema, table): self.columns(schema, table)
            for schema in schemas
            for table in sorted(inspector.get_table_names(schema))
        }

    def columns(self, schema: str | None, table: str) -> list[str]:
        if self.is_sqlite:
            # This leaves out generated columns, with which a small file could make gigabytes.
            query = sa.text("SELECT name FROM pragma_table_info(:table)")
            return list(self.connection.execute(query, {"table": table}).scalars())
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", sa.exc.SAWarning)  # about column types, which don't matter here
            return [column["name"] for column in sa.inspect(self.connection).get_columns(table, schema)]


def locate(source: str) -> Path | URL:
    """The file or the server that a path or a database URL names."""
    if not URL_SCHEME.match(source):
        path = Path(source).expanduser()
        if LOGIN.search(source) and not path.exists():
            raise InputError(f"The log is neither a file nor a database URL. {URL_FORM}")
        return path
    try:
        url = sa.engine.make_url(source)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"The database URL can't be read. {URL_FORM}") from None
    if url.get_backend_name() == "sqlite":
        return Path((url.database or "").removeprefix("file:") or ":memory:").expanduser()
    if url.password is not None and source.count("@") > 1 + str(url.username).count("@"):
        raise InputError(f"The database URL has more than one @. {URL_FORM}")
    # SQLAlchemy knows no "postgres", and its versions differ in the driver that they choose.
    return url.set(drivername="postgresql+psycopg2") if url.drivername in ("postgres", "postgresql") else url


@contextmanager
def open_server(url: URL) -> Iterator[Database]:
    backend = url.get_backend_name()
    name = f"{backend}://{url.host or ''}{f':{url.port}' if url.port else ''}/{url.database or ''}"
    try:
        with _engine(url, name).connect() as connection:
            if backend == "postgresql":
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            elif backend in ("mysql", "mariadb"):
                connection.exec_driver_sql("START TRANSACTION READ ONLY")
            yield Database(name, connection)
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        for password in filter(None, (url.password, url.query.get("password"))):
            cause = cause.replace(str(password), "***")
        raise InputError(
            f"{name}: the database can't be read ({cause}). Check the address, the login and its rights."
        ) from None


def _engine(url: URL, name: str) -> Engine:
    takes_timeout = url.get_backend_name() in ("postgresql", "mysql", "mariadb") and "connect_timeout" not in url.query
    option = "timeout" if url.drivername.endswith("pg8000") else "connect_timeout"
    try:
        return sa.create_engine(
            url,
            connect_args={option: CONNECT_SECONDS} if takes_timeout else {},
            poolclass=sa.pool.NullPool,
            future=True,
        )
    except sa.exc.NoSuchModuleError:
        raise InputError(
            f"{name}: this is no SQL database that SQLAlchemy knows. Save its trackers as JSON, as mongoexport does, "
            "and give that file."
        ) from None
    except ImportError as error:
        package = DRIVER_PACKAGES.get(str(error.name), error.name)
        raise InputError(f"{name}: its driver is not installed. Run: pip install {package}") from None


@contextmanager
def open_sqlite(path: Path) -> Iterator[Database]:
    try:
        with tempfile.TemporaryDirectory() as scratch, closing(_connect(path.resolve(), Path(scratch))) as sqlite:
            sqlite.text_factory = partial(str, encoding="utf-8", errors=STRAY_BYTES)
            engine = sa.create_engine("sqlite://", creator=lambda: sqlite, poolclass=sa.pool.NullPool, future=True)
            with engine.connect() as connection:
                yield Database(str(path), connection)
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        raise InputError(
            f"{path}: the database can't be read ({getattr(error, 'orig', error)}). "
            "Copy it again while nothing writes to it, or mend it with sqlite3's .recover."
        ) from None


def _connect(path: Path, scratch: Path) -> sqlite3.Connection:
    """Even a read-only connection leaves -wal and -shm files beside a database in WAL mode, unless told otherwise."""
    copy = scratch / "copy.db"
    if is_packed(path):
        unpack(path, copy)
        return _connection(copy, "mode=rw")
    beside = {suffix: file for suffix in ("-wal", "-shm", "-journal") if (file := Path(f"{path}{suffix}")).exists()}
    if not beside.keys() - {"-shm"}:
        in_wal_mode = head_of(path)[18:19] == b"\2"
        return _connection(path, "immutable=1" if in_wal_mode else "mode=ro")
    if "-wal" not in beside or "-shm" in beside:
        try:
            return _connection(path, "mode=ro&readonly_shm=1")
        except sqlite3.OperationalError:
            pass
    # What a stopped writer left must be replayed before it can be read, and that writes.
    for suffix in {"", *beside} - {"-shm"}:
        shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
    return _connection(copy, "mode=rw")


def _connection(path: Path, options: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.as_uri()}?{options}", CONNECT_SECONDS, uri=True, isolation_level=None)
    try:
        ((size,),) = connection.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        # SQLite reads the missing end of a last page as zeros, and so loses its rows without a word.
        if path.stat().st_size < size and not Path(f"{path}-wal").exists():
            raise sqlite3.DatabaseError("the file is cut off")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
