"""Fill a home with bookings and past conversations, faster than guests could."""

import random
import uuid
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import sqlalchemy as sa

from benchmarks.speed.restaurant import open_days
from evaluation.study.tables import conversations, tasks, turns
from maitre.database.connection import Database
from maitre.database.tables import events
from maitre.restaurant.book import Book
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Placing, Request
from maitre.restaurant.room import seats_of

CHAT_COLUMNS = (conversations.c.id, turns.c.conversation_id, tasks.c.conversation_id, events.c.sender_id)


def add_bookings(home: Path, restaurant: Restaurant, count: int) -> None:
    """They lie at random on the days that guests may book, where a search for a table meets them."""
    places = [(start, table) for start in _sittings(restaurant) for table in restaurant.room.tables]
    with closing(Database(home, durable=False)) as database, database.write() as connection:
        book = Book(connection, restaurant)
        for number, (start, table) in enumerate(random.Random(0).sample(places, count)):
            request = Request(f"Guest {number}", f"+44191498{number % 1000:04}", seats_of(table), start)
            if book.reserve(request, placing=Placing((table,))) is None:
                raise ValueError(f"Table {table} is taken at {start}. Seed an empty book.")


def add_conversations(home: Path, played: Path, count: int) -> None:
    """Copy the conversations of another home under new ids, round and round, with their turns, tasks and events."""
    with closing(Database(played, durable=False)) as database, database.read() as connection:
        originals = [
            {column: connection.execute(column.table.select().where(column == chat)).all() for column in CHAT_COLUMNS}
            for chat in connection.execute(sa.select(conversations.c.id)).scalars().all()
        ]
    with closing(Database(home, durable=False)) as database, database.write() as connection:
        for number in range(count):
            chat = uuid.uuid4().hex
            for column, rows in originals[number % len(originals)].items():
                if rows:
                    copies = [_with_new_id(dict(row._mapping)) | {column.name: chat} for row in rows]
                    connection.execute(column.table.insert(), copies)


def _with_new_id(row: dict[str, object]) -> dict[str, object]:
    return row | {"id": None if isinstance(row["id"], int) else uuid.uuid4().hex}


def _sittings(restaurant: Restaurant) -> Iterator[datetime]:
    """Starts whose stays don't overlap."""
    for day in open_days(restaurant):
        free_from = None
        for start in restaurant.starts(day):
            if free_from is None or start >= free_from:
                free_from = start + timedelta(minutes=restaurant.stay_minutes)
                yield start
