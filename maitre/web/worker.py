"""Guests' turns run on one thread of their own, in the order that they came.

The server's thread is then free to refuse, to renew locks and to report its health, whatever a turn is waiting for.
"""

from __future__ import annotations

import asyncio
import concurrent.futures
import functools
import threading
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from maitre.web.refusals import Busy, Overdue

Result = TypeVar("Result")
QUEUE_SECONDS = 10
ANSWER_SECONDS = 20

_under_way: set[object] = set()  # A loop keeps no hold on its tasks.
_last_start = [0.0]


async def done(job: Callable[[], Result]) -> Result:
    async def run() -> Result:
        return job()

    return await within_time(in_turn(run))


async def in_turn(job: Callable[[], Awaitable[Result]]) -> Result:
    """Raise `Busy`, and never run the job, if it can't start in time. Jobs overlap only where one awaits."""
    ticket: concurrent.futures.Future[None] = concurrent.futures.Future()

    async def run() -> Result:
        if not ticket.set_running_or_notify_cancel():
            raise asyncio.CancelledError
        _last_start[0] = time.monotonic()
        return await job()

    outcome = asyncio.wrap_future(asyncio.run_coroutine_threadsafe(run(), _loop()))
    await asyncio.wait([outcome], timeout=QUEUE_SECONDS)
    if ticket.cancel():
        raise Busy
    return await outcome


async def within_time(work: Awaitable[Result]) -> Result:
    """Raise `Overdue` rather than keep a guest waiting. The work goes on, and so keeps whatever lock it holds."""
    task = asyncio.ensure_future(work)
    _under_way.add(task)
    task.add_done_callback(_forget)
    await asyncio.wait([task], timeout=ANSWER_SECONDS)
    if not task.done():
        raise Overdue
    return task.result()


async def is_moving(seconds: float) -> bool:
    """Whether the thread has started a job in that time, or is free within it."""
    if time.monotonic() - _last_start[0] < seconds:
        return True
    free = asyncio.wrap_future(asyncio.run_coroutine_threadsafe(asyncio.sleep(0), _loop()))
    await asyncio.wait([free], timeout=seconds)
    return free.done() or time.monotonic() - _last_start[0] < seconds


def _forget(task: asyncio.Future[Result]) -> None:
    _under_way.discard(task)
    if not task.cancelled():
        task.exception()  # Unless it is asked for, asyncio logs it.


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="turns", daemon=True).start()
    return loop
