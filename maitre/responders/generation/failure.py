"""Why the generator offered nothing, and when to stop asking it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

FAILURES_IN_A_ROW = 3
REST_SECONDS = 30


class NoOffer(Exception):
    """`reason` is a sentence for the staff. It never quotes the endpoint or its address, which may show a secret."""

    def __init__(self, kind: Literal["late", "failed"], reason: str) -> None:
        super().__init__(kind, reason)
        self.kind, self.reason = kind, reason

    def __str__(self) -> str:
        return self.reason


@dataclass
class Health:
    """A circuit breaker. After a rest one call goes through, and the others wait to hear how it went."""

    failures: int = 0
    rests_until: float = -math.inf

    def admit(self, now: float) -> None:
        if self.failures < FAILURES_IN_A_ROW:
            return
        if now < self.rests_until:
            raise NoOffer("failed", f"The generator wasn't asked, since it had failed {self.failures} times in a row.")
        self.rests_until = now + REST_SECONDS

    def failed(self, now: float) -> None:
        self.failures += 1
        self.rests_until = now + REST_SECONDS

    def answered(self) -> None:
        self.failures = 0
