"""Options that commands of several kinds take. Each is spelled, explained and checked the same way in all."""

from __future__ import annotations

from typing import Annotated

import typer

from evaluation.errors import InputError

MOST_SECONDS = 3600
MOST_GUESTS = 100_000


def _checked_timeout(seconds: float) -> float:
    if not 0 < seconds <= MOST_SECONDS:  # Typer's own range would let "nan" through.
        raise InputError(f"--timeout {seconds:g} won't do. Give a number of seconds above 0, up to {MOST_SECONDS}.")
    return seconds


Guests = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GUESTS, help="How many simulated guests take part.")]
Origin = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="human, simulated or scripted: the dialogues to take, or the origin of a log with none."
    ),
]
Seed = Annotated[int, typer.Option(metavar="N", min=0, max=2**32 - 1, help="Another seed gives other random draws.")]
Timeout = Annotated[
    float, typer.Option(metavar="SECONDS", callback=_checked_timeout, help="How long to wait for each reply.")
]
