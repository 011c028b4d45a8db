"""What could be seen of one message and its reply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

Events = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Row:
    """A booking. `phone` is in E.164, and `phone_at_home` is how the restaurant would dial it."""

    reference: str
    name: str
    phone: str
    phone_at_home: str
    party_size: int
    start: datetime
    status: str
    notes: str


@dataclass(frozen=True)
class Turn:
    """failure: why no reply came. called: the custom actions that ran, where they could be watched."""

    messages: Sequence[Mapping[str, Any]] = ()
    failure: str | None = None
    crashes: Sequence[str] = ()
    events: Events = ()
    called: Sequence[str] = ()
    slots: Mapping[str, Any] = field(default_factory=dict)
    expects: str | None = None
    book_before: Sequence[Row] = ()
    book: Sequence[Row] = ()

    @property
    def texts(self) -> list[str]:
        """A message's words, its image's address, and the texts inside its custom payload or attachment."""
        parts = ("text", "image", "custom", "attachment")
        return [text for message in self.messages for text in _texts([message.get(part) for part in parts])]

    @property
    def buttons(self) -> list[tuple[str, str]]:
        """Each one's title and payload."""
        offered = (button for message in self.messages for button in message.get("buttons", ()))
        return [(title := str(one.get("title", "")).strip(), str(one.get("payload") or title)) for one in offered]

    def names(self, kind: str) -> list[str]:
        """Its intent, responses or actions."""
        if kind == "intent":
            return [name for event in self._of("user")[:1] if (name := _at(event, "parse_data", "intent", "name"))]
        if kind == "response":
            return [name for event in self._of("bot") if (name := _at(event, "metadata", "utter_action"))]
        ran = [*self.called, *(name for event in self._of("action") if (name := _at(event, "name")))]
        return list(dict.fromkeys(ran))

    def _of(self, kind: str) -> list[Mapping[str, Any]]:
        return [event for event in self.events if event.get("event") == kind]


def slots_after(events: Events, initial: Mapping[str, Any]) -> dict[str, Any]:
    """As Rasa replays a conversation: a fallback rewinds the message before it, and its slots with it."""
    applied: list[Mapping[str, Any]] = []
    for event in events:
        if event["event"] in ("restart", "session_started"):
            applied = []
        elif undone := {"rewind": ("user", "action"), "undo": ("action",)}.get(event["event"]):
            for kind in undone:
                while applied and applied.pop()["event"] != kind:
                    pass
        else:
            applied.append(event)
    slots = dict(initial)
    for event in applied:
        if event["event"] == "reset_slots":
            slots = dict(initial)
        elif event["event"] == "slot":
            slots[event["name"]] = event["value"]
    return slots


def _at(part: Any, *keys: str) -> str | None:
    for key in keys:
        part = part.get(key) if isinstance(part, dict) else None
    return part if isinstance(part, str) else None


def _texts(parts: list[Any]) -> Iterator[str]:
    pending = parts[::-1]
    while pending:
        part = pending.pop()
        if isinstance(part, dict | list):
            pending += reversed(part.values() if isinstance(part, dict) else part)
        elif isinstance(part, str) and part.strip():
            yield part
