"""Tastes as a guest's browser keeps them between visits: what stands, and no history."""

from __future__ import annotations

import json

from evaluation.errors import InputError
from maitre.responders.tastes.memory import Tastes
from maitre.responders.tastes.revising import KEPT, MOST_STATEMENTS
from maitre.responders.tastes.statements import LONGEST_TOPIC, Statement, tidied

VERSION = 1
MOST_CHARACTERS = 4000


def dumps(tastes: Tastes) -> str:
    kept = {"version": VERSION, "tastes": tastes.as_json()["statements"]}
    return json.dumps(kept, ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Tastes:
    """The text comes from a client, and may be anything."""
    if not isinstance(text, str) or len(text) > MOST_CHARACTERS:
        raise _refusal(f"they must be text of at most {MOST_CHARACTERS} characters")
    try:
        kept = json.loads(text)
    except (ValueError, RecursionError):
        raise _refusal("they are not JSON") from None
    if not isinstance(kept, dict) or type(kept.get("version")) is not int:
        raise _refusal("they have no format version")
    if kept["version"] != VERSION:
        raise _refusal(f"this Maitre reads only format version {VERSION}")
    rows = kept.get("tastes")
    if set(kept) != {"version", "tastes"} or not isinstance(rows, list) or len(rows) > MOST_STATEMENTS:
        raise _refusal(f'beside the version there must be only "tastes", a list of at most {MOST_STATEMENTS}')
    return Tastes(tuple(dict.fromkeys(_statement(row, number) for number, row in enumerate(rows, 1))))


def _statement(row: object, number: int) -> Statement:
    if not isinstance(row, list) or len(row) != 3 or not isinstance(row[2], bool):
        raise _refusal(f"entry {number} is not a topic, a stance, and true or false")
    topic, stance, companion = row
    if not isinstance(topic, str) or not topic or topic != tidied(topic):
        raise _refusal(f"the topic of entry {number} is not plain text of 1 to {LONGEST_TOPIC} characters")
    if stance not in KEPT:
        raise _refusal(f"the stance of entry {number} is none of {', '.join(KEPT)}")
    return Statement(topic, stance, companion)


def _refusal(fault: str) -> InputError:
    return InputError(f"The saved tastes can't be read: {fault}. Clear them, and tell the assistant again.")
