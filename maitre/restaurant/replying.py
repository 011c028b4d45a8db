"""What the owner has chosen about replies outside a booking."""

from __future__ import annotations

from dataclasses import dataclass, field

USUAL_EXPLORING = 0.1
USUAL_SECONDS = 3.0
KEY = "MAITRE_GENERATOR_KEY"


@dataclass(frozen=True)
class Generator:
    """A language model behind an OpenAI-compatible route. Its key is never in the file."""

    url: str = field(repr=False)  # the whole route, whose query may hold a token
    model: str
    seconds: float = USUAL_SECONDS  # for the whole call


@dataclass(frozen=True)
class Replying:
    explore: float = USUAL_EXPLORING  # the share of close calls that are settled by lot
    generator: Generator | None = None
