"""Writes that the booking system hasn't answered. Each is on disk before it is sent, so that a crash loses none."""

from __future__ import annotations

import json
import time
import uuid
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Literal

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from maitre.database.shared import UNSETTLED, set_value, value_of
from maitre.database.tables import shared
from maitre.restaurant.book import Book
from maitre.restaurant.records import Placing, Request, terms_of

Method = Literal["create", "change", "cancel"]


@dataclass(frozen=True)
class Write:
    """`operation` is the book's, and `key` the system's: a form that was refused comes again with other terms.

    version: of the booking that it amends. task: the chat's, which it completes.
    """

    method: Method
    reference: str
    request: Request
    stay_minutes: int
    operation: str
    conversation: str | None = None
    task: str | None = None
    placing: Placing | None = None
    version: int | None = None
    key: str = field(default_factory=lambda: uuid.uuid4().hex)
    tried_at: float = field(default_factory=time.time)
    failures: int = 0
    error: str | None = None


def unsettled(book: Book) -> list[Write]:
    rows = book.connection.execute(sa.select(shared.c.value).where(shared.c.name.startswith(UNSETTLED))).scalars().all()
    return sorted((_read(row, book) for row in rows), key=lambda write: (write.request.start, write.reference))


def keep(connection: Connection, write: Write) -> None:
    stored = vars(write) | {"request": terms_of(write.request), "placing": write.placing and asdict(write.placing)}
    set_value(connection, UNSETTLED + write.reference, json.dumps(stored))


def drop(connection: Connection, reference: str, key: str) -> bool:
    """Whether it was still there. A later write to the same booking stays."""
    stored = value_of(connection, UNSETTLED + reference)
    if is_there := bool(stored and json.loads(stored)["key"] == key):
        set_value(connection, UNSETTLED + reference, None)
    return is_there


def _read(text: str, book: Book) -> Write:
    stored = json.loads(text)
    terms, placing = stored.pop("request"), stored.pop("placing")
    terms["start"] = datetime.fromtimestamp(terms["start"], book.restaurant.timezone)
    placing = placing and Placing(tuple(placing["tables"]), tuple(placing["overruled"]))
    return Write(**stored, request=Request(**terms), placing=placing)
