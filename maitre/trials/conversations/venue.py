"""Where tests are played: in this process, or on a server."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from maitre.trials.conversations.domain import Domain
from maitre.trials.conversations.script import Check, Given, Script
from maitre.trials.conversations.turn import Turn


class Venue(Protocol):
    @property
    def domain(self) -> Domain | None: ...

    @property
    def unseen(self) -> frozenset[str]:
        """The actions whose running can't be seen from here."""

    @property
    def secrets(self) -> Sequence[str]:
        """What no report may show."""

    def begin(self, script: Script) -> None:
        """Start a new conversation."""

    def give(self, booking: Given) -> str | None:
        """Put a booking in the book, or say why not."""

    def say(self, text: str) -> Turn: ...

    def obstacle(self, check: Check) -> str | None:
        """Why an assertion can't be checked here, and the mend."""
