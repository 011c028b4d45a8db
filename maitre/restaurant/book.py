"""The book: what is free, and who has which table. The caller owns the transaction."""

from __future__ import annotations

import secrets
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import REAL_BOOK
from maitre.database.tables import bookings, holds
from maitre.restaurant.description import GRAIN_MINUTES, Restaurant

# No vowels, so no words; and nothing that looks like another character.
REFERENCE_LETTERS = "CDFHJKMNPRTVWXY"
REFERENCE_DIGITS = "34679"


@dataclass(frozen=True)
class Request:
    name: str
    phone: str
    party_size: int
    start: datetime
    notes: str = ""


@dataclass(frozen=True)
class Booking:
    reference: str
    name: str
    phone: str
    party_size: int
    start: datetime
    status: str
    notes: str


@dataclass(frozen=True)
class Book:
    connection: Connection
    restaurant: Restaurant
    id: str = REAL_BOOK

    def free_starts(self, day: date, party_size: int) -> list[datetime]:
        starts = self.restaurant.starts(day)
        taken = self._taken(starts[0], starts[-1]) if starts else {}
        return [start for start in starts if self._free_tables(start, party_size, taken)]

    def reserve(
        self, request: Request, *, operation: str | None = None, conversation: str | None = None
    ) -> Booking | None:
        """Take the smallest free table, or return None. An operation that has booked already gets that booking."""
        if operation and (done := self.made_by(operation)):
            return done
        for table in self._free_tables(request.start, request.party_size, self._taken(request.start, request.start)):
            try:
                with self.connection.begin_nested():
                    return self._insert(request, table, operation, conversation)
            except sa.exc.IntegrityError:  # Another process was quicker.
                if operation and (done := self.made_by(operation)):
                    return done
        return None

    def cancel(self, reference: str) -> Booking | None:
        which = (bookings.c.book_id == self.id) & (bookings.c.reference == reference.upper())
        self.connection.execute(holds.delete().where(holds.c.booking_id.in_(sa.select(bookings.c.id).where(which))))
        self.connection.execute(bookings.update().where(which).values(status="cancelled"))
        return next(iter(self._select(which)), None)

    def made_by(self, operation: str) -> Booking | None:
        return next(iter(self._select(bookings.c.operation_id == operation)), None)

    def standing_from(self, conversation: str) -> list[Booking]:
        return self._select((bookings.c.conversation_id == conversation) & (bookings.c.status == "confirmed"))

    def all(self) -> list[Booking]:
        return self._select(sa.true())

    def _select(self, which: Any) -> list[Booking]:
        query = (
            sa.select(bookings).where(bookings.c.book_id == self.id, which).order_by(bookings.c.start, bookings.c.id)
        )
        zone = self.restaurant.timezone
        return [
            Booking(
                b.reference, b.name, b.phone, b.party_size, datetime.fromtimestamp(b.start, zone), b.status, b.notes
            )
            for b in self.connection.execute(query)
        ]

    def _stay(self, start: datetime) -> range:
        first = int(start.timestamp())
        return range(first, first + 60 * self.restaurant.stay_minutes, 60 * GRAIN_MINUTES)

    def _taken(self, first: datetime, last: datetime) -> dict[int, set[str]]:
        span = holds.c.instant.between(self._stay(first)[0], self._stay(last)[-1])
        taken = defaultdict(set)
        for hold in self.connection.execute(sa.select(holds).where(holds.c.book_id == self.id, span)):
            taken[hold.instant].add(hold.table_id)
        return taken

    def _free_tables(self, start: datetime, party_size: int, taken: dict[int, set[str]]) -> list[str]:
        busy = {table for instant in self._stay(start) for table in taken.get(instant, ())}
        return [table for table in self.restaurant.tables_for(party_size) if table not in busy]

    def _new_reference(self) -> str:
        while True:
            alphabets = (REFERENCE_LETTERS, REFERENCE_LETTERS, REFERENCE_DIGITS) * 2
            reference = "".join(map(secrets.choice, alphabets))
            if not self.connection.execute(sa.select(bookings.c.id).where(bookings.c.reference == reference)).first():
                return reference

    def _insert(self, request: Request, table: str, operation: str | None, conversation: str | None) -> Booking:
        row = bookings.insert().values(
            book_id=self.id,
            reference=self._new_reference(),
            operation_id=operation,
            conversation_id=conversation,
            name=request.name,
            phone=request.phone,
            party_size=request.party_size,
            start=int(request.start.timestamp()),
            status="confirmed",
            notes=request.notes,
            created_at=time.time(),
        )
        booking_id = self.connection.execute(row).inserted_primary_key[0]
        held = {"book_id": self.id, "table_id": table, "booking_id": booking_id}
        self.connection.execute(holds.insert(), [{**held, "instant": at} for at in self._stay(request.start)])
        return self._select(bookings.c.id == booking_id)[0]
