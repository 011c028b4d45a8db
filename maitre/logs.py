"""The server's log: JSON lines or plain text on standard error, with no phone number, token or password."""

from __future__ import annotations

import contextlib
import json
import logging
import os
import queue
import re
import threading
import time
from collections.abc import Callable, Collection, Iterator
from datetime import datetime, timezone

from evaluation.text import without_secrets

STANDARD_ERROR = 2
MOST_WAITING = 2000
MOST_CHARACTERS = 20_000
REPEAT_SECONDS = 30
HIDDEN = "[hidden]"
DAY = r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?"
NUMBER = rf"\+?\d(?:(?:[ ()./-]{{1,3}}(?!{DAY}))?\d){{6,}}"
ADDRESS = r"\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?"
DIGITS = re.compile(rf"(?P<harmless>(?:{DAY}|{ADDRESS})(?![ .-]?\d))|{NUMBER}")
LONG_WORD = re.compile(r"[\w-]{24,}")
CREDENTIAL = re.compile(r"(?<=Bearer )\S+|(?<=key=)\S+|(?<=://)[^\s/@]{1,300}(?=@)")

news = logging.getLogger("maitre")  # what the owner is told, in either format
requests = logging.getLogger("maitre.requests")


def redacted(text: str, secrets: Collection[str] = ()) -> str:
    """Nothing is meant to log these. But an error from a library or a project's own action may quote anything."""
    text = without_secrets(text, secrets, HIDDEN)
    text = LONG_WORD.sub(lambda word: word[0] if _is_a_name(word[0]) else HIDDEN, CREDENTIAL.sub(HIDDEN, text))
    return DIGITS.sub(lambda digits: digits["harmless"] or HIDDEN, text)


@contextlib.contextmanager
def diverted(level: int, take: Callable[[logging.LogRecord], None]) -> Iterator[None]:
    """Records of this level or above go to `take`, and none goes anywhere else."""

    class Diversion(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            take(record)

    handlers, logging.root.handlers = logging.root.handlers, [Diversion(level)]
    try:
        yield
    finally:
        logging.root.handlers = handlers


def _is_a_name(word: str) -> bool:
    """Of a function or a class, say, and not a random token."""
    return bool(re.fullmatch(r"[a-z_-]+|[A-Z_]+|_?(?:[A-Z][a-z]{2,})+", word))


class Log(logging.Handler):
    """A thread writes the lines, so that a full pipe or disk loses some of them, and holds up no guest."""

    def __init__(self, *, as_json: bool, descriptor: int = STANDARD_ERROR) -> None:
        super().__init__()
        self.secrets: list[str] = []
        self._as_json, self._descriptor = as_json, descriptor
        self._lines: queue.Queue[str] = queue.Queue(MOST_WAITING)
        self._told: set[int] = set()
        self._told_since = 0.0
        threading.Thread(target=self._write, name="log", daemon=True).start()

    def install(self) -> None:
        logging.root.handlers = [self]
        news.setLevel(logging.INFO)
        requests.setLevel(logging.INFO if self._as_json else logging.WARNING)

    def format(self, record: logging.LogRecord) -> str:
        message = redacted(record.getMessage()[:MOST_CHARACTERS], self.secrets)
        error = record.exc_info and logging.Formatter().formatException(record.exc_info)[-MOST_CHARACTERS:]
        more = {"traceback": redacted(error, self.secrets)} if error else {}
        if not self._as_json:
            clock = time.strftime("%H:%M:%S", time.localtime(record.created))
            prefix = f"{clock} {record.levelname} {record.name}: " * (record.levelno > logging.INFO)
            return "\n".join([prefix + message, *more.values()])
        at = datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds")
        line = {"time": at, "level": record.levelname.lower(), "logger": record.name, "message": message}
        return json.dumps(line | getattr(record, "facts", {}) | more)

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(Exception):  # Logging's own report of a failure would quote the record unredacted.
            if record.levelno < logging.WARNING or self._is_news(record):
                self._lines.put_nowait(self.format(record))

    def _is_news(self, record: logging.LogRecord) -> bool:
        """In an outage, every request fails alike."""
        if record.created - self._told_since > REPEAT_SECONDS:
            self._told, self._told_since = set(), record.created
        before = len(self._told)
        self._told.add(hash((record.getMessage(), repr(record.exc_info and record.exc_info[1]))))
        return len(self._told) > before

    def flush(self) -> None:
        deadline = time.monotonic() + 1
        while self._lines.unfinished_tasks and time.monotonic() < deadline:
            time.sleep(0.002)

    def _write(self) -> None:
        while True:
            line = (self._lines.get() + "\n").encode(errors="backslashreplace")
            with contextlib.suppress(OSError):
                while line:
                    line = line[os.write(self._descriptor, line) :]
            self._lines.task_done()
