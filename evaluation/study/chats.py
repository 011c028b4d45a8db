"""A home's chats as a person reads them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Connection

from evaluation.paradise.values import same_value
from evaluation.questionnaires.instruments import INSTRUMENTS, Instrument
from evaluation.study.marking import IS_MARKED
from evaluation.study.outcomes import observed, outcome_of, replaces_tasks
from evaluation.study.plan import Plan
from evaluation.study.scopes import CHATS
from evaluation.study.tables import answers, assignments, conversations, participants, tasks, turns
from evaluation.study.terms import NO_STUDY, SHOWN
from evaluation.text import encodable

MOST_EXTRA_CHARACTERS = 500


@dataclass(frozen=True)
class Value:
    """One line of a task card's key. `right` is None until the participant has said what they got."""

    attribute: str
    key: str
    got: str | None
    right: bool | None


@dataclass(frozen=True)
class Chat:
    """tasks: each one's kind and outcome. ratings: the latest score on each instrument. length: in turns."""

    id: str
    started_at: float
    length: int
    is_marked: bool
    marked_success: bool | None
    tasks: list[tuple[str, str]]
    ratings: dict[Instrument, float]
    label: str | None
    arm: str | None
    goal: str | None
    key: list[Value]


@dataclass(frozen=True)
class Message:
    """One of the bot's. `extras` has an image's address, or whatever else came with it, as text.

    picture: the title of the one that was shown with it.
    """

    text: str
    buttons: list[str]
    picture: str
    extras: dict[str, str]


@dataclass(frozen=True)
class Exchange:
    id: int
    message_id: str
    text: str
    tags: list[str]
    spoken: bool | None
    delay: float | None
    reaction: str | None
    misunderstood: bool | None
    sensible: bool | None
    specific: bool | None
    messages: list[Message]


def place_of(connection: Connection, chat: str) -> tuple[str, str] | None:
    """Its study and origin."""
    query = sa.select(participants.c.study, conversations.c.origin).select_from(CHATS)
    row = connection.execute(query.where(conversations.c.id == chat)).first()
    return (row.study or NO_STUDY, row.origin) if row else None


def read_chats(connection: Connection, plan: Plan | None, ids: Sequence[str]) -> list[Chat]:
    """All are of the study with this `plan`, or of none."""
    length = sa.select(sa.func.count()).where(turns.c.conversation_id == conversations.c.id).scalar_subquery()
    own = (conversations.c[name] for name in ("id", "started_at", "marked_success"))
    query = sa.select(*own, length.label("length"), IS_MARKED.label("is_marked"), participants.c.label, assignments)
    rows = {row.id: row for row in connection.execute(query.select_from(CHATS).where(conversations.c.id.in_(ids)))}
    logged, forms = (
        connection.execute(sa.select(table).where(table.c.conversation_id.in_(ids)).order_by(order)).all()
        for table, order in ((tasks, tasks.c.started_at), (answers, answers.c.id))
    )

    def chat(row: Any) -> Chat:
        outcomes = [(task.kind, task.outcome) for task in logged if task.conversation_id == row.id]
        if plan and replaces_tasks(plan):
            outcomes = [("task", outcome)] if (outcome := outcome_of(plan, row)) else []
        scored = [form for form in forms if form.conversation_id == row.id and form.score is not None]
        return Chat(
            row.id,
            row.started_at,
            row.length,
            bool(row.is_marked),
            row.marked_success,
            outcomes,
            {INSTRUMENTS[form.instrument]: form.score for form in scored if form.instrument in INSTRUMENTS},
            row.label,
            row.arm,
            row.goal,
            _key(row.key, observed(plan, row)) if plan and row.key else [],
        )

    return [chat(rows[wanted]) for wanted in ids if wanted in rows]


def _key(key: dict[str, str], got: dict[str, Any] | None) -> list[Value]:
    if got is None:
        return [Value(name, value, None, None) for name, value in key.items()]
    return [Value(name, value, _text(got.get(name)), same_value(value, got.get(name))) for name, value in key.items()]


def read_exchanges(connection: Connection, chat: str, start: int, size: int) -> list[Exchange]:
    query = sa.select(turns).where(turns.c.conversation_id == chat).order_by(turns.c.id).offset(start).limit(size)
    return [_exchange(row) for row in connection.execute(query)]


def exchanges_by_id(connection: Connection, ids: Sequence[int]) -> dict[int, Exchange]:
    return {row.id: _exchange(row) for row in connection.execute(sa.select(turns).where(turns.c.id.in_(ids)))}


def _exchange(row: Any) -> Exchange:
    stored = {name: getattr(row, name) for name in Exchange.__dataclass_fields__}
    stored["messages"] = [_message(sent) for sent in row.messages]
    return Exchange(**stored)


def _message(sent: dict[str, Any]) -> Message:
    """A remote bot may have sent anything."""
    buttons = sent["buttons"] if isinstance(sent.get("buttons"), list) else []
    picture = sent["picture"] if isinstance(sent.get("picture"), dict) else {}
    extras = {name: value for name, value in sent.items() if value and name not in ("text", "buttons", *SHOWN)}
    return Message(
        _text(sent.get("text")),
        [_text(button.get("title") or button.get("payload")) for button in buttons if isinstance(button, dict)],
        _text(picture.get("title") or picture.get("alt"))[:MOST_EXTRA_CHARACTERS],
        {_text(name): _text(value)[:MOST_EXTRA_CHARACTERS] for name, value in extras.items()},
    )


def _text(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return encodable(text)
