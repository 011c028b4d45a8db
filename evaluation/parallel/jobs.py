"""Run jobs on any `Executor`, and give their results in order or not at all."""

from __future__ import annotations

import hashlib
import io
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from evaluation.errors import InputError
from evaluation.parallel.collector import collector_paused

# Each job under way may hold some megabytes of the log.
MOST_UNDER_WAY = 32
INSTALL = "Install the same Maitre on every worker, and on the scheduler."

Result = TypeVar("Result")


class WorkerFailed(InputError):
    """No fault of one file's, so a folder's other files don't make up for it."""


def results(executor: Executor, work: Callable[..., Result], jobs: Iterable[tuple[Any, ...]]) -> Iterator[Result]:
    """`work(*job)` for each job. An InputError in a worker is raised as it is, and any other failure as one."""
    under_way: deque[Future[bytes]] = deque()
    try:
        for job in jobs:
            under_way.append(_submitted(executor, _pickled((work, job))))
            while under_way and (len(under_way) >= MOST_UNDER_WAY or under_way[0].done()):
                yield _awaited(under_way.popleft())
        while under_way:
            yield _awaited(under_way.popleft())
    finally:
        for future in under_way:
            future.cancel()


@cache
def release() -> str:
    """A digest of the readers' source, since two checkouts may differ and still have one version number."""
    digest = hashlib.sha256()
    for file in sorted(Path(__file__).parent.parent.glob("readers/**/*.py"), key=Path.as_posix):
        digest.update(file.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def run_job(client_release: str, job: bytes) -> bytes:
    """Jobs and results travel as bytes, because Dask would search every list in them for tasks of its own."""
    if client_release != release():
        raise WorkerFailed(f"A worker has another version of Maitre than this one. {INSTALL}")
    with collector_paused():
        work, arguments = pickle.loads(job)
        return _pickled(work(*arguments))


def _pickled(value: Any) -> bytes:
    pickler = pickle.Pickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {memoryview: lambda cell: (bytes, (bytes(cell),))}  # PostgreSQL's bytea
    pickler.dump(value)
    return stream.getvalue()


def _submitted(executor: Executor, job: bytes) -> Future[bytes]:
    try:
        return executor.submit(run_job, release(), job)
    except Exception as error:
        raise _failure(error) from error


def _awaited(future: Future[bytes]) -> Any:
    try:
        return pickle.loads(future.result())
    except InputError:
        raise
    except (Exception, CancelledError) as error:
        raise _failure(error) from error


def _failure(error: BaseException) -> WorkerFailed:
    cause = ": ".join(filter(None, [type(error).__name__, str(error).strip().partition("\n")[0][:200]]))
    if isinstance(error, CancelledError):
        cause = "its job was cancelled, or the scheduler is gone"
    lacks_maitre = isinstance(error, ImportError) or "deserializ" in cause
    mend = INSTALL if lacks_maitre else "Run it again. If the worker ran out of memory, use fewer or larger ones."
    return WorkerFailed(f"A worker failed ({cause}), so the log was not read. {mend}")
