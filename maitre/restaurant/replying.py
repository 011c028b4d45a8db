"""What the owner has chosen about replies outside a booking."""

from __future__ import annotations

from dataclasses import dataclass

USUAL_EXPLORING = 0.1


@dataclass(frozen=True)
class Replying:
    explore: float = USUAL_EXPLORING  # the share of close calls that are settled by lot
