"""A field's value as what it must be. Each function raises one of `FAULTS` where it isn't."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Mapping
from typing import Any

from evaluation.readers.table import BLANKS, LARGEST, TRUTHS, column_key
from evaluation.repetition import normalised
from evaluation.study.terms import ORIGINS, UNSTATED
from evaluation.text import encodable

FAULTS = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
NOTHING: tuple[Any, ...] = (None, "", [], {})


def require(holds: bool) -> None:
    if not holds:
        raise ValueError


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def as_text(value: Any) -> str:
    require(isinstance(value, str))
    # Half an emoji can't be written out, and an accent is the same however the file stored it.
    return value if value.isascii() else unicodedata.normalize("NFC", encodable(value))


def as_texts(value: Any) -> list[str]:
    return list(map(as_text, as_list(value)))


def as_name(value: Any) -> str:
    if isinstance(value, float):
        return f"{as_number(value):.15g}"
    return str(value) if isinstance(value, int) else as_text(value).strip()


def as_number(value: Any) -> float:
    require(abs(number := float(value)) < LARGEST)
    return number


def as_mean(value: Any) -> float | None:
    numbers = [as_number(part) for part in as_list(value) if str(part).strip().casefold() not in BLANKS]
    return sum(numbers) / len(numbers) if numbers else None


def as_ratings(value: Any) -> dict[str, float | None]:
    by_name = value if isinstance(value, Mapping) else {"rating": value}
    return {column_key(as_text(name)): as_mean(rating) for name, rating in by_name.items()}


def as_truth(value: Any) -> bool:
    number = float(TRUTHS.get(value.strip().casefold(), value) if isinstance(value, str) else value)
    require(number in (0, 1))
    return bool(number)


def as_weight(value: Any) -> float:
    require(-1 <= (weight := float(value)) <= 1)
    return weight


def as_log_chance(value: Any) -> float:
    require((log_chance := float(value)) <= 0)
    return log_chance


def as_logged_chance(value: Any) -> float:
    return as_log_chance(math.log(chance)) if (chance := float(value)) else -math.inf


def as_origin(value: Any) -> str:
    require((origin := value.strip().casefold()) in (*ORIGINS, UNSTATED))
    return str(origin)


def as_slots(value: Any) -> dict[str, tuple[str, ...]]:
    slots = {
        as_text(name): tuple(as_name(one) for one in as_list(given) if one not in NOTHING)
        for name, given in value.items()
    }
    return {name: spellings for name, spellings in slots.items() if any(map(normalised, spellings))}


def as_candidates(value: Any) -> tuple[tuple[str, float], ...]:
    if isinstance(value, Mapping):
        return tuple((as_text(text), as_number(score)) for text, score in value.items())
    require(isinstance(value, list | tuple))
    if all(isinstance(part, str) for part in value):
        return tuple((as_text(text), -float(rank)) for rank, text in enumerate(value))
    return tuple((as_text(part["text"]), as_number(part["score"])) for part in value)
