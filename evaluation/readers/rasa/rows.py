"""Read the rows of a table of events: a tracker store's, an event broker's or Rasa X's, however it was exported."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from evaluation.readers.rasa.events import KINDS, action_named, event_from, type_of
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import number, parsed, seconds, text_of, untyped

# The names that each field of a row goes by, in the order in which `add_row` takes them.
FIELDS = (
    ("id",),
    ("sender_id", "conversation_id"),
    ("type_name",),
    ("timestamp",),
    ("intent_name",),
    ("action_name",),
    ("data",),
)
STORE_COLUMNS = [names[0] for names in FIELDS]
TABLE_SHAPE = "a table with the columns sender_id and data"


def event_columns(columns: Iterable[str]) -> list[str | None] | None:
    """The column for each of `FIELDS`, or None if these are not the columns of a table of events."""
    by_key = {column.casefold(): column for column in columns}
    found = [next((by_key[name] for name in names if name in by_key), None) for names in FIELDS]
    _, sender, type_name, *_, data = found
    return found if sender and (type_name or data) else None


def add_row(log: EventLog, row: Sequence[Any], line: int | None = None) -> None:
    row_id, sender, stated_type, time, intent, action, data = row
    type_name = text_of(stated_type).strip().lower()
    at = seconds(time)
    event = None
    # A time that was written as text, or kept in MySQL's FLOAT, may be rounded. The data has the real one.
    if type_name == "action" and action and isinstance(time, float) and at % 1 > 0:
        event = action_named(text_of(action))
    elif type_name in KINDS or not type_name:
        record = parsed(data)
        if not isinstance(record, dict):
            record = {}
        if not type_name:
            type_name = type_of(record) or ""
        elif "event" not in record:
            (log.by_hand if record else log.hollow).add(_place(row_id, line))
        if not type_name:
            log.damaged.add(_place(row_id, line))
            return
        if not math.isnan(stated := seconds(record.get("timestamp"))):
            at = stated
        if type_name in KINDS:
            event = event_from(type_name, record, intent if type_name == "user" else action)
        sender = sender or record.get("sender_id", sender)
    log.add(log.trail(text_of(sender)), event, at, at if row_id is None else number(row_id))


def _place(row_id: Any, line: int | None) -> str:
    return f"line {line}" if line else f"id {untyped(row_id)}"
