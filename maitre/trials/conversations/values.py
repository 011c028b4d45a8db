"""The kinds of value in a test file."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from ruamel.yaml import ScalarNode

from evaluation.readers.yaml_values import Value
from maitre.trials.conversations.placeholders import used_in

MOMENT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d?:\d\d(?::\d\d)?) ?(Z|[+-]\d\d:\d\d)?")
MOST_PARTS = 200  # YAML's aliases can make a short value endless.


def line_of(value: Value) -> int:
    return value.node.start_mark.line + 1


def entries(value: Value) -> list[tuple[Value, Value]]:
    """A blank value is refused."""
    for key, item in value.pairs():
        if item.is_empty and not item.node.value and not _is_quoted(item):
            raise key.error("this is empty. Fill it in, or remove it. For none, write null, or [] for a list.")
    return value.pairs()


def fields_of(value: Value, required: Collection[str], optional: Collection[str]) -> dict[str, Value]:
    fields = value.fields(required, optional, strict=True)
    entries(value)
    return fields


def is_null(value: Value) -> bool:
    """Written out and unquoted. A value that was left blank is more likely forgotten than meant."""
    return value.is_empty and not _is_quoted(value) and bool(value.node.value)


def words(value: Value, remembered: Collection[str]) -> str:
    """Text that may hold placeholders."""
    is_quoted_null = value.is_empty and _is_quoted(value) and value.node.value.strip()
    text = value.node.value.strip() if is_quoted_null else value.text()
    if re.search("[\ud800-\udfff]", text):
        raise value.error("this holds half of a character. Write the character itself, or as in \\U0001F600.")
    for name in used_in(text):
        if name not in remembered:
            raise value.error(
                f"nothing before this defines ${name}. Capture it, as in matches: '(?P<{name}>\\w+)', "
                f"or write $${name} for the text itself."
            )
    return text


def moment(value: Value) -> datetime:
    if parsed := parse_moment(value.text()):
        return parsed
    raise value.error(f'"{value.text()}" is not a day and time. Write it as in 2027-06-04T19:30.')


def parse_moment(text: str) -> datetime | None:
    if not (found := MOMENT.fullmatch(text)):
        return None
    clock = found[2] if found[2][2] == ":" else f"0{found[2]}"
    try:
        parsed = datetime.fromisoformat(f"{found[1]}T{clock}{(found[3] or '').replace('Z', '+00:00')}")
    except ValueError:
        return None
    return parsed if 1970 <= parsed.year < 3000 else None


def slot_value(value: Value, remembered: Collection[str]) -> Any:
    """Lists and mappings of texts and nulls."""

    def read(part: Value, budget: Iterator[int]) -> Any:
        if next(budget, None) is None:
            raise value.error(f"this is over the limit of {MOST_PARTS} parts. Assert a smaller value.")
        if part.is_mapping:
            return {key.text(): read(item, budget) for key, item in entries(part)}
        if not isinstance(part.node, ScalarNode):
            return [read(item, budget) for item in part.items()]
        if not part.node.value and not part.node.style:
            raise part.error("this is empty. Write its value, or null for a slot that isn't set.")
        return None if is_null(part) else words(part, remembered) if part.node.value.strip() else ""

    return read(value, iter(range(MOST_PARTS)))


def _is_quoted(value: Value) -> bool:
    return isinstance(value.node, ScalarNode) and bool(value.node.style)
