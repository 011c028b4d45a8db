"""Figures as JSON. One that is undefined is null."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np
import pandas as pd

ROWS_A_PIECE = 1000
# With `indent`, json gives up its fast encoder.
ROW = json.JSONEncoder(separators=(",\n      ", ": "), allow_nan=False)


def as_json(figures: dict[str, Any]) -> str:
    return "".join(json_pieces(figures))


def json_pieces(figures: dict[str, Any]) -> Iterator[str]:
    """A long table comes some rows at a time, since as Python's objects it takes many times the memory of its text."""
    for place, (key, value) in enumerate(figures.items()):
        yield f"{',' if place else '{'}\n  {json.dumps(key)}: "
        if isinstance(value, pd.DataFrame) and len(value) > ROWS_A_PIECE:
            for start in range(0, len(value), ROWS_A_PIECE):
                rows = map(ROW.encode, plain(value.iloc[start : start + ROWS_A_PIECE]))
                yield ("," if start else "[") + ",".join(f"\n    {{\n      {row[1:-1]}\n    }}" for row in rows)
            yield "\n  ]"
        else:
            yield json.dumps(plain(value), indent=2, allow_nan=False).replace("\n", "\n  ")
    yield "\n}" if figures else "{}"


def plain(value: Any) -> Any:
    if type(value) is str:
        return value
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, pd.DataFrame):
        value = value.to_dict("records")
    elif is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if value is pd.NA else value
