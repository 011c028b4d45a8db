"""`$name` stands for what a pattern's group of that name matched. `$$name` is the text "$name"."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

# After a backslash it belongs to a regular expression.
PLACEHOLDER = re.compile(r"(?<!\\)\$(\$?)([A-Za-z_][A-Za-z0-9_]*)")


def used_in(text: str) -> list[str]:
    return [name for escape, name in PLACEHOLDER.findall(text) if not escape]


def escaped(text: str) -> str:
    return re.sub(r"(?<!\\)\$(?=[A-Za-z_])", "$$", text)


def filled(wanted: Any, remembered: Mapping[str, str]) -> Any:
    """A text, or every text in lists and mappings."""
    if isinstance(wanted, str):
        return PLACEHOLDER.sub(lambda found: f"${found[2]}" if found[1] else remembered[found[2]], wanted)
    if isinstance(wanted, list):
        return [filled(item, remembered) for item in wanted]
    if isinstance(wanted, dict):
        return {key: filled(item, remembered) for key, item in wanted.items()}
    return wanted
