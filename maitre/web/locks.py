"""One turn of a conversation at a time, however many servers share the home."""

from __future__ import annotations

import asyncio
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from filelock import FileLock, Timeout

STRIPES = 64  # Conversations share these, so that there isn't a file for each.
POLL_SECONDS = 0.005


class TurnLocks:
    """The system frees a file's lock when its holder dies, so a killed server blocks nobody."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self._stripes = [(asyncio.Lock(), FileLock(folder / str(stripe))) for stripe in range(STRIPES)]

    @asynccontextmanager
    async def one_at_a_time(self, conversation: str) -> AsyncIterator[None]:
        in_this_process, among_processes = self._stripes[zlib.crc32(conversation.encode()) % STRIPES]
        async with in_this_process:
            while not _acquired(among_processes):
                await asyncio.sleep(POLL_SECONDS)
            try:
                yield
            finally:
                among_processes.release()


def _acquired(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
