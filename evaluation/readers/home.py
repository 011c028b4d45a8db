"""Read the study tables of a Maitre home."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import sqlalchemy as sa

from evaluation.corpus import ANSWER_COLUMNS, DIALOGUE_COLUMNS, TASK_COLUMNS, TURN_COLUMNS, Corpus
from evaluation.errors import InputError
from evaluation.study import tables
from evaluation.study.terms import SUCCESSES


def read_home(database: Path) -> Corpus:
    chats, exchanges, tasks, answers = _read_rows(database)
    spoke = {exchange.conversation_id for exchange in exchanges}
    silent = len(chats) - len(spoke)
    scored = [(a.conversation_id, a.instrument, a.score, a.wording) for a in answers if a.score is not None]
    return Corpus(
        pd.DataFrame(
            [(c.id, c.id, None, c.origin, c.channel) for c in chats if c.id in spoke], columns=DIALOGUE_COLUMNS[:5]
        ),
        pd.DataFrame(list(_messages(exchanges)), columns=TURN_COLUMNS[:6]).astype({"at": float, "delay": float}),
        pd.DataFrame(
            [
                (task.conversation_id, task.kind, task.outcome, float(task.outcome in SUCCESSES), task.source)
                for task in tasks
                if task.conversation_id in spoke
            ],
            columns=TASK_COLUMNS,
        ),
        # A guest who answers again has changed their mind.
        pd.DataFrame(scored, columns=ANSWER_COLUMNS[:4]).drop_duplicates(["dialogue_id", "instrument"], keep="last"),
        (f"Left out: {silent} of the chats, in which the guest wrote nothing.",) if silent else (),
    )


def _read_rows(database: Path) -> list[Sequence[Any]]:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
        connection.execute("BEGIN")  # One snapshot for all four tables, while a server goes on writing.
        return connection

    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.pool.NullPool, future=True)
    queries = [
        sa.select(tables.conversations).order_by(tables.conversations.c.started_at),
        sa.select(tables.turns).order_by(tables.turns.c.id),
        sa.select(tables.tasks).order_by(tables.tasks.c.started_at),
        sa.select(tables.answers).order_by(tables.answers.c.id),
    ]
    try:
        with engine.connect() as connection:
            return [connection.execute(query).all() for query in queries]
    except sa.exc.DBAPIError as error:
        raise InputError(
            f"{database}: this can't be read as a Maitre database ({error.orig}). "
            "Give the folder that `maitre serve --home` used."
        ) from None


def _messages(exchanges: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    for exchange in exchanges:
        dialogue = exchange.conversation_id
        yield dialogue, "user", exchange.text, exchange.received_at, None, tuple(exchange.tags)
        for position, message in enumerate(exchange.messages):
            delay = None if position else exchange.delay
            yield dialogue, "system", message.get("text") or "", exchange.replied_at, delay, ()
