"""Read the tables of events in a database."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import chain, islice

from evaluation.errors import InputError
from evaluation.parallel.jobs import results
from evaluation.progress import Progress
from evaluation.readers.database import Database
from evaluation.readers.pages import Access, Page, Row, Selection, access_to, fetch_page, pages_of, stream_rows
from evaluation.readers.rasa.rows import TABLE_SHAPE, add_rows, event_columns
from evaluation.readers.rasa.shares import Part, add_part, as_part
from evaluation.readers.rasa.trails import EventLog

PAGES_A_JOB = 3
# A longer table is packed as it is read, as workers do it. That takes a little more time, and much less memory.
MOST_PAGES_UNPACKED = 300


def read_store(database: Database, progress: Progress, executor: Executor | None) -> list[EventLog]:
    tables = database.tables()
    logs = [
        read_event_table(database, Selection(schema, table, found), progress, executor)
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
    database: Database, selection: Selection, progress: Progress, executor: Executor | None
) -> EventLog:
    name = selection.table if selection.schema in (None, "public") else f"{selection.schema}.{selection.table}"
    log = EventLog(f"{database.name}, table {name}", table_kind(selection.columns))
    if (pages := pages_of(database, selection)) is None:
        total, fetched = stream_rows(database, selection)
    else:
        total, fetched = len(pages), (fetch_page(database, selection, page) for page in pages)
    if total <= (MOST_PAGES_UNPACKED if executor is None else PAGES_A_JOB):
        for rows in progress.over(fetched, f"Reading {name}", lambda count: count / max(total, 1)):
            add_rows(log, rows)
        return log
    parts = _parts(database, selection, pages, executor) if pages and executor else _parts_of_sent(fetched, executor)
    for part in progress.over(parts, f"Reading {name}", lambda count: count * PAGES_A_JOB / total):
        add_part(log, part)
    return log


def table_kind(columns: Sequence[str | None]) -> str:
    _, sender, type_name, *_ = columns
    if sender == "conversation_id":
        return "Rasa X database"
    return "Rasa SQL tracker store" if type_name else "Rasa SQL event broker table"


def _parts(database: Database, selection: Selection, pages: list[Page], executor: Executor) -> Iterator[Part]:
    """Workers fetch the pages themselves. Once one of them can't, this process fetches the rest and sends them."""
    access, done = access_to(database), 0
    jobs = ((access, selection, pages[first : first + PAGES_A_JOB]) for first in range(0, len(pages), PAGES_A_JOB))
    for part in results(executor, _fetched_part, jobs) if access else ():
        if part is None:
            break
        done += PAGES_A_JOB
        yield part
    yield from _parts_of_sent((fetch_page(database, selection, page) for page in pages[done:]), executor)


def _parts_of_sent(fetched: Iterator[list[Row]], executor: Executor | None) -> Iterator[Part]:
    stretches = (chain(rows, chain.from_iterable(islice(fetched, PAGES_A_JOB - 1))) for rows in fetched)
    return results(executor, _part_of, ((list(rows),) for rows in stretches)) if executor else map(_part_of, stretches)


def _fetched_part(access: Access, selection: Selection, pages: list[Page]) -> Part | None:
    try:
        with access.opened() as database:
            fetched = [fetch_page(database, selection, page) for page in pages]
    except (InputError, OSError):
        return None
    return _part_of(chain(*fetched)) if all(map(Page.ends_with, pages, fetched)) else None


def _part_of(rows: Iterable[Row]) -> Part:
    add_rows(log := EventLog("", ""), rows)
    return as_part(log)
