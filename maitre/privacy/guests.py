"""Tell guests apart. A guest is a phone number and a name, since a number may be shared, made up or mistyped."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import assignments
from maitre.database.tables import amendments, bookings, claims
from maitre.privacy.erasing import rows_with

TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr", "prof"})
WORD = re.compile(r"\w+")
OUTSIDE_STUDIES = bookings.c.book_id.notin_(sa.select(assignments.c.conversation_id))

Name = frozenset[str]


def name_of(written: str) -> Name:
    letters = (sign for sign in unicodedata.normalize("NFKD", written.casefold()) if not unicodedata.combining(sign))
    return frozenset(WORD.findall("".join(letters))) - TITLES


def are_alike(one: Name, other: Name) -> bool:
    return one <= other or other <= one


def in_full(names: Collection[Name]) -> dict[Name, Name]:
    """Each name at its longest: "Nwosu" is short for "Ada Nwosu", unless there is a "Ben Nwosu" too."""
    fullest = {name for name in names if not any(name < other for other in names)}
    longer = {name: [full for full in fullest if name <= full] for name in names}
    return {name: full[0] if len(full) == 1 else name for name, full in longer.items()}


def guests_with(connection: Connection, phone: str) -> list[list[Any]]:
    """The bookings under a number, in a list for each guest."""
    query = sa.select(bookings).where(bookings.c.phone == phone, OUTSIDE_STUDIES).order_by(bookings.c.id)
    rows = connection.execute(query).all()
    full = in_full({name_of(row.name) for row in rows})
    guests: dict[Name, list[Any]] = {}
    for row in rows:
        guests.setdefault(full[name_of(row.name)], []).append(row)
    return list(guests.values())


def bookings_of(connection: Connection, chat: str) -> list[Any]:
    """Those that a chat made, or reached by their reference."""
    made = sa.select(bookings.c.reference).where(bookings.c.conversation_id == chat).correlate(None)
    reached = sa.select(claims.c.reference).where(claims.c.conversation_id == chat, claims.c.matched)
    query = sa.select(bookings).where(bookings.c.reference.in_(sa.union_all(made, reached)), OUTSIDE_STUDIES)
    return connection.execute(query.order_by(bookings.c.id)).all()


def states_of(connection: Connection, rows: Iterable[Any]) -> list[dict[str, Any]]:
    """The name, phone and notes that these bookings have, and those that they once had."""
    now = {row.id: {"name": row.name, "phone": row.phone, "notes": row.notes} for row in rows}
    return [*now.values(), *(change.before for change in rows_with(connection, amendments.c.booking_id, now))]
