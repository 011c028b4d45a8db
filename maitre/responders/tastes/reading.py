"""What a message says of a guest's tastes, and what it asks of the memory."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from maitre.responders.tastes.foods import foods_in
from maitre.responders.tastes.statements import Stance, Statement
from maitre.restaurant.description import Dish

CUES: dict[Stance, str] = {"allergy": r"allerg", "rejected": r"hate|n'?t like|\bno\b", "liked": r"\bi (?:love|like)\b"}


@dataclass(frozen=True)
class Request:
    kind: str
    topics: tuple[str, ...] = ()
    sparing_allergies: bool = False


def read_statements(text: str, menu: Sequence[Dish], in_view: Sequence[Dish] = ()) -> tuple[Statement, ...]:
    stance = next((stance for stance, cue in CUES.items() if re.search(cue, text.lower())), None)
    return tuple(Statement(mention.topic, stance) for mention in foods_in(text, menu)) if stance else ()


def read_request(text: str, menu: Sequence[Dish] = ()) -> Request | None:
    cues = {"know about me": "recall", "forget everything": "forget all", "forget that": "forget latest"}
    return next((Request(kind) for cue, kind in cues.items() if cue in text.lower()), None)
