"""Read a step's assertions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ruamel.yaml import SequenceNode

from evaluation.readers.yaml_values import Value
from maitre.trials.conversations.placeholders import filled
from maitre.trials.conversations.script import UNCHANGED, Check
from maitre.trials.conversations.values import entries, fields_of, is_null, line_of, moment, slot_value, words

# Patterns come first, so that the rest of their step can use what they capture.
NEGATABLE = ("matches", "text", "buttons", "intent", "response", "action", "expects", "slots")
ASSERTIONS = (*NEGATABLE, "book", "silent", "not")
ROW_KEYS = ("reference", "name", "phone", "party_size", "start", "status", "notes")
STATUSES = ("confirmed", "cancelled")
MOST_ITEMS = 200


def read_checks(fields: Mapping[str, Value], remembered: set[str], *, negated: bool = False) -> Iterator[Check]:
    """Adds the groups of its patterns to `remembered`."""
    for kind in ASSERTIONS:
        if (value := fields.get(kind)) is None:
            continue
        line = line_of(value)
        if kind == "not":
            if not (inner := fields_of(value, (), NEGATABLE)):
                raise value.error("this asserts nothing. Say what must be absent, as in {text: Sorry}.")
            yield from read_checks(inner, remembered, negated=True)
        elif kind == "slots":
            if not value.pairs():
                raise value.error("this asserts nothing. Name a slot, as in {party_size: 4}.")
            for key, item in entries(value):
                yield Check(kind, slot_value(item, remembered), line_of(key), negated, key.text())
        elif kind == "book":
            yield Check(kind, _book(value, remembered), line)
        elif kind == "silent":
            if value.text().lower() != "true":
                raise value.error("this can only be true. Remove it: without it, a step needs a reply.")
            yield Check(kind, True, line)
        elif kind == "buttons" and not negated:
            yield Check(kind, [words(title, remembered) for title in _list(value, "no buttons")], line)
        elif kind == "expects" and is_null(value):
            yield Check(kind, None, line, negated)
        elif kind in ("intent", "expects") and not negated:
            if isinstance(value.node, SequenceNode):
                raise value.error("a step has only one of these. Write one name, without brackets.")
            yield Check(kind, value.text(), line, name=value.text())
        else:
            yield from (_one_of_several(kind, item, remembered, negated) for item in _some(value))


def _one_of_several(kind: str, item: Value, remembered: set[str], negated: bool) -> Check:
    if kind in ("text", "buttons"):
        return Check(kind, words(item, remembered), line_of(item), negated)
    if kind != "matches":
        return Check(kind, item.text(), line_of(item), negated, item.text())
    source = words(item, remembered)
    try:
        pattern = re.compile(filled(source, dict.fromkeys(remembered, "x")))
    except (re.error, OverflowError, RecursionError) as error:
        raise item.error(
            f"this is not a regular expression ({error}). Mend it, or use text: for plain words."
        ) from None
    if not negated:
        if pattern.search("") and pattern.search("\0"):
            raise item.error("this matches every reply, so it asserts nothing. Make it need at least one character.")
        remembered.update(pattern.groupindex)
    return Check(kind, source, line_of(item), negated)


def _some(value: Value) -> list[Value]:
    if not 0 < len(items := value.items()) <= MOST_ITEMS:
        raise value.error(f'give 1 to {MOST_ITEMS} values here. To assert that one is absent, put it under "not".')
    return items


def _list(value: Value, none: str) -> list[Value]:
    if value.is_empty:
        raise value.error(f"this is empty. Fill it in, or write [] for {none}.")
    return value.items() and _some(value)


def _book(value: Value, remembered: set[str]) -> list[dict[str, Any]] | str:
    rows = _list(value, "an empty book")
    if rows == [value] and not value.is_mapping:
        if value.text().lower() == UNCHANGED:
            return UNCHANGED
        raise value.error(f'write a list of bookings, [] for an empty book, or "{UNCHANGED}".')
    return [_row(row, remembered) for row in rows]


def _row(value: Value, remembered: set[str]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for key, field in fields_of(value, (), ROW_KEYS).items():
        if key == "start":
            row[key] = moment(field)
        elif key == "party_size":
            row[key] = field.whole_number(1, 500)
        elif key == "status" and field.text() not in STATUSES:
            raise field.error(f'"{field.text()}" is not a status. Write {" or ".join(STATUSES)}.')
        else:
            row[key] = "" if key == "notes" and is_null(field) else words(field, remembered)
    # Otherwise a booking that was cancelled by mistake would still match.
    return row | {"status": row.get("status", "confirmed")}
