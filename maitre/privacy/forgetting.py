"""Erase one person everywhere, and nobody else."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.errors import InputError
from evaluation.study.tables import REAL_BOOK
from maitre.database.connection import Database
from maitre.database.tables import bookings, enquiries, notices
from maitre.privacy.blotting import blot, blot_bookings, blot_chat, make_nameless
from maitre.privacy.erasing import Eraser, rows_with
from maitre.privacy.identifying import identify
from maitre.privacy.tracing import Traces, trace
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import local_time

# A request for the staff and its notice are written together, but nothing else joins them.
QUEUED_WITHIN_SECONDS = 1


@dataclass(frozen=True)
class Forgotten:
    """erased: rows by table. names: those on their bookings. kept: their bookings still to come, now nameless.

    blotted: other people's rows that lost their details. doubtful: the chats and references that may be theirs too.
    remote: as `Eraser` has it.
    """

    erased: dict[str, int]
    remote: list[dict[str, Any]]
    names: list[str] = field(default_factory=list)
    kept: list[dict[str, Any]] = field(default_factory=list)
    blotted: dict[str, int] = field(default_factory=dict)
    doubtful: list[str] = field(default_factory=list)


def forget(database: Database, restaurant: Restaurant, who: str, now: datetime, *, dry_run: bool = False) -> Forgotten:
    """`now` is by the restaurant's clock."""
    with database.snapshot() as connection:
        traces = trace(connection, restaurant, identify(connection, restaurant, who))
    with database.write() as connection, connection.begin_nested() as erasing:
        done = _erase(Eraser(database, connection), restaurant, traces, now)
        if dry_run:
            erasing.rollback()
    if done.erased or done.kept or done.blotted:
        return done
    if traces.seen.is_made_up:
        raise InputError("A task card gives out that number, so it is nobody's own. Give the participant's id.")
    raise InputError(
        f"{database.name}: nobody here has that participant's id, phone number, booking reference, conversation id "
        "or e-mail address. Check it, and --home or --database."
    )


def _erase(eraser: Eraser, restaurant: Restaurant, traces: Traces, now: datetime) -> Forgotten:
    connection, seen = eraser.connection, traces.seen
    rows = rows_with(connection, bookings.c.id, traces.bookings)
    coming = sorted((row for row in rows if _is_awaited(row, restaurant, now)), key=lambda row: row.start)
    references = {row.reference for row in rows}
    told = rows_with(connection, notices.c.id, seen.notices)
    eraser.rows(notices.c.id, [row.id for row in told if row.facts.get("booking", {}).get("reference") in references])
    eraser.rows(notices.c.id, list(_requests(connection, traces.chats)))
    eraser.participants(traces.participants)
    eraser.chats(traces.chats)
    eraser.bookings([row for row in rows if row not in coming])
    for row in coming:
        make_nameless(eraser, row)

    noticed = {
        row.id
        for chat, details in traces.shared.items()
        for row in blot(connection, details, notices.c.id, list(_requests(connection, [chat])))
    }
    noticed |= {row.id for row in blot(connection, traces.details, notices.c.id, seen.notices)}
    uncounted = Eraser(eraser.database, connection)
    chats = {chat for chat, details in traces.shared.items() if blot_chat(uncounted, details, chat)}
    asked = blot(connection, traces.details, enquiries.c.id, seen.enquiries)
    others = {row.id: row for row in rows_with(connection, bookings.c.id, seen.bookings) if row.book_id == REAL_BOOK}
    changed = blot_bookings(connection, traces.details, others.keys() - traces.bookings)
    blotted = {"conversations": len(chats), "bookings": len(changed), "enquiries": len(asked), "notices": len(noticed)}
    return Forgotten(
        erased=dict(eraser.counts),
        remote=eraser.remote,
        names=sorted({row.name for row in rows}),
        kept=[
            {
                "reference": row.reference,
                "start": local_time(datetime.fromtimestamp(row.start, restaurant.timezone)),
                "party_size": row.party_size,
            }
            for row in coming
        ],
        blotted={table: count for table, count in blotted.items() if count},
        doubtful=sorted({*traces.doubtful, *(others[one].reference for one in changed)}),
    )


def _is_awaited(row: Any, restaurant: Restaurant, now: datetime) -> bool:
    holds_its_tables = row.book_id == REAL_BOOK and row.status == "confirmed" and row.arrival in (None, "seated")
    return holds_its_tables and row.start + 60 * (row.stay_minutes or restaurant.stay_minutes) > now.timestamp()


def _requests(connection: Connection, chats: Collection[str]) -> Iterator[int]:
    """The notices that passed on these chats' requests for the staff."""
    for asked in rows_with(connection, enquiries.c.conversation_id, chats):
        if asked.kind == "staff":
            near = notices.c.queued_at.between(asked.asked_at, asked.asked_at + QUEUED_WITHIN_SECONDS)
            rows = connection.execute(sa.select(notices).where(near).order_by(notices.c.id)).all()
            alike = [row for row in rows if row.facts.get("request", {}).get("text") == asked.text]
            yield from (row.id for row in alike if row.uid == alike[0].uid)
