"""Read the file of messages that `maitre understand` takes."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, NamedTuple

from evaluation.acts.terms import SLOT_NAMES
from evaluation.errors import InputError
from evaluation.readers.text import read_text

MOST_MEGABYTES = 20
SHAPE = 'Write each line as in {"text": "four of us", "requested": ["party_size"]}.'


class Message(NamedTuple):
    text: str
    asked: str | None


def read_messages(path: Path) -> list[Message]:
    text = read_text(path, most_megabytes=MOST_MEGABYTES)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise InputError(f"{path}: there is no message in it. {SHAPE}")
    return [_message(line, f"{path}, line {number}") for number, line in lines]


def _message(line: str, place: str) -> Message:
    try:
        row: Any = json.loads(line)
    except (ValueError, RecursionError):
        raise InputError(f"{place}: this is not JSON. {SHAPE}") from None
    if not isinstance(row, dict) or not isinstance(row.get("text"), str):
        raise InputError(f'{place}: there is no "text". {SHAPE}')
    requested = row.get("requested") or []
    requested = [requested] if isinstance(requested, str) else requested
    if not isinstance(requested, list) or not all(isinstance(slot, str) for slot in requested):
        raise InputError(f'{place}: "requested" is not a list of slots. {SHAPE}')
    # Half of an emoji can't be encoded. One mark takes its place, so that offsets hold.
    text = row["text"].encode(errors="replace").decode()
    return Message(text, SLOT_NAMES.get(requested[0], requested[0]) if requested else None)
