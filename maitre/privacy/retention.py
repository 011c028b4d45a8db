"""Erase what has been kept for long enough, a little at a time."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.study.tables import answers, assignments, conversations, participants, studies, turns
from maitre.database.connection import Database
from maitre.database.tables import bookings, claims, enquiries, notices
from maitre.privacy.erasing import Eraser, rows_with
from maitre.privacy.guests import OUTSIDE_STUDIES
from maitre.restaurant.description import LONGEST_STAY_MINUTES

DAY = 24 * 3600
CHATS_AT_ONCE, ROWS_AT_ONCE = 20, 200
BETWEEN_BATCHES_SECONDS = 0.1  # A writer that waits for SQLite's lock looks again only this often.


@dataclass(frozen=True)
class _Kind:
    """`erase` takes some values of `key`, for rows that are `due`."""

    key: sa.Column
    due: Any
    erase: Callable[[Eraser, list[Any]], None]
    at_once: int = ROWS_AT_ONCE


def sweep(database: Database, keep_days: int | None, now: datetime, *, dry_run: bool = False) -> Iterator[Eraser]:
    """Erase a batch for each step that the caller takes, and give its counts. No lock is held between them.

    `now` is by the restaurant's clock, which only bookings go by. A study's own period comes before `keep_days`.
    """
    with database.read() as connection:
        kinds = list(_kinds(connection, keep_days, now))
    for kind in kinds:
        with database.read() as connection:
            due = connection.execute(sa.select(kind.key).where(kind.due)).scalars().all()
        for start in range(0, len(due), kind.at_once):
            with database.write(synced=False) as connection, connection.begin_nested() as erasing:
                # A guest may have come back meanwhile, or another replica been quicker.
                still = sa.select(kind.key).where(kind.key.in_(due[start : start + kind.at_once]), kind.due)
                kind.erase(eraser := Eraser(database, connection), connection.execute(still).scalars().all())
                if dry_run:
                    erasing.rollback()
            yield eraser


def _kinds(connection: Connection, keep_days: int | None, now: datetime) -> Iterator[_Kind]:
    for study, its_days in connection.execute(sa.select(studies.c.name, studies.c.keep_days)).all():
        if (days := keep_days if its_days is None else its_days) is not None:
            due = (participants.c.study == study) & _has_been_away(time.time() - days * DAY)
            yield _Kind(participants.c.id, due, Eraser.participants, CHATS_AT_ONCE // 4)
    if keep_days is None:
        return
    since = time.time() - keep_days * DAY
    ordinary = ~sa.exists().where(assignments.c.conversation_id == conversations.c.id)
    idle = ordinary & (conversations.c.started_at < since) & ~_has_spoken(conversations.c.id, since)
    yield _Kind(conversations.c.id, idle, Eraser.chats, CHATS_AT_ONCE)
    end = bookings.c.start + 60 * sa.func.coalesce(bookings.c.stay_minutes, LONGEST_STAY_MINUTES)
    past = OUTSIDE_STUDIES & (end < int(now.timestamp()) - keep_days * DAY)
    yield _Kind(bookings.c.id, past, _erase_bookings, CHATS_AT_ONCE)
    yield _rows(notices, notices.c.queued_at < since)
    yield _rows(enquiries, enquiries.c.asked_at < since)
    has_a_chat = sa.exists().where(conversations.c.id == claims.c.conversation_id)
    yield _rows(claims, (claims.c.made_at < since) & ~has_a_chat)


def _has_been_away(since: float) -> Any:
    chat = assignments.c.conversation_id
    opened = sa.exists().where(conversations.c.id == chat, conversations.c.started_at >= since).correlate(assignments)
    moved_on = sa.or_(assignments.c.ended_at >= since, assignments.c.finished_at >= since)
    active = sa.exists().where(
        assignments.c.participant_id == participants.c.id, opened | moved_on | _has_spoken(chat, since)
    )
    return (participants.c.joined_at < since) & ~active


def _has_spoken(chat: sa.Column, since: float) -> Any:
    times = (turns.c.replied_at, answers.c.answered_at)
    return sa.or_(
        *(sa.exists().where(at.table.c.conversation_id == chat, at >= since).correlate(chat.table) for at in times)
    )


def _erase_bookings(eraser: Eraser, ids: list[int]) -> None:
    eraser.bookings(rows_with(eraser.connection, bookings.c.id, ids))


def _rows(table: sa.Table, due: Any) -> _Kind:
    return _Kind(table.c.id, due, lambda eraser, ids: eraser.rows(table.c.id, ids))
