"""Find the trackers and events in JSON, whatever an export wrapped them in."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from evaluation.errors import InputError
from evaluation.readers.rasa.documents import Damage, documents
from evaluation.readers.rasa.events import KINDS, event_from, type_of
from evaluation.readers.rasa.rows import add_row, event_columns
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import from_dynamo, parsed, seconds, text_of

SENDER_KEYS = ("sender_id", "senderId", "conversation_id", "conversationId")
# These name a sender only where nothing better does.
ID_KEYS = ("sender", "session_id", "sessionId", "user_id", "userId")
TRACKER_ID_KEYS = (*ID_KEYS, "name", "_id", "id")
WRAPPER_KEYS = ("tracker", "events", "event", "data", "value", "payload", "body", "message", "_source")
DEEPEST = 12


def read_json(path: Path, lines: Iterable[str], *, unnamed: str) -> EventLog:
    """`unnamed` stands for the sender of events that name none."""
    search = _Search(EventLog(str(path), "Rasa events as JSON"), unnamed)
    log, sound, damages = search.log, 0, []
    for line, size, document in documents(path, lines):
        before = search.found()
        if isinstance(document, Damage):
            log.damaged.add(f"line {document.line}")
            damages.append(document)
            continue
        search.line, sound = line, sound + size
        search.within(document)
        if document and search.found() == before:
            log.damaged.add(f"line {line}")
    spans_lines = sum(damage.characters for damage in damages) > sound
    if damages and (spans_lines or not log.kept):
        raise InputError(
            f"{path}, line {damages[0].line}: the JSON is damaged or cut off ({damages[0].problem}). "
            "Mend it there, or export it again."
        )
    if any(sender == unnamed for sender, _ in log.trails):
        log.notes.append(f'{path.name}: events that name no sender are taken to be of one, "{unnamed}".')
    return log


class _Search:
    def __init__(self, log: EventLog, unnamed: str) -> None:
        self.log, self.line, self._unnamed = log, 1, unnamed
        self._snapshots = count(1)

    def found(self) -> tuple[int, ...]:
        return self.log.kept, self.log.passed_over, self.log.damaged.count, len(self.log.trails)

    def within(self, value: Any, sender: str = "", label: str = "", depth: int = 0) -> None:
        """`sender` is what an enclosing object states. `label` is the best guess without it, such as a key."""
        if isinstance(value, str) and value.startswith(("{", "[")) and "event" in value:
            value = parsed(value)
        if depth > DEEPEST:
            return
        if isinstance(value, dict):
            self._object(value, sender, label, depth + 1)
        elif isinstance(value, list):
            if any(isinstance(item, dict) and type_of(item) and "events" not in item for item in value):
                self._events(value, sender, label, depth + 1)
            else:
                for item in value:
                    self.within(item, sender, label, depth + 1)

    def _object(self, record: dict[str, Any], sender: str, label: str, depth: int) -> None:
        events = record.get("events")
        if isinstance(events, dict) and "L" in events:
            return self._object(from_dynamo({"M": record}), sender, label, depth)
        if events is None and (type_name := type_of(record)) and not type_name.startswith("{"):
            return self._event(type_name, record, sender, label, 0)
        if events is None and (row := _as_row(record)):
            self.log.kind = "Rasa events table as JSON"
            return add_row(self.log, row, None if row[0] else self.line)
        sender = _first(record, SENDER_KEYS) or sender
        if events is not None or "tracker" in record:
            self.log.kind = "Rasa trackers as JSON"
            label = _first(record, TRACKER_ID_KEYS) or label
            if events == [] and sender:
                self.log.trail(sender)
            # A tracker repeats its latest message beside its events.
            return self.within(record["tracker"] if events is None else events, sender, label, depth)
        label = _first(record, (*ID_KEYS, "key")) or label
        for key, value in record.items():
            keyed_by_sender = key not in WRAPPER_KEYS and not _first(record, ID_KEYS)
            self.within(value, sender, text_of(key) if keyed_by_sender else label, depth)
        return None

    def _events(self, events: list[Any], sender: str, label: str, depth: int) -> None:
        snapshot = next(self._snapshots)
        for position, record in enumerate(events, 1):
            if isinstance(record, dict) and (type_name := type_of(record)):
                self._event(type_name, record, sender, label, snapshot)
                continue
            before = self.found()
            self.within(record, sender, label, depth)
            if self.found() == before:
                self.log.damaged.add(f"event {position} of {sender or label or 'the list'}")

    def _event(self, type_name: str, record: dict[str, Any], sender: str, label: str, snapshot: int) -> None:
        own = "" if sender and snapshot else _first(record, SENDER_KEYS)
        trail = self.log.trail(own or sender or label or _first(record, ID_KEYS) or self._unnamed, snapshot)
        at = seconds(record.get("timestamp"))
        # A tracker keeps its events in order, but a broker or a query need not.
        position = at if own or not snapshot else math.nan
        self.log.add(trail, event_from(type_name, record) if type_name in KINDS else None, at, position)


def _as_row(record: dict[str, Any]) -> Sequence[Any] | None:
    columns = event_columns(record)
    if columns is None:
        return None
    row = [record[column] if column else None for column in columns]
    _, _, type_name, *_, data = row
    if type_name:
        return row
    event = parsed(data)
    return [*row[:-1], event] if isinstance(event, dict) and type_of(event) else None


def _first(record: dict[str, Any], keys: Sequence[str]) -> str:
    for key in keys:
        if record.get(key) not in (None, ""):
            return text_of(record[key])
    return ""
