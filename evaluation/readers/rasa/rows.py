"""Read the rows of a table of events: a tracker store's, an event broker's or Rasa X's, however it was exported."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from evaluation.readers.rasa.events import KINDS, event_from, type_of
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import number, parsed, seconds, text_of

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
TABLE_SHAPE = "a table with the columns sender_id and data"


def event_columns(columns: Iterable[str]) -> list[str | None] | None:
    """The column for each of `FIELDS`, or None if these are not the columns of a table of events."""
    by_key = {column.casefold(): column for column in columns}
    found = [next((by_key[name] for name in names if name in by_key), None) for names in FIELDS]
    _, sender, type_name, *_, data = found
    return found if sender and (type_name or data) else None


def add_row(log: EventLog, row: Sequence[Any], line: int | None = None) -> None:
    row_id, sender, type_name, time, intent, action, data = row
    type_name = text_of(type_name).strip().lower()
    at = seconds(time)
    record: Any = {}
    # A whole number of seconds was rounded, as by MySQL's FLOAT or a spreadsheet, and the data has the real time.
    columns_suffice = type_name == "action" and action and at % 1 > 0
    if not type_name or (type_name in KINDS and not columns_suffice):
        place = f"line {line}" if line else f"id {row_id}"
        record = parsed(data)
        if not isinstance(record, dict):
            record = {}
            if type_name:
                log.hollow.add(place)
        elif type_name and "event" not in record:
            log.by_hand.add(place)
        type_name, sender = type_name or type_of(record), sender or record.get("sender_id")
        if not type_name:
            log.damaged.add(place)
            return
        if not math.isnan(stated := seconds(record.get("timestamp"))):
            at = stated
    event = event_from(type_name, record, intent if type_name == "user" else action) if type_name in KINDS else None
    log.add(log.trail(text_of(sender)), event, at, at if row_id is None else number(row_id))
