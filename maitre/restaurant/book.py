"""The book: what is free, and who has which table. The caller owns the transaction."""

from __future__ import annotations

import contextlib
import secrets
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, ClassVar

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import REAL_BOOK
from evaluation.study.terms import REFERENCE_ALPHABETS
from maitre.database.tables import amendments, bookings, holds
from maitre.restaurant import outbox, queries
from maitre.restaurant.description import GRAIN_MINUTES, LONGEST_STAY_MINUTES, Restaurant
from maitre.restaurant.records import Arrival, Author, Booking, Placing, Request, state_of, terms_of
from maitre.restaurant.room import Tables
from maitre.restaurant.vacancy import Vacancy

LINK_BYTES = 18


@dataclass(frozen=True)
class Book:
    """A write with a `conversation` is the bot's, and one without is the staff's."""

    connection: Connection
    restaurant: Restaurant
    id: str = REAL_BOOK
    counts_tables: ClassVar[bool] = True  # whether its tables and covers decide what is free

    def free_starts(self, day: date, party_size: int, moving: str | None = None) -> list[datetime]:
        """`moving` is the reference of a booking that doesn't block itself."""
        if not (starts := self.restaurant.starts(day)):
            return []
        vacancy = self.vacancy(starts[0], starts[-1], self.find(moving) if moving else None)
        return [start for start in starts if vacancy.tables(start, party_size) is not None]

    def look_ahead(self, days: Iterable[date], party_size: int, moving: str | None = None) -> None:
        """Say which days are about to be asked for, where it is cheaper to ask for all at once."""

    def vacancy(self, first: datetime, last: datetime, moving: Booking | None = None) -> Vacancy:
        """For stays that start from `first` to `last`."""
        moving = moving if moving and moving.holds_its_tables else None
        reach = max(self.restaurant.stay_minutes, self.restaurant.step_minutes)
        span = {"first": int(first.timestamp()) - 60 * LONGEST_STAY_MINUTES, "last": int(last.timestamp()) + 60 * reach}
        which = {"book": self.id, "moving": moving.reference if moving else "", **span}
        taken: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        arriving: Counter[int] = Counter()
        for start, minutes, party_size, tables in self.connection.execute(queries.STAYS, which).all():
            taken[start, start + 60 * (minutes or self.restaurant.stay_minutes)].update(tables)
            arriving[start] += party_size
        return Vacancy(self.restaurant, taken, arriving, moving)

    def other_tables(self, booking: Booking) -> Tables | None:
        """The smallest that are free for a booking's party at its time, when its own are lost."""
        busy = self.vacancy(booking.start, booking.start, booking).busy(booking.start)
        return self.restaurant.room.seat(booking.party_size, busy)

    def reserve(
        self,
        request: Request,
        *,
        operation: str | None = None,
        conversation: str | None = None,
        placing: Placing | None = None,
        reference: str | None = None,
    ) -> Booking | None:
        """Take the smallest free table, or return None. An operation that has booked already gets that booking."""
        if operation and (done := self.made_by(operation)):
            return done
        for option in [placing] if placing else self._placings(request):
            try:
                with self.connection.begin_nested():
                    return self._insert(request, option, operation, conversation, reference)
            except sa.exc.IntegrityError:  # Another process was quicker.
                if operation and (done := self.made_by(operation)):
                    return done
        return None

    def change(
        self,
        reference: str,
        request: Request,
        *,
        operation: str,
        conversation: str | None = None,
        placing: Placing | None = None,
        by: Author | None = None,
    ) -> Booking | None:
        """Return the changed booking. With None, no table was free and the booking keeps the one that it had."""
        if done := self.made_by(operation):
            return done
        before = self.find(reference)
        if before is None or not before.holds_its_tables:
            return None
        for option in [placing] if placing else self._placings(request, before):
            after = replace(before, **vars(request), **vars(option))
            if not (before.starts_at(request.start) and before.tables == option.tables):
                after = replace(after, stay_minutes=self.restaurant.stay_minutes)
            if changed := self._amend(before, after, operation, conversation, by):
                return changed
        return None

    def cancel(
        self, reference: str, *, operation: str | None = None, conversation: str | None = None
    ) -> Booking | None:
        before = self.find(reference)
        if before and before.status == "confirmed":
            return self._amend(before, replace(before, status="cancelled"), operation or uuid.uuid4().hex, conversation)
        return before

    def mark(self, booking: Booking, arrival: Arrival | None, tables: Tables) -> Booking | None:
        """A party that left or never came frees its tables. To undo that, they must be free."""
        if booking.arrival == arrival:
            return booking
        return self._amend(booking, replace(booking, arrival=arrival, tables=tables), uuid.uuid4().hex, None)

    def find(self, reference: str) -> Booking | None:
        return next(self._select(queries.BY_REFERENCE, wanted=reference.upper()), None)

    def linked(self, link: str) -> Booking | None:
        return next(self._select(queries.BY_LINK, wanted=link), None)

    def made_by(self, operation: str) -> Booking | None:
        """The booking that an operation made, changed or cancelled."""
        return next(self._select(queries.BY_OPERATION, wanted=operation), None)

    def has_just_sent(self, operation: str) -> bool:
        """Whether it went to a booking system during this very turn or request."""
        return False

    def is_unsettled(self, conversation: str) -> bool:
        """Whether a booking system has yet to answer a write to one of its bookings."""
        return False

    def known_to(self, conversation: str) -> list[Booking]:
        """The bookings that a conversation made, or gave the reference and phone number of."""
        return list(self._select(queries.BY_CONVERSATION, wanted=conversation))

    def coming_for(self, phone: str, now: datetime) -> list[Booking]:
        return list(self._select(queries.COMING_BY_PHONE, wanted=phone, first=int(now.timestamp())))

    def all(self) -> list[Booking]:
        return list(self._select(queries.ALL))

    def served(self, first: date, last: date) -> list[Booking]:
        """The bookings of those days' services, which may run past midnight."""
        zone = self.restaurant.timezone
        ends = (datetime.combine(day, datetime.min.time(), zone) for day in (first, last + timedelta(days=2)))
        since, until = (int(end.timestamp()) for end in ends)
        near = self._select(queries.BETWEEN, first=since, last=until)
        return [booking for booking in near if first <= self.restaurant.service_day(booking.start) <= last]

    def awaited(self, now: datetime) -> list[Booking]:
        """Those that hold a table now or later."""
        recent = self._select(queries.HOLDING_AFTER, first=int(now.timestamp()) - 60 * LONGEST_STAY_MINUTES)
        return [booking for booking in recent if booking.end.timestamp() > now.timestamp()]

    def _select(self, query: Any, **values: Any) -> Iterator[Booking]:
        for row in self.connection.execute(query, {"book": self.id, **values}).all():
            stored = {name: getattr(row, name) for name in Booking.__dataclass_fields__}
            stored["start"] = datetime.fromtimestamp(row.start, self.restaurant.timezone)
            stored["stay_minutes"] = row.stay_minutes or self.restaurant.stay_minutes
            stored["tables"], stored["overruled"] = tuple(row.tables), tuple(row.overruled)
            yield Booking(**stored)

    def _placings(self, request: Request, moving: Booking | None = None) -> Iterator[Placing]:
        """The best, and then the best that is left each time that another process was quicker to it."""
        tried: list[Placing] = []
        while True:
            vacancy = self.vacancy(request.start, request.start, moving)
            tables = vacancy.tables(request.start, request.party_size)
            kept = moving.overruled if moving and vacancy.asks_no_more(request.start, request.party_size) else ()
            if tables is None or Placing(tables, kept) in tried:
                return
            tried.append(Placing(tables, kept))
            yield tried[-1]

    def _new_reference(self) -> str:
        while True:
            reference = "".join(map(secrets.choice, REFERENCE_ALPHABETS))
            if not self.connection.execute(sa.select(bookings.c.id).where(bookings.c.reference == reference)).first():
                return reference

    def _insert(
        self, request: Request, placing: Placing, operation: str | None, conversation: str | None, reference: str | None
    ) -> Booking:
        booking = Booking(
            reference=reference or self._new_reference(),
            status="confirmed",
            stay_minutes=self.restaurant.stay_minutes,
            made_by="bot" if conversation else "staff",
            link=secrets.token_urlsafe(LINK_BYTES),
            **vars(request),
            **vars(placing),
        )
        made = {"book_id": self.id, "operation_id": operation, "conversation_id": conversation}
        row = vars(booking) | state_of(booking) | made | {"created_at": time.time()}
        self._hold(self.connection.execute(bookings.insert(), row).inserted_primary_key[0], booking)
        self._tell_the_owner("booking", booking, None, booking.made_by)
        return booking

    def _amend(
        self, before: Booking, after: Booking, operation: str, conversation: str | None, by: Author | None = None
    ) -> Booking | None:
        """None where a table that it needs is taken."""
        after, by = replace(after, version=before.version + 1), by or ("bot" if conversation else "staff")
        which = bookings.c.reference == before.reference
        booking_id = self.connection.execute(sa.select(bookings.c.id).where(which)).scalar_one()
        made = {"operation_id": operation, "conversation_id": conversation, "made_by": by, "made_at": time.time()}
        with contextlib.suppress(sa.exc.IntegrityError), self.connection.begin_nested():
            self.connection.execute(bookings.update().where(which).values(vars(after) | state_of(after)))
            self.connection.execute(amendments.insert().values(booking_id=booking_id, before=state_of(before), **made))
            self.connection.execute(holds.delete().where(holds.c.booking_id == booking_id))
            self._hold(booking_id, after)
            if after.status != before.status:
                self._tell_the_owner("cancellation", after, None, by)
            elif terms_of(after) != terms_of(before):
                self._tell_the_owner("change", after, before, by)
            return after
        return None

    def _hold(self, booking_id: int, booking: Booking) -> None:
        stay = range(int(booking.start.timestamp()), int(booking.end.timestamp()), 60 * GRAIN_MINUTES)
        rows = [{"instant": instant, "table_id": table} for table in booking.tables for instant in stay]
        if rows and booking.holds_its_tables:
            self.connection.execute(holds.insert().values(book_id=self.id, booking_id=booking_id), rows)

    def _tell_the_owner(self, event: outbox.Event, booking: Booking, before: Booking | None, by: Author) -> None:
        if self.id == REAL_BOOK:
            facts = {"by": by, "booking": outbox.shown(booking), "before": before and outbox.shown(before)}
            outbox.queue(self.connection, self.restaurant, event, facts)
