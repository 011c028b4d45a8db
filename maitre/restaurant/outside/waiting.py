"""How work on the book waits for the booking system: it stops, gives up its connection, and is begun again.

So no lock is held during a call, and other guests' turns go on.
"""

from __future__ import annotations

import asyncio
import functools
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

Result = TypeVar("Result")
TURNS_REMEMBERED = 256


class NeedsTheSystem(Exception):
    """The work can go on once `call` has been made."""

    def __init__(self, call: Callable[[], object]) -> None:
        super().__init__("The booking system must be called first. Do this within `patiently` or `carry_out`.")
        self.call = call


@dataclass
class Heard:
    """What the system has said in one turn, or to one request.

    free: starts, by day, party and the booking that moves. sent: operations. refused: starts.
    """

    free: dict[tuple[date, int, str | None], set[float]] = field(default_factory=dict)
    sent: set[str] = field(default_factory=set)
    refused: set[float] = field(default_factory=set)


_heard: ContextVar[Heard | None] = ContextVar("heard", default=None)


def heard() -> Heard:
    return _heard.get() or Heard()


def carry_out(work: Callable[[], Result]) -> Result:
    """`work` must open its own connection, and do nothing before its last look at the book that can't be repeated."""
    with _hearing(Heard()):
        while True:
            try:
                return work()
            except NeedsTheSystem as need:
                call = need.call
            call()


async def patiently(work: Callable[[], Awaitable[Result]], turn: Hashable | None = None) -> Result:
    """As `carry_out`, on an event loop. The actions of one `turn` ask the system nothing twice."""
    with _hearing(Heard() if turn is None else _heard_in(turn)):
        while True:
            try:
                return await work()
            except NeedsTheSystem as need:
                call = need.call
            await asyncio.to_thread(call)


@functools.lru_cache(maxsize=TURNS_REMEMBERED)
def _heard_in(turn: Hashable) -> Heard:
    return Heard()


@contextmanager
def _hearing(so_far: Heard) -> Iterator[None]:
    token = _heard.set(so_far)
    try:
        yield
    finally:
        _heard.reset(token)
