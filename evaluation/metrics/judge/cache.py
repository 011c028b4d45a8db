"""A judge's answers, kept between runs under a hash of the model and the prompt. A cache that fails only costs time."""

from __future__ import annotations

import contextlib
import hashlib
import os
import sqlite3
from pathlib import Path
from typing import Any

from evaluation.errors import InputError
from evaluation.metrics.judge.answers import BASES, Answer

FILE = "answers-1.sqlite"
WAIT_SECONDS = 10.0
TABLE = "CREATE TABLE IF NOT EXISTS answers (key BLOB PRIMARY KEY, score, basis, turns_lost) WITHOUT ROWID"


def key_of(model: str, prompt: str) -> bytes:
    return hashlib.sha256(f"{model}\0{prompt}".encode(errors="replace")).digest()


def _usual_folder() -> Path:
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "maitre", "judge")
    except RuntimeError:
        raise InputError("There is no home folder for the judge's cache. Name a folder with --cache.") from None


class Cache:
    """Use it in a `with` block. `troubles` says what went wrong with it, and `keeping` whether it still saves."""

    def __init__(self, folder: Path | None) -> None:
        self.file = (folder or _usual_folder()) / FILE
        self.troubles: list[str] = []
        self.keeping = True
        self._reading = True
        self._renewed = False
        self._connection: sqlite3.Connection | None = None

    def __enter__(self) -> Cache:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def get(self, key: bytes) -> Answer | None:
        if self._reading:
            found = self._run("SELECT score, basis, turns_lost FROM answers WHERE key = ?", key)
            self._reading = found is not None
            match found:
                case [(float(score), str(basis), int(lost))] if 0 <= score <= 1 and basis in BASES:
                    return Answer(score, basis, lost)
        return None

    def put(self, key: bytes, answer: Answer) -> None:
        """Each is committed alone, so a killed run loses none that it had."""
        if self.keeping:
            self._run("REPLACE INTO answers VALUES (?, ?, ?, ?)", key, answer.score, answer.basis, answer.turns_lost)

    def _run(self, statement: str, *values: object) -> list[Any] | None:
        try:
            return self._open().execute(statement, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            self._close()
            # Only a corrupt file raises the base class itself. A locked or read-only one must be left alone.
            if type(error) is sqlite3.DatabaseError and self._renew():
                return self._run(statement, *values)
            self.keeping = False
            self.troubles.append(
                f"The cache {self.file} can't be used ({getattr(error, 'strerror', None) or error}), so new answers "
                "weren't kept. Name another folder with --cache."
            )
            return None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.file, timeout=WAIT_SECONDS, isolation_level=None)
            # The journal alone survives a kill. A power cut may damage the file, which is then started afresh.
            self._connection.execute("PRAGMA synchronous = OFF")
            self._connection.execute(TABLE)
        return self._connection

    def _renew(self) -> bool:
        if not self._renewed:
            self._renewed = True
            with contextlib.suppress(OSError):
                self.file.unlink(missing_ok=True)
                self.troubles.append(f"The cache {self.file} was damaged, and has been started afresh.")
                return True
        return False

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
