"""Read the rows of a table of events: a tracker store's, an event broker's or Rasa X's, however it was exported."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from json.scanner import make_scanner
from typing import Any

from evaluation.readers.rasa.events import KINDS, Event, action_named, event_from, type_of
from evaluation.readers.rasa.trails import EventLog, Trail
from evaluation.readers.rasa.values import DECODER, LATEST_SECONDS, name_of, number, parsed, seconds, text_of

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
# How Rasa starts every event that it saves.
OPENING = re.compile(r'\{"event": "([a-z_]+)", "timestamp": ([1-9][0-9]{0,10}\.[0-9]+), (".*)', re.DOTALL)
RANKING = ', "intent_ranking": ['
LONGEST_REMEMBERED = 2000

_scan = make_scanner(DECODER)  # type: ignore[arg-type]


def event_columns(columns: Iterable[str]) -> list[str | None] | None:
    """The column for each of `FIELDS`, or None if these are not the columns of a table of events."""
    by_key = {column.casefold(): column for column in columns}
    found = [next((by_key[name] for name in names if name in by_key), None) for names in FIELDS]
    _, sender, type_name, *_, data = found
    return found if sender and (type_name or data) else None


def add_rows(log: EventLog, rows: Iterable[Sequence[Any]]) -> None:
    """The same as `add_row` for each, with a short way for rows that are just as Rasa writes them."""
    trails: dict[str, Trail] = {}
    kept = 0
    for row in rows:
        row_id, sender, type_name, at, intent, action, data = row
        event: Event | None = None
        if type(sender) is not str or type(row_id) is not int or not sender:
            pass
        elif type_name == "action" and type(at) is float and 0.0 < at < LATEST_SECONDS and not at.is_integer():
            event = action_named(action) if type(action) is str and action else None
        elif type_name == "user_featurization" and sender in trails:
            log.passed_over += 1
            continue
        elif type(data) is str and (opening := OPENING.match(data)):
            stated, time, rest = opening.groups()
            if stated == type_name or type_name is None:
                at = float(time)
                if stated == "user":
                    event = _event_in(stated, _without_ranking(rest), intent)
                elif len(rest) < LONGEST_REMEMBERED and (action is None or type(action) is str):
                    event = _remembered_event_in(stated, rest, action)
        if event is None:
            add_row(log, row)
            continue
        if (trail := trails.get(sender)) is None:
            trail = trails[sender] = log.trail(name_of(sender))
        trail.events.append(event)
        trail.times.append(at)
        trail.positions.append(row_id)
        kept += 1
    log.kept += kept


def _event_in(type_name: str, rest: str, name: Any) -> Event | None:
    """`rest` is the JSON after the type and the time. None if there is anything unusual about it."""
    try:
        record, end = _scan("{" + rest, 0)
    except (ValueError, RecursionError, StopIteration):
        return None
    if end <= len(rest) or "timestamp" in record or "event" in record or type_name not in KINDS:
        return None
    return event_from(type_name, record, name)


# A bot says the same few things over and over.
_remembered_event_in = lru_cache(maxsize=5_000)(_event_in)


def _without_ranking(rest: str) -> str:
    """The ranking of intents is half of a message's JSON, and is not used. A cut in the wrong place won't parse."""
    before, found, after = rest.partition(RANKING)
    return before + after.partition("]")[2] if found else rest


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
    log.add(log.trail(name_of(sender)), event, at, at if row_id is None else number(row_id))


def _place(row_id: Any, line: int | None) -> str:
    return f"line {line}" if line else f"id {name_of(row_id) or None}"
