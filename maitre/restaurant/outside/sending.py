"""Take a write to the booking system, and its answer to the book. No connection is held in between."""

from __future__ import annotations

import contextlib
import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from evaluation.study.log import ConversationLog
from maitre.database.connection import Database
from maitre.database.failures import OUT_OF_REACH, report_failure
from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.outside.caller import LONGEST_SECONDS, Caller, SystemFailed
from maitre.restaurant.outside.unsettled import Write, drop, keep, unsettled
from maitre.restaurant.records import Booking, Placing
from maitre.restaurant.system import BookingRequest

FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 2, 300
ERRANDS = {"create": "booking", "change": "change", "cancel": "cancellation"}

logger = logging.getLogger(__name__)


class Unsettled(Exception):
    """Nobody knows whether a write was done. The message is for the staff."""

    def __init__(self, write: Write, cause: str) -> None:
        super().__init__(
            f"{cause} So the {ERRANDS[write.method]} {'' if write.method == 'create' else 'of '}{write.reference} "
            "may or may not be in it. Maitre keeps sending it until it is answered, so don't enter it again."
        )


@dataclass(frozen=True)
class Sender:
    caller: Caller
    database: Database
    restaurant: Restaurant

    def send(self, write: Write) -> bool | None:
        """Whether it was done. None means that another write came first, so that this one wasn't sent."""
        with self.database.write() as connection:
            if _is_overtaken(write, Book(connection, self.restaurant)):
                return None
            keep(connection, write)
        return self.settle(write, is_new=True)

    def settle(self, write: Write, *, is_new: bool = False, seconds: float | None = None) -> bool:
        end = end_of(write.request.start, write.stay_minutes)
        request = BookingRequest(**vars(write.request), end=end, reference=write.reference, operation=write.key)
        try:
            is_done = self.caller.write(write.method, request, seconds)
        except SystemFailed as failure:
            with contextlib.suppress(*OUT_OF_REACH):
                if self._is_given_up(write, failure, is_unsent=is_new and not failure.begun):
                    raise
            raise Unsettled(write, str(failure)) from None
        try:
            with self.database.write() as connection:
                drop(connection, write.reference, write.key)
                if is_done:
                    _enter(write, Book(connection, self.restaurant))
        except OUT_OF_REACH as error:
            report_failure(logger, "Keeping the booking system's answer", error)
            raise Unsettled(write, "Maitre's database couldn't keep the booking system's answer.") from None
        return is_done

    def settle_the_due(self) -> Iterator[tuple[Write, bool]]:
        """Nobody waits for these, so a system that is always slower than its time limit can still answer."""
        with self.database.read() as connection:
            writes = unsettled(Book(connection, self.restaurant))
        for write in writes:
            # One that has yet to fail may be on its way.
            backoff = min(FIRST_WAIT_SECONDS * 2 ** min(write.failures - 1, 10), LONGEST_WAIT_SECONDS)
            if time.time() >= write.tried_at + (backoff if write.failures else 2 * self.caller.seconds):
                with self.database.read() as connection:
                    if write not in unsettled(Book(connection, self.restaurant)):
                        continue
                with contextlib.suppress(Unsettled):
                    yield write, self.settle(write, seconds=LONGEST_SECONDS)

    def _is_given_up(self, write: Write, failure: SystemFailed, *, is_unsent: bool) -> bool:
        """Note a failure. Only a write that the system has never seen is given up."""
        with self.database.write() as connection:
            if drop(connection, write.reference, write.key) and not is_unsent:
                keep(connection, replace(write, tried_at=time.time(), failures=write.failures + 1, error=str(failure)))
        return is_unsent


def end_of(start: datetime, minutes: int) -> datetime:
    """By the time that passes, though the clocks change."""
    return datetime.fromtimestamp(start.timestamp() + 60 * minutes, start.tzinfo)


def _is_overtaken(write: Write, book: Book) -> bool:
    if any(other.reference == write.reference or other.operation == write.operation for other in unsettled(book)):
        return True
    standing = book.find(write.reference)
    return (standing and standing.version) != write.version or bool(book.made_by(write.operation))


def _enter(write: Write, book: Book) -> None:
    """The system has said yes, so no lack of a table keeps it out of the book."""
    before, operation, request = book.find(write.reference), write.operation, write.request
    if book.made_by(operation):
        return
    log = ConversationLog(book.connection, write.conversation or "")
    chat = write.conversation if write.conversation and log.conversation() else None  # It may have been erased.
    if write.method == "cancel":
        book.cancel(write.reference, operation=operation, conversation=chat)
    else:
        for placing in _placings(write, before, book):
            if (
                book.reserve(
                    request, operation=operation, conversation=chat, placing=placing, reference=write.reference
                )
                if write.method == "create"
                else book.change(write.reference, request, operation=operation, conversation=chat, placing=placing)
            ):
                break
    if chat and write.task:
        log.set_task(write.task, ERRANDS[write.method], "completed", source="book", reference=write.reference)


def _placings(write: Write, before: Booking | None, book: Book) -> Iterator[Placing]:
    """The staff's choice, then the best of the file's tables that is free, and then none."""
    start, party_size = write.request.start, write.request.party_size
    vacancy = book.vacancy(start, start, before)
    overruled = before.overruled if before and vacancy.asks_no_more(start, party_size) else ()
    if write.placing:
        overruled = write.placing.overruled
        yield write.placing
    if tables := vacancy.tables(start, party_size) or book.restaurant.room.seat(party_size, vacancy.busy(start)):
        yield Placing(tables, overruled)
    yield Placing((), overruled)
