"""Take someone's details out of rows that must stay: other people's, and their own bookings still to come."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import REAL_BOOK, assignments, choices, tasks, turns
from maitre.database.tables import amendments, bookings, claims, enquiries, kept_tastes, notices
from maitre.privacy.details import ERASED, Details
from maitre.privacy.erasing import REPLAYED, Eraser, rows_with
from maitre.restaurant.book import LINK_BYTES

NAMELESS = {"name": ERASED, "phone": "", "notes": "Details erased on request. The guest may give the reference."}
WRITTEN = {
    turns: ("text", "messages"),
    tasks: ("reference",),
    assignments: ("booked", "reported"),
    bookings: ("name", "phone", "notes"),
    amendments: ("before",),
    enquiries: ("text", "about"),
    notices: ("facts",),
}


def blot(connection: Connection, details: Details, column: sa.Column, values: Collection[Any]) -> list[Any]:
    """In the rows that have one of these values. Return those that changed."""
    table, changed = column.table, []
    [key] = table.primary_key
    for row in rows_with(connection, column, values):
        before = {name: getattr(row, name) for name in WRITTEN[table]}
        if (after := details.blotted(before)) != before:
            connection.execute(table.update().where(key == getattr(row, key.name)).values(after))
            changed.append(row)
    return changed


def blot_bookings(connection: Connection, details: Details, ids: Collection[int]) -> set[int]:
    changed = {row.id for row in blot(connection, details, bookings.c.id, ids)}
    return changed | {row.booking_id for row in blot(connection, details, amendments.c.booking_id, ids)}


def blot_chat(eraser: Eraser, details: Details, chat: str) -> bool:
    """Rasa's events hold the same details in too many forms to blot, so they go, and the chat starts afresh."""
    connection = eraser.connection
    eraser.database.hold(connection, [chat])
    columns = (table.c.conversation_id for table in (turns, tasks, assignments, enquiries))
    changed = [row for column in columns for row in blot(connection, details, column, [chat])]
    changed += _blot_choices(connection, details, chat)
    tries = rows_with(connection, claims.c.conversation_id, [chat])
    tries = [row for row in tries if details.are_in([row.phone, row.reference])]
    if not (changed or tries):
        return False
    # A claim that matched stays, since it lets the chat reach its own booking.
    connection.execute(claims.update().where(claims.c.id.in_([row.id for row in tries])).values(phone=""))
    eraser.rows(claims.c.id, [row.id for row in tries if not row.matched])
    # A taste is in the guest's own words, and a blotted one could no longer be read.
    tastes = rows_with(connection, kept_tastes.c.conversation_id, [chat])
    eraser.rows(kept_tastes.c.conversation_id, [chat for row in tastes if details.are_in(row.tastes)])
    its_book = rows_with(connection, bookings.c.book_id, {chat} - {REAL_BOOK})
    blot_bookings(connection, details, [row.id for row in its_book])
    for column in REPLAYED:
        eraser.rows(column, [chat])
    return True


def _blot_choices(connection: Connection, details: Details, chat: str) -> list[Any]:
    """Only in the prose, since a guest may share a name with a responder or a filter."""
    changed = []
    for row in rows_with(connection, choices.c.conversation_id, [chat]):
        after = [one | {name: details.blotted(one[name]) for name in ("text", "reason")} for one in row.candidates]
        if after != row.candidates:
            connection.execute(choices.update().where(choices.c.id == row.id).values(candidates=after))
            changed.append(row)
    return changed


def make_nameless(eraser: Eraser, booking: Any) -> None:
    """It keeps its table and its reference. The private link that the guest has stops working."""
    connection, fresh = eraser.connection, {"conversation_id": None, "link": secrets.token_urlsafe(LINK_BYTES)}
    connection.execute(bookings.update().where(bookings.c.id == booking.id).values(NAMELESS | fresh))
    for change in rows_with(connection, amendments.c.booking_id, [booking.id]):
        which = amendments.c.operation_id == change.operation_id
        connection.execute(
            amendments.update().where(which).values(before=change.before | NAMELESS, conversation_id=None)
        )
    eraser.rows(claims.c.reference, [booking.reference])
