"""Why each candidate for a reply won or lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from evaluation.choosing.policy import FALLBACK, MARGIN, ROUNDING, favourite_of, merit_of, score_of
from evaluation.choosing.record import Considered

Fate = Literal["alone", "won", "drawn", "passed over", "tied", "lost", "last resort", "behind", "dropped"]


@dataclass(frozen=True)
class Standing:
    """`gap` is how far it was behind the best: in its total if it contended, and otherwise before any offset."""

    candidate: Considered
    fate: Fate
    total: float | None = None
    gap: float = 0.0


def standings(candidates: Sequence[Considered]) -> list[Standing]:
    """The one that was sent comes first, then those that contended, and the dropped last."""
    found = [_standing(one, candidates) for one in candidates]
    return sorted(found, key=lambda it: (not it.candidate.chosen, not it.candidate.contends, it.total is None, it.gap))


def _standing(one: Considered, candidates: Sequence[Considered]) -> Standing:
    if one.dropped:
        return Standing(one, "dropped")
    total, contenders = score_of(one), [other for other in candidates if other.contends]
    if not one.contends:
        gap = max(map(merit_of, contenders)) - merit_of(one)
        is_held_back = one.responder == FALLBACK and gap <= MARGIN + ROUNDING
        return Standing(one, "last resort" if is_held_back else "behind", total, gap)
    favourite = favourite_of(candidates)
    if one is favourite:
        return Standing(one, "passed over" if not one.chosen else "won" if contenders[1:] else "alone", total)
    gap = score_of(favourite) - total
    return Standing(one, "drawn" if one.chosen else "lost" if gap > ROUNDING else "tied", total, gap)
