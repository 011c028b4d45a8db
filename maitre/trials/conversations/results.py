"""How a test went."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from maitre.trials.conversations.script import Script


@dataclass(frozen=True)
class Finding:
    """An assertion that didn't hold, with `expected` and `actual`, or else a `problem`.

    is_error: the test couldn't be checked, which says nothing of the bot.
    """

    line: int
    subject: str
    problem: str = ""
    expected: str = ""
    actual: str = ""
    is_error: bool = False


@dataclass(frozen=True)
class Result:
    """Its texts are safe to show. `transcript` holds pairs of a speaker and a line."""

    script: Script
    findings: tuple[Finding, ...] = ()
    transcript: tuple[tuple[str, str], ...] = ()
    turns: int = 0
    seconds: float = 0.0

    @property
    def status(self) -> Literal["passed", "failed", "error"]:
        if not self.findings:
            return "passed"
        return "error" if all(finding.is_error for finding in self.findings) else "failed"
