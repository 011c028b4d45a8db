"""Workers in a Dask cluster."""

from __future__ import annotations

import logging
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, InvalidStateError
from contextlib import contextmanager, suppress
from typing import Any

from evaluation.deadline import GRACE_SECONDS, Alarm, alarm
from evaluation.errors import InputError
from evaluation.parallel.jobs import INSTALL, release

CONNECT_SECONDS = 5.0
SECONDS_TO_ANSWER = 60.0
# Long enough for Dask to replace a worker that died.
SECONDS_WITHOUT_WORKERS = 20.0


@contextmanager
def open_cluster(address: str) -> Iterator[Executor]:
    if not address.strip():  # Dask would start a cluster of its own.
        raise InputError("--scheduler needs an address, such as tcp://HOST:8786.")
    try:
        import distributed
    except ImportError:
        raise InputError(
            '--scheduler needs Dask, which is an extra. Run: pip install "/path/to/maitre[cluster]"'
        ) from None

    class Client(distributed.Client):
        def __del__(self) -> None:
            """Dask would try to close one that never connected, wait for that, and print a traceback."""

    with _quiet():
        try:
            # Dask's own limit doesn't hold for a port that accepts and then says nothing.
            with alarm(CONNECT_SECONDS + GRACE_SECONDS):
                client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (Exception, Alarm) as error:
            cause = str(error).strip().partition("\n")[0][:200] or "timed out"
            raise InputError(
                f"--scheduler {address}: no Dask scheduler answers there ({cause}). "
                "Give the address that `dask scheduler` prints, such as tcp://HOST:8786."
            ) from None
        try:
            _check_workers(client, address)
            with _Watched(client) as executor:
                yield executor
        finally:
            with suppress(Exception):  # The scheduler may be gone.
                client.close(timeout=CONNECT_SECONDS)


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs each failure with its traceback, and warns of jobs that carry their data, as these must."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        logging.disable(before)


def _check_workers(client: Any, address: str) -> None:
    try:
        with alarm(SECONDS_TO_ANSWER):
            releases = client.run(release, on_error="return")
    except Alarm:
        raise InputError(f"--scheduler {address}: a worker doesn't answer. Restart it, or take it out.") from None
    except Exception as error:
        raise InputError(
            f"--scheduler {address}: its workers can't be asked ({type(error).__name__}). "
            "Give them and the scheduler the same versions of Python, Dask and Maitre as here."
        ) from None
    if not releases:
        raise InputError(f"--scheduler {address}: it has no workers. Start some with: dask worker {address}")
    for worker, theirs in sorted(releases.items()):
        if theirs != release():
            has = "has another version of Maitre" if isinstance(theirs, str) else "lacks this version of Maitre"
            raise InputError(f"--scheduler {address}: the worker at {worker} {has}. {INSTALL}")


class _Watched(Executor):
    """Dask gives a dead worker's jobs to another, but with none left it would wait for ever."""

    def __init__(self, client: Any) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._awaited: set[Future[Any]] = set()
        self._closed = threading.Event()
        self._last_seen = time.monotonic()
        for watch in (self._look, self._give_up):
            threading.Thread(target=watch, daemon=True).start()

    def submit(self, work: Callable[..., Any], /, *arguments: Any, **options: Any) -> Future[Any]:
        future = self._executor.submit(work, *arguments, **options)
        self._awaited.add(future)
        future.add_done_callback(self._awaited.discard)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed.set()

    def _look(self) -> None:
        """In a thread of its own, since asking a scheduler that is gone can block."""
        while not self._closed.wait(SECONDS_WITHOUT_WORKERS / 20):
            with suppress(Exception):
                if self._client.nthreads():
                    self._last_seen = time.monotonic()

    def _give_up(self) -> None:
        while not self._closed.wait(SECONDS_WITHOUT_WORKERS / 20):
            if time.monotonic() - self._last_seen > SECONDS_WITHOUT_WORKERS:
                for future in list(self._awaited):
                    with suppress(InvalidStateError):
                        future.set_exception(BrokenExecutor("no worker is left, or the scheduler is gone"))
