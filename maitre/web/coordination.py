"""What servers must settle among themselves: whose turn it is, and how much a client has asked for lately."""

from __future__ import annotations

import asyncio
import fcntl
import time
import weakref
import zlib
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Protocol

from maitre.web.refusals import Busy

LOCK_FILE = "turns.lock"
POLL_SECONDS = 0.005
LINE_SECONDS = 10
MOST_BUCKETS = 100_000


class Coordinator(Protocol):
    def one_at_a_time(self, conversation: str) -> AbstractAsyncContextManager[None]:
        """In the order of asking. `Busy` after `LINE_SECONDS`."""

    async def draw(self, bucket: str, a_minute: int) -> float:
        """Take one token from a bucket that refills at that rate, if it has one. Return what it held before."""

    async def check(self) -> dict[str, bool]:
        """Whether each service that it needs answers."""


class OneMachine:
    """Rates are counted in this process. A turn locks a byte of a file, which the system frees if its holder dies."""

    def __init__(self, home: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self._file, self._clock = (home / LOCK_FILE).open("ab"), clock
        self._lines: weakref.WeakValueDictionary[int, asyncio.Lock] = weakref.WeakValueDictionary()
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        weakref.finalize(self, self._file.close)

    @asynccontextmanager
    async def one_at_a_time(self, conversation: str) -> AsyncIterator[None]:
        byte, deadline = zlib.crc32(conversation.encode()), time.monotonic() + LINE_SECONDS
        line = self._lines.setdefault(byte, asyncio.Lock())
        try:
            await (asyncio.wait_for(line.acquire(), LINE_SECONDS) if line.locked() else line.acquire())
        except asyncio.TimeoutError:
            raise Busy from None
        try:
            while not self._locked(byte):
                if time.monotonic() > deadline:
                    raise Busy
                await asyncio.sleep(POLL_SECONDS)
            yield
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN, 1, byte)
            line.release()

    async def draw(self, bucket: str, a_minute: int) -> float:
        now = self._clock()
        tokens, then = self._buckets.pop(bucket, (a_minute, now))
        tokens = min(a_minute, tokens + (now - then) * a_minute / 60)
        self._buckets[bucket] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > MOST_BUCKETS:
            self._buckets.popitem(last=False)
        return tokens

    async def check(self) -> dict[str, bool]:
        return {}

    def _locked(self, byte: int) -> bool:
        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, byte)
        except (BlockingIOError, PermissionError):
            return False
        return True
