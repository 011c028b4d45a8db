"""Cut a database's table into pages that this process, or a worker, can fetch one by one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from evaluation.errors import InputError
from evaluation.readers.database import Database, open_server, open_sqlite

PAGE_ROWS = 10_000
ROWS_A_BLOCK = 16  # Rasa's events in one of PostgreSQL's blocks of 8 kB, roughly
FIRST_TO_SEEK_BLOCKS = (14,)
ROW_ID = "_rowid_"
BLOCKS = sa.text("""
    SELECT pg_relation_size(oid) / CAST(current_setting('block_size') AS int) FROM pg_class
    WHERE oid = CAST(concat_ws('.', quote_ident(:schema), quote_ident(:name)) AS regclass)
        AND relkind = 'r' AND NOT relhassubclass AND has_table_privilege(oid, 'SELECT')
""")

Row = Sequence[Any]


@dataclass(frozen=True)
class Selection:
    """Some columns of a table. None stands for one that it lacks."""

    schema: str | None
    table: str
    columns: Sequence[str | None]

    def query(self) -> Any:
        cells = (sa.column(column) if column else sa.null().label(None) for column in self.columns)
        return sa.select(*cells).select_from(sa.table(self.table, schema=self.schema))


@dataclass(frozen=True)
class Page:
    """SQLite's rows from `first` to `last`, and what the last of them holds. Or PostgreSQL's blocks."""

    first: int
    last: int
    last_row: Row | None = None

    def ends_with(self, rows: Sequence[Row]) -> bool:
        return self.last_row is None or list(rows[-1:]) == [self.last_row]


@dataclass(frozen=True)
class Access:
    """How a worker gets at just what this process sees: a file and its inode, or a server's URL and a snapshot."""

    place: Path | str = field(repr=False)
    proof: int | str

    @contextmanager
    def opened(self) -> Iterator[Database]:
        if isinstance(self.place, Path):
            if self.place.stat().st_ino != self.proof:
                raise InputError(f"{self.place} is another file here.")
            with open_sqlite(self.place) as database:
                yield database
        else:
            with open_server(sa.engine.make_url(self.place)) as database:
                database.connection.exec_driver_sql(f"SET TRANSACTION SNAPSHOT '{self.proof}'")
                _keep_stored_order(database)
                yield database


def access_to(database: Database) -> Access | None:
    """None inside a transaction of SQLite's, which has no way to share its snapshot."""
    connection = database.connection
    if database.is_sqlite:
        if database.driver.in_transaction:
            return None
        # Not the file that was named, if that had to be unpacked or copied.
        file = Path(connection.exec_driver_sql("PRAGMA database_list").all()[0][2])
        return Access(file, file.stat().st_ino)
    url = connection.engine.url.render_as_string(hide_password=False)
    return Access(url, connection.exec_driver_sql("SELECT pg_export_snapshot()").scalar_one())


def pages_of(database: Database, selection: Selection) -> list[Page] | None:
    """None for a table that can only be read from end to end."""
    connection = database.connection
    if database.is_sqlite:
        return list(_row_ranges(database, selection)) if _has_row_ids(database, selection.table) else None
    if connection.dialect.name != "postgresql" or (connection.dialect.server_version_info or ()) < FIRST_TO_SEEK_BLOCKS:
        return None
    if (blocks := connection.execute(BLOCKS, {"schema": selection.schema, "name": selection.table}).scalar()) is None:
        return None
    _keep_stored_order(database)
    step = max(PAGE_ROWS // ROWS_A_BLOCK, 1)
    return [Page(first, first + step - 1) for first in range(0, blocks, step)]


def fetch_page(database: Database, selection: Selection, page: Page) -> list[Row]:
    """One long query would lock a running bot out of SQLite. It then keeps its events in memory and loses them."""
    if not database.is_sqlite:
        blocks = sa.text(f"ctid >= '({page.first},0)' AND ctid < '({page.last + 1},0)'")
        return database.fetch(selection.query().where(blocks))
    row_id = sa.literal_column(ROW_ID, sa.Integer)
    return database.fetch(selection.query().where(row_id.between(page.first, page.last)).order_by(row_id))


def stream_rows(database: Database, selection: Selection) -> tuple[int, Iterator[list[Row]]]:
    """About how many pages of rows there are, and those pages."""
    total = _count(database, selection)
    result = database.connection.execute(selection.query().execution_options(stream_results=True))
    return -(-total // PAGE_ROWS), (list(map(tuple, rows)) for rows in result.partitions(PAGE_ROWS))


def _keep_stored_order(database: Database) -> None:
    for setting in ("synchronize_seqscans = off", "max_parallel_workers_per_gather = 0"):
        database.connection.exec_driver_sql(f"SET LOCAL {setting}")


def _row_ranges(database: Database, selection: Selection) -> Iterator[Page]:
    """Rows that a running bot adds later are left for the next read."""
    row_id = sa.literal_column(ROW_ID, sa.Integer)
    ids = sa.select(row_id).select_from(sa.table(selection.table)).limit(1)

    def found(query: Any) -> Any:
        return database.connection.execute(query).scalar()

    first, end = found(ids.order_by(row_id)), found(ids.order_by(row_id.desc()))
    # Counting rows off takes a pass over them, which is needless where the ids have few gaps.
    is_dense = first is not None and end - first < 2 * _count(database, selection)
    while first is not None and first <= end:
        leap, steps = (PAGE_ROWS - 1, 0) if is_dense else (0, PAGE_ROWS - 1)
        last = found(ids.where(row_id.between(min(first + leap, end), end)).order_by(row_id).offset(steps))
        last = end if last is None else last
        if last < first:
            raise InputError(f"{database.name}: its rows are out of order. Mend it with sqlite3's .recover.")
        yield Page(first, last, next(iter(database.fetch(selection.query().where(row_id == last))), ()))
        first = last + 1


def _count(database: Database, selection: Selection) -> int:
    counting = sa.select(sa.func.count()).select_from(sa.table(selection.table, schema=selection.schema))
    return database.connection.execute(counting).scalar_one()


def _has_row_ids(database: Database, table: str) -> bool:
    """Any mention is WITHOUT ROWID, or a column that hides the real one."""
    query = sa.text("SELECT sql NOT LIKE '%ROWID%' FROM sqlite_master WHERE type = 'table' AND name = :name")
    return bool(database.connection.execute(query, {"name": table}).scalar())
