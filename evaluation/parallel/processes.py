"""Workers on this machine's cores."""

from __future__ import annotations

import multiprocessing
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any


class Processes(ThreadPoolExecutor):
    """Each thread starts a process when it first gets a job, and talks to it over a pipe of its own.

    The processes of a ProcessPoolExecutor share one pipe. It waits for ever on one that is killed while it sends a
    result, and they outlive a parent that is killed. Here either side sees the pipe close.
    """

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._own = threading.local()
        self._started: list[BaseProcess] = []

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        return super().submit(self._hand_over, (work, arguments, options))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Jobs still under way are of a read that has failed, so none is waited for."""
        super().shutdown(wait=False, cancel_futures=True)
        self._stop()
        super().shutdown()
        self._stop()  # One may have been starting.

    def _stop(self) -> None:
        for process in list(self._started):
            process.kill()
            process.join()

    def _hand_over(self, job: tuple[Any, ...]) -> Any:
        if not hasattr(self._own, "pipe"):
            context = multiprocessing.get_context("spawn")
            self._own.pipe, theirs = context.Pipe()
            with theirs:
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            self._started.append(process)
        try:
            self._own.pipe.send(job)
            result, error = self._own.pipe.recv()
        except (EOFError, OSError):
            raise BrokenExecutor("its process was stopped") from None
        if error:
            raise error
        return result


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    with suppress(EOFError, OSError):
        while True:
            work, arguments, options = pipe.recv()
            outcome: tuple[Any, Exception | None]
            try:
                outcome = work(*arguments, **options), None
            except Exception as error:
                outcome = None, error
            pipe.send(outcome)
