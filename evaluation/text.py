"""Make any text fit to store or show. It needs no library, so that the bot can use it too."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
SHORT_SECRET = 5  # characters


def encodable(text: str) -> str:
    """JSON can hold half of a surrogate pair, and UTF-8 can't."""
    return text.encode(errors="replace").decode()


def say_count(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def say_list(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def masked_at(text: str, stretches: Iterable[tuple[int, int]], mask: str) -> str:
    """Stretches that overlap share one mask."""
    pieces, reached = [], 0
    for start, end in sorted(stretches):
        if start >= reached:
            pieces += [text[reached:start], mask]
        reached = max(reached, end)
    return "".join(pieces) + text[reached:]


def without_secrets(text: str, secrets: Iterable[str], mask: str = "***") -> str:
    """A short one is hidden only where it stands alone, since ordinary words hold it too."""
    spellings = {one for secret in secrets if secret for one in (secret, json.dumps(secret, ensure_ascii=False)[1:-1])}
    patterns = (
        re.escape(one) if len(one) > SHORT_SECRET else rf"(?<![^\W_]){re.escape(one)}(?![^\W_])" for one in spellings
    )
    return masked_at(text, (found.span() for pattern in patterns for found in re.finditer(pattern, text)), mask)
