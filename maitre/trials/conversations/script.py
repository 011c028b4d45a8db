"""What a test file says."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

DEFAULT_NOW = datetime(2027, 6, 2, 10)  # a Wednesday
UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Check:
    """One assertion. `kind` is its key in the file.

    name: the intent, response, action or slot that it names, which the domain must have.
    """

    kind: str
    wanted: Any
    line: int
    negated: bool = False
    name: str | None = None


@dataclass(frozen=True)
class Given:
    """A booking that the staff put in the book."""

    name: str
    phone: str
    party_size: int
    start: datetime
    notes: str
    reference: str | None
    line: int


@dataclass(frozen=True)
class Step:
    """`text` is the message, or the title of the button that is `tapped`."""

    text: str
    tapped: bool
    given: tuple[Given, ...]
    checks: tuple[Check, ...]
    line: int


@dataclass(frozen=True)
class Script:
    """One test. With no `restaurant`, it is played at the project's own."""

    path: Path
    line: int
    name: str
    restaurant: Path | None
    now: datetime
    given: tuple[Given, ...]
    steps: tuple[Step, ...]

    def checks(self) -> Iterator[Check]:
        return (check for step in self.steps for check in step.checks)

    def bookings(self) -> list[Given]:
        return [*self.given, *(given for step in self.steps for given in step.given)]
