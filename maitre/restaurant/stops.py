"""Days for which the staff have stopped online bookings, from some moment of the service on."""

from __future__ import annotations

import time
from datetime import date, datetime

import sqlalchemy as sa

from maitre.database.tables import stops
from maitre.restaurant.book import Book

OF_THE_DAY = (stops.c.book_id == sa.bindparam("book")) & (stops.c.day == sa.bindparam("on"))
SINCE = sa.select(stops.c.since).where(OF_THE_DAY)


def stopped_from(book: Book, day: date) -> datetime | None:
    instant = book.connection.execute(SINCE, {"book": book.id, "on": day.isoformat()}).scalar()
    return None if instant is None else datetime.fromtimestamp(instant, book.restaurant.timezone)


def stop(book: Book, day: date, since: datetime) -> None:
    resume(book, day)
    row = {"book_id": book.id, "day": day.isoformat(), "since": int(since.timestamp()), "made_at": time.time()}
    book.connection.execute(stops.insert().values(row))


def resume(book: Book, day: date) -> None:
    book.connection.execute(stops.delete().where(OF_THE_DAY), {"book": book.id, "on": day.isoformat()})
