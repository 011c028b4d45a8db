"""What a check finds."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

Part = Literal["restaurant", "project", "installation"]


@dataclass(frozen=True)
class Finding:
    """A mistake stops the bot, or a part of it. A warning is of something that works, and may not be meant."""

    level: Literal["mistake", "warning"]
    part: Part
    message: str


@contextmanager
def logged_warnings() -> Iterator[list[str]]:
    """Those that a reader logs, which then go nowhere else."""
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    handlers, logging.root.handlers = logging.root.handlers, [Collector(logging.WARNING)]
    try:
        yield messages
    finally:
        logging.root.handlers = handlers
