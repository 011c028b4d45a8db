"""The real bot with a home of its own, where each conversation gets a fixed clock and a fresh book."""

from __future__ import annotations

import json
import logging
import sys
import tempfile
import time
import traceback
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa
from threadpoolctl import threadpool_limits

from evaluation.bots import Bot, Reply, TurnFailed
from evaluation.deadline import DEFAULT_SECONDS, TimedOut, reply_within
from evaluation.study.log import ConversationLog
from evaluation.study.terms import Origin
from maitre import logs
from maitre.actions.house import House
from maitre.database import tables
from maitre.database.connection import Database
from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, Request

BOOK = CHANNEL = "trial"


@dataclass(frozen=True)
class Exchange:
    """One message and what came of it.

    reply: None where `failure` says why there was none.
    events: Rasa's, as JSON. called: the custom actions that ran, those inside a form or a slot mapping too.
    crashes: what actions raised, each as its type, message and place.
    """

    text: str
    reply: Reply | None
    failure: str | None
    events: list[dict[str, Any]]
    called: list[str]
    crashes: list[str]
    timed_out: bool = False


class Stage:
    """One conversation at a time. `bot` is set by whoever opens the stage, and must record to its home."""

    bot: Bot
    domain: dict[str, Any]  # the embedded bot's, as Rasa's `/domain` route gives it

    def __init__(self, house: House, timeout: float = DEFAULT_SECONDS) -> None:
        self.house, self.timeout = house, timeout
        self.sender, self._seen = "", 0
        self._called: list[str] = []
        self._raised: list[BaseException] = []

    def begin(self, origin: Origin, now: datetime, *, sender: str | None = None) -> None:
        """References are unique across books, so the last book is emptied and a trial may name its own."""
        self.sender = sender or uuid.uuid4().hex
        np.random.seed(0)  # Rasa draws a response's variant from NumPy's global generator.
        with self.house.database.write() as connection:
            ours = sa.select(tables.bookings.c.id).where(tables.bookings.c.book_id == BOOK)
            connection.execute(tables.amendments.delete().where(tables.amendments.c.booking_id.in_(ours)))
            for table in (tables.holds, tables.claims, tables.bookings):
                connection.execute(table.delete().where(table.c.book_id == BOOK))
            ConversationLog(connection, self.sender).start(CHANNEL, origin=origin, book_id=BOOK, clock=now.isoformat())

    def give(self, request: Request, reference: str | None = None) -> Booking | None:
        """Put a booking in the book, as the staff would. None means that no table is free."""
        with self.house.database.write() as connection:
            book = Book(connection, self.house.restaurant, BOOK)
            if (booking := book.reserve(request)) is None or reference is None:
                return booking
            mine = tables.bookings.c.reference == booking.reference
            connection.execute(tables.bookings.update().where(mine).values(reference=reference))
            return book.find(reference)

    def bookings(self) -> list[Booking]:
        """Cancelled ones too, in order of time."""
        with self.house.database.read() as connection:
            return Book(connection, self.house.restaurant, BOOK).all()

    def say(self, text: str) -> Exchange:
        self._called, self._raised = [], []
        reply, failure, timed_out, sent = None, None, False, time.monotonic()
        # An action may print, and spoil --json.
        with logs.diverted(logging.ERROR, self._note_crash), redirect_stdout(sys.stderr):
            try:
                reply = reply_within(self.timeout, self.bot, self.sender, text)
            except TurnFailed as error:
                failure, timed_out = str(error), isinstance(error, TimedOut)
        delay, events = time.monotonic() - sent, self._new_events()
        if heard := next((event["message_id"] for event in events if event["event"] == "user"), None):
            with self.house.database.write() as connection:
                ConversationLog(connection, self.sender).set_delay(heard, delay)
        crashes = list(dict.fromkeys(map(_cause, self._raised)))
        return Exchange(text, reply, failure, events, self._called, crashes, timed_out)

    def watch(self, action: str, raised: Exception | None) -> None:
        self._called.append(action)
        self._raised += [raised] if raised else []

    def _note_crash(self, record: logging.LogRecord) -> None:
        """The bot logs a crash and apologises. A trial must know of it, and reports it in its own place."""
        if error := record.exc_info[1] if record.exc_info else getattr(record, "raised", None):
            self._raised.append(error)

    def _new_events(self) -> list[dict[str, Any]]:
        events = tables.events.c
        query = sa.select(events.id, events.data).where(events.sender_id == self.sender, events.id > self._seen)
        with self.house.database.read() as connection:
            rows = connection.execute(query.order_by(events.id)).all()
        self._seen = rows[-1].id if rows else self._seen
        return [json.loads(row.data) for row in rows]


@contextmanager
def open_stage(
    model: Path, project: Path, restaurant: Restaurant, *, home: Path | None = None, timeout: float = DEFAULT_SECONDS
) -> Iterator[Stage]:
    """With the embedded bot. Unless a `home` is named, nothing is kept."""
    from maitre.runtime.embedded import EmbeddedBot

    with ExitStack() as stack:
        home = home or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="maitre-")))
        stage = Stage(House(restaurant, Database(home, durable=False)), timeout)
        stack.callback(stage.house.database.close)
        with redirect_stdout(sys.stderr):
            stage.bot = bot = EmbeddedBot(model, project, stage.house, stage.watch)
        stage.domain = bot.domain()
        stack.enter_context(threadpool_limits(1))  # BLAS's idle threads spin, and would starve the other workers.
        yield stage


def _cause(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "site-packages" not in frame.filename][-1:] or frames[-1:]
    place = "".join(f" ({Path(frame.filename).name}, line {frame.lineno})" for frame in ours)
    return f"{type(error).__name__}: {str(error).splitlines()[0] if str(error) else ''}{place}"
