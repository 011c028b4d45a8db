"""The book: what is free, and who has which table. The caller owns the transaction."""

from __future__ import annotations

import contextlib
import secrets
import time
import uuid
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import REAL_BOOK
from maitre.database.tables import amendments, bookings, claims, holds
from maitre.restaurant.description import GRAIN_MINUTES, Restaurant

# No vowels, so no words; and nothing that looks like another character.
REFERENCE_LETTERS = "CDFHJKMNPRTVWXY"
REFERENCE_DIGITS = "34679"
REFERENCE_ALPHABETS = (REFERENCE_LETTERS, REFERENCE_LETTERS, REFERENCE_DIGITS) * 2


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

    def free_starts(self, day: date, party_size: int, moving: str | None = None) -> list[datetime]:
        """`moving` is the reference of a booking that doesn't block itself."""
        starts = self.restaurant.starts(day)
        taken = self._taken(starts[0], starts[-1], moving) if starts else {}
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

    def change(self, reference: str, request: Request, *, operation: str, conversation: str) -> Booking | None:
        """Return the changed booking. With None, no table was free and the booking keeps the one that it had."""
        if done := self.made_by(operation):
            return done
        before = self.find(reference)
        if before is None or before.status != "confirmed":
            return None
        stays = (before.party_size, before.start.timestamp()) == (request.party_size, request.start.timestamp())
        free = self._free_tables(
            request.start, request.party_size, self._taken(request.start, request.start, reference)
        )
        tables: list[str | None] = [None] if stays else [*free]
        for table in tables:
            # Another process may be quicker to the table.
            with contextlib.suppress(sa.exc.IntegrityError), self.connection.begin_nested():
                booking_id = self._amend(before, _columns(request), operation, conversation)
                if table:
                    self.connection.execute(holds.delete().where(holds.c.booking_id == booking_id))
                    self._hold(booking_id, table, request.start)
                return self.find(reference)
        return None

    def cancel(
        self, reference: str, *, operation: str | None = None, conversation: str | None = None
    ) -> Booking | None:
        before = self.find(reference)
        if before and before.status == "confirmed":
            booking_id = self._amend(before, {"status": "cancelled"}, operation or uuid.uuid4().hex, conversation)
            self.connection.execute(holds.delete().where(holds.c.booking_id == booking_id))
        return self.find(reference)

    def find(self, reference: str) -> Booking | None:
        return next(iter(self._select(bookings.c.reference == reference.upper())), None)

    def made_by(self, operation: str) -> Booking | None:
        """The booking that an operation made, changed or cancelled."""
        amended = sa.select(amendments.c.booking_id).where(amendments.c.operation_id == operation)
        return next(iter(self._select((bookings.c.operation_id == operation) | bookings.c.id.in_(amended))), None)

    def known_to(self, conversation: str) -> list[Booking]:
        """The bookings that a conversation made, or gave the reference and phone number of."""
        claimed = sa.select(claims.c.reference).where(claims.c.conversation_id == conversation, claims.c.matched)
        return self._select((bookings.c.conversation_id == conversation) | bookings.c.reference.in_(claimed))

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

    def _taken(self, first: datetime, last: datetime, moving: str | None = None) -> dict[int, set[str]]:
        span = holds.c.instant.between(self._stay(first)[0], self._stay(last)[-1])
        if moving:
            span &= holds.c.booking_id.not_in(sa.select(bookings.c.id).where(bookings.c.reference == moving))
        taken = defaultdict(set)
        for hold in self.connection.execute(sa.select(holds).where(holds.c.book_id == self.id, span)):
            taken[hold.instant].add(hold.table_id)
        return taken

    def _free_tables(self, start: datetime, party_size: int, taken: dict[int, set[str]]) -> list[str]:
        busy = {table for instant in self._stay(start) for table in taken.get(instant, ())}
        return [table for table in self.restaurant.tables_for(party_size) if table not in busy]

    def _new_reference(self) -> str:
        while True:
            reference = "".join(map(secrets.choice, REFERENCE_ALPHABETS))
            if not self.connection.execute(sa.select(bookings.c.id).where(bookings.c.reference == reference)).first():
                return reference

    def _insert(self, request: Request, table: str, operation: str | None, conversation: str | None) -> Booking:
        row = bookings.insert().values(
            book_id=self.id,
            reference=self._new_reference(),
            operation_id=operation,
            conversation_id=conversation,
            status="confirmed",
            created_at=time.time(),
            **_columns(request),
        )
        booking_id = self.connection.execute(row).inserted_primary_key[0]
        self._hold(booking_id, table, request.start)
        return self._select(bookings.c.id == booking_id)[0]

    def _hold(self, booking_id: int, table: str, start: datetime) -> None:
        held = {"book_id": self.id, "table_id": table, "booking_id": booking_id}
        self.connection.execute(holds.insert(), [{**held, "instant": at} for at in self._stay(start)])

    def _amend(self, before: Booking, columns: dict[str, Any], operation: str, conversation: str | None) -> int:
        which = bookings.c.reference == before.reference
        booking_id = self.connection.execute(sa.select(bookings.c.id).where(which)).scalar_one()
        self.connection.execute(bookings.update().where(which).values(columns))
        self.connection.execute(
            amendments.insert().values(
                operation_id=operation,
                booking_id=booking_id,
                conversation_id=conversation,
                before=_columns(before) | {"status": before.status},
                made_at=time.time(),
            )
        )
        return booking_id


def _columns(booking: Request | Booking) -> dict[str, Any]:
    columns = {name: getattr(booking, name) for name in ("name", "phone", "party_size", "notes")}
    return columns | {"start": int(booking.start.timestamp())}
