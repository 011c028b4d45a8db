"""What the analyst says about a file, where the file itself leaves a doubt."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from evaluation.errors import InputError
from evaluation.questionnaires.instruments import Instrument

NONE = "none"
ENDS = re.compile(r"\s*([-+]?\d{1,3})\s*(?:\.\.|-|–|to|:)\s*([-+]?\d{1,3})\s*")


@dataclass(frozen=True)
class Options:
    instrument: Instrument | None = None
    items: tuple[str, ...] = ()
    condition: str | None = None
    person: str | None = None
    scale: tuple[int, int] | None = None
    labels: tuple[str, ...] = ()
    reverse: tuple[str, ...] = ()
    skip_invalid: bool = False

    def reversed_items(self, instrument: Instrument) -> frozenset[int] | None:
        if not self.reverse:
            return None
        if self.reverse in ((NONE,), ("standard",)):
            return frozenset() if self.reverse == (NONE,) else instrument.reversed
        if not set(self.reverse) <= set(map(str, instrument.numbers)):
            raise InputError(
                f"--reverse takes standard, none, or item numbers from 1 to {len(instrument.items)}, as in 2,4,6."
            )
        return frozenset(map(int, self.reverse))


def listed(entries: str | Sequence[object] | None) -> tuple[str, ...]:
    """Text is split at commas, or at bars if it has any, so that an entry can hold a comma."""
    if isinstance(entries, str):
        entries = entries.split("|" if "|" in entries else ",")
    return tuple(text for entry in entries or () if (text := str(entry).strip()))


def scale_ends(scale: str | tuple[int, int] | None) -> tuple[int, int] | None:
    if scale is None:
        return None
    match = ENDS.fullmatch(scale if isinstance(scale, str) else "..".join(map(str, scale)))
    if not match or int(match[1]) == int(match[2]):
        raise InputError(f"--scale {scale} is not a scale. Give its two ends, as in 1..7, 0..4 or 5..1.")
    return int(match[1]), int(match[2])
