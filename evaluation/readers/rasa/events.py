"""What matters of one event, whichever version of Rasa wrote it."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from functools import lru_cache, partial
from sys import intern
from typing import Any, NamedTuple

from evaluation.readers.rasa.values import LONGEST_NAME, name_of, number, parsed, shallow, text_of, untyped

KINDS = {
    "user": "user",
    "bot": "bot",
    "action": "action",
    "slot": "slot",
    "active_loop": "loop",
    "form": "loop",
    "action_execution_rejected": "rejected",
    "session_started": "session",
    "restart": "restart",
    "flow_started": "flow",
    "flow_completed": "flow",
    "flow_cancelled": "flow",
}
# Before Rasa 2, a stored dialogue named each event by its class.
PICKLED_TYPES = {
    "UserUttered": "user",
    "BotUttered": "bot",
    "ActionExecuted": "action",
    "SlotSet": "slot",
    "Form": "form",
    "ActionExecutionRejected": "action_execution_rejected",
    "SessionStarted": "session_started",
    "Restarted": "restart",
}
REQUESTED = "requested_slot"
PAYLOAD_PARTS = ("buttons", "quick_replies", "elements", "attachment", "image", "custom")
WORD_KEYS = ("text", "message", "content", "title", "subtitle", "caption", "description", "body")
CHOICE_KEYS = {"buttons", "quick_replies", "options", "actions", "reply_markup"}


class Event(NamedTuple):
    """An event without its time, so that equal ones can share their memory.

    kind: a value of `KINDS`, or "external" for a message that a program sent in the user's place.
    name: the intent, response, action, slot, form or flow.
    value: a message's text, a slot's value, or whether a flow "started", "completed" or was "cancelled".
    """

    kind: str
    name: str | None = None
    value: Any = None
    model: str | None = None
    payload: str | None = None
    channel: str | None = None
    confidence: float = math.nan

    def __reduce__(self) -> tuple[Any, ...]:
        """Twice as quick to pickle as a named tuple's own way."""
        return _made, (self[:],)


_shared = lru_cache(maxsize=20_000, typed=True)(Event)
_made = partial(tuple.__new__, Event)  # from all seven fields, in half the time that `Event` takes


def type_of(record: dict[str, Any]) -> str | None:
    """The type that a record states, if it is an event."""
    stated = record.get("event")
    if isinstance(stated, str):
        return stated
    pickled = text_of(record.get("py/object"))
    return PICKLED_TYPES.get(pickled.rpartition(".")[2], pickled) if ".events." in pickled else None


def event_from(type_name: str, record: dict[str, Any], name: Any = None) -> Event:
    """`type_name` is one of `KINDS`. `name` is what a table's column gives, for a record that lacks it."""
    kind = KINDS[type_name]
    if kind == "user":
        return _user_message(record, name)
    if kind == "bot":
        return _bot_message(record, name)
    if kind == "flow":
        return _shared(kind, _name(record.get("flow_id")), type_name.removeprefix("flow_"))
    name = _name(record.get("name") or record.get("key") or record.get("action_name") or name)
    value = record.get("value") if kind == "slot" else None
    if type(value) is str:
        value = text_of(value)
        # Most texts come once, and the search for a twin would cost more than it saves.
        return (
            _shared(kind, name, value) if name == REQUESTED else _made((kind, name, value, None, None, None, math.nan))
        )
    value = untyped(value)
    if isinstance(value, dict | list):
        return Event(kind, name, shallow(value))
    return _shared(kind, name, text_of(value) if isinstance(value, str) else value)


@lru_cache(maxsize=5_000)
def action_named(name: str) -> Event:
    return _shared("action", name_of(name))


def _user_message(record: dict[str, Any], name: Any) -> Event:
    understood, metadata = _part(record, "parse_data"), _part(record, "metadata")
    text = text_of(record.get("text") or understood.get("text"))
    if text.startswith("EXTERNAL:"):
        return _shared("external", None, text)
    intent = understood.get("intent") or record.get("intent")
    if not isinstance(intent, dict):
        intent = {"name": intent, "confidence": record.get("confidence")}
    name = _name(intent.get("name") or name)
    confidence = number(intent.get("confidence")) if name else math.nan
    model, channel = _name(metadata.get("model_id")), _name(record.get("input_channel"))
    return _made(("user", name, text, model, None, channel, confidence))


def _bot_message(record: dict[str, Any], name: Any) -> Event:
    metadata, data = _part(record, "metadata"), _part(record, "data")
    payload = {key: value for key, value in data.items() if value}
    if not data:
        payload = {key: record[key] for key in PAYLOAD_PARTS if record.get(key)}
    text, payload = shallow(record.get("text")), payload and shallow(payload)
    if not text or isinstance(text, dict | list):
        text = "\n".join(dict.fromkeys(_words([text, payload], "text")))
    return _shared(
        "bot",
        _name(metadata.get("utter_action") or metadata.get("template_name") or name),
        text_of(text),
        _name(metadata.get("model_id")),
        text_of(json.dumps(payload, ensure_ascii=False, sort_keys=True)) if payload else None,
    )


def _words(part: Any, key: str = "", openings: int = 3) -> Iterator[str]:
    """What a payload says to the user, without the labels of its choices. JSON in a text is opened, so often."""
    if isinstance(part, dict):
        # Exports reorder keys, so the order of the words can't rest on theirs.
        for inner_key in sorted(part.keys() - CHOICE_KEYS, key=lambda name: (name != "title", name)):
            yield from _words(part[inner_key], inner_key, openings)
    elif isinstance(part, list):
        for item in part:
            yield from _words(item, key, openings)
    elif isinstance(part, str) and part.strip() and key in (*WORD_KEYS, "custom"):
        inner = parsed(part) if openings and part.startswith(("{", "[")) else None
        yield from [part] if inner is None else _words(shallow(inner), "", openings - 1)


def _part(record: dict[str, Any], key: str) -> dict[str, Any]:
    part = record.get(key)
    if type(part) is dict:
        return part
    part = parsed(part) if isinstance(part, str) else None
    return part if isinstance(part, dict) else {}


def _name(value: Any) -> str | None:
    if type(value) is str and value.isascii() and 0 < len(value) <= LONGEST_NAME:
        return intern(value)
    return intern(name_of(value)) if value else None
