"""One candidate reply and what became of it. Its fields are part of the stored format."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Considered:
    """A responder has at most one in a turn.

    text: empty where the responder failed.
    dropped: the filter that dropped it (offensive, repetitive, contradictory), or "late" or "failed" where none came.
    reason: that in a sentence, for the staff.
    relevance, judge, offset: the parts of its score. A dropped one has none.
    contends: its relevance and judge's score were near enough to the best for an offset, or a lot, to pick it.
    propensity: the chance that it had of being chosen.
    """

    responder: str
    text: str
    dropped: str | None = None
    reason: str | None = None
    relevance: float | None = None
    judge: float | None = None
    offset: float | None = None
    contends: bool = False
    propensity: float = 0.0
    chosen: bool = False
