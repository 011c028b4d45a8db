"""Arrays that are slow to work out, kept on disk between starts. A cache that fails only costs the time."""

from __future__ import annotations

import contextlib
import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

Arrays = dict[str, np.ndarray]
MOST_FILES, MOST_BYTES = 24, 256 * 2**20

logger = logging.getLogger(__name__)


def cached(inputs: object, work_out: Callable[[], Arrays]) -> Arrays:
    """`inputs` is all that the arrays depend on, as anything that JSON can hold."""
    name = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32] + ".npz"
    # A damaged archive fails its checksum or its parsing, in ways that share no base class.
    with contextlib.suppress(Exception):
        return _read(_folder() / name)
    arrays = work_out()
    try:
        _write(_folder() / name, arrays)
        _trim(_folder())
    except (OSError, RuntimeError) as error:  # RuntimeError: the user has no home directory.
        logger.info("The topic index can't be cached, so the next start will build it again: %s", error)
    return arrays


def _folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "maitre", "topics")


def _read(file: Path) -> Arrays:
    with file.open("rb") as opened, np.load(opened, allow_pickle=False) as stored:
        arrays = dict(stored)
    with contextlib.suppress(OSError):
        os.utime(file)
    return arrays


def _write(file: Path, arrays: Arrays) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    handle, unfinished = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "wb") as opened:
            np.savez(opened, **arrays)
        Path(unfinished).replace(file)
    finally:
        Path(unfinished).unlink(missing_ok=True)


def _trim(folder: Path) -> None:
    """The least lately used go first, among them whatever a killed process left unfinished."""
    files = sorted(((file.stat(), file) for file in folder.iterdir()), key=lambda pair: -pair[0].st_mtime_ns)
    total = 0
    for place, (status, file) in enumerate(files):
        total += status.st_size
        if place >= MOST_FILES or (place and total > MOST_BYTES):
            file.unlink(missing_ok=True)
