"""Look through everything that people can write in for someone's details. It is slow, so it holds no lock."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import assignments, conversations, turns
from maitre.database.tables import amendments, bookings, claims, enquiries, notices
from maitre.privacy.details import Details
from maitre.privacy.guests import OUTSIDE_STUDIES

ROWS_AT_ONCE = 5000


@dataclass(frozen=True)
class Sightings:
    """Ids. senders: chats whose very id gives the person away. is_made_up: a task card hands out the details."""

    chats: frozenset[str]
    senders: frozenset[str]
    bookings: frozenset[int]
    enquiries: frozenset[int]
    notices: frozenset[int]
    is_made_up: bool


def search(connection: Connection, details: Details) -> Sightings:
    """The bot's words are passed over, since it says only what it was told, in that chat or about its bookings."""

    def holding(key: sa.Column, *columns: sa.Column, where: Any = True) -> frozenset[Any]:
        if not details:
            return frozenset()
        query = sa.select(key, *columns).where(where).execution_options(stream_results=True)
        rows = (row for some in connection.execute(query).partitions(ROWS_AT_ONCE) for row in some)
        return frozenset(row[0] for row in rows if any(map(details.are_in, row[1:])))

    of_a_card = ~OUTSIDE_STUDIES & bookings.c.conversation_id.is_(None)
    return Sightings(
        chats=holding(turns.c.conversation_id, turns.c.text)
        | holding(claims.c.conversation_id, claims.c.phone, claims.c.reference)
        | holding(assignments.c.conversation_id, assignments.c.reported),
        senders=holding(conversations.c.id, conversations.c.id.label("text")),
        bookings=holding(bookings.c.id, bookings.c.name, bookings.c.notes, where=OUTSIDE_STUDIES)
        | holding(amendments.c.booking_id, amendments.c.before),
        enquiries=holding(enquiries.c.id, enquiries.c.text, enquiries.c.about),
        notices=holding(notices.c.id, notices.c.facts),
        is_made_up=bool(
            holding(assignments.c.conversation_id, assignments.c.goal, assignments.c.key)
            or holding(bookings.c.id, bookings.c.phone, where=of_a_card)
        ),
    )
