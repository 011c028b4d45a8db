"""Hold an assertion against a turn."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from maitre.trials.conversations.assertions import ROW_KEYS
from maitre.trials.conversations.placeholders import filled
from maitre.trials.conversations.results import Finding
from maitre.trials.conversations.script import UNCHANGED, Check
from maitre.trials.conversations.turn import Row, Turn


def judge(check: Check, turn: Turn, remembered: dict[str, str]) -> Finding | None:
    """None if it holds. A pattern adds what it captures to `remembered`."""
    holds, expected, actual = _compare(check, turn, remembered)
    if holds != check.negated:
        return None
    subject = f"slot {check.name}" if check.kind == "slots" else check.kind
    return Finding(check.line, subject, expected="not " * check.negated + expected, actual=actual)


def _compare(check: Check, turn: Turn, remembered: dict[str, str]) -> tuple[bool, str, str]:
    text = "\n".join(turn.texts)
    if check.kind == "matches":
        pattern = filled(check.wanted, {name: re.escape(value) for name, value in remembered.items()})
        if (found := re.search(pattern, text)) and not check.negated:
            remembered.update(found.groupdict(""))
        return bool(found), pattern, _shown(text)
    wanted = filled(check.wanted, remembered) if check.kind in ("text", "buttons", "slots", "book") else check.wanted
    match check.kind:
        case "text":
            return _plain(wanted) in _plain(text), _shown(wanted), _shown(text)
        case "buttons":
            titles = [title for title, _ in turn.buttons]
            holds = _plain(wanted) in map(_plain, titles) if check.negated else titles == wanted
            return holds, _shown(wanted), _shown(titles)
        case "slots":
            value = turn.slots.get(check.name or "")
            return _same(wanted, value), _shown(wanted), _shown(value)
        case "expects":
            return wanted == turn.expects, wanted or "null", str(turn.expects or "null")
        case "silent":
            return not turn.messages, "no reply", _shown(text)
        case "book":
            return _compare_book(wanted, turn)
    names = turn.names(check.kind)
    return wanted in names, wanted, ", ".join(names) or "none"


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _same(wanted: Any, value: Any) -> bool:
    """The file's scalars are text, and are read as whatever the slot holds."""
    if isinstance(wanted, list):
        return isinstance(value, list) and len(wanted) == len(value) and all(map(_same, wanted, value))
    if isinstance(wanted, dict):
        alike = isinstance(value, dict) and wanted.keys() == value.keys()
        return alike and all(_same(wanted[key], value[key]) for key in wanted)
    if wanted is None or not isinstance(value, int | float):
        return wanted == value
    if isinstance(value, bool):
        return wanted.lower() == str(value).lower()
    try:
        return type(value)(wanted) == value
    except ValueError:
        return bool(re.fullmatch(rf"{re.escape(str(value))}\.0+", wanted))


def _compare_book(wanted: Any, turn: Turn) -> tuple[bool, str, str]:
    actual = _rows([vars(row) for row in turn.book])
    if wanted == UNCHANGED:
        return turn.book == turn.book_before, _rows([vars(row) for row in turn.book_before]), actual
    holds = len(wanted) == len(turn.book) and all(map(_is_row, wanted, turn.book))
    return holds, _rows(wanted), actual


def _is_row(wanted: Mapping[str, Any], row: Row) -> bool:
    def agrees(key: str, value: Any) -> bool:
        if key == "phone":
            return _dialled(value) in (row.phone, _dialled(row.phone_at_home))
        if key == "start":
            return value.timestamp() == row.start.timestamp() if value.tzinfo else value == _wall_time(row.start)
        return value == getattr(row, key)

    return all(agrees(key, value) for key, value in wanted.items())


def _dialled(phone: str) -> str:
    return re.sub(r"[\s().-]", "", phone)


def _wall_time(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)


def _rows(rows: Sequence[Mapping[str, Any]]) -> str:
    def cell(value: Any) -> str:
        return _wall_time(value).isoformat(timespec="minutes") if isinstance(value, datetime) else str(value or "null")

    lines = (", ".join(f"{key}: {cell(row[key])}" for key in ROW_KEYS if key in row) for row in rows)
    return "\n".join(f"{{{line}}}" for line in lines) or "an empty book"
