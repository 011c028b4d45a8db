"""Fetch the rows of a home's table, and check them. SQLite lets any cell hold anything."""

from __future__ import annotations

import json
import math
from collections import namedtuple
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from evaluation.errors import InputError
from evaluation.readers.database import Database
from evaluation.readers.pages import Selection

UNREAD = (
    "token_hash", "book_id", "clock", "settings", "message_id", "expects", "task_ended", "reference", "secret", "code",
    "consents",
)  # fmt: skip
ITEMS = {"tags": str, "messages": dict, "amendments": dict, "answers": object}
LARGEST = 1e12


def rows_of(database: Database, table: sa.Table) -> list[Any]:
    """Named tuples. A home that no later Maitre has served lacks the later columns, which are then empty."""
    present = database.columns(None, table.name)
    columns = [column for column in table.c if column.name not in UNREAD]
    names = [column.name for column in columns]
    rows = database.fetch(Selection(None, table.name, [name if name in present else None for name in names]).query())
    checked = []
    for column, cells in zip(columns, zip(*rows, strict=True), strict=False):
        read = _reader(column)
        try:
            checked.append([None if cell is None and column.nullable else read(cell) for cell in cells])
        except (TypeError, ValueError, RecursionError):
            raise InputError(
                f'{database.name}, table {table.name}, column "{column.name}": a cell is not as Maitre writes it. '
                "Undo the change to it, or restore a backup."
            ) from None
    row_type: Any = namedtuple("Row", names)  # type: ignore[misc]
    return list(map(row_type, *checked)) if rows else []


def _reader(column: sa.Column) -> Callable[[Any], Any]:
    if column.name in ITEMS:
        return lambda cell: _list(_parsed(cell), ITEMS[column.name])
    if isinstance(column.type, sa.JSON):
        return lambda cell: _list([_parsed(cell)], dict)[0]
    return _text if isinstance(column.type, sa.String) else _number


def _parsed(cell: Any) -> Any:
    return json.loads(cell) if isinstance(cell, str) else cell


def _list(cell: Any, kind: type) -> list[Any]:
    if not isinstance(cell, list) or not all(isinstance(item, kind) for item in cell):
        raise TypeError
    return cell


def _text(cell: Any) -> str:
    if not isinstance(cell, str):
        raise TypeError
    return cell


def _number(cell: Any) -> float:
    if abs(cell) > LARGEST or math.isnan(cell):
        raise ValueError
    return cell
