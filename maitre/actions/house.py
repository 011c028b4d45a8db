"""What the actions work on: the restaurant, its database and its clock."""

from __future__ import annotations

import functools
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from sqlalchemy.engine import Connection

from evaluation.metrics.encoder import load_encoder
from evaluation.study.log import Conversation, ConversationLog
from evaluation.study.tables import REAL_BOOK
from maitre import settings
from maitre.booking.diary import Diary
from maitre.database.connection import Database
from maitre.responders.panel import Panel
from maitre.responders.questions import Answerer
from maitre.restaurant.book import Book
from maitre.restaurant.claims import Wait, claim
from maitre.restaurant.description import Restaurant
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.outside.caller import Caller
from maitre.restaurant.outside.mirror import Mirror
from maitre.restaurant.outside.sending import Sender
from maitre.restaurant.records import Booking
from maitre.restaurant.stops import stopped_from
from maitre.restaurant.watching import Mistake, WatchedFile


@dataclass(frozen=True)
class Visit:
    """One conversation's book, log and calendar, on one connection."""

    book: Book
    log: ConversationLog
    diary: Diary
    conversation: Conversation

    @property
    def settings(self) -> Mapping[str, Any]:
        """Of its arm, in a study."""
        return self.conversation.settings or {}


@dataclass(eq=False)
class House:
    restaurant: Restaurant
    database: Database
    fixed_time: datetime | None = None
    limited: bool = True  # whether wrong guesses at a booking are slowed, and one number's bookings are counted
    file: WatchedFile | None = None
    mistake: Mistake | None = None  # in the file's latest edit, which is therefore not in force
    opens_chats: bool = False  # On Rasa's own channels, no front door has stored a chat before its first turn.
    system: Caller | None = None  # the developer's own booking system

    @classmethod
    def open(
        cls, home: Path, restaurant_file: Path, now: str | None = None, *, url: str | None = None, limited: bool = True
    ) -> House:
        file = WatchedFile(restaurant_file)
        restaurant = read_restaurant(restaurant_file)
        fixed_time = settings.read_clock(now)
        return cls(restaurant, Database(home, url), fixed_time, limited, file)

    @functools.cached_property
    def answerer(self) -> Answerer:
        return Answerer(self.restaurant, load_encoder())

    @property
    def panel(self) -> Panel:
        return Panel.of(self.answerer, load_encoder())

    def adopt(self, restaurant: Restaurant) -> None:
        """Guests are served from the old one until the new one's answers are ready."""
        answerer = Answerer(restaurant, load_encoder(), self.answerer)
        self.restaurant, self.answerer, self.mistake = restaurant, answerer, None

    def now(self, clock: str | None = None) -> datetime:
        moment = datetime.fromisoformat(clock) if clock else self.fixed_time or datetime.now(timezone.utc)
        return self.restaurant.local(moment)

    @property
    def sender(self) -> Sender | None:
        return Sender(self.system, self.database, self.restaurant) if self.system else None

    def book(self, connection: Connection, book_id: str = REAL_BOOK) -> Book:
        """The books of tests, simulations and studies never reach the booking system."""
        if book_id == REAL_BOOK and (sender := self.sender):
            return Mirror(connection, sender.restaurant, sender=sender)
        return Book(connection, self.restaurant, book_id)

    @contextmanager
    def reading(self, sender: str) -> Iterator[Visit]:
        with self.database.read() as connection:
            log = ConversationLog(connection, sender)
            yield self._visit(connection, log, log.conversation() or Conversation(sender, "unknown"))

    def writing(self, sender: str, channel: str | None) -> AbstractContextManager[Visit]:
        """With the book to itself."""
        return self._within(self.database.write(), sender, channel)

    def noting(self, sender: str, channel: str | None) -> AbstractContextManager[Visit]:
        """For rows about the conversation, which reach the disk with its turn."""
        return self._within(self.database.write(sender, synced=False), sender, channel)

    @contextmanager
    def _within(
        self, transaction: AbstractContextManager[Connection], sender: str, channel: str | None
    ) -> Iterator[Visit]:
        with transaction as connection:
            log = ConversationLog(connection, sender)
            conversation = log.start(channel or "unknown") if self.opens_chats else log.existing()
            yield self._visit(connection, log, conversation)

    def _visit(self, connection: Connection, log: ConversationLog, conversation: Conversation) -> Visit:
        book = self.book(connection, conversation.book_id)
        known, try_claim = functools.partial(book.known_to, log.id), functools.partial(self._claim, conversation)
        now, stop = self.now(conversation.clock), functools.partial(stopped_from, book)
        diary = Diary(book.restaurant, now, book.free_starts, known, try_claim, stop, book.look_ahead)
        return Visit(book, log, diary, conversation)

    def _claim(self, conversation: Conversation, reference: str, phone: str) -> Booking | Wait | None:
        """In a transaction of its own, so that a wrong guess counts whatever becomes of the turn."""
        with self.database.write() as connection:
            book = self.book(connection, conversation.book_id)
            return claim(book, conversation.id, reference, phone, now=time.time(), slowed=self.limited)
