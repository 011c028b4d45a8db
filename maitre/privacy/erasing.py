"""Delete chats, bookings and participants, each with every row that hangs on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.assigning import sequences
from evaluation.study.plan import Plan
from evaluation.study.tables import (
    REAL_BOOK,
    answers,
    assignments,
    choices,
    conversations,
    participants,
    studies,
    tasks,
    turns,
)
from maitre.database.connection import Database
from maitre.database.tables import (
    amendments,
    bookings,
    checkpoints,
    claims,
    enquiries,
    events,
    holds,
    kept_tastes,
    stops,
)

VALUES_AT_ONCE = 500
REPLAYED = (events.c.sender_id, checkpoints.c.sender_id)
OF_A_CHAT = (
    *REPLAYED,
    *(table.c.conversation_id for table in (turns, choices, tasks, answers, enquiries, claims, kept_tastes)),
)


def erase_participant(database: Database, participant_id: str) -> None:
    """From their one study. It does nothing if they are gone already."""
    with database.write() as connection:
        Eraser(database, connection).participants([participant_id])
    database.wipe()


@dataclass(frozen=True)
class Eraser:
    """The caller owns the transaction, which has the book.

    counts: the rows deleted, by table. remote: the `study`, `arm` and `sender_id` of each chat with a remote bot.
    """

    database: Database
    connection: Connection
    counts: Counter[str] = field(default_factory=Counter)
    remote: list[dict[str, str]] = field(default_factory=list)

    def participants(self, ids: Collection[str]) -> None:
        chats = rows_with(self.connection, assignments.c.participant_id, ids)
        for person in rows_with(self.connection, participants.c.id, ids):
            self._account_for(person, [chat for chat in chats if chat.participant_id == person.id])
        self.chats([chat.conversation_id for chat in chats])
        self.rows(assignments.c.participant_id, ids)
        self.rows(participants.c.id, ids)

    def chats(self, ids: Collection[str]) -> None:
        """A chat's own book goes with it. What it did in any other book stays, and no longer names it."""
        self.database.hold(self.connection, ids)
        books = set(ids) - {REAL_BOOK}  # On Rasa's own channels, a sender chooses their id.
        self.bookings(rows_with(self.connection, bookings.c.book_id, books))
        self.rows(stops.c.book_id, books)
        for table in (bookings, amendments):
            for which in among(table.c.conversation_id, ids):
                self.connection.execute(table.update().where(which).values(conversation_id=None))
        for column in (*OF_A_CHAT, conversations.c.id):
            self.rows(column, ids)

    def bookings(self, rows: Collection[Any]) -> None:
        self.rows(claims.c.reference, [row.reference for row in rows])
        for column in (holds.c.booking_id, amendments.c.booking_id, bookings.c.id):
            self.rows(column, [row.id for row in rows])

    def rows(self, column: sa.Column, values: Collection[Any]) -> None:
        for which in among(column, values):
            if count := self.connection.execute(column.table.delete().where(which)).rowcount:
                self.counts[column.table.name] += count

    def _account_for(self, person: Any, chats: list[Any]) -> None:
        [study] = rows_with(self.connection, studies.c.name, [person.study])
        plan = Plan.from_json(study.plan)
        arm, tally = sequences(plan)[person.sequence][0], study.erased.setdefault(person.origin, {})
        tally[arm] = tally.get(arm, 0) + 1
        self.connection.execute(studies.update().where(studies.c.name == study.name).values(erased=study.erased))
        for chat in chats:
            if plan.arm(chat.arm).remote and rows_with(self.connection, conversations.c.id, [chat.conversation_id]):
                self.remote.append({"study": study.name, "arm": chat.arm, "sender_id": chat.conversation_id})


def in_words(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{table} {count:,}" for table, count in sorted(counts.items()))


def among(column: sa.Column, values: Collection[Any]) -> Iterator[Any]:
    """A condition for each few, since a statement takes only so many values."""
    listed = list(values)
    for start in range(0, len(listed), VALUES_AT_ONCE):
        yield column.in_(listed[start : start + VALUES_AT_ONCE])


def rows_with(connection: Connection, column: sa.Column, values: Collection[Any]) -> list[Any]:
    return [row for which in among(column, values) for row in connection.execute(sa.select(column.table).where(which))]
