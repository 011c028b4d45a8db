"""Find the trackers and events in JSON, whatever an export wrapped them in."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from evaluation.readers.rasa.documents import Damage, Passage, documents
from evaluation.readers.rasa.events import KINDS, event_from, type_of
from evaluation.readers.rasa.rows import add_row, event_columns
from evaluation.readers.rasa.trails import EventLog
from evaluation.readers.rasa.values import from_dynamo, name_of, parsed, seconds, untyped

SENDER_KEYS = ("sender_id", "senderId", "conversation_id", "conversationId")
# These name a sender only where nothing better does.
ID_KEYS = ("sender", "session_id", "sessionId", "user_id", "userId")
TRACKER_ID_KEYS = (*ID_KEYS, "name", "_id", "id")
# Any other key that leads to events may be a sender's id.
WRAPPER_KEYS = {
    "conversations", "trackers", "dialogues", "sessions", "results", "items", "records", "logs", "history",
    "messages", "event", "data", "value", "payload", "body", "message", "hits", "_source",
}  # fmt: skip
DEEPEST = 12
KIND = "Rasa events as JSON"


@dataclass(frozen=True)
class Soundness:
    """How many characters could be read, and how many not."""

    sound: int = 0
    lost: int = 0
    first_damage: Damage | None = None

    def __add__(self, later: Soundness) -> Soundness:
        return Soundness(self.sound + later.sound, self.lost + later.lost, self.first_damage or later.first_damage)


class UnnamedSenders:
    """Names for lists of events that have no sender. Lists that start at the same instant are snapshots of one."""

    def __init__(self) -> None:
        self._by_start: dict[object, str] = {}
        self._taken: dict[str, int] = {}

    @property
    def any(self) -> bool:
        return bool(self._by_start)

    def name(self, stem: str, start: object) -> str:
        if start not in self._by_start:
            number = self._taken[stem] = self._taken.get(stem, 0) + 1
            self._by_start[start] = stem if number == 1 else f"{stem}-{number}"
        return self._by_start[start]


def search_passages(
    path: Path, passages: Iterable[Passage], unnamed: UnnamedSenders, first_snapshot: int = 1
) -> tuple[EventLog, Soundness]:
    search = _Search(path, unnamed, first_snapshot)
    log, sound, lost, first_damage = search.log, 0, 0, None
    for line, size, document in documents(passages):
        if isinstance(document, Damage):
            spans_lines = document.last > document.first
            log.damaged.add(f"lines {document.first} to {document.last}" if spans_lines else f"line {document.line}")
            lost, first_damage = lost + document.characters, first_damage or document
            continue
        search.line, sound, before = line, sound + size, search.found()
        search.within(document, "", "", 0)
        if document and search.found() == before:
            log.damaged.add(f"line {line}")
    return log, Soundness(sound, lost, first_damage)


def read_documents(path: Path, by_line: Mapping[int, Any], unnamed: UnnamedSenders) -> EventLog:
    search = _Search(path, unnamed)
    for line, document in by_line.items():
        search.line = line
        search.within(document, "", "", 0)
    return search.log


class _Search:
    def __init__(self, path: Path, unnamed: UnnamedSenders, first_snapshot: int = 1) -> None:
        self.log, self.line = EventLog(str(path), KIND), 1
        self._stem, self._unnamed = Path(path.name.removesuffix(".gz")).stem, unnamed
        self._snapshots = count(first_snapshot)
        self._empty_trackers = 0

    def found(self) -> int:
        return self.log.kept + self.log.passed_over + self.log.damaged.count + self._empty_trackers

    def within(self, value: Any, sender: str, label: str, depth: int) -> None:
        """`sender` is what an enclosing object states. `label` is the best guess without it, such as a key."""
        value = _opened(value)
        if depth > DEEPEST:
            return
        if isinstance(value, dict):
            self._object(value, sender, label, depth + 1)
        elif isinstance(value, list):
            items = [_opened(item) for item in value]
            if any(map(_event_type, items)):
                self._events(items, sender, label, depth + 1)
            else:
                for item in items:
                    self.within(item, sender, label, depth + 1)

    def _object(self, record: dict[str, Any], sender: str, label: str, depth: int) -> None:
        if type_name := _event_type(record):
            self._event(type_name, record, sender, label)
        elif (tracker := _tracker_in(record)) is not None:
            self.log.kind = "Rasa trackers as JSON"
            if isinstance(tracker, dict) and "L" in tracker:
                record, tracker = from_dynamo({"M": record}), from_dynamo(tracker)
            sender = _first(record, SENDER_KEYS) or sender
            if tracker == [] and sender:
                self._empty_trackers += 1
                self.log.trail(sender)
            self.within(tracker, sender, _first(record, TRACKER_ID_KEYS) or label, depth)
        elif row := _as_row(record):
            self.log.kind = "Rasa events table as JSON"
            add_row(self.log, row, None if row[0] else self.line)
        else:
            sender, stated = _first(record, SENDER_KEYS) or sender, _first(record, (*ID_KEYS, "key"))
            for key, value in record.items():
                self.within(value, sender, stated or (label if key in WRAPPER_KEYS else name_of(key)), depth)

    def _events(self, records: list[Any], sender: str, label: str, depth: int) -> None:
        start = next(seconds(record.get("timestamp")) for record in records if _event_type(record))
        snapshot = next(self._snapshots), object() if math.isnan(start) else start
        for position, record in enumerate(records, 1):
            if type_name := _event_type(record):
                self._event(type_name, record, sender, label, *snapshot)
                continue
            before = self.found()
            self.within(record, sender, label, depth)
            if self.found() == before:
                self.log.damaged.add(f"event {position} of {sender or label or 'the list'}")

    def _event(
        self, type_name: str, record: dict[str, Any], sender: str, label: str, snapshot: int = 0, start: object = None
    ) -> None:
        own = "" if sender and snapshot else _first(record, SENDER_KEYS)
        sender = own or sender or label or _first(record, ID_KEYS) or _first(record.get("metadata"), SENDER_KEYS)
        if not sender:
            sender = self._unnamed.name(self._stem, start or self.log.name)
            self.log.notes = self.log.notes or [f"{self.log.name}: events that name no sender go by the file's name."]
        at = seconds(record.get("timestamp"))
        # A tracker keeps its events in order, but a broker or a query need not.
        position = at if own or not snapshot else math.nan
        event = event_from(type_name, record) if type_name in KINDS else None
        self.log.add(self.log.trail(sender, snapshot), event, at, position)


def _opened(value: Any) -> Any:
    """Queues and caches hold JSON inside a string."""
    return parsed(value) if isinstance(value, str) and value.startswith(("{", "[")) and "event" in value else value


def _event_type(record: Any) -> str | None:
    type_name = type_of(record) if isinstance(record, dict) else None
    if type_name in KINDS or not type_name:
        return type_name or None
    return None if type_name.startswith("{") or _tracker_in(record) is not None else type_name


def _tracker_in(record: dict[str, Any]) -> Any:
    """The one part to search, if this is a tracker or holds one. The rest repeats some of its events."""
    for key in ("events", "tracker"):
        if key in record and isinstance(part := _opened(record[key]), dict | list):
            return part
    return None


def _as_row(record: dict[str, Any]) -> Sequence[Any] | None:
    columns = event_columns(record)
    if columns is None:
        return None
    row = [record[column] if column else None for column in columns]
    _, _, type_name, *_, data = row
    if type_name:
        return row
    event = parsed(data)
    return [*row[:-1], event] if _event_type(event) else None


def _first(record: Any, keys: Sequence[str]) -> str:
    for key in keys if isinstance(record, dict) else ():
        if (value := record.get(key)) is not None and value != "" and not isinstance(untyped(value), dict | list):
            return name_of(value)
    return ""
