"""Have analyses done one at a time, away from the guests' process, and keep an overview until the data changes."""

from __future__ import annotations

import asyncio
import logging
import os
from concurrent.futures import BrokenExecutor
from typing import Any, Literal

from fastapi.concurrency import run_in_threadpool

from evaluation.errors import InputError
from evaluation.parallel.processes import Processes
from evaluation.study.fingerprint import Fingerprint, fingerprint
from maitre.database.connection import Database
from maitre.database.failures import report_failure
from maitre.web.staff.dashboard.results import Order, Overview

Job = Literal["overview", "report"]
MOST_TURNS = 100_000
MOST_SECONDS = 180
IDLE_SECONDS = 600
NICENESS = 5

logger = logging.getLogger(__name__)


class NoAnalysis(Exception):
    """Its text says why, for the reader."""


class Analyst:
    """Its process starts with the first job and ends when idle, since it holds a few hundred megabytes."""

    def __init__(self, database: Database) -> None:
        self._database, self._lock = database, asyncio.Lock()
        self._process: Processes | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._overviews: dict[tuple[Fingerprint, Order], Overview] = {}

    async def turns_to_wait_for(self, order: Order) -> int:
        """Those that would have to be analysed before the overview."""
        now = await self._fingerprint()
        return 0 if (now, order) in self._overviews or now.turns > MOST_TURNS else now.turns

    async def overview(self, order: Order) -> Overview:
        async with self._lock:
            now = await self._within_the_limit()
            self._overviews = {key: kept for key, kept in self._overviews.items() if key[0] == now}
            if (now, order) in self._overviews:
                return self._overviews[now, order]
            overview = await self._run("overview", order)
            if await self._fingerprint() == now:  # Else nobody can say which state the analysis read.
                self._overviews[now, order] = overview
            return overview

    async def report(self, order: Order) -> str:
        """It is never kept, since it quotes people who may ask to be forgotten."""
        async with self._lock:
            await self._within_the_limit()
            return await self._run("report", order)

    def rest(self) -> None:
        process, self._process = self._process, None
        if process:
            process.shutdown()

    async def _within_the_limit(self) -> Fingerprint:
        if (now := await self._fingerprint()).turns > MOST_TURNS:
            raise NoAnalysis(f"This home holds {now.turns:,} turns, and the dashboard analyses {MOST_TURNS:,} at most.")
        return now

    async def _fingerprint(self) -> Fingerprint:
        def read() -> Fingerprint:
            with self._database.snapshot() as connection:
                return fingerprint(connection)

        return await run_in_threadpool(read)

    async def _run(self, job: Job, order: Order) -> Any:
        if self._idle:
            self._idle.cancel()
        if self._process is None:
            self._process = Processes(1)
            self._process.submit(os.nice, NICENESS)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._process.submit(_do, job, order)), MOST_SECONDS)
        except InputError as error:
            raise NoAnalysis(str(error)) from None
        except asyncio.TimeoutError:
            self.rest()
            raise NoAnalysis(f"The analysis was stopped after {MOST_SECONDS} seconds.") from None
        except BrokenExecutor:
            self.rest()
            raise NoAnalysis("The analysis broke off, perhaps for lack of memory. Reload to try again.") from None
        except Exception as error:
            report_failure(logger, "The dashboard's analysis", error)
            raise NoAnalysis("The analysis failed. The server's log says why.") from None
        finally:
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.rest)


def _do(job: Job, order: Order) -> Any:
    from maitre.web.staff.dashboard import analysis  # Only in the child, since it brings pandas and Matplotlib.

    return getattr(analysis, job)(order)
