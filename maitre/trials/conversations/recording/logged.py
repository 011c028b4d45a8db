"""One dialogue of a corpus, message by message."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from evaluation.corpus import Corpus
from evaluation.readers.database import locate, open_server, open_sqlite
from evaluation.readers.home import READING
from evaluation.study import tables
from evaluation.study.terms import DATABASE_FILE


@dataclass(frozen=True)
class Logged:
    """A user's message and what followed. What the log doesn't say is None, or empty.

    changed: the slots that it set. slots: all of them afterwards. buttons: each one's title and payload.
    """

    text: str
    intent: str | None
    replies: list[tuple[str, str | None]]  # a text, and the name of its response
    buttons: list[tuple[str, str]]
    changed: dict[str, Any]
    slots: dict[str, Any]
    in_form: bool


def logged_turns(corpus: Corpus, dialogue: str) -> list[Logged]:
    messages = corpus.turns[corpus.turns["dialogue_id"] == dialogue]
    events = corpus.events[corpus.events["dialogue_id"] == dialogue]
    turns: list[Logged] = []
    slots: dict[str, Any] = {}
    in_form = False
    for number, exchange in messages.groupby((messages["speaker"] == "user").cumsum()):
        changed = {}
        for event in events[events["turn"] == number].itertuples():
            if event.kind == "slot" and _text(event.name):
                changed[event.name] = None if event.value != event.value else event.value  # NaN is pandas' null.
            elif event.kind == "loop":
                in_form = bool(_text(event.name))
        slots = slots | changed
        if number:
            said, *answers = exchange.itertuples()
            replies = [(_text(answer.text) or "", _text(answer.response)) for answer in answers]
            buttons = [button for answer in answers for button in _buttons(answer.payload)]
            turns.append(Logged(_text(said.text) or "", _text(said.intent), replies, buttons, changed, slots, in_form))
    return turns


def fixed_clock(corpus: Corpus, logs: str, dialogue: str) -> datetime | None:
    """The calendar that a trial gave this chat, which only a home's own table holds."""
    if corpus._reading.kind != READING.kind:
        return None
    place = locate(logs)
    if isinstance(place, Path) and not (place := place / DATABASE_FILE if place.is_dir() else place).is_file():
        return None
    with open_sqlite(place) if isinstance(place, Path) else open_server(place) as database:
        query = sa.select(tables.conversations.c.clock).where(tables.conversations.c.id == dialogue)
        clock = database.connection.execute(query).scalar()
    return datetime.fromisoformat(clock) if clock else None


def _text(cell: Any) -> str | None:
    return cell if isinstance(cell, str) and cell else None


def _buttons(payload: Any) -> list[tuple[str, str]]:
    try:
        offered = json.loads(payload)["buttons"]
        return [(str(one["title"]).strip(), str(one.get("payload") or one["title"])) for one in offered]
    except (TypeError, ValueError, KeyError):
        return []
