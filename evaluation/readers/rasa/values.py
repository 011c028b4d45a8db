"""Values as exports write them: JSON and its dialects, Mongo's and DynamoDB's typed values, and times."""

from __future__ import annotations

import ast
import json
import math
import re
import warnings
import zlib
from contextlib import suppress
from datetime import datetime, timezone
from typing import Any

from dateutil.parser import isoparse

DECODER = json.JSONDecoder(strict=False)
# What Python's print and Mongo's shells write, where JSON has something else.
DIALECT = re.compile(
    r"""(?P<kept>"[^"\\]*(?:\\.[^"\\]*)*"?)
      | (?P<quoted>'[^'\\\n]*(?:\\.[^'\\\n]*)*'?)
      | (?P<dropped>/\*[^*]*\*/ | //.* | \b[A-Z]\w*\( | \) | ,(?=\s*[]}]))
      | (?P<key>\b[A-Za-z_]\w*)(?=\s*:)
      | \b(?P<constant>True|False|None)\b""",
    re.VERBOSE,
)
CONSTANTS = {"True": "true", "False": "false", "None": "null"}
MONGO_NUMBERS = ("$numberDouble", "$numberInt", "$numberLong", "$numberDecimal")
# As seconds this is the year 5138, and as milliseconds 1973.
LATEST_SECONDS = 1e11
DEEPEST_VALUE = 30
MOST_DIGITS = 100
LONGEST_NAME = 1000


def as_strict_json(text: str) -> str:
    return DIALECT.sub(_translated, text)


def _translated(match: re.Match[str]) -> str:
    token = match[0]
    if match.lastgroup == "quoted":
        with suppress(SyntaxError, ValueError), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about escapes that Python doesn't know
            return json.dumps(ast.literal_eval(token))
    if match.lastgroup == "dropped":
        return "\n" * token.count("\n")
    return f'"{token}"' if match.lastgroup == "key" else CONSTANTS.get(token, token)


def parsed(cell: Any) -> Any:
    """The object or list that a cell holds, even if it was encoded twice. None if it holds neither."""
    if not isinstance(cell, str):
        if isinstance(cell, bytes | memoryview):
            return parsed(bytes(cell).decode("utf-8", "replace"))
        return cell if isinstance(cell, dict | list) else None
    try:
        value = DECODER.decode(cell)
        return value if isinstance(value, dict) else parsed(value)
    except (ValueError, RecursionError):
        with suppress(ValueError, RecursionError):
            return parsed(DECODER.decode(as_strict_json(cell)))
    return None


def untyped(value: Any) -> Any:
    """A value without the wrapper that names its type in Mongo's extended JSON."""
    while isinstance(value, dict) and len(value) == 1:
        ((key, inner),) = value.items()
        if key in MONGO_NUMBERS:
            return _whole_if_possible(inner)
        if key not in ("$oid", "$date"):
            break
        value = inner
    return value


def shallow(value: Any, depth: int = DEEPEST_VALUE) -> Any:
    """A value without what is nested absurdly deep in it, on which printing or pickling would overflow the stack."""
    if isinstance(value, dict):
        return {key: shallow(part, depth - 1) for key, part in value.items()} if depth else None
    if isinstance(value, list):
        return [shallow(item, depth - 1) for item in value] if depth else None
    return value


def from_dynamo(value: Any, depth: int = DEEPEST_VALUE) -> Any:
    match value:
        case {"M": dict(fields)} if depth:
            return {key: from_dynamo(field, depth - 1) for key, field in fields.items()}
        case {"L": list(items)} if depth:
            return [from_dynamo(item, depth - 1) for item in items]
        case {"N": digits}:
            return _whole_if_possible(digits)
        case {"S": plain} | {"BOOL": plain}:
            return plain
    return None


def _whole_if_possible(digits: Any) -> float:
    if isinstance(digits, dict | list):
        return math.nan
    return int(digits) if str(digits).isdecimal() and len(str(digits)) <= MOST_DIGITS else number(digits)


def number(value: Any) -> float:
    """NaN for whatever is no finite number."""
    if type(value) is float:
        return value if math.isfinite(value) else math.nan
    try:
        found = float(untyped(value) if isinstance(value, dict) else value)
    except (TypeError, ValueError, OverflowError):
        return math.nan
    return found if math.isfinite(found) else math.nan


def seconds(value: Any) -> float:
    """Unix seconds from Unix time in any unit, or from an ISO time, which is UTC unless it says otherwise."""
    if type(value) is float and 0 < value < LATEST_SECONDS:
        return value
    found = number(value)
    if math.isnan(found) and value:
        with suppress(ValueError, OverflowError):
            moment = value if isinstance(value, datetime) else isoparse(text_of(value).strip())
            found = (moment if moment.tzinfo else moment.replace(tzinfo=timezone.utc)).timestamp()
    while found > LATEST_SECONDS:
        found /= 1000
    return found if found > 0 else math.nan


def text_of(value: Any) -> str:
    """Text that can be printed: JSON can hold half of a surrogate pair, and UTF-8 can't."""
    if not isinstance(value, str):
        return "" if value is None else text_of(str(untyped(shallow(value))))
    return value if value.isascii() else value.encode("utf-8", "replace").decode()


def name_of(value: Any) -> str:
    """A sender's or an action's name. One is copied to many rows, so a huge one is cut, and still told from others."""
    name = text_of(value)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 9]}…{zlib.crc32(name.encode()):08x}"
