"""The real book, where a booking system says what is free and has the last word on each write."""

from __future__ import annotations

import functools
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import ClassVar

from maitre.restaurant.book import Book
from maitre.restaurant.outside.sending import Sender, end_of
from maitre.restaurant.outside.unsettled import Write, unsettled
from maitre.restaurant.outside.waiting import Heard, NeedsTheSystem, heard
from maitre.restaurant.records import Arrival, Author, Booking, Placing, Request, terms_of
from maitre.restaurant.room import Tables
from maitre.restaurant.system import BookingRequest


@dataclass(frozen=True, kw_only=True)
class Mirror(Book):
    """What it can't answer from its rows raises `NeedsTheSystem`. A write completes the chat's `task`."""

    sender: Sender
    task: str | None = None
    heard: Heard = field(default_factory=heard)
    counts_tables: ClassVar[bool] = False

    def free_starts(self, day: date, party_size: int, moving: str | None = None) -> list[datetime]:
        self.look_ahead([day], party_size, moving)
        free = self.heard.free.get((day, party_size, moving), set()) - self.heard.refused
        return [start for start in self.restaurant.starts(day) if start.timestamp() in free]

    def look_ahead(self, days: Iterable[date], party_size: int, moving: str | None = None) -> None:
        new = [day for day in days if (day, party_size, moving) not in self.heard.free and self.restaurant.starts(day)]
        if new:
            raise NeedsTheSystem(functools.partial(self._ask, new, party_size, moving))

    def made_by(self, operation: str) -> Booking | None:
        self._settle_first(operation=operation)
        return super().made_by(operation)

    def has_just_sent(self, operation: str) -> bool:
        return operation in self.heard.sent

    def is_unsettled(self, conversation: str) -> bool:
        writes = unsettled(self)
        known = {booking.reference for booking in self.known_to(conversation)} if writes else set()
        return any(write.conversation == conversation or write.reference in known for write in writes)

    def reserve(
        self,
        request: Request,
        *,
        operation: str | None = None,
        conversation: str | None = None,
        placing: Placing | None = None,
        reference: str | None = None,
    ) -> Booking | None:
        assert operation, "Work that is begun again would book again."
        if (done := self.made_by(operation)) or self.has_just_sent(operation):
            return done
        reference, stay = reference or self._new_reference(), self.restaurant.stay_minutes
        raise self._sending(Write("create", reference, request, stay, operation, conversation, self.task, placing))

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
        if (done := self.made_by(operation)) or self.has_just_sent(operation):
            return done
        before = self._settled(reference)
        if before is None or not before.holds_its_tables:
            return None
        if terms_of(request) == terms_of(before):  # Only its table changes, and tables are the book's own.
            placing = placing or Placing(before.tables, before.overruled)
            return super().change(
                reference, request, operation=operation, conversation=conversation, placing=placing, by=by
            )
        stay = before.stay_minutes if before.starts_at(request.start) else self.restaurant.stay_minutes
        raise self._sending(
            Write(
                "change", before.reference, request, stay, operation, conversation, self.task, placing, before.version
            )
        )

    def cancel(
        self, reference: str, *, operation: str | None = None, conversation: str | None = None
    ) -> Booking | None:
        before = self._settled(reference)
        if before is None or before.status != "confirmed":
            return before
        terms = before.reference, before.request, before.stay_minutes
        operation = operation or uuid.uuid4().hex
        raise self._sending(Write("cancel", *terms, operation, conversation, self.task, version=before.version))

    def mark(self, booking: Booking, arrival: Arrival | None, tables: Tables) -> Booking | None:
        self._settle_first(reference=booking.reference)
        return super().mark(booking, arrival, tables)

    def _settled(self, reference: str) -> Booking | None:
        self._settle_first(reference=reference.upper())
        return self.find(reference)

    def _settle_first(self, *, operation: str | None = None, reference: str | None = None) -> None:
        for write in unsettled(self):
            if write.operation == operation or write.reference == reference:
                raise NeedsTheSystem(functools.partial(self._settle, write))

    def _sending(self, write: Write) -> NeedsTheSystem:
        return NeedsTheSystem(functools.partial(self._send, write))

    # These are called once the connection has been given up.

    def _ask(self, days: list[date], party_size: int, moving: str | None) -> None:
        stay, starts = self.restaurant.stay_minutes, (start for day in days for start in self.restaurant.starts(day))
        candidates = [
            BookingRequest(start=start, end=end_of(start, stay), party_size=party_size, reference=moving or "")
            for start in starts
        ]
        free = self.sender.caller.free(candidates)
        self.heard.free.update({(day, party_size, moving): free for day in days})

    def _send(self, write: Write) -> None:
        if (is_done := self.sender.send(write)) is not None:
            self.heard.sent.add(write.operation)
            self._note(write, is_done=is_done)

    def _settle(self, write: Write) -> None:
        self._note(write, is_done=self.sender.settle(write))

    def _note(self, write: Write, *, is_done: bool) -> None:
        """A time that was just refused isn't offered again, whatever the system says is free."""
        self.heard.free.clear()
        if not is_done:
            self.heard.refused.add(write.request.start.timestamp())
