"""Notices that wait to go to the owner. They are queued in the transaction of what they tell of."""

from __future__ import annotations

import time
import uuid
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from maitre.database.tables import notices
from maitre.restaurant.description import Restaurant
from maitre.restaurant.records import Booking, local_time, state_of

Event = Literal["booking", "change", "cancellation", "staff_request", "test"]
Channel = Literal["email", "webhook"]
UNSENT = notices.c.sent_at.is_(None)


@dataclass(frozen=True)
class Queued:
    """`uid` is the same on every try, so that a receiver can tell a repeat."""

    id: int
    uid: str
    event: Event
    facts: dict[str, Any]
    queued_at: float
    tries: int


@dataclass(frozen=True)
class Backlog:
    channel: Channel
    waiting: int
    error: str | None
    last_sent_at: float | None


def channels(restaurant: Restaurant) -> list[Channel]:
    settings: dict[Channel, object] = {"email": restaurant.mail, "webhook": restaurant.webhook}
    return [channel for channel, setting in settings.items() if setting]


def shown(booking: Booking) -> dict[str, Any]:
    return {"reference": booking.reference} | state_of(booking) | {"start": local_time(booking.start)}


def queue(connection: Connection, restaurant: Restaurant, event: Event, facts: dict[str, Any]) -> None:
    row = {"uid": uuid.uuid4().hex, "event": event, "facts": facts, "queued_at": time.time(), "due_at": 0, "tries": 0}
    for channel in channels(restaurant):
        connection.execute(notices.insert().values(channel=channel, blocking=True, sending=False, **row))


def next_due(connection: Connection, channel: Channel, now: float) -> Queued | None:
    """One that is on its way, or waits for the channel to come back, holds up the later ones. A refused one doesn't."""
    columns = [notices.c[name] for name in Queued.__dataclass_fields__]
    waiting = (notices.c.channel == channel) & UNSENT & (notices.c.blocking | (notices.c.due_at <= now))
    row = connection.execute(
        sa.select(*columns, notices.c.due_at).where(waiting).order_by(notices.c.id).limit(1)
    ).first()
    return Queued(*row[:-1]) if row and row.due_at <= now else None


def take(connection: Connection, notice: Queued, until: float) -> bool:
    """Keep other couriers off a notice. If this one dies, they take it up after `until`."""
    untouched = (notices.c.id == notice.id) & (notices.c.tries == notice.tries) & UNSENT
    taking = notices.update().where(untouched).values(due_at=until, tries=notice.tries + 1, sending=True)
    return bool(connection.execute(taking).rowcount)


def mark_sent(connection: Connection, notice: Queued, now: float) -> None:
    connection.execute(notices.update().where(notices.c.id == notice.id).values(sent_at=now, error=None, sending=False))


def mark_failed(connection: Connection, notice: Queued, error: str, due_at: float, *, blocking: bool) -> None:
    failure = {"error": error, "due_at": due_at, "blocking": blocking, "sending": False}
    connection.execute(notices.update().where(notices.c.id == notice.id).values(failure))


def hurry(connection: Connection, channel: Channel) -> None:
    """Make those that failed due at once."""
    failed = (notices.c.channel == channel) & UNSENT & ~notices.c.sending
    connection.execute(notices.update().where(failed).values(due_at=0))


def backlog(connection: Connection, channel: Channel) -> Backlog:
    mine = notices.c.channel == channel
    unsent = connection.execute(sa.select(notices.c.error).where(mine, UNSENT).order_by(notices.c.id)).scalars().all()
    last_sent_at = connection.execute(sa.select(sa.func.max(notices.c.sent_at)).where(mine)).scalar()
    return Backlog(channel, len(unsent), next(filter(None, unsent), None), last_sent_at)
