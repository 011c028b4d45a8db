"""A few signs of each cause, masked and cut to length."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from evaluation.causes.chats import Quote, Sign
from evaluation.curation.masking import Masker

MOST_EXAMPLES = 3
LONGEST_QUOTED = 200


@dataclass(frozen=True)
class Example:
    """`lines` are (speaker, text), and need not follow one another in the dialogue."""

    dialogue_id: str
    rating: float | None
    low: bool
    how: str
    lines: tuple[tuple[str, str], ...]


def examples_of(signs: Mapping[str, Sign], masker: Masker, ratings: pd.Series, lows: pd.Series) -> tuple[Example, ...]:
    """The lowest rated come first and the unrated last. No two have the same words."""
    ranked = ratings.reindex(list(signs)).sort_values(kind="stable")
    chosen: dict[tuple[Quote, ...], Example] = {}
    for dialogue, rating in ranked.items():
        how, quotes = signs[dialogue]
        if quotes not in chosen:
            lines = tuple((quote.speaker, _excerpt(quote, masker, dialogue)) for quote in quotes if quote.text.strip())
            rated = None if pd.isna(rating) else float(rating)
            chosen[quotes] = Example(str(masker.ids[dialogue]), rated, bool(lows.get(dialogue, False)), how, lines)
        if len(chosen) == MOST_EXAMPLES:
            break
    return tuple(chosen.values())


def _excerpt(quote: Quote, masker: Masker, dialogue: str) -> str:
    """Masked before it is cut, since half of a phone number would no longer look like one."""
    text, focus = (" ".join(masker.text(part, dialogue).split()) for part in (quote.text, quote.focus))
    start = max(text.lower().find(focus.lower()), 0)
    if start + len(focus) < LONGEST_QUOTED:
        start = 0
    end = start + LONGEST_QUOTED
    return "…" * (start > 0) + text[start:end].rstrip() + "…" * (end < len(text))
