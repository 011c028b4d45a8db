"""Call a booking system within a time limit, and believe only answers that make sense."""

from __future__ import annotations

import asyncio
import inspect
import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future, wait
from datetime import datetime
from typing import Any

from maitre.logs import redacted
from maitre.restaurant.system import BookingRequest, NoTable

LONGEST_SECONDS = 30  # After this long, a call is taken never to end.

logger = logging.getLogger(__name__)


class SystemFailed(Exception):
    """The message is for the staff. A call that wasn't `begun` can have changed nothing."""

    def __init__(self, cause: str, *, begun: bool = True) -> None:
        super().__init__(f"The booking system {cause}.")
        self.begun = begun


class Caller:
    """Each instance of the system is made and called on one thread, so its class needs no locks."""

    def __init__(self, make: Callable[[], Any], seconds: float, secrets: Sequence[str] = ()) -> None:
        self.seconds, self.secrets = seconds, secrets
        self._line, self._choosing = _Line(make), threading.Lock()

    def free(self, candidates: Sequence[BookingRequest]) -> set[float]:
        """The starts, in Unix seconds."""
        return self._logged("availability", lambda system: system.availability(tuple(candidates)), _instants)

    def write(self, method: str, request: BookingRequest, seconds: float | None = None) -> bool:
        """Whether it was done, or else refused."""
        try:
            self._logged(method, lambda system: getattr(system, method)(request), _nothing, seconds)
        except NoTable:
            return False
        return True

    def run(
        self, method: str, call: Callable[[Any], Any], seconds: float, read: Callable[[Any], Any] | None = None
    ) -> Any:
        """`call` is given the instance, and `read` what it returns."""
        with self._choosing:
            if self._line.busy_seconds > LONGEST_SECONDS:
                self._line = self._line.replacement()
            line = self._line
        if line.busy_seconds > self.seconds:
            raise SystemFailed("has still not answered an earlier call", begun=False)
        answer = line.submit(call, read)
        if not wait([answer], seconds).done:
            raise SystemFailed(f"didn't answer {method} within {seconds:g} s", begun=not answer.cancel())
        error = answer.exception()
        if isinstance(error, _Nonsense):
            raise SystemFailed(f"answered {method} with {error}")
        if error and not (isinstance(error, NoTable) and method in ("create", "change")):
            raise SystemFailed(f"raised {type(error).__name__} in {method}") from error
        return answer.result()

    def quote(self, error: BaseException) -> str:
        return redacted(f"{type(error).__name__}: {error}", self.secrets)

    def _logged(
        self, method: str, call: Callable[[Any], Any], read: Callable[[Any], Any], seconds: float | None = None
    ) -> Any:
        try:
            return self.run(method, call, seconds or self.seconds, read)
        except SystemFailed as failure:
            logger.error("%s", failure, exc_info=failure.__cause__)
            raise


class _Line:
    """An executor's thread would keep the process from ending while a call hangs."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._busy_since: float | None = None
        threading.Thread(target=self._serve, name="booking system", daemon=True).start()

    @property
    def busy_seconds(self) -> float:
        since = self._busy_since
        return 0 if since is None else time.monotonic() - since

    def submit(self, call: Callable[[Any], Any], read: Callable[[Any], Any] | None) -> Future[Any]:
        answer: Future[Any] = Future()
        self._calls.put((answer, call, read))
        return answer

    def replacement(self) -> _Line:
        self._calls.put(None)
        return _Line(self._make)

    def _serve(self) -> None:
        system, loop = None, asyncio.new_event_loop()
        asyncio.set_event_loop(loop)
        for answer, call, read in iter(self._calls.get, None):
            if not answer.set_running_or_notify_cancel():
                continue
            self._busy_since = time.monotonic()
            try:
                system = self._make() if system is None else system
                result = call(system)
                result = loop.run_until_complete(result) if inspect.isawaitable(result) else result
                result = read(result) if read else result  # A generator does its work only now.
            except BaseException as error:
                self._busy_since = None
                answer.set_exception(error)
            else:
                self._busy_since = None
                answer.set_result(result)
        loop.close()


class _Nonsense(Exception):
    """It names a type and never a value, which may hold a guest's details."""


def _instants(starts: object) -> set[float]:
    if isinstance(starts, str | bytes | Mapping) or not isinstance(starts, Iterable):
        raise _Nonsense(f"{type(starts).__name__}, where a list of datetimes is due")
    instants = set()
    for start in starts:
        if not isinstance(start, datetime):
            raise _Nonsense(f"a list of {type(start).__name__}, where a list of datetimes is due")
        if start.utcoffset() is None:
            raise _Nonsense("a datetime that has no time zone")
        instants.add(start.timestamp())
    return instants


def _nothing(result: object) -> None:
    """False, or a response with an error in it, must not pass for a booking."""
    if result is not None:
        raise _Nonsense(f"{type(result).__name__}, where None is due")
