"""Who did what to a booking."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from maitre.database.tables import amendments, bookings
from maitre.restaurant.book import Book
from maitre.restaurant.records import TERMS, Author, Booking, state_of


@dataclass(frozen=True)
class Entry:
    """`before` and `after` are as `state_of` gives them. The entry that made the booking has no `before`."""

    at: float
    by: Author
    before: dict[str, Any] | None
    after: dict[str, Any]


def as_it_was(book: Book, booking: Booking, version: int) -> Booking:
    """With the terms that it had at an earlier version."""
    state = history_of(book, booking)[version].after
    terms = {name: state[name] for name in TERMS}
    terms["start"] = datetime.fromtimestamp(terms["start"], book.restaurant.timezone)
    return replace(booking, **terms, version=version)


def history_of(book: Book, booking: Booking) -> list[Entry]:
    """Oldest first."""
    which = bookings.c.reference == booking.reference
    created_at = book.connection.execute(sa.select(bookings.c.created_at).where(which)).scalar_one()
    rows = book.connection.execute(sa.select(amendments).join(bookings).where(which).order_by(amendments.c.made_at))
    after, entries = state_of(booking), []
    for row in reversed(rows.all()):
        before = after | row.before  # Rows from before the third migration don't say the tables.
        entries.append(Entry(row.made_at, row.made_by, before, after))
        after = before
    return [Entry(created_at, booking.made_by, None, after), *reversed(entries)]
