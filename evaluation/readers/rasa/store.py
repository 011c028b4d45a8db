"""Read the tables of events in a database."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from evaluation.errors import InputError
from evaluation.progress import Progress
from evaluation.readers.database import Database
from evaluation.readers.rasa.rows import TABLE_SHAPE, add_row, event_columns
from evaluation.readers.rasa.trails import EventLog

PAGE_ROWS = 10_000


def read_store(database: Database, progress: Progress) -> list[EventLog]:
    tables = database.tables()
    logs = [
        read_event_table(database, schema, table, found, progress)
        for (schema, table), columns in tables.items()
        if (found := event_columns(columns))
    ]
    return tables_with_events(database.name, logs, [table for _, table in tables])


def tables_with_events(source: str, logs: Sequence[EventLog], tables: Sequence[str]) -> list[EventLog]:
    if filled := [log for log in logs if log.kept]:
        return filled
    if logs:
        raise InputError(
            f"{logs[0].name}: it holds no Rasa events. Give the database that the bot's endpoints.yml names, "
            "with its -wal file if it has one."
        )
    held = f"Its tables are {', '.join(tables[:12])}{' and more' * (len(tables) > 12)}" if tables else "It has no table"
    raise InputError(f"{source}: this database holds no log. {held}. Give one that has {TABLE_SHAPE}.")


def read_event_table(
    database: Database, schema: str | None, name: str, columns: Sequence[str | None], progress: Progress
) -> EventLog:
    full_name = name if schema in (None, "public") else f"{schema}.{name}"
    log = EventLog(f"{database.name}, table {full_name}", table_kind(columns))
    table = sa.table(name, schema=schema)
    total = database.connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
    query = sa.select(*(sa.column(column) if column else sa.null().label(None) for column in columns))
    rows = _rows(database, query.select_from(table), name)
    for row in progress.over(rows, f"Reading {full_name}", lambda count: count / max(total, 1)):
        add_row(log, row)
    return log


def table_kind(columns: Sequence[str | None]) -> str:
    _, sender, type_name, *_ = columns
    if sender == "conversation_id":
        return "Rasa X database"
    return "Rasa SQL tracker store" if type_name else "Rasa SQL event broker table"


def _rows(database: Database, query: Any, table: str) -> Iterator[Sequence[Any]]:
    connection = database.connection
    if not database.is_sqlite or not _has_row_ids(database, table):
        for page in connection.execute(query.execution_options(stream_results=True)).partitions(PAGE_ROWS):
            yield from page
        return
    # One long query would lock out a running bot, which then keeps its events in memory and loses them.
    row_id, after = sa.literal_column("rowid", sa.Integer), -(2**63)
    query = query.add_columns(row_id).order_by(row_id).limit(PAGE_ROWS)
    while page := connection.execute(query.where(row_id > after)).all():
        yield from (row[:-1] for row in page)
        after = page[-1][-1]


def _has_row_ids(database: Database, table: str) -> bool:
    query = sa.text("SELECT sql NOT LIKE '%WITHOUT%ROWID%' FROM sqlite_master WHERE type = 'table' AND name = :name")
    return bool(database.connection.execute(query, {"name": table}).scalar())
